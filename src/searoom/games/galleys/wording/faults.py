"""Why something is refused, and what to do instead."""

from searoom.core.events import Fault
from searoom.games.galleys.state import State
from searoom.games.galleys.wording.phrases import fill

_TABLE = {
    "off_table": "{Ship} is not wholly on the table. Move her in.",
    "on_land": "{Ship} is on {land}. Move her to open water.",
    "touches_land": "{Ship} touches the shore, which would sink her. Leave some water between them.",
    "overlap": "{Ship} overlaps {other}. Move them apart: bases may touch, but no more.",
    "land_off_table": "Part of {land} is off the table. Move it in, or make the table larger.",
    "too_much_land": "There are {found} {kind}s, and the most is {limit}. Take some away.",
    "coast_adrift": "A coast lies along the west or east edge, but {land} reaches neither. "
    "Move it there, or make it an island.",
    "coasts_together": "Both coasts are on the {flank} side. Put the second one opposite the first.",
    "same_edge": "Both fleets hold the {edge} edge. Give one the south and the other the north.",
    "no_fleets": "There is no fleet yet. Add one for a roster, or two for a battle.",
    "under_way": "A scenario starts before the first turn, with no ships locked. Save this as a position.",
    "outside_zone": "{Ship} reaches {found} cm from the {edge} edge. All her base must be within {limit} cm.",
    "zone_full": "{fleet} has {found} ships to deploy, and its zone has room for only {limit}. "
    "Clear some land, or use a larger table.",
    "holds_too_many": "{fleet} may hold back {limit} here, not {found}. Only the defender holds ships back, "
    "up to the leader's bonus, while the attacker has yet to deploy.",
}
_FLEETS = {
    "over_points": "{fleet} costs {found} points, and the limit is {limit}. Drop a ship or some marines.",
    "no_list": "{fleet} has no list. Choose one of the ten.",
    "no_flagship": "{fleet} has {found} flagships and needs {limit}. Put the leader aboard a starred ship.",
    "many_flagships": "{fleet} has {found} flagships, and may have only {limit}. Choose one for the leader.",
    "unstarred": "{Ship} cannot be the flagship. Put the leader aboard a {choices}.",
    "transport_leads": "{Ship} cannot be the flagship. Put the leader aboard a warship.",
    "leader_bonus": "The leader of {fleet} has a bonus of {found}. Choose one from 0 to {limit}.",
    "structure": "{fleet} cannot have {found} command. Its list allows {choices}.",
    "too_many_marines": "{Ship} has {found} marines, and may carry at most {limit}.",
    "grade": "{Ship} cannot be grade {found}. Her list allows {choices}.",
    "not_fresh": "{Ship} must start the battle afloat, whole and in good order. Only a position may differ.",
    "too_few": "{fleet} has {found} × {choices}, and its list needs at least {limit}.",
    "too_many": "{fleet} has {found} × {choices}, and its list allows at most {limit}.",
    "mixed": "{fleet} has {found} × deceris and {rest} × hexeris or hepteris. Keep to one kind.",
    "over_half": "{fleet} has {found} ships of grade A. Half of its {of} warships may be, which is {limit}.",
    "no_mission": "{fleet} faces the pirates, so it needs a mission. Choose escort or repression.",
    "stray_mission": "{fleet} has the {found} mission, which is only for another list facing the pirates. "
    "Take the mission away.",
    "transports": "{fleet} is an escort, so it needs exactly {limit} transports. It has {found}.",
    "stray_transports": "{fleet} may have {limit} transports, but has {found}. They are only for an escort.",
}
_ORDERS = {
    "no_such_ship": "No ship is called {id}.",
    "gone": "{Ship} has been {status}, and has left the table.",
    "not_a_number": "That measurement is not a number.",
    "not_deployed": "{Ship} is not on the table yet. Deploy her first.",
    "already_deployed": "{Ship} is already on the table, and stays where she is.",
    "not_yours": "{Ship} must wait for her side's turn. Choose a ship of {fleet}.",
    "unfinished": "{Ship} has begun her activation. Give her an order before you turn to another ship.",
    "already_acted": "{Ship} has already acted this turn. Choose another ship.",
    "must_move": "{Ship} must move at least {limit} cm. Sail her ahead, or wheel.",
    "must_fight": "{Ship} is in a boarding with {target}. Fight a round, or back off.",
    "in_good_order": "{Ship} is in good order, so she has no need to rally.",
    "rally_late": "{Ship} gets one test to rally, as her activation begins. Try again next turn.",
    "moves_over": "{Ship} has rammed, which ends her moves. Board, or finish.",
    "stationary": "{Ship} is held fast by {other}. She may back off, board an enemy, or stay.",
    "too_far": "{Ship} may go at most {limit} cm{halved}, not {found}. Shorten the move.",
    "wheel_too_far": "That wheel costs {found} cm in all, and {ship} has {limit}{halved}. Wheel less.",
    "too_short": "{Ship} must move at least {limit} cm, and this is only {found}. Go further.",
    "wheel_too_wide": "{Ship} may wheel at most {limit}°, not {found}°. Wheel again with a further move.",
    "pinned": "{Ship} is in the zone of control of {other}, so she may not wheel. Sail straight ahead.",
    "wheel_and_advance": "A wheel takes the whole move. Wheel {ship} first, then push for a further move.",
    "wheel_and_back": "{Ship} can only back straight off. Leave out the wheel.",
    "may_not_back": "{Ship} may back only as her one move, if held by a ram or boxed in. Go on ahead.",
    "back_distance": "{Ship} may back off by {least} to {limit} cm, and this is {found}.",
    "column_twice": "{Ship} is named twice in the column. Name each ship once.",
    "column_enemy": "{Ship} is not in the same fleet as {other}. Leave her out of the column.",
    "column_disordered": "{Ship} is disordered, so she cannot be in a column. Move her by herself.",
    "column_stationary": "{Ship} is held fast by a ram, so she cannot be in a column. Leave her out.",
    "column_heading": "{Ship} heads {found}° away from {other}, and a column allows {limit}°. Leave her out.",
    "column_gap": "The bow of {ship} is {found} cm from the stern of {other}, middle to middle, and a column "
    "allows {limit}. Close the gap first, or leave her out.",
    "column_backs": "A column only moves ahead. Move {ship} by herself.",
    "column_fixed": "The column of {ship} moves as one, straight ahead. To wheel, go singly next turn.",
    "column_late": "{Ship} has already moved alone. A column is declared before its first move.",
    "evade_no_ram": "{Ship} would ram nobody with this move, so there is nothing to evade.",
    "evade_not_yours": "The target's owner chooses whether to evade. Order the move of {ship} by itself.",
    "evade_friend": "{Ship} may evade only an enemy. Stop {other} short of her.",
    "evade_type": "{Ship} must stand: only a moneris or a biremis may evade.",
    "evade_size": "{Ship} must stand: she may evade only a ship bigger than her {limit} VBU, "
    "and {other} started with {found}.",
    "evade_disordered": "{Ship} must stand: a disordered ship cannot evade.",
    "evade_stationary": "{Ship} must stand: she is held fast by a ram.",
    "evade_again": "{Ship} must stand: she has had her one chance to evade {other} in this activation.",
    "board_friend": "{Ship} and {target} are friends, and never board. Stay, or back off.",
    "board_unrammed": "{Ship} can board {target} only after one has rammed the other. Ram first.",
    "board_no_marines": "{Ship} has no marines, so she cannot start a boarding. Stay, or back off.",
    "board_crowded": "{Ship} is already fighting {limit} enemies, which is the most. Wait for a place.",
}
_NOT_NOW = {
    "opening": "The game has not begun. Roll to start it.",
    "deployment": "The fleets are still deploying. Place the ships first.",
    "reserves": "The ships that were held back must deploy first.",
    "initiative": "The turn has not begun. Roll for the initiative first.",
    "orders": "The ships are taking their orders now. Choose one that has not acted.",
    "evasion": "A ship is about to be rammed. First say whether she evades.",
    "over": "The game is over.",
}
_SENTENCES = _TABLE | _FLEETS | _ORDERS


def fault_text(state: State, fault: Fault) -> str:
    if fault.kind == "not_now":
        return _NOT_NOW[fault.facts["phase"]]
    halved = " (half her rate, as she is damaged)" if fault.facts.get("damaged") else ""
    return fill(state, _SENTENCES[fault.kind], {**fault.facts, "halved": halved})
