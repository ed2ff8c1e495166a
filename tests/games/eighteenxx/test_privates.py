from kaido.core.game import engine_of
from tests.games.eighteenxx.playing import (
    YOKOHAMA,
    corporation,
    facts,
    floated,
    legal,
    play,
    player,
    refusal,
    started,
    turns,
    until,
)


def in_phase_3(*privates):
    """Ben owns these privates, and Aki's YSL is about to lay its first tile with 700."""
    game = turns(started(), "Ben", *[f"private {private}" for private in privates])
    return until(floated(until(game, phase="3")), step="track")


def test_a_private_pays_its_owner_as_each_operating_round_opens():
    assert player(until(started("private ST 80"), round="SR 3"))["cash"] == 820 - 80 + 2 * 15


def test_a_corporation_buys_a_players_private_for_1_up_to_its_price():
    game = in_phase_3("FM 60")
    assert legal(game, "private") == ["private FM 1-60"]
    assert refusal(game, "private FM 0") == "privates.least-price"
    assert refusal(game, "private FM 61") == "privates.most-price"
    assert refusal(game, "private FM 1-61") == "privates.most-price"
    assert refusal(game, "private ST 1") == "privates.from-a-player"
    cash = player(game, "Ben")["cash"]
    game.play("private FM 45")
    assert (player(game, "Ben")["cash"], corporation(game)["cash"]) == (cash + 45, 655)


def test_a_range_is_played_and_recorded_at_its_lowest_price():
    assert play(in_phase_3("FM 60"), "private FM 1-60").record()["moves"][-1] == "private FM 1"


def test_only_another_seat_is_a_seller():
    engine = engine_of(in_phase_3("FM 60"))
    assert engine.seller(engine.parse("private FM 60")) == 1
    engine = engine_of(until(floated(until(started("private FM 60"), phase="3")), step="track"))
    assert engine.seller(engine.parse("private FM 60")) is None


def test_no_corporation_buys_a_private_in_phase_2():
    game = until(floated(started("private FM 60")), step="track")
    assert refusal(game, "private FM 60") == "privates.phase"


def test_after_a_waterfall_auction_a_corporation_pays_half_to_double():
    game = started(options=["waterfall_auction"])
    play(game, *[f"private {p}" for p in ("KRC 20", "SRT 35", "FM 50", "SMT 50", "ST 65")])
    until(floated(until(game, phase="3")), step="track")
    assert {"private SRT 17-70", "private ST 32-130"} <= set(legal(game))


def test_the_port_is_placed_once_and_adds_to_each_route_there():
    game = in_phase_3("FM 60")
    assert refusal(game, "port J10") == "port.owner"
    game.play("private FM 1")
    assert refusal(game, "port I9") == "port.hex"
    play(game, "port J10")
    assert refusal(game, "port C13") == "port.once"
    play(until(play(game, YOKOHAMA), step="trains"), "train 3 bank")
    assert facts(play(until(game, step="run"), "run 3:I9-J10"), "revenue") == (20 + 60 + 10,)


def test_the_stationmaster_closes_and_gives_the_next_station():
    game = play(in_phase_3("SMT 60"), "private SMT 1")
    assert (corporation(game)["privates"], corporation(game)["station_costs"]) == ([], [40, 40])


def test_in_a_corporation_the_tunnel_pays_income_and_the_sleeper_does_not():
    game = play(in_phase_3("SRT 40", "ST 80"), "private SRT 1", "private ST 1")
    assert corporation(until(play(game, "pass"), round="OR 9.2"))["cash"] == 698 + 10


def test_phase_5_closes_all_but_the_market_and_the_sleeper_in_a_corporation():
    game = play(in_phase_3("SRT 40", "FM 60", "ST 80"), "private SRT 1", "private FM 1")
    until(game, phase="5")
    assert (corporation(game)["privates"], player(game, "Ben")["privates"]) == (["FM"], [])
    assert facts(game, "unsold_privates") == ([],)
