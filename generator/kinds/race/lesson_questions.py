"""Sets the questions of a race's worksheets. The engine plays every throw."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from playpress.content.kinds.race.actions import QUESTION
from playpress.content.kinds.race.model import START, QuestionCard, RaceGame, RaceMode
from playpress.content.lessons.items import Item, LessonList
from playpress.content.lists.entries import ListEntry
from playpress.content.model.game import DIE
from playpress.kinds.race.engine import Track
from playpress.layouts.kinds.race.lessons.questions import (
    BlockGraph,
    Catch,
    CountOn,
    EndUp,
    MoveAndAct,
    MovedOn,
    Outlook,
    SentBack,
    Tally,
    TooHigh,
)
from playpress.layouts.kinds.race.lessons.thumbnails import Tokens, Turn
from playpress.layouts.lessons.elements import Thumbnails
from playpress.layouts.lessons.worksheet import AnyQuestion
from playpress.lessons.list_questions import ListQuestions
from playpress.lessons.source import Attempt, QuestionSetter, best, distinct_best

THROWS, FEW_THROWS = 30, 12
EXAMPLE, SHORT, LONG = 7, 8, 9  # how many squares a strip shows
LOW = 20  # the highest number that the youngest are asked to read
SHOWN = 7  # squares in a strip of those that do things, each large enough to be read
EVENTS = {
    1: ("plain", "plain", "moved"),
    2: ("plain", "moved", "moved"),
    3: ("moved", "moved", "high"),
}
"""What the throws of each level should lead to."""


def _dice_experiment(level: int, rng: Random) -> AnyQuestion:
    """Set the task of throwing a die many times, and recording the throws."""
    if level == 1:
        return BlockGraph(FEW_THROWS)
    least = rng.choice(DIE[1:-1])
    high = THROWS * sum(face >= least for face in DIE) // len(DIE)
    return Tally(THROWS, THROWS // len(DIE), (least, high) if level == 3 else None)


def _strip_holding(squares: Sequence[int], width: int, finish: int, rng: Random) -> range | None:
    """Choose a stretch of track that holds the squares, or give None if none is wide enough.

    It is placed at random, so that its end gives no answer away.
    """
    width = min(width, finish + 1)
    firsts = range(max(max(squares) + 1 - width, START), min(*squares, finish + 1 - width) + 1)
    return range(first := rng.choice(firsts), first + width) if firsts else None


class ColourQuestions:
    """Sets questions on counting, bumping and chance, for a game with Just Go's rules."""

    def __init__(self, game: RaceGame, mode: RaceMode) -> None:
        self._game, self._mode, self._track = game, mode, Track(game, mode)
        self.topics: Mapping[str, QuestionSetter] = {
            "counting": self._counting,
            "difference": self._difference,
            "turns": self._end_up,
            "outcomes": self._outcomes,
            **({"finish": self._finish} if mode.exact_finish else {}),
            "dice": _dice_experiment,
        }

    def usual_topics(self, level: int) -> Sequence[str]:
        usual = (
            "counting difference dice",
            "counting turns outcomes dice",
            "turns outcomes finish dice",
        )
        return [topic for topic in usual[level - 1].split() if topic in self.topics]

    def _counting(self, level: int, rng: Random) -> AnyQuestion | None:
        young, old = (1, SHORT, LOW), (2, LONG, self._game.finish)
        count_on = partial(self._count_on, rng, *(young if level == 1 else old))
        turns = distinct_best([count_on] * (4 if level == 1 else 1), lambda turn: turn.throws)
        return CountOn(turns, worked=len(turns) > 1) if turns else None

    def _difference(self, level: int, rng: Random) -> AnyQuestion | None:
        outlook = best(partial(self._catch, rng))
        return Catch((outlook,), chance=level == 3) if outlook else None

    def _end_up(self, level: int, rng: Random) -> AnyQuestion | None:
        tokens, events = 2, ["bump", "push"]
        if level == 3:
            tokens, events = min(max(self._game.players[1], 2), 3), ["far", "bump"]
            events += [] if self._mode.exact_finish else [rng.choice(["chain", "miss"])]
        rng.shuffle(events)
        attempts = [partial(self._turn, rng, tokens, event, LONG) for event in events]
        turns = distinct_best(attempts, lambda turn: turn.before)
        return EndUp(turns) if turns else None

    def _outcomes(self, level: int, rng: Random) -> AnyQuestion | None:
        wanted = rng.sample([1, 2], 2 if level == 3 and not self._mode.exact_finish else 1)
        threats = [partial(self._threat, rng, 2, throws) for throws in wanted]
        outlooks = distinct_best(threats, lambda outlook: outlook.tokens)
        return SentBack(outlooks, chance=level == 3) if outlooks else None

    def _finish(self, level: int, rng: Random) -> AnyQuestion:
        return TooHigh((self._overshoot(rng),), chance=level == 3)

    def _count_on(self, rng: Random, dice: int, width: int, highest: int) -> Attempt[Turn]:
        before: Tokens = (rng.randrange(min(self._game.finish, highest)),)
        after = before
        throws = tuple(rng.choice(DIE) for _ in range(dice))
        if before[0] + sum(throws) >= self._game.finish:
            return None
        for throw in throws:
            after = self._track.move(after, 0, throw)
        squares = _strip_holding([*before, *after], width, self._game.finish, rng)
        if squares is None:
            return None
        too_high, too_easy = squares[-1] > highest, sum(throws) < 2 * dice
        return Turn(squares, before, throws, after), sum((too_high, too_easy))

    def _catch(self, rng: Random) -> Attempt[Outlook]:
        tokens = self._position(rng, 2, SHORT, LOW - len(DIE))
        if tokens is None or not (squares := _strip_holding(tokens, SHORT, self._game.finish, rng)):
            return None
        throws = self._throws(tokens, lambda after: after[0] == tokens[1] != START)
        return (Outlook(squares, tokens, throws), 1 if throws == (1,) else 0) if throws else None

    def _turn(self, rng: Random, count: int, event: str, width: int) -> Attempt[Turn]:
        """Try a random position and throw, scored by how well they show the `event`.

        In a `chain`, the bumped token is pushed too.
        """
        before, throw = self._position(rng, count, width, self._game.finish), rng.choice(DIE)
        if before is None or before[0] + throw >= self._game.finish:
            return None
        after = self._track.move(before, 0, throw)
        if not (squares := _strip_holding([*before, *after], width, self._game.finish, rng)):
            return None
        back = max(was - now for was, now in zip(before[1:], after[1:], strict=True))
        bumped = after[0] in before[1:]
        happens = {
            "bump": bumped,
            "chain": bumped and before[0] not in after,
            "push": back > 0 and not bumped,
            "far": back > 1 and not bumped,
            "miss": back == 0,
        }
        unwanted = 0 if happens[event] else 2 if back > 1 else 3 if back else 4
        blemishes = (1 if START in after else 0) + (0.5 if throw == 1 else 0)
        return Turn(squares, before, (throw,), after), unwanted + blemishes

    def _threat(self, rng: Random, count: int, wanted: int) -> Attempt[Outlook]:
        """Try a random position, in search of one where `wanted` throws send the rival back.

        The strip shows wherever the first token could land.
        """
        tokens = self._position(rng, count, LONG, self._game.finish)
        if tokens is None:
            return None
        reach = min(tokens[0] + DIE[-1], self._game.finish)
        throws = self._throws(tokens, lambda after: after[1] < tokens[1])
        squares = throws and _strip_holding([*tokens, reach], LONG, self._game.finish, rng)
        if not squares:
            return None
        only_bumps = throws == (tokens[1] - tokens[0],)
        unwanted = abs(len(throws) - wanted) + only_bumps + (reach == self._game.finish)
        return Outlook(squares, tokens, throws), unwanted

    def _overshoot(self, rng: Random) -> Outlook:
        finish = self._game.finish
        tokens = (rng.randrange(max(finish - len(DIE) + 1, START + 1), finish),)
        throws = self._throws(tokens, lambda after: after[0] == START)
        return Outlook(range(max(finish + 1 - LONG, START), finish + 1), tokens, throws)

    def _throws(self, tokens: Tokens, happens: Callable[[Tokens], bool]) -> tuple[int, ...]:
        return tuple(throw for throw in DIE if happens(self._track.move(tokens, 0, throw)))

    def _position(self, rng: Random, count: int, width: int, highest: int) -> Tokens | None:
        """Put tokens at random near one another, or give None if two share a colour.

        No turn leaves two tokens on one colour.
        """
        finish = self._game.finish
        first = rng.randrange(min(finish, highest))
        near = range(first, min(first + width, finish))
        tokens = tuple(rng.choice(near) for _ in range(count))
        colours = [self._track.colours[square] for square in tokens if square != START]
        return tokens if len(set(colours)) == len(colours) else None

    def examples(self) -> dict[str, Turn | None]:
        """Find a turn for each step of the page of rules, as far as the track has one."""
        rng, track = Random(0), self._track

        def example(event: str) -> Attempt[Turn]:
            found = self._turn(rng, 2, event, EXAMPLE)
            if found is None or found[1] >= 2:
                return None
            # A token that stands between the ends of a hop would be drawn over.
            crossed = found[0].before[0] < found[0].before[1] < found[0].after[0]
            return found[0], found[1] + crossed + (found[0].squares[-1] >= track.finish)

        return {
            "move": best(partial(self._count_on, rng, 1, EXAMPLE, LONG)),
            "bump": best(partial(example, "bump"), 2000),
            "push": best(partial(example, "push"), 2000),
        }


