"""The error of a score pad."""

from kaido.core.errors import KaidoError


class BadPad(KaidoError):
    """A pad that cannot be read, or that no game could have led to."""
