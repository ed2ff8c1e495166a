"""The cards, amounts and choices that a traveller may take, with what each costs and brings."""

from collections.abc import Iterator

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.core.view import forbidding
from kaido.games.tokaido import encounters, inns, scoring, stops, villages
from kaido.games.tokaido.components import (
    FARM,
    FARM_COINS,
    HOT_SPRING,
    PANORAMAS,
    PERSON,
    SEA,
    TILE,
    Panorama,
)
from kaido.games.tokaido.crossroads import (
    amulets,
    calligraphy,
    gaming_room,
    legendary_objects,
    piles,
    turn,
)
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    BATHHOUSE_COST,
    CALLIGRAPHY,
    CHERRY_TREE_COINS,
    CHERRY_TREE_POINTS,
    DEVOTION,
    FARM_STAKE,
    HOSPITALITY,
    JIROCHO_STAKE,
    Card,
    cards_in,
)
from kaido.games.tokaido.moves import (
    BUY_CARD,
    CHOOSE_NEW,
    CHOOSE_USUAL,
    DONATIONS,
    EAT,
    KEEP,
    PAINT,
    TRAVEL_AS,
    purchase,
    with_amulet,
)
from kaido.games.tokaido.state import (
    BUY_FROM_PILE,
    CHOOSE_TILE,
    DINE,
    DONATE,
    FIRST_CHOICE,
    FREE_MEAL,
    KEEP_ONE,
    OTHER_CHOICE,
    PAINT_ANY,
    SHOP,
    STAKE,
    State,
)
from kaido.games.tokaido.view import prospects
from kaido.games.tokaido.view.types import TokaidoPick

_Offer = tuple[Move, TokaidoPick]


def picks(state: State) -> list[TokaidoPick]:
    """Those without an amulet come first."""
    plain = _plain(state)
    return [*(pick for _, pick in plain), *_with_amulets(state, plain)]


def _plain(state: State) -> list[_Offer]:
    due = state.due
    if due == CHOOSE_TILE:
        return [_offer(TRAVEL_AS[id], [id], TILE[id].coins, 0) for id in state.active.dealt]
    if due == DONATE:
        return [_donation(state, move.coins) for move in DONATIONS]
    if due == SHOP:
        return [_basket(state, basket) for basket in villages.baskets(villages.wares(state))]
    if due == KEEP_ONE:
        return [_meeting(state, card) for card in dict.fromkeys(state.offer)]
    if due == PAINT_ANY:
        return [_painting(state, panorama) for panorama in PANORAMAS]
    if due in (FREE_MEAL, DINE):
        dishes = dict.fromkeys(inns.dishes_offered(state))
        return [_meal(state, dish, inns.meal_price(state, dish)) for dish in dishes]
    if due == FIRST_CHOICE:
        return [_choice(state, False), _choice(state, True)]
    if due == OTHER_CHOICE:
        return [_choice(state, not state.chose_new)]
    if due == BUY_FROM_PILE:
        return [_card(state, card) for card in cards_in(piles.on_sale(state))]
    if due == STAKE:
        move, rule = CHOOSE_NEW[FARM], gaming_room.why_not_stake(state.active, JIROCHO_STAKE)
        return [
            _offer(move, [move.choice], -JIROCHO_STAKE, 0, rule, prospects.wager(JIROCHO_STAKE))
        ]
    return []


def _with_amulets(state: State, plain: list[_Offer]) -> Iterator[TokaidoPick]:
    held = state.active.held
    for move, pick in plain if held & DEVOTION else []:
        if gift := amulets.gift(state, move):
            devoted = str(with_amulet(move, "devotion"))
            yield {**pick, "move": devoted, "points": pick["points"] + gift, "amulet": "devotion"}
    for dish in dict.fromkeys(state.menu) if held & HOSPITALITY and state.due == DINE else []:
        move, pick = _meal(state, dish, 0)
        yield {**pick, "move": str(with_amulet(move, "hospitality")), "amulet": "hospitality"}


