"""Yokohama behind the interface that all games share."""

from collections.abc import Mapping
from typing import Any, final

from kaido.core.chance import Deck, Dice
from kaido.core.engine import CHANCE, NOBODY, Engine, Retelling
from kaido.core.errors import IllegalMove
from kaido.core.journal import Journal
from kaido.core.moves import Draw, Move
from kaido.games.yokohama import dealing, notation, scoring, scoring_log, secrets, steps
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn import questions
from kaido.games.yokohama.view.choices import choices, describe, open_choices
from kaido.games.yokohama.view.components import components
from kaido.games.yokohama.view.prompt import prompt
from kaido.games.yokohama.view.state import position, view, with_secrets


@final
class Yokohama(Engine):
    def __init__(self, state: State) -> None:
        self.state = state

    def to_move(self) -> int:
        step = self.state.step
        if step.kind == steps.DRAW:
            return CHANCE
        return NOBODY if step is steps.OVER else self.state.player.seat

    def legal_moves(self) -> list[Move]:
        return questions.legal_moves(self.state)

    def parse(self, text: str) -> Move:
        return notation.parse(text)

    def play(self, move: Move) -> Move:
        state = self.state
        if isinstance(move, Draw):
            rule = dealing.draw(state, move.cards)
        else:
            rule = questions.why_not(state, move)
            if rule is None:
                questions.apply(state, move)
        if rule is not None:
            raise IllegalMove(move, rule)
        questions.settle(state)
        if state.journal is not None and state.step is steps.OVER:
            scoring_log.log_final_scoring(state, state.journal)
        return move

    def play_random(self, dice: Dice) -> Move:
        moves = questions.legal_moves(self.state)
        move = moves[dice.below(len(moves))]
        questions.apply(self.state, move)
        questions.settle(self.state)
        return move

    def stop(self) -> None:
        state = self.state
        state.step = steps.OVER
        if state.journal is not None:
            state.journal.say("The players stop the game, and it is scored as it stands.")
            scoring_log.log_final_scoring(state, state.journal)

    def copy(self) -> "Yokohama":
        return Yokohama(self.state.copy())

    def scores(self) -> list[int]:
        return scoring.totals_of(self.state)

    def ranks(self) -> list[int]:
        return scoring.ranks_of(self.scores())

    def tie_break(self, ahead: int, behind: int) -> str:
        return "by coming earlier in the turn order"

    def scoring_notes(self) -> list[str]:
        return scoring_log.majorities(self.state)

    def round(self) -> int:
        return self.state.round

    def decks(self) -> list[Deck]:
        return self.state.decks

    def next_draw(self, luck: int) -> Draw:
        deck, count = dealing.due(self.state)
        return Draw(deck.peek(count))

    def redeal(self, seat: int | None, dice: Dice) -> Retelling | None:
        return secrets.redeal(self.state, seat, dice)

    def hides_from(self, seat: int | None) -> bool:
        if self.state.step is steps.OVER:
            return False
        return any(player.dealt and player.seat != seat for player in self.state.players)

    def revelations(self) -> int:
        return self.state.revelations

    def turn(self) -> int:
        return self.state.turns

    def narrate(self, journal: Journal) -> None:
        self.state.journal = journal

    def breakdown(self) -> list[tuple[str, list[int]]]:
        scores = scoring.scores_of(self.state)
        categories = scoring.CATEGORIES.items()
        return [(label, [score[name] for score in scores]) for name, label in categories]

    def position(self) -> dict[str, Any]:
        return position(self.state)

    def view(self, seat: int | None) -> Mapping[str, Any]:
        return view(self.state, seat)

    def with_secrets(self, public: Any, seat: int) -> Mapping[str, Any]:
        return with_secrets(self.state, public, seat)

    def components(self) -> Mapping[str, Any]:
        return components(self.state.town)

    def choices(self) -> Mapping[str, Any]:
        return choices(self.state)

    def describe(self, move: Move) -> str:
        return describe(self.state, move)

    def open_choices(self) -> Mapping[str, Any] | None:
        return open_choices(self.state)

    def prompt(self) -> str:
        return prompt(self.state)


def state_of(engine: Engine) -> State:
    assert isinstance(engine, Yokohama)
    return engine.state
