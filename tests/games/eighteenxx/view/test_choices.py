import pytest
from pydantic import TypeAdapter

import kaido
from kaido.core.game import engine_of
from kaido.games.eighteenxx.view.types import RailChoices, RailComponents, RailView
from tests.games.eighteenxx.view.positions import (
    RECORDS,
    SETUPS,
    after,
    choices,
    only,
    position,
    saved,
    wander,
)
from tests.helpers import played, spelled

SHAPES = [TypeAdapter(shape) for shape in (RailChoices, RailView, RailComponents)]


def offers(data):
    """Everything in the choices that has a `move`, however deep it lies."""
    if isinstance(data, dict):
        if "move" in data:
            yield data
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from offers(part)


def check_choices(game):
    found = choices(game)
    moves = [offer["move"] for offer in offers(found) if offer["move"]]
    assert sorted(moves) == spelled(game.legal_moves())
    for offer in offers(found):
        assert (offer["move"] is None) == (offer.get("forbidden") is not None)
        if prices := offer.get("range"):
            assert offer["move"] == f"{prices['stem']}{prices['least']}-{prices['most']}"
    for site in [*found["track"], *(site for power in found["powers"] for site in power["track"])]:
        assert bool(site["lays"]) == (site["forbidden"] is None)
    for power in found["powers"]:
        assert any(offer["move"] for offer in offers(power)) == (power["forbidden"] is None)
    for seat in range(len(game.players)):
        powers = [power for power in game.view(None)["out_of_turn"] if power["seat"] == seat]
        moves = [offer["move"] for offer in offers(powers) if offer["move"]]
        assert sorted(moves) == spelled(engine_of(game).out_of_turn(seat))


def check_shapes(game):
    engine = engine_of(game)
    parts = (engine.choices(), engine.view(None), engine.components())
    for shape, part in zip(SHAPES, parts, strict=True):
        assert shape.validate_python(part, strict=True) == part


QUICK = [s for s in SETUPS if s.game == "18tokaido" or (s.players in (2, 6) and not s.options)]


@pytest.mark.parametrize("setup", QUICK, ids=str)
def test_each_legal_move_is_offered_exactly_once(setup):
    game = setup.start(seed=2)
    for _ in wander(game, seed=2, moves=150):
        check_choices(game)
    check_shapes(game)


@pytest.mark.parametrize("name", RECORDS)
def test_each_legal_move_is_offered_exactly_once_in_the_rarer_steps(name):
    check_shapes(position(name))
    for game in wander(position(name), seed=3, moves=40):
        check_choices(game)


@pytest.mark.parametrize(
    ("title", "index", "moves", "step"),
    [
        ("18chesapeake", 1, 55, "private_tile"),
        ("18chesapeake", 1, 110, "private_station"),
        ("1889", 2, 84, "private_tile"),
        ("1830", 1, 146, "home"),
    ],
)
def test_each_legal_move_is_offered_exactly_once_around_a_power(title, index, moves, step):
    assert saved(title, index, moves).view(None)["step"] == step
    for game in (saved(title, index, moves - 1), saved(title, index, moves)):
        check_shapes(game)
        for _ in wander(game, seed=3, moves=6):
            check_choices(game)


@pytest.mark.long
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_each_legal_move_is_offered_exactly_once_through_whole_games(setup):
    for seed in range(10 if setup.game == "18tokaido" else 1):
        for game in wander(setup.start(seed), seed, moves=2000):
            check_choices(game)


@pytest.mark.parametrize("name", ["takeover", "market_share", "must_sell", "emergency"])
def test_a_sale_brings_what_it_says(name):
    game = position(name)
    sales = [sale for sale in choices(game)["sales"] if sale["move"]]
    assert sales
    for sale in sales:
        before = only(game.view(None)["corporations"], id=sale["corporation"])
        sold = after(game, sale["move"])
        log = sold.log()[len(game.log())]
        assert f"for ¥{sale['proceeds']};" in log
        assert log.endswith(f"¥{sale['price']}.")
        president = only(sold.view(None)["corporations"], id=sale["corporation"])["president"]
        assert sale["new_president"] == (None if president == before["president"] else president)


