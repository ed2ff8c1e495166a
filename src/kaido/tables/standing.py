"""Standing orders at a table."""

from kaido.tables.table import Table


def carry_out(table: Table) -> None:
    return


def before_rewind(table: Table, kept: int) -> None:
    return


def shown(seat: object) -> None:
    return None
