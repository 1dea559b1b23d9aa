"""Small games, and ways to spoil their finished files."""

import json
import shutil
from contextlib import contextmanager

import pypdfium2
from pypdfium2 import raw

import playpress
from playpress.layouts.drawing.geometry import PT, Box, Transform
from tests.conftest import CONTENT
from tests.paper import manifest_of
from tests.with_kind import check_kit

HAMLET = {
    "game.toml": """format = 1
kind = "routes"
title = "Hamlet"
players = [2, 2]
markers = 3

[theme]
board_picture = "ground.svg"  # much quicker to draw than an island

[modes.basic]
target = 2
""",
    "ground.svg": """<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3">
<rect width="4" height="3" fill="#c5e59a"/></svg>""",
    "attractions.csv": """attraction,x,y,icon
Farm,0,0,tractor
Zoo,10,0,lion
Castle,10,7,castle
Beach,0,7,beach with umbrella
""",
    "colours.csv": "colour,hex,symbol\nred,#d8352f,heart\nblue,#1c6fd1,drop\n",
    "spots.csv": """from,to,colour,number
Farm,Zoo,red,3
Farm,Zoo,blue,4
Zoo,Castle,red,5
Zoo,Castle,blue,6
Castle,Beach,red,4
Castle,Beach,blue,3
""",
    "journey_cards.csv": """card,colour,number,count
journey,red,1,2
journey,blue,2,1
wild,,,1
""",
    "destination_cards.csv": "from,to,points\nFarm,Castle,2\n",
    "rulebook.md": "# Rules\n\nTake {{ markers }} markers. Score {{ modes[0].target }} to win.\n",
}
DASH = {
    "game.toml": 'format = 1\nkind = "race"\ntitle = "Dash"\nplayers = [2, 2]\n',
    "colours.csv": "colour,hex,symbol\nred,#d8352f,heart\nblue,#1c6fd1,drop\n",
    "squares.csv": "square,colour\n1,red\n2,blue\n3,red\n4,blue\n",
    "rulebook.md": "# Rules\n\nThere are {{ count.squares }} squares.\n",
}


def written(folder, tables):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in tables.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def shipped(name, folder):
    return shutil.copytree(CONTENT / name, folder / name)


def built(game, out, **options):
    options = {"formats": "pdf", **options}
    return playpress.build(game, out / "output", check=False, **options).folder


def findings(game, kit):
    return check_kit(playpress.load(game), kit)[0]


def codes(game, kit):
    return {finding.code for finding in findings(game, kit)}


@contextmanager
def opened(file):
    """The PDF, to be changed. It is saved over itself."""
    with pypdfium2.PdfDocument(file.read_bytes()) as pdf:
        yield pdf
        pdf.save(file)


@contextmanager
def page_of(file, number=1):
    with opened(file) as pdf:
        page = pdf[number - 1]
        yield page
        page.gen_content()


@contextmanager
def manifest_in(kit):
    manifest = manifest_of(kit)
    yield manifest
    (kit / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def place(kit, component, file, fact=None):
    """The page and box of a component's first copy in a file, or of one of its zones."""
    manifest = manifest_of(kit)
    [entry] = [e for e in manifest["components"] + manifest["leaves"] if e["id"] == component]
    at = next(placed for placed in entry["placements"] if placed["file"] == file)
    box = Box(at["x"], at["y"], at["width"], at["height"])
    if fact:
        zone = next(Box(*f[2:6]) for f in entry["fields"] if f[0] == fact)
        own, turn = Box(0, 0, entry["width"], entry["height"]), Transform.turn(at["turn"])
        box = turn.then(Transform.onto(turn.box(own), box)).box(zone)
    return at["page"], box


def objects_in(page, box, *kinds):
    def middle(thing):
        left, bottom, right, top = thing.get_bounds()
        return (left + right) / 2 * PT, (page.get_height() - (bottom + top) / 2) * PT

    return [t for t in page.get_objects(kinds or None, max_depth=1) if box.holds(middle(t))]


def words_in(page, box):
    return objects_in(page, box, raw.FPDF_PAGEOBJ_TEXT)


def remove(page, things):
    """Takes objects off a page and frees them, which PDFium allows only while the file is open."""
    for thing in things:
        page.remove_obj(thing)
        thing.close()


def paint_over(page, box, colour=(255, 255, 255)):
    bottom = page.get_height() - box.bottom / PT
    patch = raw.FPDFPageObj_CreateNewRect(box.x / PT, bottom, box.width / PT, box.height / PT)
    raw.FPDFPageObj_SetFillColor(patch, *colour, 255)
    raw.FPDFPath_SetDrawMode(patch, raw.FPDF_FILLMODE_WINDING, False)
    raw.FPDFPage_InsertObject(page, patch)


def shift(thing, across, down=0):
    thing.transform(pypdfium2.PdfMatrix().translate(across / PT, -down / PT))


def swap_in(file, number, other, other_number=None):
    """Put a page of the other file in place of one of this."""
    with pypdfium2.PdfDocument(other.read_bytes()) as source, opened(file) as pdf:
        pdf.del_page(number - 1)
        pdf.import_pages(source, [(other_number or number) - 1], number - 1)
