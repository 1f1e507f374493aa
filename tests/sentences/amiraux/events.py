"""What the log must say of each event, worked out from the order and the states before and after it."""

from math import dist

from searoom.games.amiraux.orders import Fire
from tests.sentences.amiraux.terms import CARDS, TYPES, side_of, side_to, speed, things
from tests.sentences.reading import AtMost

_DAMAGE_RULES = {
    "A5.1": "ram",
    "A5.4": "pushed_into",
    "A5.5": "collision truce_collision",
    "A6.6": "fired",
    "A7.3": "grappled",
    "A7.5": "boarding_won",
    "A7.6": "winner_loss",
    "A8.7": "keg",
}
_SINKINGS = {
    "fire": ("A6.7", "firing ends", "tirs cessent"),
    "ram": ("A5.7", "at once, and will not fire", "ne tirera pas"),
    "collision": ("A5.7", "wrecked", "naufrage"),
    "boarding": ("A7.3", "boarding", "abordage"),
    "keg": ("A8.7", "blast", "explosion"),
}
_TIMES = {
    "start": ("at the start", "au début"),
    "middle": ("halfway", "mi-chemin"),
    "end": ("at the end", "à la fin"),
    "reorient": ("after the collision", "après la collision"),
}


def earlier(step, kinds, **facts):
    found = (event for event in step.events[: step.at] if event.kind in kinds.split())
    return [event for event in found if facts.items() <= event.facts.items()]


def structure(step, ship):
    """As the event finds it: what the ship began the order with, less and plus all that came since."""
    left = step.before.ship(ship).structure
    for event in earlier(step, "damage repaired evaded", ship=ship):
        left = max(0, left - event.points) if event.kind == "damage" else left + event.points
        left = min(left, step.before.kind(step.before.ship(ship)).structure)
    return left


def treasure(step, ship):
    gained = earlier(step, "plunder treasure_found", ship=ship)
    return step.before.ship(ship).treasure + sum(event.count for event in gained)


def card(step, ship):
    return step.before.ship(ship).power


