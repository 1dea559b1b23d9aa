"""What `check` and `build` hand back."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from playpress.content.model.findings import Finding

if TYPE_CHECKING:
    from playpress.simulation import Simulation


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What the validator found in one game."""

    game: str
    findings: tuple[Finding, ...]
    pages_read: int = 0
    simulations: tuple[Simulation, ...] = field(default=(), repr=False)

    @property
    def ok(self) -> bool:
        """No finding is an error."""
        return not any(finding.is_error for finding in self.findings)


@dataclass(frozen=True, kw_only=True)
class Kit(Verdict):
    """A kit that was written. Its findings are warnings."""

    folder: Path
    version: str
    files: tuple[str, ...] = field(repr=False)
    """What this build wrote, by name within `folder`."""
