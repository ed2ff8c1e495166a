import textwrap

import pytest
from distributed import LocalCluster

import kaido
from kaido.arena.entrants import entrant
from kaido.arena.games import Match, play
from kaido.arena.matches import run
from kaido.arena.standings import standings, wilson_interval


def match(*bots, game="tokaido", **terms):
    return Match(game, tuple(map(entrant, bots)), **terms)


def by_number(results):
    return sorted(results, key=lambda result: result.number)


def test_seats_rotate_and_a_seed_repeats_on_any_number_of_cores():
    terms = match("random@1", "random", "random")
    alone = list(run(terms, 3, jobs=1))
    assert [result.bots.index("random@1") for result in alone] == [0, 1, 2]
    assert by_number(run(terms, 3, jobs=2)) == alone
    assert kaido.load(alone[0].record).scores() == alone[0].scores


def test_a_dask_cluster_plays_the_same_games():
    terms = match("random", "random")
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
        there = by_number(run(terms, 3, scheduler=cluster.scheduler_address))
    assert there == list(run(terms, 3, jobs=1))


def test_a_match_resumes_from_its_folder_and_no_other_match_does(tmp_path):
    terms = match("random", "random")
    list(run(terms, 2, tmp_path, jobs=1))
    written = (tmp_path / "game-0001.json").stat().st_mtime_ns
    assert list(run(terms, 4, tmp_path, jobs=1)) == list(run(terms, 4, jobs=1))
    assert (tmp_path / "game-0001.json").stat().st_mtime_ns == written
    assert kaido.load(tmp_path / "game-0004.json").is_over
    with pytest.raises(kaido.BadSetup, match="differs in its seed"):
        list(run(match("random", "random", seed=1), 4, tmp_path))


def test_a_capped_game_is_left_unfinished():
    result = play(match("random", "random", game="yokohama", round_cap=2), 0, ".")
    assert (result.capped, result.rounds, kaido.load(result.record).is_over) == (True, 2, False)


def test_standings_share_out_every_win():
    found = standings(run(match("random@1", "random", "random"), 12, jobs=1))
    assert sum(each.win_share for each in found) == pytest.approx(1)
    assert sorted(each.seats for each in found) == [1, 2]
    assert wilson_interval(0.7, 200) == pytest.approx((0.6332, 0.7593), abs=1e-4)


def play_own(folder, body, game="tokaido", limit=30.0):
    source = "import os, time\nclass Mine:\n  def choose(self, game):\n"
    source += textwrap.indent(body, "    ")
    (folder / "mine.py").write_text(source, encoding="utf-8")
    return play(match("mine:Mine", "random", game=game, limit=limit), 0, str(folder))


def test_a_user_s_bot_may_print_and_is_handed_only_samples(tmp_path):
    body = """print("thinking")
if not hasattr(self, "seen"):
    self.seen = True
    open(os.path.join(os.path.dirname(__file__), "seen"), "w").write(game.record()["moves"][1])
return game.legal_moves()[0]"""
    result = play_own(tmp_path, body)
    assert result.forfeit is None
    assert kaido.load(result.record).is_over
    seen = (tmp_path / "seen").read_text(encoding="utf-8")
    assert seen.startswith("draw")
    assert seen != result.record["moves"][1]  # the other seat's travellers


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "crashed: ZeroDivisionError: division by zero (mine.py, line 4)"),
        ("os._exit(3)", "crashed: its process ended"),
        ("return 'go 54'", "made an illegal move: 'go 54'"),
        ("return 'stop'", "tried to stop"),
    ],
)
def test_a_fault_forfeits_the_game(tmp_path, body, cause):
    result = play_own(tmp_path, body)
    assert cause in result.forfeit
    assert result.ranks == [2, 1]


def test_an_overrun_forfeits_the_game(tmp_path):
    assert "took more than 0.05 s" in play_own(tmp_path, "time.sleep(600)", limit=0.05).forfeit


def test_a_purchase_from_another_player_forfeits_the_game(tmp_path):
    body = """import kaido
from kaido.core.game import engine_of
sales = [move for move in game.legal_moves() if engine_of(game).seller(move) is not None]
return sales[0] if sales else kaido.bot("random", 1).choose(game)"""
    assert "buy from another player" in play_own(tmp_path, body, "18tokaido").forfeit


def test_a_bot_that_cannot_be_found_stops_the_match():
    with pytest.raises(kaido.BadSetup, match="No module named 'nowhere'"):
        list(run(match("nowhere:Bot", "random"), 1))
