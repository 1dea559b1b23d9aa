"""The cards that a `question` square draws."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import QUESTIONS_DECK, QuestionCard, RaceGame
from playpress.content.kinds.race.rules import SIGNS
from playpress.content.model.findings import map_collecting
from playpress.content.model.theme import Back
from playpress.layouts.components.card_backs import card_back
from playpress.layouts.components.card_face import BORDER, card_box, card_face, card_scale, panel
from playpress.layouts.components.motifs import rays
from playpress.layouts.components.parts import Deck
from playpress.layouts.drawing.colours import WHITE, darker
from playpress.layouts.drawing.component_kind import ComponentKind, Form
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import round_icon
from playpress.layouts.drawing.outlines import ellipse, rectangle
from playpress.layouts.drawing.shapes import Component, Drawing, Path, Shape, clipped, stroke
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Ink, Theme
from playpress.layouts.kinds.race.own_track.square_art import RULE_COLOURS

QUESTION_KIND = ComponentKind("question", "Question cards", Form.CARD)
LONG = 150  # letters, from which a card gives up its picture's room


def question_deck(game: RaceGame, theme: Theme) -> Deck:
    """Draw the question cards, which all have one back."""
    own, box = game.look.backs.get(QUESTIONS_DECK, Back()), card_box(theme)
    title, colour = theme.words("track.cards.deck"), own.colour or RULE_COLOURS["card"]
    deck = Deck(QUESTIONS_DECK, title, (), colour, (own.icon,) if own.icon else ("❔", "💡"))
    back = card_back(deck, game.title, box, own.picture, theme)

    def component(named: tuple[str, QuestionCard]) -> Component:
        name, card = named
        art = _face(card, box, theme.shades(colour), theme)
        shown = " ".join(card.question.split())
        return Component(name, QUESTION_KIND, art, shown, card.count, back, card.source)

    cards = map_collecting(component, zip(game.question_ids, game.questions, strict=True))
    return Deck(deck.name, title, cards, colour, deck.icons)


def _face(card: QuestionCard, box: Box, ink: Ink, theme: Theme) -> Drawing:
    scale, inner = card_scale(box), box.inset(BORDER + 2 * min(1, card_scale(box)))
    is_long = len(card.question) + len(card.answer) > LONG
    disc = (9 if is_long else 22 if card.icon else 15) * scale
    sheet = inner.split_top(disc * 0.6)[1]
    medallion = Box.around((box.centre[0], inner.y + disc / 2 - 0.5), disc)
    words = Box(sheet.x, medallion.bottom, sheet.width, sheet.bottom - medallion.bottom).inset(
        2.4 * scale, 1.6
    )
    burst = rays(medallion.centre, box.height * 1.2, (None, darker(ink.flood, 0.1)), 24)
    edge = None if theme.floods else ink.deep
    picture = card.icon or SIGNS["question"]
    return card_face(
        box,
        theme,
        clipped(panel(box), Path(rectangle(box), ink.flood), burst) if theme.floods else None,
        None if theme.floods else stroke(panel(box, 0.4), ink.deep, 0.8),
        Path(rectangle(sheet, 2.5), WHITE),
        Path(ellipse(medallion), WHITE, edge or theme.palette.sun, 0.9 if theme.floods else 0.4),
        round_icon(picture, medallion.inset(0.5), medallion.inset(disc * 0.18), "icon"),
        *_words(card, words, ink, scale, theme),
    )


def _words(card: QuestionCard, box: Box, ink: Ink, scale: float, theme: Theme) -> Iterator[Shape]:
    """Set the question, and under it the answer for whoever reads the card out."""
    if card.answer:
        share = (len(card.answer) + 22) / (len(card.answer) + len(card.question) + 70)
        box, foot = box.split_top(box.height * (1 - min(max(share, 0.24), 0.62)), 1)
        name, answer = foot.inset(1.2, 0.8).split_top(3.2)
        yield Path(rectangle(foot, 2), ink.pale, None if theme.floods else ink.deep, 0.25)
        yield fit(theme.words("flash.answer"), name, theme.display(SMALLEST + 0.5, ink.deep))
        yield fit(card.answer, answer, theme.bold(max(13 * scale, 8)), fact="answer")
    size = (24 if len(card.question) <= 20 else 15) * scale
    yield fit(card.question, box, theme.bold(max(size, 8)), fact="question")
