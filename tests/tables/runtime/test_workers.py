import asyncio
import os
import time
from contextlib import closing

import pytest

import kaido
from kaido.tables.model.errors import Refused, TooMany, Unavailable
from kaido.tables.runtime.workers import NICENESS, Workers


def test_a_job_runs_in_another_process_which_is_replaced_if_it_overruns_or_dies():
    async def story(workers):
        first = await workers.run(os.getpid)
        with pytest.raises(kaido.BadSetup, match="no bot"):
            await workers.run(kaido.bot, "genius")
        assert await workers.run(os.getpid) == first != os.getpid()
        with pytest.raises(Refused, match="limit of 2 seconds"):
            await workers.run(time.sleep, 600)
        with pytest.raises(Unavailable):
            await workers.run(os._exit, 1)
        assert await workers.run(os.getpid) != first

    with closing(Workers(1, 2)) as workers:
        asyncio.run(story(workers))


@pytest.mark.skipif(not hasattr(os, "nice"), reason="This system has no priorities of that kind.")
def test_a_worker_can_have_a_lower_priority():
    with closing(Workers(1, 60, niceness=NICENESS)) as workers:
        assert asyncio.run(workers.run(os.nice, 0)) == min(os.nice(0) + NICENESS, 19)


def test_work_beyond_the_queue_is_refused():
    async def story(workers):
        jobs = [workers.run(abs, -1) for _ in range(3)]
        return await asyncio.gather(*jobs, return_exceptions=True)

    with closing(Workers(1, 60, most_waiting=1)) as workers:
        first, second, third = asyncio.run(story(workers))
    assert (first, second, type(third)) == (1, 1, TooMany)
