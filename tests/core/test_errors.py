import pytest

from kaido.core.errors import quoted


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("a\0b", "'a<U+0000>b'"),
        ("a" * 16, "'" + "a" * 16 + "'"),
        ("a" * 17, "'" + "a" * 16 + "..."),
        ("\0" * 16, "'<U+0000><U+0000>..."),
    ],
)
def test_a_quoted_value_is_cut_by_the_length_that_is_shown(value, shown):
    assert quoted(value, 16) == shown
