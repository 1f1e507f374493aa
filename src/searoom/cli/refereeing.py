"""The commands that judge a file, and that play it."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from searoom.cli.options import EditionFiles, File, Json, Lang, Out, Seed
from searoom.cli.terminal import progress_bar, refuse, show, show_json
from searoom.core.language import template, tr

if TYPE_CHECKING:
    from searoom.files.scenario import Scenario
    from searoom.play.resolve import Breach

Jobs = Annotated[int | None, Option(min=1, max=1024, help=template("Cores to use; all, if left out."))]
Cluster = Annotated[str | None, Option(help=template("The address of a Dask cluster to play on."))]


def check(file: File, as_json: Json = False, edition: EditionFiles = None, lang: Lang = None) -> None:
    from searoom.files.reading import WholeCollection

    try:
        _check(file, as_json, edition)
    except WholeCollection as found:
        from searoom.cli.collections import check_collection

        check_collection(found, as_json)


def _check(file: str, as_json: bool, edition: list[str] | None) -> None:
    from searoom.cli import reports, sources, wording
    from searoom.play import resolve as referee

    with sources.opened(file, edition) as scenario:
        found = referee.check(scenario)
        if scenario.lesson and not found:
            from searoom.lessons.script import lesson_problems

            found = lesson_problems(scenario)
        _answer((reports if as_json else wording).check(scenario, found), broken=bool(found))


def resolve(file: File, as_json: Json = False, edition: EditionFiles = None, lang: Lang = None) -> None:
    from searoom.cli import reports, sources, wording
    from searoom.play import resolve as referee

    with sources.opened(file, edition) as scenario:
        result = referee.resolve(scenario)
        _answer((reports if as_json else wording).resolution(scenario, result), broken=bool(result.problems))


def odds(file: File, as_json: Json = False, edition: EditionFiles = None, lang: Lang = None) -> None:
    from searoom.cli import reports, sources, wording
    from searoom.play import resolve as referee

    with sources.opened(file, edition) as scenario:
        if not scenario.steps:
            refuse(
                tr(
                    "{file} has no steps. End it with the step whose odds you want, without its dice.",
                    file=file,
                )
            )
        try:
            ships = referee.odds(scenario)
        except referee.RuleBroken as broken:
            _stop_for(broken.problems, as_json, ships={})
        else:
            _answer(reports.odds(ships) if as_json else wording.odds(scenario, ships))


def play(
    file: File,
    seed: Seed = 1,
    out: Annotated[Path | None, Option("--output", "-o", help=template("Where to write the record."))] = None,
    as_json: Json = False,
    edition: EditionFiles = None,
    lang: Lang = None,
) -> None:
    from searoom.cli import reports, sources, wording
    from searoom.files.limits import within_limit
    from searoom.files.writing import dumps
    from searoom.play import resolve as referee
    from searoom.play.captains import play_game

    if out:
        sources.refuse_overwrite(out, file, *edition or ())
    with sources.opened(file, edition) as scenario:
        _must_be_playable(scenario, file, as_json)
        record = play_game(scenario, seed).record()
        if out:
            sources.write(out, within_limit(dumps(record)))
        result = referee.resolve(record)
        _answer(reports.resolution(record, result) if as_json else wording.ending(record, result))


def review(file: File, as_json: Json = False, lang: Lang = None) -> None:
    from searoom.cli import reports, sources, wording
    from searoom.play import resolve as referee
    from searoom.play.debrief import reviewer

    with sources.opened(file, None) as record:
        if record.kind != "game" or not record.steps:
            refuse(
                tr(
                    "{file} is not the record of a game. Save one in Play, or with `searoom play -o`.",
                    file=file,
                )
            )
        try:
            found = reviewer.review(record)
        except referee.RuleBroken as broken:
            _stop_for(broken.problems, as_json, luck=[], moments=[])
        else:
            _answer((reports if as_json else wording).review(found))


def playtest(
    file: File,
    games: Annotated[int, Option(min=1, max=10_000_000, help=template("How many games to play."))] = 200,
    seed: Seed = 1,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: Json = False,
    edition: EditionFiles = None,
    lang: Lang = None,
) -> None:
    from searoom.cli import reports, sources, wording
    from searoom.play import playtest as trials

    with sources.opened(file, edition) as scenario:
        _must_be_playable(scenario, file, as_json)
        with progress_bar(tr("Playing"), games) as done:
            result = trials.playtest(
                scenario, games, seed, jobs=jobs, cluster=cluster, progress=lambda so_far: done(so_far.games)
            )
        _answer((reports if as_json else wording).playtest(result))


def balance(
    file: File,
    out: Out,
    lock: Annotated[
        list[str] | None,
        Option(
            metavar="WHAT",
            help=template("Leave it as it is: a fleet's name, 'starts', 'turns' or 'objectives'."),
        ),
    ] = None,
    shares: Annotated[
        str | None,
        Option(
            "--odds", metavar="60:40", help=template("Each fleet's share of the wins; even, if left out.")
        ),
    ] = None,
    seed: Seed = 1,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: Json = False,
    edition: EditionFiles = None,
    lang: Lang = None,
) -> None:
    from searoom.balancing import search
    from searoom.balancing.brief import MOST_GAMES
    from searoom.cli import reports, sources, wording
    from searoom.editing.board import written

    sources.refuse_overwrite(out, file, *edition or ())
    if not out.parent.is_dir() or out.is_dir():
        refuse(tr("{file} cannot be written: give -o a file in a folder that exists.", file=out))
    with sources.opened(file, edition) as scenario:
        _must_be_playable(scenario, file, as_json)
        with progress_bar(tr("Playing"), MOST_GAMES) as done:
            found = search.balance(
                scenario,
                seed,
                odds=None if shares is None else _odds(shares),
                lock=lock or (),
                jobs=jobs,
                cluster=cluster,
                progress=lambda so_far: done(so_far.games),
            )
        _answer((reports if as_json else wording).balance(found))
        if found.best is None:
            sys.exit(1)
        as_typed = not found.suggestions and not edition and sources.is_file(file)
        sources.write(out, Path(file).read_bytes() if as_typed else written(found.best))


def _odds(typed: str) -> list[float]:
    try:
        return [float(each.strip(" %")) for each in re.split("[:/,-]", typed)]
    except ValueError:
        refuse(tr("--odds needs a number for each fleet, such as 60:40, but it is {given}.", given=typed))


def _must_be_playable(scenario: "Scenario", file: str, as_json: bool) -> None:
    from searoom.play import resolve as referee

    if found := referee.resolve(scenario).problems:
        _stop_for(found, as_json)
    if len(scenario.state.fleets) < 2:
        refuse(tr("{file} has fewer than two fleets, so there is no game to play.", file=file))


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
