"""Yokohama's actions and observation."""

from typing import Final, final

from kaido.arena.spaces.features import Features, Kinds
from kaido.arena.spaces.space import Space
from kaido.core.engine import Engine
from kaido.core.moves import PASS, Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import (
    ACHIEVEMENTS,
    ALL_HOUSES,
    ALL_SHOPS,
    COUNTRIES,
    DATA,
    MAX_POWER,
    ORDERS,
    ORDERS_DEALT,
    SHOP_SPACES,
    SITES,
    SLOTS,
    TECHNOLOGIES,
    TOKENS,
    Area,
)
from kaido.games.yokohama.engine import state_of
from kaido.games.yokohama.moves import SPELLED, Go
from kaido.games.yokohama.scoring import totals_of
from kaido.games.yokohama.state import DUMMY, TECHNOLOGY_DECK, Pieces, Player, State
from kaido.games.yokohama.turn.rewards import icons
from kaido.games.yokohama.turn.turns import PHASES, phase_of

# No way's tolls are a subset of another's, and four toll tiles allow at most six such sets.
WAYS: Final = 6
ASSISTANTS: Final[int] = sum(
    [DATA["start"][where]["assistants"] for where in ("hand", "warehouse")]
)
AGENTS: Final[int] = DATA["box"]["agents"]
TECHNOLOGY_CARDS: Final[int] = DATA["box"]["technologies"]
PRODUCTION: Final[int] = sum([card.production for card in TECHNOLOGIES.values()])

_COUNTRIES: Final = list(COUNTRIES.values())
_PHASES: Final = Kinds(list(PHASES))
_SITES: Final = Kinds(list(SITES))
_TOKENS: Final = Kinds(list(TOKENS))
_ORDERS: Final = Kinds(list(ORDERS))
_TECHNOLOGIES: Final = Kinds(list(TECHNOLOGIES))
_ACHIEVEMENTS: Final = Kinds(list(ACHIEVEMENTS))
_SHOPS: Final = [f"shop{space + 1}" for space in range(SHOP_SPACES)]
_SLOTS: Final = [f"slot{slot + 1}" for slot in range(SLOTS)]
_NUMBERS: Final = [str(number + 1) for number in range(8)]


@final
class YokohamaSpace(Space):
    """A walk with tolls is `go AREA way N`, counting the legal ones in alphabetical order."""

    def __init__(self, engine: Engine) -> None:
        state = state_of(engine)
        tiles = [tile.id for tile in state.town.tiles]
        fixed = sorted([text for text in SPELLED if " via " not in text and text != str(PASS)])
        ways = [f"go {tile} way {way + 1}" for tile in tiles for way in range(WAYS)]
        super().__init__(len(state.players), [str(PASS), *fixed, *ways])
        self._tiles: Final = Kinds(tiles)
        self._places: Final = Kinds([str(place) for place in range(len(tiles))])
        self._last_scores: tuple[list[object], list[int]] = [], []

    def offered(self, engine: Engine) -> dict[int, Move]:
        found: dict[int, Move] = {}
        walks: list[Go] = []
        for move in engine.legal_moves():
            if isinstance(move, Go) and move.tolls:
                walks.append(move)
            else:
                found[self.action_numbers[str(move)]] = move
        for walk in sorted(walks, key=str) if len(walks) > 1 else walks:
            action = self.action_numbers[f"go {walk.area.id} way 1"]
            while action in found:
                action += 1
            found[action] = walk
        return found

    def write(self, features: Features, engine: Engine) -> None:
        state = state_of(engine)
        over = state.step is steps.OVER
        power = 0 if over else state.power
        features.number("round", state.round)
        features.number("last_round", state.last_round)
        features.number("power", power, MAX_POWER)
        features.group("agents_left")
        for country in _COUNTRIES:
            features.number(country.id, state.agents[country.index], country.agents)
        features.group("")
        features.number("orders_left", state.orders_left(), len(ORDERS))
        features.number("technologies_left", state.decks[TECHNOLOGY_DECK].left(), TECHNOLOGY_CARDS)
        features.seat("turn", -1 if over else state.player.seat)
        features.one_of("phase", phase_of(state), _PHASES)
        features.one_of("acting_in", state.area.id if power else "", self._tiles)
        features.group("place")
        for tile in state.town.tiles:
            features.at_place(tile.id, _place_of(tile, state.layout), self._places)
        for area in state.town.areas:
            _write_area(features, state, area)
        _write_cards(features, state)
        totals = self._totals(state)
        for seat in features.seats:
            self._write_player(features, state.players[seat], totals[seat], over)

    def _totals(self, state: State) -> list[int]:
        """Scoring is a quarter of an observation's time, and most moves change nothing it reads."""
        facts: list[object] = [*state.spaces.church, *state.spaces.customs]
        for p in state.players:
            goods = p.copper + p.silk + p.tea + p.fish
            facts += [p.points, p.technologies, p.completed, p.agents, p.imports, p.yen, goods]
        known, totals = self._last_scores
        if facts != known:
            totals = totals_of(state)
            self._last_scores = facts, totals
        return totals

    def _write_player(self, features: Features, player: Player, score: int, over: bool) -> None:
        features.player(player.seat)
        features.number("points", player.points)
        features.number("yen", player.yen)
        features.number("copper", player.copper)
        features.number("silk", player.silk)
        features.number("tea", player.tea)
        features.number("fish", player.fish)
        features.number("imports", player.imports)
        for country in _COUNTRIES:
            features.number(country.id, icons(player, country), len(ORDERS) + len(TECHNOLOGIES))
        _write_pieces(features, player.hand, _IN_HAND)
        _write_pieces(features, player.warehouse, _IN_WAREHOUSE)
        insider = over or player.seat == features.observer
        shown = [order for order in player.orders if insider or order not in player.dealt]
        features.number("agents", player.agents, AGENTS)
        features.number("agents_used", player.agents_used, AGENTS)
        features.number("tokens", player.tokens, self._tiles.size)
        features.number("hidden_orders", len(player.orders) - len(shown), ORDERS_DEALT)
        production = sum(card.production for card in player.technologies)
        features.number("production", production, PRODUCTION)
        features.number("final_score", score)
        president = player.president
        features.one_of("president", "" if president is None else president.id, self._tiles)
        for order in shown:
            features.add(order.index, 1)
        features.by_kind("order", _ORDERS)
        for card in player.technologies:
            features.add(card.index, 1)
        features.by_kind("technology", _TECHNOLOGIES)


