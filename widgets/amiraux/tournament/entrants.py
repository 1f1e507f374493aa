"""The desk's first two tabs: the list of teams, and the draw."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.files.limits import MOST_BYTES
from searoom.games.amiraux.tournament.seating import PLACES, SEATS, Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import CREW, Team
from searoom.markup.readouts import cite, flag
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import copies, intake, organiser
from searoom.widgets.amiraux.tournament.model import Confirmation, DeskModel
from searoom.widgets.amiraux.tournament.parts import card, line, nothing_yet, tab_button
from searoom.widgets.toolkit.controls import aside, button, form, row, text_field, upload


def teams_view(desk: DeskModel) -> Markup:
    if desk.intake:
        return intake.intake_view(desk.intake)
    tournament = desk.tournament
    typing = form(
        intake.read_typed,
        tag("h2", tr("Enter the teams")),
        text_field(
            tr(
                "One team on each line: its name, then its players, with commas. Or paste from a spreadsheet."
            ),
            intake.keep_typing,
            desk.typed,
            lines=5,
            name="teams",
            placeholder=tr("Black Gulls, player, player, player\nSea Wolves\n…"),
            maxlength=MOST_BYTES // 4,
            data_live=True,
        ),
        row(
            tag("button", tr("Check this list"), class_=not tournament.teams and "primary"),
            upload(tr("Upload a CSV"), intake.read_file),
        ),
        class_="card",
    )
    return tag("div", typing, _entered(tournament) if tournament.teams else _one_game(), class_="columns")


def draw_view(desk: DeskModel) -> Markup:
    tournament = desk.tournament
    if tournament.seed is None:
        return _lot(tournament) if len(tournament.teams) > 1 else nothing_yet(tournament)
    waiting = tag(
        "ol", *(line(tag("bdi", name), _seating(name)) for name in tournament.waiting), class_="roll"
    )
    absent = tag("ul", *map(_absent, tournament.defaulted), class_="roll")
    return tag(
        "div",
        *(_seats(table) for table in tournament.tables if table.teams),
        bool(tournament.waiting) and card(tr("Waiting list"), waiting, rule="A11.5"),
        bool(tournament.defaulted) and card(tr("Absent: lost by default"), absent, rule="A11.2"),
        _lot(tournament),
        class_="columns",
    )


def _one_game() -> Markup:
    counts = (
        button(trn("{count} fleet", "{count} fleets", count), partial(organiser.one_game, count=count))
        for count in range(2, SEATS + 1)
    )
    words = tr("No tournament? Keep the clock and the score for one game with real models.")
    return card(tr("Just one game"), tag("p", words), row(*counts))


def _entered(tournament: Tournament) -> Markup:
    count = len(tournament.teams)
    lines = (
        line(tag("bdi", team.name), _remove(tournament, team.name), below=_crew(team))
        for team in tournament.teams
    )
    onward = count > 1 and tournament.seed is None and row(tab_button(tr("Go to the draw"), "draw"))
    return card(trn("{count} team", "{count} teams", count), onward, tag("ul", *lines, class_="roll"))


def _remove(tournament: Tournament, name: str) -> Markup:
    table = tournament.table_of(name)
    asking = partial(organiser.ask, decision=Confirmation("remove", name))
    action = asking if table and table.ledger else partial(copies.remove, name=name)
    return button(tr("Remove"), action, aria_label=tr("Remove {team}", team=name), class_="quiet")


def _crew(team: Team) -> Markup:
    short = 0 < len(team.players) < CREW
    warning = short and join(" ", tag("b", tr("Needs {count} players.", count=CREW)), " ", cite("A11.2"))
    return tag("small", *(tag("bdi", name) for name in team.players), warning)


def _lot(tournament: Tournament) -> Markup:
    count, drawn = len(tournament.teams) - len(tournament.defaulted), tournament.seed
    word = tag("b", tag("bdi", drawn), class_="seed")
    if drawn is None:
        words = trn(
            "{count} team for {places} places. The draw decides who plays, when, and in which seat.",
            "{count} teams for {places} places. The draw decides who plays, when, and in which seat.",
            count,
            places=PLACES,
        )
    elif tournament.by_hand:
        words = tr("Drawn with the word {word}, and then changed by hand.", word=word)
    else:
        words = tr(
            "Drawn with the word {word}. The same word and teams give the same seats, so anyone can check.",
            word=word,
        )
    label = tr("A word to shuffle by. Leave it empty for a random one.")
    seed = form(
        organiser.draw,
        text_field(label, None, drawn or "", name="seed", autocapitalize="none", spellcheck="false"),
        tag("button", tr("Draw again") if drawn else tr("Draw the seats"), class_=not drawn and "primary"),
        class_="controls",
    )
    return card(tr("The draw"), tag("p", words), not tournament.under_way and seed, rule="A11.1")


def _seats(table: TournamentTable) -> Markup:
    seats = (
        line(join(flag(seat), tag("bdi", name)), not table.ledger and _seating(name))
        for seat, name in enumerate(table.teams)
    )
    return card(
        tr("The {slot} table", slot=table.slot),
        aside(tr("The teams sit clockwise, in this order.")),
        tag("ol", *seats, class_="roll"),
        row(tab_button(tr("Go to the {slot} table", slot=table.slot), table.slot)),
    )


def _seating(name: str) -> Markup:
    move = partial(organiser.ask, decision=Confirmation("move", name))
    absent = partial(organiser.default, name=name)
    return tag(
        "p",
        button(tr("Move…"), move, aria_label=tr("Move {team}", team=name), class_="quiet"),
        button(tr("Mark absent"), absent, aria_label=tr("Mark absent: {team}", team=name), class_="quiet"),
    )


def _absent(name: str) -> Markup:
    back = partial(organiser.readmit, name=name)
    spoken = tr("Let back in: {team}", team=name)
    return line(tag("bdi", name), button(tr("Let back in"), back, aria_label=spoken, class_="quiet"))
