"""Fit a style by an evolution strategy: many sketched games between slightly changed copies."""

from random import Random
from statistics import fmean

from kaido.bots.eighteenxx.fitting.games import new_engine
from kaido.bots.eighteenxx.forecast import sketched
from kaido.bots.eighteenxx.playout import lead, play_on, shake, worths
from kaido.bots.eighteenxx.weights import STYLES, Style, step_of
from kaido.core.chance import Dice

BATCH = 400  # games for each step of the fit
RATE = 1 / 120  # steps moved for each unit of lead that a step wins
STRANGERS = 0.4  # the share of seats that the other styles take


def fit(traits: dict[str, float], players: int, games: int) -> dict[str, float]:
    dice = Random(games)
    steps = {name: step_of(name) for name in traits}
    starts = [sketched(new_engine(players, luck).state) for luck in range(6)]
    path: list[dict[str, float]] = []
    for _ in range(max(2, games // BATCH)):
        trials: list[tuple[list[int], float]] = []
        for _ in range(BATCH):
            styles = dice.choices(list(STYLES.values()), k=players)
            tried = [seat for seat in range(players) if dice.random() > STRANGERS]
            changes = {seat: dice.choices((-1, 0, 1), k=len(traits)) for seat in tried}
            for seat, signs in changes.items():
                moved = zip(traits, signs, strict=True)
                styles[seat] = Style({n: traits[n] + sign * steps[n] for n, sign in moved})
            state = dice.choice(starts).copy()
            shake(state, Dice(dice.getrandbits(32)))
            play_on(state, styles)
            trials += [(signs, lead(worths(state), seat)) for seat, signs in changes.items()]
        mean = fmean(won for _, won in trials)
        for at, name in enumerate(traits):
            slope = fmean(signs[at] * (won - mean) for signs, won in trials)
            traits[name] += steps[name] * max(-0.7, min(0.7, RATE * slope))
        traits["pace"] = max(traits["pace"], 3 * steps["pace"])
        path.append(traits.copy())
    # Each step is noisy, and their mean much less so.
    return {name: fmean(step[name] for step in path[len(path) // 2 :]) for name in traits}
