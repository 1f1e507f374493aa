"""How a pond is read from a file and written to one."""

from rafts.game import GAME
from rafts.state import LOGS, POND, Drift, Fleet, Order, Paddle, Pond, Raft, Rules, Throw
from searoom.core.game import with_settings
from searoom.core.geometry import Pose
from searoom.files.codec import Codec, Plain
from searoom.files.document import Document, Kind, Model, StepModel
from searoom.files.fields import Count, Flag, Heading, Name, Number, Point, ShipId, ShipRef
from searoom.files.problems import Complaints


class RaftKeys(Model):
    id: ShipId
    at: Point
    heading: Heading = 0
    logs: Count = LOGS


class FleetKeys(Model):
    name: Name
    ships: tuple[RaftKeys, ...] = ()


class PondDocument(Document):
    fleets: tuple[FleetKeys, ...] = ()
    orders_given: Count = 0


class PaddleStep(StepModel):
    paddle: ShipRef
    turn: Number = 0


class ThrowStep(StepModel):
    throw: ShipRef
    at: ShipRef


class DriftStep(StepModel):
    drift: Flag


_STEPS = {"paddle": PaddleStep, "throw": ThrowStep, "drift": DriftStep}


class PondCodec(Codec[PondDocument, Pond, Order]):
    game = GAME
    document = PondDocument
    steps = _STEPS

    def read_state(self, document: PondDocument, complaints: Complaints) -> Pond:
        rafts = tuple(
            Raft(keys.id, i, Pose(*keys.at, keys.heading), keys.logs)
            for i, fleet in enumerate(document.fleets)
            for keys in fleet.ships
        )
        rules, fleets = (
            with_settings(Rules(), document.house_rules),
            tuple(Fleet(f.name) for f in document.fleets),
        )
        return Pond(rules, document.table_or(POND), document.lands, fleets, rafts, document.orders_given)

    def read_order(self, step: StepModel, state: Pond) -> Order:
        if isinstance(step, PaddleStep):
            return Paddle(step.paddle, step.turn)
        return Throw(step.throw, step.at) if isinstance(step, ThrowStep) else Drift()

    def write_state(self, state: Pond, kind: Kind) -> Plain:
        fleets = [
            {"name": fleet.name, "ships": [_raft(raft) for raft in state.ships if raft.fleet == i]}
            for i, fleet in enumerate(state.fleets)
        ]
        return {"fleets": fleets, "orders_given": state.orders_given or None}

    def write_order(self, order: Order, state: Pond) -> Plain:
        if isinstance(order, Paddle):
            return {"paddle": order.ship, "turn": order.turn}
        return {"throw": order.ship, "at": order.target} if isinstance(order, Throw) else {"drift": True}


def _raft(raft: Raft) -> Plain:
    return {"id": raft.id, "at": raft.pose.at, "heading": raft.pose.heading, "logs": raft.strength}


CODEC = PondCodec()
