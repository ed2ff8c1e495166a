"""Whatever a reader is given, it works or refuses in one line, with its documented error."""

import subprocess
import sys
from decimal import Decimal
from itertools import repeat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kaido
from tests.fuzzing.targets import with_bytes, with_values

WORDS = ["", " ", "YSL", "FM", "pass", "undo", "bid", "assign", "buy_train", "run_routes", "stop"]
WORDS += ["place_token", "2-0", "D-0", "KAN_0", "J8-0-1", "X3-0", "C11", "-", "_", "%", "²", "٣"]
WORDS += ["\ud800", "\x1b[2J", "9" * 5000, "x " * 5000]
ODDITIES = [..., None, True, -1, 0, 7, 10**17, 10**30, 10**5000, 0.5, 1e308, float("nan")]
ODDITIES += [float("inf"), Decimal("1e999999"), b"pass", [], {}, [[]], [{}], [None], [10**5000]]
ODDITIES += [(10**5000,), {"type": []}, {10**5000: 1}, *WORDS]
VALUES = st.recursive(
    st.integers()
    | st.floats()
    | st.text()
    | st.integers(0, len(ODDITIES) - 1).map(lambda index: ODDITIES[index]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=5,
)
seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)


@st.composite
def garbled(draw, good, pieces):
    """Text or bytes, with up to three stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(good)))
        good = good[:start] + draw(pieces) + good[start + draw(st.integers(0, 8)) :]
    return good


def test_each_sample_is_read_as_it_stands():
    for name, targets in (with_values() | with_bytes()).items():
        some = targets[:: 1 + len(targets) // 20]
        assert [good for good, read in some if not read(good)] == [], name


@pytest.mark.parametrize("name", with_values())
@seeded
@given(data=st.data())
def test_any_value_anywhere(name, data):
    targets = with_values()[name]
    good, read = targets[data.draw(st.integers(0, len(targets) - 1))]
    near = (
        garbled(good, st.text(max_size=4) | st.sampled_from(WORDS))
        if isinstance(good, str)
        else VALUES
    )
    read(data.draw(near | VALUES))


@pytest.mark.parametrize("name", ["game-files", "pad-files"])
@seeded
@given(data=st.data())
def test_any_damage_to_a_file(name, data):
    good, read = data.draw(st.sampled_from(with_bytes()[name]))
    signs = st.sampled_from([bytes([sign]) for sign in b'\0\r\n\t,;|"{}[]\\\xff'])
    read(data.draw(garbled(good, st.binary(max_size=4) | signs)))


@settings(seeded, max_examples=30)
@given(st.sampled_from(with_bytes()["touches"]), st.binary(min_size=160, max_size=320))
def test_any_touches_of_a_pad(target, touches):
    target[1](touches)


def test_what_would_be_slow_to_read_is_refused_by_a_limit(tmp_path):
    with pytest.raises(kaido.BadSetup, match="limit of 100 options"):
        kaido.new_game("tokaido", 3, repeat("gastronomy"))
    with pytest.raises(kaido.UnreadableMove):
        kaido.new_game("18tokaido", 4).play("run" + " 2:I9-J8" * 2000)
    sheet = tmp_path / "pad.csv"
    sheet.write_text("name,yen\nAki,2\nBen,4\n" + ",\n" * 200_000, encoding="utf-8")
    assert kaido.score("yokohama", sheet)["winner"] == "Ben"
    sheet.write_text("\n" * 200_000 + "name,yen\nAki,2\nBen,4\n", encoding="utf-8")
    with pytest.raises(kaido.BadPad, match="limit of 200,000 characters"):
        kaido.score("yokohama", sheet)


@pytest.mark.long
@pytest.mark.parametrize("name", with_values())
def test_every_odd_value_in_every_place(name):
    for _, read in with_values()[name]:
        for value in ODDITIES:
            read(value)


@pytest.mark.long
@pytest.mark.parametrize("name", with_values() | with_bytes())
def test_atheris_finds_no_other_error_nor_slow_or_greedy_input(name, tmp_path):
    pytest.importorskip("atheris", reason="atheris has no wheel for this system.")
    command = [sys.executable, "-m", "tests.fuzzing.guided", name, f"-artifact_prefix={tmp_path}/"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[-6000:].decode(errors="replace")
