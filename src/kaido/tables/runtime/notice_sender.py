"""Sending one notice, and reading the service's reply.

Apprise reports only that a notice failed, and what to do next depends on why.
"""

import html
import re
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from email.utils import formataddr, formatdate, make_msgid
from typing import Any, Literal, NamedTuple

import requests

from kaido.tables.model.notice_services import MailServer, Services
from kaido.tables.model.schemas import Service

REPLY_SECONDS = 30
ENDPOINTS = {
    "discord": "https://discord.com/api/webhooks",
    "slack": "https://hooks.slack.com/services",
    "telegram": "https://api.telegram.org",
}


class Reply(NamedTuple):
    outcome: Literal["sent", "refused", "retry"]
    cause: str = ""  # for the player and the log, so it quotes no address and no token
    wait: float = 0  # the seconds that the service asked for
    moved_to: str | None = None  # the address to use from now on


# A slow service has most likely taken it, and a missed notice is better than a dozen.
UNANSWERED = Reply("sent")


def send(
    services: Services, service: Service, address: str, title: str, text: str, link: str
) -> Reply:
    title, text = _inert(service, title), f"{_inert(service, text)}\n{link}"
    if service == "email":
        assert services.mail
        return _send_mail(services.mail, address, title, text)
    text = f"{title}\n{text}"
    body: dict[str, Any]
    match service:
        case "discord":  # without `wait`, it does not report a message that it failed to keep
            path = f"{address}?wait=true"
            body = {"content": text, "username": "kaido", "allowed_mentions": {"parse": []}}
        case "slack":
            path, body = address, {"text": text, "mrkdwn": False}
        case "telegram":
            path = f"bot{services.telegram_token}/sendMessage"
            body = {"chat_id": int(address), "text": text, "disable_web_page_preview": True}
    url = f"{services.endpoints.get(service, ENDPOINTS[service])}/{path}"
    try:
        with requests.post(
            url, json=body, timeout=REPLY_SECONDS, allow_redirects=False, stream=True
        ) as response:
            return _read_response(service, response)
    except requests.ReadTimeout:
        return UNANSWERED
    except requests.RequestException:
        return Reply("retry", f"{service.title()} could not be reached")


def _inert(service: Service, text: str) -> str:
    """Players' names as text: a zero-width space breaks each mention, command, tag and link."""
    text = re.sub(r"[@<#/]|:(?=/)|[.。．｡](?=\S)", "\\g<0>\u200b", " ".join(text.split()))
    if service == "discord":
        return re.sub(r"[\\*_~`|\[\]#>]", r"\\\g<0>", text)
    return html.escape(text, quote=False) if service == "slack" else text


def _read_response(service: Service, response: requests.Response) -> Reply:
    status = response.status_code
    if 200 <= status < 300:
        return Reply("sent")
    cause = f"{service.title()} answered with error {status}"
    details: dict[str, Any] = {}
    with suppress(ValueError, TypeError, AttributeError):
        body = response.json()
        details = dict(body.get("parameters", body))
    if service == "telegram" and isinstance(moved := details.get("migrate_to_chat_id"), int):
        return Reply("retry", cause, moved_to=str(moved))
    if service == "telegram" and status in (401, 404):
        return Reply("retry", "Telegram refused the token of this server's bot")
    if status < 500 and status not in (408, 429):
        return Reply("refused", cause)
    # Slack asks for a wait in a header, Telegram in the body, and Discord in both.
    with suppress(ValueError, TypeError):
        asked = response.headers.get("Retry-After") or details.get("retry_after", 0)
        return Reply("retry", cause, float(asked))
    return Reply("retry", cause)


def _send_mail(server: MailServer, address: str, title: str, text: str) -> Reply:
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = formataddr(server.sender), address, title
    message["Date"] = formatdate()
    message["Message-ID"] = make_msgid(domain=server.sender[1].rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(text, cte="quoted-printable")
    try:
        with _mail_session(server) as session:
            session.send_message(message, server.sender[1], [address])
    except smtplib.SMTPRecipientsRefused as error:
        return _mail_refusal(error.recipients[address][0])
    except smtplib.SMTPDataError as error:
        return _mail_refusal(error.smtp_code)
    except OSError as error:
        return UNANSWERED if isinstance(error, _Unanswered) else Reply("retry", _mail_fault(error))
    return Reply("sent")


def _mail_refusal(code: int) -> Reply:
    """In SMTP, a code from 500 is final, and one from 400 asks for another try."""
    outcome: Literal["refused", "retry"] = "refused" if code >= 500 else "retry"
    return Reply(outcome, f"the mail server answered with error {code}")


def _mail_fault(error: OSError) -> str:
    """One that is the host's to mend, and says nothing about the player's address."""
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return "the mail server refused this server's user or password"
    if isinstance(error, smtplib.SMTPResponseException):
        return f"the mail server answered this server with error {error.smtp_code}"
    if isinstance(error, ssl.SSLError | smtplib.SMTPNotSupportedError):
        return "no secure session could be set up with the mail server"
    return "the mail server could not be reached"


def try_mail_server(server: MailServer) -> str | None:
    """What keeps kaido from logging in, if anything does. No mail is sent."""
    try:
        with _mail_session(server):
            return None
    except OSError as error:
        return _mail_fault(error)


class _Unanswered(OSError):
    pass


class _Session(smtplib.SMTP):
    def data(self, msg: Any) -> tuple[int, bytes]:
        try:
            return super().data(msg)
        except smtplib.SMTPServerDisconnected:
            raise _Unanswered from None


class _SecureSession(_Session, smtplib.SMTP_SSL):
    pass


@contextmanager
def _mail_session(server: MailServer) -> Iterator[smtplib.SMTP]:
    context = ssl.create_default_context()
    if not server.verify:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    where = server.host, server.port
    with closing(
        _SecureSession(*where, timeout=REPLY_SECONDS, context=context)
        if server.mode == "ssl"
        else _Session(*where, timeout=REPLY_SECONDS)
    ) as session:
        if server.mode == "starttls":
            session.starttls(context=context)
        if server.password:
            session.login(server.user, server.password)
        yield session
        with suppress(OSError):
            session.quit()
