"""What the state leaves out: components, the older log and chat, earlier positions, downloads."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from kaido.server.calls import Call, Index, described, reply
from kaido.tables.actions import chat, past
from kaido.tables.model import schemas
from kaido.tables.model.boards import GameComponents

router = APIRouter(tags=["history"])

Before = Annotated[int | None, Query(ge=0, lt=2**31, description="An `index`; the end if absent.")]
Most = Annotated[int, Query(ge=1, le=1000)]


@router.get("/tables/{id}/components", response_model=described(GameComponents))
async def get_components(id: str, call: Call) -> Response:
    """What the board needs and play never changes. 409 until the game begins."""
    return reply(await call.tables.read(id, past.components))


@router.get("/tables/{id}/log", response_model=list[schemas.LogLine])
async def get_log(id: str, call: Call, before: Before = None, limit: Most = 200) -> Response:
    """The last lines before `before`, oldest first. Fewer than `limit` means that it is all."""
    return reply(await call.tables.read(id, past.log, call.player, before, limit))


@router.get("/tables/{id}/messages", response_model=list[schemas.Message])
async def get_messages(id: str, call: Call, before: Before = None, limit: Most = 200) -> Response:
    return reply(await chat.older(call.tables, id, before, limit))


@router.get("/tables/{id}/positions/{at}", response_model=described(schemas.Position))
async def get_position(id: str, at: Index, call: Call) -> Response:
    """The board after `at` moves, and any draws that follow them."""
    return reply(await past.position(call.tables, id, call.player, at))


@router.get("/tables/{id}/chart", response_model=list[schemas.ChartPoint])
async def get_chart(id: str, call: Call) -> Response:
    """The scores through the game, turn by turn."""
    return reply(await past.chart(call.tables, id))


@router.get("/tables/{id}/record", response_model=dict[str, object])
async def get_record(
    id: str, call: Call, format: Literal["kaido", "18xx.games"] = "kaido"
) -> Response:
    """403 while the game runs and the record holds something hidden from the caller."""
    return reply(await past.record(call.tables, id, call.player, format))
