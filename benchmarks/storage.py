"""Opening a table and listing a player's, on SQLite with few and with many tables stored.

Every table is a game of Tokaido after 30 moves, and every player has ten. Each figure is the median
of 300 HTTP calls, and no table is in the server's memory when it is opened.
"""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx2

from kaido.tables.actions import create
from kaido.tables.actions.advance import advance
from kaido.tables.model import tokens
from kaido.tables.settings import Settings
from kaido.tables.storage import store
from kaido.tables.storage.database import Database
from tests.process import ServerProcess

CALLS = 300
Call = tuple[str, str]  # a path, and a token


def fill(path: Path, count: int) -> dict[str, list[Call]]:
    """Store so many tables, and choose the calls to time."""
    asked = create.TableRequest("tokaido", [], [(name, None) for name in ("Aki", "Ben", "Cho")])
    table = create.requested_table(asked, "PLAYER", Settings())
    advance(table)
    for _ in range(30):
        table.begun().play(table.begun().game.legal_moves()[0], time.time())
    advance(table)
    model, origin = table.unsaved(), table.origin.dumped()
    assert model is not None
    made = [(tokens.new_table_id(), f"token-{index % (count // 10)}") for index in range(count)]
    with closing(Database(str(path))) as database:
        database.open()
        with database.transaction() as connection:
            for id, token in made:
                player = tokens.player_of(token)
                sheet = model.sheet.replace("PLAYER", player)
                update = model._replace(id=id, sheet=sheet, joined={player})
                store.create(connection, "tokaido", origin, update)
    chosen = random.Random(1).sample(made, CALLS)
    return {
        "open a table": [(f"/api/tables/{id}", token) for id, token in chosen],
        "list a player's": [("/api/tables", token) for _, token in chosen],
    }


def timed(client: httpx2.Client, path: str, token: str) -> float:
    start = time.perf_counter()
    client.get(path, headers={"Authorization": f"Bearer {token}"}).raise_for_status()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--few", type=int, default=1000)
    parser.add_argument("--many", type=int, default=100_000)
    given = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        paths = [Path(folder, "few.db"), Path(folder, "many.db")]
        few, many = fill(paths[0], given.few), fill(paths[1], given.many)
        servers = [stack.enter_context(ServerProcess(path)) for path in paths]
        small, large = (stack.enter_context(httpx2.Client(base_url=s.address)) for s in servers)
        for name in few:
            # In turn, so that whatever else the machine does weighs on both alike.
            pairs = zip(few[name], many[name], strict=True)
            times = [(timed(small, *one), timed(large, *other)) for one, other in pairs]
            quick, slow = (1000 * statistics.median(column) for column in zip(*times, strict=True))
            print(
                f"{name}: {quick:.2f} ms among {given.few:,} tables, "
                f"{slow:.2f} ms among {given.many:,} ({slow / quick:.2f} times)"
            )


if __name__ == "__main__":
    main()
