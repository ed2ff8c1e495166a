"""The privates' powers that lay a tile or take a share, in turn and out of it."""

from kaido.core.view import forbidding
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.operating import building
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.powers.tiles import TilePower, is_due
from kaido.games.eighteenxx.powers.using import live_power
from kaido.games.eighteenxx.state import OPERATING, Holder, Player, State
from kaido.games.eighteenxx.title import Private
from kaido.games.eighteenxx.track.laying import why_not_hex
from kaido.games.eighteenxx.view.map_choices import NOTHING_FITS, drawn_lay
from kaido.games.eighteenxx.view.share_choices import share_taken
from kaido.games.eighteenxx.view.types import RailPowerChoice, RailShareChoice, RailTrackChoice


def in_turn(state: State) -> list[RailPowerChoice]:
    """Those of the seat that decides, and of the corporation that operates."""
    seat = rounds.to_move(state)
    found = _powers(state, state.players[seat], seat)
    return found + _powers(state, state.operating(), seat) if state.round == OPERATING else found


def out_of_turn(state: State) -> list[RailPowerChoice]:
    """Those that the other seats could use now."""
    deciding = rounds.to_move(state)
    return [
        power
        for player in state.players
        if deciding >= 0 and player.seat != deciding
        for power in _powers(state, player, player.seat)
        if power["forbidden"] is None
    ]


def _powers(state: State, holder: Holder, seat: int) -> list[RailPowerChoice]:
    found: list[RailPowerChoice] = []
    for private in holder.privates:
        power = live_power(state, holder, private)
        if not isinstance(power, TilePower | ShareExchange):
            continue
        track = _sites(state, holder, private, power) if isinstance(power, TilePower) else []
        exchanges = _exchanges(state, state.players[seat], private)
        rules = [site["forbidden"] for site in track] + [way["forbidden"] for way in exchanges]
        found.append(
            {
                "private": private.id,
                "seat": seat,
                "label": power.label(),
                "due": is_due(state, private),
                "track": track,
                "exchanges": exchanges,
                "forbidden": rules[0] if all(rules) else None,
            }
        )
    return found


def _sites(
    state: State, holder: Holder, private: Private, power: TilePower
) -> list[RailTrackChoice]:
    layout, survey = building.layout_of(state), building.map_of(state).survey
    legal = building.power_lays(state, holder, private)
    budget, colour = building.power_budget(holder, power), building.tile_colour(state)
    found: list[RailTrackChoice] = []
    for hex in power.hexes:
        old = layout.lays[layout.atlas.hex_by_id[hex].index]
        lays = [
            drawn_lay(state, lay, survey.power_move(private, lay))
            for lay in legal
            if lay.hex is old.hex
        ]
        rule = power.why_not_now(state, holder, private) or why_not_hex(
            layout, old, colour, budget, building.closed_hexes(state)
        )
        found.append(
            {
                "hex": hex,
                "cost": budget.cost(old.face) if power.is_turns_tile else 0,
                "lays": lays,
                "forbidden": None if lays else forbidding(rule) if rule else NOTHING_FITS,
            }
        )
    return found


def _exchanges(state: State, player: Player, private: Private) -> list[RailShareChoice]:
    power = private.power
    if not isinstance(power, ShareExchange):
        return []
    found: list[RailShareChoice] = []
    for source in power.sources:
        rule = power.why_not(state, player, source)
        move = None if rule else str(state.moves.exchange(private, source))
        refusal = forbidding(rule) if rule else None
        taken = share_taken(state, player, power.corporation, source)
        found.append(taken | {"move": move, "forbidden": refusal})
    return found
