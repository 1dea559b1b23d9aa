"""Checks the answers that a game gives to its sums."""

from collections.abc import Iterator

from playpress.content.lists.sums import is_wrong, worked_out
from playpress.content.model.findings import Finding, Source, warning
from playpress.content.model.messages import quoted


def wrong_sum(text: str, answer: str, source: Source) -> Iterator[Finding]:
    """Warn if a text is a sum that does not come to its answer."""
    if is_wrong(answer, text):
        right = f" It comes to {value}." if (value := worked_out(text)) else ""
        message = f"{answer} is not the answer to {quoted(text)}.{right}"
        fix = "Correct the sum or its answer in the game's tables."
        yield warning("sum-wrong", source, message, fix=fix)
