"""Reading and replaying `kaido/1` records."""

from collections.abc import Mapping
from typing import Any, Final, final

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
