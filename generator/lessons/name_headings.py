"""Tells from its heading what a column of a class list holds, in the common European languages.

A heading counts only if all of it is understood, so that "Parent's name" is nobody's name.
"""

import re
from enum import Enum, auto

from playpress.content.files.spelling import heading_key


class NamePart(Enum):
    """What a column holds of a pupil's name."""

    FIRST = auto()
    INFIX = auto()
    """Such as the Dutch `van der`."""
    LAST = auto()
    SECOND_LAST = auto()
    WHOLE = auto()
    PLAIN = auto()
    """Headed just `Name`: the whole of it, or the part that no other column has."""


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(heading_key(word) for word in words.split())})"


PUPIL = _any_of("""
    pupil pupils student students child childs children learner learners kid kids
    schüler schülerin schülerinnen schülers schülerinnenundschüler kind kindes
    élève élèves enfant alumno alumna alumnoa alumnos estudiante aluno aluna alunoa alunos
    alunno alunna alunni studente leerling leerlingen elev elever elevens oppilas oppilaan
    uczeń ucznia žák žáka tanuló μαθητής μαθητή ученик ученика учень учня
""")
OF_THE_PUPIL = f"(?:{_any_of('of ofthe des der del dela de do da dell dello van')}?{PUPIL})?"
PLAIN = _any_of("""
    name names namen nom noms nombre nombres nome naam navn namn nimi nazwa név nume ad
""")
FIRST = _any_of("""
    firstname firstnames first forename forenames givenname givennames given christianname fname
    vorname vornamen rufname prénom prénoms prénom1 primernombre primeironome nomepróprio voornaam
    roepnaam förnamn fornavn etunimi etunimet
    imię imiona jméno meno keresztnév utónév prenume ime adı
    όνομα имя імя
""")
LAST = _any_of("""
    lastname last longname surname familyname family lname nachname familienname zuname nomdefamille
    apellido apellidos primerapellido apellido1 apellidopaterno cognome cognoms sobrenome apelido
    achternaam familienaam efternamn etternavn efternavn sukunimi nazwisko příjmení priezvisko
    vezetéknév prezime priimek soyad soyadı επώνυμο фамилия прізвище
""")
WHOLE = _any_of("""
    fullname displayname vollständigername nomcomplet nombrecompleto nomecompleto nominativo
    volledigenaam ονοματεπώνυμο фио піб
""")
AND = _any_of("and und et y e en och og i a ja") + "?"
PARTS = {
    NamePart.FIRST: FIRST,
    NamePart.INFIX: _any_of("tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels"),
    NamePart.LAST: LAST,
    NamePart.SECOND_LAST: _any_of("segundoapellido apellido2 apellidomaterno"),
    NamePart.WHOLE: f"{WHOLE}|(?:{FIRST}|{LAST}|{PLAIN}){AND}(?:{FIRST}|{LAST}|{PLAIN})",
    NamePart.PLAIN: PLAIN,
}
VARIANTS = ("", "legal", "preferred", "chosen")
"""Where a list has several spellings of one part, the first of these is taken."""
PATTERNS = [
    (part, rank, re.compile(f"{OF_THE_PUPIL}{variant}(?:{words}){OF_THE_PUPIL}"))
    for rank, variant in enumerate(VARIANTS)
    for part, words in PARTS.items()
] + [(NamePart.PLAIN, 0, re.compile(PUPIL))]
LEVEL = re.compile(_any_of("niveau nivel livello nivå poziom taso úroveň szint"))
"""In some school systems these head the year group, so they count only over 1, 2 and 3."""
OTHER_HEADING = re.compile(
    _any_of("""
        id no nr number dob dateofbirth birthdate birthday age gender sex class year yeargroup
        grade group form reg email address phone notes note comment comments allergies level upn
        username klasse geburtsdatum geschlecht classe datedenaissance sexe curso grupo groep
    """)
)


ROLE = re.compile(_any_of("role roles rolle rol rôle ruolo type usertype funktion"))
ADULT = re.compile(
    _any_of("""
        teacher staff admin parent guardian aide assistant tutor instructor lehrer lehrkraft eltern
        enseignant professeur profesor docente leerkracht
    """)
)
"""How the role begins of someone who is no pupil."""
SUMMARY = re.compile(
    _any_of("""
        class year group total totals average mean date points printed teacher teachers staff
        parents emergency contacts mr mrs ms miss klasse anzahl summe gesamt klassenlehrer
        klassenlehrerin lehrer lehrerin lehrkraft classe effectif moyenne enseignant enseignante
        professeur clase curso grupo profesor profesora totale groep totaal leerkracht
    """)
)
"""The first word of a title, a sum or an adult's line among the names."""


def is_pupil_alone(heading: str) -> bool:
    """Tell whether a heading is just a word for a pupil, such as `Student`."""
    return bool(re.fullmatch(PUPIL, heading_key(heading)))


def name_part(heading: str) -> tuple[NamePart, int] | None:
    """Give the part of a name that a heading stands for, with its rank among the `VARIANTS`."""
    key = heading_key(heading)
    return next(((part, rank) for part, rank, words in PATTERNS if words.fullmatch(key)), None)
