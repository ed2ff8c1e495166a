import pytest

from kaido.games.eighteenxx.track.reach import can_run_piece, reach_of
from tests.games.eighteenxx.track.maps import ATLAS, is_small, tangle, walks_from_stations

SEEDS = [range(25), pytest.param(range(25, 200), marks=pytest.mark.long)]


def flooded(layout, corporation):
    """What a flood fill would reach: it may cross a side twice."""
    outs = [p - p % 6 + s for p in layout.stations[corporation] for s in layout.stop(p).sides]
    doors = set()
    while outs:
        door = ATLAS.facing[outs.pop()]
        face, first = layout.lays[door // 6].face, door - door % 6
        stop = face.stop_at[door % 6]
        if door not in doors and not (stop >= 0 and layout.blocks(corporation, first + stop)):
            outs += [first + side for side in face.onward[door % 6]]
        doors.add(door)
    return doors


@pytest.mark.parametrize("seeds", SEEDS)
def test_a_corporation_reaches_just_what_a_train_of_any_length_could(seeds):
    flood_was_wrong = 0
    for seed in seeds:
        layout = tangle(seed, 170)
        for corporation in filter(
            lambda corporation: is_small(layout, corporation, 5000), range(7)
        ):
            doors = {walk.door for walk in walks_from_stations(layout, corporation)}
            assert sorted(reach_of(layout, corporation).doors) == sorted(doors)
            flood_was_wrong += flooded(layout, corporation) != doors
    assert flood_was_wrong


@pytest.mark.parametrize("seeds", SEEDS)
def test_a_new_piece_may_not_end_at_a_side_that_the_train_has_crossed(seeds):
    refused = 0
    for seed in seeds:
        layout, corporation = tangle(seed, 170), seed % 7
        if not is_small(layout, corporation, 5000):
            continue
        always_crossed = {}
        for walk in walks_from_stations(layout, corporation):
            always_crossed[walk.door] = always_crossed.get(walk.door, walk.crossed) & walk.crossed
        for door, crossed in always_crossed.items():
            hex = door // 6
            for side, neighbour in enumerate(ATLAS.hexes[hex].neighbours):
                if neighbour >= 0 and side != door % 6:
                    can = frozenset((hex, neighbour)) not in crossed
                    assert can_run_piece(layout, corporation, door, hex * 6 + side) == can
                    refused += not can
    assert refused
