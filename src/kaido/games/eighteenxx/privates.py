"""Private companies: buying them, their income, their powers and their closing."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import private_log
from kaido.games.eighteenxx.moves import BuyPrivate
from kaido.games.eighteenxx.state import Corporation, Holder, Player, State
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
NO_PORT_MARKER: Final = Rule(
    "port.owner", "Only the corporation that owns the private with the port marker places it."
)
PORT_IS_PLACED: Final = Rule("port.once", "The port marker is placed once in the game.")
NOT_A_PORT: Final = Rule("port.hex", "The port marker goes on one of the ports.")


def why_not_buy_from_bank(
    state: State, player: Player, private: Private, price: int
) -> Rule | None:
    if private not in state.unsold:
        return NOT_ON_SALE
    if price != private.price:
        return PRINTED_PRICE
    return CANNOT_PAY if player.cash < price else None


def buy_from_bank(state: State, player: Player, private: Private, price: int) -> None:
    state.unsold = _without(state.unsold, private)
    player.privates = (*player.privates, private)
    state.bank_takes(player, price)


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
    if price < private.least_price:
        return PRICE_TOO_LOW
    if price > private.most_price:
        return PRICE_TOO_HIGH
    return TREASURY_IS_SHORT if price > corporation.cash else None


def buy(state: State, corporation: Corporation, private: Private, price: int) -> None:
    seller = player_owning(state, private)
    assert seller is not None
    seller.privates = _without(seller.privates, private)
    seller.cash += price
    corporation.cash -= price
    private_log.took_private(state, corporation, private, seller, price)
    if private.extra_station_cost is None:
        corporation.privates = (*corporation.privates, private)
    else:
        state.closed = (*state.closed, private)
        corporation.station_costs = (private.extra_station_cost, *corporation.station_costs)
        private_log.extra_station(state, corporation, private)


def port_private(corporation: Corporation) -> Private | None:
    for private in corporation.privates:
        if private.ports:
            return private
    return None


def why_not_place_port(state: State, corporation: Corporation, hex: str) -> Rule | None:
    private = port_private(corporation)
    if private is None:
        return NO_PORT_MARKER
    if state.port is not None:
        return PORT_IS_PLACED
    return None if hex in private.ports else NOT_A_PORT


def place_port(state: State, corporation: Corporation, hex: str) -> None:
    state.port = hex
    state.map.place_port(hex)
    private_log.placed_port(state, corporation, hex)


def has_choice(state: State, corporation: Corporation) -> bool:
    return can_place_port(state, corporation) or can_buy(state, corporation)


def can_place_port(state: State, corporation: Corporation) -> bool:
    return state.port is None and port_private(corporation) is not None


def can_buy(state: State, corporation: Corporation) -> bool:
    return state.phase.corporations_buy_privates and any(
        why_not_buy(state, corporation, private, private.least_price) is None
        for private in state.title.privates
    )


def add_moves(state: State, corporation: Corporation, moves: list[Move]) -> None:
    for private in state.title.privates:
        if why_not_buy(state, corporation, private, private.least_price) is None:
            most = min(private.most_price, corporation.cash)
            moves.append(BuyPrivate(private.id, private.least_price, most))
    for private in corporation.privates:
        for hex in private.ports:
            if why_not_place_port(state, corporation, hex) is None:
                moves.append(state.moves.ports[hex])


def pay_income(state: State) -> None:
    for player in state.players:
        for private in player.privates:
            _pay(state, player, private)
    for corporation in state.corporations:
        for private in corporation.privates:
            if not private.lasts_in_corporation:
                _pay(state, corporation, private)


def _pay(state: State, owner: Holder, private: Private) -> None:
    state.bank_pays(owner, private.income)
    private_log.income(state, owner, private)


def close(state: State, unsold_too: bool) -> None:
    closing = list(state.unsold) if unsold_too else []
    if unsold_too:
        state.unsold = ()
    for player in state.players:
        closing.extend(player.privates)
        player.privates = ()
    for corporation in state.corporations:
        closing.extend([p for p in corporation.privates if not p.lasts_in_corporation])
        corporation.privates = tuple([p for p in corporation.privates if p.lasts_in_corporation])
    state.closed += tuple(closing)
    private_log.privates_closed(state, closing)


def withdraw_unsold(state: State) -> None:
    private_log.privates_withdrawn(state)
    state.closed += state.unsold
    state.unsold = ()


def _without(privates: tuple[Private, ...], private: Private) -> tuple[Private, ...]:
    return tuple([other for other in privates if other is not private])
