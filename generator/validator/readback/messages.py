"""How the read-back words its findings, and keeps them few."""

import unicodedata

REBUILD = "Build the kit again."
LAYOUT_FAULT = "Build the kit again. If that does not mend it, the layout is at fault."
LONGEST_QUOTE = 60

# What takes no ink is left out, and pdfium spells ligatures out.
_LEVELLED: dict[int, str | None] = {
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff")),
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
}


def letters(text: str) -> str:
    """The text as it is compared: the same however it was wrapped or encoded."""
    squeezed = "".join(text.split())
    if squeezed.isascii():
        return squeezed
    return unicodedata.normalize("NFC", squeezed.translate(_LEVELLED))


def quoted(text: str) -> str:
    plain = " ".join(text.split())
    return repr(plain if len(plain) <= LONGEST_QUOTE else f"{plain[: LONGEST_QUOTE - 3]}...")
