"""Each test spoils a finished kit in one way."""

import copy
import ctypes
import random
from contextlib import closing

import pypdfium2
import pytest
from pypdfium2 import raw

import playpress
from playpress.content.model.findings import GameError
from playpress.kit.manifest import read_manifest
from playpress.layouts.drawing.geometry import Box
from playpress.validator.readback.lessons import check_handout
from playpress.validator.readback.page import Pdf
from tests.generator.validator.readback.bench import (
    built,
    codes,
    findings,
    manifest_in,
    objects_in,
    opened,
    page_of,
    paint_over,
    place,
    remove,
    shift,
    swap_in,
    words_in,
)
from tests.paper import edit, manifest_of
from tests.with_kind import check_kit

TICKET = "destination/castle-farm"


@pytest.fixture
def ticket(kit_of, hamlet):
    """A kit of one card and its back."""
    return kit_of(hamlet, TICKET)


def zone(kit, fact):
    return place(kit, TICKET, "cards.pdf", fact)[1]


def test_a_file_that_was_only_saved_again_has_no_fault_but_that(hamlet, ticket):
    with page_of(ticket / "cards.pdf"):
        pass
    assert codes(hamlet, ticket) == {"file-altered"}


def test_a_missing_page(hamlet, ticket):
    with opened(ticket / "cards.pdf") as pdf:
        pdf.del_page(1)
    assert codes(hamlet, ticket) == {"page-missing"}


def test_an_extra_page(hamlet, ticket):
    with opened(ticket / "cards.pdf") as pdf:
        pdf.new_page(100, 100)
    assert codes(hamlet, ticket) == {"page-extra"}


def test_a_blank_page_in_place_of_the_backs(hamlet, ticket):
    with opened(ticket / "cards.pdf") as pdf:
        pdf.del_page(1)
        pdf.new_page(*pdf[0].get_size())
    assert codes(hamlet, ticket) == {"page-blank"}


def test_a_page_from_another_build_is_caught_by_its_code_and_its_facts(hamlet, ticket, tmp_path):
    edit(hamlet / "destination_cards.csv", "Castle,2", "Castle,3")
    other = built(hamlet, tmp_path / "other", only=TICKET)
    edit(hamlet / "destination_cards.csv", "Castle,3", "Castle,2")
    swap_in(ticket / "cards.pdf", 1, other / "cards.pdf")
    assert codes(hamlet, ticket) == {"page-foreign", "text-wrong"}


def test_a_page_with_its_version_taken_off(hamlet, ticket):
    with page_of(ticket / "cards.pdf") as page:
        remove(page, words_in(page, Box(0, 0, 10, 297)))
    assert codes(hamlet, ticket) == {"page-foreign"}


def test_a_page_for_other_paper(hamlet, ticket, tmp_path):
    other = built(hamlet, tmp_path / "other", only=TICKET, paper="letter")
    swap_in(ticket / "cards.pdf", 1, other / "cards.pdf")
    assert codes(hamlet, ticket) == {"page-size"}


def test_a_page_in_colour_in_a_grey_kit(hamlet, ticket, tmp_path):
    grey = built(hamlet, tmp_path / "grey", only=TICKET, ink="grey")
    swap_in(grey / "cards.pdf", 2, ticket / "cards.pdf")
    assert codes(hamlet, grey) == {"ink-wrong"}


def test_a_page_shrunk_to_fit(hamlet, ticket):
    with page_of(ticket / "cards.pdf") as page:
        for thing in page.get_objects(max_depth=1):
            thing.transform(pypdfium2.PdfMatrix().scale(0.97, 0.97))
    assert "size-wrong" in codes(hamlet, ticket)


def test_a_dropped_card(hamlet, kit_of):
    kit = kit_of(hamlet, "journey")
    with page_of(kit / "cards.pdf") as page:
        remove(page, objects_in(page, place(kit, "journey/blue-2", "cards.pdf")[1]))
    [found] = findings(hamlet, kit)
    assert (found.code, found.file, found.source.page) == ("part-missing", "cards.pdf", 1)
    assert "blue 2" in found.message


def test_a_card_that_the_manifest_does_not_list(hamlet, kit_of, tmp_path):
    kit = kit_of(hamlet, "journey/blue-2", backs="none")
    more = built(hamlet, tmp_path / "more", only="journey", backs="none")
    swap_in(kit / "cards.pdf", 1, more / "cards.pdf")
    assert codes(hamlet, kit) == {"part-unwanted"}


def test_the_backs_of_the_other_deck(hamlet, ticket, tmp_path):
    other = built(hamlet, tmp_path / "other", only="journey/wild")
    swap_in(ticket / "cards.pdf", 2, other / "cards.pdf")
    assert codes(hamlet, ticket) == {"back-wrong"}


def test_backs_for_the_other_flip_edge(hamlet, ticket, tmp_path):
    other = built(hamlet, tmp_path / "other", only=TICKET, flip="short")
    swap_in(ticket / "cards.pdf", 2, other / "cards.pdf")
    assert "back-wrong" in codes(hamlet, ticket)


