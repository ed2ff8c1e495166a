"""What is printed on the board, the tiles and the cards, read once from `components.json`."""

import json
from importlib.resources import files
from typing import Any, Final, final

_DATA: Final[dict[str, Any]] = json.loads(
    files("kaido.games.tokaido").joinpath("components.json").read_text(encoding="utf-8")
)
_CONSTANTS: Final[dict[str, Any]] = _DATA["constants"]
_VARIANTS: Final[dict[str, Any]] = _DATA["variants"]
CROSSROADS: Final[dict[str, Any]] = _DATA["crossroads"]

PLAYERS: Final = range(_DATA["players"]["min"], _DATA["players"]["max"] + 1)
DOUBLE_SPACES_FROM: Final[int] = _CONSTANTS["double_spaces_from_players"]
TILES_DEALT: Final[int] = _CONSTANTS["traveller_tiles_dealt"]
FARM_COINS: Final[int] = _CONSTANTS["farm_coins"]
SOUVENIRS_SHOWN: Final[int] = _CONSTANTS["village_cards_shown"]
SET_POINTS: Final[list[int]] = CROSSROADS["souvenir_set_points"]  # the base game reaches only four
LARGEST_DONATION: Final[int] = _CONSTANTS["temple_donation_max"]
TEMPLE_POINTS: Final[list[int]] = _CONSTANTS["temple_rank_points"]
OTHER_DONOR_POINTS: Final[int] = _CONSTANTS["temple_other_donor_points"]
SPARE_MEALS: Final[int] = _CONSTANTS["menu_cards_beyond_pawns"]
GASTRONOMY_SPARE_MEALS: Final[int] = _VARIANTS["gastronomy"]["menu_cards_beyond_pawns"]
FIRST_JOURNEY_COINS: Final[int] = _VARIANTS["first_journey"]["coins"]
PREPARATIONS: Final[list[int]] = _VARIANTS["preparations"]["coin_change_by_start_slot"]
ACHIEVEMENT_POINTS: Final[int] = _DATA["achievements"][0]["points"]

# The kinds of space. The panoramas come first, so that such a kind is an index of `PANORAMAS`.
KINDS: Final = (
    "paddy",
    "mountain",
    "sea",
    "farm",
    "hot_spring",
    "temple",
    "village",
    "encounter",
    "inn",
)
SEA: Final = 2
FARM: Final = 3
HOT_SPRING: Final = 4
TEMPLE: Final = 5
VILLAGE: Final = 6
ENCOUNTER: Final = 7
INN: Final = 8

FAMILIES: Final = ("small_object", "food", "clothing", "art")


@final
class Space:
    """A space as met in one direction: `index` is printed, `distance` is from the start."""

    def __init__(self, data: dict[str, Any], distance: int) -> None:
        self.index: Final[int] = data["index"]
        self.distance: Final = distance
        self.bit: Final[int] = 1 << distance
        self.kind: Final[int] = KINDS.index(data["kind"])
        self.double: Final[bool] = data["double"]
        self.town: Final[str] = data.get("name", "")


@final
class Tile:
    """A traveller tile."""

    def __init__(self, id: str, name: str, title: str, coins: int) -> None:
        self.id: Final = id
        self.name: Final = name
        self.title: Final = title
        self.coins: Final = coins


@final
class Meal:
    def __init__(self, data: dict[str, Any]) -> None:
        self.id: Final[str] = data["id"]
        self.name: Final[str] = data["name"]
        self.cost: Final[int] = data["cost"]
        self.points: Final[int] = data["points"]


@final
class Souvenir:
    def __init__(self, data: dict[str, Any], number: int) -> None:
        self.id: Final[str] = data["id"]
        self.bit: Final[int] = 1 << number
        self.name: Final[str] = data["name"]
        self.family: Final[int] = FAMILIES.index(data["family"])
        self.cost: Final[int] = data["cost"]


@final
class Panorama:
    def __init__(self, data: dict[str, Any]) -> None:
        self.id: Final[str] = data["id"]
        self.kind: Final[int] = KINDS.index(data["id"])
        self.length: Final[int] = data["length"]


@final
class Encounter:
    def __init__(self, data: dict[str, Any]) -> None:
        effect = data["effect"]
        self.id: Final[str] = data["id"]
        self.name: Final[str] = data["kind"].title()
        self.title: Final[str] = data["title"]
        self.coins: Final[int] = effect.get("coins", 0)
        self.donation: Final[int] = effect.get("temple_coins_from_bank", 0)
        # A donation's point is counted with the temple.
        self.points: Final[int] = effect.get("points", 0) - self.donation
        self.gives_souvenir: Final[bool] = "free_souvenirs" in effect
        self.panorama: Final[Panorama | None] = PANORAMA.get(effect.get("panorama", ""))


def _cards(rows: list[dict[str, Any]], face: str) -> list[str]:
    return sorted(str(row[face]) for row in rows for _ in range(row.get("copies", 1)))


TO_EDO: Final = [Space(row, far) for far, row in enumerate(_DATA["road"])]
TO_KYOTO: Final = [Space(row, far) for far, row in enumerate(_DATA["road"][::-1])]
END: Final[int] = len(TO_EDO) - 1
MEAL_STOPS: Final[int] = len([space for space in TO_EDO[1:] if space.kind == INN])

PANORAMAS: Final = [Panorama(row) for row in _DATA["panoramas"]]
PANORAMA: Final = {panorama.id: panorama for panorama in PANORAMAS}
MEAL: Final[dict[str, Meal]] = {row["id"]: Meal(row) for row in _DATA["meals"]}
SOUVENIR: Final[dict[str, Souvenir]] = {
    row["id"]: Souvenir(row, number) for number, row in enumerate(_DATA["souvenirs"])
}
PERSON: Final[dict[str, Encounter]] = {row["id"]: Encounter(row) for row in _DATA["encounters"]}
TILE: Final[dict[str, Tile]] = {
    row["id"]: Tile(row["id"], row["name"], row["title"], row["coins"])
    for row in _DATA["travellers"] + CROSSROADS["travellers"]
}

NO_TILE: Final = Tile("", "", "", FIRST_JOURNEY_COINS)
CHUUBEI: Final = TILE["chuubei"]
HIROSHIGE: Final = TILE["hiroshige"]
HIROTADA: Final = TILE["hirotada"]
KINKO: Final = TILE["kinko"]
MITSUKUNI: Final = TILE["mitsukuni"]
SASAYAKKO: Final = TILE["sasayakko"]
SATSUKI: Final = TILE["satsuki"]
UMEGAE: Final = TILE["umegae"]
YOSHIYASU: Final = TILE["yoshiyasu"]
ZEN_EMON: Final = TILE["zen_emon"]
DAIGORO: Final = TILE["daigoro"]
GOTOZAEMON: Final = TILE["gotozaemon"]
JIROCHO: Final = TILE["jirocho"]
KITA: Final = TILE["kita"]
MIYATAKA: Final = TILE["miyataka"]
NAMPO: Final = TILE["nampo"]

TILE_CARDS: Final = _cards(_DATA["travellers"], "id")
CROSSROADS_TILE_CARDS: Final = sorted(TILE)
MEAL_CARDS: Final = _cards(_DATA["meals"], "id")
SOUVENIR_CARDS: Final = _cards(_DATA["souvenirs"], "id")
ENCOUNTER_CARDS: Final = _cards(_DATA["encounters"], "id")
SPRING_CARDS: Final = _cards(_DATA["hot_springs"], "points")
SPRING_POINTS: Final = {card: int(card) for card in SPRING_CARDS}
