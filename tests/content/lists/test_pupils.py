"""A class list gives names, and nothing else."""

import io
import re
import time
from contextlib import suppress

import openpyxl
import pytest

from playpress import GameError
from playpress.content.lists.name_columns import name_choices
from playpress.content.lists.pupils import ClassList
from playpress.content.model.options import OptionError
from playpress.content.model.stored_file import GivenFile
from tests.content.saving import xlsx, zipped

BOTH = ["Mia Test", "Tom Trial"]


def read(content, columns="", name=None):
    name = name or ("class.txt" if isinstance(content, str) else "class.xlsx")
    file = GivenFile(name, content.encode() if isinstance(content, str) else content)
    return ClassList(file, name_choices(filter(None, columns.split(",")))).pupils(2)


def names_in(content, columns="", name=None):
    return [pupil.name for pupil in read(content, columns, name)[0]]


def refusal_of(content, columns=""):
    with pytest.raises(GameError, match="names-unclear") as refusal:
        read(content, columns)
    return str(refusal.value)


@pytest.mark.parametrize("name", ["class.txt", "class.csv"])
@pytest.mark.parametrize(
    "content",
    [
        "Mia Test\nTom Trial",
        "Mia Test,\r\nTom Trial,\r\n",
        "Mia Test\n\nTom Trial\n\n",
        "Our class:\n1. Mia Test\n2. Tom Trial\n",
        "Robins\n• Mia Test\n• Tom Trial\n",
        "1 Mia Test\n2 Tom Trial\n2 pupils\n",
        "1\tMia Test\n2\tTom Trial\n",
        "1,Mia Test\n2,Tom Trial\n",
        "40217,Mia Test\n9315508,Tom Trial\n",
        "S40217\tMia Test\nS40218\tTom Trial\n",
        "Robins\n\nMia Test\nTom Trial\n",
        "# Robins\nMia Test\nTom Trial\n",
        "Class List\n----------\nMia Test\nTom Trial\nTotal: 2\n",
        "Hill Primary School\nYear 2 Robins\nTeacher: Mrs Head\n\nMia Test\nTom Trial\n",
        "Mrs Head's class\nMia Test\nTom Trial\n",
        "CE1 - Mme Essai\na) Mia Test\nb) Tom Trial\n",
        "Child,Mother\nMia Test,Eva\nTom Trial,Ida\n",
        "Klasse 3b\nMia Test\nTom Trial\n",
        "Class 2C\nMia Test (inhaler)\nTom Trial *\n",
        "Mia Test - inhaler\nTom Trial–EAL\n",
        'Mia "Mimi" Test\nTom Trial <tom@example.org>\nEva Head (teacher)\n',
        "**Mia Test**\n**Tom Trial**\n",
        "Students\nMia Test\nTom Trial\n",
        "Name:\nMia Test\nTom Trial\n",
        "UPN,Legal Surname,Legal Forename,Preferred Forename\n11,Test,Mia,M\n12,Trial,Tom,T\n",
        "Klasse 3b\n\nNr.;Name;Vorname;Geburtsdatum\n1;Test;Mia;01.02.2019\n2;Trial;Tom;\n",
        "Nom de famille;Prénom de l'élève;Niveau\nTest;Mia;CE1\nTrial;Tom;CE1\n",
        "Apellidos,Nombre,Nombre del tutor\nTest,Mia,Eva\nTrial,Tom,Leo\n",
        "Cognome\tNome\nTest\tMia\nTrial\tTom\n",
        "Nazwisko,Imię\nTest,Mia\nTrial,Tom\n",
        "Family names,Given names,Birthdays\nTest,Mia,1 May\nTrial,Tom,2 June\n",
        "Forename,Surname,Preferred name\nMia,Test,Bee\nTom,Trial,Ace\n",
        "ID,Last name,First name\n1,Test,Mia\n2,_,Tom Trial\n",
        "Name,Surname\nMia,Test\nTom,Trial\n",
        "sourcedId,givenName,familyName\na1,Mia,Test\na2,Tom,Trial\n",
        "Parent name,Student,Student name\nEva,1001,Mia Test\nLeo,1002,Tom Trial\n",
        "Pupil name,Relation,Forename,Surname\nMia Test,Aunt,Eva,Old\nTom Trial,Uncle,Leo,Elder\n",
        "Pupil,Reading age\nMia Test,7\nTom Trial,\n",
        "Pupil,Year\nMia Test,1\nTom Trial,3\n\nSent by the office\nTotal: 2\n",
        "Name:,Mrs Head\nClass:,2C\nName,Age\nMia Test,7\nName,Age\nTom Trial,7\n",
        "Pupil,,Home\nForename,Surname,Phone\nMia,Test,0123\n,,\nTom,Trial,0124\n",
        "Name,Role\nEva Head,Teacher\nMia Test,Student\nTom Trial,Student\n",
        "Name,Active\nEva Gone,no\nMia Test,yes\nTom Trial,yes\n",
        "Name,Notes\nMia Test,\nTom Trial,glasses\n",
        "Last Name,First Name,Quiz\nPoints,,10\nTest,Mia,9\nTrial,Tom,8\n2 pupils,,\n",
        "name,level\nMia Test,2\n\nTom Trial,\n",
        "name\tlongName\tforeName\nTestMia\tTest\tMia\nTriaTom\tTrial\tTom\n",
        'Full name,Last name,First name\n"Test, Mia",Test,Mia\n"Trial, Tom",Trial,Tom\n',
        "| Name | Born |\n|---|---|\n| Mia Test | 2019 |\n| Tom Trial | 2018 |\n",
        "Needs     Name        Born\nGlasses   Mia Test    2019\nNone      Tom Trial   2018\n",
        "Last name First name Date of birth\nTest Mia 2 May 2019\nTrial Tom 01/02/19\n",
    ],
)
def test_an_ordinary_list_needs_no_option(content, name):
    pupils, _ = read(content, name=name)
    assert [(pupil.name, pupil.level) for pupil in pupils] == [(each, 2) for each in BOTH]


