"""What workers do. A job is given a game's moves and never its deal: it knows no card to come."""

import json
import secrets
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from cachetools import LRUCache

import kaido
from kaido import games
from kaido.core.chance import Deal, Dice
from kaido.core.engine import CHANCE, Setup
from kaido.core.errors import quoted
from kaido.core.files import decode, parse_json
from kaido.core.game import (
    Game,
    dealt,
    engine_of,
    last_move,
    moves_of,
    prompt_of,
    resignations_of,
    set_resignations,
)
from kaido.games.opening import with_details
from kaido.review import puzzles, reviewing
from kaido.review.schemas import Attempt, Draft, Mistake
from kaido.tables.model import plans
from kaido.tables.model.boards import shown
from kaido.tables.model.errors import Conflict, NotFound
from kaido.tables.model.history import History
from kaido.tables.model.schemas import Advice, ChartPoint, Foretold, Hint, Plan, Position
from kaido.tables.storage.rows import Drafted

CHART_POINTS = 240
ADVISER = "strong"
ADVICE_SECONDS = 1.0  # more than for its own move, since the runners-up need weighing too


class Spot(NamedTuple):
    """A position, as the moves that lead to it."""

    table: str
    game: str
    setup: Setup
    moves: list[str]
    resignations: tuple[tuple[int, int], ...] = ()  # a seat, and how many moves came before


class Upload(NamedTuple):
    game: str
    players: list[str]
    options: list[str]
    moves: list[str]
    resignations: dict[int, int]
    chat: list[tuple[str, str]]  # who, and what
    site_number: int | None
    site_name: str


def spot(table: str, history: History, at: int | None = None) -> Spot:
    resignations = tuple(history.resignations.items())
    return Spot(table, history.definition.name, history.setup, history.moves[:at], resignations)


# By table, and weighed in moves, with 1,000 more for the game itself.
_kept = LRUCache[str, tuple[list[str], Game]](100_000, lambda kept: 1000 + len(kept[0]))


def _fresh(spot: Spot) -> Game:
    return dealt(games.definition(spot.game), spot.setup, Deal({}, 0))


def _game_at(spot: Spot) -> Game:
    """Not to be changed: it is kept, so that the table's next job plays only the new moves."""
    played, game = _kept.pop(spot.table, ([], None))
    if game is None or spot.moves[: len(played)] != played:
        played, game = [], _fresh(spot)
    for move in spot.moves[len(played) :]:
        game.play(move)
    set_resignations(game, dict(spot.resignations))
    _kept[spot.table] = spot.moves, game
    return game


def _played(game: Game, moves: Iterable[object]) -> Iterator[str]:
    for move in moves:
        game.play(move)
        yield str(last_move(game))


def spell_out(spot: Spot, moves: list[str]) -> list[str]:
    """The moves as they would be recorded, so that playing them needs no search."""
    return list(_played(_game_at(spot).copy(), moves))


def known_to_mover(spot: Spot) -> Game:
    game = _game_at(spot)
    return game.sample(game.to_move, secrets.randbits(64))


def think(spot: Spot, level: str) -> list[str]:
    """The bot's move, spelled out, and those that it means to make straight after it."""
    first, *rest = map(str, kaido.bot(level).plan(_game_at(spot)))
    return [*spell_out(spot, [first]), *rest]


def judge_sale(spot: Spot, level: str, move: str) -> bool:
    """Seeded by the table, so that repeating an offer cannot wear the seller down."""
    return kaido.bot(level, seed=zlib.crc32(spot.table.encode())).accepts(_game_at(spot), move)


def advise(spot: Spot, number: int) -> Hint:
    game = _game_at(spot)
    candidates: list[Advice] = [
        {
            "move": str(candidate.move),
            "plan": [str(move) for move in candidate.plan],
            "chance": round(candidate.chance, 4),
            "value": round(candidate.value, 2),
            "reason": candidate.reason,
        }
        for candidate in kaido.bot(ADVISER, seconds=ADVICE_SECONDS).candidates(game)
    ]
    secret = game.view(game.to_move) != game.view(None)
    return {"number": number, "candidates": candidates, "secret": secret}


