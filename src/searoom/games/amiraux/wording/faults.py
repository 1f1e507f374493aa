"""Why something is not allowed, and what to do instead."""

from searoom.core.events import Facts, Fault
from searoom.core.language import listed, template, tr, trn
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import Phrase, fill

_WAITING = {
    "setup": template("The game has not begun. Begin it first."),
    "discussion": template("Not yet: the admiral of {fleet} is giving out powers."),
    "pacts": template("Not yet: {waiting} must first say whether she plays her card."),
    "movement": template("Not now: it is the turn of {waiting} to move, with no card but her own."),
    "shooting": template("Not now: {fleet} is firing, or may hold fire."),
    "evasion": template("Not yet: {waiting} must first say whether she plays her card."),
    "boarding": template(
        "Not now: cards are chosen first. Then boardings are fought, in the order in which they began."
    ),
}
_IN_BOARDING = template(
    "{ship} cannot play {power} here. It is played in secret, just before her boarding roll."
)
_MOMENTS = {
    "potion": _IN_BOARDING,
    "blunderbusses": _IN_BOARDING,
    "keg": template("{ship} cannot play {power}. It goes off by itself when she sinks."),
    "anchor": template(
        "{ship} cannot play {power} here. It is played with her own move, before or after it."
    ),
    "full-sail": template("{ship} cannot play {power} here. It is played with her own move."),
    "repair": template("{ship} cannot play {power} here. It is played when it is her turn to move."),
    "chain-shot": template("{ship} cannot play {power} here. It is played when she fires."),
    "evasion": template("{ship} cannot play {power} here. It is played once the shooting dice are rolled."),
    "salvo": template(
        "{ship} cannot play {power} here. It is played when she fires, before any of her dice."
    ),
    "pact": template("{ship} cannot play {power} here. It is played by the frigate, as movement begins."),
}


def _out_of_turn(state: State, facts: Facts) -> str:
    if facts["lot"]:
        return tr("Draw lots first, to see who goes next.")
    return fill(state, _WAITING[facts["phase"]], facts)


def _composition(state: State, facts: Facts) -> str:
    found = listed(_so_many(kind, count) for kind, count in facts["types"])
    if not found:
        return fill(
            state,
            template("{fleet} has no ships. A fleet is one frigate, one galleon and one caravel."),
            facts,
        )
    text = template("{fleet} has {found}. A fleet is one frigate, one galleon and one caravel.")
    return fill(state, text, facts, found=found)


def _so_many(type: str, count: int) -> str:
    return {
        "caravel": trn("{count} caravel", "{count} caravels", count),
        "galleon": trn("{count} galleon", "{count} galleons", count),
        "frigate": trn("{count} frigate", "{count} frigates", count),
    }[type]


def _no_such_ship(state: State, facts: Facts) -> str:
    if not facts["ids"]:
        return tr("No ship has the id {id}.", id=facts["id"])
    return tr(
        "No ship has the id {id}. Try {known}.", id=facts["id"], known=listed(facts["ids"], either=True)
    )


def _chain_target(state: State, facts: Facts) -> str:
    needs = template("Chain shot needs a target in the line of fire, in plain view and within {limit}.")
    if facts["ships"]:
        instead = template("From here {ship} can chain {ships}.")
    else:
        instead = template("{ship} has none: close in first.")
    return " ".join(fill(state, text, facts) for text in (needs, instead))


def _pact_partner(state: State, facts: Facts) -> str:
    if facts["fleets"]:
        return fill(
            state,
            template("A pact must name another admiral whose frigate floats. Choose among {fleets}."),
            facts,
        )
    return fill(state, template("There is no other admiral left for {ship} to make a pact with."), facts)


