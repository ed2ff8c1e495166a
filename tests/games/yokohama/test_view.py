import re

import pytest

import kaido
from kaido.core.game import engine_of
from tests.games.yokohama.towns import (
    IDLE,
    at_power_five,
    knowing,
    offered,
    play,
    positions,
    records,
    town,
)

RAW_ID = re.compile(r"\b(o\d+|s\d+|[a-z]+[12]|[abc]-\w+|\w+_\w+)\b")


def choice(game, move, *fields):
    (found,) = (offer for offer in engine_of(game).choices()["moves"] if offer["move"] == move)
    return tuple(found[field] for field in fields)


def test_a_walk_shows_its_way_its_tolls_and_what_the_area_gives():
    game = town("place bank, pass, go bank, end", IDLE, IDLE, "place tea1, place tea1", players=3)
    assert choice(game, "go tea1 via canal", "way", "tolls", "cost", "gain", "power") == (
        ["bank", "canal", "tea1"],
        [{"tile": "canal", "yen": 1}],
        {"yen": 1},
        {"tea": 3},
        3,
    )
    assert engine_of(game).choices()["forbidden"]["fish1"]["id"] == "go.assistant"


def test_a_gain_includes_what_technologies_add():
    game = play(knowing("gaslight"), "place tea1, place tea1, go tea1")
    assert choice(game, "order o26", "gain", "reveals") == (
        {"points": 1, "yen": 2, "agents": 1},
        True,
    )


def test_a_card_with_a_fee_shows_the_fee_and_what_follows_it():
    game = at_power_five("lab1", first="telegram")
    assert choice(game, "learn telegram 1", "cost", "instead") == ({"yen": 2}, {"imports": 1})
    assert choice(game, "learn exposition 2", "gain", "reveals") == ({"points": 10}, True)


def test_a_reward_that_asks_questions_is_shown_too():
    assert choice(at_power_five("tea1"), "shop 2", "gain") == ({"goods": 2},)


@pytest.mark.parametrize("every", [11, pytest.param(1, marks=pytest.mark.long)])
def test_every_legal_move_is_a_choice_in_words(every):
    for record in records():
        for game in positions(record, every):
            engine = engine_of(game)
            choices = engine.choices()["moves"]
            assert sorted(offer["move"] for offer in choices) == offered(game)
            texts = [engine.prompt(), *(f"{offer['label']} {offer['note']}" for offer in choices)]
            assert not RAW_ID.search(" ".join(texts))


def test_the_log_names_no_id_and_the_trigger_that_ended_a_game_is_full():
    for record in records():
        game = kaido.load(record)
        assert not RAW_ID.search(" ".join(game.log()))
        view = game.view(None)
        full = [end["name"] for end in view["triggers"] if end["count"] == end["limit"]]
        assert view["end_triggered"] in full


def test_the_log_says_why_a_step_is_skipped():
    assert town("place customs, pass, go customs").log()[-3:] == [
        "Ana acts in the Customs at power 2.",
        "Ana has too few imports or too little power for any empty space.",
        "Ana takes 1 assistant back to hand.",
    ]
