"""A pad is its origin and a list of touches, to which more are only ever added.

Its figures come from applying the touches in the order in which they were entered, so they do not
depend on the order of arrival. A touch that does not fit is kept, and shown as uncounted.
"""

import time
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import cast

from kaido import games
from kaido.core.errors import KaidoError
from kaido.core.game import engine_of
from kaido.games.opening import new_game
from kaido.pads.errors import BadPad
from kaido.pads.families import pad_rules
from kaido.pads.live.ledger import FINISH, UNDO, Effect, Ledger, Touch
from kaido.pads.live.types import PadComponents
from kaido.pads.results import Result

SNAPSHOT_EVERY = 64  # touches, which is the most that taking back a recent one replays
SPARE = 200  # touches beyond a pad's limit, for what its final scoring asks
_CLOSING = (FINISH, UNDO, "gifts", "hold", "dummy")
_FIGURE = ("set", "add", "gifts", "price", "traveller")  # one of these corrects an earlier one


@dataclass(frozen=True)
class Origin:
    """Stored as JSON, by these names."""

    game: str
    players: list[str]
    options: list[str]
    quick: bool = False  # an 18xx game's final sum, and not its banker
    seed: int = 0
    drawn: bool = False  # whether the first player was drawn

    def ledger(self) -> Ledger:
        definition = games.definition(self.game)
        rules = pad_rules(definition)
        start = rules.quick_ledger if self.quick and rules.quick_ledger else rules.ledger
        return start(definition, definition.setup(self.players, self.options), self.seed)

    def components(self) -> PadComponents:
        game = new_game(self.game, players=len(self.players), options=self.options, seed=0)
        return cast(PadComponents, engine_of(game).components())


class Pad:
    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.ledger = origin.ledger()
        self.touches: dict[str, Touch] = {}  # all, in the order of their arrival
        self.order: list[str] = []  # those not taken back, in the order of their entry
        self.effects: dict[str, Effect] = {}  # of those that count
        self._faults: dict[str, KaidoError] = {}  # of those that do not
        self._undone: set[str] = set()
        self._applied = 0  # how much of `order` the ledger holds
        self._snapshots: list[Ledger] = []
        self._first_result: tuple[str, Result] | None = None  # by the touch that finished the pad

    @property
    def last(self) -> str:
        """The last touch to arrive that counts."""
        return next((id for id in reversed(self.touches) if id in self.effects), "")

    def enter(self, touches: Sequence[Touch], most: int | None = None) -> dict[str, KaidoError]:
        """Take in new touches, each by itself, and say which do not count and why."""
        refused = {}
        for touch in touches:
            try:
                if touch.id not in self.touches:
                    self._check_room(touch, most)
                    self._admit(touch)
            except KaidoError as error:
                refused[touch.id] = error
        self._replay()
        return refused | {t.id: self._faults[t.id] for t in touches if t.id in self._faults}

    def catch_up(self, stored: Iterable[Touch]) -> None:
        """Take in touches that were accepted before."""
        for touch in stored:
            self._insert(touch)
        self._replay()

    def uncounted(self) -> dict[str, KaidoError]:
        """The touches that do not count, and that nobody has corrected or taken back."""
        found, later = {}, set()
        for id in reversed(self.order if self._faults else ()):
            touch = self.touches[id]
            what = None if touch.kind in _FIGURE else (touch.kind, touch.amount)
            key = id if self.ledger.is_sequential else (touch.seat, touch.item, what)
            if id in self._faults and key not in later:
                found[id] = self._faults[id]
            later.add(key)
        return dict(reversed(found.items()))

    def amendments(self) -> tuple[Result, list[Touch]] | None:
        """The result as it was first given, and the touches that have arrived since, if any."""
        touches = list(self.touches.values())
        ends = (at for at, t in enumerate(touches) if t.kind == FINISH and t.id in self.effects)
        end = next(ends, len(touches))
        late = [touch for touch in touches[end:] if touch.kind != FINISH]
        if not late:
            return None
        if self._first_result is None or self._first_result[0] != touches[end].id:
            then = Pad(self.origin)
            then.catch_up(touches[: end + 1])
            self._first_result = touches[end].id, then.ledger.result()
        return self._first_result[1], late

    def _check_room(self, touch: Touch, most: int | None) -> None:
        if most is None or len(self.touches) < most + SPARE * (touch.kind in _CLOSING):
            return
        finishes = touch.kind == FINISH and not self.ledger.is_over
        if not finishes and not (touch.kind == UNDO and touch.item in self._faults):
            raise BadPad(f"A pad takes at most {most:,} touches here.")

    def _admit(self, touch: Touch) -> None:
        now, sequential = time.time(), self.ledger.is_sequential
        if touch.after is not None or sequential:
            self._replay()
        if touch.after is not None and touch.after != self.last:
            raise BadPad("Another phone was quicker, so that was not entered. Look again.")
        if touch.kind == UNDO:
            self._insert(self._checked_undo(touch))
        elif touch.at is not None and touch.kind != FINISH and not sequential:
            self._insert(replace(touch, at=min(touch.at, now)))
        else:  # it comes last, and is kept only if it counts
            self._replay()
            if touch.kind == FINISH and self.uncounted():
                raise BadPad("First correct or dismiss the entries that were not counted.")
            touch = replace(touch, at=max([now, *map(self._time, self.order[-1:])]))
            self._apply(touch)
            self.touches[touch.id] = touch
            self.order.append(touch.id)

    def _checked_undo(self, undo: Touch) -> Touch:
        effect = self.effects.get(undo.item)
        if self.ledger.is_sequential and effect and undo.item != self.last:
            raise BadPad("The banker takes back its last entry first.")
        # An undo that says when it was entered may have overtaken its touch.
        if undo.item not in self.touches and (undo.at is None or self.ledger.is_sequential):
            raise BadPad("There is no such touch to take back.")
        return replace(undo, undid=headline(effect) if effect else "")

    def _time(self, id: str) -> float:
        return self.touches[id].at or 0  # release 0.1 kept no times

    def _insert(self, touch: Touch) -> None:
        self.touches[touch.id] = touch
        if touch.kind == UNDO:
            taken = self.touches.get(touch.item)
            if taken and taken.kind != UNDO and taken.id not in self._undone:
                # From the end, where it nearly always is.
                place = next(n for n in range(len(self.order))[::-1] if self.order[n] == taken.id)
                self._rewind(place)
                del self.order[place]
                self._forget(taken.id)
            self._undone.add(touch.item)
        elif touch.id not in self._undone:
            place = bisect_right(self.order, self._time(touch.id), key=self._time)
            self._rewind(place)
            self.order.insert(place, touch.id)

    def _rewind(self, place: int) -> None:
        if place < self._applied:
            del self._snapshots[place // SNAPSHOT_EVERY + 1 :]
            self._applied = place - place % SNAPSHOT_EVERY
            self.ledger = self._snapshots.pop()

    def _replay(self) -> None:
        for id in islice(self.order, self._applied, None):
            self._forget(id)
            try:
                self._apply(self.touches[id])
            except KaidoError as error:
                self._faults[id] = error.with_traceback(None)
                self._applied += 1

    def _apply(self, touch: Touch) -> None:
        if self._applied == len(self._snapshots) * SNAPSHOT_EVERY:
            self._snapshots.append(self.ledger.copy())
        self.effects[touch.id] = self.ledger.apply(touch)
        self._applied += 1

    def _forget(self, id: str) -> None:
        self.effects.pop(id, None)
        self._faults.pop(id, None)


def headline(effect: Effect) -> str:
    return next((line["text"] for line in effect.lines if not line["heading"]), "")
