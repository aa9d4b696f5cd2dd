from pathlib import Path
from random import Random

import pytest

from quintain.problems import duel, find
from quintain.problems.duel import probes
from quintain.problems.duel.mistakes import MISTAKES
from quintain.problems.duel.rules import total_damage

EXAMINER = find("duel").examiner()
CASES = Path(__file__).parent / "cases"


def top(trial):
    return EXAMINER.ladder[EXAMINER.rung(trial)]


@pytest.mark.parametrize("seed", range(4))
def test_each_probe_holds_its_own_situation_and_none_above(seed):
    seen = set()
    for drawing, case in probes.probes(Random(seed)):
        trial = EXAMINER.trial(case)
        assert drawing.situation in trial.situations
        assert top(trial) == drawing.situation, drawing
        seen.add(drawing.situation)
    assert seen == set(EXAMINER.ladder) - {"full-size"}


@pytest.fixture(scope="module")
def suite():
    return [(case, EXAMINER.trial(case)) for case in EXAMINER.cases(0, 0)]


def test_the_suite_is_large_covers_every_situation_and_ends_with_the_harsh(suite):
    trials = [trial for _, trial in suite]
    assert len(set(trials)) >= 1000
    assert frozenset().union(*(t.situations for t in trials)) == {s.id for s in EXAMINER.situations}
    harsh = [trial.harsh for trial in trials]
    assert harsh == sorted(harsh)
    assert harsh[-1]


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.__name__)
def test_each_mistake_first_shows_on_its_own_rung(suite, mistake):
    def fails(case, trial):
        try:
            return str(total_damage(case, mistake)) != trial.expected
        except IndexError:
            return True

    in_order = sorted(suite, key=lambda pair: (pair[1].muddled, EXAMINER.rung(pair[1])))
    assert top(next(trial for case, trial in in_order if fails(case, trial))) == MISTAKES[mistake]


@pytest.mark.parametrize(
    ("name", "situation"),
    [
        ("commander", "own-trap"),
        ("edge", "edge.outside"),
        ("twice-wide", "wide-contact"),
        ("chain-cut", "chain"),
        ("removal-threshold", "removal.exact"),
        ("partial-push", "partly-blocked"),
        ("sizes-confused", "crowd"),
        ("removed-obeys", "command-to-removed"),
        ("removed-stays", "vacated"),
        ("twice-diamond", "diamond"),
        ("thirty-tall-knights", "full-size"),
    ],
)
def test_known_inputs_hold_their_situations(name, situation):
    trial = EXAMINER.trial(duel.parse((CASES / f"{name}.in").read_text()))
    assert situation in trial.situations
    assert trial.harsh == (name == "thirty-tall-knights")
