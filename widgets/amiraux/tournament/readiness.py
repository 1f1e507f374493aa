"""The desk's tab for the readiness check: taking codes, who is ready, and what to go over."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.files.reading import load_shipped
from searoom.games.amiraux.tournament import checks
from searoom.games.amiraux.tournament.seating import PassedCheck, Tournament
from searoom.games.amiraux.tournament.teams import CREW, Team, isolated
from searoom.lessons.readiness import LONGEST_NAME, tidy_name
from searoom.lessons.syllabus import file_of, syllabuses
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import organiser
from searoom.widgets.amiraux.tournament.model import DeskModel
from searoom.widgets.amiraux.tournament.parts import card, line, tab_button
from searoom.widgets.toolkit.controls import Fields, aside, button, form, menu, row, text_field


def readiness_view(desk: DeskModel) -> Markup:
    tournament = desk.tournament
    if not tournament.teams:
        words = tr("Enter the teams first. Then note here who has passed the readiness check.")
        return tag("div", tag("p", words), row(tab_button(tr("Enter the teams"), "teams")), class_="card")
    teams = card(tr("Who is ready"), *(_team(tournament, team) for team in tournament.teams))
    return tag(
        "div", tag("div", _taking(desk), _missed(tournament), class_="columns"), teams, class_="columns"
    )


def take_code(desk: DeskModel, fields: Fields) -> DeskModel:
    result = checks.result_in(fields["code"])
    result = result._replace(name=tidy_name(fields["player"]) or result.name)
    check = checks.placed(desk.tournament, result, fields["team"])
    words = [tr("{player}, of {team}, is ready.", player=isolated(check.player), team=isolated(check.team))]
    words += [
        tr("{player} gave the same code.", player=isolated(other.player))
        for other in checks.present(desk.tournament)
        if other.code == check.code and other.key != check.key
    ][:1]
    desk.browser.set_fragment(desk.tab)
    return organiser.did(desk, checks.with_check(desk.tournament, check), *words)


def drop_code(desk: DeskModel, check: PassedCheck) -> DeskModel:
    words = tr("{player} is no longer marked as ready.", player=isolated(check.player))
    return organiser.did(desk, checks.without_check(desk.tournament, check.key), words)


def _taking(desk: DeskModel) -> Markup:
    tournament, sent = desk.tournament, desk.sent
    teams = {"": tr("Find it by the player's name"), **{team.name: team.name for team in tournament.teams}}
    names = (tag("option", value=name) for team in tournament.teams for name in team.players)
    invite = tag("a", tr("Invite players to the check"), href="teach.ipynb", class_="in-app")
    return form(
        take_code,
        tag("h2", tr("Note a player as ready")),
        text_field(
            tr("Their code, or their link"),
            None,
            sent.code if sent else "",
            name="code",
            autocapitalize="characters",
            spellcheck="false",
        ),
        text_field(
            tr("Their name, unless the link has it"),
            None,
            sent.name if sent else "",
            name="player",
            list="desk-players",
            maxlength=LONGEST_NAME,
        ),
        tag("datalist", *names, id="desk-players"),
        menu(tr("Team"), None, teams, "", name="team"),
        row(tag("button", tr("Note as ready"), class_="primary")),
        aside(tr("This is on trust. Nothing proves who took the check."), " ", invite),
        class_="card codes",
        # A new form for each code, so that the last one's fields are empty again.
        data_key=hash((sent, *tournament.checks.values())),
    )


def _team(tournament: Tournament, team: Team) -> Markup:
    players = checks.roster(tournament, team)
    ready, size = sum(map(bool, players.values())), max(len(players), CREW)
    count = trn("{count} of {all} ready", "{count} of {all} ready", ready, all=size)
    return join(
        tag(
            "h3", tag("bdi", team.name), " ", tag("small", count), class_=["crew", ready == size and "whole"]
        ),
        tag("ul", *(_player(name, check) for name, check in players.items()), class_="roll"),
    )


def _player(name: str, check: PassedCheck | None) -> Markup:
    if check is None:
        return line(tag("bdi", name), below=tag("small", tr("No code yet")))
    result = checks.result_in(check.code)
    parts = syllabuses()[result.game].parts
    assert parts
    said = tag("small", "✓ ", tr(parts.ready[result.leads]), " · ", check.code, class_="passed")
    spoken = tr("Remove the code of {player}", player=name)
    drop = button(tr("Remove"), partial(drop_code, check=check), aria_label=spoken, class_="quiet")
    return line(tag("bdi", name), drop, below=said)


def _missed(tournament: Tournament) -> Markup | None:
    if not checks.present(tournament):
        return None
    lines = []
    for pitfall, missed, asked in checks.most_missed(tournament):
        lesson = load_shipped(file_of(pitfall.lesson)).lesson
        link = tag("a", tr(pitfall.label), href=f"learn.ipynb#{pitfall.lesson}", class_="in-app")
        count = tr("Missed by {missed} of {all}", missed=missed, all=asked)
        lines.append(
            line(join(link, " ", cite(lesson.keys.rule if lesson else None)), below=tag("small", count))
        )
    listing = tag("ol", *lines, class_="roll missed") if lines else tag("p", tr("Nobody has missed a task."))
    return card(tr("The rules missed most"), listing)
