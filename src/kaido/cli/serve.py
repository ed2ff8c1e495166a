"""`kaido serve`."""

from typing import TYPE_CHECKING, Annotated

import typer

import kaido
from kaido.cli.output import complain

if TYPE_CHECKING:
    from kaido.tables.model.notice_services import MailServer

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="KAIDO_DATABASE",
        help="sqlite:///FILE or postgresql://...; by default, a file in your data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="KAIDO_PUBLIC_URL", help="The address that links carry, if a proxy's."
    ),
]
DEFAULT_PORT = 8018


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 serves the local network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any.")] = DEFAULT_PORT,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: PublicUrl = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name to answer to.")
    ] = None,
    notices: Annotated[
        list[str] | None,
        typer.Option(metavar="SERVICE", help="Allow discord, slack, telegram or email."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=MODULE:CLASS", help="Offer a bot of your own at tables."),
    ] = None,
    bot_pace: Annotated[
        float, typer.Option(min=0, max=10, metavar="SECONDS", help="Between bots' moves.")
    ] = 0.8,
) -> None:
    """Serve the web app."""
    # Imported here so that the other commands start quickly.
    import ipaddress
    import os
    import threading
    import webbrowser
    from contextlib import closing

    from kaido.server import addresses, pages, running
    from kaido.server.app import application
    from kaido.tables.model.notice_services import read_services
    from kaido.tables.runtime.host_bots import read_bots
    from kaido.tables.settings import Settings, read_limits
    from kaido.tables.storage.database import Database

    limits, services = read_limits(limit or ()), read_services(notices or (), os.environ)
    public = addresses.read_public_url(public_url) if public_url else None
    bots = read_bots(bot or ())
    with addresses.listen(host, port) as listener, closing(Database(database)) as opened:
        opened.claim()
        opened.open()
        bound, port = listener.getsockname()[:2]
        ip = ipaddress.ip_address(bound)
        local = addresses.http_address("127.0.0.1" if ip.is_unspecified else bound, port)
        outer = addresses.network_addresses() if ip.is_unspecified else [bound]
        shared = [] if ip.is_loopback else [addresses.http_address(one, port) for one in outer]
        links = [public] if public else shared
        address = links[0] if links else local
        settings = Settings(address, bool(links), bot_pace, limits, services, bots)
        names = {name.strip().lower() for name in (host, *(allow_host or ()))}

        def ready() -> None:
            print(f"kaido is at {local} (Ctrl-C stops it). Its games are kept in {opened}.")
            if links:
                _print_links(links)
            elif ip.is_unspecified:
                complain("This machine is on no network, so no other device can reach it.")
            if services.mail:
                threading.Thread(target=_try_mail, args=(services.mail,), daemon=True).start()
            if not kaido.COMPILED:
                complain("The engine is not compiled: all works, but bots and routes are slower.")
            if not pages.is_built():
                complain(pages.NOT_BUILT)
            elif not no_browser:
                threading.Thread(target=webbrowser.open, args=(local,), daemon=True).start()
            print(end="", flush=True)

        app = application(opened, settings, addresses.own_names() | names)
        running.run(app, listener, ready)


def _try_mail(server: "MailServer") -> None:
    """The games are served even so, since a mail server may be away for a while."""
    from kaido.tables.runtime.notice_sender import try_mail_server

    if fault := try_mail_server(server):
        complain(f"Email cannot be sent: {fault}. Check KAIDO_MAIL_URL.")


def _print_links(links: list[str]) -> None:
    import segno

    print(f"Other devices reach it at {links[0]}")
    segno.make_qr(links[0]).terminal(compact=True, border=2)
    if links[1:]:
        print(f"If they cannot, start again with --public-url and one of: {', '.join(links[1:])}")
