"""What the dividend reference raises."""

from kaido.core.errors import KaidoError


class MissingFact(KaidoError):
    """The answer depends on a fact that was not given. `fact` is its name."""

    def __init__(self, message: str, fact: str) -> None:
        super().__init__(message)
        self.fact = fact


class UnknownTitle(KaidoError):
    """No title has this name. `matches` lists up to five near ones, best first."""

    def __init__(self, message: str, matches: list[str]) -> None:
        super().__init__(message)
        self.matches = matches
