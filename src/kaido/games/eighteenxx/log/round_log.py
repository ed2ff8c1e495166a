"""The log of the rounds, the player order and the end."""

from kaido.games.eighteenxx.log.sentences import say
from kaido.games.eighteenxx.state import (
    AUCTION,
    BANK_BROKEN,
    BANKRUPTCY,
    DRAFT,
    DRAW,
    OPERATING,
    ROUND_LIMIT,
    SHARE_PRICE,
    STOPPED,
    State,
)
from kaido.games.eighteenxx.title import Charter, Private, Train


def opened(state: State) -> None:
    """The heading of the round that is under way."""
    if state.journal is not None and state.step != DRAW:
        if state.round in (DRAFT, AUCTION):
            state.journal.heading(state.round.capitalize())
        elif state.operating_round:
            state.journal.heading(f"Operating round {state.stock_round}.{state.operating_round}")
            if not state.queue:
                say(state, "No corporation has floated, so none operates")
        else:
            state.journal.heading(f"Stock round {state.stock_round}")


def removed(state: State, charter: Charter) -> None:
    if state.journal is not None:
        why = f"with {len(state.players)} players, one corporation leaves the game"
        say(state, f"{charter.name} ({charter.id}) is drawn: {why}", None, (charter.id,))


def drawn(state: State, charter: Charter, private: Private | None) -> None:
    if state.journal is not None and private is not None:
        text = f"{charter.name} ({charter.id}) is drawn: {private.name} gives its presidency"
        say(state, text, None, (charter.id,))


def auction_ended(state: State) -> None:
    if state.journal is not None:
        first = state.players[state.order[0]].name
        say(state, f"The auction is over. {first} would have been next, so has priority")


def bank_broke(state: State) -> None:
    if state.journal is not None:
        which = "this" if state.round == OPERATING and state.break_noticed else "the next"
        say(state, f"The bank has run out, so the game ends with {which} set of operating rounds")


def _new_order(state: State, why: str) -> None:
    if state.journal is not None:
        say(state, f"{why}: {', '.join([state.players[seat].name for seat in state.order])}")


def order_reversed(state: State) -> None:
    _new_order(state, "The draft is over, and the player order is reversed")


def stock_round_ended(state: State) -> None:
    if state.journal is not None:
        if state.title.order_by_passing:
            _new_order(state, "Everyone has passed, and the order of passing is the player order")
            return
        first = state.players[state.order[0]].name
        if state.last_trader < 0:
            say(state, f"Everyone has passed, and nobody traded, so {first} keeps priority")
        else:
            last = state.players[state.last_trader].name
            say(state, f"Everyone has passed. {last} traded last, so {first} has priority")


def last_set_comes(state: State, train: Train) -> None:
    if state.journal is not None:
        rest = f"one more stock round and {state.phase.operating_rounds} operating rounds"
        say(state, f"That was the first {train.name} train, so only {rest} will follow")


def ended(state: State) -> None:
    if state.journal is not None:
        why = {
            BANK_BROKEN: "The game ends, since the bank has run out",
            ROUND_LIMIT: f"The game ends, since stock round {state.stock_round} is its last",
            BANKRUPTCY: "The game ends with the bankruptcy",
            SHARE_PRICE: "The game ends, since a share price has reached the top of the market",
            STOPPED: "The players stop the game, and it is scored as it stands",
        }
        say(state, why.get(state.ended_by or "", "The game ends with its last operating round"))
