"""A club's boards, puzzles, reports and editions, in order, under its name."""

import re
from collections import Counter
from contextlib import suppress
from hashlib import blake2b
from textwrap import indent
from typing import Annotated, Literal, Self
from unicodedata import normalize

from pydantic import BaseModel, ConfigDict, Field

from searoom.core.language import template, tr
from searoom.core.reader import reader_cache
from searoom.core.refusal import Refusal
from searoom.files.document import FORMAT
from searoom.files.layout import to_yaml
from searoom.files.limits import MOST_BYTES
from searoom.files.links import inflate, pack, unpack
from searoom.files.scenario import Scenario

MOST_ITEMS = 50
LONGEST_TITLE = 60
LONGEST_NOTES = 2_000
PREFIX = "club-"
"""Of a collection's id."""
TOO_MANY = template("A collection holds at most {most} items.")

Role = Literal["board", "puzzle", "report", "edition"]
ROLES: dict[Role, str] = {
    "board": template("A board"),
    "puzzle": template("A puzzle"),
    "report": template("A battle report"),
    "edition": template("An edition"),
}
PAGES: dict[Role, str] = {"board": "play", "puzzle": "learn", "report": "play", "edition": "edition"}
"""Where each opens."""

_LEAD = 300


class Item(BaseModel):
    """A whole file, packed as in a link, with enough beside it to list and search it unread."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    role: Role
    game: str
    name: str
    lead: str
    """How its notes begin."""
    packed: Annotated[str, Field(pattern=r"^\d\.[A-Za-z0-9_-]+$")]

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        roles: dict[str, Role] = {"edition": "edition", "game": "report"}
        role = "puzzle" if scenario.lesson else roles.get(scenario.kind, "board")
        # A lesson's notes may have blanks, which only a lesson can fill.
        lead = (re.sub(r"\{.*?\}", "…", scenario.notes[:_LEAD]) if scenario.lesson else scenario.notes)[
            :_LEAD
        ]
        return cls(role=role, game=scenario.game.key, name=scenario.name, lead=lead, packed=pack(scenario))

    @property
    def title(self) -> str:
        return self.name or tr(ROLES[self.role])

    @property
    def scenario(self) -> Scenario:
        """Raises Unreadable."""
        return _scenario(self.packed)

    def holds(self, scenario: Scenario) -> bool:
        with suppress(Refusal):
            return self.scenario == scenario
        return False

    @property
    def file(self) -> str:
        return inflate(self.packed).decode(errors="replace")

    @property
    def address(self) -> str:
        return f"{PAGES[self.role]}.ipynb#s={self.packed}"


class Collection(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    notes: str = ""
    revision: int = 0
    """Of two copies, the newer has the higher."""
    items: tuple[Item, ...] = ()

    @property
    def id(self) -> str:
        """Every copy has the same, since it comes from the name."""
        return PREFIX + _digest(self.name)

    @property
    def puzzles(self) -> dict[str, Item]:
        """By their names under Learn. Those outlast a change of order or of content, and so stars do."""
        found, seen = {}, Counter[str]()
        for item in self.those("puzzle"):
            seen[key := _digest(item.name or item.packed)] += 1
            found[f"{self.id}/{key}{seen[key]}"] = item
        return found

    def those(self, role: Role) -> list[Item]:
        return [item for item in self.items if item.role == role]

    def revised(self, **changes: object) -> Self:
        """Raises Refusal if it could then not be opened again."""
        new = self.model_copy(update={**changes, "revision": self.revision + 1})
        if len(new.items) > MOST_ITEMS:
            raise Refusal(tr(TOO_MANY, most=MOST_ITEMS))
        if len(new.file.encode()) > MOST_BYTES:
            raise Refusal(tr("The collection would be over the limit of 1 MB. Take something out first."))
        return new

    @property
    def file(self) -> str:
        head = {"format": FORMAT, "kind": "collection", "name": self.name, "notes": self.notes or None}
        items = "".join(f"  - {indent(item.file, '    ')[4:]}" for item in self.items)
        return to_yaml(head | {"revision": self.revision or None}) + (items and f"items:\n{items}")


def _digest(name: str) -> str:
    words = normalize("NFKC", name.replace("’", "'")).casefold().split()
    return blake2b(" ".join(words).encode(errors="replace"), digest_size=4).hexdigest()


@reader_cache(2 * MOST_ITEMS, language_only=True)
def _scenario(packed: str) -> Scenario:
    return unpack(packed)
