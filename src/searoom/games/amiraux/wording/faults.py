"""Why something is not allowed, and what to do instead."""

from typing import assert_never

from searoom.core import physical
from searoom.core.language import listed, template, trn
from searoom.games.amiraux import faults
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import filler

_LOTS_FIRST = template("Draw lots first, to see who goes next.")
_WAITING = {
    "setup": template("The game has not begun. Begin it first."),
    "discussion": template("Not yet: the admiral of {fleet} is giving out powers."),
    "pacts": template("Not yet: {waiting} must first say whether it plays its card."),
    "movement": template("Not now: {waiting} is due to move, and can play no card but its own."),
    "aiming": _LOTS_FIRST,
    "shooting": template("Not now: {fleet} is firing, or may hold fire."),
    "evasion": template("Not yet: {waiting} must first say whether it plays its card."),
    "boarding": template(
        "Not now: cards are chosen first. Then boardings are fought, in the order in which they began."
    ),
    "over": template("The game is over."),
}
_IN_BOARDING = template(
    "{ship} cannot play {power} here. That card is played in secret, just before the ship's boarding roll."
)
_MOMENTS = {
    "potion": _IN_BOARDING,
    "blunderbusses": _IN_BOARDING,
    "keg": template("{ship} cannot play {power}. That card goes off by itself when the ship sinks."),
    "anchor": template(
        "{ship} cannot play {power} here. That card is played with the ship's own move, before or after it."
    ),
    "full-sail": template("{ship} cannot play {power} here. That card is played with the ship's own move."),
    "repair": template("{ship} cannot play {power} here. That card is played when the ship is due to move."),
    "chain-shot": template("{ship} cannot play {power} here. That card is played when the ship fires."),
    "evasion": template(
        "{ship} cannot play {power} here. That card is played once the shooting dice are rolled."
    ),
    "salvo": template(
        "{ship} cannot play {power} here. That card is played when the ship fires, before any of its dice."
    ),
    "pact": template(
        "{ship} cannot play {power} here. That card is played by the frigate, as movement begins."
    ),
}


