"""Why something is refused, and what to do instead."""

from searoom.core.events import Fault
from searoom.core.language import template, tr
from searoom.games.galleys.state import State
from searoom.games.galleys.wording.phrases import fill

_TABLE = {
    "off_table": template("{ship} is not wholly on the table. Move her in."),
    "on_land": template("{ship} is on {land}. Move her to open water."),
    "touches_land": template(
        "{ship} touches the shore, which would sink her. Leave some water between them."
    ),
    "overlap": template("{ship} overlaps {other}. Move them apart: bases may touch, but no more."),
    "land_off_table": template(
        "The land ({land}) is not wholly on the table. Move it in, or make the table larger."
    ),
    "coast_adrift": template(
        "A coast lies along the west or east edge, but {land} reaches neither. Move it there, or make it "
        "an island."
    ),
    "coasts_together": template(
        "Both coasts are on the {flank} side. Put the second one opposite the first."
    ),
    "same_edge": template("Both fleets hold the {edge} edge. Give one the south and the other the north."),
    "no_fleets": template("There is no fleet yet. Add one for a roster, or two for a battle."),
    "under_way": template(
        "A scenario starts before the first turn, with no ships locked. Save this as a position."
    ),
    "outside_zone": template(
        "{ship} reaches {far} from the {edge} edge. All her base must be within {allowed}."
    ),
    "zone_full": template(
        "{fleet} has {found} ships to deploy, and its zone has room for only {limit}. Clear some land, or"
        " use a larger table."
    ),
    "holds_too_many": template(
        "{fleet} may hold back {limit} here, not {found}. Only the defender holds ships back, up to the "
        "leader's bonus, while the attacker has yet to deploy."
    ),
}
_FLEETS = {
    "over_points": template(
        "{fleet} costs {found} points, and the limit is {limit}. Drop a ship or some marines."
    ),
    "no_list": template("{fleet} has no list. Choose one of the ten."),
    "no_flagship": template(
        "{fleet} has {found} flagships and needs {limit}. Put the leader aboard a starred ship."
    ),
    "many_flagships": template(
        "{fleet} has {found} flagships, and may have only {limit}. Choose one for the leader."
    ),
    "unstarred": template("{ship} cannot be the flagship. Put the leader aboard a {choices}."),
    "transport_leads": template("{ship} cannot be the flagship. Put the leader aboard a warship."),
    "leader_bonus": template("The leader of {fleet} has a bonus of {found}. Choose one from 0 to {limit}."),
    "structure": template("{fleet} cannot have {found} command. Its list allows {choices}."),
    "too_many_marines": template("{ship} has {found} marines, and may carry at most {limit}."),
    "grade": template("{ship} cannot be grade {found}. Her list allows {choices}."),
    "not_fresh": template(
        "{ship} must start the battle afloat, whole and in good order. Only a position may differ."
    ),
    "too_few": template("{fleet} has {found} × {choices}, and its list needs at least {limit}."),
    "too_many": template("{fleet} has {found} × {choices}, and its list allows at most {limit}."),
    "mixed": template("{fleet} has {found} × deceris and {rest} × hexeris or hepteris. Keep to one kind."),
    "over_half": template(
        "{fleet} has {found} ships of grade A. Half of its {of} warships may be, which is {limit}."
    ),
    "no_mission": template("{fleet} faces the pirates, so it needs a mission. Choose escort or repression."),
    "stray_mission": template(
        "{fleet} has the {found} mission, which is only for another list facing the pirates. Take the "
        "mission away."
    ),
    "transports": template("{fleet} is an escort, so it needs exactly {limit} transports. It has {found}."),
    "stray_transports": template(
        "{fleet} may have {limit} transports, but has {found}. They are only for an escort."
    ),
}
_ORDERS = {
    "no_such_ship": template("No ship is called {id}."),
    "not_a_number": template("That measurement is not a number."),
    "not_deployed": template("{ship} is not on the table yet. Deploy her first."),
    "already_deployed": template("{ship} is already on the table, and stays where she is."),
    "not_yours": template("{ship} must wait for her side's turn. Choose a ship of {fleet}."),
    "unfinished": template("{ship} has begun her orders. Finish them before you turn to another ship."),
    "already_acted": template("{ship} has already acted this turn. Choose another ship."),
    "must_move": template("{ship} must move at least {allowed}. Row her ahead, or wheel."),
    "must_fight": template("{ship} is in a boarding with {target}. Fight a round, or back off."),
    "in_good_order": template("{ship} is in good order, so she has no need to rally."),
    "rally_late": template("{ship} gets one test to rally, before her other orders. Try again next turn."),
    "moves_over": template("{ship} has rammed, which ends her moves. Board, or finish."),
    "stationary": template("{ship} is held fast by {other}. She may back off, board an enemy, or stay."),
    "too_far": template("{ship} may go at most {allowed}, not {found}. Shorten the move."),
    "wheel_too_far": template("That wheel costs {far} in all, and {ship} has {allowed}. Wheel less."),
    "too_short": template("{ship} must move at least {allowed}, and this is only {far}. Go further."),
    "wheel_too_wide": template(
        "{ship} may wheel at most {limit}°, not {found}°. Wheel again with a further move."
    ),
    "pinned": template(
        "{ship} is in the zone of control of {other}, so she may not wheel. Row straight ahead."
    ),
    "wheel_and_advance": template(
        "A wheel takes the whole move. Wheel {ship} first, then push for a further move."
    ),
    "wheel_and_back": template("{ship} can only back straight off. Leave out the wheel."),
    "may_not_back": template(
        "{ship} may back only as her one move, if held by a ram or boxed in. Go on ahead."
    ),
    "back_distance": template("{ship} may back off by {least} to {allowed}, and this is {far}."),
    "column_twice": template("{ship} is named twice in the column. Name each ship once."),
    "column_enemy": template("{ship} is not in the same fleet as {other}. Leave her out of the column."),
    "column_disordered": template("{ship} is disordered, so she cannot be in a column. Move her by herself."),
    "column_stationary": template(
        "{ship} is held fast by a ram, so she cannot be in a column. Leave her out."
    ),
    "column_heading": template(
        "{ship} heads {found}° away from {other}, and a column allows {limit}°. Leave her out."
    ),
    "column_gap": template(
        "The front of {ship} is {far} from the back of {other}, and a column allows {allowed}. Close the "
        "gap first, or leave her out."
    ),
    "column_backs": template("A column only moves ahead. Move {ship} by herself."),
    "column_fixed": template(
        "The column of {ship} moves as one, straight ahead. To wheel, go singly next turn."
    ),
    "column_late": template("{ship} has already moved alone. A column is declared before its first move."),
    "evade_no_ram": template("{ship} would ram nobody with this move, so there is nothing to evade."),
    "evade_not_yours": template(
        "The target's owner chooses whether to evade. Order the move of {ship} by itself."
    ),
    "evade_friend": template("{ship} may evade only an enemy. Stop {other} short of her."),
    "evade_type": template("{ship} must stand: only a moneris or a biremis may evade."),
    "evade_size": template(
        "{ship} must stand: she may evade only a ship bigger than her {limit} VBU, and {other} started "
        "with {found}."
    ),
    "evade_disordered": template("{ship} must stand: a disordered ship cannot evade."),
    "evade_stationary": template("{ship} must stand: she is held fast by a ram."),
    "evade_again": template("{ship} must stand: she has had her one chance to evade {other} this turn."),
    "board_friend": template("{ship} and {target} are friends, and never board. Stay, or back off."),
    "board_unrammed": template("{ship} can board {target} only after one has rammed the other. Ram first."),
    "board_no_marines": template("{ship} has no marines, so she cannot start a boarding. Stay, or back off."),
    "board_crowded": template(
        "{ship} is already fighting {limit} enemies, which is the most. Wait for a place."
    ),
}
_NOT_NOW = {
    "opening": template("The game has not begun. Roll to start it."),
    "deployment": template("The fleets are still deploying. Place the ships first."),
    "reserves": template("The ships that were held back must deploy first."),
    "initiative": template("The turn has not begun. Roll for the initiative first."),
    "orders": template("The ships are taking their orders now. Choose one that has not acted."),
    "evasion": template("A ship is about to be rammed. First say whether she evades."),
    "over": template("The game is over."),
}
_TOO_MUCH = {
    "island": template("There are {found} islands, and the most is {limit}. Take some away."),
    "coast": template("There are {found} coasts, and the most is {limit}. Take some away."),
}
_GONE = {
    "sunk": template("{ship} has been sunk, and has left the table."),
    "captured": template("{ship} has been captured, and has left the table."),
}
_SENTENCES = _TABLE | _FLEETS | _ORDERS


def fault_text(state: State, fault: Fault) -> str:
    facts = fault.facts
    match fault.kind:
        case "not_now":
            return tr(_NOT_NOW[facts["phase"]])
        case "too_much_land":
            return fill(state, _TOO_MUCH[facts["kind"]], facts)
        case "gone":
            return fill(state, _GONE[facts["status"]], facts)
    text = fill(state, _SENTENCES[fault.kind], facts)
    return (
        " ".join((text, tr("She is damaged, so she has half her speed."))) if facts.get("damaged") else text
    )
