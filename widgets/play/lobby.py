"""Before a game: choose a board, and who plays each fleet."""

from dataclasses import dataclass, field, replace
from functools import partial

from markupsafe import Markup

from searoom.core.game import AnyGame, State
from searoom.core.language import tr
from searoom.core.registry import games
from searoom.editions.adapt import Adapted, adapt, adapt_board
from searoom.files.in_use import edition_for
from searoom.files.links import pack, unpack
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.lessons.syllabus import syllabuses
from searoom.markup.readouts import flag, verdict
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.play.match import Match
from searoom.widgets.collection.shelf import club_boards
from searoom.widgets.gallery import gallery, thumbnail, uploaded
from searoom.widgets.own_work import own_list
from searoom.widgets.play.briefings import briefings
from searoom.widgets.play.fleets import objectives
from searoom.widgets.play.phones import has_rooms, open_room, where_rooms_are
from searoom.widgets.play.players import CREW, PERSON, PLAYERS, Players
from searoom.widgets.play.report import Report, edit_report, is_report, report_of
from searoom.widgets.play.saved import keep_opened, open_game
from searoom.widgets.play.session import Session
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import button, choice, fold, menu, offer, row, toggle, upload
from searoom.widgets.toolkit.storage.authored import REPORTS
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES, StoredGame

_LATEST_GAMES = 2
"""So many are listed above the boards. The rest are folded away."""


@dataclass(frozen=True)
class Lobby:
    game: str = ""
    """Whose boards are shown. Without one, the first game's."""
    scenario: Scenario | None = None
    """As it was written, before any edition."""
    players: Players = field(default_factory=lambda: Players({}, ()))
    real_dice: bool = False
    warns: bool = False
    shipped: bool = False

    @property
    def board(self) -> Adapted:
        assert self.scenario
        return (adapt_board if self.shipped else adapt)(self.scenario, edition_for(self.scenario.game.key))


Page = Session | Lobby


def entered(scenario: Scenario, *, shipped: bool = False) -> Page:
    """A record opens at its start, to be stepped through. Anything else asks who is playing."""
    if is_report(scenario):
        return report_of(scenario)
    match, fleets = Match(scenario), len(scenario.state.fleets)
    if scenario.kind == "game" and scenario.steps:
        # A file does not say who played, so no fleet is given to the computer and no card is shown.
        return Session(match, Players.of(match, (PERSON,) * fleets), shared=True).at(0, "paused")
    return Lobby(
        scenario.game.key, scenario, Players.of(match, (PERSON, *["easy"] * (fleets - 1))), shipped=shipped
    )


def shelves(lobby: Lobby, browser: Browser) -> Markup:
    newest = sorted(SAVED_GAMES.all(browser).items(), key=lambda entry: -entry[1].saved)
    entries = [_saved_game(id, game, browser) for id, game in newest]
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
            tag("a", tr("Design your own"), href="build.ipynb", class_="button quiet in-app"),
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
    picture = thumbnail(replace(scenario, state=game.view(state, None)), 520)
    return tag("div", picture, tag("div", *form), class_="card new-game")


def player_fields(game: AnyGame, state: State, page: Page) -> Markup:
    menus = (_fleet_fields(game, state, page.players, fleet) for fleet in range(len(state.fleets)))
    dice = toggle(tr("We roll real dice, and tap them in"), set_real_dice, page.real_dice)
    warns = toggle(tr("I am a beginner: warn me before a plainly bad order"), set_warns, page.warns)
    return join(tag("div", *menus, class_="players"), warns, dice)


def choose_game(_: Lobby, game: str) -> Lobby:
    return Lobby(game)


def open_board(_: Page, name: str, browser: Browser) -> Page:
    browser.push_fragment(f"board={name}")
    browser.focus(".new-game")
    return entered(load_shipped(name), shipped=True)


def open_linked(_: Page, fragment: str, browser: Browser) -> Page:
    browser.push_fragment(fragment)
    browser.focus(".new-game")
    return entered(unpack(f"#{fragment}"))


