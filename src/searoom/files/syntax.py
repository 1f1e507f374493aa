"""Parse a file's text, and say in plain words what stops it being YAML."""

import re

import yaml

from searoom.core.language import ENGLISH, language, template, tr
from searoom.files.limits import MOST_PROBLEMS
from searoom.files.tree import BadTree, Located, Tree, too_deep

_TAB_INDENT = re.compile(r"^[ ]*\t[ \t]*(?=\S)", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_ADVICE = (
    ("quoted scalar", template("A quote is not closed, or a \\ inside double quotes is not doubled.")),
    ("flow sequence", template("A [ is not closed, or a comma is missing inside it.")),
    ("flow mapping", template("A curly bracket is not closed, or a comma is missing inside it.")),
    ("values are not allowed", template("Check the indent, and put text that holds a colon in quotes.")),
    ("simple key", template("A key needs a colon and a space after it.")),
    ("any token", template("Put text that starts with a sign in quotes.")),
    (
        "block",
        template(
            "Check that this line is indented like its neighbours, and that its brackets and quotes pair."
        ),
    ),
)


def parse(text: str) -> Tree:
    """The tree and its problems. Its root is None if there is nothing to go on with."""
    if control := _CONTROL.search(text):
        tree = Tree()
        cause = tr("A control character (code {code}) is here. Is this a text file?", code=ord(control[0]))
        tree.problems.append((text.count("\n", 0, control.start()) + 1, cause))
        return tree
    tree, stop = _attempt(text)
    if stop is None:
        return tree
    tabs = [i for i, line in enumerate(text.split("\n"), 1) if _TAB_INDENT.match(line)]
    if stop[0] in tabs:
        # Read on with spaces in their place, so that the file's other problems are reported too.
        tree, _ = _attempt(_TAB_INDENT.sub(lambda indent: indent[0].replace("\t", "  "), text))
        cause = tr("This line is indented with a tab. Use spaces.")
        tree.problems += [(line, cause) for line in tabs[:MOST_PROBLEMS]]
    else:
        tree.problems.append(stop)
    return tree


def _attempt(text: str) -> tuple[Tree, Located | None]:
    tree = Tree()
    try:
        tree.grow(text)
    except BadTree as refusal:
        line, cause = refusal.args
    except yaml.MarkedYAMLError as error:
        said = f"{error.context or ''} {error.problem}".strip()
        unclosed = any(word in said for word in ("flow", "quoted", "simple key")) and "token" not in said
        mark = (unclosed and error.context_mark) or error.problem_mark
        line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else 1
        advice = next((advice for sign, advice in _ADVICE if sign in said), "")
        # The parser's own words are English.
        words = template("This is not valid YAML. {advice}")
        words = "This is not valid YAML ({problem}). {advice}" if language() == ENGLISH else words
        cause = tr(words, problem=error.problem, advice=tr(advice)).strip()
        if "nesting" in said:  # The parser looks ahead, and may meet a limit of its own first.
            cause = too_deep()
    except (yaml.YAMLError, UnicodeError) as error:
        line, cause = 1, tr("This is not valid YAML ({problem}).", problem=str(error).splitlines()[0])
    else:
        return tree, None
    tree.root = None
    return tree, (line, cause)
