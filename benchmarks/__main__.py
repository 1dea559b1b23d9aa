"""Prints each figure beside its target."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks import growth
from benchmarks.job import CARDS, write_cards, write_tokens
from benchmarks.release import COMMIT, last_release
from benchmarks.timing import Cost, costs, once, with_workers

HERE = Path(__file__).parent
PLAYPRESS = Path(sys.executable).with_name("playpress")
FRONTS = ("--only", "cards", "--format", "pdf", "--backs", "none")
ANIMALS = """
    badger beaver camel cheetah dolphin donkey eagle ferret giraffe goose hamster hedgehog jaguar
    kangaroo leopard lizard monkey otter panda parrot penguin rabbit salmon seal spider squirrel
    tiger tortoise walrus zebra
"""
PROTOGRAF = os.environ.get("PROTOGRAF_PYTHON", sys.executable)
OPENSPIEL = os.environ.get("OPENSPIEL_PYTHON", sys.executable)


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    def __str__(self) -> str:
        line = f"{self.name:<58}{self.value:>9,.2f} {self.unit:<8}"
        if self.most is not None:
            return f"{line}at most {self.most:<7g}{'met' if self.value <= self.most else 'MISSED'}"
        if self.least is not None:
            return (
                f"{line}at least {self.least:<6g}{'met' if self.value >= self.least else 'MISSED'}"
            )
        return line.rstrip()


def python(script: str) -> str:
    """Run elsewhere, since a child's peak memory starts from that of this process."""
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.strip()


def card_job(folder: Path) -> Iterator[Figure]:
    table = write_cards(folder / "cards.csv")
    font = python("from playpress.layouts.drawing.typefaces import *; print(text_font_files()[0])")
    bare, ours = costs(
        [
            [sys.executable, HERE / "bare_script.py", table, font, "bare.pdf"],
            [PLAYPRESS, "build", table, *FRONTS, "--no-check"],
        ],
        folder,
        runs=7,
    )
    yield Figure(f"{CARDS:,} cards, bare reportlab: CPU", bare.cpu, "s")
    yield Figure(f"{CARDS:,} cards, playpress: CPU", ours.cpu, "s")
    yield Figure("  as a multiple of the bare script", ours.cpu / bare.cpu, "times", most=4)
    yield Figure("  peak memory", ours.megabytes, "MB", most=120)
    yield Figure("  PDF", (folder / "output/cards/cards.pdf").stat().st_size / 1e6, "MB")
    if subprocess.run([PROTOGRAF, "-c", "import protograf"], capture_output=True).returncode:
        print("protograf is not timed: set PROTOGRAF_PYTHON to a Python that has it.")
        return
    [theirs] = costs([[PROTOGRAF, HERE / "protograf_script.py"]], folder, runs=1)
    yield Figure(f"{CARDS:,} cards, protograf: CPU", theirs.cpu, "s")
    yield Figure("  as a multiple of the bare script", theirs.cpu / bare.cpu, "times")
    yield Figure("  peak memory", theirs.megabytes, "MB")


def beside_release(name: str, now: Cost, then: Cost, most: float | None) -> Iterator[Figure]:
    yield Figure(f"{name}: CPU", now.cpu, "s")
    yield Figure(f"  as a share of release {COMMIT}", now.cpu / then.cpu, "times", most=most)


def commands(folder: Path) -> Iterator[Figure]:
    release, table = last_release(folder / "release"), write_cards(folder / "cards.csv")
    for name, words, runs, most in (
        (f"The fronts of {CARDS:,}, unchecked", ["build", table, *FRONTS, "--no-check"], 21, 1),
        (f"{CARDS:,} cards, with every default", ["build", table], 3, 0.8),
        ("balance lets-go --fair", ["balance", "lets-go", "--fair"], 1, 0.5),
        ("export lets-go --for tgc", ["export", "lets-go", "--for", "tgc"], 3, 0.5),
    ):
        both = [[*release, *words, "--out", "then"], [PLAYPRESS, *words, "--out", "now"]]
        then, now = costs(both, folder, runs)
        yield from beside_release(name, now, then, most)
        for out in ("then", "now"):
            shutil.rmtree(folder / out)
    yield Figure("  peak memory", now.megabytes, "MB", most=300)


