"""`kaido play`."""

import os
import secrets
import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

import kaido
from kaido.bots import LEVELS
from kaido.cli.output import AsJson, print_json
from kaido.cli.reading import Encoding, Partial, offering_partial
from kaido.cli.replay import facts_of
from kaido.cli.setup import GameName, Options, listed
from kaido.core.errors import BadRecord, BadSetup, quoted
from kaido.core.files import read_json
from kaido.core.game import Game, draw_by_itself
from kaido.games import definition
from kaido.games.opening import with_details

USUAL_SEATS = ["Player", "strong", "strong"]
BOT_SECONDS = 60.0  # for a move of a user's bot


def play(
    game: GameName,
    seats: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SEAT]...",
            help="For each seat, a person's name, a bot's level, or module:Class.",
            show_default=" ".join(USUAL_SEATS),
        ),
    ] = None,
    option: Options = None,
    seed: Annotated[int | None, typer.Option(help="For the same cards and bots again.")] = None,
    save: Annotated[Path | None, typer.Option(help="The file to write at each move.")] = None,
    resume: Annotated[Path | None, typer.Option(help="A saved game, record or export.")] = None,
    encoding: Encoding = None,
    partial: Partial = False,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, against people or bots."""
    from kaido.arena.entrants import entrant
    from kaido.cli.terminal.game import TerminalGame
    from kaido.cli.terminal.saving import SaveFile

    wishes = listed(seats)
    own = None  # the file, if it may be written over
    if resume is None:
        wishes = wishes or USUAL_SEATS
        names = [
            f"{wish[:60]} {seat + 1}" if _is_bot(wish) else wish for seat, wish in enumerate(wishes)
        ]
        started = kaido.new_game(game, names, listed(option), seed)
    else:
        if option:
            raise BadSetup("A resumed game keeps its own options.")
        started, saved = _resumed(game, resume, seed, encoding, partial)
        if not wishes and any(":" in spec for spec in saved):  # a file never chooses code to run
            named = " ".join(spec or "NAME" for spec in saved)
            raise BadSetup(f"That game seats a bot of your own. Name its seats again: {named}")
        wishes = wishes or saved or ["" for _ in started.players]
        if len(wishes) != len(started.players):
            raise BadSetup(f"That game has {len(started.players)} seats, not {len(wishes)}.")
        # A file that is read in part keeps its other moves, unless --save names it.
        own = resume if (saved and not partial) or save == resume else None
    specs = [wish if _is_bot(wish) else "" for wish in wishes]
    file = SaveFile(specs, own)
    first = secrets.randbits(32) if seed is None else seed
    with ExitStack() as stack:
        bots = {
            seat: stack.enter_context(entrant(spec).seated(first + seat, os.getcwd(), BOT_SECONDS))
            for seat, spec in enumerate(specs)
            if spec
        }
        if save is not None:
            file.save_as(save, started)  # so that a bad name is refused before any move
        if as_json:
            stack.enter_context(redirect_stdout(sys.stderr))
        terminal = TerminalGame(started, bots, file)
        terminal.run()
    if as_json:
        print_json(facts_of(terminal.game))


def _is_bot(seat: str) -> bool:
    return ":" in seat or seat.lower().partition("@")[0] in LEVELS


def _resumed(
    name: str, path: Path, seed: int | None, encoding: str | None, partial: bool
) -> tuple[Game, list[str]]:
    """The game, and the bot in each seat if `kaido play` saved it."""
    data = read_json(path, encoding)
    with offering_partial():
        game = with_details(data, seed, partial).game
    if game.name != definition(name).name:
        raise BadRecord(
            f"{quoted(str(path))} is a game of {game.name}, not {definition(name).name}."
        )
    draw_by_itself(game)
    bots = data.get("bots", [])
    if not isinstance(bots, list) or not all(isinstance(spec, str) for spec in bots):
        raise BadRecord('The file\'s "bots" are a list with a level or "" for each seat.')
    return game, bots
