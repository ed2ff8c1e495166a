import pytest

import kaido
from kaido.games.eighteenxx import notation


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        (" Par  ysl 80\n", "par YSL 80"),
        ("BUY ysl IPO", "buy YSL ipo"),
        ("private fm 1 - 60", "private FM 1-60"),
        ("bid fm 55-55", "bid FM 55"),
        ("train d Pool", "train D pool"),
        ("train 3 src 1-240", "train 3 SRC 1-240"),
        ("tile j8 x3 2", "tile J8 X3 2"),
        ("station j8 / 1", "station J8/1"),
        ("run 2: i9 - j10  d:c9-d10", "run 2:I9-J10 D:C9-D10"),
        ("Run None", "run none"),
        ("draw kan", "draw KAN"),
    ],
)
def test_a_move_is_read_in_any_case_and_spacing(typed, spelled):
    assert str(notation.parse(typed)) == spelled


@pytest.mark.parametrize(
    "text",
    [
        "",
        "par YSL",
        "par YSL ²",
        "par YSL " + "9" * 5000,
        "buy YSL bank",
        "sell YSL -1",
        "private FM 60-1",
        "train 3 SRC",
        "train 3 bank 180",
        "tile I9 57 6",
        "run I9-J10",
        "run 2:I9-",
        "pass now",
    ],
    ids=lambda text: text[:20],
)
def test_other_text_is_unreadable(text):
    with pytest.raises(kaido.UnreadableMove):
        notation.parse(text)


def test_only_so_many_texts_are_remembered():
    first = notation.parse("bid FM 0")
    assert notation.parse("bid FM 0") is first
    for price in range(1, notation.MOST_REMEMBERED + 1):
        notation.parse(f"bid FM {price}")
    assert notation.parse("bid FM 0") is not first