@pytest.mark.parametrize(
    "names",
    [
        ["Mia", "Mia B.", "Mary Jane", "AJ", "T.J. Test", "Staff", "Lehrer", "Class", "Kind"],
        ["Mia van der Proef", "Seán O’Brien", "Tom Trial, Jr.", "Leo d'Essai", "Ali al-Test"],
        ["Mia Staff", "Tom Lehrer", "Eva Class", "Leo Kind", "Staff Ann", "Lehrer Jo"],
        ["Kim Min-jun", "Anne-Marie St. John", "Nguyễn Thị Mỹ", "Jan van 't Hof", "Ida McTest"],
        ["李明", "山田 太郎", "ליאת כהן", "محمد علي", "प्रिया शर्मा", "ნინო", "Ада", "Mia"],
        ["TEST Mia", "DE LA PREUVE Jean-Luc", "ESSAI Léa"],
        ["MIA TEST", "JOSÉ DE LA PRUEBA"],
        ["mia", "tom trial", "eva b"],
        ["Pupil 1", "Pupil 2", "Pupil A"],
    ],
)
@pytest.mark.parametrize("header", ["", "Name\n"])
def test_names_of_every_sort_are_printed_as_they_are_typed(names, header):
    assert names_in(header + "\n".join(names)) == names


@pytest.mark.parametrize("quote", ['"', ""])
def test_surnames_may_come_first_under_a_heading(quote):
    names = ["Staff, Mia", "van der Proef, Tom B.", "Class, Eva", "Kind, Jr., Leo"]
    assert names_in("Name\n" + "".join(f"{quote}{n}{quote}\n" for n in names)) == names


def test_no_pupil_is_dropped_for_their_surname():
    surnames = ["Kind", "Staff", "Lehrer", "Class", "Total", "Miss", "Page", "Student", "Nuts"]
    rows = "".join(f"{surname},Mia\n" for surname in surnames)
    wanted = [f"Mia {surname}" for surname in surnames]
    assert names_in("Surname,Forename\n" + rows) == wanted
    assert names_in(rows, "column A=last,column B=first") == wanted


def test_a_blank_among_lined_up_columns_shifts_nothing():
    text = "Set       Name      Needs\nLions     Mia Test  Glasses\n          Tom Trial  Stammer\n"
    assert names_in(text.replace("Tom Trial ", "Tom      ")) == ["Mia Test", "Tom"]
    assert "row 3" in refusal_of(text)


