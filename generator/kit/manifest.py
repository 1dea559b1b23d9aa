"""Reads and writes manifest.json, which says what is where in a kit."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cache, partial
from pathlib import Path
from types import UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from playpress.content.migrations.kits import unlisted_phrases, upgraded_manifest
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.game import AnyGame
from playpress.content.model.words import Words
from playpress.content.reading.reading_options import AS_WRITTEN, ReadingOptions
from playpress.content.reading.words import BRITISH, nearest_language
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
LARGEST = 1e5  # of any length or count
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""What reading damaged JSON by its types may raise."""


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
class Leftovers:
    """How a kit that reprints have brought up to a version differs from a fresh one."""

    looks: tuple[str, ...] = ()
    """The ids of what an essential reprint left in an older look."""
    misfits: tuple[str, ...] = ()
    """Those of them that have another back or size."""
    crossed_lanes: bool = False
    """Whether a road across a join of the board may have its Spots the other way round."""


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
    leftovers: Leftovers = field(default=Leftovers(), repr=False)
    formats: tuple[str, ...] = FORMATS
    words: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The shipped phrases as its release printed them."""
    reading: ReadingOptions = AS_WRITTEN
    has_old_code: bool = False
    """Whether its version code was made in a way that no game's is today."""

    @property
    def scope(self) -> KitScope:
        return KitScope(self.mode, self.players, self.printing.compact)

    def pages_of(self, part: str) -> list[Entry]:
        """List the pages of the rulebook or of the answers, in their order."""
        pages = (page for page in self.leaves if page.id.startswith(f"{part}/"))
        return sorted(pages, key=lambda page: (len(page.id), page.id))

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
            "leftovers": asdict(self.leftovers),
            "reading": {k: value for k, value in asdict(self.reading).items() if k != "asked"},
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
    except DAMAGE:
        message = "The kit's manifest is damaged."
        raise GameError(error("manifest-unreadable", source, message, fix=rebuild)) from None


def _manifest(stored: Any) -> Manifest:
    files = {file["name"]: file for file in stored["files"]}
    words = {key: text for key, text in stored["words"].items() if text is not None}
    manifest: Manifest = reader_of(Manifest)(stored | {"files": files, "words": words})
    placed = (
        p for e in (*manifest.components, *manifest.backs, *manifest.leaves) for p in e.placements
    )
    if not all(map(stays_inside, {*files, *(placement.file for placement in placed)})):
        raise ValueError("a file lies outside the kit")
    check_printing(manifest.printing)
    return manifest


@cache
def reader_of(hint: Any) -> Callable[[Any], Any]:
    """Make the function that turns a value of JSON into one of this type, or else raises."""
    origin, within = get_origin(hint), get_args(hint)
    if origin is Literal:  # whoever uses the manifest passes over any other word
        return str
    if origin in (Union, UnionType):
        return lambda stored: None if stored is None else reader_of(within[0])(stored)
    if origin is Mapping:
        return lambda stored: {key: reader_of(within[1])(each) for key, each in stored.items()}
    if origin is tuple and within[-1] is ...:
        return lambda stored: tuple(map(reader_of(within[0]), stored))
    if origin is tuple:
        return lambda stored: tuple(reader_of(t)(v) for t, v in zip(within, stored, strict=True))
    if hint in PLAIN:
        return PLAIN[hint]
    return partial(_record, hint, {key: reader_of(t) for key, t in get_type_hints(hint).items()})


def _record(make: Any, readers: Mapping[str, Callable[[Any], Any]], stored: Any) -> Any:
    """Read a dataclass or a named tuple, whose values are stored by name or in order."""
    named = stored if isinstance(stored, dict) else dict(zip(readers, stored, strict=True))
    values = {key: read(named[key]) for key, read in readers.items() if key in named}
    if "width" in values and min(values["width"], values["height"]) < 0:
        raise ValueError("a size is negative")
    return make(**values)


def _number(stored: Any) -> float:
    if not abs(number := float(stored)) < LARGEST:
        raise ValueError(number)
    return number


PLAIN: Mapping[type, Callable[[Any], Any]] = {
    str: str,
    bool: bool,
    float: _number,
    int: lambda stored: int(_number(stored)),
}
