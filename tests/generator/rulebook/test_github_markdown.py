"""A rulebook that was written for GitHub is set as GitHub would show it, or warns at the line."""

import pytest

import playpress
from playpress.layouts.drawing.shapes import Text
from playpress.pipeline.loading import canonical_files, load
from tests.content.saving import save
from tests.layouts.typesetting.reading import runs, words
from tests.with_kind import drawings_of


@pytest.fixture
def game_with(tmp_path):
    def game(text, version=1):
        settings = f'format = {version}\nkind = "deck"\ntitle = "T"'
        files = {"game.toml": settings, "cards.csv": "title\nOwl\n", "rulebook.md": text}
        return load(save(tmp_path / "game", files))

    return game


def pages(game):
    return drawings_of(game).book.pages[1:]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("---\nlayout: secret\n---\nDeal.", "Deal."),
        ("Deal <!-- {{ secret }} --> it.\n\n<!--\n\n# secret\n-->", "Deal it."),
        ("Write `<!-- this -->`.", "Write <!-- this -->."),
        ("See [scoring](#scoring).", "See scoring."),
        ("Deal.[^a]\n\n[^a]: Slowly.", "Deal.¹ 1 Slowly."),
        ('<p align="center">\n    Deal<br/>two.\n</p>', "Deal two."),
        ("<details><summary>Hint</summary> Wait.\n\n</details>", "Hint Wait."),
        ("<ol><li>Deal</li><li>Play</li></ol>", "1. Deal 2. Play"),
        ("![Tests](https://example.org/a.svg) Deal.", "Deal."),
        ("[![Tests](https://example.org/a.svg)](https://example.org)\n\nDeal.", "Deal."),
        ("> [!TIP]\n> Wait :hourglass:\n\n- [x] Deal", "Tip Wait Deal"),
        ("10<sup>2</sup> at 10:30:00", "10² at 10:30:00"),
    ],
)
def test_the_marks_are_not_printed(game_with, text, shown):
    game = game_with(text)
    assert words(*pages(game)).removeprefix("T 2 ") == shown
    assert len(game.warnings) == text.count("![")


def test_letters_are_raised_and_lowered(game_with):
    game = game_with("Score e<sup>kt</sup> and x<sub>i</sub> points.")
    set_out = {run.text.strip(): run for page in pages(game) for run in runs(page.shapes)}
    line, power, index = (set_out[text] for text in ("Score e", "kt", "i"))
    assert power.at[1] < line.at[1] < index.at[1]
    assert power.size == index.size < line.size


def test_struck_words_get_a_line_and_still_read_back(game_with):
    plain, struck = (pages(game_with(text))[0] for text in ("Deal six.", "~~Deal six.~~"))
    assert (words(plain), plain != struck) == (words(struck), True)
    assert playpress.check(game_with("Deal ~~six~~ two.\n\n```\n. i\nW .\n```")).findings == ()


def test_the_letters_of_a_code_block_stand_one_under_another(game_with):
    [page] = pages(game_with("```\ni  O\nWWWO\n```"))
    first, second = (run for run in runs(page.shapes) if isinstance(run, Text) and run.text == "O")
    assert (first.at[0], first.at[1] < second.at[1]) == (second.at[0], True)


@pytest.mark.parametrize(
    "line",
    ["##Scoring", "![Set-up](a.png)", '<img src="a.png">', "[^x]: Lost.", "<!-- open", "$$x$$"],
)
def test_what_cannot_be_shown_gets_a_warning_at_its_line(game_with, line):
    game = game_with(f"Deal.\n\n```\n##code\n```\n\n{line}\n")
    assert [(found.code, found.row) for found in game.warnings] == [("rulebook-markup", 7)]
    assert "a.png" not in words(*pages(game))


def test_three_hyphens_start_a_page_in_format_one_and_draw_a_line_in_format_two(
    game_with, tmp_path
):
    text = "Title\n---\n\nOne.\n\n---\n\nTwo.\n"
    first, second = game_with(text), game_with(text, version=2)
    assert (len(pages(first)), [found.row for found in first.warnings]) == (2, [6])
    assert (len(pages(second)), second.warnings) == (1, ())
    assert load(save(tmp_path / "copy", canonical_files(second))) == second
    assert len(pages(game_with("One.\n\n{{ new_page }}\n\nTwo.", version=2))) == 2


@pytest.mark.parametrize(
    "text",
    ["One.\n\n- - -\n\nTwo.", "- One.\n---\nTwo.", "One.\n***\nTwo.", "One.\n\n--- <!-- -->\nTwo."],
)
def test_every_rule_of_markdown_draws_its_line(game_with, text):
    def paths(text):
        [page] = pages(game_with(text, version=2))
        return repr(page).count("Path(")

    spelt_out = f"{text.splitlines()[0]}\n\n<hr>\n\nTwo."
    assert paths(text) == paths(spelt_out) == paths(spelt_out.replace("<hr>", "")) + 1
