"""A file that was pasted or uploaded, and is never written to disk."""

import os
from dataclasses import dataclass, field


@dataclass(frozen=True)
class GivenFile:
    """A file's name and content."""

    name: str
    content: bytes = field(repr=False)


FileLike = str | os.PathLike[str] | GivenFile
