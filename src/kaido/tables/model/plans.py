"""Moves tried on a private copy of a game, and moves put into words. Workers run these."""

from typing import NamedTuple

from kaido.core.engine import CHANCE, Engine
from kaido.core.errors import IllegalMove
from kaido.core.game import Game, engine_of, last_move, move_count, prompt_of
from kaido.core.journal import Journal
from kaido.core.moves import STOP, Move
from kaido.tables.model.boards import marks, shown
from kaido.tables.model.schemas import Foretold, Plan, PlanStep


class Planned(NamedTuple):
    move: str
    seat: int | None = None  # in a kept plan, the seat for which it was made


class Request(NamedTuple):
    number: int
    seats: list[int]  # those whose moves the caller may play at the table now
    steps: list[Planned]
    made: list[Planned] | None = None  # for a kept plan, the caller's moves since it was kept


def in_words(engine: Engine, move: Move) -> str:
    """What a move would do, for its mover to read: in the game's words, or else the log's."""
    if words := engine.describe(move):
        return words
    seat, twin, journal = engine.mover(move), engine.copy(), Journal()
    twin.narrate(journal)
    journal.entries.clear()
    twin.play(move)
    return next((entry.told_to(seat, False) for entry in journal.entries if not entry.heading), "")


def moves_in_words(game: Game, seats: list[int]) -> list[Foretold]:
    """All that these seats may play, tried on a fresh deal so that no words tell a secret."""
    told: list[Foretold] = []
    for seat in seats:
        engine = engine_of(game.sample(seat, 0))
        moves = engine.legal_moves() if seat == game.to_move else engine.out_of_turn(seat)
        told += [{"move": str(move), "text": in_words(engine, move)} for move in moves]
    return told


def try_out(game: Game, request: Request) -> Plan:
    """Play the plan on this game, which is changed. The planner moves for every seat."""
    engine, journal, at = engine_of(game), Journal(), move_count(game)
    _make_draws(game)  # a game can be stopped while one is due
    engine.narrate(journal)
    journal.entries.clear()
    kept = request.made is not None
    wanted = _still_ahead(request, game.to_move) if kept else request.steps
    steps: list[PlanStep] = []
    revealed = engine.revelations()
    for text, seat in wanted:
        before = engine.copy()
        try:
            move = engine.parse(text)
            if kept and seat != engine.mover(move):
                break
            game.play(move)
        except IllegalMove:
            if kept:
                break
            raise
        steps.append(_step(before, last_move(game), request.seats, revealed))
        _make_draws(game)
    return {
        "number": request.number,
        "at": at,
        "moves": [step["move"] for step in steps],
        "steps": steps,
        "playable": [*(step["obstacle"] is None for step in steps), False].index(False),
        "lost": len(wanted) - len(steps),
        "to_move": game.to_move,
        "prompt": prompt_of(game),
        "view": shown(engine.view(game.to_move)),
        "choices": None if game.is_over else shown(engine.choices()),
        "legal": [str(move) for move in game.legal_moves()],
        "changed": marks(journal.entries),
        "log": [entry.text for entry in journal.entries],
    }


def _still_ahead(request: Request, to_move: int | None) -> list[Planned]:
    """Without the moves since made by hand, or those guessed for rivals who have since moved."""
    steps = request.steps.copy()
    for made in request.made or ():
        if made in steps:
            steps.remove(made)
    first = next((place for place, step in enumerate(steps) if step.seat == to_move), len(steps))
    return steps[first:]


def _step(before: Engine, move: Move, seats: list[int], revealed: int) -> PlanStep:
    seat = before.mover(move)
    step: PlanStep = {
        "move": str(move),
        "seat": seat,
        "text": in_words(before, move),
        "obstacle": None,
    }
    if seat not in seats or move == STOP:
        step["obstacle"] = "rival"
    elif before.revelations() > revealed:
        step["obstacle"] = "cards"
    elif before.seller(move) not in (None, *seats):
        step["obstacle"] = "consent"
    return step


def play_while_legal(game: Game, moves: list[str]) -> None:
    """With their draws. The first must be legal, but a draw may spoil a later one."""
    for place, move in enumerate(moves):
        try:
            game.play(move)
        except IllegalMove:
            if place == 0:
                raise
            return
        _make_draws(game)


def _make_draws(game: Game) -> None:
    while game.to_move == CHANCE:
        game.play(engine_of(game).next_draw(0))
