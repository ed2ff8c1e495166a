"""The steps of play. A position always stands at a question, at a draw or at the end."""

from typing import Final, final

from kaido.core.rules import GAME_IS_OVER, Rule

QUESTION: Final = 0
OPTIONAL: Final = 1  # a question that takes `pass`, and is not asked if it takes nothing else
DRAW: Final = 2
AUTOMATIC: Final = 3


@final
class Step:
    """`rule` says what is due now, and so refuses any move that belongs to another step."""

    def __init__(self, name: str, kind: int, rule: Rule) -> None:
        self.name: Final = name
        self.kind: Final = kind
        self.rule: Final = rule


A_DRAW_IS_DUE: Final = Rule("draw.due", "Cards are drawn now, before anyone decides anything.")
KEEP_ONE: Final = Rule("setup.keep", "Each player first keeps one of the two orders dealt to them.")
PLACE_FIRST: Final = Rule(
    "turn.opening", "A turn opens with any additional actions, and then with placing assistants."
)
PLACE_OR_STOP: Final = Rule(
    "turn.placement", "Place another assistant, or stop placing, before the president moves."
)
PRESIDENT_MOVES: Final = Rule(
    "turn.movement", "After the placement, the president goes to an area or home to the hand."
)
RECALL_OR_STOP: Final = Rule(
    "turn.recall", "A president who goes home takes no action, and may only recall assistants."
)
CLOSE_THE_TURN: Final = Rule(
    "turn.closing", "After the action, only additional actions are left before the turn ends."
)
ACT_IN_ORDER: Final = Rule("area.order", "An area's action is carried through to its end.")
TAKE_OR_PASS: Final = Rule("port.action", "At a port, take an order from its row, or pass.")
LEARN_OR_PASS: Final = Rule(
    "lab.action", "At a laboratory, learn a technology from its row, or pass."
)
PAY_THE_FEE: Final = Rule("fee.due", "The fee for the chosen card is paid before anything else.")
PUT_THE_STATION: Final = Rule(
    "lab.station", "The Station is put in an area as soon as it is taken."
)
TRADE_OR_PASS: Final = Rule("chinatown.action", "In Chinatown, buy or sell one item, or pass.")
CHURCH_OR_PASS: Final = Rule(
    "church.action", "Whoever acts at the church chooses a space of its board, or passes."
)
DONATE_NOW: Final = Rule(
    "church.donation", "The faith that the chosen space still needs is made up with donations."
)
CUSTOMS_OR_PASS: Final = Rule(
    "customs.action", "Whoever acts at the customs chooses a space of its board, or passes."
)
BUILD_OR_PASS: Final = Rule(
    "build.action", "At power 4 or 5, build one shop or trading house in the area, or pass."
)
LEAVE_OR_PASS: Final = Rule(
    "area.recovery", "At recovery, the Telephone's owner leaves one assistant behind, or passes."
)
CHOOSE_GOODS: Final = Rule("reward.goods", "A reward of any goods is chosen at once.")
GET_OR_PASS: Final = Rule("warehouse.take", "Take a piece from the warehouse, or pass.")
SHIFT_OR_PASS: Final = Rule("shift.from", "Choose an assistant to shift, or pass.")
SHIFT_ON: Final = Rule("shift.to", "The chosen assistant goes to another area, or to the hand.")

DRAW_TILES: Final = Step("draw", DRAW, A_DRAW_IS_DUE)
DRAW_SITES: Final = Step("draw", DRAW, A_DRAW_IS_DUE)
DRAW_TOKENS: Final = Step("draw", DRAW, A_DRAW_IS_DUE)
DRAW_ACHIEVEMENT: Final = Step("draw", DRAW, A_DRAW_IS_DUE)
DRAW_LAB: Final = Step("draw", DRAW, A_DRAW_IS_DUE)
DRAW_PORT: Final = Step("draw", DRAW, A_DRAW_IS_DUE)
DRAW_HAND: Final = Step("draw", DRAW, A_DRAW_IS_DUE)
KEEP: Final = Step("keep", QUESTION, KEEP_ONE)
OPENING: Final = Step("opening", QUESTION, PLACE_FIRST)
PLACEMENT: Final = Step("placement", OPTIONAL, PLACE_OR_STOP)
MOVEMENT: Final = Step("movement", QUESTION, PRESIDENT_MOVES)
RECALL: Final = Step("recall", OPTIONAL, RECALL_OR_STOP)
ACT: Final = Step("act", AUTOMATIC, ACT_IN_ORDER)
PORT: Final = Step("port", OPTIONAL, TAKE_OR_PASS)
LAB: Final = Step("lab", OPTIONAL, LEARN_OR_PASS)
FEE: Final = Step("fee", QUESTION, PAY_THE_FEE)
STATION_SITE: Final = Step("station", QUESTION, PUT_THE_STATION)
CHINATOWN: Final = Step("chinatown", OPTIONAL, TRADE_OR_PASS)
CHURCH: Final = Step("church", OPTIONAL, CHURCH_OR_PASS)
DONATION: Final = Step("donation", QUESTION, DONATE_NOW)
CUSTOMS: Final = Step("customs", OPTIONAL, CUSTOMS_OR_PASS)
TOKEN: Final = Step("token", AUTOMATIC, ACT_IN_ORDER)
CONSTRUCTION: Final = Step("construction", OPTIONAL, BUILD_OR_PASS)
RECOVERY: Final = Step("recovery", OPTIONAL, LEAVE_OR_PASS)
ANY_GOODS: Final = Step("goods", QUESTION, CHOOSE_GOODS)
WAREHOUSE: Final = Step("warehouse", OPTIONAL, GET_OR_PASS)
SHIFT_FROM: Final = Step("shift_from", OPTIONAL, SHIFT_OR_PASS)
SHIFT_TO: Final = Step("shift_to", QUESTION, SHIFT_ON)
CLOSING: Final = Step("closing", QUESTION, CLOSE_THE_TURN)
OVER: Final = Step("over", QUESTION, GAME_IS_OVER)
