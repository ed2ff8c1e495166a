"""A bot's turn at a table: thought out once, and then played a move at a time."""

from typing import NamedTuple

from kaido.bots.levels import can_follow, own_moves
from kaido.tables.actions.advance import bot_to_move
from kaido.tables.actions.moves import play_for_bot
from kaido.tables.model.history import History
from kaido.tables.model.table import Table
from kaido.tables.runtime import jobs

# Shares of the table's pace
WITHIN_A_TURN = 0.5
FORCED = 0.25


class Intent(NamedTuple):
    """The moves that a seat's bot means to make, from this `number` of the table on."""

    number: int
    seat: int
    moves: list[str]

    def rest(self) -> "Intent":
        return Intent(self.number + 1, self.seat, self.moves[1:])


class Task(NamedTuple):
    spot: jobs.Spot
    level: str
    intent: Intent  # with no moves if the bot has to think
    seconds: float  # the least that the move takes


def next_task(table: Table, earlier: Intent | None) -> Task | None:
    """None unless a bot is to move. An undo changes the number, and so drops what it intended."""
    level = bot_to_move(table.sheet)
    if level is None:
        return None
    history = table.begun()
    intent = Intent(table.number, history.engine.to_move(), [])
    if (
        earlier
        and (earlier.number, earlier.seat) == (intent.number, intent.seat)
        and earlier.moves
        and _can_follow(history, earlier.moves[0])
    ):
        intent = earlier
    return Task(jobs.spot(table.id, history), level, intent, _seconds(table, history))


def play(table: Table, intent: Intent, failed: bool) -> None:
    """A failure is announced, unless the recent messages already tell of one."""
    text = f"{table.name(intent.seat)}'s bot failed to choose a move, so a simpler bot chose one."
    if failed and all(message["text"] != text for message in table.messages):
        table.announce(text, intent.seat)
    play_for_bot(table, intent.number, intent.moves[0])


def _can_follow(history: History, text: str) -> bool:
    """A move that searches must go back to a worker."""
    move = history.engine.parse(text)
    return not history.engine.searches(move) and can_follow(history.game, move)


def _seconds(table: Table, history: History) -> float:
    pace = table.settings.bot_pace
    if table.sheet.hurry or not pace:
        return 0
    if len(own_moves(history.game)) == 1:
        return pace * FORCED
    begun = history.decisions and history.decisions[-1].turn == history.engine.turn()
    return pace * WITHIN_A_TURN if begun else pace
