"""Changes a user's text file, and leaves its encoding and all its other lines as they were."""

from collections.abc import Callable, Mapping

import tomlkit

from playpress.content.files.decoding import GUESS, MARKS, decode
from playpress.content.files.spelling import term_key
from playpress.content.model.findings import NOWHERE, FindingCollector


def edit_text(content: bytes, change: Callable[[str], str], named: str | None = None) -> bytes:
    """Apply `change` to a file's text, and encode the result as the file was encoded.

    It becomes UTF-8 only if its own encoding will not do.
    """
    text = decode(content, NOWHERE, FindingCollector(), named)
    changed = change(text)
    unmarked = ((b"", encoding) for encoding in ("utf-8", named or GUESS, "utf-16-le", "utf-16-be"))
    for mark, encoding in (*MARKS, *unmarked):
        try:
            if content.startswith(mark + text.encode(encoding)):
                return mark + changed.encode(encoding)
        except UnicodeError:
            continue
    return changed.encode("utf-8-sig")


def with_keys(content: bytes, keys: Mapping[str, object]) -> bytes:
    """Set top-level keys in a TOML file, or with None take them out, and keep its comments."""

    def change(text: str) -> str:
        document = tomlkit.parse(text)
        spelt = {term_key(key): key for key in document}
        for key, value in keys.items():
            if value is None:
                document.pop(spelt.get(term_key(key), key), None)
            else:
                document[spelt.get(term_key(key), key)] = value
        return document.as_string()

    return edit_text(content, change)
