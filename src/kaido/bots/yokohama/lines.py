"""A line of play: one turn as far as it has been planned, and the turns that led to it.

A line draws no cards, so it learns nothing from the order of a deck. Its placements for later
are chosen last, when the turn's outcome is known, and a later turn may still aim them elsewhere.
"""

from typing import Final, final

from kaido.bots.yokohama.horizon import orders_to_come
from kaido.core.moves import PASS, Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import STOCK, Area
from kaido.games.yokohama.moves import END, HOME, PLACE, PLACE_NONE, Go, Place
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn import questions
from kaido.games.yokohama.turn.movement import cost_of, movements
from kaido.games.yokohama.turn.turns import STOCK_YEN, trigger_end

_MEMORY: Final = 2  # turns, for which a placement may be aimed elsewhere
_NOWHERE: Final[list[Area]] = []


@final
class Posts:
    """One turn's placements for later. Until one is used, it might as well have gone elsewhere."""

    def __init__(self, areas: list[Area], movable: int) -> None:
        self.areas: Final = areas
        self.movable: Final = movable  # the set of areas between which they may still be moved

    def fixed(self, areas: int) -> "Posts":
        return Posts(self.areas, self.movable & ~areas) if self.movable & areas else self


NO_POSTS: Final[list[Posts]] = []


@final
class Line:
    """Its `later` and `earlier` are replaced, never changed, so forks share them."""

    def __init__(self, state: State, moves: list[Move]) -> None:
        self.state: Final = state
        self.moves: Final = moves  # without the placements for later, and what ends the placement
        self.lead = 0.0  # as judged where it stands
        self.worth = 0.0  # the same, with something for its spare placements
        self.power = 0  # of the president's action
        self.spare = 0  # placements that the turn has not used
        self.allowed = 0  # the set of areas open to them; the others' are settled
        self.later = _NOWHERE  # where they went
        self.earlier = NO_POSTS  # those of each turn before, as they are now aimed

    def fork(self) -> "Line":
        twin = Line(fork(self.state), self.moves.copy())
        twin.power = self.power
        twin.spare = self.spare
        twin.allowed = self.allowed
        twin.later = self.later
        twin.earlier = self.earlier
        return twin

    def make(self, move: Move) -> None:
        """Make a move, and nothing of what follows by itself."""
        questions.apply(self.state, move)
        self.moves.append(move)

    def play(self, move: Move) -> None:
        self.make(move)
        settle(self.state)

    def post(self, area: Area) -> None:
        """Add a placement to those that the turn began with."""
        self.state.player.send(area, 1)
        self.later = [*self.later, area]
        self.spare -= 1

    def fix(self, areas: int) -> None:
        """What stands in this set of areas has been used, so its past is settled."""
        self.earlier = [posts.fixed(areas) for posts in self.earlier]

    def aim(self, area: Area, needed: int) -> bool:
        """Have an earlier placement go here instead, if one can that is not in a needed area."""
        player = self.state.player
        for turn, posts in enumerate(self.earlier):
            if not area.bit & posts.movable:
                continue
            index = -1
            for at, other in enumerate(posts.areas):
                if other is area:  # a turn places only one in each area
                    index = -1
                    break
                if other.bit & posts.movable & player.staffed & ~needed:
                    index = at
            if index >= 0:
                player.send(posts.areas[index], -1)
                player.send(area, 1)
                aimed = posts.areas.copy()
                aimed[index] = area
                self.earlier = self.earlier.copy()
                self.earlier[turn] = Posts(aimed, posts.movable)
                return True
        return False

    def aimable(self, area: Area) -> int:
        """About how many earlier placements could be aimed here."""
        count = 0
        for posts in self.earlier:
            if area.bit & posts.movable and posts.areas and area not in posts.areas:
                count += 1
        return count

    def firmly_staffed(self) -> int:
        """The set of areas with an assistant that cannot be aimed elsewhere."""
        player = self.state.player
        firm, counts = player.staffed, player.assistants.copy()
        for posts in self.earlier:
            for area in posts.areas:
                if area.bit & posts.movable:
                    counts[area.index] -= 1
                    if counts[area.index] <= 0:
                        firm &= ~area.bit
        return firm

    def next_turn(self) -> "Line":
        """The same player's next turn. The rivals will have moved, so none is in the way."""
        state = fork(self.state)
        state.round += 1
        state.step = state.stage = steps.OPENING
        state.placements = state.placed = state.used = state.rivals = 0
        state.agent_sent = False
        if state.player.owns(STOCK):
            state.player.yen = max(state.player.yen, STOCK_YEN)
        line = Line(state, [])
        line.earlier = self.posts()
        return line

    def posts(self) -> list[Posts]:
        """The placements that the next turn may still aim elsewhere."""
        return [*self.earlier, Posts(self.later, self.allowed)][-_MEMORY:]


