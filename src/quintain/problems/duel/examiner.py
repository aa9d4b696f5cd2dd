from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from random import Random

from quintain.exam import Examiner, Trial
from quintain.problems.duel import generate, ladder, parsing, probes, shrink
from quintain.problems.duel.case import Case
from quintain.problems.duel.rules import total_damage
from quintain.problems.duel.situations import Witness
from quintain.problems.duel.statement import SAMPLE

_FIXED_CASES = 1124  # about how many are not random


class DuelExaminer(Examiner[Case]):
    situations = ladder.SITUATIONS
    usual_count = 1600
    slow_hint = ladder.SLOW_HINT
    harsh_hint = ladder.HARSH_HINT
    shrink_passes = shrink.PASSES

    def cases(self, seed: int, count: int) -> Iterator[Case]:
        chance = Random(seed)
        yield parsing.parse(SAMPLE)
        yield from (case for _, case in probes.probes(chance))
        kinds = cycle((generate.skirmish, generate.brawl) * 2 + (generate.pile_up,))
        yield from (
            kind(chance) for kind in islice(kinds, max(count, self.usual_count) - _FIXED_CASES)
        )
        yield from generate.extremes(chance)
        yield from generate.harsh(chance)

    def trial(self, case: Case) -> Trial:
        witness = Witness(case)
        return Trial(
            case.layout(),
            str(witness.duel.answer),
            witness.situations,
            witness.is_harsh,
            witness.is_muddled,
        )

    def size(self, case: Case) -> tuple[int, ...]:
        return shrink.size(case)

    def arguments(self, case: Case) -> list[list[object]]:
        lists: list[object] = [[list(line) for line in part] for part in case]
        return [lists, [case.side, len(case.knights), len(case.commands), *lists]]

    def prefixes(self, case: Case) -> Iterator[Case]:
        for count in range(1, len(case.commands) + 1):
            yield case._replace(commands=case.commands[:count])

    def mistakes(self) -> dict[str, Callable[[Case], object]]:
        from quintain.problems.duel.mistakes import MISTAKES

        return {engine.__name__: partial(total_damage, engine=engine) for engine in MISTAKES}
