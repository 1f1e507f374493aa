"""The commands. Each imports what it needs only when it runs, so that all of them start quickly."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from searoom.cli.terminal import progress_bar, refuse, show, show_json, tell

if TYPE_CHECKING:
    from searoom.files.scenario import Scenario
    from searoom.play.resolve import Breach

app = typer.Typer(
    help="An interactive rulebook and scenario builder for two naval table games. Start with: searoom serve",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

File = Annotated[str, Argument(metavar="FILE", help="A file, a shipped scenario's name, or a link.")]
Json = Annotated[bool, Option("--json", help="Give the result as JSON.")]
Out = Annotated[Path, Option("--output", "-o", help="Where to write it.")]
Seed = Annotated[int, Option(help="The same seed gives the same result.")]
Paper = Annotated[Literal["a4", "letter"], Option(case_sensitive=False)]


def _address(given: str | None) -> str | None:
    if given:
        from searoom.files.address import BadAddress, app_link

        try:
            app_link(given, "index")
        except BadAddress as error:
            refuse(str(error))
    return given


AppUrl = Annotated[str | None, Option(callback=_address, help="The app's public address, for links to it.")]


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        show(f"searoom {version('searoom')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, Option("--version", callback=_version, help="Show the version.")] = False,
) -> None:
    """Only declares the options that come before a command."""


@app.command()
def serve(
    port: Annotated[int, Option(min=0, max=65535)] = 8866,
    host: Annotated[str, Option(help="0.0.0.0 serves the whole room.")] = "127.0.0.1",
    browser: Annotated[bool, Option(help="Open the front page.")] = True,
    waiting: Annotated[int, Option(min=0, max=50, help="Kernels kept ready for each page.")] = 1,
) -> None:
    """Run the app."""
    from searoom.server import standalone as server

    try:
        server.serve(host, port, browser, waiting)
    except server.CannotServe as error:
        refuse(str(error))


@app.command("list")
def list_shipped(
    prefix: Annotated[str, Argument(help="List every name that starts so, such as GAME/fleets.")] = "",
    everything: Annotated[bool, Option("--all", help="List figures, fleets and lessons too.")] = False,
    as_json: Json = False,
) -> None:
    """List the shipped scenarios."""
    from searoom.cli import listing

    if as_json:
        show_json(listing.report(prefix))
    else:
        show(*listing.lines(prefix, everything=everything or bool(prefix)))


@app.command()
def check(file: File, as_json: Json = False) -> None:
    """List every broken rule."""
    from searoom.cli import reports, wording
    from searoom.play import resolve as referee

    scenario = _open(file)
    found = referee.check(scenario)
    if scenario.lesson and not found:
        from searoom.lessons.script import lesson_problems

        found = lesson_problems(scenario)
    _answer(reports.check(scenario, found) if as_json else wording.check(scenario, found), broken=bool(found))


@app.command()
def resolve(file: File, as_json: Json = False) -> None:
    """Apply the steps and explain each."""
    from searoom.cli import reports, wording
    from searoom.play import resolve as referee

    scenario = _open(file)
    result = referee.resolve(scenario)
    _answer((reports if as_json else wording).resolution(scenario, result), broken=bool(result.problems))


@app.command()
def odds(file: File, as_json: Json = False) -> None:
    """Give the exact odds of the last step."""
    from searoom.cli import reports, wording
    from searoom.play import resolve as referee

    scenario = _open(file)
    if not scenario.steps:
        refuse(f"{file} has no steps. End it with the step whose odds you want, without its dice.")
    try:
        ships = referee.odds(scenario)
    except referee.RuleBroken as broken:
        _stop_for(broken.problems, as_json, ships={})
    else:
        _answer(reports.odds(ships) if as_json else wording.odds(scenario, ships))


@app.command()
def render(file: File, out: Out, app_url: AppUrl = None, paper: Paper = "a4") -> None:
    """Draw it: .svg, .png, .pdf (set-up sheet) or .dd2vtt."""
    from searoom.play.resolve import set_up_problems
    from searoom.printing import render as renderer

    if out.suffix.lower() not in renderer.EXTENSIONS:
        refuse(f"{out}: the name must end in one of {', '.join(renderer.EXTENSIONS)}.")
    scenario = _open(file)
    link = app_url and renderer.link_to(scenario, app_url)
    _write(out, renderer.render(scenario, out.suffix, link, paper))
    if set_up_problems(scenario):
        tell("It is drawn as it stands, but it breaks a rule: searoom check says which.")


@app.command()
def play(
    file: File,
    seed: Seed = 1,
    out: Annotated[Path | None, Option("--output", "-o", help="Where to write the record.")] = None,
    as_json: Json = False,
) -> None:
    """Let computer captains play one game."""
    from searoom.cli import reports, wording
    from searoom.files.writing import dumps
    from searoom.play import resolve as referee
    from searoom.play.captains import play_game

    record = play_game(_playable(file, as_json), seed).record()
    if out:
        _write(out, dumps(record))
    result = referee.resolve(record)
    _answer(reports.resolution(record, result) if as_json else wording.ending(record, result))


@app.command()
def playtest(
    file: File,
    games: Annotated[int, Option(min=1, max=10_000_000)] = 200,
    seed: Seed = 1,
    jobs: Annotated[int | None, Option(min=1, max=1024, help="Cores to use; all, if left out.")] = None,
    cluster: Annotated[str | None, Option(help="The address of a Dask cluster to play on.")] = None,
    as_json: Json = False,
) -> None:
    """Is this board fair?"""
    scenario = _playable(file, as_json)

    from searoom.cli import reports, wording
    from searoom.play import playtest as trials

    with progress_bar("Playing", games) as done:
        result = trials.playtest(
            scenario, games, seed, jobs=jobs, cluster=cluster, progress=lambda so_far: done(so_far.games)
        )
    _answer((reports if as_json else wording).playtest(result))


@app.command("print")
def print_kit(
    game: Annotated[
        str,
        Argument(
            metavar="GAME",
            help="A game's name; or a FILE, for its house rules and fleets.",
        ),
    ],
    out: Out,
    paper: Paper = "a4",
) -> None:
    """Make the table kit, at true scale."""
    from searoom.core.registry import game_for, games
    from searoom.printing.kit import table_kit

    if out.suffix.lower() != ".pdf":
        refuse(f"{out}: the name must end in .pdf.")
    if game.lower() in games():
        _write(out, table_kit(game_for(game.lower()), paper=paper))
    elif game.isalpha() and not Path(game).exists():
        refuse(f"GAME is {' or '.join(games())}, or a file, but not {game}.")
    else:
        scenario = _open(game)
        _write(out, table_kit(scenario.game, scenario.state.rules, paper, scenario.state))


@app.command()
def site(out: Out, app_url: AppUrl = None) -> None:
    """Write the rulebook as a static site."""
    from searoom.site.writer import write_site

    write_site(out, app_url)
    tell(f"Wrote {out}")


@app.command()
def schema() -> None:
    """Give the JSON Schema of the file format."""
    from searoom.files.schema import schema_text

    show(*schema_text().splitlines())


def _open(file: str) -> "Scenario":
    from searoom.files import links, reading

    return links.unpack(file) if "://" in file or "#s=" in file else reading.load(file)


def _playable(file: str, as_json: bool) -> "Scenario":
    from searoom.play import resolve as referee

    scenario = _open(file)
    if found := referee.resolve(scenario).problems:
        _stop_for(found, as_json)
    if len(scenario.state.fleets) < 2:
        refuse(f"{file} has fewer than two fleets, so there is no game to play.")
    return scenario


def _stop_for(found: Iterable["Breach"], as_json: bool, **others: object) -> None:
    from searoom.cli import reports, wording

    said = {"problems": reports.problems(found), **others} if as_json else wording.problems(found)
    _answer(said, broken=True)


def _answer(result: dict[str, object] | Iterable[str], *, broken: bool = False) -> None:
    if isinstance(result, dict):
        show_json(result)
    else:
        show(*result)
    if broken:
        sys.exit(1)


def _write(out: Path, content: str | bytes) -> None:
    from searoom.files.atomic import write_whole

    try:
        write_whole(out, content)
    except OSError as error:
        refuse(f"{out} cannot be written: {error.strerror}.")
    tell(f"Wrote {out}")
