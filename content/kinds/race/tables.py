"""Reads and writes the tables of a race."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from playpress.content.files.spelling import term_key
from playpress.content.kinds.race.actions import Action, parse_action
from playpress.content.kinds.race.model import (
    QUESTIONS_DECK,
    QuestionCard,
    RaceGame,
    RaceMode,
    Square,
)
from playpress.content.lists.choices import answers_in_words, choices_cell, choices_in
from playpress.content.lists.entries import ListEntry, UnfitError
from playpress.content.migrations.settings import FOR_OWN_CONTENT
from playpress.content.model.art import Icon, Picture
from playpress.content.model.findings import Finding, Source, error
from playpress.content.model.game import Colour, Template
from playpress.content.model.remedies import Advice, Setting, sentences
from playpress.content.model.text import SourcedText, source_of
from playpress.content.reading.colours import COLOURS, colour_rows, in_order, read_colours
from playpress.content.reading.foreign_markup import has_foreign_markup
from playpress.content.reading.game_format import CanonicalContent, GameFormat, GameInput
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.locate_game import CONTENT, title_of
from playpress.content.reading.markup import wording
from playpress.content.reading.positions import FLAT, position_cells, read_positions
from playpress.content.reading.reading_options import ASKED_FOR
from playpress.content.reading.rulebook import shipped_rulebook
from playpress.content.reading.schema import Header, Schema
from playpress.content.reading.table_finder import TableLocation
from playpress.content.reading.tables import NameIndex, Row, Table, listed_twice

MOST_SQUARES, MOST_QUESTIONS = 1_000, 2_000
CONTENT_COLUMNS = ("text", "icon", "action", "answer")

SHIPPED = "just-go"


class PlainSquaresSchema(Schema):
    """Squares of colours alone, beside which any further column is their author's notes."""

    def advice(self, unused: Mapping[int, str], header: Header) -> str:
        usual = super().advice(unused, header)
        if any(term_key(heading) in CONTENT_COLUMNS for heading in unused.values()):
            more = "a square's text, icon and action are printed and played."
            return sentences(FOR_OWN_CONTENT, more, usual)
        return usual

    def header_faults(self, header: Sequence[str], source: Source) -> Iterator[Finding]:
        for found in super().header_faults(header, source):
            is_colour = found.code == "column-missing" and found.source.column == "colour"
            more = Advice(FOR_OWN_CONTENT, " a track may have words and actions, and no colours.")
            yield found.adding(more) if is_colour else found


PLAIN_SQUARES = PlainSquaresSchema(
    "squares",
    required=("square", "colour"),
    optional=FLAT,
    aliases={"number": "square", "no": "square"},
    choices={"colour": COLOURS},
    most_rows=MOST_SQUARES,
    row_numbers={
        "square": r"^\s*(\d{1,4})\b",
        "action": r"(?i)to(?: the)?(?: square)? (\d{1,4})\b",
    },
)
SQUARES = Schema(
    "squares",
    required=("square",),
    optional=("colour", *FLAT, *CONTENT_COLUMNS),
    aliases={**PLAIN_SQUARES.aliases, "word": "text", "emoji": "icon", "picture": "icon"},
    choices=PLAIN_SQUARES.choices,
    row_numbers=PLAIN_SQUARES.row_numbers,
    most_rows=MOST_SQUARES,
)
PLAIN_QUESTIONS = Schema(
    "questions",
    required=("question",),
    optional=("answer", "icon", "count"),
    aliases={"questions": "question", "answers": "answer", "emoji": "icon", "picture": "icon"},
    most_rows=MOST_QUESTIONS,
)
QUESTIONS = replace(PLAIN_QUESTIONS, optional=("choices", *PLAIN_QUESTIONS.optional))


def assemble(inputs: GameInput) -> RaceGame | None:
    """Make a race from its tables, or give None if any square is missing or faulty."""
    is_plain = not inputs.conventions.reads_own_content
    has_colours = is_plain or inputs.finder.holds(COLOURS)
    colours = read_colours(inputs.table(COLOURS)) if has_colours else None
    table = inputs.table(PLAIN_SQUARES if is_plain else SQUARES)
    if colours is None and any(row.has("colour") for row in table.rows):
        colours = read_colours(inputs.table(COLOURS))  # which reports it missing
    squares = _read_squares(table, colours, inputs)
    has_questions = not is_plain and inputs.finder.holds(QUESTIONS)
    questions = _read_questions(inputs) if has_questions else ()
    if not squares:
        return None
    entries = in_order(colours.entries()) if colours else ()
    game = RaceGame(**inputs.common, colours=entries, squares=squares, questions=questions)
    return game if game.is_plain else _as_its_own(_with_markup(game, inputs), inputs)


