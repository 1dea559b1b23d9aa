"""Builds a kit's manifest from its pages, and merges it with that of an earlier build."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from playpress.content.reading.locate_game import SETTINGS
from playpress.content.reading.reading_options import ReadingOptions
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import REPRINT
from playpress.kit.layout import KitLayout, PdfFile
from playpress.kit.manifest import Entry, Field, FileRecord, Manifest, PageRecord, Placement
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component, Zone
from playpress.layouts.drawing.traverse import zones
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.pages import Page, PrintContext


def build_manifest(
    layout: KitLayout, documents: Mapping[str, PdfFile], hashes: Mapping[str, str]
) -> Manifest:
    """Build the manifest of the files with these hashes. It lists unprinted components too."""
    drawings, options = layout.drawings, layout.options
    known = {component.id: component for component in drawings.parts}
    components, placed = _placed(known, {name: file.pages for name, file in documents.items()})
    coloured = _in_colour(layout, components)

    def entry(component: Component) -> Entry:
        return _entry(component, placed[component.id], coloured.get(component.id, component))

    backs = {card.back.id: card.back for card in components.values() if card.back}
    return Manifest(
        drawings.game.name,
        layout.context.version,
        options.printing,
        options.mode,
        options.players,
        words=drawings.game.words.shipped,
        reading=_as_read(options.reading, drawings),
        whole=not options.only,
        formats=tuple(sorted(set(options.formats))),
        files={
            name: _record(layout, name, documents.get(name), sha256)
            for name, sha256 in hashes.items()
        },
        components=tuple(
            entry(each) for each in components.values() if each.kind.form is not Form.PAGE
        ),
        backs=tuple(map(entry, backs.values())),
        leaves=tuple(entry(each) for each in components.values() if each.kind.form is Form.PAGE),
    )


def manifest_of_sheets(
    name: str, context: PrintContext, files: Mapping[str, Sequence[Page]], hashes: Mapping[str, str]
) -> Manifest:
    """Build the manifest of one-sided sheets that belong to no kit, such as those of a lesson."""
    components, placed = _placed({}, files)
    entries = [
        (each.kind.form, _entry(each, placed[each.id], each)) for each in components.values()
    ]
    return Manifest(
        name,
        context.version,
        context.printing,
        mode=None,
        players=None,
        whole=False,
        formats=("pdf",),
        files={
            file: FileRecord(hashes[file], _page_records(pages)) for file, pages in files.items()
        },
        components=tuple(entry for form, entry in entries if form is not Form.PAGE),
        backs=(),
        leaves=tuple(entry for form, entry in entries if form is Form.PAGE),
    )


def _placed(
    known: Mapping[str, Component], files: Mapping[str, Sequence[Page]]
) -> tuple[dict[str, Component], dict[str, list[Placement]]]:
    """Add the components on these pages to those that are known, and find every copy of each."""
    components, placed = dict(known), defaultdict[str, list[Placement]](list)
    for name, pages in files.items():
        for number, page in enumerate(pages, 1):
            for copy, transform in page.copies:
                box = _rounded(transform.box(copy.drawing.box))
                components.setdefault(copy.component.id, copy.component)
                placed[copy.component.id].append(
                    Placement(name, number, copy.side, *box, transform.degrees)
                )
    return components, placed


def _entry(component: Component, placed: Sequence[Placement], in_colour: Component) -> Entry:
    art, back = component.drawing, component.back
    return Entry(
        component.id,
        component.kind.name,
        component.name,
        component.count,
        fingerprint(in_colour),
        round(art.width, 3),
        round(art.height, 3),
        back.id if back else None,
        tuple(placed),
        _fields(*zones(art.shapes)),
    )


@lru_cache(maxsize=256)  # so that cards of one layout share theirs
def _fields(*turned: tuple[Zone, int]) -> tuple[Field, ...]:
    return tuple(Field(zone.fact, zone.reads, *_rounded(zone.box), turn) for zone, turn in turned)


def _page_records(pages: Sequence[Page]) -> tuple[PageRecord, ...]:
    return tuple(PageRecord(p.part, p.side, *p.drawing.box[2:], p.tile, p.board) for p in pages)


@lru_cache(maxsize=1024)
def _rounded(box: Box) -> Box:
    return Box(*(round(float(length), 3) for length in box))


def _in_colour(layout: KitLayout, wanted: Mapping[str, Component]) -> dict[str, Component]:
    """Give the same components in full colour, since a fingerprint is the same in any ink."""
    drawings = layout.drawings.in_colour
    if drawings is layout.drawings:
        return {}
    found = [*drawings.parts, *drawings.parts.backs]
    found += drawings.boxes if KitPart.BOX in layout.sheets else ()
    found += drawings.answers if KitPart.ANSWERS in layout.sheets else ()
    if any(name.startswith("rulebook/") for name in wanted):
        found += layout.drawings.leaves_in_colour
    return {component.id: component for component in found}


def _record(layout: KitLayout, name: str, document: PdfFile | None, sha256: str) -> FileRecord:
    if document:
        pages = _page_records(document.pages)
    else:
        figure = layout.figures[name]
        pages = (PageRecord(figure.component or "sheet", "alone", *figure.drawing.box[2:]),)
    chosen = layout.selection.chosen.get(pages[0].part) if document and name != REPRINT else None
    return FileRecord(sha256, pages, tuple(sorted(chosen)) if chosen else None)


def merge_manifests(earlier: Manifest, fresh: Manifest, *, keep_reprint: bool) -> Manifest | None:
    """Merge the manifest of a partial build into the earlier one, or give None if they clash.

    They clash if their versions, wording or options differ, since the files would not match.
    """
    if any(
        getattr(earlier, key) != getattr(fresh, key)
        for key in ("version", "printing", "mode", "players", "words")
    ):
        return None
    gone = {*fresh.files, *(() if keep_reprint else [REPRINT])}

    def merged(old: tuple[Entry, ...], new: tuple[Entry, ...]) -> tuple[Entry, ...]:
        entries = {
            entry.id: replace(
                entry, placements=tuple(p for p in entry.placements if p.file not in gone)
            )
            for entry in old
        }
        for entry in new:
            kept = entries[entry.id].placements if entry.id in entries else ()
            entries[entry.id] = replace(entry, placements=kept + entry.placements)
        return tuple(entries.values())

    return replace(
        fresh,
        whole=earlier.whole,
        formats=earlier.formats,
        reprint=earlier.reprint if keep_reprint else fresh.reprint,
        leftovers=earlier.leftovers if keep_reprint else fresh.leftovers,
        files={n: file for n, file in earlier.files.items() if n not in gone} | dict(fresh.files),
        components=merged(earlier.components, fresh.components),
        leaves=merged(earlier.leaves, fresh.leaves),
    )


def _as_read(reading: ReadingOptions, drawings: GameDrawings) -> ReadingOptions:
    """Note the format, and the design of a lone table, which a new column must not then change."""
    game, designs = drawings.game, {deck.design for deck in drawings.parts.decks}
    is_lone = not (game.source_of("game").file or SETTINGS).lower().endswith(SETTINGS)
    design = (designs.pop() or None) if is_lone and len(designs) == 1 else reading.design
    return replace(reading, format=game.format, design=design)
