"""The components, with the words that a board prints on them."""

from typing import cast

from kaido.games.tokaido import road, words
from kaido.games.tokaido.components import (
    FAMILIES,
    INN,
    KINDS,
    MEAL,
    PANORAMAS,
    PERSON,
    SOUVENIR,
    TILE,
    Space,
)
from kaido.games.tokaido.state import State
from kaido.games.tokaido.view.types import (
    SpaceKind,
    TokaidoComponents,
    TokaidoNamed,
    TokaidoSpace,
)

SPACES = {
    "paddy": "Paint the next of 3 sections, for 1 to 3 points.",
    "mountain": "Paint the next of 4 sections, for 1 to 4 points.",
    "sea": "Paint the next of 5 sections, for 1 to 5 points.",
    "farm": "Work for 3 coins.",
    "hot_spring": "Bathe for 2 or 3 points.",
    "temple": "Give 1 to 3 coins, for a point each and a place in the temple's ranking.",
    "village": "See 3 souvenirs and buy any. A set of four families scores 1, 3, 5 and 7.",
    "encounter": "Meet someone who brings points, coins, a souvenir or a view.",
    "inn": "Everyone stops here. A meal scores 6; the last to arrive leaves first.",
}
POWERS = {
    "chuubei": "Has an encounter at each of the three middle inns.",
    "hiroshige": "Paints a section of any panorama at each of the three middle inns.",
    "hirotada": "At each temple the bank gives 1 more coin for him, for 1 more point.",
    "kinko": "Pays 1 coin less for every meal.",
    "mitsukuni": "Scores 1 more for each hot spring and each achievement.",
    "sasayakko": "Buying two or three souvenirs, gets the cheapest free.",
    "satsuki": "Is offered a random meal for nothing at every inn.",
    "umegae": "Earns 1 coin and 1 point at every encounter.",
    "yoshiyasu": "Draws two cards at each encounter, and keeps one.",
    "zen_emon": "In each village, pays 1 coin for the dearest souvenir he buys.",
}
PEOPLE = {
    "shokunin": "The artisan gives a souvenir.",
    "annaibito_paddy": "The guide shows a section of the paddy.",
    "annaibito_mountain": "The guide shows a section of the mountain.",
    "annaibito_sea": "The guide shows a section of the sea.",
    "samurai": "The samurai brings 3 points.",
    "kuge": "The noble gives 3 coins.",
    "miko": "The shrine maiden donates 1 coin in your name, for 1 point.",
}
ACHIEVEMENTS = {
    **{panorama.id: "First to finish it" for panorama in PANORAMAS},
    "gourmet": "Dearest meals in all",
    "bather": "Most hot springs",
    "chatterbox": "Most encounters",
    "collector": "Most souvenirs",
}
FAMILY_NAMES = ("Small object", "Food and drink", "Clothing", "Art")
GLOSSES = {
    "dango": "Rice dumplings",
    "misoshiru": "Miso soup",
    "nigirimeshi": "Rice balls",
    "soba": "Buckwheat noodles",
    "sushi": "Fish on rice",
    "tempura": "Fried prawns",
    "tofu": "Bean curd",
    "yakitori": "Chicken skewers",
    "donburi": "Rice bowl",
    "fugu": "Pufferfish",
    "sashimi": "Sliced raw fish",
    "tai_meshi": "Sea bream rice",
    "udon": "Wheat noodles",
    "unagi": "Grilled eel",
    "gofu": "Paper charm",
    "hashi": "Chopsticks",
    "koma": "Spinning top",
    "uchiwa": "Round fan",
    "washi": "Fine paper",
    "yunomi": "Teacup",
    "kamaboko": "Fish cake",
    "konpeito": "Sugar stars",
    "manju": "Steamed bun",
    "daifuku": "Filled rice cake",
    "ocha": "Green tea",
    "sake": "Rice wine",
    "furoshiki": "Wrapping cloth",
    "geta": "Wooden clogs",
    "haori": "Jacket",
    "kan_zashi": "Hairpin",
    "sandogasa": "Sedge hat",
    "yukata": "Summer robe",
    "jubako": "Tiered box",
    "netsuke": "Carved toggle",
    "shikki": "Lacquerware",
    "shamisen": "Three-stringed lute",
    "sumie": "Ink painting",
    "ukiyoe": "Woodblock print",
}


def components(state: State) -> TokaidoComponents:
    return {
        "road": [_space(state, space) for space in state.journey.road],
        "travellers": {
            id: {"name": tile.name, "title": tile.title, "coins": tile.coins, "power": POWERS[id]}
            for id, tile in TILE.items()
        },
        "meals": {
            id: {"name": meal.name, "text": GLOSSES[id], "cost": meal.cost, "points": meal.points}
            for id, meal in MEAL.items()
        },
        "souvenirs": {
            id: {
                "name": card.name,
                "text": GLOSSES[id],
                "family": FAMILIES[card.family],
                "cost": card.cost,
            }
            for id, card in SOUVENIR.items()
        },
        "families": dict(zip(FAMILIES, FAMILY_NAMES, strict=True)),
        "encounters": {id: _named(person.name, PEOPLE[id]) for id, person in PERSON.items()},
        "achievements": {id: _named(id.title(), text) for id, text in ACHIEVEMENTS.items()},
        "panoramas": [
            {"id": panorama.id, "name": panorama.id.title(), "length": panorama.length}
            for panorama in PANORAMAS
        ],
    }


def _named(name: str, text: str) -> TokaidoNamed:
    return {"name": name, "text": text}


def _space(state: State, space: Space) -> TokaidoSpace:
    kind = KINDS[space.kind]
    name = words.place_of(state, space).removeprefix("the ") if space.kind == INN else kind
    return {
        "index": space.index,
        "kind": cast(SpaceKind, kind),
        "name": name.replace("_", " ").capitalize(),
        "text": SPACES[kind] if space.distance else "The journey starts here.",
        "room": road.room(state, space),
    }
