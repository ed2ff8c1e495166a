"""The decision at hand as data: what each move costs and brings, and what forbids the rest."""

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.core.view import forbidding
from kaido.core.wording import counted
from kaido.games.tokaido import encounters, inns, road, scoring, stops, villages
from kaido.games.tokaido.components import (
    ENCOUNTER,
    END,
    FARM,
    FARM_COINS,
    HOT_SPRING,
    INN,
    LARGEST_DONATION,
    MEAL,
    PANORAMAS,
    PERSON,
    SEA,
    SOUVENIRS_SHOWN,
    SPRING_POINTS,
    TEMPLE,
    TILE,
    Panorama,
    Space,
)
from kaido.games.tokaido.moves import CHOOSE, DONATIONS, EAT, GO, KEEP, PAINT, purchase
from kaido.games.tokaido.state import (
    CHOOSE_TILE,
    DINE,
    DONATE,
    FREE_MEAL,
    KEEP_ONE,
    PAINT_ANY,
    SHOP,
    SOUVENIRS,
    WALK,
    State,
)
from kaido.games.tokaido.view.types import TokaidoChoices, TokaidoPass, TokaidoPick

_PASSES = {
    SHOP: "Buy nothing",
    PAINT_ANY: "Take no section",
    FREE_MEAL: "Turn it down",
    DINE: "Go without",
}
_LONG_STRIDE = 7  # walking past this many open spaces is more often a slip than a plan


def choices(state: State) -> TokaidoChoices:
    found: TokaidoChoices = {"walks": [], "closed": [], "picks": _picks(state), "decline": None}
    if state.due in _PASSES:
        found["decline"] = _decline(state, any(not pick["rule"] for pick in found["picks"]))
    if state.due != WALK:
        return found
    for space in state.journey.road:
        rule = road.why_not_go(state, space)
        if rule is not None:
            found["closed"].append({"space": space.index, "rule": forbidding(rule)})
            continue
        gain, text = _prospect(state, space)
        if _still_last(state, space):
            text += " It would move again." if state.active.neutral else " You would move again."
        skips = len(found["walks"])
        hasty = skips >= _LONG_STRIDE and not state.active.neutral
        found["walks"].append(
            {
                "move": str(GO[space.index]),
                "space": space.index,
                "gain": gain,
                "coins": FARM_COINS if space.kind == FARM and not state.active.neutral else 0,
                "text": text,
                "warning": f"You would walk past {skips} open spaces." if hasty else None,
            }
        )
    return found


def _still_last(state: State, space: Space) -> bool:
    others = (other for other in state.travellers if other is not state.active)
    return space.distance < END and all(other.space.distance >= space.distance for other in others)


def _decline(state: State, has_choice: bool) -> TokaidoPass:
    last_meal = state.due == DINE and has_choice and state.active.space.distance == END
    warning = "This is the last meal, and coins score nothing." if last_meal else None
    return {"move": str(PASS), "text": _PASSES[state.due], "warning": warning}


def _prospect(state: State, space: Space) -> tuple[str, str]:
    """What a stop would bring: the points in a few signs, and all of it in words."""
    traveller, kind = state.active, space.kind
    if traveller.neutral:
        deeds = {TEMPLE: "The bank donates 1 coin for it.", INN: "One dish leaves the menu."}
        return "", deeds.get(kind, "Nobody else can stop here.")
    if kind <= SEA:
        points, text = _section(state, PANORAMAS[kind])
        return f"+{points}", f"{text}: {counted(points, 'point')}."
    if kind == FARM:
        return "", f"Work for {FARM_COINS} coins; you would have {traveller.coins + FARM_COINS}."
    if kind == HOT_SPRING:
        low, high = (scoring.spring_points(traveller, card) for card in sorted(SPRING_POINTS))
        return f"+{low}–{high}", f"Bathe for {low} or {high} points."
    if kind == TEMPLE:
        most, bank = min(traveller.coins, LARGEST_DONATION), stops.bank_donation(traveller)
        gift = "1 coin" if most == 1 else f"1 to {most} coins"
        gain = f"{1 + bank}" if most == 1 else f"{1 + bank}–{most + bank}"
        extra = ", and the bank adds one" if bank else ""
        return f"+{gain}", f"Give {gift} for a point each{extra}."
    if kind == ENCOUNTER:
        return "", "Meet someone who brings points, coins, a souvenir or a view."
    purse = counted(traveller.coins, "coin")
    if kind == INN:
        dishes = len(state.menu) if state.guests else state.journey.menu_size
        return "", f"A meal scores 6. You would see {dishes} on the menu, with {purse}."
    shown = min(SOUVENIRS_SHOWN, state.decks[SOUVENIRS].left())
    return "", f"See {counted(shown, 'souvenir')}, with {purse}." if shown else "All is sold."


