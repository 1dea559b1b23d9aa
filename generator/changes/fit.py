"""Says where a reprint may not fit its kit, because of how either is printed."""

from collections.abc import Iterator

from playpress.changes.version import Version
from playpress.content.model.findings import Finding, Source, warning
from playpress.kit.builds import Build
from playpress.kit.file_names import REPRINT
from playpress.kit.options import BuildOptions

MATCHING = ("paper", "backs", "ink")


def doubts_of_fit(old: Version, given: BuildOptions, used: BuildOptions) -> Iterator[Finding]:
    """Warn if the options that are `used` are a guess, or are not those of the old kit."""
    source = Source(REPRINT)
    ways = {(_typed(each.fill_in(given)), each.leftovers.looks) for each in old.builds}
    if len(ways) > 1 or (not ways and (old.has_old_code or old.kept_scope)):
        known = (
            f"was built in {len(ways)} ways. The reprint is for the latest"
            if ways
            else "has no record of how it was printed. The reprint is for a kit with"
        )
        fix = "If your kit was printed otherwise, give its options, or its folder to --since."
        message = f"Version {old.code} {known}: {_typed(used)}{_state(old.build)}."
        yield warning("reprint-assumed", source, message, fix=fix)
    if old.build:
        before, now = vars(old.build.printing), vars(used.printing)
        if others := [f"--{name} {before[name]}" for name in MATCHING if before[name] != now[name]]:
            message = f"Version {old.code} was last built with {' '.join(others)}."
            fix = "If that is how it was printed, leave those options out, and the reprint matches."
            yield warning("reprint-unlike", source, message, fix=fix)


def _typed(options: BuildOptions) -> str:
    """Spell out the options by which two kits of one game can be told apart."""
    values = {
        "mode": options.mode,
        "players": options.players,
        "language": options.reading.language,
        **{name: getattr(options.printing, name) for name in MATCHING},
    }
    typed = " ".join(f"--{name} {value}" for name, value in values.items() if value)
    return f"--compact {typed}" if options.printing.compact else typed


def _state(build: Build | None) -> str:
    return ", after an essential reprint" if build and build.leftovers.looks else ""
