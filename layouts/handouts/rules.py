"""The rules on one page: each a few short sentences beside a picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from playpress.layouts.components.motifs import plate, step_number
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.runs import Runs, spans_of
from playpress.layouts.drawing.shapes import Drawing, Shape
from playpress.layouts.drawing.text import fit
from playpress.layouts.handouts.elements import lineup
from playpress.layouts.handouts.page import Handout, proportional_rows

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


def rules_page(rules: Sequence[Rule], mode: str, handout: Handout) -> Drawing:
    """Draw the rules of one mode, each in a panel of its own."""
    theme = handout.theme
    shapes = handout.heading(theme.words("handouts.rules.title"), theme.words.mode(mode))
    boxes = proportional_rows(handout.body, [rule.height for rule in rules], stretch=1.5)
    accent, style = theme.shades(theme.palette.accent).deep, theme.text(14.5)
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
            fit(rule.name, name, theme.display(17, accent), "left"),
            fit(spans_of(rule.text, style, theme.faces), text, style, "left", "top"),
        ]
    return handout.page(shapes)
