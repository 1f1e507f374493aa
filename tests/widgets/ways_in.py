"""Every panel that keeps work, and the way to each screen that random use from the start seldom finds."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from searoom.files.links import deflate, pack
from searoom.files.reading import load, loads
from searoom.files.shipped import names
from searoom.lessons.invitation import Invitation
from searoom.lessons.readiness import Readiness
from searoom.lessons.syllabus import syllabuses
from searoom.play.captains import play_game
from searoom.widgets.amiraux.tournament.desk import TournamentDesk
from searoom.widgets.builder.page import Builder
from searoom.widgets.classroom.page import Classroom
from searoom.widgets.collection.page import Collections
from searoom.widgets.edition.page import HouseRules
from searoom.widgets.galleys.fleet_builder import FleetBuilder
from searoom.widgets.learn.page import Learn
from searoom.widgets.maker_link import puzzle_link
from searoom.widgets.play.page import Play
from searoom.widgets.teach.check import Check
from searoom.widgets.teach.page import Teach
from tests.files.test_collection import TEXT
from tests.widgets.reader import Reader
from tests.widgets.test_debrief import LAST_SHOT

EDITION = loads("game: galleys\nkind: edition\nhouse_rules: {turns: 7}")
INVITATION = Invitation("galleys", "galleys", "Régate", "10 h", "Quai 2", EDITION)


class WayIn(NamedTuple):
    make: Callable
    fragment: Callable = lambda random: ""
    presses: tuple[str, ...] = ()
    with_the_club: bool = False
    """Whether the example collection is in the browser already."""

    def reader(self, random):
        reader = Reader(self.make(), self.fragment(random), _club() if self.with_the_club else {})
        for label in self.presses:
            reader.press(label)
        return reader


@cache
def _club():
    return KEEPERS["collection"].reader(None).stored


@cache
def _played(game, seed):
    return play_game(load(syllabuses()[game].first_game), seed, ["random", "easy"])


def _game(random):
    return _played(random.choice(list(syllabuses())), random.randrange(3))


def _record(random):
    return f"s={pack(_game(random).record())}"


def _position(random):
    if random.random() < 0.3:
        return puzzle_link(load(random.choice(names()))).partition("#")[2]
    match = _game(random)
    return puzzle_link(match.position(random.randrange(match.at))).partition("#")[2]


def _class(random):
    return f"class={random.choice(list(syllabuses()))}" + random.choice(("", "&step=2", "&step=5"))


KEEPERS = {
    "builder": WayIn(Builder),
    "check": WayIn(Check),
    "collection": WayIn(Collections, lambda _: f"s={deflate(TEXT)}", ("Add this collection",)),
    "fleet": WayIn(FleetBuilder),
    "house": WayIn(partial(HouseRules, "amiraux")),
    "learn": WayIn(Learn, presses=("Start the course", "I will be a captain", "Hint", "Show me", "Sail")),
    "play": WayIn(Play),
    "tournament": WayIn(TournamentDesk),
}
WAYS_IN = KEEPERS | {
    "a club's course": WayIn(Learn, lambda _: next(iter(_club())).partition("/")[2], with_the_club=True),
    "a club's boards": WayIn(Play, with_the_club=True),
    "a class": WayIn(Classroom, _class, with_the_club=True),
    "a crew": WayIn(Play, lambda _: "crew=amiraux/two-fleets"),
    "a debrief": WayIn(Play, _record, ("See the debrief",)),
    "a saved game's debrief": WayIn(
        Play, lambda _: f"s={pack(loads(LAST_SHOT))}", ("Set sail", "Hold fire", "See the debrief")
    ),
    "a report": WayIn(Play, _record, ("Write a battle report",)),
    "a new puzzle": WayIn(Learn, _position),
    "an invitation": WayIn(Check, lambda _: INVITATION.fragment),
    "a result": WayIn(Check, lambda _: Readiness("galleys", True, (), 7, "Zoé").fragment),
    "an event": WayIn(Teach, with_the_club=True),
}
