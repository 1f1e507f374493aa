"""A power as a card: face up, face down, or small enough for ten to be held in a hand."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from searoom.core.language import language, template, tr
from searoom.games.amiraux.house_rules import STANDARD, HouseRules
from searoom.games.amiraux.powers import CARDS, HIDDEN, Face, Power
from searoom.markup.readouts import cite
from searoom.markup.tags import tag
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.controls import option

_EMBLEMS: dict[Power, str] = {
    "potion": "M9 3h6M10 3v6l-5 9a2 2 0 0 0 2 3h10a2 2 0 0 0 2-3l-5-9V3M7.5 14h9",
    "blunderbusses": "M2 17l2 4 5-5 2 1 2-3 9-3-3-7-5 6-8 4zM21 3l1-1M23 7h0",
    "keg": "M7 7h10c2 4 2 10 0 14H7C5 17 5 11 7 7zM6 11h12M6 17h12M12 7c0-3 2-4 4-4M18 2l1-1M19 4h1",
    "anchor": "M12 7a2 2 0 1 0 0-4 2 2 0 0 0 0 4v14M8 10h8M2 16l2-2 2 2M4 14c0 9 16 9 16 0M18 16l2-2 2 2",
    "full-sail": "M12 2v3M12 16v3M5 5h14c2 4 2 8 0 11H5c2-3 2-7 0-11zM4 19h16l-2 3H6z",
    "repair": "M3 19l10-10 2 2L5 21zM11 6l4-3 7 7-3 3z",
    "chain-shot": "M9 15a4 4 0 1 0 .1.1zM15 9a4 4 0 1 1 .1.1zM9 15l1-1M12 12h0M14 10l1-1",
    "evasion": "M6 22c0-8 12-4 12-12 0-3-2-5-5-7M13 8V3h5M6 10h0M18 19h0",
    "salvo": "M2 13l12-5 2 5-12 4zM8 22a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM17 6l3-3M18 9l4-1M19 12l3 1",
    "pact": "M5 22V3M5 4c5-3 8 3 14 0v9c-6 3-9-3-14 0M10 18h11M13 21h8",
}
_SHORT_NAMES: dict[Power, str] = {
    "potion": template("potion"),
    "blunderbusses": template("blunder\u00adbusses"),
    "keg": template("keg"),
    "anchor": template("anchor"),
    "full-sail": template("full sail"),
    "repair": template("repair"),
    "chain-shot": template("chain shot"),
    "evasion": template("evasion"),
    "salvo": template("salvo"),
    "pact": template("pact"),
}


def emblem(power: Power) -> Markup:
    return tag("svg", tag("path", d=_EMBLEMS[power]), viewBox="0 0 24 24", class_="emblem", aria_hidden=True)


def power_card(face: Face, rules: HouseRules = STANDARD) -> Markup:
    """The whole card, or its back."""
    if face == HIDDEN:
        return tag("div", tr("A power, face down"), class_="power-card face-down")
    card = CARDS[face]
    title = tag("p", tag("b", tr(card.name)), " ", language() != "fr" and tag("i", card.french, lang="fr"))
    text = tag("div", title, tag("p", card.effect_under(rules), " ", cite(card.rule)))
    return tag("div", emblem(face), text, class_="power-card", data_type=card.type)


def hand(
    powers: Iterable[Power],
    action: Callable[[M, Power], M],
    chosen: str | None = None,
    rules: HouseRules = STANDARD,
) -> Markup:
    """Small cards, each a button that gives its power to the action."""
    cards = (
        option(
            emblem(power) + tag("span", tr(_SHORT_NAMES[power])),
            action,
            power,
            aria_pressed=power == chosen,
            title=tr(
                "{power}: {effect}", power=tr(CARDS[power].name), effect=CARDS[power].effect_under(rules)
            ),
            data_type=CARDS[power].type,
        )
        for power in powers
    )
    return tag("div", *cards, class_="hand", role="group", aria_label=tr("Powers"))
