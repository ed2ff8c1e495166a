from tests.games.yokohama.towns import (
    IDLE,
    at_power_five,
    held,
    knowing,
    offered,
    play,
    refusal,
    town,
)

TEA = "place tea1, place tea1, go tea1"


def test_an_order_is_completed_only_before_placing_or_after_acting():
    game = town()
    assert (refusal(game, "order o26"), refusal(game, "order o2")) == (
        "order.goods",
        "order.in-hand",
    )
    assert refusal(play(game.copy(), "place tea1"), "order o26") == "turn.additional"
    assert held(play(game, TEA, "order o26"), "points", "yen", "tea", "fish") == (1, 5, 1, 0)


def test_a_pair_of_icons_brings_an_agent_who_acts_without_the_president():
    game = play(knowing("gaslight"), "place tea1, place bank, pass, go tea1, order o26")
    assert (held(game, "agents"), game.position()["agents"]["fr"]) == (1, 1)
    assert offered(game, "agent") == ["agent bank"]
    assert refusal(game, "agent tea1") == "agent.president"
    assert held(play(game, "agent bank"), "yen", "agents", "agents_used") == (6, 0, 1)
    assert refusal(game, "agent bank") == "agent.once"


def test_an_achievement_costs_an_assistant_and_is_claimed_once():
    game = play(at_power_five("tea1"), "pass")
    assert refusal(game, "achieve b-yen") == "achievement.needs"
    assert refusal(game, "achieve a-fish") == "achievement.in-play"
    play(game, "achieve a-tea")
    assert (held(game, "points", "tea"), held(game, "hand")["assistants"]) == ((8, 9), 7)
    assert refusal(game, "achieve a-tea") == "achievement.once"


def test_the_ball_pays_for_each_order():
    assert held(play(knowing("ball"), TEA, "order o26"), "points") == 3


def test_the_university_works_once_a_turn():
    game = play(knowing("university"), "use university")
    assert (held(game, "yen"), held(game, "hand")["assistants"]) == (2, 9)
    assert refusal(play(game, "place none, home"), "use university") == "technology.once"
    assert "use university" in offered(play(game, "end", IDLE))
