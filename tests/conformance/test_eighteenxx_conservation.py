"""In an 18xx game no money, share, train, private, station or tile appears or vanishes."""

import random
from collections import Counter

import pytest

from kaido.core.game import engine_of
from kaido.games import RAILWAYS
from kaido.games.eighteenxx.operating.building import layout_of
from kaido.games.eighteenxx.powers.passive import ExtraStation
from tests.conformance.setups import EVERY_SETUP

pytestmark = pytest.mark.parametrize(
    "setup", [setup for setup in EVERY_SETUP if setup.game in RAILWAYS], ids=str
)


def check_money(state):
    cash = [holder.cash for holder in state.players + state.corporations]
    assert min(cash) >= 0
    assert sum(cash) == (state.title.bank or 0) - state.bank


def check_shares(state):
    for corporation in state.corporations:
        held = [*corporation.shares, corporation.ipo, corporation.market, corporation.removed]
        assert (sum(held), min(held) >= 0) == (10, True)
        assert corporation.market <= 5 or state.title.ipo_to_market_on_float
        presidents = corporation.shares[corporation.president]
        assert presidents == max(corporation.shares) >= corporation.president_shares


def check_trains(state):
    trains = Counter(dict(zip(state.title.trains, state.bank_trains, strict=True)))
    trains.update(state.pool_trains + state.gone_trains)
    trains.update(train for corporation in state.corporations for train in corporation.trains)
    assert trains == {train: train.count for train in state.title.trains}
    assert min(state.bank_trains) >= 0


def check_privates(state):
    owned = [p for holder in state.players + state.corporations for p in holder.privates]
    assert Counter([*owned, *state.unsold, *state.closed]) == Counter(state.title.privates)


def check_map(state):
    layout = layout_of(state)
    laid = Counter(lay.tile for lay in layout.laid())
    for tile in layout.atlas.tiles:
        if tile.count is not None:
            assert 0 <= layout.left(tile) == tile.count - laid[tile]
    extra = 0
    for corporation in state.corporations:
        charter = corporation.charter
        in_hand = state.step == "home" and state.pending[-1].charter is charter
        assert len(layout.stations[charter.index]) + in_hand == corporation.stations
        extra += corporation.stations + len(corporation.station_costs) - len(charter.station_costs)
    assert 0 <= extra <= sum(isinstance(p.power, ExtraStation) for p in state.closed)


def at_any_price(move, luck):
    words = str(move).split()
    if words[0] in ("private", "train", "bid") and "-" in words[-1]:
        least, most = map(int, words[-1].split("-"))
        words[-1] = str(luck.choice([least, luck.randrange(least, most + 1, 5)]))
    return " ".join(words)


def check_game(setup, seed):
    game, luck = setup.start(seed), random.Random(seed)
    while not game.is_over:
        # Kinds of move are equally likely, since sales would otherwise keep anything from floating.
        kinds = {}
        seat = luck.randrange(setup.players)
        for move in game.legal_moves() + engine_of(game).out_of_turn(seat):
            kinds.setdefault(type(move), []).append(move)
        game.play(at_any_price(luck.choice(luck.choice(list(kinds.values()))), luck))
        for check in (check_money, check_shares, check_trains, check_privates, check_map):
            check(engine_of(game).state)
    return game


def test_nothing_appears_or_vanishes(setup):
    assert check_game(setup, 1).position()["tiles"]


@pytest.mark.long
def test_nothing_appears_or_vanishes_in_many_games(setup):
    for seed in range(2, 30):
        assert check_game(setup, seed).log()
