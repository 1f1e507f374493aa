"""The cards that ask the scorer one thing at a time: how much, who sank it, which dice."""

from collections.abc import Iterable, Mapping
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.measures import length
from searoom.games.amiraux.boarding import BOARDING_POWERS, Crew
from searoom.games.amiraux.cards import pact_partners
from searoom.games.amiraux.powers import CARDS, KEG_DAMAGE, KEG_REACH, POWERS, Power
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.tournament import face_down, scoring
from searoom.games.amiraux.tournament.entries import Counter, Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.phases import fights_due
from searoom.games.amiraux.wording import ship_name
from searoom.markup.readouts import cite, die
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import scorer
from searoom.widgets.amiraux.tournament.model import Question
from searoom.widgets.amiraux.tournament.parts import (
    entry_button,
    fleet_name,
    fleet_ships,
    ship_label,
    told,
    type_label,
)
from searoom.widgets.figures import dice_tray
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.controls import button, choice, fold, row, step_button

DAMAGE_KEYS = range(1, 13)


def question_view(ledger: Ledger, question: Question | None) -> Markup | None:
    if question and question.asks == "fought":
        return _fought(ledger, question)
    if ledger.now.wrecks:
        return _wreck(ledger, question)
    if question is None:
        return None
    state, ship = ledger.state, ledger.state.ship(question.ships[0])
    name = ship_name(state, ship.id)
    match question.asks:
        case "sinker":
            answers = (
                (
                    tr("Nobody: a reef, or its own fleet") if by is None else fleet_name(state, by),
                    Entry("damage", question.ships, question.points, by),
                )
                for by in scoring.sinkers(state, ship)
            )
            return _dialog(tr("Who sank {ship}?", ship=name), _answers(answers))
        case "lock":
            targets = {
                s.id: entry_button(type_label(s), Entry("lock", (ship.id, s.id)))
                for s in scoring.boardable(state, ship)
            }
            return _dialog(tr("Which ship does {ship} board?", ship=name), _picker(state, targets))
        case "chain-shot":
            chained = {
                s.id: entry_button(type_label(s), Entry("play", (ship.id, s.id), powers=("chain-shot",)))
                for s in scoring.enemies(state, ship)
            }
            return _dialog(
                join(tr("Which ship does the chain shot hit?"), " ", cite("A8.11")), _picker(state, chained)
            )
        case "pact":
            admirals = (
                (fleet_name(state, fleet), Entry("play", question.ships, fleet=fleet, powers=("pact",)))
                for fleet in pact_partners(state, ship.fleet)
            )
            return _dialog(join(tr("A truce with which fleet?"), " ", cite("A8.14")), _answers(admirals))
        case "unfought":
            return _unfought(state, question)
        case "fight":
            return _fight(ledger, question)
    return _ship(ledger, ship)


def _unfought(state: State, question: Question) -> Markup:
    due = fights_due(state)
    pairs = (
        tr("{ship} against {other}", ship=ship_label(state, a), other=ship_label(state, b)) for a, b in due
    )
    roll = button(
        tr("Roll the boarding"), partial(scorer.ask, asks="fight", ships=question.ships), primary=True
    )
    return _dialog(
        trn("{count} boarding has not been rolled", "{count} boardings have not been rolled", len(due)),
        *(tag("p", pair) for pair in pairs),
        row(roll, entry_button(tr("Go on without rolling"), Entry("next"))),
    )


