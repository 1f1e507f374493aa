"""House rules, between a file's nested keys and the flat keys of a game's settings."""

from collections.abc import Collection, Mapping

from searoom.core.game import Setting, SettingValue
from searoom.core.language import listed, number, tr
from searoom.core.measures import CENTIMETRES
from searoom.files.codec import AnyCodec, Nesting, Plain, Shape
from searoom.files.document import is_blank
from searoom.files.fields import to_flag, to_number, to_whole, two_of
from searoom.files.lengths import to_length
from searoom.files.limits import MOST_PROBLEMS
from searoom.files.problems import Complaints, Path
from searoom.files.spelling import FRENCH, fold, quoted
from searoom.files.validation import unknown_key


def arrangement(codec: AnyCodec) -> Nesting:
    """Every key that `house_rules` takes, leading to the flat key of its setting."""
    nested = _flat_keys(codec.nesting)
    return {**{s.key: s.key for s in codec.game.settings if s.key not in nested}, **codec.nesting}


def read_rules(given: object, codec: AnyCodec, complaints: Complaints) -> dict[str, SettingValue]:
    settings = {setting.key: setting for setting in codec.game.settings}
    rules: dict[str, SettingValue] = {}

    def read(value: object, shape: Shape, path: Path) -> None:
        try:
            if isinstance(shape, str):
                rules[shape] = setting_value(settings[shape], value)
            elif isinstance(shape, tuple):
                for key, part in zip(shape, two_of(value), strict=True):
                    read(part, key, path)
            elif not isinstance(value, dict):
                raise ValueError(
                    tr(
                        "Expected keys such as '{key}', but found {found}.",
                        key=next(iter(shape)),
                        found=quoted(value),
                    )
                )
            else:
                keys = {fold(key): key for key in shape}
                for typed, part in list(value.items())[:MOST_PROBLEMS]:
                    key = keys.get(FRENCH.get(fold(typed), fold(typed)), "")
                    if not key:
                        complaints.add(unknown_key(typed, shape), *path, typed)
                    elif not is_blank(key, part):
                        read(part, shape[key], (*path, typed))
        except ValueError as error:
            complaints.add(tr("{name}: {facts}", name=path[-1], facts=str(error)), *path)

    if not is_blank("house_rules", given):
        read(given, arrangement(codec), ("house_rules",))
    return rules


def setting_value(setting: Setting, given: object) -> SettingValue:
    """What was typed, as a value that the setting allows. Raises ValueError with a cause."""
    if isinstance(setting.default, bool):
        return to_flag(given)
    if setting.choices:
        typed = fold(str(given)) if isinstance(setting.default, str) else to_number(given)
        for value, _ in setting.choices:
            if typed == value or (isinstance(typed, str) and FRENCH.get(typed, typed) == fold(str(value))):
                return value
        choices = listed((str(value) for value, _ in setting.choices), either=True)
        raise ValueError(tr("Expected {choices}, but found {found}.", choices=choices, found=quoted(given)))
    if setting.unit in CENTIMETRES:
        amount = to_length(given, setting.unit)
    else:
        amount = to_whole(given) if is_whole(setting) else to_number(given)
    if not setting.least <= amount <= setting.most:
        raise ValueError(
            tr(
                "Expected {least} to {most}, but found {amount:g}.",
                least=number(setting.least),
                most=number(setting.most),
                amount=amount,
            )
        )
    return amount


def is_whole(setting: Setting) -> bool:
    """A count is, but never a length or an angle."""
    return isinstance(setting.default, int) and setting.unit not in ("in", "cm", "°")


def write_rules(rules: object, codec: AnyCodec, stated: Collection[str] = ()) -> Plain:
    """Only those that differ from the defaults, or are `stated`."""
    changed = {s.key for s in codec.game.settings if getattr(rules, s.key) != s.default or s.key in stated}

    def written(shape: Shape) -> object:
        if isinstance(shape, str):
            return getattr(rules, shape)
        return [getattr(rules, key) for key in shape] if isinstance(shape, tuple) else group(shape)

    def group(shape: Nesting) -> Plain:
        return {key: written(part) for key, part in shape.items() if changed & _flat_keys(part)}

    return group(arrangement(codec))


def path_to(setting: str, codec: AnyCodec) -> Path:
    """Where a setting is within `house_rules`."""
    shape: Shape = arrangement(codec)
    path: Path = ()
    while isinstance(shape, Mapping):
        key, shape = next((key, part) for key, part in shape.items() if setting in _flat_keys(part))
        path += (key,)
    return path


def _flat_keys(shape: Shape) -> set[str]:
    if isinstance(shape, Mapping):
        return {key for part in shape.values() for key in _flat_keys(part)}
    return {shape} if isinstance(shape, str) else set(shape)
