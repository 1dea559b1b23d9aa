"""Each way that teachers keep a list gives its entries, and an unclear list is refused."""

import io
import json
import zipfile

import pytest

from playpress import GameError
from playpress.content.lists.sums import is_sum
from tests.content.lists.reading import as_cards, entries_of, offers, read
from tests.content.saving import xlsx

WORDS = [("because", ""), ("friend", ""), ("island", "")]
PAIRS = [("cat", "le chat"), ("dog", "le chien"), ("big house", "la grande maison")]
ASKED = [("Who, in 1969, went first?", "Armstrong"), ("What is H2O?", "Water"), ("Why?", "Because")]
QUIZ = [("Which flies?", "Bat", "Cod", "Bat", "Cow"), ("Which swims?", "Eel", "Ant", "Hen", "Eel")]
MATHS = "http://schemas.openxmlformats.org/officeDocument/2006/math"
KAHOOT = [
    "",
    "Question - max 120 characters",
    *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
    "Time limit (sec) – 5, 10, 20",
    "Correct answer(s) - choose at least one",
]
QUIZIZZ = (
    "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds\n"
    '"Text of the question\n(required)",Question Type,Text for option 1,,,The correct option,\n'
)


def lines(pattern, entries=PAIRS, between="\n"):
    return between.join(pattern.format(*entry, n=n) for n, entry in enumerate(entries, 1))


def quiz(pattern, between="\n\n"):
    """Writes each question {0}, with its choices {2} to {4}, and its right one's {letter}."""
    places = (entry[2:].index(entry[1]) for entry in QUIZ)
    return between.join(
        pattern.format(*entry, n=n, letter="ABC"[place], place=place + 1)
        for n, (entry, place) in enumerate(zip(QUIZ, places, strict=True), 1)
    )


def docx(*paragraphs):
    space = "http://schemas.openxmlformats.org"

    styles = {
        "!": "<w:b/>", "¡": '<w:b w:val="0"/>', "^": '<w:highlight w:val="yellow"/>',
        "%": '<w:color w:val="FF0000"/>', "$": '<w:color w:val="000000"/>',
        "_": '<w:u w:val="single"/>',
    }  # fmt: skip

    def run(text):  # whose first letter may give its style
        style = f"<w:rPr>{styles[text[0]]}</w:rPr>" if text[0] in styles else ""
        return f'<w:r>{style}<w:t xml:space="preserve">{text[bool(style) :]}</w:t></w:r>'

    body = "".join(f"<w:p>{''.join(map(run, each.split('|')))}</w:p>" for each in paragraphs)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as parts:
        parts.writestr(
            "_rels/.rels",
            f'<Relationships xmlns="{space}/package/2006/relationships"><Relationship Id="a" '
            f'Type="{space}/officeDocument/2006/relationships/officeDocument" '
            'Target="word/document.xml"/></Relationships>',
        )
        parts.writestr(
            "word/_rels/document.xml.rels",
            f'<Relationships xmlns="{space}/package/2006/relationships"/>',
        )
        parts.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{space}/wordprocessingml/2006/main" xmlns:r="{space}/r">'
            f"<w:body>{body}</w:body></w:document>",
        )
    return file.getvalue()


def alone(*questions):
    return [(question, WORKED_OUT.get(question, "")) for question in questions]


