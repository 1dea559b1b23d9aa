"""Finds what a lesson is about, writes its handouts and reads them back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path, PurePath, PurePosixPath
from random import Random
from typing import NamedTuple

from playpress.content.lessons.items import Item, LessonList
from playpress.content.lessons.list_file import read_lesson_list
from playpress.content.lists.column_choices import NO_HINTS
from playpress.content.lists.practice import practice_entries
from playpress.content.lists.pupils import LEVELS, Pupil
from playpress.content.model.art import Emoji
from playpress.content.model.findings import (
    NOWHERE,
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    summarised,
)
from playpress.content.model.game import AnyGame, Game
from playpress.content.model.options import OptionError
from playpress.content.model.stored_file import FileLike, GivenFile, sha256_of
from playpress.content.model.text import SourcedText
from playpress.content.reading.detect_format import settings_and_format
from playpress.content.reading.locate_game import locate, title_of
from playpress.content.reading.markup import printed, wording
from playpress.content.reading.reading_options import ReadingOptions
from playpress.content.reading.table_finder import TableFinder
from playpress.content.reading.words import BRITISH, nearest_language
from playpress.kinds.registry import FORMATS, kind_of
from playpress.kit.file_names import pdf_title
from playpress.kit.manifest import MANIFEST
from playpress.kit.manifest_builder import manifest_of_sheets
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.piece_sheets import SIGNS
from playpress.layouts.render.pdf import render_pdf
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.pages import Page
from playpress.lessons.lesson import draw_handouts, with_printable_names
from playpress.lessons.list_lessons import MAKERS, ListLesson, ListTeacher
from playpress.lessons.options import ACTIVITIES, LessonOptions
from playpress.lessons.source import HandoutFile, LessonSource
from playpress.lessons.worksheets import plan_unit
from playpress.pipeline.job import Job
from playpress.pipeline.loading import SHIPPED, GameLike, load
from playpress.results import Handouts
from playpress.runtime.progress import Progress
from playpress.runtime.staging import Staging, write_within
from playpress.validator.readback.activities import Audience, Printed, check_activities
from playpress.validator.readback.causes import with_cause
from playpress.validator.readback.lessons import check_handout
from playpress.validator.readback.twins import check_grey_colours
from playpress.validator.tables.sums import wrong_sum

FOLDER = "handouts"
EARLIER_KEYS = "earlier-answers"
HOST = "just-go"
"""The game that lends a list its phrases, its look and the rules of its track."""
PRACTICE = "practice"

Subject = GameLike | GivenFile | None
"""What a lesson is about: a game, a list in a file, or with None the topics to practise."""


class Prepared(NamedTuple):
    """A game and a class that have been read and checked."""

    job: Job
    game: AnyGame
    pupils: list[Pupil]
    listed: LessonList | None
    """The list that the lesson is about, if it is not about the game itself."""

    def teacher(self, options: LessonOptions) -> ListTeacher:
        """Set up the making of the list's lessons."""
        assert self.listed
        return ListTeacher(self.game, self.listed, self.pupils, options, kind_of(self.game).track)


def write_lessons(
    source: Subject, out: Path, options: LessonOptions, progress: Progress, name: str = ""
) -> Handouts:
    """Write `out/<name>/handouts/`, where the name is the game's unless another is given.

    An error leaves earlier handouts as they were.
    """
    job, game, pupils, listed = prepared = prepared_lesson(source, options, progress)
    ink, lessons = options.printing.ink, dict[str, ListLesson]()
    theme = Theme(game, ink)
    with job.step():
        if listed:
            teacher = prepared.teacher(options)
            lessons, left_out = teacher.lessons(progress), teacher.warnings
            documents = {at + n: f for at, each in lessons.items() for n, f in each.files.items()}
        else:
            documents, left_out = draw_lessons(game, pupils, options, progress)
        job.add(left_out)
        with Staging(out / (name or job.name), progress) as stage:
            with job.step():
                for done, (pdf, document) in enumerate(documents.items()):
                    progress("Writing the handouts", done, len(documents))
                    stage.write({f"{FOLDER}/{pdf}": _rendered(document, game, theme)})
                    file, (_, _, must_read, givens) = stage.path / FOLDER / pdf, document
                    if file.stem not in MAKERS:  # whose pieces are read back by a manifest
                        faults = check_handout(file, must_read, givens, grey=theme.grey)
                        job.add(with_cause(fault, game, ink, FOLDER) for fault in faults)
                for folder, lesson in lessons.items():
                    job.add(_proved(lesson, stage.path / FOLDER / folder, prepared, progress))
            keys = [f"{FOLDER}/{name}" for name in documents if name.endswith("answers.pdf")]
            kept = [stage.folder / copy for key in keys if (copy := keep_earlier_key(stage, key))]
            # A game that is left from an earlier run would have no key beside it.
            files = [MANIFEST, *(f"{activity}.pdf" for activity in ACTIVITIES)]
            stale = {f"{FOLDER}/{folder}{file}" for folder in lessons for file in files}
            stage.commit(stale.__contains__)
    counts = {name: len(document.pages) for name, document in documents.items()}
    result = replace(job.result, pages_read=sum(counts.values()))
    return Handouts(**vars(result), folder=stage.folder / FOLDER, pages=counts, kept=tuple(kept))


