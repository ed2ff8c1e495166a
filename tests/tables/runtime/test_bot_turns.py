from kaido.tables.actions import moves, undo
from kaido.tables.actions.advance import advance
from kaido.tables.actions.create import TableRequest, requested_table
from kaido.tables.runtime import bot_turns, jobs
from kaido.tables.runtime.workers import Workers
from kaido.tables.settings import Settings
from tests.hosting import create, eventually, serving


def table_of(game, *seats):
    table = requested_table(TableRequest(game, [], seats), "Aki", Settings(bot_pace=1))
    advance(table)
    return table


def play(table, move):
    moves.play_for_bot(table, table.number, move)
    advance(table)


def play_first(table):
    play(table, str(table.history.game.legal_moves()[0]))


def in_mid_turn():
    """Two Yokohama bots, and what the first intends after its first turn's first move."""
    table = table_of("yokohama", (None, "easy"), (None, "easy"))
    while str(table.history.game.legal_moves()[0]).startswith("keep"):
        play_first(table)
    task = bot_turns.next_task(table, None)
    intent = task.intent._replace(moves=jobs.think(task.spot, task.level))
    play(table, intent.moves[0])
    return table, intent.rest()


def test_a_yokohama_turn_is_not_thought_out_again_at_each_move(url, monkeypatch):
    thoughts, run = [], Workers.run

    async def noting(workers, job, *args):
        moves = await run(workers, job, *args)
        thoughts.append(moves)
        return moves

    monkeypatch.setattr(Workers, "run", noting)
    with serving(url, {"bot_rounds": 3}) as client:
        host = create(client, "yokohama", {"bot": "easy"}, {"bot": "easy"})
        eventually(lambda: host.state["is_over"])
        decisions = [move for move in host.moves if not move.startswith(("draw", "stop"))]
    assert 6 <= len(thoughts) < len(decisions) / 2


def test_the_rest_of_a_turn_is_kept_only_while_its_next_move_is_legal():
    table, rest = in_mid_turn()
    assert rest.moves
    assert bot_turns.next_task(table, rest).intent == rest
    assert bot_turns.next_task(table, rest._replace(moves=["end"])).intent.moves == []


def test_an_undo_drops_the_rest_of_a_turn_though_its_moves_are_still_legal():
    table = table_of("18tokaido", ("Aki", None), (None, "easy"))
    moves.play(table, "Aki", table.number, ["private ST 80"])
    advance(table)
    intent = bot_turns.Intent(table.number, 1, ["private FM 60"])
    assert bot_turns.next_task(table, intent).intent == intent
    undo.undo(table, "Aki", table.number, None)
    advance(table)
    assert bot_turns.next_task(table, intent) is None
    moves.play(table, "Aki", table.number, ["private ST 80"])
    advance(table)
    assert bot_turns.next_task(table, intent).intent.moves == []


def test_a_turn_s_first_move_takes_longest_and_a_forced_one_least():
    table = table_of("yokohama", (None, "easy"), (None, "easy"))
    history, seen = table.history, set()
    while history.engine.round() < 4:
        task = bot_turns.next_task(table, None)
        opens = not history.decisions or history.decisions[-1].turn != history.engine.turn()
        forced = len(history.game.legal_moves()) == 1
        seen.add(("forced" if forced else "first" if opens else "later", task.seconds))
        play(table, jobs.think(task.spot, task.level)[0])
    assert seen == {("first", 1), ("later", 0.5), ("forced", 0.25)}
    table.sheet.hurry = True
    assert bot_turns.next_task(table, None).seconds == 0
