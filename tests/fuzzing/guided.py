"""Coverage-guided fuzzing of one target, with libFuzzer's flags or a saved input to replay:

python -m tests.fuzzing.guided exports -max_total_time=600
"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

# The first two are the limits for each input.
FLAGS = ["-rss_limit_mb=1024", "-timeout=10", "-max_total_time=20", "-len_control=0"]
SOURCE = Path(__file__).parents[2] / "src"


def rules():
    """The modules that read nothing. Their coverage would only slow each try."""
    files = SOURCE.glob("kaido/games/*/**/*.py")
    paths = (file.relative_to(SOURCE).with_suffix("") for file in files)
    return [".".join(p.parts) for p in paths if {"interchange", "notation"}.isdisjoint(p.parts)]


def as_value(data):
    """JSON, or else text."""
    text = data.decode(errors="replace")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def as_bytes(value):
    return value if isinstance(value, bytes) else json.dumps(value).encode()


def main(name, *flags):
    sys.path.insert(0, str(SOURCE))  # compiled code shows no coverage
    with atheris.instrument_imports(include=["kaido"], exclude=rules()):
        from tests.fuzzing.targets import with_bytes, with_values

        targets = (with_values() | with_bytes())[name]
    decode = as_value if name in with_values() else bytes

    def try_one(data):
        """Two bytes choose the sample, and the rest stand in its place."""
        _, read = targets[int.from_bytes(data[:2]) % len(targets)]
        read(decode(data[2:]))

    with tempfile.TemporaryDirectory() as corpus:
        for number, (good, _) in enumerate(targets):
            Path(corpus, str(number)).write_bytes(number.to_bytes(2) + as_bytes(good))
        replays = any(not flag.startswith("-") for flag in flags)
        atheris.Setup([name, *FLAGS, *flags, *([] if replays else [corpus])], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
