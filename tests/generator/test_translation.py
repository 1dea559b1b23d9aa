"""A game whose every word is translated prints no English, in a kit or in a handout."""

import csv
import json
import re
import string
from contextlib import closing

import pypdfium2
import pytest

from playpress import new
from playpress.content.lists.pupils import Pupil
from playpress.kit.options import BuildOptions
from playpress.layouts.drawing.shapes import Text
from playpress.layouts.render.pdf import render_pdf
from playpress.layouts.sheets.printing import Printing
from playpress.pipeline.loading import load
from tests.with_kind import draw_handouts, layout_of

# Letter for letter into Cyrillic, so that any Latin letter on a page was not translated.
CYRILLIC = "абсдеѓгніјклтпорягѕтцвшхуз"
MARKS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
NOT_WORDS = re.compile(r"(\{\w+\}|&\w+;)")
NAMING = ("attraction", "colour", "from", "to")
# The same in any language: a grid square, a place's letter, and the code of a sheet.
SIGNS = re.compile(r"\b(?:[A-Z]\d*|[34679CDFHJKMNPRTWX]{5})\b")
VERSION = "234567"


def marked(text):
    pieces = NOT_WORDS.split(text)
    return "".join(piece if n % 2 else piece.translate(MARKS) for n, piece in enumerate(pieces))


def translate(folder):
    """As a teacher would: by editing the files that `new` wrote, and nothing else."""

    def edit(name, change):
        file = folder / name
        file.write_text(change(file.read_text(encoding="utf-8")), encoding="utf-8")

    def values(key):
        def value(found):
            return found[1] + json.dumps(marked(json.loads(found[2])), ensure_ascii=False)

        return lambda text: re.sub(rf'(?m)^(?:# )?({key} = )(".*")$', value, text)

    edit("words.toml", values(r"[\w-]+"))
    edit("game.toml", values("title"))
    for table in folder.glob("*.csv"):
        header, *rows = csv.reader(table.read_text(encoding="utf-8-sig").splitlines())
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [header]
                + [
                    [marked(c) if h in NAMING else c for h, c in zip(header, row, strict=True)]
                    for row in rows
                ]
            )
    return load(folder)


@pytest.fixture(scope="module", params=["just-go", "lets-go"])
def translated(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated") / "game"
    new(folder, from_=request.param)
    return translate(folder)


@pytest.fixture
def lettering(monkeypatch):
    """Every run of text that is set, which takes in those that a miniature turns into outlines."""
    runs, make = set(), Text.__new__

    def noted(cls, text, *rest, **named):
        runs.add(text)
        return make(cls, text, *rest, **named)

    monkeypatch.setattr(Text, "__new__", noted)
    return runs


def words_in(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [page.get_textpage().get_text_bounded() for page in document]
        return [*pages, *(mark.get_title() for mark in document.get_toc())]


def english(texts):
    texts = list(texts)
    assert any(re.search("[а-я]", text) for text in texts)
    words = {word for text in texts for word in re.findall("[A-Za-z]+", SIGNS.sub("", text))}
    # The letters along the board's edge are read as one word.
    return {word for word in words if word not in string.ascii_uppercase}


def kit_words(game, printing):
    layout = layout_of(game, BuildOptions(printing), VERSION)
    return [text for name in layout.documents for text in words_in(layout.render(name))]


def handout_words(game, mode, ink):
    pupils = [Pupil(level, "Ада") for level in (1, 2, 3) for _ in range(2)]
    files = draw_handouts(game, pupils, mode=mode.name, printing=Printing(ink=ink))
    return words_in(render_pdf([page for pages in files.values() for page in pages]))


@pytest.mark.parametrize(
    "printing",
    [
        Printing(),
        pytest.param(Printing("letter", "fold", "grey"), marks=pytest.mark.full),
        pytest.param(Printing("a3", "none", "saver", "short"), marks=pytest.mark.full),
    ],
    ids=lambda printing: printing.paper,
)
def test_no_english_is_left_in_a_kit(translated, lettering, printing):
    assert english([*kit_words(translated, printing), *lettering]) == set()


@pytest.mark.parametrize("step", [3, pytest.param(1, marks=pytest.mark.full)])
def test_no_english_is_left_in_the_handouts(translated, lettering, step):
    modes = zip(translated.modes[1::step], ["grey", "colour"] * 5, strict=False)
    pages = [text for mode, ink in modes for text in handout_words(translated, mode, ink)]
    assert english([*pages, *lettering]) == set()


def test_a_phrase_left_in_english_is_found_even_inside_a_picture(tmp_path, lettering):
    new(tmp_path / "game", from_="just-go")
    game = translate(tmp_path / "game")
    game.words.phrases["board.finish"] = "Home"
    assert english(handout_words(game, game.mode(), "grey")) == set()
    assert english(lettering) == {"Home"}
