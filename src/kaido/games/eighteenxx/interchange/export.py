"""Writing a game as 18xx.games exports it, so that the site's hot-seat import takes it."""

from itertools import count, pairwise
from typing import Any

from kaido.core.errors import KaidoError
from kaido.core.game import Game, definition_of, moves_of, seeded
from kaido.core.moves import Draw, Move, Pass, Stop
from kaido.games.eighteenxx import draws, moves, play, rounds
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.interchange.header import site_draws
from kaido.games.eighteenxx.interchange.pieces import Pieces
from kaido.games.eighteenxx.operating.building import fleet_of, layout_of, routes_of
from kaido.games.eighteenxx.operating.trains import traded_for
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.powers.port import Port
from kaido.games.eighteenxx.state import AUCTION, DRAFT, Corporation, Holder, Player, State
from kaido.games.eighteenxx.title import SHARES, Private
from kaido.games.eighteenxx.titles import HOUSE_RULE
from kaido.games.eighteenxx.track.routes import Route, revenues, stops_of

Action = dict[str, Any]


def exported(game: Game) -> dict[str, Any]:
    """The game as JSON data, or a `KaidoError` if the site could not play it."""
    definition, state = definition_of(game), state_of(game)
    if state is None:
        raise KaidoError(f"18xx.games does not play {definition.title}.")
    for option in game.options:
        if option.partition(":")[0] == HOUSE_RULE:
            raise KaidoError(f"This game cannot be exported: 18xx.games has no option {option}.")
    if draws.due(state) is not None:
        raise KaidoError("This game cannot be exported before the draws of its set-up.")
    writer = Writer(seeded(definition, definition.setup(game.players, game.options), 0))
    played = moves_of(game)
    writer.draw([move.cards[0] for move in played if isinstance(move, Draw)])
    for move in played[state.draws :]:
        writer.write(move)
    worths = {str(seat + 1): worth for seat, worth in enumerate(game.scores())}
    return {
        "id": f"hs_kaido_{writer.seed}",
        "title": definition.title,
        "description": "",
        "players": [{"id": seat + 1, "name": name} for seat, name in enumerate(game.players)],
        "settings": {"seed": writer.seed, "optional_rules": game.options},
        "status": "finished" if game.is_over else "active",
        "actions": writer.actions,
        "result": worths if game.is_over else {},
    }


