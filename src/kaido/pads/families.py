"""What each family of games plugs into the pads. Its rules are imported when first needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup
from kaido.pads.results import Result

if TYPE_CHECKING:
    from kaido.pads.live.ledger import Ledger

NewLedger = Callable[[GameDefinition, Setup, int], "Ledger"]  # the last is the pad's seed


@dataclass(frozen=True)
class PadRules:
    # A written pad: the spellings of its own fields and of a player's, and what scores them.
    pad_fields: Mapping[str, str]
    player_fields: Mapping[str, str]
    read: Callable[[GameDefinition, Setup, Mapping[str, object], list[dict[str, object]]], Result]
    # A pad on phones.
    ledger: NewLedger
    quick_ledger: NewLedger | None = None


def pad_rules(definition: GameDefinition) -> PadRules:
    match definition.family:
        case "eighteenxx":
            from kaido.pads import eighteenxx
            from kaido.pads.live.banker import Banker
            from kaido.pads.live.forms import Sum

            fields = eighteenxx.player_fields(definition)
            return PadRules(eighteenxx.PAD_FIELDS, fields, eighteenxx.read, Banker, Sum)
        case "tokaido":
            from kaido.pads import tokaido
            from kaido.pads.live.counter import Counter

            return PadRules(tokaido.PAD_FIELDS, tokaido.PLAYER_FIELDS, tokaido.read, Counter)
        case "yokohama":
            from kaido.pads import yokohama
            from kaido.pads.live.forms import Tally

            return PadRules(yokohama.PAD_FIELDS, yokohama.PLAYER_FIELDS, yokohama.read, Tally)
    raise definition.lacks("score pad")
