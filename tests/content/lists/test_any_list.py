"""Known entries, written in every format, come back exactly. Damaged, they never become others."""

import csv
import io
import re
from random import Random

import pytest

from playpress import GameError
from tests.content.lists.reading import as_cards, entries_of, offers, read
from tests.content.saving import xlsx
from tests.sweeps import sample

QUESTIONS = [
    "Is 1,000 + 500 much?", "Is 10 - 3 odd?", "Which comes after 3:15?", "Who, in 1969, flew?",
    "Is a well-known fact true?", "True or false: is 7 prime?", "Is 6 : 3 even?", "Où est le café?",
    "What does 2 + 2 = 4 show?", "Which planet (not a moon) is red?", 'Who wrote "Emma"?',
    "What is half of 1,5?", "Which war lasted 1939 - 1945?", "What is a baby sheep called?",
]  # fmt: skip
ANSWERS = [
    "1,500", "7", "3:16", "Armstrong, Neil", "well-known", "half past three", "2.5", "-4", "1/2",
    "Zürich", "St. Paul", "a lamb", "10 cm", "None", "front", "1066", "50%", "H2O", "rock 'n' roll",
]  # fmt: skip
STRAY = "see page 12"
TITLES = ["", "", "# Week 3\n", "Our big quiz\n\n", "Revision\n========\n"]
NUMBERINGS = ["", "{n}. ", "{n}) ", "{n}.\t"]


def saved(rows, rng):
    file = io.StringIO()
    csv.writer(file, delimiter=rng.choice(",;\t"), lineterminator="\n").writerows(rows)
    return "a.csv", rng.choice(["", "Our quiz\n\n"]) + file.getvalue()


def typed(blocks, rng, *, numbered=True, gaps=("\n", "\n\n")):
    number = rng.choice(NUMBERINGS if numbered else [""])
    text = rng.choice(gaps).join(number.format(n=n) + each for n, each in enumerate(blocks, 1))
    return "a.txt", rng.choice(TITLES) + text + rng.choice(["", "\n", "\n\n"])


def lettered(choices, mark, starred=None):
    return "".join(
        f"\n{'*' if choice == starred else ''}{mark.format(letter)} {choice}"
        for letter, choice in zip("ABCD", choices, strict=False)
    )


def escaped(text):
    return "".join(f"\\{sign}" if sign in "~=#{}:" else sign for sign in text)


def kahoot(entries, rng):
    header = ["", "Question - max 120", *(f"Answer {n} - max 75" for n in (1, 2, 3))]
    rows = [[n, q, *each, 20, each.index(a) + 1] for n, (q, a, *each) in enumerate(entries, 1)]
    rows = [["", "Quiz template"], [], [*header, "Time limit (sec)", "Correct answer(s)"], *rows]
    return ("a.xlsx", xlsx({"Sheet1": rows})) if rng.random() < 0.3 else saved(rows, rng)


def key_below(entries, rng):
    asked = "\n".join(f"{n}. {q}" for n, (q, _) in enumerate(entries, 1))
    key = "\n".join(f"{n}. {a}" for n, (_, a) in enumerate(entries, 1))
    return typed(
        [f"{asked}\n\n{rng.choice(['Answers', 'ANSWER KEY:'])}\n{key}"], rng, numbered=False
    )


def pairs(entries, rng):
    sign = rng.choice(["\t", " - ", " – ", " = ", " | ", " -> ", " ", ": "])
    return typed([f"{q}{sign}{a}" for q, a in entries], rng)


def labelled(entries, rng):
    q, a = rng.choice(
        [("Q: ", "\nA: "), ("Question: ", "\nAnswer: "), ("", "\nAnswer: "), ("", " Answer: ")]
    )
    return typed([f"{q}{asked}{a}{said}" for asked, said in entries], rng, numbered=not q)


def choices(entries, rng):
    mark = rng.choice(["{})", "{}.", "({})"])
    if rng.random() < 0.5:
        return typed([q + lettered(each, mark, a) for q, a, *each in entries], rng)
    return typed([f"{q}{lettered(each, mark)}\nAnswer: {a}" for q, a, *each in entries], rng)


def aiken(entries, rng):
    blocks = [f"{q}{lettered(c, '{})')}\nANSWER: {'ABC'[c.index(a)]}" for q, a, *c in entries]
    return typed(blocks, rng, numbered=False)


