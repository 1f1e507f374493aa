"""What every game must do, shown on seeded random games. A new game joins by shipping a board."""

from functools import cache
from itertools import combinations, pairwise, product
from random import Random

import pytest
from shapely import Polygon, box

from searoom.core.dice import DiceError, Listed
from searoom.core.events import Illegal
from searoom.core.geometry import TOLERANCE
from searoom.core.registry import about, games
from searoom.drawing.svg import to_svg
from searoom.files import shipped
from searoom.files.reading import load, loads
from searoom.files.scenario import Scenario, Step
from searoom.files.writing import dumps
from searoom.play.match import Match
from searoom.play.resolve import resolve
from tests.conformance import scenarios
from tests.conformance.games import play_at_random, with_house_rules

SEEDS = range(3)
SCENARIO_SEEDS = range(3, 5)
PLAYED = [*product(games(), SEEDS), *product(scenarios.GAMES, SCENARIO_SEEDS)]


@cache
def played(game, seed):
    """The first seed plays by the book, and the others under house rules picked at random.

    The last have every scenario rule as well.
    """
    boards = [name for name in shipped.names(f"{game}/") if shipped.is_board(name)]
    random = Random(seed)
    scenario = load(boards[seed % len(boards)])
    if seed in SCENARIO_SEEDS:
        scenario = scenarios.with_scenario_rules(scenario, random)
    return play_at_random(with_house_rules(scenario, random) if seed else scenario, random)


@pytest.fixture(params=PLAYED, ids=lambda p: f"{p[0]}-{p[1]}")
def match(request):
    return played(*request.param)


