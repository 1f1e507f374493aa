"""The figures of the scenario rules. Each takes a position of any game that has those rules."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.dice import Dice, Listed
from searoom.core.events import Event, Fault
from searoom.core.game import Result, changed
from searoom.core.geometry import Box
from searoom.core.language import listed, tr
from searoom.core.palette import BAD, INK, WHITE
from searoom.core.refusal import Refusal
from searoom.core.registry import screens_of
from searoom.core.scenario.briefing import arrivals, briefing
from searoom.core.scenario.objectives import fleets_in, judge_game
from searoom.core.scenario.parts import ScenarioState, scenario_parts
from searoom.core.scenario.ships import arrive, on_table, outside_own_zone, own_zone
from searoom.core.scene import Scene
from searoom.drawing.marks import disc, ghost
from searoom.files.scenario import Scenario
from searoom.markup.readouts import changes, flag, result, story
from searoom.markup.tags import tag
from searoom.widgets.figures.figure import Figure, Finding, ShipOrder, Trial
from searoom.widgets.toolkit.controls import button, row, toggle
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.ship_handles import with_ship

Try = Trial[ScenarioState, object]
Found = Finding[ScenarioState]


class _ScenarioFigure(Figure[ScenarioState, object]):
    def start(self, state: ScenarioState) -> Try:
        if scenario_parts(state) is None or not self.suits(state):
            raise Refusal(tr("That scenario does not use the rule that this figure shows."))
        return Trial(state)

    def suits(self, state: ScenarioState) -> bool:
        raise NotImplementedError

    def framing(self, trial: Try) -> Box:
        state = trial.state
        hulls = [self.game.hull(state, ship.id) for ship in state.ships if ship.pose]
        outlines = [each.outline for each in state.areas] + [each.outline for each in state.terrain]
        points = [point for outline in (*outlines, *(hull.points for hull in hulls)) for point in outline]
        box = Box.around(points, max((hull.radius for hull in hulls), default=1))
        more = max(0, box.height * 1.4 - box.width) / 2
        return box._replace(left=box.left - more, right=box.right + more)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        ships = (ship.id for ship in trial.state.ships if on_table(ship))
        return tuple(h for ship in ships for h in self.ship_handles(trial, ship))

    def rule(self, trial: Try, dice: Dice) -> Result[ScenarioState]:
        return Result(trial.state)

    def objectives(self, state: ScenarioState) -> Markup:
        lines = (tag("li", flag(each.objective.fleet), str(each)) for each in briefing(self.game, state))
        return tag("ul", *lines, class_="aims")


class Holding(_ScenarioFigure):
    """Who has the first area to themselves."""

    clauses = ("S1.1", "S4.3")

    def suits(self, state: ScenarioState) -> bool:
        return bool(state.areas)

    def scene(self, trial: Try, finding: Found) -> Scene:
        centres = (ship.pose.at for ship in trial.state.ships if on_table(ship) and ship.pose)
        size = self.framing(trial).width / 110
        return self.table(trial.state).marked(*(disc(at, size, WHITE, INK, 1.5) for at in centres))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, area = trial.state, trial.state.areas[0].name
        there = [state.fleets[fleet].name for fleet in sorted(fleets_in(state, area))]
        centre = tag(
            "p", tr("A ship is in an area when its centre, the white dot, is inside it or on its line.")
        )
        if len(there) == 1:
            sentence = tr("{fleet} holds {area}: no other fleet is there.", fleet=there[0], area=area)
            return result(sentence, centre, self.objectives(state), tone="good", rule="S4.3")
        if there:
            sentence = tr(
                "Nobody holds {area}: {fleets} each have a ship there.", area=area, fleets=listed(there)
            )
        else:
            sentence = tr("Nobody holds {area}: no ship is there.", area=area)
        return result(sentence, centre, self.objectives(state), rule="S4.3")


class OwnZone(_ScenarioFigure):
    clauses = ("S1.2",)
    own_marks = ("names", "zones")

    def suits(self, state: ScenarioState) -> bool:
        return any(fleet.deploy_in for fleet in state.fleets)

    def table(self, state: ScenarioState) -> Scene:
        """A fleet's usual zone is beside the point."""
        return super().table(changed(state, free_setup=True))

    def scene(self, trial: Try, finding: Found) -> Scene:
        strays = (ship for fault in self._strays(trial.state) for ship in fault.ships)
        rings = (ghost(self.game.hull(trial.state, ship).points, BAD) for ship in strays)
        return self.table(trial.state).marked(*rings)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return Figure.handles(self, trial)

    def explain(self, trial: Try, finding: Found) -> Markup:
        if strays := self._strays(trial.state):
            return result(self.game.say(trial.state, strays[0]), tone="warn", rule="S1.2")
        return result(
            tr("Every ship is wholly inside its zone, and may face any way."), tone="good", rule="S1.2"
        )

    def _strays(self, state: ScenarioState) -> list[Fault]:
        return [
            fault
            for ship in state.ships
            if on_table(ship) and (zone := own_zone(state, ship.fleet))
            for fault in outside_own_zone(zone, ship.id, self.game.hull(state, ship.id))
        ]


