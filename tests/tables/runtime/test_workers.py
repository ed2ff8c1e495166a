import asyncio
import os
import signal
import time
from contextlib import closing
from types import SimpleNamespace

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
        jobs = [workers.run(abs, -number) for number in (1, 1, 2, 3)]
        return await asyncio.gather(*jobs, return_exceptions=True)

    with closing(Workers(1, 60, most_waiting=1)) as workers:
        *answers, last = asyncio.run(story(workers))
    assert (answers, type(last)) == ([1, 1, 2], TooMany)


def test_a_flood_of_jobs_holds_up_neither_another_table_nor_another_kind():
    async def story(workers):
        async def run(job, table, number):
            await workers.run(job, SimpleNamespace(table=table, number=number))
            done.append((job, table))

        one_table = [run(repr, "flood", number) for number in range(20)]
        many_tables = [run(bool, f"table {number}", 0) for number in range(20)]
        await asyncio.gather(*one_table, *many_tables, run(repr, "quiet", 0), run(str, "flood", 0))

    done = []
    with closing(Workers(1, 60, most_waiting=50)) as workers:
        asyncio.run(story(workers))
    assert max(done.index((repr, "quiet")), done.index((str, "flood"))) < 5


@pytest.mark.parametrize("is_busy", [False, True])
def test_a_killed_worker_is_logged_and_its_job_done_by_another(is_busy, caplog):
    async def story(workers):
        pid = await workers.run(os.getpid)
        job = asyncio.ensure_future(workers.run(time.sleep, 0.5 * is_busy))
        await asyncio.sleep(0.2)
        os.kill(pid, signal.SIGTERM)
        await job
        assert await workers.run(os.getpid) != pid

    with closing(Workers(1, 60)) as workers:
        asyncio.run(story(workers))
    assert "killed" in caplog.text
