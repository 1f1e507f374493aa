"""What an order would come to before its dice are rolled: measurements, pools, odds and a sentence."""

from collections.abc import Mapping
from fractions import Fraction

from markupsafe import Markup

from searoom.core.events import listed, number
from searoom.games.galleys import moves
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.discipline import PASS_MARKS, Discipline
from searoom.games.galleys.names import ship_name, short_name
from searoom.games.galleys.odds import boarding_odds, ram_odds, round_odds
from searoom.games.galleys.orders import Fight, Manoeuvre, Move, Order, Wheel
from searoom.games.galleys.ramming import Ram, ram_of
from searoom.games.galleys.state import State
from searoom.games.galleys.sums import Sum
from searoom.games.galleys.wording import term_text
from searoom.games.galleys.wording.phrases import capital, side, signed
from searoom.markup.readouts import Tone, facts, flag, odds_chart, percent, verdict
from searoom.markup.tags import join, tag

_RAM_KINDS: Mapping[str, tuple[str, Tone, str]] = {
    "periplous": ("A periplous: she strikes the side or stern from outside the zone.", "good", "G6.8"),
    "front": ("An ordinary ram: she strikes the front.", "plain", "G6.1"),
    "through_zone": ("An ordinary ram: she crosses the zone, so it is no periplous.", "warn", "G6.8"),
    "friend": ("She rams a friend!", "bad", "G6.4"),
}


def forecast(state: State, order: Order) -> Markup:
    """For any legal order; empty for one that has nothing to measure or to roll."""
    if isinstance(order, Fight):
        return boarding_forecast(state, order.ship, order.target)
    if not isinstance(order, Move | Wheel):
        return Markup()
    move = moves.plan(state, order)
    if ram := ram_of(state, move):
        return ram_forecast(state, ram)
    wrecked = [part.ship for part in (move, *move.followers) if part.stop == "land"]
    warnings = (f"{capital(ship_name(state, ship))} would touch land, and sink." for ship in wrecked)
    return join(measurements(state, order), *(verdict(text, "bad", "G4.5") for text in warnings))


def ram_in(state: State, order: Order) -> Ram | None:
    """The ram that an order ends in, if it does."""
    return ram_of(state, moves.plan(state, order)) if isinstance(order, Move | Wheel) else None


def measurements(state: State, order: Manoeuvre) -> Markup:
    """What a ruler would show of an order, legal or not."""
    ship, run = state.ship(order.ship), f"{number(abs(order.distance))} cm"
    if isinstance(order, Wheel):
        return facts(
            (f"To {side(order.angle)}", f"{number(abs(order.angle), 1)}°"),
            ("It costs", f"{number(moves.wheel_cost(state.rules, order.angle))} cm"),
            *([("Then ahead", run)] if order.distance else []),
            ("Her rate", f"{number(state.rate(ship))} cm"),
            ("Widest", f"{number(moves.widest_wheel(state, ship), 1)}°"),
        )
    if order.distance < 0:
        return facts(("Astern", run), ("At most", f"{number(moves.furthest_back(state, ship))} cm"))
    rate = moves.column_rate(state, (ship.id, *order.column))
    return facts(("Ahead", run), ("Slowest rate" if order.column else "Her rate", f"{number(rate)} cm"))


def working(parts: Sum, total: object, lead: object = None) -> Markup:
    """A sum laid out term by term: 3 VBU + 2 impetus = 5 dice."""
    terms = (
        tag("span", "− " if t.value < 0 else "+ " if i else "", tag("b", abs(t.value)), f" {term_text(t)} ")
        for i, t in enumerate(parts.terms)
    )
    return tag("p", lead and tag("span", lead, " "), *terms, tag("strong", "= ", total), class_="working")


def pool(dice: Sum, lead: object = None) -> Markup:
    return working(dice, f"{dice.total} {'die' if dice.total == 1 else 'dice'}", lead)


def ram_forecast(state: State, ram: Ram, *, for_target: bool = False) -> Markup:
    """What kind of ram it is, its dice, and what its target stands to lose."""
    text, tone, rule = _RAM_KINDS[ram.kind]
    if for_target:
        text, tone = f"If she stands, she is rammed{' in a periplous' * (ram.kind == 'periplous')}.", "warn"
    return join(verdict(text, tone, rule), pool(ram.pool), ram_chart(state, ram))


def ram_chart(state: State, ram: Ram) -> Markup:
    chances, target = ram_odds(ram), ship_name(state, ram.target)
    bars = {"sunk" if loss == ram.condition.vbu else str(loss): p for loss, p in chances.loss.items()}
    dragged = f", {percent(chances.dragged)} to go down with her" if chances.dragged else ""
    sentence = join(
        f"{percent(chances.hit)} to hit, ", tag("b", percent(chances.sunk)), f" to sink her{dragged}."
    )
    return odds_chart(bars, f"VBU that {target} loses", sentence)


def boarding_pools(state: State, ship: str, target: str) -> Markup:
    """The dice of every ship in the next round."""
    lines = []
    for crew in next_round(state, ship, target):
        for fighter, dice in zip(crew.fighters, crew.pools, strict=True):
            main = len(crew.fighters) > 1 and fighter is crew.main and " (main)"
            lines.append(
                pool(dice, join(flag(fighter.fleet), capital(short_name(state, fighter.id)), main, ":"))
            )
    return join(*lines)


def boarding_forecast(state: State, ship: str, target: str) -> Markup:
    """Every pool, and who is likely to be captured: in this round, and if it is fought to the end.

    The odds to the end are left out of a melee of more than two, where they take too long to work out.
    """
    starters, others = next_round(state, ship, target)
    first, second = starters.main, others.main
    horizons = {"This round": round_odds(state, ship, target)}
    if len(starters.fighters) == len(others.fighters) == 1:
        horizons["Fought to the end"] = boarding_odds(state, ship, target)
    bars = (
        contest(when, (first.fleet, odds.captured(second.id)), (second.fleet, odds.captured(first.id)))
        for when, odds in horizons.items()
    )
    legend = (tag("span", flag(a.fleet), f"{state.fleets[a.fleet].name} captures") for a in (first, second))
    return join(boarding_pools(state, ship, target), tag("div", tag("p", *legend), *bars, class_="contests"))


def contest(title: str, left: tuple[int, Fraction], right: tuple[int, Fraction]) -> Markup:
    """Two fleets' chances, as a bar that each fills from its own end."""
    shares = (tag("i", style=f"width: {float(p):.1%}", class_=f"fleet-{fleet}") for fleet, p in (left, right))
    words = tag("p", tag("b", percent(left[1])), " ", tag("span", title), " ", tag("b", percent(right[1])))
    return tag("div", words, tag("div", *shares, class_="gauge"), class_="contest")


def discipline_forecast(test: Discipline) -> Markup:
    """The pass mark, what changes it, and the face that she needs."""
    changes = listed(f"{signed(term.value)} {term_text(term)}" for term in test.modifiers.terms)
    needs = f"She must roll {test.needs}{' or more' * (test.needs < 6)}" if test.chance else "She cannot pass"
    mark = f"Grade {test.grade} needs {PASS_MARKS[test.grade]}{changes and f', and her die has {changes}'}. "
    return tag("p", mark, tag("b", f"{needs}: {percent(test.chance)}."))
