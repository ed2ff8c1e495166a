import email
import email.policy
import json
import socketserver
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

import pytest
from sqlalchemy import func, select

from kaido import KaidoError
from kaido.tables.model.notice_services import Services, read_services
from kaido.tables.runtime import notice_sender
from kaido.tables.runtime.notice_queue import MOST_ATTEMPTS, retry_in
from kaido.tables.storage.schema import notices
from tests.hosting import bearer, create, eventually, online, serving

DISCORD = "123456789012345678/" + "tok-en_" * 9
SLACK = "T0123ABCD/B0123ABCD/abcdefghij0123456789"
ADDRESSES = {"discord": DISCORD, "slack": SLACK, "telegram": "-100123"}


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.got.append((self.path, body, time.time()))
        status, headers, reply = (
            self.server.replies.pop(0) if self.server.replies else (200, {}, "ok")
        )
        self.send_response(status)
        for header in {"Content-Length": len(reply), **headers}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(reply.encode())

    def log_message(self, *_):
        pass


class Mail(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.lower().startswith(b"rcpt"):
                self.server.got.append(line.decode().strip())
            if line.lower().startswith(b"data"):
                self.wfile.write(b"354 go on\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.got.append(email.message_from_bytes(text, policy=email.policy.default))
            self.wfile.write(b"250 ok\r\n")


@contextmanager
def mock(handler):
    """A service on loopback, to which all of `services` lead."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler) as service:
        service.got, service.replies = [], []
        where = f"127.0.0.1:{service.server_address[1]}"
        service.services = Services(
            ("discord", "slack", "telegram", "email"),
            "1234:abc-DEF",
            f"mailto://{where}?from=kaido@example.org",
            {name: f"http://{where}/{name}" for name in ADDRESSES},
        )
        threading.Thread(target=service.serve_forever, args=(0.01,), daemon=True).start()
        yield service
        service.shutdown()


@pytest.fixture
def webhook():
    with mock(Webhook) as service:
        yield service


def queued(client):
    return client.database.run(lambda c: c.scalar(select(func.count()).select_from(notices)))


def test_a_turn_is_told_once_by_two_servers_to_its_player_and_to_the_table(url, webhook):
    webhook.replies.append((429, {"Retry-After": "1"}, ""))
    settings = {"services": webhook.services, "address": "https://games.example.org"}
    with serving(url, **settings) as client, serving(url, **settings):
        aki, ben = online(client, "18tokaido", 2, name="Fridays")
        contact = {"service": "discord", "address": f"https://discord.com/api/webhooks/{DISCORD}"}
        kept = client.put("/api/contact", json=contact, headers=bearer(ben.token)).json()
        assert kept == {"service": "discord", "address": "123456789012345678/..."}
        assert client.put("/api/contact", json=contact).status_code == 403
        ben.call("PUT", "/contact", 403, service="slack", address=SLACK)
        aki.call("PUT", "/contact", service="slack", address=SLACK)
        aki.play("par YSL 80")
        eventually(lambda: not queued(client))
        aki.call("DELETE", "/contact", 204)
        ben.play("pass")
        assert not queued(client)
    refused, *sent = webhook.got
    assert sorted(path for path, _, _ in sent) == [f"/discord/{DISCORD}", f"/slack/{SLACK}"]
    assert next(when for path, _, when in sent if path == refused[0]) >= refused[2] + 1
    for _, body, _ in sent:
        for part in ("18Tokaido, Fridays", "Ben", f"https://games.example.org/table/{aki.table}"):
            assert part in json.dumps(body)


@pytest.mark.parametrize("service", ADDRESSES)
def test_a_name_in_a_notice_is_no_mention_and_no_markup(webhook, service):
    name = "@everyone <!channel> <b>x</b> [a](https://example.org)"
    assert notice_sender.send(
        webhook.services, service, ADDRESSES[service], name, name, "LINK"
    ).delivered
    ((_, body, _),) = webhook.got
    text = json.dumps(body)
    assert "LINK" in text
    assert text.count("channel") == 2
    for live in ("@everyone", "<!channel", "<b>x", "https://example.org"):
        assert live not in text


@pytest.mark.parametrize(
    ("service", "reply", "wait"),
    [
        ("slack", (429, {"Retry-After": "30"}, ""), 30),
        ("discord", (429, {}, '{"retry_after": 2.5}'), 2.5),
        ("telegram", (429, {}, '{"ok": false, "parameters": {"retry_after": 7}}'), 7),
        ("discord", (502, {}, "<html>"), 10),
        ("discord", (404, {}, "{}"), None),
        ("telegram", (403, {}, "{}"), None),
    ],
)
def test_a_failure_is_retried_as_the_service_asks(webhook, service, reply, wait):
    webhook.replies.append(reply)
    got = notice_sender.send(
        webhook.services, service, ADDRESSES[service], "Tokaido", "Your turn", ""
    )
    assert (got.delivered, retry_in(got, 1), len(webhook.got)) == (False, wait, 1)
    assert retry_in(got, MOST_ATTEMPTS) is None


def test_email_goes_to_the_one_address_given():
    with mock(Mail) as mail:
        address = mail.services.read_address("email", " <aki+games@example.org> ")
        assert notice_sender.send(
            mail.services, "email", address, "東海道", "Your turn", "LINK"
        ).delivered
    recipient, message = mail.got
    assert recipient.lower() == "rcpt to:<aki+games@example.org>"
    assert (message["Subject"], message.get_content().split()) == (
        "東海道",
        ["Your", "turn", "LINK"],
    )


@pytest.mark.parametrize(
    ("service", "address"),
    [
        ("discord", f"{DISCORD}?template=notes.json"),
        ("discord", f"https://example.org/api/webhooks/{DISCORD}"),
        ("slack", f"{SLACK}/#general"),
        ("telegram", "1,2"),
        ("email", "a@example.org,b@example.org"),
        ("email", "a@example.org&smtp=example.net"),
        ("email", "a@example.org\nBcc: b@example.org"),
    ],
)
def test_an_address_carries_no_options(service, address):
    with pytest.raises(KaidoError, match="Give "):
        Services((service,)).read_address(service, address)


def test_a_service_needs_the_host_s_leave_and_its_secret(server):
    aki = create(server, "tokaido", "Aki", None)
    assert "host" in aki.call("PUT", "/contact", 422, service="slack", address=SLACK)["detail"]
    assert read_services(["Slack, discord"], {}).names == ("discord", "slack")
    for name, cause in (("email", "KAIDO_MAIL_URL"), ("telegram", "TOKEN"), ("fax", "no service")):
        with pytest.raises(KaidoError, match=cause):
            read_services([name], {})
