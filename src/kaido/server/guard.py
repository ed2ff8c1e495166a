"""What stands before every route: Host and Origin checks, limits, and the security headers."""

import ipaddress
import math
import re
import time
from collections import Counter
from collections.abc import Callable
from urllib.parse import urlsplit

from cachetools import TTLCache
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from kaido.server.calls import problem
from kaido.tables.model.errors import Forbidden, Refused, TooLarge, TooMany
from kaido.tables.settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_NO_STORE = (b"cache-control", b"no-store")
_HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[0-9a-z._-]+?)\.?)(?::\d{1,5})?")


class RateLimit:
    """So many in a period for each network address, coming back evenly through it.

    The `limits` package starts a thread every 10 ms while calls come. At 200 calls a second that
    took 0.3 ms of CPU time a call, and 0.45 ms with 1,000 addresses.
    """

    def __init__(
        self, count: int, seconds: float, what: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._each, self._seconds, self._clock = seconds / count, seconds, clock
        self._refusal = f"This server allows an address {count:,} {what}. Wait a little."
        self._full_at = TTLCache[str, float](math.inf, seconds, clock)

    def spend(self, address: str) -> None:
        now = self._clock()
        owed = max(self._full_at.get(address, now) - now, 0) + self._each
        if owed > self._seconds + self._each / 1000:  # the margin is for rounding
            raise TooMany(self._refusal)
        self._full_at[address] = now + owed


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, hosts: frozenset[str]) -> None:
        self.app, self._limits = app, settings.limits
        public = urlsplit(settings.address)
        self._origin = f"{public.scheme}://{public.netloc}"
        self._hosts = hosts | {"localhost", public.hostname}
        self.requests = RateLimit(self._limits.requests_per_minute, 60, "requests a minute")
        self.tables = RateLimit(self._limits.tables_per_hour, 3600, "new tables an hour")
        self.reviews = RateLimit(self._limits.reviews_per_hour, 3600, "new reviews an hour")
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        scope["guard"] = self
        connection = HTTPConnection(scope)
        if scope["type"] == "websocket":
            return await self._socket(connection, receive, send)
        is_call = scope["path"].startswith("/api/")

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, *[_NO_STORE] * is_call]
            await send(message)

        try:
            self._check_site(connection)
            if is_call:
                count_request(connection)
            if scope["method"] not in ("GET", "HEAD"):
                receive = await self._read_body(connection, receive)
        except Refused as refusal:
            return await problem(refusal)(scope, receive, send_guarded)
        return await self.app(scope, receive, send_guarded)

    def _check_site(self, connection: HTTPConnection) -> None:
        """Another site can make a browser call, but not lie about Origin, nor own a bare IP."""
        host = connection.headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        name = parts and (parts["six"] or parts["name"])
        if not name or not (name in self._hosts or _is_ip(name)):
            raise Forbidden(
                "This server does not answer to that name. Its host can add one with "
                "--public-url or --allow-host."
            )
        origin = connection.headers.get("origin")
        if origin not in (None, self._origin, f"http://{host}", f"https://{host}"):
            raise Forbidden("Calls from another site's page are refused.")

    async def _read_body(self, connection: HTTPConnection, receive: Receive) -> Receive:
        is_import = connection.scope["path"] == "/api/imports"
        most = self._limits.import_bytes if is_import else self._limits.body_bytes
        too_large = TooLarge(f"That is larger than this server's limit of {most:,} bytes.")
        if int(connection.headers.get("content-length", 0)) > most:
            raise too_large
        messages: list[Message] = []
        size = 0
        while not messages or messages[-1].get("more_body"):
            messages.append(await receive())
            size += len(messages[-1].get("body", b""))
            if size > most:
                raise too_large
        messages.reverse()

        async def replay() -> Message:
            return messages.pop() if messages else await receive()

        return replay

    async def _socket(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        socket, address = WebSocket(connection.scope, receive, send), _address(connection)
        try:
            self._check_site(connection)
        except Refused:
            return await socket.close()  # before accepting, this is a 403
        try:
            count_request(connection)
            if self._sockets[address] >= self._limits.sockets_per_address:
                raise TooMany("This address has as many sockets open as the server allows.")
            if self._sockets.total() >= self._limits.sockets:
                raise TooMany("The server has as many sockets open as it allows.")
        except TooMany as refusal:
            await socket.accept()  # or a browser could not learn why
            return await socket.close(4000 + refusal.status, str(refusal))
        self._sockets[address] += 1
        try:
            return await self.app(connection.scope, receive, send)
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def count_request(connection: HTTPConnection) -> None:
    connection.scope["guard"].requests.spend(_address(connection))


def count_new_table(connection: HTTPConnection) -> None:
    connection.scope["guard"].tables.spend(_address(connection))


def count_new_review(connection: HTTPConnection) -> None:
    connection.scope["guard"].reviews.spend(_address(connection))


def _address(connection: HTTPConnection) -> str:
    """Who is counted. One IPv6 customer has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" in host and "." not in host and _is_ip(host):
        return str(ipaddress.ip_network((host.partition("%")[0], 64), strict=False))
    return host


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
