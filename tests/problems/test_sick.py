from functools import cache
from itertools import pairwise, product

import pytest

from quintain import InputError, solve
from quintain.problems import sick

MOVES = {(2, 1), (1, 2), (-1, 2), (-2, 1)}


def searched(height, width):
    @cache
    def best(row, column, used, moves):
        ends = [moves + 1] if moves < 4 or used == MOVES else [0]
        for up, right in MOVES:
            if 1 <= row + up <= height and column + right <= width:
                ends.append(best(row + up, column + right, used | {(up, right)}, moves + 1))
        return max(ends)

    return best(1, 1, frozenset(), 0)


@pytest.mark.parametrize("height", range(1, 13))
def test_routes_are_legal_and_as_long_as_an_exhaustive_search_finds(height):
    for width in range(1, 31):
        route = list(sick.route(height, width))
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)]
        assert len(route) == sick.max_visits(height, width) == searched(height, width)
        assert route[0] == (1, 1)
        assert set(route) <= set(product(range(1, height + 1), range(1, width + 1)))
        assert set(steps) == MOVES if len(steps) >= 4 else set(steps) <= MOVES


def test_a_huge_route_is_lazy():
    route = sick.route(3, 2_000_000_000)
    assert len(route) == 1_999_999_998
    assert route[-1] == (3, 2_000_000_000)
    assert list(route[1_000_000_000:][:2]) == [(1, 1_000_000_003), (3, 1_000_000_004)]
    with pytest.raises(IndexError):
        route[len(route)]


@pytest.mark.parametrize(
    ("text", "answer"),
    [("100 50", "48"), ("1 1", "1"), ("17 5", "4"), ("2 4", "2"), ("20 4", "4")],
)
def test_samples(text, answer):
    assert solve("sick", text) == answer


@pytest.mark.parametrize("text", ["0 5", "3 -1", "3", "3 4 5", "3 2000000001", "3 1_0", "3 5²"])
def test_refuses_bad_boards(text):
    with pytest.raises(InputError):
        solve("sick", text)
