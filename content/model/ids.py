"""Makes ids for components from what they are, never from the row that they came from."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

LONGEST_SLUG = 48
NO_LETTER = re.compile(r"[\W_]")
WITHIN_WORDS = dict.fromkeys(map(ord, "'’\u00ad"))


def digest(content: str | bytes, length: int) -> str:
    """Give the first `length` hex digits of the content's SHA-256 hash."""
    raw = content.encode() if isinstance(content, str) else content
    return hashlib.sha256(raw).hexdigest()[:length]


def slug(name: str) -> str:
    """Reduce a name to its letters and digits, in lower case and joined by hyphens.

    Any script is kept. A name with no letter or digit becomes a short hash.
    """
    lowered = unicodedata.normalize("NFC", name).lower().translate(WITHIN_WORDS)
    kept = NO_LETTER.sub(lambda c: c[0] if unicodedata.category(c[0])[0] == "M" else " ", lowered)
    return "-".join(kept.split())[:LONGEST_SLUG].rstrip("-") or digest(name, 6)


def distinct(ids: Sequence[str], contents: Sequence[str]) -> list[str]:
    """Make the ids unique, by adding a hash of its content to each one that collides."""
    uses = Counter(ids)
    seen: Counter[str] = Counter()
    unique = []
    for plain, content in zip(ids, contents, strict=True):
        name = plain if uses[plain] == 1 else f"{plain}-{digest(content, 6)}"
        seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name}-{seen[name]}")
    return unique
