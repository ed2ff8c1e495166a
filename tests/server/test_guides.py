import pytest
from fastapi.testclient import TestClient

from kaido.server.app import api


@pytest.fixture(scope="module")
def guides():
    client = TestClient(api())
    return lambda path: client.get(f"/api/guides/{path}")


def test_a_guide_is_sent_as_data(guides):
    guide = guides("Tokaido").json()
    assert (guide["game"], guide["sections"][0]["title"]) == ("tokaido", "In one screen")


def test_the_checklist_is_for_the_table_asked_about(guides):
    assert "Edo" in guides("tokaido/setup?players=2&option=return_trip").text


def test_the_walkthrough_has_a_view_for_each_step(guides):
    views = guides("18tokaido/walkthrough").json()["views"]
    assert [view["phase"] for view in views] == ["2"] * 13 + ["3"] * 3


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("chess", "There is no game"),
        ("yokohama/setup?players=5", "2 to 4 players"),
        ("18tokaido/setup?players=3&option=dividends:18IN", "depends on the phase"),
    ],
)
def test_a_refusal_names_its_cause(guides, path, cause):
    response = guides(path)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
