"""Its course and puzzles in their order, what is said before them, and the board for a first game."""

from searoom.core.language import template
from searoom.lessons.syllabus import Pitfall, Syllabus, TeamRoles

SYLLABUS = Syllabus.of(
    "amiraux",
    "set-sail steer no-talking turn-last ram fire range broadside board power whole-turn coached-game",
    "standing-still turning-too-far reef-ahead long-run lee-shore bow-on narrow-arcs through-a-friend "
    "last-shot bow-first bigger-ship treasure hoarding keg",
    "two-fleets",
)._replace(
    goal=template(
        "Sink the other fleets, and keep yours afloat. If no fleet is alone on the sea by the end of "
        "turn {turns}, the best score wins."
    ),
    part=template(
        "Three people share a fleet, with one ship each. Two are captains. The third is the admiral, who "
        "also holds the fleet's secret powers. You plan together, but may not confer while the ships move."
    ),
    parts=TeamRoles(
        follower=template("I will be a captain"),
        leader=template("I will be the admiral, or play alone"),
        mark=template("For the admiral"),
        lessons=("amiraux/power", "amiraux/whole-turn", "amiraux/hoarding"),
        ready=(template("Ready as a captain"), template("Ready as an admiral")),
    ),
    check=(
        Pitfall("amiraux/standing-still", template("Standing still")),
        Pitfall("amiraux/turning-too-far", template("Turning too far"), sided=True),
        Pitfall("amiraux/narrow-arcs", template("Narrow arcs"), sided=True),
        Pitfall("amiraux/through-a-friend", template("A friend in the way")),
        Pitfall("amiraux/bow-first", template("Ram or boarding")),
        Pitfall("amiraux/no-talking", template("Moving in silence")),
        Pitfall("amiraux/power", template("Playing a power")),
        Pitfall("amiraux/hoarding", template("Giving out powers")),
    ),
    desk="tournament",
    for_a_class=tuple(
        f"amiraux/{name}" for name in ("steer", "turning-too-far", "no-talking", "ram", "broadside", "board")
    ),
    tables=("amiraux/two-fleets", "amiraux/three-fleets", "amiraux/four-fleets"),
)
