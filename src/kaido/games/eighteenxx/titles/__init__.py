"""Reading a title's file.

An option's `changes` are laid over the file: an object changes only the fields that it names, and
a list of components is changed by an object whose keys are their ids or names.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from kaido.games.eighteenxx.title import SHARES, Cell, Charter, Phase, Private, Title, Train

Data = Mapping[str, Any]

HOUSE_RULE = "dividends"
_ZONES = {"yellow zone": "yellow", "orange zone": "orange", "brown zone": "brown"}


@cache
def title_file(name: str) -> Data:
    data: Data = json.loads((files(__name__) / f"{name}.json").read_text(encoding="utf-8"))
    return data


@cache
def read_title(name: str, players: int, options: tuple[str, ...] = ()) -> Title:
    data = title_file(name)
    for option in data["options"]:
        if option["name"] in options:
            data = _changed(data, option["changes"])
    phases = tuple(_phase(index, row) for index, row in enumerate(data["phases"]))
    trains = tuple(_train(index, row, players, phases) for index, row in enumerate(data["trains"]))
    privates = tuple(
        _private(index, row, data["private_price_percent"])
        for index, row in enumerate(data["privates"])
    )
    charters = tuple(_charter(index, row) for index, row in enumerate(data["corporations"]))
    market = tuple(
        tuple(_cell(row, column, text, data["market_marks"]) for column, text in enumerate(texts))
        for row, texts in enumerate(data["market"])
    )
    pars = [cell for row in market for cell in row if cell.is_par]
    removes = players in data["removes_corporation_with_players"]
    in_game = len(charters) - 1 if removes else len(charters)
    return Title(
        name=data["title"],
        currency=data["currency"],
        starting_cash=data["starting_cash"][str(players)],
        removes_corporation=removes,
        certificate_limit=data["certificates_per_corporation"] * in_game // players,
        float_shares=data["float_percent"] * SHARES // 100,
        opening=data["opening"],
        sell_after_buying=data["sell_after_buying"],
        order_by_passing=data["order_by_passing"],
        exports_trains=data["exports_trains"],
        dividend_rule=dict(option.partition(":")[::2] for option in options).get(HOUSE_RULE),
        phases=phases,
        trains=trains,
        privates=privates,
        charters=charters,
        market=market,
        par_cells={cell.price: cell for cell in sorted(pars, key=lambda cell: cell.price)},
        train_named={train.name: train for train in trains},
        private_named={private.id: private for private in privates},
        charter_named={charter.id: charter for charter in charters},
        data=data,
    )


def _changed(old: Any, changes: Any) -> Any:
    if not isinstance(changes, dict):
        return changes
    if isinstance(old, list):
        return [_changed(row, changes.get(row.get("id", row["name"]), {})) for row in old]
    return old | {field: _changed(old.get(field, {}), new) for field, new in changes.items()}


def _phase(index: int, row: Data) -> Phase:
    return Phase(
        index=index,
        name=row["name"],
        train_limit=row["train_limit"],
        tile_colour=row["tile_colour"],
        operating_rounds=row["operating_rounds"],
        corporations_buy_privates=row["corporations_buy_privates"],
        closes_privates=row.get("closes_privates", False),
        brings_last_set=row.get("brings_last_set", False),
    )


def _train(index: int, row: Data, players: int, phases: tuple[Phase, ...]) -> Train:
    early = row.get("on_sale_from_phase")
    trade = row.get("trade_in", {"trains": (), "discount": 0})
    return Train(
        index=index,
        name=row["name"],
        stops=row["stops"],
        price=row["price"],
        count=row.get(f"count_with_{players}_players", row["count"]),
        rusted_by=row.get("rusted_by"),
        on_sale_from_phase=next((phase.index for phase in phases if phase.name == early), None),
        trade_ins=tuple(trade["trains"]),
        trade_discount=trade["discount"],
    )


def _private(index: int, row: Data, percent: Mapping[str, int]) -> Private:
    return Private(
        index=index,
        id=row["id"],
        name=row["name"],
        price=row["price"],
        income=row["income"],
        least_price=max(1, row["price"] * percent["least"] // 100),
        most_price=row["price"] * percent["most"] // 100,
        lasts_in_corporation=row.get("lasts_in_corporation", False),
        blocks=row.get("blocks"),
        mountain_discount=row.get("mountain_discount", 0),
        ports=tuple(row.get("ports", ())),
        port_bonus=row.get("port_bonus", 0),
        bonus_per_city=row.get("bonus_per_city", 0),
        extra_station_cost=row.get("extra_station_cost"),
    )


def _charter(index: int, row: Data) -> Charter:
    return Charter(
        index=index,
        id=row["id"],
        name=row["name"],
        home=row["home"],
        station_costs=tuple(row["station_costs"]),
        colour=row["colour"],
        always_in_game=row.get("always_in_game", False),
    )


def _cell(row: int, column: int, text: str, marks: Mapping[str, str | None]) -> Cell:
    price = text.rstrip("".join(marks))
    mark = marks.get(text[len(price) :]) or ""
    zone = _ZONES.get(mark)
    return Cell(
        row=row,
        column=column,
        price=int(price),
        zone=zone,
        is_par=mark == "par",
        ends_game=mark == "ends the game",
        counts_certificates=zone is None,
        limits_holding=zone in (None, "yellow"),
        sells_many=zone == "brown",
    )