def race_list(game: RaceGame) -> LessonList:
    """List the questions of a track's squares and cards, each of them once."""
    asking = (s for s in game.squares if (s.text or s.icon) and (s.answer or s.action == QUESTION))
    cards = [QuestionCard(s.text, s.answer, s.icon, source=s.source) for s in asking]
    cards += game.questions
    entries = ((ListEntry(0, card.question, card.answer, card.choices), card) for card in cards)
    items = (Item.of(entry, game.styled, card.icon, card.source) for entry, card in entries)
    return LessonList(list(dict.fromkeys(items)), game.text_pictures)


class ActionQuestions:
    """Sets questions on what the squares of any other track do, and asks their own."""

    def __init__(self, game: RaceGame, mode: RaceMode, thumbnails: Thumbnails) -> None:
        self._game, self._track = game, Track(game, mode)
        self.topics = {**ListQuestions(race_list(game), thumbnails).topics, "turns": self._turns}
        if mode.throw == "d6":
            self.topics |= {"outcomes": self._outcomes, "dice": _dice_experiment}

    def usual_topics(self, level: int) -> Sequence[str]:
        usual = ["quiz", "turns", *(["outcomes"] if level > 1 else [])]
        usual += [] if "quiz" in self.topics else ["dice"]
        return [topic for topic in usual if topic in self.topics]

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
        if again or track.asks(origin, throw) or not track.can_rest_on(origin):
            return None
        visited = [origin, min(origin + throw, finish), landing or origin]
        if not (squares := _strip_holding(visited, SHOWN, finish, rng)):
            return None
        happens = "high" if origin + throw > finish else "plain" if end == landing else "moved"
        return Turn(squares, (origin,), (throw,), (end,)), (happens != event) + (throw == 1) / 2

    def _outlook(self, rng: Random) -> Attempt[Outlook]:
        origin = rng.randrange(max(self._game.finish - len(DIE), 1))
        squares = range(origin, origin + len(DIE) + 1)
        if squares[-1] > self._game.finish or not self._track.can_rest_on(origin):
            return None
        throws = tuple(throw for throw in DIE if self._moves(origin + throw))
        return (Outlook(squares, (origin,), throws), len(throws) < 2) if throws else None

    def _moves(self, square: int) -> bool:
        action = self._track.actions[square]
        return bool(action and action.target(square, self._game.finish) is not None)
