"""Typer's own words in the reader's language. It has no catalogue, so each phrase is known by its English."""

import re

from searoom.core.language import template, tr

_IN_HELP = (
    template("Usage:"),
    template("Arguments:"),
    template("Options:"),
    template("Commands:"),
    template("Show this message and exit."),
    template("[default:"),
    template("[required]"),
    template("<str>"),
    template("<path>"),
    template("<int>"),
    template("<int range>"),
    template("<float>"),
    template("<float range>"),
    template("FILE"),
    template("COMMAND"),
)
_REFUSALS = (
    template("Missing argument {name}."),
    template("Missing option {name}."),
    template("No such command {name}. Did you mean {others}?"),
    template("No such command {name}."),
    template("No such option: {name} (Possible options: {others})"),
    template("No such option: {name}"),
    template("Got unexpected extra argument(s) ({extra})"),
    template("Option {name} requires an argument."),
    template("Option {name} does not take a value."),
    template("Invalid value for {name}: Input should be greater than or equal to {least}"),
    template("Invalid value for {name}: Input should be less than or equal to {most}"),
    template("Invalid value for {name}: Value error, {given} is not one of {choices}."),
)


def help_text(text: str) -> str:
    for words in _IN_HELP:
        text = text.replace(words, tr(words))
    return text


def refusal(message: str) -> str:
    for words in _REFUSALS:
        if found := re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(words)), message):
            return tr(words, **found.groupdict())
    if found := re.match(r"Invalid value for (.+?): Input should be a", message):
        return tr("{name} takes a number.", name=found[1])
    return message
