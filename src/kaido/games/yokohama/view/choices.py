"""For the seat to move: each legal move as data, and the rules that forbid the rest."""

from collections.abc import Iterator, Sequence
from functools import cache

from kaido.core.moves import PASS, Move
from kaido.core.view import Forbidding, forbidding
from kaido.core.wording import counted, listed
from kaido.games.yokohama import moves, steps
from kaido.games.yokohama.components import (
    BUILD_POWER,
    MAX_POWER,
    SLOTS,
    TILE,
    TOKEN_POWER,
    Area,
    Town,
)
from kaido.games.yokohama.names import (
    PIECES,
    achievement_name,
    amounts_text,
    order_name,
    space_id,
    the,
)
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn import questions, rows
from kaido.games.yokohama.turn.areas import power_in
from kaido.games.yokohama.view import effects
from kaido.games.yokohama.view.types import YokohamaChoice, YokohamaChoices

_PASSES = {
    "placement": "Stop placing",
    "recall": "Stop recalling",
    "port": "Take no order",
    "lab": "Learn nothing",
    "chinatown": "Stop trading",
    "church": "Do not enrol",
    "customs": "Do not enrol",
    "construction": "Build nothing",
    "recovery": "Take all back",
    "warehouse": "Stop fetching",
    "shift_from": "Stop shifting",
}
_PLAIN = {
    "place none": "Place none",
    "home": "Go home and recall",
    "leave": "Leave one behind",
    "end": "End the turn",
    "house": "Build a trading house",
    "from hand": "Shift one from the hand",
    "to hand": "Shift it to the hand",
    "use university": "Fetch an assistant",
    "use textile": "Sell a silk",
}
_ON_AN_AREA = {
    "place": "Place an assistant in",
    "go": "Go to",
    "recall": "Recall an assistant from",
    "agent": "Send a foreign agent to",
    "station": "Put the Station in",
    "from": "Shift an assistant from",
    "to": "Shift it to",
}
_AREA_MOVES: dict[str, Sequence[Move]] = {
    "opening": moves.PLACE,
    "placement": moves.PLACE,
    "movement": moves.GO,
    "recall": moves.RECALL,
    "station": moves.PUT_STATION,
    "shift_from": moves.FROM,
    "shift_to": moves.TO,
}
_WARES: dict[str, Sequence[Move]] = {
    "chinatown": moves.TRADES,
    "warehouse": (moves.GET_ASSISTANT, moves.GET_SHOP, moves.GET_HOUSE),
    "construction": (moves.HOUSE,),
}


def choices(state: State) -> YokohamaChoices:
    offered = [_choice(state, move) for move in questions.legal_moves(state)]
    forbidden = _out_of_action(state) | _refusals(state, _candidates(state)) if state.round else {}
    for choice in offered:
        if choice["kind"] != "agent":
            forbidden.pop(choice["target"] or "", None)
    may_send = any(choice["kind"] == "agent" for choice in offered)
    agents = ((tile.id, moves.AGENT[tile.index]) for tile in state.layout if may_send)
    return {
        "moves": offered,
        "forbidden": forbidden,
        "unavailable": [
            {"move": str(move), "label": _label(state, move), "rule": forbidding(rule)}
            for move in _WARES.get(state.step.name, ())
            if (rule := questions.why_not(state, move))
        ],
        "no_agent": _refusals(state, agents),
        "otherwise": forbidding(state.step.rule),
    }


def open_choices(state: State) -> YokohamaChoices | None:
    """The choices, less all that names the player's starting order."""
    if state.step is steps.KEEP:
        return None
    offered = choices(state)
    hidden = {order.id for order in state.player.dealt}
    offered["moves"] = [choice for choice in offered["moves"] if choice["target"] not in hidden]
    offered["forbidden"] = {k: rule for k, rule in offered["forbidden"].items() if k not in hidden}
    return offered


