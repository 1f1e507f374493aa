"""What the balancer has found, in numbers, sentences and pictures."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from searoom.balancing.brief import Brief
from searoom.balancing.picture import picture
from searoom.core.game import State
from searoom.core.language import listed, percent, tr, trn
from searoom.core.scene import Scene
from searoom.editing.setup import Change
from searoom.files.scenario import Scenario
from searoom.play.fairness import Report, whole_shares
from searoom.play.summaries import balance_card

Stage = Literal["measuring", "racing", "confirming", "right already", "undecided", "done"]


def shares_in_words(report: Report) -> str:
    shares = (
        tr("{fleet} {share}", fleet=name, share=percent(share))
        for name, share in zip(report.names, whole_shares([seat.wins for seat in report.seats]), strict=True)
    )
    return tr(
        "Of the {games} games that were won: {shares}. Draws: {draws}.",
        shares=listed(shares),
        draws=report.draws,
        games=report.decided,
    )


@dataclass(frozen=True, repr=False)
class Suggestion:
    report: Report
    """Games on the changed board, on seeds that had no part in finding it."""
    original: Scenario = field(compare=False)
    changes: tuple[Change[State], ...] = field(compare=False)

    def __repr__(self) -> str:
        return f"<{self.text} {self.measured}>"

    @property
    def scenario(self) -> Scenario:
        return self.report.board

    @property
    def text(self) -> str:
        return " ".join(change.words() for change in self.changes)

    @property
    def after(self) -> tuple[float, ...]:
        return self.report.shares

    @property
    def measured(self) -> str:
        return shares_in_words(self.report)

    @cached_property
    def picture(self) -> Scene:
        return picture(self.original, self.scenario, {ship for it in self.changes for ship in it.ships})


@dataclass(frozen=True, repr=False)
class Balance:
    """The search so far. `report` is of the board as it is, and the best suggestion comes first."""

    report: Report
    brief: Brief
    stage: Stage = "measuring"
    games: int = 0
    tried: int = 0
    """How many changed boards have been played."""
    suggestions: tuple[Suggestion, ...] = ()

    def __repr__(self) -> str:
        return f"<Balance after {self.games} games: {self.verdict} {list(self.suggestions)}>"

    def _repr_html_(self) -> str:
        return balance_card(self.verdict, ((it.text, it.measured, it.picture) for it in self.suggestions))

    @property
    def before(self) -> tuple[float, ...]:
        return self.report.shares

    @property
    def measured(self) -> str:
        return shares_in_words(self.report)

    @property
    def over(self) -> bool:
        return self.stage in ("right already", "undecided", "done")

    @property
    def best(self) -> Scenario | None:
        """The board itself, if it needs no change."""
        if self.stage == "right already":
            return self.report.board
        return self.suggestions[0].scenario if self.suggestions else None

    @property
    def verdict(self) -> str:
        games, found = self.games, len(self.suggestions)
        match self.stage:
            case "measuring":
                return tr("The computer is playing the board as it is.")
            case "racing":
                return tr("The computer is trying small changes.")
            case "confirming":
                return tr("The computer is playing a promising change again, with fresh dice.")
            case "undecided":
                return tr(
                    "Nearly all of {games} games were drawn, so there are no wins to share out. "
                    "Give the fleets more turns, or a reason to fight.",
                    games=games,
                )
            case "right already" if self.brief.even:
                return tr(
                    "No seat is clearly favoured in {games} games, so nothing needs to change.", games=games
                )
            case "right already":
                return tr(
                    "As far as {games} games can tell, the board has those odds already, "
                    "so nothing needs to change.",
                    games=games,
                )
        if found:
            return trn(
                "In {games} games, the computer found {count} way to get close to the odds that you want.",
                "In {games} games, the computer found {count} ways to get close to the odds that you want.",
                found,
                games=games,
            )
        if not self.tried:
            return tr("There is no small change to try: each is locked, or breaks a rule of setting up.")
        if self.brief.locked:
            return tr(
                "In {games} games, no small change gave the odds that you want. Lock less, and try again.",
                games=games,
            )
        return tr(
            "In {games} games, no small change gave the odds that you want. "
            "Make a larger change yourself, and try again.",
            games=games,
        )
