"""The tables of a race, as each format has them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from playpress.content.files.spelling import term_key
from playpress.content.model.findings import Finding, Source
from playpress.content.reading.colours import COLOURS
from playpress.content.reading.positions import FLAT
from playpress.content.reading.schema import Header, Schema

MOST_SQUARES, MOST_QUESTIONS = 1_000, 2_000
CONTENT_COLUMNS = ("text", "icon", "action", "answer")
NEWER = "With format = 2 in game.toml,"


class FirstSquaresSchema(Schema):
    """The squares of format 1, in which any further column is its author's notes."""

    def advice(self, unused: Mapping[int, str], header: Header) -> str:
        usual = super().advice(unused, header)
        if any(term_key(heading) in CONTENT_COLUMNS for heading in unused.values()):
            return f"{NEWER} a square's text, icon and action are printed and played. {usual}"
        return usual

    def header_faults(self, header: Sequence[str], source: Source) -> Iterator[Finding]:
        for found in super().header_faults(header, source):
            is_colour = found.code == "column-missing" and found.source.column == "colour"
            more = f" {NEWER} a track may have words and actions in place of colours."
            yield replace(found, fix=found.fix + more) if is_colour else found


FIRST_SQUARES = FirstSquaresSchema(
    "squares",
    required=("square", "colour"),
    optional=FLAT,
    aliases={"number": "square", "no": "square"},
    choices={"colour": COLOURS},
    most_rows=MOST_SQUARES,
)
SQUARES = Schema(
    "squares",
    required=("square",),
    optional=("colour", *FLAT, *CONTENT_COLUMNS),
    aliases={**FIRST_SQUARES.aliases, "word": "text", "emoji": "icon", "picture": "icon"},
    choices=FIRST_SQUARES.choices,
    most_rows=MOST_SQUARES,
)
SECOND_QUESTIONS = Schema(
    "questions",
    required=("question",),
    optional=("answer", "icon", "count"),
    aliases={"questions": "question", "answers": "answer", "emoji": "icon", "picture": "icon"},
    most_rows=MOST_QUESTIONS,
)
QUESTIONS = replace(SECOND_QUESTIONS, optional=("choices", *SECOND_QUESTIONS.optional))
