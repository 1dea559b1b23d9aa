"""Puts findings and settings into the words of someone who has never seen a terminal."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from playpress.content.model.findings import Finding

UNEXPECTED = "Something went wrong inside playpress. Nothing of yours was changed. Try again."
OF_THE_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|playpress (?:check|build|balance|new)|manifest|format = "
    r"|with _|under \[modes|may also have"
)
SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z`])")
INSTEAD = {
    "in game.toml": "in the settings",
    "game.toml": "the settings",
    "--numbers": "This maths",
    "--times": "This maths",
    "`": "",
    "\\n": " ",
    '"target"': "Points to win",
}
FOLDERS = re.compile(r"(?<![\w\"“])(?:[A-Za-z]:)?[/\\](?:[^/\\\"]+[/\\])+(?=[^/\\]+\.\w+)")
CODE_POINT = re.compile(r" \(U\+[0-9A-F]{4,6}[^)]*\)")
LABELS = {
    "title": "Name of the game",
    "dedication": "Dedication on the rulebook’s cover",
    "players": "Players: fewest, most",
    "age": "Youngest age",
    "minutes": "Minutes on the cover",
    "size": "Size in millimetres",
    "markers": "Markers for each player",
    "hand": "Journey Cards in a hand",
    "destinations": "Destination Cards dealt",
    "ending": "What ends the game",
    "target": "Points to win",
    "finish_round": "Play the last round out",
    "operation": "Sums",
    "subtraction": "Cards may be subtracted",
    "wild_max": "The most that a Wild is worth (0 for any)",
    "wilds_together": "Several Wilds may pay for one Spot",
    "special_cards": "Faster Faster and Clear Roads are",
    "faster_cards": "Extra cards from Faster Faster",
    "clear_roads_undoes": "Clear Roads can undo a completed card",
    "draw_instead": "Cards drawn in place of discarding",
    "stall_rounds": "Rounds before a game counts as stuck",
    "taboo": "Play Taboo",
    "rounds": "Rounds of Taboo",
    "guess_chance": "How often a bot guesses a place (0 to 1)",
    "dice": "Dice in place of cards",
    "bump": "Landing on a player bumps them",
    "colour_rule": "A token on the same colour moves back",
    "finish": "A throw past the finish",
    "throw": "Dice, such as d6 or 2d6",
    "answer_chance": "How often a bot answers rightly (0 to 1)",
}
ROLES = {
    "": "Do not use",
    "attraction": "Name of the place",
    "x": "How far across",
    "y": "How far down",
    "icon": "Emoji or small picture",
    "image": "Large picture",
    "count": "Number of copies",
    "id": "Reference, not printed",
    "back": "Words on the back",
    "choices": "All the choices",
    "detail": "Print it",
    "back-detail": "Print on the back",
    "choice": "One choice",
}
FORMATS = {
    "table": "Columns under headings",
    "pairs": "A question and its answer on each line",
    "words": "Words or questions with no answers",
    "alternating": "Each answer on the next line",
    "labelled": "Lines that begin with Q: and A:",
    "choices": "Choices under each question",
    "key-below": "The answers in a list at the end",
    "quizlet": "From Quizlet, with long definitions",
    "anki": "From Anki",
    "aiken": "From Moodle (Aiken)",
    "gift": "From Moodle (GIFT)",
}
"""How a list can be read."""


def plain(text: str) -> str:
    """Reword what a message says of files and options, where the studio has its own words."""
    for technical, everyday in INSTEAD.items():
        text = text.replace(technical, everyday)
    return CODE_POINT.sub("", FOLDERS.sub("", text))


def plain_finding(finding: Finding) -> str:
    """Give a finding's message, with those of its remedies that need no terminal."""
    remedies = (
        said for said in SENTENCE_END.split(finding.fix) if not OF_THE_TERMINAL.search(said)
    )
    return plain(" ".join([finding.message, *remedies]).strip())


def place_of(finding: Finding) -> str:
    """Say where a finding is, such as `Spots, row 3`, without any folder."""
    source = finding.source
    file = PurePath(source.file or "")
    name = (
        "Settings"
        if file.name == "game.toml"
        else label(source.sheet or file.stem)
        if file.suffix
        else ""
    )
    row = f"{source.row_word} {source.row}" if source.row and file.name != "game.toml" else ""
    return ", ".join(filter(None, [name, row]))


def setting_label(path: Sequence[str]) -> str:
    """Name a setting by its key, and by whether that is the game's or a mode's."""
    if path[0] == "modes" and path[-1] == "markers":
        return "Markers in this way to play (0 for the game’s)"
    return LABELS.get(path[-1]) or label(path[-1])


def label(key: str) -> str:
    """Turn a key or a table's name into words."""
    words = key.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def finding_json(finding: Finding) -> dict[str, object]:
    """Give a finding in plain words, with the cell that it stands at."""
    where = {key: getattr(finding.source, key) for key in ("sheet", "row", "column")}
    said = {"text": plain_finding(finding), "place": place_of(finding), "isError": finding.is_error}
    return {"file": PurePath(finding.file or "").name, **where, **said}