def fault_text(state: State, fault: faults.GameFault | physical.PhysicalFault) -> str:
    fill = filler(state, fault)
    match fault:
        case physical.OffTable():
            return fill("{ship} is not wholly on the table. Move it inside the edge.")
        case physical.OnLand():
            return fill("{ship} is on land ({land}). Move it into open water.")
        case physical.Overlap():
            return fill("{ship} and {other} overlap. Hulls may touch, but no more.")
        case physical.LandOffTable():
            return fill("The land ({land}) is not wholly on the table. Move it in, or enlarge the table.")
        case faults.TreasureOffTable():
            return fill("The treasure at {at} is off the table. Move it inside the edge.")
        case faults.TreasureInland():
            return fill("No ship can come within {reach} of the treasure at {at}. Move it to the water.")
        case faults.RangesCrossed():
            return fill("Short range ({short}) is beyond long range ({long}). Change one of them.")
        case faults.FleetCount():
            return fill("The game is for 2, 3 or 4 fleets, not {count}.")
        case faults.UnderWay():
            return fill(
                "A set-up starts before the first turn, with full hands and no trophies. "
                "Make this a position."
            )
        case faults.LayoutMisfit():
            return fill(
                "The layout for {count} fleets does not fit. Enlarge the table, or place the fleets by hand."
            )
        case faults.Composition():
            if not fault.counts:
                return fill("{fleet} has no ships. A fleet is one frigate, one galleon and one caravel.")
            text = template("{fleet} has {found}. A fleet is one frigate, one galleon and one caravel.")
            return fill(text, found=listed(_so_many(*each) for each in fault.counts))
        case faults.NotFresh():
            return fill("{ship} starts with a card, in chains or locked. Only a position can start that way.")
        case faults.NoZone():
            return fill(
                "{fleet} does not lie within one quarter of the table. Bring all its ships into one zone."
            )
        case faults.SharedZone():
            return fill("{fleets} start in the same quarter of the table. Give each fleet a zone of its own.")
        case faults.NotFacing():
            return fill("{ship} should start facing the centre of the table. Head it about {heading}°.")
        case faults.NotAbreast():
            return fill("{ship} should start beside its frigate, on the {side} side.")
        case faults.NoSuchShip():
            if not fault.ids:
                return fill("No ship has the id {id}.")
            return fill("No ship has the id {id}. Try {known}.", known=listed(fault.ids, either=True))
        case faults.IsSunk():
            return fill("{ship} has sunk, and has left the table.")
        case faults.GameOnly():
            return fill(
                "Only a game has turns and lots. A position's steps are moves, shots, fights and cards."
            )
        case faults.AlreadyOver():
            return fill("The game is over.")
        case faults.OutOfTurn():
            return fill(_LOTS_FIRST if fault.lot else _WAITING[fault.phase])
        case faults.Truce():
            return fill(
                "A pact binds {ship} and {target} to peace this turn. "
                "Choose another enemy, or wait for it to end."
            )
        case faults.NotANumber():
            return fill("A move's distance and angles must be ordinary numbers.")
        case faults.TooShort():
            return fill(
                "{ship} must sail at least {least}, half its speed, and this is {distance}. "
                "Sail {least} to {limit}."
            )
        case faults.TooFar():
            return fill("{ship} can sail at most {limit}, and this is {distance}. Shorten the move.")
        case faults.Locked():
            return fill(
                "{ship} is locked to {other}, and cannot move until one of them sinks. It may still fire."
            )
        case faults.Chained():
            return fill(
                "{ship} is tangled in chain shot, and cannot move, turn or board this turn. "
                "It may still fire."
            )
        case faults.NotTrapped():
            return fill(
                "Ships only go forward, unless they are trapped. {ship} is not trapped: "
                "it can sail {least} without a collision, straight ahead or after turning as far as it may."
            )
        case faults.BackTooFar():
            return fill("A trapped ship backs off at most {limit}, half its speed, and this is {distance}.")
        case faults.TurnTooSharp():
            return fill(
                "A ship turns at most {most}°, and this is {angle}°. "
                "Turn less now, and do the rest in your next move."
            )
        case faults.TooManyTurns():
            return fill(
                "A move has one change of course, and this has {count}. "
                "Choose the start, the middle or the end."
            )
        case faults.ReorientTooSharp():
            return fill("After a collision a ship turns at most {most}°, and this is {angle}°.")
        case faults.NoRoom():
            return fill(
                "{ship} has no room to turn {angle}° there: it would overlap {thing}, "
                "even after sliding {limit}. "
                "Turn less, or at another point of the move."
            )
        case faults.BackThenTurn():
            return fill("A trapped ship backs straight off. It may turn only at the end of the move.")
        case faults.BoardAlly():
            return fill("{ship} and {target} are allies, and allies never board. Choose an enemy.")
        case faults.BoardStraight():
            return fill("To board, sail straight ahead. Do not turn: {ship} is laid alongside at the end.")
        case faults.BoardFar():
            return fill("The move ends {gap} from {target}. To board, end within {limit} of that ship.")
        case faults.BoardSteep():
            return fill(
                "The ships meet at {angle}°, and boarding allows {most}°. At this angle a touch is a ram. "
                "To board, come in side by side."
            )
        case faults.BoardShort():
            return fill(
                "The ships' sides would touch for {shared}, and boarding needs {least}. "
                "Come up beside {target}, not at its front or back."
            )
        case faults.SideTaken():
            return fill("The {side} side of {target} is already locked to {other}. Try its other side.")
        case faults.BerthTaken():
            return fill(
                "There is no room to lie alongside {target}: {thing} is in the way. Try its other side."
            )
        case faults.NotLocked():
            return fill(
                "{ship} and {target} are not locked together. To fight, one must first board the other."
            )
        case faults.FireAlly():
            return fill("{target} is on the same side as {ship}. Choose an enemy.")
        case faults.FiredAlready():
            return fill("{ship} has already fired its {side} guns this turn. Each side fires once.")
        case faults.NotUnder():
            return fill(
                "{target} is not in the {side} line of fire, which is only {arc}° wide. "
                "Point the guns at it first."
            )
        case faults.OutOfRange():
            return fill("{target} is {range} away, and the guns reach {limit}. Sail closer.")
        case faults.Blocked():
            return fill(
                "{target} is in the {side} line of fire, but hidden behind {things}. Find a clear line."
            )
        case faults.NoTargets():
            return fill("No guns that have yet to fire have a target. Hold fire instead.")
        case faults.NoAdmiral():
            return fill("{fleet} has no frigate afloat, so no more powers can be given out.")
        case faults.HasCard():
            return fill("{ship} already holds a card. It can have another once that one is used.")
        case faults.NotInHand():
            return fill("{power} is not in the admiral's hand. Choose a card that is.")
        case faults.NoCard():
            return fill("{ship} has no card to play. The admiral gives them out during the discussion.")
        case faults.WrongMoment():
            return fill(_MOMENTS[fault.power])
        case faults.PactFrigate():
            return fill("The pact is for the admiral alone. Give it to the frigate.")
        case faults.PactPartner():
            if not fault.fleets:
                return fill("There is no other admiral left for {ship} to make a pact with.")
            return fill("A pact must name another admiral whose frigate floats. Choose among {fleets}.")
        case faults.AnchorHeld():
            return fill("A ship that is locked or chained cannot swing on its anchor.")
        case faults.NoClearWater():
            return fill("To swing on its anchor, {ship} needs clear water for {reach} all round its centre.")
        case faults.SailAfterContact():
            return fill("There is no second move after one that ends in contact. Keep the first move clear.")
        case faults.SalvoLate():
            return fill("{ship} has already fired this turn. The salvo is played before any of its dice.")
        case faults.ChainTarget():
            needs = fill("Chain shot needs a target in the line of fire, in plain view and within {limit}.")
            if fault.targets:
                return " ".join((needs, fill("From here {ship} can chain {targets}.")))
            return " ".join((needs, fill("{ship} has none: close in first.")))
    assert_never(fault)


def _so_many(type: str, count: int) -> str:
    return {
        "caravel": trn("{count} caravel", "{count} caravels", count),
        "galleon": trn("{count} galleon", "{count} galleons", count),
        "frigate": trn("{count} frigate", "{count} frigates", count),
    }[type]
