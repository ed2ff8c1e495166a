"""A table's state for one caller, built by naming what they may see."""

import time
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from kaido.core.game import result_of
from kaido.core.journal import Entry
from kaido.core.moves import STOP
from kaido.tables.actions import clock, handovers, seating, standing_orders
from kaido.tables.actions.moves import out_of_turn
from kaido.tables.actions.undo import offers, turn_start
from kaido.tables.model.access import may_download, may_review, reader, viewpoint
from kaido.tables.model.boards import GameChoices, GameView, marks, shown
from kaido.tables.model.history import History
from kaido.tables.model.schemas import (
    Abandoned,
    Curtain,
    HandoverState,
    LogLine,
    Pause,
    ProposalState,
    Result,
    SeatState,
    TableState,
)
from kaido.tables.model.table import Table

RECENT_LINES = 30


def entries_after(history: History, at: int) -> list[Entry]:
    entries = history.journal.entries
    return entries[bisect_right(entries, at, key=lambda entry: entry.at) :]


def log_lines(history: History, seat: int | None, before: int | None, most: int) -> list[LogLine]:
    entries, over, times = history.journal.entries, history.game.is_over, history.times
    index = len(entries) if before is None else min(before, len(entries))
    decisions, made = history.decisions, len(history.decisions)
    lines: list[LogLine] = []
    while index and len(lines) < most:
        index -= 1
        entry = entries[index]
        if text := entry.told_to(seat, over):
            while made and decisions[made - 1].at >= entry.at:
                made -= 1
            lines.append(
                {
                    "index": index,
                    "at": entry.at,
                    "text": text,
                    "seat": entry.seat,
                    "heading": entry.heading,
                    "turn": decisions[made - 1].turn if made else -1,
                    "minor": entry.minor,
                    "time": times[entry.at - 1] if entry.at else None,
                }
            )
    return lines[::-1]


def _changed(history: History, seat: int | None) -> list[str]:
    """Since the seat's last turn ended; for a spectator, since the latest turn began."""
    decisions = history.decisions
    if not decisions:
        return []
    if seat is None:
        since = decisions[turn_start(history, len(decisions) - 1)].at
    else:
        now = history.engine.turn()
        ended = (d.at + 1 for d in reversed(decisions) if d.seat == seat and d.turn != now)
        since = next(ended, decisions[0].at)
    return marks(entries_after(history, since))


class Audience(NamedTuple):
    players: list[str]  # those who belong to the table
    spectators: int


