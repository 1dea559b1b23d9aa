"""Pictures from the game's folder, and components, in a rulebook."""

import numpy as np
import pytest

import playpress
from playpress.content.model.findings import GameError
from tests.content.saving import save
from tests.generator.kinds.deck.making import game, picture
from tests.paper import page_pixels, page_texts
from tests.sweeps import sample
from tests.with_kind import drawings_of

SETTINGS = "format = {}\n[pieces.coins]\nshape = 'round'\nsize = 30\nlayout = 'a.toml'"


def folder_of(tmp_path, text, version=2):
    files = {
        "a_png": picture(1600, 1000, "blue"),
        "a_toml": "[a]\nfill = 'blue'",
        "coins_csv": "id\n1",
    }
    files["a_png"] = files["a_png"] if "(a.png" in text or '"a.png' in text else None
    return game(tmp_path, rulebook_md=text, game_toml=SETTINGS.format(version), **files)


def book(tmp_path, text, version=2):
    folder = folder_of(tmp_path, text, version)
    return playpress.build(folder, tmp_path / "out", only="rulebook", formats="pdf")


@pytest.mark.parametrize(
    ("text", "width"),
    sample(
        [
            ("![The map](a.png)", 88),
            ("![The map](a.png){width=page}", 184),
            ("![The map](a.png){ width=100mm }", 100),
            ('<img src="a.png" width="25%" alt="The map">', 46),
            ('<figure>\n<img src="a.png">\n<figcaption>The map</figcaption>\n</figure>', 88),
            ("![](a.png)\n*The map*", 88),
            ("[![The map [old]](a.png)](big(1).png)", 88),
            ("- ![](piece/coins-1) The map", 30),
            ("![The map](piece/coins-1)", 30),
            ("![The map](piece/coins-1){width=column}", 88),
            ("The map is ![this](a.png) one.", 7),
        ],
        3,
    ),
)
def test_a_picture_has_its_width_and_its_caption(tmp_path, text, width):
    long_enough = "\n\n" + "Words. " * 1500  # to leave no room for a tailpiece
    kit = book(tmp_path, text + long_enough)
    page = page_pixels(kit.folder / "rulebook.pdf", 4)[1][:700]
    columns = np.flatnonzero((page == (0, 0, 255)).all(2).any(0))
    assert np.ptp(columns) / 4 == pytest.approx(width, abs=1.5)
    words = page_texts(kit.folder / "rulebook.pdf")[1]
    assert ("The map" in words, "width" in words, kit.findings) == (True, False, ())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("![](b.png)", "file-missing"),
        ("![](../a.png)", "file-outside"),
        ("![](piece/gold)", "rulebook-picture"),
        ("![](a.png){width=wide}", "rulebook-picture"),
    ],
)
def test_a_picture_that_cannot_be_shown_is_refused_at_its_line(tmp_path, text, code):
    with pytest.raises(GameError) as refusal:
        book(tmp_path, f"Hello\n\n{text}")
    assert [(found.code, found.row) for found in refusal.value.findings] == [(code, 3)]


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("![](map(1).png)", "map(1).png"),
        ("![The [old] map](map.png)", "map.png"),
        ("[![](map.png)](big.png)", "map.png"),
        ("<img src=art/map.png>", "art/map.png"),
        ('<img src="r&amp;d.png" data-src="other.png">', "r&d.png"),
        ("![][m]\n\n{% if title %}\n[m]: map.png\n{% endif %}", "map.png"),
        ("A | B\n-|-\n![{{ title|upper }}](map.png) | x", "map.png"),
    ],
)
def test_a_picture_is_found_however_it_is_written(tmp_path, text, file):
    folder = save(folder_of(tmp_path, text), {file: picture(1600, 1000, "blue")})
    kit = playpress.build(folder, tmp_path / "out", only="rulebook", formats="pdf")
    assert kit.findings == ()
    assert (page_pixels(kit.folder / "rulebook.pdf", 4)[1] == (0, 0, 255)).all(2).any()


def test_what_markdown_takes_for_no_picture_is_warned_of_at_its_line(tmp_path):
    [found] = playpress.load(folder_of(tmp_path, "Hello\nthere ![](my map.png)")).warnings
    assert (found.code, found.row) == ("rulebook-markup", 2)


def test_format_one_still_only_warns_and_a_web_address_is_never_opened(tmp_path):
    for text, version in (("![](a.png)", 1), ("![](https://example.org/a.png)", 2)):
        assert "rulebook-markup" in {f.code for f in book(tmp_path, text + "Hi", version).findings}


def test_a_coarse_picture_is_named(tmp_path):
    folder = folder_of(tmp_path, "![](a.png){width=page}")
    (folder / "a.png").write_bytes(picture(300, 200))
    kit = playpress.build(folder, tmp_path / "out", only="rulebook", formats="pdf")
    assert [found.code for found in kit.findings] == ["picture-coarse"]


def test_a_book_may_have_128_pages(tmp_path):
    def leaves(pages):
        text = "{{ new_page }}\n\n".join(["Words.\n\n"] * pages)
        return drawings_of(playpress.load(folder_of(tmp_path, text))).leaves

    assert len(leaves(128)) == 1 + 128
    with pytest.raises(GameError, match="128 pages"):
        leaves(129)
