"""The desk's first two tabs: the list of teams, and the draw."""

from functools import partial

from markupsafe import Markup

from searoom.core.events import counted
from searoom.files.limits import MOST_BYTES
from searoom.games.amiraux.tournament.seating import PLACES, SEATS, Table, Tournament
from searoom.games.amiraux.tournament.teams import CREW, Team
from searoom.markup.readouts import cite, flag
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import organiser
from searoom.widgets.controls import button, form, row, text_field, upload

_EXAMPLE = "Les Écumeurs, player, player, player\nBlack Gulls\n…"


def teams_view(tournament: Tournament) -> Markup:
    typing = form(
        organiser.add_teams,
        tag("h2", "Enter the teams"),
        text_field(
            "One team a line: its name, then any players, with commas between. Or paste from a spreadsheet.",
            None,
            "",
            lines=5,
            name="teams",
            placeholder=_EXAMPLE,
            maxlength=MOST_BYTES // 4,
        ),
        row(
            tag("button", "Add these teams", class_=not tournament.teams and "primary"),
            upload("Upload a CSV", organiser.upload_teams),
        ),
        class_="card",
    )
    return tag("div", typing, _entered(tournament) if tournament.teams else _one_game(), class_="columns")


def draw_view(tournament: Tournament) -> Markup:
    if tournament.seed is None:
        return _lot(tournament) if len(tournament.teams) > 1 else nothing_yet(tournament)
    waiting = (_line(name, _default(name)) for name in tournament.waiting)
    absent = (
        _line(
            name,
            button(
                "Let back in",
                partial(organiser.readmit, name=name),
                aria_label=f"Let back in: {name}",
                class_="quiet",
            ),
        )
        for name in tournament.defaulted
    )
    return tag(
        "div",
        *(_seats(table) for table in tournament.tables if table.teams),
        bool(tournament.waiting) and _card("Waiting list", "A11.5", tag("ol", *waiting, class_="roll")),
        bool(tournament.defaulted) and _card("Lost by default", "A11.2", tag("ul", *absent, class_="roll")),
        _lot(tournament),
        class_="columns",
    )


def nothing_yet(tournament: Tournament) -> Markup:
    """Stands in for a tab whose time has not come."""
    if len(tournament.teams) < 2:
        words, label, tab = "It takes at least two teams to play.", "Enter the teams", "teams"
    else:
        words, label, tab = "Nobody has a seat here yet.", "Go to the draw", "draw"
    return tag("div", tag("p", words), row(tab_button(label, tab)), class_="card")


def tab_button(label: str, tab: str) -> Markup:
    return button(label, partial(organiser.open_tab, tab=tab), primary=True)


def _one_game() -> Markup:
    counts = (
        button(f"{count} fleets", partial(organiser.one_game, count=count)) for count in range(2, SEATS + 1)
    )
    words = "No tournament? Keep the clock and the score for one game with real models."
    return _card("Just one game", None, tag("p", words), row(*counts))


def _entered(tournament: Tournament) -> Markup:
    count = len(tournament.teams)
    lines = (
        _line(
            team.name,
            button(
                "Remove",
                partial(organiser.withdraw, name=team.name),
                aria_label=f"Remove {team.name}",
                class_="quiet",
            ),
            _crew(team),
        )
        for team in tournament.teams
    )
    onward = count > 1 and tournament.seed is None and row(tab_button("On to the draw", "draw"))
    return _card(counted(count, "team"), None, onward, tag("ul", *lines, class_="roll"))


def _crew(team: Team) -> Markup:
    short = 0 < len(team.players) < CREW
    warning = short and join(tag("b", f" Needs {CREW} players. "), cite("A11.2"))
    return tag("small", ", ".join(team.players), warning)


def _lot(tournament: Tournament) -> Markup:
    count = len(tournament.teams) - len(tournament.defaulted)
    if tournament.seed is None:
        words = join(
            f"{counted(count, 'team')} for {PLACES} places. ",
            "One lot settles the places, the slots and the seats. ",
            cite("A11.1"),
        )
    else:
        words = join(
            "Drawn with the seed ",
            tag("b", tournament.seed, class_="seed"),
            ". The same seed and the same teams always give the same draw, so anyone can check it.",
        )
    seed = form(
        organiser.draw,
        text_field("Seed: any word, or empty for a random one", None, "", name="seed"),
        tag(
            "button",
            "Draw again" if tournament.seed else "Draw the lot",
            class_=not tournament.seed and "primary",
        ),
        class_="controls",
    )
    return _card("The lot", None, tag("p", words), not tournament.under_way and seed)


def _seats(table: Table) -> Markup:
    seats = (
        _line(join(flag(seat), name), not table.ledger and _default(name))
        for seat, name in enumerate(table.teams)
    )
    return _card(
        f"The {table.slot} table",
        None,
        tag("p", "Seats run clockwise from the first.", class_="aside"),
        tag("ol", *seats, class_="roll"),
        row(tab_button(f"Go to the {table.slot} table", table.slot)),
    )


def _default(name: str) -> Markup:
    return button(
        "Mark absent",
        partial(organiser.default, name=name),
        aria_label=f"Mark absent: {name}",
        class_="quiet",
    )


def _line(name: object, control: object, below: object = None) -> Markup:
    return tag("li", tag("div", tag("span", name), below), control)


def _card(title: str, rule: str | None, *contents: object) -> Markup:
    return tag("section", tag("h2", title, " ", cite(rule)), *contents, class_="card", data_key=title)