def _ship(ledger: Ledger, ship: Ship) -> Markup:
    state = ledger.state
    keys = (_damage_key(ledger, ship, points) for points in DAMAGE_KEYS if points <= ship.structure)
    pad = tag("div", *keys, class_="pad", role="group", aria_label=tr("Damage"))
    powers = [
        button(tr(CARDS[power].name), partial(scorer.ask, asks=power, ships=(ship.id,)))
        if power in ("chain-shot", "pact")
        else entry_button(tr(CARDS[power].name), Entry("play", (ship.id,), powers=(power,)))
        for power in face_down.playable(ledger.now, ship)
        if power not in BOARDING_POWERS
    ]
    gift = face_down.can_be_given(state, ship) and state.phase == "discussion"
    others = [
        gift and entry_button(tr("Give it a power card"), Entry("give", (ship.id,))),
        bool(scoring.boardable(state, ship))
        and button(tr("It boards a ship…"), partial(scorer.ask, asks="lock", ships=(ship.id,))),
    ]
    hand = len(state.fleets[ship.fleet].hand)
    counters = row(
        _counter(ship, "treasure", tr("Treasure"), ship.treasure, range(scoring.MOST_TREASURE + 1)),
        _counter(
            ship, "structure", tr("Structure"), ship.structure, range(1, state.kind(ship).structure + 1)
        ),
        state.has_admiral(ship.fleet)
        and _counter(ship, "hand", tr("Powers in hand"), hand, range(len(POWERS) + 1)),
        entry_button(tr("It has no power card"), Entry("correct", (ship.id,), -1, counter="card"))
        if ship.power
        else face_down.can_be_given(state, ship)
        and entry_button(tr("It has a power card"), Entry("give", (ship.id,))),
    )
    words = (
        tr("Tap the damage it takes. It has {count} structure left.", count=ship.structure)
        if ship.structure
        else tr("It is sinking, but still fires in this phase.")
    )
    return _dialog(
        ship_label(state, ship.id),
        tag("p", words),
        pad,
        any(others) and row(*others),
        bool(powers) and fold(tr("It plays a power card"), row(*powers), key="powers", open=bool(ship.power)),
        fold(tr("Treasure and corrections"), counters, key="counters"),
    )


def _damage_key(ledger: Ledger, ship: Ship, points: int) -> Markup:
    """The last key sinks it, and has to ask who did it unless only one fleet can have."""
    if points < ship.structure or ship.evading:
        return entry_button(
            points, Entry("damage", (ship.id,), points), aria_label=tr("{count} damage", count=points)
        )
    label = join(points, tag("small", tr("sinks")))
    spoken = tr("{count} damage, which sinks it", count=points)
    if len(who := scoring.sinkers(ledger.state, ship)) == 1:
        return entry_button(
            label, Entry("damage", (ship.id,), points, who[0]), aria_label=spoken, class_="fatal"
        )
    return button(
        label, partial(scorer.ask, asks="sinker", ships=(ship.id,)), aria_label=spoken, class_="fatal"
    )


def _counter(ship: Ship, counter: Counter, label: str, value: int, allowed: range) -> Markup:
    less, more = (
        step_button(
            sign,
            partial(scorer.enter, entry=Entry("correct", (ship.id,), by, counter=counter)),
            aria_label=spoken,
            disabled=value not in allowed or value + by not in allowed,
        )
        for sign, spoken, by in (
            ("−", tr("{label}: one less", label=label), -1),
            ("+", tr("{label}: one more", label=label), 1),
        )
    )
    return tag(
        "div", tag("span", label), tag("div", less, tag("b", value), more, class_="stepper"), class_="field"
    )


def _fight(ledger: Ledger, question: Question) -> Markup:
    state, faces, sides, asking = ledger.state, question.faces, [], None
    for side, (ship, power) in enumerate(zip(map(state.ship, question.ships), question.powers, strict=True)):
        crew = Crew(ship.structure, power)
        own, faces = faces[: crew.dice], faces[crew.dice :]
        blanks = [tag("span", class_="blank")] * (crew.dice - len(own))
        if blanks and not asking:
            asking = trn(
                "Tap the die that was rolled for {ship}.",
                "Tap the {count} dice that were rolled for {ship}.",
                len(blanks),
                ship=ship_name(state, ship.id),
            )
        bonus = f"2 × {ship.structure}" if crew.bonus != ship.structure else ship.structure
        total = not blanks and tag("b", f" = {sum(own) + crew.bonus}")
        options: dict[Power | None, str] = {
            p: tr(CARDS[p].name) for p in face_down.playable(ledger.now, ship)
        }
        cards = choice(
            tr("Power played"), partial(scorer.arm, side=side), {None: tr("No power"), **options}, power
        )
        working = tag(
            "p",
            tag("span", *map(die, own), *blanks, class_="dice"),
            tr("+ {count} structure", count=bonus),
            total,
        )
        sides.append(
            tag("div", tag("b", ship_label(state, ship.id)), working, bool(options) and cards, class_="crew")
        )
    with within(scorer.rolled):
        keys = dice_tray.die_keys()
        back = step_button(tr("Take one back"), dice_tray.take_back, disabled=not question.faces)
        others = row(back, button(tr("Roll for us"), dice_tray.roll))
    return _dialog(
        join(tr("Boarding"), " ", cite("A7.5")), *sides, tag("p", asking, role="status"), keys, others
    )


