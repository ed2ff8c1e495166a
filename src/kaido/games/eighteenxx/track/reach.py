"""Where a corporation's trains can get to, exactly.

A train never crosses a hex side twice, so it cannot use a loop to turn round and take a junction's
other branch; a flood fill would. A train's way alternates between track inside a hex and the
crossing of a side, like an alternating path in a matching whose pairs are the facing doors. So
Edmonds' blossom search finds every door by which a train can enter, in near-linear time.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.games.eighteenxx.track.layout import NOWHERE, Layout


@final
class Reach:
    """The doors by which a corporation's trains can enter hexes, never crossing `shut`."""

    def __init__(self, layout: Layout, corporation: int, shut: int) -> None:
        doors = len(layout.atlas.facing)
        self.doors: Final[list[int]] = []  # those entered, in the order found
        # By door: its position in `doors`, from 1; 0 if it is never entered.
        self.found = vec[i64]([0] * (doors + 1))
        # By door entered: the door by which the train came into the hex before. The last index
        # stands for the corporation's stations.
        self._before = vec[i64]([0] * (doors + 1))
        # By door entered: another door of the same blossom, nearer its base; 0 at the base itself.
        self._link = vec[i64]([0] * (doors + 1))
        self._facing: Final = layout.atlas.facing
        self._search(layout, corporation, shut)

    def enters(self, door: int) -> bool:
        return self.found[door] > 0

    def sides(self, hex: int) -> int:
        """A bit for each side by which a train can enter this hex."""
        first: i64 = hex * 6
        sides: i64 = 0
        for side in range(i64(6)):
            if self.found[first + side]:
                sides |= 1 << side
        return sides

    def _search(self, layout: Layout, corporation: int, shut: int) -> None:
        facing, doors = self._facing, self.doors
        shut_too = NOWHERE if shut == NOWHERE else facing[shut]
        for place in layout.stations[corporation]:
            for side in layout.stop(place).sides:
                out = place - place % 6 + side
                if out != shut and out != shut_too:
                    self._leave(len(facing), out)
        done = 0
        while done < len(doors):
            door = doors[done]
            done += 1
            side = door % 6
            face = layout.lays[door // 6].face
            stop = face.stop_at[side]
            is_blocked = stop >= 0 and layout.blocks(corporation, door - side + stop)
            for onward in face.plain[side] if is_blocked else face.onward[side]:
                out = door - side + onward
                if out != shut and out != shut_too:
                    self._leave(door, out)

    def _leave(self, door: i64, out: i64) -> None:
        """Follow the track from `door`, which is entered, to `out` in the same hex."""
        if self.found[out]:
            self._close_loop(self._base(door), self._base(out))
            return
        beyond: i64 = self._facing[out]
        if beyond >= 0 and not self.found[beyond]:
            self._before[beyond] = door
            self._enter(beyond)

    def _enter(self, door: i64) -> None:
        self.doors.append(door)
        self.found[door] = len(self.doors)

    def _base(self, door: i64) -> i64:
        while self._link[door]:
            door = self._link[door] - 1
        return door

    def _close_loop(self, one: i64, other: i64) -> None:
        """Two ways meet head on, so each can be run backwards as far as where they parted."""
        while one != other:
            if self.found[one] < self.found[other]:
                one, other = other, one
            back: i64 = self._facing[one]
            self._enter(back)
            base = self._base(self._before[one])
            self._link[one] = self._link[back] = base + 1
            one = base


def reach_of(layout: Layout, corporation: int, shut: int = NOWHERE) -> Reach:
    """The reach, worked out once for each layout. With `shut`, no train crosses that door."""
    known = layout.reaches
    if known is None:
        known = layout.reaches = {}
    key = (shut + 1) * len(layout.stations) + corporation
    reach = known.get(key)
    if not isinstance(reach, Reach):
        reach = known[key] = Reach(layout, corporation, shut)
    return reach


def can_run_piece(layout: Layout, corporation: int, start: int, end: int) -> bool:
    """Whether a train can enter by the door `start` without having crossed the door `end`."""
    reach = reach_of(layout, corporation)
    found = reach.found[start]
    if not found:
        return False
    # A way uses only sides that the search had met by then, which nearly always settles it.
    beyond = layout.atlas.facing[end]
    inward, outward = reach.found[end], reach.found[beyond]
    if not (0 < inward <= found or 0 < outward <= found):
        return True
    return reach_of(layout, corporation, end).enters(start)
