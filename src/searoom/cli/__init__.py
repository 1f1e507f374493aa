"""The command line. Exit 0: fine. Exit 1: a rule is broken. Exit 2: unreadable, or a wrong call."""

import io
import os
import sys

from searoom.cli.commands import app
from searoom.cli.terminal import tell
from searoom.core.refusal import Refusal
from searoom.files.problems import Unreadable


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may lack the letters of a name.
    try:
        app(arguments, prog_name="searoom")
    except Unreadable as unreadable:
        tell(*map(str, unreadable.problems))
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
    except Refusal as refusal:
        tell(str(refusal))
    except Exception as error:
        if os.environ.get("SEAROOM_DEBUG"):
            raise
        tell(
            f"Searoom failed, by a fault of its own ({type(error).__name__}: {error}).",
            "Set SEAROOM_DEBUG=1 to see where.",
        )
    sys.exit(2)
