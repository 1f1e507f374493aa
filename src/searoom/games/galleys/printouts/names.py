"""What the fleet builder and the printouts call a fleet's command and its mission."""

from searoom.core.language import template, tr

_COMMANDS = {"poor": template("Poor"), "average": template("Average"), "good": template("Good")}
_MISSIONS = {None: template("No mission"), "escort": template("Escort"), "repression": template("Repression")}


def command_name(command: str) -> str:
    return tr(_COMMANDS[command])


def mission_name(mission: str | None) -> str:
    return tr(_MISSIONS[mission])
