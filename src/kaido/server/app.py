"""The application: the API, the page, and the guard in front of both."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from kaido.core.errors import KaidoError
from kaido.server import invalid, pages
from kaido.server.calls import PROBLEMS, Problem, problem, reply
from kaido.server.guard import Guard
from kaido.server.routes import ROUTERS
from kaido.tables.runtime import scheduler
from kaido.tables.runtime.service import TableService
from kaido.tables.settings import Settings
from kaido.tables.storage.database import Database


def api() -> FastAPI:
    """The routes alone, with nothing behind them yet."""
    app = FastAPI(
        title="kaido",
        version="1",
        docs_url=None,  # both documentation pages load scripts from other sites
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    for router in ROUTERS:
        app.include_router(router, prefix="/api", responses=PROBLEMS)

    @app.get("/healthz", tags=["server"])
    async def health() -> dict[str, bool]:
        """200 while the process serves, with or without its database."""
        return {"ok": True}

    @app.exception_handler(KaidoError)
    async def refused(_: Request, error: KaidoError) -> Response:
        return problem(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return problem(invalid.explained(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        response = reply(Problem(detail=error.detail, rule=None), error.status_code)
        response.headers.update(error.headers or {})
        return response

    return app


def application(
    database: Database,
    settings: Settings,
    hosts: frozenset[str] = frozenset(),
    page: Path = pages.FOLDER,
) -> ASGIApp:
    """The whole server, on an open database. `hosts` are further names that it answers to."""

    app = api()
    app.state.tables = tables = TableService(database, settings)
    app.router.lifespan_context = lambda _: scheduler.running(tables)
    app.router.default = GZipMiddleware(pages.Pages(page), compresslevel=6)
    return Guard(app, settings, hosts)
