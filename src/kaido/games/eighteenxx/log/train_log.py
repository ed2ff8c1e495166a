"""The log of trains and phases."""

from typing import Final

from kaido.games.eighteenxx.log.sentences import money, say
from kaido.games.eighteenxx.moves import BANK, POOL
from kaido.games.eighteenxx.state import (
    AUCTION,
    Corporation,
    State,
)
from kaido.games.eighteenxx.title import Train


def bought_train(state: State, buyer: Corporation, train: Train, seller: str, price: int) -> None:
    if state.journal is not None:
        marks = () if seller in (BANK, POOL) else (seller,)
        whom = seller if marks else f"the {seller}"
        say(state, f"buys a {train.name} train from {whom} for {money(state, price)}", buyer, marks)


def traded(state: State, corporation: Corporation, old: Train, new: Train) -> None:
    if state.journal is not None:
        price = money(state, new.price - new.trade_discount)
        say(state, f"trades a {old.name} train and {price} for a {new.name} train", corporation)


def president_paid(state: State, corporation: Corporation, amount: int) -> None:
    if state.journal is not None:
        text = f"pays the {money(state, amount)} that {corporation.name} lacks for its train"
        say(state, text, state.players[corporation.president], (corporation.name,))


def order_changed(state: State) -> None:
    if state.journal is not None:
        rest = ", ".join([charter.id for charter in state.queue[state.place + 1 :]])
        say(state, f"The sale changes the order of those still to operate: {rest}")


def bankrupt(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        president = state.players[corporation.president]
        loses = f"is bankrupt and loses {money(state, president.cash)}"
        say(state, f"cannot pay for a train for {corporation.name}, so {loses}", president)


def exported(state: State, train: Train) -> None:
    if state.journal is not None:
        why = "As all have passed" if state.round == AUCTION else "As the set of rounds is over"
        say(state, f"{why}, the bank exports a {train.name} train")


def phase(state: State) -> None:
    if state.journal is not None:
        new = state.phase
        effects = f"{new.tile_colour} tiles, a limit of {new.train_limit} trains"
        effects += f" and {new.operating_rounds} operating rounds in a new set"
        say(state, f"The first {new.name} train starts phase {new.name}, with {effects}")


_COUNTS: Final = {2: "two", 3: "three", 4: "four"}  # as figures, they would read as trains


def rusted(state: State, trains: tuple[Train, ...], new: Train, owner: Corporation | None) -> None:
    if state.journal is not None:
        name = trains[0].name
        what = (
            f"a {name} train"
            if len(trains) == 1
            else f"{_COUNTS.get(len(trains), 'all its')} {name} trains"
        )
        text = f"loses {what}, rusted by the {new.name}"
        say(state, f"The pool {text}" if owner is None else text, owner)


def discarded(state: State, corporation: Corporation, train: Train) -> None:
    if state.journal is not None:
        limit = state.phase.train_limit
        say(state, f"is over the limit of {limit}, so discards a {train.name} train", corporation)
