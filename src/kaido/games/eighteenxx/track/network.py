"""The stops and legs that a corporation can use, as flat tables for the solver's inner loops."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.legs import Leg, legs_from
from kaido.games.eighteenxx.track.routes import Fleet, stop_value
from kaido.games.eighteenxx.track.tiles import Stop


@final
class Network:
    """Stops are numbered from 0, the corporation's stations first; legs by the stop they leave.

    It holds what a train of `most` stops can get to without crossing a door in `crossed`.
    """

    def __init__(self, layout: Layout, fleet: Fleet, most: int, crossed: bytearray) -> None:
        places = layout.stations[fleet.corporation].copy()
        self.stations: Final[i64] = len(places)
        self.legs: Final[list[Leg]] = []
        self.values = vec[i64]()  # by stop
        self.cities = vec[i64]()  # by stop: 1 for a city
        self.layout: Final = layout
        self.places: Final = places  # by stop
        self.has_groups = False
        self.next_in_group = vec[i64]()  # by stop: round its group; itself if it has none
        # Stop, train, and what that train earns there beyond `values`.
        self._premiums: Final[list[tuple[int, str, int]]] = []
        self.first_leg = vec[i64]([0])  # by stop; the next stop's ends its range
        self.ends = vec[i64]()  # by leg: the stop that it comes to
        numbers = {place: number for number, place in enumerate(places)}
        stops_so_far = [1] * len(places)
        while len(self.values) < len(places):
            place, count = places[len(self.values)], stops_so_far[len(self.values)]
            stop = layout.stop(place)
            self.values = append(self.values, stop_value(layout, fleet, place, ""))
            self.cities = append(self.cities, 1 if stop.is_city else 0)
            self.next_in_group = append(self.next_in_group, len(self.next_in_group))
            if stop.group or stop.by_train:
                self._note(len(self.values) - 1, stop, fleet.colour)
            if count < most and not (stop.is_offboard or layout.blocks(fleet.corporation, place)):
                for leg in legs_from(layout, place, crossed):
                    if leg.end not in numbers:
                        numbers[leg.end] = len(places)
                        places.append(leg.end)
                        stops_so_far.append(count + 1)
                    self.legs.append(leg)
                    self.ends = append(self.ends, numbers[leg.end])
            self.first_leg = append(self.first_leg, len(self.legs))

        # By leg: how many of the legs taken share a hex side with it.
        self.clashes = vec[i64]([0] * len(self.legs))
        self._first_rival = vec[i64]([0])  # by leg: where its part of `_rivals` begins
        self._rivals = vec[i64]()
        self._find_rivals(layout.atlas.facing)

    def worth(self, train: str, city_bonus: int) -> vec[i64]:
        """By stop: what a visit by this train earns."""
        worth = vec[i64]([0] * len(self.values))
        for stop in range(len(worth)):
            worth[stop] = self.values[stop] + self.cities[stop] * city_bonus
        for number, earner, more in self._premiums:
            if earner == train:
                worth[number] += more
        return worth

    def earns_apart(self, train: str) -> bool:
        """Whether some stop has a value of its own for this train."""
        return len(self._premiums) > 0 and any(train == row[1] for row in self._premiums)

    def is_dead_end(self, stop: i64) -> bool:
        """Whether a route can only end there."""
        return self.first_leg[stop] == self.first_leg[stop + 1]

    def take(self, leg: i64, change: i64) -> None:
        """Take a leg with 1, and give it back with -1."""
        for at in range(self._first_rival[leg], self._first_rival[leg + 1]):
            self.clashes[self._rivals[at]] += change

    def _note(self, number: int, stop: Stop, colour: int) -> None:
        for train, value in stop.by_train.items():
            self._premiums.append((number, train, value - stop.values[colour]))
        for other in range(number if stop.group else 0):
            if self.layout.stop(self.places[other]).group == stop.group:
                self.has_groups = True
                self.next_in_group[number] = self.next_in_group[other]
                self.next_in_group[other] = number
                return

    def _find_rivals(self, facing: list[int]) -> None:
        users: dict[int, list[int]] = {}
        for number, leg in enumerate(self.legs):
            for door in leg.exits:
                users.setdefault(min(door, facing[door]), []).append(number)
        listed_for = vec[i64]([-1] * len(self.legs))
        for number, leg in enumerate(self.legs):
            for door in leg.exits:
                for rival in users[min(door, facing[door])]:
                    if listed_for[rival] != number:
                        listed_for[rival] = number
                        self._rivals = append(self._rivals, rival)
            self._first_rival = append(self._first_rival, len(self._rivals))
