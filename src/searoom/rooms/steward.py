"""What the server does in a room's game: nobody's steps, the computer's orders and plans, and the clock."""

from collections.abc import Iterator
from functools import partial

from searoom.play.crews import crew_advice, crew_plan
from searoom.rooms.orders import Give, Proceed, Sketch, TimeUp, question_for
from searoom.rooms.room import Job, Message, greeting, next_job
from searoom.rooms.seating import Back
from searoom.rooms.table import Table

PACE = {False: 0.9, True: 0.2}
"""Seconds from one step to the server's next, by `quick`. It is the same whatever a card is."""


@next_job.register
def _next_job(table: Table) -> Job | None:
    if not table.begun or table.paused or table.over:
        return None
    return min(_jobs(table), key=lambda job: job.due, default=None)


@greeting.register
def _greeting(table: Table, member: str) -> Message | None:
    """Whoever stood in does so only until the holder returns."""
    return Back() if any(seat in table.stand_ins for seat in table.held_by(member)) else None


def _jobs(table: Table) -> Iterator[Job]:
    match, seating = table.match, table.match.seating
    together = seating.together(match.state)
    due = table.stepped + (0 if together else PACE[table.quick])
    if not table.deciding and not table.crews.waits_for_talk(match):
        yield Job(table.asked, due, partial(_proceed, table))
    computers = tuple(seat for seat in table.fleets if seat in table.deciding and table.is_computers(seat))
    if computers:
        seats = tuple(seat for seat in computers if table.fleets[seat] == table.fleets[computers[0]])
        yield Job((seats, question_for(table, seats), match.at), due, partial(_order, table, seats))
    for seat in sorted(table.kept_down & table.deciding):
        if not table.is_computers(seat) and (order := seating.declining(match.state, seat)):
            number = question_for(table, [seat])
            give = partial(Give, seats=(seat,), question=number, order=table.match.written(order))
            yield Job((seat, number), due, give)
    for seat in table.questions:
        if (deadline := table.deadline(seat)) is not None:
            seats = table.played_by(table.player(seat)) or (seat,)
            yield Job((seats, deadline), deadline, partial(TimeUp, seats=seats))
    if table.crews.in_talk(match):
        talking = {table.fleets[seat] for seat in table.crews.talkers}
        for seat in (seat for group in seating.still_to_move(match.state) for seat in group):
            fleet = table.fleets[seat]
            if fleet in talking and table.is_computers(seat) and seat not in table.crews.plans(match, fleet):
                yield Job((seat, match.state.turn, "plan"), table.stepped, partial(_plan, table, seat))


def _proceed(table: Table) -> Message:
    match = table.match
    return Proceed(
        order=table.match.written(table.crews.closing(match) or match.game.options(match.state)[0])
    )


def _order(table: Table, seats: tuple[str, ...]) -> Message:
    plan = table.crews.sketch_of(table.match, seats[0])
    order = crew_advice(table.match_for(table.fleets[seats[0]]), seats, table.skill, plan=plan).order
    return Give(seats=seats, question=question_for(table, seats), order=table.match.written(order))


def _plan(table: Table, seat: str) -> Message:
    fleet = table.fleets[seat]
    plan = partial(crew_plan, table.match_for(fleet), seat, table.skill)
    # A crewmate's sketch may be one that would sink this ship.
    order = plan(table.crews.plans(table.match, fleet)) or plan()
    return Sketch(seats=(seat,), order=table.match.written(order))
