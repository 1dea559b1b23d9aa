"""Pictures what a build, a lesson or a design would make, and writes and reads back nothing."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from playpress.changes.reprint import plan_reprint, reprint_document
from playpress.changes.version import Version
from playpress.content.lists.entries import ListEntry
from playpress.content.lists.pupils import NameColumn, Pupil
from playpress.content.model.findings import Finding, GameError
from playpress.content.model.game import AnyGame
from playpress.editing.looks import DeckLook
from playpress.kinds.registry import kind_of
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import KIT, REPRINT
from playpress.kit.layout import KitLayout
from playpress.kit.options import BuildOptions
from playpress.layouts.drawing.geometry import INCH, Box
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.render.png import render_images
from playpress.layouts.rulebook.figures import fan, heap, opaque_miniature, spread_of
from playpress.layouts.sheets.kit_parts import ON_PAPER
from playpress.lessons.lesson import sample_worksheets
from playpress.lessons.options import ACTIVITIES, LessonOptions
from playpress.lessons.roll import RollEntry
from playpress.pipeline.building import kit_job
from playpress.pipeline.lessons import Subject, lesson_source, prepared_lesson
from playpress.pipeline.loading import GameLike, load, read
from playpress.results import Reprint
from playpress.runtime.progress import Progress

SHEET_PIXELS, ACTIVITY_PIXELS, LARGE_PIXELS = 420, 700, 1100  # along a picture's longer side
MOST_SHEETS = 72
TILE = Box(0, 0, 160, 110)


class CaptionedImage(NamedTuple):
    """A picture for a web page."""

    caption: str
    png: bytes
    width: int
    height: int


def captioned_images(
    captioned: Sequence[tuple[str, Drawing]], pixels: int, progress: Progress, *, grey: bool = False
) -> list[CaptionedImage]:
    """Render drawings at one scale, at which the largest is so many pixels long."""
    arts = [art for _, art in captioned]
    longest = max((max(art.width, art.height) for art in arts), default=1)
    images = render_images(arts, pixels / longest * INCH, grey=grey, transparent=True)
    rendered: list[CaptionedImage] = []
    for (caption, _), image in zip(captioned, images, strict=True):
        progress("Drawing the pictures", len(rendered), len(arts))
        image.save(file := io.BytesIO(), "png", compress_level=1)
        rendered.append(CaptionedImage(caption, file.getvalue(), *image.size))
    return rendered


def cut_out(card: Drawing) -> Drawing:
    """Show a card as it will be once it is cut."""
    return drawing(card.box, opaque_miniature(card, card.box))


@dataclass(frozen=True)
class KitSample:
    """The first pages of a kit, and the sheets that the whole of it takes."""

    pictures: Sequence[CaptionedImage]
    pages: int
    """Not counting blank ones."""
    paper_sheets: int
    card_sheets: int


@dataclass(frozen=True)
class LessonSample:
    """A class as it was understood, and a worksheet for each of its levels."""

    pictures: Sequence[CaptionedImage]
    pupils: Sequence[Pupil]
    """There are none if their list was refused."""
    roll: Sequence[RollEntry]
    columns: Sequence[NameColumn]
    findings: Sequence[Finding]
    entries: Sequence[ListEntry] = ()
    """Those of a list, whose pictures are of its activities and have their names for captions."""
    left_out: Sequence[tuple[str, str]] = ()
    """Each activity that does not suit the list, with the reason."""


class ReprintSample(NamedTuple):
    """What one reprint would hold."""

    reprint: Reprint
    sheets: int


class ReprintChoice(NamedTuple):
    """The essential reprint and the whole one. One that would be empty is None."""

    least: ReprintSample | None
    whole: ReprintSample | None
    findings: Sequence[Finding]
    """Doubts that they will match the old kit."""


def sample_kit(game: GameLike, options: BuildOptions, progress: Progress) -> KitSample:
    """Lay out kit.pdf and picture its pages, or raise GameError."""
    with kit_job(game, Path(), options, progress, None) as (job, settled, _):
        job.run()
        progress("Laying out the sheets", 0, 1)
        pages = KitLayout(job.drawings, settled, job.version).documents[KIT].pages
    printing = settled.printing
    sheets: dict[bool, set[int]] = {True: set(), False: set()}
    for number, page in enumerate(pages):
        on_paper = printing.compact or page.part in ON_PAPER
        sheets[on_paper].add(number // 2 if printing.backs == "duplex" else number)
    shown = [
        (f"{number}. {job.game.words(f'parts.{page.topic}')}", page.drawing)
        for number, page in enumerate(pages, 1)
        if page.side != "blank"
    ]
    pictures = captioned_images(
        shown[:MOST_SHEETS], SHEET_PIXELS, progress, grey=printing.ink == "grey"
    )
    return KitSample(pictures, len(shown), len(sheets[True]), len(sheets[False]))


def sample_reprints(
    game: GameLike, out: Path, options: BuildOptions, since: GameLike, progress: Progress
) -> ReprintChoice:
    """Plan the essential reprint and the whole one, or raise GameError."""
    samples: dict[bool, ReprintSample] = {}
    with kit_job(game, out, options, progress, since) as (job, settled, old):
        job.run()
        assert old is not None
        earlier = old.beside(Version(job.version, job.game, job.kind))
        for essential in (False, True):
            progress("Counting the sheets", 0, 1)
            chosen = replace(settled, essential=essential)
            layout = KitLayout(job.drawings, chosen, job.version)
            if not (plan := plan_reprint(earlier, layout)):
                break
            file = reprint_document(plan, layout)
            sides = 1 if file.duplex == "Simplex" else 2
            samples[essential] = ReprintSample(plan.summary(), math.ceil(len(file.pages) / sides))
    doubts = [found for found in job.result.findings if found.file == REPRINT]
    return ReprintChoice(samples.get(True), samples.get(False), doubts if samples else ())


def sample_lesson(game: Subject, options: LessonOptions, progress: Progress) -> LessonSample:
    """Read the class, and picture a worksheet for each of its levels, or each activity of a list.

    Whatever is refused, the sample keeps as much of the class as was understood.
    """
    listed = options.class_list()
    sample = LessonSample((), (), options.roll, listed.columns if listed else [], ())
    try:
        pupils, _ = options.read_class()
        if listed:
            sample = replace(sample, roll=options.roll_of(pupils))
        sample = replace(sample, pupils=pupils)
        job, taught, printable, about = prepared = prepared_lesson(game, options, progress)
        with job.step():
            if about:
                teacher = prepared.teacher(options)
                suited = teacher.suited(ACTIVITIES, progress).items()
                captioned = [(name, teacher.first_page(name, made)) for name, made in suited]
                reasons = [(name, str(why)) for name, why in teacher.left_out.items()]
                entries = [item.entry for item in about.items]
                sample = replace(sample, entries=entries, left_out=reasons)
            else:
                sheets = sample_worksheets(lesson_source(taught, options), printable, options)
                captioned = [(f"Level {level}", sheet) for level, sheet in sheets.items()]
    except GameError as refusal:
        return replace(sample, findings=refusal.findings)
    pixels = ACTIVITY_PIXELS if about else LARGE_PIXELS
    pictures = captioned_images(captioned, pixels, progress, grey=options.printing.ink == "grey")
    return replace(sample, pictures=pictures, findings=job.result.findings)


def showcase(game: AnyGame) -> Drawing:
    """Draw a game's board with some of its cards or pieces before it."""
    parts = GameDrawings(game, kind_of(game)).parts
    board = parts.all_boards[0].drawing if parts.all_boards else None
    shapes = [opaque_miniature(board, TILE.inset(2))] if board else []
    front = TILE.part(0.35, 0.48, 0.65, 0.5) if board else TILE.inset(4, 14)
    if parts.decks:
        shapes.append(fan(spread_of(parts.decks[0], 5), front))
    elif parts.piece_sets:
        shapes.append(heap(spread_of(parts.piece_sets[0], 5), front))
    return drawing(TILE, *shapes)


