import kaido
from kaido.core.chance import Dice
from kaido.core.game import move_count
from kaido.review.judging import judge
from kaido.review.timeline import Timeline
from tests.bots.eighteenxx.positions import second_stock_round
from tests.games.eighteenxx.exports import export
from tests.helpers import played
from tests.review.games import IN_A_HURRY, opening, records, reviewed


def judged(game, at, effort=2000):
    timeline = Timeline(game, 0)
    return judge(timeline, timeline.decisions[at], effort, Dice(1))


def test_walking_past_a_whole_day_is_a_mistake():
    review = reviewed(played("tokaido", 3, ["first_journey"], IN_A_HURRY), effort=0.02)
    [mistake] = [each for verdict in review["verdicts"] for each in verdict["mistakes"][:1]]
    assert (mistake["at"], mistake["when"], mistake["played"]) == (1, "Day 1", ["go 14"])
    assert mistake["did"].endswith("reaches the first inn, walking past 13 free spaces.")
    assert mistake["loss"]["value"] > 5 > mistake["loss"]["error"] > 0


def test_a_menu_that_the_player_has_not_seen_changes_nothing():
    def after(menu):
        moves = [*IN_A_HURRY[:2], f"draw {menu}", "eat dango", "go 13"]
        return judged(played("tokaido", 3, ["first_journey"], moves), 4)

    assert after("dango soba sushi tofu") == after("dango fugu udon unagi")
    assert after("dango soba sushi tofu")["other"]


def test_a_rivals_hidden_order_changes_nothing():
    record = records("yokohama")[0]
    at = next(at for at, move in enumerate(record["moves"]) if move.startswith("keep")) + 1
    judgements = []
    for keep in opening(record, at).legal_moves():
        game = opening(record, at)
        for move in (keep, "place none", "home", "end"):
            game.play(move)
        judgements.append(judged(game, at + 1))
    assert judgements[0] == judgements[1]
    assert judgements[0]["loss"]["value"] > 2


def test_a_yokohama_turn_is_one_decision():
    record = records("yokohama")[0]
    decisions = Timeline(opening(record, None), 0).decisions.values()
    turns = [[str(move) for move in each.moves] for each in decisions][len(record["players"]) :]
    assert len(turns) == record["moves"].count("end")
    assert all(turn.index("end") == len(turn) - 1 for turn in turns)


def test_a_sale_is_judged_with_what_it_paid_for():
    game = second_stock_round()
    at = move_count(game)
    for move in ("sell YSL 1", "sell YSL 1", "par KAN 70", "pass"):
        game.play(move)
    decisions = Timeline(game, 0).decisions
    sequels = [[str(move) for move in decisions[at + n].sequel] for n in range(3)]
    assert sequels == [["sell YSL 1", "par KAN 70"], ["par KAN 70"], []]


def test_a_better_plan_never_begins_with_the_move_that_was_made():
    game = second_stock_round()
    at = move_count(game)
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        judgement = judged(after, at, effort=3000)
        assert judgement["loss"]["value"] <= 0 or judgement["other"][0] != str(move)


def test_a_short_run_costs_exactly_the_presidents_share_of_what_it_missed():
    game = kaido.load(export(51))  # SRC could earn 100, and its president holds 60%
    game.play("run 2:B12-C13")
    judgement = judged(game, 51)
    assert judgement["loss"] == {"value": 30, "error": 0}
    assert judgement["other"] == ["run 2:B12-C11 2:B12-C13"]
