"""A plan in a player's words."""

from kaido.bots.yokohama.lines import Line
from kaido.core.moves import Move
from kaido.core.wording import counted, listed
from kaido.games.yokohama import moves as m
from kaido.games.yokohama.components import GOODS, TOKEN_POWER, Area
from kaido.games.yokohama.names import PIECES, achievement_name, amounts_text, order_name, the
from kaido.games.yokohama.scoring import scores_of
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn.areas import power_in

_CATEGORIES = {
    "church": "the church majority",
    "customs": "the customs majority",
    "technology": "the technology majority",
    "countries": "countries",
}


def reason(state: State, moves: list[Move]) -> str:
    first = moves[0]
    if isinstance(first, m.Keep):
        reward = amounts_text(first.order.reward.printed)
        return f"Keep {order_name(first.order)}, which pays {reward}."
    line = Line(state.copy(), [])
    deeds: list[str] = []
    for move in moves:
        if move is not m.END:
            deeds.append(_deed(line.state, move))
            line.play(move)
    told = listed(_merged([deed for deed in deeds if deed]))
    told = told or ("end the turn" if first is m.END else "pass")
    gains = listed(_gains(state, line.state))
    return f"{told[0].upper()}{told[1:]}." + (f" That {gains}." if gains else "")


def _merged(deeds: list[str]) -> list[str]:
    times = {1: "", 2: " twice"}
    return [
        deed + times.get(deeds.count(deed), f" {deeds.count(deed)} times")
        for deed in dict.fromkeys(deeds)
    ]


def _action(state: State, area: Area, more: int) -> str:
    power = min(TOKEN_POWER, power_in(state, state.player, area) + more)
    text = f"{the(state.town, area)} at power {power}"
    gain = area.yields[power - 1]
    printed = {**gain.printed, "copper": state.player.copper_from(gain)}
    brings = [amounts_text(printed)] if gain.printed else []
    if power == TOKEN_POWER and state.tokens[area.index] is not None:
        brings.append("its token")
    return f"{text} for {' plus '.join(brings)}" if brings else text


def _deed(state: State, move: Move) -> str:
    """Nothing for a placement or a shift's start: the outcome tells of those."""
    match move:
        case m.Go():
            return f"act in {_action(state, move.area, 1)}"
        case m.Agent():
            return f"send a foreign agent to {_action(state, move.area, 0)}"
        case m.Take():
            return f"take {order_name(move.order)}"
        case m.Complete():
            return f"complete {order_name(move.order)}"
        case m.Achieve():
            return f"claim the achievement for {achievement_name(move.achievement)}"
        case m.Learn():
            return f"learn {move.technology.name} ({move.technology.gist})"
        case m.Use():
            return f"use the {move.technology.name}"
        case m.Enrol():
            return f"enrol at the {move.space.board} for {move.space.reward.points} points"
        case m.Pay() | m.Donate():
            verb = "pay" if isinstance(move, m.Pay) else "donate"
            return f"{verb} {amounts_text(move.cost.printed)}"
        case m.Trade():
            item = amounts_text((move.gain if move.buys else move.cost).printed)
            return f"{'buy' if move.buys else 'sell'} {item}"
        case m.Gain():
            return f"choose {amounts_text(move.gain.printed)}"
        case m.Get():
            return f"fetch {PIECES[move.piece]}"
        case m.PutStation():
            return f"put the Station in {the(state.town, move.area)}"
        case m.Shop():
            return "build a shop"
        case m.Recall():
            return "recall an assistant"
        case m.Shift() if move.step is m.TO_HAND.step:
            return "shift an assistant"
    plain: dict[Move, str] = {
        m.HOME: "bring the president home, from where it can go anywhere",
        m.HOUSE: "build a trading house",
        m.LEAVE: "leave an assistant behind",
    }
    return plain.get(move, "")


def _gains(before: State, after: State) -> list[str]:
    was, now = before.player, after.player
    gains = []
    if now.points > was.points:
        gains.append(f"scores {counted(now.points - was.points, 'point')}")
    gains += _final_scoring(before, after)
    if now.agents + now.agents_used > was.agents + was.agents_used:
        gains.append("earns a foreign agent")
    useful = [
        good
        for good in GOODS
        if getattr(was, good)
        < min(getattr(now, good), sum(getattr(o.cost, good) for o in now.orders))
    ]
    goes_on = not after.end_triggered or after.round < after.last_round
    if useful and goes_on:
        gains.append(f"gathers {listed(useful)} for your orders")
    posted = [
        the(after.town, area)
        for area in after.town.areas
        if now.assistants[area.index] > was.assistants[area.index]
    ]
    if posted and goes_on:
        gains.append(f"builds up power in {listed(posted)} for later")
    if after.end_triggered and not before.end_triggered:
        gains.append(f"triggers the end of the game {_standing(after)}")
    return gains


def _final_scoring(before: State, after: State) -> list[str]:
    was, now = (scores_of(state)[state.player.seat] for state in (before, after))
    return [
        f"adds {counted(now[category] - was[category], 'point')} for {words} at the end"
        for category, words in _CATEGORIES.items()
        if now[category] > was[category]
    ]


def _standing(state: State) -> str:
    totals = [score["total"] for score in scores_of(state)]
    lead = totals.pop(state.player.seat) - max(totals)
    if lead == 0:
        return "while you are level with the leader"
    return f"while you are {counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}"
