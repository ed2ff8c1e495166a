"""`kaido backup`, `kaido restore` and `kaido tables`. Each imports late, to keep the rest quick."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from kaido.cli.output import AsJson, console, print_json, printable
from kaido.cli.serve import DEFAULT_PORT, DatabaseUrl, PublicUrl

if TYPE_CHECKING:
    from kaido.tables.storage.database import Database

tables = typer.Typer(help="List a server's tables, and reissue lost links.", no_args_is_help=True)


@contextmanager
def _database(url: str | None, opened: bool = False) -> Iterator["Database"]:
    from kaido.tables.storage.database import Database

    with closing(Database(url)) as database:
        if opened:
            database.must_exist()
            database.open()
        yield database


def _report(count: int, sentence: str, as_json: bool) -> None:
    if as_json:
        print_json({"tables": count})
    else:
        print(printable(f"{count:,} table{'' if count == 1 else 's'} {sentence}."))


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, such as kaido.backup.gz.")],
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Write everything that a server keeps to one file. The server may be running."""
    from kaido.tables.storage.backup import back_up

    with _database(database) as source:
        _report(back_up(source, file), f"written to {file}", as_json)


def restore(
    file: Annotated[Path, typer.Argument(help="A file from kaido backup.")],
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Put a backup into an empty database, of either kind. It never overwrites."""
    from kaido.tables.storage.backup import restore

    with _database(database) as target:
        _report(restore(target, file), f"restored to {target}", as_json)


@tables.command("list")
def list_tables(
    database: DatabaseUrl = None,
    latest: Annotated[int, typer.Option(min=1, max=10**9, help="How many to show.")] = 50,
    as_json: AsJson = False,
) -> None:
    """The tables that were played at most recently."""
    from kaido.tables import admin

    with _database(database, opened=True) as source:
        found = admin.latest(source, latest)
    if as_json:
        public = ("id", "game", "name", "status", "players", "to_move", "created", "updated")
        return print_json([{k: v for k, v in one.items() if k in public} for one in found])
    grid = Table(box=None, pad_edge=False)
    grid.add_column("Id", no_wrap=True, min_width=20)
    for heading in ("Game", "Players", "State", "Last change"):
        grid.add_column(heading, overflow="fold")
    for one in found:
        game = f"{one['game']}: {one['name']}" if one["name"] else one["game"]
        players = ", ".join(name or "(open)" for name in one["players"])
        changed = f"{datetime.fromtimestamp(one['updated']):%Y-%m-%d %H:%M}"
        grid.add_row(one["id"], printable(game), printable(players), one["status"], changed)
    return console().print(grid if found else "There are no tables yet.")


@tables.command()
def reissue(
    table: Annotated[str, typer.Argument(help="The table's id, or its address.")],
    player: Annotated[str, typer.Argument(help="The name of the seat.")],
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    as_json: AsJson = False,
) -> None:
    """Print a new private link for one seat. The old link loses that seat at once."""
    from kaido.server.addresses import read_public_url
    from kaido.tables import admin
    from kaido.tables.settings import Settings

    # A table's address says where its server is reached.
    given = table.strip().partition("/table/")[0] if "://" in table else None
    address = read_public_url(public_url or given or f"http://127.0.0.1:{DEFAULT_PORT}")
    with _database(database, opened=True) as source:
        link = admin.reissue(source, Settings(address), table, player)
    if as_json:
        print_json({"link": link})
    else:
        print(link)
