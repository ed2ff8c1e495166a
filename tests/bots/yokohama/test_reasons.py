import re
from collections import Counter

import kaido
from kaido.bots.levels import strategy
from kaido.bots.strategy import Plan
from kaido.core.game import engine_of
from kaido.games.yokohama.names import the
from tests.games.yokohama.towns import town

CATEGORIES = {
    "the church majority": "Church",
    "the customs majority": "Customs",
    "the technology majority": "Technology",
    "countries": "Countries",
}


def test_a_reason_tells_the_action_and_what_it_is_for():
    engine = engine_of(town())
    moves = ["place tea1", "place tea1", "go tea1", "order o26", "end"]
    assert strategy("yokohama").reason(engine, Plan(list(map(engine.parse, moves)), 0.0)) == (
        "Act in the Tea Plantation at power 3 for 3 tea and complete the French order "
        "(3 tea, 1 fish). That scores 1 point."
    )


def number(pattern, reason):
    found = re.search(pattern, reason)
    return int(found[1]) if found else 0


def checked_claims(game, candidate):
    """Play the plan on the engine, hold the reason to what happens, and name what it claimed."""
    seat, reason, after = game.to_move, candidate.reason, game.copy()
    for move in candidate.plan:
        after.play(move)
    old, new = engine_of(game), engine_of(after)
    before = dict(old.breakdown())
    gains = {label: points[seat] - before[label][seat] for label, points in new.breakdown()}
    assert number(r"scores (\d+) point", reason) == gains["Scored in play"]
    for words, label in CATEGORIES.items():
        assert number(rf"adds (\d+) points? for {words}", reason) == max(0, gains[label])

    log = " ".join(after.log(seat)[len(game.log(seat)) :])
    assert re.findall(r"at power (\d)", reason) == re.findall(r"at power (\d)", log)
    for power, count, good in re.findall(r"at power (\d) for (\d+) (\w+)", reason):
        assert f"at power {power}: {count} {good}" in log

    was, now = old.state.players[seat], new.state.players[seat]
    assert reason.count("omplete the") == len(now.completed) - len(was.completed)
    posted = reason.partition("builds up power in ")[2]
    for area in old.state.town.areas:
        if the(old.state.town, area) in posted:
            assert now.assistants[area.index] > was.assistants[area.index]
    triggered = new.state.end_triggered and not old.state.end_triggered
    assert ("triggers the end" in reason) == bool(triggered)
    if triggered:
        scores = after.scores()
        lead = scores.pop(seat) - max(scores)
        assert (
            number(r"(\d+) points? ahead", reason) - number(r"(\d+) points? behind", reason) == lead
        )
    claims = ("scores", "majority", "countries", "omplete", "builds up", "triggers")
    return [claim for claim in claims if claim in reason]


def test_each_claim_of_a_reason_comes_true_on_the_engine():
    game, bot, seen = kaido.new_game("yokohama", 2, seed=3), kaido.bot("medium", seed=1), Counter()
    while not game.is_over:
        candidates = bot.candidates(game, 2)
        for candidate in candidates:
            seen.update(checked_claims(game, candidate))
        for move in candidates[0].plan:
            game.play(move)
    assert len(seen) == 6
