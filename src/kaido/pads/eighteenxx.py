"""The quick sum at the end of an 18xx game: cash, shares at their prices, and privates."""

from collections.abc import Mapping

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup, shared_ranks
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.title import SHARES, Title
from kaido.games.eighteenxx.titles import read_title, title_file
from kaido.pads import fields
from kaido.pads.errors import BadPad
from kaido.pads.results import Result, totalled

CATEGORIES = {"cash": "Cash", "shares": "Shares", "privates": "Privates"}

PAD_FIELDS: Mapping[str, str] = {"prices": "prices", "price": "prices"}


def player_fields(definition: GameDefinition) -> Mapping[str, str]:
    """Only this title's corporations, so that another title's column is refused."""
    ids = [row["id"] for row in title_file(definition.name)["corporations"]]
    return fields.spellings([*CATEGORIES, *ids], money="cash")


def title_of(definition: GameDefinition, setup: Setup) -> Title:
    return read_title(definition.name, len(setup.players), setup.options)


def market_prices(title: Title) -> list[int]:
    return sorted({cell.price for cell in title.cells})


def read(
    definition: GameDefinition,
    setup: Setup,
    pad: Mapping[str, object],
    entries: list[dict[str, object]],
) -> Result:
    title, names = title_of(definition, setup), setup.players
    ids = fields.spellings(title.charter_named, **{c.name: c.id for c in title.charters})
    given = fields.named(pad.get("prices"), ids, "The prices")
    prices = {id: _price(title, id, value) for id, value in given.items()}
    held = dict.fromkeys(title.charter_named, 0)
    owners: dict[str, str] = {}
    breakdown = []
    for name, entry in zip(names, entries, strict=True):
        shares = 0
        for id, value in fields.gathered(entry, "shares", ids, f"{name}'s shares").items():
            count = _shares(value, f"{name}'s shares of {id}")
            held[id] += count
            if count and not prices.get(id) and held[id] > _given_early(title, id):
                raise BadPad(f"{name} holds shares of {id}, and the pad gives no price for it.")
            if held[id] > SHARES:
                raise BadPad(f"That makes {held[id]} shares of {id}, which has {SHARES}.")
            shares += count * prices.get(id, 0)
        cash = fields.number(entry.get("cash"), f"{name}'s cash")
        privates = _privates(title, name, entry.get("privates"), owners)
        breakdown.append(totalled(CATEGORIES, [cash, shares, privates]))
    return Result(names, CATEGORIES, breakdown, shared_ranks([row["total"] for row in breakdown]))


def _given_early(title: Title, id: str) -> int:
    """How many shares a private can give before the corporation starts. They are worth nothing."""
    swapped = [p.power.corporation for p in title.privates if isinstance(p.power, ShareExchange)]
    return [*swapped, *(private.gives_share for private in title.privates)].count(id)


def _price(title: Title, id: str, value: object) -> int:
    price = fields.number(value, f"The price of {id}")
    if price and price not in market_prices(title):
        raise BadPad(f"The price of {id}: the market, with these options, has no cell of {price}.")
    return price


def _shares(value: object, what: str) -> int:
    """A count of shares, or a percentage with its sign."""
    if isinstance(value, str) and value.strip().endswith(("%", "％")):
        count, odd = divmod(fields.number(value.strip()[:-1], what, 100), 100 // SHARES)
        if odd:
            raise BadPad(f"{what}: a share is {100 // SHARES}%.")
        return count
    count = fields.number(value, what)
    if count > SHARES:
        raise BadPad(f"{what}: there are {SHARES} shares, not {count:,}. For a percentage, add %.")
    return count


def _privates(title: Title, name: str, value: object, owners: dict[str, str]) -> int:
    known = title.private_named | {private.name: private for private in title.privates}
    worth = 0
    for private in fields.several_of(value, known, f"{name}'s privates"):
        if private.id in owners:
            raise BadPad(
                f"{private.name} is listed for {owners[private.id]}, and again for {name}."
            )
        owners[private.id] = name
        worth += private.price
    return worth
