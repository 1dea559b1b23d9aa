"""Makes a game from a pasted or uploaded list, after showing how the list was understood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playpress.content.lists.column_choices import Hints
from playpress.content.model.findings import Finding, GameError
from playpress.content.model.messages import counted
from playpress.content.model.stored_file import Files
from playpress.content.reading.reading_options import ReadingOptions
from playpress.kinds.kind import AnyKind
from playpress.kinds.registry import KINDS
from playpress.kit.drawings import GameDrawings
from playpress.new_game.generator import NewOptions
from playpress.new_game.list_format import ListSheet
from playpress.new_game.list_import import ListImport, ListRequest
from playpress.pipeline.building import check_game
from playpress.pipeline.creating import create_game
from playpress.pipeline.job import Job
from playpress.pipeline.loading import load
from playpress.pipeline.sampling import (
    LARGE_PIXELS,
    SHEET_PIXELS,
    CaptionedImage,
    captioned_images,
    cut_out,
)
from playpress.results import NewGame
from playpress.runtime.progress import Progress
from playpress.runtime.staging import fill_empty_folder

MOST_CARDS = 12


@dataclass(frozen=True)
class ListSample:
    """How a list was understood, and what would be made of it."""

    sheets: Sequence[ListSheet]
    choices: Sequence[str]
    """The roles that a column can have."""
    formats: Sequence[str]
    """Those in which it can be read."""
    pictures: Sequence[CaptionedImage] = ()
    summary: str = ""
    findings: Sequence[Finding] = ()


def sample_list(request: ListRequest, progress: Progress) -> ListSample:
    """Read a list and picture its game. A fault that a correction might mend is not raised."""
    kind, imported = _imported(request)
    sample = ListSample(imported.sheets, imported.format.roles, imported.format.formats)
    try:
        with imported.on_disk() as file:
            if kind.format.shipped:
                sample = _with_board(sample, kind, _options(request, file), progress)
            else:
                sample = _with_cards(sample, file.parent, progress)
    except GameError as refusal:
        return replace(sample, findings=refusal.findings)
    return replace(sample, findings=imported.findings(sample.findings))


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
        parts = job.drawings.parts
    decks = [sorted(deck.cards, key=lambda card: card.source.row or 0) for deck in parts.decks]
    cards = [card for deck in decks for card in deck[: max(MOST_CARDS // len(decks) - 1, 1)]]
    sides = dict.fromkeys(side for card in cards for side in (card, card.back) if side)
    shown = [(side.name if side in cards else "Back", cut_out(side.drawing)) for side in sides]
    count = sum(deck.count for deck in parts.decks)
    summary = f"{counted(count, 'card')} in {counted(len(parts.cards), 'design')}"
    summary += f", as {counted(len(decks), 'deck')}" if decks[1:] else ""
    pictures = captioned_images(shown[: max(MOST_CARDS, 2 * len(decks))], SHEET_PIXELS, progress)
    return replace(sample, pictures=pictures, summary=summary, findings=job.result.findings)


def make_from_list(request: ListRequest, folder: Path, progress: Progress) -> NewGame:
    """Write the list's game into a new or empty folder, or raise GameError if it does not print."""
    kind, imported = _imported(request)
    with imported.on_disk() as file, TemporaryDirectory() as scratch:
        draft, findings = file.parent, list[Finding]()
        if kind.format.shipped:
            draft = Path(scratch, folder.name)
            findings += create_game(draft, None, _options(request, file), progress).findings
        printed = check_game(draft, None, None, progress)
        if not printed.ok:
            raise GameError(*printed.findings)
        findings += () if kind.format.shipped else printed.findings
        names = [each.relative_to(draft).as_posix() for each in draft.rglob("*") if each.is_file()]
        files: Files = {name: (draft / name).read_bytes() for name in names}
    progress("Saving", 0, 1)
    fill_empty_folder(folder, files)
    return NewGame(folder=folder, files=tuple(files), findings=tuple(imported.findings(findings)))


def _imported(request: ListRequest) -> tuple[AnyKind, ListImport]:
    """Find the kind of game that is made from this sort of list, and read the list for it."""
    kind = next(each for each in KINDS.values() if each.list_format().name == request.sort)
    return kind, ListImport(request, kind.list_format(), kind.format.name)


def _options(request: ListRequest, file: Path) -> NewOptions:
    is_track = request.sort == "questions"
    return NewOptions(
        places=None if is_track else file,
        questions=file if is_track else None,
        ladders=request.ladders,
        minutes=request.minutes,
        tables_only=True,
        language=request.language,
        title=request.title,
        hints=Hints("table"),
    )
