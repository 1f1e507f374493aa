"""Twelve phones and a big screen: their memory, an order's delay, and how many such rooms two cores hold.

The baseline is Play under Voila, with a kernel for each page. The phones are sockets that say what a page
says, each with a board of its own size, half of them in French. A second room's captains play meanwhile.
Then a class of thirty takes the whole course.
"""

import asyncio
import os
import re
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from searoom.rooms.classroom import SetClass
from searoom.rooms.hub import Hub
from searoom.rooms.log import Log
from searoom.widgets.classroom.plan import Plan
from tests.browser.harness import Tab, chromium, serving, wait_until
from tests.rooms.driving import setting
from tests.rooms.serving import Page, until

BOARD = "amiraux/four-fleets"
SEATS = [fleet + ship for fleet in "rbgp" for ship in "fgc"]
PUPILS = 30
SECONDS = 45
"""Of play."""
SECONDS_FOR_AN_ORDER = 5
"""The pace at which a room is reckoned: a game of 20 minutes, which is brisk."""


def megabytes(server):
    return sum(each.memory_info().rss for each in [server.process, *server.process.children(True)]) / 1e6


def cpu(server):
    return sum(server.process.cpu_times()[:2])


def under_voila():
    """The memory of a server with no room, and what one page of Play adds to it."""
    with serving() as server, chromium() as browser:
        with Tab(browser, server.url) as tab:
            tab.open("glossary.html")
        bare = megabytes(server)
        with Tab(browser, server.url, phone=True) as tab:
            tab.open(f"play.ipynb#board={BOARD}").get_by_role("button", name="Set sail").click()
            tab.page.locator(".board[data-painted]").wait_for()
            (kernel,) = server.kernels()
            return bare, kernel.memory_info().rss / 1e6


def opened(server):
    wait_until(lambda: "?key=" in server.log())
    return re.search(r"room/(\w+)\?key=(\S+)", server.log()).groups()


async def seated(url, code, key):
    phones = []
    for i, seat in enumerate(SEATS):
        phone = Page(url, code, ("en", "fr")[i % 2])
        await phone.open("" if i else key, size=[344 + 6 * i, 480 + 9 * i, 2])
        await phone.press(f'data-seat="{seat}"')
        phones.append(phone)
    return phones, await Page(url, code, big=True).open(size=[1075, 1080, 1])


async def captains_at_work(url, code, key):
    """A room in which good captains play each other as fast as it lets them, with one onlooker."""
    host = await Page(url, code).open(key, size=None)
    await host.press('data-act="set_skill"', "good")
    await host.press('data-act="set_quick"', True)
    await host.press('data-act="begin"')
    return host


def step(page):
    return int(re.search(r'data-at="(\d+)"', page.html)[1])


async def play(server, phones, screen, seconds):
    """From a press that makes a step until all thirteen have it. Returns each delay, and its CPU."""
    pages, delays, end = [*phones, screen], [], time.monotonic() + seconds
    arrived = {}
    for page in pages:
        page.heard = lambda _, page=page: (
            page.stage and arrived.setdefault((page, step(page)), time.monotonic())
        )
    while time.monotonic() < end and screen.stage != "over":
        phone = next((each for each in phones if each.stage in ("ordering", "talking")), None)
        if phone is None:
            await asyncio.sleep(0.01)
            continue
        if phone.stage == "ordering":
            await phone.deliver(phone.pressing('data-act="hint"'))
        before, start, spent = step(phone), time.monotonic(), cpu(server)
        await phone.play()
        if (at := step(phone)) > before:
            while not all(step(page) >= at for page in pages):
                await asyncio.sleep(0.002)
            firsts = (min(t for (who, n), t in arrived.items() if who is page and n >= at) for page in pages)
            delays.append((max(firsts) - start, cpu(server) - spent))
    return delays


async def one_room(server, other):
    url = server.url
    phones, screen = await seated(url, *opened(server))
    await phones[0].press('data-act="begin"')
    await until(lambda: all(page.stage for page in (*phones, screen)))
    spent, first = cpu(server), step(screen)
    await play(server, phones, screen, SECONDS / 3)
    each = (cpu(server) - spent) / (step(screen) - first)
    captains = await captains_at_work(url, *other)
    delays = await play(server, phones, screen, SECONDS * 2 / 3)
    sent = sum(map(len, phones[1].frames)) / step(screen) / 1e3
    return megabytes(server), delays, each, sent, step(captains)


