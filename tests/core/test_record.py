import pickle

import pytest

import kaido

RECORD = {
    "format": "kaido/1",
    "game": "tokaido",
    "players": ["Aki", "Ben", "Cho"],
    "options": ["first_journey"],
    "moves": ["draw 0 1 2", "go 5", "draw 3"],
}


def test_letter_case_spaces_and_blank_moves_do_not_matter():
    typed = {key.title(): value for key, value in RECORD.items()}
    typed |= {"Format": "Kaido/1 ", "Moves": ["DRAW 0 1 2", "", " go  5", "draw 3", " "]}
    assert kaido.load(typed).record() == RECORD


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "kaido/2"}, "needs a newer kaido"),
        ({"game": "go"}, "no game 'go'"),
        ({"moves": "go 5"}, "moves are a list"),
        ({"moves": ["draw 0 1 2", 5]}, "Move 2 is 5, not text"),
        ({"moves": ["draw 0 1 2", "go 15"]}, "Move 2: 'go 15' is not allowed.*inn"),
        ({"moves": ["pass"] * 50_001}, "limit of 50,000"),
    ],
)
def test_a_bad_record_names_the_move_and_the_cause(change, cause):
    with pytest.raises(kaido.BadRecord, match=cause):
        kaido.load(RECORD | change)


@pytest.mark.parametrize("seed", range(8))
def test_after_undo_a_loaded_game_draws_the_recorded_card_again(seed):
    game = kaido.load(RECORD, seed=seed)
    game.undo()
    game.play("go 5")
    assert game.record() == RECORD


def test_a_refusal_crosses_between_processes_with_its_rule():
    game = kaido.load(RECORD | {"moves": ["draw 0 1 2"]})
    with pytest.raises(kaido.IllegalMove) as refusal:
        game.undo()
    twin = pickle.loads(pickle.dumps(refusal.value))
    assert (str(twin), twin.rule.id) == (str(refusal.value), "game.undo")
