"""Makes the sides of a card that its design shows, from the cells of its row."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from playpress.content.files.spelling import heading_key, name_key
from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.kinds.deck.card_schema import chosen_key, column_heading
from playpress.content.kinds.deck.model import Detail, Face
from playpress.content.kinds.deck.usual_headings import (
    FLAVOUR,
    PICTURE,
    RANK,
    RULES,
    headed,
    is_figure,
    repeated_groups,
)
from playpress.content.lists.choices import choices_in
from playpress.content.lists.column_choices import (
    ANSWER,
    BACK_DETAIL,
    BY_LETTER,
    DETAIL,
    OF_A_DESIGN,
    QUESTION,
)
from playpress.content.model.art import Emoji, Picture
from playpress.content.model.choices import lettered_answer
from playpress.content.model.findings import GameError, Source, warning
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import sentences
from playpress.content.model.text import Run, SourcedText, StyledText, plain
from playpress.content.reading.foreign_markup import revealed
from playpress.content.reading.image_loader import FILE_SUFFIXES
from playpress.content.reading.markup import wording
from playpress.content.reading.tables import Row, Table

T = TypeVar("T")
QUESTION_KEY, ANSWER_KEY, CHOICES_KEY = map(chosen_key, (QUESTION, ANSWER, "choices"))
SELF_EVIDENT = ("text", "body", "description", "cardtext", "rulestext")
"""Headings that would tell a player nothing."""
SEQUEL, RANKS = headed("sequel"), re.compile(r"(?i)\w{1,3}|jack|queen|king|knight|page|joker")
WORD_EDGE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[a-zA-Z]{3})(?=[0-9])")
VERDICT = headed("verdict")
LISTED_WORDS = re.compile(r"(?:[^\W\d_][\w' -]{0,15}(?:\n|$)){2,}")
BARE_NAME = re.compile(r"[^\W\d][\w/.-]*")


def picture_columns(table: Table, assets: DeckAssets) -> Iterator[str]:
    """Yield the further columns that hold pictures, so that a name there needs no suffix."""
    for key in table.columns if assets.conventions.designs_cards else ():
        if " " in key and key not in (QUESTION_KEY, ANSWER_KEY):
            cells = [cell for row in table.rows if (cell := row.cells.get(key, "").strip())]
            files, is_headed = sum(map(_is_file, cells)), PICTURE.fullmatch(column_heading(key))
            has_any = is_headed and (files or any(map(assets.has_picture, cells)))
            if has_any or 2 * files > len(cells):
                yield key


def flag_columns(table: Table, assets: DeckAssets) -> Iterator[str]:
    """Yield the further columns of true and false that say what a card is, as `Legendary` does."""
    for key in table.columns if assets.conventions.designs_cards else ():
        if key.startswith(f"{DETAIL} ") and column_label(key) and "?" not in key:
            cells = (row.cells.get(key, "").strip().lower() for row in table.rows)
            are_flags = all(cell in ("true", "false", "") for cell in cells)
            if are_flags and not VERDICT.fullmatch(column_heading(key)):
                yield key


def _is_file(cell: str) -> bool:
    return cell.lower().endswith(FILE_SUFFIXES) and not re.search("\n|://", cell)


class FaceReader:
    """Reads one row. `cells` gains what is printed of its `chosen` columns."""

    def __init__(
        self,
        row: Row,
        cells: dict[str, str],
        chosen: Sequence[str],
        of_pictures: Container[str],
        flags: Container[str],
        assets: DeckAssets,
    ) -> None:
        self._row, self._cells, self._chosen, self._assets = row, cells, chosen, assets
        self._of_pictures, self._flags = of_pictures, flags

    def front(self) -> Face:
        """Make the front, and give the colour, icon and image in `cells` their one spelling."""
        assets, cells = self._assets, self._cells
        face = Face(
            self._parsed("title", assets.wording) or (),
            self._parsed("text", assets.wording) or (),
            cells.get("number", ""),
            self._parsed("colour", assets.colour),
            self._parsed("icon", assets.icon),
            self._parsed("image", assets.picture),
        )
        if face.colour:
            cells["colour"] = face.colour.name
        for column, art in (("icon", face.icon), ("image", face.image)):
            if art:
                cells[column] = art.character if isinstance(art, Emoji) else art.name
        if not self._chosen:
            return face
        details = list(self._details(DETAIL, *OF_A_DESIGN))
        if assets.conventions.designs_cards and not self._row.has(ANSWER_KEY):
            groups = _groups_of(tuple(self._chosen))
            loose = [d for d in details if d.picture or all(d.column not in g for g in groups)]
            grouped = ([d for d in details if d.column in g and d.text] for g in groups)
            face, loose = _with_stand_ins(face, loose)
            details = [*loose, *map(_in_one_paragraph, filter(None, grouped))]
        if question := self._detail(QUESTION_KEY, ()):
            details = [*([Detail((), face.text)] if face.text else []), *details]
            details = [question, *details] if question.picture else details
            face = face._replace(text=question.text)
        if cell := self._row.text(CHOICES_KEY):
            cells[CHOICES_KEY], source = cell, self._row.at(CHOICES_KEY)
            face = face._replace(choices=tuple(assets.wording(c, source) for c in choices_in(cell)))
        is_flash = question or self._row.has(ANSWER_KEY)
        return _with_details(face._replace(side="question" if is_flash else None), details)

    def answer(self) -> Face | None:
        """Make the back of a flash card, or give None if the row has nothing for one."""
        if not self._chosen:
            return None
        answer, details = self._detail(ANSWER_KEY, ()), list(self._details(BACK_DETAIL))
        text = answer.text if answer else ()
        if text and (choices := choices_in(self._cells.get(CHOICES_KEY, ""))):
            lettered = lettered_answer(choices, self._cells[ANSWER_KEY])
            text = self._assets.wording(lettered, self._row.at(ANSWER_KEY))
        if whole := self.with_clozes(self._cells.get(ANSWER_KEY, "")):
            is_flash = answer or QUESTION_KEY in self._cells
            text = self._assets.wording(whole, self._row.source) if is_flash else ()
        if not (answer or text or details):
            return None
        details = [answer, *details] if answer and answer.picture else details
        return _with_details(Face(text=text, side="answer"), details)

    def with_clozes(self, answer: str) -> str | None:
        """Give the words of a back that also shows what the front's clozes hide, if it has any."""
        fronts = (self._cells.get(key, "") for key in (QUESTION_KEY, "title", "text"))
        found = next(filter(None, (revealed(each) for each in fronts if "{{" in each)), None)
        if not found or self._assets.markup == "none" or name_key(answer) == name_key(found[1]):
            return None
        return f"{found[0]}\n{answer}".strip()

    def _details(self, *roles: str) -> Iterator[Detail]:
        for key in self._chosen:
            role, _, heading = key.partition(" ")
            label = column_label(key) if self._assets.conventions.designs_cards else _label(heading)
            if role not in roles or not (detail := self._detail(key, label)):
                continue
            if key in self._flags:
                if plain(detail.text).lower() == "true":
                    yield Detail((), _bold(label), column=key)
                continue
            if role in (DETAIL, BACK_DETAIL):
                role = "flavour" if FLAVOUR.fullmatch(heading_key(heading)) else ""
            if role == "flavour":
                italic = tuple(run._replace(italic=True) for run in detail.text)
                detail = detail._replace(label=(), text=italic)
            yield detail._replace(role="" if detail.picture else role, column=key)

    def _detail(self, key: str, label: StyledText) -> Detail | None:
        """Read a chosen column's cell as a picture if it names one, and otherwise as text."""
        row = self._row
        if not (text := row.text(key) if row.has(key) else None):
            return None
        is_name = _is_file(text)
        if key in self._of_pictures and not is_name:
            is_name = bool(PICTURE.fullmatch(column_heading(key))) or self._assets.has_picture(text)
            if not is_name and BARE_NAME.fullmatch(text):
                message = f"{quoted(text)} is printed as a word, in a column of pictures."
                fix = "If it is a picture, put that beside the table as a PNG, JPEG or SVG."
                row.table.report(warning("picture-absent", row.at(key), message, fix=fix))
        picture = self._picture(text, key) if is_name else None
        if is_name and not picture and key not in (QUESTION_KEY, ANSWER_KEY):
            return None
        self._cells[key] = picture.name if picture else text
        if picture:
            return Detail((), (), picture)
        runs = self._parsed(key, self._assets.wording)
        source = row.at(key)
        if (
            runs
            and label
            and self._assets.conventions.designs_cards
            and LISTED_WORDS.fullmatch(text)
        ):
            runs = tuple(run._replace(text=run.text.replace("\n", ", ")) for run in runs)
        told = tuple(run._replace(text=SourcedText(run.text, source)) for run in runs or ())
        return Detail(label, told) if told else None

    def _picture(self, name: str, key: str) -> Picture | None:
        source = self._row.at(key)
        try:
            return self._assets.picture(name, source)
        except GameError as refusal:
            if key not in (QUESTION_KEY, ANSWER_KEY):
                message = f"{quoted(name)} is left out, as no such picture can be read here."
                fix = "Put it beside the table as a PNG, JPEG or SVG, or begin the heading with _."
                cause = refusal.findings[0]
                if cause.code != "file-missing" or self._assets.has_picture(name):
                    message, fix = sentences(cause.message, "It is left out."), cause.fix
                self._row.table.report(warning("picture-absent", source, message, fix=fix))
            return None

    def _parsed(self, key: str, parse: Callable[[str, Source], T]) -> T | None:
        if not self._cells.get(key):
            return None
        row = self._row
        try:
            return parse(self._cells[key], row.source)
        except GameError as refusal:
            for found in refusal.findings:
                is_here = found.source == row.source
                row.table.report(replace(found, source=row.at(key)) if is_here else found)
            return None


