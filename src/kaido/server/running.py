"""Running the application under uvicorn."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

LONGEST_SOCKET_MESSAGE = 4096
COLLECT_SECONDS = 0.1
COLLECT_ALL_SECONDS = 600


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._collector = asyncio.create_task(_collect_garbage())
            self._ready()


async def _collect_garbage() -> None:
    """Often among new objects, and seldom among all.

    With 1,000 live tables, Python's own schedule stopped every one of them for up to half a second
    several times a minute. Frozen objects are still freed at once, unless they are in a cycle.
    """
    gc.disable()
    while True:
        for _ in range(round(COLLECT_ALL_SECONDS / COLLECT_SECONDS)):
            gc.collect()
            gc.freeze()
            await asyncio.sleep(COLLECT_SECONDS)
        gc.unfreeze()


def run(app: ASGIApp, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until interrupted. `ready` is called once requests are answered."""
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_keep_alive=75,  # longer than proxies keep an idle connection
        ws_max_size=LONGEST_SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # zlib's state would be most of a socket's memory
    )
    allow_many_sockets()
    # A thread that writes a move needs the GIL several times, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0002)
    with suppress(KeyboardInterrupt):
        _Server(config, ready).run([listener])


def allow_many_sockets() -> None:
    """Unix's usual limit is 1,024 open files, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
