"""The cards that ask the scorer one thing at a time: how much, who sank her, which dice."""

from collections.abc import Iterable, Mapping
from functools import partial

from markupsafe import Markup

from searoom.core.events import counted
from searoom.games.amiraux.boarding import BOARDING_POWERS, Crew
from searoom.games.amiraux.cards import pact_partners
from searoom.games.amiraux.powers import CARDS, KEG_DAMAGE, KEG_REACH, POWERS, Power
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.tournament import face_down, scoring
from searoom.games.amiraux.tournament.entries import Counter, Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.markup.readouts import cite, die
from searoom.markup.tags import join, tag
from searoom.widgets import tray
from searoom.widgets.actions import within
from searoom.widgets.amiraux.tournament import scorer
from searoom.widgets.amiraux.tournament.model import Question
from searoom.widgets.amiraux.tournament.parts import entry_button, fleet_name, fleet_ships, ship_name, told
from searoom.widgets.controls import button, choice, fold, row, step_button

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
                    "Nobody: a reef, or her own fleet" if by is None else fleet_name(state, by),
                    Entry("damage", question.ships, question.points, by),
                )
                for by in scoring.sinkers(state, ship)
            )
            return _dialog(join("Who sank ", name, "?"), _answers(answers))
        case "lock":
            targets = {
                s.id: entry_button(s.type.capitalize(), Entry("lock", (ship.id, s.id)))
                for s in scoring.boardable(state, ship)
            }
            return _dialog(join(name, " boards which ship?"), _picker(state, targets))
        case "chain-shot":
            chained = {
                s.id: entry_button(
                    s.type.capitalize(), Entry("play", (ship.id, s.id), powers=("chain-shot",))
                )
                for s in scoring.enemies(state, ship)
            }
            return _dialog(join("Which ship is chained? ", cite("A8.11")), _picker(state, chained))
        case "pact":
            admirals = (
                (fleet_name(state, fleet), Entry("play", question.ships, fleet=fleet, powers=("pact",)))
                for fleet in pact_partners(state, ship.fleet)
            )
            return _dialog(join("A truce with which admiral? ", cite("A8.14")), _answers(admirals))
        case "fight":
            return _fight(ledger, question)
    return _ship(ledger, ship)


def _ship(ledger: Ledger, ship: Ship) -> Markup:
    state = ledger.state
    keys = (_damage_key(ledger, ship, points) for points in DAMAGE_KEYS if points <= ship.structure)
    pad = tag("div", *keys, class_="pad", role="group", aria_label="Damage")
    powers = [
        button(CARDS[power].name, partial(scorer.ask, asks=power, ships=(ship.id,)))
        if power in ("chain-shot", "pact")
        else entry_button(CARDS[power].name, Entry("play", (ship.id,), powers=(power,)))
        for power in face_down.playable(ledger.now, ship)
        if power not in BOARDING_POWERS
    ]
    gift = face_down.can_be_given(state, ship) and state.phase == "discussion"
    others = [
        gift and entry_button("She is given a power", Entry("give", (ship.id,))),
        bool(scoring.boardable(state, ship))
        and button("She boards…", partial(scorer.ask, asks="lock", ships=(ship.id,))),
    ]
    hand = len(state.fleets[ship.fleet].hand)
    counters = row(
        _counter(ship, "treasure", "Treasure", ship.treasure, range(scoring.MOST_TREASURE + 1)),
        _counter(ship, "structure", "Structure", ship.structure, range(1, state.kind(ship).structure + 1)),
        state.has_admiral(ship.fleet)
        and _counter(ship, "hand", "Powers in hand", hand, range(len(POWERS) + 1)),
        entry_button("She has no power", Entry("correct", (ship.id,), -1, counter="card"))
        if ship.power
        else face_down.can_be_given(state, ship)
        and entry_button("She has a power", Entry("give", (ship.id,))),
    )
    words = f"Damage to her {ship.structure} structure" if ship.structure else "Sinking, but she still fires"
    return _dialog(
        ship_name(state, ship.id),
        tag("p", words, class_="kicker"),
        pad,
        any(others) and row(*others),
        bool(powers) and fold("She plays a power", row(*powers), key="powers", open=bool(ship.power)),
        fold("Treasure and corrections", counters, key="counters"),
    )


