"""All that is public in Python and on the command line. A release may add to it, never take away.

After a deliberate addition, write `surface.txt` again: `python -m tests.test_surface`.
"""

import inspect
import re
from pathlib import Path

import typer

import kaido
from kaido.cli.app import app
from tests.games.eighteenxx.playing import running

PROMISED = Path(__file__).with_name("surface.txt")
DOCS = Path(__file__).parents[1] / "docs"


def spelled(name, value):
    if isinstance(value, type):
        bases = [base.__name__ for base in value.__bases__ if issubclass(base, Exception)]
        return f"{name}({', '.join(bases)})" if bases else name
    if not callable(value):
        return name
    parameters = inspect.signature(value).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    return f"{name}{inspect.Signature(bare)}"


def raised(call, *arguments, **more):
    try:
        call(*arguments, **more)
    except kaido.KaidoError as error:
        return error
    raise AssertionError("It was not refused.")


def handed_out():
    """One of each kind of object that the functions give or raise."""
    game, bot = running(2), kaido.bot("easy")
    run, refusal = kaido.best_run(game), raised(game.play, "pass")
    return {
        "game": game,
        "bot": bot,
        "candidate": bot.candidates(game)[0],
        "run": run,
        "route": run.routes[0],
        "dividend": kaido.dividend_move("1846", paid=1, price=1),
        "IllegalMove": refusal,
        "rule": refusal.rule,
        "MissingFact": raised(kaido.dividend_move, "1822", paid=200, price=100),
        "UnknownTitle": raised(kaido.dividend_move, "?", paid=1, price=1),
    }


def python():
    lines = [spelled(f"kaido.{name}", getattr(kaido, name)) for name in kaido.__all__]
    for kind, value in handed_out().items():
        names = sorted(name for name in set(dir(value)) - set(dir(ValueError)) if name[0] != "_")
        lines += [spelled(f"{kind}.{name}", getattr(value, name)) for name in names]
    return lines


def commands(command, words="kaido"):
    if hasattr(command, "commands"):
        inner = sorted(command.commands.items())
        return [line for name, each in inner for line in commands(each, f"{words} {name}")]
    arguments = [p.name.upper() for p in command.params if p.param_type_name == "argument"]
    flags = sorted(flag for p in command.params for flag in p.opts if flag.startswith("-"))
    return [" ".join([words, *arguments, *flags])]


def surface():
    return [*python(), *commands(typer.main.get_command(app))]


def test_the_public_names_signatures_and_flags_are_those_promised():
    assert surface() == PROMISED.read_text(encoding="utf-8").splitlines()


def test_the_page_on_the_library_names_each_public_name():
    code = " ".join(re.findall("`[^`\n]+`", (DOCS / "python.md").read_text(encoding="utf-8")))
    names = {re.split(r"[.(]", line)[1] for line in python()}
    assert names - set(re.findall(r"\w+", code)) == set()


if __name__ == "__main__":
    PROMISED.write_text("".join(f"{line}\n" for line in surface()), encoding="utf-8")
