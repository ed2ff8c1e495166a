import pytest

import kaido
from training.strategy_pages import figures


def played(name, seed):
    game, bot = kaido.new_game(name, 4, seed=seed), kaido.bot("easy", seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize("name", ["tokaido", "yokohama", "18tokaido"])
def test_each_seat_is_counted_once_and_each_game_has_one_win(name):
    games = [played(name, seed) for seed in (1, 2)]
    found = figures(games, rare=1)
    order, openings = found["tables"]["order"], found["tables"]["opening"]
    assert sorted(row[:2] for row in order) == [
        [n, 2] for n in ("First", "Fourth", "Second", "Third")
    ]
    assert sum(row[2] for row in order) == 100
    assert all(low <= won <= high for _, _, won, low, high in openings)
    assert sum(row[1] for row in openings) >= 8
    assert found["scores"]["First"]["mean"] == round(sum(max(game.scores()) for game in games) / 2)


def test_a_win_goes_to_the_traveller_who_won():
    game = played("tokaido", 1)
    chosen = [move.split()[1] for move in game.record()["moves"] if move.startswith("traveller")]
    best = figures([game, game], rare=1)["tables"]["traveller"][0]
    assert best[1:3] == [2, 100]
    assert best[0].lower().replace("-", "_") == chosen[game.ranks().index(1)]
