"""The teacher's panel: choose a course, and then open a room for it or show it on a projector."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.registry import about
from searoom.files.links import pack
from searoom.files.reading import Source, scenario_from
from searoom.lessons.course import MOST_LESSONS
from searoom.lessons.syllabus import part_of, syllabuses, title_of
from searoom.markup.tags import join, tag
from searoom.widgets.classroom import slides
from searoom.widgets.classroom.board import SlideBoard
from searoom.widgets.classroom.plan import Plan, taught_games, written
from searoom.widgets.gallery import uploaded
from searoom.widgets.learn.contents import first_game, goal_figure
from searoom.widgets.play.phones import has_rooms
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.board import BOARD
from searoom.widgets.toolkit.controls import aside, button, choice, fold, link_box, menu, offer, row, upload
from searoom.widgets.toolkit.storage.collections import COLLECTIONS, held


class Classroom(SlideBoard[Plan]):
    """Starts with our ten-minute course, or with the lessons given: files, shipped names or Scenarios."""

    stores = (COLLECTIONS,)

    def __init__(self, *lessons: Source) -> None:
        given = [(lesson, scenario_from(lesson)) for lesson in lessons]
        names = (each.replace("/lessons/", "/") if isinstance(each, str) else "" for each, _ in given)
        own = [name if part_of(name) else pack(read) for name, (_, read) in zip(names, given, strict=True)]
        plan = Plan.usual(given[0][1].game.key).of(*own) if own else Plan.usual(taught_games()[0])
        super().__init__(plan)

    @property
    def lessons_now(self) -> tuple[str, ...]:
        return tuple(map(_title, self.model.lessons))

    def html(self, model: Plan) -> Markup:
        return self._choosing(model) if model.step is None else self._slide(model, model.step)

    def opened(self, model: Plan, fragment: str) -> Plan:
        if plan := Plan.read(fragment):
            self.browser.reveal(".class-plan")
        return plan or model

    def linked(self, model: Plan, fragment: str) -> Plan:
        return Plan.read(fragment) or (model if model.step is None else model.at(None))

    def edition_changed(self, model: Plan) -> Plan:
        return model.at(model.step)

    def changed(self, old: Plan, new: Plan) -> None:
        if old.fragment != new.fragment:
            self.browser.set_fragment(new.fragment)

    def project(self, plan: Plan) -> Plan:
        """Back leaves the projector."""
        self.browser.push_fragment(plan.at(0).fragment)
        return plan.at(0)

    def leave(self, plan: Plan) -> Plan:
        self.browser.focus(".class-plan")
        return plan.at(None)

    def open_class(self, plan: Plan) -> Plan:
        self.browser.post("open-room", course=plan.for_a_room())
        return plan

    def _choosing(self, plan: Plan) -> Markup:
        games = {game: tr(about(game).title) for game in taught_games()}
        phones = offer(
            button(tr("Open a class for phones"), self.open_class, primary=True),
            tr("Everybody answers on their own phone, and the class ends in a game."),
        )
        no_server = tr(
            "A class on phones needs a server, and this site has none. Open Searoom on Binder, or install it "
            "on one computer and run {command}.",
            command=tag("code", "searoom serve --host 0.0.0.0"),
        )
        rooms = has_rooms(self.browser)
        return tag(
            "div",
            choice(tr("The game to teach"), choose_game, games, plan.game),
            rooms and phones,
            offer(
                button(tr("Show the course on a projector"), self.project, primary=not rooms),
                tr("With no phones: the class calls out, and you make the move."),
            ),
            not rooms and aside(no_server),
            self._club_courses(plan),
            self._course(plan),
            class_="card class-plan",
        )

    def _club_courses(self, plan: Plan) -> Markup:
        buttons = []
        for collection in held(self.browser).values():
            lessons = tuple(item.packed for item in collection.those("puzzle") if item.game == plan.game)
            if lessons := lessons[:MOST_LESSONS]:
                label = tr("Teach the puzzles of “{name}”", name=collection.name)
                buttons.append(
                    button(label, partial(take, lessons=lessons), aria_pressed=plan.lessons == lessons)
                )
        return row(*buttons) if buttons else Markup()

    def _course(self, plan: Plan) -> Markup:
        syllabus, alone = syllabuses()[plan.game], len(plan.lessons) == 1
        lines = (
            tag(
                "li",
                tag("span", _title(lesson)),
                button(tr("Earlier"), partial(move_up, at=at), disabled=not at, class_="quiet"),
                button(tr("Remove"), partial(remove, at=at), disabled=alone, class_="quiet"),
            )
            for at, lesson in enumerate(plan.lessons)
        )
        # A course ends in a whole game.
        others = (name for name in (*syllabus.course[:-1], *syllabus.puzzles) if name not in plan.lessons)
        return fold(
            trn("Change the course: {count} lesson", "Change the course: {count} lessons", len(plan.lessons)),
            tag("ol", *lines),
            row(
                menu(tr("Add a lesson"), add, {"": "…"} | {name: _title(name) for name in others}, ""),
                upload(tr("Add a lesson file"), add_file),
            ),
            aside(tr("To keep this course, or to send it to another teacher, copy its link.")),
            link_box(tr("The link to this course"), self.browser.link("teach", plan.fragment)),
            key="course",
        )

    def _slide(self, plan: Plan, step: int) -> Markup:
        slide = plan.slides[step]
        bar = slides.slide_bar(plan.slides, step, turn, button(tr("Close"), self.leave, data_keys="Escape"))
        if plan.attempt:
            lesson = plan.lesson(slide.lesson)
            orders = slides.orders(plan.attempt, lesson, slide.kind, self.browser)
            words = join(slides.lesson_words(lesson, slide.kind), tag("div", orders, class_="slide-orders"))
            return slides.big_slide(slide, BOARD, words, bar)
        words = slides.goal_words(plan.game)
        if slide.kind == "end":
            guide = tag("a", tr("Set up a real table"), href=f"{plan.game}-table.html", class_="button")
            words = join(tag("h2", tr("Time to play")), row(guide, first_game(plan.game)))
        return slides.big_slide(slide, goal_figure(plan.game), words, bar)


def choose_game(plan: Plan, game: str) -> Plan:
    return plan if game == plan.game else Plan.usual(game)


def turn(plan: Plan, by: int) -> Plan:
    return plan.at((plan.step or 0) + by)


def add(plan: Plan, lesson: str) -> Plan:
    return plan.of(*plan.lessons, lesson) if lesson else plan


def take(plan: Plan, lessons: tuple[str, ...]) -> Plan:
    """A second press goes back to our own course."""
    return Plan.usual(plan.game) if plan.lessons == lessons else plan.of(*lessons)


def add_file(plan: Plan, file: Upload) -> Plan:
    return add(plan, pack(uploaded(file)))


def remove(plan: Plan, at: int) -> Plan:
    return plan.of(*plan.lessons[:at], *plan.lessons[at + 1 :])


def move_up(plan: Plan, at: int) -> Plan:
    lessons = list(plan.lessons)
    lessons.insert(at - 1, lessons.pop(at))
    return plan.of(*lessons)


def _title(lesson: str) -> str:
    return tr(title_of(lesson)) if part_of(lesson) else written(lesson).name or tr("A lesson")
