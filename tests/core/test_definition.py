import pytest

import kaido


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", 2), "no game 'chess'"),
        (("tokaido", 6), "2 to 5 players, not 6"),
        (("tokaido", "Aki, Ben"), "a number or a list of names"),
        (("tokaido", ["Aki", " Aki"]), "Two players are named 'Aki'"),
        (("tokaido", ["Zo\u00eb", "Zoe\u0308"]), "Two players are named 'Zoë'"),
        (("tokaido", ["Aki", " "]), "cannot be empty"),
        (("tokaido", ["Aki", "\x1b[2J"]), "control character"),
        (("tokaido", ["Aki", "x" * 65]), "more than 64"),
        (("tokaido", 2, ["matsuri"]), "no option 'matsuri'"),
        (("tokaido", 2, "gastronomy"), "a list of names"),
        (("tokaido", 2, [], "7"), "A seed is a whole number"),
        (("tokaido", 2, [], 7, "by hand"), '"auto" or "manual"'),
        (("18tokaido", 2, ["pass_priority"]), "for 3 or 4 players"),
        (("18tokaido", 3, ["snake_draft", "waterfall_auction"]), "do not combine"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(kaido.BadSetup, match=cause):
        kaido.new_game(*arguments)


def test_names_of_games_and_options_are_read_as_people_type_them():
    game = kaido.new_game(" Tōkaidō", [" Aki ", "Ben"], ["Return Trip", "first-journey"])
    assert (game.name, game.players) == ("tokaido", ["Aki", "Ben"])
    assert game.options == ["first_journey", "return_trip"]
