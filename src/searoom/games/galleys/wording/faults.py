"""Why something is refused, and what to do instead."""

from typing import assert_never

from searoom.core import physical
from searoom.core.language import tr
from searoom.core.wording import Fill
from searoom.games.galleys import faults, setup_faults


def fault_text(fault: faults.GameFault, fill: Fill) -> str:
    if isinstance(fault, physical.PhysicalFault | setup_faults.TableFault):
        return _table(fault, fill)
    if isinstance(fault, setup_faults.FleetFault):
        return _fleet(fault, fill)
    return _turn(fault, fill) if isinstance(fault, faults.TurnFault) else _move(fault, fill)


def _table(fault: physical.PhysicalFault | setup_faults.TableFault, fill: Fill) -> str:
    match fault:
        case physical.OffTable():
            return fill("{ship} is not wholly on the table. Move it in.")
        case physical.OnLand():
            return fill("{ship} is on {land}. Move it to open water.")
        case physical.Overlap():
            return fill("{ship} overlaps {other}. Move them apart: bases may touch, but no more.")
        case physical.LandOffTable():
            return fill("The land ({land}) is not wholly on the table. Move it in, or make the table larger.")
        case setup_faults.TouchesLand():
            return fill("{ship} touches the shore, which would sink it. Leave some water between them.")
        case setup_faults.TooMuchLand(land_kind="island"):
            return fill("There are {found} islands, and the most is {limit}. Take some away.")
        case setup_faults.TooMuchLand():
            return fill("There are {found} coasts, and the most is {limit}. Take some away.")
        case setup_faults.CoastAdrift():
            return fill(
                "A coast lies along the west or east edge, but {land} reaches neither. Move it there, or "
                "make it an island."
            )
        case setup_faults.CoastsTogether():
            return fill("Both coasts are on the {flank} side. Put the second one opposite the first.")
        case setup_faults.SameEdge():
            return fill("Both fleets hold the {edge} edge. Give one the south and the other the north.")
        case setup_faults.NoFleets():
            return fill("There is no fleet yet. Add one for a roster, or two for a battle.")
        case setup_faults.UnderWay():
            return fill(
                "A scenario starts before the first turn, with no ships locked. Save this as a position."
            )
        case setup_faults.OutsideZone():
            return fill("{ship} reaches {far} from the {edge} edge. All its base must be within {allowed}.")
        case setup_faults.ZoneFull():
            return fill(
                "{fleet} has too many ships to deploy: {found}, where its zone has room for {limit}. Clear "
                "some land, or make its start area or the table larger."
            )
        case setup_faults.HoldsTooMany():
            return fill(
                "{fleet} may hold back {limit} here, not {found}. Only the defender holds ships back, up to "
                "the leader's bonus, while the attacker has yet to deploy."
            )
    assert_never(fault)


