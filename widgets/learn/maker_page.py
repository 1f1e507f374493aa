"""The two steps of making a puzzle, and the list of those that the reader has made."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.measures import length
from searoom.files.lesson_keys import LessonGoal
from searoom.lessons.goals import check_goal
from searoom.lessons.proposals import Proposal
from searoom.lessons.trial import Trial
from searoom.markup.readouts import story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.learn import making
from searoom.widgets.learn.contents import back_button, way_bar
from searoom.widgets.learn.making import Answering, Editing
from searoom.widgets.learn.navigation import LessonActions, Page
from searoom.widgets.own_work import own_list, sending
from searoom.widgets.play.sidebar import call, order_box, play_card, view_button
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import aside, bare_menu, button, fold, menu, row, text_field, toggle
from searoom.widgets.toolkit.storage.authored import PUZZLES


def maker(model: Answering | Editing, actions: LessonActions) -> Markup:
    if isinstance(model, Answering):
        title, step, side = tr("Play the answer"), 1, _answering(model, actions)
        lead = tr("Give the orders that solve your puzzle. Its goals will come from what happens.")
    else:
        title, step, side = tr("Set the task"), 2, _editing(model, actions)
        lead = tr("This is how your answer ends. The puzzle is saved in this browser, under Learn.")
    way = way_bar(back_button(actions), tr("Making a puzzle: step {step} of 2", step=step))
    ask = tag("div", tag("h2", title), tag("p", lead, class_="learn-task"), class_="learn-ask")
    return play_card(model.screen, tag("div", way, ask), side, kind="learn maker")


def own_puzzles(actions: LessonActions) -> Markup:
    about = tr("To make one, press “Make this a puzzle” in Build, under a rulebook's figure, or in a game.")
    listing = own_list(actions.browser, PUZZLES, partial(edit_puzzle, actions=actions))
    return tag("section", tag("h3", tr("Your puzzles")), aside(about), listing)


def edit_puzzle(_: Page, actions: LessonActions, id: str) -> Page:
    actions.browser.push_fragment(PUZZLES.key(id))
    actions.browser.focus(".learn-ask")
    actions.board.fit()
    return making.open_puzzle(actions.browser, id)


def _answering(model: Answering, actions: LessonActions) -> Markup:
    browser, screen, choices, given = actions.browser, model.screen, model.choices, model.script.given
    again, over = partial(making.rechosen, browser=browser), model.stage == "over"
    done = button(
        tr("That is the answer"),
        partial(making.finish, browser=browser),
        class_=["primary", over and "commit"],
        disabled=not given or model.stage not in ("ordering", "over"),
    )
    goes_on = over and model.match.to_act is not None
    rolled = any(moment.step and moment.step.dice for moment in model.match.moments)
    tools = row(
        not over and done,
        goes_on and button(tr("Play another turn"), partial(again, turns=choices.turns + 1)),
        rolled and button(tr("Other dice"), partial(again, dice=choices.dice + 1)),
        bool(given) and button(tr("Start again"), actions.retry),
        not model.box and view_button(screen),
    )
    asked = tag("div", call(screen), role="status", class_="learn-call")
    events = screen.view.events_since(0)
    return join(
        join(done, tools) if over else join(asked, order_box(screen, tools, browser)),
        not given and _beginning(model, browser),
        bool(events) and tag("div", story(model.game, screen.state, events), class_="news", tabindex=0),
    )


def _beginning(model: Answering, browser: Browser) -> Markup:
    state = model.choices.origin.state
    fleets = {ship.fleet: state.fleets[ship.fleet].name for ship in state.ships if ship.status == "afloat"}
    ways = dict(enumerate(model.starts))
    return join(
        row(
            len(fleets) > 1
            and menu(
                tr("The learner plays"), partial(set_fleet, browser=browser), fleets, model.choices.fleet
            ),
            len(ways) > 1
            and menu(tr("It begins"), partial(set_start, browser=browser), ways, model.choices.start),
        ),
        bool(model.choices.fleet) and aside(tr("In a puzzle, the learner's ships are always the red ones.")),
    )


def set_fleet(model: Answering, fleet: int, browser: Browser) -> Answering:
    return making.rechosen(model, browser, fleet=fleet, start=0)


def set_start(model: Answering, start: int, browser: Browser) -> Answering:
    return making.rechosen(model, browser, start=start)


def _editing(model: Editing, actions: LessonActions) -> Markup:
    browser, puzzle = actions.browser, model.scenario
    words = partial(making.set_words, browser=browser)
    goals = (_goal(model, number, browser) for number in range(len(model.proposals)))
    steps = story(model.game, model.screen.state, model.screen.view.events_since(0))
    return join(
        tag("h3", tr("What must the learner do?")),
        tag("ul", *goals, class_="maker-goals"),
        aside(_how_long(model.lesson.keys.orders)),
        tag(
            "div", _findings(model.trial), class_="maker-trial", role="status", aria_busy=not model.trial.done
        ),
        text_field(tr("Title"), partial(words, key="name"), puzzle.name),
        text_field(tr("The task, in a line or two"), partial(words, key="notes"), puzzle.notes, lines=2),
        text_field(tr("Hint"), partial(words, key="hint"), model.lesson.keys.hint, lines=2),
        row(
            button(tr("Try it as a learner"), partial(try_out, actions=actions), primary=True),
            button(tr("Play the answer again"), partial(making.answer_again, browser=browser)),
        ),
        sending(browser, "learn", puzzle, tr("A link to this puzzle")),
        fold(tr("What happened, step by step"), steps, key="answer"),
    )


def _how_long(orders: int | None) -> str:
    if not orders:
        return tr("The learner plays to the end of the turn in which your answer ends.")
    return trn(
        "The learner may give {count} order, as you did.",
        "The learner may give {count} orders, as you did. Passing counts as one.",
        orders,
    )


def try_out(model: Editing, actions: LessonActions) -> Page:
    return actions.afresh(model.scenario)


def _goal(model: Editing, number: int, browser: Browser) -> Markup:
    proposal = model.proposals[number]
    chosen = next(filter(proposal.covers, model.lesson.keys.goal), None)
    goal = chosen or proposal.goal
    plain = check_goal(goal, model.lesson, model.match).wanted
    fill = partial(making.fill_blank, browser=browser, number=number)
    sentence: str = f"{plain}."
    if proposal.blank:
        values = {value: _shown(model, proposal, value) for value in proposal.values}
        sentence = _with_blank(
            model, goal, proposal, bare_menu(fill, values, getattr(goal, proposal.blank), aria_label=plain)
        )
    tick = partial(making.set_goal, browser=browser, number=number)
    return tag("li", toggle(tag("span", sentence), tick, bool(chosen), aria_label=plain))


def _shown(model: Editing, proposal: Proposal, value: float) -> str:
    if proposal.blank == "within":
        return length(value, model.game.unit)
    return f"{value:g}°" if proposal.blank == "give_or_take" else f"{value:g}"


def _with_blank(model: Editing, goal: LessonGoal, proposal: Proposal, blank: Markup) -> str:
    ship = model.game.ship_name(model.match.state, goal.ship[0])
    match proposal.blank:
        case "loses_at_least":
            return tr("Do at least {blank} damage to {ship}.", blank=blank, ship=ship)
        case "loses_at_most":
            return tr("Let {ship} take at most {blank} damage.", blank=blank, ship=ship)
        case "treasure":
            return tr("End with at least {blank} treasure aboard {ship}.", blank=blank, ship=ship)
        case "within":
            return tr("Bring {ship} to within {blank} of where it is now.", blank=blank, ship=ship)
    return tr("Point {ship} as it points now, give or take {blank}.", blank=blank, ship=ship)


def _findings(trial: Trial) -> Markup:
    if not trial.done:
        return verdict(tr("Searoom is trying it as learners would…"))
    random, thumb, faults = trial.score("random"), trial.score("thumb"), []
    if trial.score("idle").won:
        faults.append(
            tr("Doing nothing wins: a learner need only pass, or press the big button. Ask for more.")
        )
    if trial.is_too_loose:
        faults.append(
            tr(
                "Nearly anything wins: {won} of {tried} random attempts did. Ask for more.",
                won=random.won,
                tried=random.tried,
            )
        )
    if thumb.won < thumb.tried:
        faults.append(
            tr(
                "The answer is too fine for a thumb: it was lost by {lost} of {tried} small slips. "
                "Ask for less, or play an answer with more room.",
                lost=thumb.tried - thumb.won,
                tried=thumb.tried,
            )
        )
    if faults:
        return join(*(verdict(fault, "warn") for fault in faults))
    sound = tr(
        "A sound puzzle. Doing nothing loses, and random attempts won {won} of {tried}.",
        won=random.won,
        tried=random.tried,
    )
    return verdict(join(sound, " ", bool(thumb.tried) and tr("A slip of the thumb still wins.")), "good")
