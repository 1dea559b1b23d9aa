"""Reads and writes manifest.json, which says what is where in a kit."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from playpress.content.migrations.kits import unlisted_phrases, upgraded_manifest
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.game import AnyGame
from playpress.content.model.words import Words
from playpress.content.reading.languages import BRITISH, nearest_language
from playpress.content.reading.reading_options import AS_WRITTEN, ReadingOptions
from playpress.kit.options import FORMATS, check_printing
from playpress.kit.versions import KitScope
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Side, ZoneContent
from playpress.layouts.sheets.pages import PageSide, Tile
from playpress.layouts.sheets.printing import Printing
from playpress.results import Reprint
from playpress.runtime.staging import stays_inside

MANIFEST = "manifest.json"
FORMAT = 1


class Placement(NamedTuple):
    """One copy's trim box, in millimetres from the top left of a page that is counted from 1."""

    file: str
    page: int
    side: Side
    x: float
    y: float
    width: float
    height: float
    turn: int = 0
    """Degrees clockwise."""

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.width, self.height)


class Field(NamedTuple):
    """Where to look for a fact, from the top left of its component. It never says what is there."""

    fact: str
    reads: ZoneContent
    x: float
    y: float
    width: float
    height: float
    turn: int = 0

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.width, self.height)


@dataclass(frozen=True)
class Entry:
    """One design of component in the manifest, with the place of each printed copy."""

    id: str
    kind: str
    name: str
    count: int
    fingerprint: str
    width: float
    height: float
    back: str | None
    """The id of its back."""
    placements: tuple[Placement, ...]
    fields: tuple[Field, ...]


class PageRecord(NamedTuple):
    """One page of a file: its part of the kit, its side, its size and any tile of the board."""

    part: str
    side: PageSide
    width: float
    height: float
    tile: Tile | None = None
    board: str | None = None
    """The id of the board that it shows."""


class FileRecord(NamedTuple):
    """One file of a kit: its hash and its pages."""

    sha256: str
    pages: tuple[PageRecord, ...]
    """An SVG has one."""
    cards: tuple[str, ...] | None = None
    """The ids that `--only` chose for it, if it holds only some of its part."""


@dataclass(frozen=True)
class Manifest:
    """The record of a kit: how it was built, its files, and where each component is printed."""

    game: str
    version: str
    printing: Printing
    mode: str | None
    players: int | None
    whole: bool
    """False if only some parts were built."""
    files: Mapping[str, FileRecord] = field(repr=False)
    components: tuple[Entry, ...] = field(repr=False)
    backs: tuple[Entry, ...] = field(repr=False)
    """Their placements are listed with the cards that they belong to."""
    leaves: tuple[Entry, ...] = field(repr=False)
    """Pages to read: the rulebook's, and the guide."""
    reprint: Reprint | None = None
    formats: tuple[str, ...] = FORMATS
    words: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The shipped phrases as its release printed them."""
    reading: ReadingOptions = AS_WRITTEN
    has_old_code: bool = False
    """Whether its version code was made in a way that no game's is today."""

    @property
    def scope(self) -> KitScope:
        return KitScope(self.mode, self.players, self.printing.compact)

    def printed_words(self, game: AnyGame) -> Words:
        """Give the game's words as this kit's release would print them."""
        if not self.has_old_code:
            return game.words.as_printed(self.words)
        unlisted = unlisted_phrases(self.reading.format, nearest_language(game.language or BRITISH))
        return game.words.as_printed({**unlisted, **self.words})

    def as_bytes(self) -> bytes:
        """Write the manifest as JSON.

        Each file and component has one line, which is quick to write and easy to read.
        """
        head = {
            "format": FORMAT,
            "game": self.game,
            "version": self.version,
            "printing": asdict(self.printing),
            "mode": self.mode,
            "players": self.players,
            "whole": self.whole,
            "formats": self.formats,
            "reprint": self.reprint and asdict(self.reprint),
            "reading": asdict(self.reading),
            "words": dict(self.words),
        }
        lists = {
            "files": [_file_json(name, record) for name, record in self.files.items()],
            "components": [_entry_json(entry) for entry in self.components],
            "backs": [_entry_json(entry) for entry in self.backs],
            "leaves": [_entry_json(entry) for entry in self.leaves],
        }
        encode = json.JSONEncoder(check_circular=False).encode
        lines = [f' "{key}": {encode(value)}' for key, value in head.items()]
        for key, items in lists.items():
            rows = ",".join(f"\n  {encode(item)}" for item in items)
            lines.append(f' "{key}": [{rows}\n ]')
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _entry_json(entry: Entry) -> dict[str, object]:
    return vars(entry) | {"placements": [placed._asdict() for placed in entry.placements]}


def _file_json(name: str, record: FileRecord) -> dict[str, object]:
    return {"name": name} | record._asdict() | {"pages": [page._asdict() for page in record.pages]}


