"""The debrief's page, which takes the place of a finished game's in Play, in a lesson and in a room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import number, percent, tr, trc
from searoom.lessons.syllabus import part_of, title_of
from searoom.markup.readouts import changes, cite, flag, story, verdict
from searoom.markup.tags import join, tag
from searoom.play.debrief.measure import cost_words
from searoom.play.debrief.results import Luck, Moment, Remarked
from searoom.widgets.maker_link import moment_link
from searoom.widgets.play.debrief import Debrief
from searoom.widgets.play.score_chart import Pin, score_chart
from searoom.widgets.play.screen import Client, MatchClient
from searoom.widgets.play.sidebar import call_box, order_box, play_card, tool_row, view_button
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import aside, button, choice, row, step_button
from searoom.widgets.toolkit.storage.kinds import MOST_GAMES_NOTED, SUGGESTIONS, Suggestion
from searoom.widgets.toolkit.storage.store import digest


def debrief_of(model: object) -> Debrief | None:
    """The one that is open on a panel's model."""
    front = model.ui.debrief if isinstance(model, MatchClient) else None
    return front if isinstance(front, Debrief) else None


def debrief_button(action: Callable[[Client], Client], *, primary: bool = True) -> Markup:
    look = primary and "primary commit"
    return button(tr("See the debrief"), action, class_=look, data_key="debrief")


def with_debrief(client: Client, debrief: Debrief | None) -> Client:
    return client.with_ui(replace(client.ui, debrief=debrief))


def close_debrief(client: Client) -> Client:
    return with_debrief(client, None)


def debrief_page(debrief: Debrief, browser: Browser, more: Markup | None = None) -> Markup:
    """`more` are controls of the page that it stands in."""
    moment = debrief.moment if debrief.subject == "moment" else None
    close = button(tr("Close the debrief"), close_debrief, data_key="close")
    puzzle = moment_link(debrief.match, debrief.fleet, moment.step - 1 if moment else None)
    with within(_on_debrief):
        if moment:
            call, side = _moment_call(debrief, moment), _moment_side(debrief, moment, browser)
        else:
            call, side = _story_call(debrief), _overview(debrief)
    side += row(puzzle, not moment and join(more, close))
    look = ["card play debrief", debrief.subject == "score" and "charting"]
    return play_card(
        debrief.screen, call_box(call), side, class_=look, data_done=debrief.review.done, data_key="debrief"
    )


def debrief_changed(old: object, new: object, browser: Browser) -> None:
    """For a panel's `changed`."""
    keep_debrief_in_view(old, new, browser)
    was, now = debrief_of(old), debrief_of(new)
    if now and not (was and was.review is now.review):
        note_lessons(now, browser)


def keep_debrief_in_view(old: object, new: object, browser: Browser) -> None:
    was, now = debrief_of(old), debrief_of(new)
    if now and (not was or _place(was) != _place(now)):
        browser.focus(".play-call")
    elif was and not now:
        browser.focus('button[data-key="debrief"]')


def note_lessons(debrief: Debrief, browser: Browser) -> None:
    """Those that the reader's own moments call for. A game counts once, and is known by its dice."""
    if not (debrief.review.done and debrief.fleet in debrief.people):
        return
    game = digest(repr([list(m.step.dice or ()) for m in debrief.match.moments if m.step]))
    for lesson in {
        m.lesson for m in debrief.moments if not debrief.ships or m.ship in (None, *debrief.ships)
    }:
        noted = SUGGESTIONS.get(browser, lesson) or Suggestion()
        games = tuple(dict.fromkeys((*noted.games, game)))[-MOST_GAMES_NOTED:]
        SUGGESTIONS.put(browser, lesson, Suggestion(games=games))


def go_to(debrief: Debrief, at: float) -> Debrief:
    return debrief.showing(round(at))


def go_by(debrief: Debrief, steps: int) -> Debrief:
    return debrief.showing(debrief.match.at + steps)


def show_moment(debrief: Debrief, step: int) -> Debrief:
    return debrief.showing(step - 1, "moment")


def _on_debrief(client: Client, change: Callable[[MatchClient], MatchClient]) -> Client:
    return client.with_front(change)


def _place(debrief: Debrief) -> object:
    """It stays the same while the reader moves along the chart."""
    if debrief.subject == "score":
        return None
    return debrief.subject, debrief.match.at, debrief.caption, debrief.stage, debrief.missed_by


