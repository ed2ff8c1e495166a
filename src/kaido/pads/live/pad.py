"""A pad is its origin and a list of touches, to which more are only ever added."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from kaido import games
from kaido.core.errors import KaidoError
from kaido.core.game import engine_of
from kaido.games.opening import new_game
from kaido.pads.errors import BadPad
from kaido.pads.live.banker import Banker
from kaido.pads.live.counter import Counter
from kaido.pads.live.forms import Sum, Tally
from kaido.pads.live.ledger import Ledger, Touch
from kaido.pads.live.types import PadComponents, PadLine

UNDO = "undo"  # its item is the id of the touch that it takes back


@dataclass(frozen=True)
class Origin:
    game: str
    players: list[str]
    options: list[str]
    quick: bool = False  # an 18xx game's final sum, and not its banker
    seed: int = 0
    drawn: bool = False  # whether the first player was drawn

    def ledger(self) -> Ledger:
        definition = games.definition(self.game)
        setup = definition.setup(self.players, self.options)
        match definition.family:
            case "eighteenxx":
                return Sum(definition, setup) if self.quick else Banker(definition, setup)
            case "tokaido":
                return Counter(setup)
            case "yokohama":
                return Tally(definition, setup, self.seed)
        raise BadPad(f"{definition.title} has no score pad.")

    def components(self) -> PadComponents:
        game = new_game(self.game, players=len(self.players), options=self.options, seed=0)
        return cast(PadComponents, engine_of(game).components())


class Pad:
    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.ledger = origin.ledger()
        self.touches: dict[str, Touch] = {}  # all, in order
        self.standing: dict[str, list[PadLine]] = {}  # what each did that was not taken back

    @property
    def last(self) -> str:
        return next(reversed(self.standing), "")

    def touch(self, touch: Touch) -> bool:
        """Whether it is new. One that is refused raises `KaidoError`, and changes nothing."""
        if touch.id in self.touches:
            return False
        if touch.after not in (None, self.last):
            raise BadPad("Another phone was quicker, so that was not entered. Look again.")
        if touch.kind != UNDO:
            self.standing[touch.id] = self.ledger.apply(touch)
        elif touch.item in self.standing:
            self._take_back(touch.item)
        elif touch.item not in self.touches:
            raise BadPad("There is no such touch to take back.")
        self.touches[touch.id] = touch
        return True

    def _take_back(self, id: str) -> None:
        if id != self.last and isinstance(self.ledger, Banker):
            raise BadPad("The banker takes back its last entry first.")
        ledger = self.origin.ledger()
        try:
            standing = {at: ledger.apply(self.touches[at]) for at in self.standing if at != id}
        except KaidoError:
            raise BadPad("A later touch rests on that one. Take that back first.") from None
        self.ledger, self.standing = ledger, standing

    def catch_up(self, stored: Iterable[Touch]) -> None:
        """Take in touches that were accepted before, replaying once however many are undos."""
        new = {touch.id: touch for touch in stored}
        self.touches |= new
        undone = {touch.item for touch in new.values() if touch.kind == UNDO}
        due = list(new)
        if undone & self.standing.keys():
            due = [*self.standing, *new]
            self.ledger, self.standing = self.origin.ledger(), {}
        for id in due:
            if id not in undone and self.touches[id].kind != UNDO:
                with suppress(KaidoError):  # a pad still opens if a later release is stricter
                    self.standing[id] = self.ledger.apply(self.touches[id])
