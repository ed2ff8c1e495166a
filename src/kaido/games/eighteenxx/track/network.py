"""The stops and legs that a corporation can use, as flat tables for the solver's inner loops."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.legs import Leg, legs_from
from kaido.games.eighteenxx.track.routes import Fleet, stop_value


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
        self.fleet: Final = fleet
        self.places: Final = places
        self.first_leg = vec[i64]([0])  # by stop; the next stop's ends its range
        self.ends = vec[i64]()  # by leg: the stop that it comes to
        numbers = {place: number for number, place in enumerate(places)}
        stops_so_far = [1] * len(places)
        while len(self.values) < len(places):
            place, count = places[len(self.values)], stops_so_far[len(self.values)]
            stop = layout.stop(place)
            self.values = append(self.values, stop_value(layout, fleet, place, ""))
            self.cities = append(self.cities, 1 if stop.is_city else 0)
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

    def take(self, leg: i64, change: i64) -> None:
        """Take a leg with 1, and give it back with -1."""
        for at in range(self._first_rival[leg], self._first_rival[leg + 1]):
            self.clashes[self._rivals[at]] += change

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
