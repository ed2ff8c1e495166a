"""Moves, hints, undo, proposals, plans and chat. Each answers once what it did is safely stored."""

from fastapi import APIRouter, Response

from kaido.server import bodies
from kaido.server.calls import STATE, Call, Index, described, reply
from kaido.tables import asking, chat, proposals, shapes, undoing
from kaido.tables.boards import GameAnswer

router = APIRouter(tags=["play"])


@router.post("/tables/{id}/moves", response_model=STATE)
async def play_move(id: str, body: bodies.NewMove, call: Call) -> Response:
    """403 for a token that may not move now, 409 for an old `number`, 422 for an illegal move."""
    return reply(await asking.play(call.hall, id, call.player, body.number, body.move))


@router.get("/tables/{id}/moves/{number}", response_model=list[shapes.Foretold])
async def foretell_moves(id: str, number: Index, call: Call) -> Response:
    """The caller's legal moves in sentences. Refused as a move at that `number` would be."""
    return reply(await asking.foretell(call.hall, id, call.player, number))


@router.get("/tables/{id}/hints/{number}", response_model=shapes.Hint)
async def hint(id: str, number: Index, call: Call) -> Response:
    """What `strong` would do. Refused as a move at that `number` would be, or if hints are off."""
    return reply(await asking.hint(call.hall, id, call.player, number))


@router.post("/tables/{id}/undo", response_model=STATE)
async def undo(id: str, body: bodies.Undo, call: Call) -> Response:
    """403 if it takes another person's consent: then propose it."""
    return reply(await call.hall.act(id, call.player, undoing.undo, body.number, body.to))


@router.post("/tables/{id}/redo", response_model=STATE)
async def redo(id: str, body: bodies.Numbered, call: Call) -> Response:
    return reply(await call.hall.act(id, call.player, undoing.redo, body.number))


@router.post("/tables/{id}/restart", response_model=STATE)
async def restart_turn(id: str, body: bodies.Numbered, call: Call) -> Response:
    """Take back the whole of the caller's latest turn."""
    return reply(await call.hall.act(id, call.player, undoing.restart, body.number))


@router.post("/tables/{id}/proposals", response_model=STATE)
async def propose(id: str, body: bodies.NewProposal, call: Call) -> Response:
    """Ask for consent. Bots answer at once, so with no person to ask it is settled in the reply."""
    act, player = call.hall.act, call.player
    match body:
        case bodies.StopProposal():
            state = await act(id, player, proposals.propose_stop, body.number)
        case bodies.SaleProposal():
            state = await asking.offer(call.hall, id, player, body.number, body.move)
        case bodies.UndoProposal():
            state = await act(id, player, proposals.propose_undo, body.number, body.to)
        case bodies.RestoreProposal():
            state = await act(id, player, proposals.propose_restore, body.number, body.abandoned)
    return reply(state)


@router.post("/tables/{id}/proposals/{proposal}/answer", response_model=STATE)
async def answer(id: str, proposal: Index, body: bodies.Answer, call: Call) -> Response:
    return reply(await call.hall.act(id, call.player, proposals.answer, proposal, body.accept))


@router.delete("/tables/{id}/proposals/{proposal}", response_model=STATE)
async def withdraw(id: str, proposal: Index, call: Call) -> Response:
    return reply(await call.hall.act(id, call.player, proposals.withdraw, proposal))


@router.post("/tables/{id}/plan", response_model=described(shapes.Plan))
async def try_plan(id: str, body: bodies.NewPlan, call: Call) -> Response:
    """Try moves on a private copy of an 18xx game, or of any that the caller may review."""
    return reply(await asking.plan(call.hall, id, call.player, asking.Place(body.at, body.moves)))


@router.post("/tables/{id}/plan/moves", response_model=STATE)
async def play_plan(id: str, body: bodies.PlayedPlan, call: Call) -> Response:
    """Play all these moves, or none."""
    return reply(await asking.play_plan(call.hall, id, call.player, body.number, body.moves))


@router.post("/tables/{id}/questions/{question}", response_model=described(GameAnswer))
async def ask(id: str, question: str, body: bodies.Question, call: Call) -> Response:
    """Have a worker answer one of the game's own questions, such as the best run."""
    place = asking.Place(body.at, body.moves or [])
    return reply(await asking.ask(call.hall, id, call.player, question, body.body, place))


@router.post("/tables/{id}/messages", response_model=STATE)
async def say(id: str, body: bodies.NewMessage, call: Call) -> Response:
    """Chat, for those at the table. Spectators read it."""
    return reply(await call.hall.act(id, call.player, chat.say, body.text))
