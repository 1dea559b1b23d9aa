"""What the studio's user must never be shown."""

import re

OF_THE_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|playpress (check|build|balance|new|diff|simulate|export)\b|pip install"
    r"|game\.toml|manifest|`"
)
