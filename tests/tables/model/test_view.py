import json
import re

import pytest

import kaido
from kaido.core.game import move_count, set_resignations
from tests.helpers import FAULTS
from tests.hosting import create, frame, online, play_on, taken_online, upload
from tests.tables.positions import opening


def dealt_to(record, seat):
    """Both games with secrets deal each seat two cards, just before the first decision."""
    moves = record["moves"]
    first = next(at for at, move in enumerate(moves) if not move.startswith("draw"))
    return moves[first - len(record["players"]) + seat].split()[1:]


@pytest.mark.parametrize("name", ["tokaido", "yokohama"])
def test_nothing_sent_holds_another_seat_s_cards(server, name):
    aki, ben, cho = people = online(server, name, 3)
    sent = {}
    with aki.watching() as first, cho.watching() as third, aki.stranger().watching() as visitor:
        play_on(people, 2)
        last = aki.state
        for person, socket in ((aki, first), (cho, third), (aki.stranger(), visitor)):
            got = sent[person.token] = []
            frame(socket, lambda s, got=got: got.append(s) or s["number"] == last["number"])
            got += [person.state, person.call("GET", "/log"), person.call("GET", "/chart")]
            got += [person.call("GET", f"/positions/{at}") for at in (0, last["at"] - 1)]
            person.call("GET", "/record", 403)
    aki.post("/proposals", kind="stop")
    ben.answer(True)
    cho.answer(True)
    record = aki.stranger().call("GET", "/record")
    for token, got in sent.items():
        words = set(re.findall(r"\w+", json.dumps(got).lower()))
        for seat, holder in enumerate(people):
            assert bool(words & set(dealt_to(record, seat))) == (holder.token == token)


def test_the_log_tells_a_seat_its_own_secrets_and_at_the_end_everyone_s(server):
    game = kaido.new_game("tokaido", ["Aki", "Ben"], seed=1)
    aki, ben = taken_online(server, game)
    for seat, person in ((0, aki), (1, ben), (None, aki.stranger())):
        assert [line["text"] for line in person.state["log"]] == game.log(seat)
    ben.call("POST", "/seats/1/resignation")
    set_resignations(game, {1: move_count(game)})
    game.play("stop")
    assert [line["text"] for line in aki.stranger().state["log"]] == game.log()


def test_a_shared_screen_shows_the_seat_to_move_and_a_log_without_secrets(server):
    game = kaido.new_game("tokaido", ["Aki", "Ben", "Cho"], seed=1)
    person = upload(server, game.record())
    game.play(person.state["legal"][0])
    state = person.play()
    assert (state["seat"], state["view"]) == (1, game.view(1))
    assert [line["text"] for line in state["log"]] == game.log(None) != game.log(1)
    assert person.call("GET", f"/positions/{state['at']}")["view"] == game.view(None)


def test_what_rivals_changed_since_one_s_last_turn_is_marked(server):
    game = opening("par YSL 80", "par SRC 70", "par KAN 70", players=3)
    aki, ben, cho = taken_online(server, game)

    def marked(person):
        return {id for id in ("YSL", "SRC", "KAN") if id in " ".join(person.state["changed"])}

    assert [marked(person) for person in (aki, ben, cho)] == [{"SRC", "KAN"}, {"KAN"}, set()]


def test_the_state_has_the_latest_lines_and_the_rest_come_in_pages(server):
    game = kaido.playout(kaido.new_game("tokaido", 3, seed=2), 2)
    person = upload(server, game.record())
    lines = person.state["log"]
    assert len(lines) == 30
    while older := person.call("GET", "/log", before=lines[0]["index"], limit=100):
        lines = older + lines
    assert [line["text"] for line in lines] == game.log()


def test_any_earlier_position_can_be_shown(server):
    person = create(server, "yokohama", "Aki", "Ben")
    play_on([person], 12)
    record = person.call("GET", "/record")
    count = len(record["moves"])
    for at in (count - 3, 0, count):
        position = person.call("GET", f"/positions/{at}")
        earlier = kaido.load(record | {"moves": record["moves"][: position["at"]]}, draws="manual")
        assert at <= position["at"]
        assert earlier.to_move == position["to_move"] != kaido.CHANCE
        assert earlier.view(None) == position["view"]
    person.call("GET", f"/positions/{count + 1}", 404)


def test_the_chart_runs_from_the_start_to_the_final_scores(server):
    game = kaido.playout(kaido.new_game("yokohama", 4, seed=2), 2)
    points = upload(server, game.record()).call("GET", "/chart")
    assert 20 < len(points) <= 241
    assert (points[0]["round"], points[-1]["scores"]) == (0, game.scores())


def test_sockets_show_who_is_present(server):
    aki, ben = online(server, "tokaido", 2)

    def present(state):
        return [seat["present"] for seat in state["seats"]], state["spectators"]

    with aki.watching() as socket:
        assert present(socket.receive_json()) == ([True, False], 0)
        with ben.watching(), aki.stranger().watching():
            frame(socket, lambda state: present(state) == ([True, True], 1))
        frame(socket, lambda state: present(state) == ([True, False], 0))
        socket.send_text("again")
        assert socket.receive_json()["id"] == aki.table


def test_a_shared_screen_is_sent_what_it_may_show_while_the_curtain_is_down(server):
    person = upload(server, (FAULTS / "secret-order.json").read_bytes())
    state = person.state
    (secret,) = [o["id"] for o in state["view"]["players"][state["seat"]]["orders"] if o["secret"]]
    assert f"order {secret}" in state["legal"]
    assert state["curtain"]["choices"]["moves"]
    assert secret not in re.findall(r"\w+", json.dumps([state["curtain"], state["log"]]))
    assert create(server, "tokaido", "Aki", "Ben").state["curtain"]["choices"] is None
    assert create(server, "tokaido", "Aki", None).invite("Ben").state["curtain"] is None