def _story_call(debrief: Debrief) -> Markup:
    match, view, moment = debrief.match, debrief.screen.view, debrief.moment
    game, events = match.game, view.log[-1] if view.log else ()
    if debrief.caption:
        said = debrief.caption
    elif view.outcome:
        said = game.say(view.state, view.outcome)
    elif moment:
        said = tr("{moment}. {text}", moment=_title(debrief, moment), text=moment.text)
    elif events:
        before = game.view(match.moments[match.at - 1].state, debrief.fleet)
        said = changes(game, before, view.state) or game.say(view.state, events[0])
    else:
        said = view.prompt
    heading = tag("p", tag("b", tr("Debrief")), debrief.controls.heading(view.state), class_="heading")
    return join(heading, tag("p", said, class_="call", tabindex=0))


def _overview(debrief: Debrief) -> Markup:
    review, match = debrief.review, debrief.match
    luck = sorted(review.luck, key=lambda each: each.fleet_index != debrief.fleet)
    rolled = debrief.subject == "roll" and story(match.game, match.state, match.moments[match.at + 1].events)
    return join(
        _chart(debrief),
        tag("div", rolled, data_key="rolled"),
        tag("div", _onward(debrief), data_key="onward"),
        bool(luck) and tag("section", tag("h3", tr("Was it the dice?")), *map(_luck, luck), data_key="luck"),
        tag("section", tag("h3", tr("Was it the orders?")), _orders(debrief), data_key="orders"),
    )


def _chart(debrief: Debrief) -> Markup:
    review, at, last = debrief.review, debrief.match.at, len(debrief.match.moments) - 1
    pins = [Pin(each.step, each.fleet_index, "✕", "lost") for each in review.sinkings]
    pins += [Pin(m.step - 1, debrief.fleet, str(i), "moment") for i, m in enumerate(debrief.moments, 1)]
    now = [
        tr("{name}: {facts}", name=name, facts=number(score))
        for name, score in zip(review.fleets, review.scores[at], strict=True)
    ]
    place = tr("Move {at} of {last}", at=at, last=last)
    key = (
        tag("p", *(tag("span", flag(fleet), said) for fleet, said in enumerate(now))),
        tag("small", place, bool(review.sinkings) and join(" · ", tr("✕ is a ship lost"))),
    )
    back, on = (
        step_button(sign, partial(go_by, steps=by), aria_label=name, disabled=not 0 <= at + by <= last)
        for sign, name, by in (("‹", trc("a step", "Back"), -1), ("›", trc("a step", "Next"), 1))
    )
    return tag(
        "section",
        tag("p", review.score_name, class_="kicker"),
        score_chart(review.scores, pins, at, go_to, ". ".join((place, *now))),
        tag("div", back, tag("div", *key), on, class_="score-key"),
        data_key="story",
    )


def _onward(debrief: Debrief) -> Markup | None:
    """The main button: on to the first moment that is not solved."""
    waiting = [moment for moment in debrief.moments if moment.step not in debrief.solved]
    if not waiting and debrief.review.done:
        return None
    if not waiting:
        return tag("button", _working(debrief), type="button", class_="commit waiting", aria_disabled=True)
    label = tr("See moment {number}", number=debrief.moments.index(waiting[0]) + 1)
    return button(label, partial(show_moment, step=waiting[0].step), class_="primary commit")


def _working(debrief: Debrief) -> str:
    return tr("Going over the orders… {share}", share=percent(round(debrief.review.progress, 2)))


def _luck(luck: Luck) -> Markup:
    rolls = ((tr("Luckiest roll"), luck.luckiest), (tr("Unluckiest roll"), luck.unluckiest))
    buttons = (
        button(
            label,
            partial(Debrief.showing, at=roll.step - 1, subject="roll", caption=roll.text),
            aria_label=tr("{name}: {facts}", name=label, facts=luck.fleet),
        )
        for label, roll in rolls
        if roll
    )
    return join(tag("p", flag(luck.fleet_index), luck.text), row(*buttons))


