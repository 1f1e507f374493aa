"""How others get in: the code, and a QR code for an address that their phones can reach."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from markupsafe import Markup

from searoom.core.language import tr
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.room.visitor import Addresses, Visitor
from searoom.widgets.toolkit.browser_link import on_this_computer
from searoom.widgets.toolkit.controls import aside, link_box


def reachable(seen: str, own: Iterable[str], remedy: str) -> Addresses:
    """`seen` is a room's address in a browser, and `own` the network addresses that the server listens on."""
    address = urlsplit(seen)
    if not on_this_computer(seen) and address.hostname != "0.0.0.0":
        return Addresses(seen)
    usable = [ip for ip in own if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
    # A home's or a club's Wi-Fi is most often 192.168, and a container's bridge 172.
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
    port = f":{address.port}" if address.port else ""
    found = [address._replace(netloc=ip + port).geturl() for ip in usable]
    return Addresses(found[0], tuple(found[1:])) if found else Addresses(seen, remedy=remedy)


def invitation(visitor: Visitor, *, brief: bool = False) -> Markup:
    (address, others, remedy), code = visitor.connection.addresses, visitor.room.code
    words = join(
        tag("p", tr("Room {code}", code=tag("b", code, data_code=True)), class_="room-code"),
        not brief and not remedy and tag("p", tr("Scan this with your phone's camera, or type its address:")),
        tag("p", address.removeprefix("http://"), class_="room-address")
        if visitor.big
        else link_box(tr("The address for players"), address),
    )
    advice = tr(
        "Phones cannot reach this room, because Searoom is listening only on this computer. Join the Wi-Fi "
        "that the phones use, stop Searoom, and start it again with {command}. The room will still be here.",
        command=tag("code", remedy),
    )
    other = bool(others) and tr("If that address does not open, try: {others}", others=", ".join(others))
    return tag(
        "div",
        not remedy and qr_code(address),
        tag(
            "div", words, not brief and join(bool(remedy) and verdict(advice, "warn"), other and aside(other))
        ),
        class_=["room-invitation", brief and "brief"],
    )


def qr_code(address: str) -> Markup:
    side, squares = _modules(address)
    return tag(
        "svg",
        tag("rect", width=side, height=side, fill="#fff"),
        tag("path", d=squares),
        viewBox=f"0 0 {side} {side}",
        class_="qr",
        role="img",
        aria_label=tr("A QR code for {address}", address=address),
    )


@lru_cache(64)
def _modules(address: str) -> tuple[int, str]:
    """With a quiet margin of four."""
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code: Any = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(address)
    code.make()
    cells = range(code.getModuleCount())
    return len(cells) + 8, "".join(
        f"M{x + 4} {y + 4}h1v1h-1z" for y in cells for x in cells if code.isDark(y, x)
    )
