"""Reading and replaying `kaido/1` records."""

from collections.abc import Mapping
from typing import Any, Final, final

from kaido.core.arguments import as_int
from kaido.core.errors import BadRecord, IllegalMove, as_text, quoted
from kaido.core.game import FORMAT, Game

MOST_MOVES: Final = 50_000


@final
class Record:
    """A record whose shape has been checked. Its players, options and moves have not."""

    def __init__(self, data: Mapping[Any, Any]) -> None:
        fields = {as_text(key).strip().lower(): value for key, value in data.items()}
        for name in ("format", "game", "players", "moves"):
            if name not in fields:
                raise BadRecord(f'The record has no "{name}".')
        if as_text(fields["format"]).strip().lower() != FORMAT:
            raise BadRecord(
                f"The record's format is {quoted(fields['format'])}, and this release of kaido "
                f"reads {FORMAT}. A newer format needs a newer kaido."
            )
        moves = fields["moves"]
        if not isinstance(moves, (list, tuple)):
            raise BadRecord(f"The record's moves are a list, not {quoted(moves)}.")
        if len(moves) > MOST_MOVES:
            raise BadRecord(f"The record has more than the limit of {MOST_MOVES:,} moves.")
        self.game: Final[Any] = fields["game"]
        self.players: Final[Any] = fields["players"]
        self.options: Final[Any] = fields.get("options") or ()
        self.moves: Final[list[object]] = list(moves)
        self._resignations: Final[Any] = fields.get("resignations") or ()

    def resignations(self, players: int) -> dict[int, int]:
        """For each seat that resigned, how many moves had been played by then."""
        entries = self._resignations
        found: dict[int, int] = {}
        for entry in entries if isinstance(entries, (list, tuple)) else [None]:
            fields = entry if isinstance(entry, Mapping) else {}
            seat, at = as_int(fields.get("seat")), as_int(fields.get("at"))
            if seat is None or at is None or not 0 <= seat < players or at < 0 or seat in found:
                raise BadRecord(
                    'The record\'s resignations are a list such as [{"seat": 0, "at": 12}], with '
                    f"each seat from 0 to {players - 1} at most once."
                )
            found[seat] = at
        if len(found) == players:
            raise BadRecord("The record says that every player resigned, but one always stays.")
        return found


@final
class Imported:
    """A game from a file, with what else an 18xx.games export tells of it."""

    def __init__(
        self, game: Game, chat: list[tuple[str, str]], site_number: int | None, site_name: str
    ) -> None:
        self.game: Final = game
        self.chat: Final = chat  # who and what; like the name, of any length and characters
        self.site_number: Final = site_number  # None for a hot-seat game or a record
        self.site_name: Final = site_name  # may be empty


def replay(game: Game, moves: list[object]) -> None:
    """Play the moves, or raise `BadRecord` naming the first that fails. Blanks are skipped."""
    for index, move in enumerate(moves):
        try:
            game.play(move)
        except IllegalMove as error:
            if not isinstance(move, str):
                raise BadRecord(f"Move {index + 1} is {quoted(move)}, not text.") from None
            if move.strip():
                raise BadRecord(f"Move {index + 1}: {error}") from error
