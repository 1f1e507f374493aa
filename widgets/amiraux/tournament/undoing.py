"""What Undo says that it has taken back."""

from searoom.core.language import listed, tr
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.phases import moving
from searoom.games.amiraux.wording.names import power_name, ship_name


def last_entry_undone(ledger: Ledger) -> str:
    entry, state = ledger.entries[-1], ledger.state
    names = [ship_name(state, ship) for ship in entry.ships]
    match entry.kind:
        case "damage":
            return tr("Undone: {count} damage to {ship}.", count=entry.points, ship=names[0])
        case "lock":
            return tr("Undone: {ship} boards {other}.", ship=names[0], other=names[1])
        case "fight":
            return tr("Undone: the boarding roll of {ship} against {other}.", ship=names[0], other=names[1])
        case "give":
            return tr("Undone: a power card for {ships}.", ships=listed(names))
        case "play":
            return tr("Undone: {ship} plays {power}.", ship=names[0], power=power_name(entry.powers[0]))
        case "keg":
            return tr("Undone: the keg on {ship} explodes.", ship=names[0])
        case "no-keg":
            return tr("Undone: {ship} had no keg.", ship=names[0])
        case "correct":
            return tr("Undone: a correction to {ship}.", ship=names[0])
    if ledger.over or entry.kind == "end":
        return tr("Undone: the end of the game.")
    if state.phase == "movement":
        return {
            "caravel": tr("Undone: the caravels' move. Their order will stay as drawn."),
            "galleon": tr("Undone: the galleons' move. Their order will stay as drawn."),
            "frigate": tr("Undone: the frigates' move. Their order will stay as drawn."),
        }[moving(state)]
    if state.phase == "shooting":
        return tr("Undone: the start of shooting. The order of fire will stay as drawn.")
    if state.phase == "discussion":
        return tr("Undone: the start of turn {turn}.", turn=state.turn)
    return (
        tr("Undone: the start of boarding.")
        if state.phase == "boarding"
        else tr("Undone: the end of shooting.")
    )