def _orders(debrief: Debrief) -> Markup:
    review, fleet = debrief.review, debrief.fleet
    fleets = {i: join(flag(i), name) for i, name in enumerate(review.fleets)}
    cards = [
        tag("li", _moment_card(debrief, moment), data_key=f"m{moment.step}") for moment in debrief.moments
    ]
    clean, well = review.clean_text(fleet), review.done_well_by(fleet)
    unjudged = review.done and fleet not in review.judged
    return join(
        row(choice(tr("Whose orders"), Debrief.of_fleet, fleets, fleet)),
        tag("ol", *cards, class_="moments"),
        not review.done and bool(cards) and aside(_working(debrief)),
        clean and verdict(clean, "good"),
        unjudged and tag("p", tr("{fleet} gave no order that we can judge.", fleet=review.fleets[fleet])),
        well and _done_well(well),
    )


def _title(debrief: Debrief, moment: Moment) -> str:
    return tr(
        "Moment {number}, in turn {turn}: it cost about {cost}",
        number=debrief.moments.index(moment) + 1,
        turn=moment.turn,
        cost=moment.cost_text,
    )


def _moment_card(debrief: Debrief, moment: Moment) -> Markup:
    solved = moment.step in debrief.solved and tag("small", "✓ ", tr("Solved!"))
    return join(
        tag("h4", _title(debrief, moment), " ", solved),
        tag("p", moment.text),
        _sources(moment),
        row(
            button(tr("Show it"), partial(show_moment, step=moment.step)),
            button(tr("Try it again"), partial(Debrief.trying, step=moment.step)),
        ),
    )


def _done_well(well: Remarked) -> Markup:
    show = button(
        tr("Show it"), partial(Debrief.showing, at=well.step - 1, subject="done well", caption=well.text)
    )
    title = tag("h4", tr("Well done, in turn {turn}", turn=well.turn))
    return tag("div", title, tag("p", well.text, " ", cite(well.rule)), row(show), class_="done-well")


def _sources(moment: Moment) -> Markup:
    lesson = bool(part_of(moment.lesson)) and tag(
        "a", tr("Lesson: {lesson}", lesson=tr(title_of(moment.lesson))), href=f"learn.ipynb#{moment.lesson}"
    )
    return tag(
        "p", tag("span", tr("See rule {rule}.", rule=cite(moment.rule))), " ", lesson, class_="sources"
    )


def _moment_call(debrief: Debrief, moment: Moment) -> Markup:
    game, state = debrief.match.game, debrief.screen.state
    if debrief.answer is not None:
        best = tr(
            "“{order}” is about as good as the best we found.", order=game.describe(state, debrief.answer)
        )
        said = verdict(join(tag("b", tr("Solved!")), " ", best), "good")
    elif debrief.missed_by is not None:
        cost = cost_words(game, debrief.missed_by)
        said = verdict(tr("Not yet: that try costs about {cost}. Try another order.", cost=cost), "warn")
    elif debrief.stage == "ordering":
        whom = game.ship_name(state, moment.ship) if moment.ship else moment.fleet
        said = tag(
            "p",
            tr("Find a better order for {ship}. Any that is about as good as the best will do.", ship=whom),
            class_="call",
        )
    else:
        said = join(
            verdict(tr("Given: {order}", order=game.describe(state, moment.order)), "bad"),
            verdict(tr("Better: {order}", order=game.describe(state, moment.better_order)), "good"),
        )
    return join(tag("p", tag("b", _title(debrief, moment)), class_="heading"), said)


def _moment_side(debrief: Debrief, moment: Moment, browser: Browser) -> Markup:
    screen, step = debrief.screen, moment.step
    back = partial(go_to, at=step - 1)
    tools = button(tr("‹ Debrief"), back), view_button(screen)
    if debrief.stage == "ordering":
        answer = button(tr("Show me"), partial(show_moment, step=step))
        return order_box(screen, tool_row(*tools, answer), browser)
    main = button(tr("Try it again"), partial(Debrief.trying, step=step), class_="primary commit")
    if debrief.answer is not None:
        main = _onward(debrief) or button(tr("Back to the debrief"), back, class_="primary commit")
    later = debrief.moments[debrief.moments.index(moment) + 1 :]
    onward = bool(later) and button(tr("Next ›"), partial(show_moment, step=later[0].step))
    return join(
        tag("div", main, data_key="main"),
        tag("p", moment.text),
        _sources(moment),
        tool_row(*tools, onward),
    )
