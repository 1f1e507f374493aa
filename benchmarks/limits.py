"""See input beyond each limit refused, under a cap on memory and time: python -m benchmarks.limits"""

import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context

from searoom.files.collection_reading import read_collection
from searoom.files.links import unpack
from searoom.files.reading import Unreadable, loads
from tests.files import oversized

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


if __name__ == "__main__":
    sys.exit(not limits_hold())
