"""Moves, hints, undo, proposals, plans and chat. Each answers once what it did is safely stored."""

from itertools import zip_longest

import orjson
from fastapi import APIRouter, Response

from kaido.server import bodies
from kaido.server.calls import STATE, Call, Index, described, reply
from kaido.tables.actions import chat, proposals, queries, undo
from kaido.tables.model import plans, schemas
from kaido.tables.model.boards import GameAnswer

router = APIRouter(tags=["play"])


@router.post("/tables/{id}/moves", response_model=STATE)
async def play_move(id: str, body: bodies.NewMove, call: Call) -> Response:
    """403 for a token that may not move now, 409 for an old `number`, 422 for an illegal move."""
    state = await queries.play(call.tables, id, call.player, body.number, [body.move])
    return Response(orjson.dumps(state), media_type="application/json")  # quicker than `reply`


@router.get("/tables/{id}/moves/{number}", response_model=list[schemas.Foretold])
async def foretell_moves(id: str, number: Index, call: Call) -> Response:
    """The caller's legal moves in sentences. Refused as a move at that `number` would be."""
    return reply(await queries.foretell(call.tables, id, call.player, number))


@router.get("/tables/{id}/hints/{number}", response_model=schemas.Hint)
async def hint(id: str, number: Index, call: Call) -> Response:
    """What `strong` would do. Refused as a move at that `number` would be, or if hints are off."""
    return reply(await queries.hint(call.tables, id, call.player, number))


@router.post("/tables/{id}/undo", response_model=STATE)
async def undo_move(id: str, body: bodies.Undo, call: Call) -> Response:
    """403 if it takes another person's consent: then propose it."""
    return reply(await call.tables.act(id, call.player, undo.undo, body.number, body.to))


@router.post("/tables/{id}/redo", response_model=STATE)
async def redo(id: str, body: bodies.Numbered, call: Call) -> Response:
    return reply(await call.tables.act(id, call.player, undo.redo, body.number))


@router.post("/tables/{id}/restart", response_model=STATE)
async def restart_turn(id: str, body: bodies.Numbered, call: Call) -> Response:
    """Take back the whole of the caller's turn. 409 before its first move."""
    return reply(await call.tables.act(id, call.player, undo.restart, body.number))


@router.post("/tables/{id}/proposals", response_model=STATE)
async def propose(id: str, body: bodies.NewProposal, call: Call) -> Response:
    """Ask for consent. Bots answer at once, so with no person to ask it is settled in the reply."""
    act, player = call.tables.act, call.player
    match body:
        case bodies.StopProposal():
            state = await act(id, player, proposals.propose_stop, body.number)
        case bodies.SaleProposal():
            state = await queries.offer(call.tables, id, player, body.number, body.move)
        case bodies.UndoProposal():
            state = await act(id, player, proposals.propose_undo, body.number, body.to)
        case bodies.RestoreProposal():
            state = await act(id, player, proposals.propose_restore, body.number, body.abandoned)
    return reply(state)


@router.post("/tables/{id}/proposals/{proposal}/answer", response_model=STATE)
async def answer(id: str, proposal: Index, body: bodies.Answer, call: Call) -> Response:
    """A yes can be turned into a no while the proposal is open."""
    return reply(await call.tables.act(id, call.player, proposals.answer, proposal, body.accept))


@router.delete("/tables/{id}/proposals/{proposal}", response_model=STATE)
async def withdraw(id: str, proposal: Index, call: Call) -> Response:
    return reply(await call.tables.act(id, call.player, proposals.withdraw, proposal))


@router.post("/tables/{id}/plan", response_model=described(schemas.Plan))
async def try_plan(id: str, body: bodies.NewPlan, call: Call) -> Response:
    """Try moves on a private copy. All that the caller cannot know is made up."""
    seats = (body.seats or [])[: len(body.moves)]
    steps = [plans.Planned(*step) for step in zip_longest(body.moves, seats)]
    return reply(await queries.plan(call.tables, id, call.player, body.at, steps, body.since))


@router.post("/tables/{id}/plan/moves", response_model=STATE)
async def play_plan(id: str, body: bodies.PlayedPlan, call: Call) -> Response:
    """Play all these moves, or none."""
    return reply(await queries.play(call.tables, id, call.player, body.number, body.moves))


@router.post("/tables/{id}/questions/{question}", response_model=described(GameAnswer))
async def ask(id: str, question: str, body: bodies.Question, call: Call) -> Response:
    """Have a worker answer one of the game's own questions, such as the best run."""
    place = queries.Place(body.at, body.moves or [])
    return reply(await queries.ask(call.tables, id, call.player, question, body.body, place))


@router.post("/tables/{id}/messages", response_model=STATE)
async def say(id: str, body: bodies.NewMessage, call: Call) -> Response:
    """Chat, for those at the table. Spectators read it."""
    return reply(await call.tables.act(id, call.player, chat.say, body.text))


@router.post("/tables/{id}/comments", response_model=STATE)
async def comment(id: str, body: bodies.NewComment, call: Call) -> Response:
    """Comment on the move that led to the position `at`. It appears in the chat too."""
    return reply(await call.tables.act(id, call.player, chat.comment, body.at, body.text))


@router.get("/tables/{id}/comments", response_model=list[schemas.Comment])
async def get_comments(id: str, call: Call) -> Response:
    return reply(await chat.comments(call.tables, id))
