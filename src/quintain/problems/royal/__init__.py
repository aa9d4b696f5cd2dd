"""Royal Knight: the jumps that a chess knight has from one square."""

from quintain.problems.royal.rules import count, moves

__all__ = ["count", "moves"]
