"""Before a game: the board that is chosen, who plays each fleet, and the ways into a game and out of it."""

from dataclasses import dataclass, field, replace

from searoom.editions.adapt import Adapted, adapt, adapt_board
from searoom.files.in_use import edition_for
from searoom.files.links import pack, unpack
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.play.match import Match
from searoom.widgets.gallery import uploaded
from searoom.widgets.play.phones import open_room
from searoom.widgets.play.players import CREW, PERSON, Players
from searoom.widgets.play.report import Report, is_report, report_of
from searoom.widgets.play.saved import keep_opened, open_game
from searoom.widgets.play.session import Session
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES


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


def resume(_: Page, id: str, browser: Browser) -> Page:
    browser.push_fragment(key := SAVED_GAMES.key(id))
    browser.focus(".play-call")
    return open_game(browser, key)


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


def _with_players(page: Page, players: Players) -> Page:
    if isinstance(page, Lobby):
        return replace(page, players=players)
    # Whoever has just left a fleet, or come to one, is still looking at the screen.
    return _afresh(
        replace(page, players=players, shared=page.shared or players.people != page.players.people)
    )


def _afresh(page: Page) -> Page:
    if isinstance(page, Lobby) or page.stage in ("paused", "over"):
        return page
    return page.at(page.match.at, "running").settled()
