"""Takes the place of jupyter/public.py: each public name makes the bare panel."""

from collections.abc import Callable

from searoom import widgets
from searoom.widgets.lookup import panel_named

_FOR_JUPYTER = ("layout", "description")


def __getattr__(name: str) -> Callable[..., object]:
    if name not in widgets.__all__:
        raise AttributeError(name)

    def make(*given: object, **traits: object) -> object:
        source = [traits.pop("value")] if "value" in traits else []
        style = {key: value for key, value in traits.items() if key not in _FOR_JUPYTER}
        return panel_named(name)(*given, *source, **style)

    return make
