"""The log and the prompt, in sentences. The rules call these only when there is a journal."""

from typing import Final

from kaido.core.wording import counted, listed
from kaido.games.tokaido import scoring
from kaido.games.tokaido.components import (
    END,
    FARM_COINS,
    INN,
    KINDS,
    MEAL,
    PERSON,
    SOUVENIR,
    TILE,
    UMEGAE,
    Encounter,
    Panorama,
    Space,
)
from kaido.games.tokaido.crossroads import calligraphy
from kaido.games.tokaido.crossroads.components import CALLIGRAPHY, cards_in
from kaido.games.tokaido.state import OVER, STEPS, WALK, State, Traveller

NEUTRAL: Final = "the neutral traveller"
_ORDINALS: Final = ["first", "second", "third", "fourth"]
_PLACES: Final = {
    "paddy": "a view of the paddies",
    "mountain": "a view of the mountain",
    "sea": "a view of the sea",
    "farm": "a farm",
    "hot_spring": "a hot spring",
    "temple": "a temple",
    "village": "a village",
    "encounter": "an encounter",
}
_ASKED: Final = {
    "traveller": "choose a traveller",
    "walk": "choose where to stop",
    "donate": "give to the temple",
    "shop": "buy souvenirs",
    "keep": "keep one encounter",
    "panorama": "choose a panorama",
    "free_meal": "take the free meal?",
    "meal": "choose a meal",
    "choose": "choose what to do here",
    "choose_other": "take the other choice too?",
    "pile": "buy a card from the pile",
    "move_again": "use an amulet, or end the turn",
    "stake": "stake a coin on the die?",
    "draw_roll": "roll the die",
    "draw_travellers": "draw two travellers",
    "draw_spring": "draw a hot spring",
    "draw_wares": "draw the village's souvenirs",
    "draw_encounter": "draw for an encounter",
    "draw_souvenir": "draw a free souvenir",
    "draw_menu": "draw the menu",
    "draw_free_meal": "draw the free meal",
    "draw_discard": "draw the dish that leaves the menu",
}


def _name_of(state: State, traveller: Traveller) -> str:
    return NEUTRAL if traveller.neutral else state.journey.names[traveller.seat]


def place_of(state: State, space: Space) -> str:
    if space.kind != INN:
        return _PLACES[KINDS[space.kind]]
    passed = sum(1 for other in state.journey.road[1 : space.distance] if other.kind == INN)
    return space.town or f"the {_ORDINALS[passed]} inn"


def prompt(state: State) -> str:
    if state.due == OVER:
        return "The journey is over"
    asked = _ASKED.get(STEPS[state.due])
    if asked is None:
        return "Draw the order of leaving"
    if state.due == WALK and state.active.neutral:
        asked = f"move {NEUTRAL}"
    return f"{state.journey.names[state.decider]}: {asked}"


def _say(state: State, text: str, seat: int | None = None, marks: tuple[str, ...] = ()) -> None:
    if state.journal is not None:
        state.journal.say(text, seat, marks)


def tell(state: State, traveller: Traveller, deed: str, holding: str = "") -> None:
    """Say what a player did. A mark is the seat and the holding that changed: `2:meals`."""
    marks: tuple[str, ...] = (f"{traveller.seat}:{holding}",) if holding else ()
    _say(state, f"{_name_of(state, traveller)} {deed}", traveller.seat, marks)


def confide(state: State, deed: str, masked: str) -> None:
    if state.journal is not None:
        name, seat = _name_of(state, state.active), state.active.seat
        state.journal.confide(f"{name} {deed}", (seat,), masked and f"{name} {masked}", seat)


def _dishes(dishes: list[str]) -> str:
    return listed([MEAL[dish].name.lower() for dish in dishes])


def _souvenirs(cards: list[str]) -> str:
    return listed([SOUVENIR[card].name.lower() for card in cards])


def _souvenir_gain(state: State, cards: list[str]) -> str:
    return counted(scoring.souvenir_gain(state.active, cards), "point")


def _price(coins: int) -> str:
    return counted(coins, "coin") if coins else "nothing"


def _person(person: Encounter) -> str:
    subject = "" if person.panorama is None else f"{person.panorama.id} "
    if person.title == person.id:
        return f"a {person.title}"
    return f"{person.name} the {subject}{person.title.replace('shinto', 'Shinto')}"


def dealt(state: State) -> None:
    tiles = listed([TILE[tile].name for tile in state.active.dealt])
    confide(state, f"is dealt {tiles}", "is dealt two travellers")


def chose(state: State) -> None:
    confide(state, f"chooses {TILE[state.active.chosen].name}", "chooses a traveller")


def revealed(state: State, traveller: Traveller) -> None:
    tile = traveller.tile
    deed = f"travels as {tile.name} the {tile.title}, with {counted(tile.coins, 'coin')}"
    tell(state, traveller, deed)


def lined_up(state: State, leavers: list[Traveller]) -> None:
    order = ", then ".join([_name_of(state, traveller) for traveller in leavers])
    _say(state, f"The order of leaving {state.journey.road[0].town} is {order}")


def prepared(state: State, traveller: Traveller, change: int) -> None:
    if change:
        deed = "takes {} for leaving late" if change > 0 else "pays {} for leaving early"
        tell(state, traveller, deed.format(counted(abs(change), "coin")), "coins")


