import kaido
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.stock.shares import certificates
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

TITLE = "18chesapeake"


def auction(*moves, players=3):
    return played(TITLE, NAMES[:players], moves=["draw N&W", *moves])


def round_trip(game):
    return kaido.load(kaido.export(game, "18xx.games")).record() == game.record()


def test_vanderbilts_corporation_may_be_the_one_of_which_another_private_gives_a_share():
    game = auctioned(TITLE, drawn="B&O", Aki="B&OR")
    assert [player(game, name)["shares"] for name in ("Aki", "Cho")] == [{"B&O": 1}, {"B&O": 2}]
    assert corporation(game, "B&O")["ipo"] == 7
    assert round_trip(turns(game, "Ben", "buy B&O ipo"))


def test_bids_are_multiples_of_5_and_the_top_of_their_range_is_rounded_down():
    game = auction()
    state_of(game).players[0].cash = 799
    assert "bid CV 205-795" in legal(game)
    assert refusal(game, "bid CV 206") == "auction.multiple"


def test_a_beaten_bid_frees_its_cash_but_still_stands():
    game = auction("bid CV 700", "bid CV 705", "pass")
    assert "bid B&OR 105-800" in legal(game)
    game.play("pass")
    assert "bid B&OR 105-800" not in legal(game)
    assert refusal(game, "bid B&OR 105") == "auction.free-cash"
    assert game.position()["bids"] == [["CV", "Aki", 700], ["CV", "Ben", 705]]


def test_a_beaten_bid_does_not_add_to_what_its_owner_may_bid():
    game = auction("bid CV 700", "bid CV 705", "pass")
    assert refusal(game, "bid CV 805") == "money.player"


def test_only_2_3_and_4_trains_are_exported_in_the_auction_too():
    game = auction("private D&R 20", *["pass"] * 3 * 8)
    assert facts(game, "round", "phase") == ("auction", "3")
    play(game, *["pass"] * 3 * 15)
    assert facts(game, "phase", "bank_trains") == ("4", {"5": 3, "6": 2, "D": None})


def test_a_route_has_only_one_of_pittsburghs_two_hexes():
    game = until(in_phase_3(TITLE, "PLE", 70), step="trains")
    put_tiles(play(game, "train 3 bank"), "B4 2 1")
    state = state_of(until(game, step="run"))
    assert corporation(game, "PLE")["stations"] == ["A3"]
    assert refusal(game, "run 3:A3-B4-B2") == "route.group"
    assert (kaido.best_run(game).revenue, state.phase.tile_colour) == (60, "green")


def test_a_pair_of_tiles_is_laid_in_either_order_besides_the_turns_tile():
    game = play(in_phase_3(TITLE, "PRR", 70), "private C-P 20")
    for first, second in [("H2 9 2", "I3 9 2"), ("I3 8 0", "H2 8 5")]:
        trial = play(game.copy(), f"lay C-P {first}")
        assert facts(trial, "step", "acting") == ("private_tile", "PRR")
        assert all(move.startswith(f"lay C-P {second[:2]}") for move in legal(trial))
        assert refusal(trial, "pass") == refusal(trial, "private D&R 10") == "step.second-tile"
        play(trial, f"lay C-P {second}", "tile F2 57 2")
        assert refusal(trial, f"lay C-P {first}") == "power.once"


def test_each_tile_of_a_pair_points_at_the_other():
    game = play(in_phase_3(TITLE, "PRR", 70), "private C-P 20")
    assert refusal(game, "lay C-P I3 9 1") == "power.pair"
    assert refusal(game, "lay C-P H2 7 5") == "power.tile"
    assert refusal(game, "lay C-P G5 9 0") == "power.hex"
    assert refusal(play(game, "lay C-P H2 9 2"), "lay C-P I3 9 1") == "power.pair"


def test_the_track_step_stays_open_after_the_tile_while_a_pair_can_be_bought():
    game = play(in_phase_3(TITLE, "PRR", 70), "tile F2 57 2")
    assert (facts(game, "step"), legal(game, "tile")) == (("track",), [])
    assert refusal(game, "tile F2 14 0") == "step.track"
    play(game, "private C-P 20", "lay C-P H2 9 2", "lay C-P I3 9 2")
    play(game, "private B&S 25", "lay B&S F4 9 2", "lay B&S G5 9 2")
    assert facts(game, "step") == ("trains",)


