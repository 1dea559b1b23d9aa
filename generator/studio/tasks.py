"""Turns each form into the work that it asks for."""

from collections.abc import Callable
from functools import partial
from inspect import getmembers, isfunction
from typing import Any, NamedTuple

from playpress import api
from playpress.content.model.findings import Finding
from playpress.content.model.options import OptionError
from playpress.pipeline.building import build_kit
from playpress.pipeline.importing import make_from_list, sample_list
from playpress.pipeline.lessons import write_lessons
from playpress.pipeline.sampling import LessonSample, sample_kit, sample_lesson
from playpress.results import Kit
from playpress.studio.folder import StudioFolder
from playpress.studio.form_options import build_options, lesson_options, list_request, version_code
from playpress.studio.forms import FieldError, SentForm
from playpress.studio.jobs import JobOutcome, Task, field_by_code
from playpress.studio.uploads import Uploads
from playpress.studio.wording import FORMATS, plain, role_label

GAMES_COMPARED = 400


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
        """Build and check a kit."""
        game = self.folder.game(form.text("game"))

        def present(kit: Kit) -> JobOutcome:
            self.folder.note_version(game, kit.version, "Printed")
            pdfs = [kit.folder / name for name in kit.files if name.endswith(".pdf")]
            return JobOutcome("kit", {"kit": kit}, kit.findings, files=pdfs)

        work = partial(build_kit, game.given, self.folder.out_for(game), build_options(form))
        return Task(work, present)

    def lesson_sample(self, form: SentForm) -> Task:
        """Show how a class was understood, and a worksheet for each of its levels."""
        game = self.folder.game(form.text("game"))

        def present(sample: LessonSample) -> JobOutcome:
            return JobOutcome("worksheets", {"sample": sample}, sample.findings, sample.pictures)

        return self._lesson_task(form, partial(sample_lesson, game.given), present)

    def lesson(self, form: SentForm) -> Task:
        """Write and check a lesson's handouts."""
        game = self.folder.game(form.text("game"))

        def present(written: Any) -> JobOutcome:
            files = [written.folder / name for name in written.pages]
            return JobOutcome("lesson", {"written": written}, written.findings, files=files)

        return self._lesson_task(
            form, partial(write_lessons, game.given, self.folder.out_for(game)), present
        )

    def _lesson_task(
        self, form: SentForm, work: Callable[..., Any], present: Callable[[Any], JobOutcome]
    ) -> Task:
        try:
            options = lesson_options(form, self.uploads)
        except OptionError as fault:
            raise FieldError("list", plain(fault.args[0])) from None
        names = getattr(options.names, "name", None)

        def field_of(finding: Finding) -> str:
            return "list" if names and finding.file == names else field_by_code(finding)

        return Task(partial(work, options), present, field_of, "maths")

    def list_sample(self, form: SentForm) -> Task:
        """Show how a list was understood, and picture its game."""

        def present(sample: Any) -> JobOutcome:
            roles = {role: role_label(role) for role in ("", *sample.choices)}
            shown = {"sample": sample, "roles": roles, "formats": FORMATS}
            return JobOutcome("understood", shown, sample.findings, sample.pictures)

        work = partial(sample_list, list_request(form, self.uploads))
        return Task(work, present, lambda _: "list", "list")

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
            lambda finding: "list" if finding.row else "",
            "list",
        )

    def comparison(self, form: SentForm) -> Task:
        """Have bots play a game and an earlier version of it."""
        game = self.folder.game(form.text("game"))
        work = partial(
            api.diff,
            version_code(form),
            game.given,
            out=self.folder.out_for(game),
            simulate=game.players is not None,
            mode=form.text("mode") or None,
            games=GAMES_COMPARED,
        )
        return Task(work, lambda found: JobOutcome("comparison", {"found": found}))

    def reprint(self, form: SentForm) -> Task:
        """Build a kit, and offer what has changed in it since a version."""
        game, since = self.folder.game(form.text("game")), version_code(form)

        def present(kit: Kit) -> JobOutcome:
            self.folder.note_version(game, kit.version, "Printed")
            files = [kit.folder / "reprint.pdf"] if kit.reprint else []
            return JobOutcome("reprint", {"kit": kit, "since": since}, kit.findings, files=files)

        options, out = build_options(form), self.folder.out_for(game)
        return Task(partial(build_kit, game.given, out, options, since=since), present)


TASKS = {
    name.replace("_", "-"): task for name, task in getmembers(Tasks, isfunction) if name[0] != "_"
}
"""The public methods, by the names in their addresses."""
