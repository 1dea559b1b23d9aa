"""Reads typed quizzes, in which an entry has labels or choices, or takes several lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise, takewhile, zip_longest

from playpress.content.lists.choices import answers_in_words
from playpress.content.lists.entries import ListEntry, UnfitError
from playpress.content.lists.lines import LETTERED, ListLine
from playpress.content.lists.sums import is_sum
from playpress.content.lists.vocabulary import TYPED, says
from playpress.content.model.choices import BETWEEN_ANSWERS, LETTERS

QUESTION, ANSWER, RIGHT, TICK, BOX = map(
    TYPED.pattern, ("question", "answer", "right", "tick", "box")
)
INLINE_CHOICE = re.compile(r"(?<!\S)\*?\(?([a-hA-H])[.)]\s")
BETWEEN_TICKED = re.compile(r"\s+[·•|]\s+|\s{2,}|\t")
OWN_MARK = re.compile(r"\s(?:[(\[<]\W?\w{0,10}[)\]>]|<[-=]+|[←#]|[xX]{2,3}|[R+])$")
TICKED_BOX = re.compile(r"(?i)\W{0,3}\[[x*]\]")
KEY_ALONE = re.compile("A?B?C?D?E?F?")
KEY_RUN = re.compile(r"(?:\d{1,4}\W{0,3}[A-Ha-h]\b\W{0,4})+")
MATCHING = re.compile(r"(?:_+\s*)?(.+?)(?:\t|  )\s*([a-zA-Z])[.)]\s+(.+)")
STRAY = "is neither a question, a choice nor an answer"


@dataclass
class Draft:
    """An entry whose lines are still being read."""

    line: ListLine
    question: str
    is_labelled: bool = False
    answer: str | None = None
    choices: list[str] = field(default_factory=list)
    marked: list[int] = field(default_factory=list)
    explanation: str | None = None
    is_lettered: bool = False

    @property
    def is_open(self) -> bool:
        """Whether it has nothing but its question."""
        return self.answer is None and not self.choices

    @property
    def awaits_answer(self) -> bool:
        """Whether its answer's label stood alone on its line, with the words to follow."""
        return self.answer == "" and not self.choices

    @property
    def is_flagged(self) -> bool:
        """Whether a label or a number shows that it begins here."""
        return self.is_labelled or self.line.number is not None

    def entry(self) -> ListEntry:
        """Finish it. A star before every choice is only a bullet."""
        marked = self.marked if len(self.marked) < len(self.choices) else []
        answer = self.answer or BETWEEN_ANSWERS.join(self.choices[n] for n in marked)
        explanation = self.explanation or ""
        return ListEntry(self.line.row, self.question, answer, tuple(self.choices), explanation)