def describe(state: State, move: Move) -> str:
    """The label, with what the move costs and brings. The log is silent on half of a deed."""
    label = _label(state, move)
    if isinstance(move, moves.Pay | moves.Donate | moves.Gain):
        return label
    if isinstance(move, moves.Shop):
        label += f" on plot {str(move).split()[1]}"
    elif isinstance(move, moves.Learn):
        label += f" from space {move.slot + 1}"
    cost, gain = effects.cost_and_gain(state, move, effects.tried(state, move))
    terms = [
        f"{verb} {amounts_text(sum_)}" for verb, sum_ in (("costs", cost), ("brings", gain)) if sum_
    ]
    return f"{label}: {listed(terms)}" if terms else label


def _out_of_action(state: State) -> dict[str, Forbidding]:
    """How each card and space is come by, for when no action in its area is under way."""
    orders = [order.id for row in state.ports for order in row if order]
    return dict.fromkeys(orders, forbidding(rows.NOT_AT_THIS_PORT)) | _idle_spaces(state.town)


@cache
def _idle_spaces(town: Town) -> dict[str, Forbidding]:
    slots = [f"{lab.id}:{slot + 1}" for lab in town.labs for slot in range(SLOTS)]
    spaces = {space_id(m.space): forbidding(m.step.rule) for m in moves.CHURCH + moves.CUSTOMS}
    return dict.fromkeys(slots, forbidding(rows.NOT_IN_THAT_SLOT)) | spaces


def _refusals(state: State, candidates: Iterator[tuple[str, Move]]) -> dict[str, Forbidding]:
    rules = {target: questions.why_not(state, move) for target, move in candidates}
    return {target: forbidding(rule) for target, rule in rules.items() if rule}


def _candidates(state: State) -> Iterator[tuple[str, Move]]:
    """Things that might be touched, each with the move that the touch would mean."""
    step, player = state.step, state.player
    tries: list[Move] = [moves.COMPLETE[order.index] for order in player.orders]
    tries += [moves.ACHIEVE[card.index] for card in state.achievements]
    tries += [
        use for use in (moves.USE_UNIVERSITY, moves.USE_TEXTILE) if player.owns(use.technology)
    ]
    if step is steps.MOVEMENT:
        tries += [effects.cheapest_walk(state, tile) for tile in state.layout]
    elif step.name in _AREA_MOVES:
        tries += [_AREA_MOVES[step.name][tile.index] for tile in state.layout]
    elif step is steps.PORT:
        tries += [moves.TAKE[order.index] for row in state.ports for order in row if order]
    elif step is steps.LAB:
        row = state.labs[state.area.twin]
        tries += [moves.LEARN[card.index][slot] for slot, card in enumerate(row) if card]
    elif step is steps.CONSTRUCTION:
        tries += [*moves.SHOPS, moves.HOUSE]
    else:
        tries += [move for move in moves.CHURCH + moves.CUSTOMS if move.step is step]
    return ((_target(state, move) or "", move) for move in tries)


def _choice(state: State, move: Move) -> YokohamaChoice:
    after = effects.tried(state, move)
    cost, gain = effects.cost_and_gain(state, move, after)
    area, power = _prospect(move, after)
    return {
        "move": str(move),
        "kind": str(move).split()[0],
        "target": _target(state, move),
        "label": _label(state, move),
        "cost": cost,
        "instead": {"imports": after.owed} if after.step is steps.FEE else {},
        "gain": gain,
        "power": power,
        "note": _note(state, move, area, power) if area and power else None,
        "way": effects.way(state, move) if isinstance(move, moves.Go) else [],
        "tolls": effects.tolls(state, move) if isinstance(move, moves.Go) else [],
        "reveals": _reveals(state, move, after),
        "warning": _warning(state, move),
    }


