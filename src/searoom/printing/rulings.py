"""An edition's own wording, where a printout would give a clause in brief."""

from searoom.core.language import tr
from searoom.core.table import Table
from searoom.files.scenario import Scenario
from searoom.printing.typeset import Run, shortened

_LONGEST = 320
_ROOM = 1200


def edition_name(edition: Scenario) -> str:
    return shortened(edition.name, 60) or tr("Our edition")


def edition_line(edition: Scenario, rules: object, table: Table | None) -> str:
    """It says so if the table, or a rule that the edition sets, is not the edition's."""
    terms, name = edition.terms, edition_name(edition)
    other_rules = any(getattr(rules, key) != getattr(edition.state.rules, key) for key in terms.house_rules)
    if other_rules or (table and terms.table and table != edition.state.table):
        return tr("Edition: {name}, but this board keeps its own numbers, as printed here.", name=name)
    return tr("Edition: {name}.", name=name)


class Rulings:
    """Those of one page. Each is given once: there if it has room, or else on the kit's page of rulings."""

    def __init__(self, edition: Scenario | None, *, whole: bool = False) -> None:
        """With `whole`, there is room for all."""
        terms = edition.edition if edition else None
        self.name = edition_name(edition) if edition else ""
        self.texts = {clause: terms.ruling(clause) or "" for clause in terms.rulings} if terms else {}
        self.too_long: set[str] = set()
        used = 0
        for clause in () if whole else sorted(self.texts, key=lambda clause: len(self.texts[clause])):
            used += len(self.texts[clause]) + len(self.name)
            if used > _ROOM or len(self.texts[clause]) > _LONGEST:
                self.too_long.add(clause)
        self.given: set[str] = set()

    def instead(self, clauses: str, text: str) -> list[Run]:
        """A sentence that sums up some clauses, such as "A4.2 A4.3", or else the rulings that replace it."""
        ruled = [clause for clause in clauses.split() if clause in self.texts]
        if not ruled:
            return [f"{text} "]
        runs: list[Run] = []
        for clause in ruled:
            if clause not in self.given:
                self.given.add(clause)
                said = tr("See the page of rulings.") if clause in self.too_long else self.texts[clause]
                lead = tr("{edition}, {clause}:", edition=self.name, clause=clause)
                runs += [(f"{lead} ", "italic"), f"{said} "]
        return runs
