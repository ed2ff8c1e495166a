"""The powers that lay a tile: when each may, and what follows. Nobody need reach the hex."""

from typing import Final, final

from kaido.core.rules import Rule
from kaido.core.wording import listed
from kaido.games.eighteenxx.powers.power import Power, Row
from kaido.games.eighteenxx.state import (
    DISCARD,
    NO_SEAT,
    PRIVATE_STATION,
    PRIVATE_TILE,
    PRIVATES,
    STOCK,
    TRACK,
    Corporation,
    Holder,
    Pending,
    Player,
    State,
)
from kaido.games.eighteenxx.title import Private

AT_TRACK_STEP: Final = Rule("power.track-step", "That power is used at the track step.")
AS_THE_TURNS_TILE: Final = Rule(
    "power.turns-tile", "That power's tile is the turn's tile, and one has been laid."
)
NOT_IN_BETWEEN: Final = Rule(
    "power.pending", "A discard, or what another power has begun, is settled first."
)
BETWEEN_TURNS: Final = Rule(
    "power.player-tile",
    "That tile is laid in a stock round, before a corporation's first move of a turn, or at the "
    "track step of a corporation of which its owner is president.",
)
AFTER_A_DECLINED_TILE: Final = Rule(
    "power.declined",
    "Once a private's seller has passed on its tile, no player lays one in that turn.",
)
ONLY_ON_ITS_SALE: Final = Rule(
    "power.tile-on-sale", "That tile is laid by the private's seller, straight after the sale."
)


class TilePower(Power):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.tiles: Final[tuple[str, ...]] = tuple(row["tiles"])
        self.is_turns_tile = False  # if so the terrain is paid for; any other such tile is free
        self.gives_station = False
        self.is_lost_with_a_hex = False  # when an ordinary tile is laid on one of its hexes

    def label(self) -> str:
        return f"lay a tile on {listed(self.hexes, 'or')}"

    def why_not_now(self, state: State, holder: Holder, private: Private) -> Rule | None:
        raise NotImplementedError

    def partner(self, hex: str) -> str | None:
        """The hex at which a tile on this one must point."""
        return None

    def laid(self, state: State, private: Private) -> None:
        """Its tile is on the map."""
        state.spend(private)

    def can_use(self, state: State, holder: Holder, private: Private) -> bool:
        is_time = self.why_not_now(state, holder, private) is None
        return is_time and state.map.can_lay_for(state, holder, private)

    def _which(self) -> str:
        return f"tile {listed(self.tiles, 'or')} on {listed(self.hexes, 'or')}"


def is_due(state: State, private: Private) -> bool:
    """Whether the current step is this private's own tile."""
    return state.step == PRIVATE_TILE and state.pending_private() is private


@final
class ExtraTile(TilePower):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.holds_step = PRIVATES

    def text(self, currency: str) -> str:
        return (
            f"A corporation that owns it may lay {self._which()} at any point of its turn: free, "
            "unconnected, and besides the turn's tile."
        )

    def why_not_now(self, state: State, holder: Holder, private: Private) -> Rule | None:
        return NOT_IN_BETWEEN if state.step in (DISCARD, PRIVATE_STATION, PRIVATE_TILE) else None


@final
class TileAndStation(TilePower):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.is_turns_tile = self.gives_station = self.is_lost_with_a_hex = True

    def text(self, currency: str) -> str:
        return (
            f"A corporation that owns it may lay {self._which()}, unconnected, as the turn's tile "
            "and paying for the terrain. It may then place the turn's station there, free."
        )

    def why_not_now(self, state: State, holder: Holder, private: Private) -> Rule | None:
        if state.step != TRACK:
            return AT_TRACK_STEP
        return AS_THE_TURNS_TILE if state.tile_is_laid else None


@final
class TilePair(TilePower):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.holds_step = TRACK
        self.is_lost_with_a_hex = True

    def text(self, currency: str) -> str:
        return (
            f"A corporation that owns it may join {listed(self.hexes)} with two tiles "
            f"({listed(self.tiles, 'or')}) at its track step: unconnected, and besides the turn's "
            "tile. Any other tile on either hex ends the power."
        )

    def label(self) -> str:
        return f"lay tiles on {listed(self.hexes)}"

    def why_not_now(self, state: State, holder: Holder, private: Private) -> Rule | None:
        return None if state.step == TRACK or is_due(state, private) else AT_TRACK_STEP

    def partner(self, hex: str) -> str | None:
        return self.hexes[1] if hex == self.hexes[0] else self.hexes[0]

    def laid(self, state: State, private: Private) -> None:
        if is_due(state, private):
            state.spend(private)
            state.resume()
        else:
            state.interrupt(Pending(PRIVATE_TILE, state.operating().charter, private, NO_SEAT))


@final
class PlayerTile(TilePower):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.is_players = True
        self.holds_step = TRACK

    def text(self, currency: str) -> str:
        return (
            f"A player who owns it may lay {self._which()}, free and unconnected: in a stock "
            "round, as any corporation's turn begins, or at their own corporation's track step."
        )

    def why_not_now(self, state: State, holder: Holder, private: Private) -> Rule | None:
        if state.round == STOCK:
            return None
        if state.step != TRACK:
            return BETWEEN_TURNS
        if state.has_moved and state.players[state.operating().president] is not holder:
            return BETWEEN_TURNS
        return AFTER_A_DECLINED_TILE if state.tile_declined else None


@final
class TileOnSale(TilePower):
    def text(self, currency: str) -> str:
        return (
            f"A player who sells it to a corporation may at once lay {self._which()}, free. "
            "There is no later chance."
        )

    def bought(
        self, state: State, buyer: Corporation, private: Private, seller: Player
    ) -> Pending | None:
        return Pending(PRIVATE_TILE, buyer.charter, private, seller.seat)

    def why_not_now(self, state: State, holder: Holder, private: Private) -> Rule | None:
        return None if is_due(state, private) else ONLY_ON_ITS_SALE

    def laid(self, state: State, private: Private) -> None:
        state.spend(private)
        state.resume()
