"""Turns each form into the work that it asks for."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from playpress import api, studio_api
from playpress.content.model.findings import Finding
from playpress.content.model.game import MOST_PLAYERS
from playpress.content.model.maths import Maths
from playpress.studio.folder import StudioFolder
from playpress.studio.forms import FieldError, SentForm
from playpress.studio.jobs import JobOutcome, Task
from playpress.studio.uploads import MOST_PICTURES, Uploads
from playpress.studio.wording import ROLES, label

if TYPE_CHECKING:
    from playpress.studio_api import BuildOptions, HandoutOptions, ListRequest, Printing

SIDES: Mapping[str, Mapping[str, Any]] = {
    "long": {"backs": "duplex"},
    "short": {"backs": "duplex", "flip": "short"},
    "fold": {"backs": "fold"},
    "none": {"backs": "none"},
}
SEPARATORS = {"": None, "comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
GAMES_COMPARED = 400


class Tasks(NamedTuple):
    """Each public method takes a form and gives its task, or raises FieldError."""

    folder: StudioFolder
    uploads: Uploads

    @property
    def by_name(self) -> Mapping[str, Callable[[SentForm], Task]]:
        return {
            "kit-sample": self.kit_sample,
            "kit": self.kit,
            "lesson-sample": self.lesson_sample,
            "lesson": self.lesson,
            "list-sample": self.list_sample,
            "new-game": self.new_game,
            "comparison": self.comparison,
            "reprint": self.reprint,
        }

    def kit_sample(self, form: SentForm) -> Task:
        """Picture the sheets of a kit."""
        game = self.folder.game(form.text("game"))
        return Task(
            partial(studio_api.sample_kit, game.given, _build_options(form)),
            lambda sample: JobOutcome("sheets", {"sample": sample}, pictures=sample.pictures),
            _field_in_kit,
        )

    def kit(self, form: SentForm) -> Task:
        """Build and check a kit."""
        game = self.folder.game(form.text("game"))

        def present(kit: "api.Kit") -> JobOutcome:
            self.folder.note_version(game, kit.version, "Printed")
            pdfs = [kit.folder / name for name in kit.files if name.endswith(".pdf")]
            return JobOutcome("kit", {"kit": kit}, kit.findings, files=pdfs)

        out = self.folder.out_for(game)
        return Task(
            partial(studio_api.build_kit, game.given, out, _build_options(form)),
            present,
            _field_in_kit,
        )

    def lesson_sample(self, form: SentForm) -> Task:
        """Show how a class was understood, and a worksheet for each of its levels."""
        game = self.folder.game(form.text("game"))
        return self._teaching(
            form,
            partial(studio_api.sample_lesson, game.given),
            lambda sample: JobOutcome(
                "worksheets", {"sample": sample}, sample.findings, sample.pictures
            ),
        )

    def lesson(self, form: SentForm) -> Task:
        """Write and check a lesson's handouts."""
        game = self.folder.game(form.text("game"))

        def present(written: Any) -> JobOutcome:
            files = [written.folder / name for name in written.pages]
            return JobOutcome("lesson", {"written": written}, written.findings, files=files)

        return self._teaching(
            form, partial(studio_api.write_handouts, game.given, self.folder.out_for(game)), present
        )

    def _teaching(
        self, form: SentForm, work: Callable[..., Any], present: Callable[[Any], JobOutcome]
    ) -> Task:
        options = self._handout_options(form)
        names = getattr(options.names, "name", None)

        def field_of(finding: Finding) -> str:
            return "list" if names and finding.file == names else _field_in_kit(finding)

        return Task(partial(work, options), present, field_of, "maths")

    def _handout_options(self, form: SentForm) -> "HandoutOptions":
        names = self.uploads.get(key, "list") if (key := form.text("list")) else None
        maths = form.choice("maths", ("own", "10", "20", "100", "times"))
        tables = [int(table) for table in form.texts("times") if table in map(str, range(2, 13))]
        if maths == "times" and not tables:
            raise FieldError("maths", "Tick at least one times table.")
        levels = form.cells("levels").items()
        return studio_api.HandoutOptions(
            pupils=None if names else form.whole("pupils", 1, 1000),
            names=names,
            level=form.whole("level", 1, 3) or 2,
            printing=_printing(form),
            maths=Maths(
                int(maths) if maths.isdigit() else None, tuple(tables) if maths == "times" else ()
            ),
            language=_language(form),
            levels={
                int(n): int(level)
                for n, level in levels
                if n.isdecimal() and level in ("1", "2", "3")
            },
        )

    def list_sample(self, form: SentForm) -> Task:
        """Show how a list was understood, and picture its game."""

        def present(sample: Any) -> JobOutcome:
            roles = {role: ROLES.get(role) or label(role) for role in ("", *sample.choices)}
            return JobOutcome(
                "understood", {"sample": sample, "roles": roles}, sample.findings, sample.pictures
            )

        return Task(
            partial(studio_api.sample_list, self._list_request(form)),
            present,
            lambda _: "list",
            "list",
        )

    def new_game(self, form: SentForm) -> Task:
        """Make a game from a list."""
        request = self._list_request(form)
        if not form.text("title").strip():
            raise FieldError("title", "Give your game a name.")
        return Task(
            partial(studio_api.make_from_list, request, self.folder.new_game(request.title)),
            lambda made: JobOutcome(
                "new_game", {"made": made, "title": request.title}, made.findings
            ),
            lambda finding: "list" if finding.row else "",
            "list",
        )

    def _list_request(self, form: SentForm) -> "ListRequest":
        sort, pictures = (
            form.choice("sort", ("questions", "places", "cards")),
            form.texts("pictures"),
        )
        if not form.text("list"):
            raise FieldError("list", f"Paste your {sort} here, or choose a file.")
        if len(pictures) > MOST_PICTURES:
            raise FieldError("picture", f"Choose at most {MOST_PICTURES} pictures.")
        if len(title := " ".join(form.text("title").split())) > 60:
            raise FieldError("title", "Give it a name of at most 60 letters.")
        is_track = sort == "questions"
        return studio_api.ListRequest(
            sort,
            self.uploads.get(form.text("list"), "list"),
            title or "My Game",
            [self.uploads.get(key, "picture") for key in pictures],
            studio_api.Corrections(
                SEPARATORS[form.choice("separator", SEPARATORS)],
                form.switch("headed") if form.has("headed") else None,
                form.texts("roles") or None,
            ),
            ladders=form.whole("ladders", 0, 20) if is_track else None,
            minutes=form.whole("minutes", 1, 240) if is_track else None,
            language=_language(form),
        )

    def comparison(self, form: SentForm) -> Task:
        """Have bots play a game and an earlier version of it."""
        game = self.folder.game(form.text("game"))
        work = partial(
            api.diff,
            _since(form),
            game.given,
            out=self.folder.out_for(game),
            simulate=game.players is not None,
            mode=form.text("mode") or None,
            games=GAMES_COMPARED,
        )
        return Task(work, lambda found: JobOutcome("comparison", {"found": found}), _field_in_kit)

    def reprint(self, form: SentForm) -> Task:
        """Build a kit, and offer what has changed in it since a version."""
        game, since = self.folder.game(form.text("game")), _since(form)

        def present(kit: "api.Kit") -> JobOutcome:
            self.folder.note_version(game, kit.version, "Printed")
            files = [kit.folder / "reprint.pdf"] if kit.reprint else []
            return JobOutcome("reprint", {"kit": kit, "since": since}, kit.findings, files=files)

        options, out = _build_options(form), self.folder.out_for(game)
        return Task(
            partial(studio_api.build_kit, game.given, out, options, since=since),
            present,
            _field_in_kit,
        )


