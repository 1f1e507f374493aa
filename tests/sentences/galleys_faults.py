"""What the sentence of each galley fault must say, from the state and the order that was refused."""

from math import dist, radians

from searoom.games.galleys.bases import pinned_by
from searoom.games.galleys.fleets import fleet_cost
from searoom.games.galleys.moves import plan
from tests.sentences.reading import AtLeast, AtMost, Maybe


def rate(state, ship):
    """G1.5."""
    return state.profile(ship).rate / (2 if ship.damage else 1)


def _count(state, fleet, *types):
    return sum(ship.like in types for ship in state.ships_of(fleet))


def _cost(state, order):
    return order.distance + state.rules.base_width * radians(abs(getattr(order, "angle", 0)))


def _gap(state, ship, ahead):
    half = state.rules.base_depth / 2
    return dist(ship.pose.ahead(half).at, state.ship(ahead).pose.ahead(-half).at)


def _waiting(state, fleet):
    return sum(not ship.pose and ship.status == "afloat" for ship in state.ships_of(fleet))


def _pose(ship, order):
    return order.pose if order else ship.pose


def _reach(state, ship, order):
    x, y = state.rules.base_width / 2, state.rules.base_depth / 2
    ys = [_pose(ship, order).point(a, b)[1] for a in (x, -x) for b in (y, -y)]
    return max(ys) if state.fleets[ship.fleet].edge == "south" else state.table.height - min(ys)


def _swing(a, b):
    return abs((a.pose.heading - b.pose.heading + 180) % 360 - 180)


