"""report.html: one page that needs no other file and runs no script."""

from playpress.kit.drawings import GameDrawings
from playpress.report.findings import findings_list, verdict_banner
from playpress.report.gallery import Gallery
from playpress.report.look import contents, credit, document, masthead, section
from playpress.report.markup import Content, tag
from playpress.report.pictures import InlinePictures
from playpress.results import CheckResult

MOST_CARDS = 120  # designs pictured, however large the decks are


def report(drawings: GameDrawings, version: str, verdict: CheckResult) -> bytes:
    game, pictures = drawings.game, InlinePictures(grey=drawings.theme.grey)
    sections: dict[tuple[str, str], Content] = {}
    if verdict.findings:
        sections["findings", "Findings"] = findings_list(verdict.findings)
    if verdict.simulations:
        from playpress.report.play import play_charts

        sections["play", "How it plays"] = play_charts(
            drawings, verdict.simulations, pictures.picture
        )
    sections["components", "Components"] = Gallery(drawings, pictures.picture, MOST_CARDS).whole()
    return document(
        f"{game.title}: report on version {version}",
        "img-src data:",
        None,
        tag("header", tag("div", masthead(game, f"version {version}")), contents(list(sections))),
        tag(
            "main",
            verdict_banner(verdict if verdict.checked else None),
            (section(*title, content) for title, content in sections.items()),
        ),
        credit(game),
        pictures.definitions(),
    )
