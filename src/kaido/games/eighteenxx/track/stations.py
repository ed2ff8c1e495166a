"""Where a corporation may place a station. Whether it has one left, and the cash, is not asked."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout
from kaido.games.eighteenxx.track.reach import reach_of

NO_CITY: Final = Rule(
    "station.city", "A station goes in a city. Where a hex has two, name a side of one, as in J8/1."
)
ONE_A_HEX: Final = Rule("station.one-a-hex", "A corporation has at most one station in a hex.")
FULL: Final = Rule("station.full", "Every slot of that city is taken.")
RESERVED: Final = Rule(
    "station.reserved", "That slot is reserved for the home station of another corporation."
)
OUT_OF_REACH: Final = Rule(
    "station.reach", "A new station needs track that a train could run from an earlier one."
)


def why_not_slot(layout: Layout, corporation: int, place: int) -> Rule | None:
    """All but the reach. `place` comes from `Layout.place_at`, and may be NOWHERE."""
    if place == NOWHERE or not layout.stop(place).is_city:
        return NO_CITY
    if layout.station_in(corporation, place // 6) != NOWHERE:
        return ONE_A_HEX
    empty = layout.empty_slots(place)
    if empty == 0:
        return FULL
    for other, home in enumerate(layout.reserved):
        if home // 6 == place // 6 and other != corporation:
            if layout.atlas.open_homes[other]:
                return RESERVED
            if home == place:
                empty -= 1
    return RESERVED if empty <= 0 else None


def why_not_station(layout: Layout, corporation: int, place: int) -> Rule | None:
    rule = why_not_slot(layout, corporation, place)
    if rule is not None:
        return rule
    reach = reach_of(layout, corporation)
    for side in layout.stop(place).sides:
        if reach.enters(place - place % 6 + side):
            return None
    return OUT_OF_REACH


def legal_stations(layout: Layout, corporation: int) -> list[int]:
    """The places, each once; `Layout.place_name` spells them."""
    return _places(layout, corporation, False)


def can_place_station(layout: Layout, corporation: int) -> bool:
    return len(_places(layout, corporation, True)) > 0


def _places(layout: Layout, corporation: int, one: bool) -> list[int]:
    places: list[int] = []
    for door in reach_of(layout, corporation).doors:
        face = layout.lays[door // 6].face
        if face.cities and face.stop_at[door % 6] >= 0:
            place = door - door % 6 + face.stop_at[door % 6]
            if why_not_slot(layout, corporation, place) is None and place not in places:
                places.append(place)
                if one:
                    break
    return places