def _offer(
    move: Move, cards: list[str], coins: int, points: int, rule: Rule | None = None, text: str = ""
) -> _Offer:
    return move, {
        "move": str(move),
        "cards": cards,
        "coins": coins,
        "points": points,
        "text": text,
        "rule": None if rule is None else forbidding(rule),
        "amulet": None,
    }


def _donation(state: State, coins: int) -> _Offer:
    traveller = state.active
    given = coins + stops.bank_donation(traveller)
    amounts = [other.donated + given * (other is traveller) for other in state.travellers]
    text = f"Your rank would score {scoring.temple_points(amounts)[traveller.seat]}"
    rule = stops.why_not_donate(traveller, coins)
    return _offer(DONATIONS[coins - 1], [], -coins, given, rule, text)


def _basket(state: State, basket: int) -> _Offer:
    traveller, on_sale, move = state.active, villages.wares(state), purchase(basket)
    cards, rule = list(move.souvenirs), villages.why_not_pay(traveller, on_sale, basket)
    _, price = villages.bill(traveller, on_sale, basket)
    return _offer(move, cards, -price, scoring.souvenir_gain(traveller, cards), rule)


def _meeting(state: State, card: str) -> _Offer:
    traveller, person = state.active, PERSON[card]
    points, text = scoring.encounter_points(traveller, card) + person.donation, ""
    if person.panorama is not None:
        if stops.why_not_paint(traveller, person.panorama) is None:
            section, text = prospects.section(state, person.panorama)
            points += section
        else:
            text = "Finished: choose another"
    return _offer(KEEP[card], [card], person.coins + encounters.busking(state), points, None, text)


def _painting(state: State, panorama: Panorama) -> _Offer:
    rule = stops.why_not_paint(state.active, panorama)
    points, text = (0, "Finished") if rule else prospects.section(state, panorama)
    return _offer(PAINT[panorama.kind], [panorama.id], 0, points, rule, text)


def _meal(state: State, dish: str, price: int) -> _Offer:
    rule = inns.why_not_eat(state, dish, price)
    text = "" if rule is None else "Already eaten" if rule is inns.NO_DISH_TWICE else "Too dear"
    return _offer(EAT[dish], [dish], -price, scoring.meal_points(state.active, dish), rule, text)


def _choice(state: State, new: bool) -> _Offer:
    traveller, kind, rule = state.active, state.active.space.kind, turn.why_not_choose(state, new)
    move, coins, points = (CHOOSE_NEW if new else CHOOSE_USUAL)[kind], 0, 0
    if kind <= SEA and new:
        coins, points = CHERRY_TREE_COINS, CHERRY_TREE_POINTS
    elif kind <= SEA and rule is None:
        points, _ = prospects.section(state, PANORAMAS[kind])
    elif kind == FARM:
        coins = -FARM_STAKE if new else FARM_COINS
    elif kind == HOT_SPRING and new:
        coins, points = -BATHHOUSE_COST, scoring.bathhouse_points(traveller)
    text = prospects.option(state, traveller, kind, new)["text"]
    return _offer(move, [move.choice], coins, points, rule, text)


def _card(state: State, card: Card) -> _Offer:
    traveller, points, text = state.active, 0, ""
    if card.bit & AMULETS:
        points = stops.bank_donation(traveller)
    elif card.bit & CALLIGRAPHY:
        text = f"Worth {_worth_now(state, card)} now"
    else:
        points = legendary_objects.gain(traveller, card.bit)
    rule = piles.why_not_buy(state, card)
    return _offer(BUY_CARD[card.id], [card.id], -card.cost, points, rule, text)


def _worth_now(state: State, card: Card) -> int:
    """What this calligraphy would score if the active traveller bought it and the game ended."""
    bought = state.copy()
    buyer = bought.active
    piles.buy(bought, card)
    return calligraphy.points(
        buyer, card.bit, scoring.achievements_held(buyer, bought.awards(), buyer.seat)
    )
