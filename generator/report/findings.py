"""The verdict and the findings."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from playpress.content.model.findings import Finding
from playpress.content.model.messages import counted
from playpress.report.markup import Html, tag
from playpress.results import CheckResult

MOST_FINDINGS = 200


def verdict_banner(verdict: CheckResult | None) -> Html:
    """Of a kit that was written, so that there is no error. None if it was built unchecked."""
    if verdict is None:
        said = "This kit was built with --no-check. Run playpress check before you print it."
        return banner("unchecked", "?", "Nothing was checked", said)
    done = ["The tables were checked."]
    if verdict.pages_read:
        done.append(f"They were held against {counted(verdict.pages_read, 'printed page')}.")
    if played := verdict.simulations:
        games, modes = sum(run.games for run in played), len({run.mode for run in played})
        done.append(f"Bots played {counted(games, 'game')} in {counted(modes, 'mode')}.")
    said = " ".join(done)
    if verdict.findings:
        warnings = counted(len(verdict.findings), "warning")
        return banner("warning", "!", f"Ready to print, with {warnings}", said)
    return banner("sound", "✓", "Ready to print: no fault was found", said)


def banner(mood: str, sign: str, heading: str, said: str) -> Html:
    words = tag("div", tag("strong", heading), tag("p", said))
    return tag(f"div.verdict.{mood}", tag("span.sign", sign, aria_hidden="true"), words)


def findings_list(findings: Sequence[Finding]) -> Html:
    errors_first = sorted(findings, key=lambda finding: not finding.is_error)
    unshown = len(findings) - MOST_FINDINGS
    return tag(
        "ul.findings",
        map(_finding, errors_first[:MOST_FINDINGS]),
        tag("li", f"And {unshown:,} more, which playpress check lists.") if unshown > 0 else None,
    )


def _finding(finding: Finding) -> Html:
    """A file goes by its name alone, so that the page is the same wherever the game is kept."""
    source = replace(finding.source, file=finding.file and PurePath(finding.file).name)
    label = (tag("b", finding.severity), tag("code", finding.code), tag("span", str(source)))
    return tag(
        f"li.{finding.severity}",
        tag("p.label", label),
        tag("p", finding.message),
        tag("p.fix", finding.fix) if finding.fix else None,
    )
