"""Reads a list as a race and as flash cards, and sees that both get the same from it."""

import re
import shlex
import tempfile
from pathlib import Path

import pytest

import playpress
from playpress import GameError
from playpress.content.kinds.race.question_list import read_question_list
from playpress.content.lists.column_choices import NO_CHOICES, Hints
from tests.content.saving import save


def read(content, name="a.txt", read_as=None, columns=""):
    with tempfile.TemporaryDirectory() as folder:
        hints = Hints(read_as, NO_CHOICES.adding(columns.split(",")))
        return read_question_list(save(Path(folder), {name: content}) / name, hints)


def entries_of(listed):
    return [(card.question, card.answer, *card.choices) for card in listed.cards]


def as_cards(content, name="a.txt", **options):
    """The cells of each card that `build` makes of it, in the same shape as `entries_of`."""
    with tempfile.TemporaryDirectory() as folder:
        game = playpress.load(save(Path(folder), {name: content}) / name, **options)
    cells = [card.cells for card in sorted(game.cards, key=lambda card: card.source.row)]
    return [
        (
            each.get("question question") or each.get("title") or each.get("text"),
            each.get("answer answer", ""),
            *each.get("choices choices", "").splitlines(),
        )
        for each in cells
    ]


def offers(finding):
    """The options that a refusal offers, as keywords."""
    found = re.findall(r'--(read-as|columns) ([\w-]+|"[^"]*")', finding.fix)
    return [{flag.replace("-", "_"): shlex.split(value)[0]} for flag, value in found]


def both_ways(content, name="a.txt", **options):
    entries = entries_of(read(content, name, **options))
    assert as_cards(content, name, **options) == entries
    return entries


def refusal(content, name="a.txt"):
    """The one finding with which both a race and a deck refuse it."""
    findings = []
    for way in read, as_cards:
        with pytest.raises(GameError) as refused:
            way(content, name)
        findings += refused.value.findings
    assert [(f.code, f.row) for f in findings] == [("list-unclear", findings[0].row)] * 2
    return findings[0]
