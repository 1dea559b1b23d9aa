"""What the headings of other people's tables of cards usually mean."""

import re
from collections.abc import Mapping

from playpress.content.files.spelling import heading_key, tidy


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(heading_key, words.split()))


TITLES = _keys("""
    cardname cardtitle card cards nom nombre nome naam navn namn nazwa titel titre titulo titolo
    karte kartenname carte carta item itemname название имя 名前 名称
""")
QUESTIONS = _keys("""
    question questions q questiontext mcq term terms word words vocab vocabulary phrase expression
    prompt clue riddle concept keyword kanji hanzi character front side1 sidea frage begriff wort
    vokabel vorderseite terme mot recto pregunta término palabra domanda parola pergunta palavra
    vraag woord fråga pytanie вопрос слово термин country state problem
""")
ANSWERS = _keys("""
    answer answers a correctanswer rightanswer correct solution response definition definitions
    def meaning meanings translation back side2 sideb antwort lösung bedeutung übersetzung
    rückseite réponse traduction verso respuesta definición significado traducción risposta
    definizione traduzione resposta tradução antwoord betekenis vertaling svar odpowiedź ответ
    перевод определение capital
""")
EXPLANATIONS = _keys("explanation description erklärung explication")
"""These are the answer only where no other column is."""
LANGUAGES = _keys("""
    english en french fr german de spanish es italian it portuguese pt dutch nl swedish danish
    norwegian finnish polish czech russian ru ukrainian greek latin turkish welsh irish chinese zh
    mandarin japanese ja korean arabic hebrew hindi englisch deutsch französisch spanisch latein
    anglais français allemand espagnol inglés español inglese italiano português nederlands engels
""")
ON_THE_FRONT = re.compile(r"(option|choice|answer)s?([a-f]|[1-6])?|[a-f]|hint|category|topic")
"""What belongs with a question, wherever its column stands."""
COUNTS = re.compile(
    r"amount|amt|duplication|duplicates?|dupes|copy|repeats?|times|howmany|frequency|freq|qt|qnt"
    r"|quant|cnt|(no|nr|num|number|amount|total|card|print)?(of)?(copies|count|quantity|qty)"
    r"|(no|nr|num|number|amount)?(of)?cards|(no|num|number|amount|count|copies)?(in|per)deck"
    r"|num|anzahl|menge|stuck|cantidad|copias|quantite|exemplaires|quantita|quantidade|aantal|antal"
)
USUAL = _keys("""
    no nr num index cost price type cardtype subtype kind class category set suit rank rarity
    faction element level tier effect effects ability abilities action power rules rulestext body
    cardtext flavor flavour flavortext flavourtext quote attack defense defence health hp speed
    strength damage mana energy points vp score art artwork img photo tags notes example reading
""")
"""Further headings by which a header is told from a row of data."""
SELF_EVIDENT = _keys("text body description cardtext rulestext")
"""Headings that would tell a player nothing."""
FLAVOUR = re.compile(r"flavou?r(text)?|quote|lore|fluff")


def is_heading(cell: str) -> bool:
    """Tell whether a cell is a word that tables of cards often have as a heading."""
    key = heading_key(cell)
    return key in TITLES | QUESTIONS | ANSWERS | LANGUAGES | USUAL or bool(COUNTS.fullmatch(key))


def question_and_answer(headings: Mapping[int, str]) -> tuple[int, int] | None:
    """Find the two columns of a table of flash cards among these, by their places."""
    keys = {place: heading_key(heading) for place, heading in headings.items()}

    def first(*sorts: frozenset[str], but: int | None = None) -> int | None:
        found = (place for sort in sorts for place, key in keys.items() if key in sort)
        return next((place for place in found if place != but), None)

    question = first(QUESTIONS - {"state", "country"}, LANGUAGES, QUESTIONS)
    answer = first(ANSWERS - {"a"}, ANSWERS, LANGUAGES, EXPLANATIONS, but=question)
    return None if question is None or answer is None else (question, answer)


def variable_name(heading: str) -> str:
    """Give the name by which a layout calls a column, such as `hit_points`."""
    return re.sub(r"[\s\-./]+", "_", tidy(heading).lower()).strip("_")
