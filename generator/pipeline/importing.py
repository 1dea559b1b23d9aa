"""Makes a game from a pasted or uploaded list, after showing how the list was understood."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playpress.content.files.grid import column_name
from playpress.content.files.workbooks import SUFFIXES as WORKBOOKS
from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.given_file import GivenFile
from playpress.content.model.messages import counted, named, quoted
from playpress.content.model.stored_file import Files
from playpress.content.reading.locate_game import FORMAT, SETTINGS
from playpress.content.reading.reading_options import ReadingOptions
from playpress.content.writing.notation import toml_file
from playpress.kinds.kind import AnyKind
from playpress.kinds.registry import KINDS
from playpress.kit.drawings import GameDrawings
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.rulebook.figures import opaque_miniature
from playpress.new_game.generator import NewOptions
from playpress.new_game.list_format import UNUSED, Corrections, ListFormat, ReadList, read_list
from playpress.new_game.list_pictures import PICTURE_ROLES, with_pictures
from playpress.pipeline.captioned_images import (
    LARGE_PIXELS,
    SHEET_PIXELS,
    CaptionedImage,
    captioned_images,
)
from playpress.pipeline.creating import create_game
from playpress.pipeline.job import Job
from playpress.pipeline.loading import load
from playpress.results import NewGame
from playpress.runtime.progress import Progress
from playpress.runtime.staging import fill_empty_folder, write_within

MOST_CARDS = 12
UNCORRECTED = Corrections()


@dataclass(frozen=True)
class ListRequest:
    """A list, with all that the user has said about it and about the game to make."""

    sort: str
    """`questions`, `places` or `cards`."""
    file: GivenFile
    title: str
    pictures: Sequence[GivenFile] = ()
    corrections: Corrections = UNCORRECTED
    ladders: int | None = None
    minutes: int | None = None
    language: str | None = None


@dataclass(frozen=True)
class ListSample:
    """How a list was understood, and what would be made of it."""

    read: ReadList
    choices: Sequence[str]
    """The roles that a column can have."""
    pictures: Sequence[CaptionedImage] = ()
    summary: str = ""
    findings: Sequence[Finding] = ()


def sample_list(request: ListRequest, progress: Progress) -> ListSample:
    """Read a list and picture its game. A fault that a correction might mend is not raised."""
    kind, list_format = _kind_for(request)
    read = read_list(request.file, list_format, request.corrections)
    sample = ListSample(read, list_format.roles)
    request, read = _pictured(request, list_format, read)
    try:
        with _on_disk(request, list_format, read) as file:
            if not kind.format.shipped:
                sample = _with_cards(sample, file.parent, progress)
            else:
                sample = _with_board(sample, kind, _options(request, file), progress)
                sample = replace(sample, findings=[*sample.findings, *_unused(request, read)])
    except GameError as refusal:
        sample = replace(sample, findings=refusal.findings)
    return replace(sample, findings=_renumbered(sample.findings, request, read))


def _with_board(
    sample: ListSample, kind: AnyKind, options: NewOptions, progress: Progress
) -> ListSample:
    progress("Laying out the board", 0, 1)
    model = load(kind.format.shipped or "", ReadingOptions(language=options.language))
    generator = kind.generator(model, options)
    game = replace(generator.generate(Random(options.seed)), title=options.title)
    board = GameDrawings(game, kind).parts["board"].drawing
    pictures = captioned_images([("The board", board)], LARGE_PIXELS, progress)
    return replace(
        sample, pictures=pictures, summary=generator.summary(game), findings=generator.warnings
    )


def _with_cards(sample: ListSample, folder: Path, progress: Progress) -> ListSample:
    job = Job(folder, progress)
    job.run()
    with job.step():
        parts = GameDrawings(job.game, job.kind).parts
    cards = sorted(parts.cards, key=lambda card: card.source.row or 0)[:MOST_CARDS]
    sides = dict.fromkeys(side for card in cards for side in (card, card.back) if side)
    shown = [(side.name if side in cards else "Back", _cut_out(side.drawing)) for side in sides]
    count = sum(deck.count for deck in parts.decks)
    summary = f"{counted(count, 'card')} in {counted(len(parts.cards), 'design')}"
    pictures = captioned_images(shown[:MOST_CARDS], SHEET_PIXELS, progress)
    return replace(sample, pictures=pictures, summary=summary, findings=job.result.findings)


def _cut_out(card: Drawing) -> Drawing:
    return drawing(card.box, opaque_miniature(card, Box(0, 0, card.width, card.height)))


def make_from_list(request: ListRequest, folder: Path, progress: Progress) -> NewGame:
    """Write the list's game into a new or empty folder, or raise GameError."""
    kind, list_format = _kind_for(request)
    read = read_list(request.file, list_format, request.corrections)
    request, read = _pictured(request, list_format, read)
    try:
        with _on_disk(request, list_format, read) as file:
            if kind.format.shipped:
                made = create_game(folder, None, _options(request, file), progress)
                return replace(made, findings=(*made.findings, *_unused(request, read)))
            job = Job(file.parent, progress)
            job.run()
            files: Files = {each.name: each.read_bytes() for each in file.parent.iterdir()}
    except GameError as refusal:
        raise GameError(*_renumbered(refusal.findings, request, read)) from None
    progress("Saving", 0, 1)
    fill_empty_folder(folder, files)
    return NewGame(folder=folder, files=tuple(files), findings=job.result.findings)


