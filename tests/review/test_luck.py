import pytest

from kaido.review.luck import gains
from kaido.review.timeline import Timeline
from tests.helpers import played
from tests.review.games import opening, records, reviewed


@pytest.mark.parametrize(("card", "worth"), [(2, -0.5), (3, 0.5)])
def test_a_hot_spring_is_half_a_point_of_luck_for_the_bather_alone(card, worth):
    game = played("tokaido", 3, ["first_journey"], ["draw 0 1 2", "go 5"])
    game.play(f"draw {card}")
    [gain] = gains(Timeline(game, 0), 2, effort=0.5)
    assert gain["seat"] == Timeline(game, 0).decisions[1].seat
    assert gain["score"]["value"] == pytest.approx(worth, abs=0.4)


def test_yokohamas_town_is_nobodys_luck_and_a_hand_is_its_holders():
    record = records("yokohama")[0]
    keep = next(at for at, move in enumerate(record["moves"]) if move.startswith("keep"))
    timeline = Timeline(opening(record, keep), 0)
    found = [gain for at in timeline.draws() for gain in gains(timeline, at, effort=1)]
    assert [(gain["at"], gain["seat"]) for gain in found] == [(keep - 2, 0), (keep - 1, 1)]
    assert any(gain["score"]["value"] for gain in found)


def test_18tokaido_has_none():
    verdicts = reviewed(opening(records("18tokaido")[0], 3))["verdicts"]
    assert [verdict["luck"] for verdict in verdicts] == [None, None]
