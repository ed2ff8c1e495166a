"""Listing and playing the moves that Crossroads adds."""

from typing import Final

from kaido.core.engine import check
from kaido.core.errors import IllegalMove
from kaido.core.moves import PASS, Move, Pass
from kaido.core.rules import Rule
from kaido.games.tokaido import inns, road, villages, words
from kaido.games.tokaido.components import FARM
from kaido.games.tokaido.crossroads import amulets, gaming_room, piles, turn
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    CARD,
    DEVOTION,
    FORTUNE,
    FRIENDSHIP,
    HEALTH,
    HOSPITALITY,
    JIROCHO_STAKE,
    VITALITY,
)
from kaido.games.tokaido.moves import (
    CHOOSE_NEW,
    CHOOSE_USUAL,
    EAT,
    GO,
    USE_FORTUNE,
    USE_HEALTH,
    USE_VITALITY,
    Buy,
    BuyCard,
    Choose,
    Eat,
    Go,
    Use,
    With,
    with_amulet,
)
from kaido.games.tokaido.state import (
    BUY_FROM_PILE,
    DINE,
    DONE,
    FIRST_CHOICE,
    MOVE_AGAIN,
    OTHER_CHOICE,
    SHOP,
    STAKE,
    WALK,
    State,
)

NEEDS_THE_OPTION: Final = Rule("crossroads.option", "That move needs the option crossroads.")
_STAKE_OR_PASS: Final = Rule(
    "traveller.jirocho", "At a middle inn, Jirocho first chooses the gaming room or passes."
)
_AGAIN_OR_PASS: Final = Rule(
    "crossroads.end-of-turn",
    "After a stop ahead of everyone, the holder of an amulet uses Vitality or passes.",
)
# What to answer a move of the wrong kind, by the decision that is due.
_DUE: Final = {
    FIRST_CHOICE: turn.ONE_OF_TWO,
    OTHER_CHOICE: turn.THE_OTHER,
    BUY_FROM_PILE: piles.NOT_IN_THE_PILE,
    MOVE_AGAIN: _AGAIN_OR_PASS,
    STAKE: _STAKE_OR_PASS,
}
# The log says nothing of a pass that only ends a turn.
_DECLINED: Final = {
    OTHER_CHOICE: "leaves the other choice",
    BUY_FROM_PILE: "buys nothing",
    STAKE: "stakes nothing",
}


def plain_moves(state: State) -> list[Move]:
    """The moves without an amulet at a step of Crossroads. A draw and the end have none."""
    due = state.due
    if due in (FIRST_CHOICE, OTHER_CHOICE):
        return turn.choice_moves(state)
    if due == BUY_FROM_PILE:
        return piles.purchase_moves(state)
    if due == STAKE and gaming_room.why_not_stake(state.active, JIROCHO_STAKE) is None:
        return [CHOOSE_NEW[FARM], PASS]
    return [PASS] if due in (STAKE, MOVE_AGAIN) else []


def add_amulet_moves(state: State, moves: list[Move]) -> None:
    """Add to the plain moves, after them, those that the active traveller's amulets allow."""
    due, held = state.due, state.active.held & AMULETS
    if due == WALK:
        if held & FRIENDSHIP:
            for other in state.travellers:
                if amulets.why_not_join(state, other.space) is None:
                    moves.append(with_amulet(GO[other.space.index], "friendship"))
        if held & FORTUNE:
            moves.append(USE_FORTUNE)
        return
    if held & DEVOTION:
        for move in moves.copy():
            if amulets.gift(state, move) > 0:
                moves.append(with_amulet(move, "devotion"))
    if due == FIRST_CHOICE and held & HEALTH:
        moves.append(USE_HEALTH)
    elif due == MOVE_AGAIN and held & VITALITY & ~state.new_amulet:
        moves.append(USE_VITALITY)
    elif due == DINE and held & HOSPITALITY:
        for dish in dict.fromkeys(state.menu):
            if inns.why_not_eat(state, dish, 0) is None:
                moves.append(with_amulet(EAT[dish], "hospitality"))


