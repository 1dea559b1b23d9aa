"""The eight designs: how one is chosen, that each prints every cell, and how one is changed."""

import gc
import random

import pytest

import playpress
from playpress.content.kinds.deck.column_sorts import column_sorts
from playpress.content.model.art import Emoji
from playpress.content.model.theme import CARD_SIZES, DESIGNS
from playpress.layouts.components.game_box import box_back
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.shapes import Group, Text
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import bounds, zones
from playpress.layouts.kinds.deck import deck_plan, flow, own_layout, parts, slots
from playpress.layouts.kinds.deck.parts import deck_parts
from tests.art import photo, svg
from tests.generator.kinds.deck.making import picture, table

INKS = ("colour", "saver", "grey")
DRAFT = """Name,Type,Cost,Price,VP,Effect,Flavor,Icon
Woodlot,Producer,1,🪵,0,Gain 🪵.,Sideways.,🌲
Clock Foundry,Workshop,4,🪵🪵🪙,2,"Pay two coins to gain three stars, and then draw a card.",,
Tailwind,Event,,,,,,💨
"""
WORDS = "a of the gain draw each player discard Überraschung opponent's [b]two[/b] 🔥 +1 ½ →"


def lone(folder, cards, name="cards.csv"):
    (folder / name).write_text(cards, encoding="utf-8")
    return folder / name


def own(folder, layout, cards=DRAFT):
    lone(folder, 'format = 3\nkind = "deck"\nlayout = "own.toml"', "game.toml")
    lone(folder, layout, "own.toml")
    return lone(folder, cards).parent


def drawn(path, **options):
    game = playpress.load(path, **options)
    return {card.name: card.drawing for card in deck_parts(game, Theme(game)).cards}


def places(art):
    return {zone.fact: zone.box for zone, _ in zones(art.shapes)}


def runs(shapes):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            yield from runs(shape.shapes)


def codes(path, **options):
    return {found.code for found in playpress.check(path, **options).findings}


@pytest.mark.parametrize(
    ("cards", "design"),
    [
        ("question,answer,cost\nWhy?,Because.,1", "simple"),
        ("Rank,Suit\nQ,Hearts", "playing"),
        ("name,speed,attack,age\nOwl,1,2,3", "trumps"),
        ("nom,prix,valeur,actions\nCuivre,0,1,\nCave,2,,1", "tableau"),
        ("name,cost,HP,effect\nOwl,1,2,Fly.", "battler"),
        (DRAFT, "tableau"),
        ("name,text,image\nOwl,Fly.,a.png", "full-art"),
        ('title,text\nTurn,"1. Draw\n2. Play\n3. Pass"', "reference"),
        ("text,category\nSing a song.,Dare", "party"),
        ("name,habitat\nOwl,Wood", "tableau"),
        ("Owl,40,1.9,120\nFox,50,1.1,8\nElk,56,2.1,400", "trumps"),
        ("Duel,3,Fight any player to the end.\nRest,1,Draw two cards and pass.", "tableau"),
        ("name,price,rent,house price\nMayfair,400,50,200", "tableau"),
        ("name,red,blue,green\nMine,1,0,2", "tableau"),
        ("text,version\nSing a song.,2", "party"),
        ("title,text,number,colour\nOwl,Fly.,1,red", "simple"),
    ],
)
def test_a_plain_build_chooses_the_design_that_the_manual_states(cards, design, tmp_path):
    (tmp_path / "a.png").write_bytes(picture(600, 800))
    assert playpress.load(lone(tmp_path, cards)).decks[0].design == design


def test_an_older_folder_stays_simple_and_an_option_beats_a_key(tmp_path):
    lone(tmp_path, DRAFT)
    lone(tmp_path, 'format = 2\nkind = "deck"\ncolumns = "all"', "game.toml")
    old = playpress.load(tmp_path)
    assert (old.decks[0].design, old.colours) == ("simple", ())
    lone(tmp_path, 'format = 3\nkind = "deck"\ndesign = "party"', "game.toml")
    assert playpress.load(tmp_path).decks[0].design == "party"
    assert playpress.load(tmp_path, design="trumps").decks[0].design == "trumps"


def test_a_usual_heading_gets_its_role_only_if_the_cells_suit_it(tmp_path):
    cards = "name,Mana,Gold cost,Power,Type,Credits,Lore\nOwl,1,2,Flies over any wall,3,4,Who?"
    [card] = playpress.load(lone(tmp_path, cards)).cards
    assert [detail.role for detail in card.front.details] == ["cost", "", "", "", "", "flavour"]


