import pytest
from pydantic import TypeAdapter

from kaido.learn.lessons import scripts
from kaido.tables import lessons
from kaido.tables.runtime import jobs
from tests.hosting import Person, empty_database, serving

RUN = "/api/lessons/18tokaido/first-game/16"
WITH_LESSONS = ["18tokaido", "tokaido", "yokohama"]  # the relatives are taught by their guides


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with empty_database("sqlite", tmp_path_factory.mktemp("lessons")) as url, serving(url) as made:
        yield made


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_a_lesson_and_its_steps_are_sent_as_described(client, game):
    address = f"/api/lessons/{game}/first-game"
    strictly = {"strict": True, "extra": "forbid"}
    lesson = TypeAdapter(lessons.Lesson).validate_json(client.get(address).content, **strictly)
    read = TypeAdapter(lessons.LessonStep).validate_json
    first, last = (
        read(client.get(f"{address}/{step}").content, **strictly)
        for step in (1, len(lesson["steps"]))
    )
    assert first["move"] in str(first["choices"])
    assert (last["move"], last["choices"]) == (None, None)


def test_a_rivals_secret_stays_out_of_the_lesson(client):
    log = str(client.get("/api/lessons/yokohama/first-game/2").json()["log"])
    assert "Aki keeps the Dutch order" in log
    assert "1 tea, 2 fish" not in log


def test_a_move_off_the_script_is_explained(client):
    verdict = client.post("/api/lessons/tokaido/first-game/1/moves", json={"move": "go 7"}).json()
    assert verdict == {
        "scripted": False,
        "would": ["Aki stops at a farm", "Aki works for 3 coins"],
        "why": scripts("tokaido")["first-game"].steps[0].why,
    }


def test_an_illegal_move_is_refused_with_its_rule(client):
    refusal = client.post("/api/lessons/tokaido/first-game/1/moves", json={"move": "go 20"})
    assert refusal.status_code == 422
    assert "inn" in refusal.json()["rule"]["text"]


def test_searches_are_left_to_a_worker(client, monkeypatch):
    sent, run = [], client.tables.workers.run
    monkeypatch.setattr(
        client.tables.workers, "run", lambda job, *args: sent.append(job) or run(job, *args)
    )
    assert client.post(f"{RUN}/moves", json={"move": "RUN"}).json()["scripted"]
    assert client.post(f"{RUN}/questions/best_run", json={"body": {}}).json()["revenue"] == 110
    assert sent == [lessons.judge, jobs.answer]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("1830/first-game", "Its lessons: none"),
        ("tokaido/rusting", "Its lessons: first-game"),
        ("tokaido/first-game/15", "steps 1 to 14"),
    ],
)
def test_what_is_not_there_is_named(client, path, words):
    refusal = client.get(f"/api/lessons/{path}")
    assert refusal.status_code == 404
    assert words in refusal.json()["detail"]


def test_the_last_step_takes_no_move(client):
    refusal = client.post("/api/lessons/tokaido/first-game/14/moves", json={"move": "go 15"})
    assert refusal.status_code == 409


@pytest.mark.parametrize(
    ("game", "name"), [*((game, "first-game") for game in WITH_LESSONS), ("18tokaido", "upgrade")]
)
def test_a_lesson_is_played_on_against_bots_from_where_it_stands(client, game, name):
    address = f"/api/lessons/{game}/{name}/2"
    step, admission = client.get(address).json(), client.post(f"{address}/table").json()
    learner = Person(client, admission["id"], admission["token"])
    state = learner.state
    assert (state["view"], state["choices"]) == (step["view"], step["choices"])
    assert [seat["name"] for seat in state["seats"] if not seat["bot"]] == ["Aki"]
    assert learner.play(step["move"])["at"] > state["at"]
