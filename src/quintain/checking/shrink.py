"""Makes a failing input small, and finds the step at which it goes wrong."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from quintain.checking.evidence import Outcome
from quintain.checking.judge import Judge
from quintain.checking.report import LIMITS
from quintain.errors import InputError
from quintain.exam import Examiner
from quintain.problem import Problem

_SECONDS = 30
_RUNS = 1500
_COSTLY_RUNS = 10


class Shrinker:
    def __init__(self, problem: Problem[Any], examiner: Examiner[Any], judge: Judge) -> None:
        self._problem = problem
        self._examiner = examiner
        self._judge = judge
        self._deadline = time.monotonic() + _SECONDS
        self._last_run = len(judge.evidence) + _RUNS
        self._last_costly_run = judge.costly_failures + _COSTLY_RUNS

    def shrink(self, failure: Outcome) -> Outcome:
        """A valid input that fails in the same way, and is no higher on the ladder."""
        if failure.trial.harsh and failure.verdict in LIMITS:
            return failure  # its size is the whole point
        while True:
            before = failure
            for candidates in self._examiner.shrink_passes:
                while smaller := self._first_failing(candidates, failure):
                    failure = smaller
            if failure is before:
                return failure

    def _first_failing(
        self, candidates: Callable[[Any], Iterator[Any]], failure: Outcome
    ) -> Outcome | None:
        examiner = self._examiner
        case = self._problem.parse(failure.trial.input)
        size, rung = examiner.size(case), examiner.rung(failure.trial)
        for candidate in candidates(case):
            if self._is_spent():
                break
            if examiner.size(candidate) >= size or not self._is_valid(candidate):
                continue
            trial = examiner.trial(candidate)
            worse = trial.harsh > failure.trial.harsh or trial.muddled > failure.trial.muddled
            if not worse and examiner.rung(trial) <= rung:
                outcome = self._judge.judge(trial)
                if outcome.fails_like(failure):
                    return outcome
        return None

    def _is_valid(self, case: Any) -> bool:
        try:
            self._problem.validate(self._problem.layout(case))
        except InputError:
            return False
        return True

    def _is_spent(self) -> bool:
        return (
            len(self._judge.evidence) >= self._last_run
            or self._judge.costly_failures >= self._last_costly_run
            or time.monotonic() > self._deadline
        )


def first_wrong_step(
    failure: Outcome, problem: Problem[Any], examiner: Examiner[Any], judge: Judge
) -> int | None:
    """In order, not by bisection: a wrong total and the right one can part and meet again."""
    step = None
    for step, prefix in enumerate(examiner.prefixes(problem.parse(failure.trial.input)), 1):
        trial = examiner.trial(prefix)
        if trial == failure.trial:
            break
        outcome = judge.judge(trial)
        if outcome.fails and (outcome.proof or judge.confirm(outcome).fails):
            return step
    return step
