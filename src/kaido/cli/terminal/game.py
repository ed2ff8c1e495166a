"""The loop of `kaido play`: show, ask, play, save."""

import shlex
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os.path import expanduser
from pathlib import Path

from rich.columns import Columns
from rich.text import Text

import kaido
from kaido.arena.bot_process import Forfeit
from kaido.bots import Bot
from kaido.bots.levels import Player
from kaido.cli.output import complain, console, printable
from kaido.cli.terminal.drawing import drawing_for
from kaido.cli.terminal.saving import SaveFile
from kaido.cli.terminal.tables import table
from kaido.core.errors import KaidoError
from kaido.core.game import Game, definition_of, engine_of, prompt_of
from kaido.core.moves import STOP, Move

HELP = """Type a move's number, or its notation. A price may follow the number.
  undo         take back your last move    hint   ask a strong bot
  show         the position and the moves  log    the game so far
  save FILE    save there from now on      stop   end the game as it stands
  quit         leave; every move is saved"""


class TerminalGame:
    def __init__(self, game: Game, bots: dict[int, Bot], file: SaveFile) -> None:
        self.game, self.bots, self.file = game, bots, file
        self.has_moved = False
        self.faults: list[str] = []  # of the last save, so that each is told once
        self.people = [seat for seat in range(len(game.players)) if seat not in bots]
        self.out = console()
        self.drawing = drawing_for(definition_of(game))
        self.reader = self.people[0] if len(self.people) == 1 else None  # of the shared log
        self.told = max(0, len(game.log(self.reader)) - 10)
        self.looking: int | None = None  # who is at the keyboard
        self.turn_shown = -1

    def run(self) -> None:
        if self.people:
            self.say("Type a number or a move, or help.", "dim")
        try:
            with _signals_as_interrupts():
                while not self.game.is_over and not self._is_capped():
                    self._move()
                    self.has_moved = True
                    if self.people or self.file.path:
                        self._save()
        except BaseException as error:
            self._leave()
            if isinstance(error, Forfeit):
                name = self.game.players[self.game.to_move or 0]
                raise KaidoError(f"{name} forfeits: it {error}") from None
            if not isinstance(error, EOFError | KeyboardInterrupt):
                raise
        else:
            self._tell_news()
            self._show_result()
            if self.people or self.file.path:
                self._leave()

    def say(self, text: str, style: str = "") -> None:
        self.out.print(Text(printable(text), style), soft_wrap=True)

    def _is_capped(self) -> bool:
        cap = definition_of(self.game).round_cap
        return not self.people and cap is not None and engine_of(self.game).round() > cap

    def _move(self) -> None:
        seat = self.game.to_move
        assert seat is not None
        if seat in self.bots:
            self.game.play(self.bots[seat].choose(self.game))
            return
        self._tell_news()
        self._draw_curtain(seat)
        turn = engine_of(self.game).turn()
        always = self.drawing.at_each_decision
        self._show(seat, whole=always or turn != self.turn_shown)
        self.turn_shown = turn
        while True:
            try:
                if self._obey(seat, input("> ").strip().lstrip("\ufeff")):
                    return
            except KaidoError as error:
                self.say(str(error), "red")

    def _obey(self, seat: int, line: str) -> bool:
        """Do as the line says, and tell whether the game has changed."""
        word, _, rest = line.partition(" ")
        match word.lower():
            case "quit" | "exit" | "q":
                raise EOFError
            case "help" | "?" | "":
                self.say(HELP)
            case "show":
                self._show(seat, whole=True)
            case "log":
                self.say("\n".join(self.game.log(seat)))
            case "hint":
                for each in kaido.bot("strong").candidates(self.game):
                    moves = ", ".join(map(str, each.plan))
                    self.say(f"{moves} ({each.chance:.0%} to win): {each.reason}")
            case "save":
                if name := rest.strip(" \"'"):
                    self.file.save_as(Path(expanduser(name)), self.game)
                self._save()
                self._tell_file()
            case "undo":
                self._undo()
                return True
            case _:
                return self._play(self._read(line))
        return False

    def _read(self, line: str) -> Move:
        engine, moves = engine_of(self.game), self.game.legal_moves()
        number, *price = line.split()
        if not number.rstrip(".)").isdecimal() or len(number) > 6:
            return engine.parse(line)
        index = int(number.rstrip(".)")) - 1
        if not 0 <= index < len(moves):
            raise KaidoError(f"The moves are numbered 1 to {len(moves)}.")
        stem, _, last = str(moves[index]).rpartition(" ")
        least, _, most = last.partition("-")
        if not (least.isdecimal() and most.isdecimal()):
            if price:
                raise KaidoError(f"Move {index + 1}, {moves[index]}, takes no price.")
            return moves[index]
        named = " ".join(price) or input(f"At what price, from {least} to {most}? ")
        return engine.parse(f"{stem} {named}")

    def _play(self, move: Move) -> bool:
        self.game.copy().play(move)  # so that an illegal move is refused before anyone is asked
        if move == STOP and not _agreed("End the game as it stands?"):
            return False
        if (owner := engine_of(self.game).mover(move)) in self.bots:
            raise KaidoError(f"Only {self.game.players[owner]} may use that power.")
        seller = engine_of(self.game).seller(move)
        if seller is not None and not self._sells(seller, move):
            self.say(f"{self.game.players[seller]} will not sell at that price.", "red")
            return False
        self.game.play(move)
        return True

    def _sells(self, seller: int, move: Move) -> bool:
        bot = self.bots.get(seller)
        if bot is None:
            return _agreed(f"{printable(self.game.players[seller])}, do you agree to {move}?")
        return isinstance(bot, Player) and bot.accepts(self.game, move)

    def _undo(self) -> None:
        """Back to the last decision of a person, past the bots' replies."""
        earlier = self.game.copy()
        earlier.undo()
        while earlier.to_move in self.bots:
            earlier.undo()
        self.game, self.turn_shown = earlier, -1
        self.told = len(earlier.log(self.reader))
        self.say("Taken back.", "dim")

    def _draw_curtain(self, seat: int) -> None:
        """Between two people at one keyboard, while either has something to hide."""
        engine = engine_of(self.game)
        changing = len(self.people) > 1 and self.looking != seat
        if changing and any(engine.hides_from(person) for person in self.people):
            self.out.clear()
            self.say("\n".join(self.game.log(None)[-12:]), "dim")
            input(f"{printable(self.game.players[seat])}: press Enter when only you are looking. ")
        self.looking = seat

    def _tell_news(self) -> None:
        lines = self.game.log(self.reader)
        if self.game.is_over:  # secret lines have come to light above, so count from the end
            self.told = max(self.told, len(lines) - 20) if self.people else 0
        for line in lines[self.told :]:
            self.say(line, "dim")
        self.told = len(lines)

    def _show(self, seat: int, whole: bool) -> None:
        engine = engine_of(self.game)
        if whole:
            for piece in self.drawing.picture(engine.components(), self.game.view(seat)):
                self.out.print()
                self.out.print(piece)
        self.out.print()
        self.say(engine.prompt(), "bold")
        moves = enumerate(self.game.legal_moves(), 1)
        notes = self.drawing.notes(engine.components(), engine.choices())
        entries = [
            Text.assemble((f"{number:>3} ", "cyan"), str(move), (notes.get(str(move), ""), "dim"))
            for number, move in moves
        ]
        self.out.print(Columns(entries, column_first=True, padding=(0, 2)))

    def _show_result(self) -> None:
        game, parts = self.game, engine_of(self.game).breakdown()
        rows = [[label, *points] for label, points in parts]
        rows += [["Total", *game.scores()], ["Rank", *game.ranks()]]
        self.out.print(table(["", *game.players], rows))
        self.say(prompt_of(game) if game.is_over else "The round cap is reached.", "bold")

    def _save(self) -> None:
        faults = self.file.save(self.game)
        if faults and faults != self.faults:
            then = f"Saving to {self.file.path} instead." if self.file.path else "Try: save FILE"
            with suppress(OSError):  # the terminal may be gone
                self.say("\n".join([*faults, then]), "red")
        self.faults = faults

    def _tell_file(self) -> None:
        if self.file.path:
            name = shlex.quote(str(self.file.path))
            if self.game.is_over:
                self.say(f"Saved. To review it: kaido review {name}")
            else:
                self.say(f"Saved. To go on: kaido play {self.game.name} --resume {name}")

    def _leave(self) -> None:
        if self.has_moved:
            self._save()
        with suppress(OSError):
            self.out.print()
            self._tell_file()
            if self.has_moved and self.file.path is None:
                complain("No file could be written. To keep the game, put this line in one:")
                complain(self.file.text(self.game))


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """A closed terminal or a shutdown ends the game as Ctrl-C does."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _agreed(question: str) -> bool:
    return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
