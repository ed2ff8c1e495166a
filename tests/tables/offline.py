"""A stored table without a server, so that a test sets the time and moves for the bots."""

import random
import time

from kaido.core.chance import Deal
from kaido.core.errors import KaidoError
from kaido.tables.actions import create, seating
from kaido.tables.actions.advance import advance, apply_deadlines
from kaido.tables.model.table import Origin, read_table
from kaido.tables.model.view import Audience, Snapshot
from kaido.tables.settings import Settings
from kaido.tables.storage import store


class OfflineTable:
    """Each player's id is their name. The first is the creator."""

    def __init__(self, database, game, names, seed=0, **terms):
        self.database, self.now = database, time.time()
        self._moment = self._snapshot = None
        seats = [(names[0], None), *[(None, None)] * (len(names) - 1)]
        table = create.requested_table(
            create.TableRequest(game, (), seats, **terms), names[0], Settings()
        )
        dice = random.Random(seed)
        decks = table.origin.deal.decks.items()
        deal = Deal({name: dice.sample(sorted(cards), len(cards)) for name, cards in decks}, seed)
        table.origin = Origin(game, (), deal)
        self.table, table.now = table, self.now
        advance(table)
        database.run(store.create, game, table.origin.dumped(), table.unsaved())
        self.restart()
        for name in names[1:]:
            self.act(seating.claim, name, name, table.sheet.invitation)

    def restart(self):
        id = self.table.id
        self.table = read_table(id, self.database.run(store.load, id, 0, 0), Settings())
        self.table.now = self.now

    def act(self, action, *args):
        """As the table service does it."""
        table = self.table
        try:
            result = action(table, *args)
            advance(table)
        except KaidoError:
            table.roll_back()
            raise
        if update := table.unsaved():
            assert self.database.run(store.save, update)
            table.mark_stored(update.version, update.sheet)
        return result

    def wait(self, seconds):
        self.now = self.table.now = self.now + seconds
        self.act(apply_deadlines)

    def state(self, player):
        moment = self.table, self.table.version, self.now
        if moment != self._moment:
            self._moment, self._snapshot = moment, Snapshot(self.table, Audience([], 0))
        return self._snapshot.state(player)
