import pytest

import kaido
from kaido.core.game import engine_of
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.operating.building import map_of
from kaido.games.eighteenxx.stock.market import below, left_of
from kaido.games.eighteenxx.titles import read_title
from tests.games.eighteenxx.playing import (
    auctioned,
    corporation,
    facts,
    floated,
    in_phase_3,
    legal,
    out_of_turn,
    play,
    player,
    put_tiles,
    refusal,
    turns,
    until,
)


def second_round(options=(), **wishes):
    """Aki holds 30% of NYC."""
    game = turns(auctioned("1830", 3, options, **wishes), "Aki", "par NYC 67", "buy NYC ipo")
    return until(game, round="SR 2", acting="Aki")


def in_brown(*options):
    game = second_round(options)
    nyc = state_of(game).corporation("NYC")
    nyc.cell, nyc.ipo, nyc.market = state_of(game).title.market[7][0], 5, 2
    return game


def at_its_run(id, train, *tiles, stations=()):
    game = put_tiles(in_phase_3("1830", id, 67), *tiles)
    state = state_of(game)
    state.operating().trains = (state.title.train_named[train],)
    map = map_of(state)
    for owner, hex in stations:
        place = map.layout.atlas.hex_by_id[hex].index * 6
        map.layout = map.layout.with_station(state.title.charter_named[owner].index, place)
    return until(game, step="run")


def test_a_player_may_sell_both_before_and_after_the_purchase():
    game = turns(second_round(), "Aki", "buy NYC ipo", "sell NYC 1")
    assert player(play(game, "par CPR 67", "sell NYC 1"))["shares"] == {"NYC": 2, "CPR": 2}


def test_several_brown_shares_all_come_from_the_market():
    game = play(in_brown(), "buy NYC market")
    assert refusal(game, "buy NYC ipo") == "stock.brown-from-market"
    assert player(play(game, "buy NYC market"))["shares"] == {"NYC": 5}
    assert refusal(play(in_brown(), "buy NYC ipo"), "buy NYC market") == "stock.brown-from-market"


def test_with_the_option_they_come_in_any_mix():
    game = play(in_brown("multiple_brown_from_ipo"), "buy NYC ipo", "buy NYC market", "buy NYC ipo")
    assert player(game)["shares"] == {"NYC": 6}


def test_brown_shares_may_follow_a_private():
    game = play(in_brown(), "private SV 1")
    assert legal(game, "buy") == ["buy NYC market"]


def test_a_marker_goes_down_where_there_is_no_cell_to_its_left():
    title = read_title("1830", 3)
    assert left_of(title, title.market[8][1]) is title.market[8][1]
    assert below(title, title.market[7][1], 3) is title.market[8][1]
    assert left_of(title, title.market[6][0]) is title.market[7][0]


def test_from_the_second_round_a_player_buys_anothers_private_as_the_turns_purchase():
    assert refusal(until(auctioned("1830"), acting="Aki"), "private SV 1") == (
        "privates.between-players"
    )
    game = second_round(Aki="CS")
    engine = engine_of(game)
    assert legal(game, "private") == [f"private {id} 1-569" for id in ("DH", "MH", "SV")]
    assert (
        refusal(game, "private CA 1") == refusal(game, "private BO 1") == "privates.not-for-players"
    )
    assert refusal(game, "private CS 1") == refusal(game, "private SV 0") == "privates.from-another"
    assert engine.seller(engine.parse("private SV 500")) == 2
    cash = player(game, "Cho")["cash"]
    assert player(play(game, "private SV 500"), "Cho")["cash"] == cash + 500
    assert refusal(game, "buy NYC ipo") == "stock.one-purchase"


def test_the_option_adds_a_third_6():
    counts = [read_title("1830", 4, o).train_named["6"].count for o in [(), ("optional_6_train",)]]
    assert counts == [2, 3]


def test_no_track_points_at_an_impassable_side():
    game = put_tiles(in_phase_3("1830", "C&O", 67), "G7 69 2")
    assert refusal(game, "tile F8 8 0") == "track.edge"


