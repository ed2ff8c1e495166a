from kaido.core.game import engine_of
from tests.games.eighteenxx.playing import (
    YOKOHAMA,
    corporation,
    facts,
    floated,
    legal,
    play,
    refusal,
    running,
    started,
    turns,
    until,
)


def first_turn():
    return until(floated(started()), step="track")


def test_the_first_turn_opens_with_the_free_home_station():
    game = floated(started())
    assert corporation(game)["stations"] == []
    until(game, step="track")
    assert (corporation(game)["stations"], corporation(game)["cash"]) == (["I9"], 700)


def test_steps_without_a_decision_are_skipped_and_the_log_says_why():
    game = play(first_turn(), "pass")
    assert facts(game, "step") == ("trains",)
    assert game.log()[-3:] == [
        "YSL places no station: it reaches no city with a slot for it.",
        "YSL does not run: it has no train.",
        "YSL earned nothing, so its price falls to ¥65.",
    ]


def test_a_move_of_another_step_is_refused_by_that_steps_rule():
    game = first_turn()
    assert [refusal(game, move) for move in ("station J8/1", "run", "payout", "trade 4")] == [
        "step.station",
        "step.run",
        "step.dividend",
        "step.trains",
    ]
    assert refusal(game, "sell YSL 1") == "step.sell"
    assert refusal(game, "discard 2") == "step.discard"
    assert refusal(play(game, YOKOHAMA), "tile I7 4 0") == "step.track"


def test_a_tile_is_recorded_at_its_lowest_rotation():
    game = first_turn()
    assert refusal(game, "tile Z9 57 1") == "track.hex"
    assert refusal(game, "tile I9 999 1") == "track.tile"
    assert play(game, "tile I9 57 4").record()["moves"][-1] == "tile I9 57 1"


def test_a_station_costs_the_next_price_and_names_its_city_by_the_lowest_side():
    game = play(first_turn(), YOKOHAMA)
    assert legal(game) == ["pass", "station J8/1"]
    assert refusal(game, "station J8") == "station.city"
    game.play("station J8/1")
    assert (corporation(game)["cash"], corporation(game)["station_costs"]) == (660, [])


def test_a_mountain_costs_40_and_half_that_with_the_tunnel():
    game = until(turns(started(), "Ben", "private SRT 40"), phase="3")
    play(until(floated(game), step="track"), "tile I9 57 2")
    play(until(game, step="trains"), "train 3 bank")
    until(game, step="track")
    assert corporation(play(game.copy(), "tile H8 9 2"))["cash"] == 520 - 40
    assert corporation(play(game, "private SRT 1", "tile H8 9 2"))["cash"] == 519 - 20


def test_a_bare_run_is_the_best_and_is_recorded_with_its_routes():
    game = running(2, 2)
    assert (legal(game), refusal(game, "pass")) == (["run", "run none"], "step.no-pass-at-run")
    given = play(game.copy(), "run 2:J8-I9 2:J10-I9")
    assert play(game, "run").record() == given.record()
    assert (game.record()["moves"][-1], facts(game, "revenue")) == ("run 2:I9-J10 2:I9-J8", (110,))


def test_only_a_bare_run_searches():
    engine = engine_of(running(2))
    searches = [engine.searches(engine.parse(move)) for move in ("run", "run none", "run 2:I9-J8")]
    assert searches == [True, False, False]
