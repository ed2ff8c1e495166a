"""A user's bot, in a process of its own: it can be timed out, and is sent nothing but samples."""

import ast
import inspect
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
from typing import IO, Any

from kaido.core.errors import BadSetup, IllegalMove, KaidoError, quoted
from kaido.core.game import Game, engine_of
from kaido.core.moves import STOP, Move

STARTING_SECONDS = 120.0  # for its imports and its constructor


class Forfeit(KaidoError):
    """A bot crashed, overran, or made a move that it may not make."""


def keywords(arguments: str) -> dict[str, object]:
    """The values in text such as `(depth=3, weights="net.npz")`. It runs no code."""
    with suppress(SyntaxError, ValueError, TypeError, RecursionError):
        call = ast.parse(f"bot{arguments}", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
            return {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
    raise BadSetup(
        f"A bot's arguments are named, plain values, such as (depth=3, weights='net.npz'), "
        f"not {quoted(arguments)}."
    )


class BotProcess:
    def __init__(self, name: str, seed: int, folder: str, limit: float) -> None:
        self._name, self._limit = name, limit
        self._seeds = random.Random(seed)
        own_seed = str(self._seeds.getrandbits(32))
        self._process = subprocess.Popen(
            # With -P, a file in the user's folder cannot shadow what kaido itself imports.
            [sys.executable, "-P", "-m", __name__, name, folder, own_seed],
            env=os.environ | {"PYTHONHASHSEED": own_seed},  # so that sets keep their order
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


def _constructed(name: str, seed: int) -> Any:
    """The user's bot, with every common source of random numbers seeded."""
    path, bracket, arguments = name.partition("(")
    module, _, class_name = path.partition(":")
    random.seed(seed)
    kind = getattr(import_module(module), class_name)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
    given = keywords(bracket + arguments or "()")
    if "seed" in inspect.signature(kind).parameters:
        given.setdefault("seed", seed)
    return kind(**given)


def _serve(name: str, folder: str, seed: str) -> None:
    """In the bot's process: answer each pickled game with a line."""
    games = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(2, 1)  # what the bot prints goes to the terminal, not among its replies
    sys.stdout = sys.stderr
    sys.path.insert(0, folder)
    try:
        choose = _constructed(name, int(seed)).choose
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