def test_an_upgrade_need_not_add_track_that_a_train_could_use():
    game = put_tiles(in_phase_3("1830", "PRR", 67), "H14 9 1")
    assert "tile H14 20 0" in legal(game)  # it only adds a crossing


def test_a_route_around_altoona_does_not_call_there_and_is_not_blocked():
    tiles = ["H10 57 1", "H14 9 1", "H16 57 1"]
    game = at_its_run("NYC", "3", *tiles, stations=[("PRR", "H12"), ("NYC", "H16")])
    assert refusal(game, "run 3:H10-H12-H14-H16") == "route.blocked"
    assert (
        refusal(game, "run 3:H12-(H14)-H16")
        == refusal(game, "run 3:(H12)-H14-H16")
        == "route.around"
    )
    run = kaido.best_run(game)
    assert (str(run), run.routes[0].stops) == ("run 3:H10-(H12)-H14-H16", ["H10", "H16"])
    game.play("run 3: h16-h14-( h12 )-h10")
    assert (game.record()["moves"][-1], facts(game, "revenue")) == (str(run), (40,))


def test_a_corporation_builds_beyond_altoona_though_its_city_is_full():
    game = put_tiles(in_phase_3("1830", "NYC", 67), "H10 57 1")
    map = map_of(state_of(game))
    map.layout = map.layout.with_home(0).with_station(
        1, map.layout.atlas.hex_by_id["H10"].index * 6
    )
    assert "tile H14 9 1" in legal(game)


def test_one_route_may_end_at_both_hexes_of_the_gulf():
    tiles = ["I3 8 1", "H4 15 5", "I5 8 0", "J4 8 1"]
    run = kaido.best_run(at_its_run("NYC", "3", *tiles, stations=[("NYC", "H4")]))
    assert (run.routes[0].stops, run.revenue) == (["I1", "H4", "J2"], 90)


def test_a_route_has_only_one_hex_of_canada():
    game = at_its_run("NYC", "3", "B10 15 1", stations=[("NYC", "B10")])
    assert refusal(game, "run 3:A9-B10-A11") == "route.group"
    assert kaido.best_run(game).revenue == 60  # green has yellow's value


def test_erie_chooses_a_city_if_its_home_has_a_tile():
    game = floated(put_tiles(auctioned("1830"), "E11 59 0"), "Aki", "ERIE", 67)
    assert legal(until(game, round="OR 1.1")) == ["station E11/0", "station E11/2"]
    assert (refusal(game, "pass"), refusal(game, "station E19")) == ("step.home", "station.home")
    game.play("station E11/2")
    assert (facts(game, "step"), corporation(game, "ERIE")["cash"]) == (("track",), 670)


@pytest.mark.parametrize("rotation", [2, 4])  # either city faces the line from Albany
def test_until_then_no_other_station_goes_there(rotation):
    line = [f"E11 59 {rotation}", "E13 9 1", "E15 9 1", "E17 9 1", "E19 57 1"]
    assert facts(play(put_tiles(in_phase_3("1830", "NYC", 67), *line), "pass"), "step") == (
        "trains",
    )


def test_whoever_lays_the_tile_chooses_for_a_station_that_was_there():
    game = floated(floated(auctioned("1830"), "Aki", "NYC", 67), "Ben", "ERIE", 71)
    until(game, acting="NYC", step="track")
    assert corporation(game, "ERIE")["stations"] == ["E11"]
    state = state_of(put_tiles(game, "E13 9 1", "E15 9 1", "E17 9 1", "E19 57 1"))
    state.phase = state.title.phases[1]
    play(game, "private CS 20", "private DH 35", "tile E11 59 4")
    assert facts(game, "step", "acting") == ("home", "NYC")
    assert (corporation(game, "ERIE")["stations"], legal(game, "private") != []) == ([], True)
    assert refusal(game, "lay DH F16 57 1") == "power.track-step"
    play(game, "lay CS B20 58 2", "station E11/0", "station E11/4")
    assert corporation(game, "ERIE")["stations"] == ["E11/0"]
    assert corporation(game, "NYC")["stations"] == ["E11/4", "E19"]


