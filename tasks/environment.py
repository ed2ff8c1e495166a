"""The virtual environment in `.venv`, with kaido built and installed in it."""

import os
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tasks.shell import ROOT, WEB, announce, run, when_changed
from tasks.web import install_packages

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
PYPROJECT = ROOT / "pyproject.toml"
PIP = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")
PIP_INSTALL = (*PIP, "install")
GENERATED = {"__pycache__", "kaido.egg-info", "schema.d.ts"}


def install_kaido(meanwhile: Callable[[], None] = lambda: None) -> None:
    """Build and install kaido as a user gets it, if its sources have changed.

    Much of the build keeps only one core busy, so `meanwhile` runs beside it.
    """

    def build() -> None:
        announce("Building the page and compiling the engine; this takes a few minutes, once")
        with TemporaryDirectory() as folder:
            run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
            wait([other])  # it may be installing too
            run(*PIP, "--quiet", "uninstall", "--yes", "kaido")  # or pip keeps the same version
            run(*PIP_INSTALL, *Path(folder).glob("*.whl"))

    prepare()
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(meanwhile)
        when_changed(_sources(), VENV / "kaido.stamp", build)
        other.result()


def install_tools() -> None:
    """The linters, type checkers and test runners, and the libraries that the sources need."""

    def install() -> None:
        announce("Installing the test tools")
        run(*PIP_INSTALL, *_settings()["project"]["dependencies"], *_group("dev"))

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
        project = _settings()["project"]
        wanted = chain(project["dependencies"], *project["optional-dependencies"].values())
        lowest = [requirement.replace(">=", "==") for requirement in wanted]
        run(sys.executable, "-m", "venv", "--clear", VENV / "lowest")
        run(python, *PIP_INSTALL[1:], *lowest, *_group("test"))

    when_changed([PYPROJECT], VENV / "lowest.stamp", install)
    return python


def _settings() -> dict[str, Any]:
    return tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))


def _group(name: str) -> list[str]:
    groups = _settings()["dependency-groups"]
    parts = (
        [each] if isinstance(each, str) else _group(each["include-group"]) for each in groups[name]
    )
    return list(chain(*parts))


def prepare() -> None:
    """The page's packages, and `.venv`."""
    install_packages()
    if any(BIN.glob("pip*")):
        return
    made = subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True, check=False)
    if made.returncode:
        sys.exit("kaido needs Python's venv module. On Debian or Ubuntu: apt install python3-venv")


def _sources() -> Iterator[Path]:
    yield from (PYPROJECT, ROOT / "setup.py", WEB / "index.html", WEB / "vite.config.ts")
    yield WEB / "package-lock.json"
    page = ROOT / "src" / "kaido" / "server" / "page"
    for folder in (ROOT / "src", WEB / "src", WEB / "public"):
        for path in folder.rglob("*"):
            if path.is_file() and GENERATED.isdisjoint(path.parts) and page not in path.parents:
                yield path
