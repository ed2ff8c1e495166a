import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from kaido.server.app import api
from kaido.tables.settings import Limits
from tests.hosting import create, play_on, upload
from tests.process import ServerProcess
from tests.tables.positions import at_a_run

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manual_names_every_call_at_a_table_and_every_limit():
    calls = (DOCS / "http.md").read_text(encoding="utf-8")
    paths = [
        path.removeprefix("/api/tables/{id}")
        for path in api().openapi()["paths"]
        if "{id}/" in path
    ]
    assert [path for path in paths if f"{path}`" not in calls] == []
    hosting = (DOCS / "hosting.md").read_text(encoding="utf-8")
    limits = [f"| `{name}` | {value:,} |" for name, value in vars(Limits()).items()]
    assert [row for row in limits if row not in hosting] == []


@pytest.mark.long
def test_schemathesis_finds_no_server_error(url, tmp_path):
    with ServerProcess(url, "--limit=bot_tables=1") as server:
        with httpx2.Client(base_url=server.address, timeout=60) as client:
            client.get("/openapi.json")  # the first time it is worked out, which is slow
            rail = upload(client, at_a_run().record())
            others = [
                create(client, game, "Aki", "Ben", token=rail.token)
                for game in ("tokaido", "yokohama")
            ]
            play_on(others[:1], 10)
            waiting = create(client, "18tokaido", "Aki", None, token=rail.token)
        # Made-up ids would never get past a 404, so each run is given a real table.
        for seed, person in enumerate([rail, *others, waiting]):
            settings = f'[parameters]\n"path.id" = "{person.table}"\n'
            (tmp_path / "schemathesis.toml").write_text(settings, encoding="utf-8")
            command = [
                *(
                    sys.executable,
                    "-c",
                    "from schemathesis.cli import schemathesis; schemathesis()",
                ),
                *("run", f"{server.address}/openapi.json", "--checks=not_a_server_error"),
                *("--phases=coverage,fuzzing", "--max-examples=25", f"--seed={seed}"),
                *("--header", f"Authorization: Bearer {person.token}"),
                *("--exclude-operation-id=delete_table", "--suppress-health-check=all"),
                "--request-timeout=120",
                *(["--include-path-regex=tables/"] if seed else []),
            ]
            done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
            print(done.stdout)
            assert done.returncode == 0