def word_table(*rows):
    """A document with a table, whose cells have a | between their paragraphs. All of it is bold."""
    site = "http://schemas.openxmlformats.org"
    paragraph = "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>{}</w:t></w:r></w:p>".format
    cells = (("".join(map(paragraph, cell.split("|"))) for cell in row) for row in rows)
    table = "".join(f"<w:tr><w:tc>{'</w:tc><w:tc>'.join(row)}</w:tc></w:tr>" for row in cells)
    links = f'<Relationships xmlns="{site}/package/2006/relationships">{{}}</Relationships>'.format
    sort = f"{site}/officeDocument/2006/relationships/officeDocument"
    return zipped(
        {
            "_rels/.rels": links(f'<Relationship Id="a" Type="{sort}" Target="word/text.xml"/>'),
            "word/_rels/text.xml.rels": links(""),
            "word/text.xml": f'<w:document xmlns:w="{site}/wordprocessingml/2006/main" '
            f'xmlns:r="{site}/r"><w:body><w:tbl>{table}</w:tbl></w:body></w:document>',
        }
    )


def test_a_table_in_word_is_read_but_a_remark_under_a_name_is_refused():
    rows = [["Name", "Age"], ["Mia Test", "7"], ["Tom Trial", "8"]]
    assert names_in(word_table(*rows), name="class.docx") == BOTH
    with pytest.raises(GameError, match="not just a name: row 4"):
        read(word_table(*rows, ["Eva Essai|Stammer", "7"]), name="class.docx")


def test_a_dutch_name_keeps_its_infix():
    rows = [["Achternaam", "Tussenvoegsel", "Roepnaam"], ["Proef", "van der", "Mia"]]
    assert names_in(xlsx({"Groep 4": rows})) == ["Mia van der Proef"]


@pytest.mark.parametrize(
    "content",
    ["Mia\t1\nTom\t3\n", "Mia;1\nTom;3\n", "Mia - 1\nTom, 3", "Naam,Niveau\nMia,1\nTom,3"],
)
def test_a_level_beside_a_name_is_a_level(content):
    assert [(p.name, p.level) for p in read(content)[0]] == [("Mia", 1), ("Tom", 3)]


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ("Mia, Migraine\nTom, Stammer\n", "rows 1–2"),
        ("Mia\nTom\nEva, Stammer\nLeo\n", "row 3"),
        ("Name\nMia Test, Bee stings\nTom Trial\n", "row 2"),
        ("Name\nMia Test, Stammer\nTom Trial\n", "row 2"),
        ("Name\nMia, Asthma\nTom, Eczema\n", "rows 2–3"),
        ("Name\nMia Test, Migraine\nTom Trial, Stammer\n", "rows 2–3"),
        ("Lions - Mia\nLions - Tom\n", "rows 1–2"),
        ("Teacher:\nEva Head\nMia Test\n", "row 1"),
        ("Mia Test\nStaff\nEva Head\n", "row 2"),
        ("Mia\nBen: Stammer\n", "row 2"),
        ("Mia (right)\nTom (left)\nEva (TA)\n", "rows 2–3"),
        ("王一\n李二 近视\n张三\n", "row 2"),
        ("علي حسن\nمنى عمر لا تسمع جيدا\nهدى سعيد\n", "row 2"),
        ("Mia Test,Name,Stammer\nTom Trial,Other,None\n", "rows 1–2"),
        ("Mia,First,Stammer\nTom,Second,None\n", "rows 1–2"),
        ("Mia Test\nTom Trial OCD\n", "row 2"),
        ("Mia Test\nTom Trial 01.02.2019\nEva Essai\n", "row 2"),
        ('Name,Age\n"Mia Test\nStammer",7\nTom Trial,7\n', "row 2"),
        ("Slow readers\nMia\nTom\n\nFast readers\nEva\nLeo\n", "row 5"),
        ("Lions\nMia\nTom\n\nTigers\nEva\nLeo\n", "row 5"),
        ("Lions\nMia Test\nTom Trial\nTigers\nEva Essai\nLeo Proef\n", "rows 1, 4"),
        ("Oak Class\nMia Test\nTom Trial\n", "row 1"),
        ("- Mia\n- Tom\nTigers\n- Eva\n", "row 3"),
        ("- Mia\n  - Stammer\n- Tom\n", "row 2"),
        ("Mia\nTom\n## Helpers\nEva\n", "row 3"),
        ("Mia\nTom\nMrs Head\n", "row 3"),
        ("Name,Class\nMia Test,2C\nTigers,\nTom Trial,2C\n", "row 3"),
        ("Name,Medical\nMia Test,\nTom Trial,\n\nEmergency contacts,\nEva Test,0123\n", "row 5"),
        ("Name,Status\nMia Test,Active\nTom Trial,Excluded\n", "row 3"),
        ("Name,Born\nTest, Mia,2019\nTom Trial,2018\n", "row 2"),
        ("Surname Forename DOB\nTest Mia 1/2/19\nTrial Tom Leo 3/4/19\n", "row 3"),
        ("Name,Name\nMia,Eva\n", "row 2"),
        ("Name,Contact,First name,Last name\nMia Test,Aunt,Eva,Old\n", "row 2"),
        ("Mia Test,Student,Stammer\nTom Trial,Student,None\n", "rows 1–2"),
    ],
)
def test_what_could_be_something_else_is_refused_by_its_row_and_not_quoted(content, rows):
    said = refusal_of(content)
    assert re.search(f"(: |in ){rows}\\.", said), said
    assert not re.search("Mia|Tom|Eva|Stammer|Tigers|Student", said)


