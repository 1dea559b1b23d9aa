from dataclasses import replace
from itertools import combinations

import pytest

from playpress.content.model.theme import CARD_SIZES, PLAYERS
from playpress.layouts.components.colour_disc import colour_disc
from playpress.layouts.drawing.colours import contrast
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.rule_panels import example_strips
from playpress.layouts.kinds.routes.journey_cards import numbered_card
from tests.paper import pixels
from tests.with_kind import drawings_of


def fingerprints(game):
    return {component.id: fingerprint(component) for component in drawings_of(game).parts}


def test_changing_a_spots_number_changes_that_spot_and_nothing_else(lets_go):
    first, *rest = lets_go.spots
    after = fingerprints(replace(lets_go, spots=(replace(first, number=first.number + 1), *rest)))
    before = fingerprints(lets_go)
    assert [name for name in before if before[name] != after[name]] == [lets_go.spot_ids[0]]


def test_no_two_cards_look_alike(lets_go):
    cards = drawings_of(lets_go).parts.cards
    assert len({fingerprint(card) for card in cards}) == len(cards)


@pytest.mark.parametrize("step", ["bump", "push"])
def test_the_boards_pictured_rules_leave_no_two_tokens_on_one_colour(just_go, step):
    rival, *_, mover = example_strips(just_go.colours)[step]
    assert rival != mover


@pytest.mark.parametrize("number", range(1, 6))
def test_a_journey_card_that_is_not_red_shows_nothing_red(lets_go, number):
    def red_pixels(name):
        colour = next(colour for colour in lets_go.colours if colour.name == name)
        seen = pixels(numbered_card(colour, number, Theme(lets_go)), 2).astype(int)
        return (seen[..., 0] - seen[..., 1:].max(axis=2) > 90).sum()

    assert red_pixels("red")
    assert red_pixels("blue") == red_pixels("green") == 0


def test_a_marker_fits_a_spot_of_at_least_fifteen_millimetres(lets_go):
    parts = drawings_of(lets_go).parts
    assert 15 <= parts["marker/fox"].drawing.width <= parts[lets_go.spot_ids[0]].drawing.width


@pytest.mark.parametrize("ink", ["colour", "saver", "grey"])
def test_text_on_any_colour_has_a_contrast_of_four_and_a_half(just_go, ink):
    greys = [f"#{level:02x}{level:02x}{level:02x}" for level in range(0, 256, 15)]
    for colour in (*(each.hex for each in just_go.colours), *(p.colour for p in PLAYERS), *greys):
        shades = Theme(just_go, ink).shades(colour)
        pairs = (
            (shades.fill, shades.on_fill),
            (shades.flood, shades.on_flood),
            (shades.pale, shades.deep),
        )
        assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_in_grey_colours_without_symbols_still_differ_through_a_copier(lets_go):
    game = replace(
        lets_go, colours=tuple(replace(colour, symbol=None) for colour in lets_go.colours)
    )
    theme = Theme(game, "grey")
    assert len({theme.symbol(colour) for colour in game.colours} - {None}) == len(game.colours)
    copies = [
        pixels(colour_disc(colour, 5, theme), 8, grey=True)[..., 0] < 128 for colour in game.colours
    ]
    # Any two differ over more than five square millimetres.
    assert all((one != other).sum() > 5 * 8**2 for one, other in combinations(copies, 2))


@pytest.mark.parametrize("size", CARD_SIZES)
def test_the_cards_can_be_drawn_at_every_named_size(lets_go, size):
    cards = drawings_of(
        replace(lets_go, look=replace(lets_go.look, card_size=CARD_SIZES[size]))
    ).parts.cards
    faces = [*cards, *(card.back for card in cards)]
    assert {(face.drawing.width, face.drawing.height) for face in faces} == {CARD_SIZES[size]}