class Snapshot:
    """One moment at a table. It works out once what several callers share, and is then dropped."""

    def __init__(self, table: Table, audience: Audience) -> None:
        self.table, self.audience = table, audience
        self._states: dict[str | None, TableState] = {}

    def state(self, player: str | None) -> TableState:
        if player not in self._states:
            self._states[player] = self._state(player)
        return self._states[player]

    def _state(self, player: str | None) -> TableState:
        table, sheet, history = self.table, self.table.sheet, self.table.history
        held, own, creator = sheet.held_by(player), reader(table, player), sheet.is_creator(player)
        seat = viewpoint(table, player) if sheet.to_move in held else own
        choices, legal, needs_consent = self._moves(held)
        undo, redo, restart = offers(table, player)
        member, view = creator or bool(held) or sheet.is_member(player), self._view(seat)
        return {
            "id": table.id,
            "game": table.origin.game,
            "options": list(table.origin.options),
            "name": sheet.name,
            "site_number": sheet.site_number,
            "status": sheet.status,
            "number": table.number,
            "version": table.version,
            "at": len(history.moves) if history else 0,
            "now": time.time(),
            "to_move": sheet.to_move,
            "is_over": sheet.status == "over",
            "prompt": self._result["verdict"] if self._result else sheet.prompt,
            "seats": self._seats_for(player, held),
            "seat": seat,
            "shared_screen": len(held) > 1,
            "curtain": self._curtain(view) if len(held) > 1 else None,
            "member": member,
            "creator": creator,
            "awaits_you": sheet.awaits(player),
            "invitation": sheet.invitation if member and sheet.status == "open" else None,
            "spectators": self.audience.spectators,
            "view": view,
            "choices": choices,
            "legal": legal,
            "needs_consent": needs_consent,
            "out_of_turn": [str(move) for move in out_of_turn(table, player)],
            "changed": _changed(history, seat) if history else [],
            "log": self._log(own),
            "messages": table.messages.copy(),
            "comments": sheet.comments,
            "undo": undo,
            "redo": redo,
            "restart": restart,
            "abandoned": self._abandoned,
            "proposals": self._proposals(held),
            "handovers": self._handovers(player),
            "pace": sheet.pace,
            "clock": sheet.clock,
            "night": sheet.night,
            "pause": self._pause,
            "hurry": sheet.hurry,
            "hints": sheet.hints,
            "can_download": may_download(table, player),
            "can_review": may_review(table, player),
            "result": self._result,
            "rematch": sheet.rematch,
        }

    def _view(self, seat: int | None) -> GameView | None:
        history = self.table.history
        view = self._open_view
        if history is not None and seat is not None:
            view = shown(history.engine.with_secrets(view, seat))
        return view

    @cached_property
    def _open_view(self) -> GameView | None:
        history = self.table.history
        return shown(history.engine.view(None)) if history else None

    def _curtain(self, view: GameView | None) -> Curtain | None:
        if self._open_view is None or view == self._open_view:
            return None
        choices = self.table.begun().engine.open_choices()
        return {"view": self._open_view, "choices": None if choices is None else shown(choices)}

    @cached_property
    def _pause(self) -> Pause | None:
        table = self.table
        for begins, ends in clock.nights(table, table.now):
            downtime = time.time() - table.now
            return {"begins": round(begins + downtime), "ends": round(ends + downtime)}
        return None

    def _moves(self, held: list[int]) -> tuple[GameChoices | None, list[str], list[str]]:
        if self.table.sheet.to_move not in held:
            return None, [], []
        engine = self.table.begun().engine
        legal: list[str] = []
        needs_consent: list[str] = []
        for move in engine.legal_moves():
            seller = engine.seller(move)
            (legal if seller is None or seller in held else needs_consent).append(str(move))
        return shown(engine.choices()), legal, needs_consent

    def _log(self, seat: int | None) -> list[LogLine]:
        history = self.table.history
        if history is None or seat not in self._insiders:
            return self._open_log
        return log_lines(history, seat, None, RECENT_LINES)

    @cached_property
    def _insiders(self) -> set[int]:
        """The seats that read more in the recent lines than a spectator does."""
        first = self._open_log[0]["index"] if len(self._open_log) == RECENT_LINES else 0
        recent = self.table.begun().journal.entries[first:]
        return {seat for entry in recent if entry.insiders for seat in entry.insiders}

    @cached_property
    def _open_log(self) -> list[LogLine]:
        history = self.table.history
        return log_lines(history, None, None, RECENT_LINES) if history else []

    @cached_property
    def _seats(self) -> list[SeatState]:
        sheet, present = self.table.sheet, set(self.audience.players)
        states: list[SeatState] = []
        for index, seat in enumerate(sheet.seats):
            running = clock.spent(self.table) if index == sheet.to_move else 0.0
            left = round(max(0.0, seat.left - running), 1)
            states.append(
                {
                    "name": seat.name,
                    "bot": seat.bot,
                    "open": seat.is_open,
                    "yours": False,
                    "present": not present.isdisjoint(sheet.holders(index)),
                    "resigned": seat.resigned,
                    "absent": seat.absent and seat.person is not None,
                    "may_leave": False,
                    "seconds_used": round(seat.used + running, 1),
                    "seconds_left": left if sheet.clock and not seat.bot else None,
                    "order": standing_orders.shown(self.table, seat),
                }
            )
        return states

    @cached_property
    def _people(self) -> int:
        return sum(seat.person is not None for seat in self.table.sheet.seats)

    def _seats_for(self, player: str | None, held: list[int]) -> list[SeatState]:
        table, seats = self.table, self._seats.copy()
        online = table.sheet.status == "open" or len(held) < self._people
        free = online and seating.may_leave(table)
        for seat in held:
            may_leave = free or seating.is_borrowed(table, player, seat)
            seats[seat] = {**seats[seat], "yours": True, "may_leave": may_leave}
        return seats

    def _proposals(self, held: list[int]) -> list[ProposalState]:
        return [
            {
                "id": proposal.id,
                "kind": proposal.kind,
                "seat": proposal.seat,
                "text": proposal.text,
                "waiting": proposal.waiting.copy(),
                "yours": proposal.seat in held,
                "asks_you": any(seat in held for seat in proposal.waiting),
                "you_agreed": any(seat in held for seat in proposal.agreed),
            }
            for proposal in self.table.open_proposals()
        ]

    def _handovers(self, player: str | None) -> list[HandoverState]:
        table = self.table
        return [
            {
                "seat": handover.seat,
                "bot": handover.bot,
                "seconds_left": max(0.0, handover.due - table.now),
                "may_cancel": handovers.may_cancel(table, player, handover),
            }
            for handover in table.sheet.handovers
            if table.sheet.status != "over"
        ]

    @cached_property
    def _abandoned(self) -> list[Abandoned]:
        history = self.table.history
        return [
            {
                "number": branch.change.number,
                "moves": len(branch.taken),
                "seat": branch.change.seat,
                "time": branch.change.time,
            }
            for branch in (history.branches if history else ())
        ]

    @cached_property
    def _result(self) -> Result | None:
        history = self.table.history
        if history is None or not history.game.is_over:
            return None
        rows, result = history.engine.breakdown(), result_of(history.game)
        return {
            "scores": history.game.scores(),
            "ranks": history.game.ranks(),
            "verdict": result.verdict(),
            "explanation": [*history.engine.scoring_notes(), *result.explanation()],
            "categories": [{"label": label, "points": points} for label, points in rows],
            "stopped": history.moves[-1] == str(STOP),
        }
