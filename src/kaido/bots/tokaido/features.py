"""A position as a row of numbers for each seat. None depends on a deck's order or on a menu."""

from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.bots.position import BASELINE, PHASE
from kaido.bots.tokaido import columns, forecast, standing
from kaido.bots.tokaido.thumb import MEAN_ROLL, Thumb, amulet_worth, calligraphy_worth
from kaido.games.tokaido import scoring
from kaido.games.tokaido.collection import families
from kaido.games.tokaido.components import (
    ACHIEVEMENT_POINTS,
    ENCOUNTER,
    GOTOZAEMON,
    HIROSHIGE,
    HIROTADA,
    INN,
    KINKO,
    MEAL,
    PANORAMAS,
    SASAYAKKO,
    SATSUKI,
    SEA,
    TEMPLE,
    TILE,
    UMEGAE,
    VILLAGE,
    ZEN_EMON,
    Tile,
)
from kaido.games.tokaido.crossroads import calligraphy, legendary_objects
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    CALLIGRAPHY,
    HOSPITALITY,
    LEGENDARY_OBJECTS,
    SECRET_CARDS,
    count_of,
)
from kaido.games.tokaido.state import (
    BUY_FROM_PILE,
    DINE,
    DONATE,
    DRAW_ENCOUNTER,
    DRAW_FREE_MEAL,
    DRAW_MENU,
    DRAW_ROLL,
    DRAW_SOUVENIR,
    DRAW_SPRING,
    DRAW_WARES,
    FIRST_CHOICE,
    FREE_MEAL,
    KEEP_ONE,
    OTHER_CHOICE,
    PAINT_ANY,
    SHOP,
    State,
    Traveller,
)

_THUMB: Final = Thumb()
_TILES: Final = {id: number for number, id in enumerate(TILE)}
_FIRST_SECTIONS: Final = [
    sum([view.length for view in PANORAMAS[:kind]]) for kind in range(SEA + 1)
]


@final
class _Seat:
    """What is compared between seats, with the likely end of a stop that is under way."""

    def __init__(self, state: State, traveller: Traveller, row: i64) -> None:
        self.traveller: Final = traveller
        self.row: Final = row
        choosing = state.leg == 0 and traveller.chosen != ""
        self.tile: Tile = TILE[traveller.chosen] if choosing else traveller.tile
        self.coins = float(self.tile.coins if choosing else traveller.coins)
        self.left = standing.road_left(traveller)
        self.hungry = traveller.space.distance < standing.next_inn(state)
        self.guess = float(scoring.on_the_road(traveller))  # the baseline, as it is added up
        self.families: Final = families(traveller.souvenirs)
        self.promise = float(standing.souvenir_promise(self.families))


def write(state: State, rows: vec[float], at: i64) -> None:
    size: i64 = columns.SIZE
    seats = [_Seat(state, each, at + each.seat * size) for each in state.players()]
    for seat in seats:
        _write_counts(state, rows, seat)
    if state.leg > 0 and not state.active.neutral:
        _write_pending(state, rows, seats[state.active.seat])
    for seat in seats:
        rows[seat.row + columns.WALKED_COINS] = seat.coins
    if state.leg > 0:
        forecast.write(state, rows, at)
    for race in range(4):
        _write_race(rows, seats, race)
    phase = 0.0
    for seat in seats:
        phase += (1.0 - seat.left) / len(seats)
        _write_traveller(state, rows, seat)
        _write_meal(state, rows, seat)
        _write_temple(state, rows, seat)
        for kind in range(SEA + 1):
            _write_panorama(state, rows, seat, kind)
        if state.journey.crossroads:
            _write_crossroads(state, rows, seat)
    for seat in seats:
        best = -100.0
        for other in seats:
            if other is not seat:
                best = max(best, other.guess)
        rows[seat.row + BASELINE] = seat.guess
        rows[seat.row + PHASE] = phase
        rows[seat.row + columns.LEAD] = max(-25.0, min(25.0, seat.guess - best))
        _write_setup(state, rows, seat)


def _write_counts(state: State, rows: vec[float], seat: _Seat) -> None:
    """What each stop is worth, and the achievements' counts, which later become margins."""
    traveller, row = seat.traveller, seat.row
    trees = state.journey.crossroads and state.cherry_trees > 0
    for kind in range(INN):
        if kind <= SEA and traveller.sections[kind] == PANORAMAS[kind].length and not trees:
            rows[row + columns.WORTH + kind] = forecast.CLOSED
        else:
            rows[row + columns.WORTH + kind] = max(-3.0, _THUMB.stop(state, traveller, kind))
    for dish in traveller.meals:
        cost = MEAL[dish].cost
        rows[row + columns.RACE_MARGIN] += cost
        if cost == 1:
            rows[row + columns.CHEAP_MEALS] += 1.0
    for race in range(1, 4):
        count = scoring.achievement_count(traveller, scoring.END_ACHIEVEMENTS[race])
        rows[row + columns.RACE_MARGIN + race] = float(count)


