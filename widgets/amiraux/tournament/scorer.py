"""What the controls of a table do."""

from dataclasses import replace
from typing import Any, cast

from searoom.core.dice import Dice, Seeded
from searoom.core.refusal import Refusal
from searoom.games.amiraux.boarding import BOARDING_POWERS
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.scoring import after
from searoom.games.amiraux.tournament.seating import Table
from searoom.widgets.amiraux.tournament.model import Desk, Slip
from searoom.widgets.amiraux.tournament.parts import ENTRY
from searoom.widgets.house import read_setting
from searoom.widgets.panel import Panel
from searoom.widgets.tray import more_faces, throw


class Scorer(Panel[Desk]):
    def do_setting(self, desk: Desk, sent: str) -> Desk:
        table = _table(desk)
        if table.ledger:
            raise Refusal("The game has begun, so its house rules are fixed.")
        key, value = read_setting(GAME, sent)
        return _with(desk, replace(table, house_rules={**table.house_rules, key: value}))

    def do_begin(self, desk: Desk, _: str) -> Desk:
        table = _table(desk)
        if table.ledger:
            return desk
        self._fill_the_screen()
        ledger = Ledger.open(table.teams, table.house_rules)
        return _with(desk, replace(table, ledger=ledger, clock=Clock().started(self.browser.now)))

    def do_clock(self, desk: Desk, _: str) -> Desk:
        table, now = _table(desk), self.browser.now
        clock = table.clock.stopped(now) if table.clock.running else table.clock.started(now)
        return _with(desk, replace(table, clock=clock), desk.slip)

    def do_add_time(self, desk: Desk, minutes: str) -> Desk:
        table = _table(desk)
        return _with(desk, replace(table, clock=table.clock.moved(int(minutes) * 60, self.browser.now)))

    def do_ask(self, desk: Desk, sent: str) -> Desk:
        asks, *ships = sent.split()
        ledger = _ledger(desk)
        if ledger.now.wrecks and asks != "blast":
            raise Refusal("First say whether the sunken ship's power was the keg.")
        self.browser.focus(".slip")
        return replace(desk, slip=Slip(cast(Any, asks), tuple(ships), ledger.state.ship(ships[0]).structure))

    def do_close(self, desk: Desk, _: str) -> Desk:
        self._focus_after(desk.slip)
        return replace(desk, slip=None)

    def do_enter(self, desk: Desk, sent: str) -> Desk:
        length, _, written = sent.partition(" ")
        ledger, entry = _ledger(desk), ENTRY.validate_json(written)
        if int(length) < len(ledger.entries) and replace(ledger.entries[-1], dice=()) == entry:
            return desk
        ledger = ledger.enter(entry, Seeded())
        if entry.kind == "correct":
            return _with(desk, replace(_table(desk), ledger=ledger), desk.slip)
        self._focus_after(desk.slip, ledger)
        return _with(desk, replace(_table(desk), ledger=ledger))

    def do_undo(self, desk: Desk, _: str) -> Desk:
        return _with(desk, replace(_table(desk), ledger=_ledger(desk).undone()))

    def do_catch(self, desk: Desk, ship: str) -> Desk:
        slip = _slip(desk, "blast")
        ships = tuple(s for s in slip.ships if s != ship) if ship in slip.ships else (*slip.ships, ship)
        return replace(desk, slip=replace(slip, ships=ships))

    def do_arm(self, desk: Desk, sent: str) -> Desk:
        """Powers are chosen before the dice (A8.5), so a change picks the dice up again."""
        side, name = sent.split()
        slip = _slip(desk, "fight")
        powers = list(slip.powers)
        powers[int(side)] = cast(Any, name) if name in BOARDING_POWERS else None
        return replace(desk, slip=replace(slip, powers=tuple(powers), faces=()))

    def do_dice(self, desk: Desk, asked: str) -> Desk:
        slip, ledger = _slip(desk, "fight"), _ledger(desk)
        entry = Entry("fight", slip.ships, powers=slip.powers)

        def fight(dice: Dice) -> object:
            return after(ledger.now, entry, dice)

        faces = more_faces(fight, slip.faces, asked)
        if throw(fight, faces).needs:
            return replace(desk, slip=replace(slip, faces=faces))
        self.browser.focus(".slip")
        table = replace(_table(desk), ledger=ledger.enter(replace(entry, dice=faces)))
        return _with(desk, table, replace(slip, asks="fought"))

    def _fill_the_screen(self) -> None:
        """Scroll the clock to the top. It sticks there, so first go back above it."""
        self.browser.focus(".tabs")
        self.browser.focus(".top")

    def _focus_after(self, slip: Slip | None, ledger: Ledger | None = None) -> None:
        """The keyboard goes to the next question, or back to where the slip was opened."""
        if ledger and ledger.now.wrecks:
            self.browser.focus(".slip")
        elif ledger and ledger.over:
            self.browser.focus(".tabs")
        elif slip:
            self.browser.focus(".dock .primary")


def _table(desk: Desk) -> Table:
    if desk.table is None or len(desk.table.teams) < 2:
        raise Refusal("No game can be played at this table.")
    return desk.table


def _ledger(desk: Desk) -> Ledger:
    if (ledger := _table(desk).ledger) is None:
        raise Refusal("This game has not begun.")
    return ledger


def _slip(desk: Desk, asks: str) -> Slip:
    if desk.slip is None or desk.slip.asks != asks:
        raise Refusal("That question has already been answered.")
    return desk.slip


def _with(desk: Desk, table: Table, slip: Slip | None = None) -> Desk:
    """Taking back the organiser's last change would now lose this one too, so it is no longer offered."""
    return replace(desk, tournament=desk.tournament.with_table(table), slip=slip, news="", before=None)
