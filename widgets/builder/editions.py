"""Boards as the reader's edition has them."""

from dataclasses import replace

from searoom.core.game import SettingValue
from searoom.core.language import tr
from searoom.files.in_use import edition_for
from searoom.files.scenario import Scenario
from searoom.files.under_edition import Misfit, fitted, under


def as_played(scenario: Scenario) -> Scenario:
    """Under the edition, and from then on with a table of its own, since its land is laid for that one."""
    return with_table_stated(under(scenario, edition_for(scenario.game.key)))


def with_table_stated(scenario: Scenario) -> Scenario:
    return replace(scenario, stated=scenario.stated | {"table"})


def as_shipped(board: Scenario) -> tuple[Scenario, tuple[str, ...]]:
    """Fitted to the edition; or else by the book's numbers, with sentences that say so."""
    edition = edition_for(board.game.key)
    try:
        return with_table_stated(fitted(board, edition) if edition else board), ()
    except Misfit as misfit:
        by_the_book = replace(board, stated=board.stated | {"table", *edition_rules(board)})
        return by_the_book, (str(misfit), tr("So this board uses the rulebook's own numbers."))


def edition_rules(scenario: Scenario) -> dict[str, SettingValue]:
    edition = edition_for(scenario.game.key)
    return dict(edition.edition.house_rules) if edition and edition.edition else {}
