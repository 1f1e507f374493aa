"""The kit for Le Choc des Amiraux: which pieces it has, its score sheet, and its part of the set-up sheet."""

from dataclasses import replace

from searoom.core.geometry import Point
from searoom.core.language import tr, trn
from searoom.core.palette import fleet_colours
from searoom.files.in_use import edition_for
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.printouts import pieces, reference
from searoom.games.amiraux.state import Fleet, Ship, State
from searoom.games.amiraux.wording.names import fleet_name, type_name
from searoom.printing.cutouts import Section
from searoom.printing.printouts import Printouts, RuleLink
from searoom.printing.scores import Row, score_sheet
from searoom.printing.typeset import shortened

_COINS = 6
_MOST_COINS = 60


def sections(rules: HouseRules, state: State | None, link: RuleLink | None) -> list[Section]:
    """Without a state, there are pieces for four fleets."""
    state, edition = _with_ships(rules, state), edition_for(GAME.key)
    ships = [ship for ship in state.ships if ship.status in ("afloat", "waiting")]
    kinds = {ship.type: state.kind(ship) for ship in ships}
    sticks = [pieces.move_stick(name, kinds[name]) for name in sorted(kinds, key=lambda k: -kinds[k].speed)]
    fleets, powers = [], []
    for i in range(len(state.fleets)):
        if own := [ship for ship in ships if ship.fleet == i]:
            loose = len(state.treasure[i :: len(state.fleets)])
            coins = min(max(_COINS, loose + sum(ship.treasure for ship in own)), _MOST_COINS)
            parts = [pieces.counter(state, ship) for ship in own] + [pieces.coin()] * coins
            fleets.append(
                Section(
                    tr("Fleet: {name}", name=shortened(fleet_name(state, i), 30)),
                    tr("Counters at true size, treasure, and a card for each ship."),
                    parts + [pieces.ship_card(state, ship) for ship in own],
                )
            )
            powers.append(
                Section(
                    tr("Powers: {name}", name=shortened(fleet_name(state, i), 30)),
                    tr("Cut round each card, fold it on the dashes, and glue the back on."),
                    [pieces.power_card(state, i, card, edition, link) for card in CARDS.values()],
                )
            )
    names = [fleet_name(state, i) for i in range(len(state.fleets))]
    return [
        Section(
            tr("The firing template"),
            tr("Cut it out. If it is in parts, glue each on the grey tab of the same number."),
            [pieces.firing_template(rules)],
        ),
        Section(
            tr("Move sticks and turn gauges"),
            tr("Lay a stick at the foot of the hull."),
            [*[pieces.turn_gauge()] * 3, *sticks],
        ),
        *fleets,
        score_sheet(rules.turns, names, _score_rows(state), [reference.winning(rules)], edition),
        *powers,
    ]


def _with_ships(rules: HouseRules, state: State | None) -> State:
    """A fleet that has none as yet gets one of each type."""
    state = replace(state or State(), rules=rules)
    fleets = state.fleets or tuple(Fleet(tr(fleet_colours(i).name)) for i in range(4))
    usual = [
        Ship(f"{kind.type} {i + 1}", i, kind.type, None, kind.structure)
        for i in range(len(fleets))
        if all(ship.fleet != i for ship in state.ships)
        for kind in reversed(rules.classes.values())
    ]
    return replace(state, fleets=fleets, ships=(*state.ships, *usual))


def _score_rows(state: State) -> list[Row]:
    worth = {name: kind.trophy for name, kind in state.rules.classes.items()}
    trophies = tr("Trophies ({caravel}, {galleon} or {frigate} for a ship)", **worth)
    rows = [tr("Structure left"), *[tr("Points from objectives")] * bool(state.objectives), trophies]
    rows += [tr("Score: add the rows above")] if state.rules.scoring == "sum" else []
    return [(row, ()) for row in (*rows, tr("Powers in hand"), tr("Treasure aboard"), tr("Final place"))]


class AmirauxPrintouts(Printouts[HouseRules, State]):
    topics = staticmethod(reference.topics)
    sections = staticmethod(sections)
    type_name = staticmethod(type_name)

    def ship_facts(self, state: State, ship: str) -> list[str]:
        found = state.ship(ship)
        kind = state.kind(found)
        facts = [
            tr("move {range}", range=reference.move(kind)),
            tr("hull {size}", size=reference.hull(kind)),
            tr("dice {dice}", dice="/".join(map(str, kind.shots))),
            tr("trophy {points}", points=kind.trophy),
            found.treasure and trn("{count} treasure", "{count} treasures", found.treasure),
            found.structure < kind.structure and tr("damaged"),
            found.chained and tr("loses its next move"),
        ]
        return [fact for fact in facts if fact]

    def fleet_facts(self, state: State, fleet: int) -> str:
        trophies = state.fleets[fleet].trophies
        facts = (
            tr("Dice are left/right/bow/stern."),
            trophies and tr("Trophies so far: {points}.", points=trophies),
            any(each.points and each.fleet == fleet for each in state.objectives)
            and tr("Its points from objectives add to its score."),
        )
        return " ".join(fact for fact in facts if fact)

    def tokens(self, state: State) -> list[tuple[str, Point]]:
        return [(tr("Treasure"), point) for point in state.treasure]


PRINTOUTS = AmirauxPrintouts()
