"""Works out which kind of game a folder or file holds, from its game.toml or its tables."""

from collections import Counter

from playpress.content.model.findings import FindingCollector, GameError, Source, error
from playpress.content.model.game import FORMAT
from playpress.content.model.ids import slug
from playpress.content.model.remedies import SETTINGS_FILE, Advice
from playpress.content.reading.game_format import Formats, GameFormat
from playpress.content.reading.locate_game import SETTINGS
from playpress.content.reading.table_finder import TableFinder
from playpress.content.reading.toml import TomlDocument, TomlSection, read_toml


def settings_and_format(finder: TableFinder, formats: Formats) -> tuple[TomlSection, GameFormat]:
    """Read game.toml, and choose among the `formats` by its `kind`, or else by the tables."""
    folder, collector = finder.folder, finder.collector
    alone = _kind_of_file(finder, finder.only, formats) if finder.only else None
    name = folder.document(SETTINGS)
    settings = TomlSection(
        {}, collector, TomlDocument(folder.source(name) if name else Source(), "")
    )
    with collector.caught():
        settings = read_toml(folder, name, collector) if name else settings
    version = settings.whole("format", 1, 999)
    if version and version > FORMAT:
        message = f"This game is in format {version}, and this playpress reads format {FORMAT}."
        fix = "Upgrade playpress."
        raise GameError(error("format-newer", settings.at("format"), message, fix=fix))
    stated = formats.get(settings.choice("kind", formats) or "")
    if alone and stated not in (None, alone):  # that game.toml is another game's
        return TomlSection({}, collector), alone
    if stated and not alone:
        _refuse_another_kind(stated, finder, formats, settings.at("kind"))
    return settings, alone or stated or _kind_of_tables(finder, formats, settings)


def _refuse_another_kind(
    stated: GameFormat, finder: TableFinder, formats: Formats, source: Source
) -> None:
    """Refuse a stated kind that lacks tables, if all those of another kind are here.

    One wrong word would otherwise make every table missing and every key unknown.
    """
    if not stated.shipped or all(map(finder.holds, stated.tables)):
        return
    for game_format in formats.values():
        if game_format.shipped and all(map(finder.holds, game_format.tables)):
            message = (
                f'The kind is "{stated.name}", but the tables are those of "{game_format.name}".'
            )
            fix = f'Write kind = "{game_format.name}".'
            raise GameError(error("table-missing", source, message, fix=fix))


def _kind_of_file(finder: TableFinder, file: str, formats: Formats) -> GameFormat:
    """Work out the kind of game in a file that is given alone.

    A file with just one table of a larger game is refused as a mistake. If it does not read as that
    table, it is taken for cards that happen to bear the name.
    """
    game_format = _kind_of_tables(finder, formats)
    held = list(filter(finder.holds, game_format.tables))
    if game_format.lone_table or len(held) > 1:
        return game_format
    try:
        TableFinder(finder.folder, FindingCollector(), file).table(held[0])
    except GameError:
        return next(other for other in formats.values() if other.lone_table)
    message = f"This is only the {held[0].name} table of a game."
    fix = Advice("Give the folder that holds ", SETTINGS_FILE, " and all its tables.")
    raise GameError(error("game-missing", finder.folder.source(file), message, fix=fix))


def _kind_of_tables(
    finder: TableFinder, formats: Formats, settings: TomlSection | None = None
) -> GameFormat:
    """Choose the kind with the most tables here that no other kind has."""
    uses = Counter(schema.name for game_format in formats.values() for schema in game_format.tables)

    stated = (settings.get(key) for key in ("decks", "pieces", "boards")) if settings else ()
    sets = {slug(name) for section in stated if isinstance(section, dict) for name in section}

    def evidence(game_format: GameFormat) -> int:
        own = (s for s in game_format.tables if uses[s.name] == 1 and s.name not in sets)
        return sum(map(finder.holds, own))

    if evidence(best := max(formats.values(), key=evidence)):
        return best
    if unopened := finder.why_unopened():
        raise GameError(*unopened)
    lone = next((each for each in formats.values() if each.lone_table), None)
    if lone and (finder.only or sets):
        return lone
    needs = "; ".join(
        f"{game_format.name}: {', '.join(schema.name for schema in game_format.tables)}"
        for game_format in formats.values()
    )
    source = finder.folder.source(finder.only or SETTINGS)
    naming = f"Name the files or sheets for the tables of one kind ({needs}), or name them in "
    fix = Advice(naming, SETTINGS_FILE, " as [decks.NAME] or [pieces.NAME].")
    raise GameError(error("table-missing", source, "The game has no tables.", fix=fix))
