import codecs
import gzip
import json

import pytest

import kaido
from kaido import BadRecord
from kaido.core.files import MOST_BYTES, decode, parse_json, read_json, write_text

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
        (b"\x89PNG\x81\x8d\x8f\x98 \x81 ", "not text"),
        (gzip.compress(b" " * (MOST_BYTES + 1)), "10 MB"),
    ],
    ids=range(13),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadRecord, match=cause):
        parse_json(decode(data))


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("さくら 太郎", "cp932"),
        ("佐藤 高橋", "cp932"),
        ("Иван Ольга", "cp1251"),
        ("Jürgen Björn", "cp1252"),
        ("Bén Åsa", "cp1252"),
        ("Hélène Inês", "cp1252"),
        ("Åsa Ben", "cp1252"),
        ("ケン翔 Ben", "cp932"),
        ("ユウ あき", "cp932"),
        ("髙橋 伊藤", "utf-8"),
        ("A\u200bki B\u00adn", "utf-8"),
    ],
)
def test_a_few_names_are_enough_to_tell_the_encoding(names, encoding, caplog):
    text = "name,points\r\n{},90\r\n{},80\r\n".format(*names.split())
    assert decode(text.encode(encoding)) == text
    assert (f"read as {encoding}" in caplog.text) == (encoding != "utf-8")


def test_a_named_encoding_overrules_the_guess(tmp_path):
    record = kaido.new_game("tokaido", ["Łukasz", "Żaneta"], seed=1).record()
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record, ensure_ascii=False), encoding="cp1250")
    assert kaido.load(path, encoding="Windows-1250").record() == record
    with pytest.raises(BadRecord, match="not in the encoding 'utf-8'"):
        kaido.load(path, encoding="utf-8")
    for name in ("klingon", "zlib", "", 8):
        with pytest.raises(BadRecord, match="no encoding"):
            kaido.load(path, encoding=name)


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_saving_keeps_a_files_mode(tmp_path, mode):
    path = tmp_path / "game.json"
    path.touch()
    path.chmod(mode)
    write_text(path, TEXT)
    assert (path.stat().st_mode & 0o777, read_json(path)) == (mode, DATA)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadRecord, match=r"Cannot read .*gone\.json"):
        read_json(tmp_path / "gone.json")