class _Sailed(_ScenarioFigure):
    """Any ship of the first fleet is dragged to where it should go, from where the position has it."""

    def rule(self, trial: Try, dice: Dice) -> Result[ScenarioState]:
        return (
            self.game.apply(trial.state, trial.orders[0], dice, free=True)
            if trial.orders
            else Result(trial.state)
        )

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        mine = (ship.id for ship in trial.state.ships if ship.fleet == 0 and on_table(ship))
        return tuple(h._replace(knob="move") for ship in mine for h in self.ship_handles(trial, ship))

    def ship_dragged(self, model: Try, gesture: Gesture, ship: str) -> Try:
        order_to = screens_of(self.game.key).order_to
        assert order_to, "This figure is for a game that can steer to a point."
        to = gesture.to
        if gesture.by_key and model.choices.get("ship") == ship:
            to = model.choices["to"][0] + gesture.by[0], model.choices["to"][1] + gesture.by[1]
        return model.edit(orders=(order_to()(model.state, ship, to),)).choose(ship=ship, to=to)

    def explain(self, trial: Try, finding: Found) -> Markup:
        if not trial.orders:
            return self.at_rest(trial.state)
        if finding.result is None:
            return super().explain(trial, finding)
        after, events = finding.result
        sentence = self.came_to(trial, after, trial.choices["ship"])
        return result(sentence, story(self.game, trial.state, events), rule=self.clauses[0])

    def posed(self) -> Try:
        for step in self.scenario.steps[-1:]:
            ship = step.order.ship if isinstance(step.order, ShipOrder) else ""
            return self.model.edit(orders=(step.order,)).choose(ship=ship)
        return self.model

    def at_rest(self, state: ScenarioState) -> Markup:
        raise NotImplementedError

    def came_to(self, trial: Try, after: ScenarioState, ship: str) -> str:
        raise NotImplementedError


class Shoals(_Sailed):
    clauses = ("S2.1",)

    def suits(self, state: ScenarioState) -> bool:
        return any(land.kind == "shoal" for land in state.terrain)

    def at_rest(self, state: ScenarioState) -> Markup:
        return result(tr("A shoal is open sea to small ships, and land to all others."), rule="S2.1")

    def came_to(self, trial: Try, after: ScenarioState, ship: str) -> str:
        shoal = next(land for land in after.terrain if land.kind == "shoal")
        name = self.game.ship_name(after, ship)
        if after.bars(shoal, after.ship(ship)):
            nature = tr("The shoal is land to {ship}.", ship=name)
        else:
            nature = tr("The shoal is open sea to {ship}.", ship=name)
        return f"{nature} {changes(self.game, trial.state, after) or tr('No ship is damaged.')}"


class Escaping(_Sailed):
    clauses = ("S4.4", "S4.2")

    def suits(self, state: ScenarioState) -> bool:
        return any(objective.goal == "escape" for objective in state.objectives)

    def at_rest(self, state: ScenarioState) -> Markup:
        area = next(objective.area for objective in state.objectives if objective.goal == "escape")
        sentence = tr("A ship escapes when its own move ends in {area}.", area=area)
        return result(sentence, self.objectives(state), rule="S4.4")

    def came_to(self, trial: Try, after: ScenarioState, ship: str) -> str:
        name = self.game.ship_name(after, ship)
        if after.ship(ship).status == "escaped":
            return tr("{ship} escapes: it leaves the table, and is safe.", ship=name)
        return tr("{ship} does not escape with this move.", ship=name)


class Reinforcements(_ScenarioFigure):
    """The turns go by at a button. The trial's `log` is what happened as this one began."""

    clauses = ("S3.1", "S3.2")

    def suits(self, state: ScenarioState) -> bool:
        return any(ship.status == "waiting" for ship in state.ships)

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        news = [self.game.say(state, event) for event in trial.choices.get("log", ())]
        now = tr("It is turn {turn}.", turn=state.turn)
        return result(" ".join((now, *(news or arrivals(self.game, state))[:1])), rule="S3.1")

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        if not self.suits(trial.state):
            return row(button(tr("Start again"), self.reset, primary=True))
        return row(button(tr("Next turn"), self.next_turn, primary=True, disabled=bool(finding.faults)))

    def next_turn(self, model: Try) -> Try:
        state, log = changed(model.state, turn=model.state.turn + 1), list[Event]()
        state = arrive(state, lambda ship: self.game.hull(state, ship), log)
        return model.edit(state=state).choose(log=tuple(log))


class Objectives(_ScenarioFigure):
    """A game that has just ended, judged afresh as its ships are dragged, sunk and raised."""

    clauses = ("S4.1", "S5.1", "S5.2")

    def suits(self, state: ScenarioState) -> bool:
        return bool(state.objectives) and self.game.outcome(state) is not None

    def rule(self, trial: Try, dice: Dice) -> Result[ScenarioState]:
        unjudged = tuple(replace(each, status="open") for each in trial.state.objectives)
        return Result(judge_game(changed(trial.state, objectives=unjudged), []))

    def scenario_of(self, model: Try) -> Scenario:
        return replace(self.scenario, state=self.rule(model, Listed()).state)

    def controls(self, trial: Try) -> Markup:
        state = trial.state
        named = dict.fromkeys(
            ship for each in state.objectives if each.goal != "escape" for ship in each.ships
        )
        return self.objectives(self.rule(trial, Listed()).state) + row(
            *(
                toggle(
                    tr("{ship} was sunk", ship=self.game.ship_name(state, ship)),
                    partial(self.sink, ship=ship),
                    state.ship(ship).status == "sunk",
                )
                for ship in named
            )
        )

    def sink(self, model: Try, sunk: bool, ship: str) -> Try:
        return model.edit(state=with_ship(model.state, ship, status="sunk" if sunk else "afloat"))

    def explain(self, trial: Try, finding: Found) -> Markup:
        judged = self.rule(trial, Listed()).state
        outcome = self.game.outcome(judged)
        assert outcome
        return result(self.game.say(judged, outcome), tone="good", rule=outcome.rule)
