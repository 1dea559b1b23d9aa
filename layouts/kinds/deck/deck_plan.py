"""Plans a deck as a whole, so that each column has one place and one size on all its cards.

Cards that differ only in their words share one tree of boxes, which has blanks for those. It is
placed once for all the cards whose words need the same room.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import chain
from statistics import median_low
from typing import NamedTuple

from playpress.content.kinds.deck.column_sorts import ColumnSort
from playpress.content.kinds.deck.model import CardShare, Element, Face, FilledLayout, Sides
from playpress.content.model.art import LEAST_PICTURE
from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.messages import counted
from playpress.content.model.text import Run, StyledText, plain
from playpress.layouts.components.motifs import LEAST_DISC
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Text
from playpress.layouts.drawing.text import SMALLEST
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.deck.boxes import TextOf, is_shown_whole, padded
from playpress.layouts.kinds.deck.flow import Extents, Flow, Node, Places, TooFullError
from playpress.layouts.kinds.deck.lettering import MeasuredText, lettering
from playpress.layouts.kinds.deck.slots import Boxes, Filler, Shown, slots_of


class Squeeze(NamedTuple):
    """The shares of their sizes that things keep on a card that is short of room."""

    words: float
    art: float
    """The height of each box that grows."""
    everything: float = 1


SQUEEZES = (
    Squeeze(1, 1), Squeeze(0.94, 0.93), Squeeze(0.88, 0.86), Squeeze(0.82, 0.78),
    Squeeze(0.76, 0.7), Squeeze(0.7, 0.6), Squeeze(0.62, 0.48), Squeeze(0.54, 0.36),
    Squeeze(0.45, 0.25, 0.9), Squeeze(0.3, 0.15, 0.75), Squeeze(0, 0.05, 0.5),
)  # fmt: skip
MOST_FOR_ONE = 3  # further squeezes that a deck takes for the sake of its fullest card
LEAST_FOR_ONE = 0.75  # and the share of its usual size to which it shrinks a text
LEAST_ART = {"image": LEAST_PICTURE, "icon": 5.0}  # millimetres, with any disc round it
SHRUNK = 0.6  # of its usual size, under which art has lost its place to the words
FINE = 1.2  # millimetres: no line or box is scaled to less than this


@dataclass(eq=False)
class BoxedSide:
    """One side of a card: its boxes, and what they are to show."""

    layout: FilledLayout
    face: Face | None = None
    sorts: Mapping[str, ColumnSort] = field(default_factory=dict)


class Plan(NamedTuple):
    """What all the cards of a deck have in common."""

    step: int = 0
    keeps_places: bool = False
    extents: frozenset[tuple[tuple[str, str], float]] = frozenset()


Slots = tuple[tuple[str, tuple[Shown, ...]], ...]


@dataclass(eq=False)
class EmptyForm:
    """A side without its words. Equal ones are made only once, as they are slow to compare."""

    layout: FilledLayout
    slots: Slots


@dataclass(eq=False)
class Placing:
    """The boxes of a form with their places, and the extents that they needed."""

    places: Places
    needed: Extents


Question = tuple[Node, float | None]
"""What is asked of a `Measure`."""


class Wording:
    """The words of one side, and the form whose blanks they fill."""

    def __init__(
        self, side: BoxedSide, theme: Theme, long_columns: set[str], form: Callable[..., EmptyForm]
    ) -> None:
        roles = side.layout.roles
        self._texts: dict[str, StyledText] = {}
        slots = slots_of(side.face, roles, theme, long_columns, side.sorts) if side.face else {}
        if "lines" not in roles:  # of which each has boxes of its own
            slots = {role: list(map(self._blanked, each)) for role, each in slots.items()}
        self.form = form(side.layout, tuple((role, tuple(each)) for role, each in slots.items()))

    def _blanked(self, slot: Shown) -> Shown:
        if not slot.text:
            return slot
        self._texts[blank := f"\0{slot.fact}"] = slot.text
        return slot._replace(text=(Run(blank),))

    def text_of(self, element: Element) -> StyledText:
        """Give a box's text with the words in its blank, which follows any label."""
        text = element.text
        words = text and self._texts.get(text[-1].text)
        return text[:-1] + words if words else text


