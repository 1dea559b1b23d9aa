"""Names for components that say what they are, never which row they came from."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Sequence

LONGEST_SLUG = 48


def digest(content: str | bytes, length: int) -> str:
    raw = content.encode() if isinstance(content, str) else content
    return hashlib.sha256(raw).hexdigest()[:length]


def slug(name: str) -> str:
    """Letters and digits of any script, in lower case and joined by hyphens."""
    lowered = unicodedata.normalize("NFC", name).lower().replace("'", "").replace("’", "")
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in lowered)
    return "-".join(kept.split())[:LONGEST_SLUG].rstrip("-") or digest(name, 6)


def distinct(ids: Sequence[str], contents: Sequence[str]) -> list[str]:
    """The ids, with a suffix made from its content on each one that collides."""
    uses = Counter(ids)
    seen: Counter[str] = Counter()
    unique = []
    for plain, content in zip(ids, contents, strict=True):
        name = plain if uses[plain] == 1 else f"{plain}-{digest(content, 6)}"
        seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name}-{seen[name]}")
    return unique