def _proved(
    lesson: ListLesson, folder: Path, prepared: Prepared, progress: Progress
) -> list[Finding]:
    """List the pieces of a lesson's games in a manifest, read them back and prove each game."""
    if not (lesson.games and prepared.listed):
        return []
    context, game = lesson.context, prepared.game
    files = {f"{name}.pdf": lesson.files[f"{name}.pdf"].pages for name in lesson.games}
    sheets = {file: [Page(art, KitPart.PIECES) for art in arts] for file, arts in files.items()}
    hashes = {file: sha256_of((folder / file).read_bytes()) for file in files}
    manifest = manifest_of_sheets(game.name, context, sheets, hashes)
    write_within(folder, MANIFEST, manifest.as_bytes())
    audience = Audience(prepared.listed, [pupil.level for pupil in prepared.pupils])
    printed = {
        name: Printed(pieces, keys, min(sets, len(SIGNS)), pieces[0].blank.edges)
        for name, (pieces, keys, _, sets) in lesson.games.items()
    }
    faults = check_activities(folder, printed, audience, game.words, progress)
    return [with_cause(fault, game, context.printing.ink, FOLDER) for fault in faults]


def prepared_lesson(source: Subject, options: LessonOptions, progress: Progress) -> Prepared:
    """Read and check the class, and the game or the list. Deal a game the maths to practise."""
    pupils, warnings = options.read_class()
    job, listed = lesson_job(source, options, progress)
    job.add(warnings)
    game, printing = job.game, options.printing
    with job.step():
        if options.maths.option and not options.practice:
            game = job.kind.with_maths(game, options.maths, Random(0))
        job.add(summarised(check_grey_colours(game, Theme(game, printing.ink))))
    with job.step():
        pupils, warnings = with_printable_names(pupils, game, printing.upright)
        job.add(warnings)
    return Prepared(job, game, pupils, listed)


def _rendered(document: HandoutFile, game: AnyGame, theme: Theme) -> bytes:
    return render_pdf(
        document.pages,
        title=pdf_title(game, document.title),
        language=game.printed_language,
        grey=theme.grey,
        duplex="Simplex",
    )


def lesson_source(game: AnyGame, options: LessonOptions) -> LessonSource:
    """Set up a lesson's questions, or refuse a kind of game that teaches none."""
    if game.published:
        theme = Theme(game, options.printing.ink, copied=True)
        return kind_of(game).lesson_source(game, game.mode(options.mode), theme, options.maths)
    fix = "Handouts are for a list, a race such as just-go, or a game of routes such as lets-go."
    message = f"{game.title} is a game of cards, so it can set no questions."
    raise GameError(error("handouts-unsupported", game.source_of("game"), message, fix=fix))


def draw_lessons(
    game: AnyGame, pupils: Sequence[Pupil], options: LessonOptions, progress: Progress
) -> tuple[dict[str, HandoutFile], list[Finding]]:
    """Draw the files of a lesson or a unit."""
    kind, source = kind_of(game), lesson_source(game, options)
    documents, warnings = dict[str, HandoutFile](), list[Finding]()
    for syllabus in plan_unit(source, options.topics, options.lessons):
        files, left_out = draw_handouts(game, kind, source, pupils, options, syllabus, progress)
        documents |= {syllabus.folder + name: file for name, file in files.items()}
        warnings += left_out
    return documents, warnings


def keep_earlier_key(stage: Staging, name: str) -> str | None:
    """Stage a numbered copy of the key that a staged file is about to replace, and name it."""
    old = stage.folder / name
    if not old.is_file() or (content := old.read_bytes()) == (stage.path / name).read_bytes():
        return None
    for number in count(1):
        copy = PurePosixPath(name).parent / EARLIER_KEYS / f"answers-{number}.pdf"
        kept = stage.folder / copy
        if not kept.exists() or (kept.is_file() and kept.read_bytes() == content):
            break
    stage.write({str(copy): content})
    return str(copy)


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
