"""A pad's totals equal the sum by hand, in whatever order its entries arrive."""

import random
from itertools import count

import pytest

import kaido
from kaido.pads.live.ledger import Touch
from kaido.pads.live.pad import Origin, Pad
from tests.pads.entering import enter, outcome

NAMES = ["Aki", "Ben", "Cho"]
LENGTHS = {"paddy": 3, "mountain": 4, "sea": 5}


def tokaido(dice):
    """Entries as they are made round the table, and the same evening written on paper."""
    sheets = [{"points": 0, "donated": 0, "achievements": [], "art": 0} for _ in NAMES]
    visits, entries = [0] * len(NAMES), []
    for _ in range(90):
        seat, what = dice.randrange(3), dice.choice([*LENGTHS, "points", "points", "temple", "art"])
        sheet = sheets[seat]
        if what == "points":
            amount = dice.choice([1, 3, -1] if sheet["points"] else [1, 3])
            sheet["points"] += amount
            entries.append(("points", seat, "", amount))
        elif what == "temple":
            amount = dice.randint(1, 3)
            sheet["donated"] += amount
            visits[seat] += 1
            entries.append(("donate", seat, "", amount))
        elif what == "art":
            back = sheet["art"] == 2
            sheet["art"] += -1 if back else 1
            entries.append(("return" if back else "collect", seat, "art", 0))
        elif sheet.get(what, 0) < LENGTHS[what]:
            sheet[what] = sheet.get(what, 0) + 1
            if sheet[what] == LENGTHS[what] and all(what not in s["achievements"] for s in sheets):
                sheet["achievements"].append(what)
            entries.append(("collect", seat, what, 0))
    entries.insert(dice.randrange(len(entries)), ("traveller", 0, "hirotada", 0))
    sheets[0] |= {"traveller": "hirotada", "donated": sheets[0]["donated"] + visits[0]}
    return entries, {"players": sheets}, ("donate", 1, "", 3)


def figures(dice, sheets, items, most):
    for _ in range(90):
        seat, item = dice.randrange(3), dice.choice(items)
        before, after = sheets[seat].get(item, 0), dice.randint(0, most)
        sheets[seat][item] = after
        yield dice.choice([("set", seat, item, after), ("add", seat, item, after - before)])


def yokohama(dice):
    sheets, holders = [{} for _ in NAMES], {}
    entries = list(figures(dice, sheets, ["points", "yen", "gb", "fr", "agents"], 3))
    for _ in range(12):
        space, seat = dice.randint(4, 8), dice.randrange(3)
        holders[space] = seat
        entries.append(("hold", seat, "church", space))
    for seat, sheet in enumerate(sheets):
        sheet["church"] = [space for space in holders if holders[space] == seat]
    return entries, {"players": sheets}, ("add", 1, "goods", 30)


def railway(dice):
    sheets, prices = [{} for _ in NAMES], {"YSL": 100, "KAN": 80}
    entries = [("price", None, id, price) for id, price in prices.items()]
    entries += figures(dice, sheets, ["cash", *prices], 3)
    return entries, {"players": sheets, "prices": prices}, ("add", 1, "cash", 500)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("game", "evening"), [("tokaido", tokaido), ("yokohama", yokohama), ("18tokaido", railway)]
)
def test_any_order_of_arrival_gives_the_sum_by_hand(game, evening, seed):
    dice, clock = random.Random(seed), count(1000, 7)
    entries, paper, slip = evening(dice)
    touches = []
    for number, entry in enumerate(entries):
        touches.append(Touch(str(number), *entry, at=next(clock)))
        if dice.random() < 0.1:
            touches.append(Touch(f"slip {number}", *slip, at=next(clock)))
            touches.append(Touch(f"undo {number}", "undo", item=f"slip {number}", at=next(clock)))
    touches += dice.sample(touches, 10)  # sent again, as after a lost answer
    dice.shuffle(touches)

    origin = Origin(game, NAMES, [], quick=True)
    pad = Pad(origin)
    while touches:
        size = dice.randint(1, 30)
        pad.enter(touches[:size])
        del touches[:size]
    enter(pad, Touch("end", "finish"))
    reopened = Pad(origin)
    reopened.catch_up(pad.touches.values())

    by_hand = kaido.score(game, paper)
    expected = [row["total"] for row in by_hand["breakdown"]], by_hand["ranks"]
    assert outcome(pad) == outcome(reopened) == expected
    assert pad.ledger.view() == reopened.ledger.view()
