"""The numbers that self-play has fitted, and the styles of play. `fitting` writes the files."""

import json
from importlib.resources import files
from typing import Any, Final, final

from kaido.core.chance import Dice

# How far each trait, or family of traits, must move to change the play a little.
_STEPS: Final[dict[str, float]] = {
    "growth": 0.25, "treasury": 0.12, "permanence": 8, "fear": 0.25, "loyalty": 8,
    "least_gain": 10, "swap_margin": 10, "reserve": 0.25, "wary_from": 60, "dump_from": 80,
    "private_rounds": 1, "presidencies": 0.5, "rescue": 0.5, "sells_to_start": 0.8, "top_par": 8,
    "payback": 0.4, "pace": 0.2, "spite": 30, "pools_from": 40, "saves_from": 0.3,
    "saves_until": 0.7, "saves_over": 0.5, "invests_from": 1.2, "raiding": 0.6,
    "insurance": 250, "restraint": 40, "helps_from": 80,
}  # fmt: skip


def step_of(trait: str) -> float:
    return _STEPS[trait.rstrip("_0123456789")]


def read(name: str) -> Any:
    path = files("kaido.bots.eighteenxx") / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))


@final
class Style:
    """A temperament for the rules of thumb. Sums are in the game's money."""

    def __init__(self, traits: dict[str, float]) -> None:
        self.traits: Final = traits
        # What makes a share attractive.
        self.growth: Final = traits["growth"]  # a rise in price, against a dividend
        self.treasury: Final = traits["treasury"]
        self.permanence: Final = traits["permanence"]  # a train that never rusts
        self.fear: Final = traits["fear"]  # a train that the corporation cannot pay for
        self.loyalty: Final = traits["loyalty"]  # being its president
        # Buying and selling.
        self.least_gain: Final = traits["least_gain"]
        self.swap_margin: Final = traits["swap_margin"]
        self.raiding: Final = traits["raiding"]  # how much a fall in the rivals' shares is worth
        self.reserve: Final = traits["reserve"]  # how much of a coming train's cost is kept in hand
        self.wary_from: Final = traits["wary_from"]  # a shortfall that makes 20% too much to hold
        self.dump_from: Final = traits["dump_from"]
        self.private_rounds: Final = traits["private_rounds"]  # of income, as a private's premium
        # Starting corporations: how many to preside, by the kind of train on sale.
        self.presidencies: Final = [traits[f"presidencies_{kind}"] for kind in range(6)]
        self.rescue: Final = traits["rescue"]  # how many more when short of a train
        self.sells_to_start: Final = traits["sells_to_start"]  # from which kind of train on
        self.top_par: Final = traits["top_par"]  # in the first stock round
        # Trains: how much of its price each kind must earn back.
        self.payback: Final = [traits[f"payback_{kind}"] for kind in range(6)]
        self.insurance: Final = traits["insurance"]  # for a first train that never rusts
        self.restraint: Final = traits["restraint"]  # against each train that it already has
        self.pace: Final = traits["pace"]  # trains expected to leave the bank in a round
        self.spite: Final = traits["spite"]  # for each rival's train that a purchase rusts
        self.pools_from: Final = traits["pools_from"]  # the least treasury worth moving
        self.helps_from: Final = traits["helps_from"]  # a sister's shortfall that is worth a run
        # Withholding.
        self.saves_from: Final = traits["saves_from"]  # a shortfall, in runs
        self.saves_until: Final = traits["saves_until"]
        self.saves_over: Final = traits["saves_over"]  # a run, in shares' prices
        self.invests_from: Final = traits["invests_from"]  # a new train's earnings, in runs

    def moods(self, count: int) -> list["Style"]:
        """Variants, each with every trait moved by up to a step either way."""
        dice, moods = Dice(0), list[Style]()
        for _ in range(count):
            moves = {name: step_of(name) * (dice.below(21) / 10 - 1) for name in self.traits}
            moods.append(Style({name: self.traits[name] + moves[name] for name in self.traits}))
        return moods


@final
class Growth:
    """How revenue grows. Tables are by tile colour, and by the title's trains and corporations."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.trains: Final[list[list[float]]] = data["trains"]  # by colour and kind: a usual run
        self.crowding: Final[list[float]] = data["crowding"]  # what each further train keeps
        self.homes: Final[list[list[float]]] = data["homes"]  # by colour and corporation: a factor
        # By `forecast.blend_row` and turns to come: the weights of today's run and the usual one.
        self.today: Final[list[list[float]]] = data["today"]
        self.usual: Final[list[list[float]]] = data["usual"]


STYLES: Final[dict[str, Style]] = {name: Style(traits) for name, traits in read("styles").items()}
# By the number of players: the style that won most in self-play.
FITTED: Final[dict[int, Style]] = {int(n): Style(traits) for n, traits in read("fitted").items()}
GROWTH: Final = Growth(read("growth"))
