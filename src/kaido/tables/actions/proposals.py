"""What takes others' consent: ending the game, a sale, a deep undo, and restoring moves.

A proposal is for one position. Bots wait for its answer, and it lapses if the game moves on.
"""

import time

from kaido.core.moves import STOP
from kaido.core.rules import GAME_IS_OVER
from kaido.core.wording import counted
from kaido.tables.actions import undo
from kaido.tables.actions.moves import check_legal, on_turn, other_seller
from kaido.tables.model.errors import Conflict, Forbidden, NotFound, Refused
from kaido.tables.model.plans import in_words
from kaido.tables.model.schemas import ProposalKind
from kaido.tables.model.sheet import Proposal
from kaido.tables.model.table import Table


def propose_stop(table: Table, player: str | None, number: int) -> None:
    """The creator of a table of bots may stop it too."""
    watches_bots = table.sheet.is_creator(player) and not table.sheet.people()
    seats = [] if watches_bots else table.seated(player)
    history = table.at_number(number)
    if history.game.is_over:
        raise Conflict(GAME_IS_OVER.text)
    if watches_bots:
        history.play(STOP, time.time())
    else:
        rivals = table.sheet.rivals_of(player)
        _open(table, "stop", seats[0], rivals, "to end the game, scored as it stands")


def seller_in(table: Table, player: str | None, number: int, text: str) -> int:
    """The seat that must agree to this purchase, if the player may offer it."""
    history = on_turn(table, player, number)
    move = history.engine.parse(text)
    seller = history.engine.seller(move)
    if seller is None:
        raise Refused("That move buys from no other player, so it needs no proposal.")
    check_legal(history, move)
    return seller


def propose_sale(
    table: Table, player: str | None, number: int, text: str, bot_agrees: bool | None
) -> None:
    """`bot_agrees` is a selling bot's answer, and None if a person sells."""
    seller, history = seller_in(table, player, number, text), table.begun()
    move, buyer = history.engine.parse(text), history.engine.to_move()
    if bool(table.sheet.seats[seller].bot) != (bot_agrees is not None):
        raise Conflict("The seller's seat has changed hands. Make the offer again.")
    if bot_agrees is not None:
        verdict = "agrees to" if bot_agrees else "will not"
        words = f"{table.name(seller)} {verdict} sell to {table.name(buyer)} at that price."
        table.announce(words, seller)
        if not bot_agrees:
            return
    waiting = [] if bot_agrees or other_seller(table, player, move) is None else [seller]
    _open(table, "sale", buyer, waiting, f"a sale: {in_words(history.engine, move)}", move=text)


def propose_undo(table: Table, player: str | None, number: int, to: int | None) -> None:
    history, seats = undo.rewindable(table, player, number), table.sheet.held_by(player)
    rivals = table.sheet.rivals_of(player)
    if not rivals:
        return undo.undo(table, player, number, to)
    place = undo.place_of(history, seats, to)
    at, count = history.decisions[place].at, len(history.decisions) - place
    text = f"to take back {counted(count, 'move')}, and play on from move {at}"
    return _open(table, "undo", seats[0], rivals, text, target=at)


def propose_restore(table: Table, player: str | None, number: int, abandoned: int) -> None:
    history, seats = undo.rewindable(table, player, number), table.sheet.held_by(player)
    branch = undo.branch_of(history, abandoned)
    text = f"to restore the moves that were taken back, up to move {branch.length}"
    _open(table, "restore", seats[0], table.sheet.rivals_of(player), text, target=abandoned)


def answer(table: Table, player: str | None, id: int, accept: bool) -> None:
    """Whoever has agreed may still refuse, for as long as someone else has yet to answer."""
    seats = table.seated(player)
    proposal = _find(table, id)
    asked = [seat for seat in proposal.waiting + proposal.agreed if seat in seats]
    if not asked:
        raise Forbidden("That proposal does not wait for your answer.")
    if accept and not set(asked) & set(proposal.waiting):
        return
    whose = f"{table.name(proposal.seat)}'s proposal"
    text = f"{table.name(asked[0])} {'agrees to' if accept else 'refuses'} {whose}."
    table.announce(text, asked[0])
    proposal.waiting = [seat for seat in proposal.waiting if seat not in asked]
    proposal.agreed += asked
    if not accept or not proposal.waiting:
        table.sheet.proposals.remove(proposal)
        table.notify([proposal.seat], text)
    if accept and not proposal.waiting:
        _carry_out(table, proposal)


def withdraw(table: Table, player: str | None, id: int) -> None:
    table.seated(player)
    proposal = _find(table, id)
    table.own_seat(player, proposal.seat)
    table.sheet.proposals.remove(proposal)
    table.announce(f"{table.name(proposal.seat)} withdraws the proposal.", proposal.seat)


def _find(table: Table, id: int) -> Proposal:
    for proposal in table.open_proposals():
        if proposal.id == id:
            return proposal
    raise NotFound("That proposal is no longer open.")


def _open(
    table: Table,
    kind: ProposalKind,
    seat: int,
    waiting: list[int],
    what: str,
    move: str = "",
    target: int = 0,
) -> None:
    """It takes the place of the seat's last proposal of this kind."""
    sheet = table.sheet
    sheet.proposed += 1
    text = f"{table.name(seat)} proposes {what.rstrip('.')}."
    proposal = Proposal(sheet.proposed, kind, seat, text, waiting, table.number, move, target)
    sheet.proposals = [p for p in sheet.proposals if (p.kind, p.seat) != (kind, seat)]
    if waiting:
        sheet.proposals.append(proposal)
        table.announce(text, seat)
        table.notify(waiting, f"{text} Waiting for {table.names(waiting)} to answer.")
    else:
        _carry_out(table, proposal)


def _carry_out(table: Table, proposal: Proposal) -> None:
    history, seat = table.begun(), proposal.seat
    match proposal.kind:
        case "stop":
            history.play(STOP, time.time())
            table.announce("The game is ended by agreement.")
        case "sale":
            history.play(history.engine.parse(proposal.move), time.time())
        case "undo":
            count = sum(decision.at >= proposal.target for decision in history.decisions)
            undo.go_back(table, proposal.target, "agreed undo", seat)
            for each in table.sheet.seats:
                each.replaying = True
            table.announce(f"{table.name(seat)} takes back {counted(count, 'move')}.", seat)
        case "restore":
            undo.restore(table, undo.branch_of(history, proposal.target), seat)
            table.announce(f"{table.name(seat)} restores moves that were taken back.", seat)
