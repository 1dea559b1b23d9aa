"""What a table needs beside the one-page race, so that a lesson needs no kit."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import QuestionCard, RaceGame
from playpress.content.kinds.race.rules import as_asked
from playpress.content.model.text import Run
from playpress.layouts.components.answer_list import AnswerEntry, answer_columns
from playpress.layouts.components.die import spinner
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.text import fit
from playpress.layouts.lessons.elements import lineup
from playpress.layouts.lessons.page import Handout


def listed_questions(game: RaceGame, on_the_page: RaceGame) -> Iterator[AnswerEntry]:
    """Yield each card, and each square that has an answer or whose words the page left out."""
    for square, shown in zip(game.squares, on_the_page.squares, strict=False):
        if square.answer or square.text != shown.text:
            lost = None if shown.icon else square.icon
            lead = game.words("handouts.track.square", number=square.number)
            yield _entry(lead, QuestionCard(square.text, square.answer, lost), game)
    for number, card in enumerate(game.questions, 1):
        yield _entry(game.words("handouts.track.card", number=number), card, game)


def _entry(lead: str, card: QuestionCard, game: RaceGame) -> AnswerEntry:
    asked = as_asked(card, game)
    question = (Run(f"{lead} ", bold=True), *asked.question)
    return AnswerEntry(lead, question, asked.answer, asked.choices, icon=asked.icon)


def question_pages(entries: list[AnswerEntry], game: RaceGame, handout: Handout) -> list[Drawing]:
    """Draw the list from which a pupil's neighbour asks, and checks the answer."""
    words, (top, body) = game.words, handout.body.split_top(11, 2)
    keys = ["neighbour", "next_card"] if game.questions else ["neighbour"]
    how = " ".join(words(f"handouts.track.{key}") for key in keys)
    shapes = handout.heading(words("handouts.track.questions"), words("handouts.track.keep"))
    shapes.append(fit(how, top, handout.theme.text(11), "left"))
    return [handout.page([*shapes, *page]) for page in answer_columns(entries, body, handout.theme)]


def spinner_page(game: RaceGame, handout: Handout) -> Drawing:
    """Draw a spinner that stands in for the dice of a game of one mode."""
    dice, words = game.modes[0].dice, game.words
    top, below = handout.body.split_top(20, 2)
    how = words("handouts.track.spin", count=dice.number)
    wheel = spinner(dice.id, dice.faces, handout.theme).drawing
    shapes = handout.heading(words("names.spinner"), words("handouts.track.keep"))
    shapes += [fit(how, top, handout.theme.text(13)), lineup([wheel], below.split_top(110)[0])]
    return handout.page(shapes)
