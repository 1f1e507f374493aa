"""The table of commands. Each imports what it needs only when it runs, so that all of them start quickly."""

from typing import Annotated

import typer
from typer import Argument, Option

from searoom.cli import printing, publishing, refereeing, tracing
from searoom.cli.options import Command, Commands, Json, Lang
from searoom.cli.terminal import show, show_json
from searoom.core.language import template

app = typer.Typer(
    cls=Commands,
    help=template(
        "An interactive rulebook and scenario builder for two naval table games. Start with: searoom serve"
    ),
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        show(f"searoom {version('searoom')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_version, help=template("Show the version."))
    ] = False,
) -> None:
    """Only declares the options that come before a command."""


def list_shipped(
    prefix: Annotated[
        str, Argument(help=template("List every name that starts so, such as GAME/fleets."))
    ] = "",
    everything: Annotated[
        bool, Option("--all", help=template("List figures, fleets and lessons too."))
    ] = False,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    from searoom.cli import listing

    if as_json:
        show_json(listing.report(prefix))
    else:
        show(*listing.lines(prefix, everything=everything or bool(prefix)))


def schema() -> None:
    from searoom.files.schema import schema_text

    show(*schema_text().splitlines())


for _name, _function, _help in (
    ("serve", publishing.serve, template("Run the app.")),
    ("list", list_shipped, template("List the scenarios that come with Searoom.")),
    ("check", refereeing.check, template("List every broken rule.")),
    ("resolve", refereeing.resolve, template("Apply the steps and explain each.")),
    ("odds", refereeing.odds, template("Give the exact odds of the last step.")),
    ("render", printing.render, template("Draw it: .svg, .png, .dd2vtt, or .pdf (set-up sheet or handout).")),
    ("play", refereeing.play, template("Let computer captains play one game.")),
    ("review", refereeing.review, template("Debrief a game: its luck, and the orders that cost most.")),
    ("playtest", refereeing.playtest, template("Play many games, to see whether the board is fair.")),
    ("balance", refereeing.balance, template("Find small changes that make the board fair.")),
    ("print", printing.print_kit, template("Make counters, rulers and a rules summary to print.")),
    ("trace", tracing.trace, template("Make a board from the land in a GeoJSON map.")),
    ("site", publishing.site, template("Write the rulebook as a static site.")),
    ("schema", schema, template("Give the JSON Schema of the file format.")),
):
    app.command(_name, cls=Command, help=_help)(_function)
