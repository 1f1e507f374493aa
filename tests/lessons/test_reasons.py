"""Seeded wrong attempts at every lesson: what its goals and reasons say is checked against what happened.

Each claim below is worked out from the log and the orders, with none of the lessons' own conditions.
"""

import re
from dataclasses import replace
from itertools import pairwise
from math import dist
from random import Random

import pytest

from searoom import load
from searoom.core.dice import Listed
from searoom.core.language import speaking
from searoom.games.amiraux import orders as amiraux
from searoom.games.amiraux.aiming import targets
from searoom.games.galleys import orders as galleys
from searoom.lessons.goals import judge
from searoom.lessons.script import begin, play_through
from searoom.lessons.syllabus import file_of
from tests.lessons.test_syllabus import TASKS


class Story:
    def __init__(self, match, goals):
        self.match, self.start, self.end, self.goals = match, match.moments[0].state, match.state, goals
        self.mine = {ship.id for ship in self.start.ships if ship.fleet == 0}
        self.theirs = {ship.id for ship in self.start.ships} - self.mine

    def did(self, kind, by=None, **facts):
        """Events of the learner's ships, or of those given."""
        events = (e for e in self.match.log if e.kind == kind and e.facts.get("ship") in (by or self.mine))
        return [e for e in events if facts.items() <= e.facts.items()]

    def harm(self, ships):
        pairs = ((self.start.ship(id), self.end.ship(id)) for id in ships)
        return sum(was.strength - (now.strength if now.status == "afloat" else 0) for was, now in pairs)

    def fates(self, ships):
        return {self.end.ship(id).status for id in ships}

    def rams(self, kind):
        return [e for e in self.did("ram") if e.ram_kind == kind]

    def turns(self):
        return [e.facts["angle"] for e in self.did("turned") + self.did("wheeled")]

    def chances_to_fire(self):
        """The learner's orders in the shooting phase."""
        pairs = pairwise(self.match.moments)
        return [
            b.step.order
            for a, b in pairs
            if a.state.phase == "shooting" and self.match.game.to_act(a.state) == 0
        ]

    def rolled(self, count):
        return any(len(e.rolls[0].faces) == count for e in self.did("hits"))

    def in_ring(self):
        goal = self.goals[0]
        pose = self.end.ship(goal.ship[0]).pose
        return (
            dist(pose.ahead(4 if self.match.game.key == "galleys" else 0).at, goal.reaches)
            <= goal.within + 0.001
        )

    def off_the_arrow(self):
        goal = self.goals[-1]
        ship = self.end.ship(goal.ship[0])
        return (
            ship.status != "afloat"
            or abs((ship.pose.heading - goal.heading + 180) % 360 - 180) > goal.give_or_take
        )

    def cornered(self):
        """Whether, after the first move, even the shortest second one collides whichever way it turns."""
        match = self.match
        state = next(m.state for m in match.moments if m.step and isinstance(m.step.order, amiraux.Move))
        tries = (amiraux.Move("you", 5, start=angle) for angle in (-30, 0, 30))
        legal = (order for order in tries if not match.game.faults(state, order, free=True))
        ends = (match.game.apply(state, order, Listed(), free=True).events for order in legal)
        return all(any(event.kind == "collision" for event in events) for events in ends)

    def screened(self):
        moved = next(m.state for m in self.match.moments if m.step and isinstance(m.step.order, amiraux.Move))
        alone = moved.with_ship("friend", status="sunk")
        return not self.did("fired") and targets(alone, alone.ship("you"))


