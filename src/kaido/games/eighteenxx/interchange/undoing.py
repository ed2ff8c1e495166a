"""Which of an export's actions still stand after its undos and redos."""

from bisect import bisect_right
from typing import Final, final

from kaido.core.errors import BadRecord, quoted
from kaido.core.record import MOST_MOVES
from kaido.games.eighteenxx.interchange.fields import Fields, number, whole

TOO_MANY: Final = f"The file has more than the limit of {MOST_MOVES:,} actions."


def standing(actions: list[object]) -> list[int]:
    """The indexes of the actions that count, in order. Messages are among them."""
    if len(actions) > MOST_MOVES:
        raise BadRecord(TOO_MANY)
    pile = Pile()
    messages: list[int] = []
    for index, action in enumerate(actions):
        try:
            if not isinstance(action, dict):
                raise BadRecord("It should be an object.")
            kind = kind_of(action)
            if kind == "message":
                messages.append(index)
                continue
            if kind == "undo":
                pile.undo(-1 if action.get("action_id") is None else number(action, "action_id"))
            elif kind == "redo":
                pile.redo()
            if (kind != "undo" and kind != "redo") or action.get("auto_actions"):
                pile.add(index, id_of(action, index))
        except BadRecord as error:
            raise BadRecord(f"{named(action, index)}: {error}") from None
    kept = pile.indexes[: pile.top]
    return sorted(kept + messages) if messages else kept


@final
class Pile:
    """The actions below `top` stand. An undo or a redo only moves it, however many it covers."""

    def __init__(self) -> None:
        self.indexes: Final[list[int]] = []
        self.top = 0
        self._ids: Final[list[int]] = []
        self._tops: Final[list[int]] = []  # before each undo that can still be redone
        self._ids_rise = True

    def add(self, index: int, id: int) -> None:
        if self._tops:
            self._tops.clear()
            del self.indexes[self.top :], self._ids[self.top :]
        if self.top and id <= self._ids[-1]:
            self._ids_rise = False
        self.indexes.append(index)
        self._ids.append(id)
        self.top += 1

    def undo(self, back_to: int) -> None:
        """Take back all after the action of that id, or with -1 the last one."""
        self._tops.append(self.top)
        if back_to > 0 and not self._ids_rise:
            raise BadRecord("The ids before it are out of order, so it is unclear what it undoes.")
        if back_to >= 0:
            self.top = bisect_right(self._ids, back_to, 0, self.top) if back_to else 0
        elif self.top:
            self.top -= 1
        else:
            raise BadRecord("There is no action to take back.")

    def redo(self) -> None:
        if not self._tops:
            raise BadRecord("There is no undo to restore.")
        self.top = self._tops.pop()


def kind_of(action: Fields) -> str:
    kind = action.get("type")
    if not isinstance(kind, str):
        raise BadRecord('It has no "type" that is text.')
    return kind


def id_of(action: Fields, index: int) -> int:
    id = whole(action.get("id"))
    return index + 1 if id < 0 else id


def named(action: object, index: int) -> str:
    """An action as an error names it: `Action 19 ('lay_tile')`."""
    if not isinstance(action, dict):
        return f"Action {index + 1}"
    return f"Action {id_of(action, index)}{kind_named(action)}"


def kind_named(action: object) -> str:
    kind = action.get("type") if isinstance(action, dict) else None
    return f" ({quoted(kind, 30)})" if isinstance(kind, str) else ""
