"""What one seat sees of a position, and the whole of it."""

from typing import Any, cast

from kaido.games.yokohama import steps
from kaido.games.yokohama.components import (
    ALL_HOUSES,
    ALL_SHOPS,
    CHURCH_SPACES,
    COUNTRIES,
    GOODS,
    MAX_POWER,
    ORDERS,
    ORDERS_DEALT,
    SHOP_SPACES,
    SLOTS,
    Achievement,
    Area,
    Order,
    Site,
    Technology,
    Token,
)
from kaido.games.yokohama.names import TRIGGERS, space_id
from kaido.games.yokohama.scoring import scores_of
from kaido.games.yokohama.state import DUMMY, EMPTY, TECHNOLOGY_DECK, Pieces, Player, State
from kaido.games.yokohama.turn.areas import houses_built, power_in, shops_built
from kaido.games.yokohama.turn.enrolment import enrolled
from kaido.games.yokohama.turn.orders import progress
from kaido.games.yokohama.turn.rewards import icons
from kaido.games.yokohama.turn.turns import phase_of
from kaido.games.yokohama.view.types import (
    YokohamaAction,
    YokohamaArea,
    YokohamaClaims,
    YokohamaHeldOrder,
    YokohamaHolder,
    YokohamaPhase,
    YokohamaPieces,
    YokohamaPlayer,
    YokohamaTrigger,
    YokohamaView,
)


def view(state: State, seat: int | None) -> YokohamaView:
    town, over = state.town, state.step is steps.OVER
    scores = scores_of(state)
    waiting = over or (state.round == 0 and state.step is not steps.KEEP)
    public: YokohamaView = {
        "round": state.round,
        "turn": None if waiting else state.player.seat,
        "question": state.step.name,
        "phase": cast(YokohamaPhase, phase_of(state)),
        "action": None if over else _action(state),
        "pending": pending(state),
        "players": [
            _player(state, player, over, score)
            for player, score in zip(state.players, scores, strict=True)
        ],
        "layout": [tile.id for tile in state.layout],
        "areas": {area.id: _area(state, area) for area in town.areas},
        "ports": {port.id: list(map(id_of, state.ports[port.twin])) for port in town.ports},
        "labs": {lab.id: list(map(id_of, state.labs[lab.twin])) for lab in town.labs},
        "church": holders(state.spaces.church),
        "customs": holders(state.spaces.customs),
        "achievements": [_claims(state, card) for card in state.achievements],
        "agents": dict(zip(COUNTRIES, state.agents, strict=True)),
        "decks": {
            "orders": state.orders_left(),
            "technologies": state.decks[TECHNOLOGY_DECK].left(),
        },
        "triggers": _triggers(state),
        "end_triggered": state.end_triggered,
        "last_round": state.last_round or None,
    }
    return public if seat is None else with_secrets(state, public, seat)


def with_secrets(state: State, public: YokohamaView, seat: int) -> YokohamaView:
    """A spectator's view, with what this seat knows besides."""
    players = public["players"].copy()
    known = players[seat]
    players[seat] = _player(state, state.players[seat], True, known["score"])
    return {**public, "players": players}


def position(state: State) -> dict[str, Any]:
    """As JSON data, secrets included: for checking, not for resuming."""
    seen: Any = view(state, None)
    plain = ("round", "end_triggered", "last_round", "layout", "ports", "labs", "church", "customs")
    facts = ("assistants", "site", "shops", "house", "token", "station")
    return {key: seen[key] for key in (*plain, "agents", "decks")} | {
        "turn": seen["turn"] if state.round else None,
        "players": [_whole(*each) for each in zip(state.players, seen["players"], strict=True)],
        "areas": {id: {key: area[key] for key in facts} for id, area in seen["areas"].items()},
        "achievements": {card["id"]: card["claimants"] for card in seen["achievements"]},
    }


def _whole(player: Player, seen: Any) -> dict[str, Any]:
    plain = ("hand", "warehouse", "president", "agents", "agents_used", "tokens")
    return {
        **seen["holdings"],
        **{key: seen[key] for key in plain},
        **{key: sorted(seen[key]) for key in ("completed", "technologies")},
        "orders": sorted(order.id for order in player.orders),
    }


def _action(state: State) -> YokohamaAction | None:
    if not state.power:
        return None
    by_agent = state.player.president is not state.area
    return {"area": state.area.id, "power": state.power, "by_agent": by_agent}