class Fit(NamedTuple):
    """The least squeeze that one side needs, and the size that this leaves its image."""

    wording: Wording
    step: int
    image: float


class DeckPlanner:
    """Places the boxes of some sides, which are to look alike. `columns` gives their order."""

    def __init__(
        self,
        sides: Sequence[BoxedSide],
        card: Box,
        theme: Theme,
        columns: Sequence[str] = (),
        *,
        guards_art: bool = False,
    ) -> None:
        self._card, self._theme = card, theme
        self._least_art = LEAST_ART.items() if guards_art else ()
        self._boxes, self._nodes = lru_cache(maxsize=256)(self._scaled_boxes), cache(self._tree)
        self._known: dict[tuple[EmptyForm, Plan], dict[tuple[float, ...], Question | Placing]] = {}
        """By the lengths that were measured so far: what is measured next, or else the outcome."""
        layouts = {id(side.layout): side.layout for side in sides}.values()
        if not any(e.same_size or e.same_place for each in layouts for e in each.elements):
            sides = ()  # as they have nothing to settle between them
        details = (d for side in sides if side.face for d in side.face.details)
        long_columns = {d.column for d in details if d.column and not d.is_stat}
        self._forms: dict[tuple[int, Slots], EmptyForm] = {}
        self._equal_form = cache(EmptyForm)
        self._wording = cache(lambda side: Wording(side, theme, long_columns, self._form))
        self._measured = lru_cache(maxsize=4096 if sides else 64)(
            partial(MeasuredText, theme=theme)
        )
        self._scaled, self._elements = cache(_scaled), lru_cache(maxsize=256)(self._in_places)
        self._kept = self._places(sides, columns)
        self._plan, self._sizes = self._planned(sides)

    def placed(self, side: BoxedSide) -> tuple[tuple[Element, ...], TextOf]:
        """Place a side's boxes by the deck's plan, or by itself if it is too full for that.

        They come with the function that fills in their blanks.
        """
        wording = self._wording(side)
        for plan in chain([self._plan], map(Plan, range(self._plan.step, len(SQUEEZES)))):
            with suppress(TooFullError):
                return self._elements(self._placed(wording, plan)), wording.text_of
        face, held = side.face or Face(), "This card"
        texts = (face.text, *face.choices, *(detail.text for detail in face.details))
        if letters := sum(len(plain(text)) for text in texts):
            further = f"{counted(len(face.details), 'further column')} and " if face.details else ""
            held = f"With {further}{counted(letters, 'letter')}, this card"
        fault = "has no room for its picture" if face.image or face.icon else "is too full"
        message = f"{held} {fault} even at {SMALLEST:g} pt."
        raise GameError(error("text-too-long", NOWHERE, message, fix="Shorten it."))

    def close(self) -> None:
        """Free all that it remembers. Its caches refer back to it, and outweigh the drawings."""
        vars(self).clear()

    def _in_places(self, placing: Placing) -> tuple[Element, ...]:
        """Put each box in its place, with its text no larger than the deck's."""
        return tuple(
            e._replace(box=box, size=min(e.size, self._sizes.get(e.name, math.inf) + 1e-6))
            for e, box in placing.places
        )

    def _form(self, layout: FilledLayout, slots: Slots) -> EmptyForm:
        """Find a form by which layout it has, before the slow search for an equal one."""
        if not (form := self._forms.get((id(layout), slots))):
            form = self._forms[id(layout), slots] = self._equal_form(layout, slots)
        return form

    def _tree(self, form: EmptyForm, step: int, keeps_places: bool) -> list[Node]:
        boxes, kept = self._boxes(form.layout, SQUEEZES[step]), self._kept if keeps_places else {}
        return Filler(form.layout, boxes, dict(form.slots), kept).nodes()

    def _placed(self, wording: Wording, plan: Plan) -> Placing:
        """Place a side's form, unless words of the same measures have done so already."""
        known = self._known.setdefault((wording.form, plan), {})
        lengths: tuple[float, ...] = ()
        texts: dict[Node, MeasuredText] = {}
        asked: dict[Question, float] = {}

        def measure(node: Node, width: float | None) -> float:
            if node not in texts:
                texts[node] = self._measured(node.element, wording.text_of(node.element))
            return asked.setdefault((node, width), texts[node].length(width))

        while found := known.get(lengths):
            if isinstance(found, Placing):
                return found
            lengths += (measure(*found),)
        flow = Flow(measure, dict(plan.extents))
        places = flow.places(self._nodes(wording.form, plan.step, plan.keeps_places), self._card)
        if any(self._crowds_out(wording.form, places, *least) for least in self._least_art):
            raise TooFullError
        lengths = tuple(asked.values())
        known |= {lengths[:n]: question for n, question in enumerate(asked)}
        known[lengths] = placing = Placing(places, flow.needed)
        return placing

    def _crowds_out(self, form: EmptyForm, places: Places, role: str, least: float) -> bool:
        """Tell whether the words leave too little of some art to see. It may be meant as small."""
        left = _art_size(places, role)
        for step in range(len(SQUEEZES)) if left < least else ():
            with suppress(TooFullError):
                bare = Flow(lambda *_: FINE, {}).places(self._nodes(form, step, False), self._card)
                return left < SHRUNK * _art_size(bare, role)
        return False

    def _first_fit(self, side: BoxedSide) -> Fit | None:
        """Find the least squeeze at which a side fits. Any other fault is left to its drawing."""
        for step in range(len(SQUEEZES)):
            with suppress(TooFullError, GameError):
                wording = self._wording(side)
                places = self._placed(wording, Plan(step, keeps_places=True)).places
                return Fit(wording, step, _art_size(places, "image"))
        return None

    def _planned(self, sides: Sequence[BoxedSide]) -> tuple[Plan, dict[str, float]]:
        """Find the least squeeze at which the cards fit when each leaves the others' room.

        The plan comes with the size of each text that has `same_size`.
        """
        if not (fits := _without_fullest(list(filter(None, map(self._first_fit, sides))))):
            return Plan(), {}
        fellows, least = [fit.wording for fit in fits], max(fit.step for fit in fits)
        for step in range(least, min(least + MOST_FOR_ONE + 1, len(SQUEEZES))):
            with suppress(TooFullError):
                plan = self._settled(fellows, Plan(step, keeps_places=True))
                texts = defaultdict(set)
                for wording in fellows:
                    for element, box in self._placed(wording, plan).places:
                        if element.same_size and element.text:
                            texts[element.name].add((element, box, wording.text_of(element)))
                return plan, {name: self._size(each) for name, each in texts.items()}
        return Plan(least, keeps_places=True), {}

    def _settled(self, sides: Sequence[Wording], plan: Plan) -> Plan:
        """Give each box the most that it needs on any card, until that leaves none needing more."""
        needs = {need for side in sides for need in self._placed(side, plan).needed.items()}
        most, given = dict(sorted(needs)).items(), dict(plan.extents)
        if all(length - given.get(key, 0) < 0.01 for key, length in most):
            return plan
        return self._settled(sides, plan._replace(extents=frozenset(most)))

    def _size(self, texts: set[tuple[Element, Box, StyledText]]) -> float:
        """Find the size at which all these fit, but for any that is far longer than the rest."""
        sizes = []
        for element, box, text in texts:
            with suppress(GameError):
                letters = lettering(element, text, padded(box, element.padding), self._theme).shapes
                runs = [run.size for run in letters if isinstance(run, Text)]
                sizes.append(max(runs, default=element.size))
        usual = median_low(sizes or [SMALLEST])
        return min((size for size in sizes if size >= usual * LEAST_FOR_ONE), default=usual)

    def _places(self, sides: Sequence[BoxedSide], order: Sequence[str]) -> dict[str, list[str]]:
        """Find the boxes with `same_place` that any card fills, each with its columns in order.

        A column that is blank on most cards keeps no place, as those would be all gaps.
        """
        filled: dict[str, Counter[str]] = defaultdict(Counter)
        for side in sides:
            with suppress(GameError):
                for node in _all_of(self._nodes(self._wording(side).form, 0, False)):
                    if node.key and node.is_full:
                        filled[node.element.name][node.key[len(node.element.name) + 1 :]] += 1
        columns = ("", *order)
        return {
            name: [c for c in columns if cards[c] >= (len(sides) / 2 if c else 1)]
            for name, cards in filled.items()
        }

    def _scaled_boxes(self, layout: FilledLayout, squeeze: Squeeze) -> Boxes:
        card, boxes, scale = self._card, defaultdict(list), 1.0
        if size := layout.drawn_for:
            scale = min(card.width / size[0], card.height / size[1])
        else:
            squeeze = squeeze._replace(everything=1)
        for e in layout.elements:
            if not e.ink or self._theme.ink_name in e.ink:
                boxes[e.parent].append(e if e.box else self._scaled(e, card, scale, squeeze))
        return boxes


