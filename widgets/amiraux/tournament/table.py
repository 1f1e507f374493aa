"""A table's tab: the clock, the turn, every ship, and the one button that moves the game on."""

from dataclasses import replace
from functools import partial
from math import ceil

from markupsafe import Markup

from searoom.core.events import counted
from searoom.core.palette import fleet_colours
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import SETTINGS
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.tournament import face_down
from searoom.games.amiraux.tournament.clock import SLOT_MINUTES, Clock
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.phases import fights_due, moving, next_to_move
from searoom.games.amiraux.tournament.seating import Table
from searoom.games.amiraux.victory import Standing, standings
from searoom.markup.readouts import cite, flag
from searoom.markup.tags import join, tag
from searoom.widgets.actions import within
from searoom.widgets.amiraux.tournament import organiser, scorer
from searoom.widgets.amiraux.tournament.entrants import nothing_yet, tab_button
from searoom.widgets.amiraux.tournament.model import DeskModel
from searoom.widgets.amiraux.tournament.parts import entry_button, fleet_name, fleet_ships, told
from searoom.widgets.amiraux.tournament.questions import question_view
from searoom.widgets.amiraux.tournament.scores import table_result
from searoom.widgets.controls import button, fold, row, step_button
from searoom.widgets.house import setting_fields

LOG_ENTRIES = 60
_SCORERS_RULES = ("first_to_move", "winner_loss_cap", "powers_return", "scoring", "turns")
"""The house rules that bear on a ledger. The others are about distances."""
_ON_SHOW = ("turn", "moving_order", "firing_order")
"""Events that the page shows in its own way."""
_HINTS = {
    "discussion": ("Crews plan. Note each power that an admiral gives out.", "A3.2"),
    "evasion": ("The guns are silent, and the wrecks have gone down.", "A6.7"),
    "boarding": ("No boarding is waiting for its roll.", "A7.5"),
}


def table_view(desk: DeskModel, table: Table) -> Markup:
    ledger = table.ledger
    if not table.teams:
        return nothing_yet(desk.tournament)
    if len(table.teams) == 1 and not table.walkover:
        return tag(
            "p", f"{table.teams[0]} has no opponent yet. Teams that enter now sit here.", class_="card"
        )
    if table.walkover:
        return table_result(desk.tournament, table)
    if ledger is None:
        return _before_the_game(table)
    if ledger.over:
        onward = row(tab_button("All the results", "results"), step_button("Undo", scorer.undo))
        side = tag("div", onward, _log(ledger))
        return tag("div", table_result(desk.tournament, table), side, class_="columns")
    fleets = (_fleet(ledger, line) for line in standings(ledger.state))
    question = question_view(ledger, desk.question)
    return tag(
        "div",
        _bar(table.clock, ledger),
        tag("div", *fleets, class_="squadrons"),
        tag("div", question or _dock(ledger), class_="dock"),
        tag("div", _log(ledger), _clock_and_game(), class_="after"),
        class_=["scorer", f"in-{ledger.state.phase}"],
    )


def _before_the_game(table: Table) -> Markup:
    seats = (tag("li", tag("div", flag(seat), name)) for seat, name in enumerate(table.teams))
    with within(scorer.change_rules):
        settings = setting_fields((s for s in SETTINGS if s.key in _SCORERS_RULES), table.house_rules)
    return tag(
        "section",
        tag("h2", f"The {table.slot} table"),
        tag("p", "Seat the teams clockwise in this order, and set out their ships. ", cite("A2.4")),
        tag("ol", *seats, class_="roll"),
        fold("House rules", settings, key="rules", open=bool(table.house_rules)),
        row(button(f"Start the game and its {SLOT_MINUTES} minutes", scorer.begin, primary=True)),
        class_="card",
    )


def _bar(clock: Clock, ledger: Ledger) -> Markup:
    state = ledger.state
    minutes, seconds = divmod(ceil(clock.left), 60)
    until = None if clock.until is None else round(clock.until * 1000)
    face = tag("b", f"{minutes}:{seconds:02}", data_until=until, data_over=not clock.left, role="timer")
    words = tag("small", "Tap to pause" if clock.running else "Paused: tap to resume")
    phase = "Shooting" if state.phase == "evasion" else state.phase.capitalize()
    turn = "Last turn" if state.turn == state.rules.turns else "Turn"
    return tag(
        "div",
        button(
            join(face, words, tag("small", "Time is up")),
            scorer.pause_or_resume,
            class_=["clock", not until and "paused"],
        ),
        tag("h2", tag("small", f"{turn} {state.turn} of {state.rules.turns}"), " ", phase),
        step_button("Undo", scorer.undo, disabled=not ledger.entries),
        class_="top",
    )


