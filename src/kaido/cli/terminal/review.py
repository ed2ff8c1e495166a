"""A review, for the terminal."""

from collections.abc import Collection, Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from kaido.cli.output import printable, tabled
from kaido.games import definition
from kaido.review import schemas
from kaido.review.schemas import BestMove, Chances, Estimate, Mistake, Review, TurningPoint
from kaido.review.summary import Reviewed, totals

_HOW_TO_READ = (
    "A figure with ± is an estimate, with its standard error. A decision is judged on what its "
    "player could know, by what it takes from their lead at the end. For the position before one: "
    "kaido replay FILE --at N."
)


def report(review: Review, title: str, seats: Collection[int]) -> Iterator[RenderableType]:
    state = "" if review["is_over"] else ", unfinished"
    yield Text(f"{title}, {review['moves']} moves{state}", style="bold")
    yield _summary(review, seats)
    if review["chart"]:
        yield _course(review)
    if points := review.get("turning_points"):
        yield Text("Turning points", style="bold")
        yield _story(review, points)
    for table in review["tables"]:
        yield _missed(table) if table["name"] == "runs" else _table(table)
    for seat in sorted(set(seats), key=review["ranks"].__getitem__):
        yield from _verdict(review, seat)
    yield Text(_HOW_TO_READ, style="dim")


def summary_report(name: str, reviewed: list[Reviewed]) -> Iterator[RenderableType]:
    yield Text(printable(f"{name}, in {len(reviewed)} games"), style="bold")
    games = tabled(None, ["File", "Game"], ["Rank", "Score", "Clear losses", "Luck"])
    worst = _lines()
    for each in reviewed:
        review, seat = each["review"], each["seat"]
        verdict, file = review["verdicts"][seat], Text(printable(each["file"]))
        games.add_row(
            file,
            definition(review["game"]).title,
            f"{review['ranks'][seat]} of {len(review['players'])}",
            str(review["scores"][seat]),
            _figure(review, verdict["loss"]),
            _figure(review, verdict["luck"], "+") if verdict["luck"] else "",
        )
        for mistake in verdict["mistakes"][:1]:
            worst.add_row("File", file)
            _add_mistake(worst, review, mistake)
    means = tabled("By game", ["Game"], ["Played", "Won", "Mean score", "Mean losses", "Mean luck"])
    for total in totals(reviewed):
        means.add_row(
            definition(total["game"]).title,
            str(total["games"]),
            str(total["wins"]),
            f"{total['mean_score']:.1f}",
            f"{total['mean_loss']:.1f}",
            "" if total["mean_luck"] is None else f"{total['mean_luck']:+.1f}",
        )
    yield from (games, means, Text("The worst mistake of each game", style="bold"))
    yield Padding(worst, (0, 0, 1, 2), expand=False)


def _lines() -> Table:
    return Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))


def _story(review: Review, points: list[TurningPoint]) -> RenderableType:
    lines = _lines()
    for point in points:
        moved = [
            f"{name} {_percent(before, False)} to {_percent(after, False)}"
            for name, before, after in zip(
                review["players"], point["before"], point["after"], strict=True
            )
            if abs(after - before) >= 0.1
        ]
        heading = Text(printable(f"{point['when']}: {'; '.join(moved)}"))
        lines.add_row(f"At {point['at']}", heading, style="bold")
        _add_sentences(lines, "  Why", point["what"])
        _add_sentences(lines, "  Then", point["line"])
    return Padding(lines, (0, 0, 1, 2), expand=False)


def _add_sentences(lines: Table, label: str, sentences: list[str]) -> None:
    if sentences:
        lines.add_row(label, Text(printable(" ".join(sentences))))


def _summary(review: Review, seats: Collection[int]) -> Table:
    verdicts = review["verdicts"]
    lucky = any(verdict["luck"] for verdict in verdicts)
    score = "Score" if review["unit"] == "points" else "Worth"
    table = tabled(
        None, ["Player"], ["Rank", score, "Decisions", "Clear losses", *["Luck"] * lucky]
    )
    for seat in sorted(range(len(verdicts)), key=review["ranks"].__getitem__):
        verdict, judged = verdicts[seat], seat in seats
        loss = _figure(review, verdict["loss"]) if verdict["loss"]["value"] else "none"
        table.add_row(
            printable(review["players"][seat]),
            str(review["ranks"][seat]),
            str(review["scores"][seat]),
            str(verdict["decisions"]) if judged else "",
            loss if judged else "",
            *([_figure(review, verdict["luck"], "+")] if verdict["luck"] else []),
        )
    return table


