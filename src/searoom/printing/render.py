"""A scenario as a file for the table: a picture, a set-up sheet or a virtual table's map."""

from collections.abc import Callable
from functools import partial

from searoom.core.game import AnyGame
from searoom.core.language import language_folder, tr
from searoom.drawing.svg import to_svg
from searoom.drawing.viewport import Viewport, painting
from searoom.files.address import app_link
from searoom.files.links import pack
from searoom.files.scenario import Scenario
from searoom.play.resolve import resolve

EXTENSIONS = (".svg", ".png", ".pdf", ".dd2vtt")

_SIZE = 800


def render(scenario: Scenario, extension: str, link: str | None = None, paper: str = "a4") -> bytes:
    """A record is shown where it ends, and anything else where it starts.

    `link` and `paper` are for the set-up sheet or an edition's handout, whose QR code opens the link.
    """
    # Pillow and ReportLab are imported only when they are asked for, to keep a page's start quick.
    extension = "." + extension.lower().removeprefix(".")
    if scenario.kind == "edition" and extension == ".pdf":
        from searoom.printing.handout import handout

        return handout(scenario, link, paper)
    state = resolve(scenario).state if scenario.kind == "game" else scenario.state
    scene = scenario.game.scene(state, zones=scenario.kind == "scenario")
    width = max(_SIZE / 4, _SIZE * min(1, state.table.width / state.table.height))
    match extension:
        case ".svg":
            return to_svg(scene, width, scenario.name or tr(scenario.game.title)).encode()
        case ".png":
            from searoom.printing.png import to_png

            view = Viewport.fitting(scene, width)
            view = Viewport.fitting(scene, width, min(view.height, _SIZE + 40))
            return to_png(painting(scene, view), view, 2)
        case ".pdf":
            from searoom.printing.sheet import set_up_sheet

            return set_up_sheet(scenario, state, scene, link, paper)
        case ".dd2vtt":
            from searoom.printing.vtt import to_vtt

            return to_vtt(state, scenario.game.unit)
    raise ValueError(f"A scenario is rendered as one of {', '.join(EXTENSIONS)}, not as {extension}.")


def link_to(scenario: Scenario, app: str) -> str:
    """The link that opens a scenario in the app at an address."""
    page = {"game": "play", "edition": "edition"}.get(scenario.kind, "build")
    return app_link(app, language_folder() + page, f"s={pack(scenario)}")


def rule_link(game: AnyGame, app: str | None) -> Callable[[str], str] | None:
    """From a clause's number to its place in the app at an address, if there is one."""
    return partial(app_link, app, language_folder() + game.key) if app else None