def test_a_purchase_says_when_it_floats_a_corporation_or_takes_it_over():
    moves = ["par YSL 70", "buy YSL ipo", "pass", "pass", "pass", "buy YSL ipo"]
    game = played("18tokaido", 4, moves=[*moves, "pass", "pass", "pass"])
    share = only(choices(game)["shares"], move="buy YSL ipo")
    assert (share["cost"], share["floats"], share["takes_presidency"]) == (70, False, True)
    game.play("buy YSL ipo")
    share = only(choices(game)["shares"], move="buy YSL ipo")
    assert (share["floats"], share["takes_presidency"]) == (True, False)
    assert only(choices(game)["shares"], source="market")["forbidden"]["id"] == "stock.market-empty"


def test_a_player_over_a_limit_is_told_why_nothing_else_is_allowed():
    found = choices(position("must_sell"))
    others = [found["finish"], *found["pars"], *found["shares"]]
    assert {other["forbidden"]["id"] for other in others} == {"stock.must-sell"}


def test_a_dividend_says_who_gets_what():
    payout, withhold = choices(position("dividend"))["dividends"]
    assert (payout["to_players"][:2], payout["to_treasury"], payout["price"]) == ([36, 6], 12, 80)
    assert (sum(withhold["to_players"]), withhold["to_treasury"], withhold["price"]) == (0, 60, 70)


def test_a_train_says_what_it_rusts():
    trade = only(choices(position("trade"))["trains"], move="trade 4")
    assert (trade["train"], trade["cost"]) == ("D", 700)
    assert "rusts the 4 trains of KAN, ARC, SHI" in trade["effects"]


def test_a_purchase_from_a_rival_names_the_seat_that_must_agree():
    game = position("rivals_train")
    used = only(choices(game)["trains"], seller="ARC")
    assert used["range"] == {"least": 1, "most": 760, "step": 1, "stem": "train 2 ARC "}
    assert used["consent"] == only(game.view(None)["corporations"], id="ARC")["president"]
    assert only(choices(game)["trains"], source="bank")["consent"] is None


def test_an_emergency_says_what_the_president_must_add():
    game = position("emergency")
    assert choices(game)["emergency"] == {"price": 300, "president_adds": 283, "to_raise": 240}
    assert choices(game)["bankrupt"]["forbidden"]["id"] == "emergency.bankruptcy"
    game.play("sell SRC 4")
    assert only(choices(game)["trains"], move="train 4 bank")["president_adds"] == 283


def test_ruinous_moves_carry_a_warning():
    assert "would earn nothing" in choices(position("two_trains"))["run"]["nothing"]["warning"]
    assert "the game ends" in choices(position("bankruptcy"))["bankrupt"]["warning"]


def test_a_hex_gives_its_cost_or_the_rule_that_keeps_tiles_off_it():
    track = {site["hex"]: site for site in choices(position("mountain"))["track"]}
    assert (track["H8"]["cost"], track["I7"]["cost"]) == (40, 0)
    rules = [track[hex]["forbidden"]["id"] for hex in ("G9", "I9", "D8", "B6")]
    assert rules == ["track.fixed", "track.phase", "track.closed", "track.reach"]


def test_bids_go_by_the_titles_step_and_only_the_top_one_ties_up_cash():
    game = played("18chesapeake", 3, moves=["draw LV", "bid CV 205", "bid CV 215"])
    bid = only(choices(game)["privates"], private="CV")
    assert bid["range"] == {"least": 220, "most": 800, "step": 5, "stem": "bid CV "}
    assert [player["in_bids"] for player in game.view(None)["players"]] == [0, 215, 0]
    assert only(game.view(None)["privates"], id="CV")["presidency"] == "LV"


def test_a_given_presidency_costs_nothing_and_a_given_share_needs_no_par_price():
    prices = {"SV": 20, "CS": 40, "DH": 70, "MH": 110, "CA": 160, "BO": 220}
    game = played("1830", 3, moves=[f"private {id} {price}" for id, price in prices.items()])
    pars = choices(game)["pars"]
    assert {(par["corporation"], par["cost"]) for par in pars} == {("B&O", 0)}
    assert [par["price"] for par in pars if par["move"]] == [67, 71, 76, 82, 90, 100]
    view = game.view(None)
    assert (view["players"][1]["shares"], view["bank"]) == ({"PRR": 1}, 12000 - 2400 + 620)
    assert only(view["corporations"], id="PRR")["ipo"] == 9


def test_nothing_is_offered_once_the_game_is_over():
    game = after(kaido.new_game("18tokaido", 4), "stop")
    assert list(offers(choices(game))) == []
