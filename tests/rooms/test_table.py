"""A room's game, with no server: who decides what, and what the host can do."""

import pytest

from searoom.core.refusal import Refusal
from searoom.files.reading import loads
from searoom.files.writing import dumps
from searoom.play.match import Match
from searoom.rooms import limits
from searoom.rooms.log import Log
from searoom.rooms.orders import Give, KeepDown, Ready, Sketch, TakeBack, Undo
from searoom.rooms.room import Join, Lock, Remove, Wake, greeting, next_job
from searoom.rooms.seating import Back, Begin, HandOn, Leave, Pause, Reseat, Settings, Sit, StandIn
from tests.rooms.driving import HOST, Driver

PASS = {"pass": True}
CLOCK = Settings(skill="easy", quick=False, clock=30)


def refused(driver, message, by, words):
    before = driver.room
    with pytest.raises(Refusal, match=words):
        driver.send(message, by)
    assert driver.room is before


def moving(**seats):
    """At the first move of a person's."""
    return Driver(**seats).play(
        lambda driver: driver.match.state.phase == "movement" and driver.table.deciding
    )


def to_move(driver):
    (seat,) = driver.table.deciding
    return driver.table.player(seat)


@pytest.mark.parametrize("board", ["amiraux/four-fleets", "amiraux/silver-galleon", "galleys/open-sea"])
def test_a_game_ends_and_both_its_record_and_its_log_replay(board, tmp_path):
    first, second, *_ = Driver(board, seed="").table.fleets
    driver = Driver(board, log=Log(tmp_path), ann=first, bob=second).play()
    record = loads(dumps(driver.match.record()))
    assert Match(record).outcome == driver.match.outcome is not None
    again = Log(tmp_path).replay(driver.room.code)
    assert dumps(again.activity.match.record()) == dumps(record)
    assert again.activity.holders == {first: "ann", second: "bob"}


def test_admirals_give_powers_at_once_and_the_record_has_them_in_turn():
    driver = Driver(red="rf rg rc", blue="bf bg bc")
    driver.work()
    assert driver.table.deciding == {"rf", "bf"}
    at, blue_first = driver.match.at, driver.order("blue", {"give": "bg", "power": "anchor"})
    driver.give("red", {"give": "rc", "power": "keg"})
    driver.send(blue_first, "blue")
    driver.give("blue", PASS)
    assert driver.table.deciding == {"rf"} and driver.match.at == at
    assert driver.table.match_for(1).state.ship("bg").power == "anchor"
    assert driver.table.match_for(1).state.ship("rc").power is None
    driver.send(Undo(), "red")
    driver.give("red", {"give": "rc", "power": "salvo"})
    driver.give("red", PASS)
    given = [(event.ship, event.power) for event in driver.match.log if event.kind == "given"]
    assert given == [("rc", "salvo"), ("bg", "anchor")]


def test_a_crew_talks_until_all_are_ready_and_only_it_sees_the_plans():
    driver = Driver(ann="rg", bob="rc", cat="bc")
    driver.work()
    driver.send(Sketch(seats=("rg",), order={"move": "rg", "distance": 5}), "ann")
    plans = driver.table.crews.plans
    assert set(plans(driver.match, 0)) == {"rg", "rf"} and set(plans(driver.match, 1)) == {"bf", "bg"}
    assert not plans(driver.match, None)
    refused(driver, Sketch(seats=("rc",), order=None), "ann", "not yours")
    for member, seat in (("ann", "rg"), ("bob", "rc"), ("cat", "bc")):
        assert not driver.table.deciding and next_job(driver.table) is None
        driver.send(Ready(seats=(seat,)), member)
    assert driver.table.crews.is_silent(driver.match) and not driver.table.crews.plans(driver.match, 0)
    refused(driver, Sketch(seats=("rg",), order={"move": "rg", "distance": 5}), "ann", "talk is over")


def test_a_fleets_ships_choose_their_fire_together():
    def several_may_fire(driver):
        return driver.match.state.phase == "shooting" and len(driver.table.deciding) > 1

    driver = Driver(**{seat: seat for seat in ("rf", "rg", "rc", "bf", "bg", "bc")}).play(several_may_fire)
    first, *others = sorted(driver.table.deciding)
    at, fleet = driver.match.at, driver.match.to_act
    holds = {seat: driver.order(seat, PASS) for seat in others}
    driver.give(first, PASS)
    assert (driver.match.at, driver.table.deciding) == (at, set(others))
    for seat, hold in holds.items():
        driver.send(hold, seat)
    assert driver.match.at == at + 1
    assert (driver.match.state.phase, driver.match.to_act) != ("shooting", fleet)


