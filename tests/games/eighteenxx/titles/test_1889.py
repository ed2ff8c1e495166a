from itertools import permutations

import pytest

import kaido
from kaido.core.game import engine_of
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.building import map_of
from tests.games.eighteenxx.playing import (
    NAMES,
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
from tests.helpers import played

FERRY = "lay MF G10 437 0"


def second_round():
    """Aki holds 50% of AR."""
    return until(floated(auctioned("1889"), "Aki", "AR", 65), round="SR 2", acting="Aki")


def emergency():
    """AR must buy a train with nothing. Aki has 30% of IR beside Ben's 30%; IR has two trains."""
    game = floated(auctioned("1889", 2, Aki="TR"), "Aki", "AR", 65)
    state = state_of(game)
    state.players[0].cash = state.players[1].cash = 1000
    turns(turns(game, "Aki", "par IR 100", "buy IR ipo"), "Ben", *["buy IR ipo"] * 3)
    play(until(game, step="trains", acting="IR"), "train 2 bank", "train 2 bank")
    until(put_tiles(game, "K8 57 1"), step="track", acting="AR")
    state.operating().cash = state.players[0].cash = 10
    return until(game, step="trains")


def test_a_corporation_floats_at_half():
    assert corporation(floated(auctioned("1889"), "Aki", "AR", 65), "AR")["ipo"] == 5


def test_sales_come_before_the_purchase_or_after_it_but_not_both():
    assert "sell AR 1" in legal(play(second_round(), "buy AR ipo"))
    game = turns(turns(second_round(), "Ben", "par IR 65", "buy IR ipo"), "Aki", "sell AR 1")
    assert facts(play(game, "buy IR ipo"), "acting") == ("Ben",)
    assert "sell IR 1" in legal(until(game, acting="Aki"))


def test_each_corporation_is_sold_once_in_a_turn():
    game = play(second_round(), "sell AR 1")
    assert refusal(game, "sell AR 1") == "shares.one-sale"
    assert corporation(turns(game, "Aki", "sell AR 1"), "AR")["market"] == 2


def test_home_stations_are_all_placed_as_the_round_begins():
    game = floated(floated(auctioned("1889"), "Aki", "AR", 65), "Ben", "KU", 70)
    until(game, step="track")
    assert [corporation(game, id)["stations"] for id in ("KU", "AR")] == [["C10"], ["K8"]]


@pytest.mark.parametrize(("train", "revenue"), [("6", 40), ("D", 100)])
def test_only_a_d_train_earns_an_off_boards_own_value_for_it(train, revenue):
    game = put_tiles(in_phase_3("1889", "AR", 65), "K8 57 1")
    state = state_of(game)
    state.operating().trains = (state.title.train_named[train],)
    assert kaido.best_run(until(game, step="run")).revenue == revenue


def test_each_tile_on_kotohira_costs_80_whoever_owns_the_mines():
    game = put_tiles(in_phase_3("1889", "SR", 65), "I2 57 0")
    play(game, "private SMR 25", "tile I4 438 1")
    play(until(game, step="trains"), "train 3 bank")
    play(until(game, round="OR 2.2"), "tile I4 439 1")
    assert corporation(game, "SR")["cash"] == 650 - 25 - 180 + 15 - 2 * 80


def test_the_mines_pay_for_every_mountain_but_for_none_with_water():
    game = play(put_tiles(in_phase_3("1889", "TR", 65), "G8 9 1"), "private SMR 25")
    assert corporation(play(game.copy(), "tile F7 9 0"), "TR")["cash"] == 625
    put_tiles(game, "H7 57 1")
    assert corporation(play(game, "tile I6 9 1"), "TR")["cash"] == 625 - 80


def test_the_port_tile_is_laid_only_by_its_power():
    assert refusal(in_phase_3("1889", "TR", 65), "tile G10 437 0") == "track.only-by-power"


def test_a_president_never_pays_towards_another_corporations_train():
    game = emergency()
    assert legal(game, "train") == ["train 2 IR 1-10"]
    assert refusal(game, "train 2 IR 11") == "emergency.no-help"
    assert refusal(play(game, "sell AR 1"), "train 2 IR 1") == "emergency.after-a-sale"


def test_no_sale_for_a_train_changes_any_president():
    assert refusal(emergency(), "sell IR 1") == "emergency.presidencies"


def test_a_president_who_sells_too_few_goes_bankrupt_with_the_rest_in_hand():
    game = emergency()
    state_of(game).operating().cash = state_of(game).players[0].cash = 0
    assert refusal(game, "bankrupt") == "emergency.bankruptcy"
    assert legal(play(game, "sell AR 1"), "sell") == []
    assert player(play(game, "bankrupt"))["shares"] == {"AR": 4, "IR": 3}


def test_the_ferrys_tile_is_accepted_out_of_turn_and_is_no_part_of_a_turn():
    game = until(auctioned("1889", Ben="MF"), acting="Aki")
    engine = engine_of(game)
    assert (FERRY in legal(game), FERRY in out_of_turn(game, "Ben")) == (False, True)
    assert engine.mover(engine.parse(FERRY)) == 1
    before = facts(game, "acting", "passed", "has_traded")
    assert facts(play(game, FERRY), "acting", "passed", "has_traded") == before
    assert (game.record()["moves"][-1], out_of_turn(game, "Ben")) == (FERRY, [])
    assert refusal(game, "lay MF J9 437 0") == "power.once"


def test_an_outsider_lays_it_only_before_the_corporations_first_move():
    game = in_phase_3("1889", "AR", 65, Ben="MF")
    assert legal(play(game.copy(), FERRY), "tile")  # it was not the corporation's tile
    assert refusal(play(game, "private TR 10"), FERRY) == "power.player-tile"


def test_a_president_with_the_ferry_keeps_the_track_step_open():
    game = play(in_phase_3("1889", "AR", 65, Aki="MF"), "tile K8 57 1")
    assert (facts(game, "step"), FERRY in legal(game)) == (("track",), True)
    assert facts(play(game, FERRY), "step") == ("trains",)


def test_the_ferry_does_nothing_for_a_corporation():
    game = play(in_phase_3("1889", "AR", 65), "private MF 15")
    assert refusal(game, FERRY) == "power.player"


def test_the_seller_of_ehime_may_at_once_upgrade_ohzu_and_the_turn_goes_on():
    game = play(in_phase_3("1889", "AR", 65, Ben="ER"), "private ER 20")
    assert (facts(game, "step", "acting"), game.to_move) == (("private_tile", "Ben"), 1)
    assert refusal(game, "tile K8 57 1") == "step.sellers-tile"
    play(game, "lay ER C4 205 5", "tile K8 57 1")
    assert corporation(game, "AR")["cash"] == 630


def test_there_is_no_later_chance():
    game = play(in_phase_3("1889", "AR", 65), "private ER 20", "pass")
    assert refusal(game, "lay ER C4 205 5") == "power.once"


def test_steps_that_the_purchase_empties_are_played_before_the_sellers_tile():
    game = put_tiles(in_phase_3("1889", "TR", 65), "G8 9 1", "H7 57 1")
    state_of(game).operating().cash = 40
    price = corporation(until(game, step="station"), "TR")["price"]
    game.play("private ER 40")
    assert facts(game, "step", "round") == ("private_tile", "OR 2.1")
    assert corporation(game, "TR")["price"] < price  # it has withheld
    assert facts(play(game, "pass"), "step", "acting") == ("trains", "TR")


def test_with_nothing_left_to_ask_the_turn_ends_only_after_the_sellers_move():
    game = in_phase_3("1889", "AR", 65)
    state_of(game).operating().cash = 20
    play(until(game, step="privates"), "private ER 20")
    assert facts(game, "round", "step") == ("OR 2.1", "private_tile")
    assert facts(play(game, "pass"), "round") == ("OR 2.2",)


def test_after_a_pass_on_ehimes_tile_the_ferry_is_not_used_but_keeps_the_step_open():
    game = in_phase_3("1889", "AR", 65, Aki="MF")
    play(game, "private ER 20", "pass", "tile K8 57 1")
    assert (facts(game, "step"), refusal(game, FERRY)) == (("track",), "power.declined")
    assert FERRY in legal(until(play(game, "pass", "train 3 bank"), round="OR 2.2"))


@pytest.mark.parametrize(("exchanged", "step"), [(True, "track"), (False, "private_tile")])
def test_with_no_tile_left_the_seller_is_asked_only_while_a_power_could_be_used(exchanged, step):
    game = in_phase_3("1889", "AR", 65, Ben="DR")
    layout = map_of(state_of(game)).layout = map_of(state_of(game)).layout.with_home(6)
    layout.supply = [
        left * (tile.colour != 2)
        for left, tile in zip(layout.supply, layout.atlas.tiles, strict=True)
    ]
    play(game, *["exchange DR ipo"] * exchanged, "private ER 20")
    assert (facts(game, "step"), [m for m in legal(game) if "lay ER" in m]) == ((step,), [])


def test_dougo_is_exchanged_only_from_the_ipo():
    game = auctioned("1889", Ben="DR")
    assert refusal(game, "exchange DR market") == "power.exchange-source"
    assert player(play(game, "exchange DR ipo"), "Ben")["shares"] == {"IR": 1}


@pytest.mark.parametrize("sold", [False, True])
def test_the_uno_ferry_outlasts_phase_5_only_with_a_player(sold):
    game = in_phase_3("1889", "AR", 65, players=4, Ben="UTF")
    play(game, *["private UTF 75"] * sold)
    depot.release(state_of(game), state_of(game).title.train_named["5"])
    before = player(game, "Ben")
    after = player(until(game, round="OR 2.2"), "Ben")
    assert (after["privates"], corporation(game, "AR")["privates"]) == (["UTF"] * (not sold), [])
    assert (after["cash"] - before["cash"], after["worth"] - after["cash"]) == (
        (0, 0) if sold else (50, 150)
    )


@pytest.mark.parametrize(
    ("players", "dealt"),
    [(2, "DR SIR"), (3, "DR ER SIR"), (4, "DR ER SIR SMR"), (5, "DR ER SIR SMR TR")],
)
def test_the_beginner_game_deals_each_player_a_private(players, dealt):
    game = kaido.new_game("1889", NAMES[:players], ["beginner_game"], seed=players)
    held = [player(game, name) for name in NAMES[:players]]
    assert " ".join(sorted(id for row in held for id in row["privates"])) == dealt
    assert {row["worth"] for row in held} == {390 if players == 5 else 420}
    assert (facts(game, "round", "acting"), legal(game, "exchange")) == (("SR 1", "Aki"), [])
    assert kaido.load(kaido.export(game, "18xx.games")).record() == game.record()


def test_every_deal_comes_by_luck_and_has_a_seed_on_the_site():
    games = [kaido.new_game("1889", 3, ["beginner_game"], seed=seed) for seed in range(60)]
    assert len({tuple(game.record()["moves"]) for game in games}) == 6
    for order in permutations(["ER", "SMR", "DR", "SIR"]):
        game = played("1889", 4, ["beginner_game"], [f"draw {id}" for id in order])
        assert kaido.load(kaido.export(game, "18xx.games")).record() == game.record()
    assert refusal(played("1889", 2, ["beginner_game"], ["draw DR"]), "draw DR") == "setup.deal"


def test_the_beginner_games_tiles_keep_their_own_names():
    game = played("1889", NAMES[:2], ["beginner_game"], ["draw DR", "draw SIR"])
    until(floated(game, "Aki", "AR", 65), step="track")
    assert {"tile K8 6 1", "tile K8 Beg6 1"} <= set(legal(game))
    assert str(engine_of(game).parse("TILE k8 beg6 1")) == "tile K8 Beg6 1"
    assert play(game, "tile K8 BEG6 1").record()["moves"][-1] == "tile K8 Beg6 1"