def _pictured(
    request: ListRequest, list_format: ListFormat, read: ReadList
) -> tuple[ListRequest, ReadList]:
    """Match the pictures to their rows. If that changes the list, it counts as a correction."""
    pictured = with_pictures(read, list_format, [picture.name for picture in request.pictures])
    if pictured == read:
        return request, read
    corrections = request.corrections._replace(roles=pictured.roles)
    return replace(request, corrections=corrections), pictured


def _unused(request: ListRequest, read: ReadList) -> Iterator[Finding]:
    """Warn of the pictures that no row has."""
    places = [place for place, role in enumerate(read.roles) if role in PICTURE_ROLES]
    used = {row[place] for row in read.rows.values() for place in places}
    if left := [quoted(each.name) for each in request.pictures if each.name not in used]:
        message, fix = f"Not used: {named('file', left)}.", "Name each after its line in the list."
        yield warning("file-unused", Source(), message, fix=fix)


def _kind_for(request: ListRequest) -> tuple[AnyKind, ListFormat]:
    formats = ((kind, kind.list_format()) for kind in KINDS.values())
    return next(pair for pair in formats if pair[1].name == request.sort)


def _options(request: ListRequest, file: Path) -> NewOptions:
    options = NewOptions(tables_only=True, language=request.language, title=request.title)
    if request.sort == "places":
        return replace(options, places=file)
    return replace(options, questions=file, ladders=request.ladders, minutes=request.minutes)


@contextmanager
def _on_disk(request: ListRequest, list_format: ListFormat, read: ReadList) -> Iterator[Path]:
    """Write the list and its pictures into a scratch folder, and give the list's path.

    A list that was not corrected stays as it was given. Cards get a game.toml beside them.
    """
    taken = [
        role
        for role in read.roles
        if role not in (UNUSED, list_format.keeps_heading, "back-detail")
    ]
    is_corrected = request.corrections != UNCORRECTED
    if is_corrected and len(set(taken)) < len(taken):
        message, fix = "Two columns are set to the same thing.", "Choose another for one of them."
        raise GameError(error("column-twice", Source(request.file.name), message, fix=fix))
    suffix = ".csv" if is_corrected else Path(request.file.name).suffix.lower()
    is_table = list_format.keeps_heading is not None
    if is_table and suffix not in (*WORKBOOKS, ".csv", ".tsv"):  # a text file would count as notes
        suffix = ".txt"
    files = {each.name: each.content for each in request.pictures}
    name = f"{list_format.name}{suffix}"
    files[name] = read.as_table(list_format) if is_corrected else request.file.content
    if is_table:
        roles = (f"{column_name(n)}={role or 'note'}" for n, role in enumerate(read.roles))
        keys = {
            "format": FORMAT,
            "kind": _kind_for(request)[0].format.name,
            "title": request.title,
            "language": request.language,
        }
        files[SETTINGS] = toml_file(keys | {"columns": list(roles) if is_corrected else "all"})
    with TemporaryDirectory() as scratch:
        for each, content in files.items():
            write_within(Path(scratch), each, content)
        yield Path(scratch, name)


def _renumbered(findings: Sequence[Finding], request: ListRequest, read: ReadList) -> list[Finding]:
    """Point findings in a corrected list at the rows of the list as it was given."""
    if request.corrections == UNCORRECTED:
        return list(findings)
    rows = dict(enumerate(read.rows, 2))
    return [replace(f, source=replace(f.source, row=rows.get(f.row or 0))) for f in findings]
