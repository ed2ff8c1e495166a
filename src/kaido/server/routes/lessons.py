"""The guided games."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from kaido.server import bodies
from kaido.server.calls import Call, Index, described, reply
from kaido.server.guard import count_new_table
from kaido.tables import lessons
from kaido.tables.model import schemas
from kaido.tables.model.boards import GameAnswer

router = APIRouter(prefix="/lessons/{game}/{lesson}", tags=["lessons"])


def _place(game: bodies.Word, lesson: bodies.Word, step: Index) -> lessons.Place:
    return lessons.find(game, lesson, step)


Place = Annotated[lessons.Place, Depends(_place)]


@router.get("", response_model=described(lessons.Lesson))
def get_lesson(game: bodies.Word, lesson: bodies.Word) -> Response:
    """Every game has the lesson `first-game`, whose `course` lists the others."""
    return reply(lessons.lesson(lessons.find(game, lesson).script))


@router.get("/{step}", response_model=described(lessons.LessonStep))
def get_lesson_step(place: Place) -> Response:
    return reply(lessons.show(place))


@router.post("/{step}/moves")
async def try_lesson_move(
    place: Place, body: bodies.TriedMove, call: Call
) -> lessons.LessonVerdict:
    """Whether this is the script's move, and what it would do. Nothing is stored."""
    return await call.tables.workers.run(lessons.judge, place, body.move)


@router.post("/{step}/questions/{question}", response_model=described(GameAnswer))
async def ask_in_lesson(
    place: Place, question: str, body: bodies.LessonQuestion, call: Call
) -> Response:
    return reply(await lessons.ask(call.tables, place, question, body.body))


@router.post("/{step}/table", status_code=201)
async def play_lesson_on(place: Place, call: Call, request: Request) -> schemas.Admission:
    """A table that goes on from this step, against bots."""
    count_new_table(request)
    return await lessons.play_on(call.tables, call.token, place)
