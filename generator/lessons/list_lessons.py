"""Makes a list's lessons: its games and worksheets, with their keys and the teacher's plan."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import cycle, islice, pairwise
from random import Random
from statistics import median_low

from playpress.content.lessons.items import Item, LessonList
from playpress.content.lists.pupils import Pupil
from playpress.content.model.findings import Finding, GameError, error, map_collecting, warning
from playpress.content.model.game import AnyGame
from playpress.content.model.options import OptionError
from playpress.kit.versions import code_of_bytes
from playpress.layouts.drawing.component_kind import ComponentKind, Form
from playpress.layouts.drawing.shapes import Component, Drawing
from playpress.layouts.drawing.stack import Entry
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails
from playpress.layouts.lessons.list_pages import PageSection, key_section, plan_section
from playpress.layouts.lessons.page import Handout
from playpress.layouts.lessons.piece_sheets import SIGNS, activity_sheets
from playpress.layouts.lessons.pieces import PieceDrawer
from playpress.layouts.lessons.teacher import PLAN, timetable
from playpress.layouts.lessons.worksheet import Worksheet, aim_words
from playpress.layouts.sheets.pages import PrintContext
from playpress.lessons.activities import cards
from playpress.lessons.activities.dealing import AT_A_TABLE, Activity, Deal, UnsuitedError
from playpress.lessons.activities.jigsaw import jigsaw
from playpress.lessons.activities.word_search import word_search
from playpress.lessons.lesson import key_file, sample_worksheets, worksheet_files
from playpress.lessons.list_questions import ListQuestions
from playpress.lessons.options import ACTIVITIES, LessonOptions
from playpress.lessons.source import HandoutFile, TrackMaker
from playpress.lessons.worksheets import Syllabus, plan_unit
from playpress.runtime.progress import Progress, no_progress

WORKSHEET, TRACK = "worksheet", "track"
SIZE, SMALLER = 10.5, 9.5  # a plan takes the smaller only if that saves a page

LeftOut = Mapping[str, UnsuitedError]

MAKERS: Mapping[str, Callable[[Deal], Activity]] = {
    "bingo": cards.bingo,
    "loop": cards.loop,
    "dominoes": cards.dominoes,
    "pairs": cards.pairs,
    "jigsaw": jigsaw,
    "wordsearch": word_search,
    "flash": cards.flash,
}
IN_ORDER = ("pairs", "wordsearch", "bingo", "dominoes", "jigsaw", "loop", TRACK, "flash")
"""From recognising an answer to recalling it."""
FOR_A_SHORT_WEEK = ("pairs", "bingo", "loop", TRACK, "dominoes", "wordsearch", "jigsaw", "flash")
"""A week of fewer lessons than there are games has the first of these that suit."""
MOST_ON_A_TRACK = 30

Made = Activity | HandoutFile | ListQuestions
"""A game of pieces, a track, or what sets the worksheets."""


@dataclass
class ListLesson:
    """All that goes into one folder."""

    context: PrintContext
    """Its version code stands on the games' sheets and on their keys."""
    activities: Sequence[str] = ()
    games: Mapping[str, Activity] = field(default_factory=dict)
    """Those of its activities that have pieces."""
    files: dict[str, HandoutFile] = field(default_factory=dict)


