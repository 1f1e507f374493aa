"""Which kernels are culled, on a stand-in for Jupyter's manager whose clocks can be put back."""

import asyncio
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from searoom.publish.server.open_pages import CULL_WHEN_FULL_AFTER, OpenPages


class Manager(dict):
    get_kernel = dict.__getitem__

    def kernel_model(self, kernel):
        return vars(self[kernel])

    async def shutdown_kernel(self, kernel, now):
        del self[kernel]


def test_only_our_own_abandoned_kernels_are_culled_and_sooner_when_full():
    idle = {"theirs": 600, "asleep": 6, "open": 600, "away": 2, "new": 0}

    async def run():
        manager = Manager({name: SimpleNamespace(connections=int(name == "open")) for name in idle})
        pages = OpenPages(manager, limit=3)
        for name, minutes in idle.items():
            if name != "theirs":
                pages.add(name, asyncio.Lock())
            manager[name].last_activity = datetime.now(UTC) - timedelta(minutes=minutes)
        await pages.cull()
        assert set(manager) == {"theirs", "open", "away", "new"} and pages.full
        await pages.cull(CULL_WHEN_FULL_AFTER)
        assert set(manager) == {"theirs", "open", "new"} and not pages.full

    asyncio.run(run())


def test_a_place_is_free_as_soon_as_its_kernel_is_being_shut_down():
    full_meanwhile = []

    class Slow(Manager):
        async def shutdown_kernel(self, kernel, now):
            await asyncio.sleep(0)
            full_meanwhile.append(pages.full)
            del self[kernel]

    async def run():
        pages.add("leaving", asyncio.Lock())
        assert pages.full
        await asyncio.gather(pages.dismiss("leaving"), pages.dismiss("leaving"))

    pages = OpenPages(Slow(leaving=SimpleNamespace()), limit=1)
    asyncio.run(run())
    assert full_meanwhile == [False]