def answer(
    spot: Spot, seat: int | None, plan: list[str], question: str, body: Mapping[str, Any]
) -> Mapping[str, Any]:
    questions = games.definition(spot.game).questions
    if question not in questions:
        raise NotFound(f"This game has no question {quoted(question)}.")
    game = _game_at(spot).sample(seat, secrets.randbits(64))
    for move in plan:
        game.play(move)
    return questions[question](game, body)


def try_out(spot: Spot, request: plans.Request, all_known: bool, seat: int | None) -> Plan:
    """Unless `all_known`, what the seat cannot know is made up. The same cards come each time."""
    game = _game_at(spot)
    if not all_known:
        return plans.try_out(game.sample(seat, zlib.crc32(spot.table.encode())), request)
    return plans.try_out(_shuffled(game, len(spot.moves)), request)


def _shuffled(game: Game, seed: int) -> Game:
    twin = game.copy()
    for deck in engine_of(twin).decks():
        deck.shuffle(Dice(seed))
    return twin


def foretell(spot: Spot, seats: list[int]) -> list[Foretold]:
    return plans.moves_in_words(_game_at(spot), seats)


def look_back(spot: Spot, seat: int | None, changed: list[str]) -> Position:
    game = _game_at(spot)
    return {
        "at": len(spot.moves),
        "to_move": game.to_move,
        "prompt": prompt_of(game),
        "seat": seat,
        "view": shown(game.view(seat)),
        "changed": changed,
    }


def retold(spot: Spot, all_known: bool, seat: int | None, first: list[str]) -> list[str]:
    """The moves to play on from. Unless `all_known`, what the seat cannot know is dealt afresh."""
    game = _game_at(spot)
    if game.is_over:
        raise Conflict("The game is over there. Play on from an earlier move.")
    seed = secrets.randbits(128)
    game = _shuffled(game, seed) if all_known else game.sample(seat, seed)
    plans.play_while_legal(game, first)
    return [str(move) for move in moves_of(game)]


def chart(spot: Spot) -> list[ChartPoint]:
    """The scores as each turn begins, and at the end; thinned evenly if they are many."""
    game = _fresh(spot)
    engine, turn = engine_of(game), None
    points: list[ChartPoint] = []
    for at in range(len(spot.moves) + 1):
        if at:
            game.play(spot.moves[at - 1])
        if game.to_move != CHANCE and (engine.turn() != turn or at == len(spot.moves)):
            turn = engine.turn()
            points.append({"at": at, "round": engine.round(), "scores": game.scores()})
    return [*points[: -1 : 1 + len(points) // CHART_POINTS], points[-1]]


def begin_review(spot: Spot, effort: float) -> Drafted:
    return _drafted(reviewing.begin(_game_at(spot), effort=effort))


def advance_review(spot: Spot, drafted: Drafted) -> Drafted:
    draft: Draft = {"review": json.loads(drafted.review), "notes": json.loads(drafted.notes)}
    return _drafted(reviewing.advance(_game_at(spot).record(), draft))


def judge_attempt(spot: Spot, mistake: Mistake, moves: list[str], effort: float) -> Attempt | None:
    return puzzles.judged(_game_at(spot), mistake, moves, effort)


def _drafted(draft: Draft) -> Drafted:
    review, notes = (json.dumps(draft[part], separators=(",", ":")) for part in ("review", "notes"))
    return Drafted(review, notes, draft["review"]["progress"] >= 1)


def export(spot: Spot) -> Mapping[str, Any]:
    return kaido.export(_game_at(spot), "18xx.games")


def read_upload(raw: bytes, encoding: str | None, partial: bool = False) -> Upload:
    opened = with_details(parse_json(decode(raw, encoding)), partial=partial)
    game, site = opened.game, (opened.chat, opened.site_number, opened.site_name)
    moves = [str(move) for move in moves_of(game)]
    return Upload(game.name, game.players, game.options, moves, resignations_of(game), *site)