def _target(state: State, move: Move) -> str | None:
    if isinstance(move, moves.Keep | moves.Take | moves.Complete):
        return move.order.id
    if isinstance(move, moves.Achieve):
        return move.achievement.id
    if isinstance(move, moves.Learn):
        return f"{state.area.id}:{move.slot + 1}"
    if isinstance(move, moves.Use):
        return f"{state.player.seat}:{move.technology.id}"
    if isinstance(move, moves.Enrol):
        return space_id(move.space)
    if isinstance(move, moves.Shop) or move is moves.HOUSE:
        return f"{state.area.id}:{str(move).replace(' ', '')}"
    if isinstance(move, moves.Trade | moves.Get):
        return str(move).replace(" ", ":")
    area: Area | None = getattr(move, "area", None)
    return area.id if area else None


def _label(state: State, move: Move) -> str:
    text = str(move)
    if move is PASS:
        second = state.step is steps.PORT and rows.order_fee(state)
        return "Take no second order" if second else _PASSES[state.step.name]
    if text in _PLAIN:
        return _PLAIN[text]
    if isinstance(move, moves.Keep | moves.Take | moves.Complete):
        verb = "Complete" if isinstance(move, moves.Complete) else text.split()[0].title()
        return f"{verb} {order_name(move.order)}"
    if isinstance(move, moves.Achieve):
        return f"Claim the achievement for {achievement_name(move.achievement)}"
    if isinstance(move, moves.Learn):
        return f"Learn {move.technology.name}"
    if isinstance(move, moves.Enrol):
        return f"Enrol on space {move.space.number}"
    if isinstance(move, moves.Shop):
        return "Build a shop"
    if isinstance(move, moves.Get):
        return f"Fetch {PIECES[move.piece]}"
    if isinstance(move, moves.Pay | moves.Donate):
        return f"{text.split()[0].title()} {amounts_text(move.cost.printed)}"
    if isinstance(move, moves.Gain):
        return f"Gain {amounts_text(move.gain.printed)}"
    if isinstance(move, moves.Trade):
        return text.capitalize().replace("import", "an import")
    return _label_on_an_area(state, *text.split())


def _label_on_an_area(state: State, verb: str, *named: str) -> str:
    area, *via = (the(state.town, TILE[tile]) for tile in named if tile != "via")
    return f"{_ON_AN_AREA[verb]} {area}" + (f" by way of {listed(via)}" if via else "")


def _prospect(move: Move, after: State) -> tuple[Area | None, int | None]:
    """Where the move leads to an action, and with what power."""
    if isinstance(move, moves.Go | moves.Agent):
        return move.area, after.power
    if isinstance(move, moves.Place) and move.area is not after.player.president:
        return move.area, min(power_in(after, after.player, move.area) + 1, MAX_POWER)
    return None, None


def _note(state: State, move: Move, area: Area, power: int) -> str:
    count = area.by_power[power - 1]
    parts = {
        "gain": [f"{count} {area.gives}"] if isinstance(move, moves.Place) or not count else [],
        "port": [f"{count} orders in reach"],
        "lab": [f"{count} production"],
        "agency": [f"{counted(count, 'piece')} from the warehouse"],
        "chinatown": [counted(count, "trade")],
        "church": [f"{count} faith"],
        "customs": [f"up to {counted(count, 'import')}"],
    }[area.kind]
    token = state.tokens[area.index]
    if token and power >= TOKEN_POWER:
        parts.append(f"the token ({amounts_text(token.reward.printed)})")
    if power >= BUILD_POWER:
        parts.append("a chance to build")
    lead = f"Power {power}" + (" with the president" if isinstance(move, moves.Place) else "")
    return f"{lead}: {listed(parts)}" if parts else lead


def _reveals(state: State, move: Move, after: State) -> bool:
    if move is moves.END:
        return False
    questions.settle(after)
    return after.step.kind == steps.DRAW or after.revelations > state.revelations


def _warning(state: State, move: Move) -> str | None:
    if move is moves.END and state.round == state.last_round:
        left = questions.legal_moves(state)
        if any(isinstance(other, moves.Complete | moves.Achieve) for other in left):
            return "This is your last turn, and you can still score an order or an achievement."
    return None
