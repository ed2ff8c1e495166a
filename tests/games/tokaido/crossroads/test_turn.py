from collections import Counter

import pytest

import kaido
from kaido.core.game import engine_of
from tests.games.tokaido.journeys import aki, crossroads, on, plain, recorded, refusal
from tests.helpers import played, spelled

AWAY = "go 14, draw dango fugu soba tofu, pass, go 14, pass"  # Ben and Cho leave Aki the road


def test_recorded_games_list_as_many_moves_as_another_implementation_does():
    cases = [case for case in recorded() if "crossroads" in case["record"]["options"]]
    assert len(cases) >= 8
    for case in cases:
        record, counts = case["record"], []
        game = played("tokaido", record["players"], record["options"])
        for move in record["moves"]:
            counts.append(len(game.legal_moves()))
            game.play(move)
        assert counts == case["legal"]


@pytest.mark.parametrize(
    ("space", "choices"),
    [
        (1, "legendary_object village"),
        (2, "amulet temple"),
        (3, "calligraphy encounter"),
        (4, "cherry_tree paddy"),
        (5, "bathhouse hot_spring"),
        (7, "farm gaming_room"),
    ],
)
def test_a_space_has_two_choices_and_no_pass(space, choices):
    game = crossroads(f"go {space}")
    assert spelled(game.legal_moves()) == [f"choose {choice}" for choice in choices.split()]
    assert refusal(game, "pass") == refusal(game, "choose sea") == "crossroads.choose"


@pytest.mark.parametrize(
    ("moves", "coins", "score"),
    [
        ("go 4, choose cherry_tree", 8, 2),
        ("go 5, choose bathhouse", 6, 4),
        ("go 7, choose gaming_room, draw 0", 5, 0),
        ("go 7, choose gaming_room, draw 4", 13, 0),
        ("go 1, choose legendary_object, buy murasame", 4, 8),
        ("go 2, choose amulet, buy health", 6, 0),
        ("go 3, choose calligraphy, buy foresight", 6, 0),
    ],
)
def test_what_a_new_choice_costs_and_brings(moves, coins, score):
    game = crossroads(moves)
    assert (aki(game)["coins"], aki(game)["score"], game.to_move) == (coins, score, 1)


@pytest.mark.parametrize("move", ["choose farm", "buy ema", "use fortune", "go 4 with friendship"])
def test_without_the_option_no_new_move_is_legal(move):
    assert refusal(plain(), move) == "crossroads.option"


def test_without_the_option_no_new_traveller_is_dealt():
    assert refusal(played("tokaido", 3), "draw kita nampo") == "draw.deck"


def test_a_finished_panorama_is_open_only_while_a_cherry_tree_is_left():
    game = crossroads()
    state = engine_of(game).state
    state.active.sections = [3, 0, 0]
    assert spelled(on(game.copy(), "go 4").legal_moves()) == ["choose cherry_tree"]
    state.cherry_trees = 0
    assert refusal(game, "go 4") == "crossroads.panorama"


def test_the_die_has_no_five_and_two_threes():
    assert refusal(crossroads("go 7, choose gaming_room"), "draw 1 2") == "gaming-room.die"
    faces = Counter()
    for seed in range(600):
        game = kaido.load(crossroads("go 7").record(), seed=seed)
        game.play("choose gaming_room")
        faces[game.view(None)["roll"]["face"]] += 1
    assert faces == pytest.approx({0: 100, 1: 100, 2: 100, 3: 200, 4: 100}, abs=30)


def test_an_undo_brings_the_same_roll_and_the_next_roll_is_another():
    pairs = set()
    for seed in range(40):
        game = kaido.load(crossroads(players=4).record(), seed=seed)
        first = on(game, "go 7, choose gaming_room").view(None)["roll"]
        game.undo()
        assert on(game, "choose gaming_room").view(None)["roll"] == first
        pairs.add((first["face"], on(game, "go 7, choose gaming_room").view(None)["roll"]["face"]))
    assert len(pairs) > 12


def test_scrolls_count_later_cards_and_a_fifth_family_scores_nine():
    game = crossroads(f"go 1, choose legendary_object, buy shodo, {AWAY}")
    buyer = engine_of(game).state.active
    buyer.souvenirs = ["gofu", "sake", "geta", "sumie"]
    assert aki(game)["score"] == 16 + 4
    on(game, "go 8, choose legendary_object, buy ema")
    assert aki(game)["score"] == 16 + 9 + 5


def test_the_end_shows_each_calligraphy_and_counts_new_cards_for_achievements():
    game = crossroads(f"go 3, choose calligraphy, buy perfection, {AWAY}")
    on(game, "go 5, choose bathhouse, go 8, choose legendary_object, buy masamune")
    on(game, "go 10, choose calligraphy, buy foresight")
    assert game.scores()[0] == 4 + 8
    game.play("stop")
    rows = {label: points[0] for label, points in engine_of(game).breakdown() if points[0]}
    assert rows == {
        "Achievements": 9,
        "Bathhouses": 4,
        "Legendary objects": 8,
        "Calligraphy: Foresight": 2,
        "Calligraphy: Perfection": 3 * 2 + 2,
    }


@pytest.mark.parametrize(("card", "points"), [("fasting", 3), ("patience", 2)])
def test_after_a_stop_calligraphy_scores_only_what_has_been_earned(card, points):
    game = crossroads(f"go 3, choose calligraphy, buy {card}, {AWAY}, go 14, pass, stop")
    assert aki(game)["calligraphy"] == [{"card": card, "points": points}]
