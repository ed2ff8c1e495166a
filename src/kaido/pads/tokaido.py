"""Tokaido's scoring, from cards, from points counted by hand, or from both.

Whatever scores on the road is either a card on the pad or a part of `points`. So that nothing
counts twice, what is asked at Edo adds only what Edo brings: `gifts` decide the temple's ranking
and score no point a coin, and a panorama's achievement scores only beside its finished panorama.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup, shared_ranks
from kaido.games.tokaido import scoring
from kaido.games.tokaido.collection import Collection
from kaido.games.tokaido.components import (
    ENCOUNTER_CARDS,
    FAMILIES,
    MEAL,
    MEAL_CARDS,
    MEAL_STOPS,
    NO_TILE,
    PANORAMA,
    PERSON,
    SOUVENIR,
    SPRING_CARDS,
    TILE,
    TILE_CARDS,
)
from kaido.games.tokaido.scoring import END_ACHIEVEMENTS
from kaido.pads import crossroads, fields
from kaido.pads.errors import BadPad
from kaido.pads.results import Result, totalled

_LABELS = (*scoring.CATEGORIES, *scoring.CROSSROADS_CATEGORIES)
_ALL_CATEGORIES = {"track": "By hand"} | {text.lower().replace(" ", "_"): text for text in _LABELS}
_BASE_CATEGORIES = dict(list(_ALL_CATEGORIES.items())[: 1 + len(scoring.CATEGORIES)])
ACHIEVEMENTS = (*PANORAMA, *END_ACHIEVEMENTS)
# Only its family matters to a souvenir's score, so one card stands for each family.
SOUVENIR_OF = {FAMILIES[card.family]: card.id for card in SOUVENIR.values()}
_FAMILIES = fields.spellings(FAMILIES, small_objects="small_object", clothes="clothing")
_PEOPLE = fields.spellings(
    PERSON, **{f"guide_{p.panorama.id}": p.id for p in PERSON.values() if p.panorama}
)

PAD_FIELDS: Mapping[str, str] = {"neutral": "neutral"}
PLAYER_FIELDS: Mapping[str, str] = (
    fields.spellings(
        ["traveller", "points", *PANORAMA, "panoramas", "springs", "meals", "souvenirs"],
        traveler="traveller",
        track="points",
        vp="points",
        hot_springs="springs",
    )
    | fields.spellings(["encounters", "donated", "gifts", "achievements"], donations="donated")
    | _FAMILIES
    | crossroads.PLAYER_FIELDS
)


@dataclass
class Journey:
    """One traveller's part of the pad."""

    name: str
    cards: Collection = field(default_factory=Collection)
    extras: crossroads.Extras | None = None  # if Crossroads is played
    points: int = 0  # counted by hand
    donations: tuple[int, ...] = ()  # on a live pad: the coins given at each visit to a temple
    gifts: int | None = None  # all their coins on the temple, if more than `cards.donated`

    @property
    def on_temple(self) -> int:
        return max(self.cards.donated, self.gifts or 0)

    def has_finished(self, panorama: str) -> bool:
        return self.cards.sections[PANORAMA[panorama].kind] == PANORAMA[panorama].length


def holders_by_cards(journeys: Sequence[Journey]) -> dict[str, list[int]]:
    """The seats that each of the last four achievements goes to."""
    won = scoring.Awards([journey.cards for journey in journeys]).achievements
    return {id: [seat for seat, ids in enumerate(won) if id in ids] for id in END_ACHIEVEMENTS}


def result(
    journeys: Sequence[Journey], holders: Mapping[str, list[int]], neutral: int, arrived: bool
) -> Result:
    """The standings on the road, or with what Edo brings once the travellers have `arrived`."""
    temple = scoring.temple_points([*(journey.on_temple for journey in journeys), neutral])
    categories = _BASE_CATEGORIES if journeys[0].extras is None else _ALL_CATEGORIES
    breakdown, merits = [], []
    for seat, journey in enumerate(journeys):
        held = [
            id for id, seats in holders.items() if seat in seats and (arrived or id in PANORAMA)
        ]
        scored = [id for id in held if id not in PANORAMA or journey.has_finished(id)]
        points = scoring.points(journey.cards, temple[seat] if arrived else 0, len(scored))
        if journey.extras is not None:
            points += scoring.crossroads_points(journey.cards, len(held) if arrived else None)
        breakdown.append(totalled(categories, [journey.points, *points]))
        merits.append(breakdown[-1]["total"] * (len(ACHIEVEMENTS) + 1) + len(held))
    return Result(
        [journey.name for journey in journeys], categories, breakdown, shared_ranks(merits)
    )


