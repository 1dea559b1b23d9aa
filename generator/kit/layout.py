"""Decides which pages and drawings go into which file of a kit, and which `--only` picks out."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple

from playpress.content.model.findings import NOWHERE, Finding, GameError, error
from playpress.content.model.messages import did_you_mean
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import KIT, WHOLE_BOARD, file_name, pdf_title
from playpress.kit.options import BuildOptions
from playpress.layouts.components.parts import Deck, Parts
from playpress.layouts.drawing.miniature import as_cut_out
from playpress.layouts.drawing.shapes import Component, Drawing, drawing
from playpress.layouts.render.pdf import Bookmark, Duplex, Shared, render_pdf
from playpress.layouts.render.picture_uses import PictureUse, picture_uses
from playpress.layouts.render.rasters import PRINT_DPI, raster_for
from playpress.layouts.sheets.alignment import alignment_sheet
from playpress.layouts.sheets.board_sheets import board_sheets, whole_board
from playpress.layouts.sheets.book_sheets import booklet, leaves_per_page, reading_pages
from playpress.layouts.sheets.card_sheets import card_sheets
from playpress.layouts.sheets.guide import guide, without_token_sheet
from playpress.layouts.sheets.kit_parts import FILES, IN_KIT, ON_CARD, KitPart
from playpress.layouts.sheets.pages import Page, PrintContext, tumbled, two_sided
from playpress.layouts.sheets.piece_sheets import own_piece_sheets
from playpress.layouts.sheets.token_sheets import token_sheets


class Selection(NamedTuple):
    """The parts of a kit that are to be built, and which of each part's components."""

    parts: frozenset[str]
    chosen: Mapping[str, frozenset[str]] = MappingProxyType({})
    """The ids of the components, by each part of which not all are wanted."""

    def among(self, part: KitPart, components: Iterable[Component]) -> list[Component]:
        """List those of a part's components that are wanted."""
        ids = self.chosen.get(part) if part in self.parts else ()
        return [each for each in components if ids is None or each.id in ids]


def select(only: Sequence[str], parts: Parts) -> Selection:
    """Resolve the names in `only`: each a part, a deck, a set of pieces or a board, or an id."""
    if not only:
        return Selection(frozenset(FILES))
    members = {
        KitPart.CARDS: parts.cards,
        KitPart.PIECES: parts.own_pieces,
        KitPart.BOARD: parts.own_boards,
    }
    known = {each.id: {each.id} for components in members.values() for each in components}
    known |= {board.id.partition("/")[2]: {board.id} for board in parts.own_boards}
    known |= {each.name: {card.id for card in each.cards} for each in parts.sets}
    wanted = [unicodedata.normalize("NFC", name).strip().lower() for name in only]
    # A deck that is called "answers" or "pieces" is meant before the part of that name.
    files = FILES.keys() - ({KitPart.ANSWERS, KitPart.PIECES} & known.keys())
    if unknown := [name for name in wanted if name not in files and name not in known]:
        raise GameError(*(_unknown(name, [*FILES, *known]) for name in unknown))
    whole = {name for name in wanted if name in files}
    # A set of pieces that is called "tokens" comes with the part of that name.
    ids = {
        each
        for name in wanted
        if name not in files - {KitPart.TOKENS}
        for each in known.get(name, ())
    }
    if KitPart.RULEBOOK in whole:
        whole.add(KitPart.BOOKLET)
    chosen: dict[str, frozenset[str]] = {
        part: own
        for part, components in members.items()
        if part not in whole and (own := frozenset(c.id for c in components if c.id in ids))
    }
    return Selection(frozenset({*whole, *chosen}), chosen)


def _unknown(name: str, known: list[str]) -> Finding:
    fix = f"Name a deck, a card by its id in manifest.json, or one of: {', '.join(FILES)}."
    message = f"This game has no part or card {name!r}."
    return error("part-unknown", NOWHERE, message, fix=did_you_mean(name, known, fix))


@dataclass(frozen=True)
class PdfFile:
    """The pages, bookmarks and duplex setting of a PDF that is yet to be rendered."""

    pages: Sequence[Page]
    part: str | None
    """The key, among the `parts` of the words, of what its title adds to the game's."""
    bookmarks: Sequence[Bookmark] = ()
    duplex: Duplex = "Simplex"


@dataclass(frozen=True)
class SvgFile:
    """The drawing and title of an SVG, of a component or a sheet, that is yet to be rendered."""

    drawing: Drawing
    title: str
    component: str | None = None


