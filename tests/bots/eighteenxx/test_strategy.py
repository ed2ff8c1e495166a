import math

import pytest

import kaido
from kaido.bots.eighteenxx.forecast import sketched
from kaido.bots.eighteenxx.strategy import STRATEGY
from kaido.bots.eighteenxx.trial import DECISIVE, PLAYOUTS
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.game import engine_of
from kaido.games.eighteenxx.engine import RailEngine, state_of
from kaido.games.eighteenxx.moves import BANKRUPT
from tests.bots.eighteenxx.positions import (
    at_step,
    idle,
    idle_until,
    looted,
    second_stock_round,
    two_corporations,
)
from tests.helpers import played

EASY = kaido.bot("easy", seed=1)


def strong(effort=3000):
    return kaido.bot("strong", seed=1, effort=effort)


def take_turn(game, bot):
    turn, moves = state_of(game).turns, []
    while state_of(game).turns == turn:
        moves.append(str(bot.choose(game)))
        game.play(moves[-1])
    return moves


def searched(game, rival=None, effort=2000):
    engine, budget = engine_of(game).copy(), Budget(None, effort)
    rivals = [] if rival is None else [engine.parse(rival)]
    plans = STRATEGY.search(engine, budget, Dice(1), rivals)
    return {str(plan.moves[0]): plan.value for plan in plans}, budget


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("opening", [[], ["snake_draft"], ["waterfall_auction"]], ids=str)
def test_the_opening_floats_what_it_starts_and_exports_nothing(players, opening):
    game = kaido.new_game("18tokaido", players, opening, seed=1)
    while state_of(game).round != "operating":
        game.play(EASY.choose(game))
    state = state_of(game)
    assert len(state.corporations) >= players - 1
    assert all(corporation.floated for corporation in state.corporations)
    assert any(player.privates for player in state.players)
    assert not state.gone_trains


@pytest.mark.parametrize("bot", [EASY, strong()], ids=["easy", "strong"])
def test_a_first_turn_builds_a_route_and_buys_a_train(bot):
    game = at_step(two_corporations(), "YSL", "track")
    moves = take_turn(game, bot)
    assert moves[0].startswith("tile I9")
    assert "train 2 bank" in moves
    at_step(game, "YSL", "dividend")
    assert state_of(game).revenue >= 50


def test_a_private_is_sold_to_its_owners_corporation_at_the_top_price():
    game = two_corporations(first="private ST 80")
    idle_until(game, lambda state: state.phase.name == "3")
    assert "private ST 80" in take_turn(at_step(game, "SHI", "track"), EASY)


def test_a_looted_corporation_is_dumped_before_its_trains_rust():
    game = looted(seat=0)
    take_turn(game, strong(20_000))
    assert state_of(game).corporation("SHI").president == 1


def test_nobody_keeps_twenty_percent_of_a_looted_corporation():
    game = looted(seat=1)
    assert str(EASY.choose(game)) == "sell SHI 1"


def test_a_private_is_sold_to_a_rival_only_at_a_fair_price():
    moves = ["private KRC 20", "private SRT 35", "private FM 50", "private SMT 50", "private ST 65"]
    moves += ["par SHI 80", "pass", *["buy SHI ipo", "pass"] * 4]
    game = played("18tokaido", 2, ["no_corporation_discard", "waterfall_auction"], moves)
    at_step(idle_until(game, lambda state: state.phase.name == "3"), "SHI", "track")
    assert EASY.accepts(game, "private SRT 70")
    assert not EASY.accepts(game, "private SRT 17")


def test_a_train_is_sold_to_a_rival_only_at_a_fair_price():
    game = at_step(two_corporations(), "SHI", "trains")
    game.play("train 2 bank")
    game.play("train 2 bank")
    at_step(game, "YSL", "trains")
    assert EASY.accepts(game, "train 2 SHI 700")
    assert not EASY.accepts(game, "train 2 SHI 1")


def test_floating_takes_next_to_no_thought():
    game = played("18tokaido", 4, moves=["par YSL 80", "pass", "pass", "pass"])
    values, budget = searched(game, effort=100_000)
    assert list(values) == ["buy YSL ipo"]
    assert budget.used() < 0.02


@pytest.mark.parametrize(("step", "poor"), [("track", "pass"), ("run", "run none")])
def test_a_rival_move_on_the_map_is_valued_below_the_best(step, poor):
    game = at_step(two_corporations(), "SHI", "trains")
    game.play("train 2 bank")
    values, _ = searched(at_step(game, "YSL" if step == "track" else "SHI", step), poor)
    assert values[poor] < max(values.values())


def test_a_rival_sale_is_valued_with_the_purchase_that_it_pays_for():
    engine = engine_of(second_stock_round()).copy()
    rival = [engine.parse(move) for move in ("sell YSL 2", "par KAN 70", "pass")]
    plans = STRATEGY.search(engine, Budget(None, 500), Dice(1), rival)
    assert rival[:2] in [plan.moves for plan in plans]


def test_a_rival_purchase_from_another_player_is_valued_too():
    game = at_step(two_corporations(), "SHI", "trains")
    game.play("train 2 bank")
    values, _ = searched(at_step(game, "YSL", "trains"), "train 2 SHI 700", effort=40_000)
    assert values["train 2 SHI 700"] < max(values.values()) - 200


def test_the_chances_favour_the_only_player_who_has_invested():
    moves = ["par SHI 80", "pass", *["buy SHI ipo", "pass"] * 4]
    game = played("18tokaido", 2, ["no_corporation_discard"], moves)
    while state_of(game).stock_round < 7:
        game.play(EASY.choose(game) if game.to_move == 0 else idle(game))
    chances = STRATEGY.chances(engine_of(game).copy(), Dice(1))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.8


def test_a_tiles_reason_gives_the_run_that_it_makes():
    game = at_step(two_corporations(), "YSL", "track")
    best = EASY.candidates(game)[0]
    assert ": YSL's run with a new train goes from ¥0 to ¥60" in best.reason
    assert "on Yokohama (I9), towards " in best.reason


def test_two_rotations_of_a_tile_have_different_reasons():
    candidates = EASY.candidates(at_step(two_corporations(), "YSL", "track"), count=20)
    assert len({candidate.reason for candidate in candidates}) == len(candidates) > 6


def sales_weighed(game):
    plans, _ = searched(game, effort=20_000)
    return {move.split()[1] for move in plans if move.startswith("sell")}


def test_a_share_bought_in_this_round_is_not_sold_again():
    game = second_stock_round()
    assert "YSL" in sales_weighed(game)
    game.play("buy YSL ipo")
    game.play("pass")
    assert sales_weighed(game) == {"SHI"}


def test_a_game_cut_short_by_a_bankruptcy_is_still_won_or_lost_outright():
    game = idle_until(
        looted(0), lambda state: state.step == "trains" and not state.operating().trains
    )
    state = state_of(game)
    seat = state.operating().president
    state.operating().cash = 0
    for player in state.players:
        player.cash = 0
    for corporation in state.corporations:
        corporation.market = 5  # so that no sale can raise the money
    world, plan = RailEngine(sketched(state)), Plan([BANKRUPT], 0.0)
    outcome = PLAYOUTS[2].outcome(world, seat, plan, Dice(1), Budget(None, None))
    game.play("bankrupt")
    lead = game.scores()[seat] - game.scores()[1 - seat]
    assert outcome == lead + math.copysign(DECISIVE, lead)