@dataclass(frozen=True)
class Planner:
    """Draws the teacher's pages for a class of so many pupils and a list of so many entries."""

    pupils: int
    entries: int
    seed: int
    handout: Handout

    def lesson(self, syllabus: Syllabus, lesson: ListLesson, left_out: LeftOut) -> HandoutFile:
        """Draw the plan of one lesson, with how to print, cut and use each of its activities."""
        words, number = self.handout.theme.words, syllabus.number
        steps = [*self._aim(syllabus, lesson), *self._steps(lesson)]
        sections = {words("handouts.teacher.plan"): steps}
        for name in lesson.activities:
            how = self._say(f"{name}.how")
            file = "worksheets.pdf" if name == WORKSHEET else f"{name}.pdf"
            if game := lesson.games.get(name):
                how += " " + self._say("plan.uses", used=len(set(game.used)), all=self.entries)
            making = self._printing([file], lesson), self._cutting(name, lesson)
            sections[self._title(name)] = [*making, (self._say("plan.how"), how)]
        if own := [file for file in ("answers.pdf", "marks.pdf") if file in lesson.files]:
            sections[words("handouts.teacher.title")] = [self._printing(own, lesson)]
        title = words(f"handouts.teacher.{'lesson' if number else 'title'}", number=number)
        return self._file(title, sections, left_out)

    def week(self, days: Mapping[Syllabus, ListLesson], left_out: LeftOut) -> HandoutFile:
        """Draw the page that says what to get ready for each of the lessons."""
        sections = {}
        for syllabus, lesson in days.items():
            names = ", ".join(map(self._title, lesson.activities))
            sections[self._say("plan.lesson", number=syllabus.number, names=names)] = [
                *self._aim(syllabus, lesson),
                self._printing(lesson.files, lesson, syllabus.folder),
                *(self._cutting(name, lesson) for name in lesson.activities if name != WORKSHEET),
            ]
        return self._file(self._say("plan.week"), sections, left_out)

    def _say(self, key: str, /, **values: object) -> str:
        return self.handout.theme.words(f"activities.{key}", **values)

    def _title(self, activity: str) -> str:
        return self._say(f"{activity}.title")

    def _sets(self, name: str, lesson: ListLesson) -> int:
        if name == TRACK:
            return math.ceil(self.pupils / AT_A_TABLE)
        return lesson.games[name].sets if name in lesson.games else 1

    def _printing(self, files: Iterable[str], lesson: ListLesson, folder: str = "") -> Entry:
        lines = []
        for file in files:
            name, pages = file.removesuffix(".pdf"), len(lesson.files[file].pages)
            copies, said = self._sets(name, lesson), self._say("plan.pages", count=pages)
            if name in ("worksheets", "wordsearch"):
                copies = math.ceil(self.pupils / pages)
            elif name != TRACK and (copies := math.ceil(copies / len(SIGNS))) > 1:
                said += " " + self._say("plan.colours")
            lines.append(f"{self._say('plan.copies', file=folder + file, count=copies)} {said}")
        return self._say("plan.print"), "\n".join(lines)

    def _cutting(self, name: str, lesson: ListLesson) -> Entry:
        pieces = len(lesson.games[name].pieces) if name in lesson.games else 0
        said = self._say(f"{name}.cut", pieces=pieces, count=self._sets(name, lesson))
        return self._say("plan.cut"), said

    def _aim(self, syllabus: Syllabus, lesson: ListLesson) -> Iterator[Entry]:
        theme = self.handout.theme
        if syllabus.number and WORKSHEET in lesson.activities:
            yield theme.words("handouts.aim"), aim_words(syllabus.topics, theme)

    def _steps(self, lesson: ListLesson) -> Iterator[Entry]:
        games = sum(name != WORKSHEET for name in lesson.activities)
        needed = {"show": games, "play": games, "work": WORKSHEET in lesson.activities}
        said = {s: self._say(f"plan.{s}", count=games) for s in PLAN if needed.get(s, True)}
        return timetable(said, self.handout.theme)

    def _file(self, title: str, entries: dict[str, list[Entry]], left_out: LeftOut) -> HandoutFile:
        if left_out:
            entries[self._say("plan.left_out")] = [
                (self._title(name), self._say(f"unsuited.{why.reason}", **why.values))
                for name, why in left_out.items()
            ]
        usual = self._typeset(title, entries, SIZE)
        if len(usual.pages) == 1:
            return usual
        return min(usual, self._typeset(title, entries, SMALLER), key=lambda file: len(file.pages))

    def _typeset(self, title: str, entries: dict[str, list[Entry]], size: float) -> HandoutFile:
        sections = [plan_section(*each, self.handout, size) for each in entries.items()]
        about = self._say("plan.about", count=self.pupils, seed=self.seed)
        pages = self.handout.flowed((row for each in sections for row in each.rows), title, about)
        texts = [text for section in sections for text in section.texts]
        return HandoutFile("handouts.teacher.title", self.handout.numbered(pages), [texts])