def _fleet(ledger: Ledger, line: Standing) -> Markup:
    state, fleet = ledger.state, line.fleet
    ships = fleet_ships(state, fleet)
    empty = tuple(s.id for s in ships if face_down.can_be_given(state, s))[: line.powers]
    label = "Power to each" if len(empty) > 1 else "Give a power"
    gift = state.phase == "discussion" and bool(empty)
    tally = f"{line.points} points · trophies {line.trophies} · hand {line.powers}"
    return tag(
        "section",
        tag(
            "header",
            tag("h3", fleet_name(state, fleet)),
            tag("small", tally),
            gift and entry_button(label, Entry("give", empty), class_="quiet"),
        ),
        tag("div", *(_ship(state, ship) for ship in ships)),
        class_="fleet",
        style=f"--fleet: {fleet_colours(fleet).colour}",
    )


def _ship(state: State, ship: Ship) -> Markup:
    most = state.kind(ship).structure
    marks = {
        "sinking": ship.afloat and not ship.structure,
        "locked": state.locked_with(ship.id),
        "chained": ship.chained,
        "evading": ship.evading,
        "salvo": ship.salvo,
    }
    status = [word for word, holds in marks.items() if holds]
    aboard = [counted(ship.treasure, "treasure")] * bool(ship.treasure) + ["a power"] * bool(ship.power)
    spoken = [f"structure {ship.structure} of {most}", *aboard, *status] if ship.afloat else ["sunk"]
    face = join(
        tag("span", ", ".join([ship.type.capitalize(), *status[:1]]), class_=bool(status) and "held"),
        tag("b", ship.structure if ship.afloat else "Sunk"),
        ship.afloat and tag("small", f"/{most}"),
        bool(ship.treasure) and tag("i", ship.treasure, class_="coin", title="Treasure"),
        bool(ship.afloat and ship.power) and tag("i", "?", class_="unplayed", title="A face-down power"),
    )
    return button(
        face,
        partial(scorer.ask, asks="ship", ships=(ship.id,)),
        aria_label=f"{GAME.ship_name(state, ship.id)}: {', '.join(spoken)}",
        disabled=not ship.afloat,
        data_key=ship.id,
        class_="ship",
        style=f"--left: {ship.structure / most:.0%}",
    )


def _dock(ledger: Ledger) -> Markup:
    state, due = ledger.state, fights_due(ledger.state)
    news = told(replace(ledger.now, events=tuple(e for e in ledger.now.events if e.kind not in _ON_SHOW)))
    roll = bool(due) and button(
        "Roll the boarding", partial(scorer.ask, asks="fight", ships=due[0]), primary=True
    )
    return join(
        tag(
            "div",
            tag("ul", *news),
            role="log",
            aria_label="Just now",
            tabindex=0 if news else None,
            class_="latest",
        ),
        _now(ledger),
        tag(
            "div",
            row(tag("p", "Time is up. Finish the turn, or:"), entry_button("End now", Entry("end"))),
            class_="time-up",
        ),
        row(roll, entry_button(_next_label(state), Entry("next"), not due, data_key="next")),
    )


def _now(ledger: Ledger) -> Markup:
    """Whose go it is, large enough to show across the table."""
    state = ledger.state
    truces = (
        tag("p", "Truce: ", fleet_name(state, a), " and ", fleet_name(state, b)) for a, b in state.pacts
    )
    if state.phase in ("movement", "shooting"):
        sailing = state.phase == "movement"
        title = f"{moving(state).capitalize()}s move in this order" if sailing else "Fire in this order"
        order = tag(
            "ol", *(tag("li", fleet_name(state, fleet)) for fleet in ledger.now.order), class_="order"
        )
        return tag("div", tag("p", tag("b", title), " ", cite("A3.5" if sailing else "A6.1")), order, *truces)
    words, rule = _HINTS[state.phase]
    if due := fights_due(state):
        words = f"{counted(len(due), 'boarding')} to fight."
    return tag("div", tag("p", words, " ", cite(rule)), *truces)


def _next_label(state: State) -> str:
    if kind := next_to_move(state):
        return f"Next: {kind}s move"
    if state.phase == "boarding":
        return "End the game" if state.turn >= state.rules.turns else f"Next: turn {state.turn + 1}"
    return "Next: shooting" if state.phase == "movement" else "Next: boarding"


def _log(ledger: Ledger) -> Markup:
    lines = (line for moment in ledger.moments[: -LOG_ENTRIES - 1 : -1] for line in reversed(told(moment)))
    return fold("What has happened, latest first", tag("ul", *lines, class_="story"), key="log")


def _clock_and_game() -> Markup:
    return fold(
        "Change the clock, or end the game",
        row(
            step_button("5 minutes more", partial(scorer.add_time, minutes=5)),
            step_button("5 minutes less", partial(scorer.add_time, minutes=-5)),
        ),
        row(
            entry_button("End the game now, on points", Entry("end")), button("Abandon it", organiser.abandon)
        ),
        key="ending",
    )
