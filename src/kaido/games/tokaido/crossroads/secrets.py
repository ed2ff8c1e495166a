"""Dealing afresh the amulets and calligraphy that a seat has not seen.

Everyone knows who bought from which pile and when, and each amulet that was used. A seat also knows
its own cards, and each pile as it lay whenever the seat looked through it. A search gives the other
purchases random cards that fit all this. It reads nothing else, so the result depends on no secret.
"""

from typing import Final, final

from kaido.core.chance import Dice
from kaido.core.moves import Move
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    CALLIGRAPHY,
    SECRET_CARDS,
    cards_in,
    count_of,
)
from kaido.games.tokaido.moves import BUY_CARD, With, with_amulet
from kaido.games.tokaido.state import RETURNED, SEEN, TAKEN, PileFact, State

_BITS: Final[int] = count_of(SECRET_CARDS)  # of one seat's hand, where all hands share an int


def hides_from(state: State, seat: int | None) -> bool:
    """Whether another seat has bought in secret."""
    return any(fact.event == TAKEN and fact.seat != seat for fact in _in_order(state.pile_facts))


def redeal(state: State, seat: int | None, dice: Dice) -> None:
    if state.pile_facts is None:
        return
    facts = _in_order(state.pile_facts)
    bought = [0] * len(facts)
    for pile in (AMULETS, CALLIGRAPHY):
        found = _Search(facts, pile, -1 if seat is None else seat, dice, bought).deal(0, pile, 0)
        assert found, "the real purchases always fit"
    _live_again(state, facts, bought)


def retell(last: PileFact | None, moves: list[Move]) -> None:
    """Rewrite the secret purchases among these moves."""
    for fact in _in_order(last):
        if fact.event == TAKEN:
            old, new = moves[fact.at], BUY_CARD[cards_in(fact.cards)[0].id]
            moves[fact.at] = with_amulet(new, old.amulet) if isinstance(old, With) else new


@final
class _Search:
    """Depth first through one pile's facts, choosing a card for each purchase."""

    def __init__(
        self, facts: list[PileFact], pile: int, viewer: int, dice: Dice, bought: list[int]
    ) -> None:
        self.facts: Final = facts
        self.pile: Final = pile
        self.viewer: Final = viewer
        self.dice: Final = dice
        self.bought: Final = bought  # the result, by fact
        self.dead_ends: Final[set[tuple[int, int]]] = set()

    def deal(self, start: int, supply: int, hands: int) -> bool:
        """Deal the purchases from this fact on, and say whether they could be made to fit."""
        for at in range(start, len(self.facts)):
            fact = self.facts[at]
            if fact.cards & self.pile == 0:
                continue
            if fact.event == TAKEN:
                return self._buy(at, supply, hands)
            if fact.event == RETURNED:
                held = fact.cards << fact.seat * _BITS
                if hands & held == 0:
                    return False
                hands &= ~held
                supply |= fact.cards
        return True

    def _buy(self, at: int, supply: int, hands: int) -> bool:
        if self.dead_ends and (at, hands) in self.dead_ends:
            return False
        untried = supply & self._possible(at)
        while untried:
            rest = untried
            for _ in range(self.dice.below(count_of(untried))):
                rest &= rest - 1
            card = self.bought[at] = rest & -rest
            if self.deal(at + 1, supply & ~card, hands | card << self.facts[at].seat * _BITS):
                return True
            untried &= ~card
        self.dead_ends.add((at, hands))
        return False

    def _possible(self, at: int) -> int:
        """The cards that are not next seen in the pile, in another hand, or too soon."""
        purchase = self.facts[at]
        if purchase.seat == self.viewer:
            return purchase.cards
        possible = unseen = self.pile
        for later in range(at + 1, len(self.facts)):
            fact = self.facts[later]
            if fact.event == RETURNED or (fact.event == SEEN and fact.seat == self.viewer):
                used = fact.event == RETURNED and fact.seat == purchase.seat
                if not used or fact.turn == purchase.turn:
                    possible &= ~(fact.cards & unseen)
                unseen &= ~fact.cards
        return possible


def _live_again(state: State, facts: list[PileFact], bought: list[int]) -> None:
    """Go through the facts with the new cards, and end in the new position."""
    state.supply |= SECRET_CARDS
    state.new_amulet = 0
    for traveller in state.travellers:
        traveller.held &= ~SECRET_CARDS
    last: PileFact | None = None
    for at, fact in enumerate(facts):
        cards = bought[at] if fact.event == TAKEN else fact.cards
        if fact.event == SEEN:
            cards = state.supply & (AMULETS if cards & AMULETS else CALLIGRAPHY)
        else:
            state.supply ^= cards
            state.travellers[fact.seat].held ^= cards
        if fact.event == TAKEN and fact.turn == state.turn:
            state.new_amulet = cards & AMULETS
        last = PileFact(fact.event, cards, fact.seat, fact.at, fact.turn, last)
    state.pile_facts = last


def _in_order(last: PileFact | None) -> list[PileFact]:
    facts: list[PileFact] = []
    while last is not None:
        facts.append(last)
        last = last.before
    facts.reverse()
    return facts
