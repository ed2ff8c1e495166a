"""`python -m training.strategy_pages GAME`: the figures of a guide's section on strategy.

Four `strong` bots play each other. Each table counts, for one kind of fact about a player, how
often the players of whom it was true won.
"""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from statistics import fmean, quantiles, stdev
from typing import Annotated, Any

import typer
from joblib import Parallel, delayed

import kaido
from kaido.arena.games import arranged, play
from kaido.arena.standings import Z_95, wilson_interval
from kaido.games import definition
from kaido.games.eighteenxx.engine import state_in
from kaido.games.eighteenxx.state import OPERATING
from kaido.games.tokaido import engine as tokaido
from kaido.games.tokaido import moves as walks
from kaido.games.tokaido.components import KINDS
from kaido.games.tokaido.road import space_at
from kaido.games.yokohama import engine as yokohama
from kaido.games.yokohama import moves as turns
from kaido.review.timeline import Timeline
from training.recipe import BOTS

PLAYERS = 4
_RARE = 20  # a fact about fewer players is left out
_PLACES = ("First", "Second", "Third", "Fourth")

Fact = tuple[int, str, str]  # the seat, the table, and its row


def _firsts(timeline: Timeline, kind: type) -> dict[int, int]:
    """By seat, in the order of play: the position of its first move of this kind."""
    found: dict[int, int] = {}
    for at, move in enumerate(timeline.moves):
        if isinstance(move, kind):
            found.setdefault(timeline.engine(at).to_move(), at)
    return found


def _tokaido(timeline: Timeline) -> Iterator[Fact]:
    end = tokaido.state_of(timeline.engine(-1))
    for place, (seat, at) in enumerate(_firsts(timeline, walks.Go).items()):
        move, traveller = timeline.moves[at], end.travellers[seat]
        assert isinstance(move, walks.Go)
        yield seat, "traveller", traveller.tile.name
        yield seat, "order", _PLACES[place]
        yield seat, "opening", KINDS[space_at(end, move.space).kind].replace("_", " ").capitalize()
        yield seat, "meals", "Every meal" if len(traveller.meals) == 4 else "A meal missed"


def _yokohama(timeline: Timeline) -> Iterator[Fact]:
    end = yokohama.state_of(timeline.engine(-1))
    for seat, at in _firsts(timeline, turns.Go).items():
        move = timeline.moves[at]
        assert isinstance(move, turns.Go)
        yield seat, "order", _PLACES[seat]
        yield seat, "opening", move.area.name
        for technology in end.players[seat].technologies[:1]:
            yield seat, "technology", technology.name


def _railway(timeline: Timeline) -> Iterator[Fact]:
    states = (state_in(timeline.engine(at)) for at in range(len(timeline.positions)))
    for seat in range(PLAYERS):
        yield seat, "order", _PLACES[seat]
    opened = next(state for state in states if state.round == OPERATING and state.corporations)
    for player in opened.players:
        led = [each for each in opened.corporations if each.president == player.seat]
        for name in [each.name for each in led] or ["No corporation"]:
            yield player.seat, "opening", name
        for private in player.privates:
            yield player.seat, "private", private.name


FACTS: dict[str, Callable[[Timeline], Iterator[Fact]]] = {
    "eighteenxx": _railway,
    "tokaido": _tokaido,
    "yokohama": _yokohama,
}


def figures(games: list[kaido.Game], rare: int = _RARE) -> dict[str, Any]:
    tables: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        ranks = game.ranks()
        for seat, table, row in FACTS[definition(game.name).family](Timeline(game, 0)):
            tables[table][row].append((ranks[seat] == 1) / ranks.count(1))
    return {
        "games": len(games),
        "bankruptcies": sum(game.record()["moves"][-1] == "bankrupt" for game in games),
        "scores": {
            place: _spread([sorted(game.scores(), reverse=True)[rank] for game in games])
            for rank, place in enumerate(_PLACES)
        },
        "tables": {table: _rows(rows, rare) for table, rows in tables.items()},
    }


def _spread(scores: list[int]) -> dict[str, int]:
    low, _, high = quantiles(scores)
    error = Z_95 * stdev(scores) / len(scores) ** 0.5
    spread = {"mean": fmean(scores), "error": max(1, error), "low": low, "high": high}
    return {name: round(figure) for name, figure in spread.items()}


def _rows(rows: dict[str, list[float]], rare: int) -> list[list[Any]]:
    """The name, the players, and in percent their wins and its interval.

    Places keep their order. Otherwise the best row is first.
    """
    shares = [(fmean(wins), len(wins), name) for name, wins in rows.items() if len(wins) >= rare]
    shares.sort(key=lambda row: _PLACES.index(row[2]) if row[2] in _PLACES else -row[0])
    return [
        [name, count, *(round(100 * each) for each in (won, *wilson_interval(won, count)))]
        for won, count, name in shares
    ]


def self_play(
    game: str, games: int, effort: int, options: Iterable[str] = (), jobs: int = -1
) -> list[kaido.Game]:
    """Each on a deal of its own, where the arena would repeat a deal for every seat."""
    match = arranged(game, ["strong"], PLAYERS, options, effort=effort)
    tasks = (delayed(play)(match, PLAYERS * deal, os.getcwd()) for deal in range(games))
    return [kaido.load(result.record) for result in Parallel(jobs)(tasks)]


def main(
    game: str,
    games: Annotated[int, typer.Option(min=2)] = 400,
    effort: Annotated[int, typer.Option(min=1, help="Of each bot's search.")] = 2000,
    option: Annotated[str, typer.Option(help="Its figures are kept beside the others.")] = "",
    jobs: Annotated[int, typer.Option(help="Processes; all cores by default.")] = -1,
) -> None:
    """Play bots against each other, and store the figures in the game's guide."""
    played = self_play(game, games, effort, filter(None, [option]), jobs)
    path = BOTS.parent / "learn" / "guides" / game / "strategy.json"
    stored = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    stored[option or "base"] = {"effort": effort, **figures(played)}
    path.write_text(json.dumps(stored, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
