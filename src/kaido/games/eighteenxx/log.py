"""The log's wording. Each function builds its sentence only if a journal is attached."""

from typing import Final

from kaido.dividends.house import borrowed_move
from kaido.games.eighteenxx.moves import BANK, IPO, POOL, LayTile
from kaido.games.eighteenxx.state import (
    AUCTION,
    BANKRUPTCY,
    DRAFT,
    DRAW,
    RUN,
    SHARE_PRICE,
    STATION,
    STOPPED,
    TRACK,
    TRAINS,
    Corporation,
    Holder,
    Player,
    StandingBid,
    State,
)
from kaido.games.eighteenxx.title import SHARES, Cell, Charter, Private, Train


def money(state: State, amount: int) -> str:
    return f"{state.title.currency}{amount:,}"


def _listed(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def _say(state: State, text: str, who: Holder | None = None, marks: tuple[str, ...] = ()) -> None:
    """With `who`, the text goes on from their name, and a corporation is marked."""
    assert state.journal is not None
    if isinstance(who, Player):
        state.journal.say(f"{who.name} {text}.", who.seat, marks)
    elif isinstance(who, Corporation):
        state.journal.say(f"{who.name} {text}.", who.president, (*marks, who.name))
    else:
        state.journal.say(f"{text}.", None, marks)


def _moved(state: State, corporation: Corporation, before: Cell) -> str:
    old, new = before.price, corporation.cell.price
    if old == new:
        return f"its price stays at {money(state, new)}"
    text = f"its price {'rises' if new > old else 'falls'} to {money(state, new)}"
    return f"{text}, which brings on the end of the game" if corporation.cell.ends_game else text


# Rounds


def opened(state: State) -> None:
    """The heading of the round that is under way."""
    if state.journal is not None and state.step != DRAW:
        if state.round in (DRAFT, AUCTION):
            state.journal.heading(state.round.capitalize())
        elif state.operating_round:
            state.journal.heading(f"Operating round {state.stock_round}.{state.operating_round}")
            if not state.queue:
                _say(state, "No corporation has floated, so none operates")
        else:
            state.journal.heading(f"Stock round {state.stock_round}")


def removed(state: State, charter: Charter) -> None:
    if state.journal is not None:
        why = f"with {len(state.players)} players, one corporation leaves the game"
        _say(state, f"{charter.name} ({charter.id}) is drawn: {why}", None, (charter.id,))


def _new_order(state: State, why: str) -> None:
    if state.journal is not None:
        _say(state, f"{why}: {', '.join([state.players[seat].name for seat in state.order])}")


def order_reversed(state: State) -> None:
    _new_order(state, "The draft is over, and the player order is reversed")


def stock_round_ended(state: State) -> None:
    if state.journal is not None:
        if state.title.order_by_passing:
            _new_order(state, "Everyone has passed, and the order of passing is the player order")
            return
        first = state.players[state.order[0]].name
        if state.last_trader < 0:
            _say(state, f"Everyone has passed, and nobody traded, so {first} keeps priority")
        else:
            last = state.players[state.last_trader].name
            _say(state, f"Everyone has passed. {last} traded last, so {first} has priority")


def last_set_comes(state: State, train: Train) -> None:
    if state.journal is not None:
        rest = f"one more stock round and {state.phase.operating_rounds} operating rounds"
        _say(state, f"That was the first {train.name} train, so only {rest} will follow")


def ended(state: State) -> None:
    if state.journal is not None:
        why = {
            BANKRUPTCY: "The game ends with the bankruptcy",
            SHARE_PRICE: "The game ends, since a share price has reached the top of the market",
            STOPPED: "The players stop the game, and it is scored as it stands",
        }
        _say(state, why.get(state.ended_by or "", "The game ends with its last operating round"))


def result(state: State, worths: list[int]) -> str:
    most = max(worths)
    names = [player.name for player in state.players if worths[player.seat] == most]
    wins = "wins" if len(names) == 1 else "share the win"
    return f"{_listed(names)} {wins} with {money(state, most)}."


# The draft, the auction and the privates


def passed(state: State, asked: bool) -> None:
    if state.journal is not None:
        text = "passes" if asked else "can afford no private and no bid, so passes"
        _say(state, text, state.players[state.seat])


def lost_second_pick(state: State) -> None:
    if state.journal is not None:
        text = "passed at the turn of the snake, so has no second pick"
        _say(state, text, state.players[state.seat])


def bought_private(state: State, player: Player, private: Private, price: int) -> None:
    if state.journal is not None:
        if price:
            _say(state, f"buys {private.name} for {money(state, price)}", player, (private.id,))
        else:
            _say(state, f"is next, so takes {private.name} for nothing", player, (private.id,))


def bid(state: State, player: Player, private: Private, price: int) -> None:
    if state.journal is not None:
        _say(state, f"bids {money(state, price)} on {private.name}", player, (private.id,))


def contest(state: State, bids: list[StandingBid]) -> None:
    if state.journal is not None:
        names = _listed([state.players[bid.seat].name for bid in bids])
        _say(state, f"{bids[0].private.name} is next, and its bidders {names} auction it")


def dropped_out(state: State, player: Player, private: Private, asked: bool) -> None:
    if state.journal is not None:
        why = "" if asked else "cannot raise, so "
        _say(state, f"{why}drops out of the auction for {private.name}", player)


def won_private(state: State, player: Player, private: Private, price: int) -> None:
    if state.journal is not None:
        text = f"gets {private.name} for {money(state, price)}, as its only bidder"
        _say(state, text, player, (private.id,))


def price_cut(state: State, private: Private, price: int) -> None:
    if state.journal is not None:
        _say(state, f"Everyone has passed, so {private.name} falls to {money(state, price)}")


def auction_pause(state: State) -> None:
    if state.journal is not None:
        _say(state, "Everyone has passed, so a round goes by before the auction resumes")


def auction_stuck(state: State) -> None:
    if state.journal is not None:
        _say(state, "Nobody can ever buy or bid again, so the auction ends and its bids are void")


def privates_withdrawn(state: State) -> None:
    if state.journal is not None and state.unsold:
        _say(state, f"Unsold, and so out of the game: {_listed([p.name for p in state.unsold])}")


def income(state: State, owner: Holder, private: Private) -> None:
    if state.journal is not None:
        _say(state, f"collects {money(state, private.income)} from {private.name}", owner)


def took_private(
    state: State, corporation: Corporation, private: Private, seller: Player, price: int
) -> None:
    if state.journal is not None:
        text = f"buys {private.name} from {seller.name} for {money(state, price)}"
        _say(state, text, corporation, (private.id,))


def extra_station(state: State, corporation: Corporation, private: Private) -> None:
    if state.journal is not None:
        cost = money(state, corporation.station_costs[0])
        _say(state, f"gains a station costing {cost}, and {private.name} closes", corporation)


def placed_port(state: State, corporation: Corporation, hex: str) -> None:
    if state.journal is not None:
        _say(state, f"places its port marker on {state.map.hex_name(hex)}", corporation, (hex,))


def privates_closed(state: State, privates: list[Private]) -> None:
    if state.journal is not None and privates:
        _say(state, f"Phase {state.phase.name} closes {_listed([p.name for p in privates])}")


# Shares


def stock_turn_ended(state: State, asked: bool) -> None:
    if state.journal is not None:
        player = state.players[state.seat]
        if asked:
            _say(state, "ends the turn" if state.has_traded else "passes", player)
        elif not state.has_traded:
            _say(state, "can neither buy nor sell, so passes", player)
        elif not state.has_bought:
            _say(state, "can neither buy nor sell more, so the turn ends", player)


def started(state: State, player: Player, corporation: Corporation) -> None:
    if state.journal is not None:
        id, par = corporation.name, corporation.par.price
        cost = money(state, par * corporation.shares[player.seat])
        text = f"starts {id} at {money(state, par)}, paying {cost} for its president's certificate"
        _say(state, text, player, (id,))


def bought_share(
    state: State, player: Player, corporation: Corporation, source: str, price: int
) -> None:
    if state.journal is not None:
        id, where = corporation.name, "its IPO" if source == IPO else "the market"
        _say(state, f"buys a share of {id} from {where} for {money(state, price)}", player, (id,))


def floated(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        percent, cash = 10 * state.title.float_shares, money(state, corporation.cash)
        _say(state, f"floats with {cash}, since {percent}% has left its IPO", corporation)


def sold(state: State, player: Player, corporation: Corporation, shares: int, before: Cell) -> None:
    if state.journal is not None:
        id, what = corporation.name, "a share" if shares == 1 else f"{shares} shares"
        proceeds, moved = money(state, shares * before.price), _moved(state, corporation, before)
        _say(state, f"sells {what} of {id} for {proceeds}; {moved}", player, (id,))


def took_over(state: State, corporation: Corporation, old: Player) -> None:
    if state.journal is not None:
        id, new = corporation.name, state.players[corporation.president]
        _say(state, f"holds more of {id} than {old.name}, so becomes its president", new, (id,))


def sold_out(state: State, corporation: Corporation, before: Cell) -> None:
    if state.journal is not None:
        _say(state, f"is held wholly by players; {_moved(state, corporation, before)}", corporation)


# A corporation's turn


def operates(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        president = state.players[corporation.president].name
        _say(state, f"operates, with {president} as president", corporation)


def placed_home(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        hex = corporation.charter.home.partition("/")[0]
        text = f"opens its first turn with its home station in {state.map.hex_name(hex)}"
        _say(state, text, corporation, (hex,))


def passed_step(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        no_train = "buys no more trains" if corporation.trains else "buys no train"
        done = {TRACK: "lays no tile", STATION: "places no station", TRAINS: no_train}
        _say(state, done.get(state.step, "ends its turn"), corporation)


def skipped(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        why = _why_skipped(state, corporation)
        if why:
            _say(state, why, corporation)


def _why_skipped(state: State, corporation: Corporation) -> str:
    if state.step == TRACK:
        return "lays no tile: none can be laid"
    if state.step == STATION:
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
    if state.phase.corporations_buy_privates and any(p.privates for p in state.players):
        return "buys no private: it can pay for none"
    return ""  # with no private to be had, there is no such step to miss


def laid_tile(state: State, corporation: Corporation, move: LayTile, over: bool, cost: int) -> None:
    if state.journal is not None:
        hex = state.map.hex_name(move.hex)
        text = f"upgrades {hex} to tile {move.tile}" if over else f"lays tile {move.tile} on {hex}"
        paying = f", paying {money(state, cost)} for the mountain" if cost else ""
        _say(state, text + paying, corporation, (move.hex,))


def placed_station(state: State, corporation: Corporation, city: str) -> None:
    if state.journal is not None:
        hex, cost = city.partition("/")[0], money(state, corporation.station_costs[0])
        _say(
            state, f"places a station in {state.map.hex_name(hex)} for {cost}", corporation, (hex,)
        )


def ran_nothing(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        _say(state, "leaves its trains idle", corporation)


def ran(
    state: State, corporation: Corporation, train: str, stops: list[str], earned: int, bonus: int
) -> None:
    if state.journal is not None:
        text = f"runs a {train} train for {money(state, earned)}"
        extra = f", with {money(state, bonus)} from its privates" if bonus else ""
        _say(state, f"{text}{extra}: {' – '.join(stops)}", corporation)


def paid_out(state: State, corporation: Corporation, revenue: int, before: Cell) -> None:
    if state.journal is not None:
        each = revenue // SHARES
        held = [(player.name, corporation.shares[player.seat]) for player in state.players]
        held.append(("its treasury", corporation.market))
        parts = _listed(
            [f"{money(state, each * count)} to {name}" for name, count in held if count]
        )
        moved = _moved(state, corporation, before)
        _say(state, f"pays out {money(state, revenue)}: {parts}; {moved}", corporation)
        _house_rule(state, corporation, revenue, before)


def _house_rule(state: State, corporation: Corporation, paid: int, before: Cell) -> None:
    if state.title.dividend_rule is not None:
        move = borrowed_move(state.title.dividend_rule, paid, before.price)
        text = f"House rule: {move.why.removesuffix('.')}"
        if not move.covered:
            text += ", so the marker moves left, as for withholding"
        elif move.steps and corporation.cell is before:
            text += "; but the market has no cell there"
        _say(state, text, None, (corporation.name,))


def withheld(state: State, corporation: Corporation, revenue: int, before: Cell) -> None:
    if state.journal is not None:
        text = f"withholds {money(state, revenue)};" if revenue else "earned nothing, so"
        _say(state, f"{text} {_moved(state, corporation, before)}", corporation)


# Trains


def bought_train(state: State, buyer: Corporation, train: Train, seller: str, price: int) -> None:
    if state.journal is not None:
        marks = () if seller in (BANK, POOL) else (seller,)
        whom = seller if marks else f"the {seller}"
        _say(
            state, f"buys a {train.name} train from {whom} for {money(state, price)}", buyer, marks
        )


def traded(state: State, corporation: Corporation, old: Train, new: Train) -> None:
    if state.journal is not None:
        price = money(state, new.price - new.trade_discount)
        _say(state, f"trades a {old.name} train and {price} for a {new.name} train", corporation)


def president_paid(state: State, corporation: Corporation, amount: int) -> None:
    if state.journal is not None:
        text = f"pays the {money(state, amount)} that {corporation.name} lacks for its train"
        _say(state, text, state.players[corporation.president], (corporation.name,))


def order_changed(state: State) -> None:
    if state.journal is not None:
        rest = ", ".join([charter.id for charter in state.queue[state.place + 1 :]])
        _say(state, f"The sale changes the order of those still to operate: {rest}")


def bankrupt(state: State, corporation: Corporation) -> None:
    if state.journal is not None:
        president = state.players[corporation.president]
        loses = f"is bankrupt and loses {money(state, president.cash)}"
        _say(state, f"cannot pay for a train for {corporation.name}, so {loses}", president)


def exported(state: State, train: Train) -> None:
    if state.journal is not None:
        why = "As all have passed" if state.round == AUCTION else "As the set of rounds is over"
        _say(state, f"{why}, the bank exports a {train.name} train")


def phase(state: State) -> None:
    if state.journal is not None:
        new = state.phase
        effects = f"{new.tile_colour} tiles, a limit of {new.train_limit} trains"
        effects += f" and {new.operating_rounds} operating rounds in a new set"
        _say(state, f"The first {new.name} train starts phase {new.name}, with {effects}")


_COUNTS: Final = {2: "two", 3: "three", 4: "four"}  # as figures, they would read as trains


def rusted(state: State, trains: tuple[Train, ...], new: Train, owner: Corporation | None) -> None:
    if state.journal is not None:
        name = trains[0].name
        what = (
            f"a {name} train"
            if len(trains) == 1
            else f"{_COUNTS.get(len(trains), 'all its')} {name} trains"
        )
        text = f"loses {what}, rusted by the {new.name}"
        _say(state, f"The pool {text}" if owner is None else text, owner)


def discarded(state: State, corporation: Corporation, train: Train) -> None:
    if state.journal is not None:
        limit = state.phase.train_limit
        _say(state, f"is over the limit of {limit}, so discards a {train.name} train", corporation)
