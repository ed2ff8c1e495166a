"""Filling the figures of a guide or a lesson in from the game's own data, with Jinja."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.ext import Extension
from jinja2.runtime import Context

from kaido.core.errors import BadSetup
from kaido.core.wording import listed
from kaido.games import RAILWAYS, definition
from kaido.games.eighteenxx.title import BID_STEP, HOLDING_LIMIT, MARKET_LIMIT
from kaido.games.eighteenxx.titles import read_title, title_file

GUIDES = files("kaido.learn") / "guides"
_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]


def _counted(count: int, one: str, many: str = "") -> str:
    return f"{count}\u00a0{one if count == 1 else many or f'{one}s'}"


def _by(rows: Iterable[Mapping[str, Any]], key: str = "id") -> dict[str, Mapping[str, Any]]:
    return {row[key]: row for row in rows}


@pass_context
def _money(context: Context, amount: int, sign: str = "") -> str:
    return f"{sign or context['currency']}{amount:,}"


class _KeepBlankLines(Extension):
    """Jinja drops the blank line after a `%` line, which in Markdown ends a list or a table."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^(%.*\n)\n", r"\1<!-- -->\n", source)


_JINJA = Environment(
    extensions=[_KeepBlankLines],
    loader=PackageLoader("kaido.learn", "guides"),
    undefined=StrictUndefined,
    line_statement_prefix="%",
    # Jinja's own `{#` is how Markdown names an anchor.
    comment_start_string="<!--",
    comment_end_string="-->",
)
_JINJA.filters |= {
    "yen": lambda amount: f"¥{amount:,}",
    "money": _money,
    "title_for": read_title,
    "percent": lambda tenths: f"{10 * tenths}%",
    "word": lambda count: _WORDS[count] if count < len(_WORDS) else str(count),
    "ordinal": lambda place: _ORDINALS[place - 1],
    "listed": lambda items, word="and": listed([str(item) for item in items], word),
    "counted": _counted,
    "by": _by,
}


@cache
def about(game: str) -> dict[str, Any]:
    """What a guide knows that the engine has no use for."""
    if not (GUIDES / game).is_dir():
        raise BadSetup(f"{definition(game).title} has no guide.")
    return tomllib.loads((GUIDES / game / "about.toml").read_text(encoding="utf-8"))


def results(game: str) -> dict[str, Any]:
    """The figures that `training/strategy_pages.py` has made from the bots' games, if any."""
    path = GUIDES / game / "strategy.json"
    return dict(json.loads(path.read_text(encoding="utf-8"))) if path.is_file() else {}


@cache
def _components(game: str) -> dict[str, Any]:
    if game in RAILWAYS:
        limits = {"holding_limit": HOLDING_LIMIT, "market_limit": MARKET_LIMIT}
        more = {"bid_step": BID_STEP, "title_for": partial(read_title, game), "railways": RAILWAYS}
        return {**title_file(game), **limits, **more}
    text = (files("kaido.games") / game / "components.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


def with_figures(game: str, text: str) -> str:
    """A line of a lesson, filled in as a page is."""
    return _JINJA.from_string(text).render(_components(game)) if "{{" in text else text


def template_of(game: str, page: str) -> str | None:
    """The game's own page, or else the one that its family shares."""
    names = (f"{folder}/{page}.md" for folder in (game, definition(game).family))
    return next((name for name in names if (GUIDES / name).is_file()), None)


def filled(game: str, page: str, **more: object) -> str:
    """A page's Markdown. Its template sees the component data's fields by their own names."""
    context = {"about": about(game), **_components(game), **more}
    return _JINJA.get_template(template_of(game, page) or page).render(context)
