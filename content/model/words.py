"""Every printed word that is not in a table or the rulebook."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Words:
    """Phrases by dotted key, such as `cards.wild`, with `{blanks}` to fill."""

    phrases: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        """Fill the phrase's blanks. With `count=1`, a phrase `KEY_one` is taken if there is one."""
        if values.get("count") == 1 and f"{key}_one" in self.phrases:
            key = f"{key}_one"
        return BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), self.phrases[key])

    def mode(self, name: str) -> str:
        """A mode's printed title. A house rule without one goes by its own name."""
        return self.phrases.get(f"modes.{name}") or name.replace("-", " ").capitalize()