@pytest.mark.parametrize(
    ("headings", "cells", "sorts"),
    [
        ("c-red,Wood cost,Level", "1,0,2", "pips pips figures"),
        (
            "Red,Speed,Habitat,Trait",
            "1,120 km/h,Wood,Flies over any wall.",
            "figures figures stats",
        ),
        ("Rent,House,Hotel,Loan,Set", "100,200,950,400,Old", "ledger " * 5),
        ("Home,Food,Nest,Size", "Wood,Mice,Hole,Big", "ledger " * 4),
        ("a,b,c,d,e,f,g,h", "1,2,3,4,5,6,7,8", "figures " * 8),
        ("a,b,c,d,e,f,g,h,i", "1,2,3,4,5,6,7,8,9", "ledger " * 9),
        ("Version,Script,Border,Gain", "2,on_play,#444,{W}", "codes codes codes stats"),
    ],
)
def test_further_columns_are_sorted_as_the_manual_states(headings, cells, sorts, tmp_path):
    [card] = playpress.load(lone(tmp_path, f"name,{headings}\nOwl,{cells}")).cards
    assert [each.shown_as for each in column_sorts([card.front]).values()] == sorts.split()


def test_a_column_of_colours_is_a_type_and_no_title(tmp_path):
    cards = "set name,street,rent\nBrown,Old Road,2\nBrown,Mews,4\nRed,Strand,9\nRed,Quay,9"
    colours = {c.name: c.front.colour.name for c in playpress.load(lone(tmp_path, cards)).cards}
    assert (colours["Old Road"], colours["Strand"]) == ("brown", "red")
    inked = playpress.load(lone(tmp_path, "name,text colour\nAnt,black\nOwl,black"))
    assert [card.front.colour for card in inked.cards] == [None, None]


def test_a_column_of_all_four_suits_has_their_signs_under_any_heading(tmp_path):
    cards = "name,Type\nAnt,Heart\nOwl,Spade\nElk,Club\nJay,Diamond"
    fronts = {card.name: card.front for card in playpress.load(lone(tmp_path, cards)).cards}
    assert (fronts["Elk"].icon, fronts["Jay"].colour.name) == (Emoji("♣"), "red suit")


def test_a_suit_gives_its_sign_to_a_card_that_has_another_colour(tmp_path):
    cards = "name,Rank,Suit,Colour\nAnt,2,Hearts,teal\nOwl,3,♠,gold"
    fronts = [card.front for card in playpress.load(lone(tmp_path, cards)).cards]
    assert {face.icon: face.colour.name for face in fronts} == {
        Emoji("♥"): "teal",
        Emoji("♠"): "gold",
    }


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("C:/Users/me/owl.png", "write only its name"),
        ("owl", '"new/owl.png" or "old/owl.png"'),
        ("ant.png", "Put it beside the table"),
    ],
)
def test_a_picture_that_is_left_out_gets_the_advice_for_its_cause(cell, advice, tmp_path):
    for folder in ("new", "old"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "owl.png").write_bytes(picture(600, 800))
    cards = lone(tmp_path, f"name,art_file\nOwl,{cell}\nFox,new/owl.png\nElk,gone.png")
    first, *_ = (f for f in playpress.check(cards).findings if f.source.row == 2)
    assert advice in first.fix


def test_a_pip_has_the_colour_of_its_heading_unless_it_is_nought(tmp_path):
    def fills(shapes):
        for shape in shapes:
            yield from (
                fills(shape.shapes) if isinstance(shape, Group) else [getattr(shape, "fill", "")]
            )

    cards = lone(tmp_path, "name,RedGems,blue\nMine,2,0\nPort,0,1")
    (mine, port), red, blue = drawn(cards).values(), "#b8372d", "#1f69b3"
    assert [set(fills(art.shapes)) & {red, blue} for art in (mine, port)] == [{red}, {blue}]
    assert [run.text for run in runs(mine.shapes)][1:5] == ["2", "Red Gems", "0", "Blue"]
    assert codes(cards) == set()


@pytest.mark.parametrize("design", ["tableau", "trumps"])
def test_a_blank_figure_is_a_dash_that_keeps_the_others_in_place(design, tmp_path):
    cards = lone(tmp_path, "name,Speed,Age,Size\nAnt,1,,3\nOwl,4,5,6")
    ant, owl = drawn(cards, design=design).values()
    assert {"Age", "–"} <= {run.text for run in runs(ant.shapes)}
    assert places(ant)["detail/2"] == places(owl)["detail/3"]
    assert codes(cards, design=design) == set()