WORKED_OUT = {
    "What is 10 - 3?": "7",
    "What is 9 - 4?": "5",
    "2,5 + 1,5": "4",
    "7,25 - 0,5": "6,75",
    "3/4 - 1/4": "1/2",
}
READ = [
    # words
    ("words", "a.txt", "because\nfriend\n\nisland\n", WORDS),
    ("words", "a.txt", "1. because\n2. friend\n3. island", WORDS),
    ("words", "a.txt", "because, friend,,island,\n", WORDS),
    ("words", "a.txt", "because, friend,\nisland", WORDS),
    ("words", "a.csv", "because,friend,island\n", WORDS),
    ("words", "a.csv", "because,,\nfriend,,\nisland,,\n", WORDS),
    ("words", "a.txt", "# Week 3\n- because\n- friend\n- island", WORDS),
    ("words", "a.txt", "Spelling list\nbecause\nfriend\nisland", WORDS),
    ("words", "a.txt", "Week 1\nbecause\nfriend\n\nWeek 2\nisland", WORDS),
    ("words", "a.txt", "word\nwork\nname", alone("word", "work", "name")),
    ("words", "a.txt", "answer\nquestion\nkey\nback", alone("answer", "question", "key", "back")),
    ("words", "a.txt", "co-own\nfriend\nre-enter", alone("co-own", "friend", "re-enter")),
    (
        "words",
        "a.txt",
        "Who, then, won?\nName a fruit.\nWhy?",
        alone("Who, then, won?", "Name a fruit.", "Why?"),
    ),
    ("words", "a.txt", "Spell: cat\nSpell: dog", alone("Spell: cat", "Spell: dog")),
    (
        "words",
        "a.txt",
        "What is 10 - 3?\nWhat is 9 - 4?",
        alone("What is 10 - 3?", "What is 9 - 4?"),
    ),
    (
        "words",
        "a.txt",
        "3 + ? = 5\n_ + 2 = 9\n2x + 3 = 11",
        [("3 + ? = 5", "2"), ("_ + 2 = 9", "7"), ("2x + 3 = 11", "")],
    ),
    ("words", "a.csv", "2,5 + 1,5\n7,25 - 0,5", alone("2,5 + 1,5", "7,25 - 0,5")),
    (
        "words",
        "a.txt",
        "8 kg - 1 kg\n£5 - £2\n3/4 - 1/4",
        alone("8 kg - 1 kg", "£5 - £2", "3/4 - 1/4"),
    ),
    ("words", "a.txt", "train\nplay\nsn__l - snail", [*alone("train", "play"), ("sn__l", "snail")]),
    *(
        ("words", "a.txt", "\n".join(asked), alone(*asked))
        for tail in ("(2 marks)", "[3]", "______", "Yes / No", "(red / blue)", "Give a reason.")
        for asked in [[f"{question} {tail}" for question in ("Who?", "Why?", "Is it?")]]
    ),
    ("words", "a.txt", "Miss Oak's class\nSpellings for May\n" + lines("{0}", WORDS), WORDS),
    ("words", "a.txt", "Below zero\n-1 + 5\n- 2 + 9", [("-1 + 5", "4"), ("-2 + 9", "7")]),
    (
        "words",
        "a.txt",
        "1 + 5 =    2 + 7 =\n4 - 1 =",
        [("1 + 5 =", "6"), ("2 + 7 =", "9"), ("4 - 1 =", "3")],
    ),
    (
        "pairs",
        "a.txt",
        lines("{n}. {0} - {1}", PAIRS[:2]) + "\nTie-break\n" + lines("{0} - {1}", PAIRS[2:]),
        PAIRS,
    ),
    (
        "key-below",
        "a.txt",
        lines("{n}. {0}", ASKED) + "\nAnswers\n" + lines("{n}. {1}", ASKED, "  "),
        ASKED,
    ),
    ("choices", "a.txt", "Which flies?\nCod\nBat*\nCow\n\nWhich swims?\nAnt\nHen\nEel*", QUIZ),
    ("choices", "a.txt", quiz("{0}\n[A] {2}\n[B] {3}\n[C] {4}\n{letter}"), QUIZ),
    ("choices", "a.txt", quiz("{n}、{0}\nA、{2}\nB、{3}\nC、{4}\n答案：{letter}"), QUIZ),
    (
        "choices",
        "a.txt",
        "1. Sort them.\na) 9\nb) 20\nAnswer: b, a",
        [("Sort them.", "20; 9", "9", "20")],
    ),
    (
        "table",
        "a.json",
        json.dumps(
            [
                {"question": q, "answers": [{"text": c, "correct": c == a} for c in rest]}
                for q, a, *rest in QUIZ
            ]
        ),
        QUIZ,
    ),
    (
        "table",
        "a.json",
        '[{"question":"Who?","correct_answer":"Me","incorrect_answers":["You","Al"]},'
        '{"question":"How many?","correct_answer":"2","incorrect_answers":["1,000"]}]',
        [("Who?", "Me", "Al", "Me", "You"), ("How many?", "2", "1,000", "2")],
    ),
    ("pairs", "a.txt", lines("{0}:{1}"), PAIRS),
    ("labelled", "a.txt", quiz("No.{n} {0}\nA. {2}\nB. {3}\nC. {4}\nAnswer: {letter}"), QUIZ),
    (
        "alternating",
        "a.txt",
        "1. Who?\n- Me\n2. Why?\n- So\n- No",
        [("Who?", "Me"), ("Why?", "- So\n- No")],
    ),
    (
        "table",
        "a.csv",
        "question;options;answer\n" + quiz("{0};['{2}', '{3}', '{4}'];{letter}", "\n"),
        QUIZ,
    ),
    ("table", "a.txt", json.dumps([{"question": q, "answer": a} for q, a in ASKED]), ASKED),
    ("choices", "a.csv", quiz("{0};A){2} B){3} C){4};{letter}", "\n"), QUIZ),
    ("choices", "a.txt", quiz("{0}|{2}|{3}|{4}|{1}", "\n"), QUIZ),
    (
        "choices",
        "a.txt",
        "1. Which fly?\n[*] Bat\n[] Cod\n[*] Owl",
        [("Which fly?", "Bat; Owl", "Bat", "Cod", "Owl")],
    ),
    ("table", "a.csv", "Word\nbecause\nfriend\nisland", WORDS),
    ("table", "a.csv", "Front,Back,Copies\n" + lines("{0},{1},2") + "\nTotal,,6", PAIRS),
    ("table", "a.csv", "question,choices,answer\nOr?,&;or;|,or", [("Or?", "or", "&", "or", "|")]),
    ("words", "a.txt", lines("{0}", WORDS) + "\n\nNote: the test is on Friday", WORDS),
    ("pairs", "a.txt", lines("{0}: {1}") + "\n\nnote: la note", [*PAIRS, ("note", "la note")]),
    ("labelled", "a.txt", lines("{n}. {0}\nAnswer: {1}", ASKED) + "\n\nGood luck!", ASKED),
    (
        "key-below",
        "a.txt",
        f"{lines('{n}. {0}', ASKED)}\nAnswers\n{lines('{n}. {1}', ASKED)}\n\nThe end\n- Bye",
        ASKED,
    ),
    ("choices", "a.txt", quiz("Day {n}\n{n}. {0}\na) {2}\nb) {3}\nc) {4}\nAnswer {letter}"), QUIZ),
    ("choices", "a.md", quiz("* {0}\n  * {2}\n  * {3}\n  * {4}\n  Answer: {1}"), QUIZ),
    ("alternating", "a.md", lines("- {0}\n  - {1}", ASKED), ASKED),
    ("choices", "a.txt", quiz("{n}. {0}\nA: {2}\nB: {3}\nC: {4}\nAns: {letter}\nTime: 30"), QUIZ),
    ("gift", "a.txt", "Set it? {\n=x=1\n~x==1\n}", [("Set it?", "x=1", "x=1", "x==1")]),
    ("gift", "a.txt", "Which? {~B) Cod =A) Bat}", [("Which?", "Bat", "Bat", "Cod")]),
    (
        "table",
        "a.csv",
        "Question,A,B,Answer\n" + lines("Who is {n}?,Cod,Eel,Dog"),
        [(f"Who is {n}?", "Dog", "Cod", "Dog", "Eel") for n in (1, 2, 3)],
    ),
    # pairs
    (
        "pairs",
        "a.md",
        "# Pets\n" + lines("## {0}\nIt is {1}.\n"),
        [(term, f"It is {meaning}.") for term, meaning in PAIRS],
    ),
    *(
        ("pairs", "a.txt", lines(f"{{0}}{sign}{{1}}"), PAIRS)
        for sign in (
            "\t",
            " - ",
            " – ",
            "—",
            ": ",
            " : ",
            " = ",
            "=",
            ",",
            ", ",
            ";",
            " | ",
            " -> ",
            "::",
            "---",
            "   ",
        )
    ),
    ("pairs", "a.txt", "cat - le chat\ndog: le chien\nbig house = la grande maison", PAIRS),
    ("pairs", "a.txt", "French animals\n" + lines("{0} - {1}"), PAIRS),
    ("pairs", "a.txt", "Week 3 - Vocabulary\n\n" + lines("{n}) {0} - {1}"), PAIRS),
    ("pairs", "a.txt", "English - French\n" + lines("• {0} - {1}"), PAIRS),
    ("pairs", "a.txt", lines("{n}.\t{0}\t{1}"), PAIRS),
    ("pairs", "a.txt", lines("{0},{1}", between=";"), PAIRS),
    ("pairs", "a.txt", lines("{0}\t{1}", between=";"), PAIRS),
    ("pairs", "a.csv", lines("{0};{1}"), PAIRS),
    ("pairs", "a.csv", lines("{n},{0},{1}"), PAIRS),
    ("pairs", "a.xlsx", xlsx({"S": [["Animals"], *PAIRS]}), PAIRS),
    (
        "pairs",
        "a.docx",
        docx("cat – le chat", "dog – le chien", "big house – la grande maison"),
        PAIRS,
    ),
    ("pairs", "a.txt", lines("{0} {1}", ASKED), ASKED),
    ("pairs", "a.txt", lines("{n}. {0} ({1})", ASKED), ASKED),
    ("pairs", "a.txt", lines("{0},{1}", ASKED, "\n\n"), ASKED),
    ("pairs", "a.txt", lines('"{0}","{1}"', ASKED), ASKED),
    ("pairs", "a.txt", "What is 10 - 3? - 7\nHalf of 8 - 4", None),
    (
        "pairs",
        "a.txt",
        "Hi - Salut\nup - down\nterm - back",
        [("Hi", "Salut"), ("up", "down"), ("term", "back")],
    ),
    ("pairs", "a.txt", "name\tnom\ntext\ttexte", [("name", "nom"), ("text", "texte")]),
    ("pairs", "a.csv", "10,dix\n20,vingt", [("10", "dix"), ("20", "vingt")]),
    ("pairs", "a.csv", "3 + 4,7\n100 + 200,300", [("3 + 4", "7"), ("100 + 200", "300")]),
    ("pairs", "a.txt", "12 - 5 = 7\n1,000 + 1 = 1,001", [("12 - 5", "7"), ("1,000 + 1", "1,001")]),
    (
        "pairs",
        "a.txt",
        "6:30 - half past six\n1914 - 1918 - a war",
        [("6:30", "half past six"), ("1914 - 1918", "a war")],
    ),
    (
        "pairs",
        "a.txt",
        "brave,bold, not afraid\ncalm,still",
        [("brave", "bold, not afraid"), ("calm", "still")],
    ),
    (
        "pairs",
        "a.txt",
        "ant\t- small\n- busy\nelk\tlarge",
        [("ant", "- small\n- busy"), ("elk", "large")],
    ),
    (
        "pairs",
        "a.txt",
        "ant\tsmall\nbusy\n\nelk\tlarge",
        [("ant", "small\nbusy"), ("elk", "large")],
    ),
    (
        "pairs",
        "a.txt",
        '"Hi" is\tshort\n"Hello" is\tlong',
        [('"Hi" is', "short"), ('"Hello" is', "long")],
    ),
    ("anki", "a.txt", "#separator:Pipe\n#guid column:1\n" + lines("x{n}|{0}|{1}"), PAIRS),
    # tables
    ("table", "a.csv", "No,English,French\n" + lines("{n},{0},{1}"), PAIRS),
    ("table", "a.csv", "Answer,Question\n" + lines('{1},"{0}"', ASKED), ASKED),
    ("table", "a.csv", "Our quiz\n\nQ;A\n" + lines("{0};{1}", ASKED), ASKED),
    ("table", "a.csv", "front,back\n" + lines("{0},{1}"), PAIRS),
    ("table", "a.md", "# Pets\n\n| Term | Meaning |\n|:--|--:|\n" + lines("| {0} | {1} |"), PAIRS),
    ("table", "a.json", json.dumps(dict(PAIRS)), PAIRS),
    ("table", "a.xlsx", xlsx({"S": [["Term", "Definition"], *PAIRS]}), PAIRS),
    ("table", "a.csv", "question,A,B,C,answer\n" + quiz("{0},{2},{3},{4},{letter}", "\n"), QUIZ),
    ("table", "a.csv", "question,A,B,C,answer\n" + quiz("{0},{2},{3},{4},{1}", "\n"), QUIZ),
    (
        "table",
        "a.csv",
        "Question,Option 1,Option 2,Option 3,Correct\n"
        + quiz("{0},{2},{3},{4},Option {place}", "\n"),
        QUIZ,
    ),
    ("table", "a.csv", "question,choices,correct\n" + quiz("{0},{2};{3};{4},{place}", "\n"), QUIZ),
    ("choices", "a.csv", quiz("{0},{2},{3},{4},{letter}", "\n"), QUIZ),
    (
        "table",
        "a.csv",
        QUIZIZZ + quiz("{0},Multiple Choice,{2},{3},{4},{place},30", "\n") + "\n,Poll,,,,,30",
        QUIZ,
    ),
    ("table", "a.csv", QUIZIZZ + "Who?,Fill-in-the-Blank,Me,I,,,30", [("Who?", "Me / I")]),
    ("table", "a.csv", "Question,A,B,Correct\nWhich?,Cod,Cow,0", [("Which?", "Cod", "Cod", "Cow")]),
    ("table", "a.csv", "Question,A,B,Answer\n1+1?,2,1,2", [("1+1?", "2", "2", "1")]),
    ("table", "a.csv", "Question,A,B,Answer\n_ cat,an,a,a", [("_ cat", "a", "an", "a")]),
    (
        "table",
        "a.xlsx",
        xlsx(
            {
                "S": [
                    ["", "Quiz"],
                    ["", "Have fun!"],
                    KAHOOT,
                    [1, "1+1?", 2, 1, "", "", 20, 1],
                    [2, "Even?", 2, 3, "", 4, 20, "1,4"],
                    [3],
                ]
            }
        ),
        [("1+1?", "2", "2", "1"), ("Even?", "2; 4", "2", "3", "4")],
    ),
    (
        "table",
        "a.csv",
        '"Blooket\nImport Template",,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,'
        '"Answer 3\n(Optional)",'
        '"Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n'
        + quiz("{n},{0},{2},{3},{4},20,{place}", "\n")
        + "\n3,,,,,,",
        QUIZ,
    ),
    (
        "table",
        "a.csv",
        "Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,"
        "Incorrect Answer 2 (Optional)\n6 x 2?,12,8,2\n1 x 1?,1,2,",
        [("6 x 2?", "12", "2", "8", "12"), ("1 x 1?", "1", "1", "2")],
    ),
    # typed quizzes
    ("labelled", "a.txt", lines("Q: {0}\nA: {1}", ASKED), ASKED),
    ("labelled", "a.txt", lines("Q{n}. {0}\nA{n}. {1}", ASKED, "\n\n"), ASKED),
    ("labelled", "a.txt", lines("Q: {0} A: {1}", ASKED), ASKED),
    ("labelled", "a.txt", lines("Question {n}\n{0}\nAnswer: {1}", ASKED), ASKED),
    (
        "labelled",
        "a.txt",
        "Name: ____\nDate: ____\n\n" + lines("{n}. {0} (Answer: {1})", ASKED),
        ASKED,
    ),
    ("labelled", "a.md", lines("### {n}. {0}\n\n**Answer:** {1}", ASKED, "\n\n"), ASKED),
    ("labelled", "a.txt", quiz("Q: {0}\nA: {2}\nB: {3}\nC: {4}\nCORRECT: {letter}"), QUIZ),
    ("labelled", "a.txt", quiz("Q: {0}\n1) {2}\n2) {3}\n3) {4}\nAnswer: {place}"), QUIZ),
    ("aiken", "a.txt", quiz("{0}\nA. {2}\nB. {3}\nC. {4}\nANSWER: {letter}", "\n"), QUIZ),
    ("aiken", "a.txt", "_ cat\nA) an\nB) A\nANSWER: A", [("_ cat", "an", "an", "A")]),
    (
        "choices",
        "a.txt",
        quiz("{n}) {0}\n(a) {2}\n(b) {3}\n(c) {4}\nCorrect answer: {letter}) {1}"),
        QUIZ,
    ),
    ("choices", "a.txt", quiz("{n}.\t{0}\na) {2}   b) {3}   c) {4}\nAns - {1}"), QUIZ),
    ("choices", "a.txt", quiz("{n}. {0} a) {2} b) {3} c) {4} Answer: {letter}", "\n"), QUIZ),
    (
        "choices",
        "a.txt",
        "Animals\n\nWhich flies?\na. Cod\n*b. Bat\nc. Cow\nWhich swims?\na. Ant\nb. Hen\nc. *Eel",
        QUIZ,
    ),
    (
        "choices",
        "a.txt",
        "1. Which flies?\nA) Cod\nB) Bat *\nC) Cow\n2. Which swims?\nA) Ant\nB) Hen\n"
        "C) Eel (correct)",
        QUIZ,
    ),
    (
        "choices",
        "a.md",
        "1. Which flies?\n- a) Cod\n- **b) Bat**\n- c) Cow\n2. Which swims?\n- a) Ant\n"
        "- b) Hen\n- c) **Eel**",
        QUIZ,
    ),
    (
        "choices",
        "a.md",
        "Which flies?\n- [ ] Cod\n- [x] Bat\n- [ ] Cow\n\nWhich swims?\n* Ant\n* Hen\n* Eel ✓",
        QUIZ,
    ),
    (
        "key-below",
        "a.txt",
        lines("{n}. {0}", ASKED) + "\n\nAnswer key:\n" + lines("{n}. {1}", ASKED),
        ASKED,
    ),
    ("key-below", "a.txt", lines("{n}. {0}", ASKED) + "\n\n" + lines("{n}. {1}", ASKED), ASKED),
    (
        "choices",
        "a.md",
        quiz("{n}. {0}\n- **A)** {2}\n- **B)** {3}\n- **C)** {4}\n> **Answer:** {letter}"),
        QUIZ,
    ),
    (
        "labelled",
        "a.txt",
        lines("Topic: {n}\n{n}. {0}\nAnswer: {1}", ASKED, "\n\n") + "\n4.",
        ASKED,
    ),
    (
        "choices",
        "a.docx",
        docx(
            "!1. Which flies?",
            "a) Cod",
            "b) |!Bat",
            "c) Cow",
            "2. |!Which swims?",
            "a) Ant",
            "b) Hen",
            "!c) Eel",
        ),
        QUIZ,
    ),
    (
        "choices",
        "a.txt",
        quiz("Part {n}: Animals\nTick one\n{n}. {0}\na) {2}\nb) {3}\nc) {4}\nAns: {1}", "\n"),
        QUIZ,
    ),
    (
        "key-below",
        "a.txt",
        (lines("{n}. {0}", ASKED) + "\n" + lines("{n}. {1}", ASKED) + "\n") * 2,
        ASKED * 2,
    ),
    ("choices", "a.txt", quiz("{0}\nA. {2}\nB. {3}\nC. {4}\n{letter}"), QUIZ),
    ("key-below", "a.txt", lines("{0}", ASKED) + "\nANSWERS\n" + lines("{1}", ASKED), ASKED),
    (
        "key-below",
        "a.txt",
        quiz("{n}. {0}\na) {2}\nb) {3}\nc) {4}") + "\n\nAnswers: 1-B, 2-C",
        QUIZ,
    ),
    ("alternating", "a.txt", lines("{0}\n{1}", ASKED), ASKED),
    ("alternating", "a.txt", "Space\n" + lines("{0}\n- {1}", ASKED, "\n\n"), ASKED),
    ("alternating", "a.txt", lines("{0}\n{1}", between="\n\n"), PAIRS),
    (
        "alternating",
        "a.txt",
        "Name a red fruit\nCherry\n2 + 2\n4\nWhy?\nBecause",
        [("Name a red fruit", "Cherry"), ("2 + 2", "4"), ("Why?", "Because")],
    ),
    (
        "gift",
        "a.gift",
        "// Pets\n$CATEGORY: x\n\n::A:: Which flies? {~Cod =Bat#Yes ~Cow}\n\n"
        "[html]Which swims?{\n~Ant\n~%-50%Hen\n~%100%Eel\n}",
        QUIZ,
    ),
    (
        "gift",
        "a.txt",
        "Bats fly.{T}\n\n2 + 2 \\= ?{#4:0}\n\nA {=cod =eel} swims.\n\n"
        "Match{=cat -> chat =dog -> chien}",
        [
            ("Bats fly.", "True"),
            ("2 + 2 = ?", "4"),
            ("A _____ swims.", "cod / eel"),
            ("Match\ncat", "chat"),
            ("Match\ndog", "chien"),
        ],
    ),
]


