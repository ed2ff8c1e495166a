"""The API's routers. Each is served under /api."""

from kaido.server.routes import (
    dividends,
    guides,
    history,
    lessons,
    live,
    pads,
    play,
    players,
    results,
    reviews,
    seats,
    site,
    tables,
)

ROUTERS = [
    play.router,
    tables.router,
    seats.router,
    players.router,
    history.router,
    reviews.router,
    live.router,
    site.router,
    dividends.router,
    guides.router,
    pads.router,
    lessons.router,
    results.router,
]
