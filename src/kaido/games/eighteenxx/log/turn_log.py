"""The log of a corporation's track, stations, runs and dividends."""

from kaido.core.wording import listed
from kaido.dividends.house import borrowed_move
from kaido.games.eighteenxx.log.sentences import money, price_moved, say
from kaido.games.eighteenxx.moves import LayTile
from kaido.games.eighteenxx.state import (
    RUN,
    STATION,
    TRACK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.title import SHARES, Cell


def operates(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        president = state.players[corporation.president].name
        say(state, f"operates, with {president} as president", corporation)


def placed_home(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        hex = corporation.charter.home.partition("/")[0]
        deed = "places" if state.title.homes_at_round_start else "opens its first turn with"
        say(state, f"{deed} its home station in {state.map.hex_name(hex)}", corporation, (hex,))


def chose_home(state: State, chooser: Corporation, owner: str, city: str) -> None:
    if state.journal is not None:
        hex = city.partition("/")[0]
        whose = "its home station" if owner == chooser.name else f"the home station of {owner}"
        text = f"chooses the city {city} of {state.map.hex_name(hex)} for {whose}"
        say(state, text, chooser, (hex,))


def passed_step(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        no_train = "buys no more trains" if corporation.trains else "buys no train"
        no_tile = "lays no more tiles" if state.tile_is_laid else "lays no tile"
        done = {TRACK: no_tile, STATION: "places no station", TRAINS: no_train}
        say(state, done.get(state.step, "ends its turn"), corporation)


def skipped(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        why = _why_skipped(state, corporation)
        if why:
            say(state, why, corporation)


def _why_skipped(state: State, corporation: Corporation) -> str:
    if state.step == TRACK:
        return "" if state.tile_is_laid else "lays no tile: none can be laid"
    if state.step == STATION:
        if state.station_is_placed:
            return ""
        if not corporation.station_costs:
            return "places no station: it has none left"
        if corporation.station_costs[0] > corporation.cash:
            return f"places no station: it cannot pay {money(state, corporation.station_costs[0])}"
        return "places no station: it reaches no city with a slot for it"
    if state.step == RUN:
        return f"does not run: it has no {'route' if corporation.trains else 'train'}"
    if state.step == TRAINS:
        if len(corporation.trains) >= state.phase.train_limit:
            return f"buys no more trains: it is at the limit of {state.phase.train_limit}"
        if corporation.trains:
            return "buys no more trains: it can pay for none"
        return "buys no train: it can pay for none, and with no route it needs none"
    if state.phase.corporations_buy_privates and any(
        private.corporations_may_buy for player in state.players for private in player.privates
    ):
        return "buys no private: it can pay for none"
    return ""  # with no private to be had, there is no such step to miss


def laid_tile(
    state: State,
    corporation: Corporation,
    move: LayTile,
    over: bool,
    terrain: tuple[str, ...],
    cost: int,
) -> None:
    if state.journal is not None:
        hex = state.map.hex_name(move.hex)
        text = f"upgrades {hex} to tile {move.tile}" if over else f"lays tile {move.tile} on {hex}"
        what = f" for the {listed(terrain)}" if terrain else ""
        paying = f", paying {money(state, cost)}{what}" if cost else ""
        say(state, text + paying, corporation, (move.hex,))


def placed_station(state: State, corporation: Corporation, city: str) -> None:
    if state.journal is not None:
        hex, cost = city.partition("/")[0], money(state, corporation.station_costs[0])
        say(state, f"places a station in {state.map.hex_name(hex)} for {cost}", corporation, (hex,))


def ran_nothing(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        say(state, "leaves its trains idle", corporation)


def ran(
    state: State, corporation: Corporation, train: str, stops: list[str], earned: int, bonus: int
) -> None:
    if state.journal is not None:
        text = f"runs a {train} train for {money(state, earned)}"
        extra = f", with {money(state, bonus)} from its privates" if bonus else ""
        say(state, f"{text}{extra}: {' – '.join(stops)}", corporation)


def paid_out(state: State, corporation: Corporation, revenue: int, before: Cell) -> None:
    if state.journal is not None:
        each = revenue // SHARES
        held = [(player.name, corporation.shares[player.seat]) for player in state.players]
        held.append(("its treasury", corporation.market))
        parts = listed([f"{money(state, each * count)} to {name}" for name, count in held if count])
        moved = price_moved(state, corporation, before)
        say(state, f"pays out {money(state, revenue)}: {parts}; {moved}", corporation)
        _house_rule(state, corporation, revenue, before)


def _house_rule(state: State, corporation: Corporation, paid: int, before: Cell) -> None:
    if state.title.has_house_rule:
        move = borrowed_move(state.title.dividend_rule, paid, before.price)
        text = f"House rule: {move.why.removesuffix('.')}"
        if move.covered and move.steps and corporation.cell is before:
            text += "; but the market has no cell there"
        say(state, text, None, (corporation.name,))


def withheld(state: State, corporation: Corporation, revenue: int, before: Cell) -> None:
    if state.journal is not None:
        text = f"withholds {money(state, revenue)};" if revenue else "earned nothing, so"
        say(state, f"{text} {price_moved(state, corporation, before)}", corporation)
