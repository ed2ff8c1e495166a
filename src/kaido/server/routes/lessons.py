"""The guided games."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from kaido.server import bodies
from kaido.server.calls import Call, Index, described, reply
from kaido.server.guard import count_new_table
from kaido.tables import shapes, teaching
from kaido.tables.boards import GameAnswer

router = APIRouter(prefix="/lessons/{game}/{lesson}", tags=["lessons"])


def _place(game: bodies.Word, lesson: bodies.Word, step: Index) -> teaching.Place:
    return teaching.find(game, lesson, step)


Place = Annotated[teaching.Place, Depends(_place)]


@router.get("", response_model=described(teaching.Lesson))
def get_lesson(game: bodies.Word, lesson: bodies.Word) -> Response:
    """Every game has the lesson `first-game`, whose `course` lists the others."""
    return reply(teaching.lesson(teaching.find(game, lesson).script))


@router.get("/{step}", response_model=described(teaching.LessonStep))
def get_lesson_step(place: Place) -> Response:
    return reply(teaching.show(place))


@router.post("/{step}/moves")
async def try_lesson_move(
    place: Place, body: bodies.TriedMove, call: Call
) -> teaching.LessonVerdict:
    """Whether this is the script's move, and what it would do. Nothing is stored."""
    return await call.hall.workers.run(teaching.judge, place, body.move)


@router.post("/{step}/questions/{question}", response_model=described(GameAnswer))
async def ask_in_lesson(
    place: Place, question: str, body: bodies.LessonQuestion, call: Call
) -> Response:
    return reply(await teaching.ask(call.hall, place, question, body.body))


@router.post("/{step}/table", status_code=201)
async def play_lesson_on(place: Place, call: Call, request: Request) -> shapes.Admission:
    """A table that goes on from this step, against bots."""
    count_new_table(request)
    return await teaching.play_on(call.hall, call.token, place)
