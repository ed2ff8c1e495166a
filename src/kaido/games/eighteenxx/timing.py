"""Which kinds of move belong to which step."""

from typing import Final

from kaido.core.moves import Draw, Move, Pass
from kaido.core.rules import GAME_IS_OVER, NOT_A_MOVE, Rule
from kaido.games.eighteenxx.moves import (
    Bankrupt,
    Bid,
    BuyPrivate,
    BuyShare,
    BuyTrain,
    Discard,
    Dividend,
    Exchange,
    LayTile,
    LayWith,
    Par,
    PlacePort,
    PlaceStation,
    RunBest,
    RunRoutes,
    Sell,
    Trade,
)
from kaido.games.eighteenxx.state import (
    AUCTION,
    DISCARD,
    DIVIDEND,
    DRAW,
    HOME,
    NO_SEAT,
    OPERATING,
    OVER,
    PAR,
    PRIVATE_STATION,
    RUN,
    STATION,
    STOCK,
    TRACK,
    TRAINS,
    State,
)

DRAW_FIRST: Final = Rule("setup.draw-first", "The set-up's draws come first.")
NO_DRAW: Final = Rule("setup.no-draw", "No draw is due: only the set-up has one.")
DISCARD_FIRST: Final = Rule(
    "step.discard-first", "A corporation over the train limit discards before anything else."
)
NO_DISCARD: Final = Rule("step.discard", "Only a corporation over the train limit discards.")
RUN_OR_NOT: Final = Rule(
    "step.no-pass-at-run", "The run is not passed: run the trains, or say `run none`."
)
PAY_OR_WITHHOLD: Final = Rule(
    "step.no-pass-at-dividend", "What the trains earned must be paid out or withheld."
)
BUY_IN_STOCK_ROUND: Final = Rule("step.buy", "Shares are bought only in a stock round.")
SELL_IN_STOCK_ROUND: Final = Rule(
    "step.sell", "Shares are sold in a stock round, or to pay for a train that must be bought."
)
BID_IN_AUCTION: Final = Rule("step.bid", "Bids are made only in the opening auction.")
AT_TRACK_STEP: Final = Rule("step.track", "A corporation lays one tile, at the start of its turn.")
AT_STATION_STEP: Final = Rule(
    "step.station",
    "A corporation places one station, after its tile and before its run, if it reaches a free "
    "city and can pay.",
)
AT_RUN_STEP: Final = Rule(
    "step.run", "A corporation with a train and a route runs once, after its tile and station."
)
AT_DIVIDEND_STEP: Final = Rule(
    "step.dividend", "A corporation pays out or withholds after a run that earned something."
)
AT_TRAINS_STEP: Final = Rule(
    "step.trains",
    "A corporation deals with trains after its run and dividend, while it has room and money.",
)
PAR_FIRST: Final = Rule(
    "step.par", "Whoever gets a presidency with a private sets that par price at once."
)
HOME_FIRST: Final = Rule("step.home", "First one of the home hex's cities takes the home station.")
SECOND_TILE_FIRST: Final = Rule(
    "step.second-tile", "The second tile of a pair is laid straight after the first."
)
SELLERS_TILE_FIRST: Final = Rule(
    "step.sellers-tile", "First the private's seller lays its tile, or passes."
)
FREE_STATION_FIRST: Final = Rule(
    "step.free-station", "First the corporation places the private's free station, or passes."
)
AT_OWN_TURN: Final = Rule("step.port", "A corporation places the port marker in its own turn.")


def why_not_now(state: State, move: Move) -> Rule | None:
    """What forbids every move of this kind at this step."""
    step = state.step
    if step == OVER:
        return GAME_IS_OVER
    if step == DRAW:
        return None if isinstance(move, Draw) else DRAW_FIRST
    if isinstance(move, (LayWith, Exchange)):
        return None  # each power knows its own times
    if state.pending:
        return _why_not_while_pending(state, move)
    if step == DISCARD:
        return None if isinstance(move, Discard) else DISCARD_FIRST
    if isinstance(move, Pass):
        return RUN_OR_NOT if step == RUN else PAY_OR_WITHHOLD if step == DIVIDEND else None
    if isinstance(move, LayTile):
        return None if step == TRACK and not state.tile_is_laid else AT_TRACK_STEP
    if isinstance(move, (RunRoutes, RunBest)):
        return None if step == RUN else AT_RUN_STEP
    if isinstance(move, Dividend):
        return None if step == DIVIDEND else AT_DIVIDEND_STEP
    if isinstance(move, (BuyShare, Par)):
        return None if step == STOCK else BUY_IN_STOCK_ROUND
    if isinstance(move, Sell):
        return None if step in (STOCK, TRAINS) else SELL_IN_STOCK_ROUND
    if isinstance(move, (BuyTrain, Trade, Bankrupt)):
        return None if step == TRAINS else AT_TRAINS_STEP
    if isinstance(move, PlaceStation):
        return None if step == STATION else AT_STATION_STEP
    if isinstance(move, BuyPrivate):
        return None
    if isinstance(move, PlacePort):
        return None if state.round == OPERATING else AT_OWN_TURN
    if isinstance(move, Bid):
        return None if step == AUCTION else BID_IN_AUCTION
    if isinstance(move, Discard):
        return NO_DISCARD
    return NO_DRAW if isinstance(move, Draw) else NOT_A_MOVE


def _why_not_while_pending(state: State, move: Move) -> Rule | None:
    step = state.step
    if step == PAR:
        return None if isinstance(move, Par) else PAR_FIRST
    if step == HOME:
        return None if isinstance(move, (PlaceStation, BuyPrivate, PlacePort)) else HOME_FIRST
    if step == PRIVATE_STATION:
        return None if isinstance(move, (PlaceStation, Pass)) else FREE_STATION_FIRST
    if state.pending_seat() == NO_SEAT:
        return SECOND_TILE_FIRST
    return None if isinstance(move, Pass) else SELLERS_TILE_FIRST
