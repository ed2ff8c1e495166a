"""The file to which `kaido play` writes after every move, so that no ending loses the game."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from os.path import exists
from pathlib import Path

from platformdirs import user_data_path

from kaido.core.errors import KaidoError, quoted
from kaido.core.files import read_bytes, write_text
from kaido.core.game import Game


class SaveFile:
    def __init__(self, bots: list[str], resumed: Path | None = None) -> None:
        self.path = resumed
        self._bots = bots
        self._content = read_bytes(resumed) if resumed else None  # as it was last seen

    def text(self, game: Game) -> str:
        return json.dumps(game.record() | {"bots": self._bots}, ensure_ascii=False)

    def save_as(self, path: Path, game: Game) -> None:
        """Write there, now and from now on. A file of someone else's is never written over."""
        if exists(path):
            if self.path is None or not exists(self.path) or not path.samefile(self.path):
                raise KaidoError(f"{quoted(path)} exists. Name a new file, or go on with --resume.")
            if read_bytes(path) != self._content:
                raise KaidoError(f"{quoted(path)} has been changed by another program.")
        text = self.text(game)
        write_text(path, text)
        self.path, self._content = path, text.encode()

    def save(self, game: Game) -> list[str]:
        """Write to the game's file, or else to a new one. Gives what went wrong on the way."""
        faults = []
        for path in self._places(game):
            try:
                self.save_as(path, game)
            except KaidoError as error:
                faults.append(str(error))
            else:
                return faults
        self.path = None
        return faults

    def _places(self, game: Game) -> Iterator[Path]:
        if self.path is not None:
            yield self.path
        yield _free_name(Path(), game)
        folder = user_data_path("kaido", appauthor=False) / "saved"
        with suppress(OSError):  # writing then fails too, and says why
            folder.mkdir(parents=True, exist_ok=True)
        yield _free_name(folder, game)


def _free_name(folder: Path, game: Game) -> Path:
    names = (folder / f"{game.name}-{number}.json" for number in count(1))
    return next(name for name in names if not exists(name))
