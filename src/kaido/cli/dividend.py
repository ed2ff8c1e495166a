"""`kaido dividend`."""

import re
from dataclasses import asdict
from typing import Annotated

import typer

import kaido
from kaido.cli.output import AsJson, print_json
from kaido.dividends.facts import MOST_COUNTED
from kaido.dividends.names import title_named
from kaido.dividends.reference import MOST_MONEY, credit, look_up, result_of, source
from kaido.dividends.wording import capital


def dividend(
    title: Annotated[
        list[str], typer.Argument(metavar="TITLE", help="An 18xx title, such as 1846.")
    ],
    paid: Annotated[int, typer.Option(max=MOST_MONEY, help="The dividend on all shares together.")],
    price: Annotated[int, typer.Option(max=MOST_MONEY, help="One share's price before the move.")],
    kind: Annotated[
        str | None, typer.Option(help="minor, major, regional, small, medium or large.")
    ] = None,
    shares: Annotated[
        int | None, typer.Option(max=MOST_COUNTED, help="How many shares the company has.")
    ] = None,
    phase: Annotated[str | None, typer.Option(help="The name of the phase.")] = None,
    payout: Annotated[str, typer.Option(help="full, half, three_quarters or plus_200.")] = "full",
    zone: Annotated[str, typer.Option(help="plain, grey, blue or edge.")] = "plain",
    regions: Annotated[
        int | None, typer.Option(max=MOST_COUNTED, help="1830BC: irrigated regions.")
    ] = None,
    percent: Annotated[float | None, typer.Option(help="18MW: the payout percentage.")] = None,
    as_json: AsJson = False,
) -> None:
    """How a dividend moves the share price in an 18xx title."""
    found = title_named(" ".join(title))
    facts = {
        "kind": kind and _word(kind),
        "shares": shares,
        "phase": phase,
        "payout": _word(payout),
        "zone": _word(zone).replace("gray", "grey"),
        "regions": regions,
        "percent": percent,
    }
    try:
        move = kaido.dividend_move(found.name, paid=paid, price=price, **facts)
    except kaido.KaidoError as error:  # here a fact is a flag
        raise kaido.KaidoError(re.sub(r"`(\w+)`", r"--\1", str(error), count=1)) from None
    if as_json:
        print_json({"title": found.name, **asdict(result_of(move))})
        return
    answer = look_up(found, paid, price, facts)
    print(f"{capital(answer.outcome) if move.covered else 'Not covered'}.\n{move.why}")
    if step := answer.next_step:
        print(f"From {step.least} paid, it {step.outcome}.")
    for note in move.notes:
        print(f"Note: {note}")
    print(credit(), source(), sep="\n")


def _word(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())
