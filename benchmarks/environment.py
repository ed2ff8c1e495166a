"""Steps a CPU second in the PettingZoo environments, with the observation and the mask."""

import random
import sys
from time import process_time

import kaido
from kaido.games import NAMES

SECONDS = 3.0
SETUPS = [*((name, ()) for name in NAMES), ("tokaido", ("crossroads",))]


def steps_a_second(game: str, options: tuple[str, ...]) -> float:
    """Four players take random actions. The time includes choosing them, and each reset."""
    env, choose = kaido.env(game, options=options), random.Random(1).choice
    steps, games, began = 0, 0, process_time()
    while process_time() - began < SECONDS:
        env.reset(seed=games)
        games += 1
        for _ in env.agent_iter():
            observation, _, ended, capped, _ = env.last()
            mask = observation["action_mask"].view(bool)
            env.step(None if ended or capped else choose(mask.nonzero()[0]))
            steps += 1
    return steps / (process_time() - began)


def main(games: list[str]) -> None:
    print("Compiled" if kaido.COMPILED else "Not compiled")
    for game, options in SETUPS:
        if game in games or not games:
            rate = steps_a_second(game, options)
            print(f"  {' '.join([game, *options]):20}{rate:9,.0f} steps a second", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
