"""What each `markup` makes of a cell's text."""

from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress import load
from playpress.content.model.art import Emoji
from playpress.content.model.text import Run, plain
from playpress.content.reading.foreign_markup import revealed
from playpress.content.reading.markup import printed, wording
from playpress.content.reading.reading_options import MARKUPS
from playpress.pipeline.loading import canonical_files, scratch_game
from tests.content.saving import save


def runs(text, markup="auto"):
    """The text's runs, with neighbours of one style joined."""
    parsed = wording(text, lambda name: Emoji("⭐"), markup=markup)
    alike = groupby(parsed, key=lambda run: run._replace(text=""))
    return tuple(style._replace(text=plain(same)) for style, same in alike)


@pytest.mark.parametrize(
    "text",
    [
        "a < b",
        "a<b and c>d",
        "x<a, y>b",
        "<Zoo>",
        "What does <p> begin?",
        "</b> before <b>",
        "<img> and <!-- this -->",
        "2**3",
        "2**3 + 4**2",
        "(a+b)**2 + (c+d)**(2)",
        "x ** 2 ** y",
        "f(**a, **b)",
        "2*3*4",
        "a * b and *c*",
        "a[i]",
        r"C:\new\notes",
        "R&D; &notit; &amp",
        "{{ 7*7 }} {{c1::left open",
    ],
)
def test_what_need_not_be_markup_stays_text(text):
    assert runs(text) == (Run(text),)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("**Draw** 2.", [Run("Draw", bold=True), Run(" 2.")]),
        ("(**a b**)", [Run("("), Run("a b", bold=True), Run(")")]),
        ("[<B>x</B>]", [Run("["), Run("x", bold=True), Run("]")]),
        ("<em>a[i]</em>", [Run("a[i]", italic=True)]),
        ("<u>a</u><s>b</s>", [Run("a", underlined=True), Run("b", struck=True)]),
        ("a<br>b<hr id=answer>c", [Run("a\nb\nc")]),
        ('<div>a</div><div><span class="x">b</span></div>', [Run("a\nb")]),
        ("&lt;b&gt;2 &times; 3&lt;/b&gt;&#1;", [Run("<b>2 × 3</b>")]),
        ("2<sup>x</sup>", [Run("2"), Run("x", rise=1)]),
        ("e<sup>-kt</sup>", [Run("e"), Run("-kt", rise=1)]),
        ("x<sub>i</sub>", [Run("x"), Run("i", rise=-1)]),
        ("e<sup>x<sub>i</sub></sup>", [Run("e"), Run("x", rise=1), Run("i", rise=0.5)]),
        ("10<sup>-3</sup> H<sub>2</sub>O", [Run("10⁻³ H₂O")]),
        ("{{c1::Bees make {{c2::honey}}}} in {{c3::June::month}}", [Run("[…] in [month]")]),
    ],
)
def test_markup_that_can_be_nothing_else_is_honoured_unasked(text, wanted):
    assert list(runs(text)) == wanted
    assert plain(runs(text, "none")) == text


@pytest.mark.parametrize("markup", ["html", "markdown"])
def test_a_chosen_markup_raises_letters_and_takes_a_tag_that_is_left_open(markup):
    assert runs("2<sup>x</sup><b>y", markup) == (Run("2"), Run("x", rise=1), Run("y", bold=True))


def test_a_cloze_inside_another_is_some_of_its_words():
    text = "{{c1::Bees make {{c2::honey::food}}}} in {{c3::June}}"
    assert revealed(text) == ("[b]Bees make honey[/b] in [b]June[/b]", "Bees make honey, June")
    assert revealed("{{ title }}") is None


def test_the_printed_words_keep_the_meaning_of_raised_letters():
    assert printed("[b]e[/b]<sup>-kt</sup>[icon fire] x<sub>i</sub>") == "e^(-kt) x_i"


PIECES = ["<b>", "</b>", "<sup>", "</sup>", "[b]", "[/b]", "**", "{{c1::", "}}", "&#1;", "<p>", "x"]


@given(st.lists(st.sampled_from(PIECES), max_size=10), st.sampled_from(MARKUPS))
def test_no_mark_of_the_parser_reaches_the_page(pieces, markup):
    assert plain(runs("".join(pieces), markup)).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("settings", "text", "codes"),
    [
        ("format = 1", "<b>Hoot</b>", ["markup-raw"]),
        ("format = 2", "<b>Hoot</b>", ["markup-raw"]),
        ('format = 2\nmarkup = "html"', "Hoot", []),
        ('format = 2\nmarkup = "auto"', "Hoot", []),
        ("format = 3", "Hoot", []),
        ('format = 3\nmarkup = "none"', "<b>Hoot</b>", []),
    ],
)
def test_a_folder_and_its_canonical_copy_print_as_it_says(tmp_path, settings, text, codes):
    files = {"game.toml": f'{settings}\nkind = "deck"', "cards.csv": "title,text\nA,<b>Hoot</b>\n"}
    game = load(save(tmp_path / "a", files))
    assert plain(game.cards[0].front.text) == text
    assert [found.code for found in game.warnings] == codes
    with scratch_game(canonical_files(game)) as copy:
        assert (copy.valid_game().decks, copy.valid_game().markup) == (game.decks, game.markup)


@pytest.mark.parametrize(
    ("text", "codes"),
    [("*Slowly*", ["markup-raw"]), (r"One\nTwo", ["markup-raw"]), (r"C:\new 2**3 + 4**2", [])],
)
def test_marks_that_are_left_are_pointed_out(tmp_path, text, codes):
    game = load(save(tmp_path / "a", {"a.csv": f"title,text\nA,{text}\n"}) / "a.csv")
    assert [found.code for found in game.warnings] == codes