def _with_markup(game: RaceGame, inputs: GameInput) -> RaceGame:
    """Give a game the markup that it asks for, and the pictures that its texts name."""
    markup, pictures = inputs.stated_markup or inputs.conventions.markup, {}

    def load_icon(source: Source, name: str) -> Icon:
        if isinstance(icon := inputs.images.icon(name, source), Picture):
            pictures[name] = icon
        return icon

    for text in game.texts:
        with inputs.collector.caught():
            wording(text, partial(load_icon, source_of(text)), markup=markup)
    game = replace(game, markup=markup, text_pictures=pictures)
    return replace(game, markup=_keys(game)["markup"] or RaceGame.markup)


def _keys(game: RaceGame) -> Mapping[str, str | None]:
    """Give the keys of game.toml that a race has of its own, or None for one that it can lack."""
    matters = game.markup in ASKED_FOR or any(map(has_foreign_markup, game.texts))
    return {"markup": game.markup if matters else None}


def _read_squares(
    table: Table, colours: NameIndex[Colour] | None, inputs: GameInput
) -> tuple[Square, ...] | None:
    """Read every square, or give None: with one of them lost it would be another track."""
    all_numbered, positions = table.complete, read_positions(table)
    needs_colours = _needs_colours(table, inputs)
    numbered: dict[int, Source] = {}
    squares = []
    for row in table:
        errors, number = table.collector.errors, row.whole("square", 1, MOST_SQUARES)
        is_coloured = row.has("colour") or needs_colours
        colour = colours.named_in(row, "colour") if colours and is_coloured else None
        text, icon = _text(row, "text"), row.optional("icon", inputs.images.icon)
        content = text, icon, row.optional("action", parse_action), _text(row, "answer")
        source = row.source.at("square")
        if number in numbered:
            table.report(listed_twice(f"Square {number}", source, numbered[number]))
        if number is None or number in numbered:
            all_numbered = False
            continue
        numbered[number] = source
        if table.collector.errors == errors and (colour or not is_coloured):
            position = positions.get(row.source)
            squares.append(Square(number, colour, position, *content, source=row.source))
    if all_numbered:
        table.report(*_gaps(numbered.items()))
    squares.sort(key=lambda square: square.number)
    if not squares or not len(table.rows) == len(squares) == squares[-1].number:
        return None
    table.report(*(faults := list(_jump_faults(squares))))
    return None if faults else tuple(_with_finish_named(squares))


def _needs_colours(table: Table, inputs: GameInput) -> bool:
    """Tell whether every square must have a colour, and report at once if none has."""
    modes = [mode for mode in inputs.common["modes"] if mode.colour_rule]
    if table.schema is PLAIN_SQUARES or not modes:
        return table.schema is PLAIN_SQUARES
    if table.rows and not any(row.has("colour") for row in table.rows):
        message = f"No square has a colour, but the mode {modes[0].name} has the colour rule."
        rule, bump = (
            Setting(k, f"modes.{modes[0].name}", "false") for k in ("colour_rule", "bump")
        )
        sharing = " if tokens may share a square. Or give each square a colour."
        fix = Advice("Set ", rule, ", and ", bump, sharing)
        table.report(error("column-missing", table.source.at("colour"), message, fix=fix))
        return False
    return True


def _text(row: Row, column: str) -> str:
    text = row.text(column)
    return SourcedText(text, row.at(column)) if text else ""


def _gaps(numbered: Collection[tuple[int, Source]]) -> Iterator[Finding]:
    expected = 1
    for number, source in sorted(numbered, key=lambda square: square[0]):
        if number > expected:
            last = f" to {number - 1}" if number - 1 > expected else ""
            message = f"There is no square {expected}{last}."
            yield error("square-missing", source, message, fix="Number them from 1, with no gap.")
        expected = number + 1


def _jump_faults(squares: Sequence[Square]) -> Iterator[Finding]:
    """Report each action that leads off the track, or nowhere."""
    finish = len(squares) + 1
    for square in squares:
        target = square.action.target(square.number, finish) if square.action else None
        source, said = square.source.at("action"), f'"{square.action}" on square {square.number}'
        if target and target > finish:
            message = f"{said} leads to square {target}, and the finish is {finish}."
            yield error("jump-off-track", source, message, fix="Write go to finish, or aim nearer.")
        elif target == square.number:
            message = f"{said} leads to that same square."
            yield error("jump-to-itself", source, message, fix="Aim elsewhere, or empty the cell.")


def _with_finish_named(squares: Sequence[Square]) -> Iterator[Square]:
    by_number = Action("go", len(squares) + 1)
    return (replace(s, action=Action("finish")) if s.action == by_number else s for s in squares)