@pytest.mark.parametrize("design", ["party", "reference"])
def test_a_long_title_of_the_game_does_not_crowd_a_card(design, tmp_path):
    name = "The Very Long Chronicles of the Eleven Kingdoms in their second edition.csv"
    cards = lone(tmp_path, "title,number,artist\nOwl,100,J. Moor", name)
    assert {run.text for run in runs(drawn(cards, design=design)["Owl"].shapes)} == {
        "Owl",
        "100",
        "J. Moor",
    }


@pytest.mark.parametrize("count", [2, 400])
def test_the_box_is_dressed_in_the_design_of_the_cards(count, tmp_path):
    def faces(design):
        kit = playpress.build(cards, tmp_path / design, design=design, only="box", formats="pdf")
        assert kit.findings == ()
        return b"Lora" in next(kit.folder.glob("*.pdf")).read_bytes()

    cards = lone(tmp_path, f"name,count\nOwl,{count}")
    assert (faces("battler"), faces("simple")) == (True, False)


def test_a_type_colours_its_cards_and_a_new_type_leaves_the_others_theirs(tmp_path):
    def colours(*types):
        cards = table(["name", "type"], *([f"A {each}", each] for each in types))
        return {c.name: c.front.colour for c in playpress.load(lone(tmp_path, cards)).cards}

    before, after = colours("Crew", "Event"), colours("Axe", "Crew", "Event")
    assert before.items() < after.items()
    assert len({(colour.hex, colour.symbol) for colour in after.values()}) == 3
    lone(tmp_path, "name,hex,symbol\nCrew,#112233,star", "colours.csv")
    assert colours("Crew", "Event")["A Crew"].hex == "#112233"


@pytest.mark.parametrize("design", ["battler", "tableau", "full-art"])
def test_a_column_has_one_place_and_one_size_on_all_cards(design, tmp_path):
    cards = "name,type,cost,text,icon\nAnt,Bug,1,Dig.,ant\n"
    cards += f"Great Horned Owl,Bird,2,{'Fly to any field and hunt there. ' * 5},owl"
    ant, owl = drawn(lone(tmp_path, cards), design=design).values()
    for fact in ("icon", "title", "detail/2"):
        assert places(ant)[fact] == pytest.approx(places(owl)[fact])
    sizes = [{round(run.size, 2) for run in runs(art.shapes)} for art in (ant, owl)]
    assert sizes[0] == sizes[1]


def test_one_very_full_card_does_not_cramp_the_rest(tmp_path):
    cards = "name,cost,text,icon\nAnt,1,Dig.,ant\nBee,1,Fly.,honeybee\n"
    alone = places(drawn(lone(tmp_path, cards))["Ant"])
    assert places(drawn(lone(tmp_path, f"{cards}Owl,1,{'Hoot. ' * 110},owl"))["Ant"]) == alone


def test_the_words_of_a_tall_picture_lie_at_its_foot(tmp_path):
    (tmp_path / "a.png").write_bytes(picture(600, 900))
    assert places(drawn(lone(tmp_path, "title,text,image\nOwl,Fly.,a.png"))["Owl"])["text"].y > 75


def test_a_wide_picture_is_not_cropped_to_the_full_height_of_a_card(tmp_path):
    (tmp_path / "a.png").write_bytes(picture(1500, 900))
    art = drawn(lone(tmp_path, "title,text,image\nOwl,Fly.,a.png"))["Owl"]
    assert places(art)["image"][2:] == pytest.approx((55, 33))


@pytest.mark.parametrize("heading", ["Art", "Illustration file", "image"])
def test_a_column_of_pictures_needs_no_suffixes(heading, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "Owl.png").write_bytes(picture(600, 900))
    [card] = playpress.load(lone(tmp_path, f"name,prey of,{heading}\nOwl,owl,owl")).cards
    assert (card.name, card.front.image.name) == ("Owl", "art/Owl.png")
    assert [detail.text[0].text for detail in card.front.details] == ["owl"]


def test_words_under_the_heading_art_stay_words(tmp_path):
    [card] = playpress.load(lone(tmp_path, "name,art\nOwl,A bird at dusk")).cards
    assert [detail.text[0].text for detail in card.front.details] == ["A bird at dusk"]


