"""A figure under an edition, if its steps still come to the same there."""

from searoom.core.game import with_settings
from searoom.editions.adapt import Adapted, adapt, adapt_board
from searoom.editions.merging import with_rules
from searoom.editions.rehearsal import rehearse
from searoom.files.scenario import Scenario


def adapt_figure(figure: Scenario, edition: Scenario | None, *, shipped: bool) -> Adapted:
    """One of ours that does not fit still follows the edition in all but sizes and distances."""
    if edition is None:
        return Adapted(figure)
    if not shipped:
        return adapt(figure, edition, lambda each: len(rehearse(each).faults) <= len(rehearse(figure).faults))
    readings = (s.key for s in figure.game.settings if s.choices or s.key == "turns")
    rules = with_settings(figure.state.rules, {key: getattr(edition.state.rules, key) for key in readings})
    plain = with_rules(figure, rules)
    if figure.kind == "scenario":
        return adapt_board(plain, edition)
    point = _point(plain)
    return adapt(plain, edition, lambda each: _point(each) == point, shipped=True)


def _point(figure: Scenario) -> object:
    """What comes of it, leaving out every measurement."""
    faults, events, states = rehearse(figure)
    told = [(e.kind, [fact for fact in e.facts.values() if isinstance(fact, str | bool)]) for e in events]
    return [fault.kind for fault in faults], told, [ship.strength for ship in states[-1].ships]
