"""A class's answers: counted as they come, and then as ghost ships with the commonest mistake."""

from collections.abc import Iterable

from markupsafe import Markup

from searoom.core.geometry import Box
from searoom.core.language import tr, trn
from searoom.core.palette import BAD, FADED, GOOD, INK
from searoom.core.scene import Area, Label, Scene, Shape, points_of
from searoom.drawing.marks import ghost
from searoom.markup.tags import join, tag
from searoom.rooms.classroom import pupils
from searoom.widgets.classroom.board import fresh, played
from searoom.widgets.room.members import called
from searoom.widgets.room.pupil import Pupil


def count(pupil: Pupil) -> Markup:
    everybody = pupils(pupil.room)
    answers = pupil.classroom.answers.keys() & everybody
    words = trn(
        "{count} of {all} has answered", "{count} of {all} have answered", len(answers), all=len(everybody)
    )
    waited = _names(pupil, (member for member in everybody if member not in answers))
    return tag(
        "div",
        tag("p", words),
        tag("progress", value=len(answers), max=len(everybody) or 1, aria_hidden=True),
        waited and tag("small", tr("Still thinking: {names}", names=waited)),
        class_="class-count",
        role="status",
    )


def tally(pupil: Pupil) -> Markup:
    """It is also the key to the ghosts' colours."""
    answers, mistaken = pupil.classroom.answers, pupil.classroom.commonest_mistake
    if not answers:
        return tag("p", tr("Nobody has answered."))
    solved = [by for by, reply in answers.items() if reply.mistake is None]
    others = [by for by in answers if by not in (*solved, *mistaken)]
    lines = (
        (
            "solved",
            solved,
            trn("{count} of {all} solved it", "{count} of {all} solved it", len(solved), all=len(answers)),
        ),
        (
            "commonest",
            mistaken,
            trn("{count} made this mistake:", "{count} made this mistake:", len(mistaken)),
        ),
        ("others", others, trn("{count} missed in another way", "{count} missed in other ways", len(others))),
    )
    items = (
        tag(
            "li",
            tag("b", words),
            kind == "commonest" and tag("p", _reason(pupil, who[0])),
            tag("small", _names(pupil, who)),
            class_=kind,
        )
        for kind, who, words in lines
        if who or kind == "solved"
    )
    return tag("ul", *items, class_="class-tally")


def with_ghosts(pupil: Pupil, scene: Scene) -> Scene:
    """A miss is dashed, so that it is not told by colour alone. A phone's own ghost is marked."""
    classroom, start = pupil.classroom, fresh(pupil.lesson)
    mistaken, hulls, labels = classroom.commonest_mistake, list[Area](), list[Shape]()
    for by, reply in classroom.answers.items():
        colour = GOOD if reply.mistake is None else BAD if by in mistaken else FADED
        name = pupil.room.members[by].called if classroom.named and pupil.big else ""
        for ship, pose in reply.ends:
            hull = ghost(start.game.hull(start.scenario.state, ship, pose).points, colour)
            hulls.append(hull._replace(fill=colour, opacity=0.2, dashed=colour != GOOD))
            if text := tr("You") if by == pupil.me else name:
                labels.append(Label(pose.at, text, INK, style="bold", nudge=(0, 18)))
    frame = scene.frame
    if frame and not frame.holds(points := tuple(point for hull in hulls for point in points_of(hull))):
        frame = Box.around([*frame.corners, *points], frame.width / 30)
    return scene.marked(*hulls, *labels).framed(frame)


def _reason(pupil: Pupil, member: str) -> str:
    """Where the lesson has none for this miss: the goal that was missed, and the hint."""
    attempt = played(pupil.lesson, pupil.classroom.answers[member].orders)
    missed = (tr("Not done: {goal}.", goal=goal.wanted) for goal in attempt.verdict.findings if not goal.met)
    return attempt.verdict.why or " ".join((*missed, attempt.worded(attempt.lesson.keys.hint)))


def _names(pupil: Pupil, members: Iterable[str]) -> Markup:
    named = pupil.classroom.named
    return Markup(", ").join(called(pupil, member) for member in members) if named else join()
