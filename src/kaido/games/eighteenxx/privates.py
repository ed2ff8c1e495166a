"""Private companies: buying them, their income and their closing."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import private_log
from kaido.games.eighteenxx.moves import IPO, BuyPrivate
from kaido.games.eighteenxx.powers import using
from kaido.games.eighteenxx.state import PAR, Corporation, Holder, Pending, Player, State, without
from kaido.games.eighteenxx.stock import shares
from kaido.games.eighteenxx.title import Private

CANNOT_PAY: Final = Rule("money.player", "A player spends only the cash that they have.")
TREASURY_IS_SHORT: Final = Rule(
    "money.treasury", "A corporation spends only what its treasury holds."
)
NOT_ON_SALE: Final = Rule("privates.not-on-sale", "The bank no longer has that private.")
PRINTED_PRICE: Final = Rule(
    "privates.printed-price", "The bank sells a private at its printed price."
)
WRONG_PHASE: Final = Rule("privates.phase", "Corporations buy no privates in this phase.")
NOT_A_PLAYERS: Final = Rule(
    "privates.from-a-player", "A corporation buys a private only from a player."
)
PRICE_TOO_LOW: Final = Rule(
    "privates.least-price", "That is less than a corporation may pay for this private."
)
PRICE_TOO_HIGH: Final = Rule(
    "privates.most-price", "That is more than a corporation may pay for this private."
)
NOT_FOR_CORPORATIONS: Final = Rule(
    "privates.not-for-corporations", "That private is never sold to a corporation."
)


def why_not_buy_from_bank(
    state: State, player: Player, private: Private, price: int
) -> Rule | None:
    if private not in state.unsold:
        return NOT_ON_SALE
    if price != private.price:
        return PRINTED_PRICE
    return CANNOT_PAY if player.cash < price else None


def buy_from_bank(state: State, player: Player, private: Private, price: int) -> None:
    """With what it gives, so the purchase is logged first."""
    state.unsold = without(state.unsold, private)
    player.privates = (*player.privates, private)
    state.bank_takes(player, price)
    if private.gives_share is not None:
        private_log.gave_share(state, player, private, private.gives_share)
        shares.give(state, player, state.title.charter_named[private.gives_share], IPO)
    charter = state.presidency_given_by(private)
    if charter is not None and charter in state.unstarted:
        state.interrupt(Pending(PAR, charter, private, player.seat))


def hand_over(private: Private, seller: Player, buyer: Holder, price: int) -> None:
    seller.privates = without(seller.privates, private)
    buyer.privates = (*buyer.privates, private)
    seller.cash += price
    buyer.cash -= price


def player_owning(state: State, private: Private) -> Player | None:
    for player in state.players:
        if private in player.privates:
            return player
    return None


def why_not_buy(
    state: State, corporation: Corporation, private: Private, price: int
) -> Rule | None:
    if not state.phase.corporations_buy_privates:
        return WRONG_PHASE
    if player_owning(state, private) is None:
        return NOT_A_PLAYERS
    if not private.corporations_may_buy:
        return NOT_FOR_CORPORATIONS
    if price < private.least_price:
        return PRICE_TOO_LOW
    if price > private.most_price:
        return PRICE_TOO_HIGH
    return TREASURY_IS_SHORT if price > corporation.cash else None


def buy(state: State, corporation: Corporation, private: Private, price: int) -> Pending | None:
    """It returns the step that the private's power adds, if any."""
    seller = player_owning(state, private)
    assert seller is not None
    hand_over(private, seller, corporation, price)
    state.has_moved = True
    private_log.took_private(state, corporation, private, seller, price)
    power = private.power
    return None if power is None else power.bought(state, corporation, private, seller)


def has_choice(state: State, corporation: Corporation) -> bool:
    return using.can_use(state, corporation) or can_buy(state, corporation)


def can_buy(state: State, corporation: Corporation) -> bool:
    if state.phase.corporations_buy_privates:
        for player in state.players:
            for private in player.privates:
                if why_not_buy(state, corporation, private, private.least_price) is None:
                    return True
    return False


def add_moves(state: State, corporation: Corporation, moves: list[Move]) -> None:
    if state.phase.corporations_buy_privates:
        for private in state.title.privates:
            if why_not_buy(state, corporation, private, private.least_price) is None:
                most = min(private.most_price, corporation.cash)
                moves.append(BuyPrivate(private.id, private.least_price, most))
    using.add_moves(state, corporation, moves)


def income(state: State, owner: Holder, private: Private) -> int:
    if isinstance(owner, Corporation):
        return 0 if private.lasts_in_corporation else private.income
    lasting = private.lasting_income
    return lasting if lasting is not None and state.phase.privates_have_closed else private.income


def pay_income(state: State) -> None:
    for player in state.players:
        _pay(state, player)
    for corporation in state.corporations:
        _pay(state, corporation)


def _pay(state: State, owner: Holder) -> None:
    for private in owner.privates:
        amount = income(state, owner, private)
        if amount:
            state.bank_pays(owner, amount)
            private_log.income(state, owner, private, amount)


def close(state: State, unsold_too: bool) -> None:
    closed = len(state.closed)
    if unsold_too:
        state.closed += state.unsold
        state.unsold = ()
    for player in state.players:
        for private in player.privates:
            if private.lasting_income is None:
                state.close(player, private)
    for corporation in state.corporations:
        for private in corporation.privates:
            if not private.lasts_in_corporation:
                state.close(corporation, private)
    private_log.privates_closed(state, list(state.closed[closed:]))


def close_with_first_train(state: State, buyer: Corporation) -> None:
    """The corporation has bought a train."""
    for private in state.title.privates:
        if private.closes_on_first_train and state.presidency_given_by(private) is buyer.charter:
            for holder in (*state.players, *state.corporations):
                if private in holder.privates:
                    state.close(holder, private)
                    private_log.closed_by_train(state, buyer, private)


def withdraw_unsold(state: State) -> None:
    private_log.privates_withdrawn(state)
    state.closed += state.unsold
    state.unsold = ()