def _course(review: Review) -> Table:
    """As each round opens, and at the end."""
    chart = review["chart"]
    rows = [(when, next(round)) for when, round in groupby(chart, lambda each: each["when"])]
    rows.append(("End" if review["is_over"] else "Now", chart[-1]))
    table = tabled("Standing, and estimated chance to win", ["From"], review["players"])
    for when, moment in rows:
        pairs = zip(moment["scores"], moment["chances"], strict=True)
        cells = (f"{score} {_percent(chance, when == 'End'):>4}" for score, chance in pairs)
        table.add_row(when, *cells)
    return table


def _percent(chance: float, settled: bool) -> str:
    if settled or 0.01 <= chance <= 0.99:
        return f"{chance:.0%}"
    return "<1%" if chance < 0.01 else ">99%"


def _table(table: schemas.Table) -> Table:
    grid = tabled(table["title"], table["columns"][:1], table["columns"][1:])
    for row in table["rows"]:
        grid.add_row(*("" if cell is None else printable(str(cell)) for cell in row))
    return grid


def _missed(runs: schemas.Table) -> RenderableType:
    short = [row for row in runs["rows"] if row[-1]]
    if not short:
        return Text("No run earned less than the best.\n")
    missed = sum(int(row[-1] or 0) for row in short)
    title = f"Runs below the best: {len(short)} of {len(runs['rows'])}, missing {missed} in all"
    return _table({**runs, "title": title, "rows": short})


def _verdict(review: Review, seat: int) -> Iterator[RenderableType]:
    verdict = review["verdicts"][seat]
    yield Text(printable(review["players"][seat]), style="bold")
    lines = _lines()
    for mistake in verdict["mistakes"]:
        _add_mistake(lines, review, mistake)
    if not verdict["mistakes"]:
        lines.add_row("Mistakes", "None stands clear of the noise.")
    for best in verdict.get("best_moves", []):
        _add_best_move(lines, review, best)
    for swing in verdict["swings"]:
        word = "Lucky" if swing["gain"]["value"] > 0 else "Unlucky"
        gain = _amount(review, swing["gain"], "+")
        lines.add_row(word, printable(f"{gain}, {swing['when']}: {swing['what']}"))
    yield Padding(lines, (0, 0, 1, 2), expand=False)


def _add_mistake(lines: Table, review: Review, mistake: Mistake) -> None:
    cost = f"{mistake['when']}: cost {_amount(review, mistake['loss'])}"
    lines.add_row(f"At {mistake['at']}", cost + _chances(mistake.get("chances")), style="bold")
    _add_moves(lines, "  Played", mistake["did"], mistake["played"])
    _add_sentences(lines, "    then", mistake.get("played_line", []))
    _add_moves(lines, "  Better", mistake["reason"], mistake["better"])
    _add_sentences(lines, "    then", mistake.get("line", []))


def _add_best_move(lines: Table, review: Review, best: BestMove) -> None:
    gain = f"{best['when']}: a best move, which gained {_amount(review, best['gain'])}"
    lines.add_row(f"At {best['at']}", gain + _chances(best["chances"]), style="bold")
    _add_moves(lines, "  Played", best["reason"], best["played"])
    _add_sentences(lines, "    then", best["line"])
    _add_moves(lines, "  Obvious", best["instead"], best["obvious"])


def _add_moves(lines: Table, label: str, words: str, moves: list[str]) -> None:
    lines.add_row(label, Text.assemble(printable(words), (f" [{', '.join(moves)}]", "dim")))


def _chances(chances: Chances | None) -> str:
    if chances is None:
        return ""
    played, other = (_percent(each, False) for each in (chances["played"], chances["other"]))
    return "" if played == other else f"; {played} to win, rather than {other}"


def _figure(review: Review, estimate: Estimate, sign: str = "") -> str:
    digits = 1 if review["unit"] == "points" else 0
    error = f" ± {estimate['error']:.{digits}f}" if estimate["error"] else ""
    return f"{estimate['value']:{sign}.{digits}f}{error}"


def _amount(review: Review, estimate: Estimate, sign: str = "") -> str:
    figure, unit = _figure(review, estimate, sign), review["unit"]
    return f"{figure} {unit}" if unit == "points" else f"{unit}{figure}"
