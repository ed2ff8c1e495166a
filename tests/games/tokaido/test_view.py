from kaido.core.game import engine_of
from tests.games.tokaido.journeys import plain, recorded
from tests.helpers import played, spelled


def test_choices_are_the_legal_moves_with_what_each_really_costs_and_brings():
    for case in recorded()[::2]:
        record = case["record"]
        game = played("tokaido", record["players"], record["options"])
        for move in record["moves"]:
            choices, seat = engine_of(game).choices(), game.to_move
            picks = [pick for pick in choices["picks"] if not pick["rule"]]
            offered = [
                *choices["walks"],
                *picks,
                *choices["uses"],
                *filter(None, [choices["decline"]]),
            ]
            assert sorted(choice["move"] for choice in offered) == spelled(game.legal_moves())
            for pick in picks if not move.startswith("traveller") else []:
                after = game.copy()
                after.play(pick["move"])
                old, new = (each.view(seat)["players"][seat] for each in (game, after))
                assert new["coins"] - old["coins"] == pick["coins"]
                assert after.is_over or new["score"] - old["score"] == pick["points"]
            game.play(move)


def test_pawns_are_listed_from_last_to_first():
    pawns = plain("go 6, go 6, go 4", players=4).view(None)["pawns"]
    places = [(pawn["seat"], pawn["space"], pawn["place"]) for pawn in pawns]
    assert places == [(3, 0, 0), (2, 4, 0), (1, 6, 1), (0, 6, 0)]


def test_a_long_stride_carries_a_warning():
    walks = engine_of(plain()).choices()["walks"]
    assert (walks[0]["warning"], walks[-1]["warning"]) == (
        None,
        "You would walk past 13 open spaces.",
    )
