"""Fleet lists of a scenario's or an edition's own, from a file's keys and back."""

from collections.abc import Mapping

from searoom.core.language import tr
from searoom.files.codec import Plain
from searoom.files.problems import Complaints
from searoom.files.spelling import fold, quoted
from searoom.games.galleys.files.keys import ListKeys
from searoom.games.galleys.lists import LISTS, Allowance, FleetList, Regrade
from searoom.games.galleys.types import TRANSPORT, TYPES


def list_key(typed: str) -> str:
    """One that is spelt like a printed list's replaces that list."""
    return next((key for key in LISTS if fold(key) == fold(typed)), typed)


def read_lists(given: Mapping[str, ListKeys], complaints: Complaints) -> dict[str, FleetList]:
    lists = {}
    for key, keys in given.items():
        seen = set()
        for i, row in enumerate(keys.ships):
            path = "fleet_lists", key, "ships", i
            if row.type == TRANSPORT:
                complaints.add(tr("Transports come with an escort mission, and are in no list."), *path)
            if row.type in seen:
                complaints.add(tr("The list has two lines for {type}.", type=quoted(row.type)), *path)
            if row.least > row.most:
                cause = tr(
                    "The least, {least}, is more than the most, {most}.", least=row.least, most=row.most
                )
                complaints.add(cause, *path)
            seen.add(row.type)
        if not any(row.flagship for row in keys.ships):
            cause = tr("No ship of this list can lead it. Give one line 'flagship: true'.")
            complaints.add(cause, "fleet_lists", key, "ships")
        if keys.regrade and keys.regrade.grade == keys.grade:
            cause = tr("The list's ships are of grade {grade} already.", grade=keys.grade)
            complaints.add(cause, "fleet_lists", key, "regrade")
        allowances = tuple(
            Allowance({row.type: row.points or TYPES[row.type].points}, row.least, row.most, row.flagship)
            for row in keys.ships
        )
        regrade = (
            Regrade(keys.regrade.grade, keys.regrade.points, keys.regrade.half) if keys.regrade else None
        )
        lists[list_key(key)] = FleetList(
            keys.title or key, keys.commands, keys.grade, allowances, regrade, keys.corvus
        )
    return lists


def write_list(fleet_list: FleetList) -> Plain:
    regrade = fleet_list.regrade
    return {
        "title": fleet_list.title,
        "commands": fleet_list.commands,
        "grade": fleet_list.grade,
        "regrade": regrade and {**regrade._asdict(), "half": regrade.half or None},
        "corvus": fleet_list.corvus or None,
        "ships": [
            {"type": type, "least": least, "most": most, "points": points, "flagship": star or None}
            for prices, least, most, star in fleet_list.allowances
            for type, points in prices.items()
        ],
    }
