import csv
import io

import pytest
from pydantic import TypeAdapter

import kaido
from kaido.tables.actions import results as gathering
from kaido.tables.model.results import Results, summed_up
from tests.hosting import bearer, create, play_on, reviewed, upload


def results(client, token, **query):
    reply = client.get("/api/results", headers=bearer(token), params=query)
    TypeAdapter(Results).validate_json(reply.content, strict=True, extra="forbid")
    return reply.json()


def game(*seats, seat=0, name="tokaido"):
    """A seat is a name, a bot's level or None, a score and a rank."""
    players, bots, scores, ranks = map(list, zip(*seats, strict=True))
    lists = {"players": players, "bots": bots, "scores": scores, "ranks": ranks}
    return {"game": name, "finished": 0, "seat": seat, "is_shared": seat is None, **lists}


GAMES = [
    game(("Aki", None, 80, 1), ("Ben", None, 70, 2), ("Bot", "easy", 60, 3)),
    game(("ben", None, 75, 1), ("AKI", None, 75, 1), ("Cho", None, 50, 3), seat=None),
    game(("Aki", None, 61, 2), ("Ben", "easy", 90, 1), ("Bot", "easy", 40, 3)),
    game(("Aki", None, 120, 2), ("Ben", None, 130, 1), name="yokohama"),
    game(("Dai", None, 10, 1), ("Cho", None, 5, 2), seat=None),
]


def figures(rows):
    return [tuple(row.values()) for row in rows]


def test_the_totals_are_the_sums_by_hand():
    summed = summed_up([dict(each) for each in GAMES], None)
    assert [result["seat"] for result in summed["results"]] == [0, 1, 0, 0, None]
    assert figures(summed["totals"]) == [
        ("tokaido", 3, 2, 72, 80, 1.33),
        ("yokohama", 1, 0, 120, 120, 2),
    ]
    assert figures(summed["rivals"]) == [("Ben", 3, 1, 1, 1)]
    assert figures(summed["bots"]) == [("easy", 2, 1, 0, 1)]


@pytest.mark.parametrize(
    ("games", "asked", "seats"),
    [
        (GAMES[:2] + GAMES[4:], " cho", [0, 2, 1]),
        (GAMES[1::3], None, [2, 1]),  # the commonest name
        (GAMES[3:], None, [0, None]),  # strangers' games do not become one's own
    ],
)
def test_at_a_shared_screen_the_seat_is_found_by_name(games, asked, seats):
    summed = summed_up([dict(each) for each in games], asked)
    assert [result["seat"] for result in summed["results"]] == seats


def test_finished_tables_and_pads_are_listed_for_their_own_players(server, monkeypatch):
    aki = create(server, "18tokaido", "=Aki", None)
    ben = aki.invite("Ben")
    aki.play("par YSL 80")
    assert results(server, aki.token)["results"] == []
    aki.call("POST", "/seats/0/resignation")
    wish = {"game": "tokaido", "players": ["Ben", "=aki"]}
    pads = [server.post("/api/pads", json=wish, headers=bearer(aki.token)).json() for _ in "ab"]
    finish = {"touches": [{"id": "a", "kind": "finish"}]}
    pad = server.post(f"/api/pads/{pads[0]['id']}/touches", json=finish).json()["state"]
    found = results(server, aki.token)
    assert [(r["id"], r["seat"], r["ranks"]) for r in found["results"]] == [
        (pad["id"], 1, pad["ranks"]),
        (aki.table, 0, [2, 1]),
    ]
    assert found["results"][1]["scores"] == kaido.load(aki.call("GET", "/record")).scores()
    assert [(rival["name"], rival["played"]) for rival in found["rivals"]] == [("Ben", 2)]
    assert [total["wins"] for total in results(server, ben.token)["totals"]] == [1]
    assert results(server, None)["results"] == results(server, "unknown")["results"] == []
    monkeypatch.delattr(gathering, "_replayed")
    assert results(server, aki.token) == found
    text = server.get("/api/results.csv", headers=bearer(aki.token)).content.decode("utf-8-sig")
    rows = [(row["Player"], row["You"], row["Rank"]) for row in csv.DictReader(io.StringIO(text))]
    assert rows[2:] == [("'=Aki", "1", "2"), ("Ben", "0", "1")]


def test_a_result_follows_an_undo_of_the_end_and_a_review(server):
    person = upload(server, kaido.new_game("tokaido", ["Aki", "Ben"], seed=1).record())
    person.play("stop")
    assert results(server, person.token)["results"][0]["scores"] == [0, 0]
    person.post("/undo")
    assert results(server, person.token)["results"] == []
    play_on([person], 6)
    person.play("stop")
    scores = kaido.load(person.call("GET", "/record")).scores()
    (result,) = results(server, person.token)["results"]
    assert (result["scores"], result["stopped"], result["clear_losses"]) == (scores, True, None)
    losses = [verdict["loss"] for verdict in reviewed(person)["verdicts"]]
    assert results(server, person.token)["results"][0]["clear_losses"] == losses
