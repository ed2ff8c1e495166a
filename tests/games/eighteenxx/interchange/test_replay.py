import pickle

import pytest

import kaido
from kaido.games.opening import with_details
from tests.games.eighteenxx.exports import (
    AKI,
    BEN,
    EVERY_CASE,
    export,
    followed_by,
    in_one_spelling,
    moves,
    refusal,
)


@pytest.mark.parametrize("name", EVERY_CASE)
def test_an_export_gives_the_moves_and_the_worths_of_the_sites_engine(name):
    game = kaido.load(export(name=name))
    assert in_one_spelling(game.record()["moves"]) == in_one_spelling(EVERY_CASE[name]["moves"])
    assert (game.is_over, game.scores()) == (True, EVERY_CASE[name]["scores"])


def test_play_goes_on_from_an_unfinished_export():
    game = kaido.load(export(18))
    game.play("tile C9 202 0")
    assert pickle.loads(pickle.dumps(game)).position() == kaido.load(export(19)).position()


def test_loading_leaves_the_data_as_it_was():
    data = export()
    kaido.load(data)
    assert data == export()


def test_automatic_actions_are_played_straight_after_their_action():
    data = export(4)
    data["actions"] = [data["actions"][0] | {"auto_actions": data["actions"][1:4]}]
    assert moves(data) == moves(export(4))


def test_a_standing_order_and_a_note_change_nothing():
    data = followed_by(3, {"type": "program_share_pass"}, {"type": "log", "message": "Agreed"})
    assert moves(data) == moves(export(3))


def test_a_game_ended_early_is_scored_as_it_stands():
    game = kaido.load(followed_by(30, {"type": "end_game"}))
    assert (game.is_over, game.record()["moves"][-1]) == (True, "stop")
    assert game.scores() == kaido.load(export(30)).scores()


def test_nothing_is_played_after_the_end():
    data = followed_by(3, {"type": "end_game"}, {"type": "pass", "entity": BEN})
    assert refusal(data) == "Action 5 ('pass'): No move is made once the game is over."


def test_the_chat_comes_with_the_game_and_outlasts_an_undo():
    hello = {"type": "message", "message": "<b>Hello</b>", "entity": BEN}
    aside = {"type": "message", "message": "Nice", "entity": 999}
    chat = with_details(followed_by(2, hello, aside, {"type": "undo", "action_id": 0})).chat
    assert chat == [("Ben", "<b>Hello</b>"), ("An onlooker", "Nice")]


def test_a_runs_revenue_is_worked_out_and_never_taken_from_the_file():
    data = export(53)
    data["actions"][51]["routes"][0]["revenue"] = 9000
    assert kaido.load(data).position() == kaido.load(export(53)).position()


def test_numbers_and_ids_may_be_saved_as_other_programs_save_them():
    data = export(21)
    data["actions"][1] |= {"price": 40.0, "company": " srt ", "entity": str(BEN)}
    data["actions"][18] |= {"rotation": "0", "hex": "c9", "entity": "kan"}
    assert moves(data) == moves(export(21))


ONE_LEG = [["B12", "C13"]]


