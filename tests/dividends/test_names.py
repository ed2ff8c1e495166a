import json
from collections import Counter
from pathlib import Path

import pytest

import kaido
from kaido.dividends.names import title_named
from kaido.dividends.table import data, titles

LISTED = json.loads(Path(__file__).with_name("titles.json").read_text(encoding="utf-8"))


def test_the_table_holds_each_listed_title_once_and_18tokaido():
    in_table = [name for rule in data()["rules"] for name in rule["titles"]]
    assert sorted(in_table) == sorted([*LISTED, "18Tokaido"])
    assert [title_named(name).name for name in in_table] == in_table
    assert Counter(title.family for title in titles())["plain"] == 58


def test_notes_and_aliases_name_real_titles():
    named = {name for note in data()["notes"] for name in note["titles"]}
    assert named | set(data()["aliases"]) <= set(LISTED)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("18 Tōkaidō", "18Tokaido"),
        ("1827jr", "1827 Jr."),
        ("１８４６", "1846"),
        (1846, "1846"),
        (" 18?? ", "18??"),
        ("1853 v1", "1853"),
        ("1853V2", "1853 v2"),
        ("1876-30 v1", "1876-30"),
        ("1862EA v1", "1862EA"),
        ("18ga v1", "18GA"),
        ("1830 v3", "1830"),
        ("1822+", "1822"),
        ("1822 mrs", "1822"),
        ("1838", "1838 Rheinland"),
        ("1865", "1865 Sardinia"),
        ("18rhl", "18Rhl Rhineland"),
    ],
)
def test_a_title_is_found_however_it_is_spelled(typed, name):
    assert title_named(typed).name == name


@pytest.mark.parametrize(
    "typed", ["1876", "1876 v1", "18EZ", "1817 v1", "1817 v2", "1830 v4", "18", "18?", "", None]
)
def test_a_near_match_is_never_used(typed):
    with pytest.raises(kaido.UnknownTitle) as raised:
        title_named(typed)
    assert len(raised.value.matches) <= 5


@pytest.mark.parametrize(
    ("typed", "best"),
    [
        ("18Tokaydo", ["18Tokaido"]),
        ("1817 v2", ["1817"]),
        ("1869", ["1869 USA West", "1869 The Golden Spike"]),
        ("18EZ", ["18EZ Level 1", "18EZ Level 2", "18EZ Level 3"]),
        ("holland", ["Steam Over Holland"]),
    ],
)
def test_the_nearest_titles_come_first(typed, best):
    with pytest.raises(kaido.UnknownTitle, match=best[0]) as raised:
        title_named(typed)
    assert raised.value.matches[: len(best)] == best
