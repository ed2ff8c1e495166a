"""Tokaido's running counter, in place of the score track."""

from collections import Counter as Count
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from kaido.core.definition import GameDefinition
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
    UMEGAE,
)
from kaido.games.tokaido.state import without
from kaido.pads import crossroads, fields, tokaido
from kaido.pads.errors import BadPad
from kaido.pads.live.ledger import FINISH, Effect, Ledger, Touch, said
from kaido.pads.live.types import PadCounter, PadTraveller
from kaido.pads.results import Result
from kaido.pads.tokaido import ACHIEVEMENTS, SOUVENIR_OF, Journey

TEMPLE = "temple"  # the item with which `return` takes back a donation
# Phones agree on the time only to within a slow request, and players enter cards a little late.
DOUBT_SECONDS = 20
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


class Counter(Ledger):
    def __init__(self, definition: GameDefinition, setup: Setup, seed: int) -> None:
        self._journeys = [Journey(name, extras=crossroads.blank(setup)) for name in setup.players]
        self._has_tiles = "first_journey" not in setup.options
        self._neutral = 0 if len(setup.players) == 2 else None
        # By panorama: who has finished it, in order, and when.
        self._finishers: dict[str, dict[int, float | None]] = {id: {} for id in PANORAMA}
        self._named: dict[str, list[int]] = {}  # holders as the table says, over the cards' word

    def apply(self, touch: Touch) -> Effect:
        if touch.kind == FINISH:
            self._finished = True
            return said("The travellers reach the end of the road.")
        if touch.kind == "gifts" and touch.seat is None and self._neutral is not None:
            self._neutral = fields.number(touch.amount, "The neutral traveller's gifts", 99)
            return said(f"The neutral traveller's gifts come to {self._neutral}.")
        seat = touch.seat_among(self._journeys)
        before = self._total(seat)
        if touch.kind == "hold" and touch.item in ACHIEVEMENTS:
            text = self._hold(touch.item, seat, bool(touch.amount))
            return said(text, seat, self._total(seat) - before)
        journey = replace(self._journeys[seat], cards=copy(self._journeys[seat].cards))
        deed = self._change(journey, touch)
        if journey.extras is not None:
            journey.extras.add_to(journey.cards)
        _add_up_donations(journey, self._journeys[seat], touch)
        journeys = [journey if at == seat else other for at, other in enumerate(self._journeys)]
        if touch.kind != "points":
            tokaido.check(journeys)
        self._journeys = journeys
        if touch.kind in ("collect", "return") and touch.item in PANORAMA:
            deed += self._note_finish(touch, seat)
        gain = self._total(seat) - before
        points = f": {gain:+}".replace("-", "−") if gain else ""
        return said(f"{journey.name}{deed}{points}.", seat, gain)

    def _note_finish(self, touch: Touch, seat: int) -> str:
        id, finished = touch.item, self._journeys[seat].has_finished(touch.item)
        others = {other: at for other, at in self._finishers[id].items() if other != seat}
        self._finishers = self._finishers | {id: others | {seat: touch.at} if finished else others}
        return ", and its achievement" if finished and self._holders()[id] == [seat] else ""

    def _change(self, journey: Journey, touch: Touch) -> str:
        """What was done, to follow the player's name."""
        cards, kind = journey.cards, touch.kind
        if kind == "points" and touch.amount:
            journey.points += touch.amount
            return ""
        items = (*_CARDS, *PANORAMA, *(crossroads.ITEMS if journey.extras else ()))
        if kind in ("collect", "return") and touch.item in items:
            return _collect(journey, touch.item, 1 if kind == "collect" else -1)
        if journey.extras is not None and kind == "set" and touch.item in crossroads.FIGURES:
            figure = journey.extras.figure(touch.item, touch.amount, journey.name)
            journey.extras = replace(journey.extras, **{touch.item: figure})  # type: ignore[arg-type]
            return f"'s {crossroads.FIGURES[touch.item]}: {figure}"
        if kind == "donate" and 1 <= touch.amount <= LARGEST_DONATION:
            journey.donations += (touch.amount,)
            bank = ", and the bank 1" if cards.tile is HIROTADA else ""
            return f" gives {touch.amount} to the temple{bank}"
        if kind == "return" and touch.item == TEMPLE:
            if touch.amount not in journey.donations:
                raise BadPad(f"{journey.name} has made no gift of {touch.amount} to the temple.")
            at = journey.donations.index(touch.amount)
            journey.donations = journey.donations[:at] + journey.donations[at + 1 :]
            return f" takes back a gift of {touch.amount}"
        if kind == "gifts":
            journey.gifts = fields.number(touch.amount, f"{journey.name}'s gifts", 99)
            if journey.gifts < cards.donated:
                raise BadPad(
                    f"{journey.name}'s gifts cannot be {journey.gifts}: "
                    f"the pad has already seen them give {cards.donated}."
                )
            return f"'s gifts come to {journey.gifts}"
        if kind == "traveller" and self._has_tiles and touch.item in ("", *TILE):
            cards.tile = TILE.get(touch.item, NO_TILE)
            return f" travels as {cards.tile.name}" if touch.item else " has no traveller"
        raise touch.unknown()

    def _hold(self, id: str, seat: int, holds: bool) -> str:
        others = [other for other in self._holders()[id] if other != seat]
        holders = ([seat] if id in PANORAMA else sorted([*others, seat])) if holds else others
        self._named = self._named | {id: holders}
        verb = "has" if holds else "does not have"
        return f"{self._journeys[seat].name} {verb} the {id.title()} achievement."

    def _holders(self) -> dict[str, list[int]]:
        firsts = {id: list(seats)[:1] for id, seats in self._finishers.items()}
        return firsts | tokaido.holders_by_cards(self._journeys) | self._named

    def _doubts(self) -> dict[str, list[int]]:
        doubts = {}
        for id, finishers in self._finishers.items():
            times = [(seat, at) for seat, at in finishers.items() if at is not None]
            close = [seat for seat, at in times if at - times[0][1] < DOUBT_SECONDS]
            if len(close) > 1 and len(times) == len(finishers) and id not in self._named:
                doubts[id] = close
        return doubts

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
            "doubts": self._doubts(),
            "by_hand": any(journey.points for journey in self._journeys),
        }


