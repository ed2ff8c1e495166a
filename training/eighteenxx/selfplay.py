"""Games on the model, in which each seat draws its actions from its policy."""

from functools import lru_cache
from typing import Any

import numpy as np

from kaido.bots.eighteenxx import policy
from kaido.bots.eighteenxx.forecast import Growth
from kaido.bots.eighteenxx.model import model_of, modelled
from kaido.bots.eighteenxx.policy import HIDDEN, RECORD, Menu, Policy, Recording, Style
from kaido.bots.eighteenxx.position import ON, RailPosition
from kaido.bots.network import Network, Value, outcome
from kaido.bots.strategy import Budget
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, NOBODY
from kaido.games import definition
from kaido.games.eighteenxx.engine import state_in
from kaido.games.eighteenxx.state import BANKRUPTCY, State
from training.eighteenxx.policy_gradient import Notes
from training.recipe import Setup
from training.selfplay import Episode, Pairing

# Forced exploration: in one game of so many, a seat leans towards or away from a kind of action.
# Otherwise self-play never meets the rush, the dump or the miser, and never learns to be one.
_LEANING_EVERY = 3
_LEANINGS = [
    (kind, lean)
    for kind in (
        policy.SELL,
        policy.START,
        policy.BID,
        policy.RETAIN,
        policy.TRAIN,
        policy.TRANSFER,
    )
    for lean in (-2.5, 2.5)
]
# In one game of so many, about half of the seats play by rules of thumb. Without them the policy
# comes to rely on its own conventions, such as that rivals help to float its corporations.
_PLAIN_EVERY = 2


@lru_cache(maxsize=128)
def _policy(network: Network, kind: int = 0, lean: float = 0.0) -> Policy:
    weights = network.arrays["policy"].copy()
    weights[kind, 1, HIDDEN] += lean  # the weight of the constant
    return Policy(weights.tolist())


@lru_cache(maxsize=1024)
def opening(setup: Setup, luck: int) -> State:
    found = definition(setup.game)
    engine = found.start(found.setup(setup.players, list(setup.options)))
    while engine.to_move() == CHANCE:
        engine.play(engine.next_draw(luck))
    return state_in(engine)


class Player:
    """It plays one game for the trainer. The episode's `notes` are the policy's decisions."""

    def __init__(self, growth: dict[str, Any]) -> None:
        self.growth = Growth(growth)

    def __call__(self, pairing: Pairing) -> Episode:
        dice = Dice(pairing.seed)
        networks = [seat for seat in pairing.seats if isinstance(seat, Network)]
        policies = [_policy(network) for network in networks]
        if pairing.explores and not dice.below(_LEANING_EVERY):
            seat = dice.below(len(policies))
            policies[seat] = _policy(networks[seat], *_LEANINGS[dice.below(len(_LEANINGS))])
        if pairing.explores and not dice.below(_PLAIN_EVERY):
            policies = [policy.RULES_OF_THUMB if dice.below(2) else each for each in policies]
        spread = 1.0 if pairing.explores else 0.2
        state = modelled(opening(pairing.setup, dice.below(8)), self.growth)
        model_of(state).shuffle(dice)
        recording = Recording(dice) if pairing.explores else None
        styles = [Style(each, spread, dice.word()) for each in policies]
        position = RailPosition(state, styles, Menu(False, recording), Budget(None, None))
        episode, ends = Episode(Value([], [])), list[int]()
        while position.to_move() != NOBODY:
            if recording is not None:
                episode.clocks.append(position.clock())
                episode.reached.append(networks[0].rows([position])[0])
            position.apply(ON)
            ends.append(0 if recording is None else len(recording.starts))
        episode.result = outcome(position.scores(), position.winners())
        if recording is not None:
            buffers: tuple[Any, Any] = recording.rows, recording.starts
            rows = np.frombuffer(buffers[0]).astype(np.float32).reshape(-1, RECORD)
            starts = np.frombuffer(buffers[1]).astype(int)
            periods = np.searchsorted(ends, np.arange(len(starts)), "right")
            episode.notes = Notes(rows, starts, periods, state.ended_by == BANKRUPTCY)
        return episode
