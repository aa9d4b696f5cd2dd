import chess
import pytest

from quintain import InputError
from quintain.problems import royal


@pytest.mark.parametrize("square", chess.SQUARE_NAMES)
def test_agrees_with_python_chess(square):
    board = chess.Board.empty()
    board.set_piece_at(chess.parse_square(square), chess.Piece(chess.KNIGHT, chess.WHITE))
    expected = sorted(chess.square_name(move.to_square) for move in board.legal_moves)
    assert royal.moves(square) == expected
    assert royal.count(square) == len(expected)


def test_other_board_sizes():
    assert royal.count("b2", width=3, height=3) == 0
    assert royal.moves("a1", width=3, height=2) == ["c2"]
    assert royal.moves("z10", width=28, height=10) == ["x9", "y8", "aa8", "ab9"]


@pytest.mark.parametrize("text", ["i9", "a0", "a9", "i1", "1a", "a", "", "a1 b2", "a01", "ⓐ1"])
def test_refuses_what_is_not_one_square(text):
    with pytest.raises(InputError):
        royal.count(text)