def check(journeys: Sequence[Journey]) -> None:
    """Refuse what the box does not hold."""
    hands = [journey.cards for journey in journeys]
    tiles = Counter(hand.tile.name for hand in hands if hand.tile is not NO_TILE)
    for name, count in tiles.items():
        if count > 1:
            raise BadPad(f"{count} players travel as {name}, and the game has one such tile.")
    families = [FAMILIES[SOUVENIR[card].family] for hand in hands for card in hand.souvenirs]
    _check_deck(
        "souvenirs of the {} family", families, [FAMILIES[c.family] for c in SOUVENIR.values()]
    )
    _check_deck("hot springs worth {}", [c for hand in hands for c in hand.springs], SPRING_CARDS)
    _check_deck("meals of {}", [c for hand in hands for c in hand.meals], MEAL_CARDS)
    _check_deck("{} encounters", [c for hand in hands for c in hand.encounters], ENCOUNTER_CARDS)
    crossroads.check([journey.extras for journey in journeys if journey.extras])
    for journey in journeys:
        _check_journey(journey)


def _check_deck(what: str, held: list[str], deck: list[str]) -> None:
    for card, count in Counter(held).items():
        fields.within_the_box(count, what.format(card.replace("_", " ")), deck.count(card))


def _check_journey(journey: Journey) -> None:
    name, cards = journey.name, journey.cards
    if journey.extras is None and cards.tile.id not in ("", *TILE_CARDS):
        raise BadPad(f"{name} travels as {cards.tile.name}, which needs the option crossroads.")
    for panorama in PANORAMA.values():
        if cards.sections[panorama.kind] > panorama.length:
            raise BadPad(f"{name}'s {panorama.id} panorama has only {panorama.length} sections.")
    if len(cards.meals) > MEAL_STOPS:
        raise BadPad(f"{name} has too many meals: the road has {MEAL_STOPS} inns to eat at.")
    for dish, count in Counter(cards.meals).items():
        if count > 1:
            raise BadPad(f"{name} has {MEAL[dish].name} twice, and nobody eats a dish twice.")


def read(
    definition: GameDefinition,
    setup: Setup,
    pad: Mapping[str, object],
    entries: list[dict[str, object]],
) -> Result:
    journeys = [_journey(name, entry) for name, entry in zip(setup.players, entries, strict=True)]
    for journey, entry in zip(journeys, entries, strict=True):
        journey.extras = crossroads.read(setup, journey.name, entry, by_hand=journey.points > 0)
        if journey.extras is not None:
            journey.extras.add_to(journey.cards)
    check(journeys)
    if "first_journey" in setup.options and any(j.cards.tile is not NO_TILE for j in journeys):
        raise BadPad("A first journey is made without travellers' tiles.")
    neutral = _neutral(pad.get("neutral"))
    if neutral and len(journeys) > 2:
        raise BadPad("Only a game of 2 players has a neutral traveller.")
    return result(journeys, _holders(journeys, entries), neutral, arrived=True)


def _neutral(value: object) -> int:
    what = "The neutral traveller's gifts"
    if isinstance(value, Mapping):
        value = fields.named(value, {"gifts": "gifts", "donated": "gifts"}, what).get("gifts")
    return fields.number(value, what)


