"""Results go to standard output and messages to standard error, always as plain text."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn, TextIO

from searoom.core.language import in_english

# A name in a file must not move the cursor, start a line of its own or reverse the text after it.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def show(*lines: str) -> None:
    for line in lines:
        _put(_CONTROL.sub(" ", line), sys.stdout)


def show_json(report: object) -> None:
    _put(json.dumps(_with_english_names(report), indent=2), sys.stdout)


def _with_english_names(part: object) -> object:
    """Scripts find a fleet by its name."""
    if isinstance(part, dict):
        return {_with_english_names(key): _with_english_names(value) for key, value in part.items()}
    if isinstance(part, list | tuple):
        return list(map(_with_english_names, part))
    return in_english(part) if isinstance(part, str) else part


def tell(*lines: str) -> None:
    for line in lines:
        _put(_CONTROL.sub(" ", line), sys.stderr)


def _put(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except BrokenPipeError:
        # A reader such as `head` has had enough. The command goes on to its own exit code.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def refuse(cause: str) -> NoReturn:
    tell(cause)
    sys.exit(2)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how many are done. The bar shows only on a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
