"""Lists the attributes by which `diff` compares the squares of a race."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import RaceGame
from playpress.kit.attributes import ComponentAttributes, shown


def race_attributes(game: RaceGame) -> Iterator[tuple[str, ComponentAttributes]]:
    """Yield the id of each square and question card, with the attributes that `diff` compares."""
    for square in game.squares:
        traits: dict[str, object] = {
            "{}": square.colour and square.colour.name,
            "at {}": square.position,
            "text {}": square.text or None,
            "icon {}": square.icon,
            "action {}": square.action and str(square.action),
            "answer {}": square.answer or None,
        }
        yield (
            square.id,
            ComponentAttributes(
                game.words("names.square", number=square.number), traits, ("at {}",)
            ),
        )
    for name, card in zip(game.question_ids, game.questions, strict=True):
        traits = {
            "choices {}": card.choices or None,
            "answer {}": card.answer or None,
            "icon {}": card.icon,
        }
        yield name, ComponentAttributes(shown(game.printed(card.question)), traits)
