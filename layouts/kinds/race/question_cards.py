"""The cards that a `question` square draws, and the teacher's list of all the answers."""

from collections.abc import Iterator
from dataclasses import replace

from playpress.content.kinds.race.model import QUESTIONS_DECK, QuestionCard, RaceGame
from playpress.content.kinds.race.rules import SIGNS, Asked, answer_key, on_its_card
from playpress.content.lists.sums import lines_allowed
from playpress.content.model.findings import GameError, Source, error, map_collecting
from playpress.content.model.remedies import Advice, Setting
from playpress.content.model.text import StyledText, plain
from playpress.layouts.components.answer_list import AnswerEntry, answer_list
from playpress.layouts.components.card_backs import themed_deck
from playpress.layouts.components.card_face import BORDER, card_box, card_face, card_scale, panel
from playpress.layouts.components.choices import choice_rows
from playpress.layouts.components.motifs import rays
from playpress.layouts.components.parts import Deck
from playpress.layouts.drawing.colours import WHITE, darker
from playpress.layouts.drawing.component_kind import ComponentKind, Form
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import round_icon
from playpress.layouts.drawing.lines import wrap_evenly
from playpress.layouts.drawing.outlines import ellipse, rectangle
from playpress.layouts.drawing.runs import bold_spans
from playpress.layouts.drawing.shapes import Component, Drawing, Path, Shape, Zone, clipped, stroke
from playpress.layouts.drawing.stack import gaps_of, height_of, set_lines, stacked
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Ink, Theme
from playpress.layouts.kinds.race.squares import RULE_COLOURS

QUESTION_KIND = ComponentKind("question", "Question cards", Form.CARD)
LONG = 150  # letters, from which a card gives up its picture's room
SIZES = (13, 12, 11, 10, 9, 8.5, 8, 7.5, SMALLEST)  # points, for choices
LABEL = 3.2  # the height of the word above the answer


def question_deck(game: RaceGame, theme: Theme) -> Deck:
    """Draw the question cards, which all have one back."""
    title, colour = theme.words("track.cards.deck"), RULE_COLOURS["card"]
    deck, back = themed_deck(QUESTIONS_DECK, title, colour, ("❔", "💡"), game, theme)
    box, ink = card_box(theme), theme.shades(deck.colour)

    def component(named: tuple[str, QuestionCard]) -> Component:
        name, card = named
        art = _face(on_its_card(card, game), box, ink, theme, card.source)
        shown = " ".join(game.printed(card.question).split())
        return Component(name, QUESTION_KIND, art, shown, card.count, back, card.source)

    cards = map_collecting(component, zip(game.question_ids, game.questions, strict=True))
    return replace(deck, cards=cards)


def _face(card: Asked, box: Box, ink: Ink, theme: Theme, source: Source) -> Drawing:
    scale, inner = card_scale(box), box.inset(BORDER + 2 * min(1, card_scale(box)))
    is_long = card.length > LONG
    disc = (9 if is_long else 22 if card.icon else 15) * scale
    sheet = inner.split_top(disc * 0.6)[1]
    medallion = Box.around((box.centre[0], inner.y + disc / 2 - 0.5), disc)
    below = Box(sheet.x, medallion.bottom, sheet.width, sheet.bottom - medallion.bottom)
    words = below.inset(2.4 * scale, 1.6)
    burst = rays(medallion.centre, box.height * 1.2, (None, darker(ink.flood, 0.1)), 24)
    edge = theme.edge(ink.deep)
    picture = card.icon or SIGNS["question"]
    return card_face(
        box,
        theme,
        clipped(panel(box), Path(rectangle(box), ink.flood), burst) if theme.floods else None,
        None if theme.floods else stroke(panel(box, 0.4), ink.deep, 0.8),
        Path(rectangle(sheet, 2.5), WHITE),
        Path(ellipse(medallion), WHITE, edge or theme.palette.sun, 0.9 if theme.floods else 0.4),
        round_icon(picture, medallion.inset(0.5), medallion.inset(disc * 0.18), "icon"),
        *(
            _with_choices(card, words, ink, scale, theme, source)
            if card.choices
            else _words(card, words, ink, scale, theme)
        ),
    )


def _words(card: Asked, box: Box, ink: Ink, scale: float, theme: Theme) -> Iterator[Shape]:
    """Set the question, and under it the answer for whoever reads the card out."""
    asking, answering = len(plain(card.question)), len(plain(card.answer))
    if card.answer:
        share = (answering + 22) / (answering + asking + 70)
        box, foot = box.split_top(box.height * (1 - min(max(share, 0.24), 0.62)), 1)
        yield from _answer(card.answer, foot, max(13 * scale, 8), ink, theme)
    size = max((24 if asking <= 20 else 15) * scale, 8)
    wording = bold_spans(card.question, size, theme)
    lines = lines_allowed(plain(card.question), box.width)
    yield fit(wording, box, theme.bold(size), fact="question", most_lines=lines)


def _with_choices(
    card: Asked, box: Box, ink: Ink, scale: float, theme: Theme, source: Source
) -> list[Shape]:
    """Set the question, its choices and the answer as large as they all fit, or raise GameError."""
    for size in (size for size in SIZES if size <= max(SIZES[0] * scale, 8)):
        choices = choice_rows(card.choices, box.width, size, ink, theme, "choice")
        answer = set_lines(bold_spans(card.answer, size, theme), box.width - 2.4, theme.bold(size))
        foot = height_of(answer) + LABEL + 1.6 if answer else 0
        larger = size + min(2, size - SMALLEST)
        said = bold_spans(card.question, larger, theme)
        question = set_lines(said, box.width, theme.bold(larger), "centre", wrap_evenly)
        spare = box.height - height_of(question) - height_of(choices) - foot - 2
        if spare < 0:
            continue
        stretch = min(1 + spare / 4 / gaps_of(choices), 3)
        spare -= (stretch - 1) * gaps_of(choices)
        top, rest = box.split_top(height_of(question) + spare * 0.7, 1)
        below = rest.split_top(rest.height - foot)[1]
        return [
            Zone("question", "text", top),
            *stacked(question, top.x, top.y + spare * 0.3),
            *stacked(choices, rest.x, rest.y, stretch),
            *(_answer(card.answer, below, size, ink, theme) if answer else ()),
        ]
    message = f"This question and its choices do not fit a card, even at {SMALLEST:g} pt."
    fix = Advice("Shorten them, or give a larger ", Setting("card_size", "theme"), ".")
    raise GameError(error("text-too-long", source, message, fix=fix))


def _answer(words: StyledText, foot: Box, size: float, ink: Ink, theme: Theme) -> Iterator[Shape]:
    name, answer = foot.inset(1.2, 0.8).split_top(LABEL)
    yield Path(rectangle(foot, 2), ink.pale, theme.edge(ink.deep), 0.25)
    yield fit(theme.words("flash.answer"), name, theme.display(SMALLEST + 0.5, ink.deep))
    yield fit(bold_spans(words, size, theme), answer, theme.bold(size), fact="answer")


def answer_pages(game: RaceGame, theme: Theme) -> list[Drawing]:
    """Draw the list of answers, which has no pages if the game asks nothing."""

    entries = [AnswerEntry(name, q.question, q.answer, q.choices) for name, q in answer_key(game)]
    return answer_list(entries, game.title, theme)
