import json
import random
from collections import Counter

import pytest

import kaido
from kaido.core.game import engine_of
from tests.games.tokaido.journeys import NAMES, crossroads, on, plain, recorded, travelling
from tests.helpers import played


def appearance(game, seat):
    """All that the seat can get from the game, as text."""
    engine, sample = engine_of(game), game.sample(seat, seed=5)
    seen = [game.view(seat), game.log(seat), engine.prompt(), game.to_move, game.scores()]
    seen += [engine.hides_from(seat), engine.revelations(), engine.components()]
    seen += [sample.record(), [(deck.cards, deck.top, deck.size) for deck in decks(sample)]]
    if seat is not None and seat == game.to_move:
        seen += [engine.choices(), [str(move) for move in game.legal_moves()]]
        for text in (
            "eat fugu",
            "eat udon",
            "keep miko",
            "traveller kinko",
            "draw udon",
            "use fortune",
            "buy health",
        ):
            try:
                game.copy().play(text)
            except kaido.IllegalMove as error:
                seen.append(str(error))
    return json.dumps(seen)


def decks(game):
    return engine_of(game).decks()


def dealing(moves):
    return on(played("tokaido", NAMES[:2]), moves)


def two_players(moves):
    return plain(moves, players=2)


def satsuki(moves):
    return travelling("satsuki", f"go 14, draw dango soba sushi tofu, {moves}")


def yoshiyasu(moves):
    return travelling("yoshiyasu", moves)


OTHERS_STAY_BEHIND = "go 4, choose paddy, go 6, choose mountain"
AHEAD_WITH = f"go 2, choose amulet, buy {{}}, {OTHERS_STAY_BEHIND}, go 7, choose farm"
WITH_DEVOTION = (
    f"go 2, choose amulet, buy devotion, {OTHERS_STAY_BEHIND},"
    "go 3, choose calligraphy, buy {} with devotion"
)


@pytest.mark.parametrize(
    ("start", "moves", "one", "other", "insiders"),
    [
        (dealing, "draw chuubei {}, draw satsuki umegae", "kinko", "hirotada", {0}),
        (dealing, "draw chuubei kinko, draw satsuki umegae, traveller {}", "kinko", "chuubei", {0}),
        (
            dealing,
            "draw chuubei {}, draw satsuki umegae, traveller chuubei, traveller umegae, draw 1 0 n",
            "kinko",
            "hirotada",
            {0},
        ),
        (plain, "go 14, draw dango soba tofu {}, eat soba", "fugu", "udon", {0}),
        (plain, "go 14, draw dango soba tofu {}, eat soba, go 14", "fugu", "udon", {0, 1}),
        (satsuki, "draw {}", "fugu", "udon", {0}),
        (satsuki, "draw {}, pass, pass, go 14, pass, go 14, pass", "fugu", "udon", {0}),
        (yoshiyasu, "go 3, draw kuge {}", "miko", "kuge", {0}),
        (yoshiyasu, "go 3, draw kuge {}, keep kuge", "miko", "samurai", {0}),
        (
            two_players,
            "go 4, go 7, go 14, draw dango soba tofu {0}, draw {0}, go 14, pass, go 14",
            "fugu",
            "udon",
            set(),
        ),
        (
            two_players,
            "go 14, draw dango soba tofu {0}, pass, go 7, go 14, draw {0}, go 14",
            "fugu",
            "udon",
            {0},
        ),
        (crossroads, "go 2, choose amulet, buy {}", "health", "vitality", {0}),
        (crossroads, "go 3, choose calligraphy, buy {}", "foresight", "fasting", {0}),
        (
            crossroads,
            "go 2, choose amulet, buy {}, go 9, choose amulet",
            "health",
            "fortune",
            {0, 1},
        ),
        (
            crossroads,
            "go 2, choose amulet, buy {}, go 9, choose amulet, pass",
            "health",
            "fortune",
            {0, 1},
        ),
        (crossroads, AHEAD_WITH, "vitality", "fortune", {0}),
        (crossroads, AHEAD_WITH + ", pass", "vitality", "fortune", {0}),
        (crossroads, WITH_DEVOTION, "foresight", "patience", {0}),
        (
            crossroads,
            WITH_DEVOTION + ", go 14, draw dango fugu soba tofu, pass",
            "nostalgia",
            "patience",
            {0},
        ),
    ],
)
def test_a_secret_shows_only_to_those_who_saw_it(start, moves, one, other, insiders):
    games = [start(moves.format(secret)) for secret in (one, other)]
    for seat in [None, *range(len(games[0].players))]:
        alike = appearance(games[0], seat) == appearance(games[1], seat)
        assert alike == (seat not in insiders)
        assert seat in insiders or engine_of(games[0]).hides_from(seat)


def test_nothing_is_hidden_once_the_game_is_over():
    game = plain("go 14, draw dango fugu soba tofu, stop")
    assert game.view(None)["menu"] == ["dango", "fugu", "soba", "tofu"]
    assert not engine_of(game).hides_from(None)


def test_a_record_is_open_to_a_seat_that_has_seen_every_card():
    game = plain("go 14, draw dango fugu soba tofu, eat soba, go 14")
    assert [engine_of(game).hides_from(seat) for seat in range(3)] == [False, False, True]


def positions(players, seed):
    game = kaido.new_game("tokaido", players, ["crossroads"] * (seed % 2), seed=seed)
    choose = random.Random(seed).choice
    while not game.is_over:
        yield game
        game.play(choose(game.legal_moves()))


