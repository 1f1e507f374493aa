"""The two pages before a game: the shelves of games and boards, and the form for who plays."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.game import AnyGame, State
from searoom.core.language import tr
from searoom.core.registry import games
from searoom.editions.adapt import Adapted
from searoom.files.in_use import edition_for
from searoom.lessons.syllabus import syllabuses
from searoom.markup.readouts import flag, verdict
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.widgets.collection.shelf import club_boards
from searoom.widgets.gallery import chart, gallery
from searoom.widgets.own_work import own_entries, own_list
from searoom.widgets.play.briefings import briefings
from searoom.widgets.play.fleets import objectives
from searoom.widgets.play.lobby import (
    Lobby,
    Page,
    build,
    choose_game,
    leave,
    open_board,
    open_file,
    open_linked,
    play_on_phones,
    resume,
    sail_one_ship,
    set_crewmate,
    set_player,
    set_real_dice,
    set_warns,
    start,
    start_in_crew,
)
from searoom.widgets.play.phones import has_rooms, where_rooms_are
from searoom.widgets.play.players import CREW, PLAYERS, Players
from searoom.widgets.play.report import edit_report
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import (
    aside,
    button,
    choice,
    fold,
    link_button,
    menu,
    offer,
    row,
    toggle,
    upload,
)
from searoom.widgets.toolkit.storage.authored import REPORTS
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES

_LATEST_GAMES = 2
"""So many are listed above the boards. The rest are folded away."""


def shelves(lobby: Lobby, browser: Browser) -> Markup:
    entries = own_entries(browser, SAVED_GAMES, partial(resume, browser=browser), dated=True)
    latest, older = entries[:_LATEST_GAMES], entries[_LATEST_GAMES:]
    reports = own_list(browser, REPORTS, partial(edit_report, browser=browser))
    titles = {key: tr(about.title) for key, about in games().items()}
    shown = lobby.game or next(iter(titles))
    return tag(
        "div",
        bool(latest) and join(tag("h2", tr("Your games")), tag("ul", *latest, class_="saved-games")),
        bool(older)
        and fold(
            tr("Older games ({count})", count=len(older)),
            tag("ul", *older, class_="saved-games"),
            key="older-games",
        ),
        unreadable(browser, SAVED_GAMES),
        recently_deleted(browser, SAVED_GAMES),
        club_boards(browser, partial(open_linked, browser=browser)),
        reports and join(tag("h2", tr("Your battle reports")), reports),
        tag("h2", tr("Choose a board")),
        row(
            choice(tr("Game"), choose_game, titles, shown),
            upload(tr("Open a file"), partial(open_file, browser=browser)),
            link_button(tr("Design your own"), "build.ipynb", "quiet"),
        ),
        _one_ship_offer(shown, browser),
        gallery(shown, partial(open_board, browser=browser)),
        backup_controls(browser),
        class_="lobby",
    )


def set_up_form(lobby: Lobby, browser: Browser) -> Markup:
    board = lobby.board
    scenario = board.scenario
    game, state = scenario.game, scenario.state
    faults = game.check(state, setup=scenario.kind == "scenario")
    warnings = [verdict(game.say(state, f), "warn" if f.rule else "bad", f.rule) for f in faults[:12]]
    if len(state.fleets) < 2:
        warnings.append(verdict(tr("A game needs at least two fleets. Add another in the builder."), "bad"))
    playable = len(state.fleets) > 1 and all(fault.rule for fault in faults)
    form = (
        tag("h2", scenario.name or tr(game.title)),
        formatted(scenario.notes),
        briefings(state, lobby.players.people, open=True),
        objectives(game, state, standing=False),
        _whose_rules(board),
        *warnings,
        player_fields(game, state, lobby),
        row(
            button(tr("Set sail"), partial(start, browser=browser), primary=True, disabled=not playable),
            playable
            and lobby.players.may_have_crew(0)
            and not lobby.players.crews
            and button(tr("Sail one ship, with computer crewmates"), partial(start_in_crew, browser=browser)),
            playable
            and has_rooms(browser)
            and button(
                tr("Play on several phones"), partial(play_on_phones, browser=browser), class_="in-app"
            ),
            button(tr("Another board"), leave),
            button(tr("Open in the builder"), partial(build, browser=browser), class_="quiet in-app"),
        ),
        playable and not has_rooms(browser) and where_rooms_are(),
    )
    picture = chart(replace(scenario, state=game.view(state, None)))
    return tag("div", picture, tag("div", *form), class_="card new-game")


def player_fields(game: AnyGame, state: State, page: Page) -> Markup:
    menus = (_fleet_fields(game, state, page.players, fleet) for fleet in range(len(state.fleets)))
    dice = toggle(tr("We roll real dice, and tap them in"), set_real_dice, page.real_dice)
    warns = toggle(tr("I am a beginner: warn me before a plainly bad order"), set_warns, page.warns)
    return join(tag("div", *menus, class_="players"), warns, dice)


def _one_ship_offer(game: str, browser: Browser) -> Markup | None:
    syllabus = syllabuses().get(game)
    if not (syllabus and syllabus.parts):
        return None
    sail = partial(sail_one_ship, name=syllabus.first_game, browser=browser)
    about = tr("As at a real table: make a plan with your crew, then move in silence.")
    return offer(button(tr("Sail one ship, with computer crewmates"), sail), about)


def _fleet_fields(game: AnyGame, state: State, players: Players, fleet: int) -> Markup:
    choices = {player: tr(label) for player, label in PLAYERS.items()}
    crew = {CREW: tr("A crew: ship by ship")} if players.may_have_crew(fleet) else {}
    name, chosen = join(flag(fleet), state.fleets[fleet].name), players.by_fleet[fleet]
    ships = (
        menu(tr("{ship}", ship=game.ship_name(state, id)), partial(set_crewmate, seat=id), choices, player)
        for id, player in players.crews.items()
        if state.ship(id).fleet == fleet
    )
    return tag("div", menu(name, partial(set_player, fleet=fleet), choices | crew, chosen), *ships)


def _whose_rules(board: Adapted) -> Markup | None:
    edition = edition_for(board.scenario.game.key)
    if edition is None or board.scenario.kind == "game":
        return None
    name = edition.name or tr("House rules")
    if not board.fits:
        text = tr(
            "This board does not fit the table and models of “{name}”. It uses the book's numbers.", name=name
        )
        return verdict(text, "warn")
    return aside(tr("This game follows your edition, “{name}”.", name=name))