def is_manifest(file: Path) -> bool:
    """Tell a kit's manifest, under its own name or another, from a table of cards in JSON."""
    if file.name == MANIFEST:
        return True
    if file.suffix.lower() != ".json":
        return False
    try:
        stored = json.loads(file.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(stored, dict) and stored.keys() >= {"version", "printing", "components"}


def read_manifest(kit: Path) -> Manifest:
    """Read a manifest, given its kit's folder or the file itself, or raise GameError."""
    file = kit if kit.is_file() else kit / MANIFEST
    source, rebuild = Source(str(file)), "Build the kit again."
    try:
        if file.suffix.lower() == ".pdf":
            fix = f"Give the folder that holds it, with its {MANIFEST}."
            raise GameError(error("manifest-unreadable", source, "A PDF is no kit.", fix=fix))
        stored = json.loads(file.read_bytes())
        if stored["format"] > FORMAT:
            message = "This kit was built by a newer playpress."
            raise GameError(error("manifest-unreadable", source, message, fix="Upgrade playpress."))
        return _manifest(upgraded_manifest(stored))
    except OSError as fault:
        message = f"The kit's manifest cannot be opened: {fault.strerror}."
        fix = f"Give the folder that holds {MANIFEST}, or build the kit again."
        raise GameError(error("manifest-unreadable", source, message, fix=fix)) from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        message = "The kit's manifest is damaged."
        raise GameError(error("manifest-unreadable", source, message, fix=rebuild)) from None


def _manifest(stored: Any) -> Manifest:
    printing = stored["printing"] | {
        "back_offset": tuple(map(float, stored["printing"]["back_offset"]))
    }
    return Manifest(
        str(stored["game"]),
        str(stored["version"]),
        check_printing(Printing(**printing)),
        str(stored["mode"]) if stored["mode"] else None,
        int(stored["players"]) if stored["players"] else None,
        bool(stored["whole"]),
        {_inside(file["name"]): _file(file) for file in stored["files"]},
        components=tuple(map(_entry, stored["components"])),
        backs=tuple(map(_entry, stored["backs"])),
        leaves=tuple(map(_entry, stored["leaves"])),
        reprint=_reprint(stored["reprint"]) if stored.get("reprint") else None,
        formats=tuple(map(str, stored["formats"])),
        words={key: str(text) for key, text in stored["words"].items() if text is not None},
        reading=replace(_reading(stored["reading"]), format=int(stored["reading"]["format"])),
        has_old_code=bool(stored.get("has_old_code")),
    )


def _reading(stored: Any) -> ReadingOptions:
    columns, sheets = (tuple(map(str, stored.get(key, ()))) for key in ("columns", "sheets"))
    return ReadingOptions(
        columns, sheets, *map(stored.get, ("markup", "language", "read_as", "card_size"))
    )


def _reprint(stored: Any) -> Reprint:
    def copies(key: str) -> dict[str, int]:
        return {name: int(count) for name, count in stored[key].items()}

    return Reprint(
        since=str(stored["since"]),
        cards=copies("cards"),
        pieces=copies("pieces"),
        take_out=copies("take_out"),
        stickers={name: str(covered) for name, covered in stored["stickers"].items()},
        board_sheets=tuple(map(int, stored["board_sheets"])),
        rulebook_pages=tuple(map(int, stored["rulebook_pages"])),
        outgrown=tuple(map(str, stored["outgrown"])),
    )


def _inside(name: str) -> str:
    if not stays_inside(name):
        raise ValueError(name)
    return name


def _word(stored: Any) -> Any:
    """Read a value that should be one of a few words, without checking that it is.

    Whoever uses the manifest passes over any other.
    """
    return str(stored)


def _box(stored: Any) -> Box:
    box = Box(*map(float, stored))
    if not all(abs(length) < 1e5 for length in box) or min(box.width, box.height) < 0:
        raise ValueError(box)
    return box


def _file(stored: Any) -> FileRecord:
    def page(of: Any) -> PageRecord:
        tile = of["tile"] and Tile(_box(of["tile"][0]), _box([*of["tile"][1], 0, 0])[:2])
        part, board = str(of["part"]), of["board"]
        size = float(of["width"]), float(of["height"])
        return PageRecord(
            part, _word(of["side"]), *size, tile or None, str(board) if board else None
        )

    cards = None if stored["cards"] is None else tuple(map(str, stored["cards"]))
    return FileRecord(str(stored["sha256"]), tuple(map(page, stored["pages"])), cards)


def _entry(stored: Any) -> Entry:
    def placement(of: Any) -> Placement:
        box, turn = _box(of[key] for key in Box._fields), int(of["turn"]) % 360
        return Placement(_inside(of["file"]), int(of["page"]), _word(of["side"]), *box, turn)

    return Entry(
        str(stored["id"]),
        str(stored["kind"]),
        str(stored["name"]),
        int(stored["count"]),
        str(stored["fingerprint"]),
        *_box([0, 0, stored["width"], stored["height"]])[2:],
        str(stored["back"]) if stored["back"] else None,
        tuple(map(placement, stored["placements"])),
        tuple(
            Field(str(of[0]), _word(of[1]), *_box(of[2:6]), int(of[6]) % 360)
            for of in stored["fields"]
        ),
    )
