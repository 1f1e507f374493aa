"""The form's first two steps: the table and the models, then speeds, ranges and house rules."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from operator import attrgetter

from markupsafe import Markup

from searoom.core.game import Setting, State
from searoom.core.language import tr
from searoom.core.scene import Scene
from searoom.drawing.svg import to_svg
from searoom.editions.adapt import adapt_board
from searoom.editions.changes import table_size
from searoom.editions.form import (
    LONGEST_TYPED,
    TABLE_SIDES,
    entered,
    fields_of,
    in_units,
    problems,
    value_in,
)
from searoom.files.reading import load_shipped
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.edition.model import View, screen_of
from searoom.widgets.edition.rows import setting_field
from searoom.widgets.gallery import outline_scene
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.controls import aside, button, choice

_PICTURE_WIDTH = 380


def measure_step(view: View) -> Markup:
    draft, fields, models = view.selected.draft, fields_of(view.edition), screen_of(view.game).models
    units = {"in": tr("Inches"), "cm": tr("Centimetres")}
    heading = join(
        tag("h2", tr("Measure your models and table")),
        choice(tr("We measure in"), set_units, units, draft.units, named=True),
        aside(tr("Type lengths as you read them: “12 1/2”, “7.5” or “40 mm”.")),
    )
    sizes = bool(models) and join(
        tag("h3", tr("Your models")), setting_rows(view, (fields[key] for key in models), "pairs")
    )
    table = join(
        tag("h3", tr("Your table")),
        setting_rows(view, (fields[key] for key in TABLE_SIDES), "pairs"),
        draft.terms.table and button(tr("Use the book's table"), books_table, class_="quiet"),
    )
    return join(heading, _beside(sizes, _close_up(view)), _beside(table, _whole_table(view)))


def rules_step(view: View) -> Markup:
    screen, settings = screen_of(view.game), view.edition.game.settings
    numbers = [s for s in settings if not s.choices and s.key not in screen.models]
    measures = sorted((s for s in numbers if s.unit != "turns"), key=attrgetter("clauses"))
    rules = [s for s in settings if s.key not in screen.models and s not in measures]
    with within(_on_state):
        lists = screen.lists and join(tag("h2", tr("Your own fleet lists")), screen.lists(view.edition.state))
    return join(
        bool(measures)
        and join(tag("h2", tr("Speeds and ranges")), _beside(setting_rows(view, measures), _close_up(view))),
        tag("h2", tr("House rules")),
        setting_rows(view, rules),
        lists,
    )


def setting_rows(view: View, settings: Iterable[Setting], layout: str = "") -> Markup:
    draft = view.selected.draft
    causes = problems(draft)
    fields = (
        setting_field(
            setting,
            value_in(draft.edition, setting.key),
            partial(enter, key=setting.key),
            draft.waiting.get(setting.key),
            causes.get(setting.key, ""),
        )
        for setting in settings
    )
    return tag("div", *fields, class_=["settings", layout])


def enter(view: View, text: str, key: str) -> View:
    return view.drafted(entered(view.selected.draft, {key: text.strip()[:LONGEST_TYPED]}))


def set_units(view: View, units: str) -> View:
    return view.drafted(in_units(view.selected.draft, units))


def books_table(view: View) -> View:
    return view.drafted(entered(view.selected.draft, dict.fromkeys(TABLE_SIDES, "")))


def _on_state(view: View, change: Callable[[State], State]) -> View:
    return view.edited(replace(view.edition, state=change(view.edition.state)))


def _beside(fields: object, picture: object) -> Markup:
    return tag("div", tag("div", fields), picture, class_="with-picture")


def _picture(scene: Scene, caption: str, *more: object) -> Markup:
    return tag("figure", Markup(to_svg(scene, _PICTURE_WIDTH, caption)), tag("figcaption", caption), *more)


def _close_up(view: View) -> Markup | None:
    draw = screen_of(view.game).close_up
    return _picture(draw(view.edition.state), tr("Your ships, drawn to scale.")) if draw else None


def _whole_table(view: View) -> Markup:
    edition, name = view.edition, screen_of(view.game).board
    bare = replace(edition, name="", notes="", edition=replace(edition.terms, rulings={}, units=None))
    board, fits = adapt_board(load_shipped(name), bare) if name else (edition, False)
    scene = outline_scene(board) if fits else edition.game.scene(edition.state)
    size = table_size(scene.table, edition.game.unit)
    if fits or not name:
        return _picture(scene, tr("A game on your table of {size}.", size=size))
    cramped = verdict(tr("Two fleets of these models do not fit the usual set-up on this table."), "warn")
    return _picture(scene, size, cramped)
