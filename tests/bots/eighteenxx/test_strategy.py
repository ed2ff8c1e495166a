import pytest

import kaido
from kaido.bots import halving
from kaido.bots.eighteenxx.estimates import timetable
from kaido.bots.eighteenxx.position import RUIN
from kaido.bots.eighteenxx.strategy import CREDENCE
from kaido.bots.levels import strategy
from kaido.bots.network import margins_of
from kaido.bots.position import SEARCH, Action
from kaido.bots.strategy import Budget
from kaido.core.chance import Dice
from kaido.core.game import engine_of
from kaido.games import RAILWAYS
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.moves import BANKRUPT
from tests.bots.eighteenxx.positions import (
    at_step,
    doomed,
    fault,
    idle,
    idle_until,
    looted,
    replayed,
    second_stock_round,
    two_corporations,
)
from tests.helpers import played

STRATEGY = strategy("18tokaido")
EASY = kaido.bot("easy", seed=1)


def strong(effort=3000):
    return kaido.bot("strong", seed=1, effort=effort)


def take_turn(game, bot):
    turn, moves = state_of(game).turns, []
    while state_of(game).turns == turn:
        moves.append(str(bot.choose(game)))
        game.play(moves[-1])
    return moves


def searched(game, rival=None, effort=2000):
    engine, budget = engine_of(game).copy(), Budget(None, effort)
    rivals = [] if rival is None else [engine.parse(rival)]
    plans = STRATEGY.search(engine, budget, Dice(1), rivals)
    return {str(plan.moves[0]): plan.value for plan in plans}, budget


def modelled(game):
    return strategy(game.name).position(engine_of(game), Budget(None, None))


def proposed(game):
    return [str(action.moves[0]) for action in modelled(game).actions(SEARCH, Dice(1))]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("opening", [[], ["snake_draft"], ["waterfall_auction"]], ids=str)
def test_the_opening_floats_what_it_starts_and_exports_nothing(players, opening):
    game = kaido.new_game("18tokaido", players, opening, seed=1)
    while state_of(game).round != "operating":
        game.play(EASY.choose(game))
    state = state_of(game)
    assert len(state.corporations) >= players - 1
    assert all(corporation.floated for corporation in state.corporations)
    assert any(player.privates for player in state.players)
    assert not state.gone_trains


@pytest.mark.parametrize("bot", [EASY, strong()], ids=["easy", "strong"])
def test_a_first_turn_builds_a_route_and_buys_a_train(bot):
    game = at_step(two_corporations(), "YSL", "track")
    moves = take_turn(game, bot)
    assert moves[0].startswith("tile I9")
    assert "train 2 bank" in moves
    at_step(game, "YSL", "dividend")
    assert state_of(game).revenue >= 50


def test_a_private_is_sold_to_its_owners_corporation_at_the_top_price():
    game = two_corporations(first="private ST 80")
    idle_until(game, lambda state: state.phase.name == "3")
    assert "private ST 80" in take_turn(at_step(game, "SHI", "track"), EASY)


def test_a_looted_corporation_is_dumped_before_it_must_buy_a_train():
    game = doomed(seat=0)
    take_turn(game, strong(20_000))
    assert state_of(game).corporation("SHI").president == 1


def test_nobody_keeps_twenty_percent_of_a_looted_corporation():
    game = doomed(seat=1)
    assert str(EASY.choose(game)) in ("sell SHI 1", "sell SHI 2")


def test_a_private_is_sold_to_a_rival_only_at_a_fair_price():
    moves = ["private KRC 20", "private SRT 35", "private FM 50", "private SMT 50", "private ST 65"]
    moves += ["par SHI 80", "pass", *["buy SHI ipo", "pass"] * 4]
    game = played("18tokaido", 2, ["no_corporation_discard", "waterfall_auction"], moves)
    at_step(idle_until(game, lambda state: state.phase.name == "3"), "SHI", "track")
    assert EASY.accepts(game, "private SRT 70")
    assert not EASY.accepts(game, "private SRT 17")


def test_a_train_is_sold_to_a_rival_only_at_a_fair_price():
    game = at_step(two_corporations(), "SHI", "trains")
    game.play("train 2 bank")
    game.play("train 2 bank")
    at_step(game, "YSL", "trains")
    assert EASY.accepts(game, "train 2 SHI 700")
    assert not EASY.accepts(game, "train 2 SHI 1")


