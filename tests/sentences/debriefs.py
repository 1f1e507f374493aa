"""Each sentence of a debrief, against what the engine makes of the two orders. It reads no outlook."""

import re
from dataclasses import replace
from itertools import combinations
from math import prod
from random import Random

from searoom.core.dice import Seeded, odds
from searoom.core.language import speaking
from searoom.core.reader import Reader, reading_as
from searoom.games.amiraux import orders as sail
from searoom.games.amiraux.aiming import TALLIES, aim
from searoom.games.amiraux.ships import SIDES
from searoom.games.galleys import orders as oar
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.judge import in_full
from searoom.games.galleys.moves import plan
from searoom.games.galleys.ramming import evasion_faults, ram_of, strike
from searoom.play.debrief.measure import decisions
from tests.sentences.reading import Maybe

_BETTER = re.compile(
    r"(?:Better|Mieux\s): (?:“|«\s)(.*?)(?:”|\s»)(?:, (?:and then “|puis «\s)(.*?)(?:”|\s»))?\."
)
_MEANS = {"short": 5 / 6, "long": 1 / 2}


class Remarks:
    """`CLAIMS` pairs the English of each sentence with its judge. The French in its place gets the same."""

    CLAIMS = ()

    def __init__(self, checker):
        self.checker, self.game, self.met = checker, checker.game, set()

    def order(self, view, order):
        """Whatever the debrief would say of it, for or against."""
        for at, decision in enumerate(decisions(self.game, view, order)):
            verdict, outlook = decision.verdict(order), decision.outlook(order)
            if verdict.remark or outlook.merit > 0:
                self.view, self.ship, self.fleet = view, decision.ship, decision.choice.fleet
                self.given, self.better = order, verdict.better
                self._remark(at, verdict)

    def _remark(self, at, verdict):
        remarks = {}

        def sentences(state):
            if (key := state is self.view) not in remarks:
                decision = decisions(self.game, state, self.given)[at]
                said = decision.verdict(self.given).remark
                remarks[key] = said or decision.choice.praise(decision.outlook(self.given))
            text = str(remarks[key].words)
            if verdict.better:
                assert not self.game.faults(state, verdict.better)
                assert _BETTER.search(text)[1] == self.game.describe(state, verdict.better)
            return re.split(r"(?<=\.) ", _BETTER.sub("Better.", text))

        with speaking("en"):
            english = sentences(self.view)
            self.then = verdict.better and _BETTER.search(str(verdict.remark.words))[2]
        assert remarks[True].rule in self.checker.clauses
        self.subject = self.given
        for place, sentence in enumerate(english):
            if sentence == "Better.":
                self.subject = self.better
                continue
            claims = [claim for claim in self.CLAIMS if re.search(claim[0], sentence)]
            assert claims, f"Nothing checks “{sentence}”"
            self.met.add(claims[0][1])
            self.english = sentence
            self.named = (
                [] if sentence.startswith(("It ", "That ", "There", "Then ", "The ", "Such")) else [self.ship]
            )
            self.checker.read(self.view, lambda s, i=place: sentences(s)[i], getattr(self, claims[0][1]))


