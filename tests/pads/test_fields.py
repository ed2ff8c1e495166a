import pytest

from kaido.pads.errors import BadPad
from kaido.pads.fields import number


@pytest.mark.parametrize(("text", "meant"), [("9.0E+01", 90), ("1,25e2", 125), ("3.000E+00", 3)])
def test_a_spreadsheets_scientific_figure_is_read_where_it_is_exact(text, meant):
    assert number(text, "Cash") == meant


@pytest.mark.parametrize("text", ["1.23E+04", "1.25E+01"])
def test_one_that_may_be_rounded_or_is_not_whole_is_refused(text):
    with pytest.raises(BadPad, match="is not a whole number"):
        number(text, "Cash")
