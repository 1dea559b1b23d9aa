"""Finds the list that a lesson is about: in a file, in a game, or among the topics to practise."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from playpress.content.lessons.items import Item, LessonList
from playpress.content.lessons.list_file import read_lesson_list
from playpress.content.lists.column_choices import NO_HINTS
from playpress.content.lists.practice import practice_entries
from playpress.content.lists.pupils import LEVELS
from playpress.content.model.art import Emoji
from playpress.content.model.findings import NOWHERE, FindingCollector, GameError, Source, error
from playpress.content.model.game import AnyGame, Game
from playpress.content.model.options import OptionError
from playpress.content.model.stored_file import FileLike, GivenFile
from playpress.content.model.text import SourcedText
from playpress.content.reading.detect_format import settings_and_format
from playpress.content.reading.locate_game import locate, title_of
from playpress.content.reading.markup import printed, wording
from playpress.content.reading.reading_options import ReadingOptions
from playpress.content.reading.table_finder import TableFinder
from playpress.content.reading.words import BRITISH, nearest_language
from playpress.kinds.registry import FORMATS
from playpress.lessons.options import LessonOptions
from playpress.pipeline.job import Job
from playpress.pipeline.loading import SHIPPED, GameLike, load
from playpress.runtime.progress import Progress
from playpress.validator.tables.sums import wrong_sum

HOST = "just-go"
"""The game that lends a list its phrases, its look and the rules of its track."""
PRACTICE = "practice"

Subject = GameLike | GivenFile | None
"""What a lesson is about: a game, a list in a file, or with None the topics to practise."""


def lesson_job(
    source: Subject, options: LessonOptions, progress: Progress
) -> tuple[Job, LessonList | None]:
    """Start a lesson's job, and give the list if the lesson is about one and not about a game."""
    name = None if source is None or isinstance(source, Game) else _name_of_list(source)
    _check_options(options, is_given=source is not None, is_list=bool(name))
    if source is None:
        return _practice_job(options, progress)
    if name and not isinstance(source, Game):
        return _list_job(source, name, options, progress)
    assert not isinstance(source, GivenFile)
    return _game_job(source, options, progress)


def _check_options(options: LessonOptions, *, is_given: bool, is_list: bool) -> None:
    if is_given == bool(options.practice):
        raise OptionError("Give either a game or a list, or else the topics to --practice.")
    if options.hints != NO_HINTS and not is_list:
        raise OptionError("--columns and --read-as are for a list in a file.")
    if is_list or options.activities or options.practice:
        if options.mode:
            raise OptionError("--mode does not go with a list.")
        if is_given and options.maths.option:
            raise OptionError(f"--{options.maths.option} does not go with a list.")


def _practice_job(options: LessonOptions, progress: Progress) -> tuple[Job, LessonList]:
    """Make up a list with entries at every level."""
    host, topics = _host(PRACTICE, options.language), options.practice
    made = partial(practice_entries, topics, host.words, maths=options.maths, seed=options.seed)
    styled = partial(wording, find_icon=Emoji)
    items = [Item.of(entry, styled, None, NOWHERE, n) for n in LEVELS for entry in made(level=n)]
    title = ", ".join(host.words(f"activities.topics.{topic}") for topic in topics)
    return Job(replace(host, title=title.capitalize()), progress), LessonList(items, {})


def _list_job(
    file: FileLike, name: str, options: LessonOptions, progress: Progress
) -> tuple[Job, LessonList]:
    job = Job(_host(name, options.language), progress)
    with job.step():
        listed, warnings = read_lesson_list(file, options.hints)
        job.add(warnings)
    for item in listed.items:
        job.add(wrong_sum(printed(item.entry.question), printed(item.entry.answer), item.source))
    return job, listed


def _game_job(
    source: GameLike, options: LessonOptions, progress: Progress
) -> tuple[Job, LessonList | None]:
    """Check a game. Its questions are the list for a deck, for class games and for a week."""
    job = Job(source, progress, ReadingOptions(language=options.language))
    job.run()
    game, listed = job.game, job.kind.listed(job.game)
    if options.activities and not listed.items:
        message = f"{game.title} has no questions, so there is nothing to make class games of."
        fix = "Give a list, or a game that was made from one."
        raise GameError(error("handouts-unsupported", game.source_of("game"), message, fix=fix))
    if listed.items and not game.published:
        host = _host(game.name, nearest_language(game.language or BRITISH))
        words = replace(host.words, given=game.words.given)
        host = replace(host, title=game.title, look=game.look, words=words)
        job.loaded = replace(job.loaded, game=host)
        return job, listed
    is_wanted = options.activities or (options.lessons and not options.topics)
    return job, listed if listed.items and is_wanted else None


def _name_of_list(source: FileLike) -> str | None:
    """Give the name of a file that holds a list, or None for anything else."""
    if isinstance(source, GivenFile):
        return PurePath(source.name).stem
    with suppress(GameError):
        found = locate(source, SHIPPED)
        finder = TableFinder(found.folder, FindingCollector(), found.only)
        if found.only and settings_and_format(finder, FORMATS)[1].lone_table:
            return found.name
    return None


def _host(name: str, language: str | None) -> AnyGame:
    host = load(HOST, ReadingOptions(language=language))
    title = SourcedText(title_of(name), Source(name))
    return replace(host, name=name, title=title, published=(), files={})