def set_out(state: State) -> None:
    if state.journal is not None:
        goal = [space for space in state.journey.road if space.kind == INN][state.leg]
        state.journal.heading(f"Day {state.leg}: to {place_of(state, goal)}")


def walked(state: State) -> None:
    traveller = state.active
    place = place_of(state, traveller.space)
    if traveller.neutral:
        deed = f"moves {NEUTRAL} to {place}"
    else:
        deed = f"reaches {place}" if traveller.space.kind == INN else f"stops at {place}"
    mark = f"space:{traveller.space.index}"
    _say(state, f"{state.journey.names[state.decider]} {deed}", state.decider, (mark,))


def declined(state: State, deed: str) -> None:
    tell(state, state.active, deed)


def painted(state: State, panorama: Panorama, first: bool) -> None:
    traveller = state.active
    section = traveller.sections[panorama.kind]
    deed = f"paints section {section} of the {panorama.id}: {counted(section, 'point')}"
    tell(state, traveller, deed, panorama.id)
    if first:
        deed = (
            f"is first to finish the {panorama.id}: {scoring.achievement_points(traveller)} points"
        )
        tell(state, traveller, deed, "achievements")


def nothing_to_paint(state: State) -> None:
    tell(state, state.active, "has finished every panorama, and takes no section")


def worked(state: State) -> None:
    tell(state, state.active, f"works for {counted(FARM_COINS, 'coin')}", "coins")


def bathed(state: State, card: str) -> None:
    points = scoring.spring_points(state.active, card)
    tell(state, state.active, f"bathes: {points} points", "springs")


def donated(state: State, coins: int, bank: int) -> None:
    if state.active.neutral:
        mark = f"{state.active.seat}:temple"
        _say(state, f"The bank donates {counted(bank, 'coin')} for {NEUTRAL}", None, (mark,))
        return
    added = f", and the bank adds {bank}" if bank else ""
    deed = f"donates {counted(coins, 'coin')}{added}: {counted(coins + bank, 'point')}"
    tell(state, state.active, deed, "temple")


def sold_out(state: State) -> None:
    tell(state, state.active, "finds no souvenir left")


def laid_out(state: State) -> None:
    tell(state, state.active, f"is shown {_souvenirs(state.offer)}")


def bought(state: State, cards: list[str], price: int) -> None:
    deed = f"buys {_souvenirs(cards)} for {_price(price)}: {_souvenir_gain(state, cards)}"
    tell(state, state.active, deed, "souvenirs")


def received(state: State, card: str) -> None:
    deed = f"is given {_souvenirs([card])}: {_souvenir_gain(state, [card])}"
    tell(state, state.active, deed, "souvenirs")


def drew_two(state: State) -> None:
    people = listed([_person(PERSON[card]) for card in state.offer])
    confide(state, f"draws {people}", "draws two encounters")


def met(state: State, person: Encounter) -> None:
    traveller = state.active
    if traveller.tile is UMEGAE and not state.journey.crossroads:
        tell(state, traveller, "performs for 1 coin and 1 point", "coins")
    deed = f"meets {_person(person)}"
    if person.donation:
        deed += f", who donates {counted(person.donation, 'coin')}: {person.donation} point"
    elif person.points:
        deed += f": {person.points} points"
    elif person.coins:
        deed += f": {person.coins} coins"
    tell(state, traveller, deed, "encounters")


def drew_menu(state: State) -> None:
    text, masked = f"draws the menu: {_dishes(state.menu)}", f"draws a menu of {len(state.menu)}"
    if not state.active.neutral:
        confide(state, text, f"{masked} dishes")
    elif state.journal is not None:
        name = NEUTRAL.capitalize()
        state.journal.confide(f"{name} {text}", (), f"{name} {masked} dishes")


def read_menu(state: State) -> None:
    confide(state, f"reads the menu: {_dishes(state.menu)}", "")


def offered_meal(state: State) -> None:
    confide(state, f"is offered {_dishes(state.offer)} for nothing", "is offered a free meal")


def ate(state: State, dish: str, price: int) -> None:
    points = scoring.meal_points(state.active, dish)
    deed = f"eats {_dishes([dish])} for {_price(price)}: {points} points"
    tell(state, state.active, deed, "meals")


def discarded(state: State, dish: str, guests: tuple[int, ...]) -> None:
    if state.journal is not None:
        text = NEUTRAL.capitalize() + " takes {} off the menu"
        state.journal.confide(text.format(_dishes([dish])), guests, text.format("a dish"))


def finished(state: State) -> None:
    if state.journal is None:
        return
    arrived = all(traveller.space.distance == END for traveller in state.travellers)
    state.journal.heading("The journey's end" if arrived else "The journey is broken off")
    awards = state.awards()
    for player in state.players():
        for achievement in awards.achievements[player.seat]:
            deed = f"is the {achievement.title()}: {scoring.achievement_points(player)} points"
            tell(state, player, deed, "achievements")
        if player.donated:
            gift, points = counted(player.donated, "coin"), awards.temple[player.seat]
            tell(state, player, f"is honoured by the temple for {gift}: {points} points", "temple")
        won = scoring.achievements_held(player, awards, player.seat)
        for card in cards_in(player.held & CALLIGRAPHY):
            worth = counted(calligraphy.points(player, card.bit, won), "point")
            tell(state, player, f"shows the calligraphy {card.name}: {worth}", "calligraphy")