class Writer:
    """Plays a new game along, since an action names more of the position than a move does."""

    def __init__(self, game: Game) -> None:
        state = state_of(game)
        assert state is not None
        self.actions: list[Action] = []
        self.seed = 1
        self._game = game
        self._state: State = state
        self._pieces = Pieces(state)
        self._unasked: list[Holder | Private] = []
        state.unasked = self._unasked

    def draw(self, ids: list[str]) -> None:
        """Find a seed with which the site draws these, and play them."""
        self.seed = next(seed for seed in count(1) if self._draws(seed, len(ids)) == ids)
        for id in ids:
            self._game.play(Draw([id]))
        self._after_move()

    def _draws(self, seed: int, wanted: int) -> list[str]:
        trial = self._state
        ids = site_draws(trial, seed) if wanted else []
        while len(ids) < wanted:
            trial = trial.copy()
            for id in ids[trial.draws :]:
                play.play(trial, Draw([id]))
            ids += site_draws(trial, seed)
        return ids

    def write(self, move: Move) -> None:
        state = self._state
        seat, corporation = rounds.to_move(state), rounds.acting_corporation(state)
        private = self._private_making(move)
        if private is not None:
            self._add(private, self._by_private(move, private))
        elif corporation is None or isinstance(move, moves.Sell | Stop):
            self._add(state.players[seat], self._by_player(move, seat))
        else:
            self._add(corporation, self._by_corporation(move, corporation))
        self._after_move()

    def _after_move(self) -> None:
        self._pieces.note_gifts()
        for entity in self._unasked:
            self._add(entity, {"type": "pass"})
        self._unasked.clear()

    def _add(self, entity: Holder | Private, action: Action) -> None:
        who: Action
        if isinstance(entity, Player):
            who = {"entity": entity.seat + 1, "entity_type": "player"}
        elif isinstance(entity, Holder):
            who = {"entity": entity.name, "entity_type": "corporation"}
        else:
            who = {"entity": entity.id, "entity_type": "company"}
        self.actions.append({"type": action["type"], **who, "id": len(self.actions) + 1} | action)

    def _private_making(self, move: Move) -> Private | None:
        state = self._state
        if isinstance(move, moves.LayWith | moves.Exchange):
            return state.title.private_named[move.private]
        if isinstance(move, moves.PlacePort):
            return next(p for p in state.operating().privates if isinstance(p.power, Port))
        return state.pending_private() if isinstance(move, Pass | moves.PlaceStation) else None

    def _by_private(self, move: Move, private: Private) -> Action:
        """Describe the move, and play it."""
        action: Action = {"type": "pass"}
        if isinstance(move, moves.Exchange):
            assert isinstance(private.power, ShareExchange)
            seat = play.mover(self._state, move)
            self._game.play(move)
            return self._share_taken(seat, private.power.corporation, move.source)
        if isinstance(move, moves.LayWith):
            action = self._tile(move)
        elif isinstance(move, moves.PlaceStation):
            action = self._station(move)
        elif isinstance(move, moves.PlacePort):
            action = {"type": "assign", "target": move.hex, "target_type": "hex"}
        self._game.play(move)
        return action

    def _by_player(self, move: Move, seat: int) -> Action:
        """Play the move, and describe it."""
        state, opening = self._state, self._state.step in (DRAFT, AUCTION)
        self._game.play(move)
        if isinstance(move, moves.BuyPrivate | moves.Bid):
            kind = "bid" if opening else "buy_company"
            return {"type": kind, "company": move.private, "price": move.price}
        if isinstance(move, moves.BuyShare):
            return self._share_taken(seat, move.corporation, move.source)
        if not isinstance(move, moves.Par | moves.Sell):
            return {"type": "pass" if isinstance(move, Pass) else "end_game"}
        corporation = state.corporation(move.corporation)
        assert corporation is not None
        held = self._pieces.certificates(corporation.name)
        if isinstance(move, moves.Par):
            held.started(corporation)
            cell = corporation.par
            price = f"{cell.price},{cell.row},{cell.column}"
            return {"type": "par", "corporation": move.corporation, "share_price": price}
        numbers = held.for_sale(seat, move.shares)
        held.sold(seat, numbers, move.shares, corporation)
        names = [f"{corporation.name}_{number}" for number in numbers]
        return {"type": "sell_shares", "shares": names, "percent": move.shares * 100 // SHARES}

    def _share_taken(self, seat: int, id: str, source: str) -> Action:
        held = self._pieces.certificates(id)
        number = (held.ipo if source == moves.IPO else held.market)[0]
        held.taken(seat, number, self._state.corporation(id))
        return {"type": "buy_shares", "shares": [f"{id}_{number}"], "percent": 100 // SHARES}

    def _by_corporation(self, move: Move, corporation: Corporation) -> Action:
        """Describe the move, and play it."""
        action: Action
        if isinstance(move, moves.LayTile):
            action = self._tile(move)
        elif isinstance(move, moves.PlaceStation):
            action = self._station(move)
        elif isinstance(move, moves.RunRoutes):
            action = self._run(move, corporation)
        elif isinstance(move, moves.Dividend):
            action = {"type": "dividend", "kind": str(move)}
        elif isinstance(move, moves.BuyTrain | moves.Trade | moves.Discard):
            action = self._train(move, corporation.name)
        elif isinstance(move, moves.BuyPrivate):
            action = {"type": "buy_company", "company": move.private, "price": move.price}
        else:
            action = {"type": "pass" if isinstance(move, Pass) else "bankrupt"}
        self._game.play(move)
        return action

    def _tile(self, move: moves.LayTile | moves.LayWith) -> Action:
        atlas, pieces = layout_of(self._state).atlas, self._pieces
        tile = atlas.tile_by_name[move.tile]
        copies = range(pieces.tile_count(tile))
        copy = next(copy for copy in copies if pieces.hex_with(tile, copy) is None)
        pieces.tile_laid(atlas.hex_by_id[move.hex], tile, copy, move.rotation)
        name = f"{move.tile}-{copy}"
        return {"type": "lay_tile", "hex": move.hex, "tile": name, "rotation": move.rotation}

    def _station(self, move: moves.PlaceStation) -> Action:
        state = self._state
        owner = state.pending[-1].charter if state.pending else state.operating().charter
        layout = layout_of(state).without_home(owner.index)
        hex, _, side = move.city.partition("/")
        place = layout.place_at(layout.atlas.hex_by_id[hex], int(side or -1))
        laid = self._pieces.tiles.get(hex)
        piece = f"{laid.tile.name}-{laid.copy}" if laid else f"{hex}-0"
        return {
            "type": "place_token",
            "city": f"{piece}-{place % 6}",
            "slot": len(layout.corporations_at(place)) + layout.reserved.count(place),
            "tokener": owner.id,
        }

    def _run(self, move: moves.RunRoutes, corporation: Corporation) -> Action:
        state, layout = self._state, layout_of(self._state)
        run = routes_of(layout.atlas, move)
        idle = {t.name: self._pieces.copies_of(t, corporation.name) for t in corporation.trains}
        earnings = revenues(layout, fleet_of(state, corporation), run)
        routes = [
            {"train": f"{route.train}-{idle[route.train].pop(0)}", "revenue": earned}
            | self._way(route)
            for route, earned in zip(run, earnings, strict=True)
        ]
        return {"type": "run_routes", "routes": routes, "extra_revenue": 0, "subsidy": 0}

    def _way(self, route: Route) -> Action:
        layout = layout_of(self._state)
        ids = [layout.atlas.hexes[hex].id for hex in route.hexes]
        calls = [layout.lays[hex].face.stops and hex not in route.around for hex in route.hexes]
        steps = [step for step, stops in enumerate(calls) if stops]
        stops = [ids[step] for step in steps]
        places = stops_of(layout, route)
        return {
            "connections": [ids[start : end + 1] for start, end in pairwise(steps)],
            "hexes": stops,
            "revenue_str": "-".join(stops),
            "nodes": [f"{hex}-{place % 6}" for hex, place in zip(stops, places, strict=True)],
        }

    def _train(self, move: moves.BuyTrain | moves.Trade | moves.Discard, owner: str) -> Action:
        train = self._state.title.train_named[move.train]
        if isinstance(move, moves.Discard):
            return {"type": "discard_train", "train": self._hand(move.train, owner, moves.POOL)}
        if isinstance(move, moves.Trade):
            new = traded_for(self._state, train)
            assert new is not None
            return {
                "type": "buy_train",
                "train": self._hand(new.name, moves.BANK, owner),
                "price": new.price - new.trade_discount,
                "variant": new.name,
                "exchange": self._hand(move.train, owner, moves.POOL),
            }
        action: Action = {"type": "buy_train", "train": self._hand(move.train, move.seller, owner)}
        if move.seller in (moves.BANK, moves.POOL):
            return action | {"price": train.price, "variant": train.name}
        return action | {"price": move.price}

    def _hand(self, name: str, giver: str, taker: str) -> str:
        """Hand over the giver's first train of this kind, and name that copy."""
        train = self._state.title.train_named[name]
        copy = self._pieces.copies_of(train, giver)[0]
        self._pieces.train_moved(train, copy, taker)
        return f"{name}-{copy}"
