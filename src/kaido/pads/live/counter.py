"""Tokaido's running counter, in place of the score track."""

from collections import Counter as Count
from copy import copy
from dataclasses import replace

from kaido.core.engine import Setup
from kaido.games.tokaido.components import (
    FAMILIES,
    HIROTADA,
    LARGEST_DONATION,
    MEAL,
    NO_TILE,
    PANORAMA,
    PERSON,
    SOUVENIR,
    SPRING_POINTS,
    TILE,
)
from kaido.games.tokaido.scoring import Collection
from kaido.pads import fields, tokaido
from kaido.pads.errors import BadPad
from kaido.pads.live.ledger import Touch, said
from kaido.pads.live.types import PadCounter, PadLine, PadTraveller
from kaido.pads.results import Result
from kaido.pads.tokaido import ACHIEVEMENTS, SOUVENIR_OF, Journey

# What can be collected besides panoramas: the pile that it joins, the card, and its name.
_CARDS = {
    **{card: ("springs", card, "a hot spring") for card in SPRING_POINTS},
    **{id: ("meals", id, meal.name) for id, meal in MEAL.items()},
    **{
        id: ("souvenirs", SOUVENIR_OF[id], f"a souvenir ({id.replace('_', ' ')})")
        for id in FAMILIES
    },
    **{id: ("encounters", id, f"an encounter ({person.name})") for id, person in PERSON.items()},
}


class Counter:
    def __init__(self, setup: Setup) -> None:
        self._journeys = [Journey(name) for name in setup.players]
        self._has_tiles = "first_journey" not in setup.options
        self._neutral = 0 if len(setup.players) == 2 else None
        self._finishers: dict[str, list[int]] = {id: [] for id in PANORAMA}  # in order
        self._named: dict[str, list[int]] = {}  # holders as the table says, over the cards' word
        self.is_over = False

    def apply(self, touch: Touch) -> list[PadLine]:
        if touch.kind == "finish":
            self.is_over = True
            return said("The travellers reach the end of the road.")
        if touch.kind == "gifts" and touch.seat is None and self._neutral is not None:
            self._neutral = fields.number(touch.amount, "The neutral traveller's gifts", 99)
            return said(f"The neutral traveller's gifts come to {self._neutral}.")
        seat = touch.seat_among(self._journeys)
        if touch.kind == "hold" and touch.item in ACHIEVEMENTS:
            return said(self._hold(touch.item, seat, bool(touch.amount)), seat)
        journey = replace(self._journeys[seat], cards=copy(self._journeys[seat].cards))
        before = self._total(seat)
        if touch.kind == "points" and before + touch.amount < 0:
            raise BadPad(f"{journey.name} has no more points to lose.")
        deed = self._change(journey, touch)
        journeys = [journey if at == seat else other for at, other in enumerate(self._journeys)]
        tokaido.check(journeys)
        self._journeys = journeys
        for id, seats in self._finishers.items():
            if not journey.has_finished(id):
                self._finishers[id] = [other for other in seats if other != seat]
            elif seat not in seats:
                seats.append(seat)
                deed += ", and its achievement" if self._holders()[id] == [seat] else ""
        gain = self._total(seat) - before
        points = f": {gain:+}".replace("-", "−") if gain else ""
        return said(f"{journey.name}{deed}{points}.", seat)

    def _change(self, journey: Journey, touch: Touch) -> str:
        """What was done, to follow the player's name."""
        cards, kind = journey.cards, touch.kind
        if kind == "points" and touch.amount:
            journey.points += touch.amount
            return ""
        if kind in ("collect", "return") and (touch.item in _CARDS or touch.item in PANORAMA):
            return _collect(journey, touch.item, 1 if kind == "collect" else -1)
        if kind == "donate" and 1 <= touch.amount <= LARGEST_DONATION:
            _donate(journey, touch.amount + (cards.tile is HIROTADA))
            return f" gives {touch.amount} to the temple" + ", and the bank 1" * (
                cards.tile is HIROTADA
            )
        if kind == "gifts":
            journey.gifts = fields.number(touch.amount, f"{journey.name}'s gifts", 99)
            if journey.gifts < cards.donated:
                raise BadPad(f"The pad has already seen {journey.name} give {cards.donated}.")
            return f"'s gifts come to {journey.gifts}"
        if kind == "traveller" and self._has_tiles and touch.item in ("", *TILE):
            cards.tile = TILE.get(touch.item, NO_TILE)
            return f" travels as {cards.tile.name}" if touch.item else " has no traveller"
        raise touch.unknown()

    def _hold(self, id: str, seat: int, holds: bool) -> str:
        others = [other for other in self._holders()[id] if other != seat]
        if holds:
            self._named[id] = [seat] if id in PANORAMA else sorted([*others, seat])
        else:
            self._named[id] = others
        verb = "has" if holds else "does not have"
        return f"{self._journeys[seat].name} {verb} the {id.title()} achievement."

    def _holders(self) -> dict[str, list[int]]:
        firsts = {id: seats[:1] for id, seats in self._finishers.items()}
        return firsts | tokaido.holders_by_cards(self._journeys) | self._named

    def _total(self, seat: int) -> int:
        return self.result().breakdown[seat]["total"]

    def result(self) -> Result:
        return tokaido.result(self._journeys, self._holders(), self._neutral or 0, self.is_over)

    def view(self) -> PadCounter:
        return {
            "kind": "counter",
            "travellers": [_traveller(journey) for journey in self._journeys],
            "has_tiles": self._has_tiles,
            "springs": list(SPRING_POINTS),
            "donations": list(range(1, LARGEST_DONATION + 1)),
            "neutral": self._neutral,
            "holders": self._holders(),
            "by_hand": any(journey.points for journey in self._journeys),
        }


def _collect(journey: Journey, item: str, count: int) -> str:
    cards = journey.cards
    pile, card, name = _CARDS.get(item) or ("", item, f"a section of the {item}")
    if count < 0 and not _held(cards)[item]:
        raise BadPad(f"{journey.name} does not have {name}.")
    if item in PANORAMA:
        cards.sections = list(cards.sections)
        cards.sections[PANORAMA[item].kind] += count
    else:
        held = list(getattr(cards, pile))
        if count > 0:
            held.append(card)
        else:
            held.remove(card)
        setattr(cards, pile, held)
    if item in PERSON:
        _donate(journey, count * PERSON[item].donation)
    return f" takes {name}" if count > 0 else f" puts back {name}"


def _donate(journey: Journey, coins: int) -> None:
    journey.cards.donated += coins
    if journey.gifts is not None:
        journey.gifts += coins


def _held(cards: Collection) -> Count[str]:
    families = [FAMILIES[SOUVENIR[card].family] for card in cards.souvenirs]
    painted = Count(dict(zip(PANORAMA, cards.sections, strict=True)))
    return Count([*cards.springs, *cards.meals, *families, *cards.encounters]) + painted


def _traveller(journey: Journey) -> PadTraveller:
    cards = journey.cards
    return {
        "traveller": cards.tile.id or None,
        "cards": dict(_held(cards)),
        "donated": cards.donated,
        "gifts": journey.on_temple,
    }
