"""Objectives, each a sentence with blanks to fill."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr, trn
from searoom.core.scenario.parts import Goal, Objective, ScenarioState
from searoom.editing import scenario_rules
from searoom.editing.feasibility import why_infeasible
from searoom.editing.setup import setup_of
from searoom.files.scenario import Scenario
from searoom.markup.readouts import cite, flag, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.builder.details import turn_names
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.lengths import typed_whole
from searoom.widgets.builder.model import Design
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.controls import aside, button, menu, number_field, row, spread

_GOALS: dict[Goal, tuple[str, str]] = {
    "sink": (template("Sink"), template("{fleet} must sink or take {ships} by the end of {turn}")),
    "protect": (template("Protect"), template("{fleet} must not lose {ships} before the end of {turn}")),
    "hold": (template("Hold"), template("{fleet} must be the only fleet in {area} at the end of {turn}")),
    "escape": (
        template("Escape"),
        template("{fleet} must get {count} of {ships} out through {area} by the end of {turn}"),
    ),
    "treasure": (template("Treasure"), template("{fleet} must have {count} treasures by the end of {turn}")),
}
_USUAL_POINTS, _MOST_POINTS, _MOST_TREASURE = 4, 1000, 999


class ObjectivesPane(Pane):
    def add(self, model: Design, goal: Goal) -> Design:
        scenario = scenario_rules.with_objective_added(model.scenario, goal)
        self.browser.focus(".aims > :last-child select")
        return self.edit(model, scenario)

    def drop(self, model: Design, index: int) -> Design:
        return self.edit(model, scenario_rules.without_objective(model.scenario, index))

    def on_objective(self, model: Design, change: Callable[[Objective], Objective], index: int) -> Design:
        objective = change(scenario_rules.required_parts(model.scenario).objectives[index])
        return self.edit(model, scenario_rules.with_objective(model.scenario, index, objective))

    def html(self, model: Design) -> Markup:
        state = scenario_rules.required_parts(model.scenario)
        cards = [self._card(model.scenario, state, i) for i in range(len(state.objectives))]
        offers = (
            button(
                tr(_GOALS[goal][0]),
                partial(self.add, goal=goal),
                aria_label=tr("Add an objective: {goal}", goal=tr(_GOALS[goal][0])),
            )
            for goal in setup_of(model.scenario).goals
        )
        lead = (
            tr("Add another:")
            if cards
            else tr("Without any, the game is won by its usual rules. Add one, and fill in its blanks:")
        )
        return tag(
            "section",
            tag("h2", tr("Objectives")),
            bool(cards) and tag("ol", *cards, class_="aims"),
            aside(lead, " ", cite("S4.1")),
            spread(*offers),
        )

    def _card(self, scenario: Scenario, state: ScenarioState, index: int) -> Markup:
        objective, title = state.objectives[index], tr("Objective {number}", number=index + 1)
        fleets = {i: fleet.name for i, fleet in enumerate(state.fleets)}
        areas = {area.name: area.name for area in state.areas}
        turns = {None: tr("the game"), **turn_names(scenario, 1, objective.by_turn)}
        with within(partial(self.on_objective, index=index)):
            sentence = tr(
                _GOALS[objective.goal][1],
                fleet=menu(tr("Fleet"), _set_fleet, fleets, objective.fleet),
                turn=menu(tr("Last turn"), _set_turn, turns, objective.by_turn),
                area=objective.area and menu(tr("Area"), _set_area, areas, objective.area),
                ships=objective.goal in ("sink", "protect", "escape") and self._ships(scenario, objective),
                count=self._count(state, objective),
            )
            rewards = {True: tr("wins the game"), False: tr("scores")}
            reward = menu(tr("Reward"), _reward, rewards, objective.wins)
            if objective.wins:
                prize = tr("Doing so {reward}", reward=reward)
            else:
                points = number_field(tr("Points"), _worth, objective.points)
                prize = trn(
                    "Doing so {reward} {points} point",
                    "Doing so {reward} {points} points",
                    objective.points,
                    reward=reward,
                    points=points,
                )
        remove = tr("Remove objective {number}", number=index + 1)
        warning = why_infeasible(scenario, index)
        return tag(
            "li",
            row(
                tag("p", flag(objective.fleet), tag("b", title)),
                button(tr("Remove"), partial(self.drop, index=index), class_="quiet", aria_label=remove),
            ),
            tag("p", sentence, class_="blanks"),
            tag("p", prize, class_="blanks"),
            bool(warning) and verdict(warning, "warn"),
            aria_label=title,
            data_key=f"{index}{objective.goal}",
        )

    def _count(self, state: ScenarioState, objective: Objective) -> Markup:
        if objective.goal == "treasure":
            return number_field(tr("How many"), _treasures, objective.count)
        if objective.goal != "escape":
            return Markup()
        most = len(objective.ships or scenario_rules.candidates(state, objective))
        counts = {n: str(n) if n else tr("all") for n in sorted({*range(most + 1), objective.count})}
        return menu(tr("How many"), _set_count, counts, objective.count)

    def _ships(self, scenario: Scenario, objective: Objective) -> Markup:
        state, named = scenario_rules.required_parts(scenario), objective.ships
        name = partial(scenario.game.ship_name, state)
        chips = (
            button(
                join(name(id), " ✕"),
                partial(_exclude, ship=id),
                class_="chip",
                aria_label=tr("Leave out {ship}", ship=name(id)),
            )
            if named[1:] or objective.goal == "escape"
            else menu(tr("Ship"), _set_ships, _alone(scenario, objective), named)
            for id in named
        )
        others = {id: name(id) for id in scenario_rules.candidates(state, objective) if id not in named}
        options = {"": tr("and…") if named else tr("its ships"), **others}
        more = menu(tr("Name a ship"), _include, options, "", data_key=len(named))
        return join(*chips, bool(others or not named) and tag("span", more, class_=bool(named) and "more"))


def _alone(scenario: Scenario, objective: Objective) -> dict[tuple[str, ...], str]:
    state = scenario_rules.required_parts(scenario)
    ids = (*scenario_rules.candidates(state, objective), *objective.ships)
    return {(id,): scenario.game.ship_name(state, id) for id in ids}


def _set_fleet(objective: Objective, fleet: int) -> Objective:
    return replace(objective, fleet=fleet)


def _set_turn(objective: Objective, turn: int | None) -> Objective:
    return replace(objective, by_turn=turn)


def _set_area(objective: Objective, area: str) -> Objective:
    return replace(objective, area=area)


def _set_count(objective: Objective, count: int) -> Objective:
    return replace(objective, count=count)


def _set_ships(objective: Objective, ships: tuple[str, ...]) -> Objective:
    return replace(objective, ships=ships)


def _treasures(objective: Objective, text: str) -> Objective:
    return replace(objective, count=typed_whole(text, tr("The treasure"), 1, _MOST_TREASURE))


def _reward(objective: Objective, wins: bool) -> Objective:
    return replace(objective, wins=wins, points=0 if wins else _USUAL_POINTS)


def _worth(objective: Objective, text: str) -> Objective:
    return replace(objective, points=typed_whole(text, tr("The points"), 1, _MOST_POINTS))


def _include(objective: Objective, ship: str) -> Objective:
    return replace(objective, ships=(*objective.ships, ship)) if ship else objective


def _exclude(objective: Objective, ship: str) -> Objective:
    return replace(objective, ships=tuple(id for id in objective.ships if id != ship))
