"""The live socket.

The client sends `{"token"}` (null to watch), and then gets its `TableState`, now and after every
change. Any later message asks for the state again, which shows that the line is alive. The server
closes with 4000 plus an HTTP status: 4404 when the table is gone, 4429 over a limit, 4503 when the
database is away.
"""

import asyncio

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from kaido.server.calls import Caller
from kaido.server.guard import count_request
from kaido.server.sockets import greeted, received, serving
from kaido.tables.model.errors import Refused
from kaido.tables.runtime import broadcast
from kaido.tables.runtime.presence import Watcher
from kaido.tables.runtime.service import TableService

router = APIRouter()


@router.websocket("/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    async with serving(socket):
        await _serve(socket, id, await greeted(socket))


async def _serve(socket: WebSocket, id: str, call: Caller) -> None:
    async with broadcast.watching(call.tables, id, call.player) as watcher:
        listening = asyncio.create_task(_listen(socket, call.tables, id, watcher))
        try:
            while state := await watcher.next_state():
                text = orjson.dumps(state).decode()  # a third of the time that pydantic takes
                del state  # or each socket would keep its last one alive until the next
                await socket.send_text(text)
        finally:
            listening.cancel()


async def _listen(socket: WebSocket, tables: TableService, id: str, watcher: Watcher) -> None:
    try:
        while True:
            await received(socket)
            count_request(socket)
            watcher.show(await tables.state(id, watcher.player))
    except WebSocketDisconnect:
        watcher.end(None)
    except Refused as refusal:
        watcher.end(refusal)
