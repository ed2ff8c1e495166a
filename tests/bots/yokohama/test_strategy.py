import json
from pathlib import Path

import pytest

import kaido
from kaido.bots.levels import strategy
from kaido.bots.position import GREEDY
from kaido.bots.strategy import Budget, follow
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE
from kaido.core.game import engine_of
from kaido.games.yokohama.engine import Yokohama
from tests.games.yokohama.towns import IDLE, at_power_five, held, play, positions, records, town

RECORDS = Path(__file__).parent
LEVELS = pytest.mark.parametrize("level", ["easy", "medium", "strong"])


def bot(level):
    return kaido.bot(level, seed=1, effort=800)


def play_and_draw(game, move):
    game.play(move)
    if game.to_move == CHANCE:
        game.play(engine_of(game).next_draw(0))


def turn(level, game):
    """Play out the turn, and give its moves."""
    player, moves = bot(level), []
    while "end" not in moves:
        moves.append(str(player.choose(game)))
        play_and_draw(game, moves[-1])
    return moves


def search(game, rival=(), effort=1500):
    engine, budget = engine_of(game).copy(), Budget(None, effort)
    moves = [engine.parse(move) for move in rival]
    return strategy("yokohama").search(engine, budget, Dice(1), moves), budget


def spelled(plan):
    return [str(move) for move in plan.moves]


@LEVELS
def test_it_builds_and_completes_its_order_when_it_can(level):
    game = at_power_five("tea1")
    moves = turn(level, game)
    assert any(move.startswith("shop") for move in moves)
    assert held(game, "completed") == ["o26"]


@LEVELS
def test_it_claims_an_achievement_before_an_order_spends_the_goods(level):
    moves = turn(level, at_power_five("tea1"))
    assert moves.index("achieve a-tea") < moves.index("order o26")


@LEVELS
def test_it_uses_the_assistants_that_it_has_gathered(level):
    game = town(*["place tea1, place tea1, home, pass, end", IDLE] * 4)
    assert held(game, "hand")["assistants"] == 0
    assert "go tea1" in turn(level, game)


@LEVELS
def test_a_turn_is_planned_whole(level):
    game = town()
    plan = bot(level).plan(game)
    assert str(plan[0]).startswith("place")
    assert str(plan[-1]) == "end"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_easy_brings_a_game_to_its_end(players):
    game, easy = kaido.new_game("yokohama", players, seed=players), bot("easy")
    while not game.is_over and engine_of(game).round() < 35:
        game.play(easy.choose(game))
    assert game.is_over
    assert min(game.scores()) > 30


def test_strong_beats_easy():
    """Training that broke the network, or a search that misread it, would lose these."""
    for seat in (0, 1):
        game = kaido.new_game("yokohama", 2, seed=7)
        bots = {seat: kaido.bot("strong", seed=1, effort=500), 1 - seat: bot("easy")}
        while not game.is_over:
            game.play(bots[game.to_move].choose(game))
        assert game.scores()[seat] > game.scores()[1 - seat] + 15


def test_every_plan_is_legal_from_every_question():
    asked = set()
    for record in records()[:6]:
        for game in positions(record):
            question = engine_of(game).state.step.name, len(game.players)
            if question in asked:
                continue
            asked.add(question)
            easy = strategy("yokohama").rules_of_thumb(engine_of(game).copy(), Dice(1))
            for plan in search(game, effort=300)[0] + easy:
                trial = game.copy()
                for move in plan.moves:
                    play_and_draw(trial, move)
                words = strategy("yokohama").reason(engine_of(game).copy(), plan)
                assert words.endswith(".")
                assert not any(f"{c}1" in words for c in "abhkort")
    assert {"keep", "placement", "movement", "fee", "shift_to"} <= {name for name, _ in asked}


def test_a_variation_of_a_turn_moves_one_assistant_and_is_legal():
    brain, count = strategy("yokohama"), 0
    for game in positions(records()[0]):
        if game.view(None)["question"] != "opening":
            continue
        position = brain.position(engine_of(game), Budget(None, None))
        action = position.actions(GREEDY, Dice(1))[0]
        for variation in position.variations(action):
            pairs = zip(spelled(action), spelled(variation), strict=True)
            [(old, new)] = [pair for pair in pairs if pair[0] != pair[1]]
            assert old.split()[0] == new.split()[0] == "place"
            played = follow(engine_of(game).copy(), variation.moves, 0)
            assert [move for seat, move in played if seat != CHANCE] == variation.moves
            count += 1
    assert count > 100


def test_the_order_of_the_decks_does_not_change_a_search():
    game = at_power_five("lab1")
    other = game.copy()
    for deck in engine_of(other).decks():
        deck.cards[deck.top :] = deck.cards[deck.top :][::-1]
    first, second = ([(spelled(p), p.value) for p in search(g)[0]] for g in (game, other))
    assert first == second


def test_a_wasted_turn_is_valued_well_below_the_best():
    plans, _ = search(at_power_five("lab1"), rival=["pass", "pass", "end"])
    wasted = next(plan for plan in plans if spelled(plan) == ["pass", "pass", "end"])
    assert 3 < plans[0].value - wasted.value < 25


def test_the_best_plan_as_a_rival_loses_nothing():
    best = search(town())[0][0]
    plans, _ = search(town(), rival=spelled(best))
    same = next(plan for plan in plans if plan.moves == best.moves)
    assert plans[0].value - same.value < 1


def test_the_last_turn_needs_no_look_ahead():
    *_, last = (g.copy() for g in positions(records()[0]) if g.view(None)["question"] == "opening")
    assert search(last, effort=100_000)[1].used() < 0.05


def test_chances_favour_the_seat_that_played_while_the_other_idled():
    game = town()
    for _ in range(5):
        turn("strong", game)
        play(game, IDLE)
    ana, ben = strategy("yokohama").chances(engine_of(game), Dice(1))
    assert ana > 0.8
    assert ana + ben == pytest.approx(1)


def test_a_search_spends_its_budget_and_leaves_the_position_alone():
    game = town()
    engine, before = engine_of(game), game.position()
    budget = Budget(None, 3000)
    plans = strategy("yokohama").search(engine, budget, Dice(1), [])
    assert 1 <= budget.used() < 1.1
    assert plans[0].deals > 1
    assert game.position() == before


def test_a_playout_refills_the_rows_as_the_engine_does():
    brain, refilled = strategy("yokohama"), 0
    game = kaido.new_game("yokohama", 2, seed=4)
    engine = engine_of(game)
    while not game.is_over:
        position = brain.position(engine, Budget(None, None))
        action, top = position.actions(GREEDY, Dice(1))[0], engine.state.decks[0].top
        played = [move for seat, move in follow(engine, action.moves, 0) if seat != CHANCE]
        assert played == action.moves
        position.apply(action)
        position.advance(Dice(1))
        assert Yokohama(position.state).view(None) == engine.view(None)
        refilled += engine.state.decks[0].top > top
    assert refilled > 3


def stalled_ending():
    """Round 14 of a game in which nobody took an order for the next seven, to end it."""
    record = json.loads((RECORDS / "stalled-ending.json").read_text(encoding="utf-8"))
    return next(game for game in positions(record) if engine_of(game).round() == 14).copy()


def test_a_leader_ends_the_game():
    game = kaido.load(stalled_ending().record(), seed=1)
    player = kaido.bot("strong", seed=1, effort=600)
    while not game.is_over:
        game.play(player.choose(game))
    assert engine_of(game).round() <= 19
