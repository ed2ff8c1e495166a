import re

import kaido
from kaido.core.game import engine_of
from tests.games.tokaido.journeys import plain, recorded


def test_the_log_tells_a_meal_and_keeps_the_menu_for_the_guests():
    game = plain("go 14, draw dango fugu soba tofu, eat soba")
    assert game.log(0)[-2] == "Aki draws the menu: dango, fugu, soba and tofu"
    assert game.log(1)[-3:] == [
        "Aki reaches the first inn",
        "Aki draws a menu of 4 dishes",
        "Aki eats soba for 2 coins: 6 points",
    ]


def test_the_log_shows_no_raw_id_and_its_points_add_up():
    for case in recorded():
        log = kaido.load(case["record"]).log()
        assert not [line for line in log if "_" in line]
        for name, score in zip(case["record"]["players"], case["scores"], strict=True):
            own = "\n".join(
                line
                for line in log[:-1]
                if line.startswith(f"{name} ") and " level on " not in line
            )
            assert sum(map(int, re.findall(r"(\d+) point", own))) == score


def test_the_prompt_names_who_moves_the_neutral_traveller():
    assert engine_of(plain("go 4, go 7", players=2)).prompt() == "Ben: move the neutral traveller"
