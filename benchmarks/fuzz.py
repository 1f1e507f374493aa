"""Fuzz the readers of files, editions, maps, links, team lists, check codes and what a browser stores or
sends, and see each limit refused under a cap on memory and time.

Run from the project's root: python -m benchmarks.fuzz [SECONDS] [SEED]
"""

import resource
import signal
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context
from random import Random

from searoom.book.notebooks import page_names
from searoom.files import shipped
from searoom.files.collection_reading import read_collection
from searoom.files.links import unpack
from searoom.files.reading import Unreadable, load, loads
from searoom.files.writing import dumps
from searoom.play.match import Match
from tests.conformance import scenarios
from tests.editions.random_editions import random_edition
from tests.files import oversized
from tests.files.fuzzing import MAP, damaged, try_file, try_link, try_map
from tests.files.samples import AMIRAUX, GALLEYS
from tests.files.test_collection import try_collection
from tests.rooms.mischief import try_room
from tests.widgets import mischief
from tests.widgets.monkey import cells

MOST_MEMORY = 1 << 30
MOST_SECONDS = 5

CASES: dict[str, tuple[Callable[[], str], str]] = {
    **oversized.BEYOND,
    "a link of 200 MB": (lambda: oversized.link(b"#" * 200_000_000), "1 MB"),
    "1 MB of points": (
        lambda: f"{oversized.HEAD}terrain: [{{outline: [{'[1,1],' * 160_000}]}}]",
        "2,000 points",
    ),
    "1 MB of values": (lambda: f"{oversized.HEAD}treasure: [{'x,' * 490_000}]", "20,000"),
    "1 MB of items": (lambda: "kind: collection\nname: A\nitems:\n" + "- [\n" * 240_000, "50 items"),
    "1 MB of one key": (lambda: oversized.HEAD + "a: 1\n" * 190_000, "Duplicate"),
    "1 MB of bad steps": (lambda: oversized.steps(20_000).replace("distance", "distanse"), "more problems"),
}


def refuse(case: str, content: str) -> None:
    """In a process of its own, which the system ends if it goes over a cap."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    start = time.process_time()
    try:
        read = partial(read_collection, name=case) if "items" in case else loads
        (unpack if "link" in case else read)(content)
    except Unreadable as refusal:
        print(f"{case:20} refused in {1000 * (time.process_time() - start):5.0f} ms of CPU", flush=True)
        sys.exit(CASES[case][1] not in str(refusal))
    sys.exit(f"{case}: not refused")


def limits_hold() -> bool:
    codes = []
    for case, (make, _) in CASES.items():
        process = get_context("spawn").Process(target=refuse, args=(case, make()))
        process.start()
        process.join()
        codes.append(process.exitcode)
        if process.exitcode:
            print(f"{case}: FAILED")
    return not any(codes)


def originals(random: Random) -> list[str]:
    """The shipped files, and records and positions from games on each board with scenario rules."""
    texts = [AMIRAUX, GALLEYS] * 4 + [dumps(load(name)) for name in shipped.names()]
    for name in filter(shipped.is_board, shipped.names()):
        texts.append(dumps(board := scenarios.with_scenario_rules(load(name), random)))
        match = Match(board, random.random())
        while match.to_act is not None and match.at < 120:
            match.apply(match.game.advise(match.view(match.to_act), "easy", random).order)
            if match.at in (15, 80, 120):
                texts.append(dumps(match.record() if match.at == 15 else match.position()))
    return texts


def fuzz(seconds: float, seed: int) -> bool:
    def too_slow(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGPROF, too_slow)
    random = Random(seed)
    texts = originals(random)
    tried = read = failed = 0
    end = time.process_time() + seconds
    while time.process_time() < end and failed < 10:
        original = random.choice(texts)
        text = damaged(original, random)
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
        try:
            read += try_file(text.encode(random.choice(("utf-8", "utf-8", "utf-16", "cp1252")), "replace"))
            if tried % 20 == 0:
                try_link(loads(original), random)
        except Exception as error:
            failed += 1
            print(f"FAILED with {error!r} on try {tried}:\n{text}")
        tried += 1
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{tried} damaged files: {read} read, {tried - read - failed} refused, {failed} failed")
    return not failed


def fuzz_the_rest(seconds: float, seed: int) -> bool:
    shown = [make for page in page_names() for make in cells(page).values()]
    editions = [dumps(random_edition(game, number)) for game in scenarios.GAMES for number in range(20)]
    trials = {
        "editions": lambda random: try_file(damaged(random.choice(editions), random).encode()),
        "maps": lambda random: try_map(damaged(MAP, random).encode()),
        "collections": try_collection,
        "team lists": mischief.try_teams,
        "check codes": mischief.try_code,
        "invitations": mischief.try_invitation,
        "stored works": lambda random: mischief.try_stored(random.choice(list(mischief.KEEPERS)), random, 5),
        "runs of 30 messages": lambda random: mischief.try_sent(random.choice(shown), random),
        "runs of 60 messages to a room": try_room,
    }
    failures = 0
    for title, trial in trials.items():
        tried, failed, end = 0, 0, time.process_time() + seconds / len(trials)
        while time.process_time() < end and failed < 10:
            try:
                trial(Random(f"{seed}/{tried}"))
            except Exception:
                failed += 1
                print(f"FAILED on try {tried}:\n{traceback.format_exc(-3)}")
            tried += 1
        print(f"{tried} damaged {title}: {failed} failed")
        failures += failed
    return not failures


def main(seconds: str = "60", seed: str = "1") -> None:
    sys.exit(
        not all([limits_hold(), fuzz(float(seconds), int(seed)), fuzz_the_rest(float(seconds), int(seed))])
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