class AmirauxRemarks(Remarks):
    CLAIMS = (
        ("ran into", "ran_into"),
        ("avoids the collision|steered clear", "hit_nothing"),
        (r"\brams |rammed ", "rammed"),
        ("missed a chance to", "missed"),
        ("boarded |That boards", "boarded"),
        ("keeps out of the boarding", "not_boarded"),
        ("no shot at any", "no_shot"),
        (r"(die|dice) on ", "shots"),
        ("Such dice average", "average"),
        ("chance of sinking", "sinking"),
        ("An objective depends|fleet that is ahead", "stakes"),
        (r"(die|dice) from ", "shots_taken"),
        ("can fire at it|could fire back", "safe"),
        ("held its fire|pick its best targets", "fire"),
        ("unplayed|spent|good use|poor second|gives back|keeps the card|every point counts", "card"),
    )

    def _sailed(self, order=None):
        order, state = order or self.subject, self.view
        if order is self.better and self.then:
            state = self.game.apply(state, order, Seeded(0)).state
            moves = [self.game.advise(state, "good", Random(0)).order, *self.game.options(state)]
            with reading_as(Reader("en")):
                order = next(move for move in moves if self.game.describe(self.view, move) == self.then)
        return self.game.apply(state, order, Seeded(0), free=True)

    def _events(self, *kinds, order=None):
        return [event for event in self._sailed(order).events if event.kind in kinds]

    def _moved(self, ship):
        """One that has just been boarded will not move either."""
        view = self.view
        return self._sailed().state.held(ship) or not (
            ship.id in view.ships_due or ship.type in view.types_due
        )

    def _arcs(self, state, ships):
        found = (
            (ship.id, aim(state, ship, side, other))
            for ship in ships
            if ship.afloat
            for side in SIDES
            for other in state.afloat()
        )
        return [(ship, arc) for ship, arc in found if not arc.fault]

    def ran_into(self, said):
        (crash,) = self._events("collision", "truce_collision")
        said.holds(ships=[*self.named, *filter(None, [crash.thing.ship])], lands=..., numbers=[crash.points])

    def hit_nothing(self, said):
        said.true(not self._events("collision", "truce_collision"))
        said.holds(ships=self.named)

    def rammed(self, said):
        (ram,), pushed = self._events("ram"), self._events("pushed_into")
        said.holds(ships=[*self.named, ram.target], numbers=[ram.points + sum(e.points for e in pushed)])
        if "That" in self.english:
            said.says("sinks it", "coule", self._sailed().state.ship(ram.target).status == "sunk")

    def missed(self, said):
        kind = "ram" if "to ram" in self.english else "grappled"
        said.true(not self._events(kind) and self._events(kind, order=self.better))
        said.holds(ships=self.named)

    def boarded(self, said):
        (lock,) = self._events("grappled")
        crews = [self.view.ship(id).structure for id in (self.ship, lock.target)]
        said.holds(ships=[*self.named, lock.target], numbers=crews)

    def not_boarded(self, said):
        said.true(self._events("grappled", order=self.given) and not self._events("grappled"))
        said.holds()

    def no_shot(self, said):
        after = self._sailed().state
        said.true(
            not any(self._moved(after.ship(a.target)) for _, a in self._arcs(after, [after.ship(self.ship)]))
        )
        said.holds(ships=self.named)

    def _pools(self, said, arcs, times=1):
        """Each "N dice, ship, range" is the sum of some arcs that do bear."""
        bands = re.findall(r"(short|long) range", self.english)
        ships = said.found["ships"][-len(bands) :]
        for count, ship, band in zip(said.found["numbers"], ships, bands, strict=True):
            dice = [aim.dice for id, aim in arcs if (id, aim.sighting.band) == (ship, band)] * times
            sums = {sum(some) for size in range(len(dice) + 1) for some in combinations(dice, size)}
            said.true(count in sums - {0}, f"the arcs have {dice}")
        said.says("short range", "courte portée", "short" in bands)
        said.says("long range", "longue portée", "long" in bands)
        self.pools = list(zip(said.found["numbers"], ships, bands, strict=True))
        self.mean = sum(
            count * _MEANS[band] for count, band in zip(said.found["numbers"], bands, strict=True)
        )
        whose = (
            {"ships": [*self.named, *ships]} if self.ship else {"ships": ships, "fleets": [Maybe(self.fleet)]}
        )
        said.holds(numbers=..., **whose)

    def shots(self, said):
        state = self._sailed().state if self.ship else self.view
        ships = [state.ship(self.ship)] if self.ship else state.afloat(self.fleet)
        doubled = not self.ship and any(ship.power == "salvo" for ship in ships)
        self._pools(said, [(aim.target, aim) for _, aim in self._arcs(state, ships)], 1 + doubled)

    def average(self, said):
        said.holds(numbers=[self.mean])

    def sinking(self, said):
        (target,), state = said.found["ships"], self._sailed().state if self.ship else self.view
        rolls = [(int(count), TALLIES[band]) for count, ship, band in self.pools if ship == target]
        sinks = odds(
            lambda dice: sum(dice.roll(*roll, "").total for roll in rolls) >= state.ship(target).structure
        )
        said.holds(ships=[target], percents=[100 * float(sinks[True])])

    def stakes(self, said):
        said.true(self.view.objectives if "objective" in self.english else len(self.view.fleets) > 2)
        said.holds(ships=... if "objective" in self.english else [])

    def _at_it(self):
        after = self._sailed().state
        return [
            arc for arc in self._arcs(after, filter(self._moved, after.ships)) if arc[1].target == self.ship
        ]

    def shots_taken(self, said):
        self._pools(said, self._at_it())
        said.true(sum(said.found["numbers"]) == sum(aim.dice for _, aim in self._at_it()))

    def safe(self, said):
        said.true(not self._at_it())
        said.holds()

    def fire(self, said):
        said.says("held its fire", "renoncé à tirer", self.given == sail.Pass())
        said.holds(fleets=[self.fleet])

    def card(self, said):
        def played(order):
            return isinstance(order, sail.Play) or bool(getattr(order, "play", ()))

        power = self.view.ship(self.ship).power if self.ship else "salvo"
        said.true(played(self.subject) != bool(re.search("unplayed|keeps the card", self.english)))
        if self.better and "gives back" in self.english:
            said.says("from sinking", "du naufrage", self.ship in dict(self.view.holed))
        saved = []
        if "structure" in self.english:
            events = self.game.apply(self.view, self.subject, Seeded(0)).events
            saved = [
                e.points if e.kind == "evaded" else e.after - e.before
                for e in events
                if e.kind in ("evaded", "repaired")
            ]
        said.holds(ships=[Maybe(self.ship)], fleets=[Maybe(self.fleet)], cards=[Maybe(power)], numbers=saved)


