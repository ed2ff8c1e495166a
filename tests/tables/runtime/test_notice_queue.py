import base64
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
from kaido.tables.model.notice_services import Services, read_mail_url, read_services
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
        self.server.prompt.wait()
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
            verb, reply = line[:4].decode().lower(), "250 ok"
            if verb == "ehlo":
                reply = "250-here\r\n250 AUTH PLAIN"
            elif verb == "auth":
                self.server.got.append(base64.b64decode(line.split()[2]).decode().split("\0")[1:])
                reply = "235 welcome"
            elif verb == "rcpt":
                self.server.got.append(line.decode().strip())
            elif verb == "data":
                self.wfile.write(b"354 go on\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.got.append(email.message_from_bytes(text, policy=email.policy.default))
                self.server.prompt.wait()
            self.wfile.write(f"{dict(self.server.replies).get(verb, reply)}\r\n".encode())


@contextmanager
def mock(handler):
    """A service on loopback, to which all of `services` lead."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler) as service:
        service.got, service.replies, service.prompt = [], [], threading.Event()
        service.prompt.set()
        service.handle_error = lambda *_: None  # a caller that has stopped waiting
        where = f"127.0.0.1:{service.server_address[1]}"
        service.services = Services(
            ("discord", "slack", "telegram", "email"),
            "1234:abc-DEF",
            read_mail_url(f"mailto://{where}?from=kaido@example.org"),
            {name: f"http://{where}/{name}" for name in ADDRESSES},
        )
        threading.Thread(target=service.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield service
        finally:
            service.prompt.set()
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
        assert kept == {"service": "discord", "address": "123456789012345678/...", "failure": None}
        assert client.put("/api/contact", json=contact).status_code == 403
        ben.call("PUT", "/contact", 403, service="slack", address=SLACK)
        aki.call("PUT", "/contact", service="slack", address=SLACK)
        aki.play("par YSL 80")
        eventually(lambda: not queued(client))
        aki.call("DELETE", "/contact", 204)
        ben.play("pass")
        assert not queued(client)
    refused, *sent = webhook.got
    assert sorted(path for path, _, _ in sent) == [
        f"/discord/{DISCORD}?wait=true",
        f"/slack/{SLACK}",
    ]
    assert next(when for path, _, when in sent if path == refused[0]) >= refused[2] + 1
    for _, body, _ in sent:
        for part in ("18Tokaido, Fridays", "Ben", f"https://games.example.org/table/{aki.table}"):
            assert part in json.dumps(body)


@pytest.mark.parametrize("service", ADDRESSES)
def test_a_name_in_a_notice_is_no_mention_and_no_markup(webhook, service):
    name = "@everyone <!channel> <b>x</b> [a](https://example.org) example.net 例え。jp /start"
    notice_sender.send(webhook.services, service, ADDRESSES[service], name, name, "LINK")
    ((_, body, _),) = webhook.got
    text = json.dumps(body, ensure_ascii=False)
    assert "LINK" in text
    assert text.count("channel") == 2
    for live in ("@everyone", "<!channel", "<b>x", "https://", "example.net", "。jp", "/start"):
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
        ("telegram", (401, {}, "{}"), 10),  # the host's token
        ("slack", (307, {"Location": "/elsewhere"}, ""), None),
    ],
)
def test_a_failure_is_retried_as_the_service_asks(webhook, service, reply, wait):
    webhook.replies.append(reply)
    got = notice_sender.send(
        webhook.services, service, ADDRESSES[service], "Tokaido", "Your turn", ""
    )
    assert (bool(got.cause), retry_in(got, 1), len(webhook.got)) == (True, wait, 1)
    assert retry_in(got, MOST_ATTEMPTS) is None


@pytest.mark.parametrize(("handler", "service"), [(Webhook, "slack"), (Mail, "email")])
def test_a_slow_service_gets_a_notice_once(handler, service, monkeypatch):
    monkeypatch.setattr(notice_sender, "REPLY_SECONDS", 1)
    with mock(handler) as slow:
        slow.prompt.clear()
        address = ADDRESSES.get(service, "aki@example.org")
        got = notice_sender.send(slow.services, service, address, "Tokaido", "Your turn", "")
    assert slow.got
    assert retry_in(got, 1) is None


def with_contacts(client, **addresses):
    """Two people at a table with these contacts: the second's own, and then the table's."""
    aki, ben = online(client, "18tokaido", 2)
    own, *shared = ({"service": name, "address": to} for name, to in addresses.items())
    client.put("/api/contact", json=own, headers=bearer(ben.token)).raise_for_status()
    for contact in shared:
        aki.call("PUT", "/contact", **contact)
    return aki, ben, lambda: client.get("/api/contact", headers=bearer(ben.token)).json()


def test_a_slow_service_holds_up_no_other(tmp_path, webhook):
    with serving(str(tmp_path / "kaido.db"), services=webhook.services) as client:
        webhook.prompt.clear()
        with_contacts(client, discord=DISCORD, slack=SLACK)[0].play("par YSL 80")
        eventually(lambda: len(webhook.got) == 2, 15)


def test_a_telegram_group_is_followed_to_its_new_id_and_a_dead_contact_is_shown(url, webhook):
    webhook.replies.append((400, {}, '{"parameters": {"migrate_to_chat_id": -1009876543210}}'))
    with serving(url, services=webhook.services) as client:
        aki, ben, contact = with_contacts(client, telegram="-123")
        aki.play("par YSL 80")
        eventually(lambda: not queued(client))
        assert [body["chat_id"] for _, body, _ in webhook.got] == [-123, -1009876543210]
        assert contact() == {"service": "telegram", "address": "-1009876543210", "failure": None}
        webhook.replies.append((403, {}, "{}"))
        for move, failure in (("FM 60", "Telegram answered with error 403"), ("ST 80", None)):
            ben.play("pass")
            aki.play(f"private {move}")
            eventually(lambda: not queued(client))
            assert contact()["failure"] == failure


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" <aki+games@example.org> ", "aki+games@example.org"),
        ("o'neil@example.org", "o'neil@example.org"),
        ("Pat O’Neil <o’neil@example.org>", "o'neil@example.org"),
        ("ａｋｉ＠ｅｘａｍｐｌｅ．ｏｒｇ", "aki@example.org"),
        ("r&d=x/y@bücher.example", "r&d=x/y@xn--bcher-kva.example"),
    ],
)
def test_email_goes_to_the_one_address_given(typed, address):
    with mock(Mail) as mail:
        assert mail.services.read_address("email", typed) == address
        notice_sender.send(mail.services, "email", address, "東海道", "Your turn", "LINK")
    recipient, message = mail.got
    assert (recipient.lower(), message["To"]) == (f"rcpt to:<{address}>", address)
    assert message["Subject"] == "東海道"
    assert message.get_content().split() == ["Your", "turn", "LINK"]


@pytest.mark.parametrize(
    ("verb", "reply", "wait"),
    [
        ("rcpt", "550 no such user", None),
        ("data", "554 not wanted", None),
        ("rcpt", "451 later", 10),
        ("mail", "550 not your sender", 10),  # the host can mend that
    ],
)
def test_only_a_mail_server_s_final_refusal_is_not_retried(verb, reply, wait):
    with mock(Mail) as mail:
        mail.replies.append((verb, reply))
        got = notice_sender.send(mail.services, "email", "aki@example.org", "Tokaido", "Go", "")
    assert reply[:3] in got.cause
    assert retry_in(got, 1) == wait


@pytest.mark.parametrize(
    ("typed", "login"),
    [
        ("me@example.org:p@ss#w/rd?:", ["me@example.org", "p@ss#w/rd?:"]),
        ("me%40example.org:100%25%40", ["me@example.org", "100%@"]),
    ],
)
def test_a_mail_url_s_user_and_password_need_no_escapes_and_are_tried(typed, login):
    with mock(Mail) as mail:
        where = f"127.0.0.1:{mail.server_address[1]}"
        server = read_mail_url(f"mailto://{typed}@{where}?from=o'neil+kaido@example.org")
        assert notice_sender.try_mail_server(server) is None
        assert (mail.got, server.sender[1]) == ([login], "o'neil+kaido@example.org")
        mail.replies.append(("auth", "535 no"))
        assert "user or password" in notice_sender.try_mail_server(server)


def test_a_mail_url_is_read_as_the_server_starts():
    known = read_mail_url("mailtos://aki:secret@gmail.com")
    assert (known.host, known.port, known.mode) == ("smtp.gmail.com", 587, "starttls")
    assert read_mail_url("mailtos://aki:secret@mail.example.org:465").mode == "ssl"
    for url in (
        "mailtos://aki:secret@",
        "mailtos://a:secret@example.org:x",
        "mailto://example.org",
    ):
        with pytest.raises(KaidoError, match="KAIDO_MAIL_URL") as refusal:
            read_services(["email"], {"KAIDO_MAIL_URL": url})
        assert "secret" not in str(refusal.value)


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
