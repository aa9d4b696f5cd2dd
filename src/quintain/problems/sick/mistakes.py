"""The sick knight as learners get it wrong. A check's inputs must catch every one of these."""

from collections.abc import Callable

from quintain.problems.sick.rules import FREE_VISITS, MOVES, OPENING_WIDTH, Board, max_visits


def sides_swapped(board: Board) -> int:
    return max_visits(board.width, board.height)


def no_four_move_rule(board: Board) -> int:
    height, width = board
    return 1 if height == 1 else (width + 1) // 2 if height == 2 else width


def two_rows_divided_exactly(board: Board) -> float:
    return min(FREE_VISITS, (board.width + 1) / 2) if board.height == 2 else max_visits(*board)


def two_rows_rounded_down(board: Board) -> int:
    return min(FREE_VISITS, board.width // 2) if board.height == 2 else max_visits(*board)


def two_rows_without_a_cap(board: Board) -> int:
    return (board.width + 1) // 2 if board.height == 2 else max_visits(*board)


def opening_one_too_wide(board: Board) -> int:
    return max_visits(board.height, board.width - (board.width == OPENING_WIDTH))


def reachable_squares_counted(board: Board) -> int:
    height, width = (min(side, 20) for side in board)
    reached = {(1, 1)}
    for column in range(1, width):
        starts = [row for row, at in reached if at == column]
        reached |= {
            (r + up, column + right) for r in starts for up, right in MOVES if 1 <= r + up <= height
        }
    return sum(column <= width for _, column in reached)


def area_overflows(board: Board) -> int:
    return max_visits(*board) if board.height * board.width < 2**31 else 0


MISTAKES: tuple[Callable[[Board], object], ...] = (
    sides_swapped,
    no_four_move_rule,
    two_rows_divided_exactly,
    two_rows_rounded_down,
    two_rows_without_a_cap,
    opening_one_too_wide,
    reachable_squares_counted,
    area_overflows,
)
