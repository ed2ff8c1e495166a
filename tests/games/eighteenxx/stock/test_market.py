import pytest

from kaido.games.eighteenxx.stock.market import above, below, left_of, right_of
from kaido.games.eighteenxx.titles import read_title
from tests.games.eighteenxx.playing import facts, floated, started, turns, until

TITLE = read_title("18tokaido", 4)


@pytest.mark.parametrize(
    ("move", "start", "end"),
    [
        (right_of, (3, 3), (3, 4)),
        (right_of, (3, 9), (2, 9)),
        (right_of, (0, 16), (0, 16)),
        (left_of, (3, 3), (3, 2)),
        (left_of, (3, 0), (4, 0)),
        (left_of, (7, 0), (7, 0)),
        (above, (0, 4), (0, 4)),
        (below, (5, 5), (5, 5)),
        (below, (5, 3), (6, 3)),
    ],
)
def test_a_marker_turns_at_the_end_of_a_row_and_stays_at_the_edge(move, start, end):
    cell = move(TITLE, TITLE.market[start[0]][start[1]])
    assert (cell.row, cell.column) == end


def order(game):
    return facts(until(game, step="track"), "operating_order")[0]


def test_the_higher_price_operates_first():
    assert order(floated(floated(started()), "Ben", "SRC", 80)) == ["SRC", "YSL"]


def test_in_one_cell_the_earlier_marker_operates_first():
    assert order(floated(floated(started(), "Aki", "SRC"), "Ben", "YSL")) == ["SRC", "YSL"]


def test_at_one_price_the_marker_further_right_operates_first():
    # SRC floats at 80 and falls to 75 in column 2; YSL, started at 80, is sold to 75 in column 3.
    game = until(floated(started(), "Ben", "SRC", 80), round="SR 2")
    turns(floated(game, "Aki", "YSL", 80), "Aki", "sell YSL 1")
    assert order(game) == ["YSL", "SRC"]
