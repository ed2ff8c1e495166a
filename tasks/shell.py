"""Running commands, and skipping work whose inputs have not changed."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"


def run(*command: str | Path, cwd: Path = ROOT, **variables: str | Path) -> None:
    """Run a command with these environment variables added, and exit if it fails."""
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    status = subprocess.run(command, cwd=cwd, env=environment, check=False).returncode
    if status:
        sys.exit(status)


def announce(step: str) -> None:
    print(f"== {step}", flush=True)


def when_changed(inputs: Iterable[Path], stamp: Path, work: Callable[[], None]) -> None:
    """Do the work, unless the stamp shows that it was done for these very files."""
    digest = hashlib.sha256()
    for path in sorted(inputs):
        digest.update(path.relative_to(ROOT).as_posix().encode("utf-8") + path.read_bytes())
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != digest.hexdigest():
        work()
        stamp.write_text(digest.hexdigest(), encoding="utf-8")
