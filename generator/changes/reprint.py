"""Works out the least to print, and to take out, to turn an old kit into a new one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playpress.changes.board import Patch, Repair, repair
from playpress.changes.essential import (
    in_growing_decks,
    leaves_alike,
    misfits,
    playing_alike,
    restyled,
)
from playpress.changes.version import BOARD, DrawnSnapshot, KitSnapshot, SnapshotItem, Version
from playpress.content.model.findings import NOWHERE, Finding, GameError, Source, error, warning
from playpress.content.model.remedies import Advice, AtTerminal, Option, sentences
from playpress.kit.file_names import REPRINT
from playpress.kit.layout import KitLayout, PdfFile
from playpress.kit.manifest import Leftovers
from playpress.kit.options import BuildOptions
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.sheets.board_sheets import board_sheets
from playpress.layouts.sheets.book_sheets import reading_pages
from playpress.layouts.sheets.card_sheets import card_sheets
from playpress.layouts.sheets.kit_parts import OWN_BOARDS, KitPart
from playpress.layouts.sheets.pages import Page
from playpress.layouts.sheets.piece_sheets import own_piece_sheets, piece_steps
from playpress.layouts.sheets.reprint import (
    OldComponent,
    ReprintInstructions,
    Sticker,
    reprint_job,
    sticker_sheets,
)
from playpress.layouts.sheets.token_sheets import token_sheets
from playpress.results import Reprint

MATCHING = ("paper", "backs", "ink")
"""The print options in which a reprint should be like its kit."""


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
    answers: int
    """The pages of the list of answers, which is printed whole if it has changed."""
    leftovers: Leftovers
    """How the kit will still differ from a fresh one."""
    catches_up: bool = False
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
            answer_pages=self.answers,
            spare_pages=self.spare_leaves,
            catches_up=self.catches_up,
        )


def plan_reprint(since: Version, layout: KitLayout) -> ReprintPlan:
    """Plan the reprint that turns a kit of the version `since` into the kit of `layout`."""
    options, drawings = layout.options, layout.drawings
    if since.game and since.game.kind != drawings.game.kind:
        message = f"Version {since.code} is {since.game.title}, which is another kind of game."
        fix = Advice(AtTerminal("Give --since", "Choose"), " an earlier version of this game.")
        raise GameError(error("version-unrelated", NOWHERE, message, fix=fix))
    planner = _Planner(since, layout)
    whole = planner.whole()
    if not options.essential:
        return whole
    least = planner.essential()
    skipped = Counter(whole.summary().counts) - Counter(least.summary().counts)
    return replace(least, skipped=dict(skipped))


class _Planner:
    """Holds the kit on the table against the new one."""

    def __init__(self, since: Version, layout: KitLayout) -> None:
        options, board = layout.options, layout.drawings.parts.board
        self._since = since
        self._left = since.build.leftovers if since.build else Leftovers()
        self._old = since.snapshot(options.scope, options.printing, self._left.looks)
        self._new = DrawnSnapshot(layout.drawings, with_unprinted_backs=not self._old.drawings)
        self._sheets = board_sheets(board, layout.context) if board else []
        self._windows = [page.tile.window for page in self._sheets if page.tile]
        before = since.build.printing if since.build else options.printing
        is_cut_otherwise = board is not None and self._windows != [
            page.tile and page.tile.window
            for page in board_sheets(board, replace(layout.context, printing=before))
        ]
        all_or_none = is_cut_otherwise or self._left.crossed_lanes
        self._repair = repair(self._old, self._new, self._windows, all_or_none=all_or_none)

    def whole(self) -> ReprintPlan:
        """Plan to replace all that differs."""
        return replace(self._plan(set(), self._repair), catches_up=bool(self._left.looks))

    def essential(self) -> ReprintPlan:
        """Plan to replace only what plays differently, or would give a new card away."""
        old, new = self._old, self._new
        styled = restyled(old, new)
        alike = playing_alike(styled, new)
        odd = {*self._left.misfits, *misfits(old, new), *misfits(old, styled or new)}
        kept = alike - odd.intersection(in_growing_decks(alike, old, new))
        on_board = {BOARD, *new.places}
        mended = self._stickers_alone(styled, odd) if styled else None
        if mended is None:
            mended, kept = self._repair, kept - on_board
        else:
            kept |= on_board - {patch.new.id for patch in mended.patches}
        if styled and _looks(styled.answers) == _looks(new.answers):
            kept |= new.answers.keys()
        if list(self._book()) == list(old.leaves):
            kept |= leaves_alike(old, styled, new)
        plan = self._plan(kept, mended)
        looks = tuple(sorted(kept.intersection(self._differing())))
        left = replace(plan.leftovers, looks=looks, misfits=tuple(n for n in looks if n in odd))
        return replace(plan, leftovers=left)

    def _stickers_alone(self, styled: DrawnSnapshot, odd: set[str]) -> Repair | None:
        """Mend the old board wherever its places are, or give None if stickers cannot."""
        mended = repair(styled, self._new, self._windows)
        if mended.sheets or any(patch.old.id in odd for patch in mended.patches):
            return None
        patches = (patch._replace(old=self._old.items[patch.old.id]) for patch in mended.patches)
        return mended._replace(patches=tuple(patches))

    def _differing(self) -> Iterator[str]:
        """Yield the ids of all that does not look on the table as it does in the new kit."""
        old, new = self._old, self._new
        had = _looks({**old.items, **old.answers})
        seen = set(had.values())
        for name, look in _looks({**new.items, **new.answers}).items():
            is_there = had[name] == look if name in had else look in seen
            if self._repair.sheets if name == BOARD else not is_there:
                yield name
        yield from (leaf.id for leaf in self._changed_leaves().values())

    def _book(self) -> Sequence[str]:
        """Give the fingerprints of the rulebook's pages that the new ones must join.

        An earlier release may have broken its pages elsewhere. That alone calls for no reprint,
        but a page that the game has changed must then come with all the others that moved.
        """
        leaves, build = self._old.leaves, self._since.build
        return build.leaves if build and build.leaves and leaves != self._new.leaves else leaves

    def _changed_leaves(self) -> dict[int, Component]:
        book, pages = self._book(), zip(self._new.drawings.leaves, self._new.leaves, strict=True)
        return {
            number: leaf
            for number, (leaf, look) in enumerate(pages, 1)
            if look not in book[number - 1 : number] or leaf.id in self._left.looks
        }

    def _plan(self, kept: set[str], mended: Repair) -> ReprintPlan:
        """Plan to mend the board so, and to replace what else differs and is not `kept`."""
        old, new = self._old, self._new
        earlier = old.drawings.parts.cards if old.drawings else []
        card_kinds = {card.kind.name for card in (*new.drawings.parts.cards, *earlier)}
        old_cards, old_pieces = _loose(old, card_kinds)
        new_cards, new_pieces = _loose(new, card_kinds)
        if not new.answers:  # the whole list is one thing to take out
            old_pieces += list(old.answers.values())[:1]
        cards = _replacement(old_cards, new_cards, kept)
        are_answers_new = _looks(old.answers) != _looks(new.answers) and not kept & {*new.answers}
        crossed = mended.crosses_lanes or (self._left.crossed_lanes and not mended.sheets)
        return ReprintPlan(
            since=self._since.code,
            cards=cards,
            pieces=_replacement(old_pieces, new_pieces, kept),
            patches=mended.patches,
            board={number + 1: self._sheets[number] for number in mended.sheets},
            leaves=tuple(n for n, leaf in self._changed_leaves().items() if leaf.id not in kept),
            spare_leaves=tuple(range(len(new.leaves) + 1, len(self._book()) + 1)),
            outgrown=tuple(dict.fromkeys(_outgrown(old, new))) if cards.into else (),
            whole_decks=cards.out == tuple(old_cards),
            answers=len(new.answers) if are_answers_new else 0,
            leftovers=Leftovers(crossed_lanes=crossed),
        )


def _looks(items: Mapping[str, SnapshotItem]) -> dict[str, str]:
    return {name: item.fingerprint for name, item in items.items()}


def _loose(kit: KitSnapshot, card_kinds: set[str]) -> tuple[list[SnapshotItem], list[SnapshotItem]]:
    """List a kit's cards, and all else that is no part of its board."""
    fixed = {kit.items[name].kind for name in kit.places}
    items = [item for item in kit.items.values() if item.id != BOARD and item.kind not in fixed]
    return (
        [item for item in items if item.kind in card_kinds],
        [item for item in items if item.kind not in card_kinds],
    )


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


