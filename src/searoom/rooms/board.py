"""The board of a room's game. Its match is kept in English, and retold in each reader's language."""

from dataclasses import dataclass, field
from functools import cached_property

from searoom.core.language import ENGLISH, language, speaking, tr
from searoom.core.refusal import Refusal
from searoom.files.in_use import Editions
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.shipped_words import translated
from searoom.play.match import Match


@dataclass(frozen=True)
class RoomBoard:
    file: str
    """Already adapted to its edition."""
    edition: str = ""
    """That edition's file, for its units."""
    shipped: bool = False
    """Whether its names are ours, and so are translated."""
    _retold: dict[str, Match] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def editions(self) -> Editions:
        edition = loads(self.edition, tr("The edition")) if self.edition else None
        return {edition.game.key: edition} if edition else {}

    def scenario(self) -> Scenario:
        scenario = loads(self.file, tr("The board"))
        return translated(scenario) if self.shipped else scenario

    def match(self, seed: str) -> Match:
        """Raises a Refusal if it cannot be played."""
        scenario = self.scenario()
        match = Match(scenario, seed)
        if len(match.state.fleets) < 2:
            raise Refusal(tr("A game needs at least two fleets. Add another in the builder."))
        for fault in match.game.check(scenario.state, setup=scenario.kind == "scenario"):
            if not fault.rule:
                raise Refusal(match.game.say(scenario.state, fault))
        with speaking(ENGLISH):
            return Match(self.scenario(), seed)

    def retold(self, match: Match) -> Match:
        """The same steps, with the reader's names for the fleets, ships and places. It has no seed."""
        if language() == ENGLISH:
            return match
        told = (self._retold.get(language()) or Match(self.scenario(), "")).copy()
        pairs = zip(told.moments[: told.at + 1], match.moments[: match.at + 1], strict=False)
        told.go_to(
            next((at - 1 for at, (a, b) in enumerate(pairs) if a.step != b.step), min(told.at, match.at))
        )
        for moment in match.moments[told.at + 1 : match.at + 1]:
            assert moment.step
            told.apply(moment.step.order, moment.step.dice or ())
        self._retold[language()] = told
        return told
