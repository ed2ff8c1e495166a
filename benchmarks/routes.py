"""`kaido.best_run` on one core: at every run of the recorded games, and on a crowded map."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import kaido
from kaido.games import RAILWAYS

RECORDS = Path(__file__).parents[1] / "tests" / "records"


def milliseconds(game: kaido.Game) -> float:
    start = process_time()
    kaido.best_run(game)
    return 1000 * (process_time() - start)


def timings(title: str) -> Iterator[float]:
    with gzip.open(RECORDS / title / "exports.jsonl.gz", "rt", encoding="utf-8") as file:
        cases = [json.loads(line) for line in file]
    for case in cases:
        record = kaido.load(case["export"]).record()
        game = kaido.new_game(title, record["players"], record["options"], draws="manual")
        for move in record["moves"]:
            if move.startswith("run"):
                yield milliseconds(game)
            game.play(move)


def main() -> None:
    print(f"Milliseconds, {'compiled' if kaido.COMPILED else 'not compiled'}")
    print(f"{'':14}{'runs':>6}{'median':>10}{'99th':>10}{'worst':>10}")
    for title in RAILWAYS:
        found = sorted(timings(title))
        figures = [found[round(share * (len(found) - 1))] for share in (0.5, 0.99, 1)]
        print(f"{title:14}{len(found):6}" + "".join(f"{figure:10.2f}" for figure in figures))
    crowded = kaido.load(RECORDS / "18tokaido" / "crowded-map.json")
    print(f"{'crowded map':40}{milliseconds(crowded):10.2f}")


if __name__ == "__main__":
    main()
