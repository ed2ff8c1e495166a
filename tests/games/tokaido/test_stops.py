from tests.games.tokaido.journeys import aki, plain, refusal, travelling


def test_a_farm_pays_three_coins():
    assert aki(plain("go 7"))["coins"] == 10


def test_a_temple_takes_one_to_three_coins_that_are_held():
    game = travelling("satsuki", "go 2")
    refused = [refusal(game, move) for move in ("pass", "donate 3", "donate 4")]
    assert refused == ["temple.must-give", "temple.coins", "temple.donation"]


def test_the_bank_adds_a_coin_for_hirotada():
    player = aki(travelling("hirotada", "go 2, donate 2"))
    assert (player["coins"], player["donated"], player["score"]) == (6, 3, 3)


def test_mitsukuni_scores_one_more_at_a_hot_spring():
    assert travelling("mitsukuni", "go 5, draw 3").scores()[0] == 4
