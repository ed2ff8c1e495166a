"""Rules, as the values that explain a refusal."""

from typing import Final, final


@final
class Rule:
    """One rule in a player's words. Its `id` is its anchor in the game's guide."""

    def __init__(self, id: str, text: str) -> None:
        self.id: Final = id
        self.text: Final = text

    def __repr__(self) -> str:
        return f"Rule({self.id!r}, {self.text!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Rule, (self.id, self.text)


NOT_A_MOVE: Final = Rule("game.notation", "That is not a move in this game's notation.")
GAME_IS_OVER: Final = Rule("game.over", "No move is made once the game is over.")
NOTHING_TO_UNDO: Final = Rule("game.undo", "Only a decision that has been made can be taken back.")