def fork(state: State) -> State:
    """A copy that shares the decks and the rivals, whose yen thus mean nothing in a line."""
    players = state.players.copy()
    players[state.player.seat] = state.player.copy()
    return state.copy_with(players, state.decks)


def detached(state: State) -> State:
    """A copy that shares only the decks, which nothing changes in place."""
    return state.copy_with([player.copy() for player in state.players], state.decks.copy())


def settle(state: State) -> None:
    """Go on to the next question, leaving empty the slots that a draw would fill."""
    questions.settle(state)
    if state.step is steps.DRAW_PORT and orders_to_come(state) < 0:
        trigger_end(state, "orders")
    if state.step.kind == steps.DRAW:
        state.step = steps.TOKEN
        questions.settle(state)


def cheapest_way(state: State, area: Area) -> Go | None:
    best: Go | None = None
    for move in movements(state):
        if not isinstance(move, Go) or move.area is not area:
            continue
        if best is None or cost_of(state, move) < cost_of(state, best):
            best = move
    return best


def spelled_out(root: Line, line: Line, later: list[Area]) -> Line:
    """The line's turn as the engine takes it, up to any move that `later` has made illegal."""
    real = Line(detached(root.state), [])
    state = real.state
    for turn, posts in enumerate(root.earlier):
        for index, area in enumerate(posts.areas):
            aimed = line.earlier[turn].areas[index]
            if aimed is not area:
                state.player.send(area, -1)
                state.player.send(aimed, 1)
    for planned in [*line.moves, END]:
        move: Move | None = planned
        if isinstance(planned, Go) or planned is HOME:
            for area in later:
                if questions.why_not(state, PLACE[area.index]) is None:
                    real.play(PLACE[area.index])
            if state.step is not steps.MOVEMENT:
                real.play(PLACE_NONE if state.step is steps.OPENING else PASS)
            if isinstance(planned, Go) and questions.why_not(state, planned) is not None:
                move = cheapest_way(state, planned.area)
        if move is None or questions.why_not(state, move) is not None:
            break
        real.play(move)
    return real


def replayed(state: State, moves: list[Move]) -> Line:
    """The moves, up to the end of the turn or to one that is illegal."""
    line = Line(detached(state), [])
    for move in moves:
        if END in line.moves or questions.why_not(line.state, move) is not None:
            break
        line.play(move)
    return line


def otherwise_placed(state: State, turn: list[Move]) -> list[list[Move]]:
    """The turn with one assistant sent elsewhere, but for those it acts with. Some are illegal."""
    taken = 0  # the areas that it places in or goes to
    for move in turn:
        if isinstance(move, (Place, Go)):
            taken |= move.area.bit
    others: list[Move] = [PLACE[area.index] for area in state.town.areas if not area.bit & taken]
    goals = [move.area for move in turn if isinstance(move, Go)]
    return [
        [*turn[:at], other, *turn[at + 1 :]]
        for at, move in enumerate(turn)
        if isinstance(move, Place) and move.area not in goals
        for other in others
    ]


def by_lead(line: Line) -> float:
    return -line.lead
