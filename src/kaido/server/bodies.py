"""What callers send."""

from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from kaido.tables.model.schemas import Pace, Service

YEAR = 366 * 24 * 3600


def _storable(text: str) -> str:
    if "\0" in text or any("\ud800" <= c <= "\udfff" for c in text):
        raise ValueError("it holds a character that is not text")
    return text


Text = Annotated[str, AfterValidator(_storable)]
Word = Annotated[str, Field(max_length=200), AfterValidator(_storable)]
Notation = Annotated[str, Field(max_length=4000), AfterValidator(_storable)]
Count = Annotated[int, Field(ge=0, lt=2**31, strict=True)]
Moves = Annotated[list[Notation], Field(max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSeat(Body):
    """With a `name`, played at the creator's screen; with a `bot`, by it; with neither, open."""

    name: Word | None = None
    bot: Word | None = None


class NewClock(Body):
    seconds: Annotated[int, Field(ge=1, le=YEAR)]
    increment: Annotated[int, Field(ge=1, le=YEAR)]


def _time_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError("it is no time zone, such as Asia/Tokyo") from None


class NewNight(Body):
    """The clocks pause each day from the hour `start` to the hour `end`."""

    start: Annotated[int, Field(ge=0, le=23)]
    end: Annotated[int, Field(ge=0, le=23)]
    zone: Annotated[Word, AfterValidator(_time_zone)]


class NewTable(Body):
    game: Word
    seats: Annotated[list[NewSeat], Field(max_length=20)]
    options: Annotated[list[Word], Field(max_length=50, default_factory=list)]
    name: Text | None = None
    shuffle: bool | None = Field(None, description="Shuffle the seats, which otherwise keep order.")
    pace: Pace | None = Field(None, description='What players should expect; "live" if not said.')
    clock: NewClock | None = None
    night: NewNight | None = None
    hints: bool | None = Field(None, description="False turns hints off for every seat.")


class NewFork(Body):
    """The caller takes `seat` after `at` moves, and bots of the level `bot` take the others."""

    at: Count
    seat: Count
    bot: Word
    moves: Moves | None = Field(None, description="Played first, as far as the new cards allow.")


class TableChange(Body):
    """Only what is given changes. The creator names a table; anyone at it may hurry its bots."""

    name: Text | None = None
    hurry: bool | None = None


class PrivateChange(Body):
    notes: Text | None = None
    hidden: bool | None = None


class Claim(Body):
    """An open seat that already bears a name is claimed by that name."""

    name: Word
    invitation: Word


class OtherToken(Body):
    token: Word


class SeatLink(OtherToken):
    share: bool | None = Field(None, description="Also if the caller has another seat here.")


class Opening(Body):
    seats: Annotated[list[Count], Field(min_length=1, max_length=20)]


class NewHandover(Body):
    bot: Word | None = Field(None, description="A level; without one, the seat goes to a new link.")


class Numbered(Body):
    number: Count


class NewMove(Numbered):
    move: Notation


class Undo(Numbered):
    to: Count | None = Field(None, description="Without it, the caller's last decision.")


class StopProposal(Numbered):
    kind: Literal["stop"]


class SaleProposal(Numbered):
    kind: Literal["sale"]
    move: Notation


class UndoProposal(Undo):
    kind: Literal["undo"]


class RestoreProposal(Numbered):
    kind: Literal["restore"]
    abandoned: Count


NewProposal = Annotated[
    StopProposal | SaleProposal | UndoProposal | RestoreProposal, Field(discriminator="kind")
]


class Answer(Body):
    accept: bool


class NewMessage(Body):
    text: Text


class NewComment(NewMessage):
    at: Count


class PassOrder(Body):
    kind: Literal["pass"]
    unconditionally: bool | None = Field(None, description="Go on whatever rivals do.")
    forever: bool | None = Field(None, description="Go on in later stock rounds.")


class BuyOrder(Body):
    kind: Literal["buy"]
    corporation: Word
    source: Literal["ipo", "market"]
    until: Count | None = Field(None, description="Shares to hold; without it, until it floats.")
    then_pass: bool | None = None


NewOrder = Annotated[PassOrder | BuyOrder, Field(discriminator="kind")]


class NewPlan(Body):
    moves: Moves
    at: Count | None = Field(None, description="Go on from this earlier position.")
    since: Count | None = Field(None, description="A kept plan's `at`: leave out what is past.")
    seats: Annotated[list[Count], Field(max_length=200)] | None = Field(
        None, description="With `since`, the seat for which each move was planned."
    )


class PlayedPlan(Numbered):
    moves: Moves


class Question(Body):
    """Asked of the position now, or of that `at` an earlier move, or after a plan's `moves`."""

    body: dict[str, Any]
    at: Count | None = None
    moves: Moves | None = None


class RetriedMistake(Body):
    at: Count
    moves: Moves


class TriedMove(Body):
    move: Notation


class LessonQuestion(Body):
    body: dict[str, Any]


class NewContact(Body):
    service: Service
    address: Annotated[Text, Field(max_length=300)] = Field(
        description="A webhook's id and token (or its address), a chat id or an email address."
    )


class Link(Body):
    text: Annotated[Text, Field(min_length=1, max_length=500)]


class Greeting(BaseModel):
    """A socket's first message."""

    token: Word | None = None
