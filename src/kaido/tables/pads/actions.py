"""What people do with shared pads."""

import json
import secrets
import time
from dataclasses import asdict, replace

from kaido import games
from kaido.core.errors import IllegalMove, quoted
from kaido.core.view import forbidding
from kaido.pads.live.ledger import Touch
from kaido.pads.live.pad import Origin, Pad
from kaido.pads.live.types import PadFigure
from kaido.tables.actions.create import valid_token
from kaido.tables.model import naming, tokens
from kaido.tables.model.errors import Conflict, Forbidden, Refused
from kaido.tables.pads import schemas
from kaido.tables.runtime.pad_store import OpenPad
from kaido.tables.runtime.service import TableService
from kaido.tables.storage import pads as store

MOST_LISTED = 500


async def create(
    tables: TableService, token: str | None, wish: Origin, name: str | None
) -> schemas.PadAdmission:
    limits, definition = tables.settings.limits, games.definition(wish.game)
    setup = definition.new_setup(
        [naming.seat_name(each, limits) for each in wish.players], wish.options
    )
    for seat, player in enumerate(setup.players):
        if naming.seats_named(setup.players[:seat], player):
            raise Refused(f"Two players are named {quoted(player)}.")
    origin = replace(
        wish, game=definition.name, players=list(setup.players), options=list(setup.options)
    )
    first = secrets.randbelow(len(origin.players)) if origin.drawn else 0
    token = await valid_token(tables, token)
    head = _head(origin, first, naming.table_name(name, limits), tables.players.of(token))
    await tables.database.write(store.create, head)
    return {"id": head.id, "token": token, "is_creator": True, "now": time.time()}


def _head(origin: Origin, first: int, name: str | None, creator: str) -> store.Head:
    """A new pad's row, with the players turned round the table so that this seat is first."""
    players = origin.players[first:] + origin.players[:first]
    origin = replace(origin, players=players, seed=secrets.randbits(48))
    now = time.time()
    return store.Head(
        id=tokens.new_table_id(),
        creator=creator,
        origin=json.dumps(asdict(origin)),
        name=name,
        rematch=None,
        summary=json.dumps(schemas.standings(Pad(origin))),
        version=0,
        created=now,
        updated=now,
    )


async def join(tables: TableService, id: str, token: str | None) -> schemas.PadAdmission:
    creator = await tables.pads.use(id, lambda opened: opened.head.creator)
    token = await valid_token(tables, token)
    player = tables.players.of(token)
    await tables.database.write(store.join, id, player)
    return {"id": id, "token": token, "is_creator": player == creator, "now": time.time()}


async def state(tables: TableService, id: str) -> schemas.PadState:
    return await tables.pads.use(id, OpenPad.state)


async def touch(tables: TableService, id: str, touches: list[Touch]) -> schemas.PadReceipt:
    """Each counts or is refused by itself, so that one slip does not lose a whole queue."""
    most = tables.settings.limits.pad_touches
    errors = await tables.pads.use(id, lambda opened: opened.pad.enter(touches, most))
    refused: list[schemas.PadRefusal] = [
        {
            "id": touch,
            "detail": str(error),
            "rule": forbidding(error.rule) if isinstance(error, IllegalMove) else None,
        }
        for touch, error in errors.items()
    ]
    return {"state": await state(tables, id), "refused": refused}


async def figures(tables: TableService, id: str) -> list[PadFigure]:
    return await tables.pads.use(id, lambda opened: opened.pad.ledger.figures())


async def rename(tables: TableService, id: str, name: str) -> None:
    tidy = naming.table_name(name, tables.settings.limits)

    def change(opened: OpenPad) -> None:
        opened.head = opened.head._replace(name=tidy)

    await tables.pads.use(id, change)


async def hide(tables: TableService, id: str, player: str | None, hidden: bool) -> None:
    known = player and tokens.is_table_id(id)
    if not (known and await tables.database.write(store.hide, id, str(player), hidden)):
        raise Forbidden("That pad is not in your list.")


async def delete(tables: TableService, id: str, player: str | None) -> None:
    if await tables.pads.use(id, lambda opened: opened.head.creator) != player:
        raise Forbidden("Only its creator may delete a pad. You can hide it from your list.")
    await tables.database.write(store.remove, id)
    tables.pads.wake(id)


async def rematch(tables: TableService, id: str, token: str | None) -> schemas.PadAdmission:
    """All who ask come to the same pad, on which the next player is first."""
    own = await valid_token(tables, token)

    def follow(opened: OpenPad, deleted: str | None) -> str:
        head, pad = opened.head, opened.pad
        if not pad.ledger.is_over:
            raise Conflict("A rematch comes after the game's end.")
        if head.rematch and head.rematch != deleted:
            return head.rematch
        opened.following = _head(
            replace(pad.origin, drawn=False), 1, head.name, tables.players.of(own)
        )
        opened.head = head._replace(rematch=opened.following.id)
        return opened.following.id

    following = await tables.pads.use(id, lambda opened: follow(opened, None))
    if await tables.database.read(store.load, following, 0) is None:
        gone = following
        following = await tables.pads.use(id, lambda opened: follow(opened, gone))
    return await join(tables, following, own)


async def pads_of(tables: TableService, player: str | None) -> list[schemas.PadSummary]:
    if player is None:
        return []
    rows = await tables.database.read(store.pads_of, player, MOST_LISTED)
    return [schemas.summary(head, hidden, player) for head, hidden in rows]
