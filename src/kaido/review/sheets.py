"""A review's tables, for spreadsheets."""

from kaido.core.spreadsheet import csv_text
from kaido.review.schemas import Review, Table


def sheets(review: Review) -> dict[str, Table]:
    """By name: the chart and the mistakes as tables, and then the review's own."""
    tables = [_chart(review), _mistakes(review), *review["tables"]]
    return {table["name"]: table for table in tables}


def as_csv(table: Table) -> str:
    return csv_text([table["columns"], *table["rows"]])


def _chart(review: Review) -> Table:
    names = review["players"]
    return {
        "name": "chart",
        "title": "Scores and chances",
        "note": "The chances are estimates.",
        "columns": ["Move", "When", *names, *(f"{name}: estimated chance" for name in names)],
        "rows": [[m["at"], m["when"], *m["scores"], *m["chances"]] for m in review["chart"]],
    }


def _mistakes(review: Review) -> Table:
    return {
        "name": "mistakes",
        "title": "Costliest decisions",
        "note": "A loss with an error of 0 is exact.",
        "columns": ["Player", "At", "When", "Played", "Better", "Loss", "Error", "Reason"],
        "rows": [
            [
                name,
                mistake["at"],
                mistake["when"],
                "; ".join(mistake["played"]),
                "; ".join(mistake["better"]),
                mistake["loss"]["value"],
                mistake["loss"]["error"],
                mistake["reason"],
            ]
            for name, verdict in zip(review["players"], review["verdicts"], strict=True)
            for mistake in verdict["mistakes"]
        ],
    }
