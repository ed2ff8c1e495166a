"""A player's finished games."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from kaido.server.bodies import Word
from kaido.server.calls import CSV, Call, described, download, reply
from kaido.tables.actions.results import results_of
from kaido.tables.model.results import Results, as_csv

router = APIRouter(tags=["results"])

Name = Annotated[Word | None, Query(description="The caller's name on pads and at one screen.")]


@router.get("/results", response_model=described(Results))
async def get_results(call: Call, name: Name = None) -> Response:
    """The caller's finished tables and pads, and their totals."""
    return reply(await results_of(call.tables, call.player, name))


@router.get("/results.csv", response_class=Response, responses=CSV)
async def get_results_csv(call: Call, name: Name = None) -> Response:
    """A row for each seat of each of those games."""
    return download(as_csv(await results_of(call.tables, call.player, name)), "kaido-results.csv")
