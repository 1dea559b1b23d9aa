"""Every printed word that is not in a table or the rulebook."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from playpress.content.model.findings import NOWHERE
from playpress.content.model.text import SourcedText, source_of

SINGULAR, GREY = "_one", "grey."
BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Words:
    """Phrases by dotted key, such as `cards.wild`, with `{blanks}` to fill."""

    shipped: Mapping[str, str] = field(compare=False)
    """Those of playpress in the game's language. Rewording one makes no other game."""
    given: Mapping[str, str] = field(default_factory=dict)
    """Those of the game's words.toml."""

    @cached_property
    def phrases(self) -> Mapping[str, str]:
        """The given phrases over the shipped ones.

        A changed phrase drops its other shipped forms, so that a translation has no English in it.
        """
        own = filter(self.is_own, self.given)
        stale = {form for key in own for form in (key + SINGULAR, GREY + key)}
        return {**{k: text for k, text in self.shipped.items() if k not in stale}, **self.given}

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

    def is_own(self, key: str) -> bool:
        """Tell whether the game's author gave this phrase otherwise than it is shipped."""
        return key in self.given and self.given[key] != self.shipped.get(key)

    def in_grey(self) -> "Words":
        """Give the words of a print in black and white, which speak of symbols for colours."""
        grey = {k.removeprefix(GREY): v for k, v in self.phrases.items() if k.startswith(GREY)}
        return Words({**self.phrases, **grey})

    def as_printed(self, shipped: Mapping[str, str]) -> "Words":
        """Give these words as a release with those `shipped` phrases printed them."""
        newer = {
            key: text
            for key, text in self.shipped.items()
            if not (key.endswith(SINGULAR) or key.startswith(GREY))
        }
        return replace(self, shipped={**newer, **shipped})
