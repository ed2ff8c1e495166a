"""The option `dividends:TITLE`."""

import pickle

import pytest

import kaido
from kaido.core.game import engine_of
from kaido.dividends.house import borrowable_titles, borrowed_move
from kaido.games.eighteenxx.operating.dividends import cell_after_dividend
from tests.helpers import played

# YSL stands at 75, in row 3 and column 2, with two 2-trains and its run still to make.
BEFORE_THE_RUN = [
    *("draw NAN", "private FM 60", "par SRC 70", "par NRC 70", "par YSL 80"),
    *("buy SRC ipo", "buy NRC ipo", "buy YSL ipo") * 3,
    *("buy YSL ipo", "buy NRC ipo", "pass", "buy SRC ipo", "pass", "pass", "pass"),
    *("tile I9 5 4", "pass", "train 2 bank", "train 2 bank", "pass"),
    *("tile B12 57 1", "pass", "train 2 bank", "train 2 bank", "pass"),
    *("tile K7 4 1", "train 2 bank", "train 2 bank", "pass"),
    *("pass", "private ST 80", "pass", "pass", "pass", "station J8/1"),
]
EARNS = {50: "run 2:I9-J8", 110: "run 2:I9-J10 2:I9-J8"}


def after(title, *moves):
    return played("18tokaido", 3, [f"dividends:{title}"], [*BEFORE_THE_RUN, *moves])


def cell(game, corporation="YSL"):
    return game.position()["corporations"][corporation]["cell"]


@pytest.mark.parametrize(
    ("title", "revenue", "expected"),
    [
        ("1830", 50, [3, 3]),
        ("1846", 50, [3, 2]),
        ("1846", 110, [3, 3]),
        ("18USA", 110, [3, 4]),
        ("2038", 50, [3, 4]),
        ("1822", 50, [3, 2]),  # a minor would move
        ("1761", 50, [3, 2]),  # so would a company of five shares
        ("Steam Over Holland", 110, [2, 2]),
    ],
)
def test_a_payout_moves_the_marker_as_for_a_ten_share_major(title, revenue, expected):
    assert cell(after(title, EARNS[revenue], "payout")) == expected


def test_withholding_moves_the_marker_left():
    assert cell(after("2038", EARNS[110], "withhold")) == [3, 1]


def test_the_log_says_why_the_marker_moved():
    game = after("1846", EARNS[50], "payout")
    (line,) = (line for line in game.log() if line.startswith("House rule"))
    assert "In 1846" in line
    assert line.endswith("50 paid falls short of the price (75), so the marker stays put.")


def test_a_payout_that_is_not_covered_moves_the_marker_left_and_says_so():
    game = after("1846", EARNS[50], "payout", "pass")
    assert cell(game, "SRC") == [4, 1]
    for move in ("pass", "run 2:B12-A13", "payout"):  # 30, under half of 65
        game.play(move)
    assert cell(game, "SRC") == [4, 0]
    line = [line for line in game.log() if line.startswith("House rule")][-1]
    assert line.endswith("so small a dividend moves the marker left, as withholding does.")


def test_each_space_of_a_long_move_turns_up_at_the_end_of_a_row():
    state = engine_of(after("2038")).state
    corporation = state.operating()
    corporation.cell = state.title.market[3][-2]
    assert cell_after_dividend(state, corporation, 10) is state.title.market[2][9]


def test_the_option_has_one_spelling_and_survives_a_record_and_a_pickle():
    game = after(" steam over HOLLAND", EARNS[110], "payout")
    assert game.options == ["dividends:Steam Over Holland"]
    for twin in (kaido.load(game.record()), pickle.loads(pickle.dumps(game))):
        assert twin.position() == game.position()


@pytest.mark.parametrize(
    ("title", "reason"),
    [
        ("18IN", "depends on the phase"),
        ("18CZ", "small, medium or large"),
        ("1830BC", "irrigated"),
        ("Rolling Stock", "no dividend rule"),
        ("1869", "1869 USA West"),
        ("", "as in dividends:1846"),
    ],
)
def test_a_title_that_cannot_be_played_is_refused_with_the_reason(title, reason):
    with pytest.raises(kaido.BadSetup, match=reason):
        after(title)


def test_every_title_on_offer_settles_a_payout():
    titles = borrowable_titles()
    assert len(titles) == 112
    for title in titles:
        assert borrowed_move(title, 1000, 100).steps >= 1


def test_such_a_game_cannot_be_exported_and_says_so():
    with pytest.raises(kaido.KaidoError, match=r"cannot be exported.*dividends:1846"):
        kaido.export(after("1846"), "18xx.games")
