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

from playpress.content.files.shared_files import VERSIONS
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.ids import digest, slug
from playpress.studio.forms import FieldError, safe_name
from playpress.studio.made import MadeStore
from playpress.studio.wording import date_label

if TYPE_CHECKING:
    from playpress.pipeline.listing import ListedGame

OUTPUT, OWN = "output", ".playpress-studio"
NOTES = EDITS, HISTORY = "edits", "history"
PRIVATE_LESSONS = "playpress lessons"  # in the home folder
UPLOADED = re.compile(
    r"(?i)onedrive|sharepoint|dropbox|google ?drive|[/\\](my drive|shared drives|box)([/\\]|$)"
    r"|(i|next|own)cloud|cloudstorage|mobile documents"
)
ICLOUD = "Library/Mobile Documents/com~apple~CloudDocs"
MOST_VERSIONS = 40


class NotedVersion(NamedTuple):
    """A state in which a game was opened, or in which an earlier release printed it."""

    code: str
    """Or else the key of the kit of the game that it was copied from."""
    what: str
    when: str


class Earlier(NamedTuple):
    """Something that a game can be compared with, and reprinted from."""

    key: str
    """That of a kit or a reprint that was kept, or else a version's code."""
    label: str
    is_printed: bool
    is_compact: bool = False


def is_uploaded(folder: Path) -> bool:
    """Tell whether a folder is known to be copied to a server, where no pupil's name may go."""
    real, home = Path(os.path.realpath(folder)), Path(os.path.realpath(Path.home()))
    # iCloud leaves these two where they are, and only puts links to them in its own folder.
    mirrored = (name for name in ("Documents", "Desktop") if os.path.lexists(home / ICLOUD / name))
    return bool(UPLOADED.search(str(real))) or any(real.is_relative_to(home / n) for n in mirrored)


def usual_folder() -> Path:
    """Give the folder that the studio uses unless it is told another.

    One that it has used before comes first, even where the system now keeps documents elsewhere.
    """
    documents, home = user_documents_path(), Path.home()
    used = (at for at in (home / "Documents", documents, home) if (at / "playpress" / OWN).is_dir())
    is_fit = documents.is_dir() and not is_uploaded(documents)
    return next(used, documents if is_fit else home) / "playpress"


class StudioFolder:
    """Hands out paths. None leads out of the folder, but for lessons if it is uploaded."""

    def __init__(self, path: Path) -> None:
        """Make the folder if it is not there, or raise GameError."""
        self.path, self._lock = Path(os.path.realpath(path)), threading.Lock()
        try:
            self.scratch = self.within(OWN, "scratch")
            self.scratch.mkdir(parents=True, exist_ok=True)
        except OSError as fault:
            message = f"The studio cannot use this folder: {fault.strerror}."
            fix = "Choose another."
            raise GameError(error("write-failed", Source(str(path)), message, fix=fix)) from None
        output = self.within(OUTPUT)
        self.lessons = Path.home() / PRIVATE_LESSONS if is_uploaded(self.path) else output
        self.made = MadeStore(output, self.lessons)

    def within(self, *names: str) -> Path:
        """Give a path in the folder, or raise GameError if a link would lead it out."""
        path = self.path.joinpath(*names)
        if not Path(os.path.realpath(path)).is_relative_to(self.path):
            message = f"“{'/'.join(names)}” is a link that leads out of the studio's folder."
            raise GameError(error("file-outside", Source(), message, fix="Take the link away."))
        return path

    def out_for(self, game: "ListedGame") -> Path:
        """Give the folder of kits, for printing this game into."""
        for name in (game.name, VERSIONS):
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
        name = next(each for each in names if each not in taken)
        for notes in NOTES:  # of a game that once had this name
            self.notes_file(notes, name).unlink(missing_ok=True)
        return self.path / name

    def notes_file(self, notes: str, name: str) -> Path:
        """Give the file that holds one of a game's `NOTES`."""
        return self.within(OWN, notes, f"{name}.json")

    def stamp(self, game: "ListedGame") -> str:
        """Give a text that changes whenever one of a game's own files does."""
        saved = []
        for file in [] if game.is_shipped else sorted(Path(game.given).rglob("*")):
            is_hidden = any(part[0] in ".~" for part in file.relative_to(game.given).parts)
            with suppress(OSError):  # it is being saved
                if file.is_file() and not is_hidden:
                    saved.append((file, file.stat().st_mtime_ns, file.stat().st_size))
        return digest(ascii(saved), 16)

    def versions(self, game: "ListedGame") -> list[Earlier]:
        """List a game's kits and reprints, and its other versions, the newest first."""
        history, dated = self._history(game.name), []
        kits = [
            made
            for made in self.made.listed()
            if made.record.version and (made.record.game == game.name or made.key in history)
        ]
        for kit in kits:
            said = f"Printed {date_label(kit.when)} (version {kit.record.version})"
            dated.append((kit.when, Earlier(kit.key, said, True, kit.record.is_compact)))
        for code, what, noted in history.values():
            is_kept = (self.out_for(game) / VERSIONS / code).is_dir()
            with suppress(ValueError):
                if is_kept and all(code != kit.record.version for kit in kits):
                    when = datetime.fromisoformat(noted).astimezone()
                    said = f"{what} {date_label(when)} (version {code})"
                    dated.append((when, Earlier(code, said, what == "Printed")))
        return [earlier for _, earlier in sorted(dated, reverse=True)]

    def note_version(self, name: str, code: str, what: str) -> None:
        """Add a version to a game's history, unless it is there."""
        with self._lock:
            history = self._history(name)
            history.setdefault(code, NotedVersion(code, what, datetime.now().isoformat()))
            file, draft = self.notes_file(HISTORY, name), self.scratch / "history.json"
            file.parent.mkdir(exist_ok=True)
            draft.write_text(json.dumps(list(history.values())[-MOST_VERSIONS:]), "utf-8")
            draft.replace(file)

    def _history(self, name: str) -> dict[str, NotedVersion]:
        with suppress(OSError, ValueError, TypeError):
            stored = json.loads(self.notes_file(HISTORY, name).read_bytes())
            return {noted.code: noted for noted in (NotedVersion(*map(str, e)) for e in stored)}
        return {}
