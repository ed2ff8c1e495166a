"""The whole state as JSON data, secrets included: for checking, not for resuming."""

from collections.abc import Iterable
from typing import Any

from kaido.games.yokohama import steps
from kaido.games.yokohama.components import (
    COUNTRIES,
    SHOP_SPACES,
    Area,
    Order,
    Site,
    Technology,
    Token,
)
from kaido.games.yokohama.state import DUMMY, EMPTY, TECHNOLOGY_DECK, Pieces, Player, State
from kaido.games.yokohama.view.types import YokohamaHolder, YokohamaPieces


def id_of(thing: Area | Order | Technology | Site | Token | None) -> str | None:
    return None if thing is None else thing.id


def seat_on(space: int) -> int | None:
    return None if space == EMPTY else space


def holders(board: list[int]) -> list[YokohamaHolder]:
    return ["dummy" if space == DUMMY else seat_on(space) for space in board]


def shops_in(state: State, area: Area) -> list[int | None]:
    first = area.index * SHOP_SPACES
    return [seat_on(space) for space in state.spaces.shops[first : first + SHOP_SPACES]]


def pieces(held: Pieces) -> YokohamaPieces:
    return {"assistants": held.assistants, "shops": held.shops, "houses": held.houses}


def holdings(player: Player) -> dict[str, int]:
    kinds = ("points", "yen", "copper", "silk", "tea", "fish", "imports")
    return {kind: getattr(player, kind) for kind in kinds}


def position(state: State) -> dict[str, Any]:
    town = state.town
    return {
        "round": state.round,
        "turn": state.player.seat if state.round and state.step is not steps.OVER else None,
        "end_triggered": state.end_triggered,
        "last_round": state.last_round or None,
        "players": [_player(player) for player in state.players],
        "layout": [tile.id for tile in state.layout],
        "areas": {area.id: _area(state, area) for area in town.areas},
        "ports": {port.id: list(map(id_of, state.ports[port.twin])) for port in town.ports},
        "labs": {lab.id: list(map(id_of, state.labs[lab.twin])) for lab in town.labs},
        "church": holders(state.spaces.church),
        "customs": holders(state.spaces.customs),
        "achievements": {card.id: list(state.claims[card.group]) for card in state.achievements},
        "agents": dict(zip(COUNTRIES, state.agents, strict=True)),
        "decks": {
            "orders": state.orders_left(),
            "technologies": state.decks[TECHNOLOGY_DECK].left(),
        },
    }


def _ids(cards: Iterable[Order | Technology]) -> list[str]:
    return sorted(card.id for card in cards)


def _player(player: Player) -> dict[str, Any]:
    return {
        **holdings(player),
        "hand": pieces(player.hand),
        "warehouse": pieces(player.warehouse),
        "president": id_of(player.president),
        "orders": _ids(player.orders),
        "completed": _ids(player.completed),
        "technologies": _ids(player.technologies),
        "agents": player.agents,
        "agents_used": player.agents_used,
        "tokens": player.tokens,
    }


def _area(state: State, area: Area) -> dict[str, Any]:
    return {
        "assistants": [player.assistants[area.index] for player in state.players],
        "site": id_of(state.sites[area.index]),
        "shops": shops_in(state, area),
        "house": seat_on(state.spaces.houses[area.index]),
        "token": id_of(state.tokens[area.index]),
        "station": state.station is area,
    }
