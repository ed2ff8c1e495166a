"""Making entries on a pad, and reading it."""

from kaido.pads.live.ledger import Touch


def touch(pad, kind, seat=None, item="", amount=0):
    """Gives the touch's id."""
    id = str(len(pad.touches))
    enter(pad, Touch(id, kind, seat, item, amount))
    return id


def outcome(pad):
    result = pad.ledger.result()
    return [row["total"] for row in result.breakdown], result.ranks


def enter(pad, touch):
    """Enter one touch, or raise why it does not count."""
    for error in pad.enter([touch]).values():
        raise error
