"""The loop of `kaido play`: show, ask, play, save."""

import json
from itertools import count
from pathlib import Path

from rich.columns import Columns
from rich.text import Text

import kaido
from kaido.arena.bot_process import Forfeit
from kaido.bots import Bot
from kaido.bots.levels import Player
from kaido.cli.output import console, printable
from kaido.cli.terminal.drawing import drawing_for
from kaido.cli.terminal.tables import table
from kaido.core.errors import KaidoError, quoted
from kaido.core.files import write_text
from kaido.core.game import Game, definition_of, engine_of, moves_of, prompt_of
from kaido.core.moves import STOP, Draw, Move

HELP = """Type a move's number, or its notation. A price may follow the number.
  undo         take back your last move    hint   ask a strong bot
  show         the position and the moves  log    the game so far
  save [FILE]  save, now and at each move  stop   end the game as it stands
  quit         save and leave"""


def refuse_to_overwrite(path: Path) -> None:
    if path.exists():
        raise KaidoError(f"{quoted(str(path))} exists. Name a new file, or go on with --resume.")


class TerminalGame:
    def __init__(
        self, game: Game, bots: dict[int, Bot], specs: list[str], file: Path | None
    ) -> None:
        self.game, self.bots, self.specs, self.file = game, bots, specs, file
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
            while not self.game.is_over and not self._is_capped():
                self._move()
                if self.file is not None:
                    self._save(self.file)
        except (EOFError, KeyboardInterrupt):
            self._leave()
        except Forfeit as error:
            seat = self.game.to_move or 0
            self._leave()
            raise KaidoError(f"{self.game.players[seat]} forfeits: it {error}") from None
        else:
            self._tell_news()
            self._show_result()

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
                    self.say(f"{', '.join(map(str, each.plan))} ({each.value:+.1f}): {each.reason}")
            case "save":
                self._save_as(Path(rest.strip(" \"'")).expanduser() if rest else self._own_file())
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

    def _own_file(self) -> Path:
        names = (Path(f"{self.game.name}-{number}.json") for number in count(1))
        return self.file or next(name for name in names if not name.exists())

    def _save(self, path: Path) -> None:
        try:
            self._write(path)
        except KaidoError as error:  # play goes on, so that another file can be named
            self.say(str(error), "red")
            self.file = None

    def _save_as(self, path: Path) -> None:
        if path != self.file:
            refuse_to_overwrite(path)
        self._write(path)
        self.file = path
        self.say(f"Saved. To go on: kaido play {self.game.name} --resume {path}")

    def _write(self, path: Path) -> None:
        saved = self.game.record() | {"bots": self.specs}
        write_text(path, json.dumps(saved, ensure_ascii=False))

    def _leave(self) -> None:
        self.out.print()
        if any(not isinstance(move, Draw) for move in moves_of(self.game)):
            self._save_as(self._own_file())


def _agreed(question: str) -> bool:
    return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