_SENTENCES: dict[str, Phrase] = {
    "off_table": template("{ship} is not wholly on the table. Move her inside the edge."),
    "on_land": template("{ship} is on land ({land}). Move her into open water."),
    "overlap": template("{ship} and {other} overlap. Hulls may touch, but no more."),
    "land_off_table": template(
        "The land ({land}) is not wholly on the table. Move it in, or enlarge the table."
    ),
    "treasure_off_table": template("The treasure at {at} is off the table. Move it inside the edge."),
    "treasure_inland": template(
        "No ship can come within {reach} of the treasure at {at}. Move it to the water."
    ),
    "ranges": template("Short range ({short}) is beyond long range ({long}). Change one of them."),
    "fleet_count": template("The game is for 2, 3 or 4 fleets, not {count}."),
    "composition": _composition,
    "not_whole": template("{ship} starts with {found} structure, but a ship starts whole, with {most}."),
    "not_fresh": template(
        "{ship} starts with a card, in chains or locked. Only a position can start that way."
    ),
    "under_way": template(
        "A set-up starts before the first turn, with full hands and no trophies. Make this a position."
    ),
    "layout_misfit": template(
        "The layout for {count} fleets does not fit. Enlarge the table, or place the fleets by hand."
    ),
    "no_zone": template(
        "{fleet} does not lie within one quarter of the table. Bring all its ships into one zone."
    ),
    "shared_zone": template(
        "{fleets} start in the same quarter of the table. Give each fleet a zone of its own."
    ),
    "not_facing": template("{ship} should start facing the centre of the table. Head her about {heading}°."),
    "not_abreast": template("{ship} should start beside her frigate, on the {side} side."),
    "no_such_ship": _no_such_ship,
    "is_sunk": template("{ship} has sunk, and has left the table."),
    "game_only": template(
        "Only a game has turns and lots. A position's steps are moves, shots, fights and cards."
    ),
    "game_over": template("The game is over."),
    "out_of_turn": _out_of_turn,
    "not_a_number": template("A move's distance and turns must be ordinary numbers."),
    "too_short": template(
        "{ship} must sail at least {least}, half her speed, and this is {distance}. Sail {least} to {limit}."
    ),
    "too_far": template("{ship} can sail at most {limit}, and this is {distance}. Shorten the move."),
    "turn_too_sharp": template(
        "A ship turns at most {most}°, and this is {angle}°. Turn less now, and the rest next turn."
    ),
    "too_many_turns": template(
        "A move has one turn, and this has {count}. Choose the start, the middle or the end."
    ),
    "reorient_too_sharp": template("After a collision a ship turns at most {most}°, and this is {angle}°."),
    "no_room": template(
        "{ship} has no room to turn {angle}° there: she would overlap {thing}, even after sliding {limit}. "
        "Turn less, or at another point of the move."
    ),
    "not_trapped": template(
        "Ships only go forward, unless they are trapped. {ship} is not trapped: "
        "she can sail {least} without a collision, straight ahead or after a full turn."
    ),
    "back_too_far": template(
        "A trapped ship backs off at most {limit}, half her speed, and this is {distance}."
    ),
    "back_then_turn": template("A trapped ship backs straight off. Put the turn at the end of the move."),
    "locked": template(
        "{ship} is locked to {other}, and cannot move until one of them sinks. She may still fire."
    ),
    "chained": template(
        "{ship} is tangled in chain shot, and cannot move, turn or board this turn. She may still fire."
    ),
    "board_ally": template("{ship} and {target} are allies, and allies never board. Choose an enemy."),
    "board_straight": template(
        "To board, sail straight ahead. Leave out the turn: {ship} is laid alongside at the end."
    ),
    "board_far": template("The move ends {gap} from {target}. To board, end it within {limit} of her."),
    "board_steep": template(
        "The ships meet at {angle}°, and boarding allows {most}°. At this angle a touch is a ram. "
        "To board, come in side by side."
    ),
    "board_short": template(
        "The ships' sides would touch for {shared}, and boarding needs {least}. "
        "Come up beside {target}, not at her front or back."
    ),
    "side_taken": template("The {side} side of {target} is already locked to {other}. Try her other side."),
    "berth_taken": template(
        "There is no room to lie alongside {target}: {thing} is in the way. Try her other side."
    ),
    "not_locked": template(
        "{ship} and {target} are not locked together. To fight, one must first board the other."
    ),
    "truce": template(
        "A pact binds {ship} and {target} to peace this turn. Choose another enemy, or wait for it to end."
    ),
    "fire_ally": template("{target} is on the same side as {ship}. Choose an enemy."),
    "fired_already": template("{ship} has already fired her {side} guns this turn. Each side fires once."),
    "not_under": template(
        "{target} is not in the line of fire on the {side}, which is only {arc}° wide. Line her up first."
    ),
    "out_of_range": template("{target} is {range} away, and the guns reach {limit}. Sail closer."),
    "blocked": template(
        "{target} is in the line of fire on the {side}, but hidden behind {things}. Find a clear line."
    ),
    "no_targets": template("No guns that have yet to fire have a target. Hold fire instead."),
    "no_admiral": template("{fleet} has no frigate afloat, so no more powers can be given out."),
    "has_card": template("{ship} already holds a card. She can have another once she has used it."),
    "not_in_hand": template("{power} is not in the admiral's hand. Choose a card that is."),
    "no_card": template("{ship} has no card to play. The admiral gives them out during the discussion."),
    "wrong_moment": lambda state, facts: fill(state, _MOMENTS[facts["power"]], facts),
    "pact_frigate": template("The pact is for the admiral alone. Give it to the frigate."),
    "pact_partner": _pact_partner,
    "anchor_held": template("A ship that is locked or chained cannot swing on her anchor."),
    "sail_after_contact": template(
        "There is no second move after one that ends in contact. Keep the first move clear."
    ),
    "salvo_late": template("{ship} has already fired this turn. The salvo is played before any of her dice."),
    "chain_target": _chain_target,
}


def refuse(state: State, fault: Fault) -> str:
    return fill(state, _SENTENCES[fault.kind], fault.facts)
