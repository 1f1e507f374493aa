"""A table's tab: the clock, the turn, every ship, and the one button that moves the game on."""

from dataclasses import replace
from functools import partial
from math import ceil

from markupsafe import Markup

from searoom.core.language import template, tr, trc, trn
from searoom.core.palette import fleet_colours
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.tournament import face_down
from searoom.games.amiraux.tournament.clock import SLOT_MINUTES, Clock
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.phases import fights_due, moving, next_to_move
from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import isolated
from searoom.games.amiraux.victory import Standing, standings
from searoom.markup.readouts import cite, flag
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import organiser, scorer
from searoom.widgets.amiraux.tournament.model import PUBLIC, Confirmation, DeskModel
from searoom.widgets.amiraux.tournament.parts import (
    card,
    entry_button,
    fleet_name,
    fleet_ships,
    line,
    nothing_yet,
    tab_button,
    told,
    type_label,
)
from searoom.widgets.amiraux.tournament.questions import question_view
from searoom.widgets.amiraux.tournament.rules import rules_view
from searoom.widgets.amiraux.tournament.scores import table_result
from searoom.widgets.toolkit.controls import button, fold, link_button, row, step_button

LOG_ENTRIES = 60
_ON_SHOW = ("turn", "moving_order", "firing_order")
"""Events that the page shows in its own way."""
_HINTS = {
    "discussion": (template("The teams plan. Note each ship that is given a face-down power card."), "A3.2"),
    "evasion": (template("The shooting is over. Ships with no structure left have sunk."), "A6.7"),
    "boarding": (template("No boarding is waiting for its roll."), "A7.5"),
}


def table_view(desk: DeskModel, table: TournamentTable) -> Markup:
    ledger = table.ledger
    if not table.teams:
        return nothing_yet(desk.tournament)
    if len(table.teams) == 1 and not table.walkover:
        words = tr(
            "{team} has no opponent yet. Teams that enter now sit here.", team=isolated(table.teams[0])
        )
        return tag("p", words, class_="card")
    if table.walkover:
        return table_result(desk.tournament, table)
    if ledger is None:
        return _before_the_game(desk.tournament, table)
    if ledger.over:
        onward = row(tab_button(tr("All the results"), "results"), step_button(tr("Undo"), scorer.undo))
        side = tag("div", onward, _log(ledger), row(_abandon(table)))
        return tag("div", table_result(desk.tournament, table), side, class_="columns")
    fleets = (_fleet(ledger, standing) for standing in standings(ledger.state))
    question = question_view(ledger, desk.question)
    undone = tag("div", not question and _undone(desk), role="status", class_="undone", data_key="undone")
    return tag(
        "div",
        _bar(table.clock, ledger),
        tag("div", *fleets, class_="squadrons"),
        tag("div", undone, question or _dock(ledger), class_="dock"),
        tag(
            "div",
            _log(ledger),
            _clock_and_game(table),
            rules_view(desk.tournament, table),
            row(_public_link()),
            class_="after",
        ),
        class_=["scorer", f"in-{ledger.state.phase}"],
    )


def _undone(desk: DeskModel) -> Markup | None:
    lines = [tag("li", undone.words) for undone in reversed(desk.undone) if undone.slot == desk.tab]
    return join(tag("ul", *lines, tabindex=0), step_button(tr("Redo"), scorer.redo)) if lines else None


def _before_the_game(tournament: Tournament, table: TournamentTable) -> Markup:
    seats = (line(join(flag(seat), tag("bdi", name))) for seat, name in enumerate(table.teams))
    start = tr("Start the game and its {minutes} minutes", minutes=SLOT_MINUTES)
    return card(
        tr("The {slot} table", slot=table.slot),
        tag("p", tr("Seat the teams clockwise in this order, and set out their ships."), " ", cite("A2.4")),
        tag("ol", *seats, class_="roll"),
        rules_view(tournament, table),
        row(button(start, scorer.begin, primary=True), _public_link()),
    )


def _public_link() -> Markup:
    address = f"tournament.ipynb#{PUBLIC}"
    return link_button(tr("Open the public view"), address, target="_blank")


def clock_face(clock: Clock) -> Markup:
    minutes, seconds = divmod(ceil(clock.left), 60)
    until = None if clock.until is None else round(clock.until * 1000)
    return tag("b", f"{minutes}:{seconds:02}", data_until=until, data_over=not clock.left, role="timer")


def phase_name(state: State) -> str:
    phases = {"discussion": tr("Discussion"), "movement": tr("Movement"), "boarding": tr("Boarding")}
    return phases.get(state.phase, tr("Shooting"))


def turn_name(state: State) -> str:
    last = state.turn == state.rules.turns
    return tr("Last turn") if last else tr("Turn {turn} of {turns}", turn=state.turn, turns=state.rules.turns)


def _bar(clock: Clock, ledger: Ledger) -> Markup:
    words = tag("small", tr("Tap to pause") if clock.running else tr("Paused: tap to go on"))
    return tag(
        "div",
        button(
            join(clock_face(clock), words, tag("small", tr("Time is up"))),
            scorer.pause_or_resume,
            class_=["clock", not clock.running and "paused"],
        ),
        tag("h2", tag("small", turn_name(ledger.state)), " ", phase_name(ledger.state)),
        step_button(tr("Undo"), scorer.undo, disabled=not ledger.entries),
        class_="top",
    )


def _fleet(ledger: Ledger, score: Standing) -> Markup:
    state, fleet = ledger.state, score.fleet
    ships = fleet_ships(state, fleet)
    empty = tuple(s.id for s in ships if face_down.can_be_given(state, s))[: score.powers]
    label = tr("A card on each ship") if len(empty) > 1 else tr("Give a card")
    gift = state.phase == "discussion" and bool(empty)
    tally = " · ".join((score_of(state, score), trn("{count} card", "{count} cards", score.powers)))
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


