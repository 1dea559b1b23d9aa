"""Draws the files of a lesson, from a game and a class."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, count
from typing import Any

from playpress.content.lists.pupils import Pupil
from playpress.content.model.findings import Finding, GameError, error, map_collecting, warning
from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.messages import joined
from playpress.content.model.remedies import Advice, AtTerminal, sentences
from playpress.content.model.text import plain
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails, given_zones
from playpress.layouts.lessons.list_pages import PageSection
from playpress.layouts.lessons.marking import answer_key, marks_grid
from playpress.layouts.lessons.page import Handout
from playpress.layouts.lessons.rules import rules_page
from playpress.layouts.lessons.teacher import Lesson, teachers_page
from playpress.layouts.lessons.worksheet import Worksheet, letter, name_line, worksheet
from playpress.lessons.activities.dealing import AT_A_TABLE
from playpress.lessons.options import LessonOptions
from playpress.lessons.source import HandoutFile, LessonSource, QuestionSource
from playpress.lessons.worksheets import Syllabus, WorksheetSet, plan_unit, set_worksheets
from playpress.runtime.progress import Progress, no_progress
from playpress.simulation.kind import PlayableKind
from playpress.simulation.options import RunPlan
from playpress.simulation.runner import SimulationRunner
from playpress.validator.readback.lessons import Givens

KEY = "handouts.key.title"
GAMES = 400
NINE_IN_TEN = 0.9
SECONDS_A_TURN = {"routes": 45, "taboo": 60, "race": 10}  # assumed of children, by lesson plan


def sample_worksheets(
    source: QuestionSource, pupils: Sequence[Pupil], options: LessonOptions
) -> dict[int, Drawing]:
    """Draw the worksheet of the first pupil at each level, by that level."""
    firsts = sorted({pupil.level: pupil for pupil in reversed(pupils)}.items())
    syllabus = next(iter(plan_unit(source, options.topics, options.lessons)))
    handout = Handout(options.printing.upright, source.thumbnails)
    return {
        level: worksheet(sheet, handout)
        for level, pupil in firsts
        for sheet in set_worksheets(source, [pupil], None, options.seed, syllabus).pages
    }


def draw_handouts(
    game: AnyGame,
    kind: PlayableKind[Any, Any],
    source: LessonSource,
    pupils: Sequence[Pupil],
    options: LessonOptions,
    syllabus: Syllabus,
    progress: Progress = no_progress,
) -> tuple[dict[str, HandoutFile], list[Finding]]:
    """Set the questions, and give the pages of each of a lesson's files, with any warnings."""
    mode, handout = game.mode(options.mode), Handout(options.printing.upright, source.thumbnails)
    marked, worksheets, findings = worksheet_files(source, pupils, options, syllabus, progress)
    sheets, key = worksheets.pages, key_file(worksheets.key, handout)
    edition = source.one_page_game(handout.paper)
    for_tables = source.for_each_table(handout.paper)
    seating = table_sizes(len(pupils), seats(edition[0]))
    lesson = Lesson(
        plan=source.lesson_plan,
        mode=game.mode_title(mode),
        number=syllabus.number,
        aims=worksheets.key[0].aims,
        seed=options.seed,
        tables=seating,
        seats=seats(edition[0]),
        sheets=len(sheets),
        copies=math.ceil(len(pupils) / len(sheets)),
        key_pages=len(key.pages),
        for_tables=tuple(for_tables),
        skills=_skills(worksheets),
        bots=_bot_summary(game, kind, edition, source.lesson_plan, seating[0], progress),
    )
    about = game.words("handouts.rules.edition", mode=lesson.mode)
    rules = rules_page(source.rules(), about, handout)
    files = {
        "teacher.pdf": HandoutFile("handouts.teacher.title", [teachers_page(lesson, handout)]),
        **marked,
        "answers.pdf": key,
        "rules.pdf": HandoutFile("handouts.rules.title", [rules]),
        "one-page.pdf": HandoutFile("handouts.one_page.title", [source.one_page(handout.paper)]),
        **{f"{name}.pdf": file for name, file in for_tables.items()},
    }
    return files, findings


def worksheet_files(
    source: QuestionSource,
    pupils: Sequence[Pupil],
    options: LessonOptions,
    syllabus: Syllabus,
    progress: Progress,
) -> tuple[dict[str, HandoutFile], WorksheetSet, list[Finding]]:
    """Set and draw a class's worksheets, and in a unit the grid for their marks."""
    game, handout = source.thumbnails.game, Handout(options.printing.upright, source.thumbnails)
    progress("Setting the questions", 0, 1)
    worksheets = set_worksheets(source, pupils, options.versions, options.seed, syllabus)
    if not all(sheet.questions for sheet in worksheets.key):
        message = f"No question at this level can be made from {game.title}."
        fix = "Try another level or other topics, or a larger game or list."
        raise GameError(error("handouts-no-questions", game.source_of("game"), message, fix=fix))

    def draw(sheet: Worksheet) -> Drawing:
        progress("Drawing the worksheets", next(done), len(worksheets.pages))
        return worksheet(sheet, handout)

    done = count()
    sheets = map_collecting(draw, worksheets.pages)
    asked = [_asked(sheet, source) for sheet in worksheets.pages]
    givens = [_givens(*each, source) for each in zip(worksheets.pages, sheets, strict=True)]
    files = {"worksheets.pdf": HandoutFile("parts.worksheets", sheets, asked, givens)}
    if syllabus.number:
        listed = [pupil.name for pupil in pupils]
        grid = marks_grid(listed, worksheets.pages, syllabus.number, handout)
        files["marks.pdf"] = HandoutFile("handouts.marks.title", grid, [listed])
    taught = {topic for sheet in worksheets.key for topic in sheet.topics}
    missed = [topic for topic in syllabus.topics if topic not in taught]
    return files, worksheets, [_left_out(missed, game)] if missed else []


