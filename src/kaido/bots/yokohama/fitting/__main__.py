"""`python -m kaido.bots.yokohama.fitting PLAYERS`: fit the weights by rounds of self-play."""

import json
from argparse import ArgumentParser
from pathlib import Path
from statistics import mean
from typing import Any

from kaido.bots.yokohama.beam import Shape
from kaido.bots.yokohama.fitting import regression
from kaido.bots.yokohama.fitting.selfplay import ROUND_CAP, Played, play
from kaido.bots.yokohama.strategy import Planner
from kaido.bots.yokohama.weights import Weights, thumb

WINDFALLS = 0.2  # the share of turns that end with one
REMEMBERED = 3  # generations whose games are fitted together


def written(data: dict[str, Any]) -> str:
    """JSON with a line for each feature."""
    rows = ",\n".join(f'    "{name}": {row}' for name, row in data["features"].items())
    head = f'  "pace": {data["pace"]},\n  "doubt": {data["doubt"]},\n'
    return f'{{\n{head}  "features": {{\n{rows}\n  }}\n}}\n'


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=(2, 3, 4))
    parser.add_argument("--start", type=Path, help="weights to go on from, not the rules of thumb")
    parser.add_argument("--out", type=Path, help="by default, the file that the bots read")
    parser.add_argument("--generations", type=int, default=4)
    parser.add_argument("--games", type=int, default=150, help="in each generation")
    parser.add_argument("--depth", type=int, default=1, help="turns to look ahead")
    parser.add_argument("--effort", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    asked = parser.parse_args()
    out = asked.out or Path(__file__).parents[1] / f"weights{asked.players}.json"
    data = json.loads(asked.start.read_text(encoding="utf-8")) if asked.start else thumb()
    prior = data["features"] = thumb()["features"] | data["features"]
    games: list[Played] = []
    for generation in range(asked.generations):
        weights = Weights(data)
        shape = Shape(depth=asked.depth, firsts=4, children=2, answers=1)
        planner = Planner({asked.players: weights}, shape)
        first = asked.seed + generation * asked.games
        fresh = [
            play(planner, weights, asked.players, seed, asked.effort, WINDFALLS)
            for seed in range(first, first + asked.games)
        ]
        games += [game for game in fresh if game.rounds <= ROUND_CAP]
        games = games[-REMEMBERED * asked.games :]
        data = {
            "pace": regression.pace(games),
            "doubt": regression.doubt(games[-asked.games :]),
            "features": regression.feature_weights(games, prior),
        }
        out.write_text(written(data), encoding="utf-8")
        score, rounds = mean(mean(g.scores) for g in fresh), mean(g.rounds for g in fresh)
        print(f"Generation {generation + 1}: {score:.1f} points in {rounds:.1f} rounds", flush=True)


if __name__ == "__main__":
    main()
