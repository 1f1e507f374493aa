"""The panels, and the widgets that host them. The names in `__all__` are public: see docs/python.md."""

from typing import TYPE_CHECKING

from searoom.core.lazy import on_first_use

__all__ = [
    "Builder",
    "Check",
    "Classroom",
    "Clause",
    "Collections",
    "Figure",
    "FiringArcs",
    "FleetBuilder",
    "HouseRules",
    "Learn",
    "Moving",
    "Play",
    "Ramming",
    "SetUp",
    "Teach",
    "TournamentDesk",
]

if TYPE_CHECKING:
    from searoom.widgets.jupyter.public import (
        Builder,
        Check,
        Classroom,
        Clause,
        Collections,
        Figure,
        FiringArcs,
        FleetBuilder,
        HouseRules,
        Learn,
        Moving,
        Play,
        Ramming,
        SetUp,
        Teach,
        TournamentDesk,
    )
else:
    __getattr__ = on_first_use(__name__, dict.fromkeys(__all__, "jupyter.public"))
