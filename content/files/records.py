"""Reads the records of a JSON or YAML file as a grid, with their keys as its header."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from playpress.content.files import limits
from playpress.content.files.grid import Grid
from playpress.content.model.findings import GameError, Source, error

SUFFIXES = (".json", ".yaml", ".yml")
DEEPEST = 8
TEMPLATE = re.compile(r"(?i)([._]|x-).*|(\w+[-_ ])?(defaults?|templates?)|base[-_ ]?card")
"""The usual key of a record that is there only for others to take their keys from."""
MEMBERS = re.compile("(?i)(flash_?)?cards|questions|clues|words|terms|entries")
Record = dict[str, Any]


def records_grid(text: str, source: Source) -> Grid:
    """Give a row for each record. Several lists of records are told apart by a `deck` column."""
    rows, cells = list[dict[str, str]](), 0
    for record in _records(_parsed(text, source), source):
        row: dict[str, str] = {}
        for key, value in islice(_values(record, source), limits.WORKBOOK_CELLS):
            row[key] = f"{row[key]}\n{value}"[: 2 * limits.TEXT_LETTERS] if row.get(key) else value
            cells += 1
        rows.append(row)
        if len(rows) > limits.ROWS or cells >= limits.WORKBOOK_CELLS:
            raise GameError(limits.too_much(source, "This file", limits.ROWS, "records"))
    header = list(dict.fromkeys(key for row in rows for key in row))
    if len(header) > limits.COLUMNS:
        raise GameError(limits.too_much(source, "This file", limits.COLUMNS, "different keys"))
    return Grid(
        source, [header, *([row.get(key, "") for key in header] for row in rows)], is_rewritten=True
    )


def _parsed(text: str, source: Source) -> Any:
    """Parse the file with every value left as it was typed, so that `1.10` and `no` stay so."""
    import yaml

    try:
        if not (source.file or "").lower().endswith((".yaml", ".yml")):
            return json.loads(text, parse_int=str, parse_float=str)
        documents = list(yaml.load_all(text, yaml.BaseLoader))
        return documents[0] if len(documents) == 1 else documents
    except json.JSONDecodeError as fault:
        line, problem = fault.lineno, fault.msg
    except yaml.MarkedYAMLError as fault:
        line, problem = fault.problem_mark.line + 1 if fault.problem_mark else 0, str(fault.problem)
    except (yaml.YAMLError, RecursionError):
        line, problem = 0, "it has a control character, or is nested too deeply"
    raise _invalid(replace(source, row=line or None), f"This cannot be read: {problem}.")


def _records(content: Any, source: Source, depth: int = 0) -> Iterator[Record]:
    """Find the records: in a list, under their names as keys, or in several groups of either."""
    if isinstance(content, list):
        for each in content:
            yield from _members(each) if isinstance(each, dict) else [{"text": each}]
        return
    if not isinstance(content, dict) or depth > 2:
        raise _invalid(source, "This holds no list of cards.")
    content = {key: _as_mapping(each) for key, each in content.items()}
    content = {k: e for k, e in content.items() if isinstance(e, str) or not TEMPLATE.fullmatch(k)}
    inner = {key: each for key, each in content.items() if isinstance(each, dict | list) and each}
    groups = {key: each for key, each in inner.items() if _holds_records(each)}
    if not inner:
        yield from ({"term": key, "definition": each} for key, each in content.items())
    elif groups or all(isinstance(each, list) for each in inner.values()):
        for key, group in (groups := groups or inner).items():
            deck = {"deck": key} if len(groups) > 1 else {}
            yield from (deck | each for each in _records(group, source, depth + 1))
    else:
        for key, record in ((k, each) for k, each in inner.items() if isinstance(each, dict)):
            has_name = any(own.lower() in ("name", "title") for own in record)
            yield {"id" if has_name else "name": key, **record}


def _members(record: Record) -> list[Record]:
    """Give the cards or questions of a record that is only their deck or round, or else itself."""
    for key, inner in record.items():
        if MEMBERS.fullmatch(key) and isinstance(inner, list) and inner and _holds_records(inner):
            name = record.get("name") or record.get("title")
            return [({"deck": name} if name else {}) | each for each in inner]
    return [record]


def _as_mapping(value: Any) -> Any:
    """Join a list whose items each have one key of their own, as YAML writes ordered keys."""
    if not (isinstance(value, list) and all(isinstance(e, dict) and len(e) == 1 for e in value)):
        return value
    joined = {key: inner for each in value for key, inner in each.items()}
    return joined if len(joined) == len(value) > 1 else value


def _holds_records(value: list[Any] | Record) -> bool:
    if isinstance(value, list):
        return all(isinstance(each, dict) for each in value)
    lists = (each for each in value.values() if not isinstance(each, dict))
    return all(isinstance(each, list) and each and _holds_records(each) for each in lists)


def _values(
    value: Any, source: Source, keys: tuple[str, ...] = (), depth: int = 0
) -> Iterator[tuple[str, str]]:
    """Yield each plain value within a record, under its keys joined as one heading."""
    if depth > DEEPEST:
        raise _invalid(source, f"A card here is nested more than {DEEPEST} deep.")
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            if key == "<<":  # YAML's way to take over another record's keys
                inherited = _values(inner, source, keys, depth + 1)
                own = {" ".join((*keys, each)) for each in value}
                yield from (each for each in inherited if each[0] not in own)
            else:
                yield from _values(inner, source, (*keys, key), depth + 1)
    elif isinstance(value, list) and value and all(map(_is_flat_record, value)):
        yield from _lines_of(value, " ".join(keys))
    elif isinstance(value, list) and value:
        for inner in value:
            yield from _values(inner, source, keys, depth + 1)
    else:
        is_blank = value in (None, "null", "~", [], {})
        yield (
            " ".join(keys),
            "" if is_blank else str(value).lower() if isinstance(value, bool) else str(value),
        )


def _is_flat_record(value: Any) -> bool:
    is_record = isinstance(value, dict) and len(value) > 1
    return is_record and not any(isinstance(each, dict | list) for each in value.values())


def _lines_of(records: list[Record], key: str) -> Iterator[tuple[str, str]]:
    """Keep each of a record's own records on one line, or give a quiz's as choices and answer."""
    for record in records:
        flag = next((own for own in record if re.fullmatch("(?i)(is_?)?correct", own)), None)
        words = [str(each) for own, each in record.items() if own not in (flag, "id") and each]
        if words and flag:
            yield "choices", words[0]
            if str(record[flag]).lower() in ("true", "yes", "1"):
                yield "correct answer", words[0]
        elif len(record) == len(words) == 2 and list(record)[1].lower() == "value":
            yield words[0], words[1]  # as in {"name": "Cost", "value": 3}
        elif words:
            yield key, ": ".join(filter(None, (words[0], ", ".join(words[1:]))))


def _invalid(source: Source, message: str) -> GameError:
    fix = "Give a list with a record for each card, or save the cards as a CSV table."
    return GameError(error("records-invalid", source, message, fix=fix))
