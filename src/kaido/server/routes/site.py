"""What this server offers."""

from dataclasses import asdict

import segno
from fastapi import APIRouter
from typing_extensions import TypedDict

import kaido
from kaido.server import bodies
from kaido.server.calls import Call
from kaido.tables.model import catalogue, schemas

router = APIRouter(tags=["server"])


class ServerFacts(TypedDict):
    """Links are `ADDRESS/table/ID` to watch, with `#invitation=...` or `#token=...` to play."""

    address: str  # where links should point
    shared: bool  # whether other devices can reach that address
    compiled: bool
    services: list[schemas.Service]  # those that notices may go to
    limits: dict[str, int]


class QrCode(TypedDict):
    """An SVG path to fill, in a square of `size` that includes the quiet border."""

    size: int
    path: str


@router.get("/catalogue")
async def get_catalogue(call: Call) -> schemas.Catalogue:
    return catalogue.catalogue(call.tables.settings)


@router.get("/server")
async def get_server(call: Call) -> ServerFacts:
    settings = call.tables.settings
    return {
        "address": settings.address,
        "shared": settings.shared,
        "compiled": kaido.COMPILED,
        "services": list(settings.services.names),
        "limits": asdict(settings.limits),
    }


@router.post("/qr")
def draw_qr_code(body: bodies.Link) -> QrCode:
    """A POST, so that a link's token stays out of addresses and logs."""
    rows = [list(row) for row in segno.make_qr(body.text).matrix_iter(border=4)]
    cells = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return {"size": len(rows), "path": "".join(cells)}
