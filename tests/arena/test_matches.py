import json
import textwrap

import pytest
from distributed import LocalCluster

import kaido
from kaido.arena.entrants import entrant
from kaido.arena.games import Match, play
from kaido.arena.matches import run
from kaido.arena.standings import seat_standings, standings, wilson_interval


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
    with LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as cluster:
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


def test_each_deal_is_played_from_every_seat():
    results = list(run(match("random@1", "random", game="yokohama", round_cap=1), 4, jobs=1))
    towns = [result.record["moves"][0] for result in results]
    assert towns[0] == towns[1] != towns[2] == towns[3]
    assert [result.bots.index("random@1") for result in results] == [0, 1, 0, 1]


def test_a_folder_of_release_0_1_resumes(tmp_path):
    terms = match("random", "random")
    list(run(terms, 1, tmp_path, jobs=1))
    for name, strip in [
        ("match.json", lambda data: data.pop("table_size")),
        ("game-0001.json", lambda data: [data["arena"].pop(key) for key in ("seconds", "moves")]),
    ]:
        data = json.loads((tmp_path / name).read_text(encoding="utf-8"))
        strip(data)
        (tmp_path / name).write_text(json.dumps(data), encoding="utf-8")
    (standing,) = standings(run(terms, 2, tmp_path, jobs=1))
    assert standing.games == 2


def test_a_round_robin_seats_every_pair_both_ways():
    bots = ["random@1", "random@2", "random@3"]
    rows = kaido.match("tokaido", bots, players=2, games=2, seed=1, jobs=1, round_robin=True)
    seatings = {
        (one["bot"], other["bot"]) for one, other in zip(rows[::2], rows[1::2], strict=True)
    }
    assert len(rows) == 12
    assert seatings == {(one, other) for one in bots for other in bots if one != other}
    assert {row["deal"] for row in rows} == {0}


def test_standings_by_seat_and_by_rival_agree_with_the_games():
    results = list(run(match("random@1", "random@2"), 10, jobs=1))
    first, second = standings(results)
    assert first.ahead_of == {second.bot: pytest.approx(first.win_share)}
    assert sum(first.by_seat) / 2 == pytest.approx(first.win_share)
    openers = sum((r.ranks[0] == 1) / r.ranks.count(1) for r in results)
    assert seat_standings(results)[0].win_share == pytest.approx(openers / 10)
    assert first.seconds_per_move > 0


def test_a_user_s_bot_gets_its_arguments_and_a_seed_that_repeats(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = """import random
class Mine:
    def __init__(self, seed, among, note):
        assert (among, note) == (3, "a, b")
        self.random = random.Random(seed)
    def choose(self, game):
        source = random.choice([random, self.random])
        return source.choice(list({str(move) for move in game.legal_moves()}))
"""
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    terms = match("mine:Mine(among = 3,note='a, b')", "random")
    first = play(terms, 0, str(tmp_path))
    assert (first.forfeit, first.bots[0]) == (None, "mine:Mine(among=3, note='a, b')")
    assert play(terms, 0, str(tmp_path)) == first


@pytest.mark.parametrize("text", ["a:B(3)", "a:B(x=open('f'))", "a:B(x=)", "a:B(x=1)(y=2)"])
def test_a_bot_s_arguments_are_plain_named_values(text):
    with pytest.raises(kaido.BadSetup, match="named, plain values"):
        entrant(text)


@pytest.mark.parametrize(
    ("bots", "terms", "cause"),
    [
        ("easy", {}, "are a list"),
        ([], {}, "0 bots do not fit"),
        (["easy"], {"games": 0}, "number of games"),
        ([object()], {}, "named by text"),
        (["easy", "easy"], {"players": 2, "round_robin": True}, "each named once"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(bots, terms, cause):
    with pytest.raises(kaido.BadSetup, match=cause):
        kaido.match("tokaido", bots, **terms)
