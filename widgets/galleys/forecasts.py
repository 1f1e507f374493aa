"""What an order would come to before its dice are rolled: measurements, pools, odds and a sentence."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from markupsafe import Markup

from searoom.core.dice import Listed
from searoom.core.language import number, percent, template, tr
from searoom.core.measures import length
from searoom.core.palette import fleet_colours
from searoom.games.galleys import moves
from searoom.games.galleys.boarding import next_round, pool_rule
from searoom.games.galleys.dice_tests import PASS_MARKS
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.events import Aground, FurtherMoveTested, RallyTested
from searoom.games.galleys.moving import sail
from searoom.games.galleys.names import ship_name, short_name
from searoom.games.galleys.odds import BoardingOdds, boarding_odds, ram_odds, round_odds
from searoom.games.galleys.orders import Fight, Manoeuvre, Move, Order, Wheel
from searoom.games.galleys.ramming import Ram, ram_of
from searoom.games.galleys.state import State
from searoom.games.galleys.sums import Sum
from searoom.games.galleys.wording import say, term_text
from searoom.games.galleys.wording.phrases import dice as dice_count
from searoom.games.galleys.wording.phrases import signed
from searoom.markup.readouts import Tone, facts, flag, odds_chart, result, verdict, why
from searoom.markup.tags import join, tag
from searoom.widgets.galleys.steering import limit_words

_RAM_KINDS: Mapping[str, tuple[str, Tone]] = {
    "periplous": (
        template("A ram in the side or rear (a periplous): {dice}, and {chance} to sink it."),
        "good",
    ),
    "front": (template("A ram on the front: {dice}, and {chance} to sink it."), "plain"),
    "through_zone": (
        template("An ordinary ram, as it crosses the enemy's zone: {dice}, and {chance} to sink it."),
        "warn",
    ),
    "friend": (template("That rams a friend: {dice}, and {chance} to sink it."), "bad"),
}


def evasion_result(evaded: State, attack: Manoeuvre, target: str, *details: object) -> Markup:
    """Once the target has evaded, and before the attacker has moved."""
    ram, ship = ram_in(evaded, attack), ship_name(evaded, target)
    if ram is None:
        return result(
            tr("{ship} gets out of the way, and there is no ram.", ship=ship), *details, tone="good"
        )
    if ram.target == target:
        sentence = tr("{ship} evades, but not far enough: it is rammed.", ship=ship)
    else:
        other = ship_name(evaded, ram.target)
        sentence = tr("{ship} gets out of the way, and {other} is rammed instead.", ship=ship, other=other)
    return result(sentence, pool(evaded, ram.pool), *details, tone="warn", rule=ram.rule)


def forecast(state: State, order: Order) -> Markup:
    """For any legal order; empty for one that has nothing to measure or to roll."""
    if isinstance(order, Fight):
        return boarding_forecast(state, order.ship, order.target)
    if not isinstance(order, Move | Wheel):
        return Markup()
    move = moves.plan(state, order)
    ram = ram_of(state, move)
    wrecks = join(
        *(
            verdict(tr("{ship} would touch land, and sink.", ship=ship_name(state, part.ship)), "bad")
            for part in (move, *move.followers)
            if part.stop == "land"
        )
    )
    if ram or wrecks:
        return join(
            wrecks, ram_forecast(state, ram) if ram else why(measurements(state, order), rule=Aground.rule)
        )
    # With no ram there are no dice, so the engine can make the move and say what it did.
    events = sail(state, order, move, Listed()).events
    words = *(say(state, event) for event in events), limit_words(state, order)
    return result(" ".join(words).strip(), measurements(state, order), rule=events[0].rule)


def ram_in(state: State, order: Order) -> Ram | None:
    """The ram that an order ends in, if it does."""
    return ram_of(state, moves.plan(state, order)) if isinstance(order, Move | Wheel) else None


def measurements(state: State, order: Manoeuvre) -> Markup:
    """What a ruler would show of an order, legal or not."""
    ship, run = state.ship(order.ship), length(abs(order.distance), "cm")
    if isinstance(order, Wheel):
        return facts(
            (tr("The wheel costs"), length(moves.wheel_cost(state.rules, order.angle), "cm")),
            *([(tr("Then forwards"), run)] if order.distance else []),
            (tr("Full move"), length(state.rate(ship), "cm", exact=True)),
            (tr("Widest wheel"), f"{number(moves.widest_wheel(state, ship), 1)}°"),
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


def working(state: State, parts: Sum, total: object, lead: object = None) -> Markup:
    """A sum laid out term by term: 3 VBU + 2 impetus = 5 dice."""
    terms = (
        tag(
            "span",
            "− " if t.value < 0 else "+ " if i else "",
            tag("b", abs(t.value)),
            f" {term_text(t, partial(ship_name, state))} ",
        )
        for i, t in enumerate(parts.terms)
    )
    return tag("p", lead and tag("span", lead, " "), *terms, tag("strong", "= ", total), class_="working")


def pool(state: State, dice: Sum, lead: object = None) -> Markup:
    return working(state, dice, dice_count(dice.total), lead)


def ram_forecast(state: State, ram: Ram, *, aside: str = "", for_target: bool = False) -> Markup:
    """What kind of ram it is, its dice, and what its target stands to lose."""
    text, tone = _RAM_KINDS[ram.kind]
    if for_target:
        text, tone = template("If it stays, it is rammed: {dice}, and {chance} to sink it."), "warn"
    sentence = tr(text, dice=dice_count(ram.pool.total), chance=percent(ram_odds(ram).sunk))
    return result(
        f"{sentence} {aside}".strip(), pool(state, ram.pool), ram_chart(state, ram), tone=tone, rule=ram.rule
    )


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
            lines.append(pool(state, dice, join(flag(fighter.fleet), lead)))
    return join(*lines)


def boarding_forecast(state: State, ship: str, target: str, *details: object, aside: str = "") -> Markup:
    """Every pool, and who is likely to be captured: in this round, and if it is fought to the end.

    The odds to the end are left out where both sides have several ships, as they take too long to work out.
    """
    starters, others = next_round(state, ship, target)
    first, second = starters.main, others.main
    now = round_odds(state, ship, target)
    # A round can take only a main ship, and the whole fight takes them all.
    crowded = len(starters.fighters) + len(others.fighters) > 2
    this_round = tr("The main ship, in this round") if crowded else tr("This round")
    to_the_end = tr("Every ship, fought to the end") if crowded else tr("Fought to the end")
    supposed = None
    chances = {this_round: (now.captured(second.id), now.captured(first.id))}
    if min(len(starters.fighters), len(others.fighters)) == 1:
        end = boarding_odds(state, ship, target)
        taken = [_all_taken(end, [each.id for each in crew.fighters]) for crew in (others, starters)]
        chances[to_the_end] = taken[0], taken[1]
        supposed = tag("p", tr("The odds to the end suppose that no ship rallies, backs off or joins in."))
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
    folded = boarding_pools(state, ship, target), supposed, *details
    return join(
        verdict(f"{sentence} {aside}".strip()),
        contests,
        why(*folded, rule=pool_rule(*starters.pools, *others.pools)),
    )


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


def discipline_forecast(state: State, ships: Sequence[str], move: int = 0, *details: object) -> Markup:
    """The face needed to rally, or else for that `move`; folded, the pass mark and what changes it."""
    test = discipline(state, ships, move)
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
        state, test.modifiers, signed(test.modifiers.total), tr("Added to the die:")
    )
    return result(needs, mark, changed, *details, rule=(FurtherMoveTested if move else RallyTested).rule)
