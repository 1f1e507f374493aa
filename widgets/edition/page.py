"""The panel: which edition is in use, the form that changes it, and one that is offered by link or file."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr
from searoom.core.measures import measuring_in
from searoom.core.refusal import Refusal
from searoom.core.registry import about, games
from searoom.editions.changes import changes, differences
from searoom.editions.form import TABLE_SIDES, EditionForm, blank, fields_of, problems
from searoom.files.codec import codec_for
from searoom.files.in_use import editions_in_use
from searoom.files.links import pack, unpack
from searoom.files.published import published_editions
from searoom.files.reading import Source, loads, scenario_from
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.widgets.edition.model import BOOK, PUBLISHED, Step, View, name_of, screen_of
from searoom.widgets.edition.numbers import measure_step, rules_step
from searoom.widgets.edition.readings import chapters_of, next_chapter, readings_step, turn_to
from searoom.widgets.edition.sharing import changes_list, share_step
from searoom.widgets.toolkit.actions import Upload, within
from searoom.widgets.toolkit.controls import aside, button, choice, link_button, menu, row, upload
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.kinds import EDITION_CHOICES, EDITIONS, EditionChoice
from searoom.widgets.toolkit.stored_editions import (
    OwnEdition,
    added,
    choose,
    chosen,
    own_edition,
    own_editions,
)

_STEPS: dict[Step, str] = {
    "measure": template("Measure"),
    "rules": template("Rules"),
    "readings": template("Readings"),
    "share": template("Share"),
}
_LONGEST_MARK = 80
_CLAUSE = re.compile(r"([A-Z]\d+)(\.\d+)?")


class HouseRules(Panel[View]):
    """Make, keep and share editions. With no `game` it offers them all, and follows the page's address."""

    stores = (EDITIONS, EDITION_CHOICES)

    def __init__(self, game: str | None = None) -> None:
        self.only = game and codec_for(game).game.key
        super().__init__(View(OwnEdition(BOOK, EditionForm(blank(self.only or next(iter(games())))))))

    @property
    def scenario_now(self) -> Scenario:
        return self.model.edition

    def showing(self, source: Source) -> View:
        return View(self.adopt(replace(self.model, offered=self._checked(scenario_from(source)))).selected)

    def opened(self, model: View, fragment: str) -> View:
        game = self.only or next(iter(editions_in_use()), model.game)
        view = self.linked(replace(model, selected=self._in_use(game)), fragment)
        # A backup may have brought back only one of the two places where it is stored.
        return self._saved(view) if view.own else view

    def stored(self, model: View, key: str) -> View:
        return self.edition_changed(model)

    def edition_changed(self, model: View) -> View:
        return replace(model, selected=self._in_use(model.game))

    def linked(self, model: View, fragment: str) -> View:
        """`s=PACKED`, a clause, or a game with a step or a chapter."""
        if self.only:
            return model
        view = View(model.selected, paper=model.paper, printed_too=model.printed_too)
        if fragment.startswith("s="):
            try:
                return replace(view, offered=self._checked(unpack(f"#{fragment}")))
            except Refusal as refusal:
                return replace(view, bad_link=str(refusal))
        game, _, place = fragment.rpartition("/")
        lettered = (key for key, each in games().items() if place == key or place[:1] == each.letter)
        view = replace(view, selected=self._in_use(game if game in games() else next(lettered, model.game)))
        if (found := _CLAUSE.fullmatch(place)) and found[1] in chapters_of(view.game):
            if found[2]:
                self.browser.focus(f'[data-clause="{place}"]')
            return replace(view, step="readings", chapter=found[1], clause=place if found[2] else "")
        return replace(view, step=next((step for step in _STEPS if step == place), "measure"))

    def go(self, view: View, step: Step) -> View:
        self.browser.reveal(".steps")
        return self._noted(replace(view, step=step, clause="", offered=None, bad_link=""))

    def read_on(self, view: View, chapter: str) -> View:
        return self.go(turn_to(view, chapter), "readings")

    def choose_game(self, view: View, game: str) -> View:
        return self._noted(replace(view, selected=self._in_use(game), chapter="", clause="", bad_link=""))

    def use(self, view: View, id: str) -> View:
        selected = own_editions(self.browser, view.game).get(id)
        if selected:
            choose(self.browser, id, selected.edition)
        elif id != view.selected.id:
            EDITION_CHOICES.put(self.browser, view.game, None if id == PUBLISHED else EditionChoice(id=None))
        return self.edition_changed(view)

    def start(self, view: View) -> View:
        new = OwnEdition(EDITIONS.new_id(), EditionForm(blank(view.game, self._spare_name(view.game))))
        return self.go(self._saved(replace(view, selected=new)), "measure")

    def delete(self, view: View) -> View:
        marks = [
            tr(view.edition.game.title),
            *(str(change)[:_LONGEST_MARK] for change in changes(view.edition)),
        ]
        EDITIONS.discard(self.browser, view.selected.id, view.selected.stored(), detail=" · ".join(marks[:6]))
        EDITIONS.put(self.browser, view.selected.id, None)
        EDITION_CHOICES.put(self.browser, view.game, None)
        return self.edition_changed(view)

    def brought_back(self, view: View, key: str) -> View:
        selected = own_edition(self.browser, EDITIONS.id(key))
        if selected is None or self.only not in (None, selected.edition.game.key):
            return view
        return self._noted(self._saved(replace(view, selected=selected)))

    def open_file(self, view: View, file: Upload) -> View:
        return self._noted(replace(view, offered=self._checked(loads(file.content, file.name)), bad_link=""))

    def adopt(self, view: View) -> View:
        assert view.offered
        selected = added(self.browser, view.offered)
        choose(self.browser, selected.id, selected.edition)
        return View(selected) if self.only else replace(view, selected=selected)

    def add_to_list(self, view: View) -> View:
        assert view.offered
        game = added(self.browser, view.offered).edition.game.key
        self.browser.tell(tr("“{name}” is kept in your list of editions.", name=name_of(view.offered)))
        return self._noted(View(self._in_use(game)))

    def html(self, model: View) -> Markup:
        if model.offered:
            return tag("div", self._offer(model, model.offered), class_="edition")
        with measuring_in(model.selected.draft.units):
            return tag(
                "div",
                bool(model.bad_link) and verdict(model.bad_link, "bad"),
                self._chooser(model),
                self._form(model),
                unreadable(self.browser, *self.stores),
                recently_deleted(self.browser, *self.stores, restored=self.brought_back),
                backup_controls(self.browser),
                class_="edition",
            )

    def _chooser(self, view: View) -> Markup:
        options, seen = {BOOK: tr("The book's own rules")}, Counter[str]()
        if club := published_editions().get(view.game):
            options[PUBLISHED] = tr("{name} (this site's edition)", name=name_of(club))
        owned = own_editions(self.browser, view.game) | (
            {view.selected.id: view.selected} if view.own else {}
        )
        for id, selected in owned.items():
            name = name_of(selected.edition)
            namesakes = (
                own.edition for own in owned.values() if name_of(own.edition) == name and own.id != id
            )
            marks = [mark for other in namesakes for mark in differences(selected.edition, other)[:1]]
            name = " · ".join([name, *(mark[:_LONGEST_MARK] for mark in dict.fromkeys(marks))])
            seen[name] += 1
            options[id] = name if seen[name] == 1 else f"{name} ({seen[name]})"
        titles = {key: tr(game.short_title) for key, game in games().items()}
        delete = tr("Delete “{name}”", name=name_of(view.edition))
        return tag(
            "div",
            not self.only and choice(tr("Game"), self.choose_game, titles, view.game, named=True),
            menu(tr("You play by"), self.use, options, view.selected.id),
            button(tr("New edition"), self.start),
            upload(tr("Open a file"), self.open_file),
            bool(view.own) and button(tr("Delete"), self.delete, aria_label=delete),
            class_="controls chooser",
        )

    def _form(self, view: View) -> Markup:
        steps = {step: tr(label) for step, label in _STEPS.items()}
        draw: dict[Step, Callable[[View], Markup]] = {
            "measure": measure_step,
            "rules": rules_step,
            "readings": readings_step,
            "share": partial(share_step, browser=self.browser),
        }
        with within(self._edit):
            body = draw[view.step](view)
        after = next(iter(list(_STEPS)[list(_STEPS).index(view.step) + 1 :]), None)
        chapter = next_chapter(view) if view.step == "readings" else None
        onward = row(
            chapter
            and button(
                tr("Next: {step}", step=chapter.title),
                partial(self.read_on, chapter=chapter.number),
                primary=True,
            ),
            after
            and button(
                tr("Next: {step}", step=steps[after]), partial(self.go, step=after), primary=not chapter
            ),
        )
        status = (
            tr("Each change is saved at once, and the whole book follows it.")
            if view.own
            else tr("Change anything below, and it becomes an edition of your own.")
        )
        return tag(
            "div",
            tag("div", choice(tr("Steps"), self.go, steps, view.step), class_="steps"),
            aside(status),
            self._waiting(view),
            tag("div", body, data_key=f"{view.game}-{view.step}"),
            onward,
            class_="card",
            data_key="form",
        )

    def _waiting(self, view: View) -> Markup:
        """The problems of other steps. Those of this one are beside their fields."""
        measured, fields, lines = (*TABLE_SIDES, *screen_of(view.game).models), fields_of(view.edition), []
        for key, cause in problems(view.selected.draft).items():
            step: Step = "measure" if key in measured else "rules"
            if step != view.step:
                said = tr(
                    "“{field}” is not in the edition yet. {cause}", field=tr(fields[key].label), cause=cause
                )
                mend = button(tr("Correct it"), partial(self.go, step=step), class_="quiet")
                lines.append(verdict(join(said, " ", mend), "warn"))
        return tag("div", *lines, data_key="waiting")

    def _offer(self, view: View, edition: Scenario) -> Markup:
        game, name = about(edition.game.key), name_of(edition)
        current = self._in_use(game.key)
        if current.id != BOOK and dumps(current.edition) == dumps(edition):
            question = verdict(tr("You play by this edition. The whole book follows it."), "good")
            pages = {game.key: tr("Read the rules"), "learn": tr("Learn"), "play": tr("Play")}
            answers = row(
                *(
                    link_button(label, f"{page}.ipynb", page == game.key and "primary")
                    for page, label in pages.items()
                ),
                button(tr("Change or print it"), partial(self.leave_offer, game=game.key, step="share")),
            )
        else:
            question = tag(
                "p",
                tr("If you play by it, this browser's rules, lessons, games and printouts follow it."),
                " ",
                tr("You can go back to the book's own rules at any time.")
                if current.id == BOOK
                else tr("“{name}” stays in your list of editions.", name=name_of(current.edition)),
            )
            answers = row(
                button(tr("Play by this edition"), self.adopt, primary=True),
                button(tr("Keep it for later"), self.add_to_list),
                button(tr("No, thank you"), partial(self.leave_offer, game=view.game, step="measure")),
            )
        return tag(
            "div",
            tag("p", tr("An edition of {game}", game=game.title), class_="kicker"),
            tag("h2", name),
            formatted(edition.notes, "theirs"),
            tag("div", question, role="status"),
            answers,
            self._against_namesake(edition, current),
            tag("h3", tr("What it changes")),
            changes_list(edition),
            class_="card offered",
            data_key="offered",
        )

    def _against_namesake(self, edition: Scenario, current: OwnEdition) -> Markup | None:
        for own in (current, *own_editions(self.browser, edition.game.key).values()):
            if own.id != BOOK and name_of(own.edition) == name_of(edition):
                lines = [tag("li", line) for line in differences(edition, own.edition)]
                title = tr("How it differs from the “{name}” that you have", name=name_of(edition))
                return join(tag("h3", title), tag("ul", *lines, class_="theirs")) if lines else None
        return None

    def leave_offer(self, view: View, game: str, step: Step) -> View:
        return self._noted(View(self._in_use(game), step))

    def _edit(self, view: View, change: Callable[[View], View]) -> View:
        """Saves what a control of the form has changed, unless another tab has written since."""
        new = change(view)
        if new.chapter != view.chapter:
            return self._noted(new)
        if new.selected == view.selected:
            return new
        if not view.own:
            named = new.edition.name != view.edition.name
            edition = new.edition if named else replace(new.edition, name=self._spare_name(view.game))
            new = replace(new, selected=replace(new.edited(edition).selected, id=EDITIONS.new_id()))
        # Read back, so that what is kept has passed every check of a file.
        return self._saved(new.edited(loads(dumps(new.edition), name_of(new.edition))))

    def _saved(self, view: View) -> View:
        if own_edition(self.browser, view.selected.id) != view.selected:
            EDITIONS.put(self.browser, view.selected.id, view.selected.stored())
        choose(self.browser, view.selected.id, view.edition)
        return view

    def _in_use(self, game: str) -> OwnEdition:
        used = chosen(self.browser, game)
        if used and used.id:
            return own_editions(self.browser, game).get(used.id) or OwnEdition(
                used.id, EditionForm(used.edition)
            )
        club = None if used else published_editions().get(game)
        return (
            OwnEdition(PUBLISHED, EditionForm(club)) if club else OwnEdition(BOOK, EditionForm(blank(game)))
        )

    def _checked(self, edition: Scenario) -> Scenario:
        if edition.edition is None:
            raise Refusal(tr("This is a board or a game, not an edition. Open it in Build or in Play."))
        if self.only not in (None, edition.game.key):
            raise Refusal(tr("This edition is for another game: {game}.", game=edition.game.title))
        return edition

    def _spare_name(self, game: str) -> str:
        taken, first = (
            {selected.edition.name for selected in own_editions(self.browser, game).values()},
            tr("My edition"),
        )
        names = (first, *(f"{first} {n}" for n in range(2, len(taken) + 2)))
        return next(name for name in names if name not in taken)

    def _noted(self, view: View) -> View:
        """In the address, for Back and for a reload."""
        if not self.only:
            chapter = view.step == "readings" and view.chapter
            place = f"s={pack(view.offered)}" if view.offered else f"{view.game}/{chapter or view.step}"
            self.browser.push_fragment(place)
        return view
