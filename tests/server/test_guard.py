import pytest
from starlette.websockets import WebSocketDisconnect

from kaido import KaidoError
from kaido.server.guard import RateLimit
from kaido.tables.model.errors import TooMany
from kaido.tables.settings import read_limits
from tests.hosting import create, serving

TABLE = {"game": "tokaido", "seats": [{}, {}]}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guard")
    (folder / "page" / "assets").mkdir(parents=True)
    (folder / "page" / "index.html").write_text("<h1>kaido</h1>", encoding="utf-8")
    (folder / "page" / "assets" / "a.js").write_text("let a;" * 500, encoding="utf-8")
    limits = {"body_bytes": 500, "import_bytes": 2000, "sockets_per_address": 2}
    more = {"address": "https://games.example.org", "app": {"page": folder / "page"}}
    with serving(str(folder / "kaido.db"), limits, **more) as served:
        yield served


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("localhost:8018", "http://localhost:8018", 201),
        ("192.168.1.20:8018", "http://192.168.1.20:8018", 201),
        ("[::1]:8018", None, 201),
        ("Games.Example.org", "https://games.example.org", 201),
        ("127.0.0.1:8018", "https://games.example.org", 201),
        ("localhost:8018", "http://localhost:9000", 403),
        ("localhost:8018", "https://other.example", 403),
        ("localhost:8018", "null", 403),
        ("other.example:8018", "http://other.example:8018", 403),
        ("localhost.other.example", None, 403),
        ("", None, 403),
    ],
)
def test_another_site_cannot_drive_the_server(client, host, origin, status):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    assert client.post("/api/tables", json=TABLE, headers=headers).status_code == status


def test_nor_open_a_socket(client):
    address = f"/api/tables/{create(client, 'tokaido', None, None).table}/live"
    foreign = client.websocket_connect(address, headers={"Origin": "https://other.example"})
    with pytest.raises(WebSocketDisconnect), foreign:
        pass


@pytest.mark.parametrize("path", ["/", "/table/abc", "/api/catalogue", "/api/nothing"])
def test_every_reply_has_the_policy_and_sends_no_referrer(client, path):
    headers = client.get(path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"


def test_a_page_s_address_gets_the_page_and_a_missing_file_does_not(client):
    for path in ("/", "/table/abc/12", "/learn/tokaido", "/%2e%2e/kaido.db"):
        assert client.get(path).text == "<h1>kaido</h1>"
    assert [client.get(path).status_code for path in ("/assets/b.js", "/api/nothing")] == [404, 404]
    script = client.get("/assets/a.js").headers
    assert (script["content-encoding"], "immutable" in script["cache-control"]) == ("gzip", True)


def test_a_body_over_the_limit_is_refused_whether_or_not_it_states_its_length(client):
    for content in (b" " * 501, iter([b" " * 300] * 2)):
        assert client.post("/api/tables", content=content).status_code == 413
    assert client.post("/api/imports", content=b" " * 2001).status_code == 413


def test_sockets_are_limited_and_given_back(client):
    person = create(client, "tokaido", None, None)
    for _ in range(2):
        with person.watching() as first, person.watching() as second:
            assert first.receive_json()["id"] == second.receive_json()["id"]
            with person.watching() as third:
                assert third.receive()["code"] == 4429


def test_a_socket_must_begin_with_its_token(client):
    with client.websocket_connect("/api/tables/abc/live") as socket:
        socket.send_text("hello")
        assert socket.receive()["code"] == 4422


def test_requests_and_new_tables_are_limited(tmp_path):
    with serving(
        str(tmp_path / "a.db"), {"tables_per_hour": 1, "requests_per_minute": 3}
    ) as client:
        assert [client.post("/api/tables", json=TABLE).status_code for _ in range(2)] == [201, 429]
        assert client.get("/api/server").json()["limits"]["requests_per_minute"] == 3
        assert client.get("/api/server").status_code == 429
        assert client.get("/healthz").status_code == 200


def test_a_rate_limit_comes_back_evenly_and_is_each_address_s_own():
    now = 1000.0
    limit = RateLimit(3, 60, "calls", lambda: now)
    for address in "aaab":
        limit.spend(address)
    now += 20
    limit.spend("a")
    with pytest.raises(TooMany):
        limit.spend("a")


def test_a_host_changes_limits_by_name():
    assert read_limits([" Chat-Length = 2_000"]).chat_length == 2000
    for text, cause in (
        ("chat=5", "no limit 'chat'"),
        ("workers=0", "above 0"),
        ("workers", "above"),
    ):
        with pytest.raises(KaidoError, match=cause):
            read_limits([text])