def test_text_made_invisible(hamlet, ticket):
    with page_of(ticket / "cards.pdf") as page:
        [name] = words_in(page, zone(ticket, "from"))
        raw.FPDFTextObj_SetTextRenderMode(name, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    assert codes(hamlet, ticket) == {"text-hidden"}


def test_text_painted_over(hamlet, ticket):
    with page_of(ticket / "cards.pdf") as page:
        paint_over(page, zone(ticket, "from"))
    assert codes(hamlet, ticket) == {"text-hidden"}


def test_one_letter_painted_over(hamlet, ticket):
    name = zone(ticket, "from")
    with page_of(ticket / "cards.pdf") as page:
        paint_over(page, Box.around(name.centre, 1.5, name.height))
    assert codes(hamlet, ticket) == {"text-cut"}


def test_text_moved_onto_other_text(hamlet, ticket):
    start, end = zone(ticket, "from"), zone(ticket, "to")
    with page_of(ticket / "cards.pdf") as page:
        shift(*words_in(page, end), start.x - end.x)
    assert "text-overlap" in codes(hamlet, ticket)


def test_a_picture_painted_over(hamlet, ticket):
    with page_of(ticket / "cards.pdf") as page:
        paint_over(page, zone(ticket, "to-picture").inset(1))
    assert codes(hamlet, ticket) == {"picture-wrong"}


def add_helvetica(page):
    text = raw.FPDFPageObj_NewTextObj(page.pdf, b"Helvetica", 12)
    raw.FPDFText_SetText(text, (ctypes.c_ushort * 3)(*b"Hi\0"))
    raw.FPDFPageObj_Transform(text, 1, 0, 0, 1, 300, 60)
    raw.FPDFPage_InsertObject(page, text)


def test_a_font_that_is_not_embedded(hamlet, kit_of):
    kit = kit_of(hamlet, "alignment")
    with page_of(kit / "alignment.pdf") as page:
        add_helvetica(page)
    assert codes(hamlet, kit) == {"font-not-embedded"}


@pytest.mark.parametrize("speck", [Box(5, 99, 1, 1), Box(99, 291, 1, 1)])
def test_ink_in_the_margin(hamlet, ticket, speck):
    with page_of(ticket / "cards.pdf") as page:
        paint_over(page, speck, (0, 0, 0))
    assert codes(hamlet, ticket) == {"ink-in-margin"}


def test_any_pdf_can_have_its_text_and_margins_checked(ticket):
    file = ticket / "cards.pdf"
    assert check_handout(file) == []
    with page_of(file) as page:
        paint_over(page, zone(ticket, "from"))
        paint_over(page, Box(1, 1, 1, 1), (0, 0, 0))
    assert {found.code for found in check_handout(file)} == {"text-hidden", "ink-in-margin"}
    file.write_bytes(b"")
    assert [found.code for found in check_handout(file)] == ["file-damaged"]


def test_an_arrow_painted_over(dash, kit_of):
    kit = kit_of(dash, "board")
    one, two = (place(kit, f"square/{n}", "board.pdf")[1].centre for n in (1, 2))
    with page_of(kit / "board.pdf") as page:
        paint_over(page, Box.around(Box.holding([one, two]).centre, 5))
    assert "arrow-wrong" in codes(dash, kit)


def test_a_board_sheet_that_differs_from_the_board(dash, kit_of):
    kit = kit_of(dash, "board")
    one, two = (place(kit, f"square/{n}", "board-sheets.pdf")[1].centre for n in (1, 2))
    with page_of(kit / "board-sheets.pdf") as page:
        paint_over(page, Box.around(Box.holding([one, two]).centre, 2))
    assert codes(dash, kit) == {"tile-differs"}


def test_a_fault_in_kit_pdf_alone_is_found_though_the_page_repeats_another(dash, kit_of):
    kit = kit_of(dash)
    number, face = place(kit, "die/5", "kit.pdf")
    with page_of(kit / "kit.pdf", number) as page:
        paint_over(page, Box.around(face.centre, 4.6), (255, 198, 41))
    assert [(f.code, f.file) for f in findings(dash, kit)] == [("pips-wrong", "kit.pdf")]


def test_print_on_the_reverse_of_the_board(dash, kit_of):
    kit = kit_of(dash)
    with page_of(kit / "kit.pdf", place(kit, "board", "kit.pdf")[0] + 1) as page:
        paint_over(page, Box(50, 50, 9, 9), (0, 0, 0))
    assert codes(dash, kit) == {"page-order"}


def test_a_sentence_lost_from_one_copy_of_the_rulebook(dash, kit_of):
    kit = kit_of(dash, "rulebook")
    number, leaf = place(kit, "rulebook/1", "rulebook.pdf")
    with page_of(kit / "rulebook.pdf", number) as page:
        remove(page, words_in(page, leaf)[:1])
    assert codes(dash, kit) == {"rulebook-wrong"}


def test_a_deleted_file(hamlet, ticket):
    (ticket / "cards.pdf").unlink()
    assert codes(hamlet, ticket) == {"file-missing"}


def test_a_whole_kit_needs_its_files_whatever_the_manifest_lists(dash, kit_of):
    kit = kit_of(dash)
    with manifest_in(kit) as manifest:
        manifest["files"] = [file for file in manifest["files"] if file["name"] == "tokens.pdf"]
    assert codes(dash, kit) == {"file-missing", "kit-mixed"}


@pytest.mark.parametrize("share", [0, 0.5, 0.98])
def test_a_file_cut_short(hamlet, ticket, share):
    whole = (ticket / "cards.pdf").read_bytes()
    (ticket / "cards.pdf").write_bytes(whole[: int(len(whole) * share)])
    assert codes(hamlet, ticket) == {"file-damaged"}


SVG = "svg/destination-castle-farm.svg"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("</svg>", "", "file-damaged"),
        ("<svg ", "<!DOCTYPE svg><svg ", "file-damaged"),
        ('data-version="', 'data-version="X', "page-foreign"),
        ('width="63mm"', 'width="63px"', "size-wrong"),
        ('viewBox="0 0 63', 'viewBox="0 0 70', "size-wrong"),
        ('fill="#', 'fill="#0', "file-altered"),
    ],
)
def test_a_spoilt_svg(hamlet, kit_of, old, new, code):
    kit = kit_of(hamlet, TICKET, formats="svg")
    edit(kit / SVG, old, new)
    assert [(found.code, found.file) for found in findings(hamlet, kit)] == [(code, SVG)]


