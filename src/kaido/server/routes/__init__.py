"""The API's routers. Each is served under /api."""

from kaido.server.routes import history, live, play, seats, site, tables

ROUTERS = [
    play.router,
    tables.router,
    seats.router,
    history.router,
    live.router,
    site.router,
]
