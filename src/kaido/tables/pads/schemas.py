"""What callers are told of a shared pad."""

import json
from itertools import chain

from typing_extensions import TypedDict

from kaido.core.view import Forbidding
from kaido.pads.live.pad import Pad
from kaido.pads.live.types import PadLine, PadView
from kaido.tables.storage.pads import Head

MOST_SENT = 50  # touches in one call
LINES_SHOWN = 100


class PadAdmission(TypedDict):
    id: str
    token: str
    is_creator: bool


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


class PadState(PadStandings):
    id: str
    version: int  # rises with every change
    name: str | None
    first_was_drawn: bool
    categories: dict[str, str]
    breakdown: list[dict[str, int]]
    view: PadView
    log: list[PadLine]  # the latest lines
    news: list[PadLine]  # those of the last touch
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
    return {
        **standings(pad),
        "id": head.id,
        "version": head.version,
        "name": head.name,
        "first_was_drawn": pad.origin.drawn,
        "categories": dict(result.categories),
        "breakdown": result.breakdown,
        "view": pad.ledger.view(),
        "log": list(chain.from_iterable(pad.standing.values()))[-LINES_SHOWN:],
        "news": pad.standing.get(pad.last, []),
        "last": pad.last,
        "recent": list(pad.touches)[-2 * MOST_SENT :],
        "rematch": head.rematch,
    }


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
