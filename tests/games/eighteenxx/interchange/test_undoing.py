import random

import pytest

from kaido.games.eighteenxx.interchange.undoing import standing
from tests.games.eighteenxx.exports import export, followed_by, moves, refusal

UNDO, REDO = {"type": "undo"}, {"type": "redo"}
CHAT, NOTE = {"type": "message", "message": "Hm"}, {"type": "log"}


def back_to(id):
    return UNDO | {"action_id": id}


@pytest.mark.parametrize(
    ("more", "left"),
    [
        ([UNDO], 5),
        ([UNDO, UNDO], 4),
        ([UNDO, UNDO, REDO], 5),
        ([back_to(2)], 2),
        ([back_to(0)], 0),
        ([back_to(2), UNDO, REDO, REDO], 6),
        ([CHAT, UNDO], 5),
        ([UNDO, CHAT, REDO], 6),
        ([NOTE, UNDO], 6),
        ([{"type": "program_share_pass"}, UNDO], 6),
        ([{"type": "end_game"}, UNDO], 6),
    ],
)
def test_what_stands_after_undos_and_redos(more, left):
    assert moves(followed_by(6, *more)) == moves(export(left))


def test_automatic_actions_are_undone_with_their_action():
    order = {"type": "program_buy_shares", "auto_actions": export(6)["actions"][4:]}
    assert moves(followed_by(4, order)) == moves(export(6))
    assert moves(followed_by(4, order, UNDO)) == moves(export(4))


def test_an_undone_action_is_never_checked():
    assert moves(followed_by(2, {"type": "merge"}, UNDO)) == moves(export(2))


def test_any_action_but_a_message_ends_the_chance_to_redo():
    data = followed_by(6, UNDO, NOTE, REDO)
    assert refusal(data) == "Action 9 ('redo'): There is no undo to restore."


def test_an_undo_needs_something_to_take_back():
    assert refusal(followed_by(0, UNDO)) == "Action 1 ('undo'): There is no action to take back."


def test_an_undo_to_an_id_is_refused_where_the_ids_are_out_of_order():
    data = followed_by(6, back_to(2))
    data["actions"][4]["id"] = 1
    assert "out of order" in refusal(data)


def test_thousands_of_deep_undos_and_redos_leave_everything_standing():
    actions = [NOTE] * 25_000 + [back_to(1), REDO] * 12_500
    assert standing(actions) == list(range(25_000))


def test_the_pile_agrees_with_lists_that_are_copied_at_each_undo():
    dice = random.Random(1)
    actions, stand, before = [], [], []
    for index in range(1500):
        roll = dice.random()
        if roll < 0.2 and before:
            actions.append(REDO)
            stand = before.pop()
        elif roll < 0.45 and stand:
            id = dice.choice([None, max(0, index - dice.randrange(9))])
            actions.append(back_to(id))
            before.append(stand)
            stand = stand[:-1] if id is None else [kept for kept in stand if kept < id]
        else:
            actions.append(NOTE)
            stand, before = [*stand, index], []
        if index % 25 == 0:
            assert standing(actions) == stand
