"""The powers that need no move."""

from typing import Final, final

from kaido.games.eighteenxx.log import private_log
from kaido.games.eighteenxx.powers.power import Power, Row
from kaido.games.eighteenxx.state import Corporation, Pending, Player, State
from kaido.games.eighteenxx.title import Private


@final
class TerrainDiscount(Power):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.terrain: Final[str] = row["terrain"]
        self.amount: Final[int] = row["amount"]

    def text(self, currency: str) -> str:
        return (
            f"A corporation that owns it pays {currency}{self.amount} less for each tile on a hex "
            f"whose only terrain is {self.terrain}."
        )


@final
class CityBonus(Power):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.bonus: Final[int] = row["bonus"]

    def text(self, currency: str) -> str:
        return (
            f"A corporation that owns it earns {currency}{self.bonus} more for each city on one "
            "of its routes."
        )


@final
class ExtraStation(Power):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.cost: Final[int] = row["cost"]

    def text(self, currency: str) -> str:
        return (
            f"A corporation that buys it closes it, and gains a station for {currency}{self.cost}."
        )

    def bought(
        self, state: State, buyer: Corporation, private: Private, seller: Player
    ) -> Pending | None:
        state.close(buyer, private)
        buyer.station_costs = (self.cost, *buyer.station_costs)
        private_log.extra_station(state, buyer, private)
        return None


def city_bonus(privates: tuple[Private, ...]) -> int:
    """What these earn a corporation for each city of one route."""
    bonus = 0
    for private in privates:
        if isinstance(private.power, CityBonus):
            bonus += private.power.bonus
    return bonus
