from collections import Counter

import pytest

import kaido
from kaido.bots.levels import strategy
from kaido.bots.strategy import Budget
from kaido.bots.yokohama.rivals import guessed_rounds
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE
from kaido.core.game import engine_of
from tests.games.yokohama.towns import IDLE, at_power_five, held, play, positions, records, town

LEVELS = pytest.mark.parametrize("level", ["easy", "strong"])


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


def test_every_plan_is_legal_from_every_question():
    asked = set()
    for record in records()[:6]:
        for game in positions(record):
            question = engine_of(game).state.step.name, len(game.players)
            if question in asked:
                continue
            asked.add(question)
            habits = strategy("yokohama").rules_of_thumb(engine_of(game).copy(), Dice(1))
            for plan in search(game, effort=300)[0] + habits:
                trial = game.copy()
                for move in plan.moves:
                    play_and_draw(trial, move)
                words = strategy("yokohama").reason(engine_of(game).copy(), plan)
                assert words.endswith(".")
                assert not any(f"{c}1" in words for c in "abhkort")
    assert {"keep", "placement", "movement", "fee", "shift_to"} <= {name for name, _ in asked}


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


def test_a_reason_tells_the_action_and_what_it_is_for():
    plans, _ = search(town(), rival=["place tea1", "place tea1", "go tea1", "order o26", "end"])
    plan = next(plan for plan in plans if spelled(plan)[:2] == ["place tea1"] * 2)
    assert strategy("yokohama").reason(engine_of(town()), plan) == (
        "Act in the Tea Plantation at power 3 for 3 tea and complete the French order "
        "(3 tea, 1 fish). That scores 1 point."
    )


def test_a_long_search_races_its_plans_and_leaves_the_position_alone():
    game = town()
    engine, before = engine_of(game), game.position()
    budget = Budget(None, 20_000)
    plans = strategy("yokohama").search(engine, budget, Dice(1), [])
    assert 0.9 < budget.used() < 1.2
    assert game.position() == before
    other = game.sample(game.to_move, seed=5)
    assert [spelled(plan) for plan in search(other, effort=20_000)[0]] == list(map(spelled, plans))


def test_a_guessed_rival_mostly_goes_where_it_has_power_waiting():
    game = town("place tea1, place tea1, home, pass, end")
    state, dice = engine_of(game).state, Dice(1)
    visits = [guessed_rounds(state, 1, dice)[0][0] for _ in range(200)]
    assert Counter(visit.area.id for visit in visits).most_common(1)[0][0] == "tea1"
