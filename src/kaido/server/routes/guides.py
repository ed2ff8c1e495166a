"""The guides."""

from typing import Annotated

from fastapi import APIRouter, Query

from kaido import games
from kaido.learn.guide import Guide, checklist, guide
from kaido.learn.markup import GuideNode
from kaido.learn.walkthrough import Walkthrough, walkthrough
from kaido.server.bodies import Word

router = APIRouter(prefix="/guides", tags=["guides"])


@router.get("/{game}/walkthrough")
def get_walkthrough(game: Word) -> Walkthrough:
    """The positions that an 18xx guide's `step` figures show."""
    return walkthrough(games.definition(game).name)


@router.get("/{game}")
def get_guide(game: Word) -> Guide:
    return guide(games.definition(game))


@router.get("/{game}/setup")
def get_checklist(
    game: Word,
    players: Annotated[int, Query(ge=0, le=100)],
    option: Annotated[list[Word], Query(max_length=50, default_factory=list)],
) -> list[GuideNode]:
    return checklist(games.definition(game), players, option)
