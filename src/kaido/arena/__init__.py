"""Seeded matches between bots, with ratings, and the games as PettingZoo environments."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from kaido.core.arguments import as_int, checked_seed
from kaido.core.errors import BadSetup, quoted

if TYPE_CHECKING:
    from kaido.arena.encoding import Encoder
    from kaido.arena.environment import Environment
    from kaido.bots import Bot


def match(
    game: str,
    bots: Sequence[str],
    *,
    players: int = 4,
    games: int = 100,
    options: Iterable[str] = (),
    seed: int | None = None,
    jobs: int | None = None,
    round_robin: bool = False,
) -> list[dict[str, Any]]:
    """Play a match as `kaido arena` does, and give a row for each seat of each game."""
    from kaido.arena.games import arranged
    from kaido.arena.matches import run

    for what, count in (("games", games), ("jobs", 1 if jobs is None else jobs)):
        if (as_int(count) or 0) < 1:
            raise BadSetup(f"The number of {what} is 1 or more, not {quoted(count)}.")
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise BadSetup(f'The bots are a list, such as ["strong", "easy"], not {quoted(bots)}.')
    terms = replace(
        arranged(game, bots, players, options, round_robin=round_robin),
        seed=secrets.randbits(32) if seed is None else checked_seed(seed),
    )
    results = run(terms, games * len(terms.tables()), jobs=jobs or -1)
    return [
        {
            "game": result.number,
            "deal": terms.schedule(result.number)[0],
            "seat": seat,
            "bot": bot,
            "score": result.scores[seat],
            "rank": result.ranks[seat],
            "moves": result.moves[seat],
            "seconds": result.seconds[seat],
            "forfeit": result.forfeit,
        }
        for result in sorted(results, key=lambda result: result.number)
        for seat, bot in enumerate(result.bots)
    ]


def env(
    game: str,
    players: int = 4,
    options: Iterable[str] = (),
    render_mode: str | None = None,
    opponents: "Mapping[int, str | Bot] | None" = None,
) -> "Environment":
    """The game as a PettingZoo AEC environment. `opponents` gives bots for some of the seats."""
    if find_spec("pettingzoo") is None:
        raise BadSetup('An environment needs an extra: pip install ".[pettingzoo]"')
    from kaido.arena.environment import Environment

    return Environment(game, players, options, render_mode, opponents or {})


def encoder(game: str, players: int = 4, options: Iterable[str] = ()) -> "Encoder":
    """What turns this set-up's games into the environment's arrays. It needs no PettingZoo."""
    from kaido.arena.encoding import Encoder

    return Encoder(game, players, options)
