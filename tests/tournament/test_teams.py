import csv
import io
from pathlib import Path
from random import Random

import pytest

from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament.sheet import to_csv
from searoom.games.amiraux.tournament.teams import Team, read_teams

TEAMS = (
    Team("Les Écumeurs", ("Éloïse", "François", "Zoé")),
    Team("Salt, Tar; Rope", ("Anne", "Bill", "Cat")),
)
HEADER = ["Team", "Admiral", "Captain 1", "Captain 2"]


def sheet(separator=",", above=(), header=HEADER):
    out = io.StringIO()
    rows = [*above, *([header] if header else []), *([team.name, *team.players] for team in TEAMS)]
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "utf-32"]
)
@pytest.mark.parametrize("header", [HEADER, None])
def test_any_separator_and_encoding(separator, encoding, header):
    assert read_teams(sheet(separator, header=header).encode(encoding)).teams == TEAMS


@pytest.mark.parametrize(
    "text",
    [
        sheet(above=[["Teams"], []]),
        sheet(";", above=[["Tournoi, août", "", "", ""], ["", "", "", ""]]),
        sheet(above=[["Summer tournament"], []], header=None),
        sheet(header=["Nom de l’équipe", "Amiral", "Capitaine", "Capitaine"]),
        "sep=;\r\n" + sheet(";"),
        sheet().replace("\r\n", "\r"),
        sheet().replace("\r\n", "\n,,,\n\n"),
        sheet() + "Total,2,,\n",
        sheet() + ",".join(HEADER),
        f"```csv\n{sheet()}```",
        "Paid,Team name,Player 1,Player 1 email,Player 2,Player 3\n"
        'yes,Les Écumeurs,Éloïse,e@example.org,François,Zoé\nno,"Salt, Tar; Rope",Anne,,Bill,Cat',
        "Team\tPlayers\nLes Écumeurs\tÉloïse, François, Zoé\nSalt, Tar; Rope\tAnne / Bill / Cat",
        "Team\tName\nLes Écumeurs\tÉloïse\n\tFrançois\nLes Écumeurs\tZoé\n"
        "Salt, Tar; Rope\tAnne\n\tBill\n\tCat",
        "1\tLes Écumeurs\tÉloïse\tFrançois\tZoé\n2\tSalt, Tar; Rope\tAnne\tBill\tCat",
    ],
)
def test_lists_as_people_keep_them(text):
    assert read_teams(text).teams == TEAMS


GULLS, KRAKEN = Team("Gulls", ("Ann", "Bo", "Cy")), Team("Kraken", ("Jo", "Kit", "Lou"))
LISTS = {
    "form-header-fr": [GULLS],
    "numbered-teams": [GULLS, KRAKEN],
    "players-by-ship": [GULLS, KRAKEN],
    "one-heading-three-columns": [GULLS, KRAKEN],
    "first-last-fr": [Team("Gulls", ("Ann Lee", "Bo Lee", "Cy Dunn"))],
    "comma-in-player": [Team("Gulls", ("Lee, Ann", "Park, Bo"))],
    "same-first-name": [Team("Gulls", ("Alex", "Alex", "Cy"))],
    "same-team-twice": [Team("L'Armada"), Team("Les Écumeurs")],
    "team-called-flotte": [GULLS, Team("Flotte", ("Dee", "Ed", "Flo")), KRAKEN],
}


@pytest.mark.parametrize("name", LISTS)
def test_sheets_as_organisers_lay_them_out(name):
    teams, notes = read_teams((Path(__file__).parent / "lists" / f"{name}.csv").read_bytes())
    assert list(teams) == LISTS[name]
    named = [note.partition(" on line")[0] for note in notes]
    assert named == (["L’Armada", "Les Ecumeurs"] if name == "same-team-twice" else [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("names", ["Noël", "Ann\nÅsa\nÇa", "É\nÜber", "Île"])
def test_a_very_short_list_keeps_its_letters(names, encoding):
    assert [team.name for team in read_teams(names.encode(encoding)).teams] == names.split()


def test_typed_lists():
    assert read_teams("1. Gulls: Ann, Bo, Cy\n2.  Terns \n").teams == (
        Team("Gulls", ("Ann", "Bo", "Cy")),
        Team("Terns"),
    )
    assert [team.name for team in read_teams("Team Rocket\n\n007\nNo").teams] == ["Team Rocket", "007", "No"]


def test_what_is_passed_over_is_reported():
    notes = read_teams(sheet(above=[["Entries"]]) + ",Dan,Eve,Flo\n").notes
    assert notes == ("Left out 1 line above the headings.", "Left out line 5, which names no team.")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no teams"),
        ("Team,Admiral\n,Ann", "names is empty"),
        (sheet().replace("umeurs", "umeurs\0").encode(), "line 2 holds a control code"),
        (",".join(HEADER), "no teams"),
        ("Admiral,Captain,Captain\nAnn,Bo,Cy", "No column holds the teams"),
        ("Gulls\n" + "x" * 61, "Line 2.*60"),
        ("Gulls" + ",a" * 13, "12 players"),
        ('"' + "x" * 200_000, "Line 1"),
        ("\n".join(f"T{i}" for i in range(201)), "limit is 200"),
        ("x\n" * 2001, "2000 rows"),
        (b"x" * 1_000_001, "1 MB"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text file"),
    ],
    ids=range(13),
)
def test_a_refusal_names_its_cause(source, cause):
    with pytest.raises(Refusal, match=cause):
        read_teams(source)


def test_formulas_stay_text_and_come_back_as_they_went():
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1"]
    written = to_csv([["Team", "Points"], *([name, 5] for name in names)])
    rows = list(csv.reader(io.StringIO(written.decode("utf-8-sig"))))
    assert [row[0] for row in rows[1:]] == ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "a;=1+1"]
    assert b'"a;=1+1",5' in written
    assert [team.name for team in read_teams(written).teams] == names


def test_a_mangled_list_is_read_or_refused():
    random, outcomes = Random(1), set()
    for _ in range(600):
        content = bytearray(sheet(random.choice(",;\t")).encode(random.choice(["utf-8", "utf-16", "cp1252"])))
        for _ in range(random.randint(1, 6)):
            at = random.randrange(len(content) + 1)
            content[at : at + random.randint(0, 9)] = random.choice(
                [b'"', b"\n", b";", b"", random.randbytes(2)]
            )
        try:
            teams = read_teams(bytes(content)).teams
        except Refusal:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert all(1 <= len(team.name) <= 60 and team.name.encode() for team in teams)
            assert len({team.name.casefold() for team in teams}) == len(teams)
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    "headings",
    [
        "Timestamp,What is your team called?,Who is playing?",
        "Timestamp,What shall we call you?,Who will play?",
        "Horodateur,Comment s'appelle votre équipe ?,Qui joue ?",
        "Date,Which team are you in?,Who's playing?",
    ],
)
def test_a_form_whose_headings_are_questions(headings):
    rows = '\n2026/05/01 10:00:01,Terns,"Jo, Kit, Lou"\n2026/05/01 10:05:01 am EET,Skuas,"Max\nNed\nOz"'
    teams = (Team("Terns", ("Jo", "Kit", "Lou")), Team("Skuas", ("Max", "Ned", "Oz")))
    assert read_teams(headings + rows).teams == teams
