"""Judges a program, shrinks a failure and explains it. Yields events and never prints."""
