"""Le Choc des Amiraux on one page. Every number comes from the engine, and every switch has its sentence."""

from searoom.core.language import capital, number, tr
from searoom.core.measures import length, on_tape
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.numbers import NUMBERS
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.ships import ShipClass
from searoom.games.amiraux.wording.names import type_name
from searoom.printing.reference import Brief, FactTable, Topic, brief, ours


def topics(rules: HouseRules) -> list[Topic]:
    parts = _ships, _turn, _moving, _ramming, _shooting, _boarding, _victory, _powers
    return [part(rules) for part in parts]


def inches(value: float) -> str:
    return length(value, "in", exact=True)


def move(kind: ShipClass) -> str:
    return tr("{least} to {most}", least=on_tape(kind.least_move, "in", exact=True), most=inches(kind.speed))


def hull(kind: ShipClass) -> str:
    return f"{on_tape(kind.length, 'in', exact=True)} × {inches(kind.beam)}"


def _ships(rules: HouseRules) -> Topic:
    header = "", ours(tr("Move")), ours(tr("Hull")), ours(tr("Dice")), tr("Structure"), tr("Trophy")
    rows = [
        (
            capital(type_name(kind.type)),
            move(kind),
            hull(kind),
            "{}/{}/{}".format(*kind.shots[1:]),
            kind.structure,
            kind.trophy,
        )
        for kind in rules.classes.values()
    ]
    notes = brief(
        "",
        ("A1.4", tr("The dice are for each side, the bow (front) and the stern (back).")),
        ("A1.3", tr("Structure is the damage that sinks a ship.")),
    )
    return Topic(
        tr("The ships"), "A1", [FactTable(header, rows, (0.155, 0.235, 0.215, 0.11, 0.15, 0.135)), notes]
    )


def _turn(rules: HouseRules) -> Topic:
    order = (
        tr("Caravels, then galleons, then frigates.")
        if rules.first_to_move == "caravel"
        else tr("Frigates, then galleons, then caravels.")
    )
    return Topic(
        tr("A turn"),
        "A3",
        [
            brief(tr("1. Discussion."), ("A3.2", tr("Crews plan. Admirals give out powers."))),
            brief(
                tr("2. Movement."),
                ("A3.4", order),
                ("A3.5", tr("For each type, choose the first fleet at random, then go clockwise.")),
                ("A3.3", tr("A crew may not talk about moves.")),
            ),
            brief(tr("3. Shooting."), ("A6.1", tr("The fleets fire in a random order."))),
            brief(tr("4. Boarding."), ("A3.1", tr("Each pair of locked ships fights one roll."))),
        ],
    )


def _moving(rules: HouseRules) -> Topic:
    when = (
        tr("Turn once: at the start, the middle or the end of the move.")
        if rules.turns_per_move == 1
        else tr("You may turn three times: at the start, the middle and the end.")
    )
    trapped = tr(
        "If reefs or allies block your shortest move, straight on and {angle}° to each side, "
        "you may back off by up to half your speed, then turn.",
        angle=NUMBERS["turn_angle"],
    )
    return Topic(
        tr("Moving"),
        "A4",
        [
            brief(
                tr("You must move."),
                ("A4.1", tr("Sail forward, from half your speed up to all of it.")),
                ("A4.5", tr("The first contact ends the move.")),
            ),
            brief(
                tr("Turning."),
                ("A4.2", tr("Up to {angle}°, about the ship's centre.", angle=NUMBERS["turn_angle"])),
                ("A4.3", when),
            ),
            brief(tr("Trapped."), ("A4.6", trapped)),
        ],
    )


def _ramming(rules: HouseRules) -> Topic:
    ram = tr(
        "The enemy takes {heavy} damage if you have sailed more than half your speed, and {light} if less.",
        heavy=NUMBERS["heavy_ram"],
        light=NUMBERS["light_ram"],
    )
    half = tr("At exactly half, it takes {damage}. You take nothing.", damage=rules.ram_at_half)
    stopped = tr(
        "It goes the way you are heading, and loses {damage} more if a reef or its own ally stops it.",
        damage=NUMBERS["collision_damage"],
    )
    collision = tr(
        "You lose {damage}, stop, and may turn up to {angle}°.",
        damage=NUMBERS["collision_damage"],
        angle=NUMBERS["reorient_angle"],
    )
    return Topic(
        tr("Ramming and collisions"),
        "A5",
        [
            brief(tr("Into an enemy."), ("A5.1", ram), ("A5.2", half)),
            brief(
                tr("The push."),
                ("A5.3", tr("The enemy is pushed {length}.", length=inches(NUMBERS["push"]))),
                ("A5.4", stopped),
            ),
            brief(
                tr("Into a reef or an ally."),
                ("A5.5 A5.6", collision),
                ("A2.2 A2.5", tr("Land and the table's edge are reefs.")),
            ),
            brief("", ("A5.7", tr("A ship that sinks during movement does not fire."))),
        ],
    )


