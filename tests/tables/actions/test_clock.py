from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from kaido.tables.actions import clock, moves, proposals, seating, undo
from tests.hosting import create, online
from tests.tables.offline import OfflineTable

HOUR = 3600
CLOCK = {"seconds": 600, "increment": 30}


def left(state):
    return [seat["seconds_left"] for seat in state["seats"]]


def play(host, name):
    state = host.state(name)
    host.act(moves.play, name, state["number"], [state["legal"][0]])


def test_moving_and_undoing_adds_no_time(database):
    host = OfflineTable(database, "18tokaido", ["Aki", "Ben"], clock=CLOCK)
    for _ in range(5):
        play(host, "Aki")
        host.act(undo.undo, "Aki", host.table.number, None)
    play(host, "Aki")
    assert left(host.state(None)) == [630, 630]
    play(host, "Ben")
    assert left(host.state(None)) == [660, 630]


def test_after_an_agreed_undo_each_turn_still_has_one_increment_to_be_played_in(database):
    host = OfflineTable(
        database, "18tokaido", ["Aki", "Ben"], clock={"seconds": 1, "increment": 30}
    )
    for name in ("Aki", "Ben", "Aki"):
        host.wait(29)
        play(host, name)
    host.act(proposals.propose_undo, "Aki", host.table.number, 0)
    host.act(proposals.answer, "Ben", 1, True)
    assert left(host.state(None)) == [30, 32]


def test_going_online_adds_no_time(server):
    aki = create(server, "18tokaido", "Aki", "Ben", clock=CLOCK)
    aki.call("POST", "/openings", seats=[1])
    assert 600 < left(aki.invite("Ben").state)[0] <= 630


def test_a_rematch_starts_no_clock_until_all_are_there_and_asks_a_resigner(server):
    aki, ben = online(server, "18tokaido", 2, clock=CLOCK)
    assert ben.call("POST", "/seats/1/resignation")["member"]
    id = aki.call("POST", "/rematch", 201)["id"]
    assert ben.announced[-1] == "Aki asks for a rematch."
    aki.table = ben.table = id
    state = ben.state
    assert [seat["absent"] for seat in state["seats"]] == [True, False]
    assert state["awaits_you"]
    assert server.portal.call(server.tables.read, id, clock.deadline) is None
    ben.call("POST", "/arrival")
    assert server.portal.call(server.tables.read, id, clock.deadline)
    ben.call("DELETE", "/seats/0", 409)


def test_time_spent_waiting_for_a_rematch_s_players_is_nobody_s(database):
    host = OfflineTable(database, "18tokaido", ["Aki", "Ben"], clock=CLOCK)
    host.table.sheet.seats[1].absent = True
    host.wait(HOUR)
    host.act(seating.arrive, "Ben")
    host.wait(10)
    assert left(host.state(None)) == [620, 600]


@pytest.mark.parametrize(
    ("start", "hours", "deadline"),
    [
        ("2027-01-10 12:00", 4, "2027-01-10 16:00"),
        ("2027-01-10 21:00", 4, "2027-01-11 11:00"),
        ("2027-01-11 03:00", 1, "2027-01-11 09:00"),
        ("2027-01-10 08:00", 29, "2027-01-12 09:00"),
        ("2027-03-27 21:00", 2, "2027-03-28 09:00"),  # the night in which summer time begins
    ],
)
def test_clocks_pause_overnight(database, monkeypatch, start, hours, deadline):
    def moment(text):
        return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Paris")).timestamp()

    def wait_until(then):
        monkeypatch.setattr("time.time", lambda: then)
        host.wait(then - host.now)
        return host.state(None)

    monkeypatch.setattr("time.time", lambda: moment(start))
    night = {"start": 22, "end": 8, "zone": "Europe/Paris"}
    terms = {"clock": {"seconds": hours * HOUR - 1, "increment": 1}, "night": night}
    host = OfflineTable(database, "18tokaido", ["Aki", "Ben"], **terms)
    assert host.table.sheet.due == moment(deadline)
    state = wait_until(moment(deadline) - 60)
    assert left(state)[0] == 60
    assert state["pause"]["begins"] == moment(f"{deadline[:10]} 22:00")
    assert "out of time" in wait_until(moment(deadline))["messages"][-1]["text"]


@pytest.mark.parametrize(
    ("night", "cause"),
    [
        ({"zone": "Mars/Olympus"}, "time zone"),
        ({"zone": "../x"}, "time zone"),
        ({"end": 22}, "hour"),
    ],
)
def test_a_pause_that_cannot_be_is_refused(server, night, cause):
    night = {"start": 22, "end": 8, "zone": "UTC"} | night
    body = {"game": "tokaido", "seats": [{}, {}], "clock": CLOCK, "night": night}
    assert cause in server.post("/api/tables", json=body).json()["detail"]
