import pytest

pytest.register_assert_rewrite("tests.hosting")

from tests.hosting import server, url  # noqa: E402, F401 - fixtures