CLAIMS = {
    "You did not (turn|wheel)": lambda s: not s.turns(),
    "You (turned|wheeled) left": lambda s: min(s.turns()) < 0,
    "You turned before the end": lambda s: (
        not s.in_ring() and s.did("turned", when="start") + s.did("turned", when="middle")
    ),
    "Your friend .* ran into you": lambda s: s.did("collision", {"mate"})[0].facts["thing"].ship == "you",
    "You ran into your friend": lambda s: s.did("collision", {"you"})[0].facts["thing"].ship == "mate",
    "You ran into the island": lambda s: any(e.facts["thing"].land == 0 for e in s.did("collision")),
    "in the very first move": lambda s: s.cornered(),
    "that move had a clear course": lambda s: not s.cornered(),
    "You did not ram anything": lambda s: not s.did("ram"),
    "You did not ram that galley": lambda s: not s.did("ram", target="b1"),
    "You rammed, and|You rammed, but": lambda s: s.did("ram"),
    "You rammed after too short a run": lambda s: s.did("ram")[0].facts["sailed"] <= 5.001,
    "pushed the ship into open water": lambda s: s.harm(s.theirs) <= 2,
    "held (your|its) fire": lambda s: amiraux.Pass() in s.chances_to_fire(),
    "You had no shot": lambda s: not s.did("fired") and (not s.chances_to_fire() or s.did("given")),
    "You fired at long range": lambda s: any(e.facts["range"] > 8 for e in s.did("fired")),
    "You fired from the front or back": lambda s: any(len(e.rolls[0].faces) == 2 for e in s.did("fired")),
    "Your own caravel was in the way": Story.screened,
    "The galleon fired back": lambda s: (
        s.did("fired") and s.did("fired", s.theirs) and s.fates(s.mine) == {"sunk"}
    ),
    "did not board": lambda s: not s.did("grappled") + s.did("boarded"),
    "lost the boarding roll": lambda s: s.did("boarding_won", s.theirs),
    "You kept your card|did not play (it|the salvo)": lambda s: not s.did("revealed"),
    "You gave out a card": lambda s: s.did("given"),
    "Your powers stayed in your hand": lambda s: len(s.end.fleets[0].hand) == 3 or not s.did("given"),
    "Your guns sank it": lambda s: s.did("fired") and s.did("treasure_lost", s.theirs),
    "The keg exploded within": lambda s: "you" in s.did("keg", s.theirs)[0].facts["ships"],
    "You made only one move": lambda s: len(s.did("sailed") + s.did("wheeled")) <= 1,
    "You rammed the front|a ram on the front": lambda s: s.rams("front"),
    "You rammed your own ship": lambda s: s.rams("friend"),
    "You rammed with the ship that has no marines": lambda s: (
        not s.start.ship(s.did("ram")[-1].facts["ship"]).marines
    ),
    "You stood still, and were rammed": lambda s: s.did("stood") and s.did("ram", s.theirs),
    "You did not back off": lambda s: not s.did("backed"),
    "One of your ships was sunk": lambda s: "sunk" in s.fates(s.mine),
    "A wheel counts as a move": lambda s: s.did("wheeled") and s.did("further_move"),
    "the crew failed it": lambda s: s.did("further_move", passed=False),
    "your stern swung into it": lambda s: s.did("aground") and min(s.turns()) > 0 and not s.did("sailed"),
    "You touched the island": lambda s: s.did("aground"),
    "Your triremis was rammed": lambda s: s.did("ram", s.theirs, target="r1"),
    "You did not fight": lambda s: not s.did("hits"),
    "You sank it": lambda s: s.did("ram") and s.fates({"b1"}) == {"sunk"},
    "went alone|too far back": lambda s: all(not e.facts["column"] for e in s.did("sailed")),
    **{f"rolled {n} dice": lambda s, n=n: s.rolled(n) for n in range(4, 8)},
}
GOALS = {
    "into the ring|in the ring": Story.in_ring,
    "Point the same way": lambda s: not s.off_the_arrow(),
    "Neither red ship is damaged|Take no damage|Keep both your ships from harm": lambda s: not s.harm(s.mine),
    "Take no more than 4": lambda s: s.harm(s.mine) <= 4,
    "Leave the other ship unharmed": lambda s: not s.harm({"r2"}),
    "Ram the galleon for 2": lambda s: s.did("ram") and s.harm(s.theirs) == 2,
    "with your guns": lambda s: any(e.facts["points"] for e in s.did("fired")),
    "Do 3 damage with one shot": lambda s: any(e.facts["points"] >= 3 for e in s.did("fired")),
    "Do 5 damage": lambda s: s.harm(s.theirs) >= 5,
    "^Board": lambda s: s.did("grappled"),
    "Win (the|a) boarding roll": lambda s: s.did("boarding_won"),
    "Sink a ship by ramming": lambda s: s.did("ram") and "sunk" in s.fates(s.theirs),
    "Sink the blue galley on the right": lambda s: s.fates({"b1"}) == {"sunk"},
    "Sink the (galleon|caravel|blue galley)$": lambda s: s.fates(s.theirs) == {"sunk"},
    "^Capture": lambda s: "captured" in s.fates(s.theirs),
    "Stay afloat|Keep both your ships afloat": lambda s: s.fates(s.mine) == {"afloat"},
    "Take the treasure": lambda s: s.did("plunder"),
    "Win the game": lambda s: s.match.outcome and s.match.outcome.winners == (0,),
    "Damage the blue galley|Damage an enemy with one ram": lambda s: s.did("ram") and s.harm(s.theirs),
    "Get free": lambda s: s.did("backed"),
    "in good order": lambda s: all(
        s.end.ship(id).status == "afloat" and not s.end.ship(id).disordered for id in s.mine
    ),
}


