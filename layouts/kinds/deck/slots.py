"""Puts each thing that a card has into the box of its design that shows it."""

import math
import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from playpress.content.kinds.deck.column_sorts import ColumnSort
from playpress.content.kinds.deck.faces import column_label
from playpress.content.kinds.deck.model import Element, Face, FilledLayout
from playpress.content.model.art import SYMBOLS, Icon, Picture
from playpress.content.model.choices import LETTERS
from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.messages import quoted
from playpress.content.model.text import Run, StyledText
from playpress.layouts.drawing.geometry import PT
from playpress.layouts.drawing.lines import INLINE
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.deck.flow import Node, evenly

LEAST_SIGN = 2.2  # the side of an icon or a symbol that can still be made out
SMALL_PICTURE = 1.3  # millimetres for each point of the text that it stands in for
AFTER_LABEL = Run("\u00a0 ", bold=True)
STEP = re.compile(r"(\d{1,2}[.)]|[•*-]) +")
NEXT_BEST = {"pips": ("figures", "ledger"), "figures": ("ledger",), "stats": ("ledger",)}
NOTHING: StyledText = (Run("–"),)
Boxes = Mapping[str, Sequence[Element]]
"""The boxes of a layout by the name of the box that they are in, which is blank for the card."""


class Shown(NamedTuple):
    """One thing to be shown, under the name by which the read-back looks for it."""

    fact: str
    text: StyledText = ()
    art: Icon | None = None
    label: StyledText = ()
    icons: tuple[Icon, ...] = ()
    """Those that stand in place of its text."""
    column: str = ""
    colour: str | None = None


def slots_of(
    face: Face,
    roles: frozenset[str],
    theme: Theme,
    long_columns: Container[str],
    sorts: Mapping[str, ColumnSort],
) -> dict[str, list[Shown]]:
    """Sort a face's parts by the role that shows each. What has none joins the further columns."""
    slots: dict[str, list[Shown]] = defaultdict(list)

    def add(slot: Shown, *wanted: str) -> None:
        if not (role := _home(wanted, roles)):
            what = quoted(slot.column.partition(" ")[2]) if slot.column else f"its {slot.fact}"
            fix = 'Add a box with shows = "details", or give that column the role note.'
            raise GameError(error("cell-unplaced", NOWHERE, f"No box shows {what}.", fix=fix))
        slots[role].append(slot)

    side = theme.words(f"flash.{face.side}") if face.side else ""
    marks = {"side": side and (Run(side),), "number": face.number and (Run(face.number),)}
    for role, text in {"title": face.title, "text": face.text, **marks}.items():
        if isinstance(text, tuple) and text:
            add(Shown(role, text), role, *(["stats"] if role in marks else []))
    for role, art in (("image", face.image), ("icon", face.icon)):
        if art:
            add(Shown(role, art=art), role, "stats")
    if face.colour and theme.symbol(face.colour):
        slots["symbol"].append(Shown("symbol"))
    for letter, choice in zip(LETTERS, face.choices, strict=False):
        add(Shown(f"choice/{letter}", choice, label=(Run(letter),)), "choices")
    for number, detail in enumerate(face.details, 1):
        fact = "deck" if detail.role == "deck" else f"detail/{number}"
        slot = Shown(fact, detail.text, detail.picture, detail.label, column=detail.column)
        if detail.role and detail.role in roles:
            add(slot._replace(label=(), icons=detail.icons), detail.role)
        else:
            is_short = detail.picture or (detail.is_stat and detail.column not in long_columns)
            shown_as, colour = sorts.get(detail.column, ("", None))
            add(slot._replace(colour=colour), shown_as, *(["stats"] if is_short else []))
    return slots


@lru_cache(maxsize=256)
def _home(wanted: tuple[str, ...], roles: frozenset[str]) -> str | None:
    """Choose the first of the wanted roles that a design has a place for, or else the next best."""
    homes = (*(home for each in wanted for home in (each, *NEXT_BEST.get(each, ()))), "details")
    return next((home for home in homes if home and home in roles), None)


