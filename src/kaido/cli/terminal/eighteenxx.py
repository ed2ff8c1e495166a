"""An 18xx game in the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType

from kaido.cli.terminal.drawing import Drawing
from kaido.cli.terminal.tables import joined, line, table
from kaido.games.eighteenxx.view.types import (
    RailChoices,
    RailComponents,
    RailPowerChoice,
    RailStop,
    RailView,
)

FLAT_SIDES = ("S", "SW", "NW", "N", "NE", "SE")
POINTED_SIDES = ("SW", "W", "NW", "NE", "E", "SE")


def picture(printed: RailComponents, seen: RailView) -> Iterator[RenderableType]:
    if seen["round"]["kind"] == "operating":
        yield _map(printed, seen)
    yield _holdings(seen)
    if seen["privates"]:
        yield _privates(printed, seen)
    prices = {train["name"]: train["price"] for train in printed["trains"]}
    left = {name: "unlimited" if n is None else n for name, n in seen["bank_trains"].items()}
    bank = joined(f"{n} x {name} at {prices[name]}" for name, n in left.items() if n)
    pool = f"; in the pool {joined(seen['pool_trains'])}" if seen["pool_trains"] else ""
    limit = next(p["train_limit"] for p in printed["phases"] if p["name"] == seen["phase"])
    state = f"phase {seen['phase']}, {seen['tile_colour']} tiles, train limit {limit}"
    if seen["bank"] is not None:
        state += (
            f", the bank has {printed['currency']}{seen['bank']:,}"
            if seen["bank"] >= 0
            else ", the bank is broken"
        )
    yield line(seen["round"]["name"], f"{state}\nTrains: {bank}{pool}\n{seen['outlook']}")
    for power in seen["out_of_turn"]:
        if moves := _moves_of(power):
            yield line(f"{seen['players'][power['seat']]['name']} may, out of turn", joined(moves))


def _moves_of(power: RailPowerChoice) -> list[str]:
    tiles = [lay["move"] for site in power["track"] for lay in site["lays"]]
    return tiles + [share["move"] for share in power["exchanges"] if share["move"]]


def notes(printed: RailComponents, offered: RailChoices) -> dict[str, str]:
    """What a move costs or does, where its notation does not say."""
    sites = offered["track"] + [site for power in offered["powers"] for site in power["track"]]
    found = {
        lay["move"]: f" ({printed['currency']}{site['cost']})"
        for site in sites
        for lay in site["lays"]
        if site["cost"]
    }
    for share in offered["shares"]:
        if share["move"] and share["warning"]:
            found[share["move"]] = f" ({share['warning']})"
    return found


def _holdings(seen: RailView) -> RenderableType:
    players = seen["players"]
    rows: list[list[object]] = []
    for charter in seen["corporations"]:
        held = [
            f"{count * 10}%{'P' if seat == charter['president'] else ''}" if count else ""
            for seat, count in enumerate(p["shares"].get(charter["id"], 0) for p in players)
        ]
        rows.append([charter["id"], *held])
        if charter["par"] is not None:
            cash = charter["cash"] if charter["floated"] else f"{charter['to_float']} to float"
            rows[-1] += [f"{charter['ipo'] * 10}%", f"{charter['market'] * 10}%", charter["par"]]
            rows[-1] += [charter["price"], cash, " ".join(charter["trains"])]
    rows.append(["Cash", *(player["cash"] for player in players)])
    rows.append(["Worth", *(player["worth"] for player in players)])
    rows.append(["Certs", *(f"{p['certificates']}/{seen['certificate_limit']}" for p in players)])
    names = (player["name"] for player in players)
    return table(["", *names, "IPO", "Market", "Par", "Price", "Treasury", "Trains"], rows)


def _privates(printed: RailComponents, seen: RailView) -> RenderableType:
    cards = {private["id"]: private for private in printed["privates"]}
    names = [player["name"] for player in seen["players"]]
    rows = []
    for private in seen["privates"]:
        card, seat = cards[private["id"]], private["player"]
        bids = joined(f"{names[bid['seat']]} bids {bid['price']}" for bid in private["bids"])
        owner = private["corporation"] or (bids or "for sale" if seat is None else names[seat])
        text = "Its power is spent." if private["spent"] else card["text"]
        rows.append([card["id"], private["price"], private["income"], owner, text])
    return table(["Private", "Price", "Income", "Owner", ""], rows)


def _map(printed: RailComponents, seen: RailView) -> RenderableType:
    """Each hex that has track, a stop or a station, with the ways out of it."""
    faces = {tile["name"]: tile["face"] for tile in printed["tiles"]}
    sides = POINTED_SIDES if printed["pointed"] else FLAT_SIDES
    rows = []
    for hex in printed["hexes"]:
        now = seen["hexes"].get(hex["id"])
        tile, turn = (now["tile"], now["rotation"]) if now else (None, 0)
        face = faces[tile] if tile else hex["face"]
        turned = sides[turn:] + sides[:turn]
        ways = ["-".join(turned[side] for side in way) for way in face["track"]]
        ways += [_stop(stop, turned, seen["tile_colour"]) for stop in face["stops"]]
        slots = [slot for stop in now["slots"] for slot in stop] if now else []
        stations = (f"({s['corporation']})" if s["reserved"] else s["corporation"] for s in slots)
        if ways:
            laid = joined([face["colour"], tile, face["label"]])
            rows.append([hex["id"], hex["name"], laid, "; ".join(ways), " ".join(stations)])
    drawn = table(["Hex", "", "Tile", "Track", "Stations"], rows)
    drawn.caption = "A tile's rotation turns it clockwise, from 0. A home in brackets is reserved."
    return drawn


def _stop(stop: RailStop, turned: tuple[str, ...], colour: str) -> str:
    value = stop["values"].get(colour, stop["value"])
    apart = "".join(f" ({train}: {earned})" for train, earned in stop["by_train"].items())
    sides = " ".join(turned[side] for side in stop["sides"])
    return f"{stop['kind']} {value}{apart}: {sides}" if sides else stop["kind"]


DRAWING = Drawing(picture, notes)
