"""The games as PettingZoo environments."""

import json
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from kaido.arena.spaces import spaces_for
from kaido.arena.spaces.features import Features
from kaido.bots.levels import own_moves
from kaido.core.chance import Dice
from kaido.core.errors import BadSetup, IllegalMove, quoted
from kaido.core.game import definition_of, engine_of
from kaido.core.rules import Rule
from kaido.games.opening import new_game

MASKED = Rule("environment.mask", "An action is legal only where its mask is 1.")
Observation = dict[str, NDArray[Any]]


class Environment(AECEnv):  # type: ignore[misc]
    """Agents are `player_0` and so on. The winners share a reward of 1, and the rest one of -1."""

    def __init__(
        self, game: str, players: int, options: Iterable[str], render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BadSetup(f'The render mode is "ansi" or None, not {quoted(render_mode)}.')
        self.game = new_game(game, players, options)
        self.metadata = {"name": f"{self.game.name}_v0", "render_modes": ["ansi"]}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.game.players))]
        self._spaces = spaces_for(definition_of(self.game))
        self._components = engine_of(self.game).components()
        self._seeds: Dice | None = None
        self._offered: dict[int, object] = {}
        self.actions: list[str] = self._spaces.actions(self._components)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        size, count = len(self._features(0)), len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1e6, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Dice(int(seed))
        deal = None if self._seeds is None else self._seeds.word() << 32 | self._seeds.word()
        self.game = new_game(self.game.name, self.game.players, self.game.options, deal)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._ask()

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            mask[list(self._offered)] = 1
        features = self._features(self.possible_agents.index(agent))
        return {"observation": np.array(features, np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._offered:
            raise IllegalMove(f"action {action}", MASKED)
        self.game.play(self._offered[int(action)])
        cap = definition_of(self.game).round_cap
        if self.game.is_over or (cap is not None and engine_of(self.game).round() > cap):
            self._finish()
        else:
            self._ask()

    def render(self) -> str | None:
        return None if self.render_mode is None else json.dumps(self.game.view(None), indent=1)

    def close(self) -> None:
        """It holds nothing open."""

    def _features(self, seat: int) -> list[float]:
        features = Features(seat, len(self.possible_agents))
        self._spaces.observe(features, self._components, self.game.view(seat))
        return features.numbers

    def _ask(self) -> None:
        self.agent_selection = self.possible_agents[self.game.to_move or 0]
        named = self._spaces.named(own_moves(self.game))
        self._offered = {self._numbers[action]: move for action, move in named.items()}

    def _finish(self) -> None:
        ranks, scores = self.game.ranks(), self.game.scores()
        winners = ranks.count(1)
        for agent, rank, score in zip(self.agents, ranks, scores, strict=True):
            lost = -1 / (len(ranks) - winners) if rank > 1 else 0.0
            self.rewards[agent] = 1 / winners if rank == 1 and winners < len(ranks) else lost
            self.infos[agent] = {"score": score, "rank": rank}
            self.terminations[agent] = self.game.is_over
            self.truncations[agent] = not self.game.is_over
        self._offered = {}
        self._accumulate_rewards()