def _fought(ledger: Ledger, question: Question) -> Markup:
    """The losses first, to be called out; the working under them, for whoever doubts it."""
    before, state = ledger.moments[-2].state, ledger.state
    losses = []
    for ship in map(state.ship, question.ships):
        lost = before.ship(ship.id).structure - ship.structure
        hurt = tr("loses {lost}, has {left}", lost=lost, left=ship.structure) if lost else tr("no damage")
        fate = hurt if ship.afloat else tr("sinks")
        losses.append(tag("p", ship_label(state, ship.id), tag("b", fate), class_="loss"))
    steps = tag("ol", *told(ledger.now), class_="story")
    working = tag(
        "div", steps, role="group", aria_label=tr("How it was worked out"), tabindex=0, class_="workings"
    )
    done = row(
        button(tr("Undo"), scorer.undo), button(tr("Done"), scorer.close, primary=True, data_escape=True)
    )
    return _dialog(tr("The boarding"), *losses, working, done, closes=False)


def _wreck(ledger: Ledger, question: Question | None) -> Markup:
    state, wreck = ledger.state, ledger.now.wrecks[0]
    if not (question and question.asks == "blast"):
        answers = row(
            entry_button(tr("No"), Entry("no-keg", (wreck,)), True),
            button(tr("Yes, the keg"), partial(scorer.ask, asks="blast", ships=(wreck,))),
        )
        words = tag(
            "p", tr("{ship} sank with a face-down card.", ship=ship_name(state, wreck)), " ", cite("A8.7")
        )
        return _dialog(tr("Was it the Powder Keg?"), words, answers, closes=False)
    near = {
        s.id: step_button(
            type_label(s), partial(scorer.catch, ship=s.id), aria_pressed=s.id in question.ships
        )
        for s in face_down.within_blast(state, state.ship(wreck))
    }
    caught = len(question.ships) - 1
    harm = trn(
        "{damage} damage to {count} ship", "{damage} damage to {count} ships", caught, damage=KEG_DAMAGE
    )
    return _dialog(
        tr("Which ships are within {reach} of the wreck?", reach=length(KEG_REACH, "in", exact=True)),
        _picker(state, near),
        row(entry_button(harm if caught else tr("No ship is that near"), Entry("keg", question.ships), True)),
    )


def _picker(state: State, buttons: Mapping[str, Markup]) -> Markup:
    """Buttons by ship id, each in the place that its ship has on the table's own page."""
    groups = []
    for fleet in sorted({state.ship(ship).fleet for ship in buttons}):
        places = tag("div", *(buttons.get(ship.id, tag("span")) for ship in fleet_ships(state, fleet)))
        name = tag("p", fleet_name(state, fleet))
        groups.append(
            tag("div", name, places, role="group", aria_label=state.fleets[fleet].name, class_="picker")
        )
    return join(*groups)


def _answers(answers: Iterable[tuple[object, Entry]]) -> Markup:
    return tag("div", *(entry_button(label, entry) for label, entry in answers), class_="answers")


def _dialog(title: object, *contents: object, closes: bool = True) -> Markup:
    close = closes and button(tr("Close"), scorer.close, class_="quiet", data_escape=True)
    heading = tag("header", tag("h3", title, id="slip-title"), close)
    return tag(
        "div", heading, *contents, role="dialog", aria_labelledby="slip-title", class_="slip", data_key="slip"
    )
