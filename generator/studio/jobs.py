"""Long work that a page starts, watches and may cancel."""

import logging
import re
import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from playpress.content.model.findings import Finding, GameError
from playpress.content.model.options import OptionError
from playpress.runtime.background import Background
from playpress.runtime.progress import cancellable
from playpress.studio.base_app import TEMPLATES
from playpress.studio.wording import UNEXPECTED, field_named, place_of, plain, plain_finding

if TYPE_CHECKING:
    from playpress.pipeline.sampling import CaptionedImage

MOST_KEPT = 40
FIELDS = {
    "card-too-large": "paper",
    "piece-too-large": "paper",
    "colours-grey": "ink",
    "cards-alike": "ink",
    "rulebook-untranslated": "language",
    "version-unknown": "code",
    "version-unrelated": "code",
    "version-damaged": "since",
    "handouts-no-questions": "level",
}


class Fault(NamedTuple):
    """A finding in plain words, with the field of the form that it stands beside."""

    field: str
    text: str
    is_error: bool = True


class JobOutcome(NamedTuple):
    """What a finished job shows and offers."""

    macro: str
    """The one of results.html that shows it."""
    values: Mapping[str, object]
    findings: Sequence[Finding] = ()
    pictures: Sequence["CaptionedImage"] = ()


def field_by_code(finding: Finding) -> str:
    """Name the field beside which a finding is shown, or give a blank for none."""
    if finding.code.startswith(("compact-", "players-")):
        return finding.code.partition("-")[0]
    is_of_game = finding.is_error and PurePath(finding.file or "").suffix not in ("", ".pdf")
    return FIELDS.get(finding.code, "game" if is_of_game else "")


class Task(NamedTuple):
    """Work to be done in another process, and how to show what comes of it."""

    work: Callable[..., Any]
    present: Callable[[Any], JobOutcome]
    field_of: Callable[[Finding], str] = field_by_code
    options_field: str = ""
    """Where a refusal of its options is shown."""


@dataclass
class StudioJob:
    """One task on its way. Its own thread writes it, and the server's threads read."""

    id: str
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    progress: tuple[str, int, int] = ("Starting", 0, 1)
    html: str = ""
    faults: Sequence[Fault] = ()
    pictures: Sequence["CaptionedImage"] = ()
    cancel: threading.Event = field(default_factory=threading.Event)

    def as_json(self) -> dict[str, object]:
        """Give what a page needs to show it."""
        state, (doing, done, total) = self.state, self.progress
        faults = [fault._asdict() for fault in self.faults]
        shown = {"html": self.html, "faults": faults, "doing": doing, "done": done, "total": total}
        return {"id": self.id, "state": state, **shown}


class Jobs:
    """Runs tasks in other processes, and keeps the latest."""

    def __init__(self) -> None:
        self.background = Background()
        self._jobs: dict[str, StudioJob] = {}
        self._lock = threading.Lock()

    def get(self, key: str) -> StudioJob | None:
        """Find a job by its id."""
        return self._jobs.get(key)

    def start(self, task: Task) -> StudioJob:
        """Start a task, and forget the oldest of those that have ended."""
        job = StudioJob(secrets.token_urlsafe(16))
        with self._lock:
            ended = [each for each in self._jobs.values() if each.state != "running"]
            for old in ended[:-MOST_KEPT]:
                del self._jobs[old.id]
            self._jobs[job.id] = job
        threading.Thread(target=self._run, args=(job, task), daemon=True).start()
        return job

    def forget(self, key: str) -> None:
        """Cancel a job, and drop what it holds."""
        with self._lock:
            if job := self._jobs.pop(key, None):
                job.cancel.set()

    def close(self) -> None:
        """Cancel every job, and end the processes."""
        for job in list(self._jobs.values()):
            job.cancel.set()
        self.background.close()

    def _run(self, job: StudioJob, task: Task) -> None:
        def note(doing: str, done: int, total: int) -> None:
            job.progress = doing, done, total

        try:
            outcome = task.present(self.background.run(task.work, cancellable(note, job.cancel)))
            job.pictures, job.faults = outcome.pictures, _faults(outcome.findings, task)
            job.html = TEMPLATES.macro("results.html", outcome.macro, job, **outcome.values)
            job.state = "done"
        except CancelledError:
            job.state = "cancelled"
        except Exception as raised:
            job.faults = _faults_of(raised, task)
            job.state = "cancelled" if job.cancel.is_set() else "failed"


def _faults_of(raised: Exception, task: Task) -> list[Fault]:
    if isinstance(raised, GameError):
        return _faults(raised.findings, task)
    if isinstance(raised, OptionError):
        return [Fault(field_named(raised.args[0]) or task.options_field, plain(raised.args[0]))]
    logging.getLogger(__name__).exception("A job failed.", exc_info=raised)
    return [Fault("", UNEXPECTED)]


def _faults(findings: Sequence[Finding], task: Task) -> list[Fault]:
    faults = []
    for finding in sorted(findings, key=lambda each: not each.is_error):
        beside = task.field_of(finding)
        is_at_list = beside.endswith("list") or task.options_field == "list"
        # A list's file has a name of the studio's own, which its user has never seen.
        place = place_of(replace(finding.source, file=None) if is_at_list else finding.source)
        if beside.endswith("list") and re.search(rf"\brows? {finding.row}\b", finding.message):
            place = finding.source.sheet or ""
        elif beside not in ("", "game") and not finding.row:
            place = ""  # the field says where
        said = plain_finding(finding, at_list=is_at_list)
        text = UNEXPECTED if finding.code == "worker-lost" else said
        faults.append(Fault(beside, f"{place}: {text}" if place else text, finding.is_error))
    return faults
