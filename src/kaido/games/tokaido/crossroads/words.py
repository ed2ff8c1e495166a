"""The log's sentences for Crossroads."""

from typing import Final

from kaido.core.wording import counted, listed
from kaido.games.tokaido import scoring
from kaido.games.tokaido.components import UMEGAE
from kaido.games.tokaido.crossroads import legendary_objects
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    BATHHOUSE_COST,
    CHERRY_TREE_COINS,
    CHERRY_TREE_POINTS,
    LEGENDARY_OBJECTS,
    Card,
    cards_in,
)
from kaido.games.tokaido.state import State
from kaido.games.tokaido.words import confide, tell

_PURPOSES: Final = {
    "fortune": " to roll the die",
    "friendship": " to share a space",
    "health": " to take both choices",
    "hospitality": " to eat for nothing",
    "vitality": " to move again",
}


def earned_on_arrival(state: State) -> None:
    umegae = state.active.tile is UMEGAE
    deed = "performs for 1 coin and 1 point" if umegae else "sells a keepsake for 1 coin"
    tell(state, state.active, deed, "coins")


def took_cherry_tree(state: State) -> None:
    gain = f"{counted(CHERRY_TREE_POINTS, 'point')} and {counted(CHERRY_TREE_COINS, 'coin')}"
    tell(state, state.active, f"rests under a cherry tree: {gain}", "cherry_trees")


def took_bathhouse(state: State) -> None:
    price, points = counted(BATHHOUSE_COST, "coin"), scoring.bathhouse_points(state.active)
    tell(state, state.active, f"visits a bathhouse for {price}: {points} points", "springs")


def staked(state: State, coins: int) -> None:
    tell(state, state.active, f"stakes {counted(coins, 'coin')} in the gaming room", "coins")


def rolled(state: State, face: int, coins: int) -> None:
    won = counted(coins, "coin") if coins else "nothing"
    tell(state, state.active, f"rolls a {face}, and takes {won}", "coins")


def looked(state: State, cards: int) -> None:
    if cards & LEGENDARY_OBJECTS:
        tell(state, state.active, "looks at the legendary objects")
        return
    deed = "looks through the " + ("amulets" if cards & AMULETS else "calligraphy")
    confide(state, f"{deed}: {listed([card.name for card in cards_in(cards)])}", deed)


def bought(state: State, card: Card, bank: int) -> None:
    traveller, price = state.active, counted(card.cost, "coin")
    if card.bit & LEGENDARY_OBJECTS:
        gain = counted(legendary_objects.gain(traveller, card.bit), "point")
        tell(state, traveller, f"buys {card.name} for {price}: {gain}", "legendary_objects")
        return
    article, kind = ("an", "amulet") if card.bit & AMULETS else ("a", "calligraphy")
    terms = f"for {price}" + (f", and the bank donates {bank}: {bank} point" if bank else "")
    confide(state, f"buys the {kind} {card.name} {terms}", f"buys {article} {kind} {terms}")


def used(state: State, amulet: Card) -> None:
    deed = f"uses the amulet {amulet.name}{_PURPOSES.get(amulet.id, '')}"
    tell(state, state.active, deed, "amulets")


def devoted(state: State, coins: int) -> None:
    deed = f"has {counted(coins, 'coin')} of the price given to the temple"
    tell(state, state.active, f"{deed}: {counted(coins, 'point')}", "temple")
