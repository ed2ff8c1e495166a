"""Playing an export's actions as moves, with every rule checked."""

from collections.abc import Mapping
from typing import Any, Final, final

from kaido.core.errors import BadRecord, BadSetup, IllegalMove, quoted
from kaido.core.game import Game, engine_of, seeded
from kaido.core.moves import PASS, STOP
from kaido.core.record import MOST_MOVES
from kaido.core.rules import GAME_IS_OVER
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.interchange import building, fields, trading, undoing
from kaido.games.eighteenxx.interchange.fields import Fields
from kaido.games.eighteenxx.interchange.header import Header, site_luck
from kaido.games.eighteenxx.interchange.pieces import Pieces
from kaido.games.eighteenxx.moves import BANKRUPT, PAYOUT, WITHHOLD, PlacePort
from kaido.games.eighteenxx.state import DRAW, OVER, PRIVATES

Chat = list[tuple[str, str]]  # who and what; the text is the file's, of any length and characters
ONLOOKER: Final = "An onlooker"


def imported(data: Mapping[Any, Any], seed: int | None) -> tuple[Game, Chat]:
    """The game after the export's last action, with manual draws, and its chat; or `BadRecord`."""
    try:
        header = Header(dict(data))
        game = seeded(header.definition, header.setup, seed)
    except BadSetup as error:
        raise BadRecord(str(error)) from error
    actions = data.get("actions")
    if not isinstance(actions, list):
        raise BadRecord(f"The file's actions should be a list, not {quoted(actions)}.")
    indexes = undoing.standing(actions)
    replay = Replay(header, game, MOST_MOVES - len(actions))
    for index in indexes:
        replay.play_with_automatic(actions[index], index)
    replay.state.unasked = None
    return game, replay.chat


@final
class Replay:
    def __init__(self, header: Header, game: Game, room: int) -> None:
        state = state_of(game)
        assert state is not None
        self.chat: Final[Chat] = []
        self._header: Final = header
        self._game: Final = game
        self.state: Final = state
        self._pieces: Final = Pieces(state)
        self._room = room  # for automatic actions, within the limit
        # Those for whom kaido has passed, and whose own passes the file has yet to give.
        self._unasked: Final[list[str]] = []
        state.unasked = self._unasked
        if state.step == DRAW:
            game.play(engine_of(game).next_draw(site_luck(header.seed())))

    def play_with_automatic(self, action: Fields, index: int) -> None:
        current: object = action
        waiting: list[object] | None = None  # the next one last
        try:
            while True:
                carrier = fields.as_fields(current, "It")
                self._play(carrier, current is not action)
                if carrier.get("auto_actions") is not None:
                    automatic = fields.items(carrier, "auto_actions")
                    self._room -= len(automatic)
                    if self._room < 0:
                        raise BadRecord(undoing.TOO_MANY)
                    waiting = waiting or []
                    waiting.extend(reversed(automatic))
                if not waiting:
                    return
                current = waiting.pop()
        except (BadRecord, IllegalMove) as error:
            where = undoing.named(action, index)
            if current is not action:
                where += f", in an automatic action{undoing.kind_named(current)}"
            raise BadRecord(f"{where}: {error}") from error

    def _play(self, action: Fields, automatic: bool) -> None:
        kind = undoing.kind_of(action)
        if kind == "pass" and self._unasked and self._is_unasked(action):
            return
        if kind == "message":
            self._chat(action)
        elif kind == "end_game":
            if self.state.step != OVER:
                self._game.play(STOP)
        elif kind == "undo" or kind == "redo":
            if automatic:
                raise BadRecord("Only a player undoes or redoes.")
        elif kind != "log" and not kind.startswith("program_"):
            if self.state.step == OVER:
                raise BadRecord(GAME_IS_OVER.text)
            if self._unasked and self._is_still_at_trains(kind):
                self._move_before_pass(kind, action)
            else:
                self._unasked.clear()
                self._move(kind, action)

    def _is_still_at_trains(self, kind: str) -> bool:
        """Whether a private is bought or used at a `trains` step that only the site has."""
        state = self.state
        return (
            kind in ("buy_company", "assign")
            and state.step == PRIVATES
            and self._unasked == [state.operating().name]
        )

    def _move_before_pass(self, kind: str, action: Fields) -> None:
        corporation = self.state.operating()
        self._move(kind, action)
        if not corporation.cash:  # then the site skips the step too
            del self._unasked[0]

    def _is_unasked(self, action: Fields) -> bool:
        if self._entity(action) != self._unasked[0]:
            return False
        del self._unasked[0]
        return True

    def _chat(self, action: Fields) -> None:
        seat = self._header.seat_of(action.get("entity"))
        name = ONLOOKER if seat < 0 else self.state.players[seat].name
        self.chat.append((name, fields.text(action, "message")))

    def _entity(self, action: Fields) -> str:
        """The name of the player, corporation or private that acts."""
        entity = action.get("entity")
        if action.get("entity_type") not in ("corporation", "company"):
            seat = self._header.seat_of(entity)
            if seat >= 0:
                return self.state.players[seat].name
        if isinstance(entity, str):
            title, id = self.state.title, entity.strip().upper()
            if id in title.charter_named or id in title.private_named:
                return id
        raise fields.wrong("entity", entity, "one of the game's players or companies")

    def _move(self, kind: str, action: Fields) -> None:
        game, state, pieces = self._game, self.state, self._pieces
        seat, corporation = rounds.to_move(state), rounds.acting_corporation(state)
        by_player = corporation is None or kind == "sell_shares"
        acting = state.players[seat].name if by_player or not corporation else corporation.name
        entity = self._entity(action)
        if kind == "assign":
            private = state.title.private_named.get(entity)
            if private is None or not private.ports:
                raise BadRecord(f"{entity} has no marker to place.")
            game.play(PlacePort(fields.word(action, "target")))
        elif entity != acting:
            raise BadRecord(f"It is made by {entity}, but it is the turn of {acting}.")
        elif kind == "pass":
            game.play(PASS)
        elif kind == "buy_shares":
            trading.buy_shares(game, state, pieces, action, seat)
        elif kind == "lay_tile":
            building.lay_tile(game, state, pieces, action)
        elif kind == "run_routes":
            building.run_routes(game, state, pieces, action, acting)
        elif kind == "dividend":
            self._dividend(fields.word(action, "kind"))
        elif kind == "sell_shares":
            trading.sell_shares(game, state, pieces, action, seat)
        elif kind == "buy_train":
            trading.buy_train(game, state, pieces, action, acting)
        else:
            self._rarer_move(kind, action, acting)

    def _rarer_move(self, kind: str, action: Fields, acting: str) -> None:
        game, state, pieces = self._game, self.state, self._pieces
        if kind == "place_token":
            building.place_token(game, state, pieces, action)
        elif kind == "par":
            trading.par(game, state, pieces, action)
        elif kind == "buy_company":
            trading.buy_company(game, action)
        elif kind == "bid":
            trading.bid(game, state, action)
        elif kind == "discard_train":
            trading.discard_train(game, state, pieces, action, acting)
        elif kind == "bankrupt":
            game.play(BANKRUPT)
        else:
            raise BadRecord(f"{state.title.name} has no action of that type.")

    def _dividend(self, kind: str) -> None:
        if kind != "PAYOUT" and kind != "WITHHOLD":
            raise BadRecord(f"A dividend is a payout or a withhold, not {quoted(kind.lower())}.")
        self._game.play(PAYOUT if kind == "PAYOUT" else WITHHOLD)
