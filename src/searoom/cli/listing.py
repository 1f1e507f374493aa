"""What `searoom list` says: the boards, and only a count of the many figures, fleets and lessons."""

from collections import Counter
from collections.abc import Iterator

from searoom.core.language import tr
from searoom.files import shipped
from searoom.files.codec import Plain
from searoom.files.reading import load_shipped


def report(prefix: str) -> Plain:
    return {"scenarios": [{"name": name, "title": load_shipped(name).name} for name in shipped.names(prefix)]}


def lines(prefix: str, *, everything: bool) -> Iterator[str]:
    names = shipped.names(prefix)
    shown = [name for name in names if everything or shipped.is_board(name)]
    width = max(map(len, shown), default=0)
    yield from (f"{name:{width}}  {load_shipped(name).name}".rstrip() for name in shown)
    folders = Counter(name.rpartition("/")[0] for name in names if name not in shown)
    if folders:
        yield from ("", tr("And more:"))
        yield from (f"  {count:3} {f.partition('/')[2]:8} searoom list {f}" for f, count in folders.items())
    if not names:
        yield tr("Searoom has no scenario whose name starts with {prefix}.", prefix=prefix)
