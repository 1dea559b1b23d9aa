"""The studio's folder: its games, where they are printed to, and the versions of each."""

import json
import os
import re
import threading
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from platformdirs import user_documents_path

from playpress import api
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.ids import slug
from playpress.studio.forms import FieldError
from playpress.studio.uploads import safe_name

if TYPE_CHECKING:
    from playpress.pipeline.listing import ListedGame

OUTPUT, OWN = "output", ".playpress-studio"
UPLOADED = re.compile(r"(?i)onedrive|dropbox|google ?drive|icloud|cloudstorage|mobile documents")
MOST_VERSIONS = 40
WHEN = "%Y-%m-%d %H:%M:%S"


class NotedVersion(NamedTuple):
    """A state of a game that can be compared with, or reprinted from."""

    code: str
    what: str
    when: str


def usual_folder() -> Path:
    """Give the folder that the studio uses unless it is told another.

    One that it has used before comes first, even where the system now keeps documents elsewhere.
    """
    documents, home = user_documents_path(), Path.home()
    used = (at for at in (home / "Documents", documents, home) if (at / "playpress" / OWN).is_dir())
    # Lessons hold pupils' names, which must not leave this computer unasked.
    is_uploaded = UPLOADED.search(os.path.realpath(documents))
    return next(used, documents if documents.is_dir() and not is_uploaded else home) / "playpress"


class StudioFolder:
    """Hands out paths, none of which leads out of the folder."""

    def __init__(self, path: Path) -> None:
        """Make the folder if it is not there, or raise GameError."""
        self.path, self._lock = Path(os.path.realpath(path)), threading.Lock()
        try:
            self.scratch = self.within(OWN, "scratch")
            self.scratch.mkdir(parents=True, exist_ok=True)
        except OSError as fault:
            message, fix = (
                f"The studio cannot use this folder: {fault.strerror}.",
                "Choose another.",
            )
            raise GameError(error("write-failed", Source(str(path)), message, fix=fix)) from None

    def within(self, *names: str) -> Path:
        """Give a path in the folder, or raise GameError if a link would lead it out."""
        path = self.path.joinpath(*names)
        if not Path(os.path.realpath(path)).is_relative_to(self.path):
            message = f"“{'/'.join(names)}” is a link that leads out of the studio's folder."
            raise GameError(error("file-outside", Source(), message, fix="Take the link away."))
        return path

    def out_for(self, game: "ListedGame") -> Path:
        """Give the folder of kits, for printing this game into."""
        for name in (game.name, ".versions"):
            self.within(OUTPUT, name)
        return self.path / OUTPUT

    def games(self) -> "list[ListedGame]":
        """List the folder's games, and the shipped ones."""
        from playpress.pipeline.listing import games_in

        return games_in(self.path)

    def game(self, name: str) -> "ListedGame":
        """Find a game by its name, or raise FieldError."""
        if found := next((game for game in self.games() if game.name == name), None):
            return found
        raise FieldError("game", "That game is no longer in the studio's folder. Choose another.")

    def new_game(self, title: str) -> Path:
        """Choose a folder for a new game, under a name that nothing has yet."""
        name = safe_name(slug(title)[:60]) or "game"
        taken = {OUTPUT, *(game.name for game in self.games())}
        taken |= {each.name.lower() for each in self.path.iterdir()}
        names = (name if number == 1 else f"{name}-{number}" for number in count(1))
        return self.path / next(each for each in names if each not in taken)

    def versions(self, game: "ListedGame") -> list[NotedVersion]:
        """List the versions of a game that were opened or printed, the newest first."""
        kept = {version.code: version for version in api.versions(self.out_for(game))}
        known = {each.code: each for each in self._history(game) if each.code in kept}
        for code, version in kept.items():
            if game.name in version.kits and code not in known:  # as by a command
                known[code] = NotedVersion(code, "Printed", f"{version.first_built:{WHEN}}")
        return sorted(known.values(), key=lambda version: version.when, reverse=True)

    def note_version(self, game: "ListedGame", code: str, what: str) -> None:
        """Add a version to a game's history. One that is there changes only if it is printed."""
        with self._lock:
            history = {each.code: each for each in self._history(game)}
            if code in history and what != "Printed":
                return
            history[code] = NotedVersion(code, what, f"{datetime.now():{WHEN}}")
            file, draft = self._history_file(game), self.scratch / "history.json"
            file.parent.mkdir(exist_ok=True)
            draft.write_text(json.dumps(list(history.values())[-MOST_VERSIONS:]), "utf-8")
            draft.replace(file)

    def _history_file(self, game: "ListedGame") -> Path:
        return self.within(OWN, "history", f"{game.name}.json")

    def _history(self, game: "ListedGame") -> list[NotedVersion]:
        with suppress(OSError, ValueError, TypeError):
            stored = json.loads(self._history_file(game).read_bytes())
            return [NotedVersion(*map(str, each)) for each in stored]
        return []
