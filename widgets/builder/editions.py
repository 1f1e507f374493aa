"""Boards as the reader's edition has them."""

from dataclasses import replace

from searoom.core.game import SettingValue
from searoom.core.language import tr
from searoom.editions.adapt import adapt, adapt_board, why_board_misfits
from searoom.files.in_use import edition_for
from searoom.files.scenario import Scenario


def as_played(scenario: Scenario) -> Scenario:
    """Under the edition, and from then on with a table of its own, since its land is laid for that one."""
    return with_table_stated(adapt(scenario, edition_for(scenario.game.key)).scenario)


def with_table_stated(scenario: Scenario) -> Scenario:
    return replace(scenario, stated=scenario.stated | {"table"})


def as_shipped(board: Scenario) -> tuple[Scenario, tuple[str, ...]]:
    """Fitted to the edition; or else by the book's numbers, with sentences that say so."""
    edition = edition_for(board.game.key)
    scenario, fits = adapt_board(board, edition)
    if fits:
        return with_table_stated(scenario), ()
    by_the_book = replace(board, stated=board.stated | {"table", *edition_rules(board)})
    return by_the_book, (
        why_board_misfits(board, edition),
        tr("So this board uses the rulebook's own numbers."),
    )


def edition_rules(scenario: Scenario) -> dict[str, SettingValue]:
    edition = edition_for(scenario.game.key)
    return dict(edition.terms.house_rules) if edition else {}
