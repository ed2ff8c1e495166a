"""Tokens, ids and invitations. None can be guessed, and only a token's hash is ever stored."""

import hashlib
import re
import secrets

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # none that is mistaken for another
_TABLE_ID = re.compile(f"[{_LETTERS}]{{20}}")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_table_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(20))


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def player_of(token: str) -> str:
    """The player whom a token names. It is random and long, so a quick hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