def test_champlain_lays_a_free_tile_at_any_step_and_has_the_privates_step_asked():
    game = in_phase_3("1830", "PRR", 67)
    state_of(game).operating().cash = 20
    play(game, "private CS 20", "pass")
    assert facts(game, "step") == ("privates",)
    assert facts(play(game, "lay CS B20 58 2"), "round") == ("OR 2.2",)


@pytest.mark.parametrize("exchanged", [False, True])
def test_the_site_asks_for_a_champlain_that_cannot_be_laid(exchanged):
    game = put_tiles(in_phase_3("1830", "PRR", 67, Ben="MH"), "B20 58 2")
    state = state_of(game)
    state.operating().cash, state.unasked = 20, []
    play(game, *["exchange MH ipo"] * exchanged, "private CS 20", "pass")
    assert [holder.name for holder in state.unasked] == ["PRR"] * exchanged
    assert (legal(game) == ["pass"]) != exchanged  # so that Ben could exchange there


def test_delaware_lays_the_turns_tile_for_120_and_a_free_station_that_is_the_turns():
    game = put_tiles(in_phase_3("1830", "PRR", 67), "H14 9 1", "H16 57 1")
    play(game, "private DH 35", "private CS 20", "lay DH F16 57 1")
    assert refusal(game, "private SV 10") == "step.free-station"
    assert refusal(game, "lay CS B20 58 2") == "power.pending"
    assert refusal(game, "station H16") == "station.free"
    assert "station H16" in legal(play(game.copy(), "pass"))
    prr = corporation(play(game, "station F16"), "PRR")
    assert (prr["cash"], prr["station_costs"], facts(game, "step")) == (
        495,
        [100, 100],
        ("trains",),
    )


def test_with_no_station_left_only_the_tile_is_laid():
    game = in_phase_3("1830", "PRR", 67)
    state_of(game).operating().station_costs = ()
    assert facts(play(game, "private DH 35", "lay DH F16 57 1"), "step") == ("trains",)


def test_mohawk_is_not_exchanged_in_the_auction_or_by_a_corporation():
    game = kaido.new_game("1830", 3)
    play(game, "private SV 20", "private CS 40", "private DH 70", "private MH 110")
    assert refusal(game, "exchange MH ipo") == "power.exchange-time"
    assert refusal(game, "exchange SV ipo") == "power.kind"
    game = play(in_phase_3("1830", "PRR", 67), "private MH 55")
    assert refusal(game, "exchange MH ipo") == "power.player"


def test_an_exchange_ignores_a_sale_in_the_round_but_not_the_60_percent_limit():
    game = play(second_round(Aki="MH"), "sell NYC 1")
    assert legal(game, "exchange") == ["exchange MH ipo", "exchange MH market"]
    game = floated(auctioned("1830", Aki="MH"), "Aki", "NYC", 67)
    assert refusal(game, "exchange MH ipo") == "stock.holding-limit"


def test_an_exchange_can_change_the_president_and_leaves_priority_alone():
    game = turns(auctioned("1830", Ben="MH"), "Aki", "par NYC 67")
    turns(turns(game, "Ben", "buy NYC ipo", "buy NYC ipo"), "Cho", "buy NYC ipo")
    assert out_of_turn(until(game, acting="Aki"), "Ben") == ["exchange MH ipo"]
    until(play(game, "exchange MH ipo"), round="OR 1.1")
    assert (corporation(game, "NYC")["president"], player(game, "Ben")["privates"]) == ("Ben", [])
    assert facts(game, "player_order") == (["Aki", "Ben", "Cho"],)


def test_a_corporation_floated_by_an_exchange_is_paid_at_once_and_operates_from_the_next_round():
    game = floated(auctioned("1830", Ben="MH"), "Aki", "PRR", 67)
    turns(game, "Ben", "par NYC 100", *["buy NYC ipo"] * 3)
    play(until(put_tiles(game, "H10 57 1"), step="track"), "exchange MH ipo")
    assert corporation(game, "NYC")["cash"] == 1000
    state_of(game).operating().cash = state_of(game).players[0].cash = 0
    play(until(game, step="trains"), "sell PRR 1")  # which sorts those still to operate
    assert facts(game, "operating_order") == (["PRR"],)