def _read_questions(inputs: GameInput) -> tuple[QuestionCard, ...]:
    table = inputs.table(QUESTIONS if inputs.conventions.prints_all else PLAIN_QUESTIONS)
    cards = (question_in(row, count, inputs.images) for row, count in table.counted())
    return merged_cards([card for card in cards if card])


def merged_cards(cards: Sequence[QuestionCard]) -> tuple[QuestionCard, ...]:
    """Put cards in order, and make copies of one card of those that are alike."""
    counts: Counter[QuestionCard] = Counter()
    for card in cards:
        counts[replace(card, count=1)] += card.count
    ordered = sorted(
        counts, key=lambda card: (card.question, card.answer, repr(card.icon), card.choices)
    )
    return tuple(replace(card, count=counts[card]) for card in ordered)


def question_in(row: Row, count: int | None, images: ImageLoader) -> QuestionCard | None:
    """Read one row of a table of questions, or report what is wrong with it and give None."""
    question = _text(row, "question") if row.has("question") else row.name("question")
    answer, icon = _text(row, "answer"), row.optional("icon", images.icon)
    entry = ListEntry(row.index, "", answer, choices_in(row.text("choices") or ""))
    try:
        if len(entry.choices) == 1:
            raise UnfitError(row.index, "has only one choice")
        [entry] = answers_in_words([entry])
    except UnfitError as fault:
        source = row.at("answer" if fault.is_final else "choices")
        fix = "Put each choice on a line of its own, and give the right one's words or letter."
        row.table.report(error("choices-unclear", source, f"This row {fault.why}.", fix=fix))
        return None
    if not (question and count):
        return None
    choices = tuple(SourcedText(choice, row.at("choices")) for choice in entry.choices)
    return QuestionCard(question, entry.answer, icon, count, choices=choices, source=row.source)


def _as_its_own(game: RaceGame, inputs: GameInput) -> RaceGame:
    """Take away what a game with rules of its own would otherwise inherit from Just Go.

    That is its title, age and minutes, and its rulebook unless somebody has edited that.
    """
    settings = inputs.settings
    untitled = SourcedText(title_of(game.name), game.source_of("game"))
    return replace(
        game,
        title=game.title if settings.has("title") else untitled,
        age=game.age if settings.has("age") else None,
        minutes=game.minutes if settings.has("minutes") else None,
        rulebook=own_track_rulebook(game.rulebook),
    )


def own_track_rulebook(given: Template | None) -> Template | None:
    """Put the rulebook that teaches any track in the place of Just Go's, if that is unedited."""
    if not given or not (given.is_shipped or given.included):
        return given
    any_track = shipped_rulebook(CONTENT / "kinds" / RaceGame.kind)
    return any_track if given.is_shipped else replace(given, included=any_track)


def _table_advice(inputs: GameInput, unused: Sequence[TableLocation]) -> str:
    aside = " To keep a sheet aside, begin its name with _." if unused[0].sheet else ""
    if not inputs.conventions.reads_own_content:
        more = Advice(FOR_OWN_CONTENT, f" it may have questions.{aside}")
        return sentences("A race has the tables colours and squares.", more)
    return f"A race has the tables colours, squares and questions.{aside}"


def write(game: RaceGame) -> CanonicalContent:
    """Give the canonical tables of a race."""
    is_plain = game.has_plain_tables
    squares = [
        {
            "square": square.number,
            **({"colour": square.colour and square.colour.name} if game.colours else {}),
            **position_cells(square.position),
            **({} if is_plain else {column: getattr(square, column) for column in CONTENT_COLUMNS}),
        }
        for square in game.squares
    ]
    has_choices = any(card.choices for card in game.questions)
    questions = [
        {
            "question": card.question,
            **({"choices": choices_cell(card.choices)} if has_choices else {}),
            **{column: getattr(card, column) for column in PLAIN_QUESTIONS.optional},
        }
        for card in game.questions
    ]
    tables = {
        COLOURS.name: colour_rows(game.colours),
        SQUARES.name: squares,
        QUESTIONS.name: questions,
    }
    return CanonicalContent(
        {name: rows for name, rows in tables.items() if rows},
        {picture.name: picture.stored for picture in game.text_pictures.values()},
    )


RACE_FORMAT = GameFormat(
    RaceGame.kind,
    (COLOURS, PLAIN_SQUARES),
    assemble,
    write,
    shipped=SHIPPED,
    mode=RaceMode,
    keys=("markup",),
    keys_of=_keys,
    decks=(QUESTIONS_DECK,),
    table_advice=_table_advice,
)
