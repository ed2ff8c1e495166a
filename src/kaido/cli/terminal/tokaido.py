"""Tokaido in the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType

from kaido.cli.terminal.drawing import Drawing
from kaido.cli.terminal.tables import amounts, counted, joined, line, table
from kaido.games.tokaido.view.types import (
    TokaidoChoices,
    TokaidoComponents,
    TokaidoHeld,
    TokaidoPlayer,
    TokaidoView,
)


def picture(printed: TokaidoComponents, seen: TokaidoView) -> Iterator[RenderableType]:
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
    if seen["piles"]:
        left = (f"{printed['choices'][id]['name']} {count}" for id, count in seen["piles"].items())
        yield line("Piles", joined(left))
    if seen["step"] == "walk":
        yield _road(printed, seen, names)


def notes(printed: TokaidoComponents, offered: TokaidoChoices) -> dict[str, str]:
    """What each move brings, by its text."""
    names = {space["index"]: space["name"] for space in printed["road"]}
    said = {walk["move"]: f"  {names[walk['space']]}. {walk['text']}" for walk in offered["walks"]}
    for pick in offered["picks"]:
        change = joined(
            counted(count, kind, "+")
            for kind, count in (("coins", pick["coins"]), ("points", pick["points"]))
            if count
        )
        effects = [printed["cards"][id]["text"] for id in pick["cards"] if id in printed["cards"]]
        said[pick["move"]] = "  " + "  ".join(
            filter(None, [joined([change, pick["text"]]), *effects])
        )
    return said | {use["move"]: f"  {use['text']}" for use in offered["uses"]}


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
            *(_crossroads(printed, players) if seen["piles"] else []),
        ],
    )


def _crossroads(printed: TokaidoComponents, players: list[TokaidoPlayer]) -> list[list[object]]:
    def name(card: str | None) -> str:
        return printed["cards"][card]["name"] if card else "secret"

    def scoring(cards: list[TokaidoHeld]) -> str:
        return joined(name(c["card"]) + (f" ({c['points']})" if c["points"] else "") for c in cards)

    return [
        ["Cherry trees", *(player["cherry_trees"] for player in players)],
        ["Bathhouses", *(player["bathhouses"] for player in players)],
        ["Legendary objects", *(scoring(player["legendary_objects"]) for player in players)],
        ["Amulets", *(joined(map(name, player["amulets"])) for player in players)],
        ["Calligraphy", *(scoring(player["calligraphy"]) for player in players)],
    ]


def _road(printed: TokaidoComponents, seen: TokaidoView, names: list[str]) -> RenderableType:
    """From the last traveller to the next inn."""
    rows: list[list[object]] = []
    for space in printed["road"]:
        here = [names[pawn["seat"]] for pawn in seen["pawns"] if pawn["space"] == space["index"]]
        if rows or here:
            double = " (double)" if space["room"] == 2 and space["kind"] != "inn" else ""
            new = printed["choices"].get(space["new_choice"] or "")
            other = f" or {new['name'].lower()}" if new else ""
            rows.append([space["index"], space["name"] + other + double, joined(here)])
            if space["kind"] == "inn" and len(rows) > 1:
                break
    return table(["Space", "", "Travellers"], rows)


DRAWING = Drawing(picture, notes, at_each_decision=True)
