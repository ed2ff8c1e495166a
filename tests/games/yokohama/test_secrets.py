import json

import pytest

import kaido
from kaido.core.game import engine_of
from tests.games.yokohama.towns import held, offered, play, positions, records, town

TEA = "place tea1, place tea1, go tea1"


def seen_by(game, seat):
    engine = engine_of(game)
    seen = [game.view(seat), game.log(seat), engine.prompt(), engine.revelations(), game.scores()]
    if game.to_move == seat:
        seen += [list(map(str, game.legal_moves())), engine.choices()]
        for number in range(1, 37):
            try:
                game.copy().play(f"order o{number}")
            except kaido.IllegalMove as error:
                seen.append(str(error))
    return json.dumps(seen)


def with_other_secrets(record, seat):
    """The record with each rival's unseen orders swapped for cards that it never names."""
    moves = record["moves"]
    named = {word for move in moves for word in move.split()}
    spare = [f"o{number}" for number in range(1, 37) if f"o{number}" not in named]
    first = next(at for at, move in enumerate(moves) if move.startswith("keep"))
    count, swaps, told = len(record["players"]), {}, list(moves)
    for rival in set(range(count)) - {seat}:
        at = first - count + rival
        dealt = moves[at].split()[1:]
        swaps |= {card: spare.pop() for card in dealt if spare and f"order {card}" not in moves}
        told[at] = f"draw {dealt[1]} {dealt[0]}"
    return record | {"moves": [" ".join(swaps.get(w, w) for w in move.split()) for move in told]}


@pytest.mark.parametrize("record", records()[::2], ids=lambda record: len(record["moves"]))
def test_games_that_differ_only_in_secrets_look_and_sample_alike(record):
    for position in positions(record, 53):
        told = position.record()
        for seat in (None, position.to_move):
            game = kaido.load(told, seed=1)
            other = kaido.load(with_other_secrets(told, seat), seed=2)
            assert other.record() != told
            assert seen_by(other, seat) == seen_by(game, seat)
            samples = game.sample(seat, 7), other.sample(seat, 7)
            assert samples[0].position() == samples[1].position()
            assert len({json.dumps(sample.record()) for sample in samples}) == 1
            assert seen_by(samples[0], seat) == seen_by(game, seat)
            assert kaido.load(samples[0].record()).position() == samples[0].position()
            assert decks(samples[0]) == decks(samples[1])


def decks(game):
    return [deck.cards for deck in engine_of(game).decks()]


def test_a_sample_deals_a_rival_any_unseen_order_and_no_seen_one():
    game = town()
    dealt = {held(game.sample(0, seed), "orders", seat=1)[0] for seed in range(400)}
    assert len(dealt) == 36 - 6 - 2
    assert not dealt & {"o1", "o11", "o26", "o33"}


def test_a_sample_keeps_a_starting_order_that_was_completed():
    sample = town(TEA, "order o26, end").sample(1, 3)
    assert "keep o26" in sample.record()["moves"]
    assert "draw o26 o33" not in sample.record()["moves"]


def test_a_sample_played_on_and_sampled_again_replays():
    sample = town().sample(0, 1)
    play(sample, TEA, "order o26, end")
    again = sample.sample(1, 2)
    assert kaido.load(again.record()).position() == again.position()
    assert offered(again) == offered(sample)


def test_a_starting_order_is_hidden_until_it_is_completed_or_the_game_is_over():
    game = town(TEA)
    assert "o26" not in json.dumps(game.view(1))
    assert "Ana keeps one of them in secret." in game.log(1)
    play(game, "order o26")
    assert "o26" in json.dumps(game.view(1))
    assert "o33" not in json.dumps(game.view(1))
    assert engine_of(game).hides_from(1)
    play(game, "stop")
    assert "o33" in json.dumps(game.view(1))
    assert not engine_of(game).hides_from(1)
