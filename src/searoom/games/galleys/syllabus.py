"""Its course and puzzles in their order, what is said before them, and the board for a first game."""

from searoom.core.language import template
from searoom.lessons.syllabus import Pitfall, Syllabus

SYLLABUS = Syllabus.of(
    "galleys",
    "row wheel push-on ram flank line-up board evade back-off whole-turn coached-game",
    "free-wheels stern-ashore damaged friend-ahead marines-in-the-ram flank-dice crossing-the-zone "
    "who-evades loose-column free-marines corvus prize",
    "open-sea",
)._replace(
    goal=template(
        "Break the enemy fleet: sink or capture ships worth half of it. Galleys have no guns. "
        "They ram each other, and then marines fight on deck."
    ),
    part=template(
        "You command a whole fleet against one opponent. In each turn one of you gives orders to every ship, "
        "one ship at a time. Then the other does."
    ),
    check=(
        Pitfall(
            "galleys/back-off",
            template("Staying locked"),
            asked=template("Your ship is locked to an enemy that is full of marines. Save it."),
        ),
        Pitfall("galleys/stern-ashore", template("A stern that swings out"), sided=True),
        Pitfall("galleys/crossing-the-zone", template("Crossing the zone")),
        Pitfall("galleys/friend-ahead", template("A friend in the way")),
        Pitfall(
            "galleys/board",
            template("Ram or boarding"),
            asked=template("Your ship carries two marines. Take the enemy as a prize."),
        ),
        Pitfall(
            "galleys/push-on",
            template("Making a second move"),
            asked=template("The ring is far away. Get there in this turn."),
        ),
    ),
    for_a_class=tuple(
        f"galleys/{name}" for name in ("row", "wheel", "ram", "flank", "friend-ahead", "board")
    ),
    tables=("galleys/open-sea",),
)
