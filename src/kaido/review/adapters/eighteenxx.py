"""The 18xx games: exact accounts, and lines of play told by their trains and presidencies."""

from collections.abc import Iterator

from kaido.core.engine import Engine
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move
from kaido.core.wording import listed
from kaido.games.eighteenxx.engine import state_in
from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.moves import Bankrupt, BuyTrain, Par, RunRoutes, Sell
from kaido.games.eighteenxx.rounds import round_name
from kaido.games.eighteenxx.runs import past_runs
from kaido.games.eighteenxx.state import STOCK, Corporation, State
from kaido.games.eighteenxx.title import SHARES
from kaido.review import accounts
from kaido.review.adapters.adapter import Adapter, Scale, told
from kaido.review.schemas import Table


class _Railways(Adapter):
    scale = Scale(screening=15_000, study=200_000, suspects=8, horizon=12, trifle=30.0, digits=0)

    def when(self, engine: Engine) -> str:
        name = round_name(state_in(engine))
        return name[0].upper() + name[1:]

    def consequences(self, before: Engine, move: Move, after: Engine, seat: int) -> list[str]:
        was, now = state_in(before), state_in(after)
        mover = before.to_move()
        lines: list[str] = []
        if isinstance(move, BuyTrain):
            paid = was.players[mover].cash - now.players[mover].cash
            if paid or mover == seat or now.phase is not was.phase:
                lines += told(before, move)[: 1 + (paid > 0)]
        elif isinstance(move, Bankrupt) or (isinstance(move, Par) and mover == seat):
            lines += told(before, move)[:1]
        return [*lines, *_rust(was, now), *_new_presidents(was, now)]

    def lingers(self, engine: Engine) -> bool:
        return state_in(engine).step == STOCK

    def prepares(self, move: Move) -> bool:
        return isinstance(move, Sell)

    def is_exact(self, move: Move) -> bool:
        return isinstance(move, RunRoutes)

    def exact_loss(self, before: Game, after: Game) -> tuple[str, float]:
        """A short run costs its president's share of what it missed."""
        run, corporation = past_runs(after)[-1], state_in(engine_of(before)).operating()
        best, held = run.best(), corporation.shares[corporation.president]
        return str(best), (best.revenue - run.played.revenue) * held / SHARES

    def tables(self, game: Game) -> list[Table]:
        return [accounts.money(game), accounts.prices(game), accounts.runs(game)]


def _rust(was: State, now: State) -> Iterator[str]:
    struck = [
        (later, lost)
        for each in (was.corporations if now.phase is not was.phase else [])
        if (later := now.corporation(each.name))
        if (lost := {train.name for train in each.trains if train.rusted_by == now.phase.name})
    ]
    if struck:
        kinds = listed(sorted({name for _, lost in struck for name in lost}))
        bare = [_with_president(now, each) for each, _ in struck if not each.trains]
        leaving = f", which leaves {listed(bare)} without a train" if bare else ""
        yield f"The {kinds} trains rust{leaving}."


def _with_president(state: State, corporation: Corporation) -> str:
    president = state.players[corporation.president].name
    return f"{president}'s {corporation.name} ({money(state, corporation.cash)} in its treasury)"


def _new_presidents(was: State, now: State) -> Iterator[str]:
    for each in was.corporations:
        later = now.corporation(each.name)
        if later is not None and later.president != each.president:
            old, new = (now.players[seat].name for seat in (each.president, later.president))
            trains = listed([train.name for train in later.trains]) if later.trains else ""
            owns = f"trains {trains}" if later.trains[1:] else f"a {trains} train"
            has = f"{owns if trains else 'no train'} and {money(now, later.cash)}"
            yield f"{new} takes over {each.name} from {old}; it has {has}."


ADAPTER: Adapter = _Railways()
