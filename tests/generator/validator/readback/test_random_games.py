"""Sound games of any look pass the read-back, and the same games with a fault do not."""

from random import Random

import pytest

import playpress
from tests.generator.validator.readback import random_games
from tests.generator.validator.readback.bench import (
    built,
    findings,
    page_of,
    paint_over,
    place,
    remove,
    shift,
    words_in,
)
from tests.paper import components_of

FAULTS = {
    "covered": ("text-hidden", lambda page, box: paint_over(page, box.inset(-0.6), (9, 9, 9))),
    "missing": ("text-wrong", lambda page, box: remove(page, words_in(page, box))),
    "moved": ("text-wrong", lambda page, box: [shift(t, 0, 400) for t in words_in(page, box)]),
}


def seeds(quick, full):
    return [pytest.param(n, marks=[pytest.mark.full] if n >= quick else []) for n in range(full)]


def errors(game, kit):
    return [str(found) for found in findings(game, kit) if found.is_error]


def plant_and_find(rng, game, kit, component, file, fact):
    code, spoil = FAULTS[rng.choice(list(FAULTS))]
    number, box = place(kit, component, file, fact)
    with page_of(kit / file, number) as page:
        spoil(page, box)
    # A card that had nothing else on it is then missing altogether.
    assert {code, "part-missing"} & {found.code for found in findings(game, kit)}


@pytest.mark.parametrize("seed", seeds(3, 200))
@pytest.mark.parametrize("own_layout", [True, False], ids=["own", "built-in"])
def test_a_random_deck_passes_until_it_is_spoilt(own_layout, seed, tmp_path):
    rng = Random(f"deck {own_layout} {seed}")
    game = random_games.deck(rng, tmp_path / "game", own_layout)
    only = () if seed % 5 == 0 else "cards"
    kit = built(game, tmp_path, only=only, **random_games.printing(rng))
    assert errors(game, kit) == []
    card = rng.choice([name for name in components_of(kit) if name.startswith("card/")])
    plant_and_find(rng, game, kit, card, "cards.pdf", "box0-0.text" if own_layout else "title")


@pytest.mark.parametrize("seed", seeds(1, 50))
@pytest.mark.parametrize("kind", ["race", "routes"])
def test_a_random_board_game_passes_until_it_is_spoilt(kind, seed, tmp_path):
    rng = Random(f"{kind} {seed}")
    game, printing = (
        random_games.board_game(rng, tmp_path / "game", kind),
        random_games.printing(rng),
    )
    kit = built(game, tmp_path, **printing)
    assert errors(game, kit) == []
    stop = rng.choice(
        [name for name in components_of(kit) if name.startswith(("spot/", "square/"))]
    )
    plant_and_find(rng, game, kit, stop, "board.pdf", "number")


@pytest.mark.parametrize("seed", seeds(1, 30))
@pytest.mark.parametrize("name", ["just-go", "lets-go"])
def test_handouts_of_any_look_pass(name, seed, copy_of, tmp_path):
    rng = Random(f"{name} {seed}")
    game = random_games.restyled(rng, copy_of(name))
    names = tmp_path / "class.txt"
    pupils = rng.sample(random_games.PUPILS, 4)
    names.write_text("".join(f"- {name}\n" for name in pupils), encoding="utf-8")
    options = {
        key: value for key, value in random_games.printing(rng).items() if key in ("ink", "paper")
    }
    lesson = playpress.handouts(game, tmp_path / "out", names=names, level=seed % 3 + 1, **options)
    assert lesson.pages["worksheets.pdf"] == 4
    assert "name-blank" not in {found.code for found in lesson.findings}
