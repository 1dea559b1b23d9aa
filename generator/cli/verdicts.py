"""A verdict in a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playpress.content.model.messages import counted

if TYPE_CHECKING:
    from playpress.api import CheckResult


def checked(verdict: CheckResult) -> str:
    """What was checked, and how it came out."""
    done = ["checked the tables"]
    if verdict.pages_read:
        done.append(f"read back {counted(verdict.pages_read, 'page')}")
    if played := verdict.simulations:
        games, modes = sum(run.games for run in played), len({run.mode for run in played})
        done.append(f"had bots play {counted(games, 'game')} in {counted(modes, 'mode')}")
    errors = sum(finding.is_error for finding in verdict.findings)
    counts = {"error": errors, "warning": len(verdict.findings) - errors}
    found = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    return f"{', '.join(done)}; found {found or 'no fault'}"
