"""The draws of the set-up: a corporation that leaves, a private's presidency, dealt privates."""

from typing import Final

from kaido.core.rules import Rule
from kaido.games.eighteenxx import privates
from kaido.games.eighteenxx.log import private_log, round_log
from kaido.games.eighteenxx.state import DEAL, Player, State
from kaido.games.eighteenxx.title import DRAWN, Private

REMOVAL: Final = "removal"
PRESIDENCY: Final = "presidency"

_RULES: Final = {
    REMOVAL: Rule("setup.removal", "The draw names one corporation, of those that may be removed."),
    PRESIDENCY: Rule("setup.presidency", "The draw names one corporation of this game."),
    DEAL: Rule("setup.deal", "The draw names one private, of those that have not been dealt."),
}


def due(state: State) -> str | None:
    """The kind of the next draw: REMOVAL, PRESIDENCY or DEAL."""
    if state.title.removes_corporation and state.removed is None:
        return REMOVAL
    if state.drawn is None and _private_awaiting_draw(state) is not None:
        return PRESIDENCY
    is_dealing = state.title.opening == DEAL and len(state.unsold) > 0
    return DEAL if is_dealing and _next_to_be_dealt(state) is not None else None


def drawable(state: State) -> list[str]:
    """The ids of which the next draw names one, in the title's order."""
    kind = due(state)
    if kind == DEAL:
        return [private.id for private in state.unsold]
    return [c.id for c in state.unstarted if kind == PRESIDENCY or not c.always_in_game]


def by_luck(state: State, luck: int) -> str:
    """Each draw takes another digit of the game's one lucky number."""
    ids = drawable(state)
    for earlier in range(state.draws):
        luck //= len(ids) + 1 + earlier
    return ids[luck % len(ids)]


def why_not_draw(state: State, cards: list[str]) -> Rule | None:
    return None if len(cards) == 1 and cards[0] in drawable(state) else _RULES[due(state) or DEAL]


def draw(state: State, id: str) -> None:
    kind, player = due(state), _next_to_be_dealt(state)
    state.draws += 1
    if kind == REMOVAL:
        charter = state.removed = state.title.charter_named[id]
        state.unstarted = tuple([other for other in state.unstarted if other is not charter])
        state.map.remove(charter)
        round_log.removed(state, charter)
    elif kind == PRESIDENCY:
        state.drawn = state.title.charter_named[id]
        round_log.drawn(state, state.title.charter_named[id], _private_awaiting_draw(state))
    elif player is not None:
        private = state.title.private_named[id]
        private_log.dealt(state, player, private)
        privates.buy_from_bank(state, player, private, private.price)


def prompt(state: State) -> str:
    kind, private, player = due(state), _private_awaiting_draw(state), _next_to_be_dealt(state)
    if kind == PRESIDENCY and private is not None:
        return f"A corporation is drawn, whose presidency comes with {private.name}."
    if kind == DEAL and player is not None:
        return f"A private is drawn for {player.name}."
    return "A corporation is drawn to leave the game."


def _private_awaiting_draw(state: State) -> Private | None:
    for private in state.title.privates:
        if private.gives_presidency == DRAWN:
            return private
    return None


def _next_to_be_dealt(state: State) -> Player | None:
    for player in state.players:
        if not player.privates:
            return player
    return None