# Each is given the fault, the state, the order and the fault's ship. It returns the words that the sentence
# has, in English and French; what must be so; and what it holds besides that ship and the fault's fleet.
FAULTS = {
    "off_table": lambda f, s, o, ship: ("not wholly on", "pas entièrement", True, {}),
    "on_land": lambda f, s, o, ship: ("is on", "est sur", s.terrain, {"lands": ..., "numbers": ...}),
    "overlap": lambda f, s, o, ship: ("overlaps", "chevauche", True, {"ships": [f.ship, f.other]}),
    "land_off_table": lambda f, s, o, ship: (
        "not wholly",
        "entièrement",
        s.terrain,
        {"lands": ..., "numbers": ...},
    ),
    "touches_land": lambda f, s, o, ship: ("shore", "rivage", s.terrain, {}),
    "too_much_land": lambda f, s, o, ship: (
        *(("islands", "îles") if f.land_kind == "island" else ("coasts", "côtes")),
        True,
        {"numbers": [sum(land.kind == f.land_kind for land in s.terrain), 2 + (f.land_kind == "island")]},
    ),
    "coast_adrift": lambda f, s, o, ship: ("neither", "ni l’un", s.terrain, {"lands": ..., "numbers": ...}),
    "coasts_together": lambda f, s, o, ship: (
        *(("west", "ouest") if s.terrain[f.lands[0]].box.left < 1 else ("east", "côté est")),
        True,
        {},
    ),
    "same_edge": lambda f, s, o, ship: (
        *(("the south edge", "bord sud") if s.fleets[1].edge == "south" else ("north edge", "bord nord")),
        s.fleets[0].edge == s.fleets[1].edge,
        {},
    ),
    "no_fleets": lambda f, s, o, ship: ("no fleet", "pas encore de flotte", not s.fleets, {}),
    "under_way": lambda f, s, o, ship: ("first turn", "premier tour", s.turn or s.locks, {}),
    "outside_zone": lambda f, s, o, ship: (
        *(("south", "sud") if s.fleets[ship.fleet].edge == "south" else ("north", "nord")),
        _reach(s, ship, o) > 25,
        {"lengths": [_reach(s, ship, o), AtMost(25)]},
    ),
    "zone_full": lambda f, s, o, ship: (
        "start area",
        "secteur de départ",
        f.limit < f.found,
        {"numbers": [_waiting(s, f.fleet), f.limit]},
    ),
    "holds_too_many": lambda f, s, o, ship: (
        "hold back",
        "en réserve",
        f.limit in (0, s.fleets[s.side].leader),
        {"numbers": [f.limit, len(o.hold)]},
    ),
    "over_points": lambda f, s, o, ship: (
        "costs",
        "coûte",
        True,
        {"numbers": [fleet_cost(s, f.fleet).total, s.points]},
    ),
    "no_list": lambda f, s, o, ship: ("no list", "pas de liste", not s.fleets[f.fleet].list, {}),
    "no_flagship": lambda f, s, o, ship: (
        "flagships",
        "amiraux",
        not s.flagship(f.fleet),
        {"numbers": [0, 1]},
    ),
    "many_flagships": lambda f, s, o, ship: (
        "flagships",
        "amiraux",
        True,
        {"numbers": [sum(it.flagship for it in s.ships_of(f.fleet)), 1]},
    ),
    "unstarred": lambda f, s, o, ship: ("flagship", "amiral", ship.flagship, {"own": ...}),
    "transport_leads": lambda f, s, o, ship: ("warship", "de guerre", ship.like == "transport", {}),
    "leader_bonus": lambda f, s, o, ship: (
        "bonus",
        "bonus",
        True,
        {"numbers": [s.fleets[f.fleet].leader, 0, 4]},
    ),
    "structure": lambda f, s, o, ship: (
        *{
            "good": ("have good", "commandement bon"),
            "average": ("have average", "commandement moyen"),
            "poor": ("have poor", "commandement faible"),
        }[s.fleets[f.fleet].command],
        True,
        {},
    ),
    "too_many_marines": lambda f, s, o, ship: (
        "marines",
        "soldats",
        True,
        {"numbers": [ship.marines, ship.numbers.marines]},
    ),
    "grade": lambda f, s, o, ship: (f"be grade {ship.grade}", f"de classe {ship.grade}", True, {}),
    "not_fresh": lambda f, s, o, ship: (
        "good order",
        "bon ordre",
        ship.disordered or ship.damage or ship.status != "afloat",
        {},
    ),
    "too_few": lambda f, s, o, ship: (
        "at least",
        "au moins",
        f.found < f.limit,
        {"numbers": [_count(s, f.fleet, *f.choices), f.limit], "own": ...},
    ),
    "too_many": lambda f, s, o, ship: (
        "at most",
        "au plus",
        f.found > f.limit,
        {"numbers": [_count(s, f.fleet, *f.choices), f.limit], "own": ...},
    ),
    "mixed": lambda f, s, o, ship: (
        "one kind",
        "seule sorte",
        True,
        {"numbers": [_count(s, f.fleet, "deceris"), _count(s, f.fleet, "hexeris", "hepteris")], "own": ...},
    ),
    "over_half": lambda f, s, o, ship: (
        "grade A",
        "classe A",
        True,
        {"numbers": [sum(it.grade == "A" for it in s.ships_of(f.fleet)), f.of, f.of // 2]},
    ),
    "no_mission": lambda f, s, o, ship: (
        "needs a mission",
        "besoin d’une mission",
        not s.fleets[f.fleet].mission,
        {},
    ),
    "stray_mission": lambda f, s, o, ship: (
        *(("escort", "escorte") if s.fleets[f.fleet].mission == "escort" else ("repression", "répression")),
        True,
        {},
    ),
    "transports": lambda f, s, o, ship: (
        "exactly",
        "exactement",
        True,
        {"numbers": [2, _count(s, f.fleet, "transport")]},
    ),
    "stray_transports": lambda f, s, o, ship: (
        "only for an escort",
        "à une escorte",
        s.fleets[f.fleet].mission != "escort",
        {"numbers": [Maybe(0), _count(s, f.fleet, "transport"), Maybe(0)]},
    ),
    "no_such_ship": lambda f, s, o, ship: (o.ship, o.ship, o.ship not in s.by_id, {}),
    "not_a_number": lambda f, s, o, ship: ("not a number", "pas un nombre", o.distance != o.distance, {}),
    "gone": lambda f, s, o, ship: (
        *(("sunk", "coulé") if ship.status == "sunk" else ("captured", "capturé")),
        ship.status in ("sunk", "captured"),
        {},
    ),
    "not_now": lambda f, s, o, ship: (
        *_PHASES["evasion" if s.activation and s.activation.pending else s.phase],
        True,
        {},
    ),
    "not_deployed": lambda f, s, o, ship: ("not on the table", "pas encore sur", not ship.pose, {}),
    "already_deployed": lambda f, s, o, ship: ("already on", "déjà sur", ship.pose, {}),
    "not_yours": lambda f, s, o, ship: (
        "must wait",
        "doit attendre",
        ship.fleet != s.side,
        {"fleets": [s.side]},
    ),
    "unfinished": lambda f, s, o, ship: ("has begun", "a commencé", ship.id in s.activation.ships, {}),
    "already_acted": lambda f, s, o, ship: (
        "already acted",
        "déjà agi",
        ship.id in s.activated or ship.id in s.activation.ships,
        {},
    ),
    "must_move": lambda f, s, o, ship: (
        "at least",
        "au moins",
        s.rules.must_move and not s.stationary(ship.id),
        {"lengths": [AtLeast(1)]},
    ),
    "must_fight": lambda f, s, o, ship: (
        "boarding",
        "abordage",
        True,
        {"ships": [ship.id, s.fighting(ship.id)[0]]},
    ),
    "in_good_order": lambda f, s, o, ship: ("good order", "bon ordre", not ship.disordered, {}),
    "rally_late": lambda f, s, o, ship: (
        "one test(?!.*next turn)",
        "seul test(?!.*prochain tour)",
        s.activation,
        {},
    ),
    "board_friend": lambda f, s, o, ship: (
        "friends",
        "même camp",
        s.ship(o.target).fleet == ship.fleet,
        {"ships": [o.ship, o.target]},
    ),
    "board_unrammed": lambda f, s, o, ship: (
        "rammed",
        "éperonnage",
        o.target not in s.locked_with(o.ship),
        {"ships": [o.ship, o.target]},
    ),
    "board_no_marines": lambda f, s, o, ship: ("no marines", "pas de soldats", not ship.marines, {}),
    "board_crowded": lambda f, s, o, ship: (
        "already fighting",
        "combat déjà",
        True,
        {"numbers": [len(s.fighting(ship.id))]},
    ),
    "moves_over": lambda f, s, o, ship: (
        "has rammed",
        "a éperonné",
        s.activation.rammed and ship.marines,
        {},
    ),
    "stationary": lambda f, s, o, ship: (
        "held fast(?!.*stay)",
        "immobilisé(?!.*rester)",
        True,
        {"ships": [ship.id, s.locked_with(ship.id)[0]]},
    ),
    "too_far": lambda f, s, o, ship: (*_slowed(ship), True, {"lengths": [AtMost(rate(s, ship)), o.distance]}),
    "wheel_too_far": lambda f, s, o, ship: (
        *_slowed(ship),
        True,
        {"lengths": [_cost(s, o), AtMost(rate(s, ship))]},
    ),
    "too_short": lambda f, s, o, ship: ("at least", "au moins", True, {"lengths": [AtLeast(1), _cost(s, o)]}),
    "wheel_too_wide": lambda f, s, o, ship: (
        "at most",
        "au plus",
        True,
        {"angles": [45 if ship.like in ("hexeris", "hepteris", "deceris") else 90, abs(o.angle)]},
    ),
    "pinned": lambda f, s, o, ship: (
        "zone of control",
        "zone de contrôle",
        True,
        {"ships": [ship.id, pinned_by(s, ship)[0]]},
    ),
    "wheel_and_advance": lambda f, s, o, ship: (
        "whole move",
        "tout le déplacement",
        not s.rules.wheel_and_advance,
        {},
    ),
    "wheel_and_back": lambda f, s, o, ship: ("straight", "tout droit", o.distance < 0, {}),
    "may_not_back": lambda f, s, o, ship: ("may back only", "ne peut reculer", not s.stationary(ship.id), {}),
    "back_distance": lambda f, s, o, ship: (
        "back off",
        "reculer",
        True,
        {"lengths": [AtLeast(1), AtMost(max(1, rate(s, ship) / 2)), -o.distance]},
    ),
    "column_twice": lambda f, s, o, ship: ("twice", "deux fois", (o.ship, *o.column).count(ship.id) > 1, {}),
    "column_enemy": lambda f, s, o, ship: (
        "same fleet",
        "même flotte",
        ship.fleet != s.ship(o.ship).fleet,
        {"ships": [ship.id, o.ship]},
    ),
    "column_disordered": lambda f, s, o, ship: ("disordered", "désorganisé", ship.disordered, {}),
    "column_stationary": lambda f, s, o, ship: ("held fast", "immobilisé", s.stationary(ship.id), {}),
    "column_heading": lambda f, s, o, ship: (
        "heads",
        "cap",
        True,
        {"ships": [ship.id, o.ship], "angles": [_swing(ship, s.ship(o.ship)), 15]},
    ),
    "column_gap": lambda f, s, o, ship: (
        "gap",
        "écart",
        True,
        {"ships": [ship.id, f.other], "lengths": [_gap(s, ship, f.other), AtMost(3)]},
    ),
    "column_backs": lambda f, s, o, ship: ("only moves ahead", "qu’avancer", o.distance < 0, {}),
    "column_fixed": lambda f, s, o, ship: (
        "as one(?!.*next turn)",
        "d’un bloc(?!.*prochain tour)",
        s.activation.ships[1:],
        {},
    ),
    "column_late": lambda f, s, o, ship: ("moved alone", "déjà bougé", s.activation.ships == (ship.id,), {}),
    "evade_no_ram": lambda f, s, o, ship: ("nobody", "personne", not plan(s, o).rams, {}),
    "evade_not_yours": lambda f, s, o, ship: ("owner chooses", "qui choisit", o.evade, {}),
    "evade_friend": lambda f, s, o, ship: (
        "only an enemy",
        "qu’un ennemi",
        ship.fleet == s.ship(o.ship).fleet,
        {"ships": [ship.id, o.ship]},
    ),
    "evade_type": lambda f, s, o, ship: (
        "must stand",
        "doit rester",
        ship.like not in ("moneris", "biremis"),
        {"own": ...},
    ),
    "evade_size": lambda f, s, o, ship: (
        "bigger",
        "de plus de",
        True,
        {"ships": [ship.id, o.ship], "numbers": [ship.size, s.ship(o.ship).size]},
    ),
    "evade_disordered": lambda f, s, o, ship: ("disordered", "désorganisé", ship.disordered, {}),
    "evade_stationary": lambda f, s, o, ship: ("held fast", "immobilise", s.stationary(ship.id), {}),
    "evade_again": lambda f, s, o, ship: (
        "one chance",
        "seule chance",
        ship.id in s.activation.evaded,
        {"ships": [ship.id, o.ship]},
    ),
}
_PHASES = {
    "opening": ("game has not begun", "partie n’est pas commencée"),
    "deployment": ("still deploying", "se déploient"),
    "reserves": ("held back", "en réserve"),
    "initiative": ("initiative", "initiative"),
    "orders": ("taking their orders", "reçoivent leurs ordres"),
    "evasion": ("about to be rammed", "va être éperonné"),
    "over": ("is over", "est terminée"),
}


def _slowed(ship):
    return ("damaged", "endommagé") if ship.damage else ("^(?!.*damaged)", "^(?!.*endommagé)")


def read_fault(said, fault, step):
    state, id = step.before, getattr(fault, "ship", None)
    en, fr, fact, held = FAULTS[fault.kind](fault, state, step.order, id and state.ship(id))
    named = {"ships": [id] * bool(id), "fleets": [fault.fleet] if hasattr(fault, "fleet") else []}
    said.holds(**named | held)
    said.says(en, fr)
    said.true(fact)
    shown = said.found["lengths"]
    if fault.kind in ("too_far", "wheel_too_far", "too_short", "column_gap", "outside_zone"):
        said.true(shown[0] != shown[1], "what breaks a limit reads as the limit")
