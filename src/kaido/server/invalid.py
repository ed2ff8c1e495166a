"""A request that does not fit its description, told in a player's words.

pydantic's own messages give a field's path and Python's names for types.
"""

from collections.abc import Mapping
from typing import Any

from kaido.core.errors import KaidoError, quoted

# Fields whose own names are no noun that a player knows.
_FIELDS = {
    "accept": "answer",
    "after": "previous entry",
    "at": "move number",
    "before": "place in the list",
    "body": "question",
    "draw_first": "choice to draw who is first",
    "hidden": "choice to hide",
    "hints": "choice of hints",
    "like": "title to look for",
    "moves": "list of moves",
    "notes": "page of notes",
    "number": "position's number",
    "options": "list of options",
    "paid": "amount paid",
    "players": "list or number of players",
    "price": "share price",
    "quick": "choice of a final sum",
    "regions": "number of regions",
    "seats": "list of seats",
    "seconds": "time in seconds",
    "shares": "number of shares",
    "then_pass": "choice to pass afterwards",
    "to": "move to go back to",
    "touches": "list of entries",
    "until": "number of shares to hold",
}
# By the start of pydantic's error type, with the values of its context.
_FAULTS = {
    "missing": "is missing",
    "int_parsing_size": "is too large",
    "int_": "must be a whole number",
    "float_": "must be a number",
    "finite_": "must be a number",
    "bool_": "must be true or false",
    "greater_than_equal": "must be at least {ge:,}",
    "greater_than": "must be more than {gt:,}",
    "less_than_equal": "must be at most {le:,}",
    "less_than": "must be less than {lt:,}",
    "string_too_long": "can have at most {max_length:,} characters",
    "string_too_short": "cannot be empty",
    "string_pattern": "has characters that it cannot have, or too many",
    "string_": "must be text",
    "too_long": "can have at most {max_length:,} items",
    "too_short": "cannot be empty",
    "list_": "must be a list",
    "literal_": "must be {expected}",
    "union_tag_invalid": "must have one of the kinds {expected_tags}",
    "union_tag_not_found": "must say which kind it is",
    "model_": "must be a JSON object",
    "dict_": "must be a JSON object",
    "value_error": "is refused: {error}",
}


def explained(error: Mapping[str, Any]) -> KaidoError:
    kind: str = error["type"]
    names = [part for part in error["loc"][1:] if isinstance(part, str)]
    if kind == "json_invalid":
        return KaidoError("The request is not valid JSON.")
    if kind == "extra_forbidden":
        return KaidoError(f"This call takes nothing named {quoted(names[-1])}.")
    what = _FIELDS.get(names[-1], names[-1].replace("_", " ")) if names else "request"
    subject = f"An item of the {what}" if isinstance(error["loc"][-1], int) else f"The {what}"
    fault = next((text for key, text in _FAULTS.items() if kind.startswith(key)), "is not right")
    if error.get("input") == "" and kind.endswith("_parsing"):
        fault = "is missing"
    return KaidoError(f"{subject} {fault.format_map(error.get('ctx', {}))}.")
