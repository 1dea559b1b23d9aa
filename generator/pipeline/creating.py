"""Starts a game in a folder: a copy of another, or one with a new map or track."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from playpress.changes.settings import StoredGame, differing_files, is_same_game
from playpress.content.model.findings import Finding, GameError, Source, error
from playpress.content.model.game import FORMAT, AnyGame
from playpress.content.model.options import OptionError
from playpress.content.model.remedies import Advice, AtTerminal
from playpress.content.model.stored_file import Files
from playpress.content.reading.load_game import LoadResult
from playpress.content.reading.locate_game import RULES, title_of
from playpress.content.reading.reading_options import ReadingOptions
from playpress.editing.copies import editable_files, set_keys
from playpress.kinds.registry import KINDS, kind_of
from playpress.new_game.files import generated_files
from playpress.new_game.generator import GameGenerator, NewOptions
from playpress.pipeline.job import Job
from playpress.pipeline.loading import GameLike, read_from_files, scratch_game
from playpress.results import NewGame
from playpress.runtime.progress import Progress
from playpress.runtime.staging import fill_empty_folder, require_empty
from playpress.runtime.trust import trust_through_edits
from playpress.simulation.options import PlayOptions

USUAL_MODEL = "lets-go"
OF_THE_LIST = ("sum-wrong", "text-unlike-action", "markup-media")
"""The findings about the words that the user gave, which only the user can mend."""
ATTEMPTS = 3
PLAY = PlayOptions()  # as `check` plays by default, and from the same seeds, so that the two agree


def create_game(
    folder: Path, original: GameLike | None, options: NewOptions, progress: Progress
) -> NewGame:
    """Write a new game into a new or empty folder.

    A generated game is one that `check` finds no error in.
    """
    require_empty(folder)
    progress("Reading the tables", 0, 1)
    if options.rules:
        return NewGame(folder=folder, files=_copy_with_rules(folder, original, options, progress))
    option = options.generates_from
    kind = next((each for each in KINDS.values() if option in each.generated_from), None)
    usual = (kind and kind.format.shipped) or USUAL_MODEL
    with _model(usual if original is None else original, options.language) as loaded:
        if kind is None:
            return NewGame(folder=folder, files=_copy(loaded, folder, options, progress))
        model = loaded.valid_game()
        if kind_of(model) is not kind:
            message = f"--{option} makes a game like {usual}, and {model.title} is not one."
            fix = f"Use --from {usual}."
            raise GameError(error("model-unsuitable", model.source_of("game"), message, fix=fix))
        title = options.title or title_of(folder.resolve().name)
        generator = kind.generator(model, replace(options, title=title))
        game, warnings = _best_attempt(generator, Source(str(folder)), options.seed, progress)
        keys = {**generator.settings(game), **({"title": title} if options.title else {})}
        generated = generated_files(game, generator.tables, keys, loaded)
        with scratch_game(_in_fitting_format(generated, game, loaded)) as draft:
            files = _copy(draft, folder, options, progress)
    findings = (*generator.warnings, *warnings)
    return NewGame(
        folder=folder,
        files=files,
        findings=findings,
        summary=generator.summary(game),
        understood=generator.understood,
    )


@contextmanager
def _model(original: GameLike, language: str | None) -> Iterator[LoadResult]:
    """Read the game to start from. In another language, its tables get their translated names."""
    with read_from_files(original, ReadingOptions(language=language)) as loaded:
        if language is None:
            yield loaded
            return
        game, inputs = loaded.valid_game(), loaded.valid_inputs()
        tables = list(inputs.tables) if inputs.format.shipped else []
        translated = generated_files(game, tables, {"language": game.language}, loaded)
        with scratch_game(translated) as copy:
            yield copy


def _copy(
    loaded: LoadResult, folder: Path, options: NewOptions, progress: Progress
) -> tuple[str, ...]:
    book = f"{folder.resolve().name.lstrip('.~$') or 'tables'}.xlsx" if options.workbook else None
    files = editable_files(
        loaded, workbook=book, tables_only=options.tables_only, write_out=options.write_out
    )
    files = _in_newest_format(files, loaded.valid_game(), loaded)
    if options.design:
        game = loaded.valid_game()
        layout, keys = kind_of(game).written_design(game, options.design)
        if taken := sorted(layout.keys() & files.keys()):
            raise OptionError(f"This game has a {taken[0]} already. Rename that, or edit it.")
        files = set_keys(files, loaded.valid_inputs().finder.folder, keys) | layout
    progress("Saving", 0, 1)
    fill_empty_folder(folder, files)
    return tuple(files)


def _copy_with_rules(
    folder: Path, original: GameLike | None, options: NewOptions, progress: Progress
) -> tuple[str, ...]:
    """Copy a game of cards, and add a rules.py that its user is trusted to edit."""
    [starter] = (kind.starter for kind in KINDS.values() if kind.starter)
    with _model(starter if original is None else original, options.language) as loaded:
        game, own = loaded.valid_game(), loaded.valid_inputs().finder.folder
        files = _in_newest_format(editable_files(loaded, tables_only=True), game, loaded)
        reasons = {
            "is no game of cards": not kind_of(game).starter,
            # Trusting its copy would be trusting somebody else's program.
            f"has a {RULES} already": own.document(RULES) in files,
        }
        with scratch_game(files) as copy:
            reasons[f"needs format = {FORMAT} first"] = copy.valid_game().format < FORMAT
        if reason := next((reason for reason, holds in reasons.items() if holds), None):
            message = f"--rules starts the rules of a game of cards, and {game.title} {reason}."
            fix = "Leave out --rules to copy it as it is."
            raise GameError(error("model-unsuitable", game.source_of("game"), message, fix=fix))
        text, keys = kind_of(game).first_rules(game)
        named = {"title": title_of(folder.resolve().name)} if original is None else {}
        files = set_keys(files, own, {**named, **keys}) | {RULES: text.encode()}
        with scratch_game(files) as draft:
            names = _copy(draft, folder, options, progress)
    trust_through_edits(folder)
    return names


def _in_newest_format(files: Files, game: AnyGame, model: LoadResult) -> Files:
    """Raise the format of a copy of an older game, as far as it is still the same game."""
    drafts = _drafts(files, range(FORMAT, game.format, -1), model)
    return next((each for each, draft in drafts if is_same_game(draft, _stored(game))), files)


def _in_fitting_format(files: Files, game: AnyGame, model: LoadResult) -> Files:
    """Raise the format of an older model's files, as far as the generated tables need."""
    if game.format == FORMAT:
        return files
    for raised, draft in _drafts(files, range(game.format, FORMAT + 1), model):
        if not any(name.endswith(".csv") for name in differing_files(draft, _stored(game))):
            return raised
    message = "This game cannot take the new tables, and keep its own as they are."
    fix = f"Write format = {FORMAT} in its game.toml, and see what `playpress diff` says of that."
    raise GameError(error("model-unsuitable", game.source_of("game"), message, fix=fix))


