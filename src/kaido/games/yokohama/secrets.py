"""The starting orders, which are the only secrets that a player holds."""

from typing import final

from kaido.core.chance import Dice
from kaido.core.engine import Retelling
from kaido.core.moves import Draw, Move
from kaido.games.yokohama.components import ORDERS, ORDERS_DEALT, SLOTS, Order
from kaido.games.yokohama.moves import KEEP
from kaido.games.yokohama.state import ORDER_DECK, Player, State


def _unseen_orders(player: Player) -> list[Order]:
    """Those dealt to this player that no other has seen."""
    return [order for order in player.dealt if order not in player.completed]


@final
class StartingOrders(Retelling):
    """Rewrites the deal and the `keep` moves. No other move can name an unseen order."""

    def __init__(self, first_deal: int, players: list[Player]) -> None:
        self.first_deal = first_deal
        self.dealt = [player.dealt for player in players if player.dealt]
        self.kept = [player.kept for player in players]

    def retell(self, moves: list[Move]) -> list[Move]:
        told = moves.copy()
        for seat, orders in enumerate(self.dealt):
            told[self.first_deal + seat] = Draw([order.id for order in orders])
        for seat, order in enumerate(self.kept):
            at = self.first_deal + len(self.kept) + seat
            if order is not None:
                told[at] = KEEP[order.index]
        return told


def redeal(state: State, seat: int | None, dice: Dice) -> Retelling | None:
    """Shuffle the rivals' unseen orders in with the deck, and deal them afresh."""
    rivals = [player for player in state.players if player.seat != seat and player.dealt]
    deck = state.decks[ORDER_DECK]
    unseen = deck.cards[deck.top :]
    for rival in rivals:
        unseen += [order.id for order in _unseen_orders(rival)]
    unseen.sort()  # so that the result owes nothing to where the cards lay
    dice.shuffle(unseen, 0, len(unseen))
    for rival in rivals:
        _deal_again(rival, unseen, dice)
        at = SLOTS * len(state.ports) + ORDERS_DEALT * rival.seat
        deck.cards[at : at + ORDERS_DEALT] = [order.id for order in rival.dealt]
    deck.cards[deck.top :] = unseen
    for other in state.decks:
        if other is not deck:
            other.cards[other.top :] = sorted(other.cards[other.top :])
            other.shuffle(dice)
    # The tiles, sites, tokens, three achievements and the rows are drawn before the hands.
    first_deal = 6 + len(state.labs) + len(state.ports)
    return StartingOrders(first_deal, state.players) if rivals else None


def _deal_again(player: Player, unseen: list[str], dice: Dice) -> None:
    old = player.kept
    kept = old if old is not None and old in player.completed else ORDERS[unseen.pop()]
    other = ORDERS[unseen.pop()]
    player.dealt = (kept, other) if dice.below(2) else (other, kept)
    if old is None:
        player.orders = player.dealt
    else:
        player.kept = kept
        player.orders = tuple([kept if order is old else order for order in player.orders])
