"""A game's own fonts, in every style, on the printed page."""

import io

import numpy as np
import pytest
from fontTools.ttLib import TTFont

import playpress
from playpress.layouts.drawing.typefaces import typefaces
from tests.art import add_fonts, font
from tests.generator.kinds.deck.making import game, table
from tests.generator.printing.looking import card_pixels, error_of, printed, runs_on
from tests.paper import edit

STYLES = {"plain": "{}", "bold": "[b]{}[/b]", "italic": "[i]{}[/i]", "both": "[b][i]{}[/i][/b]"}
CARDS = table(["id", "text"], *([name, form.format("Illil")] for name, form in STYLES.items()))
WORDS = '[words]\nbox = [4, 20, 55, 40]\ntext = "{{ text }}"\nsize = 40\ncolour = "black"\n'
MONO = ("mono.ttf", "mono-bold.ttf", "mono-italic.ttf", "mono-bold-italic.ttf")


def styled(folder, settings, fonts, layout=WORDS):
    return add_fonts(game(folder, CARDS, f'layout = "a.toml"\n{settings}', a_toml=layout), *fonts)


def weight_and_slant(image):
    """The ink, and how far the upper half of it lies to the right of the lower, in pixels."""
    rows, columns = np.nonzero(image[12:-12, 12:-12].max(2) < 128)
    upper = rows < np.median(rows)
    return len(rows), columns[upper].mean() - columns[~upper].mean()


@pytest.mark.parametrize(
    ("fonts", "made_up"),
    [
        (MONO, None),
        (["ubuntu.ttf"], "no bold or italic"),
        (["code.otf"], "no bold or italic"),
        (["variable.ttf"], "no italic"),
    ],
    ids=["family", "static", "opentype", "variable"],
)
def test_bold_and_italic_can_be_told_from_regular(fonts, made_up, tmp_path):
    kit = printed(styled(tmp_path, f'[theme]\nfont = "{fonts[0]}"', fonts))
    assert [(f.code, made_up in f.message) for f in kit.findings] == (
        [("font-style-made-up", True)] if made_up else []
    )
    plain, bold, italic, both = (weight_and_slant(card_pixels(kit, name)) for name in STYLES)
    assert bold[0] > 1.15 * plain[0]
    assert both[0] > 1.15 * italic[0]
    assert min(italic[1] - plain[1], both[1] - bold[1]) > 3
    assert b"+Own" in (kit.folder / "cards.pdf").read_bytes()


def test_a_family_may_be_listed_and_its_files_count_in_the_version(tmp_path):
    listed = '[theme.font]\nregular = "thin.ttf"\nbold = "code.otf"\nitalic = "mono-italic.ttf"'
    folder = styled(tmp_path, listed, ["thin.ttf", "code.otf", "mono-italic.ttf", "ubuntu.ttf"])
    first = printed(folder)
    bold = typefaces(playpress.load(folder).look.font, None).bold
    assert bold.width("iii") == pytest.approx(bold.width("WWW"))  # the monospaced one
    edit(folder / "game.toml", "code.otf", "ubuntu.ttf")
    assert printed(folder).version != first.version
    assert playpress.diff(first.version, folder, out=tmp_path / "out").changed


def test_a_box_has_its_own_font_and_may_go_down_to_five_points(tmp_path):
    small = '[small]\nbox = [4, 70, 17, 2.2]\ntext = "Printed in the shed"\nfont = "ubuntu.ttf"\n'
    folder = styled(tmp_path, "", ["ubuntu.ttf"], WORDS + small)
    assert error_of(folder).code == "text-too-long"
    edit(folder / "a.toml", "[small]", "[small]\nmin_size = 5")
    kit = printed(folder)
    assert 5 <= next(run.size for run in runs_on(kit) if "shed" in run.text) < 6
    assert b"+Own" in (kit.folder / "cards.pdf").read_bytes()
    edit(folder / "a.toml", "min_size = 5", "min_size = 4")
    assert error_of(folder).row == 7


@pytest.mark.parametrize("name", ["just-go", pytest.param("lets-go", marks=pytest.mark.full)])
def test_a_shipped_game_prints_whole_in_a_lone_static_font(name, copy_of, tmp_path):
    folder = add_fonts(copy_of(name), "ubuntu.ttf")
    with (folder / "game.toml").open("a", encoding="utf-8") as settings:
        settings.write('\n[theme]\nfont = "ubuntu.ttf"\n')
    kit = playpress.build(folder, tmp_path / "out", formats="pdf")
    assert [found.code for found in kit.findings] == ["font-style-made-up"]


@pytest.mark.parametrize("content", [b"", b"OTTO" + bytes(99), b"wOF2" + bytes(99)])
def test_a_damaged_font_is_refused_at_its_line(content, tmp_path):
    found = error_of(game(tmp_path, "title\nA\n", '[theme]\nfont = "a.otf"', a_otf=content))
    assert (found.code, found.row) == ("font-invalid", 4)


def with_em(name, scale):
    """The font, with its letters that many times their size."""
    made, file = TTFont(io.BytesIO(font(name))), io.BytesIO()
    made["head"].unitsPerEm = round(made["head"].unitsPerEm / scale)
    made.save(file)
    return file.getvalue()


@pytest.mark.parametrize(("scale", "more"), [(0.5, ["font-small"]), (2.2, [])])
def test_a_font_of_odd_proportions_leaves_the_margins_alone(scale, more, tmp_path):
    folder = game(
        tmp_path, "text\nGo\n", '[theme]\nfont = "odd.ttf"', odd_ttf=with_em("mono.ttf", scale)
    )
    assert [found.code for found in printed(folder).findings] == ["font-style-made-up", *more]
