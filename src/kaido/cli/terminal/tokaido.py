"""Tokaido in the terminal."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from rich.console import RenderableType

from kaido.cli.terminal.drawing import Drawing
from kaido.cli.terminal.tables import amounts, counted, joined, line, table
from kaido.games.tokaido.view.types import TokaidoChoices, TokaidoComponents, TokaidoView


def picture(components: Mapping[str, Any], view: Mapping[str, Any]) -> Iterator[RenderableType]:
    printed, seen = cast(TokaidoComponents, components), cast(TokaidoView, view)
    names = [*(player["name"] for player in seen["players"]), "Neutral"]
    yield _players(printed, seen)
    titles = printed["achievements"]
    leaders = (
        f"{titles[each['id']]['name']} ({joined(names[seat] for seat in each['leaders'])})"
        for each in seen["achievements"]
        if each["leaders"]
    )
    if led := joined(leaders):
        yield line("Ahead for", led)
    if seen["step"] == "walk":
        yield _road(printed, seen, names)


def notes(components: Mapping[str, Any], choices: Mapping[str, Any]) -> dict[str, str]:
    """What each move brings, by its text."""
    offered = cast(TokaidoChoices, choices)
    names = {s["index"]: s["name"] for s in cast(TokaidoComponents, components)["road"]}
    said = {walk["move"]: f"  {names[walk['space']]}. {walk['text']}" for walk in offered["walks"]}
    for pick in offered["picks"]:
        change = joined(
            counted(count, kind, "+")
            for kind, count in (("coins", pick["coins"]), ("points", pick["points"]))
            if count
        )
        said[pick["move"]] = f"  {joined([change, pick['text']])}"
    return said


def _players(printed: TokaidoComponents, seen: TokaidoView) -> RenderableType:
    players = seen["players"]
    tiles = [[p["traveller"]] if p["traveller"] else p["dealt"] for p in players]
    powers = [[printed["travellers"][tile] for tile in held] for held in tiles]
    return table(
        ["", *(player["name"] for player in players)],
        [
            ["Traveller", *("\n".join(f"{t['name']}: {t['power']}" for t in ts) for ts in powers)],
            ["Points", *(player["score"] for player in players)],
            ["Coins", *(player["coins"] for player in players)],
            ["Panoramas", *(amounts(player["panoramas"]) for player in players)],
            ["Souvenirs", *("; ".join(joined(s["souvenirs"]) for s in p["sets"]) for p in players)],
            ["Meals", *(joined(player["meals"]) for player in players)],
            ["Hot springs", *(len(player["springs"]) for player in players)],
            ["Encounters", *(len(player["encounters"]) for player in players)],
            ["Temple", *(player["donated"] for player in players)],
        ],
    )


def _road(printed: TokaidoComponents, seen: TokaidoView, names: list[str]) -> RenderableType:
    """From the last traveller to the next inn."""
    rows: list[list[object]] = []
    for space in printed["road"]:
        here = [names[pawn["seat"]] for pawn in seen["pawns"] if pawn["space"] == space["index"]]
        if rows or here:
            double = " (double)" if space["room"] == 2 and space["kind"] != "inn" else ""
            rows.append([space["index"], space["name"] + double, joined(here)])
            if space["kind"] == "inn" and len(rows) > 1:
                break
    return table(["Space", "", "Travellers"], rows)


DRAWING = Drawing(picture, notes, at_each_decision=True)
