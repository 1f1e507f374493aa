"""Names that are imported when first used, so that a page or a command loads only what it needs."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec


def on_first_use(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`, given the module within it that holds each name."""

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{homes[name]}"), name)

    return find


class LazyModule:
    """Stands for a module, so that `package.module.NAME` imports what it needs when it is evaluated."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> object:
        return _member(self._name, name)


@cache
def _member(parent: str, name: str) -> object:
    module = import_module(parent)
    if hasattr(module, "__path__") and find_spec(f"{parent}.{name}"):
        return LazyModule(f"{parent}.{name}")
    return getattr(module, name)
