"""What `make` does, in Python so that it works without make too: `python -m tasks run`."""

import sys

# An old Python must be able to read this file, so it holds nothing else.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("kaido needs Python 3.11 or newer. Install it from https://www.python.org/downloads/")
