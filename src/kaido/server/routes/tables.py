"""Making, listing, naming and deleting tables."""

from fastapi import APIRouter, Request, Response

from kaido.server import bodies
from kaido.server.calls import STATE, Call, reply
from kaido.server.guard import count_new_table
from kaido.tables.actions import create, fork, imports, personal, rematch, seating
from kaido.tables.model import schemas

router = APIRouter(tags=["tables"])

_FILE = {"schema": {"type": "string", "format": "binary"}}


@router.post("/tables", status_code=201)
async def create_table(body: bodies.NewTable, call: Call, request: Request) -> schemas.Admission:
    count_new_table(request)
    given = body.model_dump(exclude_none=True)
    given["seats"] = [(seat.name, seat.bot) for seat in body.seats]
    return await create.create(call.tables, call.token, create.TableRequest(**given))


@router.post(
    "/imports",
    status_code=201,
    openapi_extra={"requestBody": {"content": {"application/octet-stream": _FILE}}},
)
async def import_table(
    call: Call, request: Request, encoding: bodies.Word | None = None, partial: bool = False
) -> schemas.Admission:
    """Open a record or an 18xx.games export, sent as it is, with every seat the caller's.

    With `partial`, a file that has an illegal move is opened up to that move.
    """
    count_new_table(request)
    return await imports.import_file(
        call.tables, call.token, await request.body(), encoding, partial
    )


@router.get("/tables")
async def list_tables(call: Call, hidden: bool = False) -> list[schemas.TableSummary]:
    """The caller's tables, those that wait for them first. `hidden` adds those they have hidden."""
    return await personal.tables_of(call.tables, call.player, hidden)


@router.get("/tables/{id}", response_model=STATE)
async def get_table(id: str, call: Call) -> Response:
    return reply(await call.tables.state(id, call.player))


@router.patch("/tables/{id}", response_model=STATE)
async def change_table(id: str, body: bodies.TableChange, call: Call) -> Response:
    return reply(await call.tables.act(id, call.player, seating.adjust, body.name, body.hurry))


@router.delete("/tables/{id}", status_code=204)
async def delete_table(id: str, call: Call) -> None:
    """For the creator. A running game with other people in it must be ended first."""
    await create.delete(call.tables, id, call.player)


@router.post("/tables/{id}/rematch", status_code=201)
async def rematch_table(id: str, call: Call, request: Request) -> schemas.Admission:
    """The same players again, with the seats rotated. All who ask come to the same table."""
    count_new_table(request)
    return await rematch.rematch(call.tables, id, call.token)


@router.post("/tables/{id}/forks", status_code=201)
async def fork_table(
    id: str, body: bodies.NewFork, call: Call, request: Request
) -> schemas.Admission:
    """Play on from a position against bots, at a new table that holds no secret of this one."""
    count_new_table(request)
    return await fork.fork(
        call.tables, id, call.token, body.at, body.seat, body.bot, body.moves or []
    )


@router.get("/tables/{id}/private")
async def get_private(id: str, call: Call) -> schemas.Private:
    return await personal.private(call.tables, id, call.player)


@router.patch("/tables/{id}/private")
async def change_private(id: str, body: bodies.PrivateChange, call: Call) -> schemas.Private:
    """Keep notes that nobody else reads, or hide the table from one's own list."""
    return await personal.private(call.tables, id, call.player, body.notes, body.hidden)


@router.get("/tables/{id}/contact")
async def get_table_contact(id: str, call: Call) -> schemas.Contact | None:
    return await personal.contact(call.tables, call.player, id)


@router.put("/tables/{id}/contact")
async def set_table_contact(id: str, body: bodies.NewContact, call: Call) -> schemas.Contact:
    """For the creator: where the whole table's notices go."""
    return await personal.set_contact(call.tables, call.player, id, body.service, body.address)


@router.delete("/tables/{id}/contact", status_code=204)
async def clear_table_contact(id: str, call: Call) -> None:
    await personal.clear_contact(call.tables, call.player, id)


@router.get("/contact")
async def get_contact(call: Call) -> schemas.Contact | None:
    return await personal.contact(call.tables, call.player, None)


@router.put("/contact")
async def set_contact(body: bodies.NewContact, call: Call) -> schemas.Contact:
    """Where the caller's own notices go, from all their tables."""
    return await personal.set_contact(call.tables, call.player, None, body.service, body.address)


@router.delete("/contact", status_code=204)
async def clear_contact(call: Call) -> None:
    await personal.clear_contact(call.tables, call.player, None)