def open_file(_: Page, file: Upload, browser: Browser) -> Page:
    page = entered(scenario := uploaded(file))
    browser.focus(".new-game, .play-call")
    if isinstance(page, Session) and not isinstance(page, Report):
        return keep_opened(browser, page)
    browser.push_fragment(f"s={pack(scenario)}")
    return page


def resume(_: Page, key: str, browser: Browser) -> Page:
    browser.push_fragment(key)
    browser.focus(".play-call")
    return open_game(browser, key)


def forget(lobby: Lobby, key: str, browser: Browser) -> Lobby:
    SAVED_GAMES.delete(browser, SAVED_GAMES.id(key))
    return lobby


def set_player(page: Page, player: str, fleet: int) -> Page:
    state = page.board.scenario.state if isinstance(page, Lobby) else page.match.state
    return _with_players(page, page.players.with_fleet(state, fleet, player))


def set_crewmate(page: Page, player: str, seat: str) -> Page:
    return _with_players(page, page.players.seated({seat: player}))


def set_real_dice(page: Page, on: bool) -> Page:
    return _afresh(replace(page, real_dice=on))


def set_warns(page: Page, on: bool) -> Page:
    return replace(page, warns=on)


def start(lobby: Page, browser: Browser) -> Page:
    assert isinstance(lobby, Lobby)
    browser.focus(".play-call")
    match = Match(lobby.board.scenario)
    players, crowded = lobby.players, len(match.state.ships) > 12
    # A position does not say who gave out its cards, or who is looking now.
    shared = lobby.board.scenario.kind != "scenario" and match.seating.has_secrets(match.state)
    return Session(match, players, lobby.real_dice, lobby.warns, quick=crowded, shared=shared).settled()


def start_in_crew(lobby: Page, browser: Browser) -> Page:
    """The first fleet's smallest ship is the player's."""
    return start(set_player(lobby, CREW, 0) if lobby.players.may_have_crew(0) else lobby, browser)


def sail_one_ship(_: Page, name: str, browser: Browser) -> Page:
    browser.push_fragment(f"crew={name}")
    return start_in_crew(entered(load_shipped(name), shipped=True), browser)


def play_on_phones(lobby: Page, browser: Browser) -> Page:
    assert isinstance(lobby, Lobby) and lobby.scenario
    open_room(browser, lobby.scenario, lobby.board, ours=lobby.shipped)
    return lobby


def leave(page: Page) -> Page:
    return Lobby(page.game if isinstance(page, Lobby) else page.game.key)


def build(page: Page, browser: Browser) -> Page:
    scenario = page.board.scenario if isinstance(page, Lobby) else page.match.position()
    browser.go(f"build.ipynb#s={pack(scenario)}")
    return page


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


def _with_players(page: Page, players: Players) -> Page:
    if isinstance(page, Lobby):
        return replace(page, players=players)
    # Whoever has just left a fleet, or come to one, is still looking at the screen.
    return _afresh(
        replace(page, players=players, shared=page.shared or players.people != page.players.people)
    )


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
    return tag("p", tr("This game follows your edition, “{name}”.", name=name), class_="aside")


def _afresh(page: Page) -> Page:
    if isinstance(page, Lobby) or page.stage in ("paused", "over"):
        return page
    return page.at(page.match.at, "running").settled()


def _saved_game(id: str, game: StoredGame, browser: Browser) -> Markup:
    key, (title, players) = SAVED_GAMES.key(id), game.label()
    when = bool(game.saved) and tag("time", data_when=round(game.saved * 1000))
    label = join(tag("b", title), " ", tag("small", players), " ", tag("small", when))
    delete = button(
        tr("Delete"),
        partial(forget, key=key, browser=browser),
        class_="quiet",
        aria_label=tr("Delete “{name}”", name=title),
    )
    return tag("li", button(label, partial(resume, key=key, browser=browser)), delete, data_key=key)