@pytest.mark.parametrize(
    ("heading", "suffix", "printed"),
    [("Art", "", []), ("Art", ".png", []), ("Seal", ".png", ["elk"])],
)
def test_a_bare_name_among_pictures_is_a_picture_or_is_warned_of(
    heading, suffix, printed, tmp_path
):
    (tmp_path / "owl.png").write_bytes(picture(900, 900))
    rows = [*([name, f"owl{suffix}"] for name in "ABC"), ["D", "owl"], ["E", "elk"]]
    cards = lone(tmp_path, table(["name", heading], *rows))
    *found, lacking = (card.front for card in playpress.load(cards).cards)
    assert {face.image.name for face in found} == {"owl.png"}
    assert [detail.text[0].text for detail in lacking.details] == printed
    assert [(f.code, f.row) for f in playpress.check(cards).findings] == [("picture-absent", 6)]


@pytest.mark.parametrize(("number", "red"), [(1, "#ff0000"), (2, "#ff0000"), (3, "#b8372d")])
def test_a_colour_gets_a_printers_shade_except_in_an_older_folder(number, red, tmp_path):
    lone(tmp_path, "title,colour\nAnt,Red\nBee,#ff0000\nCat,white")
    lone(tmp_path, f'format = {number}\nkind = "deck"', "game.toml")
    copy = playpress.new(tmp_path / "_copy", from_=tmp_path).folder
    for game in map(playpress.load, (tmp_path, copy)):
        shades = {card.name: card.front.colour.hex for card in game.cards}
        assert shades == {"Ant": red, "Bee": "#ff0000", "Cat": "#ffffff"}


def crowded(folder, letters, column="image"):
    (folder / "a.png").write_bytes(picture(900, 900))
    text = ("When this cat enters play draw two cards and then discard one. " * 20)[:letters]
    return lone(folder, table(["title", "text", column], ["Cat", text, "a.png"]))


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize(("column", "least"), [("image", 7), ("icon", 2.5)])
def test_words_never_crowd_a_picture_out_of_sight(design, column, least, tmp_path):
    with pytest.raises(playpress.GameError, match="no room for its picture"):  # noqa: PT012
        for letters in range(300, 700, 50):
            art = drawn(crowded(tmp_path, letters, column), design=design, card_size="mini")["Cat"]
            assert max(places(art)[column][2:]) >= least


def test_a_crowded_out_picture_has_a_remedy_and_an_older_folder_still_builds(tmp_path):
    cards = crowded(tmp_path, 400)
    [found] = playpress.check(cards, design="simple", card_size="mini").findings
    assert (found.code, found.row, "--card-size tarot" in found.fix) == ("text-too-long", 2, True)
    assert codes(cards, design="simple", card_size="tarot") == set()
    lone(tmp_path, 'format = 2\nkind = "deck"\n[theme]\ncard_size = "mini"', "game.toml")
    kit = playpress.build(tmp_path, tmp_path / "_out", only="cards", formats="pdf")
    assert [found.code for found in kit.findings] == ["picture-tiny"]


@pytest.mark.parametrize("design", sorted({*DESIGNS} - {"simple"}))
def test_a_picture_has_one_size_on_all_cards(design, tmp_path):
    (tmp_path / "a.png").write_bytes(picture(900, 900))
    rows = ([f"Owl {n}", "Fly to any field. " * n, "a.png"] for n in (0, 1, 3, 6))
    cards = drawn(lone(tmp_path, table(["title", "text", "image"], *rows)), design=design)
    first, *rest = (places(art)["image"] for art in cards.values())
    assert rest == [pytest.approx(first)] * 3


def test_square_art_fills_a_battlers_window_above_long_texts(tmp_path):
    (tmp_path / "a.png").write_bytes(picture(900, 900))
    rows = ([f"Owl {n}", 2, "Fly to any field. " * n, "Who?", "a.png"] for n in (4, 14, 17, 34))
    cards = drawn(lone(tmp_path, table(["title", "HP", "text", "Lore", "image"], *rows)))
    assert all(places(cards[f"Owl {n}"])["image"].width > 50 for n in (4, 14, 17))


@pytest.mark.parametrize("players", ["", "players = [2, 4]"])
def test_the_back_of_a_box_has_no_empty_emblem(players, tmp_path):
    lone(tmp_path, "title\nOwl")
    lone(
        tmp_path,
        f'format = 3\nkind = "deck"\ntitle = "Omens"\ndesign = "full-art"\n{players}',
        "game.toml",
    )
    game, wall = playpress.load(tmp_path), Box(0, 0, 64, 89)
    [deck] = deck_parts(game, Theme(game)).decks
    back = list(box_back(wall, deck, game, Theme(game)))
    assert (game.title in {run.text for run in runs(back)}) == (not players)
    assert {bounds(each).encloses(wall) for each in deck.cover(wall, "", "").shapes} == {True}


