"""`kaido replay`: check a game, and show its standings."""

import kaido
from kaido.cli.output import AsJson, console, print_json, printable, standings
from kaido.cli.reading import At, Encoding, GameFile, Partial, after, opened
from kaido.core.game import definition_of, engine_of, move_count, prompt_of


def replay(
    file: GameFile,
    at: At = None,
    encoding: Encoding = None,
    partial: Partial = False,
    as_json: AsJson = False,
) -> None:
    """Check a record or an 18xx.games export, and show the standings."""
    whole = opened(file, encoding, partial)
    game = after(whole, at)
    if as_json:
        print_json(facts_of(game))
        return
    played, recorded = move_count(game), move_count(whole)
    moves = f"{played}" if played == recorded else f"{played} of {recorded}"
    options = f" ({', '.join(game.options)})" if game.options else ""
    out = console()
    out.print(
        f"{definition_of(game).title}{options}, after {moves} move{'' if recorded == 1 else 's'}"
    )
    out.print(standings(game.players, engine_of(game).breakdown(), game.scores(), game.ranks()))
    out.print(printable(prompt_of(game)))


def facts_of(game: kaido.Game) -> dict[str, object]:
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options,
        "moves": move_count(game),
        "is_over": game.is_over,
        "scores": game.scores(),
        "ranks": game.ranks(),
        "categories": dict(engine_of(game).breakdown()),
        "position": game.position(),
    }