def _fleet(fault: setup_faults.FleetFault, fill: Fill) -> str:
    match fault:
        case setup_faults.OverPoints():
            return fill(
                "{fleet} costs {found} points, and the limit is {limit}. Drop a ship or some marines."
            )
        case setup_faults.NoList():
            return fill("{fleet} has no list. Choose one of the ten.")
        case setup_faults.NoFlagship():
            return fill(
                "{fleet} has {found} flagships and needs {limit}. Put the leader aboard a starred ship."
            )
        case setup_faults.ManyFlagships():
            return fill(
                "{fleet} has {found} flagships, and may have only {limit}. Choose one for the leader."
            )
        case setup_faults.Unstarred():
            return fill("{ship} cannot be the flagship. Put the leader aboard a {choices}.")
        case setup_faults.TransportLeads():
            return fill("{ship} cannot be the flagship. Put the leader aboard a warship.")
        case setup_faults.LeaderBonus():
            return fill("The leader of {fleet} has a bonus of {found}. Choose one from 0 to {limit}.")
        case setup_faults.WrongCommand():
            return fill("{fleet} cannot have {found} command. Its list allows {choices}.")
        case setup_faults.TooManyMarines():
            return fill("{ship} has too many marines: {found}, where the most is {limit}.")
        case setup_faults.WrongGrade():
            return fill("{ship} cannot be grade {found}. Its list allows {choices}.")
        case setup_faults.NotFresh():
            return fill("{ship} must start the battle afloat and in good order. Only a position may differ.")
        case setup_faults.TooFew():
            return fill("{fleet} has {found} × {choices}, and its list needs at least {limit}.")
        case setup_faults.TooMany():
            return fill("{fleet} has {found} × {choices}, and its list allows at most {limit}.")
        case setup_faults.MixedTypes():
            return fill("{fleet} has {found} × deceris and {rest} × hexeris or hepteris. Keep to one kind.")
        case setup_faults.OverHalf():
            return fill(
                "{fleet} has too many ships of grade A: {found} of {of}. Half may be, which is {limit}."
            )
        case setup_faults.NoMission():
            return fill("{fleet} faces the pirates, so it needs a mission. Choose escort or repression.")
        case setup_faults.StrayMission():
            return fill(
                "{fleet} has the {found} mission, which is only for another list facing the pirates. Take "
                "the mission away."
            )
        case setup_faults.WrongTransports():
            return fill("{fleet} is an escort, so it needs exactly {limit} transports. It has {found}.")
        case setup_faults.StrayTransports():
            return fill("{fleet} may have {limit} transports, but has {found}. They are only for an escort.")
    assert_never(fault)


def _turn(fault: faults.TurnFault, fill: Fill) -> str:
    match fault:
        case faults.NoSuchShip():
            return fill("No ship is called {id}.")
        case faults.NotANumber():
            return fill("That measurement is not a number.")
        case faults.Gone(sunk=True):
            return fill("{ship} has been sunk, and has left the table.")
        case faults.Gone():
            return fill("{ship} has been captured, and has left the table.")
        case faults.NotNow():
            return _not_now(fault.phase)
        case faults.NotDeployed():
            return fill("{ship} is not on the table yet. Deploy it first.")
        case faults.AlreadyDeployed():
            return fill("{ship} is already on the table, and stays where it is.")
        case faults.NotYours():
            return fill("{ship} must wait for its own side. Choose a ship of {fleet}.")
        case faults.Unfinished():
            return fill("{ship} has begun its orders. Finish them before you turn to another ship.")
        case faults.AlreadyActed():
            return fill("{ship} has already acted this turn. Choose another ship.")
        case faults.MustMove():
            return fill("{ship} must move at least {allowed}. Give it a move.")
        case faults.MustFight():
            return fill("{ship} is in a boarding with {target}. Fight a round, or back off.")
        case faults.InGoodOrder():
            return fill("{ship} is in good order, so it has no need to rally.")
        case faults.RallyLate():
            return fill("{ship} gets one test to rally in a turn, before its other orders.")
        case faults.BoardFriend():
            return fill("{ship} and {target} are friends, and never board. Stay, or back off.")
        case faults.BoardUnrammed():
            return fill("{ship} can board {target} only after one has rammed the other. Ram first.")
        case faults.BoardNoMarines():
            return fill("{ship} has no marines, so it cannot start a boarding. Stay, or back off.")
        case faults.BoardCrowded():
            return fill("{ship} is already fighting {limit} enemies, which is the most. Wait for a place.")
    assert_never(fault)


