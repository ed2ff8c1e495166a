import json
import sys

import pytest

from kaido.cli.app import run


@pytest.fixture
def command(monkeypatch, capsys):
    """Run `kaido` with these arguments: its exit status, its output and its complaints."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["kaido", *map(str, arguments)])
        with pytest.raises(SystemExit) as left:
            run()
        return left.value.code, *capsys.readouterr()

    return call


@pytest.fixture
def saved(tmp_path):
    def save(data, encoding="utf-8"):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(data, ensure_ascii=False), encoding=encoding)
        return path

    return save
