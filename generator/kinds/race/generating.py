"""Makes a new track: of colours, or of a teacher's questions with ladders and snakes."""

import math
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, cycle, islice, pairwise
from random import Random
from typing import Any

from playpress.content.kinds.race.actions import QUESTION, Action
from playpress.content.kinds.race.model import START, QuestionCard, RaceGame, RaceMode, Square
from playpress.content.kinds.race.question_list import read_question_list
from playpress.content.kinds.race.tables import merged_cards, own_track_rulebook
from playpress.content.lists.practice import SHAPED_BY, practice_entries
from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.game import Colour
from playpress.content.model.messages import counted, joined
from playpress.content.model.options import OptionError, in_range
from playpress.content.model.remedies import Advice, Option
from playpress.content.model.words import Words
from playpress.content.reading.markup import printed
from playpress.kinds.race.engine import RaceState, Track
from playpress.kinds.race.matches import RaceMatch
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.grid_plan import plan_grid
from playpress.layouts.kinds.race.parts import plan_board
from playpress.new_game.generator import GameGenerator, NewOptions
from playpress.results import Understood

FEWEST_COLOURED, MOST_SQUARES = 5, 200  # squares
MODE: Mapping[str, Any] = {"bump": False, "colour_rule": False}
LONGEST_TEXT, LONGEST_WORD = 40, 16  # letters, of a question that goes on a square
FEWEST_SQUARES, SHORTEST_USUAL, USUAL_SQUARES = 12, 24, 59
MOST_ON_SQUARES = 80  # questions, unless the track's length is asked for
LEAST_DRAWING, MOST_DRAWING = 0.25, 16  # the share and the number of squares that draw a card
MOST_LADDERS = 20
ASKING = 0.85  # the least share of the free squares that ask something, by repeats if need be
SURPRISES = (Action("again"), Action("forward", 2), Action("miss", 1), Action("back", 2))
SQUARES_A_SURPRISE = 8
TALLER = (2, 1, 3, 2, 1, 3, 4)  # the rows that each jump spans in turn, if no words are in its way
FREE_OF_JUMPS = 6  # squares
SECONDS_A_TURN, SECONDS_A_QUESTION = 10, 15
TIMED_GAMES = 600
IN_TIME = 0.94  # of those games, so that nine in ten of all games are sure to be as quick
TIMING = f"{SECONDS_A_TURN} seconds for a turn and {SECONDS_A_QUESTION} more for a question"

LEAST_GAIN = 4  # squares, for a ladder to be worth its room
# What counts against a jump: each row too many or too few, its slant, and each jump that it meets.
ROW_COST, LEVEL_COST, SLANT_COSTS, MEETING_COST = 12, 20, (0, 0, 6, 20), 8


def track_generator(model: RaceGame, options: NewOptions) -> GameGenerator[RaceGame]:
    """Choose a track of colours if only its length is given, and otherwise one of questions."""
    is_plain = options.generates_from == "squares" and not options.maths.option
    if is_plain and options.squares is not None:
        return ColourTrackGenerator(model, options.squares)
    return QuestionTrackGenerator(model, options)