@pytest.mark.parametrize(
    "content",
    [
        "Test\tMia\t01/02/2019\nTrial\tTom\t03/04/2019\n",
        "Test, Mia\nTrial, Tom\n",
        "Class 2C\n7;Test;Mia\n8;Trial;Tom\n",
        "Test    Mia   01/02/2019\nTrial   Tom   03/04/2019\n",
        "Test Mia 01/02/2019\nTrial Tom 3 May 19\n",
        "Cyfenw,Enw,Ganwyd\nTest,Mia,2019\nTrial,Tom,2018\n",
        xlsx({"Sheet": [["Test", "Mia", "Stammer"], ["Trial", "Tom", ""]]}),
    ],
    ids=lambda content: content[:12] if isinstance(content, str) else "workbook",
)
def test_the_option_that_a_refusal_offers_gives_the_names(content):
    offered = re.findall('--name-columns "(.*?)"', refusal_of(content))
    assert names_in(content, offered[-1]) == BOTH


@pytest.mark.parametrize(
    "content",
    [
        "Mia, Tom, Eva, Leo",
        "Mia, Tom, Eva, Ida, Leo Asthma",
        "Name,Name\nMia,Tom\nEva,Leo",
        "Girls,Boys\nMia,Tom\nEva,ADHD",
    ],
)
def test_no_column_is_offered_that_would_lose_the_rest_of_the_class(content):
    said = refusal_of(content)
    assert "one name on each line" in said
    assert "--name-columns" not in said


def test_a_pupil_with_no_note_is_no_heading():
    assert names_in("Name,Notes\nMia Test,\nTom Trial,shy\nEva Essai,tall\n")[:2] == BOTH


def test_columns_are_chosen_by_their_headings_too():
    pupils, _ = read("Who,Set,Name\nMia Test,1,Eva\nTom Trial,3,Leo\n", "who=name,Set=level")
    assert [(p.name, p.level) for p in pupils] == [("Mia Test", 1), ("Tom Trial", 3)]


def test_choosing_columns_lets_no_remark_or_adult_through():
    assert "row 2" in refusal_of("Mia,7\nTom has a stammer,7\nEva,8\n", "column A=name")
    assert "row 2" in refusal_of("Mia,Student\nEva,Cook\nTom,Student\n", "column A=name")
    assert "where the pupils' names are" in refusal_of("Mia,7\nTom,7\n", "column F=name")


@pytest.mark.parametrize("columns", ["column A=age", "A=name,B=last", "A=first,A=last", "A,B"])
def test_roles_that_make_no_name_are_refused(columns):
    with pytest.raises(OptionError):
        name_choices(columns.split(","))


