"""The guided games on their boards. Nothing is stored until one is played on as a table."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from kaido import games
from kaido.core.errors import quoted
from kaido.core.game import engine_of, last_move
from kaido.learn.lessons import Script, scripts
from kaido.tables.actions import create
from kaido.tables.model.boards import GameChoices, GameComponents, GameView, marks, shown
from kaido.tables.model.errors import Conflict, NotFound
from kaido.tables.model.schemas import Admission
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService

LOG_LINES = 60
LINES_FORETOLD = 3
RIVALS_LEVEL = "easy"


class LessonEntry(TypedDict):
    name: str
    title: str


class Lesson(TypedDict):
    """What holds for the whole of a lesson."""

    game: str
    game_title: str
    board: str
    name: str
    title: str
    steps: list[str]  # their titles; the last step only sums up
    course: list[LessonEntry]  # all the game's lessons, in order
    seat: int  # the learner's
    components: GameComponents


class LessonLine(TypedDict):
    text: str
    seat: int | None
    heading: bool


class LessonStep(TypedDict):
    step: int  # from 1
    title: str
    since: str  # what the rivals have just done; it may be empty
    text: str
    move: str | None  # the script's; null at the last step
    is_over: bool
    view: GameView
    choices: GameChoices | None
    changed: list[str]
    log: list[LessonLine]  # the latest lines, oldest first


class LessonVerdict(TypedDict):
    """On a move that the learner tried."""

    scripted: bool
    would: list[str]  # what it does, in the log's words
    why: str  # the lesson goes its own way


class Place(NamedTuple):
    script: Script
    step: int  # from 0

    @property
    def spot(self) -> jobs.Spot:
        script = self.script
        key = f"lesson {script.game} {script.name}"
        return jobs.Spot(key, script.game, script.setup, script.moves_to(self.step))


def find(game: str, name: str, step: int = 1) -> Place:
    definition = games.definition(game)
    script = scripts(definition.name).get(name)
    if script is None:
        known = ", ".join(scripts(definition.name)) or "none"
        raise NotFound(f"{definition.title} has no lesson {quoted(name)}. Its lessons: {known}.")
    if not 1 <= step <= len(script.steps):
        raise NotFound(f"This lesson has steps 1 to {len(script.steps)}.")
    return Place(script, step - 1)


def lesson(script: Script) -> Lesson:
    definition = games.definition(script.game)
    return {
        "game": definition.name,
        "game_title": definition.title,
        "board": definition.family,
        "name": script.name,
        "title": script.title,
        "steps": [step.title for step in script.steps],
        "course": [{"name": s.name, "title": s.title} for s in scripts(definition.name).values()],
        "seat": script.seat,
        "components": shown(engine_of(script.played_to(0)[0]).components()),
    }


def show(place: Place) -> LessonStep:
    script, index = place
    step = script.steps[index]
    game, journal = script.played_to(index)
    last_own = len(script.moves_to(index - 1)) + 1 if index else len(script.before)
    log: list[LessonLine] = [
        {"text": text, "seat": entry.seat, "heading": entry.heading}
        for entry in journal.entries
        if (text := entry.told_to(script.seat, game.is_over))
    ]
    return {
        "step": index + 1,
        "title": step.title,
        "since": step.since,
        "text": step.text,
        "move": step.move,
        "is_over": game.is_over,
        "view": shown(game.view(script.seat)),
        "choices": shown(engine_of(game).choices()) if step.move else None,
        "changed": marks(entry for entry in journal.entries if entry.at > last_own),
        "log": log[-LOG_LINES:],
    }


def judge(place: Place, text: str) -> LessonVerdict:
    """A worker's job, since the move may start a search. An illegal one is refused as ever."""
    script, index = place
    step = script.steps[index]
    if step.move is None:
        raise Conflict("The lesson has ended. Play on at a table to make more moves.")
    game, journal = script.played_to(index)
    scripted = game.copy()
    scripted.play(step.move)
    known = len(journal.entries)
    game.play(text)
    lines = (entry.told_to(script.seat, False) for entry in journal.entries[known:])
    return {
        "scripted": str(last_move(game)) == str(last_move(scripted)),
        "would": [line for line in lines if line][:LINES_FORETOLD],
        "why": step.why,
    }


async def ask(
    tables: TableService, place: Place, question: str, body: Mapping[str, Any]
) -> Mapping[str, Any]:
    return await tables.workers.run(jobs.answer, place.spot, place.script.seat, [], question, body)


async def play_on(tables: TableService, token: str | None, place: Place) -> Admission:
    """A table with the lesson's moves so far, and bots in the rivals' seats."""
    script = place.script
    return await create.play_on(tables, token, place.spot, script.seat, RIVALS_LEVEL, script.title)
