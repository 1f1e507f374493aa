"""The set-up sheet, which is enough to play from: briefing, objectives, map and measurements."""

from reportlab.platypus import CondPageBreak, Flowable, PageBreak, Spacer

from searoom.core.game import AnyGame, State, changed
from searoom.core.language import template, tr, trn
from searoom.core.scenario.briefing import arrivals, briefing
from searoom.core.scenario.parts import own_briefings, scenario_parts
from searoom.core.scene import Scene
from searoom.editions.changes import changes, rule_changes, table_size
from searoom.files.in_use import edition_for
from searoom.files.scenario import Scenario
from searoom.play.resolve import set_up_problems
from searoom.printing import maps
from searoom.printing.paper import room_on, to_pdf
from searoom.printing.placing import rosters, ship_keys, tokens
from searoom.printing.qr import with_qr_code
from searoom.printing.rulings import Rulings, edition_line, edition_name
from searoom.printing.shorelines import measured, shorelines
from searoom.printing.typeset import heading, height_of, paragraphs, shortened, words

_MOST_NOTES = 20_000
_MOST_RULINGS = 600
_MOST_FAULTS = 3
_FEW_POINTS = 24
"""So many can share the ships' map. More have one of their own."""
_HOW = {
    "escape": (
        "S4.4",
        template("A ship escapes when its own move ends in the area, unless it is locked or stationary."),
    ),
    "hold": ("S1.1", template("A ship is in an area when its centre is inside the area or on its line.")),
    "arrive": ("S3.1", template("If a ship's place is taken when it is due, it tries again next turn.")),
    "any": ("S4.1", template("Judge the objectives as each turn ends. One that is met stays met.")),
}


def set_up_sheet(scenario: Scenario, state: State, scene: Scene, link: str | None, paper: str) -> bytes:
    game, (width, height) = scenario.game, room_on(paper)
    edition = None if scenario.kind == "game" else edition_for(game.key)
    title = shortened(scenario.name or tr(game.title), 120)
    top = with_qr_code(_top(scenario, state, title, edition), link, width, height)
    aims = _objectives(game, state, edition)
    lines, keys = shorelines(game, state), ship_keys(game, state)
    few = sum(len(line.points) for line in lines) <= _FEW_POINTS
    named = maps.with_names(game, state, scene, keys, lines)
    room = height - 16 - height_of([*top, *aims], width)
    story = [
        *top,
        *aims,
        Spacer(0, 8),
        maps.drawn(
            maps.with_points(named, lines) if few else named,
            width,
            room if room > height * 0.45 else height * 0.7,
        ),
        *rosters(game, state, keys, width),
        *tokens(game, state, width),
    ]
    if lines:
        story += [CondPageBreak(110), heading(tr("Land and areas"), 16, lead=not few)]
        points = measured(lines, game.unit, width)
        if not few:
            bare = changed(state, ships=tuple(changed(ship, pose=None) for ship in state.ships))
            shores = maps.close_up(maps.with_names(game, bare, game.scene(bare), {}, []), lines)
            # The map gives way a little, if its points then share its page.
            left = height - 45 - height_of(points, width)
            tall = left if height * 0.45 < left < height * 0.75 else height * 0.75
            story.append(maps.drawn(maps.with_points(shores, lines), width, tall))
        story += points
    story += _briefing_pages(state, title)
    foot = f"{shortened(title, 60)} · {edition_name(edition)}" if edition else title
    return to_pdf(story, paper, foot, tr("Searoom set-up sheet"))[0]


def _top(scenario: Scenario, state: State, title: str, edition: Scenario | None) -> list[Flowable]:
    game = scenario.game
    facts = [
        tr(game.title),
        tr("table {size}", size=table_size(state.table, game.unit)),
        trn("{count} fleet", "{count} fleets", len(state.fleets)),
    ]
    parts: list[Flowable] = [
        words((title, "bold"), size=24),
        words((" · ".join(facts), "italic"), size=11, after=7),
        *paragraphs(shortened(scenario.notes, _MOST_NOTES), 11),
    ]
    if own_briefings(state):
        apart = tr(
            "Each fleet's own briefing has a page to itself, at the end. Print on one side, and hand it to "
            "that fleet alone. The board's file, link and QR code hold them all."
        )
        parts.append(words((apart, "italic"), before=2))
    if edition:
        lead = edition_line(edition, state.rules, state.table)
        ruled = " ".join(str(change) for change in changes(edition) if change.ruling)
        said = ruled if len(ruled) <= _MOST_RULINGS else tr("Its handout has its rulings.")
        parts.append(words((f"{lead} ", "bold"), said, before=2))
    own = " ".join(map(str, rule_changes(game, state.rules)))
    if own or not edition:
        lead = tr("House rules.")
        parts.append(
            words((f"{lead} ", "bold"), own or tr("None: every rule is as in the rulebook."), before=2)
        )
    if found := set_up_problems(scenario):
        lead = trn("This set-up has {count} fault.", "This set-up has {count} faults.", len(found))
        said = " ".join(shortened(problem.text, 300) for problem in found[:_MOST_FAULTS])
        parts.append(words((f"{lead} ", "bold"), said, " …" * (len(found) > _MOST_FAULTS), before=2))
    return parts


def _briefing_pages(state: State, title: str) -> list[Flowable]:
    parts: list[Flowable] = []
    for fleet, notes in own_briefings(state).items():
        whose = tr("For {fleet} only: your briefing", fleet=shortened(state.fleets[fleet].name, 60))
        parts += [PageBreak(), words((whose, "bold"), size=20), words((title, "italic"), size=11, after=10)]
        parts += paragraphs(shortened(notes, _MOST_NOTES), 12)
    return parts


def _objectives(game: AnyGame, state: State, edition: Scenario | None) -> list[Flowable]:
    parts: list[Flowable] = []
    for i, fleet in enumerate(state.fleets):
        said = [
            str(each) if state.turn else f"{each.task} {each.reward}" for each in briefing(game, state, i)
        ]
        if coming := arrivals(game, state, i):
            said.append(" ".join(coming))
        if said:
            parts.append(words((shortened(fleet.name, 60), "bold"), size=11, before=3, lead=True))
            parts += [words(f"• {line}", size=10.5, after=1) for line in said]
    extras = scenario_parts(state)
    if not (parts and extras):
        return []
    needed = {word for each in extras.objectives for word in (each.goal, "any")}
    needed |= {"arrive"} if arrivals(game, state) else set()
    rulings = Rulings(edition, whole=True)
    how = [
        run
        for key, (clause, text) in _HOW.items()
        if key in needed
        for run in rulings.instead(clause, tr(text))
    ]
    title = tr("Objectives") if extras.objectives else tr("Reinforcements")
    return [heading(title, 14), *parts, words(*how, size=9, before=3)]
