"""A room with no server: a test gives the messages and the time."""

from dataclasses import replace
from random import Random

from searoom.files.reading import load_shipped
from searoom.files.writing import dumps
from searoom.rooms import steward  # noqa: F401
from searoom.rooms.classroom import SetClass
from searoom.rooms.orders import Give, Ready, question_for
from searoom.rooms.room import SERVER, Open, Promote, Room, next_job
from searoom.rooms.seating import Begin, SetTable, Sit
from searoom.widgets.classroom.plan import Plan

HOST = "host"


def setting(board):
    scenario = load_shipped(board) if isinstance(board, str) else board
    return SetTable(board=dumps(scenario), shipped=isinstance(board, str))


def course(game="amiraux", *lessons):
    plan = Plan.usual(game)
    return SetClass.model_validate_json((plan.of(*lessons) if lessons else plan).for_a_room())


class Driver:
    """`seats` gives each member's seats. With a log, all that is accepted is stored."""

    def __init__(self, board="amiraux/two-fleets", seed="1", log=None, **seats):
        self.room, self.now, self.log = Room("BCDFGH"), 1000.0, log
        for message in (Open(host_key="key"), setting(board), Promote(member=HOST)):
            self.send(message)
        for member, ids in seats.items():
            for seat in ids.split():
                self.send(Sit(seat=seat), member)
        if seed:
            self.send(Begin(seed=seed), HOST)

    @property
    def table(self):
        return self.room.activity

    @property
    def match(self):
        return self.table.match

    def send(self, message, by=SERVER):
        self.room = self.room.after(message, by, self.now)
        if self.log:
            self.log.append(self.room, message, by)

    def present(self, *members):
        self.room = replace(self.room, present=frozenset(members))

    def work(self, seconds=5):
        """The server's jobs, until one is not due for so long."""
        while (job := next_job(self.table)) and job.due <= self.now + seconds:
            self.now = max(self.now, job.due)
            self.send(job.make())

    def asked(self, member):
        return tuple(seat for seat in self.table.played_by(member) if seat in self.table.deciding)

    def options(self, member):
        match = self.table.match_for(self.table.fleet_of(member))
        return match.game.options(match.seating.narrowed(match.view(match.to_act), self.asked(member)))

    def order(self, member, order):
        seats = self.asked(member)
        keys = order if isinstance(order, dict) else self.table.match.written(order)
        return Give(seats=seats, question=question_for(self.table, seats), order=keys)

    def give(self, member, order):
        self.send(self.order(member, order), member)

    def play(self, until=lambda driver: False, skill="easy"):
        """Each person does as a captain would."""
        self.work()
        while not self.table.over and not until(self):
            table = self.table
            member = table.player(min(table.deciding or table.questions))
            if seats := self.asked(member):
                match = table.match_for(table.fleet_of(member))
                view = match.seating.narrowed(match.view(match.to_act), seats)
                self.give(member, match.game.advise(view, skill, Random(table.asked)).order)
            else:
                self.send(Ready(seats=table.played_by(member)), member)
            self.work()
        return self