def sample(match, count):
    """Moments spread evenly from the first, and the last."""
    last = len(match.moments) - 1
    return [*range(0, last, max(1, last // count)), last]


def test_a_game_ends_and_has_an_outcome_only_then(match):
    game, fleets = match.game, match.state.fleets
    assert match.to_act is None
    assert set(match.outcome.winners) <= set(range(len(fleets)))
    assert len(match.outcome.scores) == len(fleets)
    assert not game.options(match.state)
    for moment in match.moments[:-1]:
        assert game.outcome(moment.state) is None
        assert game.to_act(moment.state) in range(len(fleets))


def test_no_order_is_taken_after_the_end(match):
    with pytest.raises(Illegal):
        match.game.apply(match.state, match.moments[-1].step.order, Listed([1] * 99))


def test_every_suggested_order_is_legal_and_can_be_written(match):
    game = match.game
    for i in sample(match, 25)[:-1]:
        state = match.moments[i].state
        options = game.options(state)
        assert options
        assert [game.faults(state, order) for order in options] == [[]] * len(options)
        assert all(game.describe(state, order) for order in options)
        steps = tuple(Step(order) for order in options[:: len(options) // 10 + 1])
        assert loads(dumps(Scenario(game, state, "position", steps=steps))).steps == steps


def test_a_captain_gives_a_legal_order_and_a_reason_from_its_own_view(match):
    game = match.game
    for i in sample(match, 8)[:-1]:
        state = match.moments[i].state
        for skill in ("easy", "good"):
            order, why = game.advise(game.view(state, game.to_act(state)), skill, Random(i))
            assert game.faults(state, order) == []
            assert why


def test_hulls_never_overlap_nor_leave_the_water(match):
    """Judged by shapely, and not by the engine's own geometry."""
    start = match.moments[0].state
    water = {ship.id: box(0, 0, *start.table) for ship in start.ships}
    for land, ship in product(start.terrain, start.ships):
        if land.kind != "shoal" or not {ship.type, ship.like} & {*(land.clears or start.SHALLOW)}:
            water[ship.id] -= Polygon(land.outline)
    hulls, seen = {}, set()
    for state, _, _ in match.moments:
        afloat = tuple((ship.id, ship.pose) for ship in state.ships if ship.pose and ship.status == "afloat")
        for ship in set(afloat) - hulls.keys():
            hulls[ship] = Polygon(match.game.hull(state, ship[0]).points).buffer(-2 * TOLERANCE)
            assert water[ship[0]].contains(hulls[ship]), ship
        for a, b in set(combinations(afloat, 2)) - seen:
            assert not hulls[a].intersects(hulls[b]), (a, b)
            seen.add((a, b))


def test_a_lost_ship_stays_lost_and_is_announced(match):
    for before, after in pairwise(match.moments):
        announced = {
            (e.kind, e.facts["ship"])
            for e in after.events
            if e.kind in ("sunk", "captured", "escaped", "arrived")
        }
        changed = [
            (was, now)
            for was, now in zip(before.state.ships, after.state.ships, strict=True)
            if was.status != now.status
        ]
        assert all(
            was.status == "afloat" or (was.status, now.status) == ("waiting", "afloat")
            for was, now in changed
        )
        assert announced == {(now.status.replace("afloat", "arrived"), now.id) for _, now in changed}


def test_a_record_replays_to_the_very_same_game(match):
    record = loads(dumps(match.record()))
    assert record.kind == "game"
    assert Match(record).moments == match.moments


def test_any_moment_can_be_saved_as_a_position(match):
    for i in sample(match, 40):
        position = loads(dumps(match.position(i)))
        assert position.state == match.moments[i].state
        assert resolve(position).problems == ()


def test_a_game_goes_on_from_a_saved_position_and_has_a_record_of_its_own(match):
    middle = len(match.moments) // 2
    resumed = Match(loads(dumps(match.position(middle))))
    for moment in match.moments[middle + 1 : middle + 20]:
        resumed.apply(moment.step.order, moment.step.dice or ())
        assert resumed.state == moment.state
    result = resolve(loads(dumps(resumed.record())))
    assert (result.state, result.problems) == (resumed.state, ())


def test_undo_restores_everything(match):
    """Against a text of each state, which a rule that changed an old state in place would betray."""
    again = Match(match.position(0))
    for moment in match.moments[1:80]:
        before = repr(again.state), again.log
        again.apply(moment.step.order, moment.step.dice or ())
        again.undo()
        assert (repr(again.state), again.log) == before
        again.redo()
        assert again.state == moment.state


def test_every_event_cites_a_rule_and_has_words(match):
    game = match.game
    for event in match.log:
        assert event.rule[0] in (about(game.key).letter, "S")
        assert game.say(match.state, event)
        assert game.say(match.view(None), event.seen_by(None))
    assert game.say(match.state, match.outcome)
    assert all(game.prompt(match.moments[i].state) for i in sample(match, 40))


def test_views_leak_nothing(match):
    """Where another order would differ from the one given only in its secrets, no other fleet can tell."""
    game = match.game
    for before, after in pairwise(match.moments):
        if not any(event.secret for event in after.events):
            continue
        actor = game.to_act(before.state)
        others = [None, *(fleet for fleet in range(len(before.state.fleets)) if fleet != actor)]
        public = [event.seen_by(None) for event in after.events]
        for order in game.options(before.state):
            try:
                state, events = game.apply(before.state, order, Listed(after.step.dice or ()))
            except DiceError:
                continue
            if [event.seen_by(None) for event in events] == public and game.to_act(state) == game.to_act(
                after.state
            ):
                assert all(game.view(state, fleet) == game.view(after.state, fleet) for fleet in others)
    for fleet in (None, *range(len(match.state.fleets))):
        hidden = [event for event in match.log_for(fleet) if event.secret and event.owner != fleet]
        assert all(getattr(event, event.secret) is None for event in hidden)


def test_a_view_is_enough_to_decide_and_to_draw(match):
    game = match.game
    for i in sample(match, 12)[:-1]:
        state, order = match.moments[i].state, match.moments[i + 1].step.order
        view = game.view(state, game.to_act(state))
        assert list(game.options(view)) == list(game.options(state))
        assert to_svg(game.scene(view).marked(*game.order_marks(view, order)))


def test_each_game_has_a_letter_of_its_own():
    assert len({game.letter for game in games().values()}) == len(games())
