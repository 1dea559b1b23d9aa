"""The HTML tags that playpress understands in cells and rulebooks. Any other stays text."""

import re

STYLES = {
    **dict.fromkeys(("b", "strong", "kbd"), "bold"),
    **dict.fromkeys(("i", "em", "cite"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("u", "ins"), "underlined"),
    "sup": "raised",
    "sub": "lowered",
}
BREAKS = (
    "br", "p", "div", "hr", "li", "ul", "ol", "tr", "table", "blockquote", "pre", "center",
    "details", "summary", "h1", "h2", "h3", "h4", "h5", "h6",
)  # fmt: skip
OTHERS = ("span", "font", "a", "small", "big", "code", "mark", "img", "td", "th", "thead", "tbody")
TAG = re.compile(
    rf"<(?P<closing>/)?(?P<name>{'|'.join((*STYLES, *BREAKS, *OTHERS))})"
    r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)|\s+(?:open|hidden))*\s*/?>"""
    r"|<!--.{0,5000}?-->",
    re.IGNORECASE | re.DOTALL,
)
"""Matches a comment too, which has no `name`. html.parser would take `a<b and c>d` for a tag."""
SMALL = {
    "sup": str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"),
    "sub": str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}


def with_small_figures(text: str) -> str:
    """Write each `<sup>` and `<sub>` in Unicode's small figures, if those can say all of it."""

    def small(tag: re.Match[str]) -> str:
        figures = SMALL[tag[1]]
        return tag[2].translate(figures) if all(ord(c) in figures for c in tag[2]) else tag[0]

    return re.sub(r"<(su[pb])>([^<>]*)</\1>", small, text)
