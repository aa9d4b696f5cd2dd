"""What a problem must provide."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from quintain.text import Text

if TYPE_CHECKING:
    from quintain.exam import Examiner

Case = TypeVar("Case")


class Statement(NamedTuple):
    """A problem in our own words."""

    title: Text
    summary: Text
    rules: tuple[Text, ...]
    input: Text
    output: Text
    ranges: Text
    samples: tuple[str, ...]
    source: Text


class Problem(ABC, Generic[Case]):
    """A case is one parsed input. Only its own problem looks inside it."""

    id: str
    aliases: tuple[str, ...] = ()
    statement: Statement
    seconds: float
    megabytes: int

    @abstractmethod
    def parse(self, text: str) -> Case:
        """Read any input that can be solved, or raise InputError."""

    def validate(self, text: str) -> Case:
        """Read an input that the judge could give, or raise InputError."""
        return self.parse(text)

    @abstractmethod
    def layout(self, case: Case) -> str:
        """The input exactly as a judge would write it."""

    @abstractmethod
    def answer(self, case: Case) -> str: ...

    @abstractmethod
    def examiner(self) -> Examiner[Case]:
        """Imported on demand, as `solve` has no use for it and should start quickly."""