def check_samples(game, seat, seed):
    twin = game.sample(seat, seed)
    assert kaido.load(twin.record(), draws="manual").position() == twin.position()
    assert appearance(twin, seat) == appearance(game, seat)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("games", [2, pytest.param(60, marks=pytest.mark.long)])
def test_a_sample_replays_and_cannot_be_told_from_its_game(players, games):
    seats = [None, *range(players)]
    for seed in range(games):
        for number, game in enumerate(positions(players, seed)):
            if number % 3 == seed % 3:
                check_samples(game, seats[number // 3 % len(seats)], number)


@pytest.mark.parametrize("stride", [29, pytest.param(1, marks=pytest.mark.long)])
def test_so_does_a_sample_of_a_game_with_manual_draws(stride):
    for case in recorded():
        record = case["record"]
        game, seats = played("tokaido", record["players"], record["options"]), record["players"]
        for number, move in enumerate(record["moves"]):
            if number % stride == 0:
                check_samples(game, [None, *range(len(seats))][number % (len(seats) + 1)], number)
            game.play(move)


def underneath(game, name, count):
    return next(deck.cards[-count:] for deck in decks(game) if deck.name == name)


def test_cards_seen_to_go_under_a_deck_stay_there():
    game = yoshiyasu("go 3, draw kuge miko, keep kuge, go 1, draw gofu sake sumie, buy sake")
    on(game, "go 14, draw dango fugu soba tofu, eat soba, go 14, pass, go 14, pass")
    for seed in range(10):
        sample = game.sample(0, seed)
        assert underneath(sample, "encounters", 1) == ["miko"]
        assert underneath(sample, "souvenirs", 2) == ["gofu", "sumie"]
        assert underneath(sample, "meals", 3) == ["dango", "fugu", "tofu"]
    assert len({underneath(game.sample(1, seed), "encounters", 1)[0] for seed in range(60)}) == 7


def test_an_unseen_menu_is_dealt_in_proportion():
    game = plain("go 14, draw dango fugu soba tofu, eat fugu")
    menus = Counter(dish for seed in range(800) for dish in game.sample(1, seed).position()["menu"])
    assert menus["fugu"] == 0
    assert menus["dango"] == pytest.approx(800 * 3 * 3 / 24, rel=0.2)
    assert menus["udon"] == pytest.approx(800 * 3 * 1 / 24, rel=0.3)


def test_with_a_seed_cards_put_back_come_last():
    game = kaido.new_game("tokaido", 5, ["first_journey"], seed=3)
    shown = []
    while len(shown) < 27:
        if game.view(None)["step"] == "shop":
            shown += game.view(None)["offer"]
            game.play("pass")
        else:
            villages = [f"go {index}" for index in (1, 8, 25, 29, 40, 45, 53)]
            legal = [str(move) for move in game.legal_moves()]
            game.play(next((move for move in legal if move in villages), legal[-1]))
    assert len(set(shown[:24])) == 24
    assert shown[24:] == shown[:3]


def with_satsuki(players):
    spare = ["chuubei", "kinko", "umegae", "hiroshige", "hirotada"]
    kept = ["satsuki", "yoshiyasu", "mitsukuni", "sasayakko", "zen_emon"][:players]
    deals = [f"draw {tile} {other}" for tile, other in zip(kept, spare, strict=False)]
    return played("tokaido", players, moves=deals + [f"traveller {tile}" for tile in kept])


def any_manual_draw(game, dice):
    """Any cards that the rules allow, most often those that were put back."""
    engine = engine_of(game)
    due = engine.next_draw(dice.getrandbits(30))
    deck = next((deck for deck in decks(game) if due.cards[0] in deck.cards), None)
    if deck is None or game.view(None)["step"] in ("draw_order", "draw_discard"):
        return due
    rest = deck.cards[deck.top :][-8 if dice.random() < 0.7 else 0 :]
    return "draw " + " ".join(dice.sample(rest, len(due.cards)))


@pytest.mark.parametrize("games", [4, pytest.param(200, marks=pytest.mark.long)])
def test_a_sample_fits_manual_draws_from_under_the_deck(games):
    for seed in range(games):
        dice, players = random.Random(seed), (5, 2)[seed % 2]
        game = with_satsuki(players)
        while not game.is_over:
            if game.view(None)["menu"]:
                seat = dice.choice([None, *range(players)])
                twin = game.sample(seat, seed)
                assert twin.view(seat) == game.view(seat)
                assert kaido.load(twin.record(), draws="manual").position() == twin.position()
            moves = game.legal_moves()
            game.play(dice.choice(moves) if moves else any_manual_draw(game, dice))


def test_a_sample_gives_satsuki_a_dish_that_a_real_deck_would_have_put_on_the_menu():
    game = on(with_satsuki(5), "draw 4 3 2 1 0")
    evenings = [
        (14, "donburi fugu sashimi tai_meshi udon unagi", "dango"),
        (27, "soba soba sushi sushi tempura tempura", "dango"),
        (41, "tofu tofu yakitori yakitori misoshiru misoshiru", "dango"),
    ]
    for inn, menu, gift in evenings:
        for guest in range(5):
            seat = game.to_move
            on(game, f"go {inn}" if guest else f"go {inn}, draw {menu}")
            on(game, "pass" if seat else f"draw {gift}, pass, pass")
    on(game, "go 54, draw misoshiru nigirimeshi soba sushi tofu udon, draw donburi, eat donburi")
    for seed in range(5):
        check_samples(game, 1, seed)
