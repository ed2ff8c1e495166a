import pytest

from kaido.review.luck import gains
from kaido.review.timeline import Timeline
from tests.helpers import played
from tests.review.games import opening, records, reviewed


@pytest.mark.parametrize(("card", "worth"), [(2, -0.5), (3, 0.5)])
def test_a_hot_spring_is_half_a_point_of_luck_for_the_bather(card, worth):
    game = played("tokaido", 3, ["first_journey"], ["draw 0 1 2", "go 5", f"draw {card}"])
    timeline = Timeline(game, 0)
    found = {gain["seat"]: gain["score"]["value"] for gain in gains(timeline, 2, effort=1)}
    assert found[timeline.decisions[1].seat] == pytest.approx(worth, abs=0.3)
    assert sum(found.values()) == pytest.approx(0, abs=1e-3)


def test_the_draws_before_one_decision_are_weighed_together():
    record = records("yokohama")[0]
    keep = next(at for at, move in enumerate(record["moves"]) if move.startswith("keep"))
    assert Timeline(opening(record, keep), 0).draws == {0: keep}
    assert Timeline(opening(record, keep - 1), 0).draws == {}


def test_18tokaido_has_none():
    verdicts = reviewed(opening(records("18tokaido")[0], 3))["verdicts"]
    assert [verdict["luck"] for verdict in verdicts] == [None, None]