@lru_cache(maxsize=256)
def column_label(key: str) -> StyledText:
    """Give a column's heading in words, as `PowerCost` is "Power Cost"."""
    heading = WORD_EDGE.sub(" ", key.partition(" ")[2])
    return () if SEQUEL.fullmatch(column_heading(key)) else _label(heading)


def _label(heading: str) -> StyledText:
    """Give a heading as it is printed. A column that has only its letter gets no label."""
    is_silent = BY_LETTER.fullmatch(heading) or heading_key(heading).rstrip("23") in SELF_EVIDENT
    text = "" if is_silent else heading.replace("_", " ").strip(" :")
    return wording((text[:1].upper() + text[1:]).replace("[icon ", "[ icon "), Emoji)


@lru_cache(maxsize=16)
def _groups_of(chosen: tuple[str, ...]) -> list[list[str]]:
    keys = [key for key in chosen if key.startswith(f"{DETAIL} ")]
    headings = [key.partition(" ")[2] for key in keys]
    return [[keys[n] for n in group] for group in repeated_groups(headings)]


def _in_one_paragraph(group: Sequence[Detail]) -> Detail:
    """Join cells that belong together. Their headings lose the number that told them apart."""
    first, *others = (each._replace(column=each.column.rstrip("0123456789 ")) for each in group)
    text = first.text
    for each in others:
        label = () if RULES.fullmatch(column_heading(each.column)) else column_label(each.column)
        text += (Run("\u00a0· "), *_bold(label), *([Run("\u00a0")] if label else []), *each.text)
    return Detail(column_label(first.column), text)


def _bold(text: StyledText) -> StyledText:
    return tuple(run._replace(bold=True) for run in text)


def _with_stand_ins(face: Face, details: list[Detail]) -> tuple[Face, list[Detail]]:
    """Let a column such as `Effect` be the text of a card that has none, and `Rank` its number."""
    for detail in [each for each in details if each.text and not each.role]:
        key = column_heading(detail.column)
        if not face.text and RULES.fullmatch(key) and not is_figure(plain(detail.text)):
            face = face._replace(text=detail.text)
        elif not face.number and RANK.fullmatch(key) and RANKS.fullmatch(plain(detail.text)):
            face = face._replace(number=plain(detail.text))
        else:
            continue
        details.remove(detail)
    return face, details


def _with_details(face: Face, details: Sequence[Detail]) -> Face:
    """Add the details to a face. The first picture among them is its image, if it has none."""
    first = next((each for each in details if each.picture), None)
    if first and not face.image:
        face = face._replace(image=first.picture)
        details = [each for each in details if each is not first]
    return face._replace(details=tuple(details))
