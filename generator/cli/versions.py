"""`playpress versions`: the codes that `diff` and `--since` can be given."""

from pathlib import Path

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, say, say_json, say_table


@click.command()
@options.kept_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
def versions(out: Path, as_json: bool) -> None:
    """List the version codes that builds have kept, the newest first."""
    with exit_on_error(as_json=as_json):
        kept = api.versions(out)
    if as_json:
        say_json({"versions": [version.as_json() for version in kept]})
    elif not kept:
        say(f"No version is kept in {out}. Every build keeps one in its --out.")
    else:
        rows = (
            (
                version.code,
                version.title or "(damaged)",
                f"{version.first_built:%Y-%m-%d %H:%M}",
                ", ".join(str(out / kit) for kit in version.kits),
            )
            for version in kept
        )
        say_table(("Code", "Game", "First built", "Its kit now"), rows, figures=0)
