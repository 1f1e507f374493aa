"""The type checker must see through the public interface, into a state of whichever game."""

import os
import re
from pathlib import Path

from mypy import api

import searoom

PROGRAM = """
import searoom

board = searoom.load("amiraux/two-fleets")
match = searoom.Match(board)
match.state.ships[0].strength + match.state.turn
match.state.no_such_field
match.view(0).ships[0].treasure
board.state.no_such_field
searoom.resolve(board).state.fleets[0].hand
"""
# Only these are read, since following every import would take half a minute.
READ = "__init__ core/game files/reading files/scenario play/match play/resolve"


def test_a_field_that_not_every_game_has_is_a_type_error(tmp_path):
    program, package = tmp_path / "program.py", Path(searoom.__file__).parent
    program.write_text(PROGRAM)
    sources = [str(package / f"{name}.py") for name in READ.split()]
    flags = ["--config-file=", "--follow-imports=skip", "--no-site-packages", f"--cache-dir={os.devnull}"]
    report, _, _ = api.run([*flags, str(program), *sources])
    assert re.findall(r"program\.py:\d+: error: (.*?)  \[", report) == [
        '"State" has no attribute "no_such_field"',
        '"Ship" has no attribute "treasure"',
        '"State" has no attribute "no_such_field"',
        '"Fleet" has no attribute "hand"',
    ]
