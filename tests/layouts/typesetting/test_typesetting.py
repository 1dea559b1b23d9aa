import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.content.model.findings import GameError, Source
from playpress.content.model.game import Template
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Path, drawing, group
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.typesetting.block_layout import set_blocks
from playpress.layouts.typesetting.book import PAGE
from playpress.layouts.typesetting.manuscript import Figure, StatedNumber
from playpress.layouts.typesetting.markdown import read
from playpress.layouts.typesetting.pages import SIZE, TYPE_AREA, paginate, typeset
from tests.layouts.typesetting.reading import runs, stated, words

SENTENCE = "Every player takes a turn and passes the die on. "
AWKWARD = [
    "*stars*", "R&D <Zoo>", "{{ 7*7 }}", "1. x", "a|b", "![](x)", "# Top", "> so", "`x`", "&amp;",
    "[a](b)", "\\", "---", "<b>x</b>", "_a_", "=1+1",
]  # fmt: skip


@pytest.fixture(scope="module")
def theme(just_go):
    return Theme(just_go)


def blocks(text, **names):
    return read(Template(text, source=Source("rulebook.md")), names)


def book(theme, text, **names):
    return typeset(blocks(text, **names), theme, "Title")


def body(theme, text, **names):
    strips = set_blocks(blocks(text, **names), theme, TYPE_AREA.width, SIZE)
    return [group(*leaf.shapes(TYPE_AREA)) for leaf in paginate(strips, TYPE_AREA.height)]


def refusal(theme, text, **names):
    with pytest.raises(GameError) as refused:
        book(theme, text, **names)
    return [(f.code, f.file, f.row) for f in refused.value.findings]


def figure(width, height):
    box = Box(0, 0, width, height)
    return Figure(drawing(box, Path(rectangle(box), "#000000")))


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize(
    "text",
    [
        "{{ name }}",
        "## {{ name }}",
        "- **{{ name }}**",
        "| {{ name }} |\n|---|",
        "{% macro say(x) %}{{ x }}{% endmacro %}{{ say(name) }}",
        "{% macro say(x) %}{{ x }}{% endmacro %}{{ say(name) | trim ~ '' }}",
    ],
)
def test_a_value_prints_as_it_stands(theme, text, name):
    assert words(*body(theme, text, name=name)) == name


def test_html_that_does_more_than_style_is_plain_text(theme):
    html = '<iframe src="a.html"> <script>x</script> <Zoo>'
    assert words(*body(theme, html)) == html


def test_a_link_prints_its_address(theme):
    text = words(*body(theme, "[Rules](https://example.org/é) <https://example.org>"))
    assert text == "Rules (https://example.org/é) https://example.org"


def test_bold_and_italic_have_their_own_fonts(theme):
    [page] = body(theme, "a **b** *c* ***d***")
    faces = theme.faces
    wanted = [face.first for face in (faces.text, faces.bold, faces.italic, faces.bold_italic)]
    assert [run.font for run in runs(page.shapes)] == wanted


def test_an_emoji_is_a_picture_and_needs_no_font(theme):
    assert words(*body(theme, "Go 🚌 {{ name }}", name="Zoo 🐻‍❄️")) == "Go Zoo"


def test_a_numbered_list_counts_on_from_its_first_number(theme):
    [page] = body(theme, "4. a\n1. b")
    assert [run.text for run in runs(page.shapes)] == ["4", "a", "5", "b"]


def test_a_fact_is_a_zone_round_its_number_alone_and_a_sum_with_it_is_not(theme):
    pages = body(
        theme, "Get **{{ goal }}**, not {{ goal + 1 }}.", goal=StatedNumber.named("target", 12)
    )
    assert list(stated(*pages)) == [("target", 12)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("A letter of Linear B: \U00010000", "glyph-missing"),
        ("{{ nothing }}", "template-undefined"),
        ("> " + SENTENCE * 80, "rulebook-too-tall"),
        ("> " * 25 + "deep", "rulebook-nested"),
        ("|" + "a|" * 30 + "\n|" + "-|" * 30, "rulebook-table"),
    ],
)
def test_a_fault_is_told_by_its_line_in_the_template(theme, text, code):
    before = "{# two\nlines #}\n{% for n in range(9) %}\nLine {{ n }}\n\n{% endfor %}\n"
    assert refusal(theme, before + text) == [(code, "rulebook.md", 7)]


