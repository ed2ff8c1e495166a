"""Where a server listens, and the address that its links carry."""

import errno
import ipaddress
import os
import socket
from urllib.parse import urlsplit

import ifaddr

from kaido.core.errors import KaidoError, quoted


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or a `KaidoError` that says what to do."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise KaidoError(
                f"Port {port} is taken, perhaps by another kaido. Stop it, or give another --port."
            ) from None
        cause = os.strerror(code) if code and code > 0 else "that is no address of this machine"
        raise KaidoError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, in the system's own order."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    ips = (ipaddress.ip_address(text) for text in found if isinstance(text, str))
    return [str(ip) for ip in ips if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)]


def http_address(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def read_public_url(text: str) -> str:
    """As a browser would give it for an origin, or `KaidoError`."""
    try:
        url = urlsplit(text.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise KaidoError(f"The public URL {quoted(text)} cannot be read.") from None
    if url.scheme not in ("http", "https") or not host:
        raise KaidoError("A public URL is like https://games.example.org.")
    if url.path.strip("/") or url.query or url.fragment or url.username:
        raise KaidoError("A public URL names a host, with no path: kaido is served from the root.")
    usual = port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{'' if usual else f':{port}'}"


def own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    return frozenset({name, f"{name.partition('.')[0]}.local"})
