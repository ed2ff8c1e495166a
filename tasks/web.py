"""Node, the page's packages, and a browser to test in."""

import os
import re
import shutil
import subprocess
import sys

from tasks.shell import WEB, announce, run, when_changed

NEEDS_NODE = "kaido needs Node 20.19+ or 22.12+, with npm. Install it from https://nodejs.org/"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def npm() -> str:
    """The path of npm, once Node is known to be new enough for Vite."""
    node, found = shutil.which("node"), shutil.which("npm")
    if node is None or found is None:
        sys.exit(NEEDS_NODE)
    said = subprocess.run([node, "--version"], capture_output=True, encoding="utf-8", check=False)
    version = tuple(map(int, re.findall(r"\d+", said.stdout)[:2]))
    if not ((20, 19) <= version < (21, 0) or version >= (22, 12)):
        sys.exit(NEEDS_NODE)
    return found


def install_packages() -> None:
    command = (npm(), "ci", "--no-audit", "--no-fund", "--loglevel=error")
    stamp = WEB / "node_modules" / ".kaido-stamp"
    when_changed([WEB / "package-lock.json"], stamp, lambda: run(*command, cwd=WEB))


def install_browser() -> None:
    """A Chromium on the PATH first, then the system's package, and Playwright's download last."""
    if _has_browser():
        return
    announce("Installing a browser for the tests")
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        _apt("update", "-qq")
        if not _apt("install", "-qqy", "chromium-headless-shell"):  # it needs less CPU
            _apt("install", "-qqy", "chromium")
    if not _has_browser():
        run(npm(), "exec", "--", "playwright", "install", "chromium", cwd=WEB)


def _apt(*words: str) -> bool:
    done = subprocess.run(["apt-get", *words], stdout=subprocess.DEVNULL, check=False)
    return done.returncode == 0


def _has_browser() -> bool:
    return any(map(shutil.which, BROWSERS))
