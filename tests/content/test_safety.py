"""A game from a stranger reads nothing outside its folder, and stops at each limit."""

import base64
import struct
import zlib
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image

from playpress.content.files import limits
from playpress.pipeline.loading import load, read
from tests.content.saving import (
    TOWN,
    TRACK,
    append,
    codes,
    edit,
    ods,
    patched,
    picture,
    save,
    svg,
    xlsx,
    zipped,
)


def with_icon(town, name, content=None):
    return edit(save(town, {name: content} if content else {}), "attractions.csv", "lion", name)


@pytest.mark.parametrize("name", ["../x.png", "art/../../x.png", "..\\x.png", "C:x.png", "/x.png"])
def test_a_picture_cannot_be_named_outside_the_folder(town, name):
    save(town.parent, {"x.png": picture()})
    assert codes(with_icon(town, name)) == ["file-outside"]


@pytest.mark.parametrize("link", ["art", "art/x.png", "spots.csv", "game.toml", "rulebook.md"])
def test_a_link_out_of_the_folder_is_not_followed(town, link):
    with_icon(save(town, {"rulebook.md": "secret"}), "art/x.png", picture())
    (town / link).symlink_to((town / link).rename(town.parent / "outside"))
    assert codes(town) == ["file-outside"]


def test_a_link_within_the_folder_is_followed(town):
    (save(town, {"real.png": picture()}) / "x.png").symlink_to("real.png")
    assert load(with_icon(town, "x.png")).attractions[2].icon.content == picture()


@pytest.mark.parametrize(
    "drawing",
    [
        svg("<image href='../x.png'/>"),
        svg("<use xlink:href='other.svg#a'/>"),
        svg("<image href='data:image/svg+xml;base64,AAAA'/>"),
        svg("<script>1</script>"),
        svg("<g onload='1'/>"),
        svg("<foreignObject/>"),
        svg("<style>@import 'x.css';</style>"),
        svg("<g style='fill: URL( \"x.svg#a\")'/>"),
        svg("<g style='fill: u\\72l(x.svg)'/>"),
        svg("&x;", before="<!DOCTYPE svg [<!ENTITY x SYSTEM '../x.txt'>]>"),
        svg(before="<?xml-stylesheet href='x.css'?>"),
    ],
)
def test_an_svg_that_runs_or_refers_to_anything_is_refused(town, drawing):
    assert codes(with_icon(town, "x.svg", drawing)) == ["svg-unsafe"]


def test_an_ordinary_svg_is_taken_at_its_own_size(town):
    inside = "<linearGradient id='a'/><g id='b' fill='url(#a)'/><use xlink:href='#b'/>"
    inside += f"<image href='data:image/png;base64,{base64.b64encode(picture()).decode()}'/>"
    drawing = svg(inside, before='<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">')
    icon = load(with_icon(town, "x.svg", drawing)).attractions[2].icon
    assert (icon.format, icon.width, icon.height) == ("svg", 30, 20)


def test_a_photo_taken_on_its_side_is_measured_the_right_way_up(town):
    exif = Image.Exif()
    exif[0x0112] = 6
    icon = load(with_icon(town, "x.jpg", picture((40, 20), "JPEG", exif=exif))).attractions[2].icon
    assert (icon.format, icon.width, icon.height) == ("jpeg", 20, 40)


@pytest.mark.parametrize(
    "name", ["cut.png", "cut.jpg", "moving.gif", "open.svg", "page.svg", "sizeless.svg"]
)
def test_a_damaged_or_foreign_picture_is_refused(town, name):
    content = {
        "cut.png": picture((300, 300))[:80],
        "cut.jpg": picture((300, 300), "JPEG")[:-900],
        "moving.gif": picture(kind="GIF"),
        "open.svg": "<svg",
        "page.svg": "<html/>",
        "sizeless.svg": "<svg/>",
    }[name]
    assert codes(with_icon(town, name, content)) == ["picture-invalid"]


def test_a_font_must_be_whole(town):
    font = min(Path(find_spec("fontpkg_fira_sans").origin).parent.rglob("*.ttf")).read_bytes()
    append(town, "game.toml", "theme.font = 'f.ttf'")
    assert load(save(town, {"f.ttf": font})).look.font.content == font
    for damaged in (font[:5000], b"wOFF" + font[4:], b"x"):
        assert codes(save(town, {"f.ttf": damaged})) == ["font-invalid"]


def claiming(width, height):
    """A PNG whose header gives this size."""
    small = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def numbered(header, row, count):
    return header + "\n" + "".join(row.format(n) + "\n" for n in range(1, count + 1))


def as_spots(book, suffix="xlsx"):
    return {"spots.csv": None, f"spots.{suffix}": book}


def as_board(name, content):
    return {name: content, "game.toml": f"theme.board_picture = '{name}'"}


def one_sheet(old, new):
    return as_spots(patched(xlsx({"spots": [["from"]]}), old, new))


