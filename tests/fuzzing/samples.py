"""Good input of each kind, and how one value in it is changed."""

import gzip
import json
from functools import cache
from pathlib import Path

import kaido
from kaido.games import NAMES
from kaido.pads.live.pad import Origin
from tests.games.eighteenxx.exports import CASES, export

RECORDS = Path(__file__).parents[1] / "records"
SHEETS = {
    "18tokaido": 'name,cash,YSL,KAN,privates\nAki,"1,200",60%,1,FM\nBen,900,4,,\nprices,,100,80,\n',
    "tokaido": "Friday\n\nname;Aki;Ben\nsea;5;2\nmeals;soba, tofu;dango\nart;2;0\nsprings;2 3;\n",
    "yokohama": "name\tpoints\tchurch\tgb\tyen\nAki\t82\t4 6\t2\t5\nBen\t79\t-\t1\t0\nTotal\t161\n",
}
PADS = {
    "18tokaido": {
        "options": ["newbie_rules"],
        "prices": {"YSL": 100},
        "players": [{"name": "Aki", "cash": 9, "shares": {"YSL": 6}}, {"privates": ["FM"]}],
    },
    "18chesapeake": {"prices": {"B&O": 95}, "players": [{"B&O": "30%"}, {"privates": "B&S"}]},
    "1889": {"prices": {"TR": 65}, "players": [{"cash": "¥90", "TR": 2}, {"privates": "TR"}]},
    "1830": {"prices": {"PRR": 67}, "players": [{"cash": "$9", "PRR": 6}, {"privates": "MH"}]},
    "tokaido": {
        "neutral": {"gifts": 2},
        "players": [
            {"traveller": "kinko", "panoramas": {"sea": 5}, "springs": [2], "meals": ["soba"]},
            {"souvenirs": {"art": 2}, "encounters": ["miko"], "donated": 1}
            | {"points": 9, "gifts": 3, "achievements": ["bather"]},
        ],
    },
    "yokohama": {
        "game": "yokohama",
        "players": [
            {"name": "Aki", "points": 82, "church": [4], "countries": {"gb": 2}, "yen": 5},
            {"name": "Ben", "customs": [1], "technologies": [5, 3], "agents": 1},
        ],
    },
}
QUESTIONS = [
    {"title": title, "paid": 250, "price": 112, "kind": "major", "shares": 10, "phase": "3"}
    | {"payout": "half", "zone": "grey", "regions": 2, "percent": 50.5}
    for title in ("1846", "1761", "1830BC", "1837", "1861", "18Ardennes", "18MW", "18US")
]
ORIGINS = [
    Origin("18tokaido", ["Aki", "Ben"], []),
    Origin("18tokaido", ["Aki", "Ben", "Cho", "Dai"], ["waterfall_auction", "limited_express"]),
    Origin("18tokaido", ["Aki", "Ben"], [], quick=True),
    Origin("tokaido", ["Aki", "Ben"], []),
    Origin("yokohama", ["Aki", "Ben"], []),
]


@cache
def whole_records(name):
    with gzip.open(RECORDS / name / "games.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line)["record"] for line in file]


@cache
def positions(name):
    """For each verb of the recorded games, a position in which it was played, and the move."""
    found = {}
    for record in whole_records(name)[:4]:
        game = kaido.load(record | {"moves": []}, seed=1, draws="manual")
        for move in record["moves"]:
            if move.split()[0] not in found:
                found[move.split()[0]] = game.copy(), move
            game.play(move)
    return list(found.values())


def records():
    return [first | {"moves": first["moves"][:30]} for first, *_ in map(whole_records, NAMES)]


def untidy(name):
    data = export(name=name)
    first = data["actions"][0]
    extras = [{"type": "message", "message": "Hi"}, {"type": "undo", "action_id": 0}]
    extras += [{"type": "redo"}, {"type": "program_disable", "auto_actions": [{"type": "log"}]}]
    data["actions"][1:1] = [{"id": 1, "entity": first["entity"]} | extra for extra in extras]
    return data


def places(value, path=()):
    """The path to every value in JSON data."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from places(inner, (*path, key))


def spots(samples):
    return [(data, path) for data in samples for path in places(data)]


def export_spots():
    """Each field of each type of action, in the shortest export that has it; and all the rest."""
    kinds = {}
    for data, path in spots(map(untidy, CASES)):
        is_action = path[0] == "actions" and len(path) > 1
        field = [min(key, 1) if isinstance(key, int) else key for key in path[2:]]
        kind = (data["actions"][path[1]]["type"], *field) if is_action else path
        end = path[1] + 3 if is_action else 5
        if kind not in kinds or end < kinds[kind][0]:
            kinds[kind] = end, data, path
    return [(data | {"actions": data["actions"][:end]}, path) for end, data, path in kinds.values()]


def changed(data, path, value):
    """A copy that shares all that is not on the path. With `...`, the value is left out."""
    data = data.copy()
    if len(path) > 1:
        data[path[0]] = changed(data[path[0]], path[1:], value)
    elif value is ...:
        del data[path[0]]
    else:
        data[path[0]] = value
    return data


def value_at(data, path):
    return value_at(data[path[0]], path[1:]) if path else data
