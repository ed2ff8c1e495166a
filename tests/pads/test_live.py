import pytest

from kaido import BadPad, KaidoError
from kaido.pads.live.ledger import Touch
from kaido.pads.live.pad import SNAPSHOT_EVERY, SPARE, Origin, Pad
from tests.pads.entering import enter, outcome, touch

NAMES = ["Aki", "Ben", "Cho"]


def pad_of(game, players=3):
    return Pad(Origin(game, NAMES[:players], []))


def test_a_touch_that_comes_twice_counts_once():
    pad, plus = pad_of("tokaido"), Touch("a", "points", 0, amount=3)
    assert pad.enter([plus, plus]) == {}
    assert outcome(pad)[0] == [3, 0, 0]


def test_two_undos_of_one_touch_take_back_only_that():
    pad = pad_of("tokaido")
    first = touch(pad, "points", 0, amount=3)
    touch(pad, "points", 1, amount=2)
    touch(pad, "undo", item=first)
    touch(pad, "undo", item=first)
    again = pad_of("tokaido")
    again.catch_up(pad.touches.values())
    assert outcome(pad)[0] == outcome(again)[0] == [0, 2, 0]


def test_a_touch_that_rested_on_an_undone_one_is_shown_as_uncounted():
    pad = pad_of("tokaido")
    taken = touch(pad, "collect", 0, "soba")
    returned = touch(pad, "return", 0, "soba")
    touch(pad, "undo", item=taken)
    assert (outcome(pad)[0], list(pad.uncounted())) == ([0, 0, 0], [returned])


def paddy(seat, at):
    return [Touch(f"{seat}-{n}", "collect", seat, "paddy", at=at + n) for n in range(3)]


@pytest.mark.parametrize(("gap", "doubts"), [(300, {}), (5, {"paddy": [1, 0]})])
def test_a_panorama_goes_to_who_entered_it_first_and_a_close_finish_is_asked(gap, doubts):
    pad = pad_of("tokaido")
    pad.enter(paddy(0, 1000 + gap))
    pad.enter(paddy(1, 1000))
    assert (outcome(pad)[0], pad.ledger.view()["doubts"]) == ([6, 9, 0], doubts)
    touch(pad, "hold", 0, "paddy", 1)
    assert (outcome(pad)[0], pad.ledger.view()["doubts"]) == ([9, 6, 0], {})


def test_hirotada_has_his_coins_whenever_he_is_chosen_and_a_gift_can_be_put_back():
    pad = pad_of("tokaido")
    touch(pad, "donate", 0, amount=2)
    touch(pad, "donate", 0, amount=3)
    touch(pad, "traveller", 0, "hirotada")
    assert outcome(pad)[0][0] == 7
    touch(pad, "return", 0, "temple", 2)
    assert outcome(pad)[0][0] == 4
    with pytest.raises(BadPad, match="no gift of 2"):
        touch(pad, "return", 0, "temple", 2)
    touch(pad, "traveller", 0, "kinko")
    assert outcome(pad)[0][0] == 3


@pytest.mark.parametrize(
    "remedy", [Touch("b", "set", 0, "agents", 4, at=2), Touch("b", "undo", item="a")]
)
def test_a_refused_figure_holds_up_the_final_scores(remedy):
    pad = pad_of("yokohama")
    refused = pad.enter([Touch("a", "set", 0, "agents", 40, at=1), Touch("end", "finish", at=3)])
    assert (set(refused), pad.ledger.is_over) == ({"a", "end"}, False)
    assert pad.enter([remedy, Touch("end", "finish", at=3)]) == {}
    assert pad.ledger.is_over


@pytest.mark.parametrize("game", ["tokaido", "18tokaido"])
def test_a_stored_touch_that_no_longer_replays_is_shown(game):
    pad = pad_of(game)
    pad.catch_up([Touch("old", "collect", 0, "pizza")])
    assert list(pad.uncounted()) == ["old"]
    touch(pad, "undo", item="old")
    assert pad.uncounted() == {}


@pytest.mark.parametrize("undone", [range(999, 949, -1), range(50)], ids=["latest", "earliest"])
def test_undo_does_not_replay_a_long_history_each_time(monkeypatch, undone):
    pad = pad_of("tokaido")
    pad.catch_up(Touch(str(n), "points", n % 2, amount=1) for n in range(1000))
    applied, apply = [], type(pad.ledger).apply
    monkeypatch.setattr(type(pad.ledger), "apply", lambda *a: applied.append(1) or apply(*a))
    pad.enter([Touch(f"undo {n}", "undo", item=str(n)) for n in undone])
    assert len(applied) <= 1000
    applied.clear()
    touch(pad, "undo", item=pad.last)
    assert len(applied) < SNAPSHOT_EVERY
    assert sum(outcome(pad)[0]) == 949


def test_a_full_pad_can_always_be_finished():
    pad = pad_of("tokaido")
    pad.enter([Touch("plus", "points", 0, amount=1)], most=1)
    gifts = [Touch(str(n), "gifts", 0, amount=1) for n in range(SPARE + 1)]
    assert list(pad.enter([*gifts, Touch("end", "finish")], most=1)) == [str(SPARE)]
    assert outcome(pad)[0] == [11, 0, 0]


def test_a_panoramas_achievement_is_not_scored_for_a_rival_who_counted_it_by_hand():
    pad = pad_of("tokaido")
    touch(pad, "points", 1, amount=9)
    for _ in range(3):
        touch(pad, "collect", 0, "paddy")
    assert outcome(pad)[0] == [9, 9, 0]
    touch(pad, "hold", 1, "paddy", 1)
    assert outcome(pad)[0] == [6, 9, 0]


