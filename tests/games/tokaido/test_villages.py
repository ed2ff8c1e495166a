from tests.games.tokaido.journeys import aki, on, plain, refusal, travelling
from tests.helpers import spelled


def test_any_of_the_wares_that_can_be_paid_for_may_be_bought():
    game = travelling("hiroshige", "go 1, draw gofu haori sumie")
    legal = ["buy gofu", "buy gofu haori", "buy haori", "buy sumie", "pass"]
    assert spelled(game.legal_moves()) == legal
    assert refusal(game, "buy gofu sumie") == "village.coins"
    assert refusal(game, "buy koma") == "village.wares"


def test_a_purchase_and_a_draw_are_recorded_sorted():
    game = plain("go 1, draw sumie gofu haori, BUY  Sumie gofu")
    assert game.record()["moves"][-2:] == ["draw gofu haori sumie", "buy gofu sumie"]


def test_a_manual_draw_names_cards_that_nobody_holds():
    game = plain("go 1, draw gofu haori sumie, buy gofu, go 8")
    assert refusal(game, "draw gofu koma sake") == "draw.deck"
    assert refusal(game, "draw koma koma sake") == "draw.deck"
    assert refusal(game, "draw koma sake soba") == "draw.deck"
    assert refusal(game, "draw koma sake") == "draw.count"
    assert on(game, "draw haori koma sake").view(None)["offer"] == ["haori", "koma", "sake"]


def test_zen_emon_pays_one_coin_for_the_dearest():
    game = travelling("zen_emon", "go 1, draw haori sumie ukiyoe, buy haori sumie ukiyoe")
    assert aki(game)["coins"] == 6 - (2 + 3 + 1)


def test_sasayakko_has_the_cheapest_free_but_must_hold_the_full_total():
    game = travelling("sasayakko", "go 1, draw gofu haori sumie")
    assert refusal(game, "buy gofu haori sumie") == "traveller.sasayakko"
    assert aki(on(game.copy(), "buy haori sumie"))["coins"] == 5 - 3
    assert aki(on(game, "buy haori"))["coins"] == 5 - 2
