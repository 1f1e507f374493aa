"""Le Choc des Amiraux on one page. Every number comes from the engine."""

from reportlab.platypus import Flowable

from searoom.core.events import number
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.numbers import NUMBERS
from searoom.games.amiraux.powers import CARDS
from searoom.printing.reference import topic
from searoom.printing.typeset import grid


def columns(rules: HouseRules, width: float) -> list[list[Flowable]]:
    n = {key: number(value) for key, value in NUMBERS.items()}
    ships = [
        (
            kind.type.capitalize(),
            f"{number(kind.least_move)} to {number(kind.speed)} in",
            "{} / {} / {}".format(*kind.shots[1:]),
            kind.structure,
            kind.trophy,
        )
        for kind in rules.classes.values()
    ]
    widths = [width * share for share in (0.16, 0.22, 0.29, 0.19, 0.14)]
    ranges = [
        ("Short", f"{number(rules.short_range)} in", f"{n['short_hit']}+"),
        ("Long", f"{number(rules.long_range)} in", f"{n['long_hit']}+"),
    ]
    order = ", then ".join(f"{name}s" for name in rules.moving_order)
    turns = (
        "once: at the start, the middle or the end"
        if rules.turns_per_move == 1
        else "at each of start, middle and end"
    )
    score = "structure left plus trophies" if rules.scoring == "sum" else "structure left, then trophies"
    used = "goes back to the hand" if rules.powers_return else "is gone"
    first = topic(
        "The ships",
        "A1",
        grid(("", "Move", "Dice, each side / bow / stern", "Structure", "Trophy"), ships, widths, pad=1.5),
    )
    first += topic(
        "A turn",
        "A3",
        "1. Discussion.|Crews plan. Admirals give out powers.",
        f"2. Movement.|{order.capitalize()}. For each type, draw lots for the first fleet and go clockwise. "
        "No talk of moves within a crew.",
        "3. Shooting.|Fleets fire in an order drawn by lot.",
        "4. Boarding.|Each locked pair fights one roll.",
    )
    first += topic(
        "Moving",
        "A4",
        "Always under way.|Sail forward, from half your speed up to all of it. The first contact ends the "
        "move.",
        f"Turning.|Up to {n['turn_angle']}° on the ship's centre, {turns}.",
        "Trapped.|If your least move collides both straight on and after a full turn either way, you may "
        "back off by up to half your speed, then turn.",
    )
    first += topic(
        "Ramming and collisions",
        "A5",
        f"Into an enemy.|She takes {n['heavy_ram']} if you have sailed more than half your speed, "
        f"{n['light_ram']} if less, and {rules.ram_at_half} at exactly half. You take nothing.",
        f"The push.|She goes {n['push']} in along your heading, and loses {n['collision_damage']} more if a "
        "reef or her own ally stops her.",
        f"Into a reef or an ally.|You lose {n['collision_damage']}, stop, and may turn up to "
        f"{n['reorient_angle']}°. Land and the table's edge are reefs.",
    )
    second = topic(
        "Shooting",
        "A6",
        f"Four arcs.|Each fires once, at one enemy. Lay the {number(rules.arc)}° template square to the "
        "hull, its tip at the bow, the stern or the middle of a side. Any hull or land blocks the view.",
        grid(("Range", "Up to", "A die hits on"), ranges, [width / 3] * 3, pad=1.5),
        f"Damage.|A hit does {n['hit_damage']}, and a 6 does {n['six_damage']}.",
        "All at once.|A ship sunk by fire stays, and shoots, until the phase ends.",
    )
    second += topic(
        "Boarding",
        "A7",
        f"Coming alongside.|Declare it, and sail straight to within {n['boarding_gap']} in, with the keels "
        f"within {n['boarding_angle']}° of parallel. Lay the hulls together for at least "
        f"{n['boarding_overlap']} in.",
        f"Locked.|Both lose {n['boarding_damage']}. They may fire, but not move until one sinks.",
        f"The roll.|Each adds {n['boarding_dice']} dice to her structure. The loser takes the difference. "
        "The winner takes half of it, rounded down, and at most the loser's structure "
        f"{rules.winner_loss_cap} the damage. A tie does nothing.",
    )
    second += topic(
        "Treasure and victory",
        "A9, A10",
        "Treasure.|Sink a ship by boarding and hers is yours; any other sinking loses it. Pick up loose "
        f"treasure by ending your move within {n['treasure_reach']} in.",
        f"Winning.|The last fleet afloat wins. After turn {rules.turns}, compare {score}, then powers in "
        "hand.",
    )
    third = topic(
        "The powers",
        "A8",
        f"One to a ship, face down. A used power {used}. A sunk ship's returns to her admiral, whose hand is "
        "lost with the frigate.",
        *(f"{card.name}.|{card.effect}" for card in CARDS.values()),
    )
    return [first, second, third]