def sample_game(game: GameLike, progress: Progress) -> CaptionedImage:
    """Picture a game at a glance, or raise GameError."""
    loaded = load(game)
    return captioned_images([(str(loaded.title), showcase(loaded))], 640, progress)[0]


def example_picture(name: str, progress: Progress) -> CaptionedImage:
    """Picture what comes of `print`, `lesson`, `make` or `change`, from the shipped games."""
    if name in ("print", "make"):
        return sample_game("lets-go" if name == "print" else "just-go", progress)
    game = load("lets-go")
    if name == "lesson":
        options = LessonOptions()
        sheets = sample_worksheets(
            lesson_source(game, options), [Pupil(1), Pupil(2), Pupil(3)], options
        )
        art = fan(list(sheets.values()), TILE.inset(-6, 0))
    else:
        decks = GameDrawings(game, kind_of(game)).parts.decks
        art = fan([*spread_of(decks[0], 3), *spread_of(decks[1], 2)], TILE.inset(2, 10))
    return captioned_images([("", drawing(TILE, art))], 640, progress)[0]


class DesignSample(NamedTuple):
    """What can be chosen about a deck, if the game has one with a design."""

    look: DeckLook | None
    pictures: list[CaptionedImage]
    """Each is captioned with its design."""


def sample_designs(given: str, deck: str, card: str, progress: Progress) -> DesignSample:
    """Picture a card of a deck, or the usual one if either is blank. Raises GameError."""
    progress("Drawing the designs", 0, 1)
    loaded = read(given)
    game, kind = loaded.valid_game(), kind_of(loaded.valid_game())
    if kind.extras and game.extras:
        game, kind = game.extras.as_game(game), kind.extras
    if not (look := kind.look(game, loaded.valid_inputs(), deck, card)):
        return DesignSample(None, [])
    cut = [(design, cut_out(card)) for design, card in look.drawings.items()]
    return DesignSample(look._replace(drawings={}), captioned_images(cut, SHEET_PIXELS, progress))