class Events:
    def happened(self, step):
        super().happened(step)
        for ship in step.after.ships:
            told = structure(step._replace(at=len(step.events)), ship.id)
            assert told == ship.structure, f"The log leaves {ship.id} with {told}: {step.events}"

    def on_turn(self, said, event, step):
        said.true(step.before.turn <= event.turn <= step.after.turn)
        said.holds(numbers=[event.turn, step.after.rules.turns])

    def on_moving_order(self, said, event, step):
        movers = [ship for ship in step.after.ships if ship.like == event.type and ship.afloat]
        said.holds(fleets=list(event.fleets))
        said.says(event.type, TYPES[event.type])
        if said.has(f"the only {event.type}", f"seule? {TYPES[event.type]}"):
            said.true(len(movers) == 1, "there are more")

    def on_firing_order(self, said, event, step):
        said.holds(fleets=list(event.fleets))
        said.says("only", "seule", len(event.fleets) == 1)
        said.true(step.after.fleets_due == event.fleets)

    def on_over(self, said, event, step):
        self.reckoning(said, step.after, event.outcome)

    def on_note(self, said, event, step):
        counted = {"hand": len(step.after.fleets[event.fleet].hand)}
        counted |= {key: getattr(step.after.ship(event.ship), key) for key in ("treasure", "structure")}
        named = {"fleets": [event.fleet]} if event.about == "hand" else {"ships": [event.ship]}
        said.holds(**named, numbers=[counted[event.about]] if event.about in counted else [])

    def on_given(self, said, event, step):
        said.holds(ships=[step.order.ship], cards=[step.order.power])

    def on_revealed(self, said, event, step):
        power = card(step, event.ship)
        said.true(event.rule == CARDS[power][0])
        figures = {"anchor": {"angles": [180]}, "repair": {"numbers": [5]}}.get(power, {})
        said.holds(ships=[event.ship], cards=[power], **figures)
        if power == "anchor":
            said.says("clear water", "eau libre", step.before.rules.anchor_needs_clear_water)

    def on_used_returns(self, said, event, step):
        said.holds(cards=[event.power], fleets=[event.fleet])
        said.true(step.before.rules.powers_return and event.power not in step.before.fleets[event.fleet].hand)

    def on_chose(self, said, event, step):
        said.holds(ships=[event.ship])
        said.says("to play", "de jouer", step.after.ship(event.ship).choice == "play")

    def on_repaired(self, said, event, step):
        was, most = structure(step, event.ship), step.before.kind(step.before.ship(event.ship)).structure
        said.holds(ships=[event.ship], numbers=[was, most] if was + 5 > most else [was + 5, was, 5])

    def on_pact(self, said, event, step):
        said.holds(fleets=list(step.after.pacts[-1] if step.after.pacts else event.fleets))

    def on_sailed(self, said, event, step):
        legs = [each.distance for each in step.events if each.kind == event.kind]
        met = {each.kind for each in step.events} & {"ram", "collision", "truce_collision", "stopped"}
        whole, ordered = sum(legs), abs(step.order.distance)
        said.true(whole <= ordered + 0.01 if met or step.order.board else abs(whole - ordered) < 0.01)
        said.holds(ships=[step.order.ship], lengths=[event.distance])

    def on_backed(self, said, event, step):
        said.true(step.order.distance <= 0)
        said.holds(ships=[step.order.ship], lengths=[event.distance])

    def on_turned(self, said, event, step):
        if event.when in ("before", "after"):
            said.true(step.order.anchor in (event.when, None) and event.rule == "A8.8")
            said.says("before", "avant", event.when == "before")
            return said.holds(ships=[step.order.ship])
        angle = getattr(step.order, event.when)
        said.says(*_TIMES[event.when])
        said.true(event.rule == ("A5.6" if event.when == "reorient" else "A4.2"))
        return said.holds(ships=[step.order.ship], angles=[abs(angle)], sides=[side_to(angle)])

    def on_eased(self, said, event, step):
        said.holds(ships=[step.order.ship], lengths=[event.distance])

    def on_stays_locked(self, said, event, step):
        said.true(step.before.locked_with(event.ship) or earlier(step, "grappled"))
        said.holds(ships=[event.ship])

    def on_stays_chained(self, said, event, step):
        said.true(step.before.ship(event.ship).chained or earlier(step, "chains", target=event.ship))
        said.holds(ships=[event.ship])

    def on_stopped(self, said, event, step):
        said.true(step.after.ship(event.ship).structure >= structure(step, event.ship))
        said.holds(**things(event.thing, ships=[step.order.ship]))

    def on_ram(self, said, event, step):
        run, most = sum(leg.distance for leg in earlier(step, "sailed")), speed(step.before, step.order.ship)
        over = 0 if abs(run - most / 2) <= 0.001 else run - most / 2
        points = 2 if over > 0 else 1 if over else step.before.rules.ram_at_half
        said.says("more than half", "plus de la moitié", over > 0)
        said.says("less than half", "moins de la moitié", over < 0)
        said.holds(ships=[step.order.ship, event.target], numbers=[points], lengths=[run, AtMost(most)])

    def on_collision(self, said, event, step):
        said.says("pact", "pacte", event.kind == "truce_collision")
        said.holds(**things(event.thing, ships=[step.order.ship]), numbers=[1])

    on_truce_collision = on_collision

    def on_pushed(self, said, event, step):
        moved = dist(step.before.ship(event.ship).pose.at, step.after.ship(event.ship).pose.at)
        said.holds(ships=[earlier(step, "ram")[-1].target], lengths=[moved])

    def on_pushed_into(self, said, event, step):
        moved = dist(step.before.ship(event.ship).pose.at, step.after.ship(event.ship).pose.at)
        other = event.thing.ship and step.before.ship(event.thing.ship)
        hurts = not other or other.fleet == step.before.ship(event.ship).fleet
        said.holds(**things(event.thing, ships=[event.ship]), lengths=[moved], numbers=[1] * hurts)

    def on_not_pushed(self, said, event, step):
        said.true(step.before.ship(event.ship).pose == step.after.ship(event.ship).pose)
        said.holds(ships=[event.ship])

    def on_fired(self, said, event, step):
        ship, faces = step.before.ship(event.ship), list(event.rolls[0].faces)
        short = event.range <= step.before.rules.short_range + 0.001
        needs, side = 3 if short else 5, side_of(ship.pose, event.at)
        hits = [2 if face == 6 else 1 for face in faces if face >= needs]
        if isinstance(step.order, Fire):
            said.true((step.order.ship, step.order.side, step.order.target) == (ship.id, side, event.target))
        said.says("short range", "courte portée", short)
        said.says("misses", "rate", not hits)
        said.says("the die ", "le dé ", len(faces) == 1)
        working = [*hits, sum(hits)] if hits[1:] else []
        said.holds(
            ships=[ship.id, event.target],
            sides=[side],
            lengths=[event.range],
            numbers=[*([sum(hits)] if hits else []), needs, *faces, *working],
        )
        said.true(short == (said.found["lengths"][0] <= said.shown(step.before.rules.short_range) + 0.003))

    def on_holed(self, said, event, step):
        said.true(not structure(step, event.ship))
        said.holds(ships=[event.ship])

    def on_chains(self, said, event, step):
        said.holds(ships=[step.order.ship, step.order.target])

    def on_evaded(self, said, event, step):
        was, shot = structure(step, event.ship), step.before.ship(event.ship).shot
        said.holds(ships=[event.ship], numbers=[shot, was + shot, was, shot])

    def on_evading(self, said, event, step):
        shot = earlier(step, "fired")[-1]
        said.holds(ships=[shot.target], numbers=[shot.points])

    def on_alongside(self, said, event, step):
        aside, _ = step.before.ship(step.order.board).pose.local(step.after.ship(event.ship).pose.at)
        off = (
            abs(step.before.ship(event.ship).pose.heading - step.before.ship(event.target).pose.heading) % 180
        )
        said.holds(
            ships=[step.order.ship, step.order.board],
            sides=[side_to(aside)],
            lengths=[event.gap, event.shared],
            angles=[min(off, 180 - off)],
        )

    def on_grappled(self, said, event, step):
        said.holds(ships=[step.order.ship, step.order.board], numbers=[1])

    def on_fight_paused(self, said, event, step):
        said.true(step.before.pacts or earlier(step, "pact"))
        said.holds(ships=[event.ship, event.other])

    def on_boarding_total(self, said, event, step):
        left, faces = structure(step, event.ship), event.rolls[0].faces
        potion, guns = (earlier(step, "revealed", ship=event.ship, power=p) for p in list(CARDS)[:2])
        said.says("twice", "deux fois", potion)
        said.true(len(faces) == (4 if guns else 2))
        said.holds(ships=[event.ship], numbers=[*faces, left, sum(faces) + left * (2 if potion else 1)])

    def on_boarding_won(self, said, event, step):
        low, high = sorted(earlier(step, "boarding_total"), key=lambda roll: roll.total)
        said.holds(ships=[high.ship, low.ship], numbers=[high.total, low.total, high.total - low.total])

    def on_winner_loss(self, said, event, step):
        (won,) = earlier(step, "boarding_won")
        margin, left = won.high - won.low, structure(step, won.other)
        cap = left if step.before.rules.winner_loss_cap == "before" else max(0, left - margin)
        if cap >= margin // 2:
            said.holds(ships=[won.ship], numbers=[margin, margin // 2])
        else:
            said.holds(ships=[won.other, won.ship], numbers=[margin, margin // 2, cap, cap])

    def on_boarding_tied(self, said, event, step):
        said.holds(numbers=list({roll.total for roll in earlier(step, "boarding_total")}))

    def on_damage(self, said, event, step):
        was, points = structure(step, event.ship), event.points
        causes = earlier(step, _DAMAGE_RULES[event.rule])
        said.true(any(points == (e.high - e.low if event.rule == "A7.5" else e.points) for e in causes))
        said.holds(
            ships=[event.ship], numbers=[was - points, was, points] if points <= was else [points, was]
        )

    def on_sunk(self, said, event, step):
        rule, *words = _SINKINGS[event.cause]
        said.says(*words)
        said.true(step.after.ship(event.ship).status == "sunk" and event.rule == rule)
        said.holds(ships=[event.ship])

    def on_keg(self, said, event, step):
        said.true(card(step, event.ship) == "keg")
        said.true(
            not said.has("no ship is within|every ship", "aucun navire n’est|tout navire"),
            "allies may be spared",
        )
        ships = [event.ship, *event.ships]
        said.holds(ships=ships, cards=["keg"], lengths=[AtMost(1)], numbers=[5] * bool(event.ships))

    def on_card_returns(self, said, event, step):
        power, fleet = card(step, event.ship), step.before.ship(event.ship).fleet
        said.says("no admiral", "plus d’amiral", event.kind == "card_lost")
        said.true(event.kind == "card_returns" or not step.after.fleets[fleet].hand)
        said.holds(ships=[event.ship], cards=[power])

    on_card_lost = on_card_returns

    def on_hand_lost(self, said, event, step):
        back = earlier(step, "card_returns", owner=event.fleet) + earlier(
            step, "used_returns", fleet=event.fleet
        )
        said.holds(fleets=[event.fleet], numbers=[len(step.before.fleets[event.fleet].hand) + len(back)])

    def on_trophy(self, said, event, step):
        worth = step.before.kind(step.before.ship(event.ship)).trophy
        had = step.before.fleets[event.fleet].trophies
        had += sum(each.points for each in earlier(step, "trophy", fleet=event.fleet))
        said.holds(fleets=[event.fleet], ships=[event.ship], numbers=[worth, had + worth])

    def on_no_trophy(self, said, event, step):
        said.holds(ships=[event.ship])

    def on_plunder(self, said, event, step):
        taken = treasure(step, event.other)
        said.holds(ships=[event.ship, event.other], numbers=[taken, treasure(step, event.ship) + taken])

    def on_treasure_lost(self, said, event, step):
        said.holds(ships=[event.ship], numbers=[treasure(step, event.ship)])

    def on_treasure_found(self, said, event, step):
        found = len(step.before.treasure) - len(step.after.treasure)
        said.holds(ships=[step.order.ship], numbers=[found, treasure(step, event.ship) + found])
