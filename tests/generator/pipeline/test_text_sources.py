"""Text that cannot be set is reported at the place where it was written."""

from pathlib import Path

import pytest

import playpress
from tests.paper import edit

UNSETTABLE = {
    "\U00010280": "glyph-missing",
    "word " * 900: "text-too-long",
}
FAULTS = pytest.mark.parametrize(("text", "code"), UNSETTABLE.items(), ids=UNSETTABLE.values())


def refusals(operation, game, tmp_path, **options):
    with pytest.raises(playpress.GameError) as refusal:
        operation(game, tmp_path / "out", **options)
    return {(found.code, Path(found.file).name, found.row) for found in refusal.value.findings}


@FAULTS
@pytest.mark.parametrize("key", ["board.start", "guide.size_how", "rulebook.tagline.race"])
def test_a_phrase_of_ones_own_is_reported_at_its_line(copy_of, tmp_path, key, text, code):
    game = copy_of("just-go")
    # The game's title is among its words, and must not get the blame for that.
    (game / "words.toml").write_text(f'# Mine\n\n{key} = "Just Go {text}"\n', encoding="utf-8")
    assert refusals(playpress.build, game, tmp_path, check=False) == {(code, "words.toml", 3)}


@pytest.mark.parametrize("key", ["modes.original", "rulebook.cover.age"])
def test_a_phrase_within_the_rulebook_is_reported_at_its_line(copy_of, tmp_path, key):
    game = copy_of("just-go")
    (game / "words.toml").write_text(f'\n{key} = "\U00010280"\n', encoding="utf-8")
    assert refusals(playpress.build, game, tmp_path) == {("glyph-missing", "words.toml", 2)}


def test_a_phrase_with_pictures_in_it_is_reported_at_its_line(copy_of, tmp_path):
    game = copy_of("just-go")
    phrase = 'handouts.ask.count_on = "{fox_picture} \U00010280"'
    (game / "words.toml").write_text(f"\n{phrase}\n", encoding="utf-8")
    found = refusals(playpress.handouts, game, tmp_path, pupils=1, level=1)
    assert found == {("glyph-missing", "words.toml", 2)}


def test_phrases_that_are_printed_as_one_are_reported_at_their_file(copy_of, tmp_path):
    game = copy_of("just-go")
    (game / "words.toml").write_text('assembly.die = "\U00010280"\n', encoding="utf-8")
    assert refusals(playpress.build, game, tmp_path) == {("glyph-missing", "words.toml", None)}


@pytest.mark.parametrize("only", ["board", "rulebook"])
def test_the_title_is_reported_at_its_line_though_the_game_has_words(copy_of, tmp_path, only):
    game = copy_of("just-go")
    edit(game / "game.toml", '"Just Go"', '"Just \U00010280"')
    lines = (game / "game.toml").read_text(encoding="utf-8").splitlines()
    row = next(n for n, line in enumerate(lines, 1) if line.startswith("title"))
    found = refusals(playpress.build, game, tmp_path, only=only)
    assert found == {("glyph-missing", "game.toml", row)}
