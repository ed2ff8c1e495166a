import re

from kaido.review.adapters.adapter import told
from kaido.review.timeline import Timeline
from tests.review.games import opening, records


def test_a_line_says_that_trains_rust_exactly_where_the_log_does():
    rustings = 0
    for record in records("18tokaido"):
        timeline = Timeline(opening(record, None), 0)
        for at, move in enumerate(timeline.moves):
            before, after = timeline.engine(at), timeline.engine(at + 1)
            if str(move) == "stop" or before.state.phase is after.state.phase:
                continue
            log = [line for line in told(before, move) if not line.startswith("The pool")]
            logged = set(re.findall(r"loses .*?(\w+) trains?, rusted", "\n".join(log)))
            said = " ".join(timeline.adapter.consequences(before, move, after, 0))
            assert set(re.findall(r"The (\w+) trains rust", said)) == logged
            assert ("trains rust" in said) == bool(logged)
            rustings += bool(logged)
    assert rustings
