"""Gathers what every kind of game has, for its own kind to assemble."""

import unicodedata
from collections import Counter

from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.game import MOST_PLAYERS, Template
from playpress.content.reading import limits
from playpress.content.reading.art import Gallery
from playpress.content.reading.decoding import decode, is_encoding
from playpress.content.reading.faults import Faults
from playpress.content.reading.folder import Folder
from playpress.content.reading.kind import Kind, Parts
from playpress.content.reading.kinds import KINDS
from playpress.content.reading.modes import mode_keys, read_modes
from playpress.content.reading.origin import FORMAT, RULEBOOK, SETTINGS, WORDS, Origin
from playpress.content.reading.settings import Document, Section, read_toml
from playpress.content.reading.shelf import Shelf
from playpress.content.reading.spelling import LINE_END, printable, term_key
from playpress.content.reading.theme import read_look, theme_homes
from playpress.content.reading.words import CONTENT, read_words, shipped_word_files

KEYS = ("format", "kind", "title", "players", "age", "minutes", "encoding", "modes", "theme")
OLDEST, LONGEST_GAME = 120, 1440
ANY_PLAYERS = (1, MOST_PLAYERS)


def gather(origin: Origin, faults: Faults) -> Parts:
    folder, shelf = origin.folder, Shelf(origin.folder, faults, origin.only)
    settings, kind = _settings_and_kind(shelf)
    homes = _homes(kind)
    settings.allow(KEYS + kind.keys, homes)
    shelf.encoding = _encoding(settings)
    home = Folder(CONTENT / kind.shipped) if kind.shipped else None
    shipped = read_toml(home, SETTINGS, faults) if home else Section({}, faults)
    parts = Parts(kind, shelf, Gallery(folder), settings, shipped, {})

    # A file given alone has the words and rulebook beside it only if it has the game.toml too.
    own = folder if settings.source.file or not origin.only else None
    words = rulebook = None
    with faults.caught():
        if own and (name := own.document(WORDS)):
            words = read_toml(own, name, faults, shelf.encoding)
    with faults.caught():
        rulebook = _rulebook(own, faults, shelf.encoding) or _rulebook(home, faults, None)
    word_files = shipped_word_files(kind.shipped, faults)
    themed, gallery = (settings, parts.gallery)
    if home and not settings.has("theme"):
        themed, gallery = (shipped, Gallery(home))
    parts.common = {
        "name": origin.name,
        "title": settings.name("title") or shipped.name("title") or _title(origin.name),
        "players": _players(settings) or _players(shipped) or ANY_PLAYERS,
        "age": parts.whole("age", 0, OLDEST),
        "minutes": parts.whole("minutes", 1, LONGEST_GAME),
        "modes": read_modes(kind.mode, settings, shipped, homes),
        "look": read_look(themed.section("theme"), gallery, kind.decks, homes),
        "words": read_words(word_files, words),
        "rulebook": rulebook,
        "files": {
            "game": settings.source if own else folder.source(origin.only or SETTINGS),
            "words": (words or word_files[-1]).source,
        },
    }
    return parts


def _homes(kind: Kind) -> dict[str, str]:
    """Where each key of game.toml belongs, for one that is typed in another section."""
    top = "to the top of the file, above the first line in [brackets]"
    homes = {
        **dict.fromkeys(mode_keys(kind.mode), "under the line [modes.NAME] of the mode it is for"),
        **theme_homes(),
        **dict.fromkeys(KEYS + kind.keys, top),
    }
    return {term_key(key): home for key, home in homes.items()}


def _settings_and_kind(shelf: Shelf) -> tuple[Section, Kind]:
    folder, faults = shelf.folder, shelf.faults
    alone = _kind_of_file(shelf, shelf.only) if shelf.only else None
    name = folder.document(SETTINGS)
    settings = Section({}, faults, Document(folder.source(name) if name else Source(), ""))
    with faults.caught():
        settings = read_toml(folder, name, faults) if name else settings
    version = settings.whole("format", 1, 999)
    if version and version > FORMAT:
        message = f"This game is in format {version}, and this playpress reads format {FORMAT}."
        fix = "Upgrade playpress: pip install --upgrade playpress"
        raise GameError(error("format-newer", settings.at("format"), message, fix=fix))
    stated = KINDS.get(settings.choice("kind", KINDS) or "")
    if alone and stated not in (None, alone):  # that game.toml is another game's
        return Section({}, faults), alone
    if stated and not alone:
        _refuse_another_kind(stated, shelf, settings.at("kind"))
    return settings, alone or stated or _kind_of_tables(shelf)


