"""`kaido.score`: a written pad, read and scored by its game's rules."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kaido import games
from kaido.core.definition import GameDefinition
from kaido.core.errors import HUGE, BadRecord, BadSetup, as_text, quoted
from kaido.core.files import decode, parse_json, read_bytes
from kaido.pads import fields, sheets
from kaido.pads.errors import BadPad
from kaido.pads.families import PadRules, pad_rules
from kaido.pads.results import Result, Score

LONGEST_FILE = 200_000
# What a saved pad may say about itself, besides what is scored.
_REMARKS = ("name", "title", "note", "notes", "date", "expected")
_PLAYERS_REMARKS = fields.spellings(
    ["note", "notes", "remarks", "comment", "comments", "colour", "color", "rank", "place"]
)
_TOTAL = dict.fromkeys(["total", "totals", "sum", "total points", "final score"], "total")


def score(
    game: str, pad: Mapping[str, object] | str | os.PathLike[str], encoding: str | None = None
) -> Score:
    """The final scoring of a game played at a real table, or `BadPad` saying what is wrong.

    `pad` is `{"options", "players"}`, or the path of a JSON or CSV file, whose `encoding` is
    detected unless it is given.
    """
    return result_of(game, pad, encoding=encoding).score()


def result_of(
    game: str, pad: object, options: Sequence[str] = (), encoding: str | None = None
) -> Result:
    definition = games.definition(game)
    rules = pad_rules(definition)
    try:
        if isinstance(pad, str | os.PathLike):
            pad = _parsed(decode(read_bytes(pad), encoding), rules.player_fields)
        return _read(definition, rules, pad, options)
    except (BadRecord, BadSetup) as error:
        raise BadPad(str(error)) from None


def _parsed(text: str, player_fields: Mapping[str, str]) -> object:
    text = text.rstrip(" \t\r\n,;|")  # a sheet may end in a million empty rows
    if len(text) > LONGEST_FILE:
        raise BadPad(f"The pad is longer than the limit of {LONGEST_FILE:,} characters.")
    players = sheets.read_players(text, player_fields)
    if players is None and text.strip() and "{" not in text:
        raise BadPad('The file is neither JSON, nor a table with a "name" heading.')
    return parse_json(text, _with_repeats) if players is None else players


def _with_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON drops the first of two equal keys. Spelled apart, they are refused as given twice."""
    found: dict[str, object] = {}
    for key, value in pairs:
        found[f"{key} " if key in found else key] = value
    return found


def _read(
    definition: GameDefinition, rules: PadRules, data: object, options: Sequence[str]
) -> Result:
    known = fields.spellings(["players", "options", *rules.pad_fields, "game", *_REMARKS])
    if isinstance(data, Mapping) and ("moves" in data or "actions" in data):
        raise BadPad("That is a game's record, not a score pad. `kaido replay` scores a record.")
    pad = fields.named({"players": data} if isinstance(data, list) else data, known, "The pad")
    if not fields.is_blank(pad.get("game")) and games.definition(pad["game"]) is not definition:
        raise BadPad(
            f"That pad is for {games.definition(pad['game']).title}, not {definition.title}."
        )
    entries = _entries(rules, pad)
    names = [_name(entry.get("name"), seat) for seat, entry in enumerate(entries)]
    chosen = [*fields.items(pad.get("options"), "The options"), *options]
    setup = definition.new_setup(names, map(as_text, chosen))
    result = rules.read(definition, setup, pad, entries)
    return replace(result, notes=list(_disagreements(result, entries)))


def _disagreements(result: Result, entries: list[dict[str, object]]) -> Iterator[str]:
    """A total on the pad is never scored, only checked."""
    for name, points, entry in zip(result.names, result.breakdown, entries, strict=True):
        if not fields.is_blank(entry.get("total")):
            written = fields.number(entry["total"], f"{name}'s total")
            if written != points["total"]:
                yield (
                    f"The pad gives {name} a total of {written:,}, "
                    f"but the figures come to {points['total']:,}."
                )


def _entries(rules: PadRules, pad: dict[str, object]) -> list[dict[str, object]]:
    """The players. A sheet's row such as `prices` is no player, and moves into the pad."""
    rows = pad.get("players")
    if not isinstance(rows, list | tuple):
        raise BadPad('The pad needs "players": a list in seat order.')
    if len(rows) > fields.LONGEST_LIST:
        raise BadPad(f"The pad has {len(rows):,} players, far more than the game is for.")
    known = dict.fromkeys(sheets.NAME_HEADINGS, "name")
    known |= {**rules.player_fields, **_TOTAL, **_PLAYERS_REMARKS}
    entries = []
    for place, row in enumerate(rows, 1):
        entry = fields.named(row, known, f"Player {place}")
        extra = rules.pad_fields.get(fields.plain(entry.get("name")))
        if extra and isinstance(row, sheets.Row):
            figures = entry.keys() - {"name", "total", *_PLAYERS_REMARKS}
            pad[extra] = {k: v for k, v in entry.items() if k in figures and not fields.is_blank(v)}
        elif entry:
            entries.append(entry)
    return entries


def _name(value: object, seat: int) -> str:
    if value is None or (isinstance(value, str) and not value.strip()):
        return f"Player {seat + 1}"
    if not (isinstance(value, str) or (type(value) is int and abs(value) < HUGE)):
        raise BadPad(f"Player {seat + 1}: a name is text, not {quoted(value)}.")
    return str(value)
