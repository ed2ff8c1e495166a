"""The tasks, by name. Each does all the set-up that it needs."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Callable

from tasks.environment import (
    BIN,
    PYTHON,
    install_fuzzer,
    install_kaido,
    install_lowest,
    install_tools,
    prepare,
)
from tasks.shell import ROOT, WEB, announce, run
from tasks.web import install_browser, npm

SOURCE = ROOT / "src"
ALL_CORES = ("--numprocesses", "auto", "--dist", "worksteal")


def serve(*flags: str) -> None:
    install_kaido()
    with contextlib.suppress(KeyboardInterrupt):  # the server hears it too, and ends by itself
        run(BIN / "kaido", "serve", *flags)


def lint() -> None:
    prepare()
    install_tools()
    announce("Linters and type checkers")
    run(BIN / "ruff", "format", "--check", "--quiet")
    run(BIN / "ruff", "check")
    run(BIN / "mypy")
    run(BIN / "lint-imports", "--no-logo", PYTHONPATH=SOURCE)
    command, variables = [str(PYTHON), "-m", "kaido.server.openapi"], {"PYTHONPATH": str(SOURCE)}
    (WEB / "openapi.json").write_bytes(subprocess.check_output(command, env=os.environ | variables))
    for script in ("types", "lint", "check"):
        run(npm(), "run", "--silent", script, cwd=WEB)


def _check_sources() -> None:
    lint()
    announce("The engine's tests, as plain Python")
    plain = ("core", "games", "conformance", "bots/test_halving.py")
    _pytest(*(f"tests/{path}" for path in plain), PYTHONPATH=str(SOURCE))


def test() -> None:
    install_kaido(meanwhile=_check_sources)
    announce("All tests, on the installed package")
    _pytest()
    _browser_tests("--grep-invert", "@long")


def test_long() -> None:
    install_kaido(meanwhile=install_tools)
    install_fuzzer()
    announce("Slow suites")
    _pytest("-m", "long")
    _browser_tests("--grep", "@long", "--pass-with-no-tests")
    _test_lowest()


def _test_lowest() -> None:
    """The tests of all that uses a library, with the lowest release of each that is allowed."""
    python = install_lowest()
    announce("Tests with the lowest allowed versions")
    areas = ("arena", "cli", "core", "learn", "pads", "server", "tables", "test_releases.py")
    tests = [f"tests/{area}" for area in areas]
    run(python, "-m", "pytest", "-q", *ALL_CORES, *tests, PYTHONPATH=SOURCE)


def bench(*names: str) -> None:
    install_kaido(meanwhile=install_tools)
    every = sorted(path.stem for path in (ROOT / "benchmarks").glob("[!_]*.py"))
    for name in names or every:
        announce(f"Benchmark: {name}")
        run(PYTHON, "-m", f"benchmarks.{name}")


def train(*arguments: str) -> None:
    install_kaido(meanwhile=install_tools)
    with contextlib.suppress(KeyboardInterrupt):  # the trainer hears it too, and can resume
        run(PYTHON, "-m", "training", *arguments, cwd=ROOT)


def _pytest(*arguments: str, **variables: str) -> None:
    run(PYTHON, "-m", "pytest", "-q", *ALL_CORES, *arguments, cwd=ROOT, **variables)


def _browser_tests(*flags: str) -> None:
    install_browser()
    announce("Browser tests")
    run(npm(), "test", "--silent", "--", *flags, cwd=WEB, KAIDO_PYTHON=PYTHON)


TASKS: dict[str, Callable[..., None]] = {
    "run": serve,
    "share": lambda *flags: serve("--host", "0.0.0.0", *flags),
    "lint": lint,
    "test": test,
    "test-long": test_long,
    "bench": bench,
    "train": train,
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(f"usage: python -m tasks {'|'.join(TASKS)}")
    TASKS[sys.argv[1]](*sys.argv[2:])
