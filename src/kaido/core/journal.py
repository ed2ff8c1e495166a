"""The log in sentences. Rules write to a journal only when one is attached."""

from typing import Final, final


@final
class Entry:
    """One line of the log."""

    def __init__(
        self, at: int, text: str, seat: int | None, marks: tuple[str, ...], heading: bool
    ) -> None:
        self.at: Final = at  # how many moves had been played once this happened
        self.text: Final = text
        self.seat: Final = seat  # whom it is about
        self.marks: Final = marks  # what it changed on the board, in the view's own ids
        self.heading: Final = heading
        self.minor = False  # a detail, which a page may fold into its turn
        self.insiders: tuple[int, ...] | None = None  # who may read it; None for everyone
        self.masked = ""  # what the others read; nothing at all if empty

    def told_to(self, seat: int | None, over: bool) -> str:
        """The line as this seat may read it, or an empty string."""
        if over or self.insiders is None or seat in self.insiders:
            return self.text
        return self.masked


@final
class Journal:
    def __init__(self) -> None:
        self.entries: Final[list[Entry]] = []
        self.at = 0

    def say(self, text: str, seat: int | None = None, marks: tuple[str, ...] = ()) -> None:
        self.entries.append(Entry(self.at, text, seat, marks, False))

    def detail(self, text: str, seat: int | None = None, marks: tuple[str, ...] = ()) -> None:
        self.say(text, seat, marks)
        self.entries[-1].minor = True

    def heading(self, text: str) -> None:
        """Open a round or a leg."""
        self.entries.append(Entry(self.at, text, None, (), True))

    def confide(
        self, text: str, insiders: tuple[int, ...], masked: str, seat: int | None = None
    ) -> None:
        """Tell `text` to the insiders and `masked` to the rest. A secret has no marks."""
        entry = Entry(self.at, text, seat, (), False)
        entry.insiders = insiders
        entry.masked = masked
        self.entries.append(entry)
