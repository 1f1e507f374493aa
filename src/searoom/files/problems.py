"""What is wrong with a file, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from searoom.core.language import template, tr
from searoom.core.refusal import Refusal

Path = tuple[str | int, ...]
"""The keys and list indexes that lead to a value, such as ("fleets", 0, "ships", 2, "id")."""


class Problem(NamedTuple):
    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        words = template("{file}, line {line}: {cause}") if self.line else template("{file}: {cause}")
        return tr(words, **self._asdict())


class Unreadable(Refusal):
    """A file or link could not be read. Its text lists every problem, one to a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Complaints:
    """Collects causes by path while a file is read. The reader turns each path into a line."""

    def __init__(self) -> None:
        self.found: list[tuple[Path, str]] = []

    def add(self, cause: str, *path: str | int) -> None:
        """`cause` is a sentence for players; a path that the file lacks falls back to its parent's line."""
        self.found.append((path, cause))

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """A ValueError within becomes a complaint."""
        try:
            yield
        except ValueError as error:
            self.add(str(error), *path)


_SYSTEM_CAUSES = (
    template("No such file or directory"),
    template("Permission denied"),
    template("Is a directory"),
    template("Not a directory"),
    template("File exists"),
    template("No space left on device"),
    template("Read-only file system"),
)


def system_cause(error: Exception) -> str:
    """Why the system refused a file. Its usual reasons are in the reader's language."""
    cause = str(getattr(error, "strerror", None) or error)
    return tr(cause) if cause in _SYSTEM_CAUSES else cause
