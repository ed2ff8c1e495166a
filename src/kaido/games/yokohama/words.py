"""The log's sentences. Each function is called only while the state has a journal.

A line's marks are ids of areas, orders and achievements, and those that `space_id` makes.
"""

from typing import Final

from kaido.core.journal import Journal
from kaido.core.wording import counted, listed
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import (
    ACHIEVEMENTS,
    CANAL,
    HAND_LIMIT,
    ORDERS,
    TECHNOLOGIES,
    UNIVERSITY,
    Achievement,
    Amounts,
    Area,
    Country,
    Order,
    Space,
    Technology,
    tiles_in,
)
from kaido.games.yokohama.moves import Go, Pay, Trade, Use
from kaido.games.yokohama.names import (
    PIECES,
    TRIGGERS,
    achievement_name,
    amounts_text,
    order_name,
    space_id,
    the,
)
from kaido.games.yokohama.state import State

_PASSES: Final = {
    "opening": "places no assistant",
    "lab": "learns nothing",
    "church": "does not enrol at the church",
    "customs": "does not enrol at the customs",
    "construction": "builds nothing",
    "chinatown": "trades no further",
    "warehouse": "fetches nothing further",
    "shift_from": "shifts no further",
}
_SKIPS: Final = {
    "lab": "can afford no new technology",
    "church": "has too little faith for any empty space",
    "customs": "has too few imports or too little power for any empty space",
}


def _journal(state: State) -> Journal:
    assert state.journal is not None
    return state.journal


def _name(state: State) -> str:
    return state.setup.players[state.player.seat]


def _tell(state: State, deed: str, *marks: str) -> None:
    _journal(state).say(f"{_name(state)} {deed}.", state.player.seat, marks)


def _detail(state: State, deed: str, *marks: str) -> None:
    """What the turn's one entry in the log leaves out."""
    _journal(state).detail(f"{_name(state)} {deed}.", state.player.seat, marks)


def _gains(state: State, gain: Amounts) -> str:
    return amounts_text(gain.printed | {"copper": state.player.copper_from(gain)})


def _for(cost: Amounts) -> str:
    return f" for {amounts_text(cost.printed)}" if cost.printed else ""


def _paying(state: State, areas: int, canal: bool) -> str:
    payees = [f"1 yen to {state.setup.players[rival.seat]}" for rival in state.rivals_in(areas)]
    if canal:
        payees.append("1 yen for the canal")
    return f", paying {listed(payees)}" if payees else ""


def drew(state: State, cards: list[str]) -> None:
    journal, step, area = _journal(state), state.step, state.area
    if step is steps.DRAW_TILES:
        journal.heading("Set-up")
        journal.say("The town is laid out, with a building site and a token in each area.")
    elif step is steps.DRAW_ACHIEVEMENT:
        journal.say(f"An achievement is in play: {achievement_name(ACHIEVEMENTS[cards[0]])}.")
    elif step is steps.DRAW_LAB:
        names = listed([TECHNOLOGIES[card].name for card in cards])
        marks = (f"{area.id}:{state.labs[area.twin].index(None) + 1}",) if state.round else ()
        journal.detail(f"New at {the(state.town, area)}: {names}.", None, marks)
    elif step is steps.DRAW_PORT and state.round:
        names = listed([order_name(ORDERS[card]) for card in cards])
        journal.detail(f"New at {the(state.town, area)}: {names}.", None, tuple(cards))
    elif step is steps.DRAW_PORT:
        journal.say(f"Six orders are laid out at {the(state.town, area)}.")
    elif step is steps.DRAW_HAND:
        names = listed([order_name(ORDERS[card]) for card in cards])
        _confide(state, f"is dealt {names}", "is dealt two orders")


def _confide(state: State, deed: str, masked: str) -> None:
    name, seat = _name(state), state.player.seat
    _journal(state).confide(f"{name} {deed}.", (seat,), f"{name} {masked}.", seat)


def kept(state: State, order: Order) -> None:
    _confide(state, f"keeps {order_name(order)}", "keeps one of them in secret")


def round_begun(state: State) -> None:
    last = ", the last" if state.round == state.last_round else ""
    _journal(state).heading(f"Round {state.round}{last}")


def topped_up(state: State, yen: int) -> None:
    _detail(state, f"gains {yen} yen from the Stock Market")


def placed(state: State, area: Area) -> None:
    paying = _paying(state, area.bit, False)
    _detail(state, f"places an assistant in {the(state.town, area)}{paying}", area.id)


def went(state: State, move: Go, rides: bool, paid: int) -> None:
    start, town = state.player.president, state.town
    verb = "rides" if rides else "goes" if start is None else "walks"
    tolls = [the(town, tile) for tile in tiles_in(move.tolls)]
    way = f" by way of {listed(tolls)}" if tolls else ""
    paying = _paying(state, paid, move.tolls & CANAL.bit != 0)
    text = f"{_name(state)}'s president {verb} to {the(town, move.area)}{way}{paying}."
    _journal(state).detail(text, state.player.seat, (move.area.id,))


def went_home(state: State) -> None:
    start = state.player.president
    if start is None:
        _tell(state, "keeps the president at home, and takes no action")
    else:
        _tell(state, "brings the president home, and takes no action", start.id)


def recalled(state: State, area: Area) -> None:
    _detail(state, f"recalls an assistant from {the(state.town, area)}", area.id)


def acted(state: State, gain: Amounts) -> None:
    deed = f"acts in {the(state.town, state.area)} at power {state.power}"
    gains = gain.printed or state.area.gives
    _tell(state, f"{deed}: {_gains(state, gain)}" if gains else deed, state.area.id)


