from html.parser import HTMLParser

import pytest

import kaido
from kaido.games import NAMES

NAME = "<script>alert(1)</script> & $x$"


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.texts.append(text)


def positions(name, options=()):
    """Before any draw, and then further and further into a random game."""
    yield kaido.new_game(name, [NAME, "Ben"], options, draws="manual")
    game, bot = kaido.new_game(name, [NAME, "Ben"], options, seed=1), kaido.bot("random", 1)
    for move in range(31):
        if move % 15 == 0:
            yield game
        game.play(bot.choose(game))
    game.play("stop")
    yield game


@pytest.mark.parametrize("name", NAMES)
def test_it_draws_the_board_and_the_scores_and_a_name_stays_text(name):
    for game in positions(name):
        page = Parsed(game._repr_html_())
        assert "svg" in page.tags
        assert "script" not in page.tags
        assert f"1: {NAME}" in page.texts
        assert page.texts[-2:] == [str(score) for score in game.scores()]


@pytest.mark.parametrize(("name", "options"), [("tokaido", ["crossroads"]), ("yokohama", [])])
def test_it_shows_no_secret(name, options):
    for game in positions(name, options):
        assert game._repr_html_() == game.sample(None, 1)._repr_html_()
