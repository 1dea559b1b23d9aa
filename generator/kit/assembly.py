"""Which pages and drawings go into which file of a kit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.game import AnyGame
from playpress.content.model.ids import digest
from playpress.kit.edition import Edition
from playpress.kit.order import Order
from playpress.kit.selection import Selection, select
from playpress.layouts.drawing.shapes import Component, Drawing, drawing
from playpress.layouts.render.pdf import Bookmark, Duplex, render_pdf
from playpress.layouts.sheets.alignment import alignment_sheet
from playpress.layouts.sheets.board_sheets import board_sheets, whole_board
from playpress.layouts.sheets.book_sheets import booklet, leaves_a_page, reading_pages
from playpress.layouts.sheets.card_sheets import card_sheets
from playpress.layouts.sheets.guide import guide
from playpress.layouts.sheets.pages import Page, Press, two_sided
from playpress.layouts.sheets.piece_sheets import piece_sheets

FILES = {
    "rulebook": "rulebook.pdf",
    "score": "score-sheet.pdf",
    "board": "board-sheets.pdf",
    "cards": "cards.pdf",
    "tokens": "tokens.pdf",
    "box": "box.pdf",
    "booklet": "rulebook-booklet.pdf",
    "alignment": "alignment.pdf",
}
KIT, WHOLE_BOARD, REPRINT = "kit.pdf", "board.pdf", "reprint.pdf"
IN_KIT = ("rulebook", "score", "board", "cards", "tokens", "box")
TO_CUT = ("board", "cards", "tokens", "box")
LONGEST_FILE_NAME = 150  # bytes, well short of what any file system allows


@dataclass(frozen=True)
class Document:
    """A PDF."""

    pages: Sequence[Page]
    bookmarks: Sequence[Bookmark] = ()
    duplex: Duplex = "Simplex"


@dataclass(frozen=True)
class Figure:
    """An SVG, of a component or of a sheet."""

    drawing: Drawing
    title: str
    component: str | None = None


class Assembly:
    """One game's kit as drawings. `game` is already narrowed to the order's mode and players."""

    def __init__(self, game: AnyGame, order: Order, version: str) -> None:
        self.order = order
        self.edition = Edition(game, order.printing)
        self.press = Press(order.printing, self.edition.theme, game.title, version)

    def __reduce__(self) -> tuple[type["Assembly"], tuple[AnyGame, Order, str]]:
        """Drawings do not travel to a spawned worker: it draws them again."""
        return Assembly, (self.edition.game, self.order, self.press.version)

    @cached_property
    def selection(self) -> Selection:
        return select(self.order.only, self.edition.parts)

    @cached_property
    def piles(self) -> list[list[Component]]:
        """The chosen cards, deck by deck."""
        chosen = self.selection.cards
        decks = self.edition.parts.decks if "cards" in self.selection.parts else ()
        return [[card for card in d.cards if chosen is None or card.id in chosen] for d in decks]

    @cached_property
    def sheets(self) -> Mapping[str, Sequence[Page]]:
        """The pages of each chosen part that the game has."""
        edition, press = self.edition, self.press
        parts, score = edition.parts, edition.parts.score_sheet
        backs = press.printing.backs == "duplex" and any(card.back for card in parts.cards)
        impose: dict[str, Callable[[], list[Page]]] = {
            "rulebook": lambda: reading_pages(edition.leaves, "rulebook", press),
            "score": lambda: reading_pages([score] if score else [], "score", press, "alone"),
            "board": lambda: board_sheets(parts.board, press) if parts.board else [],
            "cards": lambda: card_sheets(self.piles, press),
            "tokens": lambda: piece_sheets(parts.pieces, "tokens", press),
            "box": lambda: piece_sheets(edition.boxes, "box", press),
            "booklet": lambda: booklet(edition.leaves, press) if len(edition.leaves) > 1 else [],
            "alignment": lambda: alignment_sheet(press) if backs else [],
        }
        sheets = {
            part: pages
            for part in impose
            if part in self.selection.parts and (pages := impose[part]())
        }
        if not sheets:
            wanted = " or ".join(self.order.only) or "component"
            message = f"{edition.game.title} has no {wanted} to print."
            raise GameError(error("part-unknown", NOWHERE, message, fix="Choose another part."))
        return sheets

    @cached_property
    def documents(self) -> dict[str, Document]:
        if "pdf" not in self.order.formats:
            return {}
        documents = {} if self.order.only else {KIT: self._whole_kit()}
        if "board" in self.sheets and (board := self.edition.parts.board):
            documents[WHOLE_BOARD] = Document([whole_board(board, self.press)])
        for part, pages in self.sheets.items():
            if part == "booklet":
                documents[FILES[part]] = Document(pages, duplex="DuplexFlipShortEdge")
            elif any(page.side == "back" for page in pages):
                documents[FILES[part]] = Document(two_sided(pages), duplex=self.duplex)
            else:
                documents[FILES[part]] = Document(
                    pages, self._chapters(0) if part == "rulebook" else ()
                )
        return documents

    @property
    def duplex(self) -> Duplex:
        printing = self.order.printing
        if printing.backs != "duplex":
            return "Simplex"
        return "DuplexFlipLongEdge" if printing.flip == "long" else "DuplexFlipShortEdge"

    def _whole_kit(self) -> Document:
        press = self.press
        pages = [Page(drawing(press.printing.upright), "guide")]
        pages += [page for part in IN_KIT for page in self.sheets.get(part, ())]
        job = two_sided(pages) if press.printing.backs == "duplex" else pages
        kinds = {piece.kind for piece in self.edition.parts.pieces}
        job[0] = reading_pages([guide(job, kinds, press)], "guide", press, "alone")[0]
        bookmarks: list[Bookmark] = []
        for number, page in enumerate(job, 1):
            if number == 1 or page.part != job[number - 2].part:
                bookmarks.append(Bookmark(press.theme.words(f"parts.{page.part}"), number))
                bookmarks += self._chapters(number - 1, level=1) if page.part == "rulebook" else []
        return Document(job, bookmarks, self.duplex)

    def _chapters(self, pages_before: int, level: int = 0) -> list[Bookmark]:
        book = self.edition.book
        together = leaves_a_page(self.edition.leaves[0], self.press)
        return [
            Bookmark(mark.title, pages_before + (mark.page - 1) // together + 1, mark.level + level)
            for mark in (book.bookmarks if book else ())
        ]

    @cached_property
    def figures(self) -> dict[str, Figure]:
        return dict(self._figures()) if "svg" in self.order.formats else {}

    def _figures(self) -> Iterator[tuple[str, Figure]]:
        board = self.edition.parts.board if "board" in self.sheets else None
        cards = [card for pile in self.piles for card in pile]
        backs = {card.back.id: card.back for card in cards if card.back}
        for component in (*([board] if board else ()), *cards, *backs.values()):
            yield (
                f"svg/{file_name(component.id)}.svg",
                Figure(component.drawing, component.name, component.id),
            )
        for part in TO_CUT:
            number = 0
            for page in self.sheets.get(part, ()):
                number += page.side != "back"
                name = f"{part}-{number:02}" + "-back" * (page.side == "back")
                yield f"svg/sheets/{name}.svg", Figure(page.drawing, f"{self.press.title}: {name}")

    def render(self, name: str) -> bytes:
        """One of `documents` or `figures`."""
        press, grey = self.press, self.press.theme.grey
        if document := self.documents.get(name):
            pages = [page.drawing for page in document.pages]
            return render_pdf(
                pages,
                title=press.title,
                grey=grey,
                bookmarks=document.bookmarks,
                duplex=document.duplex,
            )
        from playpress.layouts.render.svg import render_svg

        figure = self.figures[name]
        notes = {"version": press.version} | (
            {"component": figure.component} if figure.component else {}
        )
        return render_svg(figure.drawing, title=figure.title, grey=grey, notes=notes)


def file_name(component_id: str) -> str:
    """An id as a name that is safe on any system: flat, never a device's, and not too long."""
    name = component_id.replace("/", "-")
    if len(name.encode()) <= LONGEST_FILE_NAME:
        return name
    return f"{name.encode()[: LONGEST_FILE_NAME - 9].decode(errors='ignore')}-{digest(name, 8)}"
