"""`kaido.best_run` on one core, once at every run of the recorded 18xx.games exports."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import kaido

EXPORTS = Path(__file__).parents[1] / "tests" / "records" / "18tokaido" / "exports.jsonl.gz"


def timings() -> Iterator[tuple[float, str]]:
    """The seconds that each search took, and where it was."""
    with gzip.open(EXPORTS, "rt", encoding="utf-8") as file:
        cases = [json.loads(line) for line in file]
    for case in cases:
        record = kaido.load(case["export"]).record()
        game = kaido.new_game("18tokaido", record["players"], record["options"], draws="manual")
        for at, move in enumerate(record["moves"]):
            if move.startswith("run"):
                start = process_time()
                run = kaido.best_run(game)
                took = process_time() - start
                trains = " and ".join(route.train for route in run.routes)
                yield took, f"game {case['name']} after move {at}: {trains} for {run.revenue}"
            game.play(move)


def main() -> None:
    found = sorted(timings())
    print(f"{len(found)} runs, {'compiled' if kaido.COMPILED else 'not compiled'}")
    for label, share in (("median", 0.5), ("99th percentile", 0.99), ("worst", 1)):
        seconds, where = found[round(share * (len(found) - 1))]
        print(f"{label:16} {seconds * 1000:10.3f} ms   {where}")


if __name__ == "__main__":
    main()