async def one_class(server, code, key):
    """The whole course. Returns the memory, and the delay and CPU of each slide and of each answer."""
    url, slides, answers = server.url, [], []
    teacher = await Page(url, code).open(key, size=[1000, 1020, 1])
    phones = [
        await Page(url, code, ("en", "fr")[i % 2]).open(size=[344 + 3 * i, 360 + 2 * i, 2])
        for i in range(PUPILS)
    ]
    await asyncio.sleep(1)

    async def timed(times, action, done):
        start, spent = time.monotonic(), cpu(server)
        await action
        await until(done)
        times.append((time.monotonic() - start, cpu(server) - spent))

    def slide(page):
        return re.search(r'data-slide="(\w+)"', page.html)[1]

    while slide(teacher) != "end":
        onward = teacher.press('data-keys="ArrowRight')
        await timed(slides, onward, lambda: all(slide(phone) == slide(teacher) for phone in phones))
        for i, phone in enumerate(phones if slide(teacher) == "ask" else ()):
            while phone.stage != "over":
                if phone.stage != "ordering":
                    await asyncio.sleep(0.01)
                    continue
                heard = len(teacher.frames)
                await timed(answers, answer(phone, i), lambda heard=heard: len(teacher.frames) > heard)
    return megabytes(server), slides, answers


async def answer(phone, number):
    """Each sails a little differently, or else gives the order that is laid out."""
    render = phone.render
    await phone.ask(kind="drop", handle="helm-ship", to=[22 + number / 5, 30])
    if phone.stage == "ordering" and phone.render > render:
        await phone.press('data-act="(order|take_offer)"')


def report(delays):
    for times, measure in zip(zip(*delays, strict=True), ("(goal 250)", "of the server's CPU"), strict=True):
        usual, late = median(times) * 1000, quantiles(times, n=20, method="inclusive")[-1] * 1000
        print(f"  {usual:.0f} ms, and at the 95th percentile {late:.0f} ms {measure}")


def a_class(bare):
    with tempfile.TemporaryDirectory() as folder:
        course = SetClass.model_validate_json(Plan.usual("amiraux").for_a_room())
        room = Hub(Log(Path(folder))).open(course).room
        with serving(more=["--rooms", folder]) as server:
            size, slides, answers = asyncio.run(one_class(server, room.code, room.host_key))
    print(f"A class of {PUPILS} phones adds {size - bare:.0f} MB (goal 150).")
    print(f"Each of its {len(slides)} slides reached the last phone in")
    report(slides)
    print(f"Each of its {len(answers)} orders reached the teacher's screen in")
    report(answers)


def main():
    bare, kernel = under_voila()
    print(f"Baseline: Play under Voila holds {kernel:.0f} MB a page, or {13 * kernel:.0f} MB for thirteen.")
    with tempfile.TemporaryDirectory() as folder:
        other = Hub(Log(Path(folder))).open(setting("amiraux/the-skerries")).room
        with serving(more=["--rooms", folder, "--room", BOARD]) as server:
            size, delays, each, sent, thought = asyncio.run(one_room(server, (other.code, other.host_key)))
    print(f"Twelve phones and a screen add {size - bare:.0f} MB to a server of {bare:.0f} MB (goal 150).")
    print(
        f"{len(delays)} orders, while captains took {thought} steps in another room, reached all thirteen in"
    )
    report(delays)
    print(f"A whole step costs the server {each * 1000:.0f} ms of CPU, and a phone {sent:.0f} kB.")
    rooms = int(SECONDS_FOR_AN_ORDER / each / 2)
    print(f"At a step every {SECONDS_FOR_AN_ORDER} s and half load, a server holds {rooms} rooms.")
    print(f"So two cores hold {2 * rooms}, as two servers. This machine's load was {os.getloadavg()[0]:.1f}.")
    a_class(bare)


if __name__ == "__main__":
    main()