@pytest.mark.parametrize(
    ("id", "change", "cause"),
    [
        (1, {"entity": BEN}, "It is made by Ben, but it is the turn of Aki."),
        (1, {"entity": 7}, 'Its "entity" should be one of the game\'s players or companies, not 7'),
        (1, {"type": "merge"}, "18Tokaido has no action of that type."),
        (1, {"share_price": "95,0,0"}, "'95,0,0' is not the price, row and column of a par cell."),
        (2, {"price": 39}, "'private SRT 39' is not allowed."),
        (2, {"price": None}, 'It has no "price".'),
        (2, {"price": "forty"}, "Its \"price\" should be a whole number, not 'forty'."),
        (2, {"price": 10**5000}, "not a huge number"),
        (3, {"shares": ["KAN_0"], "percent": 20}, "KAN_0 is in neither the IPO nor the market."),
        (3, {"shares": ["YSL_1"]}, "No corporation 'YSL' has a par price."),
        (3, {"percent": 20}, "Its percent is not that of its certificates."),
        (3, {"shares": ["KAN_1", "KAN_2"], "percent": 20}, "more certificates than one turn"),
        (19, {"hex": "Z9"}, "The map has no hex 'Z9'."),
        (19, {"tile": "202-1"}, "This game has no tile '202-1'."),
        (19, {"rotation": 6}, 'Its "rotation" should be 0 to 5, not 6.'),
        (19, {"hex": "F8", "rotation": 3}, "A corporation needs a station in the hex"),
        (20, {"city": "202-0-1"}, "The city '202-0-1' is not on the map."),
        (20, {"city": "C9-0-0"}, "The city 'C9-0-0' is not on the map."),
        (21, {"train": "2-1"}, "The train 2-1 is not on sale."),
        (21, {"price": 1}, "That 2 train costs 80, not 1."),
        (23, {"tile": "202-0"}, "The tile 202-0 already lies on C9."),
        (31, {"shares": ["KAN_5"], "percent": 10}, "The seller does not hold KAN_5."),
        (31, {"shares": ["KAN_0"], "percent": 20}, "only with all the other shares"),
        (52, {"routes": [{"train": "2-0", "connections": ONE_LEG}]}, "SRC does not own the train"),
        (52, {"routes": [{"train": "2-2", "connections": ONE_LEG}] * 2}, "2-2 runs twice."),
        (52, {"routes": [{"train": "2-2", "connections": [*ONE_LEG, ["C9", "C11"]]}]}, "follow"),
        (53, {"kind": "half"}, "A dividend is a payout or a withhold, not 'half'."),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_bad_action_is_named_with_its_cause(id, change, cause):
    data = export(id)
    data["actions"][-1] |= change
    message = refusal(data)
    assert message.startswith(f"Action {id} ({data['actions'][-1]['type']!r}): ")
    assert cause in message


def test_a_bad_automatic_action_is_named_with_the_action_that_carries_it():
    data = export(1)
    data["actions"][0]["auto_actions"] = [{"type": "pass", "entity": AKI}]
    assert refusal(data).startswith("Action 1 ('par'), in an automatic action ('pass'): It is made")


def test_more_than_fifty_thousand_actions_are_refused_automatic_ones_included():
    note = {"type": "log"}
    assert moves(export(0) | {"actions": [note] * 50_000}) == ["draw NRC"]
    assert "limit of 50,000 actions" in refusal(export(0) | {"actions": [note] * 50_001})
    carrier = note | {"auto_actions": [note] * 50_000}
    assert "limit of 50,000 actions" in refusal(export(0) | {"actions": [carrier]})


def test_a_file_with_an_illegal_action_can_be_opened_up_to_it():
    data = export(30)
    data["actions"][18]["hex"] = "I9"
    with pytest.raises(kaido.IllegalAction, match=r"Action 19 \('lay_tile'\): ") as refused:
        kaido.load(data)
    before = kaido.load(export(18)).record()
    assert pickle.loads(pickle.dumps(refused.value)).before == before
    assert kaido.load(data, partial=True).record() == before
    record = before | {"moves": [*before["moves"], "payout", "pass"]}
    assert kaido.load(record, partial=True).record() == before


def test_corporations_over_the_limit_discard_in_any_order():
    data = export(name="1889/0003")
    actions = data["actions"]
    at = next(n for n, a in enumerate(actions) if a["type"] == "discard_train")
    assert actions[at]["entity"] != actions[at + 1]["entity"]
    actions[at : at + 2] = actions[at + 1], actions[at]
    assert moves(data) == moves(export(name="1889/0003"))
    actions[at + 1] = actions[at]
    assert "Only a corporation over the train limit discards" in refusal(data)


def test_a_route_given_as_hexes_alone_is_refused():
    data = export(52)
    del data["actions"][-1]["routes"][0]["connections"]
    data["actions"][-1]["routes"][0]["hexes"] = ["B12", "C11"]
    assert "gives a route's stops in no order" in refusal(data)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"type": "pass", "entity": "MH"}, "that private has nothing to decide"),
        ({"type": "buy_shares", "entity": "MH", "shares": ["PRR_2"]}, "not exchanged for that"),
        ({"type": "buy_shares", "entity": "MH", "shares": ["NYC_0"]}, "neither the IPO nor"),
        ({"type": "pass", "entity": "PRR"}, "PRR is no private"),
    ],
)
def test_a_private_acts_only_by_its_power(action, cause):
    data = export(30, "1830/0008")
    data["actions"].append(action | {"entity_type": "company"})
    assert cause in refusal(data)
