"""What an export says before its actions: the title, the players, the options and the seed."""

import re
from typing import Final, final

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup
from kaido.core.errors import BadRecord, BadSetup, quoted
from kaido.core.names import name_key
from kaido.core.wording import listed
from kaido.games import RAILWAYS, definition
from kaido.games.eighteenxx import draws
from kaido.games.eighteenxx.interchange.fields import Fields, as_fields, whole
from kaido.games.eighteenxx.state import DEAL, State

_MODULUS: Final = 2**31


@final
class Header:
    def __init__(self, data: Fields) -> None:
        self.definition: Final = _definition(data.get("title"))
        if data.get("status") == "archived" and not data.get("actions"):
            raise BadRecord(
                "18xx.games has archived this game and deleted its moves, so there is nothing to "
                "replay."
            )
        players = data.get("players")
        if not isinstance(players, list):
            raise BadRecord(f"The file's players should be a list, not {quoted(players)}.")
        rows: list[Fields] = [as_fields(player, "A player") for player in players]
        names = self.definition.setup(_distinct(self.definition, rows)).players
        settings = as_fields(data.get("settings") or {}, "The file's settings")
        self.setup: Final[Setup] = self.definition.setup(
            names, _options(self.definition, settings, len(names))
        )
        self._seed: Final = settings.get("seed")
        self._id: Final = data.get("id")
        # How the site lists the game. A hot-seat game has no number.
        self.number: Final[int | None] = whole(self._id) if whole(self._id) >= 0 else None
        description = data.get("description")
        self.name: Final[str] = description.strip() if isinstance(description, str) else ""
        # Actions name a player by id, or in old files by name.
        self._seats: Final[dict[object, int]] = {name: seat for seat, name in enumerate(names)}
        self._seats.update({_name(row): seat for seat, row in enumerate(rows)})
        ids = [_key(row.get("id")) for row in rows]
        for seat, id in enumerate(ids):
            if id is not None:
                if id in ids[:seat]:
                    raise BadRecord(f"Two players have the id {quoted(id)}.")
                self._seats[id] = seat

    def seat_of(self, entity: object) -> int:
        """The seat of the player whom an action names, or -1."""
        if isinstance(entity, (int, str)):
            seat = self._seats.get(entity)
            if seat is not None:
                return seat
        return self._seats.get(_key(entity), -1)

    def seed(self) -> int:
        seed = self._seed
        if seed is None or (isinstance(seed, str) and not seed.strip()):
            id = self._id if isinstance(self._id, str) else str(max(0, whole(self._id)))
            digits = re.search("[0-9]+", str(id))
            # No earlier digit counts, since 10**31 is a multiple of the modulus.
            return int(digits[0][-31:]) if digits else 0
        if isinstance(seed, int) and not isinstance(seed, bool):
            return seed
        if whole(seed) < 0:
            raise BadRecord(f"The file's seed should be a whole number, not {quoted(seed)}.")
        return whole(seed)


def site_draws(state: State, seed: int) -> list[str]:
    """What the site draws with this seed, for the draw that is due; for a deal, all of them."""
    ids, numbers = draws.drawable(state), [seed % _MODULUS]
    for _ in range(state.draws + len(ids)):
        numbers.append((1103515245 * numbers[-1] + 12345) % _MODULUS)
    numbers = numbers[1 + state.draws :]
    if draws.due(state) != DEAL:
        return [ids[numbers[0] % len(ids)]]
    return [id for _, id in sorted(zip(numbers, ids, strict=True))][: len(state.players)]


def _definition(title: object) -> GameDefinition:
    if title is None:
        raise BadRecord('The file has no "title".')
    try:
        if isinstance(title, str) and definition(title).name in RAILWAYS:
            return definition(title)
    except BadSetup:
        pass
    known = listed([definition(name).title for name in RAILWAYS])
    raise BadRecord(
        f"This is a game of {quoted(title)}. Of the titles on 18xx.games, kaido plays {known}."
    )


def _name(player: Fields) -> str:
    name = player.get("name")
    if name is None:
        raise BadRecord('A player has no "name".')
    if not isinstance(name, str):
        raise BadRecord(f"A player's name should be text, not {quoted(name)}.")
    return name


def _distinct(found: GameDefinition, players: list[Fields]) -> list[str]:
    """The names. On the site a player may have a corporation's, and here not."""
    names = [_name(player) for player in players]
    taken = [name_key(name) for name in found.taken_names]
    for seat, name in enumerate(names):
        if name_key(name) in taken:
            while name in names:
                name = f"{name.strip()} (player)"
            names[seat] = name
    return names


def _key(id: object) -> object:
    if whole(id) >= 0:
        return whole(id)
    return id.strip() if isinstance(id, str) else None


def _options(found: GameDefinition, settings: Fields, players: int) -> list[str]:
    """The site ignores an option that does not fit the number of players."""
    names = settings.get("optional_rules") or []
    if not isinstance(names, list):
        raise BadRecord(f"The file's optional rules should be a list, not {quoted(names)}.")
    unfit = [o.name for o in found.options if o.players and players not in o.players]
    options: list[str] = []
    for name in names:
        if not isinstance(name, str):
            raise BadRecord(f"An optional rule should be text, not {quoted(name)}.")
        if name.strip().lower() not in unfit:
            options.append(name)
    return options
