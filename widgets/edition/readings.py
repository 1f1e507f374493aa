"""The form's third step: each clause, to agree with or to rewrite, a chapter at a time."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.book.contents import BADGES, Chapter, Clause
from searoom.book.notebooks import rulebooks
from searoom.book.prose import plain
from searoom.book.wording import Wording
from searoom.core.language import language, languages, tr, trn
from searoom.core.registry import SCENARIO_RULES
from searoom.files.scenario_limits import LONGEST_RULING
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.edition.model import View
from searoom.widgets.edition.numbers import setting_rows
from searoom.widgets.toolkit.controls import aside, button, fold, menu, row, text_field, toggle

_OURS = ("reading", "supplied")
_LANGUAGES = {"en": "English", "fr": "Français"}


def chapters_of(game: str) -> dict[str, Chapter]:
    """The game's own and then the scenario rules', by number."""
    books = (book for book in rulebooks() if book.name in (game, SCENARIO_RULES))
    return {chapter.number: chapter for book in books for chapter in book.chapters if chapter.clauses}


def readings_step(view: View) -> Markup:
    chapters, rulings = chapters_of(view.game), view.selected.draft.terms.rulings
    chapter = chapters.get(view.chapter) or next(iter(chapters.values()))
    settled = view.selected.agreed | rulings.keys()

    def tally(clauses: list[Clause]) -> tuple[int, int]:
        ours = {clause.number for clause in clauses if clause.badge in _OURS}
        return len(ours & settled), len(ours)

    titles = {
        number: "{} {} ({}/{})".format(number, each.title, *tally(each.clauses))
        for number, each in chapters.items()
    }
    done, count = tally([clause for each in chapters.values() for clause in each.clauses])
    shown = [
        clause
        for clause in chapter.clauses
        if view.printed_too or clause.badge in _OURS or clause.number in (view.clause, *rulings)
    ]
    wording = Wording(view.edition)
    return join(
        tag("h2", tr("Agree with our readings, or rewrite them")),
        aside(
            tr("Where the published rules are unclear, we chose. Our wording stands until you change it."),
            " ",
            trn(
                "You have settled {done} of {count}.", "You have settled {done} of {count}.", count, done=done
            ),
        ),
        row(
            menu(tr("Chapter"), turn_to, titles, chapter.number),
            toggle(tr("Show the published rules too"), show_printed, view.printed_too),
        ),
        tag("ul", *(_clause(view, clause, wording) for clause in shown), class_="clauses")
        if shown
        else tag("p", tr("This chapter has only published rules.")),
    )


def next_chapter(view: View) -> Chapter | None:
    chapters = chapters_of(view.game)
    at = list(chapters).index(view.chapter) if view.chapter in chapters else 0
    return next(iter(list(chapters.values())[at + 1 :]), None)


def turn_to(view: View, chapter: str) -> View:
    return replace(view, chapter=chapter, clause="")


def show_printed(view: View, on: bool) -> View:
    return replace(view, printed_too=on)


def agree(view: View, on: bool, clause: str) -> View:
    agreed = view.selected.agreed | {clause} if on else view.selected.agreed - {clause}
    return replace(view, selected=replace(view.selected, agreed=agreed))


def rewrite(view: View, clause: str) -> View:
    return replace(view, clause=clause)


def word(view: View, text: str, clause: str, code: str) -> View:
    """A text in the reader's language alone serves for every language."""
    terms = view.selected.draft.terms
    texts = {key: words for key, words in (_texts(view, clause) | {code: text.strip()}).items() if words}
    rulings = {key: ruling for key, ruling in terms.rulings.items() if key != clause}
    if texts:
        rulings[clause] = texts[language()] if list(texts) == [language()] else texts
    return replace(view.edited(replace(view.edition, edition=replace(terms, rulings=rulings))), clause=clause)


def copy_book(view: View, clause: str) -> View:
    found = next(each for each in chapters_of(view.game)[_chapter(clause)].clauses if each.number == clause)
    return word(view, plain(Wording(view.edition).of(found.text))[:LONGEST_RULING], clause, language())


def _chapter(clause: str) -> str:
    return clause.partition(".")[0]


def _texts(view: View, clause: str) -> dict[str, str]:
    ruling = view.selected.draft.terms.rulings.get(clause, {})
    return {language(): ruling} if isinstance(ruling, str) else dict(ruling)


def _clause(view: View, clause: Clause, wording: Wording) -> Markup:
    number, texts = clause.number, _texts(view, clause.number)
    writing = bool(texts) or number == view.clause
    switches = [s for s in view.edition.game.settings if number in s.clauses]
    heading = tag(
        "h3",
        cite(number),
        " ",
        plain(wording.of(clause.title)),
        " ",
        tag("small", tr(BADGES[clause.badge].name)),
    )
    verdicts = row(
        toggle(tr("Agreed"), partial(agree, clause=number), number in view.selected.agreed),
        not writing
        and button(
            tr("Rewrite"), partial(rewrite, clause=number), aria_label=tr("Rewrite {clause}", clause=number)
        ),
    )
    return tag(
        "li",
        heading,
        tag("p", plain(wording.of(clause.text)), class_="wording"),
        bool(clause.appended) and tag("div", Markup(wording.of(clause.appended)), class_="ledger wording"),
        bool(switches) and setting_rows(view, switches),
        not texts and verdicts,
        writing and _own_words(number, texts, switched=bool(switches)),
        class_=bool(texts) and "rewritten",
        data_key=number,
        data_clause=number,
    )


def _own_words(clause: str, texts: dict[str, str], *, switched: bool) -> Markup:
    def box(label: str, code: str) -> Markup:
        action, text = partial(word, clause=clause, code=code), texts.get(code, "")
        return text_field(label, action, text, lines=3, maxlength=LONGEST_RULING, data_live=True, lang=code)

    others = [code for code in dict.fromkeys((*_LANGUAGES, *languages(), *texts)) if code != language()]
    advice = tr(
        "Your words replace this rule in the book, in search and in print. "
        "Boards, odds and the computer cannot follow words: they keep to the rule above."
    )
    return tag(
        "div",
        switched and tag("p", tr("If a setting above says what you want, use that: everything follows it.")),
        box(tr("Your wording of {clause}", clause=clause), language()),
        aside(advice, " ", tr("Empty the box to go back to the book's wording.")),
        not texts and button(tr("Start from the book's wording"), partial(copy_book, clause=clause)),
        fold(
            tr("In another language"),
            *(box(_LANGUAGES.get(code, code), code) for code in others),
            key=f"languages-{clause}",
            open=any(code in texts for code in others),
        ),
        data_key="own-words",
    )
