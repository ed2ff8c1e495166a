"""Each claim of a reason is held to what the engine then does."""

import re
from collections import Counter

import kaido
from kaido.bots.position import GREEDY
from kaido.bots.strategy import Budget, Plan
from kaido.bots.tokaido.strategy import STRATEGY
from kaido.core.chance import Dice
from kaido.core.game import engine_of


def figure(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else None


def claims(game, moves, reason):
    """For each claim that the reason makes, its kind and whether it is true."""
    after, seat = engine_of(game).copy(), game.view(None)["active"]
    walks = engine_of(game).choices()["walks"]
    for move in moves:
        after.play(move)
    old, new = game.view(None), after.view(None)
    if seat == len(game.players) or old["step"] == "traveller" or new["step"] == "over":
        return
    was, now = old["players"][seat], new["players"][seat]
    terms = reason.split(".")[0].partition(": ")[2]
    yield "points", (figure(r"(\d+) point", terms) or 0) == now["score"] - was["score"]
    left, gain = figure(r"(\d+) coins? left", terms), figure(r"(\d+) coins?$", terms)
    yield "coins", now["coins"] == (was["coins"] + (gain or 0) if left is None else left)
    if prize := figure(r"would score (\d+), not", reason):
        yield "temple", {"seat": seat, "coins": now["donated"], "points": prize} in new["temple"]
    for how, name in re.findall(r"(take the lead|draw level) for the (\w+)", reason):
        (leaders,) = (a["leaders"] for a in new["achievements"] if a["id"] == name.lower())
        yield how, seat in leaders and (len(leaders) == 1) == (how == "take the lead")
    if "move again." in reason and "Vitality" not in reason:
        yield "again", new["pawns"][0]["seat"] == seat
    if "passes no open space" in reason and walks and " with " not in str(moves[0]):
        yield "nearest", str(moves[0]) == next(w["move"] for w in walks if not w["amulet"])
    if "chooses first" in reason:
        (pawn,) = (pawn for pawn in new["pawns"] if pawn["seat"] == seat)
        yield "first guest", pawn["place"] == 0
    if kept := re.search(r"keeps this (view|farm) from Player (\d)", reason):
        pawns = {pawn["seat"]: pawn["space"] for pawn in new["pawns"]}
        room = after.components()["road"][pawns[seat]]["room"]
        is_full = list(pawns.values()).count(pawns[seat]) >= room
        yield "denial", is_full and pawns[int(kept[2]) - 1] < pawns[seat]


def test_every_claim_of_a_reason_is_true():
    made = Counter()
    for players, options in ((4, ["crossroads"]), (2, [])):
        game, bot = kaido.new_game("tokaido", players, options, seed=4), kaido.bot("easy", 1)
        while not game.is_over:
            engine = engine_of(game)
            for action in STRATEGY.position(engine, Budget(None, None)).actions(GREEDY, Dice(1)):
                reason = STRATEGY.reason(engine.copy(), Plan(action.moves, 0.0))
                assert "_" not in reason
                for kind, is_true in claims(game, action.moves, reason):
                    assert is_true, (kind, reason)
                    made[kind] += 1
            game.play(bot.choose(game))
    assert len(made) == 9
