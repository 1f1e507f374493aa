"""What the controls of a table do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from searoom.core.dice import Seeded
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.scoring import after
from searoom.games.amiraux.tournament.seating import TournamentTable, under
from searoom.widgets.amiraux.tournament.model import DeskModel, Question, Topic, UndoneEntry
from searoom.widgets.amiraux.tournament.rules import edition_of
from searoom.widgets.amiraux.tournament.undoing import last_entry_undone
from searoom.widgets.figures.dice_tray import DiceState, throw


def begin(desk: DeskModel) -> DeskModel:
    table = under(_table(desk), edition_of(desk.tournament))
    fill_the_screen(desk)
    ledger = Ledger.open(table.teams, table.house_rules)
    return _with(desk, replace(table, ledger=ledger, clock=Clock().started(desk.browser.now)))


def pause_or_resume(desk: DeskModel) -> DeskModel:
    table, now = _table(desk), desk.browser.now
    clock = table.clock.stopped(now) if table.clock.running else table.clock.started(now)
    return _with(desk, replace(table, clock=clock), desk.question)


def add_time(desk: DeskModel, minutes: int) -> DeskModel:
    table = _table(desk)
    return _with(desk, replace(table, clock=table.clock.moved(minutes * 60, desk.browser.now)))


def ask(desk: DeskModel, asks: Topic, ships: tuple[str, ...]) -> DeskModel:
    ledger = _ledger(desk)
    if ledger.now.wrecks and asks != "blast":
        raise Refusal(tr("First say whether the sunken ship's card was the Powder Keg."))
    desk.browser.focus(".slip")
    return replace(desk.at_rest(), question=Question(asks, ships, ledger.state.ship(ships[0]).structure))


def close(desk: DeskModel) -> DeskModel:
    _focus_after(desk)
    return replace(desk, question=None)


def enter(desk: DeskModel, entry: Entry) -> DeskModel:
    ledger = _ledger(desk).enter(entry, Seeded())
    if entry.kind == "correct":
        return _with(desk, replace(_table(desk), ledger=ledger), desk.question)
    _focus_after(desk, ledger)
    return _with(desk, replace(_table(desk), ledger=ledger))


def undo(desk: DeskModel) -> DeskModel:
    ledger = _ledger(desk)
    back = _with(desk, replace(_table(desk), ledger=ledger.undone()))
    entry = UndoneEntry(desk.tab, ledger.entries[-1], last_entry_undone(ledger))
    return replace(back, undone=(*(old for old in desk.undone if old.slot == desk.tab), entry))


def redo(desk: DeskModel) -> DeskModel:
    *earlier, last = desk.undone
    again = _with(desk, replace(_table(desk), ledger=_ledger(desk).enter(last.entry)))
    return replace(again, undone=tuple(earlier))


def catch(desk: DeskModel, ship: str) -> DeskModel:
    question = desk.question
    assert question
    others = tuple(s for s in question.ships if s != ship)
    ships = others if ship in question.ships else (*others, ship)
    return replace(desk, question=replace(question, ships=ships))


def arm(desk: DeskModel, power: Power | None, side: int) -> DeskModel:
    """Powers are chosen before the dice (A8.5), so a change picks the dice up again."""
    question = desk.question
    assert question
    powers = list(question.powers)
    powers[side] = power
    return replace(desk, question=replace(question, powers=tuple(powers), faces=()))


def rolled(desk: DeskModel, change: Callable[[DiceState], DiceState]) -> DeskModel:
    question, ledger = desk.question, _ledger(desk)
    assert question
    entry = Entry("fight", question.ships, powers=question.powers)
    fight = partial(after, ledger.now, entry)
    faces = change(DiceState(fight, question.faces)).faces
    if throw(fight, faces).needs:
        return replace(desk, question=replace(question, faces=faces))
    desk.browser.focus(".slip")
    table = replace(_table(desk), ledger=ledger.enter(replace(entry, dice=faces)))
    return _with(desk, table, replace(question, asks="fought"))


def fill_the_screen(desk: DeskModel) -> None:
    """Scroll the clock to the top. It sticks there, so first go back above it."""
    desk.browser.focus(".tabs")
    desk.browser.focus(".top")


def _focus_after(desk: DeskModel, ledger: Ledger | None = None) -> None:
    """The keyboard goes to the next question, or back to where this one was opened."""
    if ledger and ledger.now.wrecks:
        desk.browser.focus(".slip")
    elif ledger and ledger.over:
        desk.browser.focus(".tabs")
    elif desk.question:
        desk.browser.focus(".dock .primary")


def _table(desk: DeskModel) -> TournamentTable:
    """Only a table's own tab offers these controls."""
    assert desk.table
    return desk.table


def _ledger(desk: DeskModel) -> Ledger:
    assert desk.table and desk.table.ledger
    return desk.table.ledger


def _with(desk: DeskModel, table: TournamentTable, question: Question | None = None) -> DeskModel:
    """Taking back the organiser's last change would now lose this one too, so it is no longer offered."""
    undone = desk.undone if table.ledger is _table(desk).ledger else ()
    return replace(desk.after(desk.tournament.with_table(table)), question=question, undone=undone)
