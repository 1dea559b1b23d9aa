"""Private words are put into class lists in every way, and none comes out again.

The words are unknown to playpress, so only their place and their form can give them away. One that
is written exactly as a name is, just where a name stands, can be told from a name by nobody.
"""

import io
import re
from random import Random

import openpyxl
import pypdfium2
import pytest
from click.testing import CliRunner

from playpress import GameError
from playpress.cli import main
from playpress.content.lists.name_columns import name_choices
from playpress.content.lists.pupils import ClassList
from playpress.content.model.stored_file import GivenFile
from tests.content.saving import delimited, xlsx

PUPILS = [
    ("Mia", "Test"), ("Ben", "Staff"), ("Eva", "van der Proef"), ("Léo", "O'Essai"),
    ("Ida", "Kind"),
]  # fmt: skip
NAMES = [" ".join(pupil) for pupil in PUPILS]
AS_A_NAME = ["Zyx", "Zyxa Zyxb"]
UNLIKE_A_NAME = ["zyx", "Bad zyx", "Zyx 2", "ZYX!", "zyx@example.org", "Zyx: yes"]
PRIVATE = [*AS_A_NAME, *UNLIKE_A_NAME, "ZYX", "Zyx, severe", "Zyx\nZyx", "=Zyx", '"Zyx', "ZyxÃ©"]
SIGNS = [
    *(f"{{}}{sign}{{}}" for sign in ",;:/|\\=+&~#_*!?>\t\n，、→•"),
    *(f"{{}} {sign} {{}}" for sign in ",;:/|=+&-–—*·."),
    *("{}, {}", "{}. {}", "{}   {}", "{} -{}", "{}- {}", "{}--{}", "{} ({})", "{}({}", "{} [{}]"),
    *("{} {{{}}}", "{} <{}>", '{} "{}"', "{} '{}'", "{}（{}）", "{} *{}*", "({1}) {0}", "{1}: {0}"),
]
OTHER_HEADINGS = [
    "", "Notes", "Niveau", "DOB", "Parent's name", "Name of teacher", "Name (guardian)", "Username",
    "Middle name", "Guardian first name", "Full name", "Name", "Contact", "Status", "Zyx",
    "Zyx name",
]  # fmt: skip


def beside_a_name(rows, chance):
    row = chance.choice([row for row in rows if row and row[0].startswith(tuple(dict(PUPILS)))])
    place = chance.randrange(2 if row[0] in dict(PUPILS) else 1)
    if chance.random() < 0.2:
        row[place] += " " + chance.choice([*UNLIKE_A_NAME, "ZYX"])
    else:
        row[place] = chance.choice(SIGNS).format(row[place], chance.choice(PRIVATE[:-4]))


def in_a_title(rows, chance):
    title = chance.choice(["Class 3 {}", "{}:", "# {}", "Teacher: {}", "Mrs {}", "{} group"])
    rows.insert(0, [title.format(chance.choice(AS_A_NAME))])


def in_a_title_apart(rows, chance):
    rows[:0] = [[chance.choice(PRIVATE)], []]


def over_groups(rows, chance):
    gap, words = chance.choice([([[]], PRIVATE), ([], UNLIKE_A_NAME), ([], ["Zyx"])])
    for place in (-2, -6 - len(gap)):
        rows[place:place] = [*gap, [chance.choice(words)]]


def in_a_footer(rows, chance):
    rows += chance.choice([[[], [chance.choice(PRIVATE)]], [[chance.choice(UNLIKE_A_NAME)]]])


def in_a_second_list(rows, chance):
    heading = chance.choice(
        [["Parents"], ["Zyx"], ["Staff:"], ["Helper", "Phone"], ["Contact name"]]
    )
    rows += [[], heading, ["Zyxa Zyxb", "0123"][: len(heading)], ["Zyxc Zyxd"]]


def in_an_adults_line(rows, chance):
    line = chance.choice(
        ["Mr Zyx", "Zyxa Zyxb (teacher)", "Zyx - TA", "Teacher: Zyx", "Zyx (left)"]
    )
    rows.insert(chance.randint(len(rows) - 4, len(rows)), [line])


def in_a_column(rows, chance):
    place, heading = chance.randint(0, len(rows[0])), chance.choice(OTHER_HEADINGS)
    has_header = not rows[0][0].startswith("Mia")
    for number, row in enumerate(rows):
        row.insert(place, heading if has_header and not number else chance.choice(PRIVATE))


def in_a_row_of_another_status(rows, chance):
    heading, usual, others = chance.choice(
        [
            ("Role", "Student", ["Teacher", "Parent", "Zyx"]),
            ("Enrolment status", "Active", ["Withdrawn", "Left", "Zyx"]),
            ("Leaving date", "", ["01/02/2025"]),
            ("Zyx", "", ["Teacher", "Withdrawn"]),
        ]
    )
    stranger = [*["Zyx"] * len(rows[0]), chance.choice(others)]
    has_header = not rows[0][0].startswith("Mia")
    for number, row in enumerate(rows):
        row.append(heading if has_header and not number else usual or "Pupil" * (not has_header))
    rows.insert(chance.randint(1, len(rows)), stranger)


