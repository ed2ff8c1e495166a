"""The guided games: scripts in which the learner makes one seat's moves."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from kaido import games
from kaido.core.chance import Deal
from kaido.core.engine import Setup
from kaido.core.game import Game, dealt
from kaido.core.journal import Journal
from kaido.learn.figures import with_figures

SCRIPTS = files("kaido.learn") / "scripts"
LEARNER = "Aki"


@dataclass(frozen=True)
class Step:
    """What the learner reads at one position. A lesson's last step has no move."""

    title: str
    text: str
    since: str = ""  # what has happened since the learner's last move
    move: str | None = None
    why: str = ""  # said when another move is tried
    then: list[str] = field(default_factory=list)  # the draws and rivals' moves that follow


@dataclass(frozen=True)
class Script:
    game: str
    name: str
    title: str
    setup: Setup
    before: list[str]  # the moves that lead to the first step
    steps: list[Step]

    @property
    def seat(self) -> int:
        return self.setup.players.index(LEARNER)

    def moves_to(self, step: int) -> list[str]:
        """The record as it stands at this step, counted from 0."""
        taken = (move for done in self.steps[:step] for move in (done.move, *done.then) if move)
        return [*self.before, *taken]

    def played_to(self, step: int) -> tuple[Game, Journal]:
        """The game at this step, which makes no draw by itself, and its log."""
        journal = Journal()
        game = dealt(games.definition(self.game), self.setup, Deal({}, 0), journal)
        for move in self.moves_to(step):
            game.play(move)
        return game, journal


@cache
def scripts(game: str) -> dict[str, Script]:
    """A game's lessons by name, in the order in which they are taken."""
    file = SCRIPTS / f"{game}.toml"
    data = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {"lessons": []}
    return {lesson["name"]: _script(game, lesson) for lesson in data["lessons"]}


def _script(game: str, lesson: Mapping[str, Any]) -> Script:
    if "cut" in lesson:
        whole = json.loads((SCRIPTS / f"{game}.moves.json").read_text(encoding="utf-8"))
        before = whole[: lesson["cut"]]
    else:
        before = lesson["before"]
    setup = games.definition(game).setup(lesson["players"], lesson.get("options", ()))
    steps = [_step(game, step) for step in (*lesson["steps"], lesson["end"])]
    return Script(game, lesson["name"], lesson["title"], setup, before, steps)


def _step(game: str, step: dict[str, Any]) -> Step:
    for part in ("text", "since", "why"):
        step[part] = with_figures(game, step.get(part, ""))
    return Step(**step)
