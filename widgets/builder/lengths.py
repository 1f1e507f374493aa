"""Fields for lengths, which are shown and typed in the reader's units, and for counts."""

from collections.abc import Callable

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.measures import shown_unit, unit_name
from searoom.core.refusal import Refusal
from searoom.files.lengths import field_figure
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.controls import number_field, typed_number


def length_field(label: str, action: Callable[[M, str], M], value: float, unit: str) -> Markup:
    labelled = tr("{label} ({unit})", label=label, unit=unit_name(unit))
    # A phone's pad of digits has no stroke for "12 1/2", so inches get the whole keyboard.
    keyboard = "text" if shown_unit(unit) == "in" else "decimal"
    return number_field(labelled, action, field_figure(value, unit), inputmode=keyboard)


def typed_whole(text: str, what: str, least: float, most: float) -> int:
    value = typed_number(text, what, least, most)
    if not value.is_integer():
        raise Refusal(tr("{field} must be a whole number.", field=what))
    return int(value)