def decide(state: State, move: Move) -> None:
    """Play a move at a step of Crossroads."""
    due = state.due
    if isinstance(move, Choose) and due in (FIRST_CHOICE, OTHER_CHOICE):
        _choose(state, move, move)
    elif isinstance(move, BuyCard) and due == BUY_FROM_PILE:
        check(move, piles.why_not_buy(state, CARD[move.card]))
        piles.buy(state, CARD[move.card])
    elif isinstance(move, Pass) and due != FIRST_CHOICE:
        if state.journal is not None and due in _DECLINED:
            words.declined(state, _DECLINED[due])
        state.due = DONE
    elif isinstance(move, Choose) and due == STAKE and move.choice == CHOOSE_NEW[FARM].choice:
        check(move, gaming_room.why_not_stake(state.active, JIROCHO_STAKE))
        gaming_room.stake(state, JIROCHO_STAKE)
    else:
        use_amulet(state, move, _DUE[due])


def use_amulet(state: State, move: Move, otherwise: Rule) -> None:
    """Play a move that uses an amulet. Any other is refused by the rule given."""
    if not state.journey.crossroads and isinstance(move, Choose | BuyCard | Use | With):
        raise IllegalMove(move, NEEDS_THE_OPTION)
    if not isinstance(move, Use) and not isinstance(move, With):
        raise IllegalMove(move, otherwise)
    if state.active.held & CARD[move.amulet].bit & AMULETS == 0:
        raise IllegalMove(move, amulets.NOT_HELD)
    if not (_use(state, move) if isinstance(move, Use) else _play_with(state, move)):
        raise IllegalMove(move, amulets.OCCASIONS[move.amulet])


def _use(state: State, move: Use) -> bool:
    amulet, due = CARD[move.amulet], state.due
    if amulet.bit == FORTUNE and due == WALK:
        amulets.use_fortune(state)
    elif amulet.bit == HEALTH and due == FIRST_CHOICE:
        amulets.use_health(state)
    elif amulet.bit == VITALITY & ~state.new_amulet and due == MOVE_AGAIN:
        amulets.use_vitality(state)
    else:
        return False
    amulets.spend(state, amulet)
    return True


def _play_with(state: State, move: With) -> bool:
    amulet, plain, due = CARD[move.amulet], move.move, state.due
    if amulet.bit == FRIENDSHIP and due == WALK and isinstance(plain, Go):
        space = road.space_at(state, plain.space)
        check(move, amulets.why_not_join(state, space))
        amulets.spend(state, amulet)
        road.go(state, space)
    elif amulet.bit == HOSPITALITY and due == DINE and isinstance(plain, Eat):
        check(move, inns.why_not_eat(state, plain.dish, 0))
        amulets.spend(state, amulet)
        inns.eat(state, plain.dish, 0)
    else:
        gift = amulets.gift(state, plain) if amulet.bit == DEVOTION else 0
        if gift == 0 or not _pay(state, plain, move):
            return False
        amulets.spend(state, amulet)  # only now, so that it cannot buy itself
        amulets.devote(state, gift)
    return True


def _pay(state: State, plain: Move, move: With) -> bool:
    """Make the purchase that goes with Devotion, if one of its kind is due."""
    due = state.due
    if isinstance(plain, Choose) and due in (FIRST_CHOICE, OTHER_CHOICE):
        _choose(state, plain, move)
    elif isinstance(plain, BuyCard) and due == BUY_FROM_PILE:
        check(move, piles.why_not_buy(state, CARD[plain.card]))
        piles.buy(state, CARD[plain.card])
    elif isinstance(plain, Buy) and due == SHOP:
        check(move, villages.why_not_buy(state, plain.souvenirs))
        villages.buy(state, plain.souvenirs)
    elif isinstance(plain, Eat):
        price = inns.meal_price(state, plain.dish)
        check(move, inns.why_not_eat(state, plain.dish, price))
        inns.eat(state, plain.dish, price)
    else:
        return False
    return True


def _choose(state: State, plain: Choose, move: Move) -> None:
    kind = state.active.space.kind
    new = plain.choice == CHOOSE_NEW[kind].choice
    if not new and plain.choice != CHOOSE_USUAL[kind].choice:
        raise IllegalMove(move, _DUE[state.due])
    check(move, turn.why_not_choose(state, new))
    state.chose_new = new
    if new:
        turn.take_new_choice(state, kind)
    else:
        road.visit(state, kind)
