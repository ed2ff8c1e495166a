"""`python -m kaido.bots.tokaido.fitting habit|outlook FILE`: fit those tables by self-play."""

from argparse import ArgumentParser

from kaido.bots.tokaido.fitting.gradient import learned_habit
from kaido.bots.tokaido.fitting.regression import fitted_outlook
from kaido.bots.tokaido.strategy import STRATEGY
from kaido.core.files import write_text


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tables", choices=("habit", "outlook"))
    parser.add_argument("file")
    asked = parser.parse_args()
    if asked.tables == "habit":
        write_text(asked.file, learned_habit().written(digits=1))
    else:
        write_text(asked.file, fitted_outlook(STRATEGY.habit).written(digits=2))


if __name__ == "__main__":
    main()
