"""What the games' views share. Not compiled, since a compiled `TypedDict` forgets its fields."""

from typing_extensions import TypedDict

from kaido.core.rules import Rule


class Forbidding(TypedDict):
    """A rule that forbids something. `id` is its anchor in the game's guide."""

    id: str
    text: str


def forbidding(rule: Rule) -> Forbidding:
    return {"id": rule.id, "text": rule.text}