@pytest.mark.parametrize(("called", "name", "content", "wanted"), READ, ids=range(len(READ)))
def test_a_list_gives_the_same_entries_as_a_race_and_as_cards(called, name, content, wanted):
    wanted = wanted or [("What is 10 - 3?", "7"), ("Half of 8", "4")]
    listed = read(content, name)
    assert (listed.format, entries_of(listed)) == (called, wanted)
    are_solved = {bool(entry[1]) for entry in wanted if is_sum(entry[0])}
    told = {found.code for found in listed.warnings} - {"row-unused"}
    assert told == ({"answer-missing"} if len(are_solved) > 1 else set())
    assert as_cards(content, name) == wanted
    assert entries_of(read(content, name, read_as=called)) == wanted


def test_a_learners_score_is_no_answer():
    listed = read("English,Translation,Correct\n" + lines("{0},{1},{n}"), "a.csv")
    assert entries_of(listed) == PAIRS


def test_an_old_export_of_anki_is_told_by_its_html():
    listed = read("cat\tle<br>chat\tpets\ndog\tle chien\tpets")
    assert (listed.format, entries_of(listed)[1]) == ("anki", ("dog", "le chien"))


def test_a_race_works_out_sums_and_takes_a_cloze_for_its_own_answer():
    sums = read("7 + 5 = 12\n1,000 + 25\n3 - 9\n12 ÷ 3 = ?")
    assert [card.answer for card in sums.cards] == ["12", "1025", "−6", "4"]
    clozes = read("#html:true\n{{c1::Bees}} hum\t\nOwls {{c1::hoot::do}}\t")
    assert ([card.answer for card in clozes.cards], clozes.warnings) == (["Bees", "hoot"], [])