def test_floating_takes_next_to_no_thought():
    game = played("18tokaido", 4, moves=["par YSL 80", "pass", "pass", "pass"])
    values, budget = searched(game, effort=100_000)
    assert list(values) == ["buy YSL ipo"]
    assert budget.used() < 0.02


@pytest.mark.parametrize(("step", "poor"), [("track", "pass"), ("run", "run none")])
def test_a_rival_move_on_the_map_is_valued_below_the_best(step, poor):
    game = at_step(two_corporations(), "SHI", "trains")
    game.play("train 2 bank")
    values, _ = searched(at_step(game, "YSL" if step == "track" else "SHI", step), poor)
    assert values[poor] < max(values.values())


def test_a_rival_sale_is_valued_with_the_purchase_that_it_pays_for():
    engine = engine_of(second_stock_round()).copy()
    rival = [engine.parse(move) for move in ("sell YSL 2", "par KAN 70", "pass")]
    plans = STRATEGY.search(engine, Budget(None, 500), Dice(1), rival)
    assert rival[:2] in [plan.moves for plan in plans]


def test_a_rival_purchase_from_another_player_is_valued_too():
    game = at_step(two_corporations(), "SHI", "trains")
    game.play("train 2 bank")
    values, _ = searched(at_step(game, "YSL", "trains"), "train 2 SHI 700", effort=40_000)
    assert values["train 2 SHI 700"] < max(values.values()) - 200


def test_only_a_share_of_the_gaps_on_the_model_is_believed():
    game, budget = second_stock_round(), Budget(None, 2000)
    position = STRATEGY.position(engine_of(game), budget)
    actions = position.actions(SEARCH, Dice(1))
    raw = halving.search(position, actions, 0, STRATEGY.evaluator(budget), Dice(1))
    gap = raw[0].value - raw[-1].value
    values = list(searched(game)[0].values())
    assert gap > 50
    assert values[0] - values[-1] == pytest.approx(CREDENCE * gap)


def test_the_chances_favour_the_only_player_who_has_invested():
    moves = ["par SHI 80", "pass", *["buy SHI ipo", "pass"] * 4]
    game = played("18tokaido", 2, ["no_corporation_discard"], moves)
    while state_of(game).stock_round < 7:
        game.play(EASY.choose(game) if game.to_move == 0 else idle(game))
    chances = STRATEGY.chances(engine_of(game).copy(), Dice(1))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.8


def sales_weighed(game):
    return {move.split()[1] for move in proposed(game) if move.startswith("sell")}


def test_a_share_bought_in_this_round_is_not_sold_again():
    game = second_stock_round()
    assert "YSL" in sales_weighed(game)
    game.play("buy YSL ipo")
    game.play("pass")
    assert sales_weighed(game) == {"SHI"}


def test_a_holding_is_not_sold_off_bit_by_bit():
    game = second_stock_round()
    assert "sell SHI 1" in proposed(game)
    for move in ("sell SHI 1", "pass", "pass"):
        game.play(move)
    assert game.to_move == 0
    assert "sell SHI 1" in [str(move) for move in game.legal_moves()]
    assert [move for move in proposed(game) if move.startswith("sell SHI")] == ["sell SHI 4"]


@pytest.mark.parametrize(("cash", "weighed"), [(100, {"payout", "withhold"}), (700, {"payout"})])
def test_nothing_is_withheld_into_a_full_treasury(cash, weighed):
    game = at_step(two_corporations(), "YSL", "track")
    game.play("tile I9 6 3")
    at_step(game, "YSL", "trains").play("train 2 bank")
    state_of(at_step(game, "YSL", "dividend")).operating().cash = cash
    assert set(proposed(game)) == weighed


def test_a_narrow_win_on_the_model_is_not_certain():
    start, end = (modelled(played("18tokaido", 2)) for _ in range(2))
    end.state.players[1].cash += 1000
    for lead, least, most in ((10, 0.5, 0.6), (500, 0.99, 1.0)):
        end.state.players[0].cash = end.state.players[1].cash + lead
        assert least < end.chances_since(start)[0] <= most