_IN_HAND: Final = ("assistants_in_hand", "shops_in_hand", "houses_in_hand")
_IN_WAREHOUSE: Final = ("assistants_stored", "shops_stored", "houses_stored")


def _write_pieces(features: Features, pieces: Pieces, names: tuple[str, str, str]) -> None:
    features.number(names[0], pieces.assistants, ASSISTANTS)
    features.number(names[1], pieces.shops, ALL_SHOPS)
    features.number(names[2], pieces.houses, ALL_HOUSES)


def _place_of(tile: Area, layout: tuple[Area, ...]) -> int:
    """Compiled, this compares addresses, where `index` would call `==`."""
    place = 0
    while layout[place] is not tile:
        place += 1
    return place


def _write_area(features: Features, state: State, area: Area) -> None:
    index = area.index
    site, token = state.sites[index], state.tokens[index]
    features.group("area", area.id)
    features.flag("station", state.station is area)
    for player in state.players:
        if player.staffed & area.bit:
            features.add_seat(player.seat, player.assistants[index])
    features.by_seat("assistants", ASSISTANTS)
    features.one_of("site", "" if site is None else site.id, _SITES)
    features.one_of("token", "" if token is None else token.id, _TOKENS)
    for space in range(SHOP_SPACES):
        features.seat(_SHOPS[space], state.spaces.shops[SHOP_SPACES * index + space])
    features.seat("house", state.spaces.houses[index])


def _write_cards(features: Features, state: State) -> None:
    for port in state.town.ports:
        features.group(port.id)
        for slot, order in enumerate(state.ports[port.twin]):
            features.at_place(_SLOTS[slot], -1 if order is None else order.index, _ORDERS)
    for lab in state.town.labs:
        features.group(lab.id)
        for slot, card in enumerate(state.labs[lab.twin]):
            features.at_place(_SLOTS[slot], -1 if card is None else card.index, _TECHNOLOGIES)
    for board, holders in (("church", state.spaces.church), ("customs", state.spaces.customs)):
        for space, holder in enumerate(holders):
            features.group(board, _NUMBERS[space])
            features.seat("holder", holder)
            features.flag("dummy", holder == DUMMY)
    for achievement in state.achievements:
        features.group("achievement", _NUMBERS[achievement.group])
        features.at_place("card", achievement.index, _ACHIEVEMENTS)
        for seat in state.claims[achievement.group]:
            features.add_seat(seat, 1)
        features.by_seat("claimed_by")
