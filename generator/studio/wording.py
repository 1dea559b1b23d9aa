"""Puts findings and settings into the words of someone who has never seen a terminal."""

import tomllib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from playpress.content.lists.column_choices import BACK_DETAIL, BY_LETTER, DETAIL, NOTE
from playpress.content.model.findings import Finding, Source
from playpress.content.model.messages import counted, joined
from playpress.content.model.remedies import (
    SETTINGS_FILE,
    Advice,
    AtTerminal,
    ColumnRoles,
    Key,
    Option,
    Part,
    Setting,
    sentences,
)
from playpress.content.model.theme import CARD_SIZES, LARGER_SIZES
from playpress.content.reading.locate_game import SETTINGS

if TYPE_CHECKING:
    from playpress.content.lists.pupils import Pupil
    from playpress.kit.manifest import Manifest
    from playpress.lessons.options import LessonOptions

UNEXPECTED = "Something went wrong inside playpress. Nothing of yours was changed. Try again."
_CALLED: dict[str, dict[str, str]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text("utf-8")
)
CONTROLS, FIELDS, LABELS = _CALLED["controls"], _CALLED["fields"], _CALLED["labels"]
INKS, PAPERS, SIDES = _CALLED["inks"], _CALLED["papers"], _CALLED["sides"]
LANGUAGES, FILES, TOPICS = _CALLED["languages"], _CALLED["files"], _CALLED["topics"]
ROLES, FORMATS = _CALLED["roles"], _CALLED["formats"]
SIZES = {
    name: f"{width:g} × {height:g} mm"
    for name, (width, height) in {**CARD_SIZES, **LARGER_SIZES}.items()
}
VALUES = {
    "read-as": FORMATS,
    "ink": INKS,
    "paper": PAPERS,
    "backs": SIDES,
    "language": LANGUAGES,
    "card-size": SIZES,
}


def plain(part: Part, *, at_list: bool = False) -> str:
    """Word a message, a remedy or one of their values for the studio.

    A page that is `at_list` shows a list with a control over each column. The others have the
    game's tables and its Settings.
    """
    match part:
        case Advice():
            return "".join(plain(each, at_list=at_list) for each in part.parts)
        case AtTerminal():
            return plain(part.otherwise, at_list=at_list)
        case Option():
            return _option(part, at_list)
        case ColumnRoles():
            return joined([_role(column, role, at_list) for column, role in part.roles])
        case Setting():
            return _setting(part)
        case Key():
            has_field = part.name in LABELS and plain(part.source) == "Settings"
            return f"“{LABELS[part.name]}”" if has_field else str(part)
        case Source():
            return place_of(part)
    return str(part)


def _option(option: Option, at_list: bool) -> str:
    if option.name == "read-as" and not at_list:
        return _setting(Setting("read_as", value=f'"{option.value}"'))
    if option.name == "card-size" and not at_list:
        return f"“{option.value}” under {_setting(Setting('card_size'))}"
    control = f"“{CONTROLS.get(option.name) or label(option.name)}”"
    value = VALUES.get(option.name, {}).get(option.value) or label(option.value)
    return f"“{value}” under {control}" if value else control


def _role(column: str, role: str, at_list: bool) -> str:
    called = column if BY_LETTER.fullmatch(column) else f"the column “{column}”"
    if at_list:
        return f"“{role_label(role)}” for {called}"
    if role in (DETAIL, BACK_DETAIL):  # which no heading stands for
        return f"“{column}={role}” as one of the columns in {plain(SETTINGS_FILE)}"
    heading = f"_{column}" if role == NOTE else role
    return f"the heading “{heading}” for {called} in your spreadsheet"


def _setting(setting: Setting) -> str:
    key, section, value = setting
    if key not in LABELS:  # Settings has no field for it
        line = f"{key} = {value}" if value else f"“{key}”"
        return f"{line}{section and f' under [{section}]'} in {plain(SETTINGS_FILE)}"
    mode = f" for {section.removeprefix('modes.')}" if section.startswith("modes.") else ""
    named = f"“{setting_label([*section.split('.'), key])}”{mode} in Settings"
    return f"{named} to {'off' if value == 'false' else value}" if value else named


