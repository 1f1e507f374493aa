"""Whose rules a table plays by, and those of them that bear on its score."""

from markupsafe import Markup

from searoom.core.game import Setting, SettingValue
from searoom.core.language import tr
from searoom.files.in_use import edition_for
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import SETTINGS
from searoom.games.amiraux.tournament.seating import TournamentTable, under
from searoom.games.amiraux.tournament.teams import isolated
from searoom.markup.readouts import cite
from searoom.markup.tags import tag
from searoom.widgets.toolkit.controls import fold

_SCORERS_RULES = ("first_to_move", "winner_loss_cap", "powers_return", "keg_harms", "scoring", "turns")
"""The others are about distances, which the players measure."""


def rules_view(table: TournamentTable) -> Markup:
    edition = edition_for(GAME.key)
    table = under(table, edition)
    offered = under(TournamentTable(table.slot), edition)
    if table.edition:
        whose = tr("Rules: the edition “{name}”.", name=isolated(table.edition))
    else:
        whose = (
            tr("Rules: this table's own house rules.") if table.house_rules else tr("Rules: the book's own.")
        )
    outdated = table.ledger and (table.edition, table.house_rules) != (offered.edition, offered.house_rules)
    kept = outdated and (table.edition or edition) and tr("A game keeps the rules that it began with.")
    changes = [
        tag("li", _worded(setting, value), " ", cite(setting.clauses[0]))
        for setting in SETTINGS
        if setting.key in _SCORERS_RULES
        and (value := table.house_rules.get(setting.key, setting.default)) != setting.default
    ]
    terms = edition.edition if edition and table.edition == offered.edition else None
    rulings = (
        [tag("li", cite(clause), " ", terms.ruling(clause)) for clause in terms.rulings] if terms else []
    )
    caveat = tr("The desk cannot follow rulings in words. Where one changes a score, correct it on the ship.")
    return tag(
        "div",
        tag("p", whose, " ", kept or None),
        bool(changes) and tag("ul", *changes),
        bool(rulings)
        and fold(tr("This edition's rulings"), tag("p", caveat), tag("ul", *rulings), key="rulings"),
        class_="whose",
    )


def _worded(setting: Setting, value: SettingValue) -> str:
    if not setting.choices:
        return tr("Turns in the game: {count}", count=value)
    return tr("{rule}: {value}", rule=tr(setting.label), value=tr(dict(setting.choices)[value]))
