"""The same duel, seen another way."""

from collections.abc import Sequence

from quintain.problems.duel.case import DOWN, LEFT, RIGHT, UP, Case, Command, Knight


def mirrored(case: Case) -> Case:
    """Left and right change places."""
    return Case(
        tuple(row[::-1] for row in case.board),
        tuple(knight._replace(column=case.side + 1 - knight.right) for knight in case.knights),
        _turned(case.commands, (UP, LEFT, DOWN, RIGHT)),
    )


def transposed(case: Case) -> Case:
    """Rows become columns."""
    return Case(
        tuple(map(bytes, zip(*case.board, strict=True))),
        tuple(Knight(k.column, k.row, k.width, k.height, k.health) for k in case.knights),
        _turned(case.commands, (LEFT, DOWN, RIGHT, UP)),
    )


def flipped(case: Case) -> Case:
    """Top and bottom change places."""
    return Case(
        case.board[::-1],
        tuple(knight._replace(row=case.side + 1 - knight.bottom) for knight in case.knights),
        _turned(case.commands, (DOWN, RIGHT, UP, LEFT)),
    )


def symmetry(case: Case, which: int) -> Case:
    """One of the eight rotations and reflections. Number 0 is the case itself."""
    for bit, change in enumerate((flipped, mirrored, transposed)):
        if which >> bit & 1:
            case = change(case)
    return case


def renumbered(case: Case, order: Sequence[int]) -> Case:
    """Keep the knights numbered in `order`, in that order, and the commands to them."""
    new_number = {old: new for new, old in enumerate(order, 1)}
    return Case(
        case.board,
        tuple(case.knights[old - 1] for old in order),
        tuple(Command(new_number[old], way) for old, way in case.commands if old in new_number),
    )


def _turned(commands: tuple[Command, ...], directions: tuple[int, ...]) -> tuple[Command, ...]:
    return tuple(Command(knight, directions[direction]) for knight, direction in commands)
