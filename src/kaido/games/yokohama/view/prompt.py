"""Whose turn it is and what is asked, in a line that anyone may read."""

from kaido.core.wording import counted
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import YEN_PER_UNIT
from kaido.games.yokohama.dealing import due
from kaido.games.yokohama.names import the
from kaido.games.yokohama.state import State

_ASKED = {
    "keep": "keep one of your two starting orders",
    "opening": "place your assistants",
    "placement": "place another assistant, or go on to the president",
    "movement": "move the president to an area, or home",
    "recall": "recall assistants to the hand",
    "lab": "learn a technology at {area}, with power {power}",
    "station": "put the Station in an area",
    "chinatown": "trade in Chinatown ({left} left)",
    "church": "choose a church space, with {power} faith and any donations",
    "customs": "choose a customs space",
    "construction": "build a shop or a trading house in {area}",
    "recovery": "leave an assistant in {area}, or take all back",
    "warehouse": "fetch a piece from the warehouse ({left} left)",
    "shift_from": "choose an assistant to shift ({left} left)",
    "shift_to": "choose where the assistant goes",
    "closing": "finish your turn",
}


def prompt(state: State) -> str:
    if state.step is steps.OVER:
        return "The game is over."
    if state.step.kind == steps.DRAW:
        deck, count = due(state)
        return f"Draw {count} from the {deck.name.replace('-', ' of group ')}."
    return f"{state.setup.players[state.player.seat]}: {_asked(state)}"


def _asked(state: State) -> str:
    step, area = state.step, the(state.town, state.area)
    if step is steps.PORT:
        second = "take a second order, for 2 yen or 1 import"
        return second if state.left == 1 else f"take an order at {area}"
    if step is steps.FEE:
        mix = ", or a mix" if state.owed > 1 else ""
        return f"pay {state.owed * YEN_PER_UNIT} yen or {counted(state.owed, 'import')}{mix}"
    if step is steps.DONATION:
        return f"donate {counted(state.owed, 'kind')} to the church"
    if step is steps.ANY_GOODS:
        return f"choose {counted(state.left, 'good')}"
    return _ASKED[step.name].format(area=area, power=state.power, left=state.left)
