"""Works out the least to print, and to take out, to turn an old kit into a new one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playpress.changes.board import Patch, Repair, repair
from playpress.changes.essential import (
    essential_repair,
    good_enough,
    reworded_leaves,
    without_marked_decks,
)
from playpress.changes.version import (
    BOARD,
    DrawnSnapshot,
    KitSnapshot,
    SnapshotItem,
    Version,
    snapshot_of_manifest,
)
from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.remedies import Advice, AtTerminal
from playpress.kit.layout import KitLayout, PdfFile
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on
from playpress.layouts.sheets.board_sheets import board_sheets
from playpress.layouts.sheets.book_sheets import reading_pages
from playpress.layouts.sheets.card_sheets import card_sheets
from playpress.layouts.sheets.kit_parts import OWN_BOARDS, KitPart
from playpress.layouts.sheets.pages import Page
from playpress.layouts.sheets.piece_sheets import own_piece_sheets, piece_sheets, piece_steps
from playpress.layouts.sheets.reprint import OldComponent, ReprintInstructions, reprint_job
from playpress.layouts.sheets.reprint_stickers import Sticker, sticker_sheets
from playpress.results import Reprint


class Replacement(NamedTuple):
    """The items to take out and to put in, each with the count of the copies that go or come."""

    out: tuple[SnapshotItem, ...]
    into: tuple[SnapshotItem, ...]


@dataclass(frozen=True)
class ReprintPlan:
    """All that must be printed or taken out since an old version. It is false if nothing must."""

    since: str
    cards: Replacement
    pieces: Replacement
    """With the score sheet, and the boards of the game's owner."""
    patches: tuple[Patch, ...]
    board: Mapping[int, Page]
    """The sheets to print again, by number."""
    leaves: tuple[int, ...]
    spare_leaves: tuple[int, ...]
    """The old rulebook's pages past the end of the new one."""
    outgrown: tuple[str, ...]
    """The names of the boxes that are too small now."""
    whole_decks: bool
    """No old card stays."""
    answers: bool
    """Whether the list of answers has changed. It is printed whole."""
    skipped: Mapping[str, int] = field(default_factory=dict)
    """What an essential reprint leaves in its old look, counted by what it is called."""

    def __bool__(self) -> bool:
        swapped = (*self.cards, *self.pieces)
        return any(
            (*swapped, self.patches, self.board, self.leaves, self.spare_leaves, self.answers)
        )

    def summary(self) -> Reprint:
        """Give the plan as the ids and numbers that the manifest and the result record."""
        return Reprint(
            since=self.since,
            cards={item.id: item.count for item in self.cards.into},
            pieces={item.id: item.count for item in self.pieces.into},
            take_out={item.id: item.count for item in (*self.cards.out, *self.pieces.out)},
            stickers={patch.new.id: patch.old.id for patch in self.patches},
            board_sheets=tuple(self.board),
            rulebook_pages=self.leaves,
            outgrown=self.outgrown,
        )


def plan_reprint(since: Version, layout: KitLayout) -> ReprintPlan:
    """Plan the reprint that turns a kit of the version `since` into the kit of `layout`."""
    options, drawings = layout.options, layout.drawings
    if since.game and since.game.kind != drawings.game.kind:
        message = f"Version {since.code} is {since.game.title}, which is another kind of game."
        fix = Advice(AtTerminal("Give --since", "Choose"), " an earlier version of this game.")
        raise GameError(error("version-unrelated", NOWHERE, message, fix=fix))
    old, new = since.snapshot(options.scope, options.printing), DrawnSnapshot(drawings)
    parts = drawings.parts
    sheets = board_sheets(parts.board, layout.context) if parts.board else []
    mended = repair(old, new, [page.tile.window for page in sheets if page.tile])
    book = _printed_leaves(since, old, new)
    leaves = tuple(n for n, leaf in enumerate(new.leaves, 1) if leaf not in book[n - 1 : n])
    card_kinds = _card_kinds(parts, old)
    old_cards = [item for item in old.items.values() if item.kind in card_kinds]
    old_pieces, new_pieces = _pieces(old, new, card_kinds)
    new_cards = [new.items[card.id] for card in parts.cards]

    def plan(kept: set[str], mended: Repair, leaves: tuple[int, ...]) -> ReprintPlan:
        cards = _replacement(old_cards, new_cards, kept)
        return ReprintPlan(
            since=since.code,
            cards=cards,
            pieces=_replacement(old_pieces, new_pieces, kept),
            patches=mended.patches,
            board={number + 1: sheets[number] for number in mended.sheets},
            leaves=leaves,
            spare_leaves=tuple(range(len(new.leaves) + 1, len(book) + 1)),
            outgrown=tuple(_outgrown(old, new)) if cards.into else (),
            whole_decks=cards.out == tuple(old_cards),
            answers=bool(new.answers) and old.answers != new.answers,
        )

    whole = plan(set(), mended, leaves)
    if not options.essential:
        return whole
    kept = without_marked_decks(good_enough(old, new), old, new)
    leaves = reworded_leaves(leaves, old, new) if list(book) == list(old.leaves) else leaves
    least = plan(kept, essential_repair(mended, kept, old, new), leaves)
    return replace(
        least, skipped=dict(Counter(whole.summary().counts) - Counter(least.summary().counts))
    )


def _printed_leaves(since: Version, old: KitSnapshot, new: KitSnapshot) -> Sequence[str]:
    """Give the fingerprints of the rulebook's pages that the new ones must join.

    An earlier release may have broken its pages elsewhere. That alone calls for no reprint, but a
    page that the game has changed must then come with all the others that moved.
    """
    if old.leaves == new.leaves or since.manifest is None:
        return old.leaves
    return snapshot_of_manifest(since.manifest).leaves or old.leaves


