"""Finished engine games, entered as people at a table would, give the engine's scores."""

import gzip
import json
from collections import Counter
from pathlib import Path

import pytest

import kaido
from kaido.core.game import engine_of
from kaido.games import RAILWAYS
from kaido.games.eighteenxx.operating.building import layout_of, tile_cost
from kaido.games.eighteenxx.state import OPERATING_STEPS as STEPS
from kaido.games.tokaido.components import FAMILIES, HIROTADA, PANORAMA, SOUVENIR
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    CALLIGRAPHY,
    LEGENDARY_OBJECTS,
    cards_in,
)
from kaido.games.tokaido.scoring import on_the_road, sheet
from kaido.games.yokohama.scoring import tally_of
from kaido.pads.live.pad import Origin, Pad
from kaido.pads.tokaido import ACHIEVEMENTS
from tests.helpers import played
from tests.pads.entering import outcome, touch

RECORDS = Path(__file__).parents[1] / "records"


def records(game):
    with gzip.open(RECORDS / game / "games.jsonl.gz", "rt", encoding="utf-8") as file:
        cases = [json.loads(line) for line in file]
    return [case.get("record", case) for case in cases]


def each(*games):
    found = {f"{game}-{n}": record for game in games for n, record in enumerate(records(game))}
    return pytest.mark.parametrize("record", found.values(), ids=list(found))


def pad_for(record, **more):
    return Pad(Origin(record["game"], list(record["players"]), list(record["options"]), **more))


def written(game, players, **more):
    score = kaido.score(game.name, {"options": game.options, "players": players, **more})
    return [row["total"] for row in score["breakdown"]], score["ranks"]


def result_of(game):
    assert game.is_over
    return list(game.scores()), list(game.ranks())


def neutral_gifts(state):
    return state.travellers[-1].donated if state.travellers[-1].neutral else 0


def ids(cards):
    return [card.id for card in cards_in(cards)]


def figures_of(hand, state):
    arrival = state.journey.pawns - hand.followers
    return {"coins": hand.coins, "arrival": arrival, "encounter_stops": hand.performances}


def crossroads_of(hand, state):
    return {
        "cherry trees": hand.cherry_trees,
        "bathhouses": hand.bathhouses,
        "legendary objects": ids(hand.held & LEGENDARY_OBJECTS),
        "calligraphy": ids(hand.held & CALLIGRAPHY),
        **figures_of(hand, state),
    }


@each("tokaido")
def test_tokaido_written_from_the_cards(record):
    game = kaido.load(record)
    state = engine_of(game).state
    players = [
        {
            "name": name,
            "traveller": hand.tile.id,
            "panoramas": dict(zip(PANORAMA, hand.sections, strict=True)),
            "achievements": hand.firsts,
            **{
                pile: getattr(hand, pile)
                for pile in ("springs", "meals", "souvenirs", "encounters")
            },
            "donated": hand.donated,
            **(crossroads_of(hand, state) if state.journey.crossroads else {}),
        }
        for name, hand in zip(game.players, state.collections(), strict=True)
    ]
    assert written(game, players, neutral=neutral_gifts(state)) == result_of(game)


def cards_of(hand):
    painted = Counter(dict(zip(PANORAMA, hand.sections, strict=True)))
    families = [FAMILIES[SOUVENIR[card].family] for card in hand.souvenirs]
    extras = Counter(ids(hand.held & (LEGENDARY_OBJECTS | CALLIGRAPHY)))
    extras += Counter(cherry_tree=hand.cherry_trees, bathhouse=hand.bathhouses)
    return Counter([*hand.springs, *hand.meals, *families, *hand.encounters]) + painted + extras


@each("tokaido")
@pytest.mark.parametrize("by_hand", [(), (0,), range(5)], ids=["cards", "mixed", "plus and minus"])
def test_tokaido_counted_as_it_is_played(record, by_hand):
    game, pad = played("tokaido", record["players"], record["options"]), pad_for(record)
    state, seats = engine_of(game).state, range(len(record["players"]))
    for move in record["moves"]:
        before, actor = [(cards_of(hand), hand.tile) for hand in state.collections()], game.to_move
        traveller, given, amulets = state.active, state.active.donated, state.active.held & AMULETS
        game.play(move)
        if traveller.seat not in by_hand:
            bought = traveller.held & AMULETS & ~amulets
            if bought:
                touch(pad, "collect", traveller.seat, "amulet")
            if move.endswith("with devotion"):
                gift = traveller.donated - given - (bool(bought) and traveller.tile is HIROTADA)
                touch(pad, "collect", traveller.seat, f"devotion_{gift}")
        for seat, hand in enumerate(state.collections()):
            if hand.tile is not before[seat][1]:
                touch(pad, "traveller", seat, hand.tile.id)
            if seat not in by_hand:
                for item in (cards_of(hand) - before[seat][0]).elements():
                    touch(pad, "collect", seat, item)
        if move.startswith("donate") and actor not in by_hand:
            touch(pad, "donate", actor, amount=int(move.split()[1]))
    hands, awards = state.collections(), state.awards()
    calligraphy = [row[-1] for row in sheet(hands, awards)]
    for seat in seats:
        if seat in by_hand:
            touch(pad, "points", seat, amount=on_the_road(hands[seat]) + calligraphy[seat])
            touch(pad, "gifts", seat, amount=hands[seat].donated)
        elif state.journey.crossroads:
            for item, amount in figures_of(hands[seat], state).items():
                touch(pad, "set", seat, item, amount)
    if len(seats) == 2:
        touch(pad, "gifts", amount=neutral_gifts(state))
    if by_hand:
        for id in ACHIEVEMENTS:
            for seat in seats:
                holds = id in (*hands[seat].firsts, *awards.achievements[seat])
                touch(pad, "hold", seat, id, int(holds))
    touch(pad, "finish")
    assert outcome(pad) == result_of(game)