def _journey(name: str, entry: Mapping[str, object]) -> Journey:
    def listed(field: str, known: Mapping[str, str]) -> list[str]:
        return fields.several_of(entry.get(field), known, f"{name}'s {field}")

    cards = Collection()
    if not fields.is_blank(entry.get("traveller")):
        cards.tile = fields.one_of(entry["traveller"], TILE, f"{name}'s traveller")
    painted = fields.gathered(entry, "panoramas", fields.spellings(PANORAMA), f"{name}'s panoramas")
    cards.sections = [
        fields.number(painted.get(id), f"{name}'s sections of the {id}", panorama.length)
        for id, panorama in PANORAMA.items()
    ]
    springs = fields.numbers(entry.get("springs"), f"{name}'s springs")
    worths = fields.spellings(SPRING_CARDS)
    cards.springs = [
        fields.one_of(n, worths, f"The points on each of {name}'s springs") for n in springs
    ]
    cards.meals = listed("meals", fields.spellings(MEAL))
    cards.encounters = listed("encounters", _PEOPLE)
    cards.souvenirs = _souvenirs(entry, f"{name}'s souvenirs")
    cards.donated = fields.number(entry.get("donated"), f"{name}'s donated coins")
    if cards.donated < sum(PERSON[card].donation for card in cards.encounters):
        raise BadPad(f"{name}'s donated coins must include the one that each Miko gave.")
    journey = Journey(name, cards, points=fields.number(entry.get("points"), f"{name}'s points"))
    if not fields.is_blank(entry.get("gifts")):
        journey.gifts = fields.number(entry["gifts"], f"{name}'s gifts")
        if journey.gifts < cards.donated:
            raise BadPad(
                f"{name}'s gifts are all their coins on the temple: {cards.donated} or more."
            )
        if journey.gifts - cards.donated > journey.points:
            raise BadPad(
                f"{name}'s gifts are not in their points. Give coins yet to be scored as donated."
            )
    return journey


def _souvenirs(entry: Mapping[str, object], what: str) -> list[str]:
    """Counts by family, or a list of cards or families."""
    value = entry.get("souvenirs")
    families: list[str] = []
    if not isinstance(value, Mapping):
        known = _FAMILIES | {card.id: FAMILIES[card.family] for card in SOUVENIR.values()}
        families = fields.several_of(value, known, what)
    counted = {**entry, "souvenirs": value if isinstance(value, Mapping) else None}
    counts = fields.gathered(counted, "souvenirs", _FAMILIES, what)
    if families and counts:
        raise BadPad(f"{what} are given twice: as a list, and by family.")
    for family, count in counts.items():
        families += [family] * fields.number(count, what, fields.LONGEST_LIST)
    return [SOUVENIR_OF[family] for family in families]


def _holders(journeys: list[Journey], entries: list[dict[str, object]]) -> dict[str, list[int]]:
    """Those whom the pad names for an achievement, or else those whom the cards name."""
    known = fields.spellings(ACHIEVEMENTS, **{f"{id}_panorama": id for id in PANORAMA})
    claims = []
    for journey, entry in zip(journeys, entries, strict=True):
        what = f"{journey.name}'s achievements"
        claims.append(set(fields.several_of(entry.get("achievements"), known, what)))
    all_cards = not any(journey.points for journey in journeys)
    holders = holders_by_cards(journeys)
    for id in ACHIEVEMENTS:
        named = [seat for seat, claimed in enumerate(claims) if id in claimed]
        if id in PANORAMA:
            holders[id] = _first_to_finish(id, journeys, named)
        elif all_cards and not set(named) <= set(holders[id]):
            name = journeys[min(set(named) - set(holders[id]))].name
            raise BadPad(f"By the cards on the pad, {name} is not the {id.title()}.")
        elif named and not all_cards:
            holders[id] = named
    return holders


def _first_to_finish(id: str, journeys: list[Journey], named: list[int]) -> list[int]:
    seats = named or [seat for seat, journey in enumerate(journeys) if journey.has_finished(id)]
    names = " and ".join(journeys[seat].name for seat in seats)
    if len(named) > 1:
        raise BadPad(f"{names} have the {id} achievement, and only the first to finish takes it.")
    if len(seats) > 1:
        raise BadPad(f'{names} finished the {id}. Add "{id}" to the achievements of the first.')
    if named and not journeys[named[0]].points and not journeys[named[0]].has_finished(id):
        raise BadPad(f"{names} has the {id} achievement without the whole panorama.")
    return seats
