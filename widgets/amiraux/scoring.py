"""The score sheet with its tie-breaks (A10), and what a tournament pays for it (A11)."""

from functools import partial
from typing import cast

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.game import Result
from searoom.core.geometry import Box
from searoom.core.language import template, tr
from searoom.games.amiraux import victory, wording
from searoom.games.amiraux.damage import Blow, strike
from searoom.games.amiraux.powers import POWERS
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.tournament.entries import Moment
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.results import EXPLOITS_EACH, SOLARS_A_TREASURE, placings
from searoom.games.amiraux.tournament.seating import SLOTS, Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import CREW, Team
from searoom.games.amiraux.wording.names import type_name
from searoom.markup.readouts import flag, result, table, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.board import Picture
from searoom.widgets.toolkit.controls import choice, row, stepper
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.ship_handles import tap_handle


class _Ended(Example):
    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        return Result(trial.state)


class ScoreSheet(_Ended):
    clauses = ("A10.2", "A10.3")
    lazy = False  # It has no board to tell it that the reader is near.

    def start(self, state: State) -> Try:
        return Trial(state, choices={"fleet": 0})

    def picture(self, model: Try) -> Picture[Try] | None:
        return None

    def board_html(self, trial: Try) -> Markup:
        state = trial.state
        found = victory.verdict(state)
        rows = (
            (
                _named(state, line.fleet),
                line.structure if line.ships else tr("all sunk"),
                line.trophies,
                tag("b", line.points),
                line.powers,
            )
            for line in found.standings
        )
        return table(
            ("", tr("Structure"), tr("Trophies"), tr("Sum"), tr("Cards")), rows, tr("The score sheet")
        )

    def controls(self, trial: Try) -> Markup:
        state, fleet = trial.state, trial.choices["fleet"]
        fleets = {i: _named(state, i) for i in range(len(state.fleets))}
        hulls = (
            stepper(
                tr("{type}", type=type_name(ship.type)),
                partial(self.set_structure, ship=ship.id),
                ship.structure,
                0,
                state.kind(ship).structure,
            )
            for ship in state.ships
            if ship.fleet == fleet
        )
        prizes = sum(state.kind(ship).trophy for ship in state.ships if ship.fleet != fleet)
        cards = len(POWERS) * state.has_admiral(fleet)
        return join(
            row(choice(tr("The fleet to change"), self.pick_fleet, fleets, fleet)),
            tag(
                "div",
                *hulls,
                stepper(tr("Trophies"), self.set_trophies, state.fleets[fleet].trophies, 0, prizes),
                stepper(tr("Cards in hand"), self.set_powers, len(state.fleets[fleet].hand), 0, cards),
                class_="tallies",
            ),
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        found = victory.verdict(trial.state)
        *steps, winner = wording.explain(trial.state, found)
        sentence, sums = " ".join((*steps[1:][-1:], winner)), (tag("p", step) for step in steps)
        return result(sentence, *sums, tone="good", rule="A10.3" if steps else found.outcome.rule)

    def pick_fleet(self, model: Try, fleet: int) -> Try:
        return model.choose(fleet=fleet)

    def set_structure(self, model: Try, structure: int, ship: str) -> Try:
        return model.edit(state=_left_with(model.state, model.state.ship(ship), structure))

    def set_trophies(self, model: Try, trophies: int) -> Try:
        return model.edit(state=model.state.with_fleet(model.choices["fleet"], trophies=trophies))

    def set_powers(self, model: Try, count: int) -> Try:
        return model.edit(state=model.state.with_fleet(model.choices["fleet"], hand=POWERS[:count]))


class Rewards(_Ended):
    clauses = ("A11.3", "A11.4")

    def framing(self, trial: Try) -> Box:
        return frame_round(hull_points(trial.state), 2.6)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        verbs = {True: template("Sink {ship}"), False: template("Raise {ship}")}
        return tuple(
            tap_handle(self.game, trial.state, s.id, verbs[s.afloat], partial(self.ship_tapped, ship=s.id))
            for s in trial.state.ships
        )

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        sunk = set(model.choices.get("sunk", ())) ^ {ship}
        state = cast(State, self.scenario.state)
        for wreck in sunk:
            state = _left_with(state, state.ship(wreck), 0)
        return model.edit(state=state, choices={"sunk": sunk})

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        names = tuple(fleet.name for fleet in state.fleets)
        played = TournamentTable(SLOTS[0], names, ledger=Ledger((Moment(state, ()),)))
        placed = placings(Tournament(tuple(Team(name, ()) for name in names), tables=(played,)))
        winners, _, scores = victory.verdict(state).outcome
        rows = (
            (
                _named(state, line.fleet),
                join(scores[line.fleet], line.fleet in winners and tag("b", " ", tr("wins"))),
                join(tag("b", placing.exploits), " ", tag("small", _exploits(placing.exploits))),
                join(tag("b", placing.solars), " ", tag("small", f"{line.treasure} × {SOLARS_A_TREASURE}")),
            )
            for placing in placed
            if (line := placing.standing)
        )
        head = ("", tr("Score"), tr("Exploits"), tr("Solars"))
        exploits = tr("Each player earns exploits, and the winners earn more.")
        solars = tr("Treasure that is still afloat pays solars.")
        return join(
            table(head, rows, tr("Rewards")),
            result(
                tr("Winning earns more exploits, and treasure earns solars."),
                verdict(exploits, rule="A11.3"),
                verdict(solars, rule="A11.4"),
            ),
        )


def _exploits(earned: int) -> str:
    each = f"{CREW} × {EXPLOITS_EACH}"
    prize = earned - CREW * EXPLOITS_EACH
    return f"{each} + {prize}" if prize else each


def _named(state: State, fleet: int) -> Markup:
    return join(flag(fleet), state.fleets[fleet].name)


def _left_with(state: State, ship: Ship, structure: int) -> State:
    """With none it sinks by the rules, taking its treasure, and a frigate the admiral's hand."""
    if structure:
        return state.with_ship(ship.id, structure=structure, status="afloat")
    return strike(state, "collision", Blow(ship.id, ship.structure)).state