def pending(state: State) -> str | None:
    """What the last move only announced."""
    area, step = state.area, state.step
    if step is steps.FEE and area.kind == "port":
        return id_of(state.ports[area.twin][state.chosen])
    if step is steps.FEE:
        return f"{area.id}:{state.chosen + 1}"
    if step is steps.DONATION:
        return space_id(CHURCH_SPACES[state.chosen])
    return id_of(state.source) if step is steps.SHIFT_TO else None


def _player(state: State, player: Player, insider: bool, score: dict[str, int]) -> YokohamaPlayer:
    shown = [order for order in player.orders if insider or order not in player.dealt]
    discarded = [order.id for order in player.dealt if player.kept and order is not player.kept]
    return {
        "name": state.setup.players[player.seat],
        "holdings": holdings(player),
        "hand": pieces(player.hand),
        "warehouse": pieces(player.warehouse),
        "president": id_of(player.president),
        "orders": [_held(state, player, order) for order in shown],
        "hidden_orders": len(player.orders) - len(shown),
        "discarded": discarded[0] if insider and discarded else None,
        "completed": [order.id for order in player.completed],
        "technologies": [card.id for card in player.technologies],
        "production": sum(card.production for card in player.technologies),
        "icons": {country.id: icons(player, country) for country in COUNTRIES.values()},
        "agents": player.agents,
        "agents_used": player.agents_used,
        "tokens": player.tokens,
        "score": score,
    }


def _held(state: State, player: Player, order: Order) -> YokohamaHeldOrder:
    lacks = {good: getattr(order.cost, good) - getattr(player, good) for good in GOODS}
    return {
        "id": order.id,
        "secret": order in player.dealt and state.step is not steps.OVER,
        "lacks": {good: count for good, count in lacks.items() if count > 0},
    }


def _area(state: State, area: Area) -> YokohamaArea:
    first = area.index * SHOP_SPACES
    powers = [power_in(state, player, area) for player in state.players]
    return {
        "site": id_of(state.sites[area.index]),
        "token": id_of(state.tokens[area.index]),
        "shops": [seat_on(space) for space in state.spaces.shops[first : first + SHOP_SPACES]],
        "house": seat_on(state.spaces.houses[area.index]),
        "station": state.station is area,
        "assistants": [player.assistants[area.index] for player in state.players],
        "power": powers,
        "power_on_arrival": [
            min(MAX_POWER, power + (player.president is not area))
            for player, power in zip(state.players, powers, strict=True)
        ],
    }


def _claims(state: State, card: Achievement) -> YokohamaClaims:
    return {
        "id": card.id,
        "claimants": list(state.claims[card.group]),
        "progress": [
            {need.what: progress(player, need.what) for need in card.needs}
            for player in state.players
        ],
    }


def _triggers(state: State) -> list[YokohamaTrigger]:
    limit, dealt = (
        state.town.board_limit,
        SLOTS * len(state.ports) + ORDERS_DEALT * len(state.players),
    )
    # The orders end the game once one more has been taken than the deck had left to replace.
    spare = len(ORDERS) - state.town.orders_removed - dealt
    taken = sum(o not in p.dealt for p in state.players for o in p.orders + p.completed)
    counts = {
        "houses": (max(map(houses_built, state.players)), ALL_HOUSES),
        "shops": (max(map(shops_built, state.players)), ALL_SHOPS),
        "orders": (taken, spare + 1),
        "church": (enrolled(state.spaces.church), limit),
        "customs": (enrolled(state.spaces.customs), limit),
    }
    return [
        {"name": name, "text": TRIGGERS[name], "count": min(count, most), "limit": most}
        for name, (count, most) in counts.items()
    ]


def id_of(thing: Area | Order | Technology | Site | Token | None) -> str | None:
    return None if thing is None else thing.id


def seat_on(space: int) -> int | None:
    return None if space == EMPTY else space


def holders(board: list[int]) -> list[YokohamaHolder]:
    return ["dummy" if space == DUMMY else seat_on(space) for space in board]


def pieces(held: Pieces) -> YokohamaPieces:
    return {"assistants": held.assistants, "shops": held.shops, "houses": held.houses}


def holdings(player: Player) -> dict[str, int]:
    kinds = ("points", "yen", "copper", "silk", "tea", "fish", "imports")
    return {kind: getattr(player, kind) for kind in kinds}
