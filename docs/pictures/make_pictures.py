"""Draws the README's pictures from the shipped games. Run it with `make pictures`."""

import io
import shutil
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

import playpress
from playpress.content.model.game import AnyGame
from playpress.content.model.theme import DESIGNS
from playpress.kinds.registry import kind_of
from playpress.kit.drawings import GameDrawings
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Drawing, Shape, clipped, drawing, moved, stroke
from playpress.layouts.drawing.shapes import Path as Filled
from playpress.layouts.drawing.text import label
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.render.png import render_images
from playpress.studio.launch import studio_app
from playpress.studio.server import serving

HERE = Path(__file__).resolve().parent
WIDTH = 880  # pixels


def drawings_of(game: AnyGame) -> GameDrawings:
    return GameDrawings(game, kind_of(game))


def side_by_side(*drawings: Drawing) -> Drawing:
    """At one height, with a line round those that have no edge of their own."""
    shapes, x = [], 1.0
    for art in drawings:
        box = Box(x, 1, 100 * art.width / art.height, 100)
        shapes.append(miniature(art, box))
        if not art.bleed:
            shapes.append(stroke(rectangle(box.inset(-0.5)), "#c9c7d6", 0.3))
        x = box.right + 4
    return drawing(Box(0, 0, x - 3, 102), *shapes)


def save(name: str, art: Drawing) -> None:
    [large] = render_images([art], dpi=2 * WIDTH / art.width * 25.4)
    save_image(name, large.reduce(2))


def save_image(name: str, image: Image.Image) -> None:
    small = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(HERE / f"{name}.png", optimize=True)


def studio_page() -> Image.Image:
    """Photograph the page that prints a game, in Chromium."""
    with (
        TemporaryDirectory() as folder,
        studio_app(Path(folder), threading.Event()) as app,
        serving(app, 0) as address,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 660}, locale="en-GB")
        page.set_default_timeout(180_000)
        page.goto(f"{address}print")
        page.get_by_label("A small kit for tonight").check()
        page.get_by_text("of plain paper", exact=True).wait_for()
        page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def pages_of(*pages: tuple[Path, int]) -> Image.Image:
    """Lay pages of PDFs side by side, on grey."""
    gap, width = 8, WIDTH // 3
    shown = [pypdfium2.PdfDocument(file)[index].render(2).to_pil() for file, index in pages]
    shown = [
        page.resize((width, page.height * width // page.width), Image.Resampling.LANCZOS)
        for page in shown
    ]
    row = Image.new("RGB", (len(shown) * (width + gap) + gap, shown[0].height + 2 * gap), "#dddce6")
    for place, page in enumerate(shown):
        row.paste(page, (gap + place * (width + gap), gap))
    return row


def walk_throughs(scratch: Path) -> None:
    activities = ["dominoes", "jigsaw", "track"]
    games = playpress.handouts(out=scratch, practice=["times"], activities=activities).folder
    save_image("class-games", pages_of(*((games / f"{name}.pdf", 0) for name in activities)))
    game = playpress.new(scratch / "my-game", from_="lets-go").folder
    cards = game / "destination_cards.csv"
    cards.write_bytes(cards.read_bytes().replace(b"Castle,Library,1", b"Castle,Library,2"))
    kit = playpress.build(game, scratch / "out", since="lets-go", check=False)
    reprint = kit.folder / "reprint.pdf"
    card = len(pypdfium2.PdfDocument(reprint)) - 2  # its back is the last page
    save_image("reprint", pages_of((reprint, 0), (reprint, card)))


def designs() -> Drawing:
    """A card in each design, with its back showing behind it and its name below."""
    games = ("Dragons", "Wyrmfall", "Harbour", "Omens", "Wild-Things", "Confess", "Royal", "Aid")
    page = Box(0, 0, 340, 218)
    shapes: list[Shape] = [Filled(rectangle(page), "#dddce6")]
    for design, name, cell in zip(DESIGNS, games, page.inset(4).grid(8, 4, 4, 2), strict=True):
        game = playpress.load(HERE / "designs" / f"{name}.csv", design=design)
        [card] = drawings_of(game).parts.cards
        for side, (x, y) in ((card.back, (17, 0)), (card, (0, 6))):
            edge = rectangle(side.drawing.box, 3)
            cut = clipped(edge, Filled(edge, "#ffffff"), *side.drawing.shapes)
            shapes.append(moved((cell.x + x, cell.y + y), cut, stroke(edge, "#55546a", 0.2)))
        shapes.append(label(design, (cell.x + 31.5, cell.y + 99), Theme(game).bold(15)))
    return drawing(page, *shapes)


def main() -> None:
    [large] = render_images([designs()], dpi=200)
    large.reduce(2).convert("RGB").save(HERE / "designs.jpg", quality=88, subsampling=0)
    town, race = (drawings_of(playpress.load(name)) for name in ("lets-go", "just-go"))
    journeys, destinations = town.parts.decks
    names = ("journey/red-3", "journey/yellow-5", "journey/wild", "journey/faster-faster")
    cards = [*(town.parts[name] for name in names), destinations.cards[10], journeys.cards[0].back]
    save("board", town.parts["board"].drawing)
    save("cards", side_by_side(*(card.drawing for card in cards)))
    pages = (town.leaves[0].drawing, town.leaves[2].drawing)
    save("rulebook", side_by_side(*pages, race.parts["board"].drawing))
    tide = drawings_of(playpress.load(HERE.parent / "example-deck")).parts
    shown = ("card/octopus", "board/bay", "piece/pools-lobster", "piece/pearls-3")
    save("low-tide", side_by_side(*(tide[name].drawing for name in shown)))
    with TemporaryDirectory() as scratch:
        sums = Path(scratch, "sums.txt")
        sums.write_text(
            "\n".join(f"{n % 7 + 3} × {n % 9 + 2}" for n in range(21)), encoding="utf-8"
        )
        made = playpress.new(Path(scratch, "times-table-race"), questions=sums, ladders=2)
        track = drawings_of(playpress.load(made.folder))
    save("track", side_by_side(track.parts["board"].drawing, track.leaves[2].drawing))
    with TemporaryDirectory() as scratch:
        walk_throughs(Path(scratch))
    save_image("studio", studio_page())


if __name__ == "__main__":
    main()
