"""Who a game is for and how long it takes, as its cover and its boxes say."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.content.model.game import AnyGame
from playpress.content.model.text import Run, SourcedText, source_of
from playpress.content.model.words import BLANK
from playpress.layouts.drawing.shapes import Drawing


class Badge(NamedTuple):
    """One such fact, such as the number of players."""

    emoji: str
    figure: Sequence[Run[Drawing]]
    caption: str


def badges(game: AnyGame, teams: int | None = None) -> Iterator[Badge]:
    """Yield the players or the teams, the age and the time, as far as the game gives them."""
    words, (fewest, most) = game.words, game.players

    def filled(key: str, **blanks: Run[Drawing]) -> list[Run[Drawing]]:
        phrase = words.phrases[f"rulebook.cover.{key}"]
        return [
            blanks[piece]
            if n % 2 and piece in blanks
            else Run(SourcedText(piece, source_of(phrase)))
            for n, piece in enumerate(BLANK.split(phrase))
        ]

    if teams:
        yield Badge("🧒", [Run(str(teams))], words("rulebook.cover.teams"))
    elif game.states_players:
        low, high = _number(fewest, "players/min"), _number(most, "players/max")
        figure = [high] if fewest == most else filled("range", fewest=low, most=high)
        yield Badge("🧒", figure, words("rulebook.cover.players", count=most))
    if game.age:
        yield Badge(
            "🎂", filled("age", age=_number(game.age, "age")), words("rulebook.cover.years")
        )
    if game.minutes:
        minutes = words("rulebook.cover.minutes", count=game.minutes)
        yield Badge("⏰", [_number(game.minutes, "minutes")], minutes)


def _number(number: int, fact: str) -> Run[Drawing]:
    return Run(str(number), fact=fact)
