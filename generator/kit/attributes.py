"""What the tables say of a component, in the game's own words."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from playpress.content.model.art import Attachment, Emoji


class ComponentAttributes(NamedTuple):
    """What a component stands for, and the values that the tables give it."""

    subject: str
    """What stays the same when a trait changes, even if that gives the component a new id."""
    traits: Mapping[str, object]
    """Each value under a pattern that says what it is, such as `{} points`."""
    art: Hashable = None
    """All that it shows besides its words, if the rest of its drawing is known not to matter."""

    @property
    def numbers(self) -> "ComponentAttributes":
        """A copy with only the traits that are whole numbers, such as points."""
        return self._replace(traits={p: v for p, v in self.traits.items() if isinstance(v, int)})

    def in_words(self) -> list[str]:
        """Put each trait that has a value into words, such as `3 points`."""
        return [
            (pattern.removesuffix("s") if value == 1 else pattern).replace("{}", shown(value))
            for pattern, value in self.traits.items()
            if value is not None
        ]


def shown(value: object) -> str:
    """Format a value of a table or a setting much as its author wrote it."""
    match value:
        case None | "":
            return "none"
        case bool():
            return str(value).lower()
        case float():
            return f"{value:g}"
        case Emoji(character):
            return character
        case Attachment(name):
            return name
        case tuple() | list():
            return f"[{', '.join(map(shown, value))}]"
    return " ".join(str(value).split())
