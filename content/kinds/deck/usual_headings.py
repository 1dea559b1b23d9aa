"""Knows the headings that designers usually give a cost, a type, a score and the like."""

import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from playpress.content.files.spelling import heading_key, name_key
from playpress.content.lists.column_choices import OF_A_DESIGN
from playpress.content.lists.entries import Reading
from playpress.content.model.art import EMOJI

USUAL = tomllib.loads(Path(__file__).with_name("usual.toml").read_text("utf-8"))


def headed(*sorts: str) -> re.Pattern[str]:
    """Compile the pattern for the `heading_key` of a column of any of these sorts."""
    return re.compile("|".join(USUAL["headings"][sort] for sort in sorts), re.VERBOSE)


FLAVOUR, PICTURE, RULES, RANK, SUIT = map(headed, ("flavour", "picture", "rules", "rank", "suit"))
STAND_INS, FACTION = headed("rules", "rank"), headed("suit", "faction")
FOR_TOOLS, COLOUR = headed("code", "picture"), headed("colour")
IN_ENGLISH = {word: name for name, words in USUAL["colour_words"].items() for word in words.split()}
COLOUR_NAMES = {*USUAL["colours"], *IN_ENGLISH}
HEADINGS = {role: headed(role) for role in OF_A_DESIGN} | {
    "type": headed("suit", "faction", "type")
}
LONGEST = {"cost": 12, "type": 40, "flavour": 1000, "credit": 60}  # letters, or else a badge's 5
ICON = rf"\[icon .*?\]|\{{.{{1,3}}\}}|{EMOJI.pattern}"


def usual_roles(free: Sequence[int], reading: Reading) -> dict[int, str]:
    """Give a role to each free column that has a usual heading, and cells that suit it.

    A badge has no heading to tell it from another, so each role goes to one column. Only a cost
    in icons may stand beside one in figures, and types may be several.
    """
    roles: dict[int, str] = {}
    different = max((len(set(reading.column(place))) for place in free), default=0)
    groups = repeated_groups([reading.headings[place] for place in free])
    grouped = {free[n] for group in groups for n in group}
    for place in (place for place in free if place not in grouped):
        key, column = heading_key(reading.headings[place]), reading.column(place)
        role = next((role for role, usual in HEADINGS.items() if usual.fullmatch(key)), None)
        are_colours = 2 * sum(name_key(cell) in COLOUR_NAMES for cell in column) > len(column)
        if are_colours and COLOUR.fullmatch(key):
            role = "type"
        if not role and 2 * len(set(column)) <= len(column):  # so few names are no titles
            is_unheaded = not any(reading.headings) and all(map(str.isalpha, column))
            is_unheaded &= 2 * len(set(column)) <= different  # for each copy may have a row
            role = "type" if is_unheaded or (are_colours and not FOR_TOOLS.fullmatch(key)) else None
        cells = [re.sub(ICON, "*", cell) for cell in column] if role else []
        if not role or max(map(len, cells)) > LONGEST.get(role, 5):
            continue
        earlier = [n for n, own in {**reading.roles, **roles}.items() if own == role]
        if role in ("type", "credit"):  # a bare figure would mean nothing without its heading
            are_words = not any(is_figure(cell) or "\n" in cell for cell in cells)
            suits = are_words and (role == "type" or not earlier)
        elif role == "cost":
            suits = all(_is_of_icons(n, reading) != _is_of_icons(place, reading) for n in earlier)
        else:
            suits = not earlier
        if suits:
            roles[place] = role
    return roles


def repeated_groups(headings: Sequence[str]) -> list[list[int]]:
    """Find the places of headings that come round again together, as in Cost, Gain, Cost, Gain."""
    stems = [re.sub(r"\d", "", heading_key(heading)) for heading in headings]
    counts = Counter(filter(None, stems))
    places = [n for n, stem in enumerate(stems) if counts[stem] > 1]
    groups: list[list[int]] = []
    for place in places:
        if stems[place] == stems[places[0]]:
            groups.append([])
        groups[-1].append(place)
    are_alike = all(len({stems[n] for n in group}) == len(group) > 1 for group in groups)
    return groups if are_alike else []


def is_figure(cell: str) -> bool:
    """Tell whether a cell is just a number, perhaps with a sign."""
    return bool(re.fullmatch(r"[-+−]?[\d.,]+%?", cell.strip()))


def _is_of_icons(place: int, reading: Reading) -> bool:
    return all(re.search(ICON, cell) for cell in reading.column(place))
