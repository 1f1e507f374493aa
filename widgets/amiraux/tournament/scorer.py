"""What the controls of a table do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from searoom.core.dice import Seeded
from searoom.core.refusal import Refusal
from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.scoring import after
from searoom.games.amiraux.tournament.seating import Table
from searoom.widgets.amiraux.tournament.model import DeskModel, Question, Topic
from searoom.widgets.house import Rulings
from searoom.widgets.tray import Cup, throw


def change_rules(desk: DeskModel, change: Callable[[Rulings], Rulings]) -> DeskModel:
    table = _table(desk)
    return _with(desk, replace(table, house_rules=change(table.house_rules)))


def begin(desk: DeskModel) -> DeskModel:
    table = _table(desk)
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
        raise Refusal("First say whether the sunken ship's power was the keg.")
    desk.browser.focus(".slip")
    return replace(desk, question=Question(asks, ships, ledger.state.ship(ships[0]).structure))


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
    return _with(desk, replace(_table(desk), ledger=_ledger(desk).undone()))


def catch(desk: DeskModel, ship: str) -> DeskModel:
    question = _asked(desk, "blast")
    ships = (
        tuple(s for s in question.ships if s != ship) if ship in question.ships else (*question.ships, ship)
    )
    return replace(desk, question=replace(question, ships=ships))


def arm(desk: DeskModel, power: Power | None, side: int) -> DeskModel:
    """Powers are chosen before the dice (A8.5), so a change picks the dice up again."""
    question = _asked(desk, "fight")
    powers = list(question.powers)
    powers[side] = power
    return replace(desk, question=replace(question, powers=tuple(powers), faces=()))


def rolled(desk: DeskModel, change: Callable[[Cup], Cup]) -> DeskModel:
    question, ledger = _asked(desk, "fight"), _ledger(desk)
    entry = Entry("fight", question.ships, powers=question.powers)
    fight = partial(after, ledger.now, entry)
    faces = change(Cup(fight, question.faces)).faces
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
    """The keyboard goes to the next question, or back to where the question was opened."""
    if ledger and ledger.now.wrecks:
        desk.browser.focus(".slip")
    elif ledger and ledger.over:
        desk.browser.focus(".tabs")
    elif desk.question:
        desk.browser.focus(".dock .primary")


def _table(desk: DeskModel) -> Table:
    if desk.table is None or len(desk.table.teams) < 2:
        raise Refusal("No game can be played at this table.")
    return desk.table


def _ledger(desk: DeskModel) -> Ledger:
    if (ledger := _table(desk).ledger) is None:
        raise Refusal("This game has not begun.")
    return ledger


def _asked(desk: DeskModel, asks: Topic) -> Question:
    if desk.question is None or desk.question.asks != asks:
        raise Refusal("That question has already been answered.")
    return desk.question


def _with(desk: DeskModel, table: Table, question: Question | None = None) -> DeskModel:
    """Taking back the organiser's last change would now lose this one too, so it is no longer offered."""
    return replace(
        desk, tournament=desk.tournament.with_table(table), question=question, news="", before=None
    )
