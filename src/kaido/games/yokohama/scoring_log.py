"""The final scoring in sentences."""

from typing import Final

from kaido.core.journal import Journal
from kaido.core.wording import counted, listed
from kaido.games.yokohama import scoring
from kaido.games.yokohama.state import State

_PLACES: Final = ("first", "second")


def log_final_scoring(state: State, journal: Journal) -> None:
    journal.heading("Final scoring")
    for line in majorities(state):
        journal.say(line)
    for seat, score in enumerate(scoring.scores_of(state)):
        parts = [
            f"{score[name]} for {label.lower()}"
            for name, label in scoring.CATEGORIES.items()
            if score[name] and name != "track"
        ]
        added = f" and adds {listed(parts)}" if parts else " and adds nothing"
        name, total = state.setup.players[seat], counted(score["total"], "point")
        journal.say(f"{name} scored {score['track']} in play{added}: {total} in all.", seat)


def majorities(state: State) -> list[str]:
    """Who takes each prize. In a game of two the dummy takes places, and no score shows them."""
    tallies = [scoring.tally_of(state, player) for player in state.players]
    lines: list[str] = []
    for name, merits in scoring.merits(tallies, scoring.has_passive_dummy(state)).items():
        order = sorted(range(len(merits)), key=lambda seat: (-merits[seat], seat))
        placed = [
            _place(state, name, merits, order, place)
            for place in range(len(_PLACES))
            if merits[order[place]]
        ]
        lines.append(f"{scoring.CATEGORIES[name]}: {'; '.join(placed) or 'nobody scores'}.")
    return lines


def _place(state: State, name: str, merits: list[int], order: list[int], place: int) -> str:
    seat = order[place]
    merit, following = merits[seat], merits[order[place + 1]] if place + 1 < len(order) else 0
    if name == "technology":
        held = f"a production of {merit // 2}{'.5' if merit % 2 else ''}"
        tie = " and the earlier seat" if merit == following else ""
    else:
        assistants = merit // scoring.PER_ASSISTANT
        held = counted(assistants, "assistant")
        tie = " and the higher space" if assistants == following // scoring.PER_ASSISTANT else ""
    standing = f"is {_PLACES[place]} with {held}{tie}"
    prize = counted(scoring.PRIZES[name][place], "point")
    if seat == len(state.players):
        return f"the dummy {standing}, so nobody scores those {prize}"
    return f"{state.setup.players[seat]} {standing}, for {prize}"