def test_a_crop_that_has_slipped_is_caught(tmp_path, monkeypatch):
    def slipped(art, box, **how):
        return icon(art, box.covering(art.width, art.height).moved(4, 0), **how)

    (tmp_path / "a.png").write_bytes(picture(1400, 1100))
    cards = lone(tmp_path, "title,cost,text,image\nOwl,1,Fly.,a.png")
    monkeypatch.setattr(own_layout, "icon", slipped)
    assert codes(cards) == {"picture-wrong"}


def counting(monkeypatch, holder, name):
    real, calls = getattr(holder, name), []
    monkeypatch.setattr(holder, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_cards_whose_words_need_the_same_room_are_placed_once(tmp_path, monkeypatch):
    rows = [*([f"Owl {n}", f"Fly {n} fields."] for n in range(10, 40)), ["Owl 99", "Fly on. " * 15]]
    flows = counting(monkeypatch, deck_plan, "Flow")
    cards = drawn(lone(tmp_path, table(["title", "text"], *rows)), design="simple")
    assert len(flows) == 2
    for title, text in rows:
        assert " ".join(run.text for run in runs(cards[title].shapes)) == f"{title} {text}".strip()


def test_a_drawn_deck_keeps_none_of_its_planning(tmp_path):
    def wordings():
        return sum(isinstance(each, deck_plan.Wording) for each in gc.get_objects())

    game = playpress.load(lone(tmp_path, DRAFT))
    before, drawn_parts = wordings(), deck_parts(game, Theme(game))
    assert drawn_parts.decks[0].cover
    assert wordings() <= before


def test_a_title_that_takes_the_rest_of_its_row_needs_no_placing_of_its_own(tmp_path, monkeypatch):
    def placings(cards):
        rows = ([f"Owl {'i' * (n % 6)}{n}", "2", "Fly on."] for n in range(cards))
        flows = counting(monkeypatch, deck_plan, "Flow")
        drawn(lone(tmp_path, table(["title", "cost", "text"], *rows)), design="battler")
        return len(flows)

    assert placings(30) == placings(2)


def test_a_deck_with_a_coarse_photo_is_drawn_once_and_warned_of(tmp_path, monkeypatch):
    (tmp_path / "a.png").write_bytes(picture(200, 300))
    drawers = counting(monkeypatch, parts, "DeckDrawer")
    assert codes(lone(tmp_path, "title,image\nOwl,a.png")) == {"picture-coarse"}
    assert len(drawers) == 1


def test_boxes_share_out_their_room_and_an_empty_one_takes_none(tmp_path):
    layout = '[all]\nflow = "column"\ngap = 2\nmargin = 4\n'
    for name, key in {"a": "height = 20", "b": "grow = 1", "c": "grow = 3"}.items():
        layout += f'[{name}]\nin = "all"\ntext = "{{{{ {name} }}}}"\n{key}\n'
    cards = drawn(own(tmp_path, layout, "title,a,b,c\nFull,A,B,C\nGap,,B,C"))
    full, gap = places(cards["Full"]), places(cards["Gap"])
    assert full["a.text"] == (4, 4, 55, 20)
    assert (full["b.text"].y, gap["b.text"].y, "a.text" in gap) == (26, 4, False)
    assert full["c.text"].bottom == pytest.approx(84)
    gained = [gap[name].height - full[name].height for name in ("b.text", "c.text")]
    assert gained == pytest.approx([22 / 4, 22 * 3 / 4])
    assert codes(tmp_path) == set()


def test_a_cost_of_icons_is_stacked_evenly(tmp_path):
    art = drawn(lone(tmp_path, DRAFT))["Clock Foundry"]
    first, second, third = (places(art)[f"detail/3/{n}"] for n in (1, 2, 3))
    assert first.x == second.x == third.x
    assert second.y - first.y == pytest.approx(third.y - second.y)
    assert first.bottom <= second.y


@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_that_is_written_out_prints_as_it_did(design, tmp_path):
    cards = lone(tmp_path, DRAFT)
    folder = playpress.new(tmp_path / "mine", from_=cards, design=design).folder
    assert (folder / f"{design}.toml").is_file()
    found = playpress.diff(playpress.load(cards, design=design), folder)
    assert not any((found.changed, found.added, found.removed))


def test_a_design_is_built_on_with_a_few_keys_and_keeps_its_version(tmp_path):
    layout = 'based_on = "battler"\n[cost]\nshape = "hex"\n[set]\nin = "type-line"\n'
    layout += 'before = "type"\ntext = "{{ set }}"\nif = "secret < 2"\ncolour = "white"'
    folder = own(tmp_path, layout, "name,type,cost,set,_secret\nOwl,Bird,3,XI,1")
    assert [run.text for run in runs(drawn(folder)["Owl"].shapes)] == ["3", "Owl", "XI", "Bird"]
    kit = playpress.build(folder, tmp_path / "_out")
    assert kit.findings == ()
    assert playpress.build(folder, tmp_path / "_out", since=kit.version).reprint is None


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        ('based_on = "batler"', "choice-unknown"),
        ('based_on = "battler"\n[a]\nin = "nowhere"', "box-unknown"),
        ('[a]\nin = "b"\n[b]\nin = "a"', "value-invalid"),
        ('[a]\nshows = "title"', "cell-unplaced"),
        ('[a]\nflow = "column"\n[b]\nin = "a"\nheight = 99\ntext = "x"', "text-too-long"),
    ],
)
def test_a_layout_that_cannot_flow_is_refused(layout, code, tmp_path):
    assert code in codes(own(tmp_path, layout))


