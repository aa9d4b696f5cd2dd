"""Solve three knight problems, and find out why a solution to one is wrong."""

from quintain import problems as _problems
from quintain.errors import InputError, QuintainError

__version__ = "0.1.0"
__all__ = ["InputError", "QuintainError", "solve"]


def solve(problem: str, text: str) -> str:
    """Return the answer to an input, as a judge expects it but for the final newline."""
    found = _problems.find(problem)
    return found.answer(found.parse(text))
