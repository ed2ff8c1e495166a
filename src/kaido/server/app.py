"""The application: the API, the page, and the guard in front of both."""

from fastapi import FastAPI

from kaido.server.calls import PROBLEMS
from kaido.server.routes import ROUTERS


def api() -> FastAPI:
    """The routes alone, with nothing behind them yet."""
    app = FastAPI(
        title="kaido",
        version="1",
        docs_url=None,  # both documentation pages load scripts from other sites
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    for router in ROUTERS:
        app.include_router(router, prefix="/api", responses=PROBLEMS)
    return app
