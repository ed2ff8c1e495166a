import codecs
import gzip
import json

import pytest

from kaido import BadRecord
from kaido.core.files import MOST_BYTES, decode, parse_json, read_json

DATA = {"players": ["Zoé", "Ben"], "moves": ["go 1"]}
TEXT = json.dumps(DATA, ensure_ascii=False, indent=1)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8"),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.encode("cp1252"),
        gzip.compress(TEXT.encode("utf-8"), mtime=0),
        TEXT.replace("\n", "\r\n").encode("utf-8"),
        f"[Friday] our game\n\n{TEXT}\n\n".encode(),
        f"```json\n{TEXT}\n```\n".encode(),
    ],
    ids=range(11),
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert parse_json(decode(data)) == DATA


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"go 1\ngo 2", "not JSON"),
        (TEXT.encode("utf-8")[:-12], "cut off"),
        (TEXT.encode("utf-16")[:-3], "cut off"),
        (gzip.compress(TEXT.encode("utf-8"))[:-12], "cut off"),
        (b'{"a": [1,, 2]}', "line 1, column 10"),
        (b'{"a": [1,\n2,\n]}', "remove the comma after the last item, on line 2"),
        (b'{"a": 1,}', "remove the comma after the last item, on line 1"),
        (b"{}\n{}", "line 2"),
        (b"[" * 200_000, "nested"),
        (b'{"a": ' + b"9" * 9000 + b"}", "digits"),
        (b"\x89PNG\x81\x8d\x8f ", "not text"),
        (gzip.compress(b" " * (MOST_BYTES + 1)), "10 MB"),
    ],
    ids=range(13),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadRecord, match=cause):
        parse_json(decode(data))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadRecord, match=r"Cannot read .*gone\.json"):
        read_json(tmp_path / "gone.json")
