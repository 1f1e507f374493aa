import json
import subprocess
import sys
from dataclasses import replace
from gettext import NullTranslations
from io import BytesIO
from math import cos, sin
from typing import NamedTuple

import pytest
from pypdf import PdfReader

from searoom.cli import main
from searoom.core.table import Land
from searoom.files.layout import to_yaml
from searoom.files.links import pack
from searoom.files.reading import load, loads
from searoom.files.writing import dumps, file_keys, save
from tests.balancing.dice import by_formula, true_share, uneven
from tests.files.duels import broadside, fire


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def searoom(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, with `file` as FILE."""
    monkeypatch.chdir(tmp_path)

    def run(command, file=None):
        if file is not None:
            (tmp_path / "FILE").write_text(file, encoding="utf-8")
        with pytest.raises(SystemExit) as ended:
            main(command.split())
        ran = Ran(ended.value.code, *capsys.readouterr())
        assert "a fault of its own" not in ran.err
        return ran

    return run


def test_list_shows_the_boards_and_only_counts_the_rest(searoom):
    shown = searoom("list").out
    assert "amiraux/two-fleets" in shown and "galleys/open-sea" in shown
    assert "galleys/fleets/athens" not in shown and "searoom list galleys/fleets" in shown
    assert "galleys/fleets/athens" in searoom("list galleys/fleets").out
    assert "galleys/fleets/athens" in searoom("list --all").out
    assert "amiraux/two-fleets" in [entry["name"] for entry in searoom("list --json").json["scenarios"]]


def test_check_passes_a_shipped_board(searoom):
    assert searoom("check amiraux/four-fleets") == (0, "No rule is broken.\n", "")


def test_check_costs_a_roster_and_cites_its_faults(searoom):
    roster = (
        "game: galleys\nfleets: [{name: A, list: athens, ships: [{id: a, type: triremis, flagship: true}]}]"
    )
    ran = searoom("check FILE --json", roster)
    (fleet,) = ran.json["fleets"]
    # A trireme at 20, good command at 20 and a +1 leader at 10; the flagship's VD is 4.
    assert (ran.code, fleet["name"], fleet["points"], fleet["vd"]) == (1, "A", 50, 4)
    assert [problem["rule"] for problem in ran.json["problems"]] == ["G9.1"]
    assert "G9.1" in searoom("check FILE").out


def test_resolve_explains_and_reports_the_ships(searoom):
    ran = searoom("resolve FILE --json", broadside(fire("[3, 5, 6]")))
    assert (ran.code, ran.json["problems"], ran.json["outcome"]) == (0, [], None)
    assert (
        ran.json["ships"]["b"].items()
        >= {"at": [30, 24], "heading": 0, "status": "afloat", "structure": 11}.items()
    )
    assert any(event["rule"].startswith("A6.") and event["text"] for event in ran.json["events"])
    assert "structure 11" in searoom("resolve FILE").out


def test_resolve_names_the_winner(searoom):
    report = searoom("resolve FILE --json", broadside(fire("[6, 1, 1]"), structure=2)).json
    assert report["ships"]["b"]["status"] == "sunk"
    assert (report["outcome"]["winners"], report["outcome"]["rule"]) == (["Red"], "A10.1")


@pytest.mark.parametrize("command", ["check", "resolve", "odds", "play", "playtest"])
def test_a_broken_rule_is_exit_1(searoom, command):
    ran = searoom(f"{command} FILE --json", broadside("{move: r, distance: 1}"))
    assert (ran.code, ran.json["problems"][0]["rule"]) == (1, "A4.1")


def test_odds_are_fractions(searoom):
    ran = searoom("odds FILE --json", broadside(fire(), structure=1))
    assert ran.json["ships"]["b"] == {"loss": {"0": "1/27", "1": "26/27"}, "sunk": "26/27", "captured": "0"}
    assert "96.3%" in searoom("odds FILE").out


def test_a_link_serves_as_a_file(searoom):
    link = f"https://example.org/build.ipynb#s={pack(loads(broadside(fire('[3, 5, 6]'))))}"
    assert searoom(f"resolve {link} --json").json["ships"]["b"]["structure"] == 11


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("check FILE --json", "FILE, line 2: Unknown key 'nmae'. Did you mean 'name'?"),
        ("resolve missing.yaml", "no such file"),
        ("check .", "cannot be opened"),
        ("check", "Missing argument"),
        ("chekc FILE", "No such command"),
        ("odds amiraux/two-fleets", "no steps"),
        ("render amiraux/two-fleets -o map.gif", ".dd2vtt"),
        ("render amiraux/two-fleets -o nowhere/map.svg", "cannot be written"),
        ("render amiraux/two-fleets -o sheet.pdf --app-url nowhere", "http"),
        ("print amiraux --paper a3 -o kit.pdf", "letter"),
        ("print chess -o kit.pdf", "amiraux or galleys"),
        ("playtest amiraux/two-fleets --games 0", "--games"),
        ("play galleys/fleets/athens", "fewer than two fleets"),
    ],
)
def test_a_wrong_call_or_an_unreadable_file_is_exit_2(searoom, tmp_path, command, said):
    ran = searoom(command, "game: amiraux\nnmae: x\nlayout: 2")
    assert (ran.code, ran.out) == (2, "")
    assert said in ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["FILE"]


def test_names_are_never_markup_or_terminal_escapes(searoom):
    out = searoom("resolve FILE", broadside().replace("Red", r'"[/red]\e[2J\nRed"')).out
    assert "[/red] [2J Red" in out
    assert "\x1b" not in out + searoom("check FILE", 'game: amiraux\n"\\e[2J": 1').err


def test_a_fault_of_our_own_is_no_traceback(monkeypatch, capsys):
    monkeypatch.delenv("SEAROOM_DEBUG", raising=False)
    monkeypatch.setattr("searoom.play.resolve.check", lambda _: 1 / 0)
    with pytest.raises(SystemExit, match="2"):
        main(["check", "amiraux/two-fleets"])
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_render_goes_by_the_extension(searoom, tmp_path):
    assert searoom("render galleys/open-sea -o map.SVG").code == 0
    assert (tmp_path / "map.SVG").read_text(encoding="utf-8").startswith("<svg")


def test_render_draws_a_faulty_board_and_says_so(searoom):
    ran = searoom("render FILE -o map.svg", broadside().replace("[30, 24]", "[24, 24]"))
    assert (ran.code, "breaks a rule" in ran.err) == (0, True)


def test_print_takes_a_game_or_the_house_rules_of_a_file(searoom, tmp_path):
    def reference(command, file=None):
        assert searoom(f"print {command} --paper Letter -o kit.pdf", file).code == 0
        return " ".join(
            PdfReader(BytesIO((tmp_path / "kit.pdf").read_bytes())).pages[0].extract_text().split()
        )

    assert "After turn 12" in reference("galleys")
    assert "After turn 7" in reference("FILE", "game: galleys\nhouse_rules: {turns: 7}")


def test_play_writes_a_record_that_resolves_alike(searoom):
    played = searoom("play amiraux/two-fleets --seed 3 -o game.yaml --json")
    assert (played.code, load("game.yaml").kind) == (0, "game")
    assert played.json["outcome"]
    assert searoom("resolve game.yaml --json").json == played.json


def test_playtest_accounts_for_every_game(searoom):
    report = searoom("playtest amiraux/two-fleets --games 3 --seed 1 --jobs 1 --json").json
    assert sum(seat["win_rate"] for seat in report["seats"]) * 3 + report["draws"] == pytest.approx(3)
    assert all(0 <= seat["low"] <= seat["win_rate"] <= seat["high"] <= 1 for seat in report["seats"])


def test_a_command_imports_only_what_it_needs():
    code = "import atexit, sys, searoom.cli; atexit.register(lambda: print(*sys.modules)); searoom.cli.main()"
    ran = subprocess.run(
        [sys.executable, "-c", code, "check", "amiraux/two-fleets"], capture_output=True, text=True
    )
    assert ran.returncode == 0
    assert {"searoom.games.amiraux.game"} == set(ran.stdout.split()) & {
        "searoom.games.amiraux.game",
        "searoom.games.galleys.game",
        "reportlab",
        "voila",
    }


EDITION = "game: amiraux\nkind: edition\nname: Regatta\nunits: cm\nhouse_rules: {turns: 1, short_range: 2}"


@pytest.mark.parametrize(
    "command", ["play FILE -o FILE", "play FILE -o ./FILE", "play amiraux/two-fleets --edition FILE -o FILE"]
)
def test_a_file_that_is_read_is_never_written_over(searoom, tmp_path, command):
    assert searoom(command, broadside()).code == 2
    assert (tmp_path / "FILE").read_text() == broadside()


@pytest.mark.slow
def test_a_board_near_the_limit_is_saved_so_that_it_can_be_read(tmp_path):
    def island(n):
        return [
            [round(n % 10 * 9 + 5 + cos(i / 95.5), 3), round(n // 10 * 9 + 5 + sin(i / 95.5), 3)]
            for i in range(600)
        ]

    board = loads("game: amiraux\ntable: {width: 99, height: 99}\nfleets: []")
    lands = tuple(Land("island", tuple(map(tuple, island(n)))) for n in range(100))
    board = replace(board, state=replace(board.state, terrain=lands))
    assert len(to_yaml(file_keys(board))) > 1_000_000
    save(board, tmp_path / "big.yaml")
    assert load(tmp_path / "big.yaml").state == board.state


def test_an_edition_changes_the_odds_unless_the_file_has_its_own_rule(searoom):
    def sunk(file):
        return searoom(f"odds FILE --json --edition https://x.org/#s={pack(loads(EDITION))}", file).json[
            "ships"
        ]["b"]["sunk"]

    # Three dice all miss at long range with the chance (4/6)³, and at short range with (2/6)³.
    assert sunk(broadside(fire(), structure=1)) == "19/27"
    assert sunk(broadside(fire(), structure=1) + "\nhouse_rules: {short_range: 8}") == "26/27"


def test_a_record_holds_its_editions_rules_and_no_other_changes_it(searoom, tmp_path):
    played = searoom("play amiraux/two-fleets --edition FILE -o game.yaml --json", EDITION).json
    assert load("game.yaml").state.rules.turns == 1
    again = searoom("resolve game.yaml --json --edition FILE", EDITION.replace("turns: 1", "turns: 5"))
    assert again.json["outcome"] == played["outcome"] and "not used" in again.err


def test_an_edition_is_checked_handed_out_and_named_on_the_kit(searoom, tmp_path):
    assert "Short range: 5 cm (A6.5)." in searoom("check FILE", EDITION).out
    for command, words in (
        ("render FILE", "Searoom handout"),
        ("print amiraux --edition FILE", "Edition: Regatta"),
    ):
        assert searoom(f"{command} -o out.pdf").code == 0
        assert words in PdfReader(BytesIO((tmp_path / "out.pdf").read_bytes())).pages[0].extract_text()


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ("--edition FILE --edition FILE", 2, "Two editions"),
        ("--edition galleys/open-sea", 2, "not an edition"),
        ("--edition FILE", 0, "another game"),
        ("--lang tlh", 2, "--lang must be en"),
    ],
)
def test_a_wrong_edition_or_language_is_told_of(searoom, options, code, said):
    ran = searoom(f"check galleys/open-sea {options}", EDITION)
    assert ran.code == code and said in ran.err


def test_the_language_comes_from_the_option_or_our_variable_and_never_the_locale(
    searoom, tmp_path, monkeypatch
):
    (tmp_path / "xx/LC_MESSAGES").mkdir(parents=True)
    (tmp_path / "xx/LC_MESSAGES/searoom.mo").touch()
    shouting = type(
        "Shouting", (NullTranslations,), {"gettext": lambda _, text: text if "{" in text else text.upper()}
    )
    monkeypatch.setattr("searoom.core.language.CATALOGUES", tmp_path)
    monkeypatch.setattr(
        "searoom.core.language._catalogue", lambda code: shouting() if code == "xx" else NullTranslations()
    )
    monkeypatch.setenv("LANG", "xx")
    check = "check amiraux/two-fleets"
    assert searoom(f"{check} --lang XX").out == "NO RULE IS BROKEN.\n"
    assert searoom(check).out == "No rule is broken.\n"
    monkeypatch.setenv("SEAROOM_LANG", "xx")
    assert searoom(check).out == "NO RULE IS BROKEN.\n" and "AS JSON" in searoom("check -h").out
    assert searoom(f"{check} --lang en").out == "No rule is broken.\n"


def test_objectives_are_told_by_check_play_and_playtest(searoom):
    board = "game: amiraux\nlayout: 2\nobjectives: [{fleet: Red, protect: [rf], by_turn: 1, wins: true}]"
    assert "from being lost until the end of turn 1" in searoom("check FILE", board).out
    played = searoom("play FILE --json").json
    assert (played["outcome"]["rule"], played["objectives"][0]["status"]) == ("S5.1", "met")
    report = searoom("playtest FILE --games 2 --jobs 1 --json").json
    assert [(each["winner"], each["rule"], each["games"]) for each in report["endings"]] == [
        ("Red", "S5.1", 2)
    ]
    assert "100%  Red: Keep" in searoom("playtest FILE --games 2 --jobs 1").out


def test_a_reader_that_stops_early_is_no_failure():
    command = [sys.executable, "-m", "searoom.cli", "schema"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == (b"", 0)


def test_resolve_heads_a_step_with_the_card_that_it_plays(searoom):
    position = broadside("{play: r}").replace("heading: 0}", "heading: 0, structure: 9, power: repair}", 1)
    assert searoom("resolve FILE", position).out.splitlines()[0] == "1. Play Makeshift Repair"


def test_balance_writes_its_best_or_the_board_unchanged_or_nothing(searoom, tmp_path, monkeypatch):
    monkeypatch.setattr("searoom.play.runners.in_turn", by_formula)
    ran = searoom("balance FILE -o fair.yaml --jobs 1 --json", dumps(uneven()))
    assert ran.code == 0 and ran.json["before"][0] > 0.7 and ran.json["games"] <= 3000
    assert sum(ran.json["suggestions"][0]["after"]) == pytest.approx(1)
    assert 0.4 <= true_share(load(tmp_path / "fair.yaml")) <= 0.6
    ran = searoom("balance FILE -o none.yaml --jobs 1 --lock red --lock blue --lock turns")
    assert ran.code == 1 and not (tmp_path / "none.yaml").exists()
    assert searoom("balance FILE -o same.yaml --jobs 1", typed := "# Mine\n" + dumps(uneven(red=2))).code == 0
    assert (tmp_path / "same.yaml").read_text() == typed
    for wrong in ("-o FILE", "-o no/such.yaml", "-o x --odds even", "-o x --odds 1:2:3", "-o x --lock Rome"):
        assert searoom(f"balance FILE {wrong}").code == 2