@pytest.mark.parametrize(
    ("name", "content", "row"),
    [
        ("a.csv", "question,answer\nWho?,Me\nWhy?,\nHow?,So", 3),
        ("a.txt", "cat\tchat\ndog\t\nhen\tpoule", 2),
        ("a.txt", "Pick one:\nA. x\nB. y\nANSWER:\nOr two:\nA. x\nB. y\nANSWER: A", 1),
        ("a.txt", "Q: Who?\nA: Me\nQ: Why?\nQ: How?\nA: So", 3),
        ("a.txt", "1. Who?\n*a) Me\nb) You\n2. Why?\na) So\nb) No", 4),
        ("a.txt", "1. Who?\n2. Why?\n3. How?\nAnswers\n1. Me\n3. So", 2),
    ],
)
def test_an_entry_that_lacks_an_answer_is_named_by_its_row(name, content, row):
    assert [(f.code, f.row) for f in read(content, name).warnings] == [("answer-missing", row)]


UNCLEAR = [
    ("a.txt", "cat - chat\ndog chien\nhen - poule", 2, ("cat", "chat")),
    ("a.txt", "cat\tchat\na pet\nhen\tpoule", 2, ("cat", "chat\na pet")),
    ("a.txt", "cat - chat - m\ndog - chien", 1, ("cat", "chat - m")),
    ("a.txt", "cat-chat\ndog-chien\nhen-poule", 1, ("cat", "chat")),
    ("a.txt", "co-own\nre-enter\nco-operate", 1, ("co-own", "")),
    ("a.txt", "cat (chat)\ndog (chien)\nhen (poule)", 1, ("cat", "chat")),
    ("a.txt", "100 cm - 1 m\n1000 g - 1 kg\n60 min - 1 h", 1, ("100 cm", "1 m")),
    ("a.txt", "Who?\nAda\nBo\nWhy?\nSo\nNo", 3, ("Who?", "")),
    ("a.csv", "Peru,Lima,12\nMali,Bamako,13", 1, ("Peru", "Lima")),
    ("a.csv", "Who?,People,Me\nWhy?,Reasons,So", 1, ("Who?", "Me")),
    ("a.csv", "Metal,Sign,Mass\nIron,Fe,56\nTin,Sn,119", 1, ("Iron", "Fe")),
    ("a.csv", "English,Romaji,Kanji\ndog,inu,犬\nhi,yaa,\nno,iie,", 1, ("inu", "dog")),
    ("a.csv", "Word,Meaning,Word,Sound\nhi,yaa,no,iie", 1, ("hi", "yaa")),
    ("a.csv", "question,eins,zwei\nWho?,Me,You", 1, ("Who?", "Me")),
]


