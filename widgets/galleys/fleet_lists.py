"""A board's own fleet lists as a form. Its controls act on the state: draw it `within` one."""

from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.language import template, tr
from searoom.core.refusal import Refusal
from searoom.editing.scenario_rules import checked_name, unlike
from searoom.files.limits import MOST_SHIPS
from searoom.files.scenario_limits import LONGEST_NAME, MOST_OWN
from searoom.games.galleys.lists import COMMANDS, Allowance, Command, FleetList, Regrade
from searoom.games.galleys.names import type_name
from searoom.games.galleys.printouts.names import command_name
from searoom.games.galleys.state import State
from searoom.games.galleys.types import GRADES, TRANSPORT, TYPES, Grade
from searoom.markup.tags import join, tag
from searoom.widgets.builder.lengths import typed_whole
from searoom.widgets.galleys.fleet_edits import list_titles, with_lists
from searoom.widgets.toolkit.controls import aside, button, menu, number_field, spread, text_field, toggle

Column = Literal["least", "most", "points"]
_COLUMNS: dict[Column, str] = {
    "least": template("At least"),
    "most": template("At most"),
    "points": template("Points"),
}
_MOST_PRICE, _MOST_REGRADE = 1000, 100


def lists_form(state: State) -> Markup:
    offers = {"": tr("Add a list like…"), **list_titles(state)}
    return join(
        aside(tr("Copy a list and change it. It is then offered beside the printed ones.")),
        tag("ul", *(_card(key, each) for key, each in state.fleet_lists), class_="own-types"),
        tag("div", menu(tr("Add a list"), add_list, offers, ""), class_="offers"),
    )


def add_list(state: State, like: str) -> State:
    if not like:
        return state
    if len(state.fleet_lists) >= MOST_OWN:
        raise Refusal(tr("There can be at most {most} lists of your own.", most=MOST_OWN))
    model, titles = state.lists[like], list_titles(state)
    lines = tuple(
        Allowance({type: points}, line.least * (len(line.points) == 1), line.most, line.star)
        for line in model.allowances
        for type, points in line.points.items()
    )
    title = unlike(titles[like], list(titles.values()))
    return _with(state, unlike(title, list(titles)), model._replace(title=title, allowances=lines))


def drop_list(state: State, key: str) -> State:
    return with_lists(state, {k: each for k, each in state.fleet_lists if k != key})


def title(state: State, typed: str, key: str) -> State:
    others = (name for k, name in list_titles(state).items() if k != key)
    return _with(state, key, state.lists[key]._replace(title=checked_name(typed, others)))


def usual_grade(state: State, grade: Grade, key: str) -> State:
    old = state.lists[key]
    regrade = None if old.regrade and old.regrade.grade == grade else old.regrade
    return _with(state, key, old._replace(grade=grade, regrade=regrade))


def other_grade(state: State, grade: Grade | None, key: str) -> State:
    old = state.lists[key]
    regrade = grade and Regrade(grade, 5 * (GRADES.index(old.grade) - GRADES.index(grade)))
    return _with(state, key, old._replace(regrade=regrade))


def grade_cost(state: State, text: str, key: str) -> State:
    old, points = state.lists[key], typed_whole(text, tr("The cost"), -_MOST_REGRADE, _MOST_REGRADE)
    return _with(state, key, old._replace(regrade=old.regrade and old.regrade._replace(points=points)))


def offer_command(state: State, on: bool, key: str, which: Command) -> State:
    old = state.lists[key]
    commands = tuple(each for each in COMMANDS if (on if each == which else each in old.commands))
    if not commands:
        raise Refusal(tr("A list needs at least one command structure."))
    return _with(state, key, old._replace(commands=commands))


def add_line(state: State, type: str, key: str) -> State:
    return _with_line(state, key, type, Allowance({type: TYPES[type].points}, 0, 4)) if type else state


def drop_line(state: State, key: str, type: str) -> State:
    return _with_line(state, key, type, None)


