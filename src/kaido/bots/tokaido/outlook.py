"""What each traveller may expect to end with, judged as all set out from an inn.

There the road hides no tactics, so holdings alone foretell the rest well.
"""

from typing import Final, final

from kaido.bots.tokaido import standing
from kaido.bots.tokaido.tables import Tables, table
from kaido.core.engine import NOBODY, Engine
from kaido.games.tokaido.components import SEA
from kaido.games.tokaido.state import State, Traveller

# Each table is read first at the leg, so that the legs can be fitted one by one.
TABLES: Final[list[str]] = []
_ORDER: Final = table(TABLES, "leg, how many set out before, players")
_PURSE: Final = table(TABLES, "leg, coins, way and menu")
_POWER: Final = table(TABLES, "leg, traveller, coins")
_VIEW: Final = table(TABLES, "leg, panorama and sections, views ahead")
_FIRST: Final = table(TABLES, "leg, unclaimed panorama and sections, a rival's most")
_RACE: Final = table(TABLES, "leg, achievement, margin")
_PRIZE: Final = table(TABLES, "leg, temple prize, players")
_GIVEN: Final = table(TABLES, "leg, given, most given by a rival")
_VILLAGE: Final = table(TABLES, "leg, souvenir promise, coins")

_FIRST_ROWS: Final = [0, 4, 9]  # where each panorama's sections begin in a table's row


@final
class Outlook:
    def __init__(self, tables: Tables) -> None:
        self.tables: Final = tables

    def ends(self, engine: Engine) -> list[float]:
        """By seat, the final scores, known or expected."""
        state, scores = standing.state_of(engine), engine.scores()
        if engine.to_move() == NOBODY:
            return [float(score) for score in scores]
        return [score + self.to_come(state, state.travellers[s]) for s, score in enumerate(scores)]

    def to_come(self, state: State, traveller: Traveller) -> float:
        tables, journey, leg, coins = self.tables, state.journey, state.leg, traveller.coins
        before = 0
        for other in state.travellers:
            before += int(other.is_behind(traveller))
        setting = 2 * int(journey.return_trip) + journey.menu_size - journey.pawns
        given, most = traveller.donated, standing.most_given_by_another(state, traveller)
        prize = standing.temple_prize(state, traveller, given)
        points = (
            tables.at(_ORDER, leg, before, journey.players)
            + tables.at(_PURSE, leg, min(coins, 12), setting)
            + tables.at(_POWER, leg, standing.TILES[traveller.tile.id], min(coins, 8) // 2)
            + tables.at(_PRIZE, leg, prize, journey.players)
            + tables.at(_GIVEN, leg, min(given, 8), min(most, 8))
            + tables.at(
                _VILLAGE, leg, standing.souvenir_promise(traveller) // 2, min(coins, 8) // 2
            )
        )
        for achievement in range(standing.COLLECTOR + 1):
            margin = max(-6, min(6, standing.margin(state, traveller, achievement)))
            points += tables.at(_RACE, leg, achievement, margin + 6)
        for kind in range(SEA + 1):
            points += self._panorama(state, traveller, kind)
        return points

    def _panorama(self, state: State, traveller: Traveller, kind: int) -> float:
        row = _FIRST_ROWS[kind] + traveller.sections[kind]
        ahead = standing.spaces_ahead(state, traveller.space, kind)
        points = self.tables.at(_VIEW, state.leg, row, ahead)
        if not standing.is_unclaimed(state, kind):
            return points
        most = 0
        for other in state.travellers:
            if other is not traveller:
                most = max(most, other.sections[kind])
        return points + self.tables.at(_FIRST, state.leg, row, most)