@pytest.mark.parametrize(("name", "content", "row", "meant"), UNCLEAR)
def test_an_unclear_list_is_refused_and_every_option_on_offer_works(name, content, row, meant):
    with pytest.raises(GameError) as refusal:
        read(content, name)
    [found] = refusal.value.findings
    assert (found.code, found.row) == ("list-unclear", row)
    readings = [entries_of(read(content, name, **option)) for option in offers(found)]
    assert meant in [entries[0] for entries in readings]
    for option, entries in zip(offers(found), readings, strict=True):
        assert [each[0] for each in as_cards(content, name, **option)] == [e[0] for e in entries]


@pytest.mark.parametrize(
    ("name", "content", "row"),
    [
        ("a.csv", "question,A,B,answer\nWho?,Me,You,A\nWhy?,So,No,D", 3),
        ("a.csv", "question,A,B,answer\nWho?,Me,You,Me\nWhy?,So,No,Maybe", 3),
        ("a.csv", "question,answer\nWho?,Me\nWhy, then?,So", 3),
        ("a.txt", "Who?\nA) Me\nB) You\nANSWER: A\nWhy?\nA) So\nC) No\nANSWER: A", 7),
        ("a.txt", "1. Who?\na) Me\nb) You\nAnswer: a) You", 1),
        ("a.gift", "Who? {=Me ~You}\n\nWhy? {=So ~No\n", 3),
        ("a.json", '[{"question":"Who?","options":["Me","You","Al"],"answer":1}]', 2),
        ("a.csv", "question,optionA,optionB,optionC,answer\nWho?,Me,You,Al,2", 2),
        ("a.txt", "cat:chat:3\ndog:chien:1", 1),
        ("a.csv", "question,A,B,C,correctIndex\nWho?,Me,You,Al,2", 2),
        ("a.txt", "1. A bun is 9p.\na) What are two?\nb) And six?\nAnswers\n1. a) 18p b) 54p", 1),
        ("a.txt", "Who?||Me||You||1\nWhy?||So||No||1\nHow?||So||Thus||1", 1),
        ("a.txt", "1. cat\tA. poule\n2. dog\tB. chat\n3. hen\tC. chien", 1),
    ],
)
def test_a_quiz_with_a_slip_in_it_is_refused_at_that_row(name, content, row):
    with pytest.raises(GameError) as refusal:
        read(content, name)
    assert [(found.code, found.row) for found in refusal.value.findings] == [("list-unclear", row)]


