"""Reading JSON as people really save it: any usual encoding, gzipped, or with a title above."""

import codecs
import errno
import json
import os
import re
import secrets
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from kaido.core.errors import BadRecord, KaidoError, quoted

MOST_BYTES: Final = 10_000_000
TOO_LARGE: Final = f"The file is larger than the limit of {MOST_BYTES // 1_000_000} MB."
TOO_DEEP: Final = "The file is nested far more deeply than any game."

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# The first line that opens an object or a list; lines above it are a title or a code fence.
_OPENING: Final = re.compile(r"(?:\A|(?<=[\r\n]))[ \t]*(?:\{|\[(?=\s*[\[\]{\"]|\s*\Z))")
_TRAILER: Final = " \t\r\n`\x1a\x00"


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes, or `BadRecord` if it cannot be read or is over the limit."""
    name = quoted(os.fspath(path), 200)
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        if isinstance(path, str) and path.lstrip().startswith("{"):
            raise BadRecord("Text is taken as a file's path. Parse JSON text first.") from None
        raise BadRecord(f"Cannot read {name}: {error.strerror}.") from None
    except ValueError:
        raise BadRecord(f"Cannot read {name}: that is no file name.") from None
    if len(data) > MOST_BYTES:
        raise BadRecord(TOO_LARGE)
    return data


def decode(data: bytes) -> str:
    """A file's text, in UTF-8, UTF-16, UTF-32 or Windows-1252, gzipped or not."""
    if data.startswith(b"\x1f\x8b"):
        data = _unzipped(data)
    if len(data) > MOST_BYTES:
        raise BadRecord(TOO_LARGE)
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings:
        wide = b"\x00" in data[:4]
        encodings = [json.detect_encoding(data)] if wide else ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            if error.end == len(data) and error.start > 0:
                raise BadRecord("The file is cut off in the middle of a character.") from None
    raise BadRecord("The file is not text. Save it as UTF-8.")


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
        return f"The file is cut off: it ends on line {error.lineno}, in the middle of its JSON."
    before = error.doc[: error.pos + 1].rstrip("}]").rstrip()
    if before.endswith(",") and rest.lstrip(",").lstrip().startswith(("}", "]")):
        line = before.count("\n") + 1
        return f"The file is not valid JSON: remove the comma after the last item, on line {line}."
    return f"The file is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}."


def read_json(path: str | os.PathLike[str]) -> Any:
    return parse_json(decode(read_bytes(path)))


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Write a file whole or not at all, so that a crash or a full disk spoils nothing."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".kaido-{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not target.is_file():  # such as a device, which is not replaced
            raise OSError(errno.EINVAL, "It is not a file")
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise KaidoError(
            f"Cannot write {quoted(os.fspath(path), 200)}: {error.strerror}."
        ) from None
