"""A user's bot, in a process of its own: it can be timed out, and is sent nothing but samples."""

import json
import os
import pickle
import queue
import random
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from importlib import import_module
from typing import IO

from kaido.core.errors import BadSetup, IllegalMove, KaidoError
from kaido.core.game import Game, engine_of
from kaido.core.moves import STOP, Move

STARTING_SECONDS = 120.0  # for its imports and its constructor


class Forfeit(KaidoError):
    """A bot crashed, overran, or made a move that it may not make."""


class BotProcess:
    def __init__(self, name: str, seed: int, folder: str, limit: float) -> None:
        self._name, self._limit = name, limit
        self._seeds = random.Random(seed)
        self._process = subprocess.Popen(
            # With -P, a file in the user's folder cannot shadow what kaido itself imports.
            [sys.executable, "-P", "-m", __name__, name, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()
        try:
            self._reply(STARTING_SECONDS)
        except Forfeit as error:
            self.close()
            raise BadSetup(f"The bot {name} cannot start: it {error}") from None

    def choose(self, game: Game) -> Move:
        """Its move, which is legal and needs nobody's agreement, or `Forfeit`."""
        assert self._process.stdin is not None
        sample = game.sample(game.to_move, self._seeds.getrandbits(64))
        with suppress(OSError):  # a dead process is noticed by the reply
            pickle.dump(sample, self._process.stdin)
            self._process.stdin.flush()
        text, engine = self._reply(self._limit), engine_of(game)
        try:
            move = engine.parse(text)
            game.copy().play(move)
        except IllegalMove as error:
            raise Forfeit(f"made an illegal move: {error}") from None
        if move == STOP:
            raise Forfeit("tried to stop the game, which takes everyone's consent.")
        if engine.seller(move) is not None:
            raise Forfeit(f"tried to buy from another player: {move}.")
        return move

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin is not None
            self._process.stdin.close()

    def _listen(self, replies: IO[bytes]) -> None:
        with replies:
            for line in replies:
                self._replies.put(line)
        self._replies.put(b"")

    def _reply(self, seconds: float) -> str:
        try:
            line = self._replies.get(timeout=seconds)
        except queue.Empty:
            raise Forfeit(f"took more than {seconds:g} s.") from None
        if not line:
            raise Forfeit("crashed: its process ended.")
        fine, text = json.loads(line)
        if not fine:
            raise Forfeit(f"crashed: {text}")
        return str(text)


def _serve(name: str, folder: str) -> None:
    """In the bot's process: answer each pickled game with a line."""
    games = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(2, 1)  # what the bot prints goes to the terminal, not among its replies
    sys.stdout = sys.stderr
    sys.path.insert(0, folder)
    module, _, class_name = name.partition(":")
    try:
        choose = getattr(import_module(module), class_name)().choose
        print(json.dumps([True, ""]), file=replies)
        while games.peek(1):
            print(json.dumps([True, str(choose(pickle.load(games)))]), file=replies)
    except KeyboardInterrupt:
        return
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        theirs = not place.filename.startswith("<") and place.filename != __file__
        where = f" ({os.path.basename(place.filename)}, line {place.lineno})" if theirs else ""
        print(json.dumps([False, f"{type(error).__name__}: {error}{where}"]), file=replies)


if __name__ == "__main__":
    _serve(*sys.argv[1:])
