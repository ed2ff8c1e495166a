"""Moves in words, as instructions to the traveller who makes them."""

from kaido.core.moves import Move
from kaido.core.wording import counted, listed
from kaido.games.tokaido import road, words
from kaido.games.tokaido.components import MEAL, PANORAMAS, PERSON, SOUVENIR
from kaido.games.tokaido.crossroads.components import CARD
from kaido.games.tokaido.moves import Buy, BuyCard, Choose, Donate, Eat, Go, Keep, Paint, Use, With
from kaido.games.tokaido.state import MOVE_AGAIN, State
from kaido.games.tokaido.view.choices import PASSES

_CHOICES = {
    **{panorama.id: f"paint the {panorama.id}" for panorama in PANORAMAS},
    "farm": "work there",
    "hot_spring": "bathe there",
    "temple": "give to the temple",
    "village": "look at the souvenirs",
    "encounter": "draw a card",
    "cherry_tree": "take a cherry tree",
    "gaming_room": "play in the gaming room",
    "bathhouse": "take a bathhouse",
    "amulet": "look through the amulets",
    "legendary_object": "look at the legendary objects",
    "calligraphy": "look through the calligraphy",
}


def describe(state: State, move: Move) -> str:
    """For a list of moves, those that the first line of the log would not tell apart."""
    if not isinstance(move, Go | With | Choose) and state.due != MOVE_AGAIN:
        return ""
    text, plain = deed(state, move), move.move if isinstance(move, With) else move
    if isinstance(plain, Go):
        steps = road.space_at(state, plain.space).distance - state.active.space.distance
        text += f", {counted(steps, 'space')} ahead"
    return text[0].upper() + text[1:]


def deed(state: State, move: Move) -> str:
    """Any legal move but the keeping of a traveller, in lower case."""
    if isinstance(move, With):
        return f"{deed(state, move.move)} with {CARD[move.amulet].name}"
    if isinstance(move, Go):
        place = words.place_of(state, road.space_at(state, move.space))
        return f"move {words.NEUTRAL} to {place}" if state.active.neutral else f"go to {place}"
    if isinstance(move, Choose):
        return _CHOICES[move.choice]
    if isinstance(move, Use):
        return f"use {CARD[move.amulet].name}"
    if isinstance(move, BuyCard):
        return f"buy {CARD[move.card].name}"
    if isinstance(move, Buy):
        return f"buy {listed([SOUVENIR[card].name.lower() for card in move.souvenirs])}"
    if isinstance(move, Eat):
        return f"eat {MEAL[move.dish].name.lower()}"
    if isinstance(move, Donate):
        return f"give {counted(move.coins, 'coin')}"
    if isinstance(move, Paint):
        return _CHOICES[move.panorama]
    if isinstance(move, Keep):
        return f"keep {PERSON[move.encounter].name}"
    return PASSES[state.due].lower()
