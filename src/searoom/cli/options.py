"""The arguments that several commands share, and help in the reader's language."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Context, Option
from typer.core import TyperCommand, TyperGroup

from searoom.cli import stock_words
from searoom.cli.terminal import refuse, tell
from searoom.core.language import (
    ENGLISH,
    language,
    languages,
    listed,
    speaking,
    template,
    tr,
)
from searoom.core.reader import LANGUAGE_SETTING


def _speak(context: Context, given: str | None) -> str:
    code = given.lower() if given else language()
    if code not in languages():
        refuse(
            tr(
                "{option} must be {choices}, but it is {given}.",
                option="--lang" if given else LANGUAGE_SETTING,
                choices=listed(languages(), either=True),
                given=code,
            )
        )
    context.ensure_object(ExitStack).enter_context(speaking(code))
    return code


def _address(given: str | None) -> str | None:
    if given:
        from searoom.files.address import app_link

        app_link(given, "index")
    return given


File = Annotated[
    str, Argument(metavar="FILE", help=template("A file, a link, or a name from `searoom list`."))
]
Json = Annotated[bool, Option("--json", help=template("Give the result as JSON."))]
Out = Annotated[Path, Option("--output", "-o", help=template("Where to write it."))]
Seed = Annotated[int, Option(help=template("The same seed gives the same result."))]
Paper = Annotated[Literal["a4", "letter"], Option(case_sensitive=False, help=template("The paper's size."))]
AppUrl = Annotated[
    str | None, Option(callback=_address, help=template("The app's public address, for links to it."))
]
EditionFiles = Annotated[
    list[str] | None,
    Option("--edition", metavar="FILE", help=template("An edition's file or link. Give one for each game.")),
]
Lang = Annotated[
    str | None,
    Option(
        "--lang",
        callback=_speak,
        is_eager=True,
        metavar=f"<{'|'.join(languages())}>",
        help=template("The language to write in. SEAROOM_LANG sets the default."),
    ),
]
"""A command only declares it: all that the command then says is in that language."""


class Command(TyperCommand):
    """Its help is marked with `template`, and translated only when it is asked for."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # A wrong call is refused before any option is read.
        if (asked := re.search(r"--lang[ =](\w+)", " ".join(args).lower())) and asked[1] in languages():
            _speak(ctx, asked[1])
        with _refusing(ctx):
            return super().parse_args(ctx, args)

    def get_help(self, ctx: Any) -> str:
        return _help(ctx, self, *self.get_params(ctx))


class Commands(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        with _refusing(ctx):
            return super().resolve_command(ctx, args)

    def get_help(self, ctx: Any) -> str:
        return _help(ctx, self, *self.get_params(ctx), *self.commands.values())


def _help(context: Any, *parts: Any) -> str:
    for part in parts:
        part.help = part.help and tr(part.help)
    page = context.make_formatter()
    columns = page.write_dl
    page.write_dl = lambda rows: columns([tuple(map(stock_words.help_text, row)) for row in rows])
    context.command.format_help(context, page)
    return stock_words.help_text(page.getvalue().rstrip())


@contextmanager
def _refusing(context: Context) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Typer has no public name for the class of all its usage errors.
        if language() == ENGLISH or not hasattr(error, "format_message"):
            raise
        tell(stock_words.help_text(context.get_usage()))
        tell(tr("Try '{command} -h' for help.", command=context.command_path), "")
        refuse(stock_words.help_text(stock_words.refusal(error.format_message())))
