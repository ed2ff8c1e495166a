"""What 18Chesapeake, 1889 and 1830 share, and 18Tokaido does not."""

import pytest

import kaido
from kaido.games import definition
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.stock.shares import certificates
from kaido.games.eighteenxx.titles import read_title
from tests.games.eighteenxx.playing import (
    NAMES,
    auctioned,
    corporation,
    facts,
    floated,
    in_phase_3,
    legal,
    play,
    player,
    put_tiles,
    refusal,
    turns,
    until,
)
from tests.helpers import played


def with_bank(game, cash):
    state_of(game).bank = cash
    return game


def rounds_left(game):
    names = []
    while not game.is_over:
        names.append(game.position()["round"])
        play(game, next(m for m in ("pass", "run none", *legal(game)) if m in legal(game)))
    return list(dict.fromkeys(names))


@pytest.mark.parametrize(
    ("title", "unit", "bank"),
    [("18chesapeake", "$", 5600), ("1889", "¥", 5740), ("1830", "$", 9600)],
)
def test_the_bank_pays_the_starting_cash(title, unit, bank):
    assert (facts(played(title, 3), "bank"), definition(title).unit) == ((bank,), unit)
    assert f" for {unit}20." in " ".join(auctioned(title).log())


def test_a_private_exists_only_with_its_numbers_of_players():
    counts = [len(read_title("1889", players).privates) for players in range(2, 7)]
    assert counts == [5, 6, 7, 7, 7]


def test_an_empty_bank_is_not_broken_until_it_goes_below_nothing():
    # Floating AR costs the bank 650, after it has taken 65 for the share.
    game = turns(auctioned("1889"), "Aki", "par AR 65", "buy AR ipo", "buy AR ipo")
    turns(with_bank(game, 585), "Aki", "buy AR ipo")
    assert facts(game, "bank", "bank_broken") == (0, False)


def test_a_bank_broken_in_a_stock_round_stays_broken_and_the_next_set_is_played():
    game = turns(auctioned("1889"), "Aki", "par AR 65", "buy AR ipo", "buy AR ipo")
    turns(with_bank(game, 584), "Aki", "buy AR ipo")
    turns(game, "Ben", "buy AR ipo")
    assert facts(game, "bank", "bank_broken") == (64, True)
    assert rounds_left(game) == ["SR 1", "OR 1.1"]
    assert facts(game, "ended_by") == ("bank",)


def test_a_bank_broken_in_an_operating_round_ends_the_game_with_that_set():
    game = with_bank(in_phase_3("1830", "PRR", 67), 0)
    assert rounds_left(game) == ["OR 2.1", "OR 2.2"]


def test_a_break_in_a_set_where_nobody_operates_is_noticed_a_stock_round_later():
    game = with_bank(auctioned("1889"), 0)
    assert rounds_left(game) == ["SR 1", "SR 2"]
    assert facts(game, "round", "ended_by") == ("OR 2.1", "bank")


def test_a_turn_in_which_nothing_is_asked_still_notices_the_break():
    game = floated(auctioned("1830"), "Aki", "ERIE", 67)  # it can lay no tile in phase 2
    state = state_of(game)
    state.corporation("ERIE").cash = state.bank = 0
    state.spend(state.title.private_named["MH"])  # or its owner would be waited for
    assert (rounds_left(game), facts(game, "round")) == (["SR 1"], ("OR 1.1",))


@pytest.mark.parametrize("title", ["18chesapeake", "1889", "1830"])
def test_the_game_ends_with_stock_round_100(title):
    game = auctioned(title)
    state_of(game).stock_round = 99
    assert (rounds_left(game), facts(game, "ended_by")) == (["SR 99", "SR 100"], ("round_limit",))


def test_the_first_d_ends_nothing_and_the_bank_never_lacks_one():
    game = in_phase_3("1830", "PRR", 67)
    state = state_of(game)
    state.bank_trains[:5] = [0] * 5
    state.operating().cash = 2200
    play(until(game, step="trains"), "train D bank", "train D bank")
    assert facts(until(game, round="SR 4"), "bank_trains") == ({"D": None},)


def test_the_first_stock_round_starts_with_whoever_would_have_been_next():
    game = played("1889", NAMES[:2], moves=["bid DR 65", "private TR 20", "private MF 30"])
    play(game, "private ER 40", "private SMR 50")  # Aki buys, and then wins DR, which is no turn
    assert facts(game, "round", "acting", "player_order") == ("SR 1", "Ben", ["Ben", "Aki"])


def test_a_share_with_no_par_price_counts_but_is_worth_nothing_and_is_not_sold():
    game = until(auctioned("1830", Aki="CA"), round="SR 2", acting="Aki")
    state = state_of(game)
    assert player(game) == {"cash": 665, "shares": {"PRR": 1}, "privates": ["CA"], "worth": 825}
    assert certificates(state, state.players[0]) == 2
    assert refusal(game, "sell PRR 1") == "stock.not-started"
    turns(game, "Ben", "par PRR 67", "buy PRR ipo", "buy PRR ipo", "buy PRR ipo")
    assert corporation(game, "PRR")["floated"]


def test_a_given_presidency_is_parred_at_once_whatever_the_cash():
    moves = ["private SV 20", "private CS 40", "private DH 70", "private MH 110", "private CA 160"]
    game = played("1830", NAMES, moves=[*moves, "private BO 220"])
    assert facts(game, "round", "step", "acting") == ("auction", "par", "Fay")
    assert len(legal(game)) == len(legal(game, "par")) == 6
    assert refusal(game, "pass") == refusal(game, "par PRR 100") == "step.par"
    assert refusal(game, "par B&O 95") == "stock.par-price"
    game.play("par b&o 100")
    assert (player(game, "Fay")["cash"], player(game, "Fay")["shares"]) == (180, {"B&O": 2})


def test_that_private_closes_with_the_corporations_first_train():
    game = turns(auctioned("1830", Aki="BO"), "Aki", *["buy B&O ipo"] * 4)
    assert player(until(game, step="trains"))["privates"] == ["BO"]
    assert player(play(game, "train 2 bank"))["privates"] == []


def test_a_corporation_pays_from_half_to_double_and_then_earns_the_income():
    game = in_phase_3("1830", "PRR", 67)
    assert "private SV 10-40" in legal(game)
    assert refusal(game, "private BO 220") == "privates.not-for-corporations"
    until(play(game, "private SV 10"), round="OR 2.2")
    assert corporation(game, "PRR")["cash"] == 665


def test_a_private_keeps_its_hexes_closed_only_for_a_player():
    game = in_phase_3("18chesapeake", "PRR", 70)
    put_tiles(game, "F2 14 2")
    assert refusal(game, "tile F4 9 0") == "track.closed"
    assert "tile F4 9 0" in legal(play(game, "private B&S 25"))


@pytest.mark.parametrize("title", ["18chesapeake", "1889", "1830"])
def test_the_dividend_rule_is_the_references(title):
    rule = read_title(title, 3).dividend_rule
    move = kaido.dividend_move(rule, paid=10, price=100)
    assert (rule, move.path) == (definition(title).title, ("right",))
    assert not read_title(title, 3, ("dividends:1846",)).plain_dividends


def test_nothing_is_exported_in_1830():
    game = until(floated(auctioned("1830"), "Aki", "PRR", 67), round="SR 3")
    assert game.position()["bank_trains"]["2"] == 6
