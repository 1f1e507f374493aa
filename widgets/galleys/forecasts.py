"""What an order would come to before its dice are rolled: measurements, pools, odds and a sentence."""

from collections.abc import Mapping
from fractions import Fraction

from markupsafe import Markup

from searoom.core.language import number, percent, template, tr, trn
from searoom.core.measures import length
from searoom.core.palette import fleet_colours
from searoom.games.galleys import moves
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.dice_tests import PASS_MARKS, Discipline
from searoom.games.galleys.names import ship_name, short_name
from searoom.games.galleys.odds import BoardingOdds, boarding_odds, ram_odds, round_odds
from searoom.games.galleys.orders import Fight, Manoeuvre, Move, Order, Wheel
from searoom.games.galleys.ramming import Ram, ram_of
from searoom.games.galleys.state import State
from searoom.games.galleys.sums import Sum
from searoom.games.galleys.wording import term_text
from searoom.markup.readouts import Tone, facts, flag, odds_chart, result
from searoom.markup.tags import join, tag
from searoom.widgets.galleys.steering import limit_words

_RAM_KINDS: Mapping[str, tuple[str, Tone, str]] = {
    "periplous": (
        template("A ram in the side or rear (a periplous): {dice}, and {chance} to sink it."),
        "good",
        "G6.8",
    ),
    "front": (template("A ram on the front: {dice}, and {chance} to sink it."), "plain", "G6.1"),
    "through_zone": (
        template("An ordinary ram, as it crosses the enemy's zone: {dice}, and {chance} to sink it."),
        "warn",
        "G6.8",
    ),
    "friend": (template("That rams a friend: {dice}, and {chance} to sink it."), "bad", "G6.4"),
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
    if wrecked:
        warning = tr("{ship} would touch land, and sink.", ship=ship_name(state, wrecked[0]))
        return result(warning, measurements(state, order), tone="bad", rule="G4.5")
    return result(move_words(state, order), measurements(state, order), rule="G4.1")


def move_words(state: State, order: Manoeuvre) -> str:
    """A move that meets nothing, with the limit that it has reached."""
    move, ship = moves.plan(state, order), ship_name(state, order.ship)
    if isinstance(order, Wheel):
        cost = length(moves.wheel_cost(state.rules, move.angle) + move.distance, "cm")
        angle = number(abs(move.angle), 1)
        words = tr(
            "{ship} turns {angle}°, and uses {length} of its move.", ship=ship, angle=angle, length=cost
        )
    elif order.distance < 0:
        words = tr(
            "{ship} backs off {length}, and is disordered.", ship=ship, length=length(-move.distance, "cm")
        )
    else:
        words = tr("{ship} rows {length}.", ship=ship, length=length(move.distance, "cm"))
    return " ".join(filter(None, (words, limit_words(state, order))))


def dice_count(count: int) -> str:
    return trn("{count} die", "{count} dice", count)


def ram_in(state: State, order: Order) -> Ram | None:
    """The ram that an order ends in, if it does."""
    return ram_of(state, moves.plan(state, order)) if isinstance(order, Move | Wheel) else None


def measurements(state: State, order: Manoeuvre) -> Markup:
    """What a ruler would show of an order, legal or not."""
    ship, run = state.ship(order.ship), length(abs(order.distance), "cm")
    if isinstance(order, Wheel):
        return facts(
            (tr("The turn costs"), length(moves.wheel_cost(state.rules, order.angle), "cm")),
            *([(tr("Then forwards"), run)] if order.distance else []),
            (tr("Full move"), length(state.rate(ship), "cm", exact=True)),
            (tr("Widest turn"), f"{number(moves.widest_wheel(state, ship), 1)}°"),
        )
    if order.distance < 0:
        return facts(
            (tr("Backwards"), run),
            (tr("At most"), length(moves.furthest_back(state, ship), "cm", exact=True)),
        )
    rate = length(moves.column_rate(state, (ship.id, *order.column)), "cm", exact=True)
    return facts(
        (tr("Forwards"), run), (tr("Slowest ship's move") if order.column else tr("Full move"), rate)
    )


def working(parts: Sum, total: object, lead: object = None) -> Markup:
    """A sum laid out term by term: 3 VBU + 2 impetus = 5 dice."""
    terms = (
        tag("span", "− " if t.value < 0 else "+ " if i else "", tag("b", abs(t.value)), f" {term_text(t)} ")
        for i, t in enumerate(parts.terms)
    )
    return tag("p", lead and tag("span", lead, " "), *terms, tag("strong", "= ", total), class_="working")


def pool(dice: Sum, lead: object = None) -> Markup:
    return working(dice, dice_count(dice.total), lead)


def ram_forecast(state: State, ram: Ram, *details: object, for_target: bool = False) -> Markup:
    """What kind of ram it is, its dice, and what its target stands to lose."""
    text, tone, rule = _RAM_KINDS[ram.kind]
    if for_target:
        text, tone = template("If it stays, it is rammed: {dice}, and {chance} to sink it."), "warn"
    sentence = tr(text, dice=dice_count(ram.pool.total), chance=percent(ram_odds(ram).sunk))
    return result(sentence, pool(ram.pool), ram_chart(state, ram), *details, tone=tone, rule=rule)


def ram_chart(state: State, ram: Ram) -> Markup:
    chances, target = ram_odds(ram), ship_name(state, ram.target)
    bars = {tr("sunk") if loss == ram.condition.vbu else str(loss): p for loss, p in chances.loss.items()}
    sentence = (
        tr(
            "{hit} to hit, and {dragged} to go down with it.",
            hit=percent(chances.hit),
            dragged=percent(chances.dragged),
        )
        if chances.dragged
        else tr("{hit} to hit.", hit=percent(chances.hit))
    )
    return odds_chart(bars, tr("Strength (VBU) that {ship} loses", ship=target), sentence)


def boarding_pools(state: State, ship: str, target: str) -> Markup:
    """The dice of every ship in the next round."""
    lines = []
    for crew in next_round(state, ship, target):
        for fighter, dice in zip(crew.fighters, crew.pools, strict=True):
            main = len(crew.fighters) > 1 and fighter is crew.main
            lead = tr(
                template("{ship} (main):") if main else template("{ship}:"),
                ship=short_name(state, fighter.id),
            )
            lines.append(pool(dice, join(flag(fighter.fleet), lead)))
    return join(*lines)


def boarding_forecast(state: State, ship: str, target: str, *details: object) -> Markup:
    """Every pool, and who is likely to be captured: in this round, and if it is fought to the end.

    The odds to the end are left out where both sides have several ships, as they take too long to work out.
    """
    starters, others = next_round(state, ship, target)
    first, second = starters.main, others.main
    now = round_odds(state, ship, target)
    chances = {tr("This round"): (now.captured(second.id), now.captured(first.id))}
    if min(len(starters.fighters), len(others.fighters)) == 1:
        end = boarding_odds(state, ship, target)
        taken = [_all_taken(end, [each.id for each in crew.fighters]) for crew in (others, starters)]
        chances[tr("Fought to the end")] = taken[0], taken[1]
    bars = (contest(when, (first.fleet, won), (second.fleet, lost)) for when, (won, lost) in chances.items())
    legend = (
        tag("span", flag(a.fleet), tr("{fleet} captures", fleet=state.fleets[a.fleet].name))
        for a in (first, second)
    )
    ours, theirs = (sum(dice.total for dice in crew.pools) for crew in (starters, others))
    sentence = tr(
        "{fleet} rolls {dice}, and {enemy} rolls {enemy_dice}.",
        fleet=state.fleets[first.fleet].name,
        dice=dice_count(ours),
        enemy=state.fleets[second.fleet].name,
        enemy_dice=dice_count(theirs),
    )
    contests = tag("div", tag("p", *legend), *bars, class_="contests")
    return result(sentence, boarding_pools(state, ship, target), contests, *details, rule="G7.3")


def _all_taken(odds: BoardingOdds, ships: list[str]) -> Fraction:
    places = [odds.ships.index(ship) for ship in ships]
    return sum(
        (chance for left, chance in odds.after.items() if not any(left[i] for i in places)), Fraction(0)
    )


def contest(title: str, left: tuple[int, Fraction], right: tuple[int, Fraction]) -> Markup:
    """Two fleets' chances, as a bar that each fills from its own end."""
    shares = (
        tag("i", style=f"width: {float(p):.1%}; background: {fleet_colours(fleet).colour}")
        for fleet, p in (left, right)
    )
    words = tag("p", tag("b", percent(left[1])), " ", tag("span", title), " ", tag("b", percent(right[1])))
    return tag("div", words, tag("div", *shares, class_="gauge"), class_="contest")


def discipline_forecast(test: Discipline, *details: object) -> Markup:
    """The face that she needs; folded, the pass mark and what changes it."""
    needs = (
        tr(
            "The crew must roll {face} or more: a {chance} chance.",
            face=test.needs,
            chance=percent(test.chance),
        )
        if test.chance
        else tr("The crew cannot pass this test.")
    )
    mark = tag(
        "p", tr("A crew of grade {grade} needs {mark}.", grade=test.grade, mark=PASS_MARKS[test.grade])
    )
    changed = bool(test.modifiers.terms) and working(
        test.modifiers, f"{test.modifiers.total:+}", tr("Added to the die:")
    )
    return result(needs, mark, changed, *details, rule="G3.3")
