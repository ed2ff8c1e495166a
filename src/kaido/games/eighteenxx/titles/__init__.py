"""Reading a title's file.

An option's `changes`, and those under `changes_with_players`, are laid over the file: an object
changes only the fields that it names, `null` removes a field, and a list of components is changed
by an object whose keys are their ids or names.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from string import ascii_letters
from typing import Any

from kaido.dividends.house import is_plain
from kaido.games.eighteenxx.powers.kinds import read_power
from kaido.games.eighteenxx.powers.tiles import TilePower
from kaido.games.eighteenxx.title import (
    PRESIDENTS_SHARES,
    SHARES,
    UNLIMITED,
    Cell,
    Charter,
    Phase,
    Private,
    Title,
    Train,
)

Data = Mapping[str, Any]

HOUSE_RULE = "dividends"
_ZONES = {"yellow zone": "yellow", "orange zone": "orange", "brown zone": "brown"}
# What a file may leave out: first the fields that a `Title` takes as they are, and then the rest.
_RULES: Data = {
    "bank": None,
    "last_stock_round": None,
    "bid_multiple": 1,
    "only_top_bid_ties_up_cash": False,
    "auction_sets_priority": True,
    "sell_after_buying": False,
    "sell_before_and_after_buying": False,
    "one_sale_per_corporation": False,
    "brown_from_ipo": True,
    "order_by_passing": False,
    "ipo_to_market_on_float": False,
    "outsider_purchase_removes_share": False,
    "rises_when_market_empty": False,
    "president_helps_buy_from_corporations": True,
    "emergency_may_change_presidents": True,
}
_DEFAULTS: Data = {
    "layout": "flat",
    "removes_corporation_with_players": (),
    "president_percent": 100 * PRESIDENTS_SHARES // SHARES,
    "home_stations": "first_turn",
    "upgrade_must_add_track": True,
    "exported_trains": (),
    "changes_with_players": {},
    "options": (),
}


@cache
def title_file(name: str) -> Data:
    data: Data = json.loads((files(__name__) / f"{name}.json").read_text(encoding="utf-8"))
    return {**_RULES, **_DEFAULTS, **data}


@cache
def read_title(name: str, players: int, options: tuple[str, ...] = ()) -> Title:
    data = title_file(name)
    for option in data["options"]:
        if option["name"] in options:
            data = _changed(data, option["changes"])
    data = _changed(data, data["changes_with_players"].get(str(players), {}))
    phases = tuple(_phase(index, data["phases"]) for index in range(len(data["phases"])))
    trains = tuple(_train(index, row, players, phases) for index, row in enumerate(data["trains"]))
    in_play = [row for row in data["privates"] if players in row.get("players", [players])]
    privates = tuple(
        _private(index, row, data["private_price_percent"]) for index, row in enumerate(in_play)
    )
    charters = tuple(_charter(index, row) for index, row in enumerate(data["corporations"]))
    marks = data["market_marks"]
    market = tuple(
        tuple(text and _cell(row, column, text, marks) for column, text in enumerate(texts))
        for row, texts in enumerate(data["market"])
    )
    cells = tuple(cell for row in market for cell in row if cell)
    removes = players in data["removes_corporation_with_players"]
    house_rule = dict(option.partition(":")[::2] for option in options).get(HOUSE_RULE)
    dividend_rule = house_rule or data.get("dividend_rule", data["title"])
    return Title(
        **{name: data[name] for name in ("currency", "opening", *_RULES)},
        name=data["title"],
        starting_cash=data["starting_cash"][str(players)],
        removes_corporation=removes,
        certificate_limit=_certificate_limit(data, players, len(charters) - removes),
        float_shares=data["float_percent"] * SHARES // 100,
        president_shares=data["president_percent"] * SHARES // 100,
        homes_at_round_start=data["home_stations"] == "round_start",
        exported_trains=tuple(data["exported_trains"]),
        dividend_rule=dividend_rule,
        has_house_rule=house_rule is not None,
        plain_dividends=is_plain(dividend_rule),
        phases=phases,
        trains=trains,
        privates=privates,
        charters=charters,
        market=market,
        cells=cells,
        par_cells={c.price: c for c in sorted(cells, key=lambda cell: cell.price) if c.is_par},
        has_player_powers=any(p.power and p.power.is_players for p in privates),
        has_tile_powers=any(isinstance(p.power, TilePower) for p in privates),
        train_named={train.name: train for train in trains},
        private_named={private.id: private for private in privates},
        charter_named={charter.id: charter for charter in charters},
        tile_spellings={tile.upper(): tile for tile in data["tiles"] if tile != tile.upper()},
        data=data,
    )


def _changed(old: Any, changes: Any) -> Any:
    if not isinstance(changes, dict):
        return changes
    if isinstance(old, list):
        return [_changed(row, changes.get(row.get("id", row["name"]), {})) for row in old]
    new = old | {field: _changed(old.get(field, {}), value) for field, value in changes.items()}
    return {field: value for field, value in new.items() if changes.get(field, 0) is not None}


def _certificate_limit(data: Data, players: int, corporations: int) -> int:
    if "certificate_limit" in data:
        return int(data["certificate_limit"][str(players)])
    return int(data["certificates_per_corporation"]) * corporations // players


def _phase(index: int, rows: list[Data]) -> Phase:
    row = rows[index]
    return Phase(
        index=index,
        name=row["name"],
        train_limit=row["train_limit"],
        tile_colour=row["tile_colour"],
        operating_rounds=row["operating_rounds"],
        corporations_buy_privates=row["corporations_buy_privates"],
        players_trade_privates=row.get("players_trade_privates", False),
        closes_privates=row.get("closes_privates", False),
        privates_have_closed=any(past.get("closes_privates") for past in rows[: index + 1]),
        brings_last_set=row.get("brings_last_set", False),
    )


def _train(index: int, row: Data, players: int, phases: tuple[Phase, ...]) -> Train:
    early = row.get("on_sale_from_phase")
    trade = row.get("trade_in", {"trains": (), "discount": 0})
    count = row.get(f"count_with_{players}_players", row.get("count"))
    return Train(
        index=index,
        name=row["name"],
        stops=row["stops"],
        price=row["price"],
        count=UNLIMITED if count is None else count,
        unlimited=count is None,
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
        corporations_may_buy=row.get("corporations_may_buy", True),
        players_may_buy=row.get("players_may_buy", True),
        lasts_in_corporation=row.get("lasts_in_corporation", False),
        lasting_income=row.get("lasts_with_player", {}).get("income"),
        blocks=tuple(row.get("blocks", ())),
        gives_share=row.get("gives_share"),
        gives_presidency=row.get("gives_presidency"),
        closes_on_first_train=row.get("closes_on_first_train", False),
        power=read_power(row["power"]) if "power" in row else None,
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


def _cell(row: int, column: int, text: str, marks: Mapping[str, str]) -> Cell:
    price = text.rstrip(ascii_letters)
    mark = marks.get(text[len(price) :], "")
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
