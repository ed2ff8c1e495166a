"""Every legal move as data, beside the moves that a player might look for and what forbids them."""

from kaido.core.moves import PASS
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.state import (
    AUCTION,
    DISCARD,
    DIVIDEND,
    DRAFT,
    HOME,
    PAR,
    PRIVATE_STATION,
    PRIVATE_TILE,
    RUN,
    STATION,
    STOCK,
    TRACK,
    TRAINS,
    Corporation,
    Player,
    State,
)
from kaido.games.eighteenxx.stock import auction
from kaido.games.eighteenxx.view import map_choices, power_choices, share_choices, treasury_choices
from kaido.games.eighteenxx.view.menu import Menu
from kaido.games.eighteenxx.view.types import RailChoices, RailPlainChoice


def choices(state: State, with_powers: bool = True) -> RailChoices:
    """The powers need the map that kaido keeps, so the banker leaves them out."""
    found: RailChoices = {
        "finish": None,
        "pars": [],
        "shares": [],
        "sales": [],
        "privates": [],
        "track": [],
        "stations": [],
        "ports": [],
        "powers": [],
        "run": None,
        "dividends": [],
        "trains": [],
        "discards": [],
        "emergency": None,
        "bankrupt": None,
    }
    seat, corporation = rounds.to_move(state), rounds.acting_corporation(state)
    if seat < 0:
        return found
    menu = Menu(state)
    if corporation is None:
        _add_players_choices(state, menu, state.players[seat], found)
    else:
        _add_corporations_choices(state, menu, corporation, found)
    if with_powers:
        found["powers"] = power_choices.in_turn(state)
    if state.step not in (RUN, DIVIDEND, DISCARD):
        finish = _finish(state, menu)
        found["finish"] = finish if finish["move"] or not state.pending else None
    return found


def _add_players_choices(state: State, menu: Menu, player: Player, found: RailChoices) -> None:
    if state.step == PAR:
        found["pars"] = share_choices.pars(state, menu)
    if not state.pending:
        found["privates"] = share_choices.privates(state, menu, player)
    if state.step == STOCK:
        found["pars"] = share_choices.pars(state, menu)
        found["shares"] = share_choices.purchases(state, menu, player)
        found["sales"] = share_choices.sales(state, menu, player)


def _add_corporations_choices(
    state: State, menu: Menu, corporation: Corporation, found: RailChoices
) -> None:
    if state.step == DISCARD:
        found["discards"] = treasury_choices.discards(menu, corporation)
        return
    found["privates"] = treasury_choices.privates(state, menu)
    found["ports"] = map_choices.ports(state, menu, corporation)
    if state.step == TRACK:
        found["track"] = map_choices.track(state, corporation)
    elif state.step in (STATION, HOME, PRIVATE_STATION):
        found["stations"] = map_choices.stations(state, corporation)
    elif state.step == RUN:
        found["run"] = map_choices.run(corporation)
    elif state.step == DIVIDEND:
        found["dividends"] = treasury_choices.dividends(state, menu, corporation)
    elif state.step == TRAINS:
        found["trains"] = treasury_choices.trains(state, menu, corporation)
        found["emergency"] = treasury_choices.emergency(state, corporation)
        if found["emergency"] is not None:
            president = state.players[corporation.president]
            found["sales"] = share_choices.sales(state, menu, president)
            found["bankrupt"] = treasury_choices.bankruptcy(state, menu, corporation)


def _finish(state: State, menu: Menu) -> RailPlainChoice:
    labels = {
        DRAFT: "Pass",
        AUCTION: "Drop out" if auction.contest(state) else "Pass",
        STOCK: "End turn" if state.has_traded else "Pass",
        TRACK: "Done with track" if state.tile_is_laid else "Skip track",
        STATION: "Skip station",
        TRAINS: "Done with trains",
        PRIVATE_TILE: "Skip the tile",
        PRIVATE_STATION: "Skip the free station",
    }
    return {**menu.choice(PASS), "label": labels.get(state.step, "End turn"), "warning": None}
