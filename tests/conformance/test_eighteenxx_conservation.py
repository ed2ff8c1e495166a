"""In an 18xx game no yen, share, train, private, station or tile appears or vanishes."""

import random
from collections import Counter

import pytest

from kaido.core.game import engine_of
from kaido.games.eighteenxx.operating.building import layout_of
from tests.conformance.setups import EVERY_SETUP

pytestmark = pytest.mark.parametrize(
    "setup", [setup for setup in EVERY_SETUP if setup.game == "18tokaido"], ids=str
)


def check_money(state):
    cash = [holder.cash for holder in state.players + state.corporations]
    assert min(cash) >= 0
    dealt = state.title.starting_cash * len(state.players)
    assert sum(cash) == dealt + state.bank_paid - state.bank_taken


def check_shares(state):
    for corporation in state.corporations:
        held = [*corporation.shares, corporation.ipo, corporation.market]
        assert (sum(held), min(held) >= 0, corporation.market <= 5) == (10, True, True)
        assert corporation.shares[corporation.president] == max(corporation.shares) >= 2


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
        assert len(layout.stations[charter.index]) == corporation.stations
        extra += corporation.stations + len(corporation.station_costs) - len(charter.station_costs)
    assert 0 <= extra <= sum(p.extra_station_cost is not None for p in state.closed)


def at_any_price(move, luck):
    words = str(move).split()
    if words[0] in ("private", "train", "bid") and "-" in words[-1]:
        least, most = map(int, words[-1].split("-"))
        words[-1] = str(luck.choice([least, luck.randint(least, most)]))
    return " ".join(words)


def check_game(setup, seed):
    game, luck = setup.start(seed), random.Random(seed)
    while not game.is_over:
        # Kinds of move are equally likely, since sales would otherwise keep anything from floating.
        kinds = {}
        for move in game.legal_moves():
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