def rebuilds(folder: Path) -> Iterator[Figure]:
    release = last_release(folder / "release")
    for suffix, count, most in (("svg", 113, 0.25), ("jpg", 200, None)):
        table = write_art(suffix, folder / suffix, count)
        builds = [[*release, "build", table, "--out", "then"], [PLAYPRESS, "build", table]]
        then, first = costs(builds, folder, runs=1)
        yield from beside_release(f"{count} cards, each with its own {suffix}", first, then, most)
        table.write_text(table.read_text().replace("Draw a card", "Draw two", 1))
        again = once(builds[1], folder, again=True)
        yield from beside_release("  rebuilt after one has changed", again, then, round(1 / 12, 3))
    once([PLAYPRESS, "new", "town"], folder)
    builds = [[*release, "build", "lets-go", "--out", "then"], [PLAYPRESS, "build", "town"]]
    then, _ = costs(builds, folder, runs=3)
    with (folder / "town/game.toml").open("a") as settings:
        settings.write('\n[theme]\npalette = { sea = "#a8dcff" }\n')
    again = once(builds[1], folder, again=True)
    yield from beside_release("Let's Go, rebuilt with another colour of sea", again, then, 0.5)


def write_art(suffix: str, folder: Path, count: int) -> Path:
    subprocess.run([sys.executable, HERE / "art.py", suffix, folder, str(count)], check=True)
    return folder / "cards.csv"


def largest_deck(folder: Path) -> Iterator[Figure]:
    table = write_cards(folder / "cards.csv", 12_000)
    built, megabytes = with_workers([PLAYPRESS, "build", table], folder)
    yield Figure("12,000 cards, with every default", built.seconds, "s")
    yield Figure("  peak memory of the largest process", built.megabytes, "MB", most=400)
    if megabytes:
        yield Figure("  peak memory of all processes together", megabytes, "MB")


def scaling(folder: Path) -> Iterator[Figure]:
    tables = [write_cards(folder / f"deck{count}.csv", count) for count in (CARDS, 10 * CARDS)]
    for name, options in (("drawn", ["--no-check"]), ("drawn and read back", [])):
        few, many = costs(
            [[PLAYPRESS, "build", table, *FRONTS, *options] for table in tables], folder, runs=3
        )
        yield Figure(f"{10 * CARDS:,} cards {name}", many.seconds, "s")
        yield Figure(f"  as a multiple of {CARDS:,}", many.seconds / few.seconds, "times", most=11)


def every_job(folder: Path) -> Iterator[Figure]:
    for job, small, large in growth.measure(folder):
        yield Figure(f"{job}: CPU", large.cpu, "s")
        yield Figure("  as a multiple of a tenth of them", large.cpu / small.cpu, "times", most=11)


def tokens(folder: Path) -> Iterator[Figure]:
    games = [write_tokens(folder / f"tokens{count}", count) for count in (200, 2000)]
    few, many = costs([[PLAYPRESS, "build", game] for game in games], folder, runs=3)
    yield Figure("2,000 different two-sided tokens, built and read back", many.seconds, "s")
    yield Figure("  as a multiple of 200", many.seconds / few.seconds, "times", most=11)


def photos(folder: Path) -> Iterator[Figure]:
    write_art("jpg", folder / "album", 500)
    files = list(folder.glob("album/*.jpg"))
    yield Figure(
        f"{len(files)} photos of 12 megapixels", sum(f.stat().st_size for f in files) / 1e6, "MB"
    )
    built, megabytes = with_workers([PLAYPRESS, "build", "album/cards.csv"], folder)
    yield Figure("  a card of each, built and read back", built.seconds, "s")
    yield Figure("  peak memory of the largest process", built.megabytes, "MB", most=600)
    if megabytes:
        yield Figure("  peak memory of all processes together", megabytes, "MB", most=600)


def shipped_kits(folder: Path) -> Iterator[Figure]:
    each = [[PLAYPRESS, "build", "--no-check"], [PLAYPRESS, "build"], [PLAYPRESS, "check"]]
    [drawn] = costs(each[:1], folder, runs=7)
    built, checked = costs(each[1:], folder, runs=3)
    yield Figure("Both shipped kits, build --no-check", drawn.seconds, "s", most=3)
    yield Figure("Both shipped kits, build", built.seconds, "s", most=15)
    yield Figure("Both shipped games, check", checked.seconds, "s", most=15)