def _drafts(
    files: Files, numbers: Iterable[int], model: LoadResult
) -> Iterator[tuple[Files, StoredGame]]:
    """Yield the files in each of these formats in which they make a game, with that game."""
    for number in numbers:
        raised = set_keys(files, model.valid_inputs().finder.folder, {"format": number})
        with scratch_game(raised) as draft:
            if draft.ok:
                yield raised, _stored(draft.valid_game())


def _stored(game: AnyGame) -> StoredGame:
    return StoredGame(game, kind_of(game).format)


def _best_attempt(
    generator: GameGenerator[Any], here: Source, seed: int, progress: Progress
) -> tuple[AnyGame, list[Finding]]:
    """Generate games until one has no finding, or else take the one with fewest and no error."""
    rng, jobs = Random(seed), list[Job]()

    def could_be_better(job: Job) -> bool:
        return any(found.code not in OF_THE_LIST for found in job.result.findings)

    while len(jobs) < ATTEMPTS and all(map(could_be_better, jobs)):
        jobs.append(Job(generator.generate(rng), progress))
        with suppress(GameError):  # its findings are in the job's result
            jobs[-1].run(play=PLAY)
    best = min(jobs, key=lambda job: (not job.result.ok, len(job.result.findings)))
    # But for the list's own, their rows and remedies are those of a game that is not on disk.
    findings = [
        replace(found, source=found.source if _is_of_a_row(found) else here, game="")
        for found in best.result.findings
    ]
    if not best.result.ok:
        fix = "Try another size, or a model with other rules."
        raise GameError(*(replace(found, fix=fix) for found in findings if found.is_error))
    commands = "`playpress check` says more, and `playpress balance` may mend it."
    fix = Advice(
        AtTerminal(commands, "Open the game with “Change it” to see what would mend that.")
    )
    return best.game, [
        found if found.code in OF_THE_LIST else replace(found, fix=fix) for found in findings
    ]


def _is_of_a_row(found: Finding) -> bool:
    return found.code in OF_THE_LIST and bool(found.row)
