"""What callers are told of a shared pad."""

import json

from typing_extensions import TypedDict

from kaido.core.view import Forbidding
from kaido.core.wording import listed
from kaido.pads.live.ledger import Touch, said
from kaido.pads.live.pad import Pad, headline
from kaido.pads.live.types import PadEntry, PadLine, PadView
from kaido.tables.storage.pads import Head

MOST_SENT = 50  # touches in one call
LINES_SHOWN = 100


class PadAdmission(TypedDict):
    id: str
    token: str
    is_creator: bool
    now: float  # on the server's clock, by which a touch says when it was entered


class PadStandings(TypedDict):
    game: str
    players: list[str]
    totals: list[int]
    ranks: list[int]
    is_over: bool


class PadSummary(PadStandings):
    id: str
    name: str | None
    created: float
    updated: float
    hidden: bool
    is_creator: bool


class PadAmendment(TypedDict):
    """What has arrived since the final scores were first given."""

    upset: str | None  # if the winner is no longer the same
    lines: list[PadLine]


class PadState(PadStandings):
    id: str
    version: int  # rises with every change
    name: str | None
    first_was_drawn: bool
    categories: dict[str, str]
    breakdown: list[dict[str, int]]
    view: PadView
    log: list[PadLine]  # the latest lines
    entries: list[PadEntry]  # the latest touches that count, in the order of their arrival
    uncounted: list[PadEntry]  # to be corrected or taken back before the pad is finished
    amendment: PadAmendment | None
    news: list[PadLine]  # what the last touch did, or undid
    last: str  # the id of the last touch that stands, or ""
    recent: list[str]  # the ids of the latest touches, so that a sender can tell which are in
    rematch: str | None


class PadRefusal(TypedDict):
    id: str
    detail: str
    rule: Forbidding | None


class PadReceipt(TypedDict):
    state: PadState
    refused: list[PadRefusal]


def standings(pad: Pad) -> PadStandings:
    result = pad.ledger.result()
    return {
        "game": pad.origin.game,
        "players": pad.origin.players,
        "totals": [row["total"] for row in result.breakdown],
        "ranks": result.ranks,
        "is_over": pad.ledger.is_over,
    }


def state(head: Head, pad: Pad) -> PadState:
    result = pad.ledger.result()
    counted = [id for id in pad.order if id in pad.effects][-LINES_SHOWN:]
    arrived = [touch for id, touch in pad.touches.items() if id in pad.effects][-LINES_SHOWN:]
    uncounted = list(pad.uncounted().items())[:MOST_SENT]
    told = (lines for touch in reversed(pad.touches.values()) if (lines := _lines(pad, touch)))
    return {
        **standings(pad),
        "id": head.id,
        "version": head.version,
        "name": head.name,
        "first_was_drawn": pad.origin.drawn,
        "categories": dict(result.categories),
        "breakdown": result.breakdown,
        "view": pad.ledger.view(),
        "log": [line for id in counted for line in pad.effects[id].lines][-LINES_SHOWN:],
        "entries": [
            _entry(touch, headline(pad.effects[touch.id]), pad.effects[touch.id].change)
            for touch in arrived
        ],
        "uncounted": [_entry(pad.touches[id], str(error), 0) for id, error in uncounted],
        "amendment": _amendment(pad),
        "news": next(told, []),
        "last": pad.last,
        "recent": list(pad.touches)[-2 * MOST_SENT :],
        "rematch": head.rematch,
    }


def _entry(touch: Touch, text: str, change: int) -> PadEntry:
    return {
        "id": touch.id,
        "kind": touch.kind,
        "seat": touch.seat,
        "item": touch.item,
        "amount": touch.amount,
        "at": touch.at,
        "text": text,
        "change": change,
    }


def _lines(pad: Pad, touch: Touch) -> list[PadLine]:
    if touch.undid:
        return said(f"Taken back: {touch.undid}").lines
    return pad.effects[touch.id].lines if touch.id in pad.effects else []


def _amendment(pad: Pad) -> PadAmendment | None:
    amended = pad.amendments()
    if amended is None:
        return None
    first, late = amended
    before, now = first.winners, pad.ledger.result().winners
    verb = "wins" if len(now) == 1 else "share the win"
    upset = f"The result has changed: {listed(now)} now {verb}. It had gone to {listed(before)}."
    lines = [line for touch in late for line in _lines(pad, touch)][-LINES_SHOWN:]
    return {"upset": None if now == before else upset, "lines": lines}


def summary(head: Head, hidden: bool, player: str) -> PadSummary:
    stored: PadStandings = json.loads(head.summary)
    return {
        **stored,
        "id": head.id,
        "name": head.name,
        "created": head.created,
        "updated": head.updated,
        "hidden": hidden,
        "is_creator": head.creator == player,
    }
