import pytest

from tests.games.tokaido.journeys import aki, crossroads, on, refusal, travelling
from tests.helpers import spelled


def holding(amulet, moves=""):
    """Aki is last, at the first temple, with 6 coins. Ben is on space 4 and Cho on 6."""
    bought = f"go 2, choose amulet, buy {amulet}"
    return crossroads(f"{bought}, go 4, choose paddy, go 6, choose mountain, {moves}")


def test_only_its_holder_uses_an_amulet_and_only_on_its_occasion():
    assert refusal(holding("health"), "use fortune") == "amulet.held"
    assert refusal(holding("health"), "use health") == "amulet.health"
    assert (
        refusal(holding("devotion", "go 9, choose temple"), "donate 1 with devotion")
        == "amulet.devotion"
    )


def test_fortune_is_rolled_before_the_walk_and_goes_back_to_the_pile():
    game = holding("fortune", "use fortune, draw 3")
    seen = game.view(0)
    assert (aki(game)["coins"], seen["step"], seen["active"], seen["piles"]["amulet"]) == (
        9,
        "walk",
        0,
        6,
    )


def test_friendship_joins_one_traveller_and_leaves_the_newcomer_further_back():
    game = holding("friendship")
    joins = [move for move in spelled(game.legal_moves()) if "friendship" in move]
    assert joins == ["go 4 with friendship", "go 6 with friendship"]
    assert refusal(game, "go 5 with friendship") == "amulet.friendship"
    assert on(game, "go 4 with friendship, choose paddy").to_move == 0


def test_with_four_players_friendship_never_opens_a_double_space():
    game = crossroads("go 2, choose amulet, buy friendship", players=4)
    on(game, "go 7, choose farm, go 7, choose farm, go 6, choose mountain")
    assert not [move for move in spelled(game.legal_moves()) if "friendship" in move]


def test_health_gives_both_choices_and_can_be_bought_back_at_that_stop():
    game = holding("health", "go 9, use health, choose temple, donate 1")
    assert spelled(game.legal_moves()) == ["choose amulet", "pass"]
    assert aki(on(game, "choose amulet, buy health"))["amulets"] == ["health"]
    assert game.to_move == 1


def test_vitality_gives_another_turn_and_frees_the_space_left():
    game = holding("vitality", "go 7, choose farm, use vitality, go 11, choose sea")
    assert game.to_move == 1
    assert "go 7" in spelled(game.legal_moves())


def test_any_amulet_s_holder_is_asked_when_ahead_but_not_for_one_just_bought():
    assert spelled(holding("fortune", "go 7, choose farm").legal_moves()) == ["pass"]
    assert crossroads("go 9, choose amulet, buy vitality").to_move == 1
    game = holding("fortune", "go 9, choose amulet, buy vitality")
    assert refusal(game, "use vitality") == "amulet.vitality"


def test_hospitality_pays_for_a_dish():
    game = holding("hospitality", "go 14, draw dango fugu soba tofu, eat fugu with hospitality")
    assert (aki(game)["coins"], aki(game)["meals"], aki(game)["amulets"]) == (6, ["fugu"], [])


@pytest.mark.parametrize(
    ("moves", "coins", "gift"),
    [
        ("go 5, choose bathhouse", 5, 1),
        ("go 8, choose legendary_object, buy murasame", 3, 3),
        ("go 8, choose village, draw gofu sake sumie, buy gofu sake", 3, 2),
        ("go 14, draw dango fugu soba tofu, eat soba", 4, 2),
    ],
)
def test_devotion_gives_one_card_s_price_to_the_temple(moves, coins, gift):
    player = aki(holding("devotion", f"{moves} with devotion"))
    assert (player["coins"], player["donated"]) == (coins, gift)


def test_devotion_cannot_buy_itself_nor_go_with_kinko_s_free_dish():
    assert (
        refusal(holding("devotion", "go 9, choose amulet"), "buy devotion with devotion")
        == "pile.buy"
    )
    game = travelling("kinko", "go 2, choose amulet, buy devotion", ["crossroads"])
    on(game, "go 4, choose paddy, go 6, choose mountain, go 14, draw dango dango soba soba")
    assert spelled(game.legal_moves()) == [
        "eat dango",
        "eat soba",
        "eat soba with devotion",
        "pass",
    ]
