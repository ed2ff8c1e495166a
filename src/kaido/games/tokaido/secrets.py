"""What a seat knows of the hidden cards, and dealing the rest afresh.

The past is dealt again with blank cards. A blank is given a face only where the seat saw one, and
keeps it when it goes under the deck and comes round again. The blanks left at the end share the
faces left, at random. Only what the seat saw is ever read, so the result depends on no secret.
"""

from typing import Final, final

from kaido.core.chance import Deck, Dice
from kaido.core.engine import Retelling
from kaido.core.moves import Draw, Move
from kaido.games.tokaido.crossroads import secrets as crossroads
from kaido.games.tokaido.moves import TRAVEL_AS
from kaido.games.tokaido.state import (
    DECK_NAMES,
    DISCARDED,
    DRAWN,
    HAND_DECKS,
    MENU,
    NO_CARDS,
    RETURNED,
    SEEN,
    SOUVENIRS,
    TAKEN,
    Fact,
    PileFact,
    State,
    without,
)


@final
class Card:
    def __init__(self) -> None:
        self.face = ""


@final
class Hand:
    """The cards of one draw."""

    def __init__(self, size: int) -> None:
        self.size: Final = size
        self.seen = False
        self.known: Final[list[str]] = []  # the faces that the seat knows were among them
        self.cards: list[Card] = []  # all of them, as dealt again
        self.pinned: Final[list[Card]] = []  # those still in the hand that stand for `known`
        self.loose: list[Card] = []  # the others still in the hand
        self.discarded: Card | None = None


@final
class Pile:
    """A deck of blanks, and the faces that no card has yet."""

    def __init__(self, faces: list[str]) -> None:
        self.faces: Final = faces.copy()
        self.fresh: Final = [Card() for _ in faces]
        self.cards: Final = self.fresh.copy()

    def deal(self, hand: Hand, menu: Hand) -> None:
        loose = self.cards[: hand.size]
        del self.cards[: hand.size]
        missing: list[str] = []
        for face in hand.known:
            place = _place(loose, face)
            if place < 0:
                missing.append(face)
            else:
                hand.pinned.append(loose.pop(place))
        for face in missing:
            place = self._find(loose, face)
            card = loose.pop(place) if place >= 0 else self._fetch(face, loose.pop(), menu)
            hand.pinned.append(card)
        hand.loose = loose
        hand.cards = hand.pinned + loose

    def _find(self, cards: list[Card], face: str) -> int:
        """The place of a card with this face, or of a blank that is now given it, or -1."""
        place = _place(cards, face)
        if place < 0 and face in self.faces:
            place = _place(cards, "")
            if place >= 0:
                cards[place].face = face
                self.faces.remove(face)
        return place

    def _fetch(self, face: str, spare: Card, menu: Hand) -> Card:
        """A manual draw may name a card that is not on top: trade `spare` for it."""
        place = self._find(self.cards, face)
        if place >= 0:
            card = self.cards.pop(place)
            self.cards.insert(0, spare)
            return card
        # It was guessed to be on the unseen menu, and turns out to be Satsuki's.
        place = self._find(menu.loose, face)
        card = menu.loose[place]
        menu.loose[place] = menu.cards[menu.cards.index(card)] = spare
        return card

    def fill_blanks(self, dice: Dice) -> list[str]:
        """Give every blank a face, and return the deck as it lay at the start."""
        dice.shuffle(self.faces, 0, len(self.faces))
        for card in self.fresh:
            if not card.face:
                card.face = self.faces.pop()
        return [card.face for card in self.fresh]


@final
class NewDeal(Retelling):
    def __init__(self, facts: Fact | None, pile_facts: PileFact | None, chosen: list[str]) -> None:
        self.pile_facts: Final = pile_facts
        self.facts: Final = facts
        self.chosen: Final = chosen

    def retell(self, moves: list[Move]) -> list[Move]:
        told = moves.copy()
        for fact in _in_order(self.facts):
            if fact.event == DRAWN or fact.event == DISCARDED:
                told[fact.at] = Draw(fact.cards)
        for seat, tile in enumerate(self.chosen):
            if tile:  # the choices follow one deal for each seat
                told[len(self.chosen) + seat] = TRAVEL_AS[tile]
        crossroads.retell(self.pile_facts, told)
        return told


def hides_from(state: State, seat: int | None) -> bool:
    if crossroads.hides_from(state, seat):
        return True
    return any(len(hand.known) < hand.size for hand in _hands(_in_order(state.facts), seat))


