import json
import pickle

import pytest

import kaido
from kaido.core.game import engine_of, move_count, prompt_of, set_resignations
from kaido.games import NAMES
from tests.helpers import FAULTS, played


def resigned_by_its_leader(name):
    game, bot = kaido.new_game(name, ["Aki", "Ben", "Cho"], seed=2), kaido.bot("random", seed=2)
    while len(game.record()["moves"]) < 40 or game.ranks().count(1) > 1:
        game.play(bot.choose(game))
    stopped = game.copy()
    stopped.play("stop")
    leader = stopped.ranks().index(1)
    set_resignations(game, {leader: move_count(game)})
    game.play("stop")
    return game, leader


@pytest.mark.parametrize("name", NAMES)
def test_a_leader_who_resigns_comes_last_wherever_the_result_is_told(name):
    game, leader = resigned_by_its_leader(name)
    loser = game.players[leader]
    twins = [game.copy(), game.sample(0, 1), pickle.loads(pickle.dumps(game))]
    for twin in [game, *twins, kaido.load(json.loads(json.dumps(game.record())))]:
        assert twin.ranks()[leader] == 3
        assert twin.players[twin.ranks().index(1)] in prompt_of(twin)
        assert loser not in prompt_of(twin)
        log = twin.log()
        assert log[-2:] == [
            f"{loser} resigned, and ranks behind those who stayed.",
            prompt_of(twin),
        ]
        assert log.count(f"{loser} resigns.") == 1
        assert [line for line in log if " wins with" in line or "the win" in line] == log[-1:]


def test_a_resignation_outlasts_an_undo_but_is_not_part_of_a_shortened_record():
    game, leader = resigned_by_its_leader("tokaido")
    record = game.record()
    assert record["resignations"] == [{"seat": leader, "at": len(record["moves"]) - 1}]
    assert "resignations" not in kaido.load(record | {"moves": record["moves"][:20]}).record()
    game.undo()
    game.undo()
    assert kaido.load(game.record()).ranks()[leader] == 3


@pytest.mark.parametrize(
    "resignations",
    [7, "Aki", [1], [{"seat": 2, "at": 0}], [{"seat": 0}], [{"seat": 0, "at": 0}] * 2,
     [{"seat": 0, "at": 0}, {"seat": 1, "at": 0}]],
)  # fmt: skip
def test_resignations_that_cannot_be_are_refused(resignations):
    with pytest.raises(kaido.BadRecord, match="resign"):
        kaido.load(played("tokaido", 2).record() | {"resignations": resignations})


def test_a_tie_break_is_named():
    game = kaido.new_game("yokohama", ["Aki", "Ben", "Cho"], seed=1)
    game.play("stop")
    assert game.scores() == [2, 3, 3]
    assert game.log()[-2:] == [
        "Ben and Cho are level on 3 points: Ben is ahead by coming earlier in the turn order.",
        "Ben wins with 3 points.",
    ]


def test_the_dummy_s_place_is_told():
    game = kaido.load(FAULTS / "dummy-takes-a-place.json")
    church = engine_of(game).scoring_notes()[0]
    assert church.startswith(
        "Church: Mika is first with 3 assistants, for 6 points; the dummy is second"
    )
    log = game.log()
    assert log[log.index("Final scoring") + 1] == church