def _left_out(topics: Sequence[str], game: AnyGame) -> Finding:
    message = f"No sheet has a question on {joined(topics)}."
    spread = AtTerminal(" --lessons spreads topics out.")
    fix = Advice("The page is full, or the tables support none.", spread)
    return warning("topic-left-out", game.source_of("game"), message, fix=fix)


def key_file(
    sheets: Sequence[Worksheet], handout: Handout, games: Sequence[PageSection] = (), code: str = ""
) -> HandoutFile:
    """Draw the key to some worksheets, after those to any games whose sheets bear that code."""
    words, rows = handout.theme.words, (row for game in games for row in game.rows)
    pages = handout.flowed(rows, words(KEY), words("activities.plan.keys", code=code))
    texts = [text for game in games for text in game.texts]
    texts += (text for sheet in sheets for text in _answered(sheet, handout.thumbnails))
    return HandoutFile(KEY, handout.numbered([*pages, *answer_key(sheets, handout)]), [texts])


def _asked(sheet: Worksheet, source: QuestionSource) -> list[str]:
    instructions = (question.instruction(source.thumbnails) for question in sheet.questions)
    return [sheet.code, sheet.name, *map(plain, instructions)]


def _givens(sheet: Worksheet, page: Drawing, source: QuestionSource) -> Givens:
    assumed = [given for each in sheet.questions for given in each.givens(source.thumbnails)]
    return Givens(given_zones(page.shapes), assumed)


def _answered(sheet: Worksheet, thumbnails: Thumbnails) -> list[str]:
    """Give a sheet's answers as one text, so that a numeral is found only in its own place."""
    said = []
    for number, question in enumerate(sheet.questions, 1):
        answers = question.answers(thumbnails)
        said.append(str(number))
        for part, answer in enumerate(map(plain, answers)):
            said.append(f"{letter(part, thumbnails.theme)}) {answer}" if answers[1:] else answer)
    return [sheet.code, sheet.name, " ".join(said)]


def with_printable_names(
    pupils: Sequence[Pupil], game: AnyGame, paper: Box
) -> tuple[list[Pupil], list[Finding]]:
    """Blank each name that cannot be set, with a warning, so that it does not stop the class."""
    handout = Handout(paper, Thumbnails(game, Theme(game)))
    printable, warnings = [], []
    for pupil in pupils:
        try:
            handout.theme.faces.bold.width(pupil.name)  # as the key sets it
            name_line(pupil.name, handout)
            printable.append(pupil)
        except GameError as refusal:
            printable.append(replace(pupil, name=""))
            left = f"The name on sheet {len(printable)} is left blank."
            message, fix = sentences(left, refusal.findings[0].message), "Write it in by hand."
            warnings.append(warning("name-blank", pupil.source, message, fix=fix))
    return printable, warnings


def _skills(worksheets: WorksheetSet) -> dict[int, list[str]]:
    skills: dict[int, dict[str, None]] = {}
    for sheet in worksheets.key:
        for question in sheet.questions:
            skills.setdefault(sheet.level, {}).update(dict.fromkeys(question.skills))
    return {level: list(skills[level]) for level in sorted(skills)}


def _bot_summary(
    whole: AnyGame,
    kind: PlayableKind[Any, Any],
    edition: tuple[AnyGame, Mode],
    plan: str,
    pupils: int,
    progress: Progress,
) -> str:
    """Have bots play the one-page edition, and say how that went."""
    game, mode = edition
    counts = game.player_counts(mode)
    players = min(max(pupils, counts[0]), counts[-1])
    [played] = SimulationRunner(game, kind).play([RunPlan(mode, players, GAMES, 0)], None, progress)
    lengths = sorted(played.lengths.items())
    ended = zip(lengths, accumulate(share for _, share in lengths), strict=True)
    most = next(turns for (turns, _), share in ended if share >= NINE_IN_TEN)
    keys = ["variant"] if game == whole else ["variant", "cut_down"]
    about = " ".join(whole.words(f"handouts.teacher.{plan}.{key}") for key in keys)
    found = whole.words(
        "handouts.teacher.found",
        games=GAMES,
        players=players,
        turns=round(played.turns_a_player),
        finished=math.floor(round(100 * (1 - played.stalled_share), 6)),  # 100% means every game
        first=round(100 * played.win_share[0]),
        fair=round(100 / players),
    )
    if seconds := SECONDS_A_TURN.get(plan):
        minutes = math.ceil(most * seconds / 60)
        found += " " + whole.words("handouts.teacher.time", seconds=seconds, minutes=minutes)
    return f"{about}\n{found}"


def seats(game: AnyGame) -> range:
    """Give the numbers of pupils that may play this edition at one table."""
    fewest, most = game.players
    return range(fewest, max(fewest, min(most, AT_A_TABLE)) + 1)


def table_sizes(pupils: int, seats: range) -> tuple[int, ...]:
    """Split a class into tables, and give how many sit at each.

    There are as few tables as will do, as even as can be, and none too small.
    """
    count = max(1, min(math.ceil(pupils / seats[-1]), pupils // seats[0]))
    each, spare = divmod(pupils, count)
    return (each + 1,) * spare + (each,) * (count - spare)
