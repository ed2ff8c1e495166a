"""The manual's examples run, and its links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXTENDING = ROOT / "docs" / "extending.md"  # its examples change the project


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page) and page != EXTENDING], ids=lambda p: p.name
)
def test_a_page_s_examples_run_in_order(page, tmp_path):
    (tmp_path / "example.py").write_text("\n".join(examples(page)), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "example.py"], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(os.name == "nt", reason="The steps are written for a POSIX shell.")
def test_the_steps_for_adding_a_title_and_a_game_work(tmp_path):
    built = shutil.ignore_patterns("__pycache__", "*.so", "page")
    for folder in ("src/kaido", "tests", "docs/examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=built)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    steps = ["set -e", f'python() {{ {shlex.quote(sys.executable)} "$@"; }}']
    text = EXTENDING.read_text(encoding="utf-8")
    for language, code in re.findall(r"^```(sh|python)\n(.*?)^```", text, re.M | re.S):
        steps.append(code if language == "sh" else f"python - <<'END'\nimport kaido\n{code}END")
    done = subprocess.run(
        ["sh", "-c", "\n".join(steps)], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\d+ passed", done.stdout)


def test_links_between_pages_lead_to_files():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