def _move(fault: faults.MoveFault, fill: Fill) -> str:
    match fault:
        case faults.MovesOver():
            return fill("{ship} has rammed, which ends its moves. Board, or finish.")
        case faults.Stationary():
            return fill("{ship} is held fast by {other}, so it can only move backwards.")
        case faults.TooFar():
            return _with_damage(fault, fill("{ship} may go at most {allowed}, not {far}. Shorten the move."))
        case faults.WheelTooFar():
            return _with_damage(
                fault, fill("That wheel costs {far} in all, and {ship} has {allowed}. Wheel less.")
            )
        case faults.TooShort():
            return fill("{ship} must move at least {allowed}, and this is only {far}. Go further.")
        case faults.WheelTooWide():
            return fill("{ship} may wheel at most {limit}°, not {found}°. Wheel less.")
        case faults.Pinned():
            return fill(
                "{ship} is in the zone of control of {other}, so it may not wheel. Row straight ahead."
            )
        case faults.WheelAndAdvance():
            return fill("A wheel takes the whole move. Wheel {ship} first, then push for a further move.")
        case faults.WheelAndBack():
            return fill("{ship} can only back straight off. Leave out the wheel.")
        case faults.MayNotBack():
            return fill("{ship} may back only as its one move, if held by a ram or boxed in. Go on ahead.")
        case faults.BackDistance():
            return fill("{ship} may back off by {least} to {allowed}, and this is {far}.")
        case faults.ColumnTwice():
            return fill("{ship} is named twice in the column. Name each ship once.")
        case faults.ColumnEnemy():
            return fill("{ship} is not in the same fleet as {other}. Leave it out of the column.")
        case faults.ColumnDisordered():
            return fill("{ship} is disordered, so it cannot be in a column. Move it by itself.")
        case faults.ColumnStationary():
            return fill("{ship} is held fast by a ram, so it cannot be in a column. Leave it out.")
        case faults.ColumnHeading():
            return fill(
                "{ship} heads {found}° away from {other}, and a column allows {limit}°. Leave it out."
            )
        case faults.ColumnGap():
            return fill(
                "The front of {ship} is {far} from the back of {other}, and a column allows {allowed}. Close"
                " the gap first, or leave it out."
            )
        case faults.ColumnBacks():
            return fill("A column only moves ahead. Move {ship} by itself.")
        case faults.ColumnFixed():
            return fill(
                "The column of {ship} moves as one, straight ahead. Only a ship that acts alone may wheel."
            )
        case faults.ColumnLate():
            return fill("{ship} has already moved alone. A column is declared before its first move.")
        case faults.EvadeNoRam():
            return fill("{ship} would ram nobody with this move, so there is nothing to evade.")
        case faults.EvadeNotYours():
            return fill("The target's owner chooses whether to evade. Order the move of {ship} by itself.")
        case faults.EvadeFriend():
            return fill("{ship} may evade only an enemy. Stop {other} short of it.")
        case faults.EvadeType():
            return fill("{ship} must stand: only a moneris or a biremis may evade.")
        case faults.EvadeSize():
            return fill(
                "{ship} must stand: it may evade only a ship bigger than its {limit} VBU, and {other} "
                "started with {found}."
            )
        case faults.EvadeDisordered():
            return fill("{ship} must stand: a disordered ship cannot evade.")
        case faults.EvadeStationary():
            return fill("{ship} must stand: it is held fast by a ram.")
        case faults.EvadeAgain():
            return fill("{ship} must stand: it has had its one chance to evade {other} this turn.")
    assert_never(fault)


def _not_now(phase: faults.Waiting) -> str:
    match phase:
        case "opening":
            return tr("The game has not begun. Roll to start it.")
        case "deployment":
            return tr("The fleets are still deploying. Place the ships first.")
        case "reserves":
            return tr("The ships that were held back must deploy first.")
        case "initiative":
            return tr("The turn has not begun. Roll for the initiative first.")
        case "orders":
            return tr("The ships are taking their orders now. Choose one that has not acted.")
        case "evasion":
            return tr("A ship is about to be rammed. First say whether it evades.")
        case "over":
            return tr("The game is over.")
    assert_never(phase)


def _with_damage(fault: faults.TooFar | faults.WheelTooFar, text: str) -> str:
    return " ".join((text, tr("It is damaged, so it has half its speed."))) if fault.damaged else text
