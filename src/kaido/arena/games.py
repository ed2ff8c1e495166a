"""The terms of a match, and one game of it."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import combinations
from time import perf_counter
from typing import Any

from kaido.arena.bot_process import Forfeit
from kaido.arena.entrants import Entrant, entrant
from kaido.core.chance import Dice
from kaido.core.engine import shared_ranks
from kaido.core.errors import BadSetup
from kaido.core.game import engine_of
from kaido.games import definition
from kaido.games.opening import new_game


@dataclass(frozen=True)
class Match:
    """All that decides a match's games."""

    game: str
    entrants: tuple[Entrant, ...]  # one for each seat, except in a round robin
    options: tuple[str, ...] = ()
    seed: int = 0
    round_cap: int = 60
    limit: float = 10.0  # the seconds that a user's bot may take for a move
    table_size: int | None = None  # in a round robin, where each set of this many entrants meets

    def tables(self) -> list[tuple[Entrant, ...]]:
        return list(combinations(self.entrants, self.table_size or len(self.entrants)))

    def schedule(self, number: int) -> tuple[int, list[Entrant]]:
        """A game's deal and seating. Each table plays each deal once from every seat."""
        tables = self.tables()
        turn, index = divmod(number, len(tables))
        table = tables[index]
        deal, shift = divmod(turn, len(table))
        return deal, [table[(seat - shift) % len(table)] for seat in range(len(table))]


def arranged(
    game: str,
    bots: Sequence[str],
    players: int,
    options: Iterable[str] = (),
    *,
    round_robin: bool = False,
    seconds: float | None = None,
    effort: int | None = None,
) -> Match:
    """A match of the bots of these names, or `BadSetup`. The last bot fills any seats left."""
    found = definition(game)
    setup = found.setup(players, options)
    seats = len(setup.players)
    entrants = [entrant(name, seconds, effort) for name in bots]
    if round_robin:
        if len(set(entrants)) < max(seats, len(entrants)):
            raise BadSetup(f"This round robin needs {seats} or more bots, each named once.")
        return Match(found.name, tuple(entrants), setup.options, table_size=seats)
    if not 1 <= len(entrants) <= seats:
        raise BadSetup(f"{len(entrants)} bots do not fit {seats} seats.")
    entrants += entrants[-1:] * (seats - len(entrants))
    return Match(found.name, tuple(entrants), setup.options)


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
    # The time that each seat thought, and for how many moves.
    seconds: list[float] = field(default_factory=list, compare=False)
    moves: list[int] = field(default_factory=list)


def play(match: Match, number: int, folder: str) -> Result:
    """Play the game of this number. Users' bots are found from `folder`."""
    deal, seating = match.schedule(number)
    cards, dice = Dice(match.seed << 33 | deal << 1), Dice(match.seed << 33 | number << 1 | 1)
    names = [f"{seat + 1} {each.name}"[:64] for seat, each in enumerate(seating)]
    game = new_game(match.game, names, match.options, seed=cards.word() << 32 | cards.word())
    engine, forfeit, loser = engine_of(game), None, None
    seconds, moves = [0.0] * len(seating), [0] * len(seating)
    with ExitStack() as stack:
        bots = [stack.enter_context(e.seated(dice.word(), folder, match.limit)) for e in seating]
        while (seat := game.to_move) is not None and engine.round() <= match.round_cap:
            began = perf_counter()
            try:
                move = bots[seat].choose(game)
            except Forfeit as error:
                forfeit, loser = f"{seating[seat].name} {error}", seat
                break
            seconds[seat] += perf_counter() - began
            moves[seat] += 1
            game.play(move)
    merits = [
        -len(seating) - 1 if seat == loser else -rank for seat, rank in enumerate(game.ranks())
    ]
    return Result(
        number=number,
        bots=[each.name for each in seating],
        scores=game.scores(),
        ranks=shared_ranks(merits),
        rounds=min(engine.round(), match.round_cap),
        capped=not game.is_over and forfeit is None,
        forfeit=forfeit,
        record=game.record(),
        seconds=[round(each, 4) for each in seconds],
        moves=moves,
    )
