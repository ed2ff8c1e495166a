"""What the routes share: who calls, and how JSON is sent back."""

from typing import Annotated, Any, NotRequired

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from pydantic import GetJsonSchemaHandler, TypeAdapter
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from typing_extensions import TypedDict

from kaido.core.errors import IllegalAction, IllegalMove, KaidoError
from kaido.core.view import Forbidding, forbidding
from kaido.tables.model.errors import Refused
from kaido.tables.model.schemas import TableState
from kaido.tables.runtime.service import TableService


class Problem(TypedDict):
    """Every error: its cause in a player's words, and for an illegal move the rule."""

    detail: str
    rule: Forbidding | None
    moves_before: NotRequired[int]  # of an imported file's illegal move; `partial` opens them


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused; nothing has changed."},
    "503": {"model": Problem, "description": "The database or a worker failed; try again."},
}
CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


class Caller:
    """One request's token, and the table service. One dependency, since each costs time."""

    def __init__(self, connection: HTTPConnection, token: str | None) -> None:
        self.tables: TableService = connection.app.state.tables
        self.token = token
        self.player = self.tables.players.of(token) if token else None


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return Caller(request, token.strip() if scheme.lower() == "bearer" else None)


Call = Annotated[Caller, Depends(_Bearer(scheme_name="token", auto_error=False))]
Index = Annotated[int, Path(ge=0, lt=2**31)]


class _Description:
    def __init__(self, shape: Any) -> None:
        self._shape = shape

    def __get_pydantic_json_schema__(self, _: object, describe: GetJsonSchemaHandler) -> Any:
        return describe(TypeAdapter(self._shape).core_schema)


def described(shape: object) -> Any:
    """A `response_model` that is only worked out for /openapi.json.

    FastAPI builds a validator for every route at each start: over a second in all, for the views.
    """
    return Annotated[Any, _Description(shape)]


STATE = described(TableState)


def reply(data: object, status: int = 200) -> Response:
    """JSON sent as it is. A route's `response_model` describes it, and tests hold it to that."""
    return Response(to_json(data), status, media_type="application/json")


def download(csv: str, name: str) -> Response:
    """The name is the server's own, never a user's text."""
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(csv, media_type="text/csv", headers=headers)


def problem(error: KaidoError) -> Response:
    rule = forbidding(error.rule) if isinstance(error, IllegalMove) else None
    status = error.status if isinstance(error, Refused) else 422
    # A message may quote a user's file, in which JSON can spell half of a character.
    detail = str(error).encode(errors="replace").decode()
    body = Problem(detail=detail, rule=rule)
    if isinstance(error, IllegalAction):
        body["moves_before"] = len(error.before["moves"])
    return reply(body, status)
