"""The training loop. A generation's self-play is also the match that may promote its network.

The checkpoint folder holds the learner, each promoted network, and the games kept for replay.
Without one, training goes on from the shipped network.
"""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from zlib import crc32

import numpy as np

from kaido.bots.network import Network, load
from training import learning, matches, replay
from training.recipe import Recipe
from training.selfplay import Episode, Pairing

_OLDER = 0.08  # the share of games with a seat for an older network
_STYLED = 0.06  # the same for a rival of another style
_GAUGE = 0.15  # games against the untrained network after a promotion, as a share of a generation

Runner = Callable[[list[Pairing]], list[Episode]]  # it plays the games, and keeps their order


@dataclass(frozen=True)
class Generation:
    games: int  # learned from so far
    match: matches.Verdict  # of the learner against the champion
    gauge: matches.Verdict | None  # against the untrained network, if the learner was promoted
    misses: learning.Misses


class Trainer:
    def __init__(
        self, recipe: Recipe, folder: Path, command: str, run: Runner, device: str | None = None
    ) -> None:
        self.recipe, self.folder, self.command, self.run = recipe, folder, command, run
        self.move = learning.mover(device)
        features = recipe.untrained.features
        # Games that were stored with other features are of no use.
        self.games_folder = folder / f"games-{crc32(str(features).encode()):08x}"
        self.games_folder.mkdir(parents=True, exist_ok=True)
        self.champion = self._load(recipe.weights, recipe.untrained)
        self.learner = self._load(folder / "learner.npz", self.champion)
        if _games(self.learner) < _games(self.champion):  # the checkpoint has been overtaken
            self.learner = self.champion
        self.older = [load(path, features) for path in sorted(folder.glob("champion-*.npz"))]
        self.replay = {path: replay.load(path) for path in sorted(self.games_folder.glob("*.npz"))}

    def generations(self, effort: int | None = None) -> Iterator[Generation]:
        while True:
            yield self._generation(effort)

    def _generation(self, effort: int | None) -> Generation:
        recipe, learner = self.recipe, self.learner
        random = Random(_games(learner))
        pool = self._pool_games(random, effort)
        count = recipe.games - len(pool)
        match = matches.paired(learner, self.champion, recipe.setups, count, random, True, effort)
        episodes = self.run(match + pool)
        verdict = matches.verdict(episodes[: len(match)])
        is_new = _games(learner) > _games(self.champion)
        gauge = self._promote(verdict, random) if is_new and verdict.is_won else None

        fresh, games = replay.packed(episodes), _games(learner) + len(episodes)
        self._remember(fresh, games)
        misses = learning.misses(learner, fresh, self.move)
        sets, generator = list(self.replay.values()), np.random.default_rng(games)
        learned = learning.learn(learner, recipe, sets, len(fresh), generator, self.move)
        if recipe.refine is not None:
            learned = recipe.refine(learned, episodes)
        commands = list(dict.fromkeys([*learner.about.get("commands", []), self.command]))
        about = {**learned.about, "games": games, "commands": commands}
        self.learner = Network(about, learned.arrays)
        self.learner.save(self.folder / "learner.npz")
        return Generation(games, verdict, gauge, misses)

    def _pool_games(self, random: Random, effort: int | None) -> list[Pairing]:
        """Games with one seat for another kind of player, since self-play shares blind spots."""
        recipe = self.recipe
        guests: list[Network | int] = []
        if self.older:
            guests += random.choices(self.older, k=round(_OLDER * recipe.games))
        if recipe.rivals:
            guests += random.choices(range(len(recipe.rivals)), k=round(_STYLED * recipe.games))
        pairings = []
        for guest in guests:
            setup = random.choice(recipe.setups)
            seats: list[Network | int] = [self.learner] * setup.players
            seats[random.randrange(setup.players)] = guest
            pairings.append(Pairing(setup, seats, random.getrandbits(60), True, effort))
        return pairings

    def _promote(self, won: matches.Verdict, random: Random) -> matches.Verdict:
        recipe, learner = self.recipe, self.learner
        count = round(_GAUGE * recipe.games)
        pairings = matches.paired(
            learner, recipe.untrained, recipe.setups[:1], count, random, False
        )
        gauge = matches.verdict(self.run(pairings))
        point = {"games": _games(learner), "match": asdict(won), "gauge": asdict(gauge)}
        curve = [*self.champion.about.get("curve", []), point]
        self.champion = Network({**learner.about, "curve": curve}, learner.arrays)
        self.champion.save(self.folder / f"champion-{_games(learner):09}.npz")
        self.champion.save(recipe.weights)
        self.older.append(self.champion)
        return gauge

    def _remember(self, fresh: list[replay.Games], games: int) -> None:
        for number, each in enumerate(fresh):
            path = self.games_folder / f"{games:09}-{number}.npz"
            each.save(path)
            self.replay.pop(path, None)  # left by a run that was stopped before it had learned
            self.replay[path] = each
        kept = sorted({_generation_of(path) for path in self.replay})[-self.recipe.window :]
        for path in list(self.replay):
            if _generation_of(path) not in kept:
                del self.replay[path]
                path.unlink()

    def _load(self, path: Path, otherwise: Network) -> Network:
        return load(path, self.recipe.untrained.features) if path.exists() else otherwise


def _generation_of(games: Path) -> str:
    return games.stem.partition("-")[0]


def _games(network: Network) -> int:
    return int(network.about.get("games", 0))
