"""The HTML tags that playpress understands in cells and rulebooks. Any other stays text."""

import re

STYLES = {
    **dict.fromkeys(("b", "strong", "kbd"), "bold"),
    **dict.fromkeys(("i", "em", "cite"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
}
BREAKS = (
    "br", "p", "div", "hr", "li", "ul", "ol", "tr", "table", "blockquote", "pre", "center",
    "details", "summary", "h1", "h2", "h3", "h4", "h5", "h6",
)  # fmt: skip
OTHERS = (
    "u", "ins", "span", "font", "a", "sup", "sub", "small", "big", "code", "mark", "img", "td",
    "th", "thead", "tbody",
)  # fmt: skip
TAG = re.compile(
    rf"<(?P<closing>/)?(?P<name>{'|'.join((*STYLES, *BREAKS, *OTHERS))})"
    r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)|\s+(?:open|hidden))*\s*/?>"""
    r"|<!--.{0,5000}?-->",
    re.IGNORECASE | re.DOTALL,
)
"""Matches a comment too, which has no `name`."""
SMALL = {
    "sup": str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"),
    "sub": str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}


def raised_or_lowered(text: str) -> str:
    """Write the digits and signs within `<sup>` and `<sub>` as small ones, without the tags."""
    small = re.sub(r"<(su[pb])>([^<>]*)</\1>", lambda tag: tag[2].translate(SMALL[tag[1]]), text)
    return re.sub("</?su[pb]>", "", small)
