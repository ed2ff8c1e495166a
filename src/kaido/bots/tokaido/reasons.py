"""Why a plan is good, in a player's words. Each claim is read from the position that it leaves."""

from kaido.bots.tokaido import standing
from kaido.core.moves import Move
from kaido.core.wording import counted, listed
from kaido.games.tokaido import road, scoring, view
from kaido.games.tokaido.components import (
    FARM,
    INN,
    PANORAMAS,
    SEA,
    TILE,
    Space,
)
from kaido.games.tokaido.engine import Tokaido
from kaido.games.tokaido.moves import (
    BuyCard,
    Keep,
    TravelAs,
    Use,
    With,
)
from kaido.games.tokaido.state import (
    BUY_FROM_PILE,
    DINE,
    DONATE,
    DRAW_ENCOUNTER,
    DRAW_ROLL,
    DRAW_SPRING,
    DRAW_WARES,
    FIRST_CHOICE,
    FREE_MEAL,
    OVER,
    State,
    Traveller,
)
from kaido.games.tokaido.view.components import EFFECTS, PEOPLE
from kaido.games.tokaido.view.deeds import deed

_LEADING_ON = ("choose temple", "choose legendary_object")  # the next move says it better
# At these steps, the stop's gain is still to come.
_UNDER_WAY = (
    FIRST_CHOICE,
    DONATE,
    DRAW_SPRING,
    DRAW_WARES,
    DRAW_ENCOUNTER,
    DRAW_ROLL,
    BUY_FROM_PILE,
)


def reason(state: State, moves: list[Move]) -> str:
    first = moves[0]
    if isinstance(first, TravelAs):
        tile, power = (
            TILE[first.traveller],
            view.components(state)["travellers"][first.traveller]["power"],
        )
        return f"{tile.name} starts with {counted(tile.coins, 'coin')}. {power}"
    engine = Tokaido(state.copy())
    deeds, notes = [], []
    for move in moves:
        if str(move) not in _LEADING_ON or move is moves[-1]:
            deeds.append(deed(engine.state, move))
        notes += _notes(engine.state, move)
        last = engine.state.copy()
        engine.play(move)
    after = engine.state
    before, now = state.active, after.travellers[state.active.seat]
    told = listed(deeds)
    sentences = [f"{told[0].upper()}{told[1:]}{_change(before, now)}.", *notes]
    if after.due in _UNDER_WAY:
        sentences.append(_prospect(last, moves[-1]))
    if not before.neutral:
        sentences += _standings(state, after)
    if now.space is not before.space:
        sentences += _on_the_road(state, after)
    return " ".join(sentence for sentence in sentences if sentence)


def _notes(state: State, move: Move) -> list[str]:
    """What a move does that its points and coins do not show."""
    plain = move.move if isinstance(move, With) else move
    if isinstance(plain, BuyCard):
        picks = view.choices(state)["picks"]
        worth = next(pick["text"] for pick in picks if pick["move"] == str(plain))
        return [EFFECTS[plain.card], f"{worth}." if worth else ""]
    if isinstance(plain, Use) and plain.amulet == "fortune":
        return ["The die gives 0 to 4 coins."]
    if isinstance(plain, Keep):
        return [PEOPLE[plain.encounter]]
    if str(plain) != "pass" or (
        state.due not in (DINE, FREE_MEAL, BUY_FROM_PILE) and not state.offer
    ):
        return []
    if all(pick["rule"] for pick in view.choices(state)["picks"]):
        return ["There is nothing here that you can have."]
    return [] if state.due == FREE_MEAL else [f"You keep {counted(state.active.coins, 'coin')}."]


def _change(before: Traveller, now: Traveller) -> str:
    points = 0 if now.neutral else scoring.on_the_road(now) - scoring.on_the_road(before)
    coins = now.coins - before.coins
    gains = [counted(points, "point")] if points else []
    if coins > 0:
        gains.append(counted(coins, "coin"))
    left = f"{counted(now.coins, 'coin')} left" if coins < 0 else ""
    terms = ", with ".join(part for part in (listed(gains), left) if part)
    return f": {terms}" if terms else ""


def _prospect(state: State, move: Move) -> str:
    """What the board says that this move will bring."""
    offered = view.choices(state)
    texts = {walk["move"]: walk["text"] for walk in offered["walks"]}
    texts |= {pick["move"]: pick["text"] for pick in offered["picks"]}
    return texts.get(str(move), "").removesuffix(" You would move again.")


def _standings(state: State, after: State) -> list[str]:
    """How the temple's ranking and the achievements change for the traveller."""
    seat, told = state.active.seat, []
    old, new = state.awards(), after.awards()
    if new.temple[seat] > old.temple[seat]:
        told.append(
            f"Your rank at the temple would score {new.temple[seat]}, not {old.temple[seat]}."
        )
    for achievement in new.achievements[seat]:
        if achievement not in old.achievements[seat]:
            alone = sum(achievement in won for won in new.achievements) == 1
            lead = "take the lead" if alone else "draw level"
            told.append(f"You {lead} for the {achievement.title()}.")
    if len(after.travellers[seat].firsts) > len(state.active.firsts):
        told.append("You are first to finish it.")
    return told


def _on_the_road(state: State, after: State) -> list[str]:
    mover = after.travellers[state.active.seat]
    space, told = mover.space, []
    passed = sum(
        road.why_not_go(state, other) is None
        for other in state.journey.road[state.active.space.distance + 1 : space.distance]
    )
    if space.kind == INN and state.guests == 0 and not mover.neutral:
        told.append("The first to arrive chooses first.")
    elif denied := _denied(after, space, state.decider):
        told.append(denied)
    if mover.neutral or after.due == OVER:
        return told
    others = [other for other in after.travellers if other is not mover]
    if space.kind != INN and all(mover.is_behind(other) for other in others):
        told.append("You stay last, and move again.")
    elif passed == 0 and space.distance < standing.next_inn(state):
        told.append("It passes no open space.")
    return told


def _denied(state: State, space: Space, decider: int) -> str:
    """The rival behind who loses most by the space being full."""
    if not state.full & space.bit:
        return ""
    rivals = [p for p in state.players() if p.seat != decider and p.space.distance < space.distance]
    for rival in sorted(rivals, key=lambda each: each.coins):
        name = state.journey.names[rival.seat]
        if space.kind <= SEA and 2 <= rival.sections[space.kind] < PANORAMAS[space.kind].length:
            return f"It keeps this view from {name}, who has {rival.sections[space.kind]} sections."
        if space.kind == FARM and rival.coins < 2:
            return f"It keeps this farm from {name}, who has {counted(rival.coins, 'coin')}."
    return ""
