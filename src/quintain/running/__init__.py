"""Builds a learner's program and runs it within limits. Knows nothing of the problems."""