def _refuse_another_kind(stated: Kind, shelf: Shelf, source: Source) -> None:
    """One wrong word would otherwise make every table missing and every key unknown."""
    if not stated.shipped or all(map(shelf.holds, stated.tables)):
        return
    for kind in KINDS.values():
        if kind.shipped and all(map(shelf.holds, kind.tables)):
            message = f'The kind is "{stated.name}", but the tables are those of "{kind.name}".'
            fix = f'Write kind = "{kind.name}".'
            raise GameError(error("table-missing", source, message, fix=fix))


def _kind_of_file(shelf: Shelf, file: str) -> Kind:
    """A file with one table of a larger game is a slip, or else cards that bear such a name."""
    kind = _kind_of_tables(shelf)
    held = list(filter(shelf.holds, kind.tables))
    if kind.lone_table or len(held) > 1:
        return kind
    try:
        Shelf(shelf.folder, Faults(), file).table(held[0])
    except GameError:
        return next(other for other in KINDS.values() if other.lone_table)
    message = f"This is only the {held[0].name} table of a game."
    fix = "Give the folder that holds its game.toml and all its tables."
    raise GameError(error("game-missing", shelf.folder.source(file), message, fix=fix))


def _kind_of_tables(shelf: Shelf) -> Kind:
    """The kind with the most tables here that no other kind has."""
    uses = Counter(schema.name for kind in KINDS.values() for schema in kind.tables)

    def evidence(kind: Kind) -> int:
        return sum(uses[schema.name] == 1 and shelf.holds(schema) for schema in kind.tables)

    if evidence(best := max(KINDS.values(), key=evidence)):
        return best
    if unopened := shelf.unopened():
        raise GameError(*unopened)
    if shelf.only and (lone := next((kind for kind in KINDS.values() if kind.lone_table), None)):
        return lone
    needs = "; ".join(
        f"{kind.name}: {', '.join(schema.name for schema in kind.tables)}"
        for kind in KINDS.values()
    )
    source = shelf.folder.source(shelf.only or SETTINGS)
    fix = f"Name the files or sheets for the tables of one kind ({needs})."
    raise GameError(error("table-missing", source, "The game has no tables.", fix=fix))


def _encoding(settings: Section) -> str | None:
    name = settings.name("encoding")
    if name and not is_encoding(name):
        settings.refuse("encoding", 'the name of one, such as "windows-1250" or "shift-jis"')
        return None
    return name


def _players(settings: Section) -> tuple[int, int] | None:
    given = settings.get("players")
    if given is None:
        return None
    if isinstance(given, int | float):
        count = settings.whole("players", *ANY_PLAYERS)
        return (count, count) if count else None
    pair = settings.pair("players", *ANY_PLAYERS)
    if pair and pair[0] <= pair[1] and all(count.is_integer() for count in pair):
        return int(pair[0]), int(pair[1])
    settings.refuse("players", f"the fewest and the most, from 1 to {MOST_PLAYERS}, such as [2, 4]")
    return None


def _title(name: str) -> str:
    letters = (c if c.isprintable() and c not in "-_" else " " for c in name)
    title = " ".join(unicodedata.normalize("NFC", "".join(letters)).split())
    return (title[:1].upper() + title[1:])[: limits.NAME_LETTERS] or "Game"


def _rulebook(folder: Folder | None, faults: Faults, encoding: str | None) -> Template | None:
    if not folder or not (name := folder.document(RULEBOOK)):
        return None
    source = folder.source(name)
    lines = LINE_END.split(decode(folder.read(name, limits.TEXT_BYTES), source, faults, encoding))
    for row, line in enumerate(lines, 1):
        if not line.isprintable():
            printable(line, Source(source.file, row), limits.TEXT_BYTES)
    return Template(unicodedata.normalize("NFC", "\n".join(lines)), source=source)
