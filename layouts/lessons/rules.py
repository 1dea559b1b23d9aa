"""The rules on one page: each a few short sentences beside a picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from playpress.content.model.game import AnyGame
from playpress.layouts.components.motifs import plate, step_number
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.runs import Runs, spans_of
from playpress.layouts.drawing.shapes import Drawing, Shape
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails, lineup
from playpress.layouts.lessons.page import Handout, proportional_rows
from playpress.layouts.typesetting.book import PAGE

Illustration = Callable[[Box], Shape]


class Rule(NamedTuple):
    """One panel of the rules page: a name, a few sentences and perhaps a picture."""

    name: str
    text: Runs
    picture: Illustration | None = None
    """Without one, the words run across the page."""
    step: int | None = None
    height: float = 36
    share: float = 0.5
    """Of its width, for the words."""


def showing(*items: Drawing) -> Illustration:
    """Make an illustration of the drawings side by side."""
    return lambda box: lineup(items, box)


def rules_leaf(rules: Sequence[Rule], game: AnyGame, theme: Theme) -> Drawing:
    """Draw the first mode's rules on a page of a rulebook's size, for a compact kit."""
    handout = Handout(PAGE, Thumbnails(game, theme), margin=0.5)
    return rules_page(rules, game.mode_title(game.mode()), handout)


def rules_page(rules: Sequence[Rule], mode: str, handout: Handout) -> Drawing:
    """Draw the rules of one mode, whose title is given, each in a panel of its own."""
    theme = handout.theme
    shapes = handout.heading(theme.words("handouts.rules.title"), mode)
    boxes = proportional_rows(handout.body, [rule.height for rule in rules], stretch=1.5)
    style = theme.text(14.5 if len(rules) < 7 else 12.5)
    for rule, box in zip(rules, boxes, strict=True):
        words = box.inset(4, 2.2)
        if not rule.text:
            shapes.append(fit(rule.name, box, theme.display(17)))
            continue
        shapes.append(plate(box, theme))
        if rule.picture:
            words, beside = words.split_left(words.width * rule.share, 4)
            shapes.append(rule.picture(beside))
        name, text = words.split_top(7.5, 0.8)
        if rule.step:
            bullet, name = name.split_left(7.2, 2)
            shapes.append(step_number(rule.step, bullet.centre, 3.6, theme))
        shapes += [
            fit(rule.name, name, theme.display(17, theme.accent.deep), "left"),
            fit(spans_of(rule.text, style, theme.faces), text, style, "left", "top"),
        ]
    return handout.page(shapes)
