"""The routes by which a game is shown, changed and changed back."""

from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from flask import Blueprint, Response, abort, jsonify, request, url_for

from playpress import api, studio_api
from playpress.content.model.findings import GameError
from playpress.studio.base_app import page
from playpress.studio.event_stream import event_stream
from playpress.studio.folder import StudioFolder
from playpress.studio.forms import FieldError, SentForm
from playpress.studio.live import LiveGames
from playpress.studio.pages import LIMITS
from playpress.studio.uploads import checked_upload
from playpress.studio.wording import finding_json, label, setting_label

if TYPE_CHECKING:
    from playpress.studio_api import FileChange, ListedGame

MOST_UNDONE = 100
MOST_ROW = 1_000_000


class Editor:
    """Each method answers one route. A game's changes can be undone from any of its pages."""

    def __init__(self, folder: StudioFolder, live: LiveGames) -> None:
        self._folder, self._live = folder, live
        self._changes: dict[str, deque[FileChange]] = defaultdict(lambda: deque(maxlen=MOST_UNDONE))

    def routes(self) -> Blueprint:
        """Make the routes."""
        routes = Blueprint("editor", __name__)
        routes.get("/games/<name>")(self.show)
        routes.get("/games/<name>/news")(self.stream)
        routes.post("/api/games")(self.copy)
        routes.get("/api/games/<name>")(self.contents)
        for view in (self.versions, self.rows, self.setting, self.undo, self.pictures):
            routes.post(f"/api/games/<name>/{view.__name__}")(view)
        return routes

    def _own(self, name: str) -> "ListedGame":
        game = next((g for g in self._folder.games() if g.name == name and not g.is_shipped), None)
        return game or abort(404)

    def show(self, name: str) -> Response:
        """Give the page on which a game is changed."""
        return page("editor.html", game=self._own(name), limits=LIMITS)

    def stream(self, name: str) -> Response:
        """Stream the game's pictures and findings."""
        live = self._live.of(self._own(name).given)
        return event_stream(live.state, live.keep_alive)

    def copy(self) -> Response:
        """Copy a game into the folder, and give the address of the copy's page."""
        original = self._folder.game(SentForm.sent().text("game"))
        made = api.new(
            self._folder.new_game(f"my {original.name}"), from_=original.given, tables_only=True
        )
        return jsonify(address=url_for("editor.show", name=made.folder.name))

    def contents(self, name: str) -> Response:
        """Give the game's tables and settings as its files now have them."""
        opened, changes = studio_api.open_game(Path(self._own(name).given)), self._changes[name]
        tables = [
            {
                **vars(table),
                "title": label(table.name),
                "file": Path(table.file).name,
                "columns": [column._asdict() for column in table.columns],
                "rows": list(table.rows.items()),
            }
            for table in opened.tables
        ]
        settings = [
            each._asdict() | {"label": setting_label(each.path)} for each in opened.settings
        ]
        return jsonify(
            revision=opened.revision,
            tables=tables,
            settings=settings,
            findings=list(map(finding_json, opened.findings)),
            undo=changes[-1].description if changes else None,
        )

    def versions(self, name: str) -> Response:
        """List the game's versions, after keeping it as it is now if it has just been opened."""
        game = self._own(name)
        if SentForm.sent().switch("opened"):
            with suppress(GameError):  # a game with an error is no version
                code = studio_api.keep_version(Path(game.given), self._folder.out_for(game))
                self._folder.note_version(game, code, "Opened")
        return jsonify(versions=[version._asdict() for version in self._folder.versions(game)])

    def rows(self, name: str) -> Response:
        """Save changes to rows."""
        edits = [
            studio_api.RowEdit(
                edit.text("table"),
                edit.whole("row", 1, MOST_ROW),
                edit.cells("was"),
                edit.cells("cells") if edit.has("cells") else None,
            )
            for edit in SentForm.sent().forms("edits")
        ]
        if not edits or any(edit.row is None and not edit.cells for edit in edits):
            raise FieldError("", "Fill in the new row first.")
        return self._saved(name, lambda folder: studio_api.edit_rows(folder, edits))

    def setting(self, name: str) -> Response:
        """Save one setting."""
        form = SentForm.sent()
        path, was, text = form.texts("path"), form.text("was"), form.text("value")
        return self._saved(name, lambda folder: studio_api.edit_setting(folder, path, was, text))

    def _saved(self, name: str, save: Callable[[Path], "FileChange"]) -> Response:
        game = self._own(name)
        with self._live.of(game.given).paused():
            self._changes[name].append(save(Path(game.given)))
        return self.contents(name)

    def undo(self, name: str) -> Response:
        """Take back the latest change. One that can no longer be taken back is dropped."""
        game, changes = self._own(name), self._changes[name]
        with self._live.of(game.given).paused():
            if not changes:
                raise FieldError("", "There is nothing to undo since the studio was started.")
            try:
                studio_api.undo(Path(game.given), changes[-1])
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
        return jsonify(name=studio_api.add_picture(Path(self._own(name).given), picture))