class GalleyRemarks(Remarks):
    CLAIMS = (
        ("ran aground", "aground"),
        ("of its own fleet", "rammed_friend"),
        ("harms no ship|kept clear", "harmless"),
        ("went for|That rams", "rammed"),
        ("a ram on", "ram_to_come"),
        ("missed a chance to ram|risked more", "no_ram"),
        ("could ram it|risks less", "threat"),
        ("That choice let|ram misses", "evasion"),
        (r"against \d", "crews"),
        ("gets that far", "tests"),
        ("no good ram|less exposed|may evade|less harm|more to gain from", "no_figures"),
        ("boarding|may still board", "boards_or_not"),
    )

    def _played(self):
        return self.game.apply(self.view, self.subject, Seeded(0))

    def _move(self):
        order = self.subject
        if isinstance(order, oar.Move | oar.Wheel) and order.ship == self.ship:
            return plan(self.view, in_full(self.view, order))
        return None

    def _figures(self, said, state, ram):
        """Its dice, and then its chance of sinking or its mean damage, whichever the sentence gives."""
        left = odds(lambda dice: strike(state, ram, dice).state.ship(ram.target).vbu)
        if said.found.get("percents"):
            return [ram.pool.total, 100 * float(left.get(0, 0))]
        return [ram.pool.total, state.ship(ram.target).vbu - float(sum(vbu * p for vbu, p in left.items()))]

    def _gives(self, said, state, ram):
        dice, figure = [*said.found["numbers"], *said.found.get("percents", ())][-2:]
        if dice != ram.pool.total:
            return False
        return abs(self._figures(said, state, ram)[1] - figure) <= (
            1 if said.found.get("percents") else 0.0501
        )

    def _rams(self, state, ship, moves):
        """Every ram that whole degrees of wheel and one long run would make, found by brute force."""
        ship = state.ship(ship)
        for angle in range(-90, 91):
            start = plan(state, oar.Wheel(ship.id, angle)) if angle else None
            if start is None or not start.stop:
                turned = state.with_ships(replace(ship, pose=start.end)) if start else state
                run = plan(turned, oar.Move(ship.id, moves * state.rate(ship)))
                if ram := ram_of(
                    turned, run._replace(start=run.end.ahead(-1), distance=1) if run.distance > 8 else run
                ):
                    yield ram

    def _among(self, said, state, ship, target, moves):
        rams = (ram for ram in self._rams(state, ship, moves) if ram.target == target)
        found = next((ram for ram in rams if self._gives(said, state, ram)), None)
        said.true(found, "no such ram is within reach")
        return found

    def aground(self, said):
        wreck = next(event for event in self._played().events if event.kind == "aground")
        land = self.view.terrain[wreck.piece]
        said.holds(ships=[wreck.ship], lands=[land.name or land.kind])

    def rammed_friend(self, said):
        ram = ram_of(self.view, self._move())
        said.true(ram.kind == "friend")
        said.holds(ships=[*self.named, ram.target])

    def harmless(self, said):
        events = self._played().events if self._move() or isinstance(self.subject, oar.Evade) else ()
        said.true(not any(e.kind == "aground" or getattr(e, "ram_kind", "") == "friend" for e in events))
        said.holds(ships=self.named)

    def rammed(self, said):
        ram = ram_of(self.view, self._move())
        said.true(self._gives(said, self.view, ram))
        said.holds(ships=[*self.named, ram.target], numbers=..., percents=...)
        if self.better is None:
            said.says("flank", "flanc", ram.kind == "periplous")

    def ram_to_come(self, said):
        move = self._move()
        said.true(not move.rams)
        self.moves = int(said.found["numbers"][0])
        if not move.followers:
            after = self.view.with_ships(replace(self.view.ship(self.ship), pose=move.end, disordered=False))
            self._among(said, after, self.ship, said.found["ships"][-1], 2)
        said.holds(ships=..., numbers=..., percents=...)

    def tests(self, said):
        """G3.4: a failed test still allows its move, so each test before the last move must be passed."""
        begun, ships = self.view.activation, [part.ship for part in (self._move(), *self._move().followers)]
        begun = begun if begun and self.ship in begun.ships else None
        first = begun.moves + 1 if begun else 1
        chance = prod(
            discipline(self.view, ships, move).chance for move in range(max(2, first), first + self.moves - 1)
        )
        if self.view.ship(self.ship).disordered and not begun:
            chance *= discipline(self.view, [self.ship]).chance
        said.holds(percents=[100 * float(chance)])

    def no_ram(self, said):
        ram = (move := self._move()) and ram_of(self.view, move)
        said.true(not ram or ram.kind == "friend")
        said.holds(ships=self.named)

    def threat(self, said):
        state, enemy = self.view, said.found["ships"][-1]
        if move := self._move():
            parts = [replace(state.ship(part.ship), pose=part.end) for part in (move, *move.followers)]
            parts[0] = replace(parts[0], disordered=parts[0].disordered or self.subject.distance < 0)
            state = state.with_ships(*parts)
        ram = self._among(said, state, enemy, self.ship, int(said.found["numbers"][0]))
        said.true(ram.kind == "periplous" or "flank" not in self.english)
        said.holds(ships=[*self.named, enemy], numbers=..., percents=...)

    def evasion(self, said):
        events = self._played().events
        ram = next((event for event in events if event.kind == "ram" and event.ram_kind != "friend"), None)
        said.true(bool(ram) != ("misses" in self.english))
        dice = [event.pool.total for event in events if ram and event.kind == "hits"]
        said.true(said.found["numbers"][:1] == dice)
        said.holds(ships=[ram.ship, ram.target] if ram else [], numbers=..., percents=...)

    def crews(self, said):
        enemy = said.found["ships"][-1]
        said.true((self.subject == oar.Fight(self.ship, enemy)) != ("stayed" in self.english))
        sides = sorted(
            next_round(self.view, self.ship, enemy), key=lambda side: side.main.fleet != self.fleet
        )
        said.holds(
            ships=[*self.named, enemy], numbers=[sum(pool.total for pool in side.pools) for side in sides]
        )

    def no_figures(self, said):
        if "evade" in self.english and (move := self._move()).rams:
            said.true(not evasion_faults(self.view, move))
        said.holds(ships=... if "evade" in self.english else [])

    def boards_or_not(self, said):
        said.true(not isinstance(self.subject, oar.Fight))
        said.holds(ships=self.named)
