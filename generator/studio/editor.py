"""Shows a game in the studio, and changes it and changes it back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flask import Response, abort, jsonify, request, url_for

from playpress import api
from playpress.content.model.findings import GameError
from playpress.content.model.ids import digest
from playpress.editing.history import EditHistory, Step
from playpress.editing.row_changes import RowChange, with_cells
from playpress.editing.saving import FileChanges, add_picture, revision_of
from playpress.pipeline.kept_versions import keep_version
from playpress.pipeline.listing import ListedGame
from playpress.pipeline.loading import read
from playpress.runtime.trust import is_trusted
from playpress.studio.base_app import page
from playpress.studio.folder import EDITS, StudioFolder
from playpress.studio.forms import LIMITS, FieldError, SentForm, checked_upload
from playpress.studio.live import LiveGames
from playpress.studio.preview import event_stream
from playpress.studio.wording import finding_json, label, setting_label

MARKED = ("revision", "unsaved", "undo", "redo")


class Editor(NamedTuple):
    """Each public method answers one route."""

    folder: StudioFolder
    live: LiveGames
    originals: Mapping[str, dict[str, FileChanges]]
    """For each game, the bytes that undo its latest steps."""

    def _own(self, name: str) -> ListedGame:
        game = self.folder.game(name)
        return abort(404) if game.is_shipped else game

    def show(self, name: str) -> Response:
        """Give the page on which a game is changed."""
        return page("editor.html", game=self._own(name), limits=LIMITS)

    def stream(self, name: str) -> Response:
        """Stream the game's pictures and findings."""
        live = self.live.of(self._own(name).given)
        return event_stream(live.state, live.keep_alive)

    def copy(self) -> Response:
        """Copy a game into the folder, and give the address of the copy's page."""
        original = self.folder.game(SentForm.sent().text("game"))
        copy = self.folder.new_game(f"my {original.name}")
        api.new(copy, from_=original.given, tables_only=True)
        if kit := next((v for v in self.folder.versions(original) if v.is_printed), None):
            self.folder.note_version(copy.name, kit.key, "Printed")  # it is the one on the table
        return jsonify(address=url_for("editor.show", name=copy.name))

    def contents(self, name: str) -> Response:
        """Give the game's tables and settings as its files now have them."""
        return self._after(name, lambda history: None)

    def save(self, name: str) -> Response:
        """Save one step of changes to rows or settings."""
        form = SentForm.sent()
        step = Step(form.text("key"), list(map(_row_change, form.forms("changes"))))
        if not step.key or not all(change.id for change in step.changes):
            raise FieldError("", "The studio cannot read this.")
        return self._after(name, lambda history: history.save(step))

    def decide(self, name: str) -> Response:
        """Save a step that the files do not have after all, or let it go."""
        form = SentForm.sent()
        key, is_wanted = form.text("key"), form.switch("wanted")
        return self._after(name, lambda history: history.decide(key, is_wanted=is_wanted))

    def undo(self, name: str) -> Response:
        """Take back the latest step."""
        return self._after(name, lambda history: history.turn_back(history.done, history.undone))

    def redo(self, name: str) -> Response:
        """Take back the latest undoing."""
        return self._after(name, lambda history: history.turn_back(history.undone, history.done))

    def _after(self, name: str, action: Callable[[EditHistory], None]) -> Response:
        game = self._own(name)
        live, file = self.live.of(game.given), self.folder.notes_file(EDITS, name)
        with live.saving:
            history = EditHistory(Path(game.given), read, file, self.originals[name])
            try:
                action(history)
            finally:
                history.keep()
            shown = _shown(history)
            shown["mark"] = mark = digest(repr([shown[k] for k in MARKED]), 16)
            live.state.show({"mark": mark})  # for any other page of this game
        return jsonify(shown)

    def versions(self, name: str) -> Response:
        """List the game's versions, after keeping it as it is now if it has just been opened."""
        game = self._own(name)
        if SentForm.sent().switch("opened"):
            with suppress(GameError):  # a game with an error is no version
                code = keep_version(Path(game.given), self.folder.out_for(game))
                self.folder.note_version(name, code, "Opened")
        return jsonify(versions=[version._asdict() for version in self.folder.versions(game)])

    def trust(self, name: str) -> Response:
        """Trust the game's rules.py, if it is still the text that the page showed."""
        given = self._own(name).given
        rules = api.load(given).rules
        if not rules or rules.text != SentForm.sent().text("rules"):
            raise FieldError("", "The rules have changed meanwhile. Look at them again.")
        is_trusted(rules, "remember")
        self.live.of(given).refresh_soon()
        return jsonify({})

    def pictures(self, name: str) -> Response:
        """Save an uploaded picture in the game's folder, and give its name there."""
        picture = checked_upload("picture", request.args.get("name", ""), request.get_data())
        return jsonify(name=add_picture(Path(self._own(name).given), picture))


def _row_change(form: SentForm) -> RowChange:
    sides = (with_cells({}, form.cells(n)) if form.has(n) else None for n in ("before", "after"))
    return RowChange(form.text("table"), form.text("id"), next(sides), next(sides))


def _shown(history: EditHistory) -> dict[str, object]:
    def told(step: Step) -> dict[str, object]:
        changes = [each._asdict() | {"now": history.row_of(each)} for each in step.changes]
        return step._asdict() | {"changes": changes}

    tables = [
        {
            **vars(table),
            "schema": None,
            "title": label(name),
            "file": Path(table.file).name,
            "columns": [column._asdict() for column in table.columns],
            "rows": [
                {"id": key, "number": history.numbers[key], "cells": cells}
                for key, cells in history.rows[name].items()
            ],
        }
        for name, table in history.tables.items()
    ]
    has_own_keys = bool(history.loaded.inputs and history.loaded.inputs.has_own_rules)

    def named(path: tuple[str, ...]) -> str:
        return label(path[-1]) if has_own_keys and path[0] == "modes" else setting_label(path)

    settings = [s._asdict() | {"id": s.id, "label": named(s.path)} for s in history.settings]
    return {
        "revision": revision_of(history.loaded),
        "tables": tables,
        "settings": settings,
        "findings": list(map(finding_json, history.loaded.findings)),
        "unsaved": list(map(told, history.unsaved)),
        "undo": told(history.done[-1]) if history.done else None,
        "redo": told(history.undone[-1]) if history.undone else None,
    }