def _collect(journey: Journey, item: str, count: int) -> str:
    cards, extras = journey.cards, journey.extras
    pile, card, name = _CARDS.get(item) or ("", item, f"a section of the {item}")
    name = crossroads.ITEMS.get(item, name)
    if count < 0 and not _held(journey)[item]:
        raise BadPad(f"{journey.name} does not have {name}.")
    if item in PANORAMA:
        cards.sections = list(cards.sections)
        cards.sections[PANORAMA[item].kind] += count
    elif extras and not pile:
        journey.extras = replace(extras, items=tuple(_changed(extras.items, item, count)))
    else:
        setattr(cards, pile, _changed(getattr(cards, pile), card, count))
    return f" takes {name}" if count > 0 else f" puts back {name}"


def _changed(cards: Sequence[str], card: str, count: int) -> list[str]:
    return [*cards, card] if count > 0 else without([*cards], card)


def _add_up_donations(journey: Journey, before: Journey, touch: Touch) -> None:
    """Afresh each time, so that Hirotada has his coins whenever the pad learns who he is."""
    cards, visits = journey.cards, journey.donations
    by_others = sum(PERSON[card].donation for card in cards.encounters)
    by_others += journey.extras.donated(cards) if journey.extras else 0
    cards.donated = sum(visits) + len(visits) * (cards.tile is HIROTADA) + by_others
    if journey.gifts is not None and touch.kind != "traveller":  # `gifts` was counted by eye
        journey.gifts += cards.donated - before.cards.donated


def _held(journey: Journey) -> Count[str]:
    cards, extras = journey.cards, journey.extras.items if journey.extras else ()
    families = [FAMILIES[SOUVENIR[card].family] for card in cards.souvenirs]
    painted = Count(dict(zip(PANORAMA, cards.sections, strict=True)))
    return Count([*cards.springs, *cards.meals, *families, *cards.encounters, *extras]) + painted


def _traveller(journey: Journey) -> PadTraveller:
    cards = journey.cards
    return {
        "traveller": cards.tile.id or None,
        "cards": dict(_held(journey)),
        "donations": list(journey.donations),
        "donated": cards.donated,
        "gifts": journey.on_temple,
        "figures": _figures(journey),
    }


def _figures(journey: Journey) -> dict[str, int]:
    """Those that this traveller's score depends on, and that no card shows."""
    extras, cards = journey.extras, journey.cards
    if extras is None:
        return {}
    figures = {"coins": extras.coins} if "foresight" in extras.items else {}
    if "patience" in extras.items:
        figures["arrival"] = extras.arrival
    return figures | ({"encounter_stops": cards.performances} if cards.tile is UMEGAE else {})
