"""The money, shares, trains and rounds run without a map."""

import ast
from pathlib import Path

from kaido.games import eighteenxx
from kaido.games.eighteenxx import play, rounds
from kaido.games.eighteenxx.notation import parse
from kaido.games.eighteenxx.operating import operating_round
from kaido.games.eighteenxx.state import Map, new_state
from kaido.games.eighteenxx.stock.shares import worth
from kaido.games.eighteenxx.titles import read_title

PACKAGE = "kaido.games.eighteenxx"


def imported_by(name, found):
    place = Path(eighteenxx.__file__).parent / name.replace(".", "/")
    files = place.glob("*.py") if place.is_dir() else [place.with_suffix(".py")]
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith(PACKAGE):
            inner = [node.module.removeprefix(PACKAGE).lstrip(".")]
            if inner[0] in ("", "stock", "operating", "powers"):
                inner = [f"{inner[0]}.{alias.name}".lstrip(".") for alias in node.names]
            inner = ["track" if name.startswith("track") else name for name in inner]
            for other in set(inner) - found:
                found.add(other)
                if other != "track":
                    imported_by(other, found)
    return found


def test_the_money_imports_nothing_from_the_track():
    assert "track" in imported_by("operating.building", set())
    wanted = {"rounds", "operating.trains"}
    assert {*wanted, "track"} & imported_by("play", set()) == wanted


def test_a_turn_needs_only_what_was_paid_and_earned():
    class Cardboard(Map):
        copy = remove = place_home = place_port = hex_name = lambda *_: None
        can_lay_tile = has_city_for_station = has_route = lambda *_: True

    state = new_state(read_title("18tokaido", 4), ("Aki", "Ben", "Cho", "Dai"), Cardboard())
    rounds.begin(state)

    def moves(*texts):
        for text in texts:
            play.play(state, parse(text))

    moves("par YSL 70", *["buy YSL ipo"] * 4, *["pass"] * 4, "pass", "pass", "train 2 bank")
    moves(*["pass"] * 5)
    ysl = state.operating()
    operating_round.tile_laid(state, ysl, 40)
    operating_round.station_placed(state, ysl)
    operating_round.trains_ran(state, 100)
    rounds.advance(state)
    moves("payout")
    assert (ysl.cash, [worth(state, player) for player in state.players]) == (
        540,
        [510, 490, 490, 490],
    )
