"""The services that notices may go to.

A player gives only an id, a token or an email address, and never a URL to call: that could name
any host that the server can reach.
"""

import logging
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import parseaddr
from typing import Any, get_args
from urllib.parse import quote, unquote

from kaido.core.errors import KaidoError, quoted
from kaido.tables.model.errors import Refused
from kaido.tables.model.schemas import Contact, Service

# Not `%` or `!`, with which an address can ask a mail server to pass it on to another.
_WORD = r"[\w#$&'*+/=?^`{|}~-]+"
_MAILBOX = (
    rf"(?![^@]*=\?){_WORD}(?:\.{_WORD})*@(?:[a-z0-9][a-z0-9-]{{0,62}}\.)+[a-z][a-z0-9-]{{1,62}}"
)
# The user and the password end at the first `@` that a host follows, so they need no escapes.
_MAIL_URL = re.compile(
    r"(?P<scheme>mailtos?://)(?:(?P<user>[^:]*)(?::(?P<password>.*?))?@)??"
    r"(?P<rest>(?:[\w.-]+|\[[\da-f:]+\])(?::(?P<port>\d{1,5}))?/?(?:\?[\w+-]+=.*)?)",
    re.IGNORECASE,
)
# What an address looks like, with whatever may have been copied around it; and in words.
_FORMS: dict[Service, tuple[str, str]] = {
    "discord": (
        r"(?:https://(?:\w+\.)?discord(?:app)?\.com/api/(?:v\d+/)?webhooks/)?"
        r"(\d{5,25})[/\s]+([\w-]{20,120})/?",
        "a Discord webhook's id and token, as ID/TOKEN",
    ),
    "slack": (
        r"(?:https://hooks\.slack\.com/services/)?"
        r"(T[a-z0-9]{5,20})[/\s]+(B[a-z0-9]{5,20})[/\s]+([a-z0-9]{10,60})/?",
        "the three parts that end a Slack webhook's address, as T.../B.../TOKEN",
    ),
    "telegram": (r"(-?\d{1,20})", "a Telegram chat's id, which is a number"),
    "email": (rf"(?:mailto:)?(?:[^<>@]*<)?({_MAILBOX})>?", "one email address"),
}


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    mode: str  # "insecure", "starttls" or "ssl"
    verify: bool
    sender: tuple[str, str]  # a name and an address
    user: str
    password: str = field(repr=False)


@dataclass(frozen=True)
class Services:
    names: tuple[Service, ...] = ()
    telegram_token: str = field(default="", repr=False)
    mail: MailServer | None = None
    endpoints: Mapping[Service, str] = field(default_factory=dict)  # in place of a service's own

    def read_address(self, service: Service, text: str) -> str:
        """An address in its one spelling, or `Refused`."""
        if service not in self.names:
            raise Refused(f"This server sends no notices by {service}. Its host can allow them.")
        pattern, wanted = _FORMS[service]
        parts = re.fullmatch(pattern, _tidied(text), re.ASCII | re.IGNORECASE)
        if parts is None:
            raise Refused(f"Give {wanted}.")
        return "/".join(parts.groups())


def _tidied(text: str) -> str:
    """Undo what phones and Japanese keyboards do to an address, and spell its domain in ASCII."""
    text = unicodedata.normalize("NFKC", text).translate({0x2019: "'", 0x2212: "-", 0x200B: None})
    with suppress(UnicodeError):
        text = re.sub(r"(?<=@)[\w.-]+", lambda domain: domain[0].encode("idna").decode(), text)
    return text.strip()


def reminder(service: Service, address: str, failure: str | None = None) -> Contact:
    """A contact without its webhook's token."""
    shown = address if service == "email" else re.sub(r"/[^/]*$", "/...", address)
    return {"service": service, "address": shown, "failure": failure}


def read_mail_url(text: str) -> MailServer:
    """Apprise reads it, and knows the servers of providers such as gmail.com."""
    from apprise.plugins import email

    logging.getLogger("apprise").disabled = True  # its lines may quote the password
    refusal = KaidoError(
        "For email, put your mail server in KAIDO_MAIL_URL, as "
        "mailtos://USER:PASSWORD@HOST?from=ADDRESS."
    )
    parts = _MAIL_URL.fullmatch(text)
    if parts is None or not 0 < int(parts["port"] or 25) < 65_536:
        raise refusal
    user = f"{quote(unquote(parts['user']), safe='')}@" if parts["user"] else ""
    plugin: Any = email.NotifyEmail
    try:
        read = plugin(**plugin.parse_url(f"{parts['scheme']}{user}{parts['rest']}"))
    except Exception:  # its releases differ in which they raise
        raise refusal from None
    given = re.search(r"[?&]from=([^&]*)", parts["rest"])  # Apprise would cut o'neil@ short
    name, sender = parseaddr(unquote(given[1])) if given else ("", "")
    sender = sender if "@" in sender else read.from_addr[1]
    password = unquote(parts["password"] or "") or read.password or ""
    if not re.fullmatch(_MAILBOX.rpartition("@")[0] + r"@[\w.-]+", sender, re.ASCII):
        raise refusal
    if not f"{read.user}{password}".isascii():
        raise KaidoError("The user and the password in KAIDO_MAIL_URL must be in ASCII.")
    mode = "ssl" if read.port == 465 else read.secure_mode
    return MailServer(
        read.smtp_host.strip("[]"),
        read.port,
        mode,
        read.verify_certificate,
        (name or "kaido", sender),
        read.user or "",
        password,
    )


def read_services(names: Iterable[str], environment: Mapping[str, str]) -> Services:
    """Those that the host allows. Secrets come from the environment, which `ps` does not show."""
    known: tuple[Service, ...] = get_args(Service)
    wanted = {word for name in names for word in name.lower().replace(",", " ").split()}
    for name in wanted.difference(known):
        raise KaidoError(f"There is no service {quoted(name)}. The services: {', '.join(known)}.")
    token = environment.get("KAIDO_TELEGRAM_TOKEN", "").strip()
    if "telegram" in wanted and not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise KaidoError("For Telegram, put your bot's token in KAIDO_TELEGRAM_TOKEN.")
    mail = None
    if "email" in wanted:
        mail = read_mail_url(environment.get("KAIDO_MAIL_URL", "").strip())
    return Services(tuple(name for name in known if name in wanted), token, mail)
