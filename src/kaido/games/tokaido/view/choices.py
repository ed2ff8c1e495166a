"""The decision at hand as data: what each move costs and brings, and what forbids the rest."""

from kaido.core.moves import PASS
from kaido.core.view import forbidding
from kaido.games.tokaido import road
from kaido.games.tokaido.components import END, FARM, FARM_COINS, INN, Space
from kaido.games.tokaido.crossroads import amulets, calligraphy, piles, play, travellers, turn
from kaido.games.tokaido.crossroads.components import FRIENDSHIP, SECRET_CARDS
from kaido.games.tokaido.moves import GO, Use, with_amulet
from kaido.games.tokaido.state import (
    BUY_FROM_PILE,
    CHOOSE_TILE,
    DINE,
    FREE_MEAL,
    MOVE_AGAIN,
    OTHER_CHOICE,
    PAINT_ANY,
    SHOP,
    STAKE,
    WALK,
    State,
)
from kaido.games.tokaido.view import prospects
from kaido.games.tokaido.view.components import EFFECTS, choice_name
from kaido.games.tokaido.view.picks import picks
from kaido.games.tokaido.view.types import TokaidoChoices, TokaidoPass, TokaidoUse, TokaidoWalk

PASSES = {
    SHOP: "Buy nothing",
    PAINT_ANY: "Take no section",
    FREE_MEAL: "Turn it down",
    DINE: "Go without",
    OTHER_CHOICE: "Leave it",
    BUY_FROM_PILE: "Buy nothing",
    MOVE_AGAIN: "End the turn",
    STAKE: "Stake nothing",
}
_LONG_STRIDE = 7  # walking past this many open spaces is more often a slip than a plan


def choices(state: State) -> TokaidoChoices:
    found: TokaidoChoices = {
        "walks": [],
        "closed": [],
        "picks": picks(state),
        "uses": _uses(state),
        "decline": None,
    }
    if state.due in PASSES:
        found["decline"] = _decline(state, any(not pick["rule"] for pick in found["picks"]))
    for space in state.journey.road if state.due == WALK else []:
        rule, skips = road.why_not_go(state, space), sum(not w["amulet"] for w in found["walks"])
        if rule is None:
            found["walks"].append(_walk(state, space, skips))
        elif state.active.held & FRIENDSHIP and amulets.why_not_join(state, space) is None:
            walk = _walk(state, space, skips)
            walk["move"] = str(with_amulet(GO[space.index], "friendship"))
            walk["amulet"] = "friendship"
            found["walks"].append(walk)
        else:
            found["closed"].append({"space": space.index, "rule": forbidding(rule)})
    return found


def open_choices(state: State) -> TokaidoChoices | None:
    """Those that anyone may see: none among secret cards, and elsewhere those with no amulet."""
    secret_pile = state.due == BUY_FROM_PILE and piles.on_sale(state) & SECRET_CARDS
    if secret_pile or state.due in (CHOOSE_TILE, DINE) or state.offer_hand >= 0:
        return None
    bare = state.copy()
    bare.active.held &= ~SECRET_CARDS
    return choices(bare)


def _walk(state: State, space: Space, skips: int) -> TokaidoWalk:
    traveller, kind = state.active, space.kind
    options = []
    if traveller.neutral:
        gain, text = "", prospects.of_neutral(kind)
    elif state.journey.crossroads and kind != INN:
        options = prospects.options_on_arrival(state, kind)
        usual, *other = [option for option in options if option["open"]]
        gain, text = usual["gain"], usual["text"]
        if other or usual is options[1]:
            joint = "And" if travellers.takes_both(traveller, kind) else "Or"
            new = f"{choice_name(options[1]['choice'])}: {_uncapitalised(options[1]['text'])}"
            text = f"{text} {joint} {_uncapitalised(new)}" if other else new
    else:
        gain, text = prospects.usual(state, traveller, kind)
    if again := _still_last(state, space):
        text += " It would move again." if traveller.neutral else " You would move again."
    hasty = skips >= _LONG_STRIDE and not traveller.neutral
    return {
        "move": str(GO[space.index]),
        "space": space.index,
        "gain": gain,
        "coins": FARM_COINS if kind == FARM and not traveller.neutral else 0,
        "text": text,
        "warning": f"You would walk past {skips} open spaces." if hasty else None,
        "options": options,
        "again": again,
        "amulet": None,
    }


def _uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:]


def _still_last(state: State, space: Space) -> bool:
    others = (other for other in state.travellers if other is not state.active)
    return space.distance < END and all(other.space.distance >= space.distance for other in others)


def _uses(state: State) -> list[TokaidoUse]:
    moves = play.plain_moves(state)
    play.add_amulet_moves(state, moves)
    return [
        {"move": str(move), "amulet": move.amulet, "text": _effect(state, move.amulet)}
        for move in moves
        if isinstance(move, Use)
    ]


def _effect(state: State, amulet: str) -> str:
    if amulet == "health" and state.both_choices:
        return "You have both choices here already."
    if amulet == "health" and len(turn.choice_moves(state)) < 2:
        return "Take both choices, if the other is open after the first."
    return EFFECTS[amulet]


def _decline(state: State, has_choice: bool) -> TokaidoPass:
    last_meal = state.due == DINE and has_choice and state.active.space.distance == END
    has_a_point = state.active.held & (calligraphy.FORESIGHT | calligraphy.FASTING)
    wasteful = last_meal and not has_a_point
    warning = "This is the last meal, and coins score nothing." if wasteful else None
    return {"move": str(PASS), "text": PASSES[state.due], "warning": warning}
