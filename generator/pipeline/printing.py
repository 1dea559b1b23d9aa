"""Renders a kit's files, with a reprint if one is wanted, and lists them in a manifest."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from playpress.content.model.stored_file import sha256_of
from playpress.kit.file_names import REPRINT
from playpress.kit.layout import KitLayout
from playpress.kit.manifest import MANIFEST, Manifest
from playpress.kit.manifest_builder import build_manifest
from playpress.runtime.progress import Progress
from playpress.runtime.staging import write_within

if TYPE_CHECKING:
    from playpress.changes.reprint import ReprintPlan

SECONDS_A_FILE = 0.015  # roughly, to judge whether workers are worth starting
MANY_PIXELS = 100_000_000
"""Above this, one process writes every file, so that each photo is scaled only once."""


def render_kit(
    layout: KitLayout, folder: Path, progress: Progress, plan: ReprintPlan | None = None
) -> Manifest:
    """Write every file of the kit into a scratch folder, and give its manifest."""
    drawings = layout.drawings
    progress(f"Drawing {drawings.game.name}", 0, 1)
    documents, names = dict(layout.documents), [*layout.documents, *layout.figures]
    hashes, reprint = (
        dict(zip(names, _write_each(layout, folder, names, progress), strict=True)),
        None,
    )
    if plan:
        from playpress.changes.reprint import reprint_document

        documents[REPRINT], reprint = reprint_document(plan, layout), plan.summary()
        hashes[REPRINT] = _save(folder, REPRINT, layout.render_document(documents[REPRINT]))
    manifest = replace(build_manifest(layout, documents, hashes), reprint=reprint)
    _save(folder, MANIFEST, manifest.as_bytes())
    return manifest


def _write_each(layout: KitLayout, folder: Path, names: list[str], progress: Progress) -> list[str]:
    if len(names) == 1:  # which spares a small job the import of multiprocessing
        return [_write(layout, folder, names[0])]
    from playpress.runtime.workers import ordered_map

    game = layout.drawings.game
    pixels = sum(each.width * each.height for each in game.pictures if each.format != "svg")
    return ordered_map(
        partial(_write, layout, folder),
        names,
        workers=1 if pixels > MANY_PIXELS else None,
        seconds=len(names) * SECONDS_A_FILE,
        doing=f"Writing {game.name}",
        progress=progress,
    )


def _write(layout: KitLayout, folder: Path, name: str) -> str:
    return _save(folder, name, layout.render(name))


def _save(folder: Path, name: str, content: bytes) -> str:
    write_within(folder, name, content)
    return sha256_of(content)