class Filler:
    """Makes the tree of boxes for one side of a card.

    `kept` has the boxes that hold their place even when empty, each with its columns in order.
    """

    def __init__(
        self,
        layout: FilledLayout,
        boxes: Boxes,
        slots: Mapping[str, Sequence[Shown]],
        kept: Mapping[str, Sequence[str]],
    ) -> None:
        self._holders, self._boxes = layout.holders or (), boxes
        self._slots, self._kept = slots, kept

    def nodes(self, parent: str = "", slot: Shown | None = None) -> list[Node]:
        """List what is in the box of that name, or else on the card."""
        return [node for each in self._boxes.get(parent, ()) for node in self._filled(each, slot)]

    def _filled(self, element: Element, slot: Shown | None) -> Iterator[Node]:
        name, role = element.name, element.shows
        if role == "label":
            if slot and slot.label:
                yield Node(element._replace(text=slot.label), is_full=True)
        elif role in ("value", "token"):
            if slot:
                fill = slot.colour if role == "token" and slot.colour else element.fill
                yield _showing(element._replace(fill=fill), slot._replace(label=()), is_part=True)
        elif role == "lines":
            for line in _lines_of(slot.text) if slot else ():
                yield Node(element._replace(shows=""), self.nodes(name, line), is_full=True)
        elif role and role != "colour":
            if role in self._slots or name in self._kept:
                yield from self._for_each(element)
        else:
            children = self.nodes(name, slot)
            contents = (element.text, element.icon, element.picture, role)
            has_own = any(contents) or element.shape in SYMBOLS
            is_full = has_own or any(child.is_full for child in children)
            stays = not element.parent or (element.grow and element.height) or name in self._kept
            if is_full or stays or name not in self._holders:
                if (element.icon and not element.box) and not (element.height or element.ratio):
                    element = _sized(element, _icon_side(element), element.repeat or 1)
                key = name if element.same_place else ""
                yield Node(element, children, is_full or name in self._kept, key)

    def _for_each(self, element: Element) -> Iterator[Node]:
        """Repeat a box for each thing of its role. One that keeps its place is a gap or a dash."""
        slots, kept = self._slots.get(element.shows, ()), self._kept.get(element.name, ())
        blank = [column for column in kept if all(slot.column != column for slot in slots)]
        shown = [*slots, *(Shown("", NOTHING, label=column_label(c), column=c) for c in blank)]
        has_dashes = slots and element.shows in ("figures", "ledger")
        for slot in sorted(shown, key=lambda slot: [*kept, slot.column].index(slot.column)):
            is_gap = slot.column in blank and not has_dashes
            node = Node(_gap(element), is_full=True) if is_gap else self._around(element, slot)
            node.key = f"{element.name} {slot.column}" if element.same_place else ""
            yield node

    def _around(self, element: Element, slot: Shown) -> Node:
        children = self.nodes(element.name, slot)
        if not any(child.is_full for child in children):
            node = _showing(element, slot)
            node.children = node.children or children
            return node
        fact = "" if slot.art or slot.icons else slot.fact
        return Node(element._replace(shows=fact), children, is_full=True)


def _lines_of(text: StyledText) -> Iterator[Shown]:
    """Split a text into its lines. The number or the bullet that begins one is its label."""
    lines: list[list[Run[Icon]]] = [[]]
    for run in text:
        first, *rest = (run._replace(text=piece) for piece in run.text.split("\n"))
        lines[-1].append(first)
        lines += [[each] for each in rest]
    for line in lines:
        if runs := [run for run in line if run.text or run.picture]:
            mark = STEP.match(runs[0].text)
            runs[0] = runs[0]._replace(text=runs[0].text[mark.end() if mark else 0 :])
            yield Shown("", tuple(runs), label=(Run(mark[1]),) if mark else ())


def _gap(element: Element) -> Element:
    keys = ("width", "height", "grow", "margin", "place")
    return Element(element.name, **{key: getattr(element, key) for key in keys})


def _showing(element: Element, slot: Shown, *, is_part: bool = False) -> Node:
    """Put a thing into a box. Words that are a part of another box are read in that box's zone."""
    if slot.icons:
        return _stacked(element, [(f"{slot.fact}/{n}", a) for n, a in enumerate(slot.icons, 1)])
    if slot.text:
        label = slot.label and (*(run._replace(bold=True) for run in slot.label), AFTER_LABEL)
        shown = element._replace(shows="value" if is_part else slot.fact, text=label + slot.text)
        return Node(shown, is_full=True)
    if element.repeat:
        return _stacked(element, [(slot.fact, slot.art)] * element.repeat)
    if element.shows == "image" and isinstance(slot.art, Picture):
        return Node(element._replace(picture=slot.art), is_full=True)
    if not (element.height or element.ratio):
        is_sign = element.shows in ("icon", "symbol")
        element = _sized(element, _icon_side(element) if is_sign else element.size * SMALL_PICTURE)
    return Node(element._replace(shows=slot.fact, icon=slot.art), is_full=True)


def _icon_side(element: Element) -> float:
    return max(element.size * PT * (element.icon_size or INLINE), LEAST_SIGN)


def _sized(element: Element, side: float, count: int = 1) -> Element:
    """Make a box large enough for a row of icons."""
    top, right, bottom, left = element.padding
    width = count * side + (count - 1) * element.gap + left + right
    return element._replace(width=max(element.width, width), height=side + top + bottom)


def _stacked(element: Element, icons: Sequence[tuple[str, Icon | None]]) -> Node:
    """Set icons in lines of even length, which run down if the box's flow is a column.

    They spread out over a box that grows.
    """
    side, gap = _icon_side(element), element.gap
    one = Element(element.name, width=side, height=side, colour=element.colour, turn=element.turn)
    one = one._replace(grow=1, ratio=1, height=0) if element.grow else one
    nodes = [Node(one._replace(shows=fact, icon=art)) for fact, art in icons]
    runs_down = element.flow == "column"
    line = Element(
        "", flow="column" if runs_down else "row", gap=gap, valign=element.valign, grow=one.grow
    )
    lines = [Node(line, each) for each in evenly(nodes, math.ceil(len(nodes) / element.across))]
    whole = element._replace(flow="row" if runs_down else "column", shows="", repeat=None)
    return Node(whole, lines, is_full=True)