def test_a_change_of_design_is_no_change_of_play(tmp_path):
    cards, out = lone(tmp_path, DRAFT), tmp_path / "out"
    old = playpress.build(cards, out, check=False)
    new = playpress.build(cards, out, design="battler", since=old.version, essential=True)
    assert (old.designs, new.designs) == ({"cards": "tableau"}, {"cards": "battler"})
    assert (new.version != old.version, new.reprint) == (True, None)


@pytest.mark.parametrize("design", ["battler", "tableau", "full-art", "trumps", "reference"])
def test_an_essential_reprint_has_only_the_card_whose_longer_text_moved_the_rest(design, tmp_path):
    out, options = tmp_path / "out", {"design": design, "check": False, "formats": "pdf"}
    old = playpress.build(lone(tmp_path, DRAFT), out, only="cards", **options)
    longer = lone(tmp_path, DRAFT.replace("Gain 🪵.", "Gain a log and then trade it. " * 8))
    kit = playpress.build(longer, out, since=old.version, essential=True, **options)
    assert kit.reprint.cards == kit.reprint.take_out == {"card/woodlot": 1}
    assert kit.skipped


@pytest.mark.parametrize(("heading", "is_play"), [("Quote", True), ("Quip", False)])
def test_a_quote_is_play_though_it_is_set_as_flavour(heading, is_play, tmp_path):
    out, options = tmp_path / "out", {"check": False, "formats": "pdf", "only": "cards"}
    old = playpress.build(lone(tmp_path, f"name,{heading}\nOwl,Who is it?"), out, **options)
    cards = lone(tmp_path, f"name,{heading}\nOwl,Who was it?")
    kit = playpress.build(cards, out, since=old.version, essential=True, **options)
    assert bool(kit.reprint) == is_play


def test_a_lone_table_keeps_its_design_in_a_reprint_though_a_new_column_suits_another(tmp_path):
    out = tmp_path / "out"
    old = playpress.build(lone(tmp_path, "name,cost\nAnt,1\nOwl,2"), out, check=False)
    cards = lone(tmp_path, "name,cost,HP\nAnt,1,\nOwl,2,3")
    assert playpress.load(cards).decks[0].design == "battler"
    assert playpress.build(cards, out, since=old.version, check=False).designs == old.designs


def _without_last(real):
    return lambda *given: {role: each[:-1] or each for role, each in real(*given).items()}


def _swapped(real):
    def changed(*given):
        found = real(*given)
        for cost, points in zip(found["cost"][:1], found["points"], strict=False):
            found["cost"][0] = cost._replace(text=points.text)
        return found

    return changed


def _piled(real):
    return lambda self, node, box: ((child, box) for child, _ in real(self, node, box))


@pytest.mark.parametrize(
    ("holder", "name", "fault", "code"),
    [
        (deck_plan, "slots_of", _without_last, "zone-missing"),
        (deck_plan, "slots_of", _swapped, "text-wrong"),
        (flow.Flow, "_rooms", _piled, "text-overlap"),
        (slots, "_stacked", lambda real: lambda box, icons: real(box, icons[:2]), "zone-missing"),
        (
            slots,
            "_stacked",
            lambda real: lambda box, icons: real(box, [(fact, icons[0][1]) for fact, _ in icons]),
            "picture-wrong",
        ),
    ],
)
def test_a_planted_fault_in_flowing_boxes_is_caught(
    holder, name, fault, code, tmp_path, monkeypatch
):
    monkeypatch.setattr(holder, name, fault(getattr(holder, name)))
    assert code in codes(lone(tmp_path, DRAFT))


