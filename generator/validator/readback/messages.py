"""Holds the read-back's usual remedies, and prepares printed text to be compared or quoted."""

import unicodedata

REBUILD = "Build the kit again."
LAYOUT_FAULT = "Build the kit again. If that does not mend it, the layout is at fault."
LONGEST_QUOTE = 60

# What takes no ink is left out, and pdfium spells ligatures out.
_NORMALISED: dict[int, str | None] = {
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff")),
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
}


def letters(text: str) -> str:
    """Reduce text to a form for comparing, which is the same however it was wrapped or encoded."""
    squeezed = "".join(text.split())
    if squeezed.isascii():
        return squeezed
    return unicodedata.normalize("NFC", squeezed.translate(_NORMALISED))


def quoted(text: str) -> str:
    """Quote text on one line for a message, cut short if it is long."""
    plain = " ".join(text.split())
    return repr(plain if len(plain) <= LONGEST_QUOTE else f"{plain[: LONGEST_QUOTE - 3]}...")