@pytest.mark.parametrize("power", ["pact", "keg"])
def test_a_card_kept_down_is_declined_after_the_same_time_whatever_it_is(power):
    driver = Driver(red="rf rg rc", blue="bf bg bc")
    driver.work()
    for member, order in (("red", {"give": "rf", "power": power}), ("red", PASS), ("blue", PASS)):
        driver.give(member, order)
    driver.work()
    assert driver.match.state.phase == "pacts" and driver.table.deciding == {"rf"}
    driver.send(KeepDown(seats=("rf",), on=True), "red")
    assert next_job(driver.table).due == pytest.approx(driver.now + 0.9)
    driver.work()
    assert driver.match.state.phase == "movement" and driver.match.state.ship("rf").power == power


def test_an_order_that_is_doubled_stale_or_anothers_changes_nothing():
    driver = moving(red="rf rg rc", blue="bf bg bc")
    member = to_move(driver)
    order = driver.order(member, driver.options(member)[0])
    refused(driver, order, "blue" if member == "red" else "red", "not yours")
    refused(driver, order, "a stranger", "not yours")
    driver.send(order, member)
    refused(driver, order, member, "had just changed")
    driver.send(Undo(), member)
    refused(driver, order, member, "had just changed")


def test_undo_is_free_until_another_players_order():
    driver = moving(red="rf rg rc", blue="bf bg bc")
    first, before = to_move(driver), driver.match.state
    driver.give(first, driver.options(first)[0])
    second = to_move(driver)
    refused(driver, Undo(), second, "only the host")
    driver.send(Undo(), first)
    assert driver.match.state == before
    driver.give(first, driver.options(first)[0])
    driver.give(second, driver.options(second)[0])
    refused(driver, Undo(), first, "only the host")
    driver.send(Undo(), second)
    refused(driver, Undo(), first, "only the host")


def test_undo_is_not_free_after_a_lot_or_a_revealed_card():
    driver = moving(red="rf rg rc", blue="bf bg bc")
    for _ in range(2):
        driver.give(last := to_move(driver), driver.options(last)[0])
    assert driver.table.may_undo(last)
    driver.work()
    assert driver.match.moments[-1].step.dice and not driver.table.may_undo(last)

    driver = Driver(red="rf rg rc", blue="bf bg bc")
    driver.work()
    for member, order in (("red", {"give": "rf", "power": "pact"}), ("red", PASS), ("blue", PASS)):
        driver.give(member, order)
    driver.give("red", driver.options("red")[0])
    assert driver.match.state.pacts
    refused(driver, Undo(), "red", "only the host")


def test_after_dice_only_the_host_takes_back_and_it_is_logged_with_fresh_dice():
    def a_shot(driver):
        return driver.match.state.phase == "shooting" and "red" in map(
            driver.table.player, driver.table.deciding
        )

    driver = Driver(red="rf rg rc", blue="bf bg bc").play(a_shot)
    before, shot, rolls = driver.match.state, driver.options("red")[0], set()
    for seed in "abcdefgh":
        at = driver.match.at
        driver.give("red", shot)
        rolls.add(driver.match.moments[at + 1].step.dice)
        refused(driver, Undo(), "red", "only the host")
        marks = len(driver.table.marks)
        refused(driver, TakeBack(seed=seed, marks=marks), "red", "Only the host")
        refused(driver, TakeBack(seed=seed, marks=marks - 1), HOST, "had just changed")
        driver.send(TakeBack(seed=seed, marks=marks), HOST)
        assert driver.match.state == before and driver.table.notes[-1].kind == "taken-back"
    assert len(rolls) > 2


def test_a_name_is_no_identity():
    driver = Driver(seed="", ann="rf")
    for member in ("ann", "impostor"):
        driver.send(Join(name="Ann"), member)
    refused(driver, Sit(seat="rf"), "impostor", "just taken")
    refused(driver, Leave(seat="rf"), "impostor", "not yours")
    driver.send(Sit(seat="rg"), "impostor")
    assert driver.table.holders == {"rf": "ann", "rg": "impostor"}


def test_a_locked_room_lets_in_only_the_heir_to_a_seat_and_the_old_token_is_void():
    driver = moving(ann="rc", bob="bc")
    refused(driver, Lock(on=True), "ann", "Only the host")
    driver.send(Lock(on=True), HOST)
    refused(driver, Sit(seat="rg"), "new", "locked")
    refused(driver, Join(), "new", "locked")
    old = to_move(driver)
    order, (seat,) = driver.order(old, driver.options(old)[0]), driver.table.held_by(old)
    driver.send(HandOn(member=old), HOST)
    driver.work()
    assert driver.table.deciding == {seat}, "The seat waits for its heir."
    for message in (order, Sit(seat=seat), Join()):
        refused(driver, message, old, "out of the room")
    driver.send(Sit(seat=seat), "new")
    driver.give("new", order.order)
    driver.send(Remove(member="new"), HOST)
    assert driver.table.is_computers(seat)
    refused(driver, Sit(seat=seat), "new", "out of the room")


