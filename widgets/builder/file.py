"""The file that a builder was opened on, in a notebook of one's own: saving to it, and its unsaved changes.

Those are kept in the browser, like any board. Their id holds a digest of the file's path and one of the
content that they were made from, so a later builder can offer them back, and knows if the file has changed.
"""

from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TypeGuard

import yaml
from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.limits import MOST_BYTES
from searoom.files.problems import system_cause
from searoom.files.reading import load
from searoom.files.writing import dumps, save
from searoom.markup.tags import join, tag
from searoom.widgets.builder.editions import as_played, with_table_stated
from searoom.widgets.builder.editor import Editor, Pane
from searoom.widgets.builder.model import Design
from searoom.widgets.toolkit.controls import button
from searoom.widgets.toolkit.storage.kinds import BOARDS, UNDERLAYS
from searoom.widgets.toolkit.storage.store import digest


class NotSaved(Refusal, OSError):
    """The file is as it was."""


def is_file(source: object) -> TypeGuard[str | PathLike[str]]:
    return isinstance(source, str | PathLike) and Path(source).is_file()


class BoardFile(Pane):
    def __init__(self, editor: Editor, path: str | PathLike[str]) -> None:
        super().__init__(editor)
        self.path = Path(path).absolute()
        self._prefix = f"{digest(str(self.path.resolve()))}-"
        self.saved, self._content = load(path), self._read()

    def is_shown(self, model: Design) -> bool:
        return model.key.startswith(self._prefix)

    def key_after(self, model: Design) -> str:
        """For a board that a program puts in place of this one."""
        return model.key if self.is_shown(model) else self._new_key()

    def html(self, model: Design) -> Markup:
        lines = self._state(model), self._offer(model)
        return tag("div", *(tag("div", it) for it in lines if it), class_="card board-file", data_key="file")

    def save(self, model: Design) -> Design:
        """Or else ask first."""
        content = self._read()
        if self._objection(model, content):
            return replace(model, replacing=digest(content))
        return self._write(model)

    def overwrite(self, model: Design) -> Design:
        """The answer holds only for the file that was asked about."""
        return self._write(model) if digest(self._read()) == model.replacing else self.save(model)

    def cancel(self, model: Design) -> Design:
        return replace(model, replacing="")

    def save_unasked(self, model: Design, *, overwrite: bool) -> Design:
        if not self.is_shown(model):
            raise NotSaved(self._other_board())
        content = self._read()
        if not self._differs(model) and content == self._content:
            return model
        if not overwrite and (objection := self._objection(model, content)):
            raise NotSaved(f"{objection} {tr('To replace it, call {code}.', code='save(overwrite=True)')}")
        return self._write(model)

    def reopen(self, model: Design) -> Design:
        self.saved, self._content = load(self.path), self._read()
        return self.editor.begin(model, self.saved, key=self._new_key())

    def restore(self, model: Design, key: str) -> Design:
        """Changes that were made here meanwhile stay in the browser, and are offered in their turn."""
        draft = with_table_stated(BOARDS.all(self.browser)[key].scenario)
        return replace(self.editor.begin(model, draft, key=key), touched=True)

    def discard(self, model: Design, key: str) -> Design:
        BOARDS.delete(self.browser, key)
        return replace(model)

    def _state(self, model: Design) -> Markup:
        name = self.path.name
        if not self.is_shown(model):
            return join(tag("p", self._other_board()), button(tr("Open {file}", file=name), self.reopen))
        if model.replacing and (objection := self._objection(model, self._read())):
            question = tag("p", objection, " ", tr("Replace it?"), role="alert", data_changed=True)
            return join(
                question, button(tr("Replace the file"), self.overwrite), button(tr("Cancel"), self.cancel)
            )
        changed = self._differs(model)
        said = (
            tr("Your changes are not yet saved to {file}.", file=name)
            if changed
            else tr("You have no unsaved changes to {file}.", file=name)
        )
        saving = button(tr("Save to the file"), self.save, disabled=not changed, class_=changed and "primary")
        return join(tag("p", said, role="status", data_changed=changed), saving)

    def _offer(self, model: Design) -> Markup | None:
        """The latest changes that were never saved."""
        ours = (key for key in BOARDS.ids(self.browser) if key.startswith(self._prefix) and key != model.key)
        drafts = [(draft.saved, key, draft) for key in ours if (draft := BOARDS.get(self.browser, key))]
        for _, key, draft in sorted(drafts, reverse=True):
            if dumps(as_played(draft.scenario)) != dumps(as_played(self.saved)):
                return join(
                    tag(
                        "p",
                        tr(
                            "This browser holds earlier changes to {file} that were never saved.",
                            file=self.path.name,
                        ),
                    ),
                    button(tr("Bring them back"), partial(self.restore, key=key), class_="primary"),
                    button(tr("Discard them"), partial(self.discard, key=key)),
                )
        return None

    def _other_board(self) -> str:
        return tr("This is not the board in {file}, so it is not saved there.", file=self.path.name)

    def _differs(self, model: Design) -> bool:
        return dumps(model.scenario) != dumps(as_played(self.saved))

    def _objection(self, model: Design, content: str) -> str:
        if content and not model.key.startswith(self._prefix + digest(content)):
            return tr("{file} has changed since this board was read from it.", file=self.path.name)
        if _has_comments(content):
            return tr("{file} has comments, which saving would remove.", file=self.path.name)
        return ""

    def _write(self, model: Design) -> Design:
        try:
            save(model.scenario, self.path)
        except OSError as error:
            raise self._failure(error) from None
        self.saved, self._content = model.scenario, self._read()
        BOARDS.put(self.browser, model.key, None)
        key = self._new_key()
        if underlay := UNDERLAYS.get(self.browser, model.key):
            UNDERLAYS.put(self.browser, key, underlay)
        return replace(model, key=key, replacing="")

    def _new_key(self) -> str:
        return f"{self._prefix}{digest(self._content)}-{BOARDS.new_id()}"

    def _read(self) -> str:
        """Empty if it has gone."""
        try:
            with self.path.open(encoding="utf-8", errors="backslashreplace") as file:
                return file.read(MOST_BYTES)
        except FileNotFoundError:
            return ""
        except OSError as error:
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> NotSaved:
        return NotSaved(
            tr("{file} could not be saved: {cause}.", file=self.path.name, cause=system_cause(error))
        )


def _has_comments(text: str) -> bool:
    """Whether any `#` lies outside its keys and values."""
    try:
        values = "".join(token.value for token in yaml.scan(text) if isinstance(token, yaml.ScalarToken))
    except yaml.YAMLError:
        values = ""
    return text.count("#") > values.count("#")
