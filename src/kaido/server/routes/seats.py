"""Taking, opening, giving up and handing over seats, and their standing orders."""

from fastapi import APIRouter, Response

from kaido.server import bodies
from kaido.server.calls import STATE, Call, Index, reply
from kaido.tables.actions import create, handovers, links, seating, standing_orders
from kaido.tables.model import schemas

router = APIRouter(tags=["seats"])


@router.post("/tables/{id}/seats", status_code=201)
async def take_seat(id: str, body: bodies.Claim, call: Call) -> schemas.Seated:
    """Take the open seat of that name, or else the first. Play starts when none is open."""
    return await create.join(call.tables, id, call.token, body.name, body.invitation)


@router.delete("/tables/{id}/seats/{seat}", response_model=STATE)
async def leave_seat(id: str, seat: Index, call: Call) -> Response:
    """Give a seat back. Play waits until someone takes it, so 409 while a clock runs."""
    return reply(await call.tables.act(id, call.player, seating.leave, seat))


@router.post("/tables/{id}/links")
async def open_link(id: str, body: bodies.SeatLink, call: Call) -> schemas.OpenedLink:
    """Gain what another token holds, beside one's own seats. That token gains nothing."""
    return await links.open_link(call.tables, id, call.token, body.token, bool(body.share))


@router.post("/tables/{id}/arrival", response_model=STATE)
async def arrive(id: str, call: Call) -> Response:
    """Accept a rematch that another player asked for."""
    return reply(await call.tables.act(id, call.player, seating.arrive))


@router.post("/tables/{id}/openings", response_model=STATE)
async def open_seats(id: str, body: bodies.Opening, call: Call) -> Response:
    """Go online: the creator opens seats of their own, for friends to claim by name."""
    return reply(await call.tables.act(id, call.player, seating.open_seats, body.seats))


@router.post("/tables/{id}/seats/{seat}/resignation", response_model=STATE)
async def resign(id: str, seat: Index, call: Call) -> Response:
    """A bot plays the seat out, and it ranks last. While a seat is open, it is given back."""
    return reply(await call.tables.act(id, call.player, seating.resign, seat))


@router.post("/tables/{id}/seats/{seat}/handover", status_code=201)
async def hand_over(
    id: str, seat: Index, body: bodies.NewHandover, call: Call
) -> schemas.HandedOver:
    """It waits for a refusal, unless the seat is the caller's, or the creator's to fill."""
    return await call.tables.change(id, handovers.begin, call.player, seat, body.bot)


@router.delete("/tables/{id}/seats/{seat}/handover", response_model=STATE)
async def stop_handover(id: str, seat: Index, call: Call) -> Response:
    """The seat's holder refuses, or whoever began it thinks again."""
    return reply(await call.tables.act(id, call.player, handovers.cancel, seat))


@router.put("/tables/{id}/seats/{seat}/order", response_model=STATE)
async def set_order(id: str, seat: Index, body: bodies.NewOrder, call: Call) -> Response:
    """A standing order for stock rounds, in place of any other."""
    terms = body.model_dump(exclude_none=True)
    return reply(await call.tables.act(id, call.player, standing_orders.give, seat, terms))


@router.delete("/tables/{id}/seats/{seat}/order", response_model=STATE)
async def cancel_order(id: str, seat: Index, call: Call) -> Response:
    return reply(await call.tables.act(id, call.player, standing_orders.cancel, seat))
