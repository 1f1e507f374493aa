"""Results in words."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING

from searoom.cli import reports
from searoom.core.game import Ship
from searoom.core.language import ENGLISH, id_label, language, number, template, tr, trc, trn
from searoom.core.measures import length, shown_unit
from searoom.core.scenario.briefing import arrivals, briefing
from searoom.editions.changes import changes
from searoom.files.codec import Plain, codec_for
from searoom.files.scenario import Scenario
from searoom.play.debrief.results import Review
from searoom.play.fairness import Report
from searoom.play.resolve import Breach, Resolution, ShipOdds, before_last

if TYPE_CHECKING:
    from searoom.balancing.result import Balance

_GONE = {
    "sunk": template("{ship}: sunk"),
    "captured": template("{ship}: captured"),
    "waiting": template("{ship}: not here yet"),
    "escaped": template("{ship}: escaped"),
}


class _Label(str):
    feminine = False


def problems(found: Iterable[Breach]) -> Iterator[str]:
    for rule, text, step in found:
        yield _cited(rule, tr("Step {number}: {problem}", number=step, problem=text) if step else text)


def check(scenario: Scenario, found: list[Breach]) -> Iterator[str]:
    figures = codec_for(scenario.game.key).fleet_figures
    for fleet in reports.check(scenario, found)["fleets"]:
        facts = [
            tr("{figure} {unit}", figure=fleet[key], unit=tr(word))
            for key, word in figures.items()
            if fleet.get(key) is not None
        ]
        if facts:
            yield tr("{name}: {facts}", name=fleet["name"], facts=", ".join(facts))
    yield from map(str, changes(scenario))
    game, state = scenario.game, scenario.state
    for i, own in enumerate(state.fleets):
        aims = [f"{each.task} {each.reward}" for each in briefing(game, state, i)] + arrivals(game, state, i)
        if aims:
            yield tr("Objectives and arrivals of {fleet}:", fleet=own.name)
            yield from (f"  {aim}" for aim in aims)
    yield trn("{count} problem:", "{count} problems:", len(found)) if found else tr("No rule is broken.")
    yield from problems(found)


def resolution(scenario: Scenario, result: Resolution) -> Iterator[str]:
    game, state = scenario.game, result.state
    for count, (step, before, events) in enumerate(
        zip(scenario.steps, result.starts, result.steps, strict=False), 1
    ):
        yield f"{count}. {game.describe(before, step.order)}"
        yield from (_cited(event.rule, game.say(state, event)) for event in events)
    if result.problems:
        yield tr("Not allowed:")
        yield from problems(result.problems)
    yield from ending(scenario, result)


def ending(scenario: Scenario, result: Resolution) -> Iterator[str]:
    """Each ship and objective as it ends, and the outcome if there is one."""
    ships = reports.resolution(scenario, result)["ships"]
    for i, fleet in enumerate(result.state.fleets):
        yield tr("{name}:", name=fleet.name)
        for ship in result.state.ships:
            if ship.fleet == i and ship.status in _GONE:
                yield "  " + tr(_GONE[ship.status], ship=_ship(scenario, ship))
            elif ship.fleet == i:
                facts = _facts(scenario, ships[ship.id])
                yield "  " + tr("{name}: {facts}", name=_ship(scenario, ship), facts=facts)
        for each in briefing(scenario.game, result.state, i):
            yield "  " + tr("Objective: {objective}", objective=str(each))
    if result.outcome:
        yield f"{scenario.game.say(result.state, result.outcome)} ({result.outcome.rule})"


def odds(scenario: Scenario, ships: dict[str, ShipOdds]) -> Iterator[str]:
    yield scenario.game.describe(before_last(scenario)[0], scenario.steps[-1].order)
    at_risk = {ship: chances for ship, chances in ships.items() if any(chances.loss)}
    for ship, chances in at_risk.items():
        yield tr("{name}:", name=_ship(scenario, scenario.state.ship(ship)))
        yield from (
            _chance(tr("loses {count}", count=loss) if loss else tr("loses nothing"), chance)
            for loss, chance in chances.loss.items()
        )
        ends = {tr("is sunk"): chances.sunk, tr("is captured"): chances.captured}
        yield from (_chance(end, chance) for end, chance in ends.items() if chance)
    if not at_risk:
        yield tr("No ship can lose anything.")


def review(result: Review) -> Iterator[str]:
    for fleet, name in enumerate(result.fleets):
        yield from ("",) * bool(fleet)
        yield name
        yield from (f"  {paragraph}" for paragraph in result.paragraphs(fleet))


def playtest(result: Report) -> Iterator[str]:
    yield tr(
        "Games played by the computer: {games}. Draws: {draws}. Turns in an average game: {turns}.",
        games=result.games,
        draws=result.draws,
        turns=number(result.mean_turns, 1),
    )
    width = max(len(seat.name) for seat in result.seats)
    for seat in result.seats:
        shares = {"share": _share(seat.win_rate, 3), "low": _share(seat.low), "high": _share(seat.high)}
        yield "  " + tr(
            "{fleet}  wins {share}  (very likely {low} to {high})", fleet=seat.name.ljust(width), **shares
        )
    yield tr("How the games ended:")
    yield from (f"  {_share(each.share, 3)}  {each.words}" for each in result.endings)
    if result.objectives:
        yield tr("How often each objective was met:")
    for aim in result.objectives:
        yield f"  {_share(aim.share, 3)}  " + tr(
            "{fleet}: {task}", fleet=result.seats[aim.fleet].name, task=aim.task
        )
    if result.hiding:
        yield result.hiding.verdict
    yield result.verdict


def balance(found: "Balance") -> Iterator[str]:
    yield tr("The board as it is. {shares}", shares=found.measured)
    yield found.verdict
    for place, each in enumerate(found.suggestions, 1):
        yield from (f"  {place}. {each.text}", f"     {each.measured}")


def _cited(rule: str | None, text: str) -> str:
    return f"  {rule or '':6} {text}"


def _chance(what: str, chance: Fraction) -> str:
    return f"  {what:18}{_share(float(chance), 6, 1)}  {chance}"


def _share(part: float, width: int = 1, places: int = 0) -> str:
    return tr("{share}%", share=f"{part * 100:{width}.{places}f}".replace(".", trc("decimal mark", ".")))


def _word(scenario: Scenario, key: object) -> object:
    """In English a ship's facts go under their keys in a file."""
    words = codec_for(scenario.game.key).report_words
    return tr(words[key]) if language() != ENGLISH and isinstance(key, str) and key in words else key


def _ship(scenario: Scenario, ship: Ship) -> str:
    """An id keeps its case, so this is no `Noun`. Words agree with it as they do with the ship's name."""
    label = _Label(f"{id_label(ship.id)} ({_word(scenario, ship.type)})")
    label.feminine = getattr(scenario.game.ship_name(scenario.state, ship.id), "feminine", False)
    return label


def _facts(scenario: Scenario, report: Plain) -> str:
    """Its place has a unit only if that is not the file's."""
    rest, unit = dict(report), scenario.game.unit
    at, heading = rest.pop("at"), rest.pop("heading")
    x, y = (number(v) if shown_unit(unit) == unit else length(v, unit) for v in at or (0, 0))
    facts = [
        tr("at [{x}, {y}], heading {heading}", x=x, y=y, heading=number(heading, 1))
        if at
        else tr("not on the table yet")
    ]
    told = {key: value for key, value in rest.items() if value and key not in ("id", "type", "status")}
    for key, value in told.items():
        facts.append(f"{_word(scenario, key)} {'' if value is True else _word(scenario, value)}".rstrip())
    return ", ".join(facts)