def _damage_key(ledger: Ledger, ship: Ship, points: int) -> Markup:
    """The last key sinks her, and has to ask who did it unless only one fleet can have."""
    if points < ship.structure or ship.evading:
        return entry_button(points, Entry("damage", (ship.id,), points), aria_label=f"{points} damage")
    label = join(points, tag("small", "sinks"))
    spoken = f"{points} damage, which sinks her"
    if len(who := scoring.sinkers(ledger.state, ship)) == 1:
        return entry_button(
            label, Entry("damage", (ship.id,), points, who[0]), aria_label=spoken, class_="fatal"
        )
    return button(
        label, partial(scorer.ask, asks="sinker", ships=(ship.id,)), aria_label=spoken, class_="fatal"
    )


def _counter(ship: Ship, counter: Counter, label: str, value: int, allowed: range) -> Markup:
    less, more = (
        entry_button(
            sign,
            Entry("correct", (ship.id,), by, counter=counter),
            aria_label=f"{label}: one {word}",
            disabled=value not in allowed or value + by not in allowed,
        )
        for sign, word, by in (("−", "less", -1), ("+", "more", 1))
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
            asking = join(f"Tap {counted(len(blanks), 'die', 'dice')} for ", ship_name(state, ship.id))
        bonus = f"2 × {ship.structure}" if crew.bonus != ship.structure else ship.structure
        total = not blanks and tag("b", f" = {sum(own) + crew.bonus}")
        options: dict[Power | None, str] = {
            p: CARDS[p].name.split()[0] for p in face_down.playable(ledger.now, ship)
        }
        cards = choice("Power played", partial(scorer.arm, side=side), {None: "No power", **options}, power)
        working = tag("p", tag("span", *map(die, own), *blanks, class_="dice"), f"+ {bonus} structure", total)
        sides.append(
            tag("div", tag("b", ship_name(state, ship.id)), working, bool(options) and cards, class_="crew")
        )
    with within(scorer.rolled):
        keys = tray.die_keys()
        back = step_button("Take one back", tray.take_back, disabled=not question.faces)
        others = row(back, button("Roll for us", tray.roll))
    return _dialog(join("Boarding ", cite("A7.5")), *sides, tag("p", asking, role="status"), keys, others)


def _fought(ledger: Ledger, question: Question) -> Markup:
    """The losses first, to be called out; the working under them, for whoever doubts it."""
    before, state = ledger.moments[-2].state, ledger.state
    losses = []
    for ship in map(state.ship, question.ships):
        lost = before.ship(ship.id).structure - ship.structure
        fate = "sinks" if not ship.afloat else f"loses {lost}, has {ship.structure}" if lost else "unhurt"
        losses.append(tag("p", ship_name(state, ship.id), tag("b", fate), class_="loss"))
    steps = tag("ol", *told(ledger.now), class_="story")
    working = tag("div", steps, role="group", aria_label="The working", tabindex=0, class_="workings")
    done = row(button("Undo", scorer.undo), button("Done", scorer.close, primary=True))
    return _dialog("The boarding", *losses, working, done, closes=False)


def _wreck(ledger: Ledger, question: Question | None) -> Markup:
    state, wreck = ledger.state, ledger.now.wrecks[0]
    if not (question and question.asks == "blast"):
        answers = row(
            entry_button("No", Entry("no-keg", (wreck,)), True),
            button("Yes, the keg", partial(scorer.ask, asks="blast", ships=(wreck,))),
        )
        words = tag("p", ship_name(state, wreck), " sank with a face-down power. ", cite("A8.7"))
        return _dialog("Was it the powder keg?", words, answers, closes=False)
    near = {
        s.id: step_button(
            s.type.capitalize(), partial(scorer.catch, ship=s.id), aria_pressed=s.id in question.ships
        )
        for s in state.afloat()
    }
    caught = counted(len(question.ships) - 1, "ship") if question.ships[1:] else "nobody"
    return _dialog(
        f"Which ships are within {KEG_REACH} inch of her?",
        _picker(state, near),
        row(entry_button(f"{KEG_DAMAGE} damage to {caught}", Entry("keg", question.ships), True)),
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
    close = closes and button("Close", scorer.close, class_="quiet")
    heading = tag("header", tag("h3", title, id="slip-title"), close)
    return tag(
        "div", heading, *contents, role="dialog", aria_labelledby="slip-title", class_="slip", data_key="slip"
    )