def test_an_ordinary_tile_on_either_hex_ends_the_pairs_power():
    game = put_tiles(in_phase_3(TITLE, "PRR", 70), "F2 57 0")
    play(game, "private B&S 25", "tile F4 9 0")
    assert refusal(game, "lay B&S G5 9 2") == "power.once"


def test_the_canals_station_comes_at_once_and_the_track_step_may_then_still_be_open():
    game = play(in_phase_3(TITLE, "PRR", 70), "private C&OC 40", "lay C&OC D2 57 1")
    assert (facts(game, "step"), legal(game)) == (("private_station",), ["pass", "station D2"])
    game.play("station D2")
    assert (facts(game, "step"), legal(game, "tile")) == (("track",), [])
    assert corporation(game, "PRR")["cash"] == 700 - 40 - 80


def test_the_canals_tile_is_the_turns_tile():
    game = play(in_phase_3(TITLE, "PRR", 70), "private C&OC 40", "tile F2 57 2")
    assert refusal(game, "lay C&OC D2 57 1") == "power.turns-tile"


def test_a_private_that_gave_a_share_is_sold_without_it():
    game = play(in_phase_3(TITLE, "PRR", 70, Ben="B&OR"), "private B&OR 50")
    assert player(game, "Ben")["shares"] == {"B&O": 1}


def test_with_two_players_a_presidents_certificate_is_30_percent_but_for_vanderbilts():
    game = turns(auctioned(TITLE, 2), "Aki", "par PRR 70")
    state = state_of(game)
    assert (player(game)["cash"], player(game)["shares"]) == (990, {"PRR": 3})
    assert (certificates(state, state.players[0]), player(game, "Ben")["shares"]["N&W"]) == (1, 2)


def test_a_sale_into_a_30_percent_certificate_needs_a_rival_with_30():
    game = turns(turns(auctioned(TITLE, 2), "Aki", "par PRR 70"), "Ben", *["buy PRR ipo"] * 2)
    assert refusal(until(game, round="SR 2", acting="Aki"), "sell PRR 1") == "shares.no-successor"
    turns(game, "Ben", "buy PRR ipo")  # it floats, with 40% in the market
    turns(game, "Aki", "buy PRR market", "buy PRR market")
    turns(game, "Aki", "sell PRR 3")
    assert (corporation(game, "PRR")["president"], player(game)["shares"]) == ("Ben", {"PRR": 2})
    assert round_trip(game)


def test_on_floating_the_ipo_goes_to_the_market_and_the_price_stays():
    prr = corporation(floated(auctioned(TITLE, 2), "Aki", "PRR", 70), "PRR")
    assert (prr["ipo"], prr["market"], prr["price"]) == (0, 4, 70)


def test_the_market_may_then_hold_over_half_and_takes_no_sale():
    game = turns(auctioned(TITLE, 2), "Aki", "par PRR 70", "buy PRR ipo", "buy PRR ipo")
    turns(until(game, round="SR 2"), "Aki", "sell PRR 2")
    turns(until(game, round="SR 3"), "Aki", "buy PRR ipo")
    assert corporation(game, "PRR")["market"] == 6
    assert refusal(until(game, acting="Aki", step="stock"), "sell PRR 1") == "shares.market-limit"
    assert round_trip(turns(game, "Ben", "buy PRR market"))


def test_an_outsiders_purchase_removes_a_share_and_the_last_one_costs_nothing():
    game = floated(auctioned(TITLE, 2), "Aki", "PRR", 70)
    state_of(game).corporation("PRR").market = 3
    cash = player(game, "Ben")["cash"]
    turns(game, "Ben", "buy PRR market")
    assert corporation(game, "PRR")["market"] == 1
    turns(game, "Ben", "buy PRR market")
    assert (player(game, "Ben")["cash"], player(game, "Ben")["shares"]["PRR"]) == (cash - 70, 1)
    assert corporation(until(game, step="track"), "PRR")["price"] == 75  # the market is empty


def test_with_two_players_a_bankrupt_president_cannot_sell_into_a_full_market():
    game = put_tiles(floated(auctioned(TITLE, 2), "Aki", "PLE", 70), "B4 2 0")
    state = state_of(until(game, step="track"))
    state.operating().cash = state.players[0].cash = 0
    assert legal(until(game, step="trains")) == ["bankrupt", "sell PLE 1"]
    game.play("bankrupt")
    assert (facts(game, "ended_by"), player(game)["shares"]) == (("bankruptcy",), {"PLE": 5})