def aiken(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Read Moodle's format, in which `ANSWER:` always gives the letter of a choice."""
    drafts = _drafts(lines, is_forced=is_forced)
    keys = sum(bool(re.fullmatch(r"ANSWER: *[A-Z]", line.text)) for line in lines)
    if not is_forced and (keys != len(drafts) or any(each.is_labelled for each in drafts)):
        raise UnfitError
    return _finished(drafts, by_place=True)


def choices(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Read questions with choices under them, of which the right one is starred or named."""
    drafts = _drafts(_with_bullets(lines), is_forced=is_forced)
    if not any(each.choices for each in drafts) or (drafts[-1].is_labelled and not is_forced):
        raise UnfitError
    return _finished(drafts)


def labelled(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Read questions and answers that begin with such labels as `Q:` and `Answer:`."""
    drafts = _drafts(lines, is_forced=is_forced)
    if not any(each.is_labelled or not each.is_open for each in drafts):
        raise UnfitError
    return _finished(drafts)


def key_below(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Read questions, and then their answers: under a heading, or numbered afresh."""
    starts = [at for at, line in enumerate(lines) if line.number == 1]
    has_one_key = sum(says(line.text, "key_heading") for line in lines) == 1
    if starts[3:] and len(starts) % 2 == 0 and not has_one_key:  # rounds, each with its own key
        rounds = pairwise([0, *starts[2::2], len(lines)])
        return [e for a, b in rounds for e in key_below(lines[a:b], is_forced=is_forced)]
    at, key = next(_keys(lines), (0, []))
    if not key:
        raise UnfitError
    drafts = _drafts(_with_bullets(lines[:at]), is_forced=is_forced)
    is_evident = is_forced or lines[at].number is None
    if not (is_evident or all(each.choices or is_question(each.question) for each in drafts)):
        raise UnfitError
    remarks = list(_remarks(key, are_letters=all(each.choices for each in drafts)))
    key = [line for line in key if line not in remarks]
    numbers = [each.line.number for each in drafts]
    given = [line.number for line in key]
    is_in_step = len(key) == len(drafts) and (given == numbers or not (any(given) and any(numbers)))
    for place, line in enumerate(key):
        if not is_in_step and not (numbers.count(line.number) == given.count(line.number) == 1):
            raise UnfitError(line.row, "is an answer that belongs to no one question")
        drafts[place if is_in_step else numbers.index(line.number)].answer = line.text
    _match_up(drafts)
    return _finished(drafts) + [ListEntry(line.row, "") for line in remarks]


def alternating(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Read questions that each have their answer on the next line."""
    lines = _bullets_joined(lines)
    asked, answered = lines[::2], lines[1::2]
    are_flagged = all(line.after_gap for line in asked[1:]) or all(line.number for line in asked)
    terms, meanings = ([len(line.text.split()) for line in each] for each in (asked, answered))
    are_defined = bool(meanings[2:]) and max(terms) < min(meanings) > 2
    is_set_out = bool(asked[1:]) and are_flagged and not any(e.after_gap for e in answered)
    is_set_out = is_set_out or are_defined
    if not (is_forced or is_set_out or any(is_question(line.text) for line in asked[:2])):
        raise UnfitError
    for question, answer in zip(asked, answered, strict=False) if not is_forced else ():
        could_ask = is_set_out or is_question(question.text) or question.text.endswith((".", ":"))
        if not could_ask or is_marked(question.text):
            raise UnfitError(question.row, "stands where a question should")
        is_own_entry = answer.number is not None or answer.after_gap > answered[0].after_gap
        is_definition = is_set_out and not re.search(r"\?|__|^[A-Z].*[^.]$", answer.text)
        asks = is_question(answer.text) and not (is_definition and not is_question(question.text))
        if is_own_entry or asks or is_marked(answer.text):
            raise UnfitError(-1 if answer is answered[0] else answer.row, "is no answer")
    if len(asked) > len(answered):
        raise UnfitError(asked[-1].row, "has no answer under it")
    return [ListEntry(q.row, q.text, a.text) for q, a in zip(asked, answered, strict=True)]


def is_question(text: str) -> bool:
    """Tell whether a line asks something: by its end, its gap or its first word."""
    return text.endswith(("?", "？", "=")) or "__" in text or is_sum(text) or says(text, "asks")


def is_marked(text: str) -> bool:
    """Tell whether a line has the label of a question or an answer, or the letter of a choice."""
    is_choice = re.match(r"\*?\(?(?:[a-fA-F]\) ?\S|[a-f]\. |[A-F]\. (?!\w\.))", text)
    is_key = text[:1].isupper() and says(text, "key_heading")
    return bool(is_choice or is_key or QUESTION.match(text) or ANSWER.match(text) or _cuts(text))


def _with_bullets(lines: Sequence[ListLine]) -> Sequence[ListLine]:
    """Give bare choices their bullets, if under every question one of them is marked or named."""
    starts = [n for n, e in enumerate(lines) if e.after_gap or e.number or "?" in e.text or not n]
    bare = set()
    for start, end in pairwise([*starts, len(lines)]):
        question, *below = lines[start:end]
        is_lettered = bool(below[2:]) and below[-1].text in tuple(LETTERS[: len(below) - 1])
        offered = list(takewhile(lambda e: not (e.has_mark or is_marked(e.text)), below))
        offered = offered[: len(below) - is_lettered]
        named = [ANSWER.sub("", line.text, count=1) for line in below[len(offered) :][:1]]
        right = sum(bool(RIGHT.search(each.text)) or each.text in named for each in offered)
        right = right or is_lettered or sum(each.is_bold for each in offered)
        is_asked = question.number or is_question(question.text)
        if not (is_asked and right == 1 < len(offered)):
            return lines
        bare.update(offered)
    return [_bulleted(line) if line in bare else line for line in lines]


def _bulleted(line: ListLine) -> ListLine:
    return line._replace(
        text=f"**{line.text}**" if line.is_bold else line.text, typed=f"- {line.typed}"
    )


def _bullets_joined(lines: Sequence[ListLine]) -> Sequence[ListLine]:
    """Join the bullets or sentences under each number, unless they could always be choices."""
    runs = [list(run) for _, run in groupby(lines, lambda line: line.number)]
    loose = (line for run in runs if run[1:] for line in run if not line.has_mark)
    are_prose = all(line.text.count(" ") > 4 and not is_question(line.text) for line in loose)
    if not (are_prose and lines[0].has_mark) or all(run[1:] for run in runs[1::2]):
        return lines
    return [
        run[0]._replace(text="\n".join(line.typed for line in run)) if run[1:] else run[0]
        for run in runs
    ]


def _finished(drafts: Sequence[Draft], *, by_place: bool = False) -> list[ListEntry]:
    """Make the entries, unless one of them may have come from a slip in another."""
    _find_own_marks(drafts)
    entries = [each.entry() for each in drafts]
    has_choices, has_flags = any(e.choices for e in drafts), any(e.is_flagged for e in drafts)
    for place, each in enumerate(drafts):
        is_key_alone = (
            has_choices and not each.choices and re.fullmatch("[A-Fa-f]", each.answer or "")
        )
        if each.choices and not (each.is_lettered or entries[place].answer):
            raise UnfitError(each.line.row, "has a list under it that may not be its choices")
        if len(each.choices) == 1 or is_key_alone or not each.question:
            raise UnfitError(each.line.row, "lacks its question or its choices")
        above = drafts[place - 1]
        runs_on = place and above.answer is None and not (above.marked or each.line.after_gap)
        is_odd = not is_question(each.question) and (each.is_open or has_flags or runs_on)
        is_cut_off = runs_on and each.choices and above.is_open
        is_fragment = has_choices and each.is_open and not is_question(each.question)
        if is_fragment or (not each.is_flagged and (is_odd or is_cut_off)):
            raise UnfitError(each.line.row, STRAY)
    return answers_in_words(entries, by_place=by_place)


def _find_own_marks(drafts: Sequence[Draft]) -> None:
    """Take a tag for the author's mark of the right choice, if just one of each entry's has it."""
    tags = [[OWN_MARK.search(choice) for choice in each.choices] for each in drafts]
    found = {tuple(tag[0] for tag in own if tag) for own in tags}
    is_open = drafts[2:] and not any(each.answer or each.marked for each in drafts)
    if is_open and list(map(len, found)) == [1]:
        for each, own in zip(drafts, tags, strict=True):
            each.marked = [place for place, tag in enumerate(own) if tag]
            each.choices = [OWN_MARK.sub("", choice) for choice in each.choices]


def _match_up(drafts: Sequence[Draft]) -> None:
    """Put the key of a matching exercise in words, from the lettered items beside or below it."""
    found = [MATCHING.fullmatch(each.question) for each in drafts]
    items = {item[2].upper(): item[3] for item in found if item}
    if drafts[1:] and not any(each.choices for each in drafts[:-1]):
        items = items or dict(zip(LETTERS, drafts[-1].choices, strict=False))
    keys = [(each.answer or "").upper() for each in drafts]
    if len(set(keys) & items.keys()) == len(keys):
        for each, item, key in zip(drafts, found, keys, strict=True):
            asked = item[1] if item else each.line.text if each.choices else each.question
            each.question, each.answer, each.choices = asked, items[key], []


def _keys(lines: Sequence[ListLine]) -> Iterator[tuple[int, list[ListLine]]]:
    """Yield where a key may begin, and its answers with their numbers."""
    for at, line in enumerate(lines[2:], 2):
        heading, _, rest = line.typed.partition(":")
        is_run = re.match(r" *1\W.*2", rest) and KEY_RUN.fullmatch(rest.strip())
        if is_run or says(heading, "key_heading"):
            key = [line._replace(text=rest.strip(), typed=rest.strip()), *lines[at + 1 :]]
            yield at, [answer for each in key if each.text.strip("*") for answer in _answers(each)]
    ones = [at for at, line in enumerate(lines) if line.number == 1]
    if len(ones) == 2 and not any(is_question(line.text) for line in lines[ones[1] :]):
        yield ones[1], [answer for line in lines[ones[1] :] for answer in _answers(line)]


def _remarks(key: Sequence[ListLine], *, are_letters: bool) -> Iterator[ListLine]:
    """Yield the lines with no number in a numbered key, unless one could go on with an answer."""
    runs = [list(run) for _, run in groupby(key, lambda line: line.number is None)]
    for run in (each for each in runs if runs[1:] and each[0].number is None):
        if are_letters or run is runs[0] or (run is runs[-1] and run[0].after_gap):
            yield from run


def _answers(line: ListLine) -> list[ListLine]:
    """Give the answer on a line of a key, or each in `1-B, 2-D` or `1. Bat  2. Eel`."""
    if KEY_RUN.fullmatch(line.typed):
        found = re.findall(r"(\d+)\W*(\w)", line.typed)
        return [line._replace(text=letter, number=int(number)) for number, letter in found]
    before, *parts = re.split(r"(?:^|[,;]?\s+)(\d{1,4})[.)] +", line.typed)
    numbers = list(map(int, parts[::2]))
    if numbers[1:] and numbers == list(range(numbers[0], numbers[-1] + 1)) and not before:
        each = zip(numbers, parts[1::2], strict=True)
        return [line._replace(text=text, number=number) for number, text in each]
    if label := re.match(r"(?i)(?:q|a|answer|question)? ?(\d{1,4}) ?[-–:.)] +", line.typed):
        return [line._replace(text=line.typed[label.end() :], number=int(label[1]))]
    return [line]


def _drafts(lines: Sequence[ListLine], *, is_forced: bool) -> list[Draft]:
    """Give each line its part in an entry, or raise UnfitError at the first that can have none."""
    drafts: list[Draft] = []
    pieces = [piece for line in lines for piece in _pieces(line)]
    for line, below in zip_longest(pieces, pieces[1:]):
        last = drafts[-1] if drafts else None
        if label := QUESTION.match(line.text):
            number = re.search(r"\d{1,4}", label[0])
            numbered = line._replace(number=int(number[0])) if number else line
            drafts.append(Draft(numbered, line.text[label.end() :], is_labelled=True))
        elif last and (_takes_choice(last, line, below) or _takes_label(last, line)):
            continue
        elif line.number is None and is_marked(line.text):
            raise UnfitError(line.row, "is an answer or a choice that is out of its place")
        elif last and line.number is None and not _begins_entry(last, line, below):
            _continue(last, line, below, is_forced=is_forced)
        else:
            drafts.append(Draft(line, line.text))
    return drafts


def _begins_entry(last: Draft, line: ListLine, below: ListLine | None) -> bool:
    """Tell this of a line with no number. After one that has, it needs a gap and its choices."""
    has_choices = last.choices and line.after_gap and below and _letter(below) == "A"
    return bool(has_choices) or not (last.is_flagged or last.awaits_answer)


def _takes_choice(draft: Draft, line: ListLine, below: ListLine | None) -> bool:
    """Add a line to an entry if it is the next choice: by its letter, its number or its bullet."""
    place, text = len(draft.choices), RIGHT.sub(r"\1", line.text)
    lettered = LETTERED.match(text) if line.number is None else None
    if draft.answer is not None or place == len(LETTERS):
        return False
    is_next: object
    if label := TYPED.pattern("choice").match(text):
        is_next, text = True, text[label.end() :]
    elif lettered:  # an "A:" with no "B:" under it is an answer
        is_next = _letter(line) == LETTERS[place] and (place or (below and _letter(below) == "B"))
        text = text[lettered.end() :]
    elif line.number is not None:
        is_asked = draft.is_labelled or (not draft.is_flagged and is_question(draft.question))
        is_next = is_asked and line.number == place + 1 and not is_question(text)
    else:
        is_among = place or (below and below.has_mark and below.number is None)
        is_asked = draft.is_flagged or (is_question(draft.question) and not draft.line.has_mark)
        is_next = is_asked and line.has_mark and is_among and not is_marked(text)
    if is_next:
        words = RIGHT.sub(r"\1", text)
        is_ticked = TICKED_BOX.match(line.typed) or (lettered and line.typed[0] == "*")
        draft.marked += [place] if is_ticked or RIGHT.search(line.text) or words != text else []
        draft.choices.append(BOX.sub("", words).strip() or words)
        draft.is_lettered = bool(label or lettered or "]" in line.typed[:6])
    return bool(is_next)


def _letter(line: ListLine) -> str:
    lettered = LETTERED.match(RIGHT.sub(r"\1", line.text))
    return lettered["letter"].upper() if lettered else ""


def _takes_label(draft: Draft, line: ListLine) -> bool:
    """Add a line to an entry if it is labelled as its answer, its explanation or a setting."""
    if line.number is not None:
        return False
    if draft.answer is None and (label := ANSWER.match(line.text)):
        answer = line.text[label.end() :]
        answer = answer.rstrip(")]") if label[0][0] in "([" else answer
        draft.answer = answer.removeprefix("**").removesuffix("**").strip()
    elif draft.answer is None and draft.choices and (label := KEY_ALONE.fullmatch(line.text)):
        draft.answer = ",".join(label[0])
    elif label := TYPED.pattern("explanation").match(line.text):
        draft.explanation = line.text[label.end() :]
    return bool(label or says(line.text, "setting"))


def _continue(draft: Draft, line: ListLine, below: ListLine | None, *, is_forced: bool) -> None:
    """Add a line with no mark to the part above it, if it cannot be a slip for something else."""
    if draft.is_open:
        is_followed = below and below.number is None and not QUESTION.match(below.text)
        is_sure = is_followed or not draft.question or "?" in line.text[-1] != draft.question[-1]
        draft.question = f"{draft.question}\n{line.typed}".strip()
    elif draft.explanation is not None or (draft.choices and draft.answer):
        is_sure = not line.after_gap and not is_question(line.text)
        draft.explanation = f"{draft.explanation or ''}\n{line.typed}".strip()
    elif below and draft.choices and _letter(below) == LETTERS[len(draft.choices) :][:1] != "":
        is_sure = not RIGHT.search(line.text)  # for the letters go on, so that none was lost
        draft.choices[-1] += f" {line.typed}"
    else:
        is_sure = draft.awaits_answer or (line.has_mark and not draft.choices)
        draft.answer = f"{draft.answer or ''}\n{line.typed}".strip()
    if not (is_sure or is_forced):
        raise UnfitError(line.row, STRAY)


def _pieces(line: ListLine) -> list[ListLine]:
    """Part a line that holds a question with its choices or its answer."""
    if not (cuts := _cuts(line.text)):
        return _ticked_apart(line)
    spans = pairwise([0, *cuts, len(line.text)])
    first, *rest = (re.sub(r" (?:[←→]|->|<-)$", "", line.text[a:b].strip()) for a, b in spans)
    return [line._replace(text=first), *(ListLine(line.row, piece, piece) for piece in rest)]


def _ticked_apart(line: ListLine) -> list[ListLine]:
    """Part a line of choices that have no letters, if one of them has a tick."""
    if line.has_mark or is_marked(line.text) or not TICK.search(line.text):
        return [line]
    parts = BETWEEN_TICKED.split(line.text)
    if BOX.match(line.text) or (TICK.match(line.text) and BOX.search(line.text)):  # all have marks
        parts = re.split(rf"(?<=\S)[\s·•|/,;]+(?={TICK.pattern}|{BOX.pattern})", line.text)
    return [ListLine(line.row, each, f"- {each}") for each in parts] if parts[1:] else [line]


@lru_cache(maxsize=20_000)  # each format asks about every line
def _cuts(text: str) -> Sequence[int]:
    """Find where an answer begins within a line, and each choice of a run of letters."""
    marks = list(INLINE_CHOICE.finditer(text))
    letters = "".join(mark[1] for mark in marks).upper()
    is_run = marks[1:] and letters in LETTERS and (letters[0] == "A" or not marks[0].start())
    has_words = all(after.start() > mark.end() for mark, after in pairwise(marks))
    starts = [mark.start() for mark in marks] if is_run and has_words else []
    answers = (found.end() for found in TYPED.pattern("before_answer").finditer(text))
    return sorted(at for at in {*starts, *answers} if re.search(r"\w", text[:at]))