def test_a_refused_card_changes_nothing():
    pad = pad_of("tokaido")
    touch(pad, "collect", 0, "fugu")
    before = pad.ledger.view()
    with pytest.raises(BadPad, match="the game has 1"):
        touch(pad, "collect", 1, "fugu")
    assert pad.ledger.view() == before


def test_two_players_must_say_whether_the_dummy_scores():
    pad = pad_of("yokohama", 2)
    touch(pad, "hold", 0, "church", 4)
    with pytest.raises(BadPad, match="dummy"):
        touch(pad, "finish")
    touch(pad, "dummy", amount=1)
    assert outcome(pad)[0] == [3, 0]
    touch(pad, "dummy", amount=0)
    assert outcome(pad)[0] == [6, 0]


def test_a_town_stays_as_drawn_until_another_is():
    pad = pad_of("yokohama")
    touch(pad, "deal")
    first = pad.ledger.view()["town"]["layout"]
    second = touch(pad, "deal")
    assert len(first) == 14
    assert pad.ledger.view()["town"]["layout"] != first
    touch(pad, "undo", item=second)
    assert pad.ledger.view()["town"]["layout"] == first


@pytest.fixture
def banked():
    """YSL, floated by hand, at its first turn."""
    pad = pad_of("18tokaido")
    if pad.ledger.step == "draw":
        touch(pad, "move", item="draw KAN")
    while pad.ledger.step != "stock":
        touch(pad, "move", item="pass")
    touch(pad, "move", item="par YSL 70")
    touch(pad, "set", pad.ledger.state.corporations[0].president, "shares YSL", 6)
    while pad.ledger.step == "stock":
        touch(pad, "move", item="pass")
    return pad


def test_two_phones_that_answer_one_question_answer_it_once(banked):
    seen = banked.last
    enter(banked, Touch("one", "track", amount=40, after=seen))
    with pytest.raises(BadPad, match="quicker"):
        enter(banked, Touch("other", "station", after=seen))
    assert banked.ledger.state.operating().cash == 660


@pytest.mark.parametrize("has_route", [0, 1])
def test_only_a_route_obliges_a_corporation_to_buy_a_train(banked, has_route):
    touch(banked, "track")
    touch(banked, "move", item="pass")
    assert "route?" in banked.ledger.view()["prompt"]
    touch(banked, "route", amount=has_route)
    assert (banked.ledger.view()["choices"]["finish"]["move"] is None) == has_route


def test_an_override_leaves_a_trace_and_brings_what_follows(banked):
    touch(banked, "set", 1, "shares YSL", 4)
    touch(banked, "set", 0, "shares YSL", 3)
    touch(banked, "set", item="trains YSL 3", amount=1)
    view = banked.ledger.view()
    assert view["overrides"][-1] == "YSL, 3 trains, from 0 to 1."
    assert (view["view"]["phase"], view["view"]["to_move"]) == ("3", 1)


def banked_1830():
    """PRR at its first turn, with the Delaware & Hudson. Aki has the Mohawk & Hudson."""
    pad = pad_of("1830")
    for move in ("SV 20", "CS 40", "DH 70", "MH 110", "CA 160", "BO 220"):
        touch(pad, "move", item=f"private {move}")
    for move in ("par B&O 100", "par PRR 100"):
        touch(pad, "move", item=move)
    touch(pad, "set", 0, "shares PRR", 5)
    while pad.ledger.step == "stock":
        touch(pad, "move", item="pass")
    touch(pad, "set", item="owner DH", amount=4)
    return pad


def test_the_banker_offers_the_powers_that_move_money_or_shares():
    pad = banked_1830()
    view = pad.ledger.view()
    assert [offer["label"] for offer in view["question"]["offers"]][1:4] == [
        "Water: $80",
        "Mountain: $120",
        "DH’s tile: $120, and its free station",
    ]
    assert [offer["item"] for offer in view["exchanges"]] == ["exchange MH ipo"]
    touch(pad, "power", item="DH", amount=1)
    prr = pad.ledger.state.operating()
    assert (prr.cash, prr.station_costs, pad.ledger.step) == (880, (100, 100), "route")


def test_a_bank_that_breaks_ends_the_game_with_the_set():
    pad = banked_1830()
    touch(pad, "set", item="bank", amount=0)
    touch(pad, "set", item="trains PRR 2", amount=1)
    for entry in [("track",), ("move", None, "pass"), ("run", None, "", 100)]:
        touch(pad, *entry)
    touch(pad, "move", item="payout")
    assert (pad.ledger.state.bank, pad.ledger.is_over) == (-60, False)
    touch(pad, "move", item="pass")
    assert pad.ledger.is_over


@pytest.mark.parametrize("has_bank", [False, True])
def test_every_figure_takes_its_neighbouring_values_or_says_why_not(banked, has_bank):
    banked = banked_1830() if has_bank else banked
    changed = 0
    for figure in banked.ledger.figures():
        for amount in (figure["amount"] + 1, figure["amount"] - 1):
            before = banked.ledger.view()
            try:
                id = touch(banked, "set", figure["seat"], figure["item"], amount)
            except KaidoError:
                assert banked.ledger.view() == before
                continue
            assert figure not in banked.ledger.figures()
            if figure["item"] not in ("bank", "broken"):
                assert banked.ledger.view()["view"] != before["view"], figure
            touch(banked, "undo", item=id)
            assert banked.ledger.view() == before
            changed += 1
    assert changed > 20
