"""The virtual environment in `.venv`, with kaido built and installed in it."""

import os
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from tasks.shell import ROOT, WEB, announce, run, when_changed
from tasks.web import npm

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
PYPROJECT = ROOT / "pyproject.toml"
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
GENERATED = {"__pycache__", "kaido.egg-info", "schema.d.ts"}


def install_kaido() -> None:
    """Build and install kaido as a user gets it, if its sources have changed."""
    npm()  # a missing Node is said at once, in one line
    _create()
    when_changed(_sources(), VENV / "kaido.stamp", _build)


def install_tools() -> None:
    """The linters, type checkers and test runners."""

    def install() -> None:
        announce("Installing the test tools")
        run(*PIP_INSTALL, *_group("dev"))

    when_changed([PYPROJECT], VENV / "tools.stamp", install)


def install_fuzzer() -> None:
    """atheris has wheels for few systems, and a build needs LLVM. Without it, its tests skip."""
    command = [*map(str, PIP_INSTALL), "--only-binary=:all:", *_group("fuzz")]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        announce("atheris could not be installed, so only Hypothesis fuzzes")


def install_lowest() -> Path:
    """A second environment, with the lowest release of each library that kaido allows.

    What those depend on is left at its newest, as a user would get it. Returns its Python.
    """
    python = VENV / "lowest" / PYTHON.relative_to(VENV)

    def install() -> None:
        announce("Installing the lowest allowed versions")
        project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
        wanted = chain(project["dependencies"], *project["optional-dependencies"].values())
        lowest = [requirement.replace(">=", "==") for requirement in wanted]
        run(sys.executable, "-m", "venv", "--clear", VENV / "lowest")
        run(python, *PIP_INSTALL[1:], *lowest, *_group("test"))

    when_changed([PYPROJECT], VENV / "lowest.stamp", install)
    return python


def _group(name: str) -> list[str]:
    groups = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["dependency-groups"]
    parts = (
        [each] if isinstance(each, str) else _group(each["include-group"]) for each in groups[name]
    )
    return list(chain(*parts))


def _create() -> None:
    if any(BIN.glob("pip*")):
        return
    made = subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True, check=False)
    if made.returncode:
        sys.exit("kaido needs Python's venv module. On Debian or Ubuntu: apt install python3-venv")


def _build() -> None:
    announce("Building the page and compiling the engine; this takes a few minutes, once")
    run(*PIP_INSTALL, ROOT)


def _sources() -> Iterator[Path]:
    yield from (PYPROJECT, ROOT / "setup.py", WEB / "index.html", WEB / "vite.config.ts")
    yield WEB / "package-lock.json"
    page = ROOT / "src" / "kaido" / "server" / "page"
    for folder in (ROOT / "src", WEB / "src", WEB / "public"):
        for path in folder.rglob("*"):
            if path.is_file() and GENERATED.isdisjoint(path.parts) and page not in path.parents:
                yield path
