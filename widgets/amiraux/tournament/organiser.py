"""What the organiser's controls do to the teams and their seats."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from searoom.core.language import tr
from searoom.files.in_use import edition_for
from searoom.files.writing import dumps
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.results import results_csv
from searoom.games.amiraux.tournament.seating import Tournament
from searoom.games.amiraux.tournament.teams import Team, isolated
from searoom.widgets.amiraux.tournament.model import Confirmation, DeskModel, News
from searoom.widgets.toolkit.controls import Fields


def open_tab(desk: DeskModel, tab: str) -> DeskModel:
    desk.browser.push_fragment(tab)
    return desk.at_rest(tab=tab)


def ask(desk: DeskModel, decision: Confirmation) -> DeskModel:
    desk.browser.focus(".decision")
    return replace(desk.at_rest(), decision=decision)


def cancel(desk: DeskModel) -> DeskModel:
    desk.browser.focus(".tabs")
    return desk.at_rest()


def one_game(desk: DeskModel, count: int) -> DeskModel:
    teams = [Team(name) for name in (tr("Red"), tr("Blue"), tr("Green"), tr("Purple"))[:count]]
    drawn = seating.draw(seating.enter(Tournament(), teams), _fresh_seed())
    # Each colour keeps its own pennant.
    table = replace(drawn.tables[0], teams=tuple(team.name for team in teams))
    return desk.after(drawn.with_table(table), table.slot)


def draw(desk: DeskModel, form: Fields) -> DeskModel:
    drawn = seating.draw(desk.tournament, form["seed"].strip() or _fresh_seed())
    if drawn == desk.tournament:
        return did(desk, drawn, tr("The same word gives the same seats. Change it, or leave it empty."))
    return did(desk, drawn, tr("The seats are drawn."))


def default(desk: DeskModel, name: str) -> DeskModel:
    words = tr("{team} is absent, and loses by default.", team=isolated(name))
    return reseated(desk, partial(seating.default, name=name), words)


def readmit(desk: DeskModel, name: str) -> DeskModel:
    change = partial(seating.readmit, name=name)
    if change(desk.tournament).table_of(name):
        return reseated(desk, change, tr("{team} is back in.", team=isolated(name)))
    words = tr("No seat is free, so {team} is first on the waiting list.", team=isolated(name))
    return reseated(desk, change, words)


def move(desk: DeskModel, name: str, slot: str) -> DeskModel:
    return reseated(desk, partial(seating.move, name=name, slot=slot))


def swap(desk: DeskModel, form: Fields, name: str) -> DeskModel:
    other = form["other"]
    words = tr("{team} and {other} have changed places.", team=isolated(name), other=isolated(other))
    return reseated(desk, partial(seating.swap, name=name, other=other), words)


def keep_slots(desk: DeskModel) -> DeskModel:
    assert desk.news and desk.news.unmoved
    return did(desk, desk.news.unmoved, *_moves(desk.tournament, desk.news.unmoved))


def take_back(desk: DeskModel) -> DeskModel:
    assert desk.news and desk.news.before
    back = desk.at_rest if desk.news.whole else desk.after
    return replace(back(desk.news.before), news=News(tr("That is undone.")))


def with_own_edition(tournament: Tournament) -> Tournament:
    edition = edition_for(GAME.key)
    return replace(tournament, edition=dumps(edition) if edition else "")


def use_own_edition(desk: DeskModel) -> DeskModel:
    words = tr("Games that begin from now on follow these rules. Give any other scorer a new copy.")
    return did(desk, with_own_edition(desk.tournament), words)


def download_results(desk: DeskModel, separator: str) -> DeskModel:
    desk.browser.download("tournament-results.csv", results_csv(desk.tournament, separator))
    return desk


def reseated(desk: DeskModel, change: Callable[[Tournament], Tournament], *words: str) -> DeskModel:
    """Name every team that has to be told of a new slot. A move to even the tables can be declined."""
    old = desk.tournament
    new, unmoved = change(old), change(replace(old, by_hand=True))
    evened = any(
        (then := unmoved.table_of(name)) and old.table_of(name) and then.slot != table.slot
        for table in new.tables
        for name in table.teams
    )
    return did(desk, new, *words, *_moves(old, new), unmoved=unmoved if evened else None)


def did(desk: DeskModel, tournament: Tournament, *words: str, unmoved: Tournament | None = None) -> DeskModel:
    desk.browser.focus(".done")
    before = None if tournament == desk.tournament else desk.tournament
    return replace(desk.after(tournament), news=News(" ".join(words), before, unmoved))


def _moves(old: Tournament, new: Tournament) -> list[str]:
    return [
        tr("{team} now plays at {slot}.", team=isolated(name), slot=table.slot)
        for table, was in zip(new.tables, old.tables, strict=True)
        for name in table.teams
        if name not in was.teams
    ]


def _fresh_seed() -> str:
    return f"{secrets.randbelow(1_000_000):06}"
