"""What a stop would bring: its points in a few signs, and all of it in words."""

from kaido.core.wording import counted
from kaido.games.tokaido import scoring, stops
from kaido.games.tokaido.components import (
    ENCOUNTER,
    FARM,
    FARM_COINS,
    HOT_SPRING,
    INN,
    LARGEST_DONATION,
    NAMPO,
    PANORAMAS,
    SEA,
    SOUVENIRS_SHOWN,
    SPRING_POINTS,
    TEMPLE,
    VILLAGE,
    Panorama,
)
from kaido.games.tokaido.crossroads import (
    bathhouses,
    cherry_trees,
    gaming_room,
    legendary_objects,
    piles,
    travellers,
    turn,
)
from kaido.games.tokaido.crossroads.components import (
    BATHHOUSE_COST,
    CHERRY_TREE_COINS,
    CHERRY_TREE_POINTS,
    DIE_FACES,
    FARM_STAKE,
    cards_in,
    count_of,
)
from kaido.games.tokaido.moves import CHOOSE_NEW, CHOOSE_USUAL
from kaido.games.tokaido.state import ENCOUNTERS, SOUVENIRS, SPRINGS, State, Traveller
from kaido.games.tokaido.view.types import TokaidoOption

_CLOSED = {
    stops.PANORAMA_FINISHED: "You have finished it.",
    cherry_trees.NONE_LEFT: "None is left.",
    bathhouses.NONE_LEFT: "None is left.",
    piles.EMPTY: "None is left.",
    gaming_room.CANNOT_STAKE: f"It takes {FARM_STAKE} coins.",
}


def of_neutral(kind: int) -> str:
    deeds = {TEMPLE: "The bank donates 1 coin for it.", INN: "One dish leaves the menu."}
    return deeds.get(kind, "Nobody else can stop here.")


def usual(state: State, traveller: Traveller, kind: int) -> tuple[str, str]:
    """What the space does in the base game."""
    if kind <= SEA:
        points, text = section(state, PANORAMAS[kind])
        return f"+{points}", f"{text}: {counted(points, 'point')}."
    if kind == FARM:
        return "", f"Work for {FARM_COINS} coins; you would have {traveller.coins + FARM_COINS}."
    if kind == HOT_SPRING:
        if not state.decks[SPRINGS].left():
            return "", "No card is left to draw."
        low, high = (scoring.spring_points(traveller, card) for card in sorted(SPRING_POINTS))
        return f"+{low}–{high}", f"Bathe for {low} or {high} points."
    if kind == TEMPLE:
        most, bank = min(traveller.coins, LARGEST_DONATION), stops.bank_donation(traveller)
        gift = "1 coin" if most == 1 else f"1 to {most} coins"
        gain = f"{1 + bank}" if most == 1 else f"{1 + bank}–{most + bank}"
        extra = ", and the bank adds one" if bank else ""
        return f"+{gain}", f"Give {gift} for a point each{extra}."
    if kind == ENCOUNTER:
        if not state.decks[ENCOUNTERS].left():
            return "", "No card is left to draw."
        return "", "Meet someone who brings points, coins, a souvenir or a view."
    purse = counted(traveller.coins, "coin")
    if kind == INN:
        dishes = len(state.menu) if state.guests else state.journey.menu_size
        worth = "6 and its price" if traveller.tile is NAMPO else "6"
        return "", f"A meal scores {worth}. You would see {dishes} on the menu, with {purse}."
    shown = min(SOUVENIRS_SHOWN, state.decks[SOUVENIRS].left())
    return "", f"See {counted(shown, 'souvenir')}, with {purse}." if shown else "All is sold."


def section(state: State, panorama: Panorama) -> tuple[int, str]:
    traveller = state.active
    number = traveller.sections[panorama.kind] + 1
    text = f"Section {number} of {panorama.length}"
    if stops.wins_panorama(state, traveller, panorama):
        return number + scoring.achievement_points(traveller), f"{text}, and first to finish"
    return number, text


def options_on_arrival(state: State, kind: int) -> list[TokaidoOption]:
    traveller = state.active.copy()
    traveller.coins += travellers.arrival_coins(traveller, kind)
    return [option(state, traveller, kind, new) for new in (False, True)]


def option(state: State, traveller: Traveller, kind: int, new: bool) -> TokaidoOption:
    """One of the two choices that Crossroads gives a space."""
    choice = (CHOOSE_NEW if new else CHOOSE_USUAL)[kind].choice
    rule = turn.why_not_new(state, traveller, kind) if new else turn.why_not_usual(traveller, kind)
    if rule is not None:
        text = _CLOSED.get(rule, "It takes a coin.")
        return {"choice": choice, "gain": "", "text": text, "open": False}
    gain, text = (_new if new else usual)(state, traveller, kind)
    return {"choice": choice, "gain": gain, "text": text, "open": True}


def wager(stake: int) -> str:
    most = gaming_room.winnings(stake, max(DIE_FACES))
    return f"Stake {counted(stake, 'coin')} on the die, and take 0 to {most}."


def _new(state: State, traveller: Traveller, kind: int) -> tuple[str, str]:
    if kind <= SEA:
        coins = counted(CHERRY_TREE_COINS, "coin")
        return f"+{CHERRY_TREE_POINTS}", f"Take {CHERRY_TREE_POINTS} points and {coins}."
    if kind == FARM:
        return "", wager(FARM_STAKE)
    if kind == HOT_SPRING:
        points = scoring.bathhouse_points(traveller)
        return f"+{points}", f"Pay {counted(BATHHOUSE_COST, 'coin')} for {points} points."
    pile = state.supply & piles.sold_at(kind)
    if kind != VILLAGE:
        purpose = "to use once" if kind == TEMPLE else "to score at the end"
        return "", f"See {count_of(pile)}, and buy one for a coin, {purpose}."
    cards = [card for card in cards_in(pile) if card.cost <= traveller.coins]
    if not cards:
        return "", "All that are left are too dear."
    best = max(legendary_objects.gain(traveller, card.bit) for card in cards)
    now = f", for up to {counted(best, 'point')} now" if best else ", to score later"
    return "", f"Buy one{now}."
