"""The commands that make something for the table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from searoom.cli.options import AppUrl, EditionFiles, File, Lang, Out, Paper
from searoom.cli.terminal import refuse, tell
from searoom.core.language import listed, template, tr

if TYPE_CHECKING:
    from searoom.files.scenario import Scenario


def render(
    file: File,
    out: Out,
    app_url: AppUrl = None,
    paper: Paper = "a4",
    edition: EditionFiles = None,
    lang: Lang = None,
) -> None:
    from searoom.cli.sources import opened, refuse_overwrite, write
    from searoom.core.measures import length
    from searoom.printing import render as renderer

    _must_end(out, *renderer.EXTENSIONS)
    refuse_overwrite(out, file, *edition or ())
    with opened(file, edition) as scenario:
        link = app_url and renderer.link_to(scenario, app_url)
        write(out, renderer.render(scenario, out.suffix, link, paper))
        if out.suffix.lower() == ".dd2vtt":
            from searoom.printing.vtt import square

            side = length(square(scenario.state.table, scenario.game.unit), scenario.game.unit)
            tell(tr("One square of the map is {length} of the table.", length=side))
        _warn_of_faults(scenario)


def print_kit(
    game: Annotated[
        str, Argument(metavar="GAME", help=template("A game's name; or a FILE, for its rules and ships."))
    ],
    out: Out,
    app_url: AppUrl = None,
    paper: Paper = "a4",
    most_pages: Annotated[
        int | None, Option(min=1, help=template("Allow a very long kit, of so many pages."))
    ] = None,
    edition: EditionFiles = None,
    lang: Lang = None,
) -> None:
    from searoom.cli.sources import edition_of, opened, read_editions, refuse_overwrite, write
    from searoom.core.registry import game_for, games
    from searoom.files.in_use import following
    from searoom.printing.kit import TooLong, table_kit
    from searoom.printing.render import rule_link

    _must_end(out, ".pdf")
    refuse_overwrite(out, game, *edition or ())
    try:
        if (key := game.lower()) in games():
            own = edition_of(key, read_editions(edition))
            with following({key: own} if own else {}):
                link = rule_link(game_for(key), app_url)
                write(out, table_kit(game_for(key), paper=paper, most_pages=most_pages, link=link))
        elif game.isalpha() and not Path(game).exists():
            names = listed(games(), either=True)
            refuse(tr("GAME is {games}, or a file, but not {given}.", games=names, given=game))
        else:
            with opened(game, edition) as scenario:
                state, link = scenario.state, rule_link(scenario.game, app_url)
                write(out, table_kit(scenario.game, state.rules, paper, state, most_pages, link))
                _warn_of_faults(scenario)
    except TooLong as long:
        tell(str(long))
        refuse(tr("To print it all the same, add --most-pages {pages}.", pages=long.pages))


def _must_end(out: Path, *endings: str) -> None:
    if out.suffix.lower() not in endings:
        refuse(tr("{file}: the name must end in {endings}.", file=out, endings=listed(endings, either=True)))


def _warn_of_faults(scenario: "Scenario") -> None:
    from searoom.play.resolve import set_up_problems

    if scenario.kind != "edition" and (found := set_up_problems(scenario)):
        tell(
            tr("This board breaks a rule. {problem}", problem=found[0].text),
            tr("To see every broken rule, run searoom check."),
        )
