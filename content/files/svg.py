"""Checks that an SVG is only a picture, which runs nothing and refers to nothing outside."""

import base64
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from playpress.content.files import limits
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import quoted

ACTIVE = {"script", "foreignobject", "iframe", "include", "handler", "set", "animate"}
EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|webp);base64,(.*)", re.DOTALL)
OUTWARD_STYLE = re.compile(
    r"""@import|image-set|url\((?![\s"']*(?:#|data:(?:font|application)/))""", re.I
)
INWARD_STYLE = re.compile(r"""url\([\s"']*#([^)"'\s]+)""")
LENGTH = re.compile(r"\s*(\d+\.?\d*|\.\d+)\s*(px|pt|pc|mm|cm|in|em|)\s*")
PIXELS_IN = {
    "": 1, "px": 1, "pt": 96 / 72, "pc": 16, "em": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96,
}  # fmt: skip
SMALLEST, LARGEST = 1e-3, 1e7


def inspect(content: bytes, source: Source) -> tuple[float, float, list[bytes]]:
    """Check an SVG, and give its width, its height and the pictures embedded in it.

    Raises ValueError if it is no SVG, and GameError if it is unsafe or too big.
    """
    if len(content) > limits.SVG_BYTES:
        raise GameError(limits.too_much(source, "This SVG", limits.SVG_BYTES, "bytes"))
    root = _parse(content, source)
    if _local(root.tag) != "svg":
        raise ValueError("no SVG")
    embedded = [picture for element in root.iter() for picture in _check_element(element, source)]
    _check_expanded_size(root, source)
    return *_size(root), embedded


def _parse(content: bytes, source: Source) -> Element:
    builder, parser, shapes = TreeBuilder(), expat.ParserCreate(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal shapes
        if (shapes := shapes + 1) > limits.SVG_SHAPES:
            raise GameError(limits.too_much(source, "This SVG", limits.SVG_SHAPES, "shapes"))
        builder.start(tag, attributes)

    def declaration(*_: object) -> None:
        raise _unsafe(source, "declares entities")

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise _unsafe(source, "refers to a style sheet")

    parser.StartElementHandler, parser.EndElementHandler = start, builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declaration
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError) as fault:
        raise ValueError(fault) from None
    return builder.close()


def _check_element(element: Element, source: Source) -> Iterator[bytes]:
    """Yield the pictures that an element embeds, and raise GameError if it is unsafe."""
    tag = _local(element.tag)
    if tag in ACTIVE:
        raise _unsafe(source, f"holds a <{tag}>")
    styles = ["".join(element.itertext())] if tag == "style" else []
    for attribute, value in element.items():
        name = _local(attribute)
        if attribute.lower().startswith("on"):
            raise _unsafe(source, f"runs a script in {quoted(attribute)}")
        if name in ("href", "src", "base"):
            if picture := EMBEDDED.fullmatch(value.strip()):
                yield base64.b64decode(picture[1])
            elif not value.strip().startswith("#") or (
                tag in ("image", "feimage") and "/" in value
            ):
                raise _unsafe(source, f"refers to {quoted(value)}")
        elif ":" not in attribute:  # the others are an editor's notes
            styles.append(value)
    for style in styles:
        if OUTWARD_STYLE.search(style) or ("\\" in style and ("(" in style or "@" in style)):
            raise _unsafe(source, "refers to another file in a style")


def _check_expanded_size(root: Element, source: Source) -> None:
    """Refuse an SVG that has too many shapes or levels once its references are followed.

    A few nested `<use>` can stand for millions of shapes, or for themselves.
    """
    named: dict[str, list[Element]] = {}
    for element in root.iter():
        named.setdefault(element.get("id", ""), []).append(element)
    counts: dict[Element, int] = {}

    def shapes(element: Element, depth: int) -> int:
        if depth > limits.SVG_DEPTH:
            raise GameError(limits.too_much(source, "This SVG", limits.SVG_DEPTH, "levels"))
        if element not in counts:
            used = [part for name in _references(element) for part in named.get(name, [])]
            counts[element] = 1 + sum(shapes(part, depth + 1) for part in (*element, *used))
            if counts[element] > limits.SVG_SHAPES:
                raise GameError(limits.too_much(source, "This SVG", limits.SVG_SHAPES, "shapes"))
        return counts[element]

    shapes(root, 0)


def _references(element: Element) -> Iterator[str]:
    for attribute, value in element.items():
        if _local(attribute) == "href" and value.strip().startswith("#") and value.strip()[1:]:
            yield value.strip()[1:]
        yield from INWARD_STYLE.findall(value)


def _size(root: Element) -> tuple[float, float]:
    if box := root.get("viewBox"):
        _, _, width, height = map(float, box.replace(",", " ").split())
    else:
        width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    if not (SMALLEST < width < LARGEST and SMALLEST < height < LARGEST):
        raise ValueError("no size")
    return width, height


def _pixels(length: str) -> float:
    found = LENGTH.fullmatch(length[:50])
    return float(found[1]) * PIXELS_IN[found[2]] if found else 0


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()


def _unsafe(source: Source, reason: str) -> GameError:
    message = f"This SVG {reason}, which playpress does not follow."
    fix = "Save it as a plain SVG with its pictures embedded, or as a PNG."
    return GameError(error("svg-unsafe", source, message, fix=fix))
