"""One suite that holds every game, player count and option to the `Game` interface."""

import json
import pickle
import random

import pytest

import kaido
from kaido.core.game import engine_of
from tests.conformance.setups import EVERY_SETUP, everything, random_positions, seats

pytestmark = pytest.mark.parametrize("setup", EVERY_SETUP, ids=str)


def running(setup):
    return [game for game in random_positions(setup) if not game.is_over]


def future(game, moves=40):
    """The record after some more moves that depend only on the position."""
    game, choose = game.copy(), random.Random(5).choice
    for _ in range(moves):
        if not game.is_over:
            game.play(choose(sorted(game.legal_moves(), key=str)))
    return game.record()


def test_a_record_replays_to_the_same_position(setup):
    for game in random_positions(setup):
        assert everything(kaido.load(json.loads(json.dumps(game.record())))) == everything(game)


def test_each_legal_move_is_listed_once_and_plays_from_its_text(setup):
    for game in running(setup):
        moves = game.legal_moves()
        assert len({str(move) for move in moves}) == len(moves) > 0
        assert pickle.loads(pickle.dumps(moves)) == moves
        for move in moves:
            by_value, by_text = game.copy(), game.copy()
            by_value.play(move)
            by_text.play(f" {str(move).swapcase().replace(' ', '  ')}\t")
            assert by_text.position() == by_value.position()


def test_a_move_that_is_not_listed_is_refused_by_a_rule_and_changes_nothing(setup):
    positions = random_positions(setup)
    played = positions[-1].record()["moves"]
    # A price and a run's routes are legal without being listed.
    others = {text for text in played if text.split()[0] not in ("run", "train", "private", "bid")}
    for position in positions:
        game, before = position.copy(), everything(position)
        engine, seats = engine_of(game), range(len(game.players))
        out_of_turn = [move for seat in seats for move in engine.out_of_turn(seat)]
        unlisted = others - {str(move) for move in [*game.legal_moves(), *out_of_turn]}
        for text in [*sorted(unlisted), "", "fly 3", "go " + "9" * 5000, None, 7]:
            with pytest.raises(kaido.IllegalMove) as refusal:
                game.play(text)
            assert refusal.value.rule.text in str(refusal.value)
        assert everything(game) == before


def test_a_copy_is_independent_and_has_the_same_future(setup):
    for game in running(setup):
        before, twin = everything(game), game.copy()
        assert future(twin) == future(game)
        for _ in range(30):
            if not twin.is_over:
                twin.play(twin.legal_moves()[0])
        assert everything(game) == before


def test_a_pickle_has_the_same_position_and_future(setup):
    for game in random_positions(setup)[::2]:
        twin = pickle.loads(pickle.dumps(game))
        assert everything(twin) == everything(game)
        assert future(twin) == future(game)


def test_undo_restores_the_position_and_the_same_cards_come_again(setup):
    for position in running(setup)[::2]:
        game = position.copy()
        made = 0
        while made < 3 and not game.is_over:
            game.play(game.legal_moves()[-1])
            made += 1
        for _ in range(made):
            game.undo()
        assert everything(game) == everything(position)
        assert future(game) == future(position)


def test_a_sample_looks_the_same_to_its_seat_and_replays(setup):
    for index, game in enumerate(running(setup)):
        seat = seats(game)[index % len(seats(game))] if index % 2 else game.to_move
        sample = game.sample(seat, seed=index)
        assert sample.view(seat) == game.view(seat)
        assert sample.log(seat) == game.log(seat)
        assert everything(kaido.load(sample.record())) == everything(sample)
        if seat == game.to_move:
            assert sample.legal_moves() == game.legal_moves()


def test_a_sample_depends_on_no_secret(setup):
    for game in running(setup)[1::2]:
        seat = game.to_move
        other = game.sample(seat, seed=99)
        assert future(other.sample(seat, 3)) == future(game.sample(seat, 3))


def test_a_seat_s_view_is_built_on_the_spectator_s_and_leaves_it_alone(setup):
    for game in random_positions(setup):
        public = game.view(None)
        for seat in range(len(game.players)):
            assert engine_of(game).with_secrets(public, seat) == game.view(seat)
        assert public == game.view(None)


def test_all_that_is_shown_is_json_and_the_categories_add_up(setup):
    for game in random_positions(setup):
        engine = engine_of(game)
        shown = [game.position(), engine.components(), *(game.view(seat) for seat in seats(game))]
        if not game.is_over:
            shown.append(engine.choices())
        assert json.loads(json.dumps(shown)) == shown
        assert engine.prompt()
        by_seat = zip(*(points for _, points in engine.breakdown()), strict=True)
        assert [sum(points) for points in by_seat] == game.scores()


def test_stop_ends_a_game_as_it_stands(setup):
    for position in running(setup)[::2]:
        game = position.copy()
        game.play("Stop")
        assert (game.is_over, game.to_move, game.legal_moves()) == (True, None, [])
        assert min(game.ranks()) == 1
        assert game.record()["moves"][-1] == "stop"
        assert everything(kaido.load(game.record())) == everything(game)
        game.undo()
        assert everything(game) == everything(position)


def test_manual_draws_are_awaited(setup):
    game = setup.start(draws="manual")
    for text in random_positions(setup)[2].record()["moves"]:
        assert (game.to_move == kaido.CHANCE) == text.startswith("draw")
        assert (game.legal_moves() == []) == text.startswith("draw")
        game.play(text)


def check_playout(setup, seed):
    game = setup.start(seed)
    played = kaido.playout(game, seed)
    assert game.record() == setup.start(seed).record()
    assert played.is_over or (setup.game == "yokohama" and played.position()["round"] == 61)
    assert everything(kaido.load(played.record())) == everything(played)
    return played


def test_a_playout_ends_and_follows_its_seed(setup):
    assert check_playout(setup, 2).record() == kaido.playout(setup.start(2), 2).record()


@pytest.mark.long
def test_many_playouts_end_replay_and_tell_their_story(setup):
    for seed in range(40):
        played = check_playout(setup, seed)
        assert played.log()
