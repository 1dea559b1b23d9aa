import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from playpress.content.kinds.race.model import Square
from playpress.content.kinds.routes.model import CardType, RouteMode
from playpress.content.model.findings import GameError, Source
from playpress.content.model.game import Template
from playpress.content.model.words import Words
from playpress.layouts.drawing.component_kind import PAGE
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component, drawing, moved
from playpress.layouts.render.png import render_images
from playpress.layouts.sheets.printing import Printing
from playpress.pipeline.loading import load
from tests.layouts.typesetting.reading import runs, stated, words
from tests.sweeps import sample
from tests.with_kind import drawings_of, facts_of

GAMES = ["just-go", "lets-go"]


def book_of(game, ink="colour"):
    return drawings_of(game, Printing(ink=ink)).book


@cache
def shipped(name, ink="colour"):
    return book_of(load(name), ink)


def text_of(game):
    return words(*book_of(game).pages)


def mark(page):
    return fingerprint(Component("page", PAGE, page))


def with_text(game, text):
    return replace(game, rulebook=Template(text, source=Source("rulebook.md")))


def test_a_game_without_a_text_has_no_book(just_go):
    assert book_of(replace(just_go, rulebook=None)) is None


@pytest.mark.parametrize(("name", "pages"), [("just-go", 4), ("lets-go", 8)])
def test_the_shipped_books_fold_without_a_filler_and_end_on_their_summary(name, pages):
    book = shipped(name)
    assert len(book.pages) == pages
    assert ("At a glance", pages, 0) in book.bookmarks


@pytest.mark.parametrize("name", GAMES)
def test_no_text_is_under_seven_points_in_a_booklet(name):
    assert min(run.size for page in shipped(name).pages for run in runs(page.shapes)) >= 10


@pytest.mark.parametrize("name", sample(GAMES))
def test_ink_stays_on_the_page_and_the_thrifty_inks_cover_little_of_it(name):
    def ink(kind):
        sheet = Box(0, 0, 204, 280)
        pages = [
            drawing(sheet, moved((10, 10), *page.shapes)) for page in shipped(name, kind).pages
        ]
        images = render_images(pages, 50.8, grey=kind == "grey")  # two pixels to a millimetre
        dark = np.stack([255 - np.asarray(image, int) for image in images])
        assert dark.sum() == dark[:, 19:-19, 19:-19].sum()
        return dark[:, 20:-20, 20:-20].mean() / 255

    assert ink("saver") < ink("colour") / 2
    assert ink("grey") < 0.11  # most of which is its black text


def test_the_book_states_every_count_and_target_as_the_tables_have_it(lets_go):
    pages = shipped("lets-go").pages
    said = dict(stated(*pages))
    assert set(stated(*pages)) <= set(facts_of(lets_go).items())
    assert said["count/journey-cards"] == sum(card.count for card in lets_go.journey_cards)
    assert (said["mode/basic/target"], said["mode/advanced/target"]) == (8, 12)
    counts = "attractions routes spots numbered wild faster-faster clear-roads destination-cards"
    targets = [m.name for m in lets_go.modes if m.ending == "target" and not m.taboo]
    assert said.keys() >= {
        *("players/min", "players/max", "age", "minutes", "markers", "mode/basic/hand"),
        *(f"count/{name}" for name in counts.split()),
        *(f"mode/{name}/target" for name in targets),
    }
    assert dict(stated(*shipped("just-go").pages))["count/squares"] == 30


@pytest.mark.parametrize("name", GAMES)
def test_every_mode_has_its_place_and_the_art_its_credit(name):
    game, book = load(name), shipped(name)
    titles = [mark.title for mark in book.bookmarks]
    assert all(game.words.mode(mode.name) in titles for mode in game.modes[1:])
    assert "Our rulings" in titles
    assert re.search("Twemoji.*CC BY 4.0", words(*book.pages))