@pytest.mark.parametrize("is_swapped", [False, True])
def test_a_tall_image_keeps_its_head_and_is_still_read_back(is_swapped, tmp_path, monkeypatch):
    for name, colour in (("a", "teal"), ("b", "maroon")):
        (tmp_path / f"{name}.png").write_bytes(picture(600, 1000, colour))
    cards = lone(tmp_path, "title,image,cost\nAnt,a.png,1\nBee,b.png,2\n")
    first, real = playpress.load(cards).cards[0].front.image, own_layout._covering_from_the_top
    placed = []

    def noted(box, *rest):
        placed.append((box, real(box, *rest)))
        return placed[-1][1]

    monkeypatch.setattr(own_layout, "_covering_from_the_top", noted)
    if is_swapped:
        monkeypatch.setattr(own_layout, "icon", lambda _, box, **how: icon(first, box, **how))
    assert ("picture-wrong" in codes(cards)) == is_swapped
    window, whole = placed[0]
    assert 0 < window.y - whole.y < (whole.bottom - window.bottom) / 4


def random_table(rng, folder, room):
    """Write a table with some of every sort of column, whose texts suit that much room."""

    def words(most):
        return " ".join(rng.choices(WORDS.split(), k=rng.randint(1, max(1, round(most * room)))))

    def number():
        return rng.choice(["0", "1", "6", "9", "10", "+2", "X", "2500"])

    def among(*cells):
        return lambda: rng.choice(cells)

    (folder / "photo.jpg").write_bytes(photo(1, 1200, 900))
    (folder / "tall.png").write_bytes(picture(900, 2400))
    (folder / "art.svg").write_text(svg('<circle cx="50" cy="50" r="40" fill="teal"/>'))
    columns = {
        "title": among("Ox", "Sawmill", "The Great Clocktower Foundry"),
        "text": lambda: words(25),
        "number": among("1", "6", "7", "10", "Q", "100"),
        "colour": among("crimson", "gold", "white", "black", "#7fdcd3"),
        "icon": among("🐉", "owl", "art.svg"),
        "image": among("photo.jpg", "tall.png", "art.svg"),
        "Type": among("Crew", "Event", "Legendary Creature"),
        "Suit": among("Hearts", "♠", "Cups"),
        "Price": lambda: "".join(rng.choices("🪵🪨🪙", k=rng.randint(1, 7))),
        **dict.fromkeys(("Cost", "VP", "Attack", "HP", "Speed", "Top weight"), number),
        "Flavour": lambda: words(8),
        "Upgrade": lambda: words(8) + ".",
        "Artist": among("J. Moor"),
        "Card id": among("a_1", "B-22"),
    }
    families = [
        dict.fromkeys(("Red", "White", "Wood cost")[: round(1 + 2 * room)], among("0", "2", "10")),
        dict.fromkeys(("Rent", "One house", "Hotel", "Mortgage"), number),
        dict.fromkeys(("Habitat", "Unique"), among("Wood", "No")),
        {},
    ]
    chosen = rng.sample(list(columns), rng.randint(1, round(4 + 6 * room)))
    columns |= (family := rng.choice(families))
    chosen += family

    def cell(key):
        return columns[key]() if key == chosen[0] or rng.random() < 0.8 else ""

    # With a count, no row is taken for a stub.
    rows = [[n, 1, *map(cell, chosen)] for n in range(4)]
    return lone(folder, table(["id", "count", *chosen], *rows))


def sweep():
    cases = [(design, size, ink) for design in DESIGNS for size in CARD_SIZES for ink in INKS]
    for seed, case in enumerate(cases):
        yield pytest.param(*case, seed, marks=[pytest.mark.full] if seed % 16 else [])


@pytest.mark.parametrize(("design", "size", "ink", "seed"), list(sweep()))
def test_a_random_table_is_printed_whole_in_every_design_size_and_ink(
    design, size, ink, seed, tmp_path
):
    """The read-back finds any cell that is missing, covered, cut off or printed over another."""
    room = min(1, (CARD_SIZES[size][1] / 88) ** 2)
    cards = random_table(random.Random(seed), tmp_path, room)
    options = {"design": design, "card_size": size, "ink": ink, "formats": "pdf", "only": "cards"}
    kit = playpress.build(cards, tmp_path / "out", **options)
    assert {found.code for found in kit.findings} <= {"card-untitled", "picture-coarse"}


