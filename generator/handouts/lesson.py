"""From a game and a class to the five files of a lesson."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.game import AnyGame
from playpress.handouts.course import Course, seats
from playpress.handouts.roll import Pupil, tables
from playpress.handouts.worksheets import Pile, set_worksheets
from playpress.kinds import kind_of
from playpress.kit.order import Order
from playpress.layouts.components.parts import draw_each
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.key import answer_key
from playpress.layouts.handouts.page import Handout
from playpress.layouts.handouts.props import Props
from playpress.layouts.handouts.rules import rules_page
from playpress.layouts.handouts.teacher import Lesson, Trial, teachers_page
from playpress.layouts.handouts.worksheet import worksheet
from playpress.layouts.render.pdf import render_pdf
from playpress.layouts.sheets.printing import Printing
from playpress.pipeline import GameLike, Job
from playpress.progress import Progress, unseen
from playpress.simulation import simulate
from playpress.staging import Staging

FOLDER = "handouts"
GAMES = 400


@dataclass(frozen=True)
class Request:
    pupils: Sequence[Pupil]
    versions: int | None = None
    mode: str | None = None
    seed: int = 0
    printing: Printing = field(default_factory=Printing)


@dataclass(frozen=True)
class Handouts:
    folder: Path
    pages: dict[str, int]
    """How many each file has."""
    findings: tuple[Finding, ...]


def write_handouts(
    game: GameLike, out: Path, request: Request, progress: Progress = unseen
) -> Handouts:
    """An error leaves earlier handouts as they were, and the kit beside them is never touched."""
    job = Job(game, progress)
    whole, _ = job.tables(Order(), check=True)
    with job.step():
        documents = draw_handouts(whole, request, progress)
        grey = request.printing.ink == "grey"
        files = {
            f"{FOLDER}/{name}": render_pdf(pages, title=whole.title, grey=grey, duplex="Simplex")
            for name, pages in documents.items()
        }
    folder = out / job.reading.name
    with job.step(), Staging(folder) as stage:
        stage.write(files)
        stage.commit(lambda name: name.startswith(f"{FOLDER}/"))
    counts = {name: len(pages) for name, pages in documents.items()}
    return Handouts(folder / FOLDER, counts, job.verdict.findings)


def course_for(game: AnyGame, mode: str | None) -> Course:
    if (make := kind_of(game).course) is None:
        message = f"{game.title} has no rules that playpress can play, so it can set no questions."
        fix = "Handouts are for a race, such as just-go, or a game of routes, such as lets-go."
        raise GameError(error("handouts-unsupported", game.source_of("game"), message, fix=fix))
    course: Course = make(game, game.mode(mode))
    return course


def draw_handouts(
    game: AnyGame, request: Request, progress: Progress = unseen
) -> dict[str, list[Drawing]]:
    """The pages of each file."""
    course, mode = course_for(game, request.mode), game.mode(request.mode)
    # A card says what it does in the game's first mode, which here is the chosen one.
    props = Props(replace(game, modes=(mode,)), Theme(game, request.printing.ink))
    handout = Handout(request.printing.upright, props)
    progress("Setting the questions", 0, 1)
    pile = set_worksheets(course, request.pupils, request.versions, request.seed)
    if not all(sheet.questions for sheet in pile.key):
        message = "No question at this level can be made from these cards and this map."
        fix = "Try another level, or give the game more cards and routes."
        raise GameError(error("handouts-no-questions", game.source_of("game"), message, fix=fix))
    sheets = draw_each(lambda sheet: worksheet(sheet, handout), pile.pages)
    key = answer_key(pile.key, handout)
    seating = tables(len(request.pupils), seats(game))
    lesson = Lesson(
        kind=game.kind,
        mode=mode.name,
        seed=request.seed,
        tables=seating,
        seats=seats(game),
        sheets=len(sheets),
        copies=math.ceil(len(request.pupils) / len(sheets)),
        key_pages=len(key),
        skills=_skills(pile),
        trial=_trial(game, course, seating[0], progress),
    )
    return {
        "teacher.pdf": [teachers_page(lesson, handout)],
        "worksheets.pdf": list(sheets),
        "answers.pdf": key,
        "rules.pdf": [rules_page(course.rules(props), mode.name, handout)],
        "one-page.pdf": [course.one_page(handout.paper, props)],
    }


def _skills(pile: Pile) -> dict[int, list[str]]:
    skills: dict[int, dict[str, None]] = {}
    for sheet in pile.key:
        for question in sheet.questions:
            skills.setdefault(sheet.level, {}).update(dict.fromkeys(question.skills))
    return {level: list(skills[level]) for level in sorted(skills)}


def _trial(whole: AnyGame, course: Course, pupils: int, progress: Progress) -> Trial:
    game, mode = course.edition()
    players = min(max(pupils, seats(game)[0]), seats(game)[-1])
    played = simulate(game, mode=mode, players=players, games=GAMES, progress=progress)
    finished = 1 - played.stalled_share
    return Trial(
        GAMES, players, played.turns_a_player, finished, played.win_share[0], game != whole
    )
