from tests.hosting import create, eventually, online, serving, taken_online, upload
from tests.tables.positions import two_floated

SALE = "train 2 YSL 1"
REFUSED = "Aki will not sell to Ben at that price."


def test_a_purchase_from_a_rival_needs_the_seller_s_consent(server):
    aki, ben = taken_online(server, two_floated())
    state = ben.state
    assert [move for move in state["legal"] if "YSL" in move] == []
    assert state["needs_consent"] == ["train 2 YSL 1-700"]
    ben.play(SALE, 403)
    ben.play("train 2 YSL 701", 422)
    ben.post("/proposals", 422, kind="sale", move="train 2 YSL 701")
    ben.post("/proposals", 422, kind="sale", move="train 2 bank")
    aki.post("/proposals", 403, kind="sale", move=SALE)
    ben.post("/proposals", kind="sale", move=SALE)
    assert aki.answer(False)["number"] == state["number"]
    ben.post("/proposals", kind="sale", move="train 2 YSL 75")
    (asked,) = aki.state["proposals"]
    assert asked["asks_you"]
    assert aki.state["awaits_you"]
    assert all(word in asked["text"] for word in ("SRC", "YSL", "75"))
    aki.answer(True)
    assert ben.moves[-1] == "train 2 YSL 75"
    assert ben.state["undo"]["consent"]


def test_an_offer_lapses_when_the_buyer_moves_on(server):
    aki, ben = taken_online(server, two_floated())
    id = ben.post("/proposals", kind="sale", move=SALE)["proposals"][0]["id"]
    ben.play("train 2 bank")
    aki.call("POST", f"/proposals/{id}/answer", 404, accept=True)


def test_one_screen_sells_to_itself_and_the_random_bot_refuses(server):
    person = upload(server, two_floated().record())
    assert "train 2 YSL 1-700" in person.state["legal"]
    person.play(SALE)
    person.call("POST", "/seats/0/handover", 201, bot="random")
    before = person.moves
    person.play(SALE, 403)
    assert person.post("/proposals", kind="sale", move=SALE)["proposals"] == []
    assert (person.moves, person.announced[-1]) == (before, REFUSED)


def test_a_bot_judges_the_price_and_the_buyer_is_told(server):
    ben = upload(server, two_floated().record())
    ben.call("POST", "/seats/0/handover", 201, bot="easy")
    before = ben.moves
    ben.post("/proposals", kind="sale", move=SALE)
    assert (ben.moves, ben.announced[-1]) == (before, REFUSED)
    ben.post("/proposals", 422, kind="sale", move="train 2 YSL 701")
    assert ben.post("/proposals", kind="sale", move="train 2 YSL 700")["proposals"] == []
    assert ben.moves[len(before)] == "train 2 YSL 700"
    assert ben.announced[-1] == "Aki agrees to sell to Ben at that price."


def test_a_game_ends_by_everyone_s_agreement(server):
    aki, ben, cho = online(server, "yokohama", 3)
    aki.stranger().post("/proposals", 403, kind="stop")
    id = ben.post("/proposals", kind="stop")["proposals"][0]["id"]
    aki.call("DELETE", f"/proposals/{id}", 403)
    assert ben.call("DELETE", f"/proposals/{id}")["proposals"] == []
    ben.post("/proposals", kind="stop")
    assert not aki.answer(True)["is_over"]
    assert cho.answer(True)["result"]["stopped"]
    assert aki.stranger().moves[-1] == "stop"


def test_bots_agree_to_stop(server):
    aki = create(server, "tokaido", "Aki", {"bot": "random"})
    aki.play("stop", 403)
    assert aki.post("/proposals", kind="stop")["is_over"]


def test_an_agreement_to_stop_lapses_when_the_game_moves_on(server):
    aki, ben, cho = online(server, "18tokaido", 3)
    id = ben.post("/proposals", kind="stop")["proposals"][0]["id"]
    aki.answer(True)
    aki.play()
    assert aki.announced[-1] == "Ben's proposal has lapsed: the game has moved on."
    cho.call("POST", f"/proposals/{id}/answer", 404, accept=True)


def test_a_yes_can_be_withdrawn(server):
    aki, ben, cho = online(server, "18tokaido", 3)
    id = ben.post("/proposals", kind="stop")["proposals"][0]["id"]
    assert aki.answer(True)["proposals"][0]["you_agreed"]
    assert aki.answer(False)["proposals"] == []
    cho.call("POST", f"/proposals/{id}/answer", 404, accept=True)


def test_a_bot_waits_for_the_answer_to_a_proposal(url):
    with serving(url, bot_pace=60) as client:
        aki = create(client, "18tokaido", {"bot": "random"}, "Aki", None)
        ben = aki.invite("Ben")
        number = aki.post("/proposals", kind="stop")["number"]
        aki.call("PATCH", hurry=True)
        eventually(lambda: not client.tables.bots_at_work)
        assert ben.answer(False)["number"] == number
        eventually(lambda: aki.state["legal"])
