import re

import pytest

from kaido.server.app import api
from tests.hosting import bearer, create, serving

INTERNAL = re.compile(r"[a-z]_[a-z]|\b(query|body|path)\.|''|`|None|True|False|Input should|[\[{]")
WRONG = ["", "x" * 5000, -1, 1.5, 2**70, None, True, [], [None], {}, {"a": 1}, "\0"]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(str(tmp_path_factory.mktemp("invalid") / "kaido.db")) as served:
        yield served


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("paid=&price=80", "The amount paid is missing."),
        ("paid=12.5&price=80", "The amount paid must be a whole number."),
        ("paid=10&price=-1", "The share price must be at least 0."),
        ("paid=10&price=80&colour=red", "This call takes nothing named 'colour'."),
    ],
)
def test_a_wrong_figure_is_told_in_words(client, query, told):
    assert client.get(f"/api/dividends/move?title=1830&{query}").json()["detail"] == told


def test_no_field_of_any_call_is_refused_in_the_code_s_own_terms(client):
    """All the fields of a call take each wrong value in turn."""
    aki, description = create(client, "18tokaido", "Aki", "Ben"), api().openapi()
    told = set()
    for path, calls in description["paths"].items():
        address = re.sub(r"{\w+}", "0", path.replace("{id}", aki.table))
        for method, call in calls.items():
            content = call.get("requestBody", {}).get("content", {}).get("application/json", {})
            name = content.get("schema", {}).get("$ref", "").rpartition("/")[2]
            fields = description["components"]["schemas"].get(name, {}).get("properties", {})
            asked = [each["name"] for each in call.get("parameters", []) if each["in"] == "query"]
            requests = [{"json": dict.fromkeys(fields, wrong)} for wrong in WRONG if content]
            requests += [{"params": dict.fromkeys(asked, wrong)} for wrong in WRONG if asked]
            for request in requests:
                reply = client.request(method, address, headers=bearer(aki.token), **request)
                if reply.status_code >= 400:
                    told.add(reply.json()["detail"])
    assert len(told) > 50
    assert [text for text in told if INTERNAL.search(text) or "not right" in text] == []
