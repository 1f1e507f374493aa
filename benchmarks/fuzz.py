"""Fuzz all that reads files, links, codes, notes, a room's log and what a browser stores or sends.

Run from the project's root: python -m benchmarks.fuzz [SECONDS] [SEED] [TITLE ...]
With titles, such as "puzzles", only those trials are run.
"""

import signal
import sys
import time
import traceback
from collections.abc import Callable
from random import Random

from searoom.book.notebooks import page_names
from searoom.files import shipped
from searoom.files.reading import load, loads
from searoom.files.writing import dumps
from searoom.play.match import Match
from tests.conformance import scenarios
from tests.editions.random_editions import random_edition
from tests.files.fuzzing import MAP, damaged, try_file, try_link, try_map, try_notes
from tests.files.samples import AMIRAUX, GALLEYS
from tests.files.test_collection import try_collection
from tests.rooms.mischief import try_class, try_log, try_room
from tests.widgets import mischief
from tests.widgets.monkey import cells
from tests.widgets.reader import Reader
from tests.widgets.ways_in import WAYS_IN

MOST_SECONDS = 5
ENCODINGS = ("utf-8", "utf-8", "utf-16", "cp1252")
READERS = (
    "files",
    "links",
    "editions",
    "maps",
    "collections",
    "notes",
    "team lists",
    "check codes",
    "invitations",
)
"""Each try of these is quick. The other trials work a panel, and have three times as long."""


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


def trials(seed: int) -> dict[str, Callable[[Random], object]]:
    texts = originals(Random(seed))
    shown = [make for page in page_names() for make in cells(page).values()]
    editions = [dumps(random_edition(game, number)) for game in scenarios.GAMES for number in range(20)]
    puzzles = [text for text in texts if "\nlesson:" in text]
    ways = list(WAYS_IN)
    keepers = [name for name in ways if name != "a result"]
    return {
        "files": lambda random: try_file(
            damaged(random.choice(texts), random).encode(random.choice(ENCODINGS), "replace")
        ),
        "links": lambda random: try_link(loads(random.choice(texts)), random),
        "editions": lambda random: try_file(damaged(random.choice(editions), random).encode()),
        "maps": lambda random: try_map(damaged(MAP, random).encode()),
        "collections": try_collection,
        "puzzles": lambda random: mischief.try_puzzle(random.choice(puzzles), random),
        "notes": try_notes,
        "team lists": mischief.try_teams,
        "check codes": mischief.try_code,
        "invitations": mischief.try_invitation,
        "addresses": lambda random: mischief.try_address(random.choice(keepers), random),
        "stored work": lambda random: mischief.try_stored(random.choice(keepers), random, 2),
        "reloads": lambda random: mischief.try_reloading(random.choice(ways), random),
        "messages to a figure or page": lambda random: mischief.try_sent(
            Reader(random.choice(shown)()), random
        ),
        "messages to an inner screen": lambda random: mischief.try_sent(
            WAYS_IN[random.choice(ways)].reader(random), random
        ),
        "messages to a room": try_room,
        "messages to a class": try_class,
        "rooms' logs": try_log,
    }


def failures(title: str, trial: Callable[[Random], object], seconds: float, seed: int) -> int:
    tried, failed, end = 0, 0, time.process_time() + seconds
    while time.process_time() < end and failed < 10:
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS if title in READERS else 12 * MOST_SECONDS)
        try:
            trial(Random(f"{seed}/{tried}"))
        except (Exception, TooSlow):
            failed += 1
            print(f"FAILED with Random('{seed}/{tried}'):\n{traceback.format_exc(-3)}")
        tried += 1
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{title}: {tried} tried, {failed} failed", flush=True)
    return failed


class TooSlow(BaseException):
    """A panel would catch an Exception."""


def too_slow(*_: object) -> None:
    raise TooSlow


def main(seconds: str = "180", seed: str = "1", *titles: str) -> None:
    signal.signal(signal.SIGPROF, too_slow)
    chosen = {title: trial for title, trial in trials(int(seed)).items() if not titles or title in titles}
    shares = {title: 1 if title in READERS else 3 for title in chosen}
    share = float(seconds) / sum(shares.values())
    failed = sum(failures(title, trial, share * shares[title], int(seed)) for title, trial in chosen.items())
    sys.exit(bool(failed))


if __name__ == "__main__":
    main(*sys.argv[1:])
