"""Its lessons and puzzles in their order, and the board for a first game."""

from searoom.lessons.syllabus import Syllabus

SYLLABUS = Syllabus.of(
    "galleys",
    "row wheel push-on ram flank line-up board evade back-off whole-turn",
    "free-wheels stern-ashore damaged friend-ahead marines-in-the-ram flank-dice crossing-the-zone "
    "who-evades loose-column free-marines corvus prize",
    "open-sea",
)
