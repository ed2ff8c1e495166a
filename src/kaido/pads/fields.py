"""A pad's fields as people type them. What could be meant in two ways is refused."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from kaido.core.errors import as_text, quoted
from kaido.core.names import as_seen
from kaido.pads.errors import BadPad

T = TypeVar("T")

LARGEST = 999_999
LONGEST_LIST = 100
_MOST_WORDS = 8  # in the name of a card
_BLANKS = ("", "-", "–", "—", "none")
_NUMBER = re.compile(
    r"[+¥$]? ?(?P<digits>\d{1,9}|[1-9]\d{0,2}(?:[, ']\d{3}){1,2})(?:[.,]00?)? ?[¥円$]?"
)
_SCIENTIFIC = re.compile(r"\s*([1-9])[.,](\d{1,9})[eE]\+?0?(\d)\s*")


def plain(text: object) -> str:
    """A word without its letter case, accents, spaces and signs."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", as_text(text)[:100]).casefold() if c.isalnum()
    )


def is_blank(value: object) -> bool:
    return value is None or (
        isinstance(value, str) and as_seen(value.strip()[:100]).lower() in _BLANKS
    )


def number(value: object, what: str, most: int = LARGEST) -> int:
    """A whole number from 0; a blank is 0."""
    if is_blank(value):
        return 0
    found: int | None = None
    if isinstance(value, str):
        if match := _NUMBER.fullmatch(as_seen(unicodedata.normalize("NFKC", value[:100]))):
            found = int(re.sub(r"\D", "", match["digits"]))
        # With fewer decimals than its power of ten, a spreadsheet may have rounded it.
        elif (match := _SCIENTIFIC.fullmatch(value[:100])) and len(match[2]) >= int(match[3]):
            return number(float(f"{match[1]}.{match[2]}e{match[3]}"), what, most)
    elif isinstance(value, float) and value.is_integer():
        found = int(value)
    elif isinstance(value, int) and not isinstance(value, bool):
        found = value
    if found is None or not 0 <= found <= most:
        shown = quoted(value if found is None else found)
        raise BadPad(f"{what}: {shown} is not a whole number from 0 to {most:,}.")
    return found


def within_the_box(count: int, what: str, most: int) -> None:
    if count > most:
        raise BadPad(f"That makes {count} {what}, and the game has {most}.")


def items(value: object, what: str) -> list[object]:
    """A list, one value alone, or text such as `4, 6, 9`."""
    if isinstance(value, Mapping):
        raise BadPad(f"{what}: give a list, not an object.")
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value[:10_000]).strip().strip("[]")
        # Spaces part numbers, but belong to a name such as "tai meshi".
        value = re.split(r"[,;|/+、\n]" if re.search(r"[^\W\d]", text) else r"[,;|/+、\s]", text)
    found = list(value) if isinstance(value, list | tuple) else [value]
    found = [item for item in found if not is_blank(item)]
    if len(found) > LONGEST_LIST:
        raise BadPad(f"{what}: a list has at most {LONGEST_LIST} entries.")
    return found


def numbers(value: object, what: str) -> list[int]:
    """A lone 0, as people write for "none", is an empty list."""
    found = [number(item, what) for item in items(value, what)]
    return [] if found == [0] else found


def one_of(value: object, known: Mapping[str, T], what: str) -> T:
    """What a word names. `known` may hold several spellings of one thing, the usual one first."""
    wanted = plain(value)
    for name, thing in known.items():
        if plain(name) == wanted:
            return thing
    usual = {id(thing): name for name, thing in reversed(list(known.items()))}
    listed = ", ".join(name.replace("_", " ") for name in known if name in usual.values())
    raise BadPad(f"{what}: {quoted(value)} is none of {listed}.")


def several_of(value: object, known: Mapping[str, T], what: str) -> list[T]:
    """What a list of words names. Spaces may part them too: `soba tai meshi` is two meals."""
    names = set(map(plain, known))
    found = []
    for item in items(value, what):
        words = [] if plain(item) == "0" else as_text(item).split()
        while words:
            if len(words) > 1 and plain(words[0]) in ("", "and"):
                del words[0]
            ends = range(min(len(words), _MOST_WORDS), 0, -1)
            end = next((n for n in ends if plain("".join(words[:n])) in names), len(words))
            found.append(one_of(" ".join(words[:end]), known, what))
            del words[:end]
            if len(found) > LONGEST_LIST:
                raise BadPad(f"{what}: a list has at most {LONGEST_LIST} entries.")
    return found


def named(value: object, known: Mapping[str, str], what: str) -> dict[str, object]:
    """An object's values under their usual names. A mistyped key is refused, never dropped."""
    if is_blank(value) or value == []:
        return {}
    if not isinstance(value, Mapping):
        raise BadPad(f"{what}: give an object of names and values, not {quoted(value)}.")
    found: dict[str, object] = {}
    for key, each in value.items():
        name = one_of(key, known, what)
        if name in found:
            raise BadPad(f"{what}: {name} is given twice.")
        found[name] = each
    return found


def spellings(names: Iterable[str], **others: str) -> dict[str, str]:
    return {name: name for name in names} | others


def gathered(
    entry: Mapping[str, object], field: str, known: Mapping[str, str], what: str
) -> dict[str, object]:
    """The object in `field`, with its keys that stand beside it, as a sheet's columns do."""
    found = named(entry.get(field), known, what)
    for name in dict.fromkeys(known.values()):
        if not is_blank(entry.get(name)):
            if name in found:
                raise BadPad(f"{what}: {name} is given twice.")
            found[name] = entry[name]
    return found
