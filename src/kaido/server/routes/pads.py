"""Score pads and the banker, for games at a real table."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import Field
from pydantic_core import to_json

from kaido.pads.live.ledger import Touch
from kaido.pads.live.pad import Origin
from kaido.pads.live.types import PadComponents, PadFigure
from kaido.pads.sheets import as_csv
from kaido.server.bodies import Body, Text, Word
from kaido.server.calls import CSV, Call, described, download, reply
from kaido.server.guard import count_new_table, count_request
from kaido.server.sockets import greeted, received, serving
from kaido.tables.pads import actions, schemas

router = APIRouter(tags=["pads"])

TouchId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class NewPad(Body):
    game: Word
    players: Annotated[list[Word], Field(max_length=20)]
    options: Annotated[list[Word], Field(max_length=50, default_factory=list)]
    name: Text | None = None
    quick: bool | None = Field(None, description="For an 18xx game: the final sum, not the banker.")
    draw_first: bool | None = Field(None, description="Draw who is first; the order is kept.")


class PadTouch(Body):
    id: TouchId
    kind: Word
    seat: Annotated[int, Field(ge=0, lt=20, strict=True)] | None = None
    item: Word | None = None
    amount: Annotated[int, Field(ge=-(10**9), le=10**9, strict=True)] | None = None
    after: Word | None = Field(None, description="Count it only if this is still the pad's `last`.")
    at: Annotated[float, Field(ge=0, le=10**11)] | None = Field(
        None, description="When it was entered, in seconds since 1970 on the server's clock."
    )


class PadTouches(Body):
    touches: Annotated[list[PadTouch], Field(max_length=schemas.MOST_SENT)]


class PadChange(Body):
    name: Text | None = None
    hidden: bool | None = Field(None, description="From the caller's own list.")


@router.post("/pads", status_code=201)
async def create_pad(body: NewPad, call: Call, request: Request) -> schemas.PadAdmission:
    count_new_table(request)
    wish = Origin(
        body.game, body.players, body.options, bool(body.quick), drawn=bool(body.draw_first)
    )
    return await actions.create(call.tables, call.token, wish, body.name)


@router.get("/pads")
async def list_pads(call: Call) -> list[schemas.PadSummary]:
    """The caller's pads, the latest first."""
    return await actions.pads_of(call.tables, call.player)


@router.get("/pads/{id}", response_model=described(schemas.PadState))
async def get_pad(id: str, call: Call) -> Response:
    return reply(await actions.state(call.tables, id))


@router.patch("/pads/{id}", status_code=204)
async def change_pad(id: str, body: PadChange, call: Call) -> None:
    if body.hidden is not None:
        await actions.hide(call.tables, id, call.player, body.hidden)
    if body.name is not None:
        await actions.rename(call.tables, id, body.name)


@router.delete("/pads/{id}", status_code=204)
async def delete_pad(id: str, call: Call) -> None:
    """For the creator."""
    await actions.delete(call.tables, id, call.player)


@router.post("/pads/{id}/members")
async def join_pad(id: str, call: Call) -> schemas.PadAdmission:
    """Add the pad to the caller's own list."""
    return await actions.join(call.tables, id, call.token)


@router.post("/pads/{id}/touches", response_model=described(schemas.PadReceipt))
async def touch_pad(id: str, body: PadTouches, call: Call) -> Response:
    """Answers once they are stored. A touch whose id the pad has is not counted again."""
    touches = [Touch(**touch.model_dump(exclude_none=True)) for touch in body.touches]
    return reply(await actions.touch(call.tables, id, touches))


@router.get("/pads/{id}/components", response_model=described(PadComponents))
async def get_pad_components(id: str, call: Call) -> Response:
    return reply(await call.tables.pads.use(id, lambda opened: opened.pad.origin.components()))


@router.get("/pads/{id}/figures")
async def get_pad_figures(id: str, call: Call) -> list[PadFigure]:
    """What a banker's `set` touch can override."""
    return await actions.figures(call.tables, id)


@router.get("/pads/{id}/csv", response_class=Response, responses=CSV)
async def get_pad_csv(id: str, call: Call) -> Response:
    game, text = await call.tables.pads.use(
        id, lambda opened: (opened.pad.origin.game, as_csv(opened.pad.ledger.result()))
    )
    return download(text, f"{game}-scores.csv")


@router.post("/pads/{id}/rematch", status_code=201)
async def rematch_pad(id: str, call: Call, request: Request) -> schemas.PadAdmission:
    """The same players again, with the next one first. All who ask come to the same pad."""
    count_new_table(request)
    return await actions.rematch(call.tables, id, call.token)


@router.websocket("/pads/{id}/live")
async def live_pad(socket: WebSocket, id: str) -> None:
    """As a table's socket, with the pad's state."""
    async with serving(socket):
        tables = (await greeted(socket)).tables
        with tables.pads.watching(id) as changed:
            listening = asyncio.create_task(_listen(socket, changed))
            listening.add_done_callback(lambda _: changed.set())
            try:
                while not listening.done():
                    changed.clear()
                    await socket.send_text(to_json(await actions.state(tables, id)).decode())
                    await changed.wait()
                await listening
            finally:
                listening.cancel()


async def _listen(socket: WebSocket, changed: asyncio.Event) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            await received(socket)
            count_request(socket)
            changed.set()
