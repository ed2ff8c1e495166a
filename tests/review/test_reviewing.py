import json
from copy import deepcopy

import pytest
from pydantic import TypeAdapter

import kaido
from kaido.core.game import engine_of
from kaido.review.reviewing import advance, begin
from kaido.review.schemas import Review
from tests.review.games import GAMES, opening, records, reviewed

FIRST_MOVES = {"18tokaido": 30, "tokaido": 25, "yokohama": 45}


@pytest.mark.parametrize("name", GAMES)
def test_stored_after_each_job_it_comes_out_as_in_one_go(name):
    game = opening(records(name)[0], FIRST_MOVES[name])
    draft, progress = begin(game, seed=3, effort=0.01), [0.0]
    while progress[-1] < 1:
        given = deepcopy(draft)
        grown = advance(game.record(), draft, seconds=0)
        assert draft == given
        draft = json.loads(json.dumps(grown, allow_nan=False))
        TypeAdapter(Review).validate_python(draft["review"], strict=True)
        progress.append(draft["review"]["progress"])
    assert len(progress) > 10
    assert progress == sorted(progress)
    assert draft == {"review": reviewed(game, seed=3), "notes": {}}
    assert advance(game.record(), draft) == draft


def test_another_seed_gives_other_estimates():
    game = opening(records("tokaido")[0], 12)
    assert reviewed(game, seed=1)["verdicts"] != reviewed(game, seed=2)["verdicts"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("moves", [0, 1, 5])
@pytest.mark.parametrize("stopped", [False, True])
def test_a_game_that_has_hardly_begun_is_reviewed_as_far_as_it_goes(name, moves, stopped):
    game = opening(records(name)[0], moves)
    if stopped:
        game.play("stop")
    review = reviewed(game)
    assert (review["progress"], review["is_over"]) == (1, stopped)
    assert (review["moves"], review["scores"]) == (moves + stopped, game.scores())


def test_only_the_seats_asked_for_are_judged():
    verdicts = reviewed(opening(records("tokaido")[0], 20), seats=[1])["verdicts"]
    assert [bool(verdict["decisions"]) for verdict in verdicts] == [False, True]


@pytest.mark.parametrize("effort", [0, -1, 1000, float("nan")])
def test_an_effort_out_of_range_is_refused(effort):
    with pytest.raises(kaido.BadSetup, match=r"The effort is 0\.01 to 100"):
        begin(kaido.new_game("tokaido", 3), effort=effort)


def check_whole_review(record, moves, **options):
    game = opening(record, moves)
    review = reviewed(game, **options)
    for moment in review["chart"]:
        assert moment["scores"] == opening(record, moment["at"]).scores()
        assert sum(moment["chances"]) == pytest.approx(1, abs=0.001)
    for seat, verdict in enumerate(review["verdicts"]):
        for mistake in verdict["mistakes"]:
            then = opening(record, mistake["at"])
            assert then.to_move == seat
            assert mistake["played"][0] == record["moves"][mistake["at"]]
            assert mistake["better"] != mistake["played"]
            assert all(line[0] == line[0].upper() for line in mistake.get("line", []))
            for move in mistake["better"]:
                assert engine_of(then).seller(engine_of(then).parse(move)) is None
                while then.to_move == kaido.CHANCE:
                    then.play(engine_of(then).next_draw(0))
                then.play(move)
    return review


@pytest.mark.parametrize("name", GAMES)
def test_random_play_has_mistakes_and_each_better_plan_can_be_played(name):
    review = check_whole_review(records(name)[0], 2 * FIRST_MOVES[name], effort=0.05, seats=[0])
    assert any(verdict["mistakes"] for verdict in review["verdicts"])


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_whole_games_at_each_player_count_and_option(name):
    for record in records(name):
        review = check_whole_review(record, None)
        assert review["chart"][-1]["scores"] == review["scores"]


def test_the_library_gives_the_same_review_for_players_by_name_or_seat():
    game = opening(records("tokaido")[0], 12)
    by_seat = reviewed(game, seats=[1], seed=2)
    for player in (1, f" {game.players[1].upper()} "):
        assert kaido.review_game(game, players=[player], effort=0.01, seed=2) == by_seat
    with pytest.raises(kaido.KaidoError, match="did not play"):
        kaido.review_game(game, players=["Nobody"])


def test_a_draft_that_release_0_1_left_unfinished_is_begun_again():
    game = opening(records("tokaido")[0], 8)
    draft = begin(game, effort=0.01)
    draft["notes"] = {"seats": [0, 1], "stages": ["screen"], "stage": 1, "jobs": [3], "done": 0}
    while draft["notes"]:
        draft = advance(game.record(), draft)
    assert draft["review"] == reviewed(game)


def test_a_resigner_has_no_chance_from_then_on_and_ranks_last():
    record = records("tokaido")[0]
    review = reviewed(kaido.load(record | {"resignations": [{"seat": 0, "at": 20}]}), seats=[])
    assert review["ranks"][0] == 2
    assert {moment["chances"][0] for moment in review["chart"] if moment["at"] >= 20} == {0}
