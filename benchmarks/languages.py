"""Opening a page in each language, by turns, with no kernel waiting. English is the baseline.

Run it from the repository's root: python -m benchmarks.languages [PAGE ...]
"""

import sys
from statistics import median

from benchmarks.loading import time_ours
from searoom.core.language import languages
from tests.browser.harness import chromium, serving

ROUNDS = 5


def main(pages):
    folders = ["", *(f"{code}/" for code in languages()[1:])]
    with serving() as server, chromium() as browser:
        print(f"Medians of {ROUNDS}, in:", *languages())
        for page in pages:
            rounds = [
                [seconds for folder in folders for seconds in time_ours(browser, server, folder + page, 1)]
                for _ in range(ROUNDS)
            ]
            english, *others = map(median, zip(*rounds, strict=True))
            print(
                f"{page:12}{english:6.2f} s",
                *(f"{t:7.2f} s ({t / english:.2f}×)" for t in others),
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:] or ["amiraux", "learn"])
