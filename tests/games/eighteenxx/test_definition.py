import pytest

import kaido
from kaido.games.eighteenxx.titles import read_title
from tests.games.eighteenxx.playing import facts, legal, refusal, started
from tests.helpers import played


def test_no_player_is_named_as_a_corporation():
    with pytest.raises(kaido.BadSetup, match="No player may be named NAN"):
        kaido.new_game("18tokaido", ["Aki", "NAN"])
    assert kaido.new_game("18tokaido", ["Aki", "Nan"]).players == ["Aki", "Nan"]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, ["pass_priority"]),
        (4, ["no_corporation_discard"]),
        (3, ["newbie_rules", "limited_express"]),
        (3, ["snake_draft", "waterfall_auction"]),
    ],
)
def test_options_that_do_not_fit_are_refused(players, options):
    with pytest.raises(kaido.BadSetup, match=options[0]):
        kaido.new_game("18tokaido", players, options)


@pytest.mark.parametrize(
    ("players", "options", "cash", "limit", "twos"),
    [
        (2, (), 820, 24, 7),
        (3, (), 550, 16, 7),
        (4, (), 480, 14, 8),
        (2, ("no_corporation_discard",), 820, 28, 7),
        (3, ("no_corporation_discard",), 550, 18, 7),
    ],
)
def test_the_set_up_follows_the_number_of_players(players, options, cash, limit, twos):
    title = read_title("18tokaido", players, options)
    assert (title.starting_cash, title.certificate_limit) == (cash, limit)
    assert title.trains[0].count == twos


def test_an_option_changes_only_what_it_names():
    plain, newbie, express = (
        read_title("18tokaido", 4, options)
        for options in ((), ("newbie_rules",), ("limited_express",))
    )
    assert [title.data["tiles"]["619"]["count"] for title in (plain, newbie)] == [1, 2]
    assert [title.market[7][0].counts_certificates for title in (plain, newbie)] == [False, True]
    diesel = express.trains[-1]
    assert (diesel.price, diesel.trade_discount, diesel.trade_ins) == (1100, 300, ("4", "5", "6"))


def test_the_removed_corporation_is_drawn_first_and_is_never_ysl():
    game = played("18tokaido", 3)
    assert game.to_move == kaido.CHANCE
    assert refusal(game, "pass") == "setup.draw-first"
    assert refusal(game, "draw YSL") == "setup.removal"
    drawn = {kaido.new_game("18tokaido", 3, seed=seed).position()["removed"] for seed in range(60)}
    assert drawn == {"SRC", "KAN", "ARC", "NRC", "SHI", "NAN"}


def test_a_removed_corporation_cannot_be_started():
    game = started()
    assert refusal(game, "par NAN 70") == "stock.not-in-game"
    assert refusal(game, "draw KAN") == "setup.no-draw"


def test_four_players_keep_every_corporation():
    game = played("18tokaido", 4)
    assert facts(game, "removed", "round") == (None, "SR 1")
    assert "par NAN 70" in legal(game)
