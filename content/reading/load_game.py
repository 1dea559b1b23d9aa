"""Reads a game: first what every kind has, and then its tables by its own format."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from playpress.content.files.decoding import is_encoding
from playpress.content.files.folder import Folder
from playpress.content.files.spelling import term_key
from playpress.content.model.findings import (
    NOWHERE,
    Finding,
    FindingCollector,
    GameError,
    merged_by_column,
    of_game,
    warning,
)
from playpress.content.model.game import FORMAT, MOST_PLAYERS, AnyGame
from playpress.content.model.ids import slug
from playpress.content.model.messages import joined
from playpress.content.model.text import SourcedText
from playpress.content.reading.detect_format import settings_and_format
from playpress.content.reading.font_loader import FontLoader
from playpress.content.reading.game_format import Formats, GameFormat, GameInput, shipped_games
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.locate_game import (
    CONTENT,
    SETTINGS,
    WORDS,
    GameLocation,
    is_shipped,
    locate,
    title_of,
)
from playpress.content.reading.modes import accepted_keys, read_modes
from playpress.content.reading.reading_options import AS_WRITTEN, ReadingOptions
from playpress.content.reading.rulebook import load_rulebook
from playpress.content.reading.table_finder import TableFinder
from playpress.content.reading.theme import read_theme, theme_key_hints
from playpress.content.reading.toml import TomlSection, read_toml
from playpress.content.reading.unused_input import unused_input
from playpress.content.reading.words import BRITISH, read_words, translated_names

KEYS = (
    "format",
    "kind",
    "title",
    "players",
    "age",
    "minutes",
    "language",
    "dedication",
    "encoding",
    "theme",
)
OLDEST, LONGEST_GAME = 120, 1440
ANY_PLAYERS = (1, MOST_PLAYERS)
LANGUAGE = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?", re.I | re.A)  # as in BCP 47


@dataclass(frozen=True)
class LoadResult:
    """As much of a game as could be read, and all that is wrong with its files."""

    name: str
    game: AnyGame | None
    """Made of the sound rows, if those make a game at all."""
    findings: tuple[Finding, ...] = ()
    incomplete: frozenset[str] = frozenset()
    """The tables that lost rows or cells to an error, and `game` if game.toml has one."""
    inputs: GameInput | None = field(default=None, compare=False, repr=False)
    """The files and tables that it was read from, as their author keeps them."""

    @property
    def ok(self) -> bool:
        """Whether the whole game was read without an error."""
        return self.game is not None and not any(finding.is_error for finding in self.findings)

    def valid_game(self) -> AnyGame:
        """Give the game, or raise a GameError with every finding if any is an error."""
        if self.game is None or not self.ok:
            raise GameError(*self.findings)
        return self.game

    def valid_inputs(self) -> GameInput:
        """Give the files of a game that has no error, and that was read from files."""
        self.valid_game()
        assert self.inputs is not None
        return self.inputs


def read_game(
    game: str | os.PathLike[str], formats: Formats, options: ReadingOptions = AS_WRITTEN
) -> LoadResult:
    """Read a shipped game, a folder, a workbook or a table. Bad input never raises."""
    collector, name = FindingCollector(), Path(game).name
    assembled = inputs = None
    with collector.caught():
        location = locate(game, shipped_games(formats))
        name = location.name
        inputs = _read_common(location, formats, options, collector)
        assembled = inputs.format.assemble(inputs)
        if assembled and (names := translated_names(assembled.language)):
            assembled = assembled.renamed(names)
        collector.add(*_unused_options(inputs))
        if not collector.errors and not is_shipped(location.folder.path):
            collector.add(*unused_input(inputs.finder, inputs.advice))
    findings = collector.findings
    files = list(dict.fromkeys(found.file for found in findings))
    findings.sort(key=lambda f: (files.index(f.file), f.source.sheet or "", f.row or 0))
    incomplete = inputs.incomplete() if inputs else frozenset()
    told = tuple(merged_by_column(of_game(name, findings)))
    if assembled and told and not collector.errors:
        assembled = replace(assembled, warnings=told)
    return LoadResult(name, assembled, told, incomplete, inputs)


def _read_common(
    location: GameLocation, formats: Formats, options: ReadingOptions, collector: FindingCollector
) -> GameInput:
    """Read everything but the tables."""
    folder, finder = location.folder, TableFinder(location.folder, collector, location.only)
    settings, game_format = settings_and_format(finder, formats)
    hints = _key_hints(game_format)
    finder.encoding = _encoding(settings)
    shipped = game_format.shipped
    defaults = _defaults(game_format, collector)
    images, fonts = ImageLoader(folder), FontLoader(folder)
    inputs = GameInput(game_format, finder, images, fonts, settings, defaults, {}, options)
    modes = ("modes",) if shipped or inputs.has_own_rules else ()
    later = {
        "modes": f"to a game with format = {FORMAT}, which may have rules, or else take it out"
    }
    settings.allow(KEYS + modes + game_format.keys + game_format.extra_keys, hints | later)

    # A file given alone has the words and rulebook beside it only if it has the game.toml too.
    has_texts = bool(settings.source.file or not location.only)
    own = folder if has_texts and not is_shipped(folder.path) else None
    words = rulebook = None
    languages = [tag for tag in (options.language, _language(settings)) if tag]
    with collector.caught():
        if own and (name := own.document(WORDS)):
            words = read_toml(own, name, collector, finder.encoding)
    with collector.caught():
        rulebook = load_rulebook(own, inputs)
    game_file = settings.source if has_texts else folder.source(location.only or SETTINGS)
    title, dedication = settings.words("title"), settings.words("dedication")
    players = _players(settings) or _players(defaults)
    inputs.common = {
        "name": location.name,
        "format": inputs.conventions.format,
        "title": (
            SourcedText(title, settings.at("title"))
            if title
            else SourcedText(defaults.name("title") or title_of(location.name), game_file)
        ),
        "players": players or ANY_PLAYERS,
        "states_players": players is not None,
        "age": inputs.whole("age", 0, OLDEST),
        "minutes": inputs.whole("minutes", 1, LONGEST_GAME),
        "language": None if options.language == BRITISH else next(iter(languages), None),
        "dedication": dedication and SourcedText(dedication, settings.at("dedication")),
        "published": read_modes(game_format.mode, defaults, defaults, hints),
        "modes": read_modes(game_format.mode, settings, defaults, hints) if modes else (),
        "look": read_theme(
            settings.section("theme"), images, fonts, _decks(game_format, settings), hints
        ),
        "words": read_words(shipped, words, languages, inputs.conventions.format),
        "rulebook": rulebook,
        "files": {"game": game_file, "words": words.source if words else game_file},
    }
    collector.add(*_unseated_players(inputs))
    return inputs


def _defaults(game_format: GameFormat, collector: FindingCollector) -> TomlSection:
    """Read the shipped game's settings, which stand in for those that a game leaves out.

    A mode's value for a key of the whole game, such as `markers`, suits only the shipped board.
    """
    if not game_format.shipped:
        return TomlSection({}, collector)
    shipped = read_toml(Folder(CONTENT / game_format.shipped), SETTINGS, collector)
    modes = {
        name: {key: value for key, value in mode.values.items() if key not in game_format.keys}
        for name, mode in shipped.section("modes").sections()
    }
    return replace(shipped, values={**shipped.values, "modes": modes})


def _decks(game_format: GameFormat, settings: TomlSection) -> list[str] | None:
    """List the decks that `[theme.backs]` may name, or give None for any."""
    if game_format.decks is None:
        return None
    extra = settings.get("decks")
    return sorted({*game_format.decks, *(map(slug, extra) if isinstance(extra, dict) else ())})


def _unseated_players(inputs: GameInput) -> Iterator[Finding]:
    seats = inputs.common["players"][1] if inputs.format.shipped else 0
    if spare := list(inputs.common["look"].players)[seats:]:
        message = f"The kit has pieces for {seats} players, and none for {joined(spare)}."
        fix = f"Raise players at the top of this file, to at most {MOST_PLAYERS}."
        source = inputs.settings.section("theme").at("players")
        yield warning("player-unseated", source, message, fix=fix if seats else "Take them out.")


def _unused_options(inputs: GameInput) -> Iterator[Finding]:
    for option in inputs.options.given:
        has_cards = inputs.format.lone_table or inputs.settings.has("decks")
        if option not in KEYS and not has_cards:
            message = (
                f"--{option.replace('_', '-')} is for tables of cards, and this game has none."
            )
            yield warning("option-unused", NOWHERE, message, fix="Leave it out.")


def _key_hints(game_format: GameFormat) -> dict[str, str]:
    """Map each key of game.toml to where it belongs, for when it is typed in another section."""
    top = "to the top of the file, above the first line in [brackets]"
    hints = {
        **dict.fromkeys(
            accepted_keys(game_format.mode), "under the line [modes.NAME] of the mode it is for"
        ),
        **theme_key_hints(),
        **dict.fromkeys(KEYS + game_format.keys, top),
    }
    return {term_key(key): hint for key, hint in hints.items()}


def _encoding(settings: TomlSection) -> str | None:
    name = settings.name("encoding")
    if name and not is_encoding(name):
        settings.refuse("encoding", 'the name of one, such as "windows-1250" or "shift-jis"')
        return None
    return name


def _language(settings: TomlSection) -> str | None:
    if not (tag := settings.name("language")):
        return None
    if not (found := LANGUAGE.fullmatch(tag.replace("_", "-"))):
        settings.refuse("language", 'a language\'s code, such as "fr", "ar" or "pt-BR"')
        return None
    language, script, region = (part or "" for part in found.groups())
    return language.lower() + script.title() + region.upper()


def _players(settings: TomlSection) -> tuple[int, int] | None:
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