def saved(rows, chance):
    form = chance.choice(["xlsx", "csv", "csv", "typed", "lined up"])
    if form == "xlsx":
        return GivenFile("class.xlsx", as_a_workbook(rows, chance))
    if form == "csv":
        text = delimited(rows, delimiter=chance.choice(",;\t")).decode()
        return GivenFile("class.csv", text.encode(chance.choice(["utf-8", "utf-16"])))
    # Where nothing is quoted, a new line in a cell is a new entry to any reader.
    rows = [[cell.replace("\n", " / ") for cell in row] for row in rows]
    lines = ("".join(c.ljust(40) for c in r) if form == "lined up" else "\t".join(r) for r in rows)
    return GivenFile("class.txt", "\n".join(line.rstrip() for line in lines).encode())


def as_a_workbook(rows, chance):
    other = chance.choice([[["Name"], ["Zyx"]], [["Zyx"], ["Zyx"]], [["zyx", "1"]]])
    sheets = [("Sheet1", rows), ("Zyx", other)][: chance.randint(1, 2)]
    book = openpyxl.load_workbook(io.BytesIO(xlsx(dict(sheets))))
    sheet = book["Sheet1"]
    if chance.random() < 0.3:
        sheet.append(["Zyx"] * sheet.max_column)
        sheet.row_dimensions[sheet.max_row].hidden = True
    if chance.random() < 0.3:
        for row in range(1, len(rows) + 1):
            sheet[f"H{row}"] = "Zyx" if row > 1 else "Pupil name"
        sheet.column_dimensions["H"].hidden = True
    if sheets[1:] and chance.random() < 0.5:
        book.move_sheet("Zyx", -1)
        book["Zyx"].sheet_state, book.active = "hidden", 1
    book.save(file := io.BytesIO())
    return file.getvalue()


def class_list(seed):
    """Give a list with private words in it, and the columns that its teacher would choose."""
    chance = Random(seed)
    header, columns = chance.choice(
        [([], ""), (["Name"], ""), (["Pupil"], ""), (["Forename", "Surname"], ""), ([], "first")]
    )
    is_split = bool(header[1:] or columns)
    rows = [list(pupil) if is_split else [" ".join(pupil)] for pupil in PUPILS]
    rows[:0] = [list(header)] if header else []
    way = chance.choice([beside_a_name] * 3 + [in_a_column, in_a_row_of_another_status, None])
    if way:
        way(rows, chance)
    if not way or chance.random() < 0.3:
        around = [in_a_title, in_a_title_apart, over_groups, in_a_footer, in_a_second_list]
        chance.choice([*around, in_an_adults_line])(rows, chance)
    chosen = ["column A=first", "column B=last"] if columns and way is not in_a_column else []
    return saved(rows, chance), chosen


@pytest.mark.parametrize(
    "seeds", [range(800), pytest.param(range(800, 30_000), marks=pytest.mark.full)], ids=str
)
def test_a_list_gives_its_pupils_or_is_refused_and_no_finding_has_a_private_word(seeds):
    read = 0
    for seed in seeds:
        file, chosen = class_list(seed)
        try:
            pupils, findings = ClassList(file, name_choices(chosen)).pupils(2)
        except GameError as refusal:
            findings = refusal.findings
        else:
            read += 1
            names = [pupil.name for pupil in pupils]
            assert names == NAMES, seed
        assert not re.search("(?i)zyx|Mia|Essai", repr(findings)), seed
    assert read > len(seeds) / 5  # for refusing everything would keep every secret too


@pytest.mark.parametrize("seed", range(12))
def test_no_private_word_reaches_any_page_file_or_message(tmp_path, seed):
    file, chosen = class_list(seed)
    (tmp_path / file.name).write_bytes(file.content)
    out = tmp_path / "out"
    words = ["handouts", "just-go", "--names", str(tmp_path / file.name), "--out", str(out)]
    words += [f"--name-columns={each}" for each in chosen]
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    said = [result.output, *map(str, out.rglob("*"))]
    for written in filter(lambda path: path.is_file(), out.rglob("*")):
        if written.suffix != ".pdf":
            said.append(written.read_text(encoding="utf-8"))
            continue
        with pypdfium2.PdfDocument(written) as pdf:
            said.append(str(pdf.get_metadata_dict()))
            said += [page.get_textpage().get_text_range() for page in pdf]
    assert "zyx" not in " ".join(said).lower()
    assert ("Ida Kind" in " ".join(said)) == (result.exit_code == 0)
