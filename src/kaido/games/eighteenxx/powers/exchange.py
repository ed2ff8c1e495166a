"""A private that its player closes for a share."""

from typing import Final, final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.core.wording import listed
from kaido.games.eighteenxx.log import private_log
from kaido.games.eighteenxx.moves import IPO
from kaido.games.eighteenxx.powers.power import Power, Row
from kaido.games.eighteenxx.state import OPERATING, STOCK, Holder, Player, State
from kaido.games.eighteenxx.stock import shares, stock_round
from kaido.games.eighteenxx.title import HOLDING_LIMIT, Private

NOT_IN_THE_OPENING: Final = Rule(
    "power.exchange-time", "A private is exchanged in a stock round or an operating round."
)
NOT_FROM_THERE: Final = Rule(
    "power.exchange-source", "That private is not exchanged for a share from there."
)


@final
class ShareExchange(Power):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.is_players = True
        self.corporation: Final[str] = row["corporation"]
        self.sources: Final[tuple[str, ...]] = tuple(row["from"])

    def text(self, currency: str) -> str:
        places = listed(["the IPO" if s == IPO else "the market" for s in self.sources], "or")
        return (
            f"A player who owns it may close it for a share of {self.corporation} from {places}, "
            "at any time after the auction, even in another's turn."
        )

    def label(self) -> str:
        return f"exchange it for a share of {self.corporation}"

    def why_not(self, state: State, player: Player, source: str) -> Rule | None:
        if state.round != STOCK and state.round != OPERATING:
            return NOT_IN_THE_OPENING
        if source not in self.sources:
            return NOT_FROM_THERE
        corporation = state.corporation(self.corporation)
        if corporation is None:
            return None if source == IPO else stock_round.NONE_IN_MARKET
        if not (corporation.ipo if source == IPO else corporation.market):
            return stock_round.NONE_IN_IPO if source == IPO else stock_round.NONE_IN_MARKET
        if corporation.shares[player.seat] >= HOLDING_LIMIT and corporation.cell.limits_holding:
            return stock_round.OVER_HOLDING_LIMIT
        return None

    def can_use(self, state: State, holder: Holder, private: Private) -> bool:
        moves: list[Move] = []
        self.add_moves(state, holder, private, moves)
        return len(moves) > 0

    def add_moves(self, state: State, holder: Holder, private: Private, moves: list[Move]) -> None:
        assert isinstance(holder, Player)
        for source in self.sources:
            if self.why_not(state, holder, source) is None:
                moves.append(state.moves.exchange(private, source))

    def use(self, state: State, player: Player, private: Private, source: str) -> None:
        state.close(player, private)
        private_log.exchanged(state, player, private, self.corporation, source)
        shares.give(state, player, state.title.charter_named[self.corporation], source)
