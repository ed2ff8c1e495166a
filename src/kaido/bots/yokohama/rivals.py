"""What the rivals may do to a plan: stand in its way, and take what it counts on."""

from typing import Final, final

from kaido.core.chance import Dice
from kaido.games.yokohama.areas import power_in
from kaido.games.yokohama.components import BUILD_POWER, MAX_POWER, SHOP_SPACES, Area
from kaido.games.yokohama.state import DUMMY, EMPTY, Player, State


@final
class Visit:
    """One rival's turn, guessed without its rules."""

    def __init__(self, area: Area, power: int, builds: bool, lot: int) -> None:
        self.area: Final = area
        self.power: Final = power
        self.builds: Final = builds
        self.lot: Final = lot  # decides which card or space it takes

    def happen(self, state: State) -> None:
        area = self.area
        state.rivals |= area.bit
        if self.power == MAX_POWER:
            tokens = list(state.tokens)
            tokens[area.index] = None
            state.tokens = tuple(tokens)
        if self.builds:
            first = area.index * SHOP_SPACES
            _fill(state.spaces.shops, first + SHOP_SPACES - 1 - self.lot % 2)
        if area.kind == "port":
            orders = state.ports[area.twin]
            orders[self.lot % len(orders)] = None
        elif area.kind == "lab":
            cards = state.labs[area.twin]
            cards[self.lot % len(cards)] = None
        elif area.kind == "church":
            _fill(state.spaces.church, self.lot % len(state.spaces.church))
        elif area.kind == "customs":
            _fill(state.spaces.customs, self.lot % len(state.spaces.customs))


def _fill(spaces: list[int], index: int) -> None:
    if spaces[index] == EMPTY:
        spaces[index] = DUMMY


def guessed_rounds(state: State, rounds: int, dice: Dice) -> list[list[Visit]]:
    """For each round to come, a visit by each rival: mostly to where they have power waiting."""
    guessed: list[list[Visit]] = [[] for _ in range(rounds)]
    for rival in state.players:
        if rival is not state.player:
            odds = [_odds(state, rival, area) for area in state.town.areas]
            for visits in guessed:
                index = _by_lot(odds, dice)
                odds[index] = 0
                area = state.town.areas[index]
                power = min(MAX_POWER, power_in(state, rival, area) + 2 + dice.below(2))
                builds = power >= BUILD_POWER and rival.hand.shops > 0
                visits.append(Visit(area, power, builds, dice.word()))
    return guessed


def _odds(state: State, rival: Player, area: Area) -> int:
    if area is rival.president:
        return 0
    power = power_in(state, rival, area)
    return (1 + 2 * power * power) * (2 if area.kind in ("port", "lab") else 1)


def _by_lot(odds: list[int], dice: Dice) -> int:
    lot, index = dice.below(sum(odds)), 0
    while lot >= odds[index]:
        lot -= odds[index]
        index += 1
    return index
