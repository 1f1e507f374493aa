"""An invitation to an event. All of it is in its link, so it needs no server."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.links import pack, unpack
from searoom.files.scenario import Scenario
from searoom.lessons.readiness import tidy_name
from searoom.lessons.syllabus import syllabuses

LONGEST_LINE = 100


class Invitation(NamedTuple):
    game: str
    course: str
    """By its name under Learn. A game's own course has the game's."""
    event: str = ""
    when: str = ""
    where: str = ""
    edition: Scenario | None = None
    """None is the book's own rules."""
    puzzles: str = ""
    """A club's course, packed as in a collection's link, unless the site has it already."""

    @property
    def fragment(self) -> str:
        """The course comes last, so that a link that is cut short is never taken for a whole one."""
        fields = {"event": self.event, "when": self.when, "where": self.where, "game": self.game}
        fields |= {"s": pack(self.edition)} if self.edition else {}
        fields |= {"puzzles": self.puzzles} if self.puzzles else {}
        return urlencode(fields | {"course": self.course})

    @property
    def title(self) -> str:
        return self.event or tr("A game with us")

    @property
    def rules(self) -> str:
        if self.edition is None:
            return tr("Rules: the book's own.")
        return tr("Rules: the edition “{name}”.", name=self.edition.name or tr("No name"))


def read_invitation(fragment: str) -> Invitation:
    """Raises Refusal."""
    fields = dict(parse_qsl(fragment))
    game, edition = fields.get("game", ""), unpack(fields["s"]) if "s" in fields else None
    course, event, when, where = (
        tidy_name(fields.get(key, ""), LONGEST_LINE) for key in ("course", "event", "when", "where")
    )
    known = game in syllabuses() and syllabuses()[game].check
    if not (known and course) or (edition and not (edition.edition and edition.game.key == game)):
        raise Refusal(tr("This invitation is cut short or damaged. Ask for it again, and copy all of it."))
    return Invitation(game, course, event, when, where, edition, fields.get("puzzles", ""))
