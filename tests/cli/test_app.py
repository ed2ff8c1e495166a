import pytest


@pytest.mark.parametrize(
    ("arguments", "named"), [(["replay"], "file"), (["tables", "reissue", "abc"], "player")]
)
def test_a_missing_argument_is_named(command, arguments, named):
    """Beside a recent click, typer 0.16 runs the command with None in its place."""
    status, _, error = command(*arguments)
    assert (status, "Missing argument" in error, named in error.lower()) == (2, True, True)
