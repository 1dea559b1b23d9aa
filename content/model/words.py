"""Every printed word that is not in a table or the rulebook."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from playpress.content.model.findings import NOWHERE
from playpress.content.model.text import SourcedText, source_of

SINGULAR = "_one"
BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Words:
    """Phrases by dotted key, such as `cards.wild`, with `{blanks}` to fill.

    A release may add or reword shipped phrases, and that must not make another game of anyone's.
    So a game is printed with `phrases`, but is told from another by `canonical`.
    """

    phrases: Mapping[str, str] = field(compare=False)
    """The game's own phrases, over those that playpress ships today."""
    canonical: Mapping[str, str]
    """The game's own phrases, over those of format 1, which never change."""

    def __call__(self, key: str, /, **values: object) -> str:
        """Fill the phrase's blanks. With `count=1`, a phrase `KEY_one` is taken if there is one."""
        phrase = self.form(key, values.get("count"))
        filled = BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), phrase)
        source = source_of(phrase, *values.values())
        return filled if source is NOWHERE else SourcedText(filled, source)

    def form(self, key: str, count: object) -> str:
        """Give the phrase that suits the count, with its blanks yet to be filled."""
        return self.phrases[
            key + SINGULAR if count == 1 and key + SINGULAR in self.phrases else key
        ]

    def mode(self, name: str) -> str:
        """Give a mode's printed title.

        A house rule without one goes by its own name.
        """
        return self.phrases.get(f"modes.{name}") or name.replace("-", " ").capitalize()

    @property
    def reworded(self) -> dict[str, str | None]:
        """The printed phrases that are not the canonical ones. None is one that has gone."""
        keys = sorted(self.phrases.keys() | self.canonical.keys())
        return {
            k: self.phrases.get(k) for k in keys if self.phrases.get(k) != self.canonical.get(k)
        }

    def as_printed(self, reworded: Mapping[str, str | None]) -> "Words":
        """Give these words as the release whose `reworded` this was printed them."""
        newer = {key: text for key, text in self.phrases.items() if not key.endswith(SINGULAR)}
        then = {**newer, **self.canonical, **reworded}
        return Words(
            {key: str(text) for key, text in then.items() if text is not None}, self.canonical
        )

    def is_own(self, key: str) -> bool:
        """Tell whether the game's author gave this phrase, in place of what is shipped today."""
        return isinstance(self.phrases.get(key), SourcedText)
