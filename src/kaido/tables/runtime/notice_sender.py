"""Sending one notice through Apprise. It runs in a worker, which does nothing else meanwhile."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from kaido.tables.model.notice_services import Services
from kaido.tables.model.schemas import Service

if TYPE_CHECKING:
    import requests


class Reply(NamedTuple):
    delivered: bool
    status: int | None = None  # of the service's refusal, if it gave one
    wait: float = 0  # the seconds that it asked for


def send(
    services: Services, service: Service, address: str, title: str, text: str, link: str
) -> Reply:
    import apprise

    logging.getLogger("apprise").disabled = True  # its lines may quote a webhook's token
    plugin = apprise.Apprise.instantiate(
        services.url(service, address), apprise.AppriseAsset(app_id="kaido", async_mode=False)
    )
    if plugin is None:
        return Reply(False)
    if endpoint := services.endpoints.get(service):
        setattr(plugin, "webhook_url" if service == "slack" else "notify_url", endpoint)
    with _refusals() as refusals:
        delivered = apprise.Apprise(plugin).notify(
            f"{_inert(service, text)}\n{link}",
            _inert(service, title),
            body_format=apprise.NotifyFormat.TEXT,
        )
    if not refusals:
        return Reply(bool(delivered))
    return Reply(False, refusals[-1].status_code, _asked_wait(refusals[-1]))


def _inert(service: Service, text: str) -> str:
    """Players' names as text: no mention, no markup and no link."""
    if service == "email":
        return text
    text = re.sub(r"([@<]|:(?=/))", "\\1\u200b", text)
    return re.sub(r"([\\*_~`|\[\]#>])", r"\\\1", text) if service == "discord" else text


@contextmanager
def _refusals() -> Iterator[list["requests.Response"]]:
    """Apprise tells only that a notice failed, so the replies are read as they pass beneath it."""
    import requests

    refusals: list[requests.Response] = []
    plain = requests.Session.send

    def watched(self: requests.Session, request: Any, **options: Any) -> requests.Response:
        response = plain(self, request, **options)
        if not response.ok:
            refusals.append(response)
            response.raise_for_status()  # or Apprise would wait and try again by itself
        return response

    requests.Session.send = watched  # type: ignore[method-assign]
    try:
        yield refusals
    finally:
        requests.Session.send = plain  # type: ignore[method-assign]


def _asked_wait(response: "requests.Response") -> float:
    """Slack asks in a header, Telegram in the body, and Discord in both."""
    with suppress(KeyError, ValueError):
        return float(response.headers["Retry-After"])
    with suppress(KeyError, ValueError, TypeError, AttributeError):
        body = response.json()
        return float(body.get("parameters", body)["retry_after"])
    return 0
