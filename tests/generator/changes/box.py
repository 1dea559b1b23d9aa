"""A model of a game's box, to which reprints are applied as their owner would."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from playpress.content.reading.reading_options import ReadingOptions
from playpress.kinds.registry import kind_of
from playpress.kit.drawings import GameDrawings
from playpress.kit.manifest import read_manifest
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import INCH
from playpress.layouts.drawing.traverse import bare, places_on, texts
from playpress.layouts.render.png import render_images
from playpress.pipeline.loading import load

DPI = 100


class Thing(NamedTuple):
    """One printed copy. What it means is its look in a twin game whose style never changes."""

    look: str
    meaning: object
    deck: str = ""
    from_behind: object = None
    road: object = None


class Edition:
    """All that one build could put on paper, and what each thing means in play."""

    def __init__(self, game, twin, kit):
        self.manifest = manifest = read_manifest(kit.folder)
        language = manifest.reading.language
        self.real, self.twin = (self._drawn(folder, language) for folder in (game, twin))
        self.places = places_on(self.real.parts.board)
        meanings = {each.id: each for each in self.twin.parts}
        self.things = {each.id: self._thing(each, meanings[each.id]) for each in self.real.parts}
        # A rulebook has other words in grey, so its pages are taken as they are printed.
        real, twin = (
            GameDrawings(e.game, e.kind, manifest.printing) for e in (self.real, self.twin)
        )
        self.pages = {
            page.id: Thing(fingerprint(page), "".join(texts(page.drawing.shapes)))
            for page in (*real.leaves, *self.real.answers)
        }
        for page in twin.leaves:  # with its pictures, since no style here breaks a page
            self.pages[page.id] = self.pages[page.id]._replace(meaning=fingerprint(page))

    def _drawn(self, folder, language):
        game = self.manifest.scope.applied_to(load(folder, ReadingOptions(language=language)))
        return GameDrawings(game, kind_of(game))

    def _thing(self, real, twin):
        about = self.twin.attributes.get(twin.id)
        meaning = fingerprint(twin)
        if twin.kind.name == "destination":  # whose small map is only a help
            icons = {place.name: place.icon for place in self.twin.game.attractions}
            meaning = str(about[:2]), *(icons[end] for end in about.subject.split(" to "))
        road = about and frozenset(about.subject.replace("Zig ", "").split(" to "))
        deck = next((each.name for each in self.real.parts.decks if real in each.cards), "")
        if self.manifest.printing.backs == "none":  # no back in these games bears on play
            real = replace(real, back=None)
        behind = real.drawing.box, real.back and fingerprint(real.back)
        look = fingerprint(real)
        return Thing(look, meaning, deck, behind, road if real.id in self.places else None)

    def printed(self, file):
        """Count the copies of each component and page that the file holds."""
        entries = (*self.manifest.components, *self.manifest.leaves)
        placed = ((entry.id, at) for entry in entries for at in entry.placements)
        return Counter(name for name, at in placed if (at.file, at.side) == (file, "front"))

    def loose(self, file):
        parts, printed = self.real.parts, self.printed(file)
        cut_out = (*parts.cards, *parts.pieces, *parts.own_pieces, parts.score_sheet)
        things = [self.things[c.id] for c in cut_out if c for _ in range(printed[c.id])]
        sheets = Counter(page.board for page in self.manifest.files[file].pages if page.tile)
        return things + [self.things[c.id] for c in parts.own_boards for _ in range(sheets[c.id])]

    def sheets(self, file):
        """Give the ground of each sheet of the main board that the file holds, by its window."""
        pages = self.manifest.files[file].pages
        windows = [page.tile.window for page in pages if page.tile and page.board == "board"]
        if not windows:
            return {}
        boards = (each.parts.board.drawing for each in (self.real, self.twin))
        images = list(render_images([replace(b, shapes=bare(b.shapes)) for b in boards], DPI))

        def pixels(image, w):
            corners = [length * DPI / INCH for length in (w.x, w.y, w.right, w.bottom)]
            return hashlib.sha256(image.crop(corners).tobytes()).hexdigest()

        return {w: Thing(*(pixels(image, w) for image in images)) for w in windows}


class GameBox:
    """Holds what was printed from kit.pdf, and from each reprint since."""

    def __init__(self, edition):
        self.edition = edition
        self.loose, self.pages, self.sheets, self.lying = [], {}, {}, {}
        self._add(edition, "kit.pdf")

    def _add(self, edition, file):
        self.loose += edition.loose(file)
        printed = edition.printed(file)
        if printed["answers/1"]:
            self._drop_answers()
        self.pages |= {name: page for name, page in edition.pages.items() if printed[name]}
        sheets = edition.sheets(file)
        if len(sheets) == len(edition.sheets("kit.pdf")):
            self.sheets, self.lying = {}, {}
        for window, ground in sheets.items():
            self.sheets[window] = ground
            self.lying = {at: thing for at, thing in self.lying.items() if not window.holds(at)}
        for name, box in edition.places.items():
            if any(window.holds(box.centre) for window in sheets):
                self.lying[box.centre] = edition.things[name]

    def _drop_answers(self):
        self.pages = {name: page for name, page in self.pages.items() if "answers/" not in name}

    def apply(self, new):
        """Do what the reprint's first page says: take out, add, and stick."""
        old, reprint, self.edition = self.edition, new.manifest.reprint, new
        if not reprint:
            return
        for name, count in reprint.take_out.items():
            if name == "answers/1":
                self._drop_answers()
                continue
            for _ in range(count):
                meant = old.things[name].meaning
                self.loose.remove(next(each for each in self.loose if each.meaning == meant))
        for number in reprint.spare_pages:
            del self.pages[f"rulebook/{number}"]
        before = dict(self.lying)
        self._add(new, "reprint.pdf")
        for name, covered in reprint.stickers.items():
            assert new.printed("reprint.pdf")[name]
            meant = old.things[covered]
            at = next(
                at for at, t in before.items() if (t.road, t.meaning) == (meant.road, meant.meaning)
            )
            del before[at]
            self.lying[at] = new.things[name]

    def contents(self, aspect):
        """Sum the box up by each thing's `look` or `meaning`. A road's lanes are as good as one."""
        return {
            "loose": Counter(getattr(thing, aspect) for thing in self.loose),
            "pages": {name: getattr(page, aspect) for name, page in self.pages.items()},
            "sheets": [getattr(self.sheets[w], aspect) for w in sorted(self.sheets)],
            "lying": Counter((thing.road, getattr(thing, aspect)) for thing in self.lying.values()),
        }

    def marked_decks(self):
        """Name the decks in which some cards can be told from the others from behind."""
        sorts = {(thing.deck, thing.from_behind) for thing in self.loose if thing.deck}
        return [deck for deck, count in Counter(deck for deck, _ in sorts).items() if count > 1]
