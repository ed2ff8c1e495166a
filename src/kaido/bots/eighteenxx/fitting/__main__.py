"""Fit one of the 18Tokaido bots' files of weights again, starting from what it holds.

Fit them in the order growth, fitted, chances: each depends on those before. Use a compiled install.
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from kaido.bots.eighteenxx.fitting import chances, growth, style
from kaido.bots.eighteenxx.weights import read

GAMES = {"growth": 80, "fitted": 40_000, "chances": 60}


def fitted(name: str, games: int, players: list[int]) -> Any:
    if name == "growth":
        return growth.fit(read(name), games)
    if name == "fitted":
        styles = read(name)
        return styles | {
            str(count): style.fit(styles[str(count)], count, games) for count in players
        }
    spread = chances.fit(games)
    for given, won, count in chances.calibration(spread, range(games, games + games // 2)):
        print(f"In fresh games, of {count} seats given about {given:.0%}, {won:.0%} won.")
    return spread


def main() -> None:
    parser = ArgumentParser("python -m kaido.bots.eighteenxx.fitting", description=__doc__)
    parser.add_argument("weights", choices=GAMES)
    parser.add_argument("--games", type=int, help="how many games of self-play")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[4, 3, 2])
    parser.add_argument("--into", type=Path, default=Path("src/kaido/bots/eighteenxx"))
    given = parser.parse_args()
    if not given.into.is_dir():
        parser.error(f"{given.into} is no folder: run this from the project's root, or use --into.")
    weights = fitted(given.weights, given.games or GAMES[given.weights], given.players)
    rounded = json.loads(json.dumps(weights), parse_float=lambda text: round(float(text), 3))
    lines = [f" {json.dumps(key)}: {json.dumps(value)}" for key, value in rounded.items()]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    (given.into / f"{given.weights}.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
