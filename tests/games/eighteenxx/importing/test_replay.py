import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kaido
from kaido.games.opening import with_chat
from tests.games.eighteenxx.exports import (
    AKI,
    BEN,
    CASES,
    export,
    followed_by,
    in_one_spelling,
    moves,
    refusal,
)


@pytest.mark.parametrize("name", CASES)
def test_an_export_gives_the_moves_and_the_worths_of_the_sites_engine(name):
    game = kaido.load(export(name=name))
    assert in_one_spelling(game.record()["moves"]) == in_one_spelling(CASES[name]["moves"])
    assert (game.is_over, game.scores()) == (True, CASES[name]["scores"])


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
    _, chat = with_chat(followed_by(2, hello, aside, {"type": "undo", "action_id": 0}))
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


def places(value, path=()):
    """The path to every value in JSON data."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from places(inner, (*path, key))


def changed(data, path, value):
    """A copy that shares all that is not on the path. With `...`, the value is left out."""
    data = data.copy()
    if len(path) > 1:
        data[path[0]] = changed(data[path[0]], path[1:], value)
    elif value is ...:
        del data[path[0]]
    else:
        data[path[0]] = value
    return data


def one_of_each_kind(data):
    """A path for each field of each type of action, and for all that is not an action."""
    kinds = {}
    for path in places(data):
        is_action = path[0] == "actions" and len(path) > 1
        kinds.setdefault((data["actions"][path[1]]["type"], *path[2:]) if is_action else path, path)
    return list(kinds.values())


def loads_or_is_refused(data, path, value):
    end = path[1] + 3 if path[0] == "actions" and len(path) > 1 else 5
    data = changed(data | {"actions": data["actions"][:end]}, path, value)
    try:
        game = kaido.load(data)
    except kaido.BadRecord as error:
        message = str(error)
    else:
        assert kaido.load(game.record()).position() == game.position()
        return
    assert message.isprintable()
    assert len(message) < 500


def untidy(name):
    data = export(name=name)
    first = data["actions"][0]
    extras = [{"type": "message", "message": "Hi"}, {"type": "undo", "action_id": 0}]
    extras += [{"type": "redo"}, {"type": "program_disable", "auto_actions": [{"type": "log"}]}]
    data["actions"][1:1] = [{"id": 1, "entity": first["entity"]} | extra for extra in extras]
    return data


UNTIDY = [(data, path) for data in map(untidy, ("0000", "0004")) for path in one_of_each_kind(data)]
WORDS = ["", "YSL", "FM", "pass", "undo", "bid", "assign", "buy_train", "run_routes", "place_token"]
WORDS += ["2-0", "D-0", "KAN_0", "J8-0-1", "X3-0", "C11", "-", "_", "\ud800", "\x1b[2J", "9" * 5000]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(UNTIDY) - 1), VALUES | st.just(...))
def test_any_value_anywhere_loads_or_is_refused_in_one_line(spot, value):
    loads_or_is_refused(*UNTIDY[spot], value)


@pytest.mark.long
def test_every_kind_of_value_in_every_field_loads_or_is_refused_in_one_line():
    values = [..., None, True, -1, 0, 7, 10**30, 10**5000, 0.5, float("nan"), float("inf"), *WORDS]
    for data, path in UNTIDY:
        for value in [*values, [], {}, [[]], [{}], [None], {"type": []}]:
            loads_or_is_refused(data, path, value)
