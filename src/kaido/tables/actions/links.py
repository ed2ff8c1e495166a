"""Opening a seat's link in a browser that already has a player of its own.

The player gains what the link's token holds, and the token gains nothing: whoever made a
hand-over's link knows it, and must not reach its recipient's other seats by it.
"""

from contextlib import suppress

from kaido.tables.actions.create import valid_token
from kaido.tables.model.errors import NotFound
from kaido.tables.model.schemas import LinkOutcome, OpenedLink
from kaido.tables.model.table import Table
from kaido.tables.runtime.service import TableService
from kaido.tables.storage import players


async def open_link(
    tables: TableService, id: str, token: str | None, link: str, share: bool
) -> OpenedLink:
    """Give the caller the link's seats at this table, and at its others where they have none."""
    token = await valid_token(tables, token)
    player, source = tables.players.of(token), tables.players.of(link)
    outcome, names = await tables.change(id, link_seats, player, source, share)
    if outcome != "void":
        await tables.database.write(players.add, player)  # a pending hand-over adds no member yet
    for other in await tables.database.read(players.tables_missed, player, source):
        with suppress(NotFound):
            await tables.change(other, link_seats, player, source, False)
    return {"token": token, "outcome": outcome, "names": names}


def link_seats(
    table: Table, player: str, source: str, share: bool
) -> tuple[LinkOutcome, list[str]]:
    sheet = table.sheet
    if player == source:
        return "own", []
    sources = set(sheet.identities(source))
    seats = sheet.seats_of(source) + [h.seat for h in sheet.handovers if h.player in sources]
    names = [table.name(seat) for seat in seats]
    if not seats and not sheet.is_creator(source):
        return "void", names
    own = sheet.seats_of(player)
    if own and not set(seats) <= set(own) and not share:
        return "seated", names
    if gained := sources.difference(sheet.identities(player)):
        sheet.links[player] = [*sheet.links.get(player, ()), *sorted(gained)]
    return "opened", names
