"""A question about which next cards would pay for a Spot, and how likely one of them is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from playpress.content.kinds.routes.model import JourneyCard
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.runs import Runs, runs_of
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing
from playpress.layouts.drawing.text import fit
from playpress.layouts.handouts.elements import answer_box, fraction_boxes, lineup, sign
from playpress.layouts.handouts.phrases import phrase, sentences
from playpress.layouts.handouts.worksheet import Question
from playpress.layouts.kinds.routes.handouts.sums import Hand, spot_and_cards
from playpress.layouts.kinds.routes.handouts.thumbnails import RouteThumbnails

ANSWER = 46.0  # wide


@dataclass(frozen=True)
class NextCard(Question[RouteThumbnails]):
    """Asks which cards of a pile would let a hand pay for a Spot."""

    skill = "next_card"

    hand: Hand
    pile: tuple[JourneyCard, ...]
    helpful: tuple[JourneyCard, ...]
    chance: bool
    """Whether the pupil also writes how likely that is, as a fraction and a percentage."""

    @property
    def height(self) -> float:
        return 60

    @property
    def skills(self) -> tuple[str, ...]:
        return (self.skill, "percentage") if self.chance else (self.skill,)

    def heading(self, box: Box) -> Box:
        return Box(box.x, box.y + 1, box.width, 11)

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        more = phrase(thumbnails.theme, "ask.percentage") if self.chance else ()
        return sentences([self.hand.say("next_card", thumbnails.theme), more])

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        theme, room = thumbnails.theme, self.below_heading(box)
        cards, answer = room.split_left(room.width - (ANSWER if self.chance else 0), 2)
        rows = {
            "your_hand": spot_and_cards(self.hand, thumbnails),
            "pile": list(map(thumbnails.card, self.pile)),
        }
        for (key, items), row in zip(rows.items(), cards.rows(2, 2), strict=True):
            name, line = row.split_left(15, 2)
            yield fit(theme.words(f"handouts.ask.{key}"), name, theme.bold(11), "right")
            yield lineup(items, line, 2, across=0)
        if self.chance:
            yield lineup([fraction_boxes(theme), *self._percentage(thumbnails)], answer, 1.5)

    @staticmethod
    def _percentage(thumbnails: RouteThumbnails) -> list[Drawing]:
        theme, box = thumbnails.theme, Box(0, 0, 14, 12)
        return [sign("=", theme), drawing(box, answer_box(box, theme)), sign("%", theme)]

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        numbers = ", ".join(str(card.number) for card in self.helpful)
        if not self.chance:
            return [runs_of(numbers)]
        chance = Fraction(len(self.helpful), len(self.pile))
        forms = [f"{len(self.helpful)}/{len(self.pile)}", str(chance), f"{100 * chance}%"]
        said = " = ".join(dict.fromkeys(forms))
        return [phrase(thumbnails.theme, "key.chance", throws=numbers, chance=said)]
