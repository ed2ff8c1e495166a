"""Each claim that a reason makes is read back from its text, and held to the engine."""

import re
from collections import Counter

import pytest

import kaido
from kaido.bots.levels import strategy
from kaido.bots.strategy import Plan
from kaido.core.game import engine_of
from kaido.games import RAILWAYS
from kaido.games.eighteenxx.engine import RailEngine, state_of
from kaido.games.eighteenxx.operating import depot
from tests.bots.eighteenxx.positions import at_step, fault, replayed, two_corporations
from tests.helpers import played


def told(game, *moves):
    engine = engine_of(game).copy()
    return strategy(game.name).reason(engine, Plan([engine.parse(move) for move in moves], 0.0))


def run_of(state, name):
    """What the engine's `run` earns the corporation, were it to run now."""
    state = state.copy()
    for corporation in state.corporations:  # after any discards that are due
        corporation.trains = corporation.trains[-state.phase.train_limit :]
    state.round, state.step, state.pending = "operating", "run", ()
    state.queue, state.place = (state.corporation(name).charter,), 0
    RailEngine(state).play(RailEngine(state).parse("run"))
    return state.revenue if state.step == "dividend" else 0


def claims(before, after, seat):
    """For each form of words, whether what it says is so. Sums come as numbers."""
    old, new = before.corporation, after.corporation
    own = before.operating().name if before.round == "operating" else None
    ends_round = (before.round, before.operating_round) != (after.round, after.operating_round)
    gain = after.players[seat].cash - before.players[seat].cash

    def runs(name, low, high):
        return (run_of(before, name), run_of(after, name)) == (low, high)

    def paid(amount):  # a new round pays private income too
        return gain >= amount if ends_round else gain == amount

    return {
        r"(\S+)'s (?:best )?run goes from # to #": runs,
        r"its run goes from # to #": lambda low, high: runs(own, low, high),
        r"Pay out: # comes to you, and (\S+)'s price goes to #": lambda mine, name, price: (
            paid(mine) and new(name).cell.price == price
        ),
        r"Withhold: (\S+) will have #": lambda name, cash: ends_round or new(name).cash == cash,
        r"will have #, enough for a (\w+) train": lambda _, train: any(
            str(move) in (f"train {train} bank", f"train {train} pool")
            for move in RailEngine(after).legal_moves()
        ),
        r"^Buy (\S+) for #": lambda name, price: paid(-price),
        r"^Sell \d of (\S+) for #": lambda name, proceeds: paid(proceeds),
        r"^Buy (\S+) for .*this share floats it, with #": lambda name, cash: (
            new(name).floated and (ends_round or new(name).cash == cash)
        ),
        r"^Buy (\S+) for .*take over": lambda name: (
            new(name).president == seat != old(name).president
        ),
        r"of (\S+) for .*leave it to ([\w ]+)": lambda name, heir: (
            after.players[new(name).president].name == heir
        ),
        r"of (\S+) for .*price falls to #": lambda name, price: new(name).cell.price == price,
        r"so the (\w+) trains go on sale": lambda name: (
            depot.next_train(after).name == name != depot.next_train(before).name
        ),
        r"starts phase (\w+)": lambda name: after.phase.name == name != before.phase.name,
        r"rusts the (\w+) trains": lambda name: name in [train.name for train in after.gone_trains],
        r"(\S+) is left with no train": lambda name: not new(name).trains,
        r"(\S+) must have (?:one|a train)": lambda name: not old(name).trains,
        r"(\S+) can then afford a (\w+) train": lambda name, train: (
            old(name).cash < before.title.train_named[train].price <= new(name).cash
        ),
        r"Buy no train: (\S+) keeps its #": lambda name, cash: old(name).cash == cash,
        r"trains for #, the most": lambda revenue: run_of(before, own) == revenue,
        r"keep your shares": lambda: any(c.shares[seat] for c in before.corporations),
    }


@pytest.mark.parametrize("title", RAILWAYS)
def test_what_a_reason_says_is_true(title):
    checked = Counter()
    for game, move in replayed(title):
        before, kind = state_of(game), move.split()[0]
        if kind in ("tile", "run") and before.turns % 4:
            continue  # their route searches would take most of the time
        move = "run" if kind == "run" else move
        text, engine = told(game, move), engine_of(game).copy()
        engine.play(engine.parse(move))
        assert text.endswith(".")
        assert set(re.findall("[¥$]", text)) <= {before.title.currency}
        for words, holds in claims(before, engine.state, game.to_move).items():
            for match in re.finditer(words.replace("#", r"([¥$][\d,]*\d)"), text):
                parts = [int(re.sub(r"\D", "", p)) if p[0] in "¥$" else p for p in match.groups()]
                assert holds(*parts), text
                checked[words] += 1
    assert len(checked) >= 11


def test_a_tiles_reason_gives_the_run_that_it_makes():
    best = kaido.bot("easy", seed=1).candidates(at_step(two_corporations(), "YSL", "track"))[0]
    assert ": YSL's run with a 2 train goes from ¥0 to ¥60" in best.reason
    assert "on Yokohama (I9), towards " in best.reason


def test_two_rotations_of_a_tile_have_different_reasons():
    game = at_step(two_corporations(), "YSL", "track")
    candidates = kaido.bot("easy", seed=1).candidates(game, count=20)
    assert len({candidate.reason for candidate in candidates}) == len(candidates) > 6


def test_a_train_that_opens_the_next_kind_is_not_said_to_add_to_the_run():
    reason = told(fault("unexplained-loss", 198), "train 4 bank")
    assert "so the 5 trains go on sale" in reason
    assert "run" not in reason


def test_a_corporation_at_the_train_limit_is_not_told_to_save_for_the_train_on_sale():
    game = fault("advice-at-the-train-limit", 189)
    state = state_of(game)
    assert len(state.operating().trains) == state.phase.train_limit
    assert "enough for" not in told(game, "withhold")


def test_a_player_with_no_shares_is_not_told_to_keep_them():
    assert told(played("18tokaido", 4), "pass") == "Pass: keep your ¥480."
