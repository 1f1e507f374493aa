"""Computer captains for any game, and whole games played by them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from searoom.core.game import Advice, AnyGame, Skill, State
from searoom.core.language import listed, template, tr
from searoom.core.later import Later
from searoom.core.registry import parts_of
from searoom.files.scenario import Scenario
from searoom.play.match import Match


class Captain(Protocol):
    def choose(self, game: AnyGame, view: State, random: Random) -> Advice[object]:
        """An order for the fleet that must decide, from that fleet's view of the game alone."""


class RandomCaptain:
    def choose(self, game: AnyGame, view: State, random: Random) -> Advice[object]:
        return Advice(
            random.choice(game.options(view)), Later(tr, template("This order was picked at random."))
        )


@dataclass(frozen=True)
class SkilledCaptain:
    skill: Skill

    def choose(self, game: AnyGame, view: State, random: Random) -> Advice[object]:
        return game.advise(view, self.skill, random)


class HidingCaptain:
    def choose(self, game: AnyGame, view: State, random: Random) -> Advice[object]:
        hide = parts_of(game.key).hide
        assert hide, "This game has no captain who hides."
        return hide()(view, random)


CAPTAINS: dict[str, Captain] = {
    "random": RandomCaptain(),
    "easy": SkilledCaptain("easy"),
    "good": SkilledCaptain("good"),
}


def hiding_captain(game: AnyGame) -> Captain | None:
    """One who keeps out of the fight, if the game supplies one. A playtest asks whether that pays."""
    return HidingCaptain() if parts_of(game.key).hide else None


def advice(match: Match, captain: Captain | str = "good", random: Random | None = None) -> Advice[object]:
    """What a captain would order now. Without `random`, the same moment of a match always gets the same."""
    chooser = CAPTAINS[captain] if isinstance(captain, str) else captain
    random = random or Random(f"{match.seed}/{match.at}/captain")
    return chooser.choose(match.game, match.view(match.to_act), random)


def play_game(
    scenario: Scenario, seed: int | str | None = None, captains: Sequence[Captain | str] | str = "good"
) -> Match:
    """Play to the end, with one captain's name for all the fleets, or a captain for each in order."""
    match = Match(scenario, seed)
    crew = [captains] * len(match.state.fleets) if isinstance(captains, str) else captains
    if len(crew) != len(match.state.fleets):
        raise ValueError(f"There are {len(match.state.fleets)} fleets, so that many captains are needed.")
    if unknown := [captain for captain in crew if isinstance(captain, str) and captain not in CAPTAINS]:
        raise ValueError(
            f"There is no captain called {unknown[0]!r}. Choose {listed(CAPTAINS, either=True)}."
        )
    random = Random(f"{match.seed}/captains")
    while (fleet := match.to_act) is not None:
        match.apply(advice(match, crew[fleet], random).order)
    return match
