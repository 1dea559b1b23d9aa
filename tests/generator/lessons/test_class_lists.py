"""A class list gives names, and nothing else."""

import tempfile
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from playpress import GameError
from playpress.cli import main
from playpress.lessons.class_list import read_names
from playpress.lessons.name_headings import name_part
from tests.content.saving import delimited, save, xlsx

MARKER = "zyxmark"
BOTH = ["Mia Test", "Tom Trial"]


def pupils_in(folder, content, name="class.csv"):
    return read_names(save(folder, {name: content}) / name, 2)


@pytest.mark.parametrize(
    "content",
    [
        "UPN,Legal Surname,Legal Forename,Preferred Forename\n11,Test,Mia,M\n12,Trial,Tom,T\n",
        "Klasse 3b\n\nNr.;Name;Vorname;Geburtsdatum\n1;Test;Mia;01.02.2019\n2;Trial;Tom;\n",
        "Nom de famille;Prénom de l'élève;Niveau\nTest;Mia;CE1\nTrial;Tom;CE1\n",
        "Apellidos,Nombre,Nombre del tutor\nTest,Mia,Eva\nTrial,Tom,Leo\n",
        "Cognome\tNome\nTest\tMia\nTrial\tTom\n",
        "Nazwisko,Imię\nTest,Mia\nTrial,Tom\n",
        "sourcedId,givenName,familyName\na1,Mia,Test\na2,Tom,Trial\n",
        "Parent name,Student,Student name\nEva,1001,Mia Test\nLeo,1002,Tom Trial\n",
        "Pupil,Year\nMia Test,1\nTom Trial,3\n\nPrinted by the office\nTotal: 2\n",
        "Class 2C\nMia Test (inhaler)\nTom Trial *\n",
        'name\n"Mia Test, needs an inhaler"\nTom Trial - EAL <tom@example.org>\n',
        "Name,Role\nEva Head,Teacher\nMia Test,Student\nTom Trial,Student\n",
        "Name,Medical\nMia Test,\nTom Trial,\n\nEmergency contacts,\nEva Test,0123\n",
        "Last Name,First Name,Quiz\nPoints,,10\nTest,Mia,9\nTrial,Tom,8\n2 pupils,,\n",
        "name,level\nMia Test,2\n\nTom Trial,\n",
        "name\tlongName\tforeName\nTestMia\tTest\tMia\nTriaTom\tTrial\tTom\n",
        'Alumno/a,Primer apellido,Nombre\n"Test, Mia",Test,Mia\n"Trial, Tom",Trial,Tom\n',
        "Our class:\n1. Mia Test\n2. Tom Trial\n",
    ],
)
def test_the_names_are_found_and_no_other_column_sets_the_level(tmp_path, content):
    pupils, _ = pupils_in(tmp_path, content)
    assert [(pupil.name, pupil.level) for pupil in pupils] == [(name, 2) for name in BOTH]


def test_a_dutch_name_keeps_its_infix(tmp_path):
    book = xlsx(
        {"Groep 4": [["Achternaam", "Tussenvoegsel", "Roepnaam"], ["Proef", "van der", "Mia"]]}
    )
    assert pupils_in(tmp_path, book, "a.xlsx")[0][0].name == "Mia van der Proef"


@pytest.mark.parametrize(
    "content", ["Mia\t1\nTom\t3\n", "Mia;1\nTom;3\n", "Naam,Niveau\nMia,1\nTom,3"]
)
def test_a_level_beside_a_name_is_a_level(tmp_path, content):
    assert [(p.name, p.level) for p in pupils_in(tmp_path, content)[0]] == [("Mia", 1), ("Tom", 3)]


@pytest.mark.parametrize(
    ("content", "choices"),
    [
        ("Name,Name\nMia,Eva\n", 'column A ("Name") and column B ("Name")'),
        ("Code,Alias,DOB,Year\nx,Mia,,1\n", 'column B ("Alias")'),
        ("Mia,Test,inhaler\nTom,Trial,\n", "column A, column B and column C"),
        ("Mia, Asthma\nTom\n", "column A and column B"),
        ("Mia Test - inhaler\nTom Trial\n", "column A and column B"),
    ],
)
def test_an_unclear_list_is_refused_with_its_choices_and_none_of_its_cells(
    tmp_path, content, choices
):
    with pytest.raises(GameError, match="names-unclear") as refusal:
        pupils_in(tmp_path, content)
    assert choices in str(refusal.value)
    assert "Mia" not in str(refusal.value)


def test_a_line_that_is_left_out_is_named_by_its_row(tmp_path):
    pupils, [found] = pupils_in(tmp_path, "Mia\n\nTom\nEva\nLeo\n")
    assert (len(pupils), found.code, found.row) == (3, "row-unused", 1)


HEADINGS = st.sampled_from(
    ["", "Notes", "level", "Niveau", "DOB", "Parent's name", "Name of teacher", "Name (guardian)",
     "Middle name", "Username", "Guardian first name", "Full name", "Name", "Surname", "Forename"]
) | st.text(max_size=12).filter(str.isprintable)  # fmt: skip
CELLS = st.sampled_from(
    ["{}", "{}, severe", "A {}", "1 {}", "CafÃ© {}", "{}é", "={}", "{}\nmore", '"{}']
)


@st.composite
def class_lists(draw):
    rows = [["Forename", "Surname"], ["Mia", "Test"], ["Tom", "Trial"]]
    for heading in draw(st.lists(HEADINGS, min_size=1, max_size=4)):
        place = draw(st.integers(0, len(rows[0])))
        for number, row in enumerate(rows):
            row.insert(place, draw(CELLS).format(MARKER.title()) if number else heading)
    if draw(st.booleans()) and not any(map(name_part, rows[1])):
        rows = rows[1:]
    if draw(st.booleans()):
        return "class.xlsx", xlsx({"Sheet": rows})
    how = {"delimiter": draw(st.sampled_from(",;\t"))}
    try:
        return "class.csv", delimited(rows, draw(st.sampled_from(["utf-8", "cp1252"])), **how)
    except UnicodeEncodeError:
        return "class.csv", delimited(rows, **how)


@settings(max_examples=300)
@given(class_lists())
def test_no_other_cell_is_in_any_pupil_or_finding(listed):
    with tempfile.TemporaryDirectory() as folder:
        try:
            pupils, findings = pupils_in(Path(folder), listed[1], listed[0])
            assert [pupil.name for pupil in pupils] == BOTH
        except GameError as refusal:
            findings = refusal.findings
    assert MARKER not in repr(findings).lower()


@settings(max_examples=8)
@given(class_lists())
def test_no_other_cell_reaches_any_page_file_or_message(listed):
    with tempfile.TemporaryDirectory() as folder:
        file, out = save(Path(folder), dict([listed])) / listed[0], Path(folder, "out")
        words = ["handouts", "just-go", "--names", str(file), "--out", str(out)]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        said = [result.output, *map(str, out.rglob("*"))]
        for written in out.rglob("*.pdf"):
            with pypdfium2.PdfDocument(written) as pdf:
                said += [
                    str(pdf.get_metadata_dict()),
                    *(p.get_textpage().get_text_range() for p in pdf),
                ]
    assert MARKER not in " ".join(said).lower()


def test_one_line_with_a_comma_is_pointed_at_without_its_words(tmp_path):
    (file := tmp_path / "class.txt").write_text("Ada\nBen\nCy, peanuts\nDi\n", encoding="utf-8")
    with pytest.raises(GameError, match="without a comma") as refusal:
        read_names(file, 2)
    assert (refusal.value.findings[0].row, "peanuts" in str(refusal.value)) == (3, False)
