"""What each refusal must say of the order, or the set-up, that it refuses."""

from collections import Counter

from searoom.games.amiraux.orders import Fight, Fire, Give, Move, Play
from tests.sentences.amiraux.terms import CARDS, side_to, speed, things
from tests.sentences.reading import AtLeast, AtMost


def _target(order):
    return getattr(order, "target", None) or getattr(order, "board", None) or order.other


def _past(said, found, limit):
    """The two lengths as they are written show that the order breaks the rule."""
    said.true(said.found["lengths"][found] > said.found["lengths"][limit], "the figures break no rule")


class Refusals:
    def wrong_orders(self, state, random):
        ships = [ship.id for ship in state.ships]
        for _ in range(6):
            ship = state.ships_due[0] if state.ships_due and random.random() < 0.7 else random.choice(ships)
            other, far = random.choice(ships), speed(state, ship) * random.choice((0.49, 0.8, 1.004, -0.3, 2))
            yield random.choice(
                (
                    Move(ship, far, random.choice((0, 30.02, -50)), end=random.choice((0, 10))),
                    Move(ship, abs(far), board=other if other != ship else None),
                    Fire(ship, random.choice(("port", "starboard", "bow", "stern")), other),
                    Give(ship, random.choice(list(CARDS))),
                    Play(ship, other),
                    Fight(ship, other),
                )
            )

    def _names_nothing(self, said, fault, step):
        said.holds()

    no_under_way = no_game_only = no_game_over = no_not_a_number = no_back_then_turn = _names_nothing
    no_no_targets = no_pact_frigate = no_anchor_held = no_sail_after_contact = _names_nothing

    def _names_its_ship(self, said, fault, step):
        ship = step.before.ship(fault.ship)
        facts = {
            "off_table": lambda: not step.before.table.holds(step.before.hull(ship)),
            "not_fresh": lambda: ship.power or step.before.held(ship),
            "is_sunk": lambda: ship.status == "sunk" or not ship.structure,
            "chained": lambda: ship.chained,
            "board_straight": lambda: step.order.turns,
            "has_card": lambda: ship.power,
            "no_card": lambda: not ship.power,
            "salvo_late": lambda: ship.fired,
        }
        said.true(facts[fault.kind]())
        said.holds(ships=[ship.id])

    no_off_table = no_not_fresh = no_is_sunk = no_chained = no_board_straight = _names_its_ship
    no_has_card = no_no_card = no_salvo_late = _names_its_ship

    def no_on_land(self, said, fault, step):
        said.holds(ships=[fault.ship], lands=list(fault.lands))

    def no_overlap(self, said, fault, step):
        said.holds(ships=[fault.ship, fault.other])

    def no_land_off_table(self, said, fault, step):
        said.holds(lands=list(fault.lands))

    def no_treasure_off_table(self, said, fault, step):
        said.true(fault.at in step.before.treasure)
        said.holds(lengths=list(fault.at))

    def no_treasure_inland(self, said, fault, step):
        said.holds(lengths=[AtMost(1), *fault.at])

    def no_ranges(self, said, fault, step):
        said.holds(lengths=[AtMost(step.before.rules.short_range), AtMost(step.before.rules.long_range)])

    def no_fleet_count(self, said, fault, step):
        said.holds(numbers=[2, 3, 4, len(step.before.fleets)])

    def no_layout_misfit(self, said, fault, step):
        said.holds(numbers=[len(step.before.fleets)])

    def no_composition(self, said, fault, step):
        counts = Counter(ship.like for ship in step.before.afloat(fault.fleet))
        said.holds(fleets=[fault.fleet], numbers=list(counts.values()))

    def no_no_zone(self, said, fault, step):
        said.holds(fleets=[fault.fleet])

    def no_shared_zone(self, said, fault, step):
        said.holds(fleets=list(fault.fleets))

    def no_not_facing(self, said, fault, step):
        said.holds(ships=[fault.ship], angles=[fault.heading])

    def no_not_abreast(self, said, fault, step):
        said.holds(ships=[fault.ship], sides=[fault.side])

    def no_no_such_ship(self, said, fault, step):
        said.true(all(id in said.text for id in (fault.id, *(ship.id for ship in step.before.ships))))
        said.holds()

    def no_out_of_turn(self, said, fault, step):
        state = step.before
        lot = state.phase == "aiming" or (state.phase == "movement" and not state.ships_due)
        said.says("draw lots", "au sort", lot)
        if lot or state.phase in ("setup", "boarding"):
            said.holds()
        else:
            said.holds(ships=state.ships_due[:1], fleets=state.fleets_due[:1])

    def no_truce(self, said, fault, step):
        pair = [step.order.ship, _target(step.order)]
        said.true(step.before.at_peace(*(step.before.ship(ship).fleet for ship in pair)))
        said.holds(ships=pair)

    def no_too_short(self, said, fault, step):
        most = speed(step.before, step.order.ship)
        lengths = [AtLeast(most / 2), step.order.distance, AtLeast(most / 2), AtMost(most)]
        said.holds(ships=[step.order.ship], lengths=lengths)
        _past(said, 0, 1)

    def no_too_far(self, said, fault, step):
        said.holds(ships=[fault.ship], lengths=[AtMost(speed(step.before, fault.ship)), step.order.distance])
        _past(said, 1, 0)

    def no_locked(self, said, fault, step):
        said.holds(ships=[step.order.ship, step.before.locked_with(step.order.ship)[0]])

    def no_not_trapped(self, said, fault, step):
        said.holds(ships=[step.order.ship], lengths=[AtLeast(speed(step.before, fault.ship) / 2)])

    def no_back_too_far(self, said, fault, step):
        said.holds(lengths=[AtMost(speed(step.before, fault.ship) / 2), -step.order.distance])
        _past(said, 1, 0)

    def no_turn_too_sharp(self, said, fault, step):
        said.true(fault.angle in map(abs, step.order.turns.values()))
        said.holds(angles=[30, fault.angle])
        said.true(said.found["angles"][1] > 30)

    def no_too_many_turns(self, said, fault, step):
        said.holds(numbers=[len(step.order.turns)])

    def no_reorient_too_sharp(self, said, fault, step):
        said.holds(angles=[fault.most, abs(step.order.reorient)])

    def no_no_room(self, said, fault, step):
        named = things(fault.thing, ships=[step.order.ship])
        said.holds(**named, angles=[abs(fault.angle)], lengths=[AtMost(fault.limit)])

    def no_board_ally(self, said, fault, step):
        said.true(step.before.ship(fault.ship).fleet == step.before.ship(fault.target).fleet)
        said.holds(ships=[fault.ship, fault.target][:: -1 if fault.kind == "fire_ally" else 1])

    no_fire_ally = no_board_ally

    def no_board_far(self, said, fault, step):
        said.holds(ships=[step.order.board], lengths=[fault.gap, AtMost(fault.limit)])
        _past(said, 0, 1)

    def no_board_steep(self, said, fault, step):
        said.holds(angles=[fault.angle, fault.most])
        said.true(said.found["angles"][0] > fault.most)

    def no_board_short(self, said, fault, step):
        said.holds(ships=[step.order.board], lengths=[fault.shared, AtLeast(1)], sides=...)
        _past(said, 1, 0)

    def no_side_taken(self, said, fault, step):
        aside, _ = step.before.ship(step.order.board).pose.local(step.before.ship(fault.other).pose.at)
        said.holds(ships=[step.order.board, fault.other], sides=[side_to(aside)])

    def no_berth_taken(self, said, fault, step):
        said.holds(**things(fault.thing, ships=[step.order.board]))

    def no_not_locked(self, said, fault, step):
        said.true(step.order.other not in step.before.locked_with(step.order.ship))
        said.holds(ships=[step.order.ship, step.order.other])

    def no_fired_already(self, said, fault, step):
        said.true(step.order.side in step.before.ship(step.order.ship).fired)
        said.holds(ships=[step.order.ship], sides=[step.order.side])

    def no_not_under(self, said, fault, step):
        said.holds(ships=[step.order.target], sides=[step.order.side], angles=[step.before.rules.arc])

    def no_out_of_range(self, said, fault, step):
        said.holds(ships=[step.order.target], lengths=[fault.range, AtMost(step.before.rules.long_range)])
        _past(said, 0, 1)

    def no_blocked(self, said, fault, step):
        said.holds(**things(*fault.things, ships=[step.order.target]), sides=[step.order.side])

    def no_no_admiral(self, said, fault, step):
        said.holds(fleets=[step.before.ship(step.order.ship).fleet])

    def no_not_in_hand(self, said, fault, step):
        said.true(step.order.power not in step.before.fleets[step.before.ship(fault.ship).fleet].hand)
        said.holds(cards=[step.order.power])

    def no_wrong_moment(self, said, fault, step):
        power = step.before.ship(fault.ship).power
        said.true(fault.rule == CARDS[power][0])
        said.holds(ships=[fault.ship], cards=[power])

    def no_pact_partner(self, said, fault, step):
        said.holds(fleets=list(fault.fleets), ships=[] if fault.fleets else [fault.ship])

    def no_no_clear_water(self, said, fault, step):
        said.holds(ships=[step.order.ship], lengths=[AtLeast(fault.reach)])

    def no_chain_target(self, said, fault, step):
        said.holds(ships=[fault.ship, *fault.targets], lengths=[AtMost(step.before.rules.short_range)])