def _outgrown(old: KitSnapshot, new: KitSnapshot) -> Iterator[str]:
    gone = [box.count for name, box in old.boxes.items() if name not in new.boxes]
    for name, box in new.boxes.items():
        was = old.boxes.get(name)
        # A lone tuck box gives way to a tray, or to one that more decks and pieces share.
        if (box.count > was.count or box.width > was.width + 0.01) if was else gone == [1]:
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
        *token_sheets(tokens, KitPart.TOKENS, context),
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


def doubts_of_fit(old: Version, given: BuildOptions, used: BuildOptions) -> Iterator[Finding]:
    """Warn if the options that are `used` are a guess, or are not those of the old kit."""
    source, latest = Source(REPRINT), old.build
    ways = {(_typed(each.fill_in(given)), each.leftovers.looks) for each in old.builds}
    if len(ways) > 1 or (not ways and (old.has_old_code or old.kept_scope)):
        doubt = "has no record of how it was printed. The reprint is for a kit with "
        if latest:
            state = ", which an essential reprint made" if latest.leftovers.looks else ""
            doubt = f"was built in {len(ways)} ways. The reprint is for the latest{state}: "
        message = Advice(f"Version {old.code} {doubt}", _typed(used), ".")
        otherwise = AtTerminal("give its options", "choose how")
        language = None if latest or not old.game else old.game.language
        hint = f" Its language was {language}." if language else ""
        fix = Advice(
            "If your kit was compact, smaller or printed otherwise, ", otherwise, ".", hint
        )
        yield warning("reprint-assumed", source, message, fix=fix)
    before, now = vars((latest or used).printing), vars(used.printing)
    if others := [Option(name, before[name]) for name in MATCHING if before[name] != now[name]]:
        message = Advice(f"Version {old.code} was last built with ", sentences(*others), ".")
        advice = "If that is how it was printed, choose no other, so that the reprint matches."
        yield warning("reprint-unlike", source, message, fix=advice)


def _typed(options: BuildOptions) -> Advice:
    """Spell out the options by which two kits of one game can be told apart."""
    values = {
        "mode": options.mode,
        "players": options.players,
        "language": options.reading.language,
        **{name: getattr(options.printing, name) for name in MATCHING},
    }
    given = (Option(name, str(each)) for name, each in values.items() if each)
    compact = AtTerminal("--compact", "few sheets,") if options.printing.compact else ""
    return sentences(compact, *(o if o.name in MATCHING else AtTerminal(str(o)) for o in given))
