"""What a host decides."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields

from kaido.core.errors import KaidoError, quoted
from kaido.tables.model.errors import Refused
from kaido.tables.model.notice_services import Services


@dataclass(frozen=True)
class Limits:
    """Those that count by network address or by server are kept by each process for itself."""

    body_bytes: int = 100_000
    import_bytes: int = 10_000_000
    name_length: int = 64
    chat_length: int = 1000
    chat_messages: int = 10_000
    notes_length: int = 10_000
    pad_touches: int = 5000
    requests_per_minute: int = 12_000
    tables_per_hour: int = 600
    sockets_per_address: int = 200
    sockets: int = 10_000
    game_moves: int = 10_000
    live_tables: int = 2000
    cache_megabytes: int = 256
    workers: int = 2
    waiting_jobs: int = 50
    job_seconds: int = 60
    bot_tables: int = 20
    bot_rounds: int = 200
    reviews_per_hour: int = 30
    waiting_reviews: int = 50
    review_moves: int = 5000
    review_effort: int = 100  # percent of the usual
    handover_seconds_live: int = 300
    handover_seconds_days: int = 172_800


def read_limits(assignments: Iterable[str]) -> Limits:
    """The limits, with those spelled `name=value` changed."""
    names = [limit.name for limit in fields(Limits)]
    changed = {}
    for assignment in assignments:
        name, _, value = assignment.partition("=")
        name, value = name.strip().lower().replace("-", "_"), value.strip().replace("_", "")
        if name not in names:
            raise KaidoError(f"There is no limit {quoted(name)}. The limits: {', '.join(names)}.")
        if not (value.isdecimal() and len(value) < 13 and int(value) > 0):
            raise KaidoError(f"The limit {name} is a whole number above 0, not {quoted(value)}.")
        changed[name] = int(value)
    return Limits(**changed)


def within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise Refused(f"{what} has at most {limit:,} characters here.")
    return text


@dataclass(frozen=True)
class Settings:
    address: str = "http://127.0.0.1:8018"  # where links point
    shared: bool = False  # whether other devices can reach it
    bot_pace: float = 0.8  # the least seconds that a bot's move takes, unless hurried
    limits: Limits = field(default_factory=Limits)
    services: Services = field(default_factory=Services)
    bots: Mapping[str, str] = field(default_factory=dict)  # the host's own: `module:Class` by name

    def link(self, table: str) -> str:
        return f"{self.address}/table/{table}"
