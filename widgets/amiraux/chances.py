"""The odds of a salvo and of a boarding, each as a small chart under a sentence."""

from markupsafe import Markup

from searoom.core.events import counted, number
from searoom.core.palette import fleet_colours
from searoom.games.amiraux.aiming import HITS_ON, Aim
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.odds import aim_odds, fates, fight_odds
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording import ship_name
from searoom.markup.readouts import flag, odds_chart, percent
from searoom.markup.tags import join, tag

Powers = tuple[str | None, str | None]


def aim_words(aim: Aim) -> str:
    """Such as "6.5 in, short range: 3 dice, hitting on 3 or more"."""
    assert aim.sighting
    band = aim.sighting.band
    dice = counted(aim.dice, "die", "dice")
    return f"{number(aim.sighting.range)} in, {band} range: {dice}, hitting on {HITS_ON[band]} or more"


def salvo_sentence(state: State, aim: Aim) -> str:
    odds = aim_odds(aim)
    mean = sum(points * chance for points, chance in odds.items())
    sinks = sum(chance for points, chance in odds.items() if points >= state.ship(aim.target).structure > 0)
    sinking = f", {percent(sinks)} to sink her" if sinks else ""
    return f"{percent(1 - odds.get(0, 0))} to hit{sinking}; {number(float(mean), 1)} damage on average."


def salvo_chart(state: State, aim: Aim) -> Markup:
    """For an aim from `aiming.aim` that has no fault."""
    bars = {str(points): chance for points, chance in sorted(aim_odds(aim).items())}
    return odds_chart(bars, "Damage", salvo_sentence(state, aim))


def boarding_chart(state: State, ship: str, other: str, powers: Powers = (None, None)) -> Markup:
    """Who is afloat if it is fought to the end. Powers count for the first roll."""
    ships = state.ship(ship), state.ship(other)
    first, second = (Crew(each.structure, power) for each, power in zip(ships, powers, strict=True))
    names = [ship_name(state, each.id) for each in ships]
    ends = fates(fight_odds(first, second, state.rules))
    shares = (
        (ends["first"], fleet_colours(ships[0].fleet).colour, join(flag(ships[0].fleet), names[0])),
        (ends["neither"], "var(--faded)", "both sink"),
        (ends["second"], fleet_colours(ships[1].fleet).colour, join(flag(ships[1].fleet), names[1])),
    )
    bar = (tag("i", style=f"flex: {float(p):.4f}; background: {colour}") for p, colour, _ in shares if p)
    key = (tag("li", tag("b", percent(chance)), tag("span", who)) for chance, _, who in shares)
    return tag(
        "div",
        tag("p", "Fought to the end, who is left afloat?"),
        tag("div", *bar, class_="tug", aria_hidden=True),
        tag("ul", *key),
        class_="duel",
    )
