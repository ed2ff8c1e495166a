from tests.games.tokaido.journeys import aki, on, plain, refusal, travelling
from tests.helpers import spelled

MENU = "draw dango dango fugu soba"


def test_a_meal_costs_its_price_and_scores_six():
    game = plain(f"go 14, {MENU}")
    assert spelled(game.legal_moves()) == ["eat dango", "eat fugu", "eat soba", "pass"]
    on(game, "eat fugu, go 14")
    assert (aki(game)["coins"], aki(game)["score"]) == (4, 6)
    assert refusal(game, "eat fugu") == "inn.menu"


def test_the_last_to_arrive_leaves_first_and_nobody_eats_a_dish_twice():
    game = plain(f"go 14, {MENU}, pass, go 14, pass, go 14, eat soba")
    assert game.to_move == 2
    assert refusal(on(game, "go 27, draw fugu soba tofu udon"), "eat soba") == "inn.no-dish-twice"


def test_gastronomy_shortens_the_menu():
    game = plain("go 14", options=["gastronomy"])
    assert refusal(game, MENU) == "draw.count"
    assert len(on(game, "draw dango fugu soba").view(0)["menu"]) == 3


def test_kinko_pays_one_less():
    assert aki(travelling("kinko", f"go 14, {MENU}, eat dango"))["coins"] == 7


def test_satsuki_eats_her_meal_for_nothing_or_turns_to_the_menu():
    game = travelling("satsuki", f"go 14, {MENU}, draw udon")
    assert refusal(game, "eat soba") == "traveller.satsuki"
    assert aki(on(game.copy(), "eat udon"))["coins"] == 2
    assert spelled(on(game, "pass").legal_moves()) == ["eat dango", "eat soba", "pass"]
    assert refusal(game, "eat fugu") == "inn.coins"


def test_chuubei_has_an_encounter_before_the_menu():
    game = travelling("chuubei", f"go 14, draw kuge, {MENU}, eat fugu")
    assert (aki(game)["coins"], aki(game)["encounters"]) == (4, ["kuge"])


def test_hiroshige_paints_at_the_middle_inns_only():
    game = travelling("hiroshige", "go 14, panorama sea")
    on(game, f"{MENU}, pass, go 14, pass, go 14, pass")
    on(game, f"go 27, {MENU}, pass, go 27, pass, go 27, panorama sea, pass")
    on(game, f"go 41, pass, {MENU}, pass, go 41, pass, go 41, pass")
    on(game, f"go 54, {MENU}, pass, go 54, pass, go 54, pass")
    assert (game.is_over, game.scores()) == (True, [3, 0, 0])


def test_the_neutral_traveller_takes_a_dish_off_the_menu():
    game = plain(f"go 4, go 7, go 14, {MENU}", players=2)
    assert refusal(game, "draw udon") == "inn.menu"
    assert on(game, "draw fugu, go 14").view(0)["menu"] == ["dango", "dango", "soba"]
