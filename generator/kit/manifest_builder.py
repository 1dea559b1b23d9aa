"""Builds a kit's manifest from its pages, and merges it with that of an earlier build."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from playpress.kit.file_names import REPRINT
from playpress.kit.layout import KitLayout, PdfFile
from playpress.kit.manifest import Entry, Field, FileRecord, Manifest, PageRecord, Placement
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import placements, zones
from playpress.layouts.sheets.kit_parts import KitPart


def build_manifest(
    layout: KitLayout, documents: Mapping[str, PdfFile], hashes: Mapping[str, str]
) -> Manifest:
    """Build the manifest of the files with these hashes. It lists unprinted components too."""
    drawings, options = layout.drawings, layout.options
    components = {component.id: component for component in drawings.parts}
    placed: dict[str, list[Placement]] = defaultdict(list)
    for name, document in documents.items():
        for number, page in enumerate(document.pages, 1):
            for copy, transform in placements(page.drawing.shapes):
                box = _rounded(transform.box(copy.drawing.box))
                components.setdefault(copy.component.id, copy.component)
                placed[copy.component.id].append(
                    Placement(name, number, copy.side, *box, transform.degrees)
                )
    coloured = _in_colour(layout, components)

    def entry(component: Component) -> Entry:
        art, back = component.drawing, component.back
        fields = (Field(*zone[:2], *_rounded(zone.box), turn) for zone, turn in zones(art.shapes))
        return Entry(
            component.id,
            component.kind.name,
            component.name,
            component.count,
            fingerprint(coloured.get(component.id, component)),
            round(art.width, 3),
            round(art.height, 3),
            back.id if back else None,
            tuple(placed[component.id]),
            tuple(fields),
        )

    backs = {card.back.id: card.back for card in components.values() if card.back}
    return Manifest(
        drawings.game.name,
        layout.context.version,
        options.printing,
        options.mode,
        options.players,
        words=drawings.game.words.shipped,
        reading=replace(options.reading, format=drawings.game.format),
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
    found += drawings.leaves if any(name.startswith("rulebook/") for name in wanted) else ()
    return {component.id: component for component in found}


def _record(layout: KitLayout, name: str, document: PdfFile | None, sha256: str) -> FileRecord:
    if document:
        pages = [
            PageRecord(p.part, p.side, p.drawing.width, p.drawing.height, p.tile, p.board)
            for p in document.pages
        ]
    else:
        figure = layout.figures[name]
        pages = [PageRecord(figure.component or "sheet", "alone", *figure.drawing.box[2:])]
    chosen = layout.selection.chosen.get(pages[0].part) if document and name != REPRINT else None
    return FileRecord(sha256, tuple(pages), tuple(sorted(chosen)) if chosen else None)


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