def test_nobody_changes_fleets_to_look_at_its_cards_but_the_host_may_move_them():
    driver = Driver(seed="", ann="rf rg")
    driver.send(Sit(seat="bc"), "ann")
    assert driver.table.holders == {"bc": "ann"}
    driver.send(Begin(seed="1"), HOST)
    driver.send(Leave(seat="bc"), "ann")
    assert driver.table.fleet_of("ann") is None
    refused(driver, Sit(seat="rf"), "ann", "another fleet")
    refused(driver, Reseat(seat="rf", member="ann"), "ann", "Only the host")
    driver.send(Reseat(seat="rf", member="ann"), HOST)
    assert driver.table.fleet_of("ann") == 0


def test_a_crewmate_or_the_computer_stands_in_until_the_player_is_back():
    driver = moving(rc="rc", rg="rg", bc="bc", bg="bg")
    gone = to_move(driver)
    mate, enemy = ("rg", "bg") if gone == "rc" else ("bg", "rg")
    driver.present(gone, mate, enemy)
    refused(driver, StandIn(seat=gone, member=mate), mate, "Only the host")
    driver.present(mate, enemy)
    refused(driver, StandIn(seat=gone), enemy, "Only the host")
    refused(driver, StandIn(seat=gone, member=enemy), HOST, "Only a crewmate")
    driver.send(StandIn(seat=gone, member=mate), mate)
    assert driver.asked(mate) == (gone,) and driver.table.notes[-1][2:] == ((gone,), mate)
    driver.send(greeting(driver.table, gone), gone)
    assert driver.asked(gone) == (gone,) and not driver.asked(mate)
    at = driver.match.at
    driver.send(StandIn(seat=gone), HOST)
    driver.work()
    assert driver.match.moments[at + 1].step.order.ship == gone


def test_the_clock_stands_the_computer_in_and_stops_for_a_pause_and_for_a_restart(tmp_path):
    driver = moving(log=Log(tmp_path), ann="rc", bob="bc")
    late, at = to_move(driver), driver.match.at
    (seat,) = driver.asked(late)
    order = driver.order(late, driver.options(late)[0])
    driver.send(CLOCK, HOST)
    driver.now += 10
    driver.send(Pause(on=True), HOST)
    driver.now += 500
    assert next_job(driver.table) is None
    refused(driver, order, late, "paused")
    driver.send(Pause(on=False), HOST)
    assert driver.table.deadline(seat) == pytest.approx(driver.now + 20)

    driver.room, driver.now = Log(tmp_path).replay(driver.room.code), driver.now + 3600
    driver.send(Wake())
    driver.work(19)
    assert driver.match.at == at
    driver.work(21)
    assert driver.match.moments[at + 1].step.order.ship == seat
    assert ("timeout", (seat,)) in [(note.kind, note.seats) for note in driver.table.notes]
    driver.send(Back(), late)
    assert driver.table.player(seat) == late


def test_the_same_crews_play_again_with_other_dice():
    driver = Driver(ann="rc", bob="bf")
    refused(driver, Begin(seed="2"), HOST, "already begun")
    first = dumps(driver.play().match.record())
    refused(driver, TakeBack(seed="2", marks=len(driver.table.marks)), HOST, "no order")
    refused(driver, Begin(seed="2"), "ann", "Only the host")
    driver.send(Begin(seed="2"), HOST)
    assert driver.match.at == 0 and driver.table.holders == {"rc": "ann", "bf": "bob"}
    assert dumps(driver.table.previous.record()) == first != dumps(driver.play().match.record())


def test_names_players_and_the_log_have_limits(monkeypatch):
    driver = Driver(seed="")
    refused(driver, Join(name="x" * 25), "ann", "at most 24")
    driver.send(Join(name=" A\u202enn \x00 Lee "), "ann")
    assert driver.room.members["ann"].name == "Ann Lee"
    for number in range(39):
        driver.send(Join(), f"player {number}")
    refused(driver, Sit(seat="rf"), "one too many", "holds 40 players")
    refused(driver, Give(seats=("no such seat",), question=1, order=PASS), "ann", "not begun")
    monkeypatch.setattr(limits, "MOST_ENTRIES", driver.room.entries)
    refused(driver, Sit(seat="rf"), "ann", "Open a new one")
