import pytest
from fastapi.testclient import TestClient

from kaido.server.app import api


@pytest.fixture(scope="module")
def get():
    client = TestClient(api())
    return lambda path: client.get(f"/api/dividends{path}")


def test_the_rules_are_listed_by_family_with_their_credit(get):
    listed = get("").json()
    assert "Keith Thomasson" in listed["credit"]
    assert len(listed["titles"]) == 123
    assert {t["family"] for t in listed["titles"]} == {f["id"] for f in listed["families"]}


def test_a_title_is_found_by_a_part_of_its_name(get):
    assert get("/titles?like=ardenn").json()[0] == "18Ardennes"


def test_a_missing_fact_comes_back_as_a_question(get):
    query = "paid=200&price=100&kind=major"
    answers = [get(f"/move?title={title}&{query}").json() for title in ("1822", "18cz", "1830")]
    assert [answer["move"] and answer["move"]["steps"] for answer in answers] == [2, None, 1]
    assert [question["needed"] for question in answers[1]["questions"]] == [True]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("title=1869&paid=1&price=1", "1869 USA West"),
        ("title=1830&paid=-1&price=1", "paid"),
        ("title=1830&paid=1&price=1&colour=red", "colour"),
        ("title=1830BC&paid=1&price=1&regions=1001", "regions"),
        ("title=18MW&paid=1&price=1&percent=nan", "percent"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(get, query, cause):
    response = get(f"/move?{query}")
    assert response.status_code == 422
    assert cause in response.json()["detail"]
