"""`dataclasses.replace` for the engine's inner loops, and several times as quick.

mypy takes it for the standard one, and so checks each field. It runs no `__post_init__`, and the copy has
none of the original's cached properties.
"""

from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING

__all__ = ["replace"]


@cache
def _names(kind: type) -> frozenset[str]:
    return frozenset(field.name for field in fields(kind))


if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(frozen, /, **changes):
        kind = type(frozen)
        names, values = _names(kind), frozen.__dict__ | changes
        if len(values) != len(names):
            for name in values.keys() - names:
                if name in changes:
                    raise TypeError(f"{kind.__name__} has no field {name!r}")
                del values[name]
        copy = object.__new__(kind)
        object.__setattr__(copy, "__dict__", values)
        return copy
