import pytest

from playpress.content.model.findings import GameError, Source
from playpress.content.model.text import SourcedText
from playpress.layouts.drawing.geometry import PT, Box
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.stack import (
    ListItem,
    StackRow,
    fit_list,
    height_of,
    in_columns,
    set_lines,
)
from playpress.layouts.drawing.theme import Theme
from tests.layouts.typesetting.reading import runs


@pytest.fixture
def style(just_go):
    return Theme(just_go).text(10)


def set_in(box, style, *texts):
    items = [ListItem([Span("Step", style)], [Span(text, style)]) for text in texts]
    return list(runs(fit_list(items, box, 15, style, 1)))


def test_wide_letters_take_more_lines_than_as_many_narrow_ones(style):
    narrow, wide = (set_lines([Span(f"{c * 4} " * 20, style)], 50, style) for c in "iW")
    assert len(wide) >= 2 * len(narrow) > 0
    assert height_of(wide) == pytest.approx(len(wide) * 10 * PT * style.leading)


def test_a_column_takes_rows_until_the_next_would_stick_out():
    rows = [StackRow(height, (), above=1) for height in (4, 5, 3, 20, 2)]
    columns = [[row.height for row in column] for column in in_columns(rows, 10)]
    assert columns == [[4, 5], [3], [20], [2]]


def test_a_crowded_list_keeps_every_word_and_shrinks_as_one(style):
    roomy, crowded = (set_in(Box(0, 0, 60, h), style, "one", "word " * 30) for h in (99, 24))
    assert {run.size for run in roomy} == {10}
    [size] = {run.size for run in crowded}
    assert 7 <= size < 10
    assert " ".join(run.text for run in crowded).count("word") == 30


def test_a_list_that_cannot_fit_blames_its_longest_item(style):
    long = SourcedText("word " * 200, Source("words.toml", 12))
    with pytest.raises(GameError) as refusal:
        set_in(Box(0, 0, 60, 24), style, "one", long, "three")
    [found] = refusal.value.findings
    assert (found.code, found.file, found.row) == ("text-too-long", "words.toml", 12)
