"""The odds of a salvo and of a boarding, each as a sentence with its chart folded under it."""

from markupsafe import Markup

from searoom.core.language import percent, tr, trn
from searoom.core.measures import length
from searoom.core.palette import fleet_colours
from searoom.games.amiraux.aiming import HITS_ON, Aim
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.odds import aim_odds, fates, fight_odds
from searoom.games.amiraux.powers import HIDDEN
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording import ship_name
from searoom.markup.readouts import flag, odds_chart, result
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.controls import aside

Powers = tuple[str | None, str | None]


def aim_words(aim: Aim, *limits: float) -> str:
    """Such as "6.5″ away, short range: 3 dice, hitting on 3 or more". `limits` are the ranges."""
    assert aim.sighting
    far, needs = length(aim.sighting.range, "in", 0, *limits), HITS_ON[aim.sighting.band]
    if aim.sighting.band == "short":
        return trn(
            "{far} away, short range: {count} die, hitting on {needs} or more",
            "{far} away, short range: {count} dice, hitting on {needs} or more",
            aim.dice,
            far=far,
            needs=needs,
        )
    return trn(
        "{far} away, long range: {count} die, hitting on {needs} or more",
        "{far} away, long range: {count} dice, hitting on {needs} or more",
        aim.dice,
        far=far,
        needs=needs,
    )


def salvo_sentence(state: State, aim: Aim) -> str:
    odds = aim_odds(aim)
    sinks = sum(chance for points, chance in odds.items() if points >= state.ship(aim.target).structure > 0)
    hit = percent(1 - odds.get(0, 0))
    if sinks:
        return tr("{hit} to hit, and {sink} to sink it.", hit=hit, sink=percent(sinks))
    return tr("{hit} to hit.", hit=hit)


def damage_chart(aim: Aim) -> Markup:
    return odds_chart({str(points): p for points, p in sorted(aim_odds(aim).items())}, tr("Damage"))


def shot_result(state: State, ship: str, aim: Aim, *details: object) -> Markup:
    """A shot that can be taken, before its dice are rolled."""
    sentence = trn(
        "{ship} can fire {count} die at {target}, hitting on {needs} or more.",
        "{ship} can fire {count} dice at {target}, hitting on {needs} or more.",
        aim.dice,
        ship=ship_name(state, ship),
        target=ship_name(state, aim.target),
        needs=aim.sighting and HITS_ON[aim.sighting.band],
    )
    measured = tag("p", aim_words(aim, state.rules.short_range, state.rules.long_range))
    chance = tag("p", salvo_sentence(state, aim))
    return result(sentence, measured, chance, damage_chart(aim), *details, tone="good", rule="A6.6")


def salvo_chart(state: State, aim: Aim) -> Markup:
    """For an aim from `aiming.aim` that has no fault."""
    return result(salvo_sentence(state, aim), damage_chart(aim), rule="A6.6")


def boarding_chart(state: State, ship: str, other: str, powers: Powers = (None, None)) -> Markup:
    """Who is afloat if it is fought to the end. Powers count for the first roll."""
    ships = state.ship(ship), state.ship(other)
    first, second = (Crew(each.structure, power) for each, power in zip(ships, powers, strict=True))
    names = [ship_name(state, each.id) for each in ships]
    ends = fates(fight_odds(first, second, state.rules))
    shares = (
        (ends["first"], fleet_colours(ships[0].fleet).colour, join(flag(ships[0].fleet), names[0])),
        (ends["neither"], "var(--faded)", tr("both sink")),
        (ends["second"], fleet_colours(ships[1].fleet).colour, join(flag(ships[1].fleet), names[1])),
    )
    bar = (tag("i", style=f"flex: {float(p):.4f}; background: {colour}") for p, colour, _ in shares if p)
    key = (tag("li", tag("b", percent(chance)), tag("span", who)) for chance, _, who in shares)
    return tag(
        "div",
        tag("p", tr("If they fight to the end, who stays afloat?")),
        tag("div", *bar, class_="tug", aria_hidden=True),
        tag("ul", *key),
        any(each.power == HIDDEN for each in ships)
        and aside(tr("A face-down card is not counted, and may change this.")),
        class_="duel",
    )