def _write_pending(state: State, rows: vec[float], seat: _Seat) -> None:
    traveller, row, due, kind = seat.traveller, seat.row, state.due, seat.traveller.space.kind
    which, worth = -1, 0.0
    if due == DRAW_SPRING:
        which, worth = 0, 2.5
        rows[row + columns.RACE_MARGIN + 1] += 1.0
    elif due in (DRAW_ENCOUNTER, KEEP_ONE):
        which, worth = 1, 2.8
        rows[row + columns.RACE_MARGIN + 2] += 1.0
    elif due in (DRAW_WARES, SHOP):
        spare = max(0.0, min(5.0, seat.coins - (1.0 if state.leg < standing.LAST_LEG else 0.5)))
        which, worth = 2, max(0.0, _THUMB.usual_choice(state, traveller, VILLAGE))
        rows[row + columns.PENDING_SHOP] = spare
        rows[row + columns.PENDING_SHOP + 1] = min(spare, 4.0) * seat.promise / 12.0
    elif due == BUY_FROM_PILE:
        which = 4 if kind == TEMPLE else 5 if kind == ENCOUNTER else 7
        worth = max(0.0, _THUMB.new_choice(state, traveller, kind))
        pile = AMULETS if kind == TEMPLE else CALLIGRAPHY
        rows[row + columns.PENDING_PILE] = float(count_of(state.supply & pile))
    elif due == DRAW_ROLL:
        which = 6
        seat.coins += MEAN_ROLL * max(1, state.stake)
    elif due in (FIRST_CHOICE, OTHER_CHOICE, DONATE):
        which, worth = 7, max(0.0, _THUMB.stop(state, traveller, kind))
    elif due in (DRAW_SOUVENIR, PAINT_ANY):
        worth = seat.promise / 4.0 if due == DRAW_SOUVENIR else 3.0
    if state.both_choices and state.at_stop:
        other = (
            _THUMB.usual_choice(state, traveller, kind)
            if state.chose_new
            else _THUMB.new_choice(state, traveller, kind)
        )
        worth += max(0.0, other)
    if state.unserved or due in (DRAW_MENU, DRAW_FREE_MEAL, FREE_MEAL, DINE):
        seat.hungry = True
        rows[row + columns.PENDING + 3] = 1.0
    if which >= 0:
        rows[row + columns.PENDING + which] = 1.0
    rows[row + columns.PENDING_WORTH] = worth
    seat.guess += worth


def _write_race(rows: vec[float], seats: list[_Seat], race: i64) -> None:
    """One of the last four achievements: a lead counts for more as the road runs out."""
    most = second = 0.0
    left = 0.0
    for seat in seats:
        column = seat.row + columns.RACE_MARGIN + race
        if race == 0 and seat.hungry:
            rows[column] += min(1.8, seat.coins)
        second = max(second, min(most, rows[column]))
        most = max(most, rows[column])
        left = max(left, seat.left)
    width = 0.15 + (2.2 if race in (0, 3) else 1.2) * left
    total = 0.0
    for seat in seats:
        odds = exp((rows[seat.row + columns.RACE_MARGIN + race] - most) / width)
        rows[seat.row + columns.RACE + race] = odds
        total += odds
    for seat in seats:
        # A tie rewards all who are in it, so near the end the chances need not add up to 1.
        chance = rows[seat.row + columns.RACE + race] / (
            1.0 + (total - 1.0) * min(1.0, 0.3 + 2.0 * left)
        )
        count = rows[seat.row + columns.RACE_MARGIN + race]
        margin = count - (second if count == most else most)
        rows[seat.row + columns.RACE + race] = chance
        rows[seat.row + columns.RACE_MARGIN + race] = max(-3.0, min(3.0, margin))
        seat.guess += chance * scoring.achievement_points(seat.traveller)


