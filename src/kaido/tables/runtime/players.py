"""Which player a token names. Merges are few, so all are kept in memory, and no call waits."""

from kaido.tables.model import tokens
from kaido.tables.storage import players
from kaido.tables.storage.database import Database


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._merged = database.run(players.merged)

    def of(self, token: str) -> str:
        return self.current(tokens.player_of(token))

    def current(self, player: str) -> str:
        return self._merged.get(player, player)

    def is_merged(self, player: str) -> bool:
        return player in self._merged.values()

    async def reload(self) -> None:
        self._merged = await self._database.read(players.merged)