def test_a_cards_svg_is_needed_whatever_the_manifest_lists(hamlet, kit_of):
    kit = kit_of(hamlet, formats="svg")
    assert codes(hamlet, kit) == set()
    with manifest_in(kit) as manifest:
        manifest["files"] = [file for file in manifest["files"] if file["name"] != SVG]
    assert codes(hamlet, kit) == {"file-missing"}


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, 9))]
)
def test_random_damage_to_a_pdf_gives_findings(hamlet, ticket, seed):
    rng, whole = random.Random(seed), (ticket / "cards.pdf").read_bytes()
    for _ in range(5):
        at = rng.randrange(len(whole))
        (ticket / "cards.pdf").write_bytes(whole[:at] + rng.randbytes(40) + whole[at + 40 :])
        assert findings(hamlet, ticket)


@pytest.mark.parametrize(
    ("key", "value"),
    [("file", "../kit.pdf"), ("page", "first"), ("x", 1e9), ("width", -1), ("turn", 10**400)],
    ids=lambda given: str(given)[:10],
)
def test_a_manifest_with_a_senseless_placement_is_refused(ticket, key, value):
    with manifest_in(ticket) as manifest:
        placed = next(each for entry in manifest["components"] for each in entry["placements"])
        placed[key] = value
    with pytest.raises(playpress.GameError, match="manifest is damaged"):
        read_manifest(ticket)


def leaves_of(tree):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield tree, key
        if isinstance(value, dict | list):
            yield from leaves_of(value)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(12))
def test_random_damage_to_a_manifest_ends_in_a_verdict(hamlet, dash, kit_of, seed):
    game, only = [(hamlet, TICKET), (dash, "board,tokens"), (dash, "rulebook")][seed % 3]
    rng, kit = random.Random(seed), kit_of(game, only)
    sound, playable = manifest_of(kit), playpress.load(game)
    for _ in range(12):
        with manifest_in(kit) as manifest:
            manifest.update(copy.deepcopy(sound))
            for holder, key in rng.sample(list(leaves_of(manifest)), 60):
                if type(holder[key]) in (int, float):
                    holder[key] = rng.choice([0, 1, 45, 99_999, 1e-9, holder[key] + 1])
                elif rng.random() < 0.03:
                    holder[key] = rng.choice([None, "", "x", [], {}])
        try:
            found, _ = check_kit(playable, kit)
        except GameError as refusal:
            found = refusal.findings
        assert all(finding.is_error for finding in found)


def test_a_page_that_two_files_store_alike_is_read_once_and_a_spoilt_copy_again(tmp_path):
    def programs(file):
        with closing(Pdf(kit / file)) as pdf:
            return [pdf.program_of(number + 1) for number in range(len(pdf))]

    table = tmp_path / "pets.csv"
    table.write_text("title\n" + "\n".join(f"Pet {n}" for n in range(27)), encoding="utf-8")
    kit = playpress.build(table, tmp_path / "out", formats="pdf", check=False).folder
    cards = programs("cards.pdf")
    assert set(cards) < set(programs("kit.pdf"))
    assert (len(set(cards[::2])), len(set(cards[1::2]))) == (3, 1)
    with page_of(kit / "cards.pdf", 5) as page:
        paint_over(page, Box(20, 20, 170, 250))
    assert programs("cards.pdf")[4] != cards[4]
    spoilt = playpress.check(table, kit=kit).errors
    assert {(found.file, found.source.page) for found in spoilt if found.source.page} == {
        ("cards.pdf", 5)
    }
