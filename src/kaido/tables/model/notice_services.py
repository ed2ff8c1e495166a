"""The services that notices may go to.

A player gives only an id, a token or an email address, and the Apprise URL is built here. A URL
of their own could name a file to attach, or another host to call.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import get_args
from urllib.parse import quote

from kaido.core.errors import KaidoError, quoted
from kaido.tables.model.errors import Refused
from kaido.tables.model.schemas import Contact, Service

_MAILBOX = r"[a-z0-9_][a-z0-9_.+'-]{0,63}@(?:[a-z0-9][a-z0-9-]{0,62}\.)+[a-z][a-z0-9-]{1,62}"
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
    "email": (rf"(?:mailto:)?<?({_MAILBOX})>?", "one email address"),
}


@dataclass(frozen=True)
class Services:
    names: tuple[Service, ...] = ()
    telegram_token: str = field(default="", repr=False)
    mail_url: str = field(default="", repr=False)
    endpoints: Mapping[Service, str] = field(default_factory=dict)  # in place of a service's own

    def read_address(self, service: Service, text: str) -> str:
        """An address in its one spelling, or `Refused`."""
        if service not in self.names:
            raise Refused(f"This server sends no notices by {service}. Its host can allow them.")
        pattern, wanted = _FORMS[service]
        parts = re.fullmatch(pattern, text.strip(), re.ASCII | re.IGNORECASE)
        if parts is None:
            raise Refused(f"Give {wanted}.")
        return "/".join(parts.groups())

    def url(self, service: Service, address: str) -> str:
        match service:
            case "discord":
                return f"discord://{address}?format=text&avatar=no&redirect=no"
            case "slack":
                return f"slack://{address}?format=text&image=no&footer=no&redirect=no"
            case "telegram":
                return f"tgram://{self.telegram_token}/{address}?detect=no&redirect=no"
            case "email":
                joint = "&" if "?" in self.mail_url else "?"
                return f"{self.mail_url}{joint}format=text&to={quote(address, safe='')}"


def reminder(service: Service, address: str) -> Contact:
    """A contact without its webhook's token."""
    return {"service": service, "address": re.sub(r"/[^/]*$", "/...", address)}


def read_services(names: Iterable[str], environment: Mapping[str, str]) -> Services:
    """Those that the host allows. Secrets come from the environment, which `ps` does not show."""
    known: tuple[Service, ...] = get_args(Service)
    wanted = {word for name in names for word in name.lower().replace(",", " ").split()}
    for name in wanted.difference(known):
        raise KaidoError(f"There is no service {quoted(name)}. The services: {', '.join(known)}.")
    token = environment.get("KAIDO_TELEGRAM_TOKEN", "").strip()
    mail = environment.get("KAIDO_MAIL_URL", "").strip()
    if "telegram" in wanted and not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise KaidoError("For Telegram, put your bot's token in KAIDO_TELEGRAM_TOKEN.")
    if "email" in wanted and not mail.startswith(("mailto://", "mailtos://")):
        raise KaidoError(
            "For email, put your mail server in KAIDO_MAIL_URL, as "
            "mailtos://USER:PASSWORD@HOST?from=ADDRESS."
        )
    return Services(tuple(name for name in known if name in wanted), token, mail)