def bots(folder: Path) -> Iterator[Figure]:
    games = 20_000
    basic = [
        PLAYPRESS,
        "simulate",
        "lets-go",
        "--mode",
        "basic",
        "--players",
        "3",
        "--games",
        str(games),
    ]
    one, two = costs([[*basic, "--workers", count] for count in "12"], folder, runs=3)
    yield Figure("Three-player Basic on one core", games / one.seconds, "games/s", least=700)
    yield Figure("  two workers against one", one.seconds / two.seconds, "times", least=1.6)
    experts = [*basic[:-1], "3000", "--bot", "expert"]
    one, two = costs([[*experts, "--workers", count] for count in "12"], folder, runs=3)
    yield Figure("Three experts at Basic on one core", 3000 / one.seconds, "games/s", least=150)
    yield Figure("  on two", 3000 / two.seconds, "games/s")


def exact_answers(folder: Path) -> Iterator[Figure]:
    seconds = python(f"from benchmarks.exact import *; print(time_solver({str(folder)!r}))")
    yield Figure("Eight players on 100 squares, solved exactly", float(seconds), "s", most=1)


def own_rules(folder: Path) -> Iterator[Figure]:
    ours = float(
        python(f"from benchmarks.noughts import *; print(with_playpress({str(folder)!r}))")
    )
    yield Figure("Random noughts and crosses from a rules.py: CPU", ours, "games/s")
    theirs = subprocess.run([OPENSPIEL, HERE / "noughts.py"], capture_output=True, text=True)
    if theirs.returncode:
        print("OpenSpiel is not timed: set OPENSPIEL_PYTHON to a Python that has it.")
    else:
        yield Figure("  in OpenSpiel's Python version", float(theirs.stdout), "games/s")
        yield Figure("  ours as a multiple of that", ours / float(theirs.stdout), "times", least=2)
    build = (
        f"import playpress; playpress.build({str(HERE.parent / 'docs/example-deck')!r}, trust=%s)"
    )
    unplayed, played = costs([[sys.executable, "-c", build % t] for t in (False, True)], folder, 3)
    yield Figure("Checking Low Tide's rules: CPU", played.cpu - unplayed.cpu, "s", most=5)


def small_commands(folder: Path) -> Iterator[Figure]:
    [helped] = costs([[PLAYPRESS, "--help"]], folder, runs=11)
    yield Figure("playpress --help", helped.seconds, "s", most=0.15)
    lessons = [
        [PLAYPRESS, "handouts", "lets-go", "--pupils", "30", "--level", level] for level in "123"
    ]
    slowest = max(cost.seconds for cost in costs(lessons, folder, runs=1))
    yield Figure("Handouts for thirty pupils, slowest level", slowest, "s", most=10)


def class_games(folder: Path) -> Iterator[Figure]:
    rows = (f"Unscramble {''.join(sorted(word))},{word}" for word in ANIMALS.split())
    (folder / "list.csv").write_text("\n".join(["question,answer", *rows]), encoding="utf-8")
    lesson, games = costs(
        [[PLAYPRESS, "handouts", "lets-go"], [PLAYPRESS, "handouts", "list.csv"]], folder, runs=7
    )
    yield Figure("All nine activities of a list for thirty pupils: CPU", games.cpu, "s")
    yield Figure("  as a multiple of handouts lets-go", games.cpu / lesson.cpu, "times", most=2)


def preview(folder: Path) -> Iterator[Figure]:
    from benchmarks.preview import measure

    component, findings = measure().values()
    yield Figure("Preview: from a save to the edited component", component, "s", most=1)
    yield Figure("  to the simulation's findings", findings, "s")


def studio(folder: Path) -> Iterator[Figure]:
    from benchmarks.studio import find_chromium, measure

    if not (chromium := find_chromium()):
        print("The studio is not timed: install Chromium.")
        return
    opened, edited = measure(folder, chromium)
    yield Figure("Studio: from the launch to the first page", opened, "s", most=2)
    yield Figure("  from an edit to its card's picture", edited, "s", most=1)


def main(wanted: list[str]) -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    every = (
        card_job,
        commands,
        rebuilds,
        largest_deck,
        scaling,
        every_job,
        tokens,
        photos,
        shipped_kits,
        bots,
        exact_answers,
        own_rules,
        small_commands,
        class_games,
        preview,
        studio,
    )
    for benchmark in every:
        if benchmark.__name__ in wanted or not wanted:
            with tempfile.TemporaryDirectory() as folder:
                # Nothing is to be trusted or learnt already.
                os.environ.update(XDG_CONFIG_HOME=folder, XDG_CACHE_HOME=folder)
                os.environ["PLAYPRESS_CACHE"] = f"{folder}/cache"
                for figure in benchmark(Path(folder)):
                    print(figure, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
