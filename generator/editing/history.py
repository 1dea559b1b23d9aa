"""Saves a user's edits to a game, takes them back, and keeps each that its files do not have.

Rows go by ids, and never by their places. The history is kept in a file, so it outlasts a restart.
"""

import json
import secrets
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from playpress.content.model.findings import GameError
from playpress.content.model.remedies import sentences
from playpress.content.reading.load_game import LoadResult
from playpress.editing.row_changes import (
    SETTINGS_TABLE,
    Row,
    RowChange,
    Rows,
    identified,
    with_cells,
)
from playpress.editing.saving import FileChanges, changed_elsewhere, refusal, save_files
from playpress.editing.settings import editable_settings, settings_file
from playpress.editing.tables import editable_tables, table_files, with_consequences

MOST_UNDONE, MOST_RECEIVED, MOST_WATCHED = 100, 2_000, 10_000
OVERWRITTEN = "Another program, such as your spreadsheet, has saved over what you did here."


class Step(NamedTuple):
    """One thing that the user did, with all that followed from it."""

    key: str
    """Blank for a save by another program."""
    changes: Sequence[RowChange]
    why: str = ""
    """Why the files do not have it, if they do not."""


class EditHistory:
    """A game as its files now have it, with all that was done to it. Call `keep` after use."""

    def __init__(
        self,
        folder: Path,
        read: Callable[[Path], LoadResult],
        file: Path,
        originals: MutableMapping[str, FileChanges],
    ) -> None:
        """Read the game and its history. `originals` has the bytes that undo each recent step."""
        self._folder, self._read, self._file, self._originals = folder, read, file, originals
        self.rows: dict[str, Rows] = {}
        """By table. One that cannot be read just now keeps those that it last had."""
        self._received: list[str] = []
        self._log, self.done, self.undone, self.unsaved = (list[Step]() for _ in range(4))
        with suppress(OSError, ValueError, TypeError):  # a new game has none
            rows, received, *lists = json.loads(file.read_bytes())
            self._log, self.done, self.undone, self.unsaved = map(_steps, lists)
            self.rows, self._received = rows, received
        self._look(read(folder))

    def keep(self) -> None:
        """Write the history to its file."""
        while self._log[1:] and sum(len(step.changes) for step in self._log) > MOST_WATCHED:
            self._log.remove(min(self._log, key=lambda step: bool(step.key)))  # others' go first
        del self.done[:-MOST_UNDONE], self._received[:-MOST_RECEIVED]
        for key in self._originals.keys() - {step.key for step in (*self.done, *self.undone)}:
            del self._originals[key]
        kept = [self.rows, self._received, self._log, self.done, self.undone, self.unsaved]
        self._file.parent.mkdir(exist_ok=True)
        (draft := self._file.with_suffix(".draft")).write_text(json.dumps(kept), "utf-8")
        draft.replace(self._file)

    def save(self, step: Step) -> None:
        """Save a step, or else add it to the unsaved. One that is sent twice counts once."""
        if step.key not in self._received:
            self._received.append(step.key)
            self._try(step, is_forced=False)

    def decide(self, key: str, *, is_wanted: bool) -> None:
        """Save an unsaved step over whatever stands in its place, or let it go."""
        for step in [each for each in self.unsaved if each.key == key]:
            self.unsaved.remove(step)
            if is_wanted:
                self._try(step, is_forced=True)

    def turn_back(self, steps: list[Step], others: list[Step]) -> None:
        """Take back the last of the steps that are `done` or `undone`, or raise GameError.

        One that can never be taken back is dropped, so that those before it still can.
        """
        if not steps:
            raise refusal("There is nothing more to take back.")
        step = steps[-1]
        changes = [change.undone for change in step.changes]
        files = self._originals.get(step.key, {})
        if not all(change.fits(self.row_of(change)) for change in changes):
            steps.pop()
            raise refusal("That row has since been changed elsewhere, so it was left as it is.")
        others += self._write(self._rebased(changes), files if _fit(files, self.loaded) else {})
        steps.pop()

    def row_of(self, change: RowChange) -> Row | None:
        """Give the row that a change is about, as it is now."""
        return self.rows.get(change.table, {}).get(change.id)

    def _try(self, step: Step, *, is_forced: bool) -> None:
        try:
            if not (is_forced or all(each.fits(self.row_of(each)) for each in step.changes)):
                raise changed_elsewhere("This")
            changes = self._rebased(step.changes)
            self.done += self._write(with_consequences(changes, self.tables, self.rows, self._past))
            self.undone.clear()
        except GameError as refused:
            found = refused.findings[0]
            self.unsaved.append(step._replace(why=sentences(found.message, found.fix)))

    def _rebased(self, changes: Sequence[RowChange]) -> list[RowChange]:
        rows = map(self.row_of, changes)
        return [c.onto(row) for c, row in zip(changes, rows, strict=True) if not c.is_made_in(row)]

    def _write(self, changes: Sequence[RowChange], files: FileChanges | None = None) -> list[Step]:
        """Save changes, and give the step that they make if there are any."""
        if not changes:
            return []
        if not (inputs := self.loaded.inputs):
            raise refusal("The game cannot be read until its error is mended.")
        changes = [c._replace(number=self.numbers.get(c.id, c.number)) for c in changes]
        files = files or {
            **table_files(inputs, self.tables, [c for c in changes if c.table != SETTINGS_TABLE]),
            **settings_file(inputs, [c for c in changes if c.table == SETTINGS_TABLE]),
        }
        save_files(self._folder, files)
        for change in changes:
            rows = self.rows.setdefault(change.table, {})
            rows[change.id] = change.after or {}
            if change.after is None:
                del rows[change.id]
        loaded = self._read(self._folder)
        if _fit(undoing := {name: (new, old) for name, (old, new) in files.items()}, loaded):
            self._identify(loaded, is_own=True)  # and take each cell as its file spells it
            changes = [change._replace(after=self.row_of(change)) for change in changes]
        self._log.append(step := Step(secrets.token_hex(8), changes))
        self._originals[step.key] = undoing
        self._look(loaded)
        return [step]

    @property
    def _past(self) -> list[RowChange]:
        return [change for step in reversed(self._log) for change in step.changes]

    def _identify(self, loaded: LoadResult, *, is_own: bool = False) -> None:
        self.loaded, inputs, past = loaded, loaded.inputs, [] if is_own else self._past
        self.tables = {table.name: table for table in editable_tables(inputs)} if inputs else {}
        self.settings = editable_settings(inputs) if inputs else []
        self.numbers: dict[str, int] = {}
        for name, table in self.tables.items():
            known, own = self.rows.get(name, {}), [each for each in past if each.table == name]
            self.rows[name] = identified([*table.rows.values()], known, own, is_own=is_own)
            self.numbers |= zip(self.rows[name], table.rows, strict=True)
        values = {each.id: with_cells({}, {"value": each.value}) for each in self.settings}
        self.rows[SETTINGS_TABLE] = self.rows.get(SETTINGS_TABLE, {}) | values

    def _look(self, loaded: LoadResult) -> None:
        """Take in what other programs have saved, and find the edits that they saved over."""
        before = dict(self.rows)
        self._identify(loaded)
        theirs = [
            RowChange(table, name, rows.get(name), self.rows[table].get(name), place)
            for table, rows in before.items()
            for name, place in self._places(table, rows).items()
            if rows.get(name) != self.rows[table].get(name)
        ]
        if theirs:
            self.unsaved += reversed(list(_overwritten(self._log, theirs)))
            self._log.append(Step("", theirs))
        for step in list(self.unsaved):
            if all(change.is_made_in(self.row_of(change)) for change in step.changes):
                self.unsaved.remove(step)
                self._log.append(step)

    def _places(self, table: str, before: Rows) -> dict[str, int | None]:
        """List the rows that a table has or had, each with the number at which it belongs."""
        first = min(self.tables[table].rows) if table in self.tables else 0
        return {**dict.fromkeys(self.rows[table]), **{n: at for at, n in enumerate(before, first)}}


