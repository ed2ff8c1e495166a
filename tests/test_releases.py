"""What earlier releases stored still opens. These files are never written again."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import kaido
from kaido.tables.model.schemas import ReviewState
from kaido.tables.storage.backup import restore
from kaido.tables.storage.database import Database
from tests.hosting import Person, on_turn, serving

RELEASES = sorted((Path(__file__).parent / "records").glob("release-*"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def test_its_records_replay_to_their_scores(release):
    for name, scores in expected(release)["records"].items():
        assert kaido.load(release / name).scores() == scores


def its_database(release, tmp_path):
    path = tmp_path / "kaido.db"
    path.write_bytes(gzip.decompress((release / "kaido.db.gz").read_bytes()))
    return str(path)


def test_its_database_opens_and_play_goes_on(release, tmp_path):
    play_goes_on(release, its_database(release, tmp_path))


def test_its_backup_is_restored_and_play_goes_on(release, url):
    with closing(Database(url)) as database:
        restore(database, release / "backup.gz")
    play_goes_on(release, url)


def play_goes_on(release, url):
    with serving(url) as client:
        for table in expected(release)["tables"]:
            mover = on_turn([Person(client, table["id"], token) for token in table["tokens"]])
            assert sorted(mover.state["legal"]) == sorted(table["legal"])
            assert "Good luck" in [message["text"] for message in mover.state["messages"]]
            assert mover.play()["number"] == table["number"] + 1
        for pad in expected(release)["pads"]:
            assert client.get(f"/api/pads/{pad['id']}").json()["totals"] == pad["totals"]
        for kept in expected(release)["reviews"]:
            address = f"/api/tables/{kept['id']}/review"
            review = TypeAdapter(ReviewState).validate_json(client.get(address).content)["review"]
            mistakes = [[each["at"] for each in seat["mistakes"]] for seat in review["verdicts"]]
            assert (review["progress"], mistakes) == (1, kept["mistakes"])
            rows = client.get(f"{address}/mistakes.csv").text.splitlines()
            assert len(rows) == 1 + sum(map(len, mistakes))