def test_a_changed_count_reprints_only_the_page_that_states_it(lets_go):
    first, *rest = lets_go.journey_cards
    changed = book_of(
        replace(lets_go, journey_cards=(replace(first, count=first.count + 2), *rest))
    )
    pairs = enumerate(zip(shipped("lets-go").pages, changed.pages, strict=True), 1)
    assert [n for n, (old, new) in pairs if mark(old) != mark(new)] == [2]
    total = facts_of(lets_go)["count/journey-cards"]
    assert dict(stated(*changed.pages))["count/journey-cards"] == total + 2


HOUSE_RULES = [
    ({"hand": 7}, "Your hand is 7 Journey Cards"),
    ({"destinations": 1}, "holds 1 Destination Card."),
    ({"target": 5}, "5 points"),
    ({"wild_max": 4}, "any number up to 4"),
    ({"wilds_together": False}, "Two Wilds may not"),
    ({"subtraction": True}, "add or subtract"),
    ({"operation": "multiply"}, "which multiply to"),
    ({"draw_instead": 3}, "Draw 3 Journey Cards"),
    ({"ending": "deck"}, "deck runs out"),
    ({"stall_rounds": 4}, "after 4 rounds"),
    ({"special_cards": "actions", "faster_cards": 3}, "3 extra cards"),
    ({"special_cards": "actions", "clear_roads_undoes": True}, "Here it can"),
    ({"taboo": True, "rounds": 9}, "After 9 rounds"),
]


def test_a_house_rule_is_told_by_its_switches_whatever_its_name(lets_go):
    house = [RouteMode(name=f"house-{n}", **rule) for n, (rule, _) in enumerate(HOUSE_RULES)]
    book = book_of(replace(lets_go, modes=(lets_go.modes[0], *house)))
    start = next(mark.page for mark in book.bookmarks if mark.title == "House 0 (house rule)")
    told = re.split(r"House \d+", words(*book.pages[start - 1 :]))[1:]
    for (_, saying), section in zip(HOUSE_RULES, told, strict=False):
        assert saying in section
        assert "A house rule, and not the authors’." in section
        assert not re.search("older children|longer game|Faster but harder", section)
    assert "subtract" not in told[0]


ONLY_IN = {
    "subtract": {"advanced"},
    "extra cards": {"intermediate", "advanced", "variation-c-intermediate"},
    "without a number is a Wild": {"variation-a", "variation-b"},
    "discard none": {"variation-b"},
    "nobody can place another marker": {"variation-c", "variation-c-intermediate"},
    "team": {"variation-d"},
    "playpress handouts": {"one-page"},
    "The first with": {"basic", "intermediate", "advanced", "variation-a", "one-page"},
}


@pytest.mark.parametrize("mode", sample([mode.name for mode in reversed(load("lets-go").modes)], 4))
def test_a_book_for_one_mode_teaches_it_and_is_silent_about_the_rest(lets_go, mode):
    game = lets_go.narrowed(mode, 2)
    book = book_of(game)
    text = words(*book.pages)
    assert {rule for rule in ONLY_IN if rule in text} == {r for r in ONLY_IN if mode in ONLY_IN[r]}
    assert ("Faster Faster" in text) == (game.modes[0].special_cards != "out")
    assert "Variation" not in text.replace(game.words.mode(mode), "")
    assert set(stated(*book.pages)) <= set(facts_of(game).items())


@pytest.mark.parametrize(("mode", "exact"), [("standard", False), ("original", True)])
def test_a_race_for_one_mode_teaches_only_its_finish(just_go, mode, exact):
    text = text_of(just_go.narrowed(mode, 3))
    assert ("Too high" in text, "reach or pass" in text) == (exact, not exact)
    assert "More than three" not in text


