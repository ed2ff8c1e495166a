"""What the value network sees at the start of a stock round or a set: a row for each seat.

Nothing here belongs to one title. A row has sums over the seat's shares, the state of the game,
and then the seat's largest holdings one by one.
"""

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.bots.eighteenxx.estimates import flag, prospect_of, timetable
from kaido.bots.eighteenxx.holdings import float_money
from kaido.bots.eighteenxx.model import Prospect, bonus
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.state import OPERATING, Corporation, Player, State
from kaido.games.eighteenxx.stock.shares import certificates, largest_rival_holding, worth

OWN: Final = (
    "baseline", "phase", "worth", "cash to invest", "idle cash", "private resale", "private income",
    "dividends", "rise", "runs left", "lasting runs left", "fragile runs", "share of funds",
    "shares", "own funds", "own trains", "own bonuses", "burden", "unpaid burden", "exposure",
    "bill to dump", "room", "presidencies", "lasting presidencies", "trainless presidencies",
    "unfloated shares", "priority", "can float",
)  # fmt: skip
SHARED: Final = (
    "stock round", "rounds left", "more sets", "players", "train phase", "train price",
    "trains of kind", "unstarted", "shares on sale", "bank left",
)  # fmt: skip
HOLDING: Final = ("held", "presides", "price", "run", "lasting", "funds", "rust", "lack", "rival")
HOLDINGS: Final = 3
NAMES: Final = [*OWN, *SHARED, *[f"{name} {n + 1}" for n in range(HOLDINGS) for name in HOLDING]]


def write_features(state: State, rows: vec[float], at: i64) -> None:
    prospects = [prospect_of(state, corporation) for corporation in state.corporations]
    times, train = timetable(state), depot.next_train(state) or state.title.trains[-1]
    left, bank, on_sale = times.left + flag(state.round == OPERATING), state.title.bank, 0
    for corporation in state.corporations:
        on_sale += corporation.ipo + corporation.market
    shared = [
        flag(state.round != OPERATING),
        left,
        times.more_sets,
        float(len(state.players)),
        state.phase.index / len(state.title.phases),
        train.price / 100,
        float(min(state.bank_trains[train.index], 6)),
        float(len(state.unstarted)),
        on_sale / len(state.players),
        1.0 if bank is None else state.bank / bank,
    ]
    for player in state.players:
        for number in _own(state, player, prospects, left):
            rows[at] = number
            at += 1
        for number in shared:
            rows[at] = number
            at += 1
        _write_holdings(state, player, prospects, train.price, rows, at)
        at += HOLDINGS * len(HOLDING)


def _own(state: State, player: Player, prospects: list[Prospect], left: float) -> list[float]:
    seat, times, invests = player.seat, timetable(state), flag(state.round != OPERATING)
    dividends = rise = runs = lasting = fragile = funds = shares = unfloated = exposure = 0.0
    own_funds = own_trains = bonuses = burden = dumpable = presidencies = safe = trainless = 0.0
    for place, corporation in enumerate(state.corporations):
        held, prospect = corporation.shares[seat], prospects[place]
        bill = prospect.rust * prospect.lack
        shares += held
        if corporation.floated:
            dividends += held * prospect.dividends
            rise += held * prospect.rise
            runs += held * prospect.run
            lasting += held * prospect.lasting
            fragile += held * prospect.fragile
            funds += held * prospect.funds / 10
        else:
            unfloated += held
        if corporation.president != seat:
            exposure += bill * flag(held >= corporation.president_shares)
            continue
        presidencies += 1.0
        own_funds += corporation.cash
        burden += bill
        dumpable += bill * flag(largest_rival_holding(corporation) >= corporation.president_shares)
        safe += flag(prospect.lasting > 0.0)
        trainless += flag(not corporation.trains)
        for train in corporation.trains:
            own_trains += train.price * (1.0 - times.threats[train.index])
        for private in corporation.privates:
            bonuses += bonus(state, private)
    resale = income = 0.0
    for private in player.privates:
        resale += private.most_price if private.corporations_may_buy else 0
        income += private.income
    now, ahead = float(worth(state, player)), min(left, 10.0)
    return [
        now + dividends + rise - burden / 2,
        1.0 - sqrt(min(left, 20.0) / 20),
        now,
        invests * player.cash,
        (1.0 - invests) * player.cash,
        resale,
        income,
        dividends,
        rise,
        runs * ahead,
        lasting * ahead,
        fragile,
        funds * times.more_sets,
        shares,
        own_funds,
        own_trains * times.more_sets,
        bonuses,
        burden,
        max(0.0, burden - player.cash),
        invests * exposure,
        invests * dumpable,
        float(state.title.certificate_limit - certificates(state, player)),
        presidencies,
        safe,
        trainless,
        unfloated,
        1.0 - state.order.index(seat) / (len(state.players) - 1),
        flag(bool(state.unstarted)) * min(player.cash / float_money(state), 1.5),
    ]


def _write_holdings(
    state: State, player: Player, prospects: list[Prospect], price: int, rows: vec[float], at: i64
) -> None:
    """The largest first; of equal ones, a presidency first."""
    seat, written = player.seat, 0
    for _ in range(HOLDINGS):
        chosen, most = -1, 0
        for place, each in enumerate(state.corporations):
            size = 2 * each.shares[seat] + (1 if each.president == seat else 0)
            if size > most and not written >> place & 1:
                chosen, most = place, size
        if chosen < 0:
            return
        written |= 1 << chosen
        corporation: Corporation = state.corporations[chosen]
        prospect = prospects[chosen]
        rows[at] = float(corporation.shares[seat])
        rows[at + 1] = flag(corporation.president == seat)
        rows[at + 2] = float(corporation.cell.price)
        rows[at + 3] = prospect.run
        rows[at + 4] = prospect.lasting
        rows[at + 5] = min(prospect.funds / price, 3.0)
        rows[at + 6] = prospect.rust
        rows[at + 7] = prospect.lack
        rows[at + 8] = float(largest_rival_holding(corporation))
        at += len(HOLDING)
