from tests.games.eighteenxx.playing import facts, legal, play, player, refusal, started, until


def auctioned(*moves, players=3):
    return started(*moves, players=players, options=["waterfall_auction"])


def test_a_turn_buys_the_cheapest_or_bids_on_another():
    game = auctioned()
    bids = ["bid FM 55-550", "bid SMT 55-550", "bid SRT 40-550", "bid ST 70-550"]
    assert legal(game) == [*bids, "pass", "private KRC 20"]
    assert refusal(game, "private FM 50") == "auction.only-cheapest"
    assert refusal(game, "bid KRC 25") == "auction.no-bid-on-cheapest"
    assert refusal(game, "private KRC 25") == "auction.price"


def test_a_bid_tops_every_bid_by_five_and_ties_up_cash():
    game = auctioned("bid FM 500", "pass", "pass")
    assert legal(game, "bid") == ["bid FM 505-550", "bid SRT 40-50"]
    assert refusal(game, "bid FM 504") == "auction.least-bid"
    assert refusal(game, "bid ST 70") == "auction.free-cash"
    assert player(game)["cash"] == 550


def test_privates_fall_to_their_only_bidders_and_turns_resume_after_the_buyer():
    game = auctioned("bid SRT 41", "bid FM 55", "private KRC 20")
    assert (player(game)["privates"], player(game)["cash"]) == (["SRT"], 509)
    assert facts(game, "acting", "unsold_privates") == ("Aki", ["SMT", "ST"])


def test_several_bidders_auction_a_private_the_lowest_first():
    game = auctioned("pass", "bid SRT 40", "bid SRT 45", "private KRC 20")
    assert (game.to_move, legal(game)) == (1, ["bid SRT 50-550", "pass"])
    assert refusal(game, "bid FM 55") == "auction.contest"
    play(game, "bid SRT 60", "pass")
    assert (player(game, "Ben")["cash"], game.to_move) == (490, 1)


def test_a_bidder_who_cannot_raise_drops_out_unasked():
    game = auctioned("bid SRT 40", "bid SRT 550", "private KRC 20")
    assert player(game, "Ben")["privates"] == ["SRT"]


def test_the_first_private_falls_by_five_until_the_next_player_takes_it():
    assert legal(auctioned(*["pass"] * 3), "private") == ["private KRC 15"]
    game = auctioned(*["pass"] * 12)
    assert (player(game)["privates"], player(game)["cash"], game.to_move) == (["KRC"], 550, 1)


def test_later_a_round_of_passes_pays_income_and_exports_a_train():
    game = auctioned("private KRC 20", "pass", "pass", "pass")
    assert (player(game)["cash"], game.position()["bank_trains"]["2"]) == (535, 6)


def test_a_private_that_is_unsold_in_phase_5_stays_on_sale_and_never_closes():
    game = until(auctioned("private KRC 20"), phase="5", acting="Aki")
    assert player(game)["privates"] == []
    game.play("private SRT 35")
    until(game, phase="D")
    play(game, "private FM 50", "private SMT 50", "private ST 65")
    assert facts(game, "round", "acting") == ("SR 1", "Aki")
    assert "SRT" in player(until(game, step=None))["privates"]
    assert facts(game, "round") == ("OR 1.3",)


def test_an_auction_in_which_nobody_can_ever_act_again_ends():
    game = until(auctioned("private KRC 20", players=2), phase="D", acting="Aki")
    cash = [player(game, name)["cash"] for name in game.players]
    play(game, f"bid FM {cash[0]}", f"bid ST {cash[1]}")
    assert (facts(game, "round", "unsold_privates"), game.scores()) == (("SR 1", []), cash)
