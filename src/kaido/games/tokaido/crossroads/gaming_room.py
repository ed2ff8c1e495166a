"""The gaming room, which is the second choice at a farm, and the die."""

from typing import Final

from kaido.core.chance import Dice
from kaido.core.moves import Draw
from kaido.core.rules import Rule
from kaido.games.tokaido.crossroads import words
from kaido.games.tokaido.crossroads.components import DIE_FACES
from kaido.games.tokaido.state import DONE, DRAW_ROLL, WALK, Roll, State, Traveller

CANNOT_STAKE: Final = Rule(
    "gaming-room.stake", "A traveller must hold the stake: 2 coins, or 1 for Jirocho at an inn."
)
NOT_A_FACE: Final = Rule("gaming-room.die", "A roll of the die is one number, from 0 to 4.")

_FACES: Final = [str(face) for face in DIE_FACES]


def why_not_stake(traveller: Traveller, coins: int) -> Rule | None:
    return CANNOT_STAKE if traveller.coins < coins else None


def stake(state: State, coins: int) -> None:
    """Call for a roll. Fortune's is the one with nothing at stake."""
    state.active.coins -= coins
    state.stake = coins
    if coins and state.journal is not None:
        words.staked(state, coins)
    state.due = DRAW_ROLL


def winnings(stake: int, face: int) -> int:
    return face * max(1, stake)


def next_roll(state: State, luck: int) -> Draw:
    """A game's nth roll is fixed by its luck, through a hash, so that none betrays the next."""
    dice = Dice(luck << 16 | _rolls(state))
    return Draw([_FACES[dice.below(len(_FACES))]])


def why_not_roll(cards: list[str]) -> Rule | None:
    return None if len(cards) == 1 and cards[0] in _FACES else NOT_A_FACE


def roll(state: State, face: int) -> None:
    coins = winnings(state.stake, face)
    state.active.coins += coins
    state.roll = Roll(_rolls(state) + 1, state.active.seat, face, coins)
    if state.journal is not None:
        words.rolled(state, face, coins)
    state.due = DONE if state.stake else WALK


def _rolls(state: State) -> int:
    return 0 if state.roll is None else state.roll.number
