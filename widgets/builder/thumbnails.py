"""Small pictures of boards, light enough to show by the dozen."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core import palette
from searoom.core.scene import Area, Scene
from searoom.core.svg import to_svg
from searoom.files.scenario import Scenario
from searoom.play.design.games import setup_of
from searoom.play.design.pieces import on_table


def outline_scene(scenario: Scenario) -> Scene:
    """Ships are plain hulls, and a fleet that has yet to deploy is shown by its zone."""
    game, state, ships = scenario.game, scenario.state, on_table(scenario)
    zones = any(ship.pose is None for ship in state.ships)
    scene = game.scene(setup_of(scenario).lifted(state, ships), zones=zones)
    hulls = (
        Area(game.hull(state, id).points, palette.fleet_colours(ship.fleet).colour, palette.INK, 0.6)
        for id, ship in ships.items()
    )
    return replace(scene, shapes=(*scene.shapes, *hulls))


def thumbnail(scenario: Scenario) -> Markup:
    picture = to_svg(outline_scene(scenario), 200, scenario.name, rulers=False)
    return Markup(f'<span class="thumbnail" aria-hidden="true">{picture}</span>')