def gift(entries, rng):
    blocks = [
        f"::Q{n}:: {escaped(q)} {{\n" + "".join(f"{'~='[c == a]}{escaped(c)}\n" for c in each) + "}"
        for n, (q, a, *each) in enumerate(entries)
    ]
    return "a.gift", "// Our quiz\n\n" + "\n\n".join(blocks)


WRITERS = {  # with how many of an entry's parts each can hold
    "words": (1, lambda entries, rng: typed([q for q, _ in entries], rng)),
    "pairs": (2, pairs),
    "columns": (2, saved),
    "table": (2, lambda entries, rng: saved([("Question", "Answer"), *entries], rng)),
    "anki": (
        2,
        lambda entries, rng: (
            "a.txt",
            "#separator:tab\n#html:false\n" + "".join(f"{q}\t{a}\n" for q, a in entries),
        ),
    ),
    "labelled": (2, labelled),
    "alternating": (2, lambda entries, rng: typed([f"{q}\n{a}" for q, a in entries], rng)),
    "key-below": (2, key_below),
    "kahoot": (5, kahoot),
    "choices": (5, choices),
    "aiken": (5, aiken),
    "gift": (5, gift),
}


def written(way, rng):
    parts, write = WRITERS[way]
    entries = []
    for question in rng.sample(QUESTIONS, rng.randint(3, 9)):
        offered = rng.sample(ANSWERS, 3)
        whole = (question, rng.choice(offered), *offered)
        entries.append(whole[:parts] if parts > 1 else (question, ""))
    return entries, *write(entries, rng)


@pytest.mark.parametrize("batch", sample(range(10)))
@pytest.mark.parametrize("way", WRITERS)
def test_entries_come_back_exactly(way, batch):
    for seed in range(40 * batch, 40 * batch + 40):
        entries, name, content = written(way, Random(seed))
        listed = read(content, name)
        assert entries_of(listed) == entries, content
        assert {found.code for found in listed.warnings} <= {"row-unused"}, content
        assert seed % 5 or as_cards(content, name) == entries, content


def damaged(text, rng):
    """Loses a line, or a mark or a sign of the format's own, or gains a stray line."""
    lines = text.split("\n")
    at = rng.choice([n for n, line in enumerate(lines) if line.strip() and line[0] != "#"])
    line, how = lines[at], rng.choice(["line", "mark", "mark", "stray"])
    if how == "line":
        lines[at] = ""
    elif how == "stray":
        lines.insert(at + 1, STRAY)
        at += 1
    else:
        marks = [
            "Q: ",
            "A: ",
            "Answer: ",
            "ANSWER: ",
            "B) ",
            "B. ",
            "*",
            "{",
            "}",
            "?\t",
            '",',
            "?,",
            "?;",
        ]
        if not (found := [mark for mark in marks if mark in line and "::" not in mark]):
            return damaged(text, rng)
        mark = rng.choice(found)
        lines[at] = line.replace(mark, mark[0] + " " if mark[0] in '?"' else "", 1)
    return "\n".join(lines), at + 1, how


@pytest.mark.parametrize("batch", sample(range(10)))
@pytest.mark.parametrize("way", WRITERS)
def test_a_damaged_list_gives_the_truth_a_finding_at_that_row_or_a_refusal(way, batch):
    for seed in range(40 * batch, 40 * batch + 40):
        rng = Random(seed)
        entries, name, content = written(way, rng)
        if not isinstance(content, str):
            continue
        content, row, how = damaged(content, rng)
        try:
            listed = read(content, name)
        except GameError as refusal:
            for option in offers(refusal.findings[0]):
                assert read(content, name, **option).cards, (option, content)
            continue
        told = {found.row for found in listed.warnings}
        for card, entry in zip(listed.cards, entries_of(listed), strict=True):
            # Nobody can tell that a wrong choice is lost, where no letter or place goes with it.
            # Nor can anybody tell a stray line from more of a text, in a format that allows that.
            typed_in = tuple(re.sub(rf"\s{STRAY}", "", part) for part in entry)
            is_true = any(
                typed_in == each or (how == "line" and entry[:2] == each[:2] and {*entry} < {*each})
                for each in entries
            )
            is_told = card.source.row in told and not card.answer
            assert is_true or is_told, (entry, content)
        assert len(listed.cards) >= len(entries) - (how == "line") or row in told, content
