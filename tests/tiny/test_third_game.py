"""A game in a package of its own needs no edit to shared code, because shared code names no game."""

import os
import re
import subprocess
import sys
from pathlib import Path

from searoom.core.registry import games

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
# The released public names lead to a game's own panels.
RELEASED = {ROOT / "widgets" / name for name in ("lookup.py", "welcome.py", "tournament.py")}
A_GAME = re.compile(r"(?i:amiraux|galley|impetus)|\[(?i:ag|ga)\]|game\.key (==|!=|in) [\"(]")


def test_rafts_conforms_and_works_everywhere():
    tests = ["tests/conformance", "tests/tiny/with_rafts.py", "-k", "rafts or letter"]
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", *tests]
    environment = os.environ | {"PYTHONPATH": str(HERE)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "[rafts-0] PASSED" in done.stdout


def test_only_its_entry_point_brings_it_in():
    assert "rafts" not in games()


def test_shared_source_names_no_game():
    homes = [ROOT / folder / key for folder in ("src/searoom/games", "widgets") for key in games()]
    homes.append(ROOT / "src/searoom/widgets")  # A link to widgets/.
    shared = [
        path
        for folder in ("src/searoom", "widgets")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".js", ".css", ".html", ".j2", ".yaml")
        and path not in RELEASED
        and not any(map(path.is_relative_to, homes))
    ]
    assert len(shared) > 100
    found = {path: A_GAME.search(path.read_text(encoding="utf-8")) for path in shared}
    assert {str(path): match[0] for path, match in found.items() if match} == {}
