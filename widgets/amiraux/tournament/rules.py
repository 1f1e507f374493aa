"""Whose rules a table plays by, and those of them that bear on its score."""

from markupsafe import Markup

from searoom.core.game import Setting, SettingValue
from searoom.core.language import tr
from searoom.files.in_use import edition_for
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import SETTINGS
from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable, under
from searoom.games.amiraux.tournament.stored import read_edition
from searoom.games.amiraux.tournament.teams import isolated
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament.organiser import use_own_edition
from searoom.widgets.toolkit.controls import button, fold, row

_SCORERS_RULES = ("first_to_move", "winner_loss_cap", "powers_return", "keg_harms", "scoring", "turns")
"""The others are about distances, which the players measure."""


def edition_of(tournament: Tournament) -> Scenario | None:
    """What a game that began now would follow. None is the book."""
    return edition_for(GAME.key) if tournament.edition is None else read_edition(tournament.edition)


def rules_view(tournament: Tournament, table: TournamentTable) -> Markup:
    edition = edition_of(tournament)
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
        not table.ledger and _own_edition(edition),
        class_="whose",
    )


def _own_edition(followed: Scenario | None) -> Markup | None:
    own = edition_for(GAME.key)
    if (own and dumps(own)) == (followed and dumps(followed)):
        return None
    if own:
        label = tr("Use this device's “{name}” instead", name=isolated(own.name or tr("No name")))
    else:
        label = tr("Use the book's rules instead")
    words = tr("These rules are shared with the tournament's copies. This device has chosen others.")
    return join(tag("p", words), row(button(label, use_own_edition, class_="quiet")))


def _worded(setting: Setting, value: SettingValue) -> str:
    if not setting.choices:
        return tr("Turns in the game: {count}", count=value)
    return tr("{rule}: {value}", rule=tr(setting.label), value=tr(dict(setting.choices)[value]))
