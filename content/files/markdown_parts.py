"""Blanks the parts of a Markdown text that are not prose, and keeps every line where it is."""

import re

CODE = r"(?ms:^[ >]{0,8}(?P<fence>`{3,}|~{3,})[^\n`]*\n.*?(?:^[ >]{0,8}(?P=fence)|\Z))|`[^`\n]+`"
COMMENT = r"(?s:<!--.*?(?:-->|\Z))"
FRONT_MATTER = re.compile(
    r"\A\s*?(?:---[ \t]*\n(?:#.*\n|\s*\n)*[\w\"' -]+:(?s:.*?)\n(?:---|\.\.\.)"
    r"|\+\+\+\n(?s:.*?)\n\+\+\+)[ \t]*(?=\n|\Z)"
)


def without_hidden(text: str, *, keep_length: bool = False) -> str:
    """Take out the front matter and the comments, which no reader is meant to see."""

    def blanked(found: re.Match[str]) -> str:
        return re.sub(r"[^\n]", " " if keep_length else "", found[0])

    text = FRONT_MATTER.sub(blanked, text)
    if "<!--" not in text:
        return text
    return re.sub(
        f"{CODE}|(?P<comment>{COMMENT})", lambda m: blanked(m) if m["comment"] else m[0], text
    )


def without_code(text: str) -> str:
    """Blank what stands in backticks, and keep its length."""
    return re.sub(CODE, lambda found: re.sub(r"[^\n]", ".", found[0]), text)
