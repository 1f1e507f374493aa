"""Why something is not allowed, and what to do instead."""

from searoom.core.events import Facts, Fault, counted, listed
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import Phrase, fill

_WAITING = {
    "setup": "The game has not begun. Begin it first.",
    "discussion": "Not yet: the admiral of {fleet} is giving out powers.",
    "pacts": "Not yet: {waiting} must first say whether she plays her card.",
    "movement": "Not now: it is the turn of {waiting} to move, with no card but her own.",
    "shooting": "Not now: {fleet} is firing, or may hold fire.",
    "evasion": "Not yet: {waiting} must first say whether she plays her card.",
    "boarding": (
        "Not now: boardings are fought in the order in which they locked, once cards have been chosen."
    ),
}


def _out_of_turn(state: State, facts: Facts) -> str:
    return "Draw the lot first, to see who goes next." if facts["lot"] else _WAITING[facts["phase"]]


def _composition(state: State, facts: Facts) -> str:
    found = listed(counted(count, kind) for kind, count in facts["types"]) or "no ships"
    return f"{{fleet}} has {found}. A fleet is one frigate, one galleon and one caravel."


def _chain_target(state: State, facts: Facts) -> str:
    instead = "From here {ship} can chain {ships}." if facts["ships"] else "{ship} has none: close in first."
    return f"Chain shot needs a target under a template, in plain view and within {{most}} in. {instead}"


def _pact_partner(state: State, facts: Facts) -> str:
    if facts["fleets"]:
        return "A pact must name another admiral whose frigate floats. Choose among {fleets}."
    return "There is no other admiral left for {ship} to make a pact with."


_SENTENCES: dict[str, Phrase] = {
    "off_table": "{ship} is not wholly on the table. Move her inside the edge.",
    "on_land": "{ship} is on land ({land}). Move her into open water.",
    "overlap": "{ship} and {other} overlap. Hulls may touch, but no more.",
    "land_off_table": "Part of the land ({land}) is off the table. Move it in, or enlarge the table.",
    "treasure_off_table": "The treasure at {at} is off the table. Move it inside the edge.",
    "treasure_inland": "No ship can come within {reach} in of the treasure at {at}. Move it to the water.",
    "ranges": "Short range ({short} in) is beyond long range ({long} in). Change one of them.",
    "fleet_count": "The game is for 2, 3 or 4 fleets, not {count}.",
    "composition": _composition,
    "not_whole": "{ship} starts with {found} structure, but a ship starts whole, with {most}.",
    "not_fresh": "{ship} starts with a card, in chains or locked. Only a position can start that way.",
    "under_way": (
        "A set-up starts before the first turn, with full hands and no trophies. Make this a position."
    ),
    "layout_misfit": (
        "The layout for {count} fleets does not fit. Enlarge the table, or place the fleets by hand."
    ),
    "no_zone": "{fleet} does not lie within one quarter of the table. Bring all its ships into one zone.",
    "shared_zone": "{fleets} start in the same quarter of the table. Give each fleet a zone of its own.",
    "not_facing": "{ship} should start facing the centre of the table. Head her about {heading}°.",
    "not_abreast": "{ship} should start abreast of her frigate, on the {side} side.",
    "no_such_ship": lambda _, f: (
        "No ship has the id {id}." if not f["ids"] else "No ship has the id {id}. Try {known}."
    ),
    "is_sunk": "{ship} has sunk, and has left the table.",
    "game_only": "Only a game has turns and lots. A position's steps are moves, shots, fights and cards.",
    "game_over": "The game is over.",
    "out_of_turn": _out_of_turn,
    "not_a_number": "A move's distance and turns must be ordinary numbers.",
    "too_short": (
        "{ship} must sail at least {least} in, half her speed, and this is {distance}. "
        "Sail {least} to {most} in."
    ),
    "too_far": "{ship} can sail at most {most} in, and this is {distance}. Shorten the move.",
    "turn_too_sharp": (
        "A ship turns at most {most}°, and this is {angle}°. Turn less now, and the rest next turn."
    ),
    "too_many_turns": "A move has one turn, and this has {count}. Choose the start, the middle or the end.",
    "reorient_too_sharp": "After a collision a ship reorients by at most {most}°, and this is {angle}°.",
    "no_room": (
        "{ship} has no room to turn {angle}° there: she would overlap {thing}, and easing her by her beam "
        "({most} in) does not clear it. Turn less, or at another point of the move."
    ),
    "not_trapped": (
        "Ships only go forward. {ship} is not trapped, "
        "since she can sail her {least} in without a collision, "
        "straight ahead or after a full turn. Do that instead."
    ),
    "back_too_far": "A trapped ship backs off at most {most} in, half her speed, and this is {distance}.",
    "back_then_turn": "A trapped ship backs straight off. Put the turn at the end of the move.",
    "locked": "{ship} is locked to {other}, and cannot move until one of them sinks. She may still fire.",
    "chained": (
        "{ship} is tangled in chain shot, and cannot move, turn or board this turn. She may still fire."
    ),
    "board_ally": "{ship} and {target} are allies, and allies never board. Choose an enemy.",
    "board_straight": (
        "A boarding run goes straight ahead. Leave out the turn: {ship} is laid alongside at its end."
    ),
    "board_far": "The run ends {gap} in from {target}. To board, end it within {most} in of her.",
    "board_steep": (
        "The keels are {angle}° apart, and boarding allows {most}°. At this angle a touch is a ram: "
        "to board, come in nearer to parallel."
    ),
    "board_short": (
        "The straight sides would lie together for {shared} in, and boarding needs {least}. "
        "Come up beside {target}, not at her bow or stern."
    ),
    "side_taken": "The {side} side of {target} is already locked to {other}. Try her other side.",
    "berth_taken": "There is no room to lie alongside {target}: {thing} is in the way. Try her other side.",
    "not_locked": (
        "{ship} and {target} are not locked together. A fight starts only with a declared boarding run."
    ),
    "truce": (
        "A pact binds {ship} and {target} to peace this turn. Choose another enemy, or wait for it to end."
    ),
    "fire_ally": "{target} is on the same side as {ship}. Choose an enemy.",
    "fired_already": "{ship} has already fired her {side} guns this turn. Each arc fires once.",
    "not_under": (
        "No part of {target} lies under the {side} template, which is only {arc}° wide. Line her up first."
    ),
    "out_of_range": "{target} is {range} in away, and the guns reach {most}. Sail closer.",
    "blocked": "{target} is under the {side} template, but hidden behind {things}. Find a clear line.",
    "no_targets": "No arc that has yet to fire has a target. Hold fire instead.",
    "no_admiral": "{fleet} has no frigate afloat, so no more powers can be given out.",
    "has_card": "{ship} already holds a card. She can have another once she has used it.",
    "not_in_hand": "{power} is not in the admiral's hand. Choose a card that is.",
    "no_card": "{ship} has no card to play. The admiral gives them out during the discussion.",
    "wrong_moment": "{ship} cannot play {power} here. It is played {moment}.",
    "pact_frigate": "The pact is for the admiral alone. Give it to the frigate.",
    "pact_partner": _pact_partner,
    "anchor_held": "A ship that is locked or chained cannot swing on her anchor.",
    "sail_after_contact": (
        "There is no second move after one that ends in contact. Keep the first move clear."
    ),
    "salvo_late": "{ship} has already fired this turn. The salvo is played before any of her dice.",
    "chain_target": _chain_target,
}


def refuse(state: State, fault: Fault) -> str:
    return fill(state, _SENTENCES[fault.kind], fault.facts, known=listed(fault.facts.get("ids", ()), "or"))
