"""The shipped boards as thumbnails to choose from, and opening a board from a link or a file."""

from functools import cache
from urllib.parse import unquote

from markupsafe import Markup

from searoom.core.svg import to_svg
from searoom.files import shipped
from searoom.files.links import unpack
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.publish.markup import join, tag
from searoom.widgets.controls import button

GAME_NAMES = {"amiraux": "Le Choc des Amiraux", "galleys": "Galleys"}


def thumbnail(scenario: Scenario, width: int = 240) -> Markup:
    picture = to_svg(scenario.game.scene(scenario.state), width, "", rulers=False)
    return tag("span", Markup(picture), class_="thumbnail", aria_hidden=True)


@cache
def gallery(game: str, act: str) -> Markup:
    """Each is a button that sends its shipped name to `do_` + `act`."""
    boards = {name: load_shipped(name) for name in shipped.names(f"{game}/") if shipped.is_board(name)}
    plain_first = sorted(
        boards, key=lambda name: (bool(boards[name].state.terrain), len(boards[name].state.ships))
    )
    tiles = (button(join(thumbnail(boards[name]), boards[name].name), act, name) for name in plain_first)
    return tag("div", *tiles, class_="gallery", role="group", aria_label="Boards")


def linked_scenario(fragment: str) -> Scenario | None:
    """What `#s=PACKED` or `#board=NAME` opens. Raises Unreadable."""
    key, _, value = fragment.partition("=")
    return unpack(value) if key == "s" else load_shipped(unquote(value)) if key == "board" else None