def _fit(files: FileChanges, loaded: LoadResult) -> bool:
    """Tell whether a game was read from the very bytes that these changes start from."""
    opened = loaded.inputs.finder.folder.opened if loaded.inputs else {}
    return all(bytes(opened.get(name, b"")) == before for name, (before, _) in files.items())


def _overwritten(log: Sequence[Step], saved: Sequence[RowChange]) -> Iterator[Step]:
    """Yield the parts of the user's steps that another program's changes undo, the latest first.

    Nothing tells a cell that was changed on purpose from one that was changed in an older copy, so
    each counts.
    """
    unclaimed = {change.id: change for change in saved}
    for step in (each for each in reversed(log) if each.key):
        lost = []
        for mine in (change for change in step.changes if change.id in unclaimed):
            theirs = unclaimed[mine.id]
            if not theirs.is_of_cells:
                del unclaimed[mine.id]
                if (mine.after is None) == (theirs.before is None):
                    lost.append(theirs.undone)
            elif mine.after is not None and (cells := _cells_lost(mine, theirs)):
                had, has = theirs.before or {}, theirs.after or {}
                lost.append(mine._replace(before=has, after=with_cells(has, cells)))
                rest = with_cells(had, {key: has.get(key, "") for key in cells})
                unclaimed[mine.id] = theirs._replace(before=rest)
        if lost:
            yield Step(secrets.token_hex(8), lost, OVERWRITTEN)


def _cells_lost(mine: RowChange, theirs: RowChange) -> dict[str, str]:
    had, has = theirs.before or {}, theirs.after or {}
    lost = dict(mine.cells.items() & theirs.undone.cells.items())
    moved = [has[key] for key in has.keys() - had.keys()]  # as when a heading is reworded
    return {key: text for key, text in lost.items() if key in has or text not in moved}


def _steps(stored: Any) -> list[Step]:
    return [Step(key, [RowChange(*each) for each in changes], why) for key, changes, why in stored]
