"""The kinds of thing that are stored. They are declared together, since any page may restore any of them."""

from typing import Annotated, Any, Self

from pydantic import Field

from searoom.core.language import template, tr, trn
from searoom.core.reader import reader_cache
from searoom.core.refusal import Refusal
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.widgets.toolkit.storage.store import Caption, Store, Stored, Timestamp

MOST_STARS = 3
MOST_GAMES_NOTED = 9

_SEATS = {
    "person": template("{fleet}: a person"),
    "easy": template("{fleet}: the computer, easy"),
    "good": template("{fleet}: the computer, good"),
    "crew": template("{fleet}: a crew"),
}


class StoredBoard(Stored):
    saved: Timestamp
    file: str

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StoredBoard) and self.file == other.file

    @property
    def scenario(self) -> Scenario:
        return _scenario(self.file)

    def checked(self) -> Self:
        _scenario(self.file)
        return self

    def label(self) -> Caption:
        return _scenario_label(self.scenario)


class StoredUnderlay(Stored):
    """Where the picture under a board lies. The picture is in IndexedDB, under `id`."""

    id: str
    box: tuple[float, float, float, float]
    strength: float

    def checked(self) -> Self:
        if self.box[0] >= self.box[2] or self.box[1] >= self.box[3]:
            raise Refusal(tr("It is damaged."))
        return self


class ScenarioFile:
    """For what is stored as its file alone, which has a format number of its own."""

    loads, dumps = staticmethod(loads), staticmethod(dumps)


class StoredGame(Stored):
    """A record, with who plays each fleet and the moment reached. The list of games reads no record."""

    saved: Timestamp
    title: str
    turn: int = 0
    over: bool = False
    fleets: tuple[str, ...] = ()
    players: tuple[str, ...]
    crews: dict[str, str] = Field(default_factory=dict)
    """Who plays each seat of a fleet whose player is "crew"."""
    real_dice: bool = False
    warns: bool = False
    quick: bool = False
    shared: bool = False
    branch: bool = False
    seed: str
    at: int
    paused: bool = False
    record: str

    def label(self) -> Caption:
        name = tr("{name} (a branch)", name=self.title) if self.branch else self.title
        if self.over:
            name = tr("{name}: finished", name=name)
        elif self.turn:
            name = tr("{name}: turn {turn}", name=name, turn=self.turn)
        seats = zip(self.fleets, self.players, strict=False)
        return Caption(
            name, " · ".join(tr(_SEATS[who], fleet=fleet) for fleet, who in seats if who in _SEATS)
        )


class _EditionFile(Stored):
    text: str

    @property
    def edition(self) -> Scenario:
        return _scenario(self.text)

    def checked(self) -> Self:
        if self.edition.edition is None:
            raise Refusal(tr("It is damaged."))
        return self


class StoredEdition(_EditionFile):
    waiting: dict[str, str] = Field(default_factory=dict)
    """What is typed in its form, but cannot yet stand."""
    agreed: tuple[str, ...] = ()

    def label(self) -> Caption:
        return Caption(self.edition.name or tr("Our edition"), tr(self.edition.game.title))


class EditionChoice(_EditionFile):
    """What the panels and the book's text (edition.js) follow. With no id, that is the book's own rules."""

    id: str | None
    text: str = ""
    overlay: Any = None

    def checked(self) -> Self:
        return self if self.id is None else super().checked()


class BareHouseRules(Stored):
    """The first panel to open makes an edition of them."""

    rules: dict[str, Any]


class Stars(Stored):
    stars: Annotated[int, Field(ge=1, le=MOST_STARS)]


class StoredAttempt(Stored):
    """`rules` tells whether its `steps` were given under today's edition. `marks` are such as "missed"."""

    steps: tuple[dict[str, Any], ...] = ()
    rules: str = ""
    marks: tuple[str, ...] = ()


class Suggestion(Stored):
    """A digest of each of the last games whose debrief pointed to a lesson."""

    games: tuple[str, ...] = ()


class TeamRole(Stored):
    leads: bool
    """Whether the learner wants the lessons that only a fleet's leader needs."""


class StoredCheck(Stored):
    """A readiness check. The first of the lessons `waiting` is in hand, and with none it is passed."""

    leads: bool
    seed: Annotated[int, Field(ge=0, lt=1 << 32)]
    waiting: tuple[str, ...]
    missed: tuple[str, ...] = ()
    tries: Annotated[int, Field(ge=0)] = 0
    learning: bool = False
    """The last of those waiting has just been missed, and its lesson is open."""
    rules: str = ""
    """A digest of the house rules that it was begun under."""
    name: str = ""


class StoredInvitation(Stored):
    """As it follows the `#` of its link."""

    text: str


def _scenario_label(scenario: Scenario) -> Caption:
    ships = trn("{count} ship", "{count} ships", len(scenario.state.ships))
    land = trn("{count} piece of land", "{count} pieces of land", len(scenario.state.terrain))
    return Caption(
        scenario.name or tr("Unnamed board"), f"{ships} · {land}" if scenario.state.terrain else ships
    )


BOARDS = Store("board/1/", StoredBoard, StoredBoard.label, many=True)
UNDERLAYS = Store("picture/1/", StoredUnderlay)
FLEETS = Store[Scenario]("fleet/", ScenarioFile, _scenario_label)
SAVED_GAMES = Store("game/", StoredGame, StoredGame.label, many=True)
EDITIONS = Store("edition/", StoredEdition, StoredEdition.label, many=True)
EDITION_CHOICES = Store("edition-in-use/", EditionChoice)
HOUSE_RULES = Store("house/", BareHouseRules, lambda _: Caption(tr("My house rules")))
STARS = Store("lesson/", Stars, rank=lambda solved: solved.stars)
ATTEMPTS = Store("lesson/", StoredAttempt, suffix="/attempt")
SUGGESTIONS = Store("lesson/", Suggestion, rank=lambda noted: len(noted.games), suffix="/suggested")
TEAM_ROLES = Store("lesson/", TeamRole, suffix="/part")
CHECKS = Store("check/", StoredCheck, rank=lambda check: check.tries)
INVITATIONS = Store("invitation/", StoredInvitation)


@reader_cache(128, language_only=True)
def _scenario(file: str) -> Scenario:
    return loads(file)
