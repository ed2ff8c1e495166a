import pytest

import kaido
from kaido.core.engine import Setup
from kaido.tables.runtime import jobs
from tests.hosting import create, on_turn, online, play_on, serving, taken_online
from tests.tables.positions import two_floated


def hint(person, status=200):
    return person.call("GET", f"/hints/{person.state['number']}", status)


@pytest.mark.parametrize("game", ["18tokaido", "tokaido", "yokohama"])
def test_a_hint_is_a_playable_choice_with_its_runners_up_and_changes_nothing(server, game):
    person = create(server, game, "Aki", "Ben", "Cho")
    before = person.state
    given = hint(person)
    assert (given["number"], person.state["version"]) == (before["number"], before["version"])
    best, *others = given["candidates"]
    assert 1 <= len(others) <= 2
    assert len({tuple(each["plan"]) for each in given["candidates"]}) == 1 + len(others)
    for each in given["candidates"]:
        assert each["plan"][0] == each["move"]
        assert 0 <= each["chance"] <= 1
        assert len(each["reason"].split()) > 3
    person.play(best["move"])


def test_a_hint_is_secret_only_while_the_seat_has_a_secret(server):
    assert hint(create(server, "yokohama", "Aki", "Ben"))["secret"]
    walker = create(server, "tokaido", "Aki", "Ben", "Cho", options=["first_journey"])
    assert not hint(walker)["secret"]


def test_a_hint_is_only_for_the_seat_to_move_at_the_latest_number(server):
    people = online(server, "tokaido", 3)
    play_on(people, 1)
    mover = on_turn(people)
    for other in [mover.stranger(), *(person for person in people if person is not mover)]:
        hint(other, 403)
    mover.call("GET", f"/hints/{mover.state['number'] - 1}", 409)
    assert hint(mover)["candidates"][0]["move"] in mover.state["legal"]


def test_hints_can_be_off_for_all_to_see_and_stay_off_in_a_rematch(server):
    assert create(server, "tokaido", "Aki", "Ben").state["hints"]
    person = create(server, "tokaido", "Aki", "Ben", hints=False)
    assert not person.stranger().state["hints"]
    assert hint(person, 403)["detail"] == "Hints are off at this table."
    person.play("stop")
    person.table = person.call("POST", "/rematch", 201)["id"]
    hint(person, 403)


def test_a_hint_never_buys_from_another_player(server):
    _, ben = taken_online(server, two_floated())
    assert ben.state["needs_consent"] == ["train 2 YSL 1-700"]
    moves = [move for each in hint(ben)["candidates"] for move in each["plan"]]
    assert moves
    assert [move for move in moves if move.startswith("train 2 YSL")] == []


def test_a_hint_owes_nothing_to_a_rival_s_secret(monkeypatch):
    bot = kaido.bot("strong", seed=1, effort=600)
    monkeypatch.setattr(kaido, "bot", lambda level, seconds: bot)
    game = kaido.new_game("yokohama", 2, seed=1)
    other = game.sample(game.to_move, seed=2)
    assert other.view(1) != game.view(1)
    setup = Setup(tuple(game.players), tuple(game.options))
    spots = [jobs.Spot("table", "yokohama", setup, g.record()["moves"]) for g in (game, other)]
    assert jobs.advise(spots[0], 1) == jobs.advise(spots[1], 1)


def test_a_hint_counts_against_the_limit_on_waiting_work(url):
    with serving(url, {"waiting_jobs": 1}) as client:
        person = create(client, "tokaido", "Aki", "Ben")
        client.tables.workers._most_waiting = -1  # so that the one worker is one too many
        hint(person, 429)
