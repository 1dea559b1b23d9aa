"""Shows a game in the studio, and changes it and changes it back."""

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flask import Response, abort, jsonify, request, url_for

from playpress import api
from playpress.content.model.findings import GameError
from playpress.content.reading.game_format import GameInput
from playpress.editing.row_edits import RowEdit, table_change
from playpress.editing.saving import FileChange, add_picture, revision_of, save_change
from playpress.editing.settings import editable_settings, setting_change
from playpress.editing.tables import editable_tables
from playpress.pipeline.kept_versions import keep_version
from playpress.pipeline.listing import ListedGame
from playpress.pipeline.loading import read
from playpress.studio.base_app import page
from playpress.studio.folder import StudioFolder
from playpress.studio.forms import FieldError, SentForm
from playpress.studio.live import LiveGames
from playpress.studio.preview import event_stream
from playpress.studio.uploads import LIMITS, checked_upload
from playpress.studio.wording import finding_json, label, setting_label

MOST_ROW = 1_000_000


class Editor(NamedTuple):
    """Each public method answers one route."""

    folder: StudioFolder
    live: LiveGames
    changes: Mapping[str, deque[FileChange]]
    """Those that can be undone, by game."""

    def _own(self, name: str) -> ListedGame:
        game = next((g for g in self.folder.games() if g.name == name and not g.is_shipped), None)
        return game or abort(404)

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
        made = api.new(
            self.folder.new_game(f"my {original.name}"), from_=original.given, tables_only=True
        )
        return jsonify(address=url_for("editor.show", name=made.folder.name))

    def contents(self, name: str) -> Response:
        """Give the game's tables and settings as its files now have them."""
        loaded, changes = read(self._own(name).given), self.changes[name]
        tables = [
            {
                **vars(table),
                "title": label(table.name),
                "file": Path(table.file).name,
                "columns": [column._asdict() for column in table.columns],
                "rows": list(table.rows.items()),
            }
            for table in (editable_tables(loaded.inputs) if loaded.inputs else ())
        ]
        settings = [
            each._asdict() | {"label": setting_label(each.path)}
            for each in (editable_settings(loaded.inputs) if loaded.inputs else ())
        ]
        return jsonify(
            revision=revision_of(loaded),
            tables=tables,
            settings=settings,
            findings=list(map(finding_json, loaded.findings)),
            undo=changes[-1].description if changes else None,
        )

    def versions(self, name: str) -> Response:
        """List the game's versions, after keeping it as it is now if it has just been opened."""
        game = self._own(name)
        if SentForm.sent().switch("opened"):
            with suppress(GameError):  # a game with an error is no version
                code = keep_version(Path(game.given), self.folder.out_for(game))
                self.folder.note_version(game, code, "Opened")
        return jsonify(versions=[version._asdict() for version in self.folder.versions(game)])

    def rows(self, name: str) -> Response:
        """Save changes to rows."""
        edits = [
            RowEdit(
                edit.text("table"),
                edit.whole("row", 1, MOST_ROW),
                edit.cells("was"),
                edit.cells("cells") if edit.has("cells") else None,
            )
            for edit in SentForm.sent().forms("edits")
        ]
        if not edits or any(edit.row is None and not edit.cells for edit in edits):
            raise FieldError("", "Fill in the new row first.")
        return self._saved(name, lambda inputs: table_change(inputs, edits))

    def setting(self, name: str) -> Response:
        """Save one setting."""
        form = SentForm.sent()
        path, was, text = form.texts("path"), form.text("was"), form.text("value")
        return self._saved(name, lambda inputs: setting_change(inputs, path, was, text))

    def _saved(self, name: str, edit: Callable[[GameInput], FileChange]) -> Response:
        game = self._own(name)
        with self.live.of(game.given).saving:
            if not (loaded := read(game.given)).inputs:
                raise GameError(*loaded.findings)
            save_change(Path(game.given), change := edit(loaded.inputs))
            self.changes[name].append(change)
        return self.contents(name)

    def undo(self, name: str) -> Response:
        """Take back the latest change. One that can no longer be taken back is dropped."""
        game, changes = self._own(name), self.changes[name]
        with self.live.of(game.given).saving:
            if not changes:
                raise FieldError("", "There is nothing to undo since the studio was started.")
            try:
                save_change(Path(game.given), changes[-1].undone)
            except GameError as refusal:
                if refusal.findings[0].code != "edit-conflict":
                    raise
                changes.pop()
                raise FieldError(
                    "", "That cannot be undone: its file has since been changed elsewhere."
                ) from None
            changes.pop()
        return self.contents(name)

    def pictures(self, name: str) -> Response:
        """Save an uploaded picture in the game's folder, and give its name there."""
        picture = checked_upload("picture", request.args.get("name", ""), request.get_data())
        return jsonify(name=add_picture(Path(self._own(name).given), picture))
