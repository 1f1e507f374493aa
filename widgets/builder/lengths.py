"""Fields for lengths, which are shown and typed in the reader's units, and for counts."""

from collections.abc import Callable

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.measures import shown, typed, unit_name
from searoom.core.refusal import Refusal
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.controls import number_field, typed_number


def length_field(label: str, action: Callable[[M, str], M], value: float, unit: str) -> Markup:
    labelled = tr("{label} ({unit})", label=label, unit=unit_name(unit))
    return number_field(labelled, action, round(shown(value, unit), 2))


def typed_length(text: str, what: str, unit: str, least: float, most: float) -> float:
    """It may end in the unit's sign, as the page prints it. The limits are in the game's own unit."""
    figure = text.strip().removesuffix(unit_name(unit)).rstrip('″" ')
    return round(typed(typed_number(figure, what, shown(least, unit), shown(most, unit)), unit), 4)


def typed_whole(text: str, what: str, least: float, most: float) -> int:
    value = typed_number(text, what, least, most)
    if not value.is_integer():
        raise Refusal(tr("{field} must be a whole number.", field=what))
    return int(value)