class ListTeacher:
    """Makes the lessons of one list for one class. `game` lends them its title, words and look."""

    def __init__(
        self,
        game: AnyGame,
        listed: LessonList,
        pupils: Sequence[Pupil],
        options: LessonOptions,
        track: TrackMaker,
    ) -> None:
        self._game, self._listed, self._pupils, self._options = game, listed, pupils, options
        self._theme, self._make_track = Theme(game, options.printing.ink, copied=True), track
        self._handout = Handout(options.printing.upright, Thumbnails(game, self._theme))
        self._drawer = PieceDrawer(self._theme)
        map_collecting(self._drawer.check_letters, listed.items)
        self.questions = ListQuestions(listed, self._handout.thumbnails)
        self._level = median_low(pupil.level for pupil in pupils)
        """That of the games, which the whole class plays together."""
        self._uses = Counter[Item]()
        """How many earlier lessons had each item in a game."""
        self.left_out: dict[str, UnsuitedError] = {}
        self.warnings: list[Finding] = []

    def suited(self, wanted: Sequence[str], progress: Progress) -> dict[str, Made]:
        """Make those of the activities that suit the list, and note why the others do not."""
        made = {}
        for done, name in enumerate(wanted):
            progress("Making the games", done, len(wanted))
            try:
                made[name] = self._make(name)
            except UnsuitedError as why:
                self.left_out[name] = why
        return made

    def lessons(self, progress: Progress) -> dict[str, ListLesson]:
        """Make the lessons, by their folders. A week has its plan in the folder above theirs."""
        options = self._options
        wanted = [name for name in options.activities or ACTIVITIES if name not in options.without]
        made = self.suited(wanted, progress)
        if not made and options.without:
            raise OptionError("Choose at least one activity that suits the list.")
        source = self._listed.items[0].source.whole_file
        reasons = [f"The list does not suit {name}. {why}" for name, why in self.left_out.items()]
        if not made or (options.activities and reasons):
            raise GameError(*(error("activity-unsuited", source, why) for why in reasons))
        if not options.practice:  # whose list is nobody's to mend. The plan says why all the same.
            self.warnings += (warning("activity-unsuited", source, why) for why in reasons)
        planner = Planner(len(self._pupils), len(self._listed.items), options.seed, self._handout)
        topics = options.topics or (list(self.questions.topics) if options.lessons else ())
        unit, lessons = plan_unit(self.questions, topics, options.lessons, climbs=True), {}
        for syllabus, names in zip(unit, shared_out(list(made), options), strict=True):
            number = syllabus.number
            for name in names if number else ():
                with suppress(UnsuitedError):  # those items will not do, though the first did
                    made[name] = self._make(name, number)
            lesson = self._lesson({name: made[name] for name in names}, syllabus, progress)
            plan = planner.lesson(syllabus, lesson, {} if number else self.left_out)
            lesson.files = {"teacher.pdf": plan, **lesson.files}
            lessons[syllabus.folder] = lesson
        if not options.lessons:
            return lessons
        plan = planner.week(dict(zip(unit, lessons.values(), strict=True)), self.left_out)
        return {"": ListLesson(lesson.context, files={"teacher.pdf": plan}), **lessons}

    def first_page(self, name: str, made: Made) -> Drawing:
        """Draw the first page of an activity. That of the worksheets is at the class's level."""
        if isinstance(made, ListQuestions):
            return sample_worksheets(made, [Pupil(self._level)], self._options)[self._level]
        if isinstance(made, Activity):
            made = self._lesson({name: made}, Syllabus(), no_progress).files[f"{name}.pdf"]
        return made.pages[0]

    def _make(self, name: str, lesson: int | None = None) -> Made:
        """Make one activity, of the class's own level and least played items first."""
        if name == WORKSHEET:
            if not all(self.questions.usual_topics(pupil.level) for pupil in self._pupils):
                raise UnsuitedError("sheet")
            return self.questions
        rng, level = Random(f"{self._options.seed} {name} {lesson}"), self._level
        items = rng.sample(known := self._listed.up_to(level), len(known))
        items.sort(key=lambda item: (item.level not in (level, None), self._uses[item]))
        if name != TRACK:
            return MAKERS[name](Deal(self._listed, items, self._pupils, level, rng, self._drawer))
        try:
            on_it = replace(self._listed, items=items[:MOST_ON_A_TRACK])
            return self._make_track(self._game, on_it, self._handout, rng)
        except GameError:
            raise UnsuitedError("track") from None

    def _lesson(
        self, made: Mapping[str, Made], syllabus: Syllabus, progress: Progress
    ) -> ListLesson:
        """Draw the files of some activities, and one key to them all."""
        options, pupils = self._options, self._pupils
        keys, marked = list[PageSection](), list[Worksheet]()
        games = {name: each for name, each in made.items() if isinstance(each, Activity)}
        shown = repr([(piece.id, piece.sides) for game in games.values() for piece in game.pieces])
        code = code_of_bytes({"pieces": shown.encode()})
        context = PrintContext(options.printing, self._theme, self._game.title, code)
        lesson = ListLesson(context, list(made), games)
        for name, each in made.items():
            if isinstance(each, Activity):
                keys += self._add_game(name, each, lesson)
            elif isinstance(each, HandoutFile):
                lesson.files[f"{name}.pdf"] = each
            else:
                files, sheets, missed = worksheet_files(each, pupils, options, syllabus, progress)
                self.warnings += missed if options.topics else ()
                lesson.files |= files
                marked = sheets.key
        if keys or marked:
            lesson.files["answers.pdf"] = key_file(marked, self._handout, keys, code)
        return lesson

    def _add_game(self, name: str, game: Activity, lesson: ListLesson) -> list[PageSection]:
        """Draw a game's sheets for a lesson, and give its keys."""
        kind, sets = ComponentKind(name, name.capitalize(), Form.PIECE), min(game.sets, len(SIGNS))
        arts = zip(game.pieces, self._drawer.draw(game.pieces), strict=True)
        drawn = {Component(piece.id, kind, art, piece.id, sets): piece.blank for piece, art in arts}
        sheets = activity_sheets(name, drawn, sets, lesson.context)
        lesson.files[f"{name}.pdf"] = HandoutFile(f"activities.{name}.title", sheets)
        self._uses.update(game.used)
        return [key_section(name, key, drawn, self._handout) for key in game.keys]


def shared_out(suited: list[str], options: LessonOptions) -> list[list[str]]:
    """Give each lesson another game, and a worksheet. Every game that was named is played."""
    if not (lessons := options.lessons):
        return [suited]
    games = [name for name in FOR_A_SHORT_WEEK if name in suited]
    games = sorted(games if options.activities else games[:lessons], key=IN_ORDER.index)
    games = list(islice(cycle(games), max(len(games), lessons)))
    edges = [len(games) * n // lessons for n in range(lessons + 1)]
    sheet = [WORKSHEET] if WORKSHEET in suited else []
    return [[*games[start:end], *sheet] for start, end in pairwise(edges)]
