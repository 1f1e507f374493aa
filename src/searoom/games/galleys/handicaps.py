"""Marines and leaders, as ways to help a fleet (1) or hinder it (-1). The smallest change comes first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from searoom.core.language import tr
from searoom.editing.setup import Change
from searoom.games.galleys.lists import LEADER_POINTS
from searoom.games.galleys.state import Ship, State


def marines(state: State, fleet: int, way: int) -> Iterator[Change[State]]:
    """Spread as evenly as the ships allow."""
    changed: dict[str, Ship] = {}
    for moved in count(1):
        able = [ship for ship in state.ships_of(fleet) if 0 <= ship.marines + way <= ship.numbers.marines]
        if not able:
            return
        ship = min(able, key=lambda ship: (way * ship.marines, way * -ship.flagship))
        changed[ship.id] = replace(ship, marines=ship.marines + way)
        state = state.with_ships(changed[ship.id])
        yield Change(state, partial(_marines_words, state, fleet, way * moved), tuple(changed))


def _marines_words(state: State, fleet: int, more: int) -> str:
    name, total = state.fleets[fleet].name, sum(ship.marines for ship in state.ships_of(fleet))
    blanks = {"fleet": name, "old": total - more, "new": total}
    if more > 0:
        return tr("Raise the marines of {fleet} from {old} to {new} in all.", **blanks)
    return tr("Lower the marines of {fleet} from {old} to {new} in all.", **blanks)


def leaders(state: State, fleet: int, way: int) -> Iterator[Change[State]]:
    old, flagship = state.fleets[fleet], state.flagship(fleet)
    for bonus in sorted(LEADER_POINTS, reverse=way < 0):
        if (bonus - old.leader) * way > 0:
            fleets = tuple(replace(old, leader=bonus) if each is old else each for each in state.fleets)
            words = partial(_leader_words, old.name, old.leader, bonus)
            yield Change(replace(state, fleets=fleets), words, (flagship.id,) if flagship else ())


def _leader_words(fleet: str, old: int, new: int) -> str:
    return tr("Give {fleet} a leader of +{new}, in place of +{old}.", fleet=fleet, old=old, new=new)
