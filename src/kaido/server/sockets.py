"""What the sockets share: the greeting, and closing with a refusal's status."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kaido.server.bodies import Greeting
from kaido.server.calls import Caller
from kaido.tables.model.errors import Refused

GREETING_SECONDS = 10


@asynccontextmanager
async def serving(socket: WebSocket) -> AsyncIterator[None]:
    """Accept a socket, and close it with the status of any refusal."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            yield
        except Refused as refusal:
            reason = str(refusal).encode()[:120].decode(errors="ignore")  # the protocol's limit
            await socket.close(4000 + refusal.status, reason)


async def greeted(socket: WebSocket) -> Caller:
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            greeting = Greeting.model_validate_json(await received(socket))
    except (TimeoutError, ValidationError):
        raise Refused('Send {"token": ...} first, with null to watch.') from None
    return Caller(socket, greeting.token)


async def received(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
