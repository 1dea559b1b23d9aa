"""Each PDF says what it is, and its pages come out of the printer the right way up."""

import re
from contextlib import closing

import pypdfium2
import pytest

import playpress
from playpress.kit import layout
from playpress.kit.manifest import read_manifest
from playpress.validator.readback.page import Pdf
from tests.generator.kinds.deck.making import game
from tests.generator.printing.looking import error_of, printed
from tests.generator.validator.readback.bench import built, findings
from tests.paper import edit
from tests.sweeps import sample


def title_and_language(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return pdf.get_metadata_value("Title"), re.search(rb"/Lang \((.*?)\)", file.read_bytes())[1]


def test_each_file_has_a_title_of_its_own_and_the_games_language(copy_of, tmp_path):
    folder = copy_of("just-go")
    first = playpress.build(folder, tmp_path / "out", check=False, formats="pdf")
    assert title_and_language(first.folder / "kit.pdf") == ("Just Go", b"en")
    edit(folder / "game.toml", "title =", 'language = "pt_br"\ntitle =')
    edit(folder / "squares.csv", "\n1,red", "\n1,blue")
    kit = playpress.build(folder, tmp_path / "out", check=False, since=first.version)
    playpress.handouts(folder, tmp_path / "out", pupils=1)
    titles, languages = zip(*map(title_and_language, kit.folder.rglob("*.pdf")), strict=True)
    assert len(set(titles)) == len(titles) == 12
    assert {"Just Go – Rulebook", "Just Go – Reprint", "Just Go – Worksheets"} < set(titles)
    assert set(languages) == {b"pt-BR"}


def test_a_language_is_given_by_its_code(tmp_path):
    found = error_of(game(tmp_path, "title\nA\n", 'language = "French"'))
    assert (found.row, '"fr"' in str(found)) == (3, True)


def test_a_translation_that_names_no_language_does_not_claim_to_be_english(tmp_path):
    playpress.new(tmp_path / "jeu", from_="just-go")
    words = tmp_path / "jeu/words.toml"
    words.write_text(
        re.sub(r'(?m)^# (\w+ = ")', r"\1é", words.read_text("utf-8")), encoding="utf-8"
    )
    kit = printed(tmp_path / "jeu", only="tokens", check=False)
    assert title_and_language(kit.folder / "tokens.pdf")[1] == b"und"


def turns_of_the_rulebook(kit, file):
    pages = read_manifest(kit).files[file].pages
    numbers = [
        n for n, (part, side, *_) in enumerate(pages, 1) if (part, side) == ("rulebook", "either")
    ]
    with closing(Pdf(kit / file)) as pdf:
        for number in numbers:
            with pdf.page(number) as page:
                yield page.runs[0].turn


@pytest.mark.full
@pytest.mark.parametrize(
    ("options", "turns"),
    sample(
        [
            ({"flip": "short"}, [0, 180, 0, 180]),
            ({"flip": "long"}, [0, 0, 0, 0]),
            ({"flip": "short", "backs": "fold"}, [0, 0, 0, 0]),
            ({"flip": "short", "paper": "a3"}, [0, 0]),
        ],
        2,
    ),
)
def test_the_rulebooks_reverse_pages_suit_the_flip(options, turns, tmp_path):
    kit = built("just-go", tmp_path, **options)
    assert list(turns_of_the_rulebook(kit, "kit.pdf")) == turns
    assert set(turns_of_the_rulebook(kit, "rulebook.pdf")) == {0}
    assert findings("just-go", kit) == []


def test_a_reverse_page_that_would_be_upside_down_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(layout, "tumbled", list)
    [found] = findings("just-go", built("just-go", tmp_path, flip="short"))
    assert (found.code, found.source.page) == ("page-upside-down", 4)