def _card_kinds(parts: Parts, old: KitSnapshot) -> set[str]:
    earlier = old.drawings.parts.cards if old.drawings else []
    return {card.kind.name for card in (*parts.cards, *earlier)}


def _replacement(
    old: Iterable[SnapshotItem], new: Iterable[SnapshotItem], kept: set[str]
) -> Replacement:
    """Work out which copies go out and which come in.

    Only their looks are compared: a card that just has a new id need not be printed again.
    Those whose ids are `kept` count as looking new already.
    """
    wanted = list(new)
    looks = {item.id: item.fingerprint for item in wanted if item.id in kept}
    had = [replace(item, fingerprint=looks.get(item.id, item.fingerprint)) for item in old]
    return Replacement(tuple(_surplus(had, wanted)), tuple(_surplus(wanted, had)))


def _surplus(items: list[SnapshotItem], others: list[SnapshotItem]) -> Iterator[SnapshotItem]:
    matched: Counter[str] = Counter()
    for other in others:
        matched[other.fingerprint] += other.count
    for item in items:
        shared = min(item.count, matched[item.fingerprint])
        matched[item.fingerprint] -= shared
        if item.count > shared:
            yield replace(item, count=item.count - shared)


def _pieces(
    old: KitSnapshot, new: DrawnSnapshot, card_kinds: set[str]
) -> Iterator[list[SnapshotItem]]:
    """Yield the old pieces and then the new ones.

    Each fingerprint takes in those of what lies on the piece, such as a die's faces.
    """
    parts = new.drawings.parts
    inlaid = {whole.id: list(places_on(whole)) for whole in parts.pieces}
    inner = [*new.places, *(name for names in inlaid.values() for name in names)]
    other_kinds = {*card_kinds, *(new.items[name].kind for name in inner)}

    def with_inlays(item: SnapshotItem, snapshot: KitSnapshot) -> SnapshotItem:
        looks = (
            snapshot.items[n].fingerprint for n in inlaid.get(item.id, ()) if n in snapshot.items
        )
        return replace(item, fingerprint=item.fingerprint + "".join(looks))

    for snapshot in (old, new):
        yield [
            with_inlays(i, snapshot)
            for i in snapshot.items.values()
            if i.kind not in other_kinds and i.id != BOARD
        ]


def _outgrown(old: KitSnapshot, new: KitSnapshot) -> Iterator[str]:
    for name, box in new.boxes.items():
        was = old.boxes.get(name)
        if was and (box.count > was.count or box.width > was.width + 0.01):
            yield box.name


def reprint_document(plan: ReprintPlan, layout: KitLayout) -> PdfFile:
    """Lay out reprint.pdf: its instructions, the parts in kit.pdf's order, then the stickers."""
    context, drawings = layout.context, layout.drawings
    parts, loose = drawings.parts, _copies(plan.pieces.into)
    score = [piece for piece in loose if parts.score_sheet and piece.id == parts.score_sheet.id]
    boards = [piece for piece in loose if piece.kind.name == BOARD]
    own = [piece for piece in loose if piece.kind.form is Form.PIECE]
    others = {*score, *boards, *own}
    tokens = [piece for piece in loose if piece not in others]
    stickers = [
        Sticker(new, _old(patch.old), patch.box)
        for patch in plan.patches
        if (new := patch.new.component)
    ]
    leaves = [drawings.leaves[number - 1] for number in plan.leaves]
    pages = [
        *reading_pages(leaves, KitPart.RULEBOOK, context, "alone"),
        *reading_pages(score, KitPart.SCORE, context, "alone"),
        *reading_pages(drawings.answers if plan.answers else (), KitPart.ANSWERS, context, "alone"),
        *plan.board.values(),
        *(page for board in boards for page in board_sheets(board, context)),
        *card_sheets([_copies(plan.cards.into)], context),
        *own_piece_sheets(own, context),
        *piece_sheets(tokens, KitPart.TOKENS, context),
        *(sticker_sheets(stickers, parts.board, context) if parts.board else ()),
    ]
    instructions = ReprintInstructions(
        since=plan.since,
        take_out=[_old(item) for item in (*plan.cards.out, *plan.pieces.out)],
        all_cards=len(plan.cards.out) if plan.whole_decks else 0,
        counts={
            KitPart.CARDS: sum(item.count for item in plan.cards.into),
            "stickers": len(stickers),
            KitPart.TOKENS: sum(piece.count for piece in tokens),
            KitPart.PIECES: sum(piece.count for piece in own),
            OWN_BOARDS: sum(board.count for board in boards),
        },
        numbers={KitPart.BOARD: list(plan.board), KitPart.RULEBOOK: plan.leaves},
        spare_leaves=plan.spare_leaves,
        outgrown=plan.outgrown,
        skips=bool(plan.skipped),
        piece_steps=piece_steps(own, context.printing),
    )
    job = reprint_job(instructions, pages, context)
    two_sided = any(page.side == "back" for page in job)
    return PdfFile(job, "reprint", duplex=layout.duplex if two_sided else "Simplex")


def _copies(items: Iterable[SnapshotItem]) -> list[Component]:
    return [replace(item.component, count=item.count) for item in items if item.component]


def _old(item: SnapshotItem) -> OldComponent:
    return OldComponent(item.name, item.count, item.component.drawing if item.component else None)