def redeal(state: State, seat: int | None, dice: Dice) -> Retelling:
    facts = _in_order(state.facts)
    hands = _hands(facts, seat)
    piles = [Pile(state.journey.deck_cards[deck]) for deck in range(SOUVENIRS)]
    _deal_blanks(facts, hands, piles, dice)
    for number, pile in enumerate(piles):
        state.decks[number] = Deck(DECK_NAMES[number], pile.fill_blanks(dice))
    _live_again(state, facts, hands)
    for deck in state.decks[SOUVENIRS:]:  # all that ever left these was seen by everyone
        deck.cards[deck.top : deck.size] = sorted(deck.cards[deck.top : deck.size])
        deck.shuffle(dice)
    players = state.players()
    for player in players:
        if player.chosen and not player.tile.id and player.seat != seat:
            player.chosen = player.dealt[dice.below(len(player.dealt))]
    crossroads.redeal(state, seat, dice)
    return NewDeal(state.facts, state.pile_facts, [player.chosen for player in players])


def _in_order(last: Fact | None) -> list[Fact]:
    facts: list[Fact] = []
    while last is not None:
        facts.append(last)
        last = last.before
    facts.reverse()
    return facts


def _hands(facts: list[Fact], seat: int | None) -> list[Hand]:
    """For each fact its hand, with what the seat knows of it."""
    viewer = -1 if seat is None else seat
    latest = [Hand(0)] * len(HAND_DECKS)
    hands: list[Hand] = []
    for fact in facts:
        if fact.event == DRAWN:
            latest[fact.hand] = Hand(len(fact.cards))
        hand = latest[fact.hand]
        if not hand.seen:
            hand.seen = fact.seat == viewer and (fact.event == DRAWN or fact.event == SEEN)
            if hand.seen or fact.event == TAKEN:
                hand.known.extend(fact.cards)
        hands.append(hand)
    return hands


def _deal_blanks(facts: list[Fact], hands: list[Hand], piles: list[Pile], dice: Dice) -> None:
    menu = Hand(0)
    for number, fact in enumerate(facts):
        hand, pile = hands[number], piles[HAND_DECKS[fact.hand]]
        if fact.event == DRAWN:
            pile.deal(hand, menu)
            if fact.hand == MENU:
                menu = hand
        elif fact.event == TAKEN:
            hand.pinned.pop(_place(hand.pinned, fact.cards[0]))
        elif fact.event == DISCARDED:
            if hand.loose:  # the seat did not see it go
                card = hand.loose.pop(dice.below(len(hand.loose)))
            else:
                card = hand.pinned.pop(_place(hand.pinned, fact.cards[0]))
            hand.discarded = card
            pile.cards.append(card)
        elif fact.event == RETURNED:
            if hand.pinned:  # the seat saw these, and so the order in which they went under
                for face in fact.cards:
                    pile.cards.append(hand.pinned.pop(_place(hand.pinned, face)))
            pile.cards.extend(hand.loose)


def _live_again(state: State, facts: list[Fact], hands: list[Hand]) -> None:
    """Go through the facts with the new faces and the new decks, and end in the new position."""
    held = [NO_CARDS] * len(HAND_DECKS)
    last: Fact | None = None
    for number, fact in enumerate(facts):
        hand, deck = hands[number], state.decks[HAND_DECKS[fact.hand]]
        cards = held[fact.hand]
        if fact.event == DRAWN:
            cards = [card.face for card in hand.cards]
            cards.sort()
            deck.take(cards)
            held[fact.hand] = cards
            if fact.hand < MENU:
                state.travellers[fact.hand].dealt = cards
        elif fact.event == TAKEN:
            held[fact.hand] = without(cards, fact.cards[0])
            cards = fact.cards
        elif fact.event == RETURNED:
            deck.cards.extend(cards)
            held[fact.hand] = NO_CARDS
        elif fact.event == DISCARDED and hand.discarded is not None:
            held[fact.hand] = without(cards, hand.discarded.face)
            cards = [hand.discarded.face]
            deck.put_under(cards[0])
        last = Fact(fact.event, fact.hand, cards, fact.seat, fact.at, last)
    state.facts = last
    state.menu = held[MENU]
    if state.offer_hand >= 0:
        state.offer = held[state.offer_hand]


def _place(cards: list[Card], face: str) -> int:
    for place, card in enumerate(cards):
        if card.face == face:
            return place
    return -1
