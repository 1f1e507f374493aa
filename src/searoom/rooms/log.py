"""Every room's messages, in one SQLite file. Rows are only added, until their whole room is deleted."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import ValidationError

from searoom.core.language import speaking, tr
from searoom.core.reader import ENGLISH
from searoom.core.refusal import Refusal
from searoom.rooms.room import Message, Room

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS entries (
    room TEXT, number INTEGER, time REAL, sender TEXT, receipt TEXT, kind TEXT, fields TEXT,
    PRIMARY KEY (room, number)
);
"""


class Log:
    """Nothing is written until a room is opened. Each method raises a Refusal if the disk fails it."""

    def __init__(self, folder: Path | None = None) -> None:
        self.file = (folder or user_data_path("searoom") / "rooms") / "rooms.sqlite"

    def append(self, room: Room, message: Message, by: str, receipt: str = "") -> None:
        """`room` is the one that the message made. It is on the disk when this returns."""
        receipt = receipt.encode(errors="replace").decode()
        row = room.code, room.entries, room.used, by, receipt, message.kind, message.model_dump_json()
        with self._opened() as database:
            database.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def replay(self, code: str) -> Room:
        query = "SELECT time, sender, receipt, kind, fields FROM entries WHERE room = ? ORDER BY number"
        room, rows = Room(code), self._rows(query, code)
        try:
            with speaking(ENGLISH):
                for time, by, receipt, kind, fields in rows:
                    room = room.replaying(Message.kinds[kind].model_validate_json(fields), by, time, receipt)
        except (KeyError, ValidationError, Refusal) as error:
            raise Refusal(tr("This room is damaged, or was kept by a newer Searoom.")) from error
        return room

    def has(self, code: str) -> bool:
        return bool(self._rows("SELECT 1 FROM entries WHERE room = ? LIMIT 1", code))

    def last_used(self) -> dict[str, float]:
        """By each room's code."""
        return dict(self._rows("SELECT room, max(time) FROM entries GROUP BY room"))

    def having(self, message: Message) -> list[str]:
        """The rooms that were sent just this, the latest first."""
        query = "SELECT room FROM entries WHERE kind = ? AND fields = ? ORDER BY time DESC"
        return [code for (code,) in self._rows(query, message.kind, message.model_dump_json())]

    def delete(self, code: str) -> None:
        with self._opened() as database:
            database.execute("DELETE FROM entries WHERE room = ?", (code,))

    def _rows(self, query: str, *values: str) -> list[Any]:
        if not os.path.exists(self.file):  # noqa: PTH110 - this one never raises.
            return []
        with self._opened() as database:
            return database.execute(query, values).fetchall()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._database as database:
                yield database
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise Refusal(
                tr("That was not done, because rooms cannot be stored: {cause}.", cause=cause)
            ) from error

    @cached_property
    def _database(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        # It holds the seeds and the face-down cards.
        self.file.touch(0o600)
        database = sqlite3.connect(self.file, timeout=1)
        database.executescript(_SCHEMA)
        return database