def _write_traveller(state: State, rows: vec[float], seat: _Seat) -> None:
    row, tile, coins = seat.row, seat.tile, seat.coins
    if tile.id:
        rows[row + columns.TRAVELLER + _TILES[tile.id]] = 1.0
    elif state.journey.tiles:
        rows[row + columns.UNCHOSEN] = 1.0
    for number in range(3):
        rows[row + columns.COINS + number] = _part(coins, number, 1.0)
    rows[row + columns.COINS + 3] = _part(coins, 3.0, 2.0)
    rows[row + columns.COINS + 4] = _part(coins, 5.0, 3.0)
    rows[row + columns.COINS + 5] = _part(coins, 8.0, 6.0)
    ahead = standing.spaces_ahead(state, seat.traveller)
    for kind in range(INN):
        rows[row + columns.AHEAD + kind] = float(ahead[kind])
    _write_families(rows, seat)
    villages = min(2, ahead[VILLAGE])
    spending = villages * _part(coins, 1.0, 5.0)
    rows[row + columns.SOUVENIRS] = seat.promise * villages / 4.0
    rows[row + columns.SOUVENIRS + 1] = seat.promise * spending / 12.0
    rows[row + columns.SOUVENIRS + 2] = spending if tile is ZEN_EMON or tile is SASAYAKKO else 0.0
    seat.guess += (
        1.3 * min(coins, 9.0) * min(1.0, 3.0 * seat.left) + 0.25 * seat.promise * seat.left
    )
    seat.guess += 1.2 * rows[row + columns.SHARED_STOPS] + 0.25 * rows[row + columns.SHARED_WORTH]
    seat.guess += 0.4 * rows[row + columns.WALKED_STOPS] + 0.1 * rows[row + columns.WALKED_WORTH]


def _write_families(rows: vec[float], seat: _Seat) -> None:
    """The sizes of the four families of souvenirs, the largest first."""
    for count in seat.families:
        size = float(count)
        for column in range(seat.row + columns.FAMILIES, seat.row + columns.FAMILIES + 4):
            size, rows[column] = min(size, rows[column]), max(size, rows[column])


def _write_meal(state: State, rows: vec[float], seat: _Seat) -> None:
    if not seat.hungry:
        return
    row, traveller = seat.row, seat.traveller
    aid = 3.0 if traveller.held & HOSPITALITY else 0.0
    aid += 3.0 if seat.tile is SATSUKI else 1.0 if seat.tile is KINKO else 0.0
    now, walked = seat.coins + aid, rows[row + columns.WALKED_COINS] + aid
    rows[row + columns.HUNGRY] = 1.0
    for number in range(3):
        rows[row + columns.MEAL_MONEY + number] = _part(now, number, 1.0)
    for number in range(2):
        rows[row + columns.WALKED_MEAL_MONEY + number] = _part(walked, number, 1.0)
    # Those who leave the inn earlier have come later, so the rest have eaten from the menu.
    dishes = state.journey.menu_size - state.journey.pawns + 1.0 + rows[row + columns.NEXT_ORDER]
    hope = 0.5 * (_meal_chance(now, dishes) + _meal_chance(walked, dishes))
    rows[row + columns.MEAL_HOPE] = hope
    seat.guess += hope * (6.0 - 2.0 * min(1.0, 3.0 * seat.left))


def _meal_chance(coins: float, dishes: float) -> float:
    """Later guests find fewer dishes, and dearer ones."""
    each = (
        0.25 * _part(coins, 0.0, 1.0) + 0.35 * _part(coins, 1.0, 1.0) + 0.3 * _part(coins, 2.0, 1.0)
    )
    return 1.0 - exp(-dishes * each / (1.0 - 0.6 * each))


def _write_temple(state: State, rows: vec[float], seat: _Seat) -> None:
    traveller, row = seat.traveller, seat.row
    given, most, above = traveller.donated, 0, 0.0
    for other in state.travellers:
        if other is not traveller:
            most = max(most, other.donated)
            above += 1.0 / (1.0 + exp((given - other.donated) / (0.3 + 2.0 * seat.left)))
    prize = standing.temple_prize(state, traveller, given)
    smoothed = max(2.0, 10.0 - 2.6 * above) * (1.0 if given else seat.left * 0.7)
    rows[row + columns.TEMPLE] = float(prize)
    rows[row + columns.TEMPLE + 1] = smoothed
    rows[row + columns.TEMPLE + 2] = 1.0 if given else 0.0
    rows[row + columns.TEMPLE + 3] = float(max(-4, min(4, given - most)))
    if standing.spaces_ahead(state, traveller)[TEMPLE]:
        rows[row + columns.TEMPLE + 4] = float(standing.temple_rise(state, traveller, 1))
    trust = min(1.0, 0.1 + 2.0 * seat.left)
    seat.guess += trust * smoothed + (1.0 - trust) * prize


