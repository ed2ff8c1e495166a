import pytest

import kaido
from tests.hosting import Person, create, eventually, online, play_on, taken_online, upload
from tests.tables.positions import midgame


def fork(person, at=None, seat=0, bot="random", status=201):
    at = person.state["at"] if at is None else at
    made = person.call("POST", "/forks", status, at=at, seat=seat, bot=bot)
    return Person(person.client, made["id"], made["token"]) if status == 201 else made["detail"]


def record_of(person):
    """A table's whole record, secrets too, for which its game is ended."""
    eventually(lambda: person.state["awaits_you"])
    person.post("/proposals", kind="stop")
    return person.call("GET", "/record")


def standing_at(record, at):
    return kaido.load({**record, "moves": record["moves"][:at]}, draws="manual")


@pytest.mark.parametrize("name", ["18tokaido", "tokaido", "yokohama"])
def test_a_finished_game_goes_on_as_it_stood_and_is_left_alone(server, name):
    game = midgame(name)
    moves, seat = game.record()["moves"], game.to_move
    game.play("stop")
    owner = upload(server, game.record())
    before = owner.state["version"]
    player = fork(owner.stranger(), len(moves), seat, " Easy")
    state = player.state
    assert [s["bot"] for s in state["seats"]] == [None if s == seat else "easy" for s in range(3)]
    assert (state["name"], state["seat"]) == (f"On from move {len(moves)}", seat)
    player.play()
    assert record_of(player)["moves"][: len(moves)] == moves
    assert owner.state["version"] == before


@pytest.mark.parametrize("name", ["tokaido", "yokohama"])
@pytest.mark.parametrize("caller", [0, None])
def test_a_running_game_s_fork_holds_only_what_the_caller_knows(server, name, caller):
    game = midgame(name)
    people, at = taken_online(server, game), len(game.record()["moves"])
    person = people[0].stranger() if caller is None else people[caller]
    # Taking a rival's seat must not show that rival's cards.
    forks = [standing_at(record_of(fork(person, seat=1)), at) for _ in range(3)]
    assert [each.view(caller) for each in forks] == [game.view(caller)] * 3
    assert len({tuple(each.record()["moves"]) for each in [game, *forks]}) == 4


def test_a_fork_has_decks_of_its_own(server):
    person = create(server, "tokaido", "Aki", "Ben", "Cho")
    ids = [person.table, fork(person).table, fork(person).table]
    tables, deals = server.tables, []
    for id in ids:
        deals.append(server.portal.call(tables.read, id, lambda table: table.origin.deal.decks))
    assert deals[0] != deals[1] != deals[2] != deals[0]


def test_a_player_keeps_their_token_and_an_import_its_names(server):
    person = upload(server, kaido.new_game("18tokaido", ["aki", "Aki"]).record())
    forked = fork(person, 0, 1)
    assert forked.token == person.token
    assert [seat["name"] for seat in forked.state["seats"]] == ["aki", "Aki"]


def test_a_game_without_hints_is_forked_only_once_it_is_over(server):
    person = create(server, "18tokaido", "Aki", "Ben", hints=False)
    for caller in (person, person.stranger()):
        assert "Hints are off" in fork(caller, status=403)
    person.play("stop")
    fork(person, 0)


def test_what_cannot_be_forked_says_why(server):
    assert "begins when" in fork(create(server, "tokaido", "Aki", None), status=409)
    people = online(server, "tokaido", 2)
    play_on(people, 2)
    assert "only" in fork(people[0], 999, status=404)
    assert "seats here are 0 to 1" in fork(people[0], seat=2, status=404)
    assert "wizard" in fork(people[0], bot="wizard", status=422)
    over = create(server, "tokaido", "Aki", "Ben")
    over.play("stop")
    assert "over there" in fork(over, status=409)
