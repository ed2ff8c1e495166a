"""Running the application under uvicorn."""

import asyncio
import gc
import ipaddress
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LONGEST_SOCKET_MESSAGE = 4096
LONGEST_HEAD = 65_536  # bytes of a request's address and headers
KEEP_ALIVE_SECONDS = 620  # over a proxy's, or it may reuse a closing connection; Caddy's is 120
LOCAL_PROXIES = "127.0.0.1,::1"
COLLECT_SECONDS = 1.0  # at 0.1, collecting took 7% of a busy server's time
COLLECT_ALL_SECONDS = 600


class _Http(HttpToolsProtocol):
    """httptools sets no limit on an address or on headers. h11 does, at several times the cost."""

    _held = 0  # bytes since the last request's end, or since the last of this one's body

    def data_received(self, data: bytes) -> None:
        room = LONGEST_HEAD - self._held
        self._held += min(len(data), room)
        super().data_received(data[:room])
        if self.transport.is_closing() or self.transport.get_protocol() is not self:
            return
        if self._held >= LONGEST_HEAD:
            self.send_400_response(
                f"An address and its headers take at most {LONGEST_HEAD:,} bytes."
            )
        elif len(data) > room:
            self.data_received(data[room:])

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._held = 0
        super().on_message_complete()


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


def configured(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on",
        http=_Http,
        forwarded_allow_ips=_trusted_proxies(os.environ.get("FORWARDED_ALLOW_IPS", LOCAL_PROXIES)),
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        ws_max_size=LONGEST_SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # zlib's state would be most of a socket's memory
    )


def run(app: ASGIApp, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until interrupted. `ready` is called once requests are answered."""
    allow_many_sockets()
    # A thread that writes a move needs the GIL several times, and by default waits 5 ms for each.
    # Beside a busy thread, the median of 30 commits fell from 12.4 ms to 5.8 ms with this.
    sys.setswitchinterval(0.0002)
    # uvicorn raises a signal again once it has stopped, and the database has yet to be closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # no nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with suppress(KeyboardInterrupt):
        _Server(configured(app), ready).run([listener])


def _trusted_proxies(listed: str) -> str:
    """With each IPv4 address or network also in the form that a server on `::` sees it in."""
    names = [name.strip() for name in listed.split(",")]
    for name in names.copy():
        with suppress(ValueError):
            network = ipaddress.IPv4Network(name)
            names.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return ",".join(names)


def allow_many_sockets() -> None:
    """Unix's usual limit is 1,024 open files, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