def test_those_who_have_left_and_test_students_get_no_sheet_and_their_rows_are_named():
    pupils, findings = read(
        'Student,ID,Status\n  Points Possible,,\n"Test, Mia",1,Enrolled\n"Gone, Eva",2,Left\n'
        '"Trial, Tom",3,Enrolled\n"Student, Test",4,Enrolled\n'
    )
    assert [pupil.name for pupil in pupils] == ["Test, Mia", "Trial, Tom"]
    assert "rows 2, 4, 6" in next(found.message for found in findings if found.code == "row-unused")


def test_a_title_that_could_be_a_pupil_is_named_by_its_row():
    pupils, [found] = read("Mia\n\nTom\nEva\nLeo\n")
    assert (len(pupils), found.code, found.row) == (3, "row-unused", 1)


def test_what_a_workbook_hides_is_not_read():
    rows = [["Name", "Name"], ["Old", "Mia Test"], ["Older", "Eva Gone"], ["Oldest", "Tom Trial"]]
    book = openpyxl.load_workbook(io.BytesIO(xlsx({"Last year": [["Name"], ["Leo"]], "Now": rows})))
    book["Last year"].sheet_state = "hidden"
    book["Now"].column_dimensions["A"].hidden = book["Now"].row_dimensions[3].hidden = True
    book.active = 1
    book.save(file := io.BytesIO())
    assert names_in(file.getvalue()) == BOTH


def test_of_several_sheets_of_names_only_one_that_is_called_the_pupils_is_read():
    adults, children = [["Name"], ["Eva Head"]], [["Name"], *([name] for name in BOTH)]
    assert names_in(xlsx({"Helpers": adults, "Pupils": children})) == BOTH
    assert names_in(xlsx({"About": [["Sent on 1 May."]], "Robins": children})) == BOTH
    assert "2 sheets" in refusal_of(xlsx({"Helpers": adults, "Robins": children}))


@pytest.mark.parametrize("filler", [" ", " (", "“", ",", "a"])
def test_an_endless_line_is_dealt_with_quickly(filler):
    began = time.process_time()
    with suppress(GameError):
        read(f"Mia{filler * 50_000}x\nTom")
    assert time.process_time() - began < 3


@pytest.mark.parametrize("lines", [1001, 9000])
def test_too_long_a_list_is_refused(lines):
    with pytest.raises(GameError, match="1,000 pupils"):
        read("Mia Test\n" * lines)


@pytest.mark.parametrize(
    ("content", "row"),
    [
        ("Mia Test\nTom Trial Laktoseintoleranz", 2),
        ("Mia Test\nTom Trial Disléxico", 2),
        ("Mia Test\nTom Trial K", 2),
        ("MIA SEN\nTOM TRIAL LAC", 2),
        ("Mia Test\nEva Trial (Tom's mum)", 2),
        ("Wrens - Mia Test\nLarks - Tom Trial\nTits - Eva Essai", 1),
        ("Table 1 - Mia\nTable 2 - Tom\nGold - Eva", 1),
        ("Name,Level,Phone\nMia Test,1,\nTom Trial,2,\n,,\nEva Trial,,0123", 5),
    ],
)
def test_a_need_a_group_or_a_parent_that_is_typed_like_a_name_is_refused(content, row):
    assert f"row {row}:" in refusal_of(content)


@pytest.mark.parametrize(
    "content",
    [
        "Your name,Your child's name\nEva Test,Mia Test\nIda Trial,Tom Trial",
        "Child,Book,Home\nMia Test,Red,With gran\nTom Trial,Gold,",
        "Name,Father's job\nMia Test,Teacher\nTom Trial,Cook",
        "Last name,First name,Quiz\nDate,,3 May\nTest,Mia,4\nTrial,Tom,5",
    ],
)
def test_the_pupils_of_a_form_or_a_mark_book_are_found(content):
    assert names_in(content, name="class.csv") == BOTH


def test_names_that_only_sound_like_remarks_are_kept():
    names = ["Asma Bautista", "Mia T", "Mary Ann K", "Rex Forder", "Ida Date"]
    assert names_in("\n".join(names)) == names


@pytest.mark.parametrize(
    "content", ["Mia, Eva, Ida, Tom, Leo", "Girls\tBoys\nMia\tTom\nEva\tLeo\nIda"]
)
def test_names_may_stand_side_by_side(content):
    assert names_in(content) == ["Mia", "Eva", "Ida", "Tom", "Leo"]
