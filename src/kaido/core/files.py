"""Reading files as people save them, and writing them so that a crash spoils nothing."""

import errno
import json
import logging
import os
import re
import secrets
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from kaido.core.errors import BadRecord, KaidoError, quoted

MOST_BYTES: Final = 10_000_000
TOO_LARGE: Final = f"The file is larger than the limit of {MOST_BYTES // 1_000_000} MB."
TOO_DEEP: Final = "The file is nested far more deeply than any game."

# Unlimited, the detector takes a few Japanese or Russian names for some rarer code page.
_UNICODE: Final = ("ascii", "utf_8", *(f"utf_{n}{o}" for n in (16, 32) for o in ("", "_le", "_be")))
_CODE_PAGES: Final = ("cp932", "cp1251", "cp1252")
# As in "Bén" and "Åsa". Left to itself, the detector prefers the kanji that `én` is in Shift JIS.
_ACCENT_IN_A_WORD: Final = re.compile(rb"(?<![\x80-\xff])([A-Za-z][\xc0-\xff]|[\xc0-\xde][a-z])")
# The first line that opens an object or a list; lines above it are a title or a code fence.
_OPENING: Final = re.compile(r"(?:\A|(?<=[\r\n]))[ \t]*(?:\{|\[(?=\s*[\[\]{\"]|\s*\Z))")
_TRAILER: Final = " \t\r\n`\x1a\x00"
_SITE_ADDRESS: Final = re.compile(r"(?i)[\s<\"']*(?:https?:[/\\]+)?(?:www\.)?18xx\.games[/\\]")
_USE_COPY: Final = (
    "Open the game on 18xx.games, press the Copy button under Tools, and paste that instead, or "
    "save it as a file."
)
_ONLY_AN_ADDRESS: Final = f"That is a game's address, and kaido does not fetch games. {_USE_COPY}"


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes, or `BadRecord` if it cannot be read or is over the limit."""
    name = quoted(os.fspath(path), 200)
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        if _SITE_ADDRESS.match(os.fspath(path)):
            raise BadRecord(_ONLY_AN_ADDRESS) from None
        if isinstance(path, str) and path.lstrip().startswith("{"):
            raise BadRecord("Text is taken as a file's path. Parse JSON text first.") from None
        raise BadRecord(f"Cannot read {name}: {error.strerror}.") from None
    except ValueError:
        raise BadRecord(f"Cannot read {name}: that is no file name.") from None
    if len(data) > MOST_BYTES:
        raise BadRecord(TOO_LARGE)
    return data


def decode(data: bytes, encoding: str | None = None) -> str:
    """A file's text, gzipped or not. Its encoding is detected unless it is named."""
    if data.startswith(b"\x1f\x8b"):
        data = _unzipped(data)
    if len(data) > MOST_BYTES:
        raise BadRecord(TOO_LARGE)
    try:
        return data.decode(_detected(data) if encoding is None else encoding).lstrip("\ufeff")
    except UnicodeError:
        raise BadRecord(f"The file is not in the encoding {quoted(encoding)}.") from None
    except (LookupError, TypeError):
        raise BadRecord(
            f"There is no encoding {quoted(encoding)}. Some usual ones: utf-8, cp932, cp1252."
        ) from None


def _detected(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, so that `import kaido` stays quick

    # A pad is mostly figures and a few names, which the default thresholds would call a mess.
    pages = ("cp1252",) if _ACCENT_IN_A_WORD.search(data) else _CODE_PAGES
    matches = from_bytes(data, cp_isolation=[*_UNICODE, *pages], threshold=1, language_threshold=1)
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if best is None:
        raise BadRecord("The file is not text, or is cut off. Save it as UTF-8.")
    if best.encoding in _CODE_PAGES:
        logging.getLogger("kaido").warning(
            "The file is not Unicode, and was read as %s. If a name looks wrong, save the file as "
            "UTF-8 or name its encoding.",
            best.encoding,
        )
    return best.encoding


def _unzipped(data: bytes) -> bytes:
    stream = zlib.decompressobj(wbits=31)
    try:
        text = stream.decompress(data, MOST_BYTES + 1)
    except zlib.error:
        raise BadRecord("The gzip file is damaged.") from None
    if not stream.eof and len(text) <= MOST_BYTES:
        raise BadRecord("The gzip file is cut off.")
    return text


def parse_json(text: str, objects: Callable[[list[tuple[str, Any]]], Any] | None = None) -> Any:
    """The JSON data in a file's text or a paste, or `BadRecord` saying where it goes wrong."""
    if len(text) > MOST_BYTES:
        raise BadRecord(TOO_LARGE)
    text = text.lstrip("\ufeff").rstrip(_TRAILER)
    if not text.strip():
        raise BadRecord("The file is empty.")
    opening = _OPENING.search(text)
    if opening is None:
        if _SITE_ADDRESS.match(text):
            raise BadRecord(_ONLY_AN_ADDRESS)
        raise BadRecord("The file is not JSON: no line of it opens with {.")
    try:
        data, end = json.JSONDecoder(object_pairs_hook=objects).raw_decode(text, opening.end() - 1)
    except json.JSONDecodeError as error:
        raise BadRecord(_fault(error)) from None
    except RecursionError:
        raise BadRecord(TOO_DEEP) from None
    except ValueError:
        raise BadRecord("The file holds a number with far too many digits.") from None
    if end < len(text):
        line = text.count("\n", 0, len(text) - len(text[end:].lstrip())) + 1
        raise BadRecord(f"More text follows the JSON, on line {line}. Keep one game to a file.")
    return data


def _fault(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :]
    if error.msg.startswith("Unterminated") or not any(mark in rest for mark in "}]"):
        cut = f"The file is cut off: it ends on line {error.lineno}, in the middle of its JSON."
        if '"actions"' in error.doc or '"description"' in error.doc:
            return f"{cut} On 18xx.games, Download cuts a file at its first #. {_USE_COPY}"
        return cut
    before = error.doc[: error.pos + 1].rstrip("}]").rstrip()
    if before.endswith(",") and rest.lstrip(",").lstrip().startswith(("}", "]")):
        line = before.count("\n") + 1
        return f"The file is not valid JSON: remove the comma after the last item, on line {line}."
    return f"The file is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}."


def read_json(path: str | os.PathLike[str], encoding: str | None = None) -> Any:
    return parse_json(decode(read_bytes(path), encoding))


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Write a file whole or not at all, so that a crash or a full disk spoils nothing.

    A file that is replaced keeps its mode.
    """
    target = Path(os.path.realpath(path))
    draft = target.parent / f".kaido-{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not target.is_file():  # such as a device, which is not replaced
            raise OSError(errno.EINVAL, "It is not a file")
        with open(draft, "x", encoding="utf-8") as file:
            if target.exists():
                shutil.copymode(target, draft)  # before any of a private file's text is in it
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise KaidoError(
            f"Cannot write {quoted(os.fspath(path), 200)}: {error.strerror}."
        ) from None
