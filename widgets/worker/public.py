"""Takes the place of jupyter/public.py: each public name makes a panel, with the traits of a widget."""

from collections.abc import Callable
from functools import partial
from typing import Any

from searoom import widgets
from searoom.widgets.lookup import figure_panel, panel_named
from searoom.widgets.worker.cells import Hosted

_FOR_JUPYTER = ("layout", "description")


def __getattr__(name: str) -> Callable[..., Hosted]:
    if name not in widgets.__all__:
        raise AttributeError(name)
    return partial(_make, name)


def book_figure(game: str, name: str, position: str) -> Callable[..., Hosted]:
    def make(source: object = None, **traits: Any) -> Hosted:
        source = source or traits.pop("value", None) or position
        return _hosted(figure_panel(game, name), source, **traits)

    return make


def _make(name: str, *given: object, **traits: Any) -> Hosted:
    source = [traits.pop("value")] if "value" in traits and not given and name != "HouseRules" else []
    return _hosted(panel_named(name), *given, *source, **traits)


def _hosted(panel: Callable[..., object], *given: object, **traits: Any) -> Hosted:
    later = {key: traits.pop(key) for key in ("value", *_FOR_JUPYTER) if key in traits}
    hosted = Hosted(panel(*given, **traits))
    if "value" in later:
        hosted.value = later["value"]
    return hosted
