"""The games as PettingZoo environments."""

import json
import secrets
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from kaido.arena.encoding import Encoder, Observation, arrays, chosen, space_of
from kaido.arena.entrants import entrant
from kaido.bots import Bot, bot
from kaido.core.arguments import checked_seat
from kaido.core.chance import Dice
from kaido.core.errors import BadSetup, quoted
from kaido.core.game import definition_of, engine_of, move_count
from kaido.core.moves import Move
from kaido.games.opening import load, new_game

# Agents that tie up all their cash in bids can keep an 18xx auction going for ever.
LONGEST_ROUND = 2_000  # moves


class Environment(AECEnv):  # type: ignore[misc]
    """Agents are `player_0` and so on. The winners share a reward of 1, and the rest one of -1."""

    def __init__(
        self,
        game: str,
        players: int,
        options: Iterable[str],
        render_mode: str | None,
        opponents: Mapping[int, str | Bot],
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BadSetup(f'The render mode is "ansi" or None, not {quoted(render_mode)}.')
        self.game = new_game(game, players, options)
        self.encoder = Encoder(game, players, self.game.options)
        self.actions, self.features = self.encoder.actions, self.encoder.features
        self.metadata = {"name": f"{self.game.name}_v0", "render_modes": ["ansi"]}
        self.render_mode = render_mode
        count = len(self.game.players)
        self._opponents = _checked_opponents(opponents, count)
        self._seats = {f"player_{s}": s for s in range(count) if s not in self._opponents}
        self._agents = {seat: agent for agent, seat in self._seats.items()}
        self._bots: dict[int, Bot] = {}
        self._seed = secrets.randbits(64)  # of the next game
        self._offered: dict[int, Move] = {}
        self._round_cap = definition_of(self.game).round_cap

        low, high, actions = self.encoder.low, self.encoder.high, len(self.actions)
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self._seats
        }
        self.state_space = spaces.Box(np.tile(low, count), np.tile(high, count))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With `options={"record": ...}`, go on from a record or export: a path, or its data."""
        dice = Dice(self._seed if seed is None else int(seed))
        deal, self._seed = (dice.word() << 32 | dice.word() for _ in range(2))
        record = (options or {}).get("record")
        if record is None:
            game = new_game(self.game.name, self.game.players, self.game.options, deal)
        else:
            game = load(record, deal)
            self.encoder.observe(game, 0)  # it refuses another set-up
        self.game = game
        self._round, self._round_began = engine_of(game).round(), move_count(game)
        self._bots = {seat: _seated(each, dice) for seat, each in self._opponents.items()}
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> Observation:
        offered = self._offered if agent == self.agent_selection else {}
        return arrays(space_of(self.encoder), engine_of(self.game), self._seats[agent], offered)

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, end to end. It holds all their secrets, for a critic."""
        seen = [self.encoder.observe(self.game, seat) for seat in range(len(self.game.players))]
        return np.concatenate([each["observation"] for each in seen])

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(chosen(self._offered, action))
        self._advance()

    def move(self, action: int) -> Move:
        return self.encoder.move(self.game, action)

    def action(self, move: Move | str) -> int:
        return self.encoder.action(self.game, move)

    def render(self) -> str | None:
        return None if self.render_mode is None else json.dumps(self.game.view(None), indent=1)

    def close(self) -> None:
        """It holds nothing open."""

    def _advance(self) -> None:
        """Let the opponents move until an agent must, or the game ends."""
        game = self.game
        while (seat := game.to_move) is not None and not self._is_too_long():
            if seat in self._agents:
                self.agent_selection = self._agents[seat]
                self._offered = space_of(self.encoder).offered(engine_of(game))
                return
            game.play(self._bots[seat].choose(game))
        self._finish()

    def _is_too_long(self) -> bool:
        round, moves = engine_of(self.game).round(), move_count(self.game)
        if round != self._round:
            self._round, self._round_began = round, moves
        is_capped = self._round_cap is not None and round > self._round_cap
        return is_capped or moves - self._round_began > LONGEST_ROUND

    def _finish(self) -> None:
        ranks, scores = self.game.ranks(), self.game.scores()
        winners = ranks.count(1)
        for agent, seat in self._seats.items():
            rank = ranks[seat]
            lost = -1 / (len(ranks) - winners) if rank > 1 else 0.0
            self.rewards[agent] = 1 / winners if rank == 1 and winners < len(ranks) else lost
            self.infos[agent] = {"score": scores[seat], "rank": rank}
            self.terminations[agent] = self.game.is_over
            self.truncations[agent] = not self.game.is_over
        self._offered = {}
        self._accumulate_rewards()


def _checked_opponents(opponents: Mapping[int, str | Bot], players: int) -> dict[int, str | Bot]:
    if not isinstance(opponents, Mapping):
        raise BadSetup(f'The opponents are by seat, as in {{1: "easy"}}, not {quoted(opponents)}.')
    for each in opponents.values():
        if entrant(each).level is None if isinstance(each, str) else not hasattr(each, "choose"):
            raise BadSetup(
                f"An opponent is a level or an object with choose(), not {quoted(each)}."
            )
    seated = {checked_seat(seat, players) or 0: each for seat, each in opponents.items()}
    if len(seated) == players:
        raise BadSetup("Every seat has an opponent, so none is left for an agent.")
    return seated


def _seated(opponent: str | Bot, dice: Dice) -> Bot:
    if not isinstance(opponent, str):
        return opponent
    level = entrant(opponent)
    return bot(level.level or "", dice.word(), level.seconds, level.effort)
