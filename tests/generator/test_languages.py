"""The languages that playpress ships."""

import re
import shutil

import pytest

import playpress
from playpress.content.kinds.routes.model import Attraction
from playpress.content.model.words import BLANK
from playpress.content.reading.words import HOME, shipped_phrases, translated_names
from playpress.kinds.routes.generating.icons import with_icons
from tests.paper import edit, page_texts
from tests.stored_data import FIRST_LETS_GO

GAMES = ["just-go", "lets-go"]
BRITISH = (
    r"(?i)olour|ighbour|rubber for|pupil|chequer|practise|metre\b|\bthrow|\btick|\bring |centre"
)
full = pytest.mark.full


def shipped(game, language=None):
    return shipped_phrases(game, *([HOME / language] if language else []))


@pytest.mark.parametrize("game", GAMES)
def test_no_phrase_and_no_name_is_missing_in_spanish(game):
    assert shipped(game, "es").keys() == shipped(game).keys()
    loaded = playpress.load(game)
    names = {*map(str, loaded.colours), *map(str, getattr(loaded, "attractions", ()))}
    assert names <= translated_names("es").keys()


@pytest.mark.parametrize("game", GAMES)
def test_no_british_word_is_left_in_american(game):
    phrases = playpress.load(game, language="en-US").words.phrases
    assert [key for key, text in phrases.items() if re.search(BRITISH, BLANK.sub("", text))] == []


@pytest.mark.parametrize("language", ["en-US", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_a_translation_keeps_every_blank(game, language):
    british = shipped(game)
    for key, text in shipped(game, language).items():
        assert set(BLANK.findall(text)) == set(BLANK.findall(british[key])), key


@pytest.mark.parametrize("game", GAMES)
def test_a_translator_meets_no_template_tag(game):
    assert [key for key, text in shipped(game).items() if re.search(r"\{[{%#]", text)] == []


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("just-go", {}),
        pytest.param("lets-go", {}, marks=full),
        pytest.param("lets-go", {"compact": True, "paper": "letter"}, marks=full),
    ],
)
def test_a_spanish_kit_is_sound_and_says_who_translated_it(game, options, tmp_path):
    kit = playpress.build(game, tmp_path, language="es", formats="pdf", **options)
    text = " ".join(page_texts(kit.folder / "kit.pdf"))
    assert (kit.findings, "Traducción automática" in text) == ((), True)
    assert re.findall(r"\b(?:the|and|your|red|Castle)\b", text) == []
    assert playpress.check(game, kit=kit.folder, games=10).findings == ()
    kept = playpress.load(tmp_path / ".versions" / kit.version)
    assert kept == playpress.load(game, language="es")


@pytest.mark.parametrize("language", ["es", pytest.param("en-US", marks=full)])
@pytest.mark.parametrize("lessons", [None, pytest.param(10, marks=full)])
def test_a_lesson_can_be_taught_in_each(language, lessons, tmp_path):
    (tmp_path / "class.csv").write_text("name,level\nA,1\nB,2\nC,3\n", encoding="utf-8")
    made = playpress.handouts(
        "lets-go", tmp_path, names=tmp_path / "class.csv", language=language, lessons=lessons,
        mode="advanced", paper="letter",
    )  # fmt: skip
    text = " ".join(page for name in made.pages for page in page_texts(made.folder / name))
    assert (made.findings, re.findall(BRITISH, text)) == ((), [])


def test_a_new_spanish_game_has_spanish_files(tmp_path):
    game = playpress.new(tmp_path / "juego", language="ES").folder
    assert "Biblioteca" in (game / "spots.csv").read_text(encoding="utf-8")
    assert 'language = "es"' in (game / "game.toml").read_text(encoding="utf-8")
    assert (
        playpress.load(game).words.phrases == playpress.load("lets-go", language="es").words.phrases
    )


def test_a_copy_is_translated_but_for_what_its_owner_changed(tmp_path):
    game = playpress.new(tmp_path / "game").folder
    edit(game / "words.toml", '# wild = "Wild"', 'wild = "Joker"')
    for table in game.glob("*.csv"):
        table.write_text(table.read_text("utf-8").replace("Zoo", "Our House"), encoding="utf-8")
    loaded = playpress.load(game, language="es")
    assert (loaded.words("cards.wild"), loaded.words("parts.board")) == ("Joker", "Tablero")
    assert {"Our House", "Biblioteca"} <= set(map(str, loaded.attractions))


def test_a_rulebook_of_ones_own_is_said_to_stay_as_it_is(tmp_path):
    game = shutil.copytree(FIRST_LETS_GO, tmp_path / "game")
    assert "say(" in playpress.load(game, language="es").rulebook.text
    edit(game / "rulebook.md", "Welcome to town!", "Hello!")
    found = playpress.load(game, language="es").warnings
    assert [each.code for each in found] == ["rulebook-untranslated"]


def test_spanish_places_get_their_own_pictures():
    wanted = {"Biblioteca": "📚", "Estación de Bomberos": "🚒", "Escuela del Parque": "🏫"}
    places, unsuggested = with_icons([Attraction(name) for name in wanted])
    assert ({place.name: place.icon.character for place in places}, unsuggested) == (wanted, [])


def test_the_shipped_town_is_spelt_the_american_way():
    names = {place.name for place in playpress.load("lets-go", language="en-US").attractions}
    assert ("Space Center" in names, "Space Centre" in names) == (True, False)
