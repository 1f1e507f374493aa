"""The shipped boards as thumbnails to choose from, and opening a board from a link or a file."""

from collections.abc import Callable
from functools import partial
from typing import Protocol
from urllib.parse import unquote

from markupsafe import Markup

from searoom.core import palette
from searoom.core.language import tr
from searoom.core.reader import reader_cache
from searoom.core.scene import Area, Scene
from searoom.drawing.svg import to_svg
from searoom.editing.selection import on_table
from searoom.editing.setup import setup_of
from searoom.files import shipped
from searoom.files.codec import codec_for
from searoom.files.edition import lent_keys
from searoom.files.in_use import editions_in_use
from searoom.files.links import unpack
from searoom.files.reading import load_shipped, loads
from searoom.files.scenario import Scenario
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.actions import M, Upload
from searoom.widgets.toolkit.controls import button

_SMALL = 240
_CHART = 440


def outline_scene(scenario: Scenario) -> Scene:
    """Light enough to show by the dozen: ships are plain hulls, and a fleet yet to deploy is its zone."""
    game, state, ships = scenario.game, scenario.state, on_table(scenario)
    zones = any(ship.pose is None for ship in state.ships)
    scene = game.scene(setup_of(scenario).lifted(state, ships), zones=zones)
    return scene.marked(*(plain_hull(scenario, ship) for ship in ships))


def plain_hull(scenario: Scenario, ship: str) -> Area:
    colour = palette.fleet_colours(scenario.state.ship(ship).fleet).colour
    return Area(scenario.game.hull(scenario.state, ship).points, colour, palette.INK, 0.6)


def thumbnail(scenario: Scenario, width: int = _SMALL) -> Markup:
    scene = scenario.game.scene(scenario.state) if width > _SMALL else outline_scene(scenario)
    return tag("span", Markup(to_svg(scene, width, "", rulers=False)), class_="thumbnail", aria_hidden=True)


def chart(scenario: Scenario) -> Markup:
    """With the names of the places and ships that its briefing speaks of."""
    return tag("div", Markup(to_svg(scenario.game.scene(scenario.state), _CHART)), class_="named-chart")


def tile(picture: Markup, name: str, about: str, action: Callable[[M], M]) -> Markup:
    contents = join(picture, tag("b", name), " ", tag("small", about))
    return button(contents, action, class_="tile", aria_label=name, aria_description=about)


class OpenBoard(Protocol[M]):
    def __call__(self, model: M, /, name: str) -> M: ...


def gallery(game: str, action: OpenBoard[M], first: tuple[Markup, ...] = ()) -> Markup:
    """Each board is a button whose action is given its shipped `name`. The plainest come first."""
    tiles = (
        tile(picture, title, notes.partition(". ")[0].rstrip(".") + ".", partial(action, name=name))
        for name, (picture, title, notes) in _faces(game).items()
    )
    return tag("div", *first, *tiles, class_="gallery", role="group", aria_label=tr("Boards"), data_key=game)


@reader_cache()
def _faces(game: str) -> dict[str, tuple[Markup, str, str]]:
    boards = {name: load_shipped(name) for name in shipped.names(f"{game}/") if shipped.is_board(name)}
    return {
        name: (thumbnail(board), board.name, board.notes)
        for name, board in sorted(boards.items(), key=lambda item: _plainness(item[1]))
    }


def _plainness(board: Scenario) -> tuple[bool, int]:
    return bool(board.state.terrain), len(board.state.ships)


def uploaded(file: Upload) -> Scenario:
    """It may name the lists of the reader's editions. Raises Unreadable."""
    lent = {key: lent_keys(edition.state, codec_for(key)) for key, edition in editions_in_use().items()}
    return loads(file.content, file.name, lent=lent)


def linked_scenario(fragment: str) -> Scenario | None:
    """What `#s=PACKED` or `#board=NAME` opens. Raises Unreadable."""
    key, _, value = fragment.partition("=")
    return unpack(value) if key == "s" else load_shipped(unquote(value)) if key == "board" else None
