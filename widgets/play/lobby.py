"""Before a game: choose a board, and who plays each fleet."""

from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup

from searoom.core.registry import games
from searoom.files.links import pack
from searoom.files.reading import load_shipped, loads
from searoom.files.scenario import Scenario
from searoom.markup.readouts import flag, verdict
from searoom.markup.tags import join, tag
from searoom.play.match import Match
from searoom.widgets.actions import Upload
from searoom.widgets.browser_link import Browser
from searoom.widgets.controls import button, choice, menu, row, toggle, upload
from searoom.widgets.gallery import gallery, thumbnail
from searoom.widgets.play.saved import Listing, SavedGames, listing
from searoom.widgets.play.session import PERSON, PLAYERS, Session


@dataclass(frozen=True)
class Lobby:
    game: str = ""
    """Whose boards are shown. Without one, the first game's."""
    scenario: Scenario | None = None
    players: tuple[str, ...] = ()
    real_dice: bool = False
    forgetting: str = ""
    """A saved game whose deletion waits for a second press."""


Page = Session | Lobby


def entered(scenario: Scenario) -> Page:
    """A record opens at its start, to be stepped through. Anything else asks who is playing."""
    match, players = Match(scenario), (PERSON, *["easy"] * (len(scenario.state.fleets) - 1))
    if scenario.kind == "game" and scenario.steps:
        return Session(match, players).at(0, "paused")
    return Lobby(scenario.game.key, scenario, players)


def shelves(lobby: Lobby, saved: SavedGames, browser: Browser) -> Markup:
    listings = sorted((listing(*kept) for kept in saved.texts.items()), key=lambda game: -game.saved)
    entries = [_saved_game(lobby, game, saved) for game in listings]
    titles = {key: about.title for key, about in games().items()}
    shown = lobby.game or next(iter(titles))
    return tag(
        "div",
        bool(entries) and join(tag("h2", "Your games"), tag("ul", *entries, class_="saved-games")),
        tag("h2", "Choose a board"),
        row(
            choice("Game", choose_game, titles, shown),
            upload("Open a file", open_file),
            tag("a", "Design your own", href="build.ipynb", class_="button quiet in-app"),
        ),
        gallery(shown, partial(open_board, browser=browser)),
        class_="lobby",
    )


def muster(lobby: Lobby, scenario: Scenario, browser: Browser) -> Markup:
    game, state = scenario.game, scenario.state
    faults = game.check(state, setup=scenario.kind == "scenario")
    warnings = [verdict(game.say(state, f), "warn" if f.rule else "bad", f.rule) for f in faults[:12]]
    if len(state.fleets) < 2:
        warnings.append(verdict("A game needs at least two fleets. Add another in the builder.", "bad"))
    playable = len(state.fleets) > 1 and all(fault.rule for fault in faults)
    form = (
        tag("h2", scenario.name or game.title),
        tag("p", scenario.notes, class_="briefing"),
        *warnings,
        player_fields(scenario, lobby),
        row(
            button("Set sail", partial(start, browser=browser), primary=True, disabled=not playable),
            button("Another board", leave),
            button("Open in the builder", partial(build, browser=browser), class_="quiet in-app"),
        ),
    )
    return tag("div", thumbnail(scenario, 520), tag("div", *form), class_="card muster")


def player_fields(scenario: Scenario, page: Page) -> Markup:
    menus = (
        menu(join(flag(i), fleet.name), partial(set_player, fleet=i), PLAYERS, player)
        for i, (fleet, player) in enumerate(zip(scenario.state.fleets, page.players, strict=True))
    )
    dice = toggle("We roll real dice, and tap them in", set_real_dice, page.real_dice)
    return join(tag("div", *menus, class_="players"), dice)


def choose_game(_: Lobby, game: str) -> Lobby:
    return Lobby(game)


def open_board(_: Page, name: str, browser: Browser) -> Page:
    browser.focus(".muster")
    return entered(load_shipped(name))


def open_file(_: Page, file: Upload) -> Page:
    return entered(loads(file.content, file.name))


def resume(_: Page, key: str, saved: SavedGames) -> Page:
    return saved.open(key)


def forget(lobby: Lobby, key: str, saved: SavedGames) -> Lobby:
    if lobby.forgetting == key:
        saved.delete(key)
    return replace(lobby, forgetting=key)


def set_player(page: Page, player: str, fleet: int) -> Page:
    return _afresh(replace(page, players=(*page.players[:fleet], player, *page.players[fleet + 1 :])))


def set_real_dice(page: Page, on: bool) -> Page:
    return _afresh(replace(page, real_dice=on))


def start(lobby: Page, browser: Browser) -> Page:
    assert isinstance(lobby, Lobby) and lobby.scenario
    browser.focus(".play")
    crowded = len(lobby.scenario.state.ships) > 12
    return Session(Match(lobby.scenario), lobby.players, real_dice=lobby.real_dice, quick=crowded).settled()


def leave(page: Page) -> Page:
    return Lobby(page.game if isinstance(page, Lobby) else page.game.key)


def build(page: Page, browser: Browser) -> Page:
    if scenario := page.scenario if isinstance(page, Lobby) else page.match.position():
        browser.go(f"build.ipynb#s={pack(scenario)}")
    return page


def _afresh(page: Page) -> Page:
    if isinstance(page, Lobby) or page.stage in ("paused", "over"):
        return page
    return page.at(page.match.at, "running").settled()


def _saved_game(lobby: Lobby, game: Listing, saved: SavedGames) -> Markup:
    label = "Delete for good?" if lobby.forgetting == game.key else "Delete"
    opening, deleting = partial(resume, key=game.key, saved=saved), partial(forget, key=game.key, saved=saved)
    delete = button(label, deleting, class_="quiet", aria_label=f"{label} {game.title}")
    return tag("li", button(game.title, opening), delete, data_key=game.key)
