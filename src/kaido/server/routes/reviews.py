"""A table's game, judged move by move."""

from fastapi import APIRouter, Request, Response

from kaido.review.schemas import Attempt
from kaido.server import bodies
from kaido.server.calls import CSV, Call, described, download, reply
from kaido.server.guard import count_new_review
from kaido.tables.actions import reviews
from kaido.tables.model import schemas

router = APIRouter(tags=["reviews"])

_STATE = described(schemas.ReviewState)


@router.post("/tables/{id}/review", response_model=_STATE)
async def ask_for_review(id: str, call: Call, request: Request) -> Response:
    """Begin it, unless it is under way or whole. 403 unless the state says `can_review`."""
    return reply(await reviews.ask(call.tables, id, call.player, lambda: count_new_review(request)))


@router.get("/tables/{id}/review", response_model=_STATE)
async def get_review(id: str, call: Call) -> Response:
    """What has been found so far. 404 if none was begun since the game last changed."""
    return reply(await reviews.look(call.tables, id, call.player))


@router.get("/tables/{id}/review/{name}.csv", response_class=Response, responses=CSV)
async def get_review_csv(id: str, name: str, call: Call) -> Response:
    """`chart`, `mistakes`, or one of the review's own `tables`."""
    text = await reviews.spreadsheet(call.tables, id, call.player, name)
    return download(text, f"review-{name}.csv")


@router.post("/tables/{id}/review/attempts", response_model=described(Attempt | None))
async def try_mistake_again(id: str, body: bodies.RetriedMistake, call: Call) -> Response:
    """Judge other moves in place of the mistake listed `at`. Null while the turn is unfinished."""
    return reply(await reviews.try_again(call.tables, id, call.player, body.at, body.moves))
