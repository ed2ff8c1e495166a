"""Playing an export's actions as moves, with every rule checked."""

from collections.abc import Mapping
from typing import Any, Final, final

from kaido.core.errors import BadRecord, BadSetup, IllegalAction, IllegalMove, quoted
from kaido.core.game import Game, seeded
from kaido.core.moves import PASS, STOP, Draw
from kaido.core.record import MOST_MOVES, Imported
from kaido.core.rules import GAME_IS_OVER
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.interchange import building, fields, trading, undoing
from kaido.games.eighteenxx.interchange.fields import Fields
from kaido.games.eighteenxx.interchange.header import Header, site_draws
from kaido.games.eighteenxx.interchange.pieces import Pieces
from kaido.games.eighteenxx.moves import BANKRUPT, PAYOUT, WITHHOLD, PlacePort
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.powers.port import Port
from kaido.games.eighteenxx.state import DISCARD, DRAW, OVER, PRIVATES, Holder
from kaido.games.eighteenxx.timing import NO_DISCARD
from kaido.games.eighteenxx.title import Private

ONLOOKER: Final = "An onlooker"


def imported(data: Mapping[Any, Any], seed: int | None, partial: bool) -> Imported:
    """The game after the export's last action, with manual draws; or `BadRecord`.

    With `partial`, an action that cannot be played ends the import instead.
    """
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
    try:
        for index in indexes:
            replay.play_with_automatic(actions[index], index)
    except IllegalAction:
        if not partial:
            raise
    replay.state.unasked = None
    return Imported(game, replay.chat, header.number, header.name)


@final
class Replay:
    def __init__(self, header: Header, game: Game, room: int) -> None:
        state = state_of(game)
        assert state is not None
        self.chat: Final[list[tuple[str, str]]] = []
        self._header: Final = header
        self._game: Final = game
        self.state: Final = state
        self._pieces: Final = Pieces(state)
        self._discards: Final[dict[str, list[Fields]]] = {}  # made before their turn
        self._room = room  # for automatic actions, within the limit
        # Those for whom kaido has passed, and whose own passes the file has yet to give.
        self._unasked: Final[list[Holder | Private]] = []
        state.unasked = self._unasked
        while state.step == DRAW:
            for id in site_draws(state, header.seed()):
                game.play(Draw([id]))
        self._pieces.note_gifts()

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
            raise IllegalAction(f"{where}: {error}", self._game.record()) from error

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
            self._pieces.note_gifts()

    def _is_still_at_trains(self, kind: str) -> bool:
        """Whether a private is bought or used at a `trains` step that only the site has."""
        state = self.state
        return (
            kind in ("buy_company", "assign", "lay_tile")
            and state.step == PRIVATES
            and self._unasked == [state.operating()]
        )

    def _move_before_pass(self, kind: str, action: Fields) -> None:
        corporation = self.state.operating()
        self._move(kind, action)
        if not corporation.cash:  # then the site skips the step too
            del self._unasked[0]

    def _is_unasked(self, action: Fields) -> bool:
        first = self._unasked[0]
        if self._entity(action) != (first.name if isinstance(first, Holder) else first.id):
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
        if kind == "assign" or action.get("entity_type") == "company":
            self._use_power(kind, action, entity)
        elif kind == "discard_train" and state.step == DISCARD:
            self._discard(entity, action)
        elif entity != acting:
            raise BadRecord(f"It is made by {entity}, but it is the turn of {acting}.")
        elif kind == "pass":
            game.play(PASS)
        elif kind == "buy_shares":
            trading.buy_shares(game, state, pieces, action, seat)
        elif kind == "lay_tile":
            building.lay_tile(game, state, pieces, action, None)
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

    def _discard(self, entity: str, action: Fields) -> None:
        """On the site, corporations discard in any order. Each waits here for its turn."""
        state, waiting = self.state, self._discards
        corporation = state.corporation(entity)
        owed = 0 if corporation is None else len(corporation.trains) - state.phase.train_limit
        if len(waiting.setdefault(entity, [])) >= owed:
            raise BadRecord(NO_DISCARD.text)
        waiting[entity].append(action)
        while (due := depot.discarder(state)) is not None and waiting.get(due.name):
            trading.discard_train(
                self._game, state, self._pieces, waiting[due.name].pop(0), due.name
            )

    def _use_power(self, kind: str, action: Fields, id: str) -> None:
        game, state, pieces = self._game, self.state, self._pieces
        private = state.title.private_named.get(id)
        if kind == "assign":
            if private is None or not isinstance(private.power, Port):
                raise BadRecord(f"{id} has no marker to place.")
            game.play(PlacePort(fields.word(action, "target")))
        elif private is None:
            raise BadRecord(f"{id} is no private.")
        elif kind == "lay_tile":
            building.lay_tile(game, state, pieces, action, private)
        elif kind == "buy_shares":
            trading.exchange(game, state, pieces, action, private)
        elif state.pending_private() is not private:
            raise BadRecord(f"It is made by {id}, but that private has nothing to decide.")
        elif kind == "place_token":
            building.place_token(game, state, pieces, action)
        elif kind == "pass":
            game.play(PASS)
        else:
            raise BadRecord("A private makes no action of that type.")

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
            raise BadRecord(NO_DISCARD.text)
        elif kind == "bankrupt":
            game.play(BANKRUPT)
        else:
            raise BadRecord(f"{state.title.name} has no action of that type.")

    def _dividend(self, kind: str) -> None:
        if kind != "PAYOUT" and kind != "WITHHOLD":
            raise BadRecord(f"A dividend is a payout or a withhold, not {quoted(kind.lower())}.")
        self._game.play(PAYOUT if kind == "PAYOUT" else WITHHOLD)
