"""`kaido serve` as a process of its own, for the fault tests and the benchmarks."""

import re
import subprocess
import sys
from typing import Self

UNLIMITED = ["requests_per_minute", "tables_per_hour", "sockets_per_address"]


class ServerProcess:
    def __init__(self, url: object, *arguments: str) -> None:
        limits = [f"--limit={name}=100000000" for name in UNLIMITED]
        fixed = ["--port=0", "--no-browser", "--bot-pace=0", f"--database={url}"]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "kaido", "serve", *fixed, *limits, *arguments],
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        assert self._process.stdout
        self.pid, self._output = self._process.pid, self._process.stdout
        greeting = re.search(r"http://127\.0\.0\.1:(\d+)", self._output.readline())
        assert greeting, "The server did not start."
        self.address, self.port = greeting[0], int(greeting[1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def stop(self, signal: int) -> int:
        """Its exit status after this signal."""
        self._process.send_signal(signal)
        return self._process.wait()

    def kill(self) -> None:
        """As `kill -9` does."""
        self._process.kill()
        self._process.wait()
        self._output.close()


def living_processes() -> dict[int, tuple[int, int]]:
    """Each one's parent and its resident kilobytes, by id. Windows has no `ps`."""
    command = ["ps", "-A", "-o", "pid=,ppid=,rss=,stat="]
    rows = map(str.split, subprocess.check_output(command, encoding="utf-8").splitlines())
    return {int(pid): (int(parent), int(kb)) for pid, parent, kb, state in rows if state[0] != "Z"}