def _since(form: SentForm) -> str:
    """Give a version's code, which can never be taken for a path."""
    code = (form.text("code") or form.text("since")).strip().upper()
    if not (len(code) == 6 and code.isascii() and code.isalnum()):
        raise FieldError("code", "A version is six letters and digits, from the margin of a sheet.")
    return code


def _language(form: SentForm) -> str | None:
    return form.choice("language", ("", "en-GB", "en-US", "es")) or None


def _printing(form: SentForm) -> "Printing":
    compact = form.switch("compact")
    return studio_api.Printing(
        paper=form.choice("paper", ("a4", "letter", "legal", "a3", "tabloid")),
        ink=form.choice("ink", ("colour", "saver", "grey")),
        compact=compact,
        **SIDES["none" if compact else form.choice("sides", SIDES)],
    )


def _build_options(form: SentForm) -> "BuildOptions":
    return studio_api.BuildOptions(
        _printing(form),
        formats=("pdf",),
        players=form.whole("players", 1, MOST_PLAYERS),
        reading=studio_api.ReadingOptions(language=_language(form)),
        order="rows",
        essential=form.switch("essential"),
    )


def _field_in_kit(finding: Finding) -> str:
    fields = {
        "card-too-large": "paper",
        "piece-too-large": "paper",
        "colours-grey": "ink",
        "cards-alike": "ink",
        "rulebook-untranslated": "language",
        "version-unknown": "code",
        "version-unrelated": "code",
    }
    if finding.code.startswith(("compact-", "players-")):
        return finding.code.partition("-")[0]
    return fields.get(finding.code, "")