def printed(art):
    return " ".join(" ".join(run.text for run in runs(art.shapes)).split())


@pytest.mark.parametrize("more", ["", ",30,Joanna Moorhouse"])
def test_defence_has_a_badge_across_from_attack(more, tmp_path):
    cards = lone(tmp_path, f"name,text,ATK,DEF,HP,Artist\nOwl,Fly.,10,20{more}")
    owl = drawn(cards)["Owl"]
    attack, defence = places(owl)["detail/1"], places(owl)["detail/2"]
    assert (defence.y, defence.height) == pytest.approx((attack.y, attack.height))
    assert "10 20" in printed(owl)


@pytest.mark.parametrize(
    "cards", ["Word,Taboo 1,Taboo 2\nBeach,sand,sea", "name,Ground,Water\nBeach,sand,sea"]
)
def test_a_few_words_are_large_on_a_card_that_has_nothing_else(cards, tmp_path):
    beach = drawn(lone(tmp_path, cards))["Beach"]
    assert min(run.size for run in runs(beach.shapes) if run.text in ("sand", "sea")) > 15
    assert "Taboo" not in printed(beach)


def test_a_flag_is_printed_where_it_is_true_and_a_list_of_words_runs_on(tmp_path):
    rows = ["Ant", "false", "false", "bug\nsmall"], ["Owl", "TRUE", "true", "bird"]
    cards = lone(tmp_path, table(["name", "Legendary", "Is it real?", "Tags"], *rows))
    ant, owl = map(printed, drawn(cards).values())
    assert ("Legendary" in ant, "Legendary" in owl) == (False, True)
    assert (ant.count("false"), owl.lower().count("true")) == (1, 1)
    assert "bug, small" in ant
    assert playpress.build(cards, tmp_path / "kit", only="cards").findings == ()


def test_a_card_has_room_for_many_flags(tmp_path):
    flags = ["Legendary", "Indestructible", "Persists until triggered", "Playable from the discard"]
    cards = lone(tmp_path, table(["name", "type", "HP", *flags], ["Owl", "Bird", 2, *["true"] * 4]))
    assert " ".join(flags) in printed(drawn(cards)["Owl"])


@pytest.mark.parametrize("headings", ["Cost,Effect,Cost,Effect", "Cost 1,Effect 1,Cost 2,Effect 2"])
def test_columns_that_repeat_together_are_printed_together(headings, tmp_path):
    cards = lone(tmp_path, f"Name,{headings}\nDruid,5,Heal one.,3,Heal all.")
    assert printed(drawn(cards)["Druid"]).endswith("Cost 5 · Heal one. Cost 3 · Heal all.")


@pytest.mark.parametrize("design", [None, "party"])
def test_a_word_to_spell_is_not_broken_at_its_hyphen(design, tmp_path):
    words = lone(tmp_path, "mother-in-law\nco-operate\nco-own", "spelling.txt")
    assert playpress.load(words).decks[0].design == "reference"
    for word, art in drawn(words, design=design).items():
        assert word in [run.text for run in runs(art.shapes)]


@pytest.mark.parametrize(
    "cards",
    [
        "name,Couleur\nAnt,rouge\nOwl,Vert",
        "name,color\nAnt,vermelho\nOwl,verde",
        "name,Typ,Farbe\nAnt,Tier,Rot\nOwl,Tier,Grün",
    ],
)
def test_a_colour_may_be_named_in_another_language(cards, tmp_path):
    hexes = {c.name: c.front.colour.hex for c in playpress.load(lone(tmp_path, cards)).cards}
    assert hexes == {"Ant": "#b8372d", "Owl": "#357a38"}


def test_a_type_is_not_taken_for_a_foreign_colour(tmp_path):
    cards = lone(tmp_path, "name,type\nAnt,Wit\nBee,Might\nOwl,Grace")
    assert all(card.front.colour.symbol for card in playpress.load(cards).cards)


def test_answers_have_one_size_whether_or_not_they_are_explained(tmp_path):
    cards = "question,answer,why\nA?,Ottawa,It was chosen in 1857.\nB?,D,Skin does.\nC?,Milne,"
    game = playpress.load(lone(tmp_path, cards))
    backs = deck_parts(game, Theme(game)).backs
    answers = [r for b in backs for r in runs(b.drawing.shapes) if r.text in "Ottawa D Milne"]
    assert [round(run.size) for run in answers] == [21, 21, 21]