def _write_panorama(state: State, rows: vec[float], seat: _Seat, kind: int) -> None:
    traveller, row, panorama = seat.traveller, seat.row, PANORAMAS[kind]
    sections = traveller.sections[kind]
    if sections:
        rows[row + columns.SECTIONS + _FIRST_SECTIONS[kind] + sections - 1] = 1.0
    if sections == panorama.length:
        return
    ahead = standing.spaces_ahead(state, traveller)[kind]
    views = 0.4 * ahead + 0.5 * seat.left + 0.3 * rows[row + columns.SHARE + kind]
    if seat.tile is HIROSHIGE:
        views += 0.5 * (standing.LAST_LEG - max(1, state.leg))
    more = min(views, float(panorama.length - sections))
    # A stop of any kind is worth about 2, and is counted with the road.
    promise = max(0.0, more * (sections + (more + 1.0) / 2.0 - 2.0))
    rows[row + columns.VIEW_PROMISE + kind] = promise
    seat.guess += 0.6 * promise
    rivals = 0.0
    for other in state.travellers:
        if other.sections[kind] == panorama.length:
            return
        if other is not traveller and not other.neutral:
            rivals += exp(float(other.sections[kind] - sections))
    chance = min(1.0, views / (panorama.length - sections)) / (1.0 + rivals)
    rows[row + columns.VIEW_RACE + kind] = chance
    seat.guess += ACHIEVEMENT_POINTS * chance


def _write_crossroads(state: State, rows: vec[float], seat: _Seat) -> None:
    traveller, row, held, tile = seat.traveller, seat.row, seat.traveller.held, seat.tile
    if tile is UMEGAE or tile is HIROTADA or tile is GOTOZAEMON:
        rows[row + columns.POWER_IN_CROSSROADS] = 1.0
    for number in range(count_of(SECRET_CARDS) if held & SECRET_CARDS else 0):
        card = held & 1 << number
        if card:
            rows[row + columns.SECRET_CARD + number] = 1.0
            if card & AMULETS:
                seat.guess += 0.8 * amulet_worth(traveller, card)
            else:
                rows[row + columns.CALLIGRAPHY_WORTH] += calligraphy_worth(traveller, card)
    seat.guess += rows[row + columns.CALLIGRAPHY_WORTH]
    if held & calligraphy.FORESIGHT:
        rows[row + columns.FORESIGHT_COINS] = seat.coins
        seat.guess += seat.coins * (1.0 - min(1.0, 3.0 * seat.left))
    if held & calligraphy.PATIENCE and state.leg == standing.LAST_LEG:
        rows[row + columns.PATIENCE_PLACE] = min(2.0, rows[row + columns.NEXT_ORDER])
    if held & calligraphy.PERFECTION:
        for race in range(4):
            rows[row + columns.PERFECTION_RACES] += rows[row + columns.RACE + race]
        seat.guess += 2.0 * rows[row + columns.PERFECTION_RACES] - 2.5
    scrolls, fifth = (
        count_of(held & legendary_objects.SCROLLS),
        count_of(held & legendary_objects.FIFTH_FAMILY),
    )
    rows[row + columns.LEGENDARY] = float(scrolls)
    rows[row + columns.LEGENDARY + 1] = float(fifth)
    if state.supply & legendary_objects.SWORDS:
        rows[row + columns.LEGENDARY + 2] = _part(seat.coins, 2.0, 1.0)
    seat.guess += 3.5 * (scrolls + fifth) * seat.left
    rows[row + columns.PILES] = float(state.cherry_trees)
    rows[row + columns.PILES + 1] = float(state.bathhouses)
    rows[row + columns.PILES + 2] = float(count_of(state.supply & AMULETS))
    rows[row + columns.PILES + 3] = float(count_of(state.supply & CALLIGRAPHY))
    rows[row + columns.PILES + 4] = float(count_of(state.supply & LEGENDARY_OBJECTS))
    rows[row + columns.IS_CROSSROADS] = 1.0


def _write_setup(state: State, rows: vec[float], seat: _Seat) -> None:
    row, journey = seat.row, state.journey
    rows[row + columns.TO_INN] = float(standing.next_inn(state) - seat.traveller.space.distance)
    if state.leg > 0:
        rows[row + columns.LEG + state.leg - 1] = 1.0
    rows[row + columns.SETUP] = 1.0 if journey.players == 2 else 0.0
    rows[row + columns.SETUP + 1] = 1.0 if journey.doubles else 0.0
    rows[row + columns.SETUP + 2] = float(journey.pawns)
    rows[row + columns.SETUP + 3] = 1.0 if journey.return_trip else 0.0
    rows[row + columns.SETUP + 4] = float(journey.menu_size - journey.pawns)


def _part(amount: float, above: float, most: float) -> float:
    """How much of the amount lies above a level, up to a limit."""
    return max(0.0, min(most, amount - above))