def varied(order, random):
    match order:
        case amiraux.Move(board=None):
            turn = {random.choice(("start", "start", "middle", "end")): random.randint(-30, 30)}
            return amiraux.Move(
                order.ship, random.randint(6, 20) / 2, **random.choice((turn, turn, order.turns))
            )
        case galleys.Move():
            return replace(order, distance=random.randint(1, 8))
        case galleys.Wheel():
            return replace(order, angle=random.randint(-90, 90))
    return order


def attempt(scenario, random):
    """It follows the solution or the mistake for a while, and strays at random."""
    lesson, (match, script) = scenario.lesson, begin(scenario)
    model = random.choice((lesson.solution, lesson.mistake))
    while not script.is_over(match):
        menu, done = match.game.options(match.state), len(script.given)
        if script.asks(match.game, match.state):
            near = model[done] if done < len(model) else random.choice(menu)
            tries = [near, varied(near, random), varied(random.choice(menu), random), menu[-1]]
            order = random.choices(tries, (4, 3, 3, 1))[0]
            if match.game.faults(match.state, order):
                continue
        else:
            order = menu[0] if len(menu) == 1 else script.reply(match)
        script, faces = script.after(match, order)
        match.apply(order, faces)
    return match


def figures(verdict):
    texts = [verdict.why, *(text for each in verdict.findings for text in (each.wanted, each.found))]
    return verdict.won, [set(re.findall(r"\d+", text)) for text in texts]


def checked(scenario, match):
    """The reason that was given, if any."""
    verdict, story = judge(scenario.lesson, match, shipped=True), Story(match, scenario.lesson.keys.goal)
    orders = [moment.step.order for moment in match.moments[1:]]
    for finding in verdict.findings:
        (holds,) = (test for words, test in GOALS.items() if re.search(words, finding.wanted))
        assert finding.met == bool(holds(story)), (finding.wanted, orders)
    with speaking("fr"):
        french = judge(scenario.lesson, match, shipped=True)
    assert figures(french) == figures(verdict), (verdict, french)
    if verdict.won or not verdict.why:
        return None
    claims = [words for words in CLAIMS if re.search(words, verdict.why)]
    assert claims and all(CLAIMS[words](story) for words in claims), (verdict.why, orders)
    return verdict.why


@pytest.mark.parametrize("name", TASKS)
@pytest.mark.parametrize("attempts", [12, pytest.param(120, marks=pytest.mark.slow)])
def test_goals_and_reasons_say_what_happened(name, attempts):
    scenario, random = load(file_of(name)), Random(f"{name} {attempts}")
    reasons = {checked(scenario, attempt(scenario, random)) for _ in range(attempts)} - {None}
    assert reasons or attempts < 100 or not scenario.lesson.keys.misses


@pytest.mark.parametrize(
    ("name", "orders", "said"),
    [
        ("galleys/loose-column", [galleys.Move("r4", 8)], "You rammed your own ship."),
        ("amiraux/bigger-ship", [amiraux.Move("you", 8, start=-12), amiraux.Pass()], "You rammed"),
        ("amiraux/bigger-ship", [amiraux.Move("you", 8, start=-8), amiraux.Pass()], "You rammed"),
        ("galleys/free-wheels", [galleys.Move("r1", 4), galleys.Move("r1", 4)], "A second move needs a test"),
        (
            "amiraux/reef-ahead",
            [amiraux.Move("you", 5, start=30), amiraux.Move("you", 10, start=-30)],
            "that move had a clear course",
        ),
        (
            "amiraux/reef-ahead",
            [amiraux.Move("you", 5), amiraux.Move("you", 10, start=30)],
            "very first move",
        ),
        ("amiraux/steer", [amiraux.Move("you", 10, start=20)], "past the ring"),
        (
            "amiraux/turning-too-far",
            [amiraux.Move("you", 8, start=30), amiraux.Move("you", 10, start=30)],
            "past the ring",
        ),
        ("amiraux/turn-last", [amiraux.Move("you", 5, end=30)], "short of the ring"),
        ("amiraux/bow-on", [amiraux.Move("you", 6, end=-25), amiraux.Pass()], "held your fire"),
    ],
)
def test_a_miss_that_resembles_another_gets_its_own_reason(name, orders, said):
    scenario = load(file_of(name))
    match, script = play_through(scenario, orders)
    verdict = judge(scenario.lesson, match, shipped=True)
    assert script.is_over(match) and not verdict.won
    assert said in (checked(scenario, match) or verdict.findings[0].found)
