"""One game of a match."""

from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from kaido.arena.bot_process import Forfeit
from kaido.arena.entrants import Entrant
from kaido.core.chance import Dice
from kaido.core.engine import shared_ranks
from kaido.core.game import engine_of
from kaido.games.opening import new_game


@dataclass(frozen=True)
class Match:
    """All that decides a match's games."""

    game: str
    entrants: tuple[Entrant, ...]  # one for each seat; they move on a seat with each game
    options: tuple[str, ...] = ()
    seed: int = 0
    round_cap: int = 60
    limit: float = 10.0  # the seconds that a user's bot may take for a move

    def seating(self, number: int) -> list[Entrant]:
        count = len(self.entrants)
        return [self.entrants[(seat - number) % count] for seat in range(count)]


@dataclass(frozen=True)
class Result:
    """A game's outcome. The lists are by seat."""

    number: int
    bots: list[str]
    scores: list[int]
    ranks: list[int]
    rounds: int
    capped: bool
    forfeit: str | None
    record: dict[str, Any]


def play(match: Match, number: int, folder: str) -> Result:
    """Play the game of this number. Users' bots are found from `folder`."""
    seating, dice = match.seating(number), Dice(match.seed << 32 | number)
    names = [f"{seat + 1} {entrant.name}"[:64] for seat, entrant in enumerate(seating)]
    game = new_game(match.game, names, match.options, seed=dice.word() << 32 | dice.word())
    engine, forfeit, loser = engine_of(game), None, None
    with ExitStack() as stack:
        bots = [stack.enter_context(e.seated(dice.word(), folder, match.limit)) for e in seating]
        while (seat := game.to_move) is not None and engine.round() <= match.round_cap:
            try:
                game.play(bots[seat].choose(game))
            except Forfeit as error:
                forfeit, loser = f"{seating[seat].name} {error}", seat
                break
    merits = [
        -len(seating) - 1 if seat == loser else -rank for seat, rank in enumerate(game.ranks())
    ]
    return Result(
        number=number,
        bots=[entrant.name for entrant in seating],
        scores=game.scores(),
        ranks=shared_ranks(merits),
        rounds=min(engine.round(), match.round_cap),
        capped=not game.is_over and forfeit is None,
        forfeit=forfeit,
        record=game.record(),
    )
