from kaido.core.chance import Deal
from kaido.core.game import dealt, engine_of
from kaido.core.journal import Journal
from kaido.games import definition
from tests.games.eighteenxx.playing import YOKOHAMA, floated, play, running, started, until
from tests.games.eighteenxx.view.positions import saved


def test_a_turn_is_told_in_sentences():
    assert play(running(2), "run", "payout").log()[-2:] == [
        "YSL runs a 2 train for ¥60: Yokohama – Tōkyō-wan.",
        "YSL pays out ¥60: ¥36 to Aki; its price rises to ¥70.",
    ]


def test_what_happens_by_itself_is_told_with_its_reason():
    assert started("private KRC 20", "pass", "pass").log()[-6:] == [
        "Everyone has passed. Aki traded last, so Ben has priority.",
        "Operating round 1.1",
        "No corporation has floated, so none operates.",
        "Aki collects ¥5 from Kyoto Railway Company.",
        "As the set of rounds is over, the bank exports a 2 train.",
        "Stock round 2",
    ]


def test_a_game_without_a_draw_opens_with_its_first_heading():
    assert started(players=4).log() == ["Stock round 1"]
    assert started(players=4, options=["snake_draft"]).log() == ["Draft"]


def test_a_line_marks_its_hex_and_its_corporation():
    journal, rail = Journal(), definition("18tokaido")
    game = dealt(rail, rail.setup(["Aki", "Ben", "Cho", "Dai"]), Deal({}, 0), journal)
    play(until(floated(game, "Ben"), step="track"), YOKOHAMA)
    entry = journal.entries[-1]
    assert (entry.text, entry.seat) == ("YSL lays tile 5 on Yokohama (I9).", 1)
    assert entry.marks == ("I9", "YSL")


def test_the_prompt_says_who_is_asked_what():
    assert engine_of(started()).prompt() == "Aki: buy a share or a private, or pass."
    game = play(running(2), "run")
    assert engine_of(game).prompt() == "Aki, for YSL: pay out or withhold ¥60."


def test_a_dividend_that_breaks_the_bank_ends_the_game_with_this_set():
    log = saved("1830", 1, 1060).log()
    told = log.index("The bank has run out, so the game ends with this set of operating rounds.")
    assert "pays out" in log[told - 1]
    assert not any(line.startswith("Stock round") for line in log[told:])


def test_both_hexes_of_an_area_bear_its_name_in_a_run():
    log = saved("18chesapeake", 0, 505).log()
    assert "PLE runs a 5 train for $190: Pittsburgh – Charleroi & Connellsville – Ohio." in log
