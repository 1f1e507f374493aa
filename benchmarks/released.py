"""The last release, taken from git: its whole package, and its captains to play against today's."""

import atexit
import io
import re
import shutil
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

RELEASE = "cf2ca2a"


@cache
def checkout():
    folder = Path(mkdtemp(prefix="searoom-"))
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", RELEASE, "src", "scenarios"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


@cache
def _advise(game):
    """Its captain's modules, under another name and on today's engine."""
    package, home = f"released_{game}", checkout() / "captains"
    (home / package).mkdir(parents=True)
    for file in (checkout() / "src/searoom" / game / "captain").glob("*.py"):
        source = file.read_text(encoding="utf-8").replace(f"searoom.{game}.captain", package)
        source = source.replace(f"searoom.{game}", f"searoom.games.{game}")
        source = re.sub(r"core\.events(?= import number)", "core.language", source)
        (home / package / file.name).write_text(source, encoding="utf-8")
    sys.path.append(str(home))
    sys.path_importer_cache.pop(str(home), None)
    return import_module(package).advise


class Released:
    def choose(self, game, view, random):
        return _advise(game.key)(view, "good", random)
