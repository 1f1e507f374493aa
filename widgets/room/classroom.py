"""The panel of a room whose activity is a class. The teacher's own page is its big screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.registry import about
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.rooms.classroom import Disperse, Place, ShowNames, ShowSlide, games_for, pupils
from searoom.widgets.classroom import slides
from searoom.widgets.classroom.board import SlideBoard, fresh, played
from searoom.widgets.learn.contents import goal_figure
from searoom.widgets.play.sidebar import play_card
from searoom.widgets.room import answers
from searoom.widgets.room.invitation import invitation
from searoom.widgets.room.members import expiry, lock_toggle, member_list, name_field, room_fold, screen_link
from searoom.widgets.room.pupil import Pupil
from searoom.widgets.room.visitor import RoomPanel, Visitor, send
from searoom.widgets.toolkit.board import BOARD, Picture
from searoom.widgets.toolkit.controls import button, fold, row
from searoom.widgets.toolkit.panel import Message


class ClassPanel(SlideBoard[Pupil], RoomPanel[Pupil]):
    def __init__(self, visitor: Visitor) -> None:
        big = visitor.big or visitor.is_host
        super().__init__(Pupil(room=visitor.room, me=visitor.me, big=big, connection=visitor.connection))
        with self.as_reader():
            self.model = self.model.arrived()

    def page(self, model: Pupil) -> Markup:
        return self._big_screen(model) if model.big else self._phone(model)

    def picture(self, model: Pupil) -> Picture[Pupil] | None:
        picture = None if model.room.closed or model.me in model.room.removed else super().picture(model)
        if picture and model.slide.kind == "answers":
            return picture._replace(scene=answers.with_ghosts(model, picture.scene))
        only_shown = model.big and not (model.is_host and model.slide.kind == "rule")
        return picture._replace(handles=()) if picture and only_shown else picture

    def _next(self, model: Pupil, message: Message, buffers: Sequence[Any]) -> Pupil:
        new = super()._next(model, message, buffers)
        return self.ticked(new) if message.get("kind") == "tick" and self.wait(new) is not None else new

    def _big_screen(self, pupil: Pupil) -> Markup:
        slide, classroom, game = pupil.slide, pupil.classroom, _game(pupil)
        figure = BOARD if pupil.attempt else goal_figure(game)
        match slide.kind:
            case "join":
                here = trn("{count} phone is here", "{count} phones are here", len(pupils(pupil.room)))
                figure = invitation(pupil)
                words = join(tag("h2", tr(about(game).title)), tag("p", here, class_="class-count"))
            case "goal":
                words = slides.goal_words(game)
            case "ask":
                words = join(slides.lesson_words(pupil.lesson, "ask"), answers.count(pupil))
            case "answers":
                words = join(slides.title(pupil.lesson), answers.tally(pupil))
            case "rule":
                orders = pupil.is_host and tag("div", self._orders(pupil), class_="slide-orders")
                words = join(slides.lesson_words(pupil.lesson, "rule"), orders)
            case "end":
                words = join(tag("h2", tr("Time to play")), _seating(pupil))
        code = tag("span", tr("Room {code}", code=tag("b", pupil.room.code)))
        bar = tag("div", code, class_="slide-bar")
        if pupil.is_host:
            bar = slides.slide_bar(classroom.slides, classroom.step, turn, _teachers_own(pupil), code)
        return slides.big_slide(slide, figure, words, bar)

    def _phone(self, pupil: Pupil) -> Markup:
        kind, attempt, reply = pupil.slide.kind, pupil.attempt, pupil.classroom.reply_of(pupil.me)
        if attempt is None:
            return tag("div", _between_lessons(pupil), class_="card room-lobby", data_slide=kind)
        if kind == "answers":
            own = reply.over and slides.result(played(pupil.lesson, reply.orders))
            side: Markup | None = own or verdict(tr("The class's answers are on the big screen."))
        elif kind == "ask" and attempt.stage == "over":
            side = tag("p", tr("Your answer is in. Watch the big screen."), class_="class-in", role="status")
            side += name_field(pupil)
        else:
            side = self._orders(pupil)
        ask = tag("div", slides.lesson_words(pupil.lesson, kind), class_="learn-ask")
        return play_card(attempt.screen, ask, side, kind="learn", data_slide=kind)

    def _orders(self, pupil: Pupil) -> Markup | None:
        attempt = pupil.attempt
        return slides.orders(attempt, pupil.lesson, pupil.slide.kind, self.browser) if attempt else None


def turn(pupil: Pupil, by: int) -> Pupil:
    return pupil.send(ShowSlide(step=pupil.classroom.step + by))


def seat_class(pupil: Pupil) -> Pupil:
    """One game takes the place of the class. Several have a room each, which any of its players may start."""
    room = pupil.connection.room()
    if pupil.heard(room).classroom.places:
        return pupil.heard(room)
    games = games_for(room)
    if len(games) == 1:
        return pupil.send(games[0])
    places: dict[str, Place] = {}
    for game in games:
        code = pupil.connection.open(game.model_copy(update={"holders": {}})).code
        places |= {member: Place(code, seat) for seat, member in game.holders.items()}
    return pupil.send(Disperse(places=places))


def _game(pupil: Pupil) -> str:
    return fresh(pupil.classroom.lessons[0]).game.key


def _tables(pupil: Pupil) -> dict[str, str]:
    """Each one's name, by its room's code."""
    codes = dict.fromkeys(place.code for place in pupil.classroom.places.values())
    return {code: tr("Table {number}", number=number) for number, code in enumerate(codes, 1)}


def _table_links(pupil: Pupil, page: str, **more: str) -> Markup:
    links = (
        tag("a", name, href=code + page, class_="button", **more) for code, name in _tables(pupil).items()
    )
    return row(*links)


def _seating(pupil: Pupil) -> Markup:
    if pupil.classroom.places:
        words = tr(
            "Your phone has your table and your seat. When all are seated, one of you starts the game."
        )
        return join(tag("p", words), _table_links(pupil, "/screen", target="_blank"))
    words = tr("Everybody gets a seat in a game. The computer takes the seats that are left.")
    seat = pupil.is_host and row(button(tr("Seat the class"), seat_class, primary=True))
    return join(tag("p", words), seat)


def _teachers_own(pupil: Pupil) -> Markup:
    """The list of names is shut until the teacher opens it, since this page is on the projector."""
    named = pupil.classroom.named
    names = pupil.slide.kind in ("ask", "answers") and button(
        tr("Hide the names") if named else tr("Show the names"),
        partial(send, message=ShowNames(on=not named)),
    )
    controls = tag(
        "div",
        invitation(replace(pupil, big=False)),
        row(screen_link(pupil)),
        lock_toggle(pupil),
        member_list(pupil, lambda _: Markup(), lambda _: Markup()),
        room_fold(pupil),
        expiry(pupil),
        class_="card room-host",
    )
    return join(fold(tr("The room"), controls, key="host"), names)


def _between_lessons(pupil: Pupil) -> Markup:
    member, place = pupil.room.members.get(pupil.me), pupil.classroom.places.get(pupil.me)
    if pupil.slide.kind == "goal":
        return slides.goal_words(_game(pupil))
    if pupil.slide.kind == "join":
        words = tr("You are in. Keep this page open: it follows the big screen.")
        if not member:
            words = tr("This room is locked or full. You can follow the class here, but not answer.")
        heading = tag("h1", tr(about(_game(pupil)).title))
        return join(heading, tag("p", words, class_="call"), member and name_field(pupil))
    heading = tag("h1", tr("Time to play"))
    if member and place:
        address = f"{place.code}?{urlencode({'seat': place.seat, 'name': member.name})}"
        label = tr("{table}: take my seat", table=_tables(pupil)[place.code])
        return join(heading, row(tag("a", label, href=address, class_="button primary commit")))
    if pupil.classroom.places:
        return join(heading, tag("p", tr("Choose a table, and take any free seat.")), _table_links(pupil, ""))
    return join(heading, tag("p", tr("Keep this page open: your seat will be shown here."), class_="call"))
