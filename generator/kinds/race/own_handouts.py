"""Sets the lesson of a track whose squares do things. The engine plays every throw."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from random import Random

from playpress.content.kinds.race.actions import QUESTION
from playpress.content.kinds.race.model import START, QuestionCard, RaceGame, RaceMode
from playpress.content.kinds.race.rules import Asked, as_asked
from playpress.content.model.findings import GameError, error
from playpress.content.model.game import DIE
from playpress.content.model.text import plain
from playpress.kinds.race.engine import Track
from playpress.kinds.race.examples import ExampleFinder
from playpress.kinds.race.handouts import dice_experiment, strip_holding
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.page import Handout
from playpress.layouts.handouts.rules import Rule
from playpress.layouts.handouts.worksheet import AnyQuestion
from playpress.layouts.kinds.race.handouts.own_pages import own_one_page, own_rules
from playpress.layouts.kinds.race.handouts.own_questions import (
    MoveAndAct,
    MovedOn,
    Quiz,
    row_height,
)
from playpress.layouts.kinds.race.handouts.questions import Outlook
from playpress.layouts.kinds.race.handouts.strips import Turn
from playpress.layouts.kinds.race.handouts.thumbnails import RaceThumbnails
from playpress.layouts.kinds.race.own_track.grid_plan import GridPlan, plan_page
from playpress.lessons.source import Attempt, QuestionSetter, best, distinct_best

SHOWN = 7  # squares in a strip, each large enough for its action to be read
LONGEST_QUESTION, LONGEST_ANSWER = 160, 120  # letters
QUIZ_ROOM = 92.0  # the height of a worksheet that the game's own questions may take
SMALLEST_SIDE = 13.0  # of a square on the one-page edition
EVENTS = {
    1: ("plain", "plain", "moved"),
    2: ("plain", "moved", "moved"),
    3: ("moved", "moved", "high"),
}
"""What the throws of each level should lead to."""


class OwnTrackHandouts:
    """Sets the questions, states the rules and makes the one-page game for one mode."""

    lesson_plan = "track"

    def __init__(self, game: RaceGame, mode: RaceMode, theme: Theme) -> None:
        self._game = replace(game, modes=(mode,))
        self._whole, self._mode, self._track = game, mode, Track(game, mode)
        self.thumbnails = RaceThumbnails(self._game, theme)
        asking = [s for s in game.squares if s.text and (s.answer or s.action == QUESTION)]
        cards = [QuestionCard(s.text, s.answer, s.icon) for s in asking] + list(game.questions)
        self._pairs = [
            asked
            for asked in dict.fromkeys(as_asked(card, game) for card in cards)
            if _suits_a_sheet(asked)
        ]
        self.topics: Mapping[str, QuestionSetter] = {
            **({"quiz": self._quiz} if self._pairs else {}),
            "turns": self._turns,
            **({"outcomes": self._outcomes, "dice": dice_experiment} if mode.throw == "d6" else {}),
        }

    def usual_topics(self, level: int) -> Sequence[str]:
        unwanted = {"dice": bool(self._pairs), "outcomes": level == 1}
        return [topic for topic in self.topics if not unwanted.get(topic)]

    def _quiz(self, level: int, rng: Random) -> AnyQuestion:
        drawn = rng.sample(self._pairs, min(len(self._pairs), 4 if level == 1 else 6))
        heights = list(accumulate(map(row_height, drawn)))
        return Quiz(tuple(drawn[: bisect_right(heights, QUIZ_ROOM)]))

    def _turns(self, level: int, rng: Random) -> AnyQuestion | None:
        attempts = [partial(self._turn, rng, event) for event in rng.sample(EVENTS[level], 3)]
        turns = distinct_best(attempts, lambda turn: turn.before[0] + turn.throws[0])
        return MoveAndAct(turns, worked=level == 1 and len(turns) > 1) if turns else None

    def _outcomes(self, level: int, rng: Random) -> AnyQuestion | None:
        outlook = best(partial(self._outlook, rng))
        return MovedOn((outlook,), chance=level == 3) if outlook else None

    def _turn(self, rng: Random, event: str) -> Attempt[Turn]:
        """Try a throw whose end depends on no answer and no further throw."""
        track, finish = self._track, self._game.finish
        origin = rng.randrange(max(finish - 3, START) if event == "high" else START, finish)
        throw = rng.choice(list(track.chances))
        (end,), landing, again, _ = track.play((origin,), 0, throw)
        if again or track.asks(origin, throw) or not self._can_rest_on(origin):
            return None
        visited = [origin, min(origin + throw, finish), landing or origin]
        if not (squares := strip_holding(visited, SHOWN, finish, rng)):
            return None
        happens = "high" if origin + throw > finish else "plain" if end == landing else "moved"
        return Turn(squares, (origin,), (throw,), (end,)), (happens != event) + (throw == 1) / 2

    def _outlook(self, rng: Random) -> Attempt[Outlook]:
        origin = rng.randrange(max(self._game.finish - len(DIE), 1))
        squares = range(origin, origin + len(DIE) + 1)
        if squares[-1] > self._game.finish or not self._can_rest_on(origin):
            return None
        throws = tuple(throw for throw in DIE if self._moves(origin + throw))
        return (Outlook(squares, (origin,), throws), len(throws) < 2) if throws else None

    def _can_rest_on(self, square: int) -> bool:
        """Tell whether a token on this square leaves no doubt about what it does next."""
        return self._track.actions[square] in (None, QUESTION)

    def _moves(self, square: int) -> bool:
        action = self._track.actions[square]
        return bool(action and action.target(square, self._game.finish) is not None)

    def rules(self) -> Sequence[Rule]:
        finder = ExampleFinder(self._game, self._mode)
        examples = {"move": finder.move(), "finish": finder.high_throw()}
        return own_rules(
            examples | {turn.rule: turn for turn in finder.every_rule()}, self.thumbnails
        )

    def one_page_game(self, paper: Box) -> tuple[RaceGame, RaceMode]:
        printed, _ = self._fitted(Handout(paper, self.thumbnails))
        return replace(self._whole, squares=printed.squares), self._mode

    def one_page(self, paper: Box) -> Drawing:
        handout = Handout(paper, self.thumbnails)
        return own_one_page(*self._fitted(handout), handout)

    def _fitted(self, handout: Handout) -> tuple[RaceGame, GridPlan]:
        """Fit the track to a page, and leave out its longest texts for as long as it must."""
        board = handout.body._replace(x=0, y=0)
        for longest in (None, 60, 30, 15, 8, 0):
            game = self._game if longest is None else _without_texts(self._game, longest)
            if plan := plan_page(game, board, self.thumbnails.theme, SMALLEST_SIDE):
                return game, plan
        message = f"{len(game.squares)} squares do not fit one page."
        fix = "Teach the lesson with a shorter track."
        raise GameError(error("one-page-impossible", game.source_of("squares"), message, fix=fix))


def _suits_a_sheet(asked: Asked) -> bool:
    if asked.choices:
        return row_height(asked) <= QUIZ_ROOM
    return (
        len(plain(asked.question)) <= LONGEST_QUESTION
        and len(plain(asked.answer)) <= LONGEST_ANSWER
    )


def _without_texts(game: RaceGame, longest: int) -> RaceGame:
    squares = (
        s
        if len(game.printed(s.text)) <= longest
        else replace(s, text="…" if s.action == QUESTION else "", icon=None)
        for s in game.squares
    )
    return replace(game, squares=tuple(squares))
