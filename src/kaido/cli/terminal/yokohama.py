"""Yokohama in the terminal."""

from collections.abc import Iterator
from typing import cast

from rich.console import RenderableType
from rich.text import Text

from kaido.cli.terminal.drawing import Drawing
from kaido.cli.terminal.tables import amounts, counted, joined, line, table
from kaido.games.yokohama.view.types import YokohamaComponents, YokohamaView

TILE_WIDTH = 12


def picture(printed: YokohamaComponents, seen: YokohamaView) -> Iterator[RenderableType]:
    yield _pyramid(printed, seen)
    yield _areas(printed, seen)
    yield _cards(printed, seen)
    yield _boards(printed, seen)
    yield _players(printed, seen)
    near = joined(f"{each['name']} {each['count']}/{each['limit']}" for each in seen["triggers"])
    last = seen["last_round"]
    yield line(f"Round {seen['round']}", f"round {last} is the last" if last else near)


def _pyramid(printed: YokohamaComponents, seen: YokohamaView) -> Text:
    tiles = iter(seen["layout"])
    rows = (
        " " * (TILE_WIDTH // 2 * row) + "".join(next(tiles).center(TILE_WIDTH) for _ in range(size))
        for row, size in enumerate(printed["rows"])
    )
    return Text("\n".join(row.rstrip() for row in rows))


def _areas(printed: YokohamaComponents, seen: YokohamaView) -> RenderableType:
    rows = []
    for id, area in seen["areas"].items():
        tile, token = printed["tiles"][id], area["token"]
        pieces = [
            "P" * (player["president"] == id)
            + "S" * (seat in area["shops"])
            + "H" * (area["house"] == seat)
            + "a" * area["assistants"][seat]
            for seat, player in enumerate(seen["players"])
        ]
        gives = f"{'/'.join(map(str, tile['by_power']))} {tile['unit']}"
        name = f"{id} (station)" if area["station"] else id
        rows.append([name, gives, token and amounts(printed["tokens"][token]), *pieces])
    drawn = table(["Area", "By power", "Token", *(p["name"] for p in seen["players"])], rows)
    drawn.caption = "P president, S shop, H trading house, a assistant"
    return drawn


def _order(printed: YokohamaComponents, id: str) -> str:
    order = printed["orders"][id]
    return f"{id} ({order['country']}): {amounts(order['cost'])} for {amounts(order['reward'])}"


def _cards(printed: YokohamaComponents, seen: YokohamaView) -> RenderableType:
    rows = [
        [f"{port} {slot}", _order(printed, id)]
        for port, row in seen["ports"].items()
        for slot, id in enumerate(row, 1)
        if id
    ]
    for lab, row in seen["labs"].items():
        for slot, id in enumerate(row):
            if id:
                card, extra = printed["technologies"][id], printed["surcharges"][slot]
                needs = f"{card['country']}, {card['production']}+{extra}"
                rows.append([f"{lab} {slot + 1}", f"{id} ({needs}): {card['effect']}"])
    for claims in seen["achievements"]:
        goal = printed["achievements"][claims["id"]]
        points = goal["later"] if claims["claimants"] else goal["first"]
        rows.append([claims["id"], f"{amounts(goal['needs'])} for {points} points"])
    return table(["Card", ""], rows)


def _boards(printed: YokohamaComponents, seen: YokohamaView) -> RenderableType:
    rows = [
        [
            space["id"].replace(":", " "),
            counted(space["price"], unit),
            amounts(space["reward"]),
            seen["players"][holder]["name"] if isinstance(holder, int) else holder,
        ]
        for unit, spaces, holders in (
            ("faith", printed["church"], seen["church"]),
            ("imports", printed["customs"], seen["customs"]),
        )
        for space, holder in zip(spaces, holders, strict=True)
    ]
    action = seen["action"]
    if action and seen["question"] == "construction":
        site = printed["sites"][seen["areas"][action["area"]]["site"] or ""]
        rows += [[f"shop {n}", "", amounts(gain), ""] for n, gain in enumerate(site["shops"], 1)]
        rows.append(["house", "", amounts(site["house"]), ""])
    return table(["Space", "Needs", "Gives", "Held by"], rows)


def _players(printed: YokohamaComponents, seen: YokohamaView) -> RenderableType:
    players = seen["players"]
    orders = [
        [_order(printed, order["id"]) for order in p["orders"]] + ["hidden"] * p["hidden_orders"]
        for p in players
    ]
    return table(
        ["", *(player["name"] for player in players)],
        [
            ["Score now", *(player["score"]["total"] for player in players)],
            ["Holds", *(amounts(player["holdings"]) for player in players)],
            ["Hand", *(amounts(cast(dict[str, int], p["hand"])) for p in players)],
            ["Warehouse", *(amounts(cast(dict[str, int], p["warehouse"])) for p in players)],
            ["Orders", *("\n".join(held) for held in orders)],
            ["Technologies", *(joined(player["technologies"]) for player in players)],
            ["Icons", *(amounts(player["icons"]) for player in players)],
            ["Agents", *(player["agents"] for player in players)],
        ],
    )


DRAWING = Drawing(picture)
