"""Reads one copy of a component, and holds each of its facts against the tables."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from playpress.content.files.spelling import DIRECTION_MARKS
from playpress.content.model.art import Emoji
from playpress.content.model.diagrams import DIAGRAM
from playpress.content.model.findings import Finding, Source, error, warning
from playpress.content.model.ids import digest
from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.kit.manifest import Field
from playpress.layouts.drawing.cuts import inner_rectangle, lies_within
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.validator.readback import pixel_match
from playpress.validator.readback.contents import PrintedText, ink_of
from playpress.validator.readback.cut_lines import check_within_cut
from playpress.validator.readback.diagrams import Reading
from playpress.validator.readback.expected import (
    ExpectedComponent,
    Fact,
    HasColour,
    HasImage,
    HasPips,
    HasSymbol,
    HasText,
    ReadbackContext,
)
from playpress.validator.readback.messages import letters, quoted
from playpress.validator.readback.observations import Observation
from playpress.validator.readback.page import Pixels, PrintedPage
from playpress.validator.readback.page_plan import PlacedCopy
from playpress.validator.readback.paper import SLACK, is_bare, same_size
from playpress.validator.readback.reading_order import rises_and_falls, stands_in_order
from playpress.validator.readback.twins import picture_of

_HYPHENS_AND_BRACKETS = dict.fromkeys(map(ord, "-()[]{}<>«»‹›≤≥"))
READINGS = {
    HasText: "text",
    HasColour: "colour",
    HasSymbol: "symbol",
    HasImage: "picture",
    HasPips: "pips",
}


class CopyInspector:
    """Reads one copy of a component on one page, and checks it."""

    def __init__(
        self,
        page: PrintedPage,
        reading: Reading,
        copy: PlacedCopy,
        context: ReadbackContext,
        where: Source,
    ) -> None:
        self._page, self._copy, self._context, self._where = page, copy, context, where
        self._onto = copy.onto_page
        self._grey, self._fix = context.printing.ink == "grey", context.fix
        left, top, right, bottom = *copy.box[:2], copy.box.right, copy.box.bottom
        self._runs = [run for run, (x, y) in reading if left <= x <= right and top <= y <= bottom]
        wanted = context.components.get(copy.id) or context.backs.get(copy.id)
        self._shape = wanted.shape if wanted else None

    @cached_property
    def _zones(self) -> dict[Field, list[PrintedText]]:
        fields = (field for field in self._copy.fields if field.reads == "text")
        boxes = {field: self._onto.box(field.box) for field in fields}
        return {f: [r for r in self._runs if box.holds(r.box.centre)] for f, box in boxes.items()}

    def observation(self) -> Observation:
        """Record what the copy's zones of text read, and a digest of all its words."""
        texts = [(field.fact, _joined(runs)) for field, runs in self._zones.items()]
        text_digest = digest(letters(_joined(self._runs)), 12)
        copy, turn, looks = self._copy, self._runs[0].turn if self._runs else 0, b""
        if copy.id in self._context.twins:
            looks = picture_of(self._page, copy)
        return Observation(copy.id, copy.box, texts, text_digest, self._where, turn, looks)

    def faults(self, wanted: ExpectedComponent) -> list[Finding]:
        """List each way in which the copy differs from `wanted`, in its facts or its size."""
        where = self._context.fault_source(wanted, self._where)
        found = [
            fault
            for name, fact in wanted.facts.items()
            for fault in self._check(name, fact, wanted.name, where)
        ]
        middle = self._copy.box.part(0.05, 0.05, 0.9, 0.9)  # clear of the marks for cutting
        if any(fault.is_error for fault in found) and is_bare(
            self._page.look(middle, 0, pixel_match.SIDE)
        ):
            message = f"{wanted.name} is not on the page, which is blank in its place."
            return [error("part-missing", self._where, message, fix=self._fix)]
        box = self._copy.box
        size = wanted.size or self._copy.own[2:]
        if not same_size(box, *(size[::-1] if self._copy.turn % 180 else size)):
            message = (
                f"{wanted.name} is {box.width:.1f} × {box.height:.1f} mm, "
                f"not {size[0]:g} × {size[1]:g} mm."
            )
            found.append(error("size-wrong", where, message, fix=self._fix))
        return [*found, *check_within_cut(self._page, box, self._runs, wanted, where)]

    def _check(self, name: str, fact: Fact, who: str, where: Source) -> Iterator[Finding]:
        if isinstance(fact, HasColour) and self._grey:
            return
        reads = READINGS[type(fact)]
        fields = [f for f in self._copy.fields if f.fact == name and f.reads == reads]
        if not fields and _needs_zone(fact):
            yield error("zone-missing", where, f"{who} has no place for its {name}.", fix=self._fix)
        elif isinstance(fact, HasImage) and fact.times not in (None, len(set(fields))):
            message = f"{who} shows its {name} {len(set(fields))} times, not {fact.times}."
            yield error("picture-wrong", where, message, fix=self._fix)
        for field in fields:
            if fault := self._fault(field, fact, who, where):
                yield fault

    def _fault(self, field: Field, fact: Fact, who: str, where: Source) -> Finding | None:
        fix = self._fix
        match fact:
            case HasText(text) if (seen := self._other_text(field, fact)) is not None:
                message = f"{who} reads {seen} as its {field.fact}, not {quoted(text)}."
                return error("text-wrong", where, message, fix=fix)
            case HasColour() if seen := self._other_colour(field, fact):
                message = f"{who} is printed in {seen}, not {fact.name or fact.hex}."
                return error("colour-wrong", where, message, fix=fix)
            case HasSymbol(symbol) if symbol not in (like := self._symbols(field)):
                message = f"{who} bears {f'a {like[0]}' if like else 'no symbol'}, not a {symbol}."
                return error("symbol-wrong", where, message, fix=fix)
            case HasImage(icon) if not any(
                self._shows(field, way, side)
                for side in (pixel_match.SIDE, pixel_match.SHARP_SIDE)
                for way in dict.fromkeys([fact, replace(fact, in_medallion=False)])
            ):
                name = icon.character if isinstance(icon, Emoji) else icon.name
                message = f"{who} does not show {name} as its {field.fact}."
                return error("picture-wrong", where, message, fix=fix)
            case HasImage(least=least) if (side := max(field.box[2:])) < least - SLACK:
                message = f"{who} leaves its {field.fact} {side:.1f} mm, which can hardly be seen."
                fix = "Shorten its words, or print larger cards."
                return warning("picture-tiny", where, message, fix=fix)
            case HasImage(cover=False) if self._is_flat(field):
                message = f"{who} has a picture as its {field.fact} that can hardly be seen."
                fix = "Choose another picture, or another colour behind it."
                return warning("picture-faint", where, message, fix=fix)
            case HasPips(number) if (pips := pixel_match.count_pips(self._look(field))) != number:
                return error("pips-wrong", where, f"{who} has {pips} pips, not {number}.", fix=fix)
        return None

    def _turn(self, field: Field) -> int:
        return (self._copy.turn + field.turn) % 360

    def _look(self, field: Field, box: Box | None = None, side: int = pixel_match.SIDE) -> Pixels:
        return self._page.look(self._onto.box(box or field.box), self._turn(field), side)

    def _other_text(self, field: Field, fact: HasText) -> str | None:
        """Say what the zone reads instead of the text, or give None if it reads the text."""
        runs, wanted = self._zones[field], letters(fact.text)
        upright = [run for run in runs if abs((run.turn - self._turn(field) + 180) % 360 - 180) < 2]
        own = upright if letters(_joined(upright)) == wanted else self._own(field, upright, wanted)
        if own is not None:
            if not rises_and_falls(own, fact.runs):
                return "a raised or lowered letter out of its place"
            is_plain = not RIGHT_TO_LEFT.search(wanted) or DIRECTION_MARKS.search(fact.text)
            return None if is_plain or stands_in_order(own) else "its words out of order"
        if fact.otherwise:
            return self._other_text(field, HasText.of(fact.otherwise))
        if not runs:
            return "nothing"
        return quoted(_joined(runs)) + ("" if upright else " the wrong way up")

    def _own(self, field: Field, runs: list[PrintedText], wanted: str) -> list[PrintedText] | None:
        """Find the stretch of runs that reads as wanted, if all the rest lie in other zones too."""
        shared = {run for other, theirs in self._zones.items() if other != field for run in theirs}
        needed = [place for place, run in enumerate(runs) if run not in shared]
        if not wanted:
            return None if needed else []
        for start in range(needed[0] + 1 if needed else len(runs)):
            for end in range(needed[-1] + 1 if needed else start + 1, len(runs) + 1):
                if (read := letters(_joined(runs[start:end]))) == wanted:
                    return runs[start:end]
                if len(read) > len(wanted) + 1:
                    break
        return None

    def leeway(self, wanted: ExpectedComponent) -> Iterator[tuple[PrintedText, HasText]]:
        """Pair each run of a box of the game's own layout with what that box allows."""
        for field, runs in self._zones.items():
            fact = wanted.facts.get(field.fact)
            if isinstance(fact, HasText) and fact != HasText(fact.text):
                text = _unsigned(fact.text)
                own = (r for r in runs if _unsigned(r.text) in text and not DIAGRAM.match(r.text))
                yield from ((run, fact) for run in own)

    def _other_colour(self, field: Field, paint: HasColour) -> str | None:
        middle = self._page.at([self._onto.point(field.box.centre)])
        if pixel_match.flat_colour(middle) == paint.hex:
            return None
        seen = pixel_match.flat_colour(self._look(field, side=3))
        like = pixel_match.nearest_colour(seen, {*self._context.palette, paint.hex})
        if paint.hex in like:
            return None
        name = self._context.palette[min(like)] if like else seen
        return seen if name == paint.name else name

    def _is_flat(self, field: Field) -> bool:
        """Tell whether a zone and the ground just round it are all of nearly one colour."""
        if field.box.encloses(self._copy.own.inset(1)):  # a plain picture may be the whole card
            return False
        box = self._onto.box(field.box)
        x, y, right, bottom = (
            round(n * self._page.resolution) for n in (*box[:2], box.right, box.bottom)
        )
        pixels = self._page.pixels[max(y - 2, 0) : bottom + 2, max(x - 2, 0) : right + 2]
        return bool(
            pixels.size and np.ptp(pixels, axis=(0, 1)).max() < pixel_match.LEAST_CONTRAST / 2
        )

    def _symbols(self, field: Field) -> list[str]:
        return pixel_match.symbols_like(self._look(field, field.box.fitting(1, 1)))

    def _shows(self, field: Field, picture: HasImage, side: int) -> bool:
        if field.turn % 90:  # the manifest has only the upright box round a slanted zone
            return True
        # A picture that runs on past the cut is compared only as far as the cut.
        shape, own = self._shape, self._copy.own
        seen = field.box.overlap(own)
        corners = seen.inset(SLACK).corners if seen and picture.cover else ()
        if seen and not all(lies_within(shape, own, corner) for corner in corners):
            seen = seen.overlap(inner_rectangle(shape, own))
        if not seen or min(seen[2:]) < SLACK:
            return False
        upright = Transform.turn(-field.turn, seen.centre)
        box, part = upright.box(field.box), upright.box(seen)
        box, part = (Box(*(round(n, 2) for n in b.moved(-part.x, -part.y))) for b in (box, part))
        page, framed = self._page, pixel_match.Framed(picture, box, part, self._grey)
        if pixel_match.shows_picture(self._look(field, seen, side), framed):
            return True
        # A layout may cut a picture to a shape, and lay panels and words over it.
        with page.without(ink_of(self._runs)):
            pixels = self._look(field, seen, side)
            for stamp in page.stamps_at(self._onto.point(seen.centre)):
                with page.without([stamp]):
                    beneath = self._look(field, seen, side)
                if (pixels != beneath).any() and pixel_match.shows_picture(pixels, framed, beneath):
                    return True
        return False


def _needs_zone(fact: Fact) -> bool:
    if isinstance(fact, HasText):
        return bool(letters(fact.text))
    return not (isinstance(fact, HasColour) and fact.may_be_covered)


def _unsigned(text: str) -> str:
    """Leave out the signs that setting may add or mirror."""
    return letters(text).translate(_HYPHENS_AND_BRACKETS)


def _joined(runs: list[PrintedText]) -> str:
    return " ".join([run.text.strip() for run in runs])
