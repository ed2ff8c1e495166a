import time

import pytest

from kaido import KaidoError
from kaido.tables.runtime.host_bots import read_bots
from tests.hosting import create, eventually, frame, online, serving

BOT = {"bot": "random"}


def test_a_table_of_bots_alone_stops_at_the_round_cap_and_their_number_is_limited(url):
    with serving(url, {"bot_rounds": 1, "bot_tables": 1}, bot_pace=600) as client:
        host = create(client, "yokohama", BOT, BOT)
        refused = client.post("/api/tables", json={"game": "tokaido", "seats": [BOT, BOT]})
        assert refused.status_code == 429
        assert host.state["number"] == 1
        host.call("PATCH", hurry=True)
        eventually(lambda: host.state["is_over"])
        assert host.announced == ["The game is stopped: bots alone play at most 1 round."]


def test_a_move_thought_out_before_an_undo_is_dropped(url):
    with serving(url, bot_pace=600) as client:
        aki = create(client, "18tokaido", "Aki", BOT)
        aki.play("par YSL 80")
        number = aki.post("/undo")["number"]
        aki.call("PATCH", hurry=True)
        eventually(lambda: not client.tables.bots_at_work)
        assert (aki.state["number"], aki.moves[1:]) == (number, [])


def test_bots_go_on_after_a_restart_with_nobody_looking(url):
    with serving(url, bot_pace=600) as client:
        aki = create(client, "18tokaido", BOT, "Aki")
    with serving(url) as client:
        headers = {"Authorization": f"Bearer {aki.token}"}
        eventually(lambda: client.get("/api/tables", headers=headers).json()[0]["awaits_you"])


def test_a_bot_stands_in_when_time_runs_out_and_the_player_comes_back(server):
    aki, ben = online(server, "18tokaido", 2, clock={"seconds": 1, "increment": 1})
    with ben.watching() as socket:
        state = frame(socket, lambda state: state["to_move"] == 1)
    assert "Aki is out of time, and a bot stands in." in ben.announced
    assert state["seats"][0]["seconds_left"] == 0
    assert state["seats"][0]["seconds_used"] >= 2
    assert aki.state["seats"][0]["yours"]
    aki.call("POST", "/seats/0/resignation")


OWN_BOTS = """
class Starter:
    def __init__(self, price):
        self.move = f"par YSL {price}"

    def choose(self, game):
        return self.move


class Crasher:
    def choose(self, game):
        raise ZeroDivisionError("no idea")
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(OWN_BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def test_a_host_s_own_bot_plays_and_one_that_fails_does_not_stall_its_table(own_bots, caplog):
    bots = read_bots(["Opener=mine:Starter(price=70)", "mine:Crasher"])
    with serving("kaido.db", bots=bots) as client:
        assert client.get("/api/catalogue").json()["bots"][-2:] == ["opener", "crasher"]
        seats = [{"bot": "mine:Crasher"}, {}]
        assert (
            client.post("/api/tables", json={"game": "tokaido", "seats": seats}).status_code == 422
        )
        aki = create(
            client, "18tokaido", {"bot": "Opener"}, {"bot": "crasher", "name": "Dai"}, "Aki"
        )
        eventually(lambda: aki.state["legal"])
        assert aki.moves[1] == "par YSL 70"
        assert aki.announced == ["Dai's bot failed to choose a move, so a simpler bot chose one."]
    assert "ZeroDivisionError: no idea (mine.py, line 12)" in caplog.text


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("mine.py", "NAME=module:Class"),
        ("easy=mine:Crasher", "taken"),
        ("mine:Other", "cannot start"),
    ],
)
def test_a_bot_that_cannot_be_offered_is_refused_as_the_server_starts(own_bots, given, cause):
    with pytest.raises(KaidoError, match=cause):
        read_bots([given])


def test_clocks_stop_while_no_server_runs(url, monkeypatch):
    with serving(url) as client:
        aki, _ = online(client, "18tokaido", 2, clock={"seconds": 600, "increment": 1})
    wall = time.time
    monkeypatch.setattr(time, "time", lambda: wall() + 86_400)
    with serving(url) as client:
        seat = aki.through(client).state["seats"][0]
    assert seat["seconds_used"] < 300 < seat["seconds_left"]
