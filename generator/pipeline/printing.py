"""Renders a kit's files, with a reprint if one is wanted, and lists them in a manifest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from playpress.kit.file_names import REPRINT
from playpress.kit.layout import KitLayout
from playpress.kit.manifest import MANIFEST, Manifest
from playpress.kit.manifest_builder import build_manifest
from playpress.runtime.progress import Progress

if TYPE_CHECKING:
    from playpress.changes.version import Version

SECONDS_A_FILE = 0.015  # roughly, to judge whether workers are worth starting


def render_kit(
    layout: KitLayout, progress: Progress, since: Version | None = None
) -> tuple[dict[str, bytes], Manifest]:
    """Give every file of the kit by name, and the manifest that is among them."""
    drawings = layout.drawings
    progress(f"Drawing {drawings.game.name}", 0, 1)
    documents, names = dict(layout.documents), [*layout.documents, *layout.figures]
    rendered = _render_each(layout.render, names, f"Writing {drawings.game.name}", progress)
    files, reprint = dict(zip(names, rendered, strict=True)), None
    if since:
        from playpress.changes.reprint import plan_reprint, reprint_document

        if plan := plan_reprint(since, layout):
            documents[REPRINT] = reprint_document(plan, layout)
            files[REPRINT], reprint = layout.render_document(documents[REPRINT]), plan.summary()
    manifest = replace(build_manifest(layout, documents, files), reprint=reprint)
    return files | {MANIFEST: manifest.as_bytes()}, manifest


def _render_each(
    render: Callable[[str], bytes], names: list[str], doing: str, progress: Progress
) -> list[bytes]:
    if len(names) == 1:  # which spares a small job the import of multiprocessing
        return [render(names[0])]
    from playpress.runtime.workers import ordered_map

    seconds = len(names) * SECONDS_A_FILE
    return ordered_map(render, names, seconds=seconds, doing=doing, progress=progress)
