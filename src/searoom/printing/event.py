"""An event's own pages, to bind with a table kit: its poster, and its draw."""

from collections.abc import Mapping

from reportlab.platypus import Flowable

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import about
from searoom.lessons.invitation import Invitation
from searoom.printing.kit import KitPage, flowed, room_on_kit
from searoom.printing.pen import GREY, Pen
from searoom.printing.qr import MOST_BYTES, draw_code
from searoom.printing.typeset import set_in, words

_QUIET = 36


def poster(invitation: Invitation, link: str, paper: str) -> KitPage:
    if len(link.encode()) > MOST_BYTES:
        raise Refusal(
            tr("These puzzles are too long for a QR code. Publish their collection, or send the link.")
            if invitation.puzzles
            else tr("This edition is too long for a QR code. Shorten its rulings, or send the link instead.")
        )
    width, height = room_on_kit(paper)
    side = width * 0.42
    details = ((tr("When"), invitation.when), (tr("Where"), invitation.where))

    def draw(pen: Pen) -> None:
        text: list[Flowable] = [
            words(
                (tr("You are invited to play {game}", game=tr(about(invitation.game).title)), "italic"),
                size=20,
            ),
            words(
                (invitation.title, "bold"), size=48 if len(invitation.title) < 40 else 32, before=14, after=14
            ),
        ]
        for name, value in details:
            if value:
                text += [words((name, "italic"), size=16, before=14, colour=GREY), words(value, size=26)]
        text.append(words(invitation.rules, size=16, before=26))
        set_in(pen, text, 24, 40, width - side - 2 * _QUIET - 24, height - 40)
        left, foot = width - side - 24, height - side
        draw_code(pen, link, left, foot, side)
        steps: list[Flowable] = [
            words((tr("Scan this before you come"), "bold"), size=22, after=6),
            words(tr("1. Learn to play, in ten minutes"), size=18, after=3),
            words(tr("2. Show that you are ready"), size=18),
        ]
        set_in(pen, steps, left, 0, side, foot - _QUIET)

    return KitPage("", "", draw)


def draw_pages(seats: Mapping[str, Mapping[str, tuple[str, ...]]], event: str, paper: str) -> list[KitPage]:
    """Under each heading, the teams in order, with their players."""
    parts: list[Flowable] = []
    for title, teams in seats.items():
        parts.append(words((title, "bold"), size=22, before=22))
        for place, (team, players) in enumerate(teams.items(), 1):
            parts.append(words((f"{place}. {team}", "bold"), size=17, before=10))
            parts.append(words(", ".join(players), size=14))
    advice = tr("The teams sit clockwise, in this order.")
    return [KitPage(tr("The draw"), advice, draw, event) for draw in flowed(parts, 3, *room_on_kit(paper))]
