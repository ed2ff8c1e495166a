"""How long a move takes to show in Chromium, on a local server. The work is in `web/benchmarks`."""

import sys

from tasks.shell import WEB, run
from tasks.web import install_browser, npm

if __name__ == "__main__":
    install_browser()
    run(npm(), "run", "--silent", "bench", cwd=WEB, KAIDO_PYTHON=sys.executable)
