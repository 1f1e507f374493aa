"""A playtest of every shipped board. The baseline is an even share of the wins."""

import argparse

from searoom import load, playtest
from searoom.files.shipped import is_board, names


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=[name for name in names() if is_board(name)])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    for name in asked.boards:
        report = playtest(load(name), asked.games, asked.seed, jobs=asked.jobs)
        rates = ", ".join(f"{seat.name} {seat.win_rate:.0%}" for seat in report.seats)
        hiding = report.hiding.verdict if report.hiding else ""
        print(f"{name}: {rates}; {report.draws} drawn. {report.verdict} {hiding}", flush=True)


if __name__ == "__main__":
    main()