def test_what_is_left_out_of_a_list_is_named():
    listed = read("question,answer,topic\nWhy?,Because,life\n,Nobody asked,\n", "a.csv")
    said = " ".join(found.message for found in listed.warnings)
    assert ('"topic"' in said, "row 3" in said) == (True, True)


def test_a_picture_may_stand_for_the_question():
    [card] = read("question,answer,icon\n,apple,🍎", "a.csv").cards
    assert (card.question, card.answer, card.icon.character) == ("?", "apple", "🍎")


def test_sheets_with_the_same_header_are_one_list():
    sheets = {"Intro": [["Hello"]], "A": [["Q", "A"], PAIRS[0]], "B": [["Q", "A"], *PAIRS[1:]]}
    listed = read(xlsx(sheets), "a.xlsx")
    assert (entries_of(listed), [found.code for found in listed.warnings]) == (
        PAIRS,
        ["sheet-unused"],
    )


def test_an_endless_line_is_refused():
    with pytest.raises(GameError, match="limit-exceeded"):
        read("a - b? , " * 10_000)


def test_a_fraction_from_the_equation_editor_is_refused_and_not_run_together():
    part = "<m:{0}><m:r><m:t>{1}</m:t></m:r></m:{0}>".format
    half = f'<m:oMath xmlns:m="{MATHS}"><m:f>{part("num", 1)}{part("den", 2)}</m:f></m:oMath>'
    with pytest.raises(GameError, match=r"row 2: .* equation editor"):
        read(docx("Who? Me", f"What is </w:t></w:r>{half}<w:r><w:t> of 8? 4"), "a.docx")


def test_numbered_lines_within_a_question_do_not_become_questions():
    with pytest.raises(GameError, match="row 5"):
        read("1. Why?\n*a) So\nb) No\n\n2. Read this code.\n1. x = 1\n2. Is x odd?\n*a) Yes\nb) No")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("b) |^Bat", "a) Cod"),
        ("%b) Bat", "$a) Cod"),
        ("b) |_Bat", "a) Cod"),
        ("!Bat", "¡Cod"),
        ("^Bat", "Cod"),
    ],
)
def test_in_word_the_right_choice_may_stand_out_in_any_way(right, wrong):
    listed = read(docx("Which flies?", wrong, right), "a.docx")
    assert entries_of(listed) == [("Which flies?", "Bat", "Cod", "Bat")]