class KitLayout:
    """Lays one game's kit out as the pages and drawings of each file.

    The `drawings` have the mode, the players and the printing of `options`.
    """

    def __init__(self, drawings: GameDrawings, options: BuildOptions, version: str) -> None:
        self.drawings, self.options = drawings, options
        self.context = PrintContext(options.printing, drawings.theme, drawings.game.title, version)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without the pages, which a spawned worker lays out again."""
        return KitLayout, (self.drawings, self.options, self.context.version)

    @cached_property
    def selection(self) -> Selection:
        return select(self.options.only, self.drawings.parts)

    @cached_property
    def piles(self) -> list[list[Component]]:
        """The chosen cards, deck by deck."""
        return self._chosen(KitPart.CARDS, self.drawings.parts.decks)

    @cached_property
    def pieces(self) -> list[Component]:
        """The chosen pieces of the game's owner."""
        return list(chain(*self._chosen(KitPart.PIECES, self.drawings.parts.piece_sets)))

    @cached_property
    def boards(self) -> list[Component]:
        """The chosen boards."""
        return self.selection.among(KitPart.BOARD, self.drawings.parts.all_boards)

    def _chosen(self, part: KitPart, sets: Iterable[Deck]) -> list[list[Component]]:
        piles = [self.selection.among(part, each.cards) for each in sets]
        if self.options.order == "rows":
            for pile in piles:
                pile.sort(key=lambda card: (str(card.source.whole_file), card.source.row or 0))
        return piles

    @cached_property
    def sheets(self) -> Mapping[str, Sequence[Page]]:
        """The pages of each chosen part that the game has."""
        drawings, context = self.drawings, self.context
        parts, score = drawings.parts, drawings.parts.score_sheet
        backs = context.printing.backs == "duplex" and any(
            back.drawing.cut_as != "standee" for back in parts.backs
        )
        impose: dict[KitPart, Callable[[], list[Page]]] = {
            KitPart.RULEBOOK: lambda: reading_pages(drawings.leaves, KitPart.RULEBOOK, context),
            KitPart.SCORE: lambda: reading_pages(
                [score] if score else [], KitPart.SCORE, context, "alone"
            ),
            KitPart.ANSWERS: lambda: reading_pages(drawings.answers, KitPart.ANSWERS, context),
            KitPart.BOARD: lambda: [
                page for board in self.boards for page in board_sheets(board, context)
            ],
            KitPart.CARDS: lambda: card_sheets(
                [list(chain(*self.piles))] if context.printing.compact else self.piles, context
            ),
            KitPart.PIECES: lambda: own_piece_sheets(self.pieces, context),
            KitPart.TOKENS: lambda: token_sheets(parts.pieces, KitPart.TOKENS, context),
            KitPart.BOX: lambda: token_sheets(drawings.boxes, KitPart.BOX, context),
            KitPart.BOOKLET: lambda: (
                booklet(drawings.leaves, context) if len(drawings.leaves) > 1 else []
            ),
            KitPart.ALIGNMENT: lambda: alignment_sheet(context) if backs else [],
        }
        sheets: dict[str, Sequence[Page]] = {
            part: pages
            for part, make in impose.items()
            if part in self.selection.parts and (pages := make())
        }
        if not sheets:
            wanted = " or ".join(self.options.only) or "component"
            message = f"{drawings.game.title} has no {wanted} to print."
            raise GameError(error("part-unknown", NOWHERE, message, fix="Choose another part."))
        return sheets

    @cached_property
    def documents(self) -> dict[str, PdfFile]:
        """The kit's PDFs, by file name."""
        if "pdf" not in self.options.formats:
            return {}
        documents = {} if self.options.only else {KIT: self._whole_kit()}
        if boards := [whole_board(board, self.context) for board in self.boards]:
            documents[WHOLE_BOARD] = PdfFile(boards, "whole_board")
        for part, pages in self.sheets.items():
            if part == KitPart.BOOKLET:
                documents[FILES[part]] = PdfFile(pages, part, duplex="DuplexFlipShortEdge")
            elif any(page.side == "back" for page in pages):
                documents[FILES[part]] = PdfFile(two_sided(pages), part, duplex=self.duplex)
            else:
                chapters = self._chapters(0) if part == KitPart.RULEBOOK else ()
                documents[FILES[part]] = PdfFile(pages, part, chapters)
        return documents

    @property
    def duplex(self) -> Duplex:
        printing = self.options.printing
        if printing.backs != "duplex":
            return "Simplex"
        return "DuplexFlipLongEdge" if printing.flip == "long" else "DuplexFlipShortEdge"

    def _whole_kit(self) -> PdfFile:
        context = self.context
        pages = [Page(drawing(context.printing.upright), KitPart.GUIDE)]
        pages += [page for part in IN_KIT for page in self.sheets.get(part, ())]
        job = without_token_sheet(pages, self.drawings.parts) if context.printing.compact else pages
        if context.printing.backs == "duplex":
            job = two_sided(pages) if context.printing.flip == "long" else tumbled(two_sided(pages))
        instructions = guide(job, self.drawings.parts, context)
        job[0] = reading_pages([instructions], KitPart.GUIDE, context, "alone")[0]
        bookmarks: list[Bookmark] = []
        for number, page in enumerate(job, 1):
            if number == 1 or page.part != job[number - 2].part:
                bookmarks.append(Bookmark(context.theme.words(f"parts.{page.part}"), number))
                if page.part == KitPart.RULEBOOK:
                    bookmarks += self._chapters(number - 1, level=1)
        return PdfFile(job, None, bookmarks, self.duplex)

    def _chapters(self, pages_before: int, level: int = 0) -> list[Bookmark]:
        book = self.drawings.book
        together = leaves_per_page(self.drawings.leaves[0], self.context)
        return [
            Bookmark(mark.title, pages_before + (mark.page - 1) // together + 1, mark.level + level)
            for mark in (book.bookmarks if book else ())
        ]

    @cached_property
    def figures(self) -> dict[str, SvgFile]:
        """The kit's SVGs, by file name."""
        return dict(self._figures()) if "svg" in self.options.formats else {}

    def _figures(self) -> Iterator[tuple[str, SvgFile]]:
        cards = [*chain(*self.piles), *self.pieces]
        backs = {card.back.id: card.back for card in cards if card.back}
        for component in (*self.boards, *cards, *backs.values()):
            art = as_cut_out(component.drawing)
            yield f"svg/{file_name(component.id)}.svg", SvgFile(art, component.name, component.id)
        for part in ON_CARD:
            number = 0
            for page in self.sheets.get(part, ()):
                if page.side != "back":
                    number += 1
                suffix = "-back" if page.side == "back" else ""
                name = f"{part}-{number:02}{suffix}"
                title = f"{self.context.title}: {name}"
                yield f"svg/sheets/{name}.svg", SvgFile(page.drawing, title)

    def prepare(self) -> None:
        """Do now what each worker that renders would otherwise do for itself."""
        _ = self.shared
        if self.figures:
            import_module("playpress.layouts.render.svg")

    @cached_property
    def pictures(self) -> dict[str, PictureUse]:
        """How the sheets use each picture, by its name in a file."""
        pages = (page.drawing for pages in self.sheets.values() for page in pages)
        return picture_uses(pages) if self.drawings.game.pictures else {}

    def scale_picture(self, name: str) -> None:
        """Put one of `pictures` in the cache, at the size of its print."""
        raster_for(self.pictures[name], PRINT_DPI, grey=self.context.theme.grey)

    def render(self, name: str) -> bytes:
        """Render one of `documents` or `figures`."""
        if document := self.documents.get(name):
            return self.render_document(document)
        from playpress.layouts.render.svg import render_svg

        figure, notes = self.figures[name], {"version": self.context.version}
        if figure.component:
            notes["component"] = figure.component
        grey = self.context.theme.grey
        return render_svg(figure.drawing, title=figure.title, grey=grey, notes=notes)

    def render_document(self, document: PdfFile) -> bytes:
        """Render a PDF with its title, and the kit's language and ink."""
        game = self.drawings.game
        return render_pdf(
            [page.drawing for page in document.pages],
            title=pdf_title(game, f"parts.{document.part}") if document.part else game.title,
            language=game.printed_language,
            grey=self.context.theme.grey,
            bookmarks=document.bookmarks,
            duplex=document.duplex,
            shared=self.shared if document.part in (None, *IN_KIT) else None,
        )

    @cached_property
    def shared(self) -> Shared | None:
        """The fonts and art of kit.pdf. Its parts' files have them too, to be read back with it."""
        kit = self.documents.get(KIT)
        return Shared.of([page.drawing for page in kit.pages]) if kit else None