def earned_income(state: State, owner: int) -> None:
    _journal(state).detail(
        f"{state.setup.players[owner]}'s trading house there earns 1 yen.", owner
    )


def took_token(state: State, reward: Amounts) -> None:
    _tell(state, f"takes the power 5 token: {_gains(state, reward)}", state.area.id)


def built(state: State, piece: str, reward: Amounts) -> None:
    deed = f"builds {PIECES[piece]} in {the(state.town, state.area)}"
    _tell(state, f"{deed}: {_gains(state, reward)}" if reward.printed else deed, state.area.id)


def recovered(state: State, returning: int, staying: int) -> None:
    deeds = [f"takes {counted(returning, 'assistant')} back to hand"] if returning else []
    if staying:
        deeds.append("leaves one behind" if returning else "leaves the assistant behind")
    if deeds:
        _detail(state, listed(deeds))


def took_order(state: State, order: Order, payment: Pay | None) -> None:
    fee = "" if payment is None else _for(payment.cost)
    _tell(state, f"takes {order_name(order)}{fee}", order.id)


def learned(state: State, technology: Technology, payment: Pay | None) -> None:
    fee = "" if payment is None else _for(payment.cost)
    gain = f": {_gains(state, technology.at_once)}" if technology.at_once.printed else ""
    _tell(state, f"learns {technology.name}{fee}{gain}", f"{state.player.seat}:{technology.id}")


def put_station(state: State, area: Area) -> None:
    _tell(state, f"puts the Station in {the(state.town, area)}", area.id)


def traded(state: State, move: Trade) -> None:
    if move.buys:
        _tell(state, f"buys {_gains(state, move.gain)}{_for(move.cost)}")
    else:
        _tell(state, f"sells {amounts_text(move.cost.printed)}{_for(move.gain)}")


def enrolled(state: State, space: Space, cost: Amounts) -> None:
    deed = f"enrols on {space.board} space {space.number}{_for(cost)}"
    _tell(state, f"{deed}: {_gains(state, space.reward)}", space_id(space))


def completed(state: State, order: Order) -> None:
    _tell(state, f"completes {order_name(order)}: {_gains(state, order.reward)}")


def achieved(state: State, achievement: Achievement, points: int) -> None:
    deed = f"claims the achievement for {achievement_name(achievement)}: {points} points"
    _tell(state, deed, achievement.id)


def sent_agent(state: State, area: Area) -> None:
    _tell(state, f"sends a foreign agent to {the(state.town, area)}", area.id)


def used(state: State, move: Use) -> None:
    if move.technology is UNIVERSITY:
        _tell(state, f"fetches an assistant through the University{_for(move.cost)}")
    else:
        _tell(state, f"sells 1 silk to the Textile Mill{_for(move.gain)}")


def paid_out(state: State, technology: Technology, bonus: Amounts) -> None:
    _detail(state, f"gains {_gains(state, bonus)} from {technology.name}")


def paired(state: State, country: Country, in_supply: bool) -> None:
    outcome = "and gains a foreign agent" if in_supply else "but that country has no agent left"
    _detail(state, f"has a new pair of {country.adjective} icons, {outcome}")


def chose_goods(state: State, gain: Amounts) -> None:
    _tell(state, f"gains {_gains(state, gain)}")


def fetched(state: State, piece: str, price: int) -> None:
    _tell(state, f"fetches {PIECES[piece]} from the warehouse{_for(Amounts({'yen': price}))}")


def shifted(state: State, source: Area | None, target: Area | None) -> None:
    ends = ["the hand" if end is None else the(state.town, end) for end in (source, target)]
    marks = [end.id for end in (source, target) if end is not None]
    _detail(state, f"shifts an assistant from {ends[0]} to {ends[1]}", *marks)


def end_triggered(state: State, name: str) -> None:
    text = f"The end is triggered: {TRIGGERS[name]}. Round {state.last_round} will be the last."
    _journal(state).say(text)


def passed(state: State) -> None:
    if state.step is steps.PORT and state.left == 2:
        _detail(state, "takes no order")
    elif state.step.name in _PASSES:
        _detail(state, _PASSES[state.step.name])


def skipped(state: State, could_place: bool) -> None:
    """Say why a question is not asked, unless it is merely used up."""
    reason = _why_skipped(state, could_place)
    if reason:
        _detail(state, reason)


def _why_skipped(state: State, could_place: bool) -> str:
    step, player = state.step, state.player
    if step is steps.PLACEMENT and could_place:
        return "cannot pay to place more" if player.hand.assistants else "has no more to place"
    if step is steps.CONSTRUCTION:
        in_hand = player.hand.shops or player.hand.houses
        return "has no building that may go here" if in_hand else "has no building in hand"
    if step is steps.PORT:
        return _why_no_order(state) if state.left else ""
    if step is steps.WAREHOUSE and state.resume is steps.TOKEN and state.power == 1:
        return "has too little power to fetch a piece"
    if step is steps.WAREHOUSE and state.left:
        return "can afford nothing in the warehouse"
    if step is steps.CHINATOWN and state.left:
        return "has nothing to trade with"
    if step is steps.SHIFT_FROM and state.left:
        return "has no assistant to shift"
    enrols = step is steps.CHURCH or step is steps.CUSTOMS
    if enrols and not player.hand.assistants and not player.staffed & state.area.bit:
        return "has no assistant to enrol"
    return _SKIPS.get(step.name, "")


def _why_no_order(state: State) -> str:
    if len(state.player.orders) >= HAND_LIMIT:
        return f"holds {HAND_LIMIT} orders, and can take no more"
    row = state.ports[state.area.twin][: state.area.by_power[state.power - 1]]
    if row.count(None) == len(row):
        return "has no order within reach"
    return "cannot pay for a second order"