def test_the_main_text_is_enough_to_play_by_and_marks_our_rulings():
    main, more = words(*shipped("lets-go").pages[1:]).split("Each of these starts from")
    for rule in ("played cards on the discard pile", "One Spot is enough", "both use that road"):
        assert rule in main
    assert "anywhere (our ruling)" in main
    assert ("our ruling is that it cannot" in more, "By our ruling, this replaces" in more) == (
        True,
        True,
    )
    assert "your whole turn" not in more


def test_a_phrase_is_markdown_and_what_fills_it_is_not(lets_go):
    game = with_text(lets_go, '{{ say("welcome.begin", mode="*a* | `b`") }}')
    assert "Begin with the *a* | `b` game" in text_of(game)
    with pytest.raises(GameError, match=r'line 1.*Did you mean "book.welcome.title"'):
        book_of(with_text(lets_go, '{{ say("welcome.titel") }}'))


def test_a_game_of_cards_is_taught_in_full_after_one_for_teams(lets_go):
    text = text_of(replace(lets_go, modes=(lets_go.mode("variation-d"), lets_go.mode("basic"))))
    assert all(rule in text for rule in ("5 Journey Cards", "add up", "Discard any", "8 points"))


def test_cards_that_the_game_lacks_go_unmentioned(lets_go):
    numbered = tuple(card for card in lets_go.journey_cards if card.type is CardType.NUMBERED)
    text = text_of(replace(lets_go, journey_cards=numbered))
    assert not re.search("Wild|Faster Faster|Clear Roads", text)


@pytest.mark.parametrize("length", [1, 3, 12, 100])
def test_a_track_of_any_length_has_a_book(just_go, length):
    colours = just_go.colours
    squares = tuple(Square(n + 1, colours[n % len(colours)]) for n in range(length))
    book = book_of(replace(just_go, squares=squares, players=(2, 8)))
    assert dict(stated(*book.pages))["count/squares"] == length


def test_names_from_the_tables_print_as_they_stand(copy_of):
    folder = copy_of("lets-go")
    for table in folder.glob("*.csv"):
        text = table.read_text(encoding="utf-8")
        table.write_text(text.replace("Airport", "*A* <&> {{7*7}}|"), encoding="utf-8")
    game = with_text(load(folder), "| x |\n|-|\n| {{ attractions | join(', ') }} |")
    assert "*A* <&> {{7*7}}|," in text_of(game)


def test_no_word_is_printed_that_a_translator_cannot_reach(just_go):
    def marked(phrase):
        return re.sub(r"\{\w+\}|([A-Za-z])", lambda found: "ж" if found[1] else found[0], phrase)

    game = with_text(just_go, "\n\n---\n".join(["# Ж\n\nжж"] * 5))
    phrases = {key: marked(phrase) for key, phrase in game.words.phrases.items()}
    assert not re.search(
        "[A-Za-z]", text_of(replace(game, title="Ж", words=Words(phrases, phrases)))
    )


def test_a_picture_of_no_component_is_refused_with_the_nearest(just_go):
    with pytest.raises(GameError) as refused:
        book_of(with_text(just_go, 'Look:\n\n{{ picture.part("bord") }}'))
    [finding] = refused.value.findings
    assert (finding.code, finding.row) == ("rulebook-picture", 3)
    assert '"board"' in finding.fix


@pytest.mark.parametrize("table", sample(["journey_cards", "destination_cards", "spots"]))
def test_a_game_with_an_empty_table_still_has_a_book(lets_go, table):
    assert "At a glance" in text_of(replace(lets_go, **{table: ()}))


def test_a_deck_of_ones_own_needs_no_mode_age_or_board(tmp_path):
    (tmp_path / "cards.csv").write_text("title,count\nAce,3\nKing,2\n", encoding="utf-8")
    game = with_text(load(tmp_path / "cards.csv"), "# Play\n\nDeal all {{ count.all }} cards.")
    cover, page = book_of(game).pages
    assert list(stated(page)) == [("count/all", 5)]
    assert not re.search("years|minutes", words(cover))