def _without_fullest(fits: Sequence[Fit]) -> list[Fit]:
    """Leave out the cards that would cramp the rest, or shrink the image on all."""
    usual = median_low([fit.step for fit in fits] or [0])
    image = median_low([fit.image for fit in fits if fit.image < math.inf] or [0])
    shrinking = [fit.step for fit in fits if fit.step > usual and fit.image < SHRUNK * image]
    too_full = min([usual + MOST_FOR_ONE + 1, *shrinking])
    return [fit for fit in fits if fit.step < too_full]


def _art_size(places: Places, role: str) -> float:
    """Measure the longer side of a card's image or largest icon, which is endless without one."""

    def printed(element: Element, box: Box) -> Box:
        if not (picture := element.picture):
            return box.fitting(1, 1)
        whole = padded(box, element.padding).fitting(picture.width, picture.height)
        return whole if is_shown_whole(element, picture, box) else box

    art = (printed(element, box) for element, box in places if element.shows == role)
    return max((max(box.width, box.height) for box in art), default=math.inf)


def _all_of(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from _all_of(node.children)


def _scaled(element: Element, card: Box, scale: float, squeeze: Squeeze) -> Element:
    """Size a box for a card. The margins of the outermost stay, as a crooked cut needs them."""
    whole = scale * squeeze.everything

    def length(given: float, side: float = 0) -> float:
        if isinstance(given, CardShare):
            return given * side * squeeze.everything
        return max(
            given * whole, min(given, LEAST_DISC if element.shows == "symbol" and side else FINE)
        )

    def sides(given: Sides) -> Sides:
        return Sides(*(each * whole for each in given))

    least = max(min(element.smallest, SMALLEST), element.smallest * whole)
    size = max(element.size * scale, min(element.size, SMALLEST + 1)) * squeeze.everything
    return element._replace(
        width=length(element.width, card.width),
        height=length(element.height, card.height) * (squeeze.art if element.grow else 1),
        line_width=length(element.line_width),
        corner=element.corner * scale,
        gap=element.gap * whole,
        padding=sides(element.padding),
        margin=sides(element.margin) if element.parent else element.margin,
        size=max(least, size * (1 if element.height else squeeze.words)),
        min_size=least if element.min_size > SMALLEST else element.smallest,
    )
