"""The package's build: the page with npm, and the engine with mypyc."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Distribution, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

sys.path.insert(0, str(Path(__file__).parent))
from tasks.web import install_packages, npm

# The catalogue in games/*.py stays plain, so that it words its own refusal of a wrong argument.
COMPILED = ("core/*.py", "games/*/**/*.py", "bots/**/*.py", "arena/spaces/*.py")
# These stay plain Python: they are subclassed, pickled or read for their types, and are not hot.
PLAIN = {
    "__init__",
    "definition",
    "errors",
    "export",
    "files",
    "fitting",
    "levels",
    "notebook",
    "reasons",
    "view",
}


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


class BuildWithEngine(build):
    """Only a wheel runs this, so only a wheel pays for the slow translation to C.

    An editable install stays plain Python, since a stale extension would hide each edit.
    """

    def run(self) -> None:
        self.distribution.ext_modules = engine()
        self.reinitialize_command("build_ext")
        super().run()


class BuildWithPage(build_py):
    def run(self) -> None:
        package = Path("src" if self.editable_mode else self.build_lib, "kaido").resolve()
        if not self.editable_mode:
            shutil.rmtree(package, ignore_errors=True)  # or deleted modules would be packed again
        super().run()
        install_packages()
        page = package / "server" / "page"
        subprocess.run([npm(), "run", "build", "--", "--outDir", page], cwd="web", check=True)


class BuildAllOrNothing(build_ext):
    """Half of a compiled engine cannot be imported, so any failure leaves plain Python."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            print(f"kaido: the engine stays plain Python, as it did not compile: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "unix":
            self._compile_on_all_cores()
        super().build_extensions()

    def _compile_on_all_cores(self) -> None:
        """The engine is one extension of many files, which setuptools would compile one by one."""
        compile_files = self.compiler.compile

        def compile_each(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                built = pool.map(lambda source: compile_files([source], **options), sources)
                return [name for names in built for name in names]

        self.compiler.compile = compile_each


def engine() -> list[Any]:
    from mypyc.build import mypycify

    modules = sorted(
        path.as_posix()
        for pattern in COMPILED
        for path in Path("src/kaido").glob(pattern)
        if PLAIN.isdisjoint(path.with_suffix("").parts)
    )
    # Only the engine is checked here: the build has none of the server's libraries.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    flags.append("--cache-dir=build/mypy")  # `make test` runs mypy itself meanwhile
    return mypycify([*flags, *modules], opt_level="2", debug_level="0", multi_file=True)


setup(
    distclass=PlatformDistribution,
    cmdclass={"build": BuildWithEngine, "build_py": BuildWithPage, "build_ext": BuildAllOrNothing},
)
