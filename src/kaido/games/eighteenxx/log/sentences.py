"""What the log's sentences are made of."""

from kaido.games.eighteenxx.state import (
    Corporation,
    Holder,
    Player,
    State,
)
from kaido.games.eighteenxx.title import Cell


def money(state: State, amount: int) -> str:
    return f"{state.title.currency}{amount:,}"


def say(state: State, text: str, who: Holder | None = None, marks: tuple[str, ...] = ()) -> None:
    """With `who`, the text goes on from their name, and a corporation is marked."""
    assert state.journal is not None
    if isinstance(who, Player):
        state.journal.say(f"{who.name} {text}.", who.seat, marks)
    elif isinstance(who, Corporation):
        state.journal.say(f"{who.name} {text}.", who.president, (*marks, who.name))
    else:
        state.journal.say(f"{text}.", None, marks)


def price_moved(state: State, corporation: Corporation, before: Cell) -> str:
    old, new = before.price, corporation.cell.price
    if old == new:
        return f"its price stays at {money(state, new)}"
    text = f"its price {'rises' if new > old else 'falls'} to {money(state, new)}"
    return f"{text}, which brings on the end of the game" if corporation.cell.ends_game else text
