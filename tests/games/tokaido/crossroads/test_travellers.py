import pytest

from tests.games.tokaido.journeys import NAMES, aki, travelling
from tests.helpers import played


@pytest.mark.parametrize(
    ("tile", "moves", "coins", "score"),
    [
        ("daigoro", "go 14, draw sumie, draw dango fugu soba tofu, pass", 3, 1),
        ("gotozaemon", "go 4, choose cherry_tree", 2, 2),
        ("gotozaemon", "go 3, choose encounter, draw annaibito_sea", 0, 1),
        ("jirocho", "go 14, choose gaming_room, draw 3, draw dango fugu soba tofu, pass", 7, 0),
        ("kita", "go 3, choose calligraphy, pass, choose encounter, draw samurai", 4, 3),
        ("miyataka", "go 2, choose temple, donate 2, choose amulet, buy health", 1, 2),
        ("nampo", "go 14, draw dango fugu soba tofu, eat soba", 0, 8),
        ("chuubei", "go 14, draw kuge, draw dango fugu soba tofu, pass", 7, 0),
        ("hirotada", "go 2, choose amulet, buy health", 7, 1),
        ("hirotada", "go 2, choose amulet, pass", 8, 0),
        ("mitsukuni", "go 5, choose bathhouse", 5, 5),
        ("umegae", "go 3, choose calligraphy, pass", 6, 1),
        ("umegae", "go 3, choose encounter, draw samurai", 6, 4),
        ("zen_emon", "go 1, choose legendary_object, buy murasame", 3, 8),
    ],
)
def test_a_power_in_crossroads(tile, moves, coins, score):
    game = travelling(tile, moves, ["crossroads"])
    assert (aki(game)["coins"], aki(game)["score"], game.to_move) == (coins, score, 1)


def test_preparations_take_no_coin_that_gotozaemon_lacks():
    kept = ["gotozaemon", "kita", "nampo", "kinko"]
    spare = ["daigoro", "jirocho", "miyataka", "umegae"]
    moves = [f"draw {one} {other}" for one, other in zip(kept, spare, strict=True)]
    moves += [*(f"traveller {tile}" for tile in kept), "draw 0 1 2 3"]
    game = played("tokaido", NAMES[:4], ["crossroads", "preparations"], moves)
    assert [player["coins"] for player in game.view(None)["players"]] == [0, 4, 3, 9]