CARDS = "card,colour,number,count"
USES = "".join(f"<g id='g{n + 1}'>" + f"<use href='#g{n}'/>" * 9 + "</g>" for n in range(12))
REPEATED = b'<table:table-cell table:number-columns-repeated="%d" office:value-type="string">'
END = b"</text:p></table:table-cell>"
PAST_THE_LIMIT = {
    "table size": ("5 MB", lambda: {"spots.csv": b"x" * 5_000_001}),
    "text size": ("0.5 MB", lambda: {"rulebook.md": "x" * 500_001}),
    "file size": (
        "30 MB",
        lambda: {"x.ttf": bytes(30_000_001), "game.toml": "theme.font = 'x.ttf'"},
    ),
    "unpacked size": ("40 MB", lambda: as_spots(zipped({"a.xml": bytes(40_000_001)}))),
    "markup": ("tags", lambda: one_sheet("</row>", "<c/>" * 800_000 + "</row>")),
    "far cell": ("cells", lambda: one_sheet('r="A1"', 'r="XFD1048576"')),
    "repeated cell": (
        "cells",
        lambda: as_spots(ods({"a": [[REPEATED % 10**9 + b"<text:p>" + END]]}), "ods"),
    ),
    "repeated space": (
        "letters",
        lambda: as_spots(
            ods({"a": [[REPEATED % 1 + b'<text:p><text:s text:c="2000000000"/>' + END]]}), "ods"
        ),
    ),
    "rows of a sheet": ("20,000 rows", lambda: one_sheet('r="A1"', 'r="A30000"')),
    "rows": ("20,000 rows", lambda: {"journey_cards.csv": numbered(CARDS, "wild,,,0", 20_001)}),
    "empty rows": ("20,000 rows", lambda: {"spots.csv": "\n" * 4_900_000 + "x"}),
    "cells": ("cells", lambda: {"spots.csv": "ab," * 1_600_000}),
    "columns": ("200 columns", lambda: {"journey_cards.csv": CARDS + ",note" * 197}),
    "name": ("200 letters", lambda: {"game.toml": f"title = '{'x' * 201}'"}),
    "copies": ("12,000 cards", lambda: {"journey_cards.csv": numbered(CARDS, "wild,,,{}", 160)}),
    "colours": ("24 rows", lambda: {"colours.csv": numbered("colour,hex", "c{},#000", 25)}),
    "attractions": ("200 rows", lambda: {"attractions.csv": numbered("attraction", "a{}", 201)}),
    "spots": ("2,000 rows", lambda: {"spots.csv": TOWN["spots.csv"] + "Zoo,Café,red,1\n" * 1997}),
    "squares": (
        "1,000 rows",
        lambda: {
            "game.toml": "kind = 'race'",
            "squares.csv": numbered("square,colour", "{},red", 1001),
        },
    ),
    "modes": ("50 modes", lambda: {"game.toml": numbered("", "[modes.m{}]", 51)}),
    "depth of a key": ("12 parts", lambda: {"words.toml": "a." * 200_000 + "a = 1"}),
    "errors": ("500 errors", lambda: {"journey_cards.csv": numbered(CARDS, "x{},,,0.5", 19_000)}),
    "pixels": ("pixels", lambda: as_board("x.png", claiming(7100, 7100))),
    "very many pixels": ("pixels", lambda: as_board("x.png", claiming(99_999, 99_999))),
    "svg size": ("5 MB", lambda: as_board("x.svg", svg(" " * 5_000_000))),
    "svg shapes": ("shapes", lambda: as_board("x.svg", svg("<g/>" * 1_000_000))),
    "svg uses": ("shapes", lambda: as_board("x.svg", svg(USES))),
    "svg that uses itself": ("levels", lambda: as_board("x.svg", svg("<use id='a' href='#a'/>"))),
}


@pytest.mark.parametrize("case", PAST_THE_LIMIT)
def test_past_a_limit_the_refusal_names_it(town, case):
    amount, files = PAST_THE_LIMIT[case]
    findings = read(save(town, files())).findings
    (refusal,) = (finding for finding in findings if finding.code == "limit-exceeded")
    assert refusal.is_error
    assert amount in refusal.message


@pytest.mark.parametrize(
    "far", ['<c r="XFD999999"><v>1</v></c>', '<row xmlns="a"><c r="XFD999999"/></row>']
)
def test_a_far_cell_cannot_hide_from_the_limit(town, far):
    assert codes(save(town, one_sheet("</row>", f"</row>{far}"))) == ["workbook-unreadable"]


@pytest.mark.parametrize(
    ("limit", "most"), [("ALL_PICTURES_BYTES", 1_000_000), ("PICTURE_BYTES", 500_000)]
)
def test_pictures_are_limited_alone_and_together(town, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    save(town, {f"{deck}.svg": svg(" " * 600_000) for deck in ("journey", "destination")})
    for deck in ("journey", "destination"):
        append(town, "game.toml", f"theme.backs.{deck}.picture = '{deck}.svg'\n")
    assert set(codes(town)) == {"limit-exceeded"}


def test_the_other_files_of_a_game_are_limited_together(town, monkeypatch):
    monkeypatch.setattr(limits, "FOLDER_BYTES", 100)
    assert "limit-exceeded" in codes(town)


def test_a_game_at_the_limit_is_read(tmp_path):
    save(tmp_path, TRACK | {"squares.csv": numbered("square,colour", "{},red", 1000)})
    assert load(tmp_path).finish == 1001
