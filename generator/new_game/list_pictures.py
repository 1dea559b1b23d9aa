"""Gives the rows of a list the pictures that they name, or that are named after them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from playpress.content.files.spelling import term_key
from playpress.new_game.list_format import ListFormat, ReadList

PICTURE_ROLES = ("image", "icon")


def with_pictures(read: ReadList, list_format: ListFormat, files: Sequence[str]) -> ReadList:
    """Write the files' names into the list, in its column of pictures or else in a new one."""
    by_key = {term_key(key): f for f in files for key in (PurePath(f).stem, f) if term_key(key)}

    def file_for(cell: str) -> str:
        return cell if cell in files else by_key.get(term_key(cell), "")

    def is_of_files(place: int) -> bool:
        return read.roles[place] in PICTURE_ROLES or any(
            PurePath(row[place]).suffix and file_for(row[place]) for row in read.rows.values()
        )

    if columns := list(filter(is_of_files, range(len(read.roles)))):
        rows = {
            number: [
                (place in columns and file_for(cell)) or cell for place, cell in enumerate(row)
            ]
            for number, row in read.rows.items()
        }
        read = replace(read, rows=rows)
    named = {cell for row in read.rows.values() for cell in row if cell in files}
    found = {
        number: next((f for f in map(file_for, row) if f and f not in named), "")
        for number, row in read.rows.items()
    }
    free = (r for r in PICTURE_ROLES if r in list_format.roles and r not in read.roles)
    if not any(found.values()) or not (role := next(free, None)):
        return read
    return replace(
        read,
        headings=[*read.headings, ""],
        roles=[*read.roles, role],
        rows={number: [*row, found[number]] for number, row in read.rows.items()},
    )