def _shooting(rules: HouseRules) -> Topic:
    ranges = [
        (tr("Short"), inches(rules.short_range), f"{number(NUMBERS['short_hit'])}+"),
        (tr("Long"), inches(rules.long_range), f"{number(NUMBERS['long_hit'])}+"),
    ]
    lay = tr(
        "Lay the {angle}° template straight out from the bow, the stern or the middle of a side.",
        angle=rules.arc,
    )
    damage = tr("A hit does {hit}, and a 6 does {six}.", hit=NUMBERS["hit_damage"], six=NUMBERS["six_damage"])
    return Topic(
        tr("Shooting"),
        "A6",
        [
            brief(
                tr("Four sets of guns."),
                ("A6.7", tr("Each fires once, at one enemy.")),
                ("A6.4", lay),
                ("A6.3", tr("Any ship or land blocks the view.")),
            ),
            FactTable((tr("Range"), ours(tr("Up to")), tr("A die hits on")), ranges, [1 / 3] * 3),
            brief(tr("Damage."), ("A6.6", damage)),
            brief(
                tr("All at once."),
                ("A6.2", tr("A ship sunk by fire stays, and shoots, until the phase ends.")),
            ),
        ],
    )


def _boarding(rules: HouseRules) -> Topic:
    approach = tr(
        "Say so, and sail straight to within {gap}, no more than {angle}° from parallel. "
        "Lay the hulls together for at least {overlap}.",
        gap=ours(inches(NUMBERS["boarding_gap"])),
        angle=NUMBERS["boarding_angle"],
        overlap=ours(inches(NUMBERS["boarding_overlap"])),
    )
    locked = tr(
        "Both lose {damage}. They may fire, but cannot move until one sinks.",
        damage=NUMBERS["boarding_damage"],
    )
    roll = tr(
        "Each adds {dice} dice to its structure. The loser takes the difference.",
        dice=NUMBERS["boarding_dice"],
    )
    cap = (
        tr("It loses at most the structure that the loser had before the roll.")
        if rules.winner_loss_cap == "before"
        else tr("It loses at most the structure that the loser has left after it.")
    )
    return Topic(
        tr("Boarding"),
        "A7",
        [
            brief(tr("Coming alongside."), ("A7.1 A7.2", approach)),
            brief(tr("Locked."), ("A7.3", locked)),
            brief(
                tr("The roll."),
                ("A7.5", roll),
                ("A7.6", tr("The winner takes half of that, rounded down.")),
                ("A7.7", cap),
                ("A7.7", tr("A tie does nothing.")),
            ),
        ],
    )


def winning(rules: HouseRules) -> Brief:
    score = (
        tr("Then the best score wins: structure left plus trophies. Powers in hand break a tie.")
        if rules.scoring == "sum"
        else tr("Then the most structure left wins. Trophies break a tie, then powers in hand.")
    )
    return brief(
        tr("Winning."),
        ("A10.1", tr("The last fleet afloat wins.")),
        ("A10.5", tr("After turn {turn}, the game ends.", turn=rules.turns)),
        ("A10.2 A10.3", score),
        ("A10.4", tr("A ship's trophy goes to the enemy that sank it.")),
    )


def _victory(rules: HouseRules) -> Topic:
    loose = tr(
        "Pick up loose treasure by ending your move within {reach}.", reach=inches(NUMBERS["treasure_reach"])
    )
    treasure = brief(
        tr("Treasure."),
        ("A9.1", tr("Sink a ship by boarding, and its treasure is yours.")),
        ("A9.2 A9.3", tr("If it sinks in any other way, it is lost.")),
        ("A9.3", loose),
    )
    return Topic(tr("Treasure and victory"), "A9, A10", [treasure, winning(rules)])


def _powers(rules: HouseRules) -> Topic:
    used = tr("A used power goes back to the hand.") if rules.powers_return else tr("A used power is gone.")
    life = brief(
        "",
        ("A8.1", tr("A ship holds one, face down.")),
        ("A8.4", used),
        ("A8.2", tr("A sunk ship's unused power returns to its admiral.")),
        ("A8.3", tr("The admiral's hand is lost with the frigate.")),
    )
    cards = [brief(f"{tr(card.name)}.", (card.rule, card.effect_under(rules))) for card in CARDS.values()]
    return Topic(tr("The powers"), "A8", [life, *cards])
