"""Random actions by several players, held to what a table promises of results, consent and seats.

The checker keeps its own account of who agreed to what, and of which hand-overs were announced.
"""

import random
import re
from collections import Counter
from itertools import groupby

import pytest

import kaido
from kaido.core.errors import KaidoError
from kaido.tables.actions import handovers, links, moves, proposals, seating, undo
from kaido.tables.actions.advance import bot_to_move
from kaido.tables.model import tokens
from kaido.tables.storage import store
from tests.tables.offline import OfflineTable

CLOCK = {"seconds": 1_000_000, "increment": 30}
NOTICE = 300  # seconds in which to refuse a hand-over
ACTIONS = {
    "move": 40,
    "bot": 10,
    "undo": 5,
    "redo": 3,
    "restart_turn": 2,
    "propose": 10,
    "answer": 4,
    "resign": 1.2,
    "hand_over": 2,
    "keep_seat": 1,
    "open_link": 1,
    "wait": 3,
    "restart_server": 2,
}


class Checker:
    def __init__(self, database, game, seed):
        self.dice = random.Random(seed)
        self.players = ["Aki", "Ben", "Cho", "Dai"][: self.dice.randint(2, 4)]
        self.host = OfflineTable(database, game, self.players, seed, clock=CLOCK)
        self.agreed = set()  # (proposal, player), with the proposer too
        self.proposed = {}  # by proposal: its text, and the table's number then
        self.announced = {}  # by seat: when its hand-over began
        self.resigned = set()
        self.turns = Counter()  # by seat: the most turns that any line of play has given it
        self.seen = Counter()

    @property
    def table(self):
        return self.host.table

    def step(self):
        sheet, history = self.table.sheet, self.table.history
        weights = ACTIONS | ({"answer": 300} if sheet.proposals else {})
        (action,) = self.dice.choices(list(weights), list(weights.values()))
        player = self.dice.choice(self.players)
        if action == "move" and sheet.to_move is not None and self.dice.random() < 0.9:
            player = sheet.seats[sheet.to_move].player
        before = {each: self.host.state(each) for each in self.players}
        decisions, played, stored = history.decisions.copy(), history.moves.copy(), sheet.dumped()
        self.carried = None
        try:
            getattr(self, action)(player, before.get(player) or self.host.state(player))
        except KaidoError:
            assert (self.table.sheet.dumped(), self.table.history.moves) == (stored, played)
            return
        self.check_consent(action, player, before, decisions, played)
        self.check_clocks()
        self.check_seats(action, player, before)
        self.check_result()

    # Actions

    def move(self, player, state):
        move = self.dice.choice(state["legal"] or ["pass"])
        self.host.act(moves.play, player, state["number"], [move])

    def bot(self, player, state):
        if bot_to_move(self.table.sheet):
            engine = self.table.history.engine
            own = [str(move) for move in engine.legal_moves() if engine.seller(move) is None]
            self.host.act(moves.play_for_bot, state["number"], self.dice.choice(own))

    def undo(self, player, state):
        self.host.act(undo.undo, player, state["number"], self.earlier(state))

    def redo(self, player, state):
        self.host.act(undo.redo, player, state["number"])

    def restart_turn(self, player, state):
        turn = self.table.history.engine.turn()
        self.host.act(undo.restart, player, state["number"])
        assert not state["legal"] or self.table.history.engine.turn() == turn

    def earlier(self, state):
        return self.dice.choice([None, max(0, state["at"] - self.dice.randint(1, 9))])

    def propose(self, player, state):
        number, kind = state["number"], self.dice.random()
        if kind < 0.15:
            self.host.act(proposals.propose_stop, player, number)
        elif kind < 0.4 and state["abandoned"]:
            abandoned = self.dice.choice(state["abandoned"])["number"]
            self.host.act(proposals.propose_restore, player, number, abandoned)
        else:
            self.host.act(proposals.propose_undo, player, number, self.earlier(state))
        for proposal in self.host.state(player)["proposals"]:
            if proposal["id"] not in self.proposed:
                self.proposed[proposal["id"]] = proposal["text"], number
                self.agreed |= {(proposal["id"], seat) for seat in own_seats(state)}

    def answer(self, player, state):
        """Often to a proposal that is long gone."""
        id = self.dice.choice(list(self.proposed)[-2:] or [0])
        accept = self.dice.random() < 0.8
        self.host.act(proposals.answer, player, id, accept)
        votes = {(id, seat) for seat in own_seats(state)}
        self.seen["withdrawn"] += not accept and votes <= self.agreed
        self.agreed = self.agreed | votes if accept else self.agreed - votes
        self.carried = id

    def resign(self, player, state):
        seat = self.dice.choice(own_seats(state) or [0])
        self.host.act(seating.resign, player, seat)
        self.resigned.add(seat)

    def hand_over(self, player, state):
        seat, bot = self.dice.randrange(len(state["seats"])), self.dice.choice([None, "random"])
        if token := self.host.act(handovers.begin, player, seat, bot)["token"]:
            self.players.append(tokens.player_of(token))
        self.announced[seat] = self.host.now

    def keep_seat(self, player, state):
        seat = self.dice.choice(state["handovers"] or [{"seat": 0}])["seat"]
        self.host.act(handovers.cancel, player, seat)
        del self.announced[seat]

    def open_link(self, player, state):
        self.host.act(links.link_seats, player, self.dice.choice(self.players), False)

    def wait(self, player, state):
        self.host.wait(self.dice.choice([1, 100, NOTICE]))

    def restart_server(self, player, state):
        before = [timeless(self.host.state(each)) for each in self.players]
        self.host.restart()
        assert [timeless(self.host.state(each)) for each in self.players] == before

    # Promises

    def check_consent(self, action, player, before, decisions, played):
        """Another person's move goes, or the game stops, only with all their yeses to just that."""
        now = self.table.history.moves
        state = before.get(player) or before[self.players[0]]
        people = {i for i, seat in enumerate(state["seats"]) if not seat["bot"]}
        taken = [d for d in decisions if now[: d.at + 1] != played[: d.at + 1]]
        if action == "answer" and now != played:
            text, number = self.proposed[self.carried]
            assert number == state["number"]
            assert {(self.carried, seat) for seat in people} <= self.agreed
            if count := re.search(r"take back (\d+)", text):
                assert len(taken) == int(count[1])
            self.seen["carried"] += 1
        elif people - set(own_seats(state)) and action not in ("resign", "bot", "redo"):
            assert {d.seat for d in taken} <= set(own_seats(state))
            assert now[-1:] != ["stop"] or now == played
        for proposal in self.host.state(None)["proposals"]:
            assert self.proposed[proposal["id"]][1] == self.table.number

    def check_clocks(self):
        state = self.host.state(None)
        movers = [*(d.seat for d in self.table.history.decisions), state["to_move"]]
        self.turns |= Counter(seat for seat, _ in groupby(movers))
        for index, seat in enumerate(state["seats"]):
            if seat["seconds_left"] is not None:
                gained = seat["seconds_left"] + seat["seconds_used"] - CLOCK["seconds"]
                assert gained <= CLOCK["increment"] * self.turns[index] + 0.2

    def check_seats(self, action, player, before):
        """A seat is lost only by its holder's own act, or by a hand-over that has run its time."""
        for each, state in before.items():
            after = self.host.state(each)
            for seat in set(own_seats(state)) - set(own_seats(after)):
                assert not state["is_over"]
                if action == "wait":
                    assert self.host.now - self.announced[seat] >= NOTICE
                    assert seat in [handover["seat"] for handover in state["handovers"]]
                    self.seen["handed over"] += 1
                else:
                    assert action in ("resign", "hand_over")
                    assert seat in own_seats(before[player])
            listed = [row.id for row in self.host.database.run(store.tables_of, each, True, 999)]
            assert (self.table.id in listed) == after["member"]
            assert after["member"] or not (state["is_over"] and state["member"])

    def check_result(self):
        state = self.host.state(None)
        if not state["is_over"] or self.seen["checked at"] == state["number"]:
            return
        ranks, game = state["result"]["ranks"], kaido.load(self.table.history.game.record())
        assert game.ranks() == ranks
        assert game.log()[-1] == state["log"][-1]["text"] == state["prompt"]
        winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
        named = [seat for seat, name in enumerate(game.players) if name in state["prompt"]]
        assert named == winners == self.table.sheet.winners
        stayed = [rank for seat, rank in enumerate(ranks) if seat not in self.resigned]
        assert all(ranks[seat] > max(stayed) for seat in self.resigned)
        self.seen["checked at"] = state["number"]
        self.seen["resigned"] += bool(self.resigned)


def own_seats(state):
    return [index for index, seat in enumerate(state["seats"]) if seat["yours"]]


def timeless(state):
    return {**state, "now": None}


def run(database, seeds):
    seen = Counter()
    for seed in seeds:
        checker = Checker(database, ("tokaido", "18tokaido", "yokohama")[seed % 3], seed)
        for _ in range(100):
            checker.step()
        seen += checker.seen
    assert all(seen[event] for event in ("carried", "withdrawn", "handed over", "resigned")), seen


def test_random_actions_keep_the_table_s_promises(database):
    run(database, range(9))


@pytest.mark.long
def test_many_more_do(database):
    run(database, range(9, 150))
