"""Finding a title by its name, as people spell it."""

import unicodedata
from functools import cache

from kaido.core.errors import as_text, quoted
from kaido.dividends.errors import UnknownTitle
from kaido.dividends.table import Title, titles

MOST_MATCHES = 5
LEAST_LIKENESS = 0.6


def title_named(name: object) -> Title:
    """The title of this name or alias, in any case, accents and spacing, or `UnknownTitle`."""
    text = as_text(name)[:100] if isinstance(name, str | int) else ""
    if found := _by_key().get(_key(text)):
        return found
    matches = [title.name for title in titles_like(text)[:MOST_MATCHES]]
    hint = f" Near it: {', '.join(matches)}." if matches else ""
    fault = f"There is no title {quoted(name)}." if text.strip() else "Name a title, such as 1846."
    raise UnknownTitle(fault + hint, matches)


def titles_like(text: str, exact: bool = False) -> list[Title]:
    """Titles that the text names, begins or is part of, and then those that look like it."""
    from difflib import SequenceMatcher

    wanted = _key(text)[:40]
    if exact or not wanted:
        return [_by_key()[wanted]] if wanted in _by_key() else []
    ranked = []
    for key, title in _by_key().items():
        likeness = SequenceMatcher(None, wanted, key).ratio()
        merit = (key.startswith(wanted), wanted in key, wanted.startswith(key), likeness)
        if any(merit[:3]) or likeness >= LEAST_LIKENESS:
            ranked.append((merit, title))
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    return list(dict.fromkeys(title for _, title in ranked))


def _key(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in letters if c.isalnum() or c in "?+")


@cache
def _by_key() -> dict[str, Title]:
    return {_key(name): title for title in titles() for name in (title.name, *title.aliases)}
