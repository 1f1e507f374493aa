"""Markdown into HTML: clause numbers become links, and sea words and terms in capitals explain themselves."""

import re
from collections.abc import Mapping, Sequence
from html import escape, unescape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from searoom.book.marks import as_written
from searoom.core.registry import clause_address

_MARKDOWN = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
# A term may follow a digit, as in 5U. One letter before an apostrophe is an elided word, as in S’il.
_NOTABLE = re.compile(r"\b(?P<number>[A-Z]\d+(?P<part>(?:\.\d+)*))\b|(?!\w’)[^\W\d]+\b")
# JupyterLab can follow a link only to a cell. Our own pages link the bare number to its clause.
_LINK_TO_A_CELL = re.compile(r"\[([A-Z][\d.]+)\]\(\w+\.ipynb#cell-id=[\w-]+\)")
_INLINE_TAG = re.compile(r"</?(?:a|abbr|data|em|strong|code|span)\b[^>]*>")


def blocks(markdown: str) -> list[list[Token]]:
    """The tokens of each paragraph, heading, list or table."""
    found: list[list[Token]] = []
    for token in _MARKDOWN.parse(_LINK_TO_A_CELL.sub(r"\1", markdown)):
        if token.level == 0 and token.nesting >= 0:
            found.append([])
        found[-1].append(token)
    return found


def plain(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", _INLINE_TAG.sub("", as_written(html)))).split())


class Typesetter:
    """Sets the text of one page, given the words that explain themselves."""

    def __init__(self, page: str, meanings: Mapping[str, str]) -> None:
        self._page = page
        self._meanings = meanings
        self._met: set[str] = set()
        self._in_block: set[str] = set()

    def new_chapter(self) -> None:
        """The keyboard stops at each term once in a chapter."""
        self._met.clear()

    def block(self, tokens: Sequence[Token]) -> str:
        self._in_block.clear()
        if tokens[0].type != "heading_open":
            tokens = [t.copy(children=self._annotated(t.children)) if t.children else t for t in tokens]
        html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
        if tokens[0].type == "table_open":
            # A wide table scrolls on a phone, so the keyboard must be able to reach it.
            return f'<div class="sr-table" tabindex="0">{html.replace("<th></th>", "<td></td>")}</div>'
        return html

    def line(self, markdown: str) -> str:
        return self.block(_MARKDOWN.parseInline(markdown))

    def _annotated(self, children: Sequence[Token]) -> list[Token]:
        tokens, in_link = [], False
        for token in children:
            if token.type in ("link_open", "link_close"):
                in_link = token.type == "link_open"
            if token.type == "text" and not in_link:
                token = Token("html_inline", "", 0, content=_NOTABLE.sub(self._mark, escape(token.content)))
            tokens.append(token)
        return tokens

    def _mark(self, match: re.Match[str]) -> str:
        word = match[0]
        address = clause_address(word) if match["number"] else ""
        # Outside its own rulebook a bare A4 is more likely to be paper than a chapter.
        if address and (match["part"] or address.startswith(f"{self._page}.")):
            return f'<a class="sr-mention" href="{address}">{word}</a>'
        # A sea word is marked once in a paragraph, so that the page is not all dots.
        if word in self._meanings and not (word.islower() and word in self._in_block):
            self._in_block.add(word)
            stop, meaning = -1 if word in self._met else 0, escape(self._meanings[word])
            self._met.add(word)
            return f'<abbr class="sr-term" tabindex="{stop}" title="{meaning}">{word}</abbr>'
        return word
