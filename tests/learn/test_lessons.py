import re
import tomllib

import pytest

import kaido
from kaido import games
from kaido.core.game import engine_of, last_move
from kaido.learn import walkthrough
from kaido.learn.lessons import SCRIPTS, scripts

EVERY_SCRIPT = [script for game in games.NAMES for script in scripts(game).values()]


def told(game, name="first-game"):
    """What the learner's own moves put in the log."""
    script = scripts(game)[name]
    own = {len(script.moves_to(step)) + 1 for step in range(len(script.steps) - 1)}
    journal = script.played_to(len(script.steps) - 1)[1]
    return "\n".join(entry.text for entry in journal.entries if entry.at in own)


@pytest.mark.parametrize("script", EVERY_SCRIPT, ids=lambda s: f"{s.game}-{s.name}")
def test_a_script_replays_with_every_move_of_the_learners_seat_explained(script):
    game = script.played_to(0)[0]
    for step in script.steps[:-1]:
        assert game.to_move == script.seat
        assert step.why
        assert not engine_of(game).searches(engine_of(game).parse(step.move))
        if step.move.startswith("run"):
            assert step.move == str(kaido.best_run(game))
        game.play(step.move)
        assert str(last_move(game)) == step.move  # as a board spells it
        for move in step.then:
            assert game.to_move != script.seat
            game.play(move)
    assert game.to_move != kaido.CHANCE


def test_what_the_rivals_did_is_always_told():
    for script in EVERY_SCRIPT:
        for step, following in zip(script.steps, script.steps[1:], strict=False):
            rivals_moved = any(not move.startswith("draw") for move in step.then)
            assert bool(following.since) >= rivals_moved, following.title


def test_tokaidos_visits_every_kind_of_space_and_eats_at_an_inn():
    moves = [step.move for step in scripts("tokaido")["first-game"].steps[:-1]]
    road = engine_of(kaido.new_game("tokaido", 3)).components()["road"]
    visited = {road[int(move[3:])]["kind"] for move in moves if move.startswith("go ")}
    assert visited == {space["kind"] for space in road}
    assert "Aki eats" in told("tokaido")


@pytest.mark.parametrize(
    "pattern",
    [
        r"(Aki places an assistant in the [\w ]+\.\n)\1",
        r"assistant in the Fishery.*\n.*assistant in the Customs.*\n.*assistant in the Tea",
        r"president walks .* paying 1 yen to Ben",
        "brings the president home",
        "completes the Dutch order",
        "learns Stock Market",
        "builds a shop",
        "enrols on church",
        "enrols on customs",
        "sends a foreign agent",
    ],
)
def test_yokohamas_shows(pattern):
    assert re.search(pattern, told("yokohama"))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("canal", "paying 1 yen for the canal"),
        ("canal", "Aki has a new pair of French icons"),
        ("trading-house", "Aki builds a trading house"),
        ("technologies", "Aki learns Newspaper for 2 yen and 1 import"),
        ("chinatown", "Aki buys 1 import for 4 yen"),
        ("achievement", "Aki claims the achievement for 5 tokens and agents: 7 points"),
    ],
)
def test_a_short_lesson_of_yokohama_shows_its_subject(name, words):
    assert words in told("yokohama", name)


@pytest.mark.parametrize("game", ["18tokaido", "tokaido", "yokohama"])
def test_a_first_game_is_followed_by_at_least_four_short_lessons(game):
    first, *short = scripts(game).values()
    assert first.name == "first-game"
    assert len(short) >= 4
    assert max(len(script.steps) for script in short) <= 16


def test_18tokaidos_follows_the_sixteen_steps_of_the_walkthrough():
    script, example = scripts("18tokaido")["first-game"], walkthrough.script("18tokaido")
    assert script.moves_to(len(script.steps)) == example["record"]["moves"]
    assert len({step.title for step in script.steps[:-1]}) == len(example["after_moves"]) == 16


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("upgrade", "SRC upgrades Kōbe"),
        ("withholding", "SRC withholds ¥190; its price falls to ¥95"),
        ("selling", "Aki sells 2 shares of SHI for ¥150; its price falls to ¥65"),
        ("presidency", "Ben holds more of KAN than Aki, so becomes its president"),
        ("rusting", "SRC loses four 2 trains"),
        ("emergency", "Aki pays the ¥227 that SRC lacks"),
    ],
)
def test_a_short_lesson_shows_its_subject(name, words):
    assert words in told("18tokaido", name)


@pytest.mark.parametrize("name", ["18tokaido", "tokaido", "yokohama"])
def test_the_last_lesson_ends_the_game_with_the_scores_that_it_names(name):
    script = scripts(name)["ending"]
    game = script.played_to(len(script.steps) - 1)[0]
    assert game.is_over
    assert game.ranks()[script.seat] == 1
    assert all(f"{score:,}" in script.steps[-1].text for score in game.scores())


RAIL_LESSONS = tomllib.loads((SCRIPTS / "18tokaido.toml").read_text(encoding="utf-8"))["lessons"]
# A tenth of the run, 60% of the dividend, and five shares that fall by 10.
WORKED_OUT = {"first-game": {110 // 10}, "withholding": {190 * 6 // 10}, "selling": {5 * 10}}


@pytest.mark.parametrize("lesson", RAIL_LESSONS, ids=lambda lesson: lesson["name"])
def test_each_typed_sum_of_yen_is_one_that_the_engine_shows_around_that_step(lesson):
    script = scripts("18tokaido")[lesson["name"]]

    def shown(step):
        game, journal = script.played_to(step)
        news = [e.text for e in journal.entries if e.at > len(script.moves_to(max(step - 1, 0)))]
        return figures(r"\b", f"{news} {game.position()}")

    def figures(sign, text):
        return {int(n.replace(",", "")) for n in re.findall(sign + r"(\d+(?:,\d{3})?)", text)}

    around = [shown(step) for step in range(len(script.steps))]
    unseen = set()
    for at, step in enumerate([*lesson["steps"], lesson["end"]]):
        unseen |= figures("¥", str(step)).difference(*around[max(at - 2, 0) : at + 2])
    assert unseen <= WORKED_OUT.get(script.name, set())
