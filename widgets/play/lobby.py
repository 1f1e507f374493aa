"""Before a game: choose a board, and who plays each fleet."""

from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup

from searoom.files.scenario import Scenario
from searoom.markup.readouts import flag, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.controls import button, choice, menu, row, toggle, yaml_upload
from searoom.widgets.gallery import GAME_NAMES, gallery, thumbnail
from searoom.widgets.play.saved import Listing
from searoom.widgets.play.session import PERSON, PLAYERS


@dataclass(frozen=True)
class Lobby:
    game: str = "amiraux"
    scenario: Scenario | None = None
    players: tuple[str, ...] = ()
    real_dice: bool = False
    forgetting: str = ""
    """A saved game whose deletion waits for a second press."""

    @classmethod
    def around(cls, scenario: Scenario) -> "Lobby":
        return cls(scenario.game.key, scenario, (PERSON, *["easy"] * (len(scenario.state.fleets) - 1)))


def shelves(lobby: Lobby, saved: Iterable[Listing]) -> Markup:
    entries = [_saved_game(lobby, game) for game in sorted(saved, key=lambda game: -game.saved)]
    return tag(
        "div",
        bool(entries) and join(tag("h2", "Your games"), tag("ul", *entries, class_="saved-games")),
        tag("h2", "Choose a board"),
        row(
            choice("Game", "game", GAME_NAMES, lobby.game),
            yaml_upload("Open a file", "upload"),
            tag("a", "Design your own", href="build.ipynb", class_="button quiet in-app"),
        ),
        gallery(lobby.game, "board"),
        class_="lobby",
    )


def muster(lobby: Lobby, scenario: Scenario) -> Markup:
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
        player_menus(scenario, lobby.players),
        toggle("We roll real dice, and tap them in", "real_dice", lobby.real_dice),
        row(
            button("Set sail", "start", primary=True, disabled=not playable),
            button("Another board", "leave"),
            button("Open in the builder", "build", class_="quiet in-app"),
        ),
    )
    return tag("div", thumbnail(scenario, 520), tag("div", *form), class_="card muster")


def player_menus(scenario: Scenario, players: tuple[str, ...]) -> Markup:
    menus = (
        menu(join(flag(i), fleet.name), "player", PLAYERS, player, data_value=i)
        for i, (fleet, player) in enumerate(zip(scenario.state.fleets, players, strict=True))
    )
    return tag("div", *menus, class_="players")


def _saved_game(lobby: Lobby, game: Listing) -> Markup:
    label = "Delete for good?" if lobby.forgetting == game.key else "Delete"
    forget = button(label, "forget", game.key, class_="quiet", aria_label=f"{label} {game.title}")
    return tag("li", button(game.title, "resume", game.key), forget, data_key=game.key)
