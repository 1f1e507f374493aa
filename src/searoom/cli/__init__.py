"""The command line. Exit 0: fine. Exit 1: a rule is broken. Exit 2: unreadable, or a wrong call."""

import io
import os
import sys
from contextlib import ExitStack

from searoom.cli.commands import app
from searoom.cli.terminal import tell
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.problems import Unreadable, system_cause


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may lack the letters of a name.
    with ExitStack() as settings:  # Such as the language, which a refusal is told in too.
        _run(arguments, settings)


def _run(arguments: list[str] | None, settings: ExitStack) -> None:
    try:
        app(arguments, prog_name="searoom", obj=settings)
    except Unreadable as unreadable:
        tell(*map(str, unreadable.problems))
    except OSError as error:
        cause = f"{system_cause(error)}."
        tell(tr("{file}: {cause}", file=error.filename, cause=cause) if error.filename else cause)
    except Refusal as refusal:
        tell(str(refusal))
    except Exception as error:
        if os.environ.get("SEAROOM_DEBUG"):
            raise
        tell(
            tr("Searoom failed, by a fault of its own ({cause}).", cause=f"{type(error).__name__}: {error}"),
            tr("Set SEAROOM_DEBUG=1 to see where."),
        )
    sys.exit(2)
