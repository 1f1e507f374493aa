"""What the engine found, as HTML: dice, sums, odds, and events and faults linked to their clauses."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal

from markupsafe import Markup

from searoom.core.dice import Roll
from searoom.core.events import Event, Fault
from searoom.core.game import Game, O, S
from searoom.core.language import percent, template, tr
from searoom.core.palette import fleet_colours
from searoom.core.registry import clause_address
from searoom.markup.tags import join, tag

Tone = Literal["plain", "good", "bad", "warn"]

_FATES = {
    "sunk": template("{ship} sinks."),
    "captured": template("{ship} is captured."),
    "escaped": template("{ship} escapes."),
}
_CORNERS, _SIDES, _MIDDLE = ((7, 7), (19, 19), (19, 7), (7, 19)), ((7, 13), (19, 13)), ((13, 13),)
_PIPS = (_MIDDLE, _CORNERS[2:], _CORNERS[2:] + _MIDDLE, _CORNERS, _CORNERS + _MIDDLE, _CORNERS + _SIDES)


def cite(rule: str | None) -> Markup:
    """A link to a clause, from any page."""
    if not rule:
        return Markup()
    return tag("a", rule, href=clause_address(rule), class_="cite", aria_label=tr("Rule {rule}", rule=rule))


def verdict(text: object, tone: Tone = "plain", rule: str | None = None) -> Markup:
    """A finding in a list of them, with its clause in sight."""
    return tag("p", text, " ", cite(rule), class_=["verdict", tone])


def why(*details: object, rule: str | None = None) -> Markup:
    """Steps, charts and clause numbers, folded away. Nothing if there are none."""
    clause = rule and tag("p", tr("See rule {rule}.", rule=cite(rule)), class_="aside")
    inside = join(*details, clause)
    return inside and tag("details", tag("summary", tr("Why?")), inside, data_key="why", class_="fold why")


def result(
    sentence: object, *details: object, tone: Tone = "plain", rule: str | None = None, shown: object = None
) -> Markup:
    """The one sentence that something comes to, and whatever must be `shown`. The rest is under "Why?"."""
    return join(verdict(sentence, tone), shown, why(*details, rule=rule))


def changes(game: Game[S, O], before: S, after: S) -> str:
    """Which ships were lost or damaged between two states. Empty if none was."""
    said = []
    for was in before.ships:
        now, ship = after.ship(was.id), game.ship_name(before, was.id)
        if now.status != was.status and now.status in _FATES:
            said.append(tr(_FATES[now.status], ship=ship))
        elif now.strength < was.strength:
            lost = was.strength - now.strength
            said.append(tr("{ship} takes {lost} damage.", ship=ship, lost=lost))
    return " ".join(said)


def happened(game: Game[S, O], before: S, after: S, events: Sequence[Event], *details: object) -> Markup:
    """What some events came to: the harm done, or else the last of them. The steps are folded."""
    if not events:
        return Markup()
    sentence = changes(game, before, after) or game.say(before, events[-1])
    return result(sentence, story(game, before, events), *details)


def die(face: int, *, counts: bool = True, sides: int = 6) -> Markup:
    """A die as a die, and a lot as a numbered token. One that adds nothing is drawn faint."""
    if sides == 6:
        marks = [tag("circle", cx=x, cy=y, r=2.4) for x, y in _PIPS[face - 1]]
    else:
        marks = [tag("text", face, x=13, y=18.5)]
    body = tag("rect", x=1, y=1, width=24, height=24, rx=5 if sides == 6 else 12)
    classes = ["die", not counts and "idle"]
    return tag("svg", body, *marks, viewBox="0 0 26 26", class_=classes, role="img", aria_label=face)


def dice(roll: Roll) -> Markup:
    faces = (die(f, counts=roll.tally.worth[f - 1] > 0, sides=roll.tally.sides) for f in roll.faces)
    return tag("span", *faces, class_="dice", role="group", aria_label=tr("The dice rolled"))


def thrown(rolls: Iterable[Roll]) -> Markup:
    """The dice just rolled, each handful with what it was for. Lots are left out."""
    handfuls = [
        tag("li", dice(roll), tag("small", str(roll.purpose)))
        for roll in rolls
        if roll.tally.sides == 6 and roll.faces
    ]
    return tag("ul", *handfuls, class_="thrown") if handfuls else Markup()


def story(game: Game[S, O], state: S, events: Iterable[Event]) -> Markup:
    """What happened, step by step."""
    steps = [story_line(game, state, event) for event in events]
    return tag("ol", *steps, class_="story") if steps else Markup()


def story_line(game: Game[S, O], state: S, event: Event) -> Markup:
    return tag("li", *map(dice, event.rolls), game.say(state, event), " ", cite(event.rule))


def objections(game: Game[S, O], state: S, faults: Iterable[Fault]) -> Markup:
    """The first fault in a sentence. Its clause and any other faults are folded."""
    if not (found := list(faults)):
        return Markup()
    more = (verdict(game.say(state, fault), "bad", fault.rule) for fault in found[1:])
    return result(game.say(state, found[0]), *more, tone="bad", rule=found[0].rule)


def odds_chart(chances: Mapping[str, Fraction | float], title: str, sentence: object = None) -> Markup:
    """A small bar chart of labelled chances, in the order given, under a sentence that says what matters."""
    tallest = max(chances.values(), default=1) or 1
    bars = [
        tag(
            "li",
            tag("span", label, class_="outcome"),
            tag("span", class_="bar", style=f"--share: {float(chance / tallest):.3f}"),
            tag("span", percent(chance), class_="chance"),
            title=tr("{name}: {facts}", name=label, facts=str(chance))
            if isinstance(chance, Fraction)
            else None,
        )
        for label, chance in chances.items()
    ]
    chart = tag("ul", *bars, class_=len(bars) > 10 and "crowded", aria_label=title)
    return tag("div", sentence and tag("p", sentence), chart, tag("p", title, class_="axis"), class_="odds")


def facts(*pairs: tuple[object, object]) -> Markup:
    """A row of measurements, each a name over its value."""
    return tag(
        "dl", *(tag("div", tag("dt", name), tag("dd", value)) for name, value in pairs), class_="facts"
    )


def table(head: Sequence[object], rows: Iterable[Sequence[object]], caption: str) -> Markup:
    """A table whose first column names its rows. It scrolls sideways where it must."""
    body = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in rest)) for name, *rest in rows
    )
    header = tag("thead", tag("tr", *(tag("th", name, scope="col") if name else tag("td") for name in head)))
    grid = tag("table", bool(head) and header, tag("tbody", *body))
    return tag("div", grid, class_="ledger", role="group", aria_label=caption, tabindex=0)


def flag(fleet: int) -> Markup:
    """A fleet's pennant, to stand before its name."""
    colours = fleet_colours(fleet)
    shape = tag("polygon", points=" ".join(f"{x * 14 + 1},{y * 11 + 1}" for x, y in colours.pennant))
    return tag("svg", shape, viewBox="0 0 16 13", class_="flag", fill=colours.colour, aria_hidden=True)
