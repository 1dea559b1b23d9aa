"""Renews the ready-made PDFs that the README links to. Run it with `make ready-to-print`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import playpress

HERE = Path(__file__).resolve().parent
LANGUAGES = {"a4": None, "letter": "en-US"}
"""By paper."""
KITS = {
    "just-go.pdf": ("just-go", False),
    "lets-go.pdf": ("lets-go", False),
    "lets-go-compact.pdf": ("lets-go", True),
}
"""The game of each, and whether it is compact."""


def write_lesson(paper: str, out: Path) -> list[Path]:
    lesson = playpress.handouts("lets-go", out, paper=paper, language=LANGUAGES[paper])
    return sorted(lesson.folder.glob("*.pdf"))


def main() -> None:
    for paper, language in LANGUAGES.items():
        (HERE / paper / "lesson").mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as out:
            for name, (game, compact) in KITS.items():
                kit = playpress.build(
                    game, out, paper=paper, language=language, compact=compact, formats="pdf"
                )
                shutil.copyfile(kit.folder / "kit.pdf", HERE / paper / name)
                print(f"{paper}/{name}, version {kit.version}: {kit.summary}.")
            for file in write_lesson(paper, Path(out)):
                shutil.copyfile(file, HERE / paper / "lesson" / file.name)


if __name__ == "__main__":
    main()
