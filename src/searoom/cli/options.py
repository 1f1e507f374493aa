"""The arguments that several commands share, and help in the reader's language."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Context, Option
from typer.core import TyperCommand, TyperGroup

from searoom.cli.terminal import refuse
from searoom.core.language import LANGUAGE_SETTING, language, languages, listed, speaking, template, tr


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

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _translate(self, *self.params)
        super().format_help(ctx, formatter)


class Commands(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _translate(self, *self.params, *self.commands.values())
        super().format_help(ctx, formatter)


def _translate(*parts: Any) -> None:
    for part in parts:
        part.help = part.help and tr(part.help)
