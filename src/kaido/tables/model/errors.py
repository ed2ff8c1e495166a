"""Why a table refuses. Each kind bears the HTTP status that says the same."""

from kaido.core.errors import KaidoError


class Refused(KaidoError):
    status = 422


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Conflict(Refused):
    """The table is not as the caller believes."""

    status = 409


class TooLarge(Refused):
    status = 413


class TooMany(Refused):
    status = 429


class Unavailable(Refused):
    """The database or a worker failed. Nothing that was acknowledged is lost."""

    status = 503


def no_such_table() -> NotFound:
    return NotFound("There is no such table. Its creator may have deleted it.")