def field_named(message: str) -> str:
    """Give the field of the first option that a message names, or a blank if it names none."""
    parts = message.parts if isinstance(message, Advice) else ()
    name = next((part.name for part in parts if isinstance(part, Option)), "")
    return FIELDS.get(name) or name.replace("-", "_")


def plain_finding(finding: Finding, *, at_list: bool = False) -> str:
    """Give a finding's message and its remedy."""
    return plain(sentences(finding.message, finding.fix), at_list=at_list).strip()


def place_of(source: Source) -> str:
    """Say where something is, such as `Spots, row 3`, without any folder."""
    file = PurePath(source.file or "")
    if file.name == SETTINGS:
        return "Settings"
    if file.suffix == ".pdf":
        return file_label(file.name)
    name = label(source.sheet or (file.stem if file.suffix else ""))
    row = f"{source.row_word} {source.in_file(source.row)}" if source.row else ""
    return ", ".join(filter(None, [name, row])) if name else label(row)


def role_label(role: str) -> str:
    """Name a column's role as the control over the column does."""
    return ROLES.get("" if role == NOTE else role) or label(role)


def setting_label(path: Sequence[str]) -> str:
    """Name a setting by its key, and by whether that is the game's or a mode's."""
    if path[0] == "modes" and path[-1] == "markers":
        return "Markers in this way to play (0 for the game’s)"
    return LABELS.get(path[-1]) or label(path[-1])


def label(key: str) -> str:
    """Turn a key or a table's name into words."""
    words = key.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def file_label(name: str) -> str:
    """Name a PDF, such as `lesson-2/answers.pdf`, as its link does."""
    parts = name.removesuffix(".pdf").split("/")
    return ": ".join(FILES.get(part) or label(part) for part in parts)


def date_label(when: datetime) -> str:
    """Give a day and a time, in a form that no country misreads."""
    return f"{when.day} {when:%B %Y, %H:%M}"


def kit_choices(kit: "Manifest") -> list[str]:
    """Say how a kit was printed."""
    printing = kit.printing
    sides = "short" if (printing.backs, printing.flip) == ("duplex", "short") else printing.backs
    choices = (
        kit.reprint and f"Changes since version {kit.reprint.since}",
        kit.leftovers.looks and "Only what changes play",
        kit.players and counted(kit.players, "player"),
        PAPERS.get(printing.paper) or label(printing.paper),
        INKS[printing.ink],
        "Small kit" if printing.compact else SIDES[sides],
        LANGUAGES.get(kit.reading.language or ""),
    )
    return [str(choice) for choice in choices if choice]


def lesson_choices(options: "LessonOptions", pupils: Sequence["Pupil"]) -> list[str]:
    """Say what a lesson was made for, but not whom."""
    maths, levels = options.maths, sorted({str(pupil.level) for pupil in pupils})
    choices = (
        counted(len(pupils), "pupil") + (", by name" if options.names else ""),
        f"{'Levels' if levels[1:] else 'Level'} {joined(levels)}",
        options.lessons and counted(options.lessons, "lesson"),
        maths.numbers and f"Sums to {maths.numbers}",
        maths.times and f"Times tables: {joined(list(map(str, maths.times)))}",
        PAPERS[options.printing.paper],
        INKS[options.printing.ink],
        LANGUAGES.get(options.language or ""),
    )
    return [str(choice) for choice in choices if choice]


def finding_json(finding: Finding) -> dict[str, object]:
    """Give a finding in plain words, with the cell that it stands at."""
    where = {key: getattr(finding.source, key) for key in ("sheet", "row", "column")}
    said = {"text": plain_finding(finding), "place": place_of(finding.source)}
    return {"file": PurePath(finding.file or "").name, "isError": finding.is_error, **where, **said}