def test_a_cell_is_never_dropped_from_a_table(theme):
    assert refusal(theme, "|a|b|\n|-|-|\n|1|2|\n|1|2|3|") == [("rulebook-table", "rulebook.md", 4)]


def test_all_missing_letters_are_told_at_once(theme):
    assert [row for *_, row in refusal(theme, "\U00010000\n\nFine\n\n- \U00010001")] == [1, 5]


@pytest.mark.parametrize(
    "text",
    [
        "{% for n in range(129) %}\nPage\n\n---\n{% endfor %}",
        "{{ 'word ' * 100_001 }}",
        "a\n" * 10_001,
        "{{ dot }}" * 1201,
    ],
    ids=["pages", "letters", "lines", "pictures"],
)
def test_a_book_past_the_limit_is_refused(theme, text):
    assert refusal(theme, text, dot=figure(1, 1)) == [("rulebook-too-long", "rulebook.md", None)]


def test_an_empty_text_has_no_pages(theme):
    assert book(theme, "{# nothing yet #}").pages == ()


def test_a_rule_starts_a_new_page(theme):
    assert [words(page) for page in body(theme, "One\n\n---\n\nTwo")] == ["One", "Two"]


def test_only_a_book_of_more_than_four_pages_has_contents_and_they_are_right(theme):
    def sections(count):
        return book(theme, "\n\n---\n".join(f"# Part {n}\n\nText" for n in "ABCDE"[:count]))

    assert "Contents" not in words(*sections(4).pages)
    first = [run.text for run in runs(sections(5).pages[0].shapes)]
    listed = first[first.index("Contents") + 1 :][:10]
    assert " ".join(listed) == "Part A 1 Part B 2 Part C 3 Part D 4 Part E 5"


def test_contents_longer_than_a_page_run_on(theme):
    text = words(*book(theme, "".join(f"# Part{n}x\n\n" for n in range(70))).pages)
    assert all(text.count(f"Part{n}x") >= 2 for n in range(70))


def test_bookmarks_nest_and_never_skip_a_level(theme):
    marks = book(theme, "## Early\n\nx\n\n# One\n\n### Deep\n\nx\n\n---\n## Two\n\nx").bookmarks
    assert marks == (("Early", 1, 0), ("One", 1, 0), ("Two", 2, 1))


def test_two_columns_end_level(theme):
    [page] = body(theme, "\n\n".join([SENTENCE * 3] * 8))
    found = list(runs(page.shapes))
    left, right = ([r.at[1] for r in found if (r.at[0] > 90) == side] for side in (False, True))
    assert max(left) == pytest.approx(max(right))


PIECES = st.one_of(
    st.sampled_from(["# HEAD\n\nword", "## HEAD\n\nword", "{{ small }}", "{{ broad }}"]),
    st.integers(1, 300).map(lambda count: "word " * count),
    st.integers(1, 9).map(lambda count: "- word word\n" * count),
    st.integers(1, 60).map(lambda count: "> {{ small }}\n> " + "word " * count),
    st.integers(1, 6).map(lambda count: "* {{ small }}\n  word\n" * count),
    st.integers(1, 30).map(lambda count: "|word|word|word|\n|-|-|-|\n" + "|word||word|\n" * count),
)


@given(st.lists(PIECES, min_size=1, max_size=25))
def test_any_text_keeps_every_word_on_the_page_and_no_heading_at_a_foot(theme, pieces):
    text = "\n\n".join(f"{piece}\n\nword" for piece in pieces)
    pages = body(theme, text, small=figure(50, 30), broad=figure(300, 100))
    assert words(*pages).count("word") == text.count("word")
    for page in pages:
        found = list(runs(page.shapes))
        assert all(TYPE_AREA.inset(-0.01).holds(run.at) for run in found)
        for run, following in zip(found, [*found[1:], None], strict=True):
            if run.text == "HEAD":
                assert following.at[1] > run.at[1]


def test_a_word_wider_than_a_column_is_cut_between_letters(theme):
    [page] = body(theme, "x" * 200)
    found = list(runs(page.shapes))
    assert "".join(run.text for run in found).split("-")[0] == found[0].text[:-1]
    assert "".join(run.text.removesuffix("-") for run in found) == "x" * 200
    assert all(r.at[0] + r.font.width(r.text) * r.size * 25.4 / 72 <= PAGE.right for r in found)
