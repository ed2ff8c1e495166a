from tests.hosting import create, taken_online
from tests.tables.positions import opening


def test_an_order_is_public_moves_for_its_owner_and_says_why_it_stops(server):
    aki, ben = taken_online(server, opening("par YSL 80"))
    ben.call("PUT", "/seats/0/order", 403, kind="pass")
    aki.call("PUT", "/seats/0/order", kind="buy", corporation="ysl", source="ipo", until=4)
    order = aki.stranger().state["seats"][0]["order"]
    assert order == {"kind": "buy", "text": "Buy YSL from the IPO until holding 40%"}
    assert ben.play("private FM 60")["to_move"] == 1
    assert ben.play("private ST 80")["seats"][0]["order"] is None
    assert aki.moves[2:] == ["private FM 60", "buy YSL ipo", "private ST 80", "buy YSL ipo"]
    assert aki.announced[-1] == "Aki's standing order stops: Aki holds 40% of YSL."


def test_only_what_rivals_do_after_an_order_is_given_stops_it(server):
    aki, ben = taken_online(server, opening("par YSL 80"))
    assert ben.call("PUT", "/seats/1/order", kind="pass")["to_move"] == 0
    assert aki.play("par SRC 70")["to_move"] == 1
    assert aki.announced[-1] == "Ben's standing order stops: Aki started SRC."


def test_an_undo_stops_the_order_whose_move_it_takes_back(server):
    aki, ben = taken_online(server, opening())
    ben.call("PUT", "/seats/1/order", kind="pass")
    aki.play("private FM 60")
    aki.post("/proposals", kind="undo")
    assert ben.answer(True)["seats"][1]["order"] is None
    ben.call("DELETE", "/seats/1/order", 404)
    ben.call("PUT", "/seats/1/order", kind="pass")
    ben.call("DELETE", "/seats/1/order")
    assert aki.play("private FM 60")["to_move"] == 1


def test_a_table_that_passes_for_ever_comes_to_its_end(server):
    aki, ben = taken_online(server, opening())
    aki.call("PUT", "/seats/0/order", kind="pass", forever=True)
    assert ben.call("PUT", "/seats/1/order", kind="pass", forever=True)["is_over"]


def test_other_games_have_none(server):
    create(server, "tokaido", "Aki", "Ben").call("PUT", "/seats/0/order", 422, kind="pass")
