"""The last release, taken from git and run whole in its own process, so that no change here breaks it."""

import atexit
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from searoom.files.codec import codec_for
from searoom.files.steps import write_steps

RELEASE = "81b7de3"
ROOT = Path(__file__).parents[1]

# It follows a game from its first position, and says what its good captain would order.
_CAPTAIN = """
import json, sys
from searoom import Match, loads
from searoom.files.codec import codec_for
from searoom.play.captains import advice
for asked in map(json.loads, sys.stdin):
    if asked["start"]:
        match = Match(loads(asked["start"]), asked["seed"])
    for step in asked["steps"]:
        match.apply(step)
    order = codec_for(match.game.key).write_order(advice(match).order, match.moments[0].state)
    print(json.dumps(order), flush=True)
"""


@cache
def checkout():
    folder = Path(mkdtemp(prefix="searoom-"))
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", RELEASE, "src", "scenarios", "rulebook", "widgets"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as files:
        files.extractall(folder, filter="data")
    for name in ("scenarios", "rulebook"):
        (folder / "src/searoom" / name).symlink_to(folder / name)
    return folder


def python_in(tree, program, *arguments):
    """A process that runs the program on that tree's Searoom, with pipes for lines of text."""
    command, environment = [sys.executable, "-c", program, *arguments], {"PYTHONPATH": str(tree / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, cwd=tree, env=os.environ | environment, **pipes)


@cache
def _process():
    return python_in(checkout(), _CAPTAIN)


class ReleasedCaptain:
    """The release's good captain in one of today's matches. It is told each step, with its dice."""

    def __init__(self, match, start):
        self.match, self._start, self._told = match, start, 0

    def order(self):
        match, process = self.match, _process()
        steps = [moment.step for moment in match.moments[self._told + 1 :]]
        written = write_steps(steps, codec_for(match.game.key), match.moments[0].state)
        written = [{key: it for key, it in step.items() if key != "caption"} for step in written]
        asked = {"start": self._start, "seed": match.seed, "steps": written}
        print(json.dumps(asked), file=process.stdin, flush=True)
        self._start, self._told = None, match.at
        return json.loads(process.stdout.readline())
