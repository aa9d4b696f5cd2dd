"""Royal Knight Duel: rectangular knights push one another over traps."""

from quintain.problems.duel.parsing import parse
from quintain.problems.duel.rules import Event, replay

__all__ = ["Event", "parse", "replay"]