def set_figure(state: State, text: str, key: str, type: str, column: Column) -> State:
    line, price = _line(state, key, type), column == "points"
    value = typed_whole(text, tr(_COLUMNS[column]), int(price), _MOST_PRICE if price else MOST_SHIPS)
    if price:
        line = line._replace(points={type: value})
    elif column == "least":
        line = line._replace(least=value, most=max(value, line.most))
    else:
        line = line._replace(least=min(value, line.least), most=value)
    return _with_line(state, key, type, line)


def leads(state: State, on: bool, key: str, type: str) -> State:
    return _with_line(state, key, type, _line(state, key, type)._replace(star=on))


def corvus(state: State, on: bool, key: str, type: str) -> State:
    old = state.lists[key]
    fitted = tuple(each for each in TYPES if (on if each == type else each in old.corvus))
    return _with(state, key, old._replace(corvus=fitted))


def _line(state: State, key: str, type: str) -> Allowance:
    return next(line for line in state.lists[key].allowances if type in line.points)


def _with_line(state: State, key: str, type: str, new: Allowance | None) -> State:
    old = state.lists[key]
    lines = tuple(line for each in TYPES if (line := new if each == type else old.allowance(each)))
    if not any(line.star for line in lines):
        raise Refusal(tr("A list needs a type of ship that may lead it."))
    return _with(state, key, old._replace(allowances=lines))


def _with(state: State, key: str, new: FleetList) -> State:
    return with_lists(state, {**dict(state.fleet_lists), key: new})


def _card(key: str, own: FleetList) -> Markup:
    others: dict[Grade | None, str] = {None: tr("None"), **{g: g for g in GRADES if g != own.grade}}
    spare = {t: tr("{name}", name=type_name(t)) for t in TYPES if t not in (TRANSPORT, *own.types)}
    commands = (
        toggle(command_name(each), partial(offer_command, key=key, which=each), each in own.commands)
        for each in COMMANDS
    )
    remove = tr("Remove the list {name}", name=own.title)
    return tag(
        "li",
        spread(
            text_field(tr("List's name"), partial(title, key=key), own.title, maxlength=LONGEST_NAME),
            button("✕", partial(drop_list, key=key), class_="quiet", aria_label=remove),
        ),
        tag(
            "div",
            menu(tr("Usual grade"), partial(usual_grade, key=key), {g: g for g in GRADES}, own.grade),
            menu(tr("Other grade"), partial(other_grade, key=key), others, own.regrade and own.regrade.grade),
            own.regrade and number_field(tr("Its cost"), partial(grade_cost, key=key), own.regrade.points),
            class_="stats",
        ),
        tag("fieldset", tag("legend", tr("Command structures")), *commands, class_="ticks narrow"),
        *(_line_fields(key, own, type, line) for line in own.allowances for type in line.points),
        bool(spare)
        and tag(
            "div",
            menu(tr("Add a type"), partial(add_line, key=key), {"": tr("Add a type…"), **spare}, ""),
            class_="offers",
        ),
        data_key=key,
        aria_label=own.title,
    )


def _line_fields(key: str, own: FleetList, type: str, line: Allowance) -> Markup:
    name, values = tr("{name}", name=type_name(type)), (line.least, line.most, line.points[type])
    figures = (
        number_field(tr(label), partial(set_figure, key=key, type=type, column=column), value)
        for (column, label), value in zip(_COLUMNS.items(), values, strict=True)
    )
    remove = tr("Take {type} off the list", type=type_name(type))
    return tag(
        "div",
        tag(
            "div",
            tag("b", name),
            toggle(tr("May lead"), partial(leads, key=key, type=type), line.star),
            toggle(tr("Corvus"), partial(corvus, key=key, type=type), type in own.corvus),
            button("✕", partial(drop_line, key=key, type=type), class_="quiet", aria_label=remove),
        ),
        tag("div", *figures, class_="stats"),
        class_="list-line",
        role="group",
        aria_label=name,
        data_key=type,
    )
