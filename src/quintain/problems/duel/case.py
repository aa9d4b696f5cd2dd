"""One duel as data. Rows, columns and knights count from 1; (1, 1) is the top-left square."""

from collections.abc import Iterator
from typing import NamedTuple

EMPTY, TRAP, WALL = range(3)
UP, RIGHT, DOWN, LEFT = range(4)
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # by direction: rows down, columns to the right

Square = tuple[int, int]  # row, column


class Knight(NamedTuple):
    row: int
    column: int
    height: int
    width: int
    health: int

    @property
    def bottom(self) -> int:
        return self.row + self.height - 1

    @property
    def right(self) -> int:
        return self.column + self.width - 1

    def squares(self) -> Iterator[Square]:
        for row in range(self.row, self.row + self.height):
            for column in range(self.column, self.column + self.width):
                yield row, column


class Command(NamedTuple):
    knight: int
    direction: int


class Case(NamedTuple):
    board: tuple[bytes, ...]
    knights: tuple[Knight, ...]
    commands: tuple[Command, ...]

    @property
    def side(self) -> int:
        return len(self.board)

    def layout(self) -> str:
        sizes = (self.side, len(self.knights), len(self.commands))
        lines = (sizes, *self.board, *self.knights, *self.commands)
        return "".join([" ".join(map(str, line)) + "\n" for line in lines])


class Ranges(NamedTuple):
    side: range
    knights: range
    commands: range
    health: range


JUDGE = Ranges(range(3, 41), range(1, 31), range(1, 101), range(1, 101))
SOLVABLE = Ranges(range(1, 1001), range(1, 100_001), range(1_000_001), range(1, 10**9 + 1))
