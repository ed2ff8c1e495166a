"""Why a move is good, in a player's words."""

from kaido.bots.tokaido import standing
from kaido.core.moves import Move
from kaido.core.wording import counted
from kaido.games.tokaido import road, view
from kaido.games.tokaido.components import (
    ENCOUNTER,
    FARM,
    HOT_SPRING,
    INN,
    PANORAMAS,
    SEA,
    TEMPLE,
    TILE,
    Space,
)
from kaido.games.tokaido.moves import Buy, Choose, Donate, Eat, Go, Keep, Paint
from kaido.games.tokaido.state import State


def reason(state: State, move: Move) -> str:
    printed, offered = view.components(state), view.choices(state)
    if isinstance(move, Go):
        walk = next(walk for walk in offered["walks"] if walk["move"] == str(move))
        name = next(space["name"] for space in printed["road"] if space["index"] == move.space)
        return (
            f"{name}. {walk['text']} {_why_stop(state, road.space_at(state, move.space))}".strip()
        )
    pick = next((pick for pick in offered["picks"] if pick["move"] == str(move)), None)
    if pick is None:
        return f"Pass, and keep {counted(state.active.coins, 'coin')} for later."
    gain, left = counted(pick["points"], "point"), state.active.coins + pick["coins"]
    terms = f"{gain}, and {counted(left, 'coin')} left."
    if isinstance(move, Choose):
        power = printed["travellers"][move.traveller]["power"]
        return f"{TILE[move.traveller].name} starts with {counted(pick['coins'], 'coin')}. {power}"
    if isinstance(move, Eat):
        return f"Eat {printed['meals'][move.dish]['name'].lower()}: {terms}"
    if isinstance(move, Buy):
        names = " and ".join(printed["souvenirs"][card]["name"].lower() for card in move.souvenirs)
        return f"Buy {names}: {terms}"
    if isinstance(move, Donate):
        return f"Give {counted(move.coins, 'coin')}: {terms} {pick['text']}."
    if isinstance(move, Paint):
        return f"Paint the {move.panorama}. {pick['text']}: {gain}."
    assert isinstance(move, Keep)
    person = printed["encounters"][move.encounter]
    return f"Keep {person['name']}. {person['text']}"


def _why_stop(state: State, space: Space) -> str:
    traveller, kind = state.active, space.kind
    if traveller.neutral:
        return ""
    behind = [
        other
        for other in state.players()
        if other is not traveller and other.space.distance < space.distance
    ]
    fills = road.room(state, space) == 1 or state.entered & space.bit
    if kind <= SEA and fills:
        for other in behind:
            if 2 <= other.sections[kind] < PANORAMAS[kind].length:
                return f"It keeps {state.journey.names[other.seat]} from this view."
    if kind == FARM and traveller.coins < 3:
        return "That pays for the next meal."
    if kind == FARM and fills and (poor := [other for other in behind if other.coins < 2]):
        return f"It leaves {state.journey.names[poor[0].seat]} short of coins."
    if kind == HOT_SPRING and -1 <= standing.margin(state, state.active, standing.BATHER) <= 0:
        return "It counts in a close race for Bather."
    if kind == ENCOUNTER and -1 <= standing.margin(state, state.active, standing.CHATTERBOX) <= 0:
        return "It counts in a close race for Chatterbox."
    if kind == TEMPLE and traveller.donated == 0:
        return "A first gift also enters the temple's ranking."
    return "The first to arrive chooses first." if kind == INN and state.guests == 0 else ""
