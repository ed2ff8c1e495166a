"""The list of commands, and how their errors are shown."""

import io
import sys

import typer

import kaido
from kaido.cli.arena import arena
from kaido.cli.convert import convert
from kaido.cli.dividend import dividend
from kaido.cli.hosting import backup, restore, tables
from kaido.cli.output import complain, print_json, printable
from kaido.cli.play import play
from kaido.cli.replay import replay
from kaido.cli.review import review
from kaido.cli.routes import routes
from kaido.cli.score import score
from kaido.cli.serve import serve

app = typer.Typer(
    help="18Tokaido, Tokaido and Yokohama. With no command, kaido serves the web app; with "
    "--version, it gives its release and whether it is compiled.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(play)
app.command()(arena)
app.command()(replay)
app.command()(review)
app.command()(routes)
app.command()(convert)
app.command()(score)
app.command()(dividend)
app.command()(backup)
app.command()(restore)
app.add_typer(tables, name="tables")


def _show_version(as_json: bool) -> None:
    from importlib.metadata import version

    if as_json:
        print_json({"version": version("kaido"), "compiled": kaido.COMPILED})
    else:
        print(f"kaido {version('kaido')}, {'compiled' if kaido.COMPILED else 'not compiled'}")


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if set(arguments) - {"--json"} == {"--version"}:
        _show_version("--json" in arguments)
        sys.exit(0)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="kaido")
    except kaido.KaidoError as error:
        complain(f"kaido: {printable(str(error))}")
        sys.exit(1)
