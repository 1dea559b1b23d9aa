"""Turns each form into the work that it asks for."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from inspect import getmembers, isfunction
from pathlib import PurePath
from typing import Any, NamedTuple

from playpress import api
from playpress.content.lists.column_choices import MAY_REPEAT
from playpress.content.model.findings import Finding, GameError
from playpress.content.model.messages import joined
from playpress.content.model.options import OptionError
from playpress.content.model.stored_file import GivenFile
from playpress.content.model.theme import DESIGNS, TYPEFACES
from playpress.editing.text_files import WITHIN
from playpress.lessons.list_lessons import shared_out
from playpress.lessons.options import LessonOptions
from playpress.new_game.list_import import is_of_title
from playpress.pipeline.building import build_kit
from playpress.pipeline.importing import make_from_list, sample_list
from playpress.pipeline.lessons import PRACTICE, Subject, write_lessons
from playpress.pipeline.sampling import (
    DesignSample,
    LessonSample,
    sample_designs,
    sample_kit,
    sample_lesson,
    sample_reprints,
)
from playpress.results import Handouts, Kit
from playpress.studio.folder import StudioFolder
from playpress.studio.form_options import build_options, lesson_list, lesson_options, list_request
from playpress.studio.forms import FieldError, SentForm, Uploads
from playpress.studio.jobs import JobOutcome, Task, field_by_code
from playpress.studio.made import Record, kit_record
from playpress.studio.wording import FORMATS, TOPICS, label, lesson_choices, plain, role_label

GAMES_COMPARED = 400
NOT_PLAYED = (
    "Bots did not play. That takes a way to play that both versions have, and trusted rules."
)


class Tasks(NamedTuple):
    """Each public method takes a form and gives its task, or raises FieldError."""

    folder: StudioFolder
    uploads: Uploads

    def kit_sample(self, form: SentForm) -> Task:
        """Picture the sheets of a kit."""
        game = self.folder.game(form.text("game"))
        return Task(
            partial(sample_kit, game.given, build_options(form)),
            lambda sample: JobOutcome("sheets", {"sample": sample}, pictures=sample.pictures),
        )

    def kit(self, form: SentForm) -> Task:
        """Build, check and keep a kit."""
        return self._kit_task(form, None)

    def _kit_task(self, form: SentForm, since: str | None) -> Task:
        game = self.folder.game(form.text("game"))
        out, options = self.folder.out_for(game), build_options(form)
        name = self.folder.made.new_name(game.name, "reprint" if since else "kit")

        def present(kit: Kit) -> JobOutcome:
            made = self.folder.made.note(kit.folder, kit_record(kit.folder, game.title))
            return JobOutcome("kit", {"kit": kit, "made": made}, kit.findings)

        return Task(partial(build_kit, game.given, out, options, since=since, name=name), present)

    def lesson_sample(self, form: SentForm) -> Task:
        """Show how a class was understood, with its worksheets or a list's activities."""
        subject, _, options = self._lesson_choices(form)

        def present(sample: LessonSample) -> JobOutcome:
            ticked = [p.caption for p in sample.pictures if p.caption not in options.without]
            played = {name for lesson in shared_out(ticked, options) for name in lesson}
            entries = [entry._asdict() for entry in sample.roll]
            shown = {"sample": sample, "entries": entries, "without": options.without}
            shown["unplayed"] = {*ticked} - played
            return JobOutcome("worksheets", shown, sample.findings, sample.pictures)

        work = partial(sample_lesson, subject, replace(options, seed=0, lessons=None))
        return Task(work, present, _lesson_fields(subject, options), "maths")

    def lesson(self, form: SentForm) -> Task:
        """Write, check and keep a lesson's handouts."""
        subject, record, options = self._lesson_choices(form)
        out, name = self.folder.lessons, self.folder.made.new_name(record.game, "lesson")

        def present(written: Handouts) -> JobOutcome:
            choices = lesson_choices(options, options.read_class()[0])
            made = self.folder.made.note(out / name, record._replace(choices=choices))
            unseen = [found for found in written.findings if found.code != "activity-unsuited"]
            return JobOutcome("lesson", {"made": made}, unseen)

        work = partial(write_lessons, subject, out, options, name=name)
        return Task(work, present, _lesson_fields(subject, options), "maths")

    def _lesson_choices(self, form: SentForm) -> tuple[Subject, Record, LessonOptions]:
        try:
            options = lesson_options(form, self.uploads)
        except OptionError as fault:
            raise FieldError("list", plain(fault.args[0])) from None
        if options.practice:
            title = joined([TOPICS.get(topic, topic) for topic in options.practice])
            return None, Record(PRACTICE, title), options
        if form.text("about") == "list":
            file = lesson_list(form, self.uploads)
            return file, Record(title := PurePath(file.name).stem, title), options
        game = self.folder.game(form.text("game"))
        return game.given, Record(game.name, game.title), options

    def list_sample(self, form: SentForm) -> Task:
        """Show how a list was understood, and picture its game."""

        def present(sample: Any) -> JobOutcome:
            understood = {
                "sheets": list(map(asdict, sample.sheets)),
                "roles": [(role, role_label(role)) for role in ("", *sample.choices)],
                "mayRepeat": MAY_REPEAT,
                "formats": [each for each in FORMATS.items() if each[0] in sample.formats],
                "faulty": [(f.source.sheet, f.rows) for f in sample.findings if f.is_error],
            }
            shown = {"sample": sample, "understood": json.dumps(understood)}
            return JobOutcome("understood", shown, sample.findings, sample.pictures)

        work = partial(sample_list, list_request(form, self.uploads))
        return Task(work, present, lambda found: "title" if is_of_title(found) else "list", "list")

    def new_game(self, form: SentForm) -> Task:
        """Make a game from a list."""
        request = list_request(form, self.uploads)
        if not form.text("title").strip():
            raise FieldError("title", "Give your game a name.")
        return Task(
            partial(make_from_list, request, self.folder.new_game(request.title)),
            lambda made: JobOutcome(
                "new_game", {"made": made, "title": request.title}, made.findings
            ),
            lambda found: "title" if is_of_title(found) else "list" if found.row else "",
            "list",
        )

    def design_sample(self, form: SentForm) -> Task:
        """Picture one of a game's cards in each design."""

        def present(sample: DesignSample) -> JobOutcome:
            look = sample.look
            roles = (*look.roles, *(column.role for column in look.columns)) if look else ()
            shown = {
                "look": look,
                "designs": DESIGNS,
                "typefaces": {"": "The design’s own", **{name: label(name) for name in TYPEFACES}},
                "roles": {role: role_label(role) for role in roles},
                "within": WITHIN,
            }
            return JobOutcome("designs", shown, pictures=sample.pictures)

        game = self.folder.game(form.text("of")).given
        return Task(partial(sample_designs, game, form.text("deck"), form.text("card")), present)

    def comparison(self, form: SentForm) -> Task:
        """Have bots play a game and an earlier version of it."""
        game = self.folder.game(form.text("game"))
        work = partial(
            _compared,
            self._earlier(form),
            game.given,
            out=self.folder.out_for(game),
            simulate=game.has_rules,
            mode=form.text("mode") or None,
            games=GAMES_COMPARED,
        )
        return Task(work, lambda both: JobOutcome("comparison", {"found": both[0]}, both[1]))

    def reprint_sample(self, form: SentForm) -> Task:
        """Count the sheets of the essential reprint and of the whole one."""
        game = self.folder.game(form.text("game"))
        out, options = self.folder.out_for(game), build_options(form)
        work = partial(sample_reprints, game.given, out, options, self._earlier(form))
        return Task(
            work,
            lambda both: JobOutcome(
                "offers", {"least": both.least, "whole": both.whole}, both.findings
            ),
        )

    def reprint(self, form: SentForm) -> Task:
        """Build, check and keep what has changed since an earlier kit."""
        return self._kit_task(form, self._earlier(form))

    def _earlier(self, form: SentForm) -> str:
        """Give the code that was typed, or else the folder or the code of what was chosen."""
        typed, chosen = form.text("code").strip().upper(), form.text("since")
        if not typed and (kit := self.folder.made.find(chosen)):
            return str(kit.folder)
        if re.fullmatch("[0-9A-Z]{6}", typed or chosen):  # which cannot be a path
            return typed or chosen
        if typed:
            raise FieldError("code", "A version is six letters and digits, from a sheet’s margin.")
        raise FieldError("since", "There is nothing to compare with. Print the whole game first.")


def _compared(
    old: str, new: str, simulate: bool, **options: Any
) -> tuple["api.Diff", list[Finding]]:
    """Compare two versions. If one's own rules are missing or untrusted, do so without play."""
    try:
        return api.diff(old, new, simulate=simulate, **options), []
    except GameError as refusal:
        if refusal.findings[0].code not in ("rules-untrusted", "mode-unknown"):
            raise
        why = replace(refusal.findings[0], severity="warning", message=NOT_PLAYED, fix="")
        return api.diff(old, new, **options), [why]


def _lesson_fields(subject: Subject, options: LessonOptions) -> Callable[[Finding], str]:
    files = ((subject, "items-list"), (options.names, "list"))
    fields = {file.name: field for file, field in files if isinstance(file, GivenFile)}
    return lambda finding: fields.get(finding.file or "") or field_by_code(finding)


TASKS = {
    name.replace("_", "-"): task for name, task in getmembers(Tasks, isfunction) if name[0] != "_"
}
"""The public methods, by the names in their addresses."""
