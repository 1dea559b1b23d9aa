"""The preview's page, and the parts of it that are sent again when they change."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from playpress.content.model.findings import Finding
from playpress.content.model.messages import counted
from playpress.layouts.drawing.shapes import Component
from playpress.report.findings import findings_list
from playpress.report.gallery import Gallery
from playpress.report.look import contents, document
from playpress.report.markup import Html, joined, tag

SCRIPT = "/preview.js"
POLICY = "img-src 'self' data:; script-src 'self'; connect-src 'self'"
MOST_CHANGES = 12


def page(panels: Mapping[str, str]) -> bytes:
    def panel(element: str, name: str) -> Html:
        return tag(element, Html(panels[name]), id=name)

    style = Html(Path(__file__).with_name("preview.css").read_text(encoding="utf-8"))
    sections = ("findings", "components", "rulebook")
    return document(
        "playpress preview",
        POLICY,
        [tag("style", style), tag("script", src=SCRIPT, defer=True)],
        panel("aside", "error"),
        tag("header", panel("div", "title"), contents([(s, s.capitalize()) for s in sections])),
        tag("main", panel("section", "changes"), (panel("section", name) for name in sections)),
        panel("div", "credit"),
        panel("output", "status"),
    )


def status(said: str, mood: str) -> Html:
    return tag(f"p.{mood}", said)


def verdict(found: Sequence[Finding]) -> Html:
    if faults := sum(finding.is_error for finding in found):
        return status(f"Up to date: {counted(faults, 'error')}", "error")
    if found:
        return status(f"Up to date: {counted(len(found), 'warning')}", "warning")
    return status("Up to date: no fault", "sound")


def errors(found: Sequence[Finding], *, stale: bool) -> Html:
    said = "Below is the game as it last was, until this is mended." if stale else ""
    faults = [finding for finding in found if finding.is_error]
    title = tag("h3", counted(len(faults), "error"), " ", tag("small", said))
    return tag("div", title, findings_list(faults), role="alert")


def changes(said: Sequence[str], pictures: Iterable[Html]) -> Html:
    if not said:
        return Html()
    more = [f"and {len(said) - MOST_CHANGES:,} more"] * (len(said) > MOST_CHANGES)
    lines = tag("ul", (tag("li", line) for line in (*said[:MOST_CHANGES], *more)))
    return joined(tag("div", tag("h3", "Changed by the last save"), lines), tag("div", pictures))


def findings(found: Sequence[Finding], *, playing: bool) -> Html:
    if playing:
        note = "The tables are checked. What the simulated games show will follow."
    else:
        note = "" if found else "No fault was found. "
        note += "The printed pages are read back by playpress build, not here."
    return joined(tag("h2", "Findings"), findings_list(found), tag("p.note", note))


def components(gallery: Gallery) -> Html:
    return joined(tag("h2", "Components"), gallery.whole())


def rulebook(gallery: Gallery, leaves: Sequence[Component]) -> Html:
    pages = tag("div.leaves", gallery.shelf(leaves))
    return joined(tag("h2", "Rulebook"), pages) if leaves else Html()
