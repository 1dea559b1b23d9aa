"""Writes a game's words.toml, with comments that say what each phrase is for."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from playpress.content.migrations.wordings import COPIED_PREFACE
from playpress.content.model.words import Words
from playpress.content.reading.toml import TomlDocument
from playpress.content.writing.notation import toml_key, toml_value

PREFACE = """\
# Every printed word that is not in a table or in rulebook.md.
# To change a phrase, take the # off its line, and edit the text between the quotation marks.
# Keep each {blank} as it is spelt. A key that ends in _one is used when the count is one.
"""
REMARK = re.compile(r"""["'\]]\s+(#[^"]*)$""")
COMMENTED_PHRASE = re.compile(r"""#\s*[\w."-]+\s*=\s*["']""")


def words_file(
    words: Words, shipped: Iterable[TomlDocument], own: TomlDocument | None, write_out: bool
) -> bytes:
    """List every phrase, in the order and with the comments of the files that it came from.

    The shipped ones are commented out, unless they are to be written out as the game's own.
    """
    comments: dict[str, list[str]] = {}
    for document in shipped:
        for key, lines in _comments(document):
            comments.setdefault(key, []).extend(lines)
    known = {*PREFACE.split("\n"), *COPIED_PREFACE, *chain(*comments.values())}
    for key, lines in _comments(own) if own else ():
        fresh = (line for line in lines if line not in known and not COMMENTED_PHRASE.match(line))
        comments.setdefault(key, []).extend(fresh)
    tables: dict[str, list[str]] = {"": []}
    for key in {**comments, **words.phrases}:
        if key in words.phrases:
            table, name = _table_and_name(key, words)
            mark = "" if write_out or key in words.given else "# "
            lines = tables.setdefault(table, [])
            lines += [*comments.get(key, ()), f"{mark}{name} = {toml_value(words.phrases[key])}"]
    blocks = [
        "\n".join([*comments.get(table, ()), f"[{toml_key(*table.split('.'))}]", *lines])
        if table
        else "\n".join([PREFACE, *lines]).strip()
        for table, lines in tables.items()
    ]
    return ("\n\n".join(blocks) + "\n").encode()


def _table_and_name(key: str, words: Words) -> tuple[str, str]:
    """Split a key into the deepest TOML table that can hold it, and its name there.

    A phrase cannot be a table as well.
    """
    parts = key.split(".")
    for depth, part in enumerate(parts):
        if not part or ".".join(parts[: depth + 1]) in words.phrases:
            break
    return ".".join(parts[:depth]), toml_key(".".join(parts[depth:]))


def _comments(document: TomlDocument) -> Iterator[tuple[str, list[str]]]:
    """Yield each key and table, with the comments above it and beside it."""
    lines = document.text.split("\n")
    keys = {number: ".".join(path) for path, number in document.lines.items()}
    above: list[str] = []
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith("#"):
            above.append(line.strip())
        elif number in keys:
            yield keys[number], above + REMARK.findall(line)
            above = []