def _section(state: State, panorama: Panorama) -> tuple[int, str]:
    section = state.active.sections[panorama.kind] + 1
    text = f"Section {section} of {panorama.length}"
    if stops.wins_panorama(state, panorama):
        return section + scoring.achievement_points(state.active), f"{text}, and first to finish"
    return section, text


def _pick(
    move: Move, cards: list[str], coins: int, points: int, rule: Rule | None = None, text: str = ""
) -> TokaidoPick:
    return {
        "move": str(move),
        "cards": cards,
        "coins": coins,
        "points": points,
        "text": text,
        "rule": None if rule is None else forbidding(rule),
    }


def _picks(state: State) -> list[TokaidoPick]:
    if state.due == CHOOSE_TILE:
        return [_pick(CHOOSE[tile], [tile], TILE[tile].coins, 0) for tile in state.active.dealt]
    if state.due == DONATE:
        return [_donation(state, move.coins) for move in DONATIONS]
    if state.due == SHOP:
        return [_basket(state, basket) for basket in villages.baskets(villages.wares(state))]
    if state.due == KEEP_ONE:
        return [_meeting(state, card) for card in dict.fromkeys(state.offer)]
    if state.due == PAINT_ANY:
        return [_painting(state, panorama) for panorama in PANORAMAS]
    if state.due in (FREE_MEAL, DINE):
        return [_meal(state, dish) for dish in dict.fromkeys(inns.dishes_offered(state))]
    return []


def _donation(state: State, coins: int) -> TokaidoPick:
    traveller = state.active
    given = coins + stops.bank_donation(traveller)
    amounts = [other.donated + given * (other is traveller) for other in state.travellers]
    text = f"Your rank would score {scoring.temple_points(amounts)[traveller.seat]}"
    rule = stops.why_not_donate(traveller, coins)
    return _pick(DONATIONS[coins - 1], [], -coins, given, rule, text)


def _basket(state: State, basket: int) -> TokaidoPick:
    traveller, on_sale, move = state.active, villages.wares(state), purchase(basket)
    cards, held = list(move.souvenirs), traveller.souvenirs
    _, price = villages.bill(traveller, on_sale, basket)
    points = scoring.souvenir_points(held + cards) - scoring.souvenir_points(held)
    return _pick(move, cards, -price, points, villages.why_not_pay(traveller, on_sale, basket))


def _meeting(state: State, card: str) -> TokaidoPick:
    traveller, person = state.active, PERSON[card]
    points, text = scoring.encounter_points(traveller, card) + person.donation, ""
    if person.panorama is not None:
        if stops.why_not_paint(traveller, person.panorama) is None:
            section, text = _section(state, person.panorama)
            points += section
        else:
            text = "Finished: choose another"
    return _pick(
        KEEP[card], [card], person.coins + encounters.busking(traveller), points, None, text
    )


def _painting(state: State, panorama: Panorama) -> TokaidoPick:
    rule = stops.why_not_paint(state.active, panorama)
    points, text = (0, "Finished") if rule else _section(state, panorama)
    return _pick(PAINT[panorama.kind], [panorama.id], 0, points, rule, text)


def _meal(state: State, dish: str) -> TokaidoPick:
    rule = inns.why_not_eat(state, dish)
    text = "" if rule is None else "Already eaten" if rule is inns.NO_DISH_TWICE else "Too dear"
    return _pick(EAT[dish], [dish], -inns.meal_price(state, dish), MEAL[dish].points, rule, text)