def ruined(other_train):
    """SHI must buy a train, with no cash anywhere and no sale allowed. Seat 0 runs both."""
    game = idle_until(looted(0), lambda s: s.step == "trains" and not s.operating().trains)
    state = state_of(game)
    buyer = state.operating()
    for player in state.players:
        player.cash = 0
    for corporation in state.corporations:
        corporation.market = 5
        corporation.president = buyer.president
        corporation.shares[:] = [2 if seat == buyer.president else 1 for seat in range(2)]
        corporation.cash = 1
        if corporation is not buyer:
            corporation.trains = (state.title.train_named["5"],) * 2 if other_train else ()
    state.players[1 - buyer.president].cash = 900
    return game


@pytest.mark.parametrize("bot", [EASY, strong()], ids=["easy", "strong"])
def test_a_train_from_ones_own_corporation_comes_before_bankruptcy(bot):
    game = ruined(other_train=True)
    assert "bankrupt" in [str(move) for move in game.legal_moves()]
    assert str(bot.choose(game)).startswith("train 5 ")
    assert str(bot.choose(ruined(other_train=False))) == "bankrupt"


def test_a_player_who_is_behind_does_not_lose_by_less_in_a_bankruptcy():
    game = ruined(other_train=False)
    seat, position = game.to_move, modelled(game)
    position.apply(Action([BANKRUPT]))
    game.play("bankrupt")
    assert position.scores()[seat] == game.scores()[seat] - RUIN
    assert position.scores()[1 - seat] == game.scores()[1 - seat]


@pytest.mark.parametrize("price", [1, 250, 499])
def test_a_train_that_never_rusts_is_not_sold_below_its_price(price):
    game = fault("train-for-one-yen", 262)
    state_of(game).operating().cash = 500
    assert not strong().accepts(game, f"train 5 KAN {price}")


@pytest.mark.parametrize("title", RAILWAYS)
def test_every_action_that_is_proposed_is_legal_and_buys_from_nobody_else(title):
    kinds = set()
    for number, (game, _) in enumerate(replayed(title)):
        state = state_of(game)
        if number % 3 or state.pending or state.step in ("station", "run"):
            continue
        for action in modelled(game).actions(SEARCH, Dice(1)):
            engine = engine_of(game).copy()
            for move in action.moves:
                assert engine.seller(move) is None
                engine.play(move)
                kinds.add(str(move).split()[0])
    assert kinds >= {"par", "buy", "sell", "train", "withhold", "private"}


@pytest.mark.parametrize("title", ["18chesapeake", "1889", "1830"])
def test_the_bots_know_when_the_bank_is_about_to_break(title):
    more_sets = {}
    for game, _ in replayed(title):
        state = state_of(game)
        if state.step == "stock" and state.stock_round not in more_sets:
            more_sets[state.stock_round] = timetable(modelled(game).state).more_sets
    assert state.ended_by == "bank"
    *early, _, last = more_sets.values()
    assert set(early) == {1.0}
    assert last < 0.5


def test_strong_beats_easy():
    """At a table of three, where `easy` shares none of the training that could have gone wrong."""
    lead = 0
    for seat in (0, 1):
        game = kaido.new_game("18tokaido", 3, seed=1)
        while not game.is_over:
            game.play((strong(1000) if game.to_move == seat else EASY).choose(game))
        lead += margins_of([float(score) for score in game.scores()])[seat]
    assert lead > 500


def test_six_players_do_not_all_wait_for_help_with_a_corporation_of_their_own():
    game = kaido.new_game("18chesapeake", 6, seed=2)
    while state_of(game).round != "operating":
        game.play(EASY.choose(game))
    floated = [corporation.floated for corporation in state_of(game).corporations]
    assert any(floated)
    assert floated.count(False) <= 2  # one of them came with a private


def test_a_table_of_bots_does_not_make_do_with_one_corporation():
    game, bot = kaido.new_game("1830", 4, seed=1), kaido.bot("strong", seed=1, effort=100)
    while engine_of(game).round() < 6 and len(state_of(game).corporations) < 2:
        game.play(bot.choose(game))
    assert len(state_of(game).corporations) == 2
    assert "withhold" not in game.record()["moves"]


def test_the_auction_goes_on_when_the_last_to_pass_cannot_buy():
    game = played("1889", 3, moves=["private TR 20", "bid DR 65", "bid ER 420"])
    assert "pass" in proposed(game)
    game.play("pass")
    assert "pass" not in proposed(game)


def test_the_first_player_who_can_start_a_corporation_does_not_pass():
    assert "pass" not in proposed(played("18tokaido", 4))
    assert "pass" in proposed(played("18tokaido", 4, moves=["par YSL 80"]))