def score_of(state: State, score: Standing) -> str:
    """What counts first by this table's rules."""
    if state.rules.scoring == "ranked":
        return tr("{count} structure", count=score.structure)
    return trn("{count} point", "{count} points", score.points)


def _ship(state: State, ship: Ship) -> Markup:
    most = state.kind(ship).structure
    marks = {
        trc("a ship", "sinking"): ship.afloat and not ship.structure,
        trc("a ship", "boarding"): state.locked_with(ship.id),
        trc("a ship", "chained"): ship.chained,
        trc("a ship", "evading"): ship.evading,
        trc("a ship", "salvo"): ship.salvo,
    }
    status = [word for word, holds in marks.items() if holds and ship.afloat]
    aboard = [
        tr("structure {left} of {most}", left=ship.structure, most=most),
        *[trn("{count} treasure", "{count} treasures", ship.treasure)] * bool(ship.treasure),
        *[tr("a power card")] * bool(ship.power),
    ]
    sunk = trc("a ship", "Sunk")
    spoken = ", ".join([*aboard, *status]) if ship.afloat else sunk
    face = join(
        tag("span", type_label(ship)),
        tag("b", ship.structure if ship.afloat else sunk),
        ship.afloat and tag("small", f"/{most}"),
        bool(ship.treasure) and tag("i", ship.treasure, class_="coin", title=tr("Treasure")),
        bool(ship.afloat and ship.power) and tag("i", "?", class_="unplayed", title=tr("A face-down card")),
        bool(status) and tag("em", status[0]),
    )
    return button(
        face,
        partial(scorer.ask, asks="ship", ships=(ship.id,)),
        aria_label=tr("{ship}: {state}", ship=GAME.ship_name(state, ship.id), state=spoken),
        disabled=not ship.afloat,
        data_key=ship.id,
        class_="ship",
        style=f"--left: {ship.structure / most:.0%}",
    )


def _dock(ledger: Ledger) -> Markup:
    state, due = ledger.state, fights_due(ledger.state)
    news = told(replace(ledger.now, events=tuple(e for e in ledger.now.events if e.kind not in _ON_SHOW)))
    if due:
        roll = button(tr("Roll the boarding"), partial(scorer.ask, asks="fight", ships=due[0]), primary=True)
        onward = row(roll, button(_next_label(state), partial(scorer.ask, asks="unfought", ships=due[0])))
    else:
        onward = row(entry_button(_next_label(state), Entry("next"), primary=True, data_key="next"))
    return join(
        tag(
            "div",
            tag("ul", *news),
            role="log",
            aria_label=tr("Just now"),
            tabindex=0 if news else None,
            class_="latest",
        ),
        whose_go(ledger),
        tag(
            "div",
            row(
                tag("p", tr("Time is up. Finish the turn, or end the game.")),
                entry_button(tr("End now"), Entry("end")),
            ),
            class_="time-up",
        ),
        onward,
    )


def whose_go(ledger: Ledger) -> Markup:
    """Whose go it is, large enough to show across the table."""
    state = ledger.state
    truces = (
        tag("p", tr("Truce: {one} and {other}", one=fleet_name(state, a), other=fleet_name(state, b)))
        for a, b in state.pacts
    )
    if state.phase in ("movement", "shooting"):
        sailing = state.phase == "movement"
        titles = {
            "caravel": tr("Caravels move in this order"),
            "galleon": tr("Galleons move in this order"),
            "frigate": tr("Frigates move in this order"),
        }
        title = titles[moving(state)] if sailing else tr("Fire in this order")
        order = tag(
            "ol", *(tag("li", fleet_name(state, fleet)) for fleet in ledger.now.order), class_="order"
        )
        return tag("div", tag("p", tag("b", title), " ", cite("A3.5" if sailing else "A6.1")), order, *truces)
    hint, rule = _HINTS[state.phase]
    words = tr(hint)
    if due := fights_due(state):
        words = trn("{count} boarding to fight.", "{count} boardings to fight.", len(due))
    return tag("div", tag("p", words, " ", cite(rule)), *truces)


def _next_label(state: State) -> str:
    if kind := next_to_move(state):
        return {
            "caravel": tr("Next: caravels move"),
            "galleon": tr("Next: galleons move"),
            "frigate": tr("Next: frigates move"),
        }[kind]
    if state.phase == "boarding":
        last = state.turn >= state.rules.turns
        return tr("End the game") if last else tr("Next: turn {turn}", turn=state.turn + 1)
    return tr("Next: shooting") if state.phase == "movement" else tr("Next: boarding")


def _log(ledger: Ledger) -> Markup:
    lines = (item for moment in ledger.moments[: -LOG_ENTRIES - 1 : -1] for item in reversed(told(moment)))
    return fold(tr("What has happened, latest first"), tag("ul", *lines, class_="story"), key="log")


def _clock_and_game(table: TournamentTable) -> Markup:
    return fold(
        tr("Change the clock, or end the game"),
        row(
            step_button(tr("5 minutes more"), partial(scorer.add_time, minutes=5)),
            step_button(tr("5 minutes less"), partial(scorer.add_time, minutes=-5)),
        ),
        row(entry_button(tr("End the game now, on points"), Entry("end")), _abandon(table)),
        key="ending",
    )


def _abandon(table: TournamentTable) -> Markup:
    return button(
        tr("Abandon the game…"), partial(organiser.ask, decision=Confirmation("abandon", table.slot))
    )
