"""After any run of ordinary actions on two copies, each change arrives or is asked about, in either order."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament import seating, stored
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.merging import merge
from searoom.games.amiraux.tournament.seating import SLOTS, Tournament
from searoom.games.amiraux.tournament.teams import Team, identity
from searoom.widgets.amiraux.tournament import copies, organiser, scorer
from searoom.widgets.amiraux.tournament.model import DeskModel
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.store import BIN
from tests.tournament.scorer import begun, drawn


def actions(desk, random):
    """Some of what the page offers now."""
    tournament = desk.tournament
    name = random.choice(tournament.teams).name
    team = Team(random.choice([name, "Late", "Later"]), (random.choice(["Ann", "Bo"]),))
    yield lambda desk: organiser.reseated(desk, partial(seating.enter, teams=[team]))
    yield partial(organiser.draw, form={"seed": random.choice(["tar", "rope"])})
    if len(tournament.teams) > 2:
        yield partial(copies.remove, name=name)
    if desk.news and desk.news.before:
        yield organiser.take_back
    if desk.news and desk.news.unmoved:
        yield organiser.keep_slots
    if binned := sorted(BIN.all(desk.browser)):
        yield partial(brought_back, id=random.choice(binned))
    if tournament.defaulted:
        yield partial(organiser.readmit, name=random.choice(tournament.defaulted))
    if movable := seating.movable(tournament):
        name, other = random.choices(movable, k=2)
        yield partial(organiser.default, name=name)
        yield partial(organiser.move, name=name, slot=desk.tab)
        yield partial(organiser.swap, form={"other": other}, name=name)
    if desk.table.ledger:
        hit = Entry("damage", (random.choice(["rf", "bf"]),), random.randint(1, 2))
        yield from [partial(scorer.enter, entry=hit), partial(scorer.enter, entry=Entry("next"))] * 2
        yield from (scorer.undo, scorer.pause_or_resume, partial(copies.abandon, slot=desk.tab))
    elif len(desk.table.teams) > 1:
        yield from [scorer.begin] * 2


def brought_back(desk, id):
    desk = copies.bring_back(desk, id)
    return copies.game_back(desk) if desk.decision else desk


def worked_on(tournament, random, steps):
    desk = DeskModel(Browser(), tournament)
    for _ in range(steps):
        desk = replace(desk, tab=random.choice(SLOTS))
        desk.browser.now = random.randrange(100)
        with suppress(Refusal):
            desk = random.choice(list(actions(desk, random)))(desk)
    return stored.loads(stored.dumps(desk.tournament))


def merged_both_ways(ours, theirs, random):
    answers = {}
    while not isinstance(merged := merge(ours, theirs, answers), Tournament):
        mirrored = merge(theirs, ours, answers)
        assert (merged.key, set(merged.options)) == (mirrored.key, set(mirrored.options))
        answers[merged.key] = random.choice(sorted(merged.options))
    assert merged == merge(theirs, ours, answers) == stored.loads(stored.dumps(merged))
    return merged, set(answers)


def facts(tournament):
    """What an organiser could check, each with the questions whose answer may change it."""
    found = {"seed": (tournament.seed, {"draw"} | {f"table/{slot}" for slot in SLOTS})}
    for name in (*(f"T{number}" for number in range(10)), "Late", "Later"):
        own = {f"{about}/{identity(name)}" for about in ("team", "place", "absent")}
        found["team", name] = next((team for team in tournament.teams if team.name == name), None), own
        found["absent", name] = name in tournament.defaulted, own
    for table in tournament.tables:
        own = {"draw", f"table/{table.slot}", *(f"place/{identity(name)}" for name in table.teams)}
        found["game", table.slot] = table.ledger and (table.teams, table.ledger.entries), own
        found["clock", table.slot] = table.clock, own | {f"clock/{table.slot}"}
    return found


def check_arrival(base, copy, merged, asked):
    before, after = facts(base), facts(merged)
    for fact, (value, questions) in facts(copy).items():
        stopped = fact[0] == "clock" and not merged.table(fact[1]).ledger
        if value != before[fact][0] and not (questions & asked or stopped):
            assert after[fact][0] == value, fact
    for old, table, new in zip(base.tables, copy.tables, merged.tables, strict=True):
        if table.teams != old.teams and not {"draw", f"table/{table.slot}"} & asked:
            stay = [name for name in table.teams if f"place/{identity(name)}" not in asked]
            assert [name for name in new.teams if name in stay] == stay
    for pair in combinations(copy.waiting, 2):
        if pair[::-1] in combinations(base.waiting, 2) and not {"draw", "queue"} & asked:
            assert pair[::-1] not in combinations(merged.waiting, 2)


@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 500), marks=pytest.mark.slow)])
def test_every_change_arrives_or_is_asked_about_whichever_copy_is_opened(seeds):
    quiet = 0
    for seed in seeds:
        random = Random(seed)
        base = drawn(random.randint(3, 10))
        base = worked_on(base if seed % 10 else Tournament(base.teams), random, random.randint(0, 4))
        ours, theirs = (worked_on(base, random, random.randint(0, 6)) for _ in range(2))
        merged, asked = merged_both_ways(ours, theirs, random)
        for copy in (ours, theirs):
            check_arrival(base, copy, merged, asked)
            assert places(merge(base, copy, {})) == places(copy), seed
            assert places(merge(merged, copy, {})) == places(merged), seed
        quiet += not asked
    assert quiet > len(seeds) / 3


def places(tournament):
    """All but the order in which the teams are listed."""
    return replace(tournament, teams=set(tournament.teams), defaulted=set(tournament.defaulted))


@pytest.mark.parametrize("name", ["format-1.json", "format-1-edition.json"])
def test_copies_without_versions_give_the_fuller_game_and_ask_about_the_rest(name):
    full = stored.loads((Path(__file__).parent / name).read_text())
    table = next(table for table in full.tables if table.ledger)
    ended = table.ledger if table.ledger.over else table.ledger.enter(Entry("end"))
    behind, full = (full.with_table(replace(table, ledger=ledger)) for ledger in (ended.undone(), ended))
    assert merge(full, behind, {}) == merge(behind, full, {}) == full
    assert merge(seating.abandon(full, table.slot), full, {}) == full
    renamed = seating.enter(full, [Team(table.teams[0], ("Zed",))])
    assert merge(full, renamed, {}).subject == "team"


def test_a_team_that_each_copy_spells_its_own_way_is_one_team():
    base = drawn(2)
    ours, theirs = seating.enter(base, [Team("Écumeurs")]), begun(seating.enter(base, [Team("ecumeurs")]))
    for seed in range(8):
        assert len(merged_both_ways(ours, theirs, Random(seed))[0].teams) == 3
