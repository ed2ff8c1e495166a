import gzip
import json
import sys

import pytest

from kaido.cli.app import run
from tests.hosting import KINDS, create, empty_database, frame, online, play_on, reviewed, serving


@pytest.fixture
def kaido(monkeypatch, capsys):
    """Runs a command, and gives what it printed if it ended as expected."""

    def call(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["kaido", *map(str, arguments)])
        with pytest.raises(SystemExit) as left:
            run()
        out, error = capsys.readouterr()
        assert left.value.code == status, error
        return error if status else out

    return call


@pytest.mark.parametrize("kind", KINDS)
def test_a_backup_of_a_running_server_moves_everything_to_either_database(
    kaido, server, kind, tmp_path
):
    aki, ben = people = online(server, "tokaido", 2, name="東海道")
    play_on(people, 6)
    ben.call("POST", "/messages", text="Two\nlines")
    ben.call("PATCH", "/private", notes="Eat cheaply", hidden=True)
    finished = create(server, "yokohama", "Aki", "Ben")
    finished.play("stop")
    review = reviewed(finished)
    source, file = server.database.url.render_as_string(hide_password=False), tmp_path / "backup.gz"
    with empty_database(kind, tmp_path) as target:
        written = json.loads(kaido("backup", file, "--database", source, "--json"))
        assert json.loads(kaido("restore", file, "--database", target, "--json")) == written
        assert "never overwrites" in kaido("restore", file, "--database", target, status=1)
        assert "never overwrites" in kaido("backup", file, "--database", target, status=1)
        with serving(target) as client:
            moved = [person.through(client) for person in people]
            play_on(moved, 10)
            play_on(people, 10)
            for key in ("view", "number", "name", "messages", "legal"):
                assert moved[0].state[key] == aki.state[key]
            assert moved[1].call("GET", "/private") == {"notes": "Eat cheaply", "hidden": True}
            assert finished.through(client).call("GET", "/review")["review"] == review


def test_a_backup_touches_no_other_file_and_is_private(kaido, server, tmp_path):
    (tmp_path / "monday.gz.partial").write_bytes(b"mine")
    kaido(
        "backup", tmp_path / "monday.gz", "--database", server.database.url.render_as_string(False)
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["monday.gz", "monday.gz.partial"]
    assert (tmp_path / "monday.gz.partial").read_bytes() == b"mine"
    assert sys.platform == "win32" or (tmp_path / "monday.gz").stat().st_mode & 0o077 == 0


def test_a_damaged_backup_restores_nothing(kaido, url, tmp_path):
    source, file = tmp_path / "source.db", tmp_path / "backup.gz"
    assert "no database" in kaido("backup", file, "--database", source, status=1)
    with serving(str(source)) as client:
        play_on([create(client, "tokaido", "Aki", "Ben")], 3)
    kaido("backup", file, "--database", source)
    whole = file.read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)
    for content, cause in [
        (whole[:-20], "cut off"),
        (b"".join(lines[:-1]), "cut off"),
        (b"".join(line for line in lines if b'"move"' not in line), "damaged"),
        (b"".join(lines).replace(b'"0003"', b'"9999"'), "newer release"),
        (source.read_bytes(), "not a backup"),
    ]:
        file.write_bytes(content)
        assert cause in kaido("restore", file, "--database", url, status=1)
    with serving(url):
        pass  # a server that was only started leaves a database that still counts as empty
    file.write_bytes(b"".join(lines).replace(b"\n", b"\r\n"))
    assert kaido("restore", file, "--database", url).startswith("1 table restored")


def test_the_host_lists_tables_and_reissues_a_link_while_the_server_runs(kaido, url):
    with serving(url) as client:
        aki = create(client, "tokaido", "[red]Aki", None)
        aki.invite("Ben")
        listing = kaido("tables", "list", "--database", url)
        assert aki.table in listing
        assert "[red]Aki" in listing
        assert "'Ben'" in kaido("tables", "reissue", aki.table, "Cho", "--database", url, status=1)
        address = f"https://games.example.org/table/{aki.table}"
        with aki.watching() as socket:
            assert socket.receive_json()["seat"] == 0
            link = kaido("tables", "reissue", address, "[RED]aki", "--database", url).strip()
            frame(socket, lambda state: state["seat"] is None)
        assert link.startswith(f"{address}#token=")
        aki.play("pass", 403)
        state = aki.stranger(link.partition("#token=")[2]).state
        assert (state["seat"], state["creator"]) == (0, True)
