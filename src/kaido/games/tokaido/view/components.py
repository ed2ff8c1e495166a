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
from kaido.games.tokaido.crossroads.components import AMULETS, CALLIGRAPHY, CARDS, NEW_CHOICES, Card
from kaido.games.tokaido.state import TILES, State
from kaido.games.tokaido.view.types import (
    SpaceKind,
    TokaidoCard,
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
    "daigoro": "Is given a souvenir at each of the three middle inns.",
    "gotozaemon": "Earns 1 coin at every panorama.",
    "jirocho": "May stake 1 coin on the die at each of the three middle inns.",
    "kita": "May both have an encounter and buy a calligraphy.",
    "miyataka": "May both give at a temple and buy an amulet.",
    "nampo": "Each meal also scores its printed price.",
}
POWERS_IN_CROSSROADS = {
    "hirotada": "The bank gives 1 coin for him, for 1 point, with each gift and each amulet.",
    "mitsukuni": "Scores 1 more for each hot spring, bathhouse and achievement.",
}
NEW_CHOICE_TEXTS = {
    "cherry_tree": "Take 2 points and 1 coin.",
    "gaming_room": "Stake 2 coins, and take twice the die's roll: 0, 1, 2, 3, 3 or 4.",
    "bathhouse": "Pay 1 coin for 4 points. It counts towards the Bather.",
    "amulet": "Buy a secret charm for 1 coin, to use once.",
    "legendary_object": "Buy one treasure for 1 to 3 coins. It counts towards the Collector.",
    "calligraphy": "Buy a secret goal for 1 coin. It counts towards the Chatterbox.",
}
_SCROLL = "1 point for each souvenir and each other legendary object, now or later."
_FIFTH_FAMILY = "A fifth family for your sets. A set's fifth card scores 9."
EFFECTS = {
    "devotion": "One card's price becomes your gift to the temple.",
    "fortune": "Before moving, roll the die and take that many coins.",
    "friendship": "Join a traveller on a space made for one.",
    "health": "Take both choices of a space.",
    "hospitality": "Eat one dish of a menu for nothing.",
    "vitality": "After a stop ahead of everyone, move again.",
    "contemplation": "3 for each finished panorama, and 1 for each cherry tree.",
    "fasting": "3 for each inn at which you eat nothing.",
    "foresight": "2 for each coin left at the end.",
    "nostalgia": "2 for each legendary object, and 1 for each souvenir.",
    "patience": "6 for arriving last at the end, 4 for last but one, or else 2.",
    "perfection": "2 for each achievement, and 1 for each calligraphy.",
    "shodo": _SCROLL,
    "emaki": _SCROLL,
    "buppatsu": _FIFTH_FAMILY,
    "ema": _FIFTH_FAMILY,
    "murasame": "A sword worth 8 points.",
    "masamune": "A sword worth 8 points.",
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
    crossroads, tiles = state.journey.crossroads, state.journey.deck_cards[TILES]
    powers = POWERS | POWERS_IN_CROSSROADS if crossroads else POWERS
    choices = {kind: SPACES[kind] for kind in KINDS[:INN]} | NEW_CHOICE_TEXTS if crossroads else {}
    return {
        "road": [_space(state, space) for space in state.journey.road],
        "travellers": {
            id: {"name": tile.name, "title": tile.title, "coins": tile.coins, "power": powers[id]}
            for id, tile in TILE.items()
            if id in tiles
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
        "choices": {id: _named(choice_name(id), text) for id, text in choices.items()},
        "cards": {card.id: _card(card) for card in CARDS if crossroads},
    }


def choice_name(choice: str) -> str:
    return choice.replace("_", " ").capitalize()


def _card(card: Card) -> TokaidoCard:
    secret = "amulet" if card.bit & AMULETS else "calligraphy" if card.bit & CALLIGRAPHY else ""
    pile = secret or "legendary_object"
    return {"name": card.name, "text": EFFECTS[card.id], "cost": card.cost, "pile": pile}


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
        "new_choice": NEW_CHOICES[space.kind]
        if state.journey.crossroads and space.kind != INN
        else None,
    }