@each("yokohama")
def test_yokohama_written_and_touched(record):
    game, pad = kaido.load(record), pad_for(record)
    state = engine_of(game).state
    lists, figures = (
        ("church", "customs", "technologies"),
        ("points", "agents", "imports", "yen", "goods"),
    )
    tallies = [tally_of(state, player) for player in state.players]
    players = [
        {field: getattr(t, field) for field in (*lists, *figures, "countries")} for t in tallies
    ]
    assert written(game, players) == result_of(game)
    for seat, player in enumerate(players):
        for item, amount in (
            {field: player[field] for field in figures} | player["countries"]
        ).items():
            touch(pad, "set", seat, item, amount)
        for board in ("church", "customs"):
            for number in player[board]:
                touch(pad, "hold", seat, board, number)
        for production in player["technologies"]:
            touch(pad, "collect", seat, amount=production)
    if len(players) == 2:
        touch(pad, "dummy", amount=int("passive_dummy" not in game.options))
    touch(pad, "finish")
    assert outcome(pad) == result_of(game)


@each(*RAILWAYS)
def test_a_railway_game_summed_from_cash_shares_and_prices(record):
    game, pad = kaido.load(record), pad_for(record, quick=True)
    position = game.position()
    prices = {id: corporation["price"] for id, corporation in position["corporations"].items()}
    players = [
        {field: player[field] for field in ("cash", "shares", "privates")}
        for player in position["players"].values()
    ]
    assert written(game, players, prices=prices) == result_of(game)
    for id, price in prices.items():
        touch(pad, "price", item=id, amount=price)
    for seat, player in enumerate(players):
        for item, amount in {"cash": player["cash"], **player["shares"]}.items():
            touch(pad, "set", seat, item, amount)
        for private in player["privates"]:
            touch(pad, "hold", seat, private)
    assert outcome(pad) == result_of(game)


def answer_what_the_engine_skipped(pad, state):
    """The engine sees the map, and passes over steps that the banker must ask about."""
    banker = pad.ledger
    while not state.pending:
        if banker.step == "route":
            touch(pad, "route", amount=int(state.map.has_route(banker.state.operating())))
        elif not is_behind(banker.state, state):
            return
        elif banker.step in ("track", "run"):
            touch(pad, banker.step)
        else:
            touch(pad, "move", item="pass")


def is_behind(one, other):
    def place(state):
        step = state.pending[0].interrupted if state.pending else state.step
        return state.turns, STEPS.index(step) if step in STEPS else len(STEPS), not state.pending

    return place(one) < place(other)


def enter_on_the_banker(pad, game, move):
    """Play a move, and make the entry that a table would make for it, if any."""
    state, banker, kind = engine_of(game).state, pad.ledger, move.split()[0]
    step, cost = state.step, tile_price(state, move) if kind == "tile" else 0
    spent_on_the_map = is_behind(state, banker.state) and kind == "pass"
    power = state.title.private_named[move.split()[1]].power.kind if kind == "lay" else None
    private = state.pending[-1].private if state.pending else None
    game.play(move)
    if kind == "tile":
        touch(pad, "track", amount=cost)
    elif step == "private_station":
        touch(pad, "power", item=private.id, amount=int(kind == "station"))
    elif power == "tile_and_station" and state.step != "private_station":
        touch(pad, "power", item=move.split()[1])
    elif power == "tile_on_sale":
        touch(pad, "private_tile")
    elif kind == "lay" or (step, kind) == ("home", "station") or spent_on_the_map:
        pass
    elif kind == "station":
        touch(pad, "station")
    elif kind == "run":
        touch(pad, "run", amount=state.revenue if state.step == "dividend" else 0)
    else:
        touch(pad, "finish") if move == "stop" else touch(pad, "move", item=move)


@each(*RAILWAYS)
def test_a_railway_game_banked_move_by_move(record):
    game, pad = played(record["game"], record["players"], record["options"]), pad_for(record)
    state, shown = engine_of(game).state, set()
    for move in record["moves"]:
        enter_on_the_banker(pad, game, move)
        answer_what_the_engine_skipped(pad, state)
        if is_behind(state, pad.ledger.state) or state.pending:
            continue
        assert money(pad.ledger.state) == money(state), move
        if (state.step, state.phase) not in shown and state.step not in ("draw", "over"):
            shown.add((state.step, state.phase))
            offered, online = pad.ledger.view()["choices"], engine_of(game).choices()
            for field in ("pars", "shares", "sales", "privates", "ports", "dividends", "trains"):
                assert offered[field] == online[field]
    assert pad.ledger.is_over
    assert outcome(pad) == result_of(game)
    assert pad.ledger.view()["view"]["corporations"] == game.view(None)["corporations"]


def tile_price(state, move):
    _, hex, tile, rotation = move.split()
    atlas = layout_of(state).atlas
    lay = atlas.lay(atlas.hex_by_id[hex], atlas.tile_by_name[tile], int(rotation))
    return tile_cost(state, state.operating(), lay)


def money(state):
    return [state.bank, *(holder.cash for holder in (*state.players, *state.corporations))]