class ColourTrackGenerator:
    """Makes races of a given length, in the colours of a model."""

    tables: Sequence[str] = ("squares",)
    warnings: Sequence[Finding] = ()
    understood = None

    def __init__(self, model: RaceGame, length: int) -> None:
        in_range("squares", length, FEWEST_COLOURED, MOST_SQUARES)
        if not model.has_plain_tables:
            message = f"--squares makes a track of colours, and {model.title} has more than that."
            fix = "Use --from just-go, or add --questions or --ladders."
            raise GameError(error("model-unsuitable", model.source_of("squares"), message, fix=fix))
        self._model, self._length = model, length

    def generate(self, rng: Random) -> RaceGame:
        """Deal runs of squares that have every colour once, with none coming again at once."""
        model, colours, track = self._model, list(self._model.colours), list[Colour]()
        apart = min(2, len(colours) // 2)
        while len(track) < self._length:
            rng.shuffle(colours)
            if not apart or set(track[-apart:]).isdisjoint(colours[:apart]):
                track += colours
        squares = tuple(Square(n, colour) for n, colour in enumerate(track[: self._length], 1))
        minutes = model.minutes and _rounded_up(model.minutes * self._length / len(model.squares))
        game = replace(model, squares=squares, minutes=minutes)
        plan_board(game, Theme(game))  # refuses a board_size that is too small
        return game

    def settings(self, game: RaceGame) -> Mapping[str, object]:
        return {"minutes": game.minutes} if game.minutes else {}

    def summary(self, game: RaceGame) -> str:
        return f"{len(game.squares)} squares in {len({s.colour for s in game.squares})} colours"


class QuestionTrackGenerator:
    """Makes races on which tokens do not meet, from the options of `new`."""

    tables: Sequence[str] = ("squares", "questions", "colours")

    def __init__(
        self, model: RaceGame, options: NewOptions, cards: Sequence[QuestionCard] = ()
    ) -> None:
        """Any `cards` are asked in place of a list that the options name."""
        in_range("ladders", options.ladders, 0, MOST_LADDERS)
        self._options, self._ladders = options, options.ladders or 0
        self._fewest = max(FEWEST_SQUARES, 5 * self._ladders + FREE_OF_JUMPS)
        in_range("squares", options.squares, self._fewest, MOST_SQUARES)
        listed = read_question_list(options.questions, options.hints) if options.questions else None
        self._items = listed.cards if listed else cards or _practice(options, model.words)
        self.warnings: Sequence[Finding] = listed.warnings if listed else ()
        self.understood = listed and Understood(listed.format, tuple(map(_shown, listed.cards)))
        mode, rulebook = RaceMode(name="standard", **MODE), own_track_rulebook(model.rulebook)
        self._model = replace(
            model, title=options.title, age=None, colours=(), modes=(mode,), rulebook=rulebook
        )

    def generate(self, rng: Random) -> RaceGame:
        seed = rng.random()
        track = cache(lambda length: self._track(length, Random(f"{seed} {length}")))
        if not (minutes := self._options.minutes):
            game = track(self._options.squares or self._natural_length())
            return replace(game, minutes=_rounded_up(_minutes_for_most(game)))
        lengths = range(self._fewest, MOST_SQUARES + 1)
        time: Callable[[int], float] = cache(lambda length: _minutes_for_most(track(length)))
        # Each length is dealt afresh, so a longer track is only nearly always a slower one.
        fitting = lengths[: bisect_right(lengths, float(minutes), key=time)]
        if not (length := next((n for n in reversed(fitting) if time(n) <= minutes), None)):
            least = math.ceil(time(self._fewest))
            fewer = Advice(", or fewer ", Option("ladders")) if self._ladders else ""
            shortest = f"The shortest such track takes {least} minutes. Give more "
            raise OptionError(Advice(shortest, Option("minutes"), fewer, "."))
        return replace(track(length), minutes=minutes)

    def settings(self, game: RaceGame) -> Mapping[str, object]:
        return {
            "title": game.title,
            "age": None,
            "minutes": game.minutes,
            "modes": {"standard": dict(MODE)},
        }

    def summary(self, game: RaceGame) -> str:
        on_squares = len({(s.text, s.icon, s.answer) for s in game.squares if s.text})
        has = [counted(on_squares, "question")] if on_squares else []
        if game.questions:
            has.append(counted(sum(card.count for card in game.questions), "question card"))
        has += [counted(self._ladders, noun) for noun in ("ladder", "snake") if self._ladders]
        return (
            f"{len(game.squares)} squares{f' with {joined(has)}' if has else ''}. "
            f"With {game.players[1]} players, nine games in ten end within {game.minutes} minutes, "
            f"at {TIMING}"
        )

    def _natural_length(self) -> int:
        """Give the length at which each short question has a square."""
        if not self._items:
            return max(USUAL_SQUARES, self._fewest)
        on_squares = min(sum(map(_is_short, self._items)), MOST_ON_SQUARES)
        asking = on_squares + min(len(self._items) - on_squares, MOST_DRAWING)
        lengths = range(max(SHORTEST_USUAL, self._fewest), MOST_SQUARES + 1)
        return next((n for n in lengths if self._free(n) >= asking), MOST_SQUARES)

    def _free(self, length: int) -> int:
        """Count the squares that are no surprise, and no end of a ladder or a snake."""
        rest = length - 4 * self._ladders
        return rest - rest // SQUARES_A_SURPRISE

    def _track(self, length: int, rng: Random) -> RaceGame:
        asked, cards = self._share_out(self._free(length), rng)
        columns = self._columns(length, asked, cards) if self._ladders else 1
        fixed = place_jumps(length, columns, self._ladders, (1,) if self._items else TALLER, rng)
        free = [number for number in range(1, length + 1) if number not in fixed]
        surprises = _spaced(free[1:-1], len(free) - self._free(length), rng)
        fixed |= dict(zip(surprises, cycle(SURPRISES)))
        free = [number for number in free if number not in fixed]
        contents = dict(zip(_spaced(free, len(asked), rng), asked, strict=True))
        squares = (
            contents.get(n) or Square(n, None, action=fixed.get(n)) for n in range(1, length + 1)
        )
        return self._game(list(squares), cards)

    def _columns(self, length: int, asked: Sequence[Square], cards: Sequence[QuestionCard]) -> int:
        """Count the squares in a row of the board, which must be known to place its ladders.

        That depends on what the squares hold but not on where, so a draft in any order will do.
        """
        filled = [*asked, Square(0, None, action=Action("go", 1))]
        draft = [Square(0, None)] * (length - len(filled)) + filled
        return plan_grid(self._game(draft, cards), Theme(self._model)).columns

    def _share_out(self, room: int, rng: Random) -> tuple[list[Square], list[QuestionCard]]:
        """Put short questions on squares, as far as there is room, and the others on cards.

        Spare squares are shared between the two, so that a card comes up as often as a square.
        """
        short = [item for item in self._items if _is_short(item)]
        if len(self._items) > room:  # then some squares must be kept for drawing cards
            drawn = max(1 - len(short) / len(self._items), LEAST_DRAWING)
            long = len(self._items) - len(short)
            kept = min(math.ceil(room * drawn), MOST_DRAWING, long or room)
            short = short[: room - kept]
        cards = [item for item in self._items if item not in short]
        wanted = max(math.ceil(ASKING * room), min(room, len(self._items))) if self._items else 0
        squares = [
            Square(0, None, None, c.question, c.icon, QUESTION, c.answer, source=c.source)
            for c in short
        ]
        again = (s for s, item in zip(squares, short, strict=True) for _ in range(item.count - 1))
        in_proportion = wanted * len(cards) // len(self._items) if cards else 0
        drawing = max(min(in_proportion, wanted - len(squares)), 1) if cards else 0
        repeats = chain(again, cycle(rng.sample(squares, len(squares))))
        asking = [*squares, *islice(repeats, max(wanted - len(squares) - drawing, 0))]
        places = range(len(asking) + drawing)
        draws_at, own = set(_spaced(places, drawing, rng)), iter(asking)
        draw_a_card = Square(0, None, action=QUESTION)
        return [draw_a_card if n in draws_at else next(own) for n in places], cards

    def _game(self, squares: Sequence[Square], cards: Sequence[QuestionCard]) -> RaceGame:
        numbered = tuple(replace(square, number=n) for n, square in enumerate(squares, 1))
        return replace(self._model, squares=numbered, questions=merged_cards(cards))


def _shown(card: QuestionCard) -> tuple[str, str, str]:
    return printed(card.question), " / ".join(map(printed, card.choices)), printed(card.answer)


def _practice(options: NewOptions, words: Words) -> list[QuestionCard]:
    """Make up the questions for `--practice`, or else for any `--times` or `--numbers`."""
    maths, level = options.maths, options.level or 2
    topics = options.practice or (SHAPED_BY[maths.option][:1] if maths.option else ())
    entries = practice_entries(topics, words, level=level, maths=maths, seed=options.seed)
    return [QuestionCard(entry.question, entry.answer) for entry in entries]


def _is_short(item: QuestionCard) -> bool:
    words = printed(item.question)
    is_brief = len(words) <= LONGEST_TEXT and all(len(w) <= LONGEST_WORD for w in words.split())
    return is_brief and not item.choices


def _spaced(numbers: Sequence[int], count: int, rng: Random) -> list[int]:
    """Choose one at random from each of that many equal stretches."""
    edges = [len(numbers) * n // count for n in range(count + 1)] if count else []
    return [rng.choice(numbers[start:end]) for start, end in pairwise(edges)]


def _minutes_for_most(game: RaceGame) -> float:
    """Give the minutes within which nine games in ten end, with the most players."""
    track, rng, seconds = Track(game, game.modes[0]), Random(0).random, []
    for _ in range(TIMED_GAMES):
        match = RaceMatch(game, state := RaceState(track, [START] * game.players[1]), rng)
        while not state.ending:
            match.step()
        seconds.append(state.turns * SECONDS_A_TURN + match.questions_asked * SECONDS_A_QUESTION)
    return sorted(seconds)[round(IN_TIME * TIMED_GAMES)] / 60


def _rounded_up(minutes: float) -> int:
    return 5 * math.ceil(minutes / 5)


def place_jumps(
    length: int, columns: int, ladders: int, heights: Sequence[int], rng: Random
) -> dict[int, Action | None]:
    """Spread ladders and as many snakes along a track that winds in rows of `columns`.

    Gives the action of the square on which each begins, and None for that on which it ends. Each
    spans the next of the `heights` in rows if it can, and is steep and clear of the others.
    """
    ends: dict[int, Action | None] = {}
    crossed: set[tuple[int, int]] = set()

    def cell(number: int) -> tuple[int, int]:
        row, step = divmod(number - 1, columns)
        return row, columns - 1 - step if row % 2 else step

    def passed(foot: int, top: int) -> set[tuple[int, int]]:
        (row, one), (above, other) = cell(foot), cell(top)
        across = range(min(one, other), max(one, other) + 1)
        return {(each, column) for each in range(row, max(above, row + 1)) for column in across}

    def cost(foot: int, top: int, near: float, rows: int) -> float:
        (row, one), (above, other) = cell(foot), cell(top)
        shape = ROW_COST * abs(above - row - rows) + SLANT_COSTS[min(abs(one - other), 3)]
        shape += LEVEL_COST if above == row else 0
        trivial, astray = max(LEAST_GAIN - (top - foot), 0), abs((foot + top) / 2 - near) / columns
        return shape + MEETING_COST * len(passed(foot, top) & crossed) + 5 * trivial + 3 * astray

    for n, rows in zip(range(2 * ladders), cycle(heights)):
        free = [number for number in range(2, length) if number not in ends]
        near = length * (n + 0.8) / (2 * ladders + 0.6)
        pairs = [(foot, top) for foot in free for top in free if foot < top]
        pairs = [(foot, top) for foot, top in pairs if top - foot < (rows + 2) * columns] or pairs
        foot, top = min(
            pairs, key=lambda pair: cost(pair[0], pair[1], near, rows) + 2 * rng.random()
        )
        crossed |= passed(foot, top)
        start, end = (top, foot) if n % 2 else (foot, top)
        ends |= {start: Action("go", end), end: None}
    return ends
