"""Tables that were made for other programs: their columns, sheets, flash cards and markup."""

import io
import re
import shlex

import openpyxl
import pypdfium2
import pytest
from click.testing import CliRunner

import playpress
from playpress.cli import main
from playpress.content.model.text import plain
from playpress.pipeline.loading import canonical_files, load
from tests.content.saving import picture, save, xlsx
from tests.generator.kinds.deck.making import table
from tests.paper import manifest_of


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game_of(tmp_path):
    """Reads a lone table, and sees that its canonical copy is the same game."""

    def read(content, name="a.csv", **options):
        save(
            tmp_path,
            {name: content, "owl.png": picture((600, 600)), "bat.png": picture((500, 600))},
        )
        game = playpress.load(name, **options)
        copy = load(save(tmp_path / f"copy{len(list(tmp_path.iterdir()))}", canonical_files(game)))
        assert (copy, [found for found in copy.warnings if "unused" in found.code]) == (game, [])
        return game

    return read


def codes(game):
    return [found.code for found in game.warnings]


def details(face):
    return [(plain(each.label), plain(each.text) or each.picture.name) for each in face.details]


def sides(game):
    return {
        plain(card.front.text or card.front.title): plain(card.back.text) for card in game.cards
    }


def printed(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)


def following_the_advice(table):
    """Builds, and builds again with each option that is offered, until nothing is left to say."""
    options = {}
    for _ in range(4):
        words = [word for pair in options.items() for word in pair]
        result = CliRunner().invoke(
            main, ["build", table, "--format", "pdf", "--only", "cards", *words]
        )
        if "no fault" in result.output:
            return printed(f"output/{table.partition('.')[0]}/cards.pdf")
        flag, value = shlex.split(
            re.search(r'add (--[\w-]+ (?:"[^"]*"|\w+))', result.output, re.I)[1]
        )
        options[flag] = value
    pytest.fail(result.output)


def test_every_further_column_is_printed_but_for_notes(game_of):
    game = game_of(
        "name,hit_points,rule,flavor,art,badge,notes,Designer notes,TODO,_cost\n"
        "Owl,3,Fly twice.,Who?,owl.png,bat.png,no,no,no,no\n"
    )
    [face] = [card.front for card in game.cards]
    assert details(face) == [
        ("Hit points", "3"),
        ("", "Who?"),
        ("", "bat.png"),
    ]
    assert (plain(face.text), face.image.name, codes(game)) == ("Fly twice.", "owl.png", [])
    assert playpress.check(game).findings == ()


def test_a_role_takes_the_place_of_the_column_that_had_it(game_of):
    game = game_of(
        "Dupes,name,description,Rule,x\n4,Owl,Old.,New.,1\n", columns="dupes=count,Rule=text,x"
    )
    [card] = game.cards
    assert (card.count, plain(card.front.text), details(card.front)) == (
        4,
        "New.",
        [("", "Old."), ("X", "1")],
    )


def test_the_keys_of_game_toml_do_what_the_options_do(tmp_path):
    book = xlsx({"Birds": [["name", "Menge"], ["<b>Owl</b>", "2"]], "Sums": [["a"], ["1"]]})
    keys = 'format = 2\nkind = "deck"\ncolumns = "Menge=count"\nsheets = ["Birds"]\nmarkup = "html"'
    game = load(save(tmp_path / "a", {"game.toml": keys, "b.xlsx": book}))
    assert [(card.name, card.count) for card in game.cards] == [("Owl", 2)]
    assert codes(game) == ["sheet-unused"]


def test_a_table_with_no_known_heading_is_printed_whole(game_of):
    [card] = game_of("No.,Card Title,Span,Span\n7,Owl,1,2\n").cards
    assert (card.name, details(card.front)) == (
        "Owl",
        [("No.", "7"), ("Span", "1"), ("Span 2", "2")],
    )


def test_a_wrong_heading_role_or_sheet_is_refused_with_the_nearest(game_of):
    with pytest.raises(playpress.GameError, match=r'mean "cost".*column-unknown'):
        game_of("name,cost\nOwl,1\n", columns="cots")
    with pytest.raises(ValueError, match='mean "count"'):
        game_of("name,cost\nOwl,1\n", columns="cost=cont")
    with pytest.raises(playpress.GameError, match=r'mean "Birds".*sheet-unknown'):
        game_of(xlsx({"Birds": [["name"], ["Owl"]]}), "a.xlsx", sheets="Bird")


def test_each_sheet_of_cards_is_a_deck_unless_some_are_named(game_of):
    book = xlsx({name: [["name"], [f"{name} 1"]] for name in ("Birds", "Night Bats", "_Sums")})
    for sheets, decks, warned in [
        ((), ["birds", "night-bats"], []),
        ("all", ["birds", "night-bats"], []),
        ("night bats", ["night-bats"], ["sheet-unused"]),
    ]:
        game = game_of(book, "a.xlsx", sheets=sheets)
        assert ([deck.name for deck in game.decks], codes(game)) == (decks, warned)


def test_the_order_of_rows_is_kept_on_paper_and_makes_no_other_version(tmp_path):
    save(tmp_path, {"a.csv": "title\nSpring\nSummer\nAutumn\nWinter\n"})
    usual, kept = (
        playpress.build("a.csv", order, only="cards", order=order) for order in ("content", "rows")
    )
    assert re.findall("Spring|Summer|Autumn|Winter", printed(kept.folder / "cards.pdf")) == [
        "Spring", "Summer", "Autumn", "Winter",
    ]  # fmt: skip
    assert usual.version == kept.version


def test_a_kit_remembers_how_its_tables_were_read(tmp_path):
    save(tmp_path, {"a.csv": "title,cost\nOwl,1\nBat,2\n"})
    kit = playpress.build("a.csv", columns="all", only="cards")
    assert playpress.check("a.csv", kit=kit.folder).findings == ()
    save(tmp_path, {"a.csv": "title,cost\nOwl,1\nBat,5\n"})
    [change] = playpress.diff(kit.version, "a.csv").descriptions
    assert (change.ids, "2 → 5" in change.text) == (("card/bat",), True)
    assert playpress.build("a.csv", since=kit.folder).reprint.cards == {"card/bat": 1}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('{{ row["2-player"] }} {{ row["💡"] + 1 }} {{ row["Name"] }}', "Duel 5 Owl"),
        ("{{ row[2 ~ '-player'] }}", "Duel"),
    ],
)
def test_a_layout_reaches_any_heading(tmp_path, text, wanted):
    files = {
        "game.toml": 'kind = "deck"\ntitle = "A"\nlayout = "a.toml"',
        "a.toml": f"[a]\ntext = '''{text}'''",
        "cards.csv": "Name,2-player,💡\nOwl,Duel,4\n",
    }
    game = load(save(tmp_path / "a", files))
    assert (plain(game.cards[0].front.elements[0].text), codes(game)) == (wanted, [])
    assert load(save(tmp_path / "copy", canonical_files(game))) == game
    with pytest.raises(playpress.GameError, match=re.escape('write row["2-player"]')):
        load(save(tmp_path / "a", {"a.toml": '[a]\ntext = "{{ 2-player }}"'}))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Frage;Antwort\nle nom;name\nrien;None\nle texte, oui;text\n"),
        ("a.csv", 'English,Term\nname,le nom\nNone,rien\ntext,"le texte, oui"\n'),
        ("a.txt", "le nom - name\nrien - None\nle texte, oui - text\n"),
        ("a.txt", "le nom\tname\nrien\tNone\nle texte, oui\ttext\n"),
        ("a.txt", "rien\tNone\nle texte, oui\ttext\nle nom\tname\n"),
        (
            "a.txt",
            "#separator:Pipe\n#guid column:1\nx|rien|None\ny|le texte, oui|text\nz|le nom|name",
        ),
    ],
)
def test_flash_cards_lose_no_row_to_a_header_and_no_answer_to_a_keyword(game_of, name, content):
    game = game_of(content, name)
    assert sides(game) == {"le nom": "name", "rien": "None", "le texte, oui": "text"}
    assert ({(c.front.side, c.back.side) for c in game.cards}, codes(game)) == (
        {("question", "answer")},
        [],
    )


def test_a_kit_of_flash_cards_lists_every_answer(tmp_path):
    rows = "".join(f"What is {n} doubled?,It is {2 * n}.\n" for n in range(100))
    kit = playpress.build(
        save(tmp_path, {"a.csv": f"question,answer\n{rows}"}) / "a.csv", only="answers"
    )
    pairs = re.findall(r"What is (\d+) doubled\? It is (\d+)", printed(kit.folder / "answers.pdf"))
    assert sorted((int(a), int(b)) for a, b in pairs) == [(n, 2 * n) for n in range(100)]
    assert len(manifest_of(kit.folder)["leaves"]) == 2


def test_a_sum_stands_on_one_line_and_has_its_answer_behind_it(tmp_path):
    kit = playpress.build(save(tmp_path, {"a.txt": "2,000 + 750\n9 - 4"}) / "a.txt", only="cards")
    with pypdfium2.PdfDocument(kit.folder / "cards.pdf") as pdf:
        fronts, backs = (page.get_textpage().get_text_range() for page in pdf)
    assert ("2,000 + 750" in fronts, "2750" in backs) == (True, True)


def test_a_wrong_answer_behind_a_sum_is_found(tmp_path):
    cards = "question,answer\n6 x 9,54\n1/2 + 1/5,2/7\n2<sup>3</sup> + 1,9\nH<sub>2</sub>O,water"
    checked = playpress.check(save(tmp_path, {"a.csv": cards}) / "a.csv")
    assert [(found.code, found.rows) for found in checked.findings] == [("sum-wrong", (3,))]


def test_only_a_question_its_choices_and_a_hint_are_on_the_front(game_of):
    [card] = game_of(
        "Title,Working,Question,Hint,A,B,Answer,Description\nOwls,7-1,Up?,Look,Left,Down,b,Why\n"
    ).cards
    assert (card.front.title, details(card.front)) == ((), [("Hint", "Look")])
    assert (list(map(plain, card.front.choices)), plain(card.back.text)) == (
        ["Left", "Down"],
        "B) Down",
    )
    assert details(card.back) == [("Title", "Owls"), ("Working", "7-1"), ("", "Why")]


def test_questions_are_found_under_any_heading_beside_their_answers(game_of):
    game = game_of(",Item,Correct\n0,Up?,No\n1,In?,Yes\n")
    assert (sides(game), details(game.cards[0].back)) == ({"Up?": "No", "In?": "Yes"}, [])


def test_a_row_without_a_title_among_titled_cards_is_pointed_out(game_of):
    [found] = playpress.check(game_of("card,rarity\nOwl,A\n,B\n")).findings
    assert (found.code, found.row) == ("card-untitled", 3)


def test_many_cards_that_cannot_be_set_are_one_error_that_names_the_column(tmp_path):
    save(tmp_path, {"a.csv": "card,sign\n" + "".join(f"Owl {n},\U00010280\n" for n in range(9))})
    with pytest.raises(playpress.GameError) as refusal:
        playpress.build("a.csv")
    [found] = refusal.value.findings
    assert ("rows 3–10" in found.message, '"sign=note"' in found.fix) == (True, True)
    assert playpress.build("a.csv", columns="sign=note", only="cards").findings == ()


def test_a_format_one_folder_keeps_its_question_and_answer_as_notes(tmp_path):
    files = {
        "game.toml": 'format = 1\nkind = "deck"',
        "cards.csv": "number,question,answer\n1,Up?,Down\n",
    }
    game = load(save(tmp_path / "a", files))
    assert (game.flash_cards, codes(game)) == ([], ["column-unused"])


@pytest.mark.parametrize(
    ("markup", "cell", "text", "bold"),
    [
        ("html", "<div>a &lt;b&gt;</div><div><STRONG>b</STRONG></div>", "a <b>\nb", "b"),
        (
            "html",
            "H<sub>2</sub>O <Zoo> <script>x</script> **a**",
            "H₂O <Zoo> <script>x</script> **a**",
            "",
        ),
        ("html", '<span style="color: red">a</span><!-- b -->\\nc', "a\nc", ""),
        ("markdown", "**a** 2*3*4 [b](c) ____<br>d", "a 2*3*4 [b](c) ____\nd", "a"),
    ],
)
def test_foreign_markup_is_honoured_or_not_on_request(game_of, markup, cell, text, bold):
    table = xlsx({"Sheet": [["title", "text"], ["A", cell], ["B", cell]]})
    raw = game_of(table, "a.xlsx", markup="none")
    assert (plain(raw.cards[0].front.text), codes(raw)) == (cell, [])
    runs = game_of(table, "a.xlsx", markup=markup).cards[0].front.text
    assert (plain(runs), plain(run for run in runs if run.bold)) == (text, bold)


def test_a_cloze_is_a_gap_in_front_and_is_filled_in_behind(game_of):
    game = game_of("#html:true\n{{c1::Bees}} make {{c2::honey::food}}.\t\n", "a.txt")
    assert sides(game) == {"[…] make [food].": "Bees make honey."}


def test_no_markup_opens_a_file(game_of):
    game = game_of('#html:true\nOwl <img src="owl.png">\tHoot [sound:a.mp3]\n', "a.txt")
    assert (sides(game), game.pictures, codes(game)) == ({"Owl": "Hoot"}, [], ["markup-media"])


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("name,span,How many\nOwl,7,2\n", "7 Span Owl O 7 Span"),
        ("name,color,icon,qty\nOwl,Blue/Red,claw_2,1-2\n", "1-2 Qty Color Blue/Red Icon claw_2"),
        ("name,image\nOwl,https://example.org/a.png\n", "Owl"),
        ("front,back\nLegs of a worm?,None\nOf a hen?,Two\n", "Answer"),
        (f"front,back\n{'Why so? ' * 30},Because\n", "Because"),
        ("title,term,definition\nUnit 1,bay,An inlet\n", "An inlet"),
        ("Bird,Nest\nOwl,Hole\nTern,Scrape\n", "Scrape"),
        ("name,a=b,,text\nOwl,**7**,unheaded,Hoots\n", "unheaded"),
    ],
)
def test_following_the_advice_gives_a_kit_with_no_fault(tmp_path, table, words):
    save(tmp_path, {"a.csv": table})
    assert words in following_the_advice("a.csv")


def test_a_crowded_card_is_told_a_size_on_which_it_fits(tmp_path):
    save(tmp_path, {"a.csv": f"card,rules\nOwl,{'Fly up and look down. ' * 75}\n"})
    with pytest.raises(playpress.GameError) as refusal:
        playpress.build("a.csv", only="cards")
    size = re.search(r"add --card-size (\w+)", refusal.value.findings[0].fix)[1]
    kit = playpress.build("a.csv", only="cards", card_size=size)
    assert (kit.findings, playpress.check("a.csv", kit=kit.folder).findings) == ((), ())


def test_a_hidden_column_is_named_and_not_printed(game_of):
    book = openpyxl.load_workbook(
        io.BytesIO(xlsx({"S": [["name", "plan", "cost"], ["Owl", "x", 1]]}))
    )
    book.active.column_dimensions["B"].hidden = True
    book.save(file := io.BytesIO())
    game = game_of(file.getvalue(), "a.xlsx")
    assert (details(game.cards[0].front), codes(game)) == ([("Cost", "1")], ["column-unused"])
    assert len(game_of(file.getvalue(), "a.xlsx", columns="plan").cards[0].front.details) == 2


def test_notes_and_nameless_plans_are_left_out_with_one_warning(game_of):
    birds = [["Name", "Tier", "Effect"], ["Owl", "A", "Hoot."], ["", "A"], ["Jay", "B", "Hop."]]
    book = xlsx({"To do": [["Name", "Due"], ["Art", "May"]], "Birds": birds})
    for sheets in ((), "all"):
        game = game_of(book, "a.xlsx", sheets=sheets)
        [found] = game.warnings
        assert [card.name for card in game.cards] == ["Jay", "Owl"]
        assert ('"To do"' in found.message, "row 3" in found.message) == (True, True)


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv"])
def test_a_heading_keeps_the_group_above_it(game_of, name):
    rows = [
        ["", "Buy", "", "Sell", ""],
        ["Name", "Ore", "Tin", "Ore", "Tin"],
        ["Mine", "", "2", "1", ""],
    ]
    content = xlsx({"S": rows}, ["B1:C1", "D1:E1"]) if "xlsx" in name else table(*rows)
    game = game_of(content, name)
    assert (details(game.cards[0].front), codes(game)) == (
        [("Buy Tin", "2"), ("Sell Ore", "1")],
        [],
    )


def test_a_total_under_the_counts_is_no_card(game_of):
    game = game_of("Name,Number of copies\nOwl,2\nJay,5\n,7\n")
    assert ([(card.name, card.count) for card in game.cards], codes(game)) == (
        [("Jay", 5), ("Owl", 2)],
        [],
    )


@pytest.mark.parametrize(
    "content",
    [
        "Name,Song,# of Copies\nOwl,Hoot,2\nJay,Caw,5\n",
        "Name,Song,Copies\nOwl,Hoot,x2\nJay,Caw,5×\n",
        "Name,Song,Copies\nOwl,Hoot,2\nJay,Caw,5\nTotal,,6\n",
        "Name,Wings,Copies\nOwl,90,2\nJay,50,5\nAverage,70,3.5\n",
    ],
)
def test_counts_are_read_as_people_keep_them(game_of, content):
    assert [(card.name, card.count) for card in game_of(content).cards] == [("Jay", 5), ("Owl", 2)]


@pytest.mark.parametrize("last", ["Total,,6", "Average,70,3.5"])
def test_a_folder_of_format_2_keeps_a_last_card_that_looks_like_a_total(tmp_path, last):
    cards = f"title,wings,number\nOwl,90,2\nJay,50,5\n{last}\n"
    save(tmp_path, {"game.toml": 'format = 2\nkind = "deck"\ntitle = "A"', "cards.csv": cards})
    assert {card.name for card in load(tmp_path).cards} == {"Owl", "Jay", last.split(",")[0]}


def test_one_long_name_does_not_make_another_column_the_title(game_of):
    names = ["Aigle", "Hibou", "Le très grand geai " * 4 + "bleu"]
    game = game_of("Type,Nom,Cout\n" + "".join(f"Oiseau,{name},1\n" for name in names))
    assert sorted(card.name for card in game.cards) == names


def test_a_table_that_begins_with_a_note_is_of_music(game_of):
    assert {c.name for c in game_of("Note,Beats\nMinim,2\nBreve,8").cards} == {"Minim", "Breve"}


def test_a_record_that_only_lends_its_keys_is_no_card(game_of):
    [card] = game_of("defaults: &d {cost: 1}\nOwl: {<<: *d, wings: 2}", "a.yaml").cards
    assert (card.name, details(card.front)) == ("Owl", [("Cost", "1"), ("Wings", "2")])


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Name,Song\nBy night,\nOwl,Hoot\n,\nBy day,\nJay,Caw\n", ["Jay", "Owl"]),
        ("Name,Song\nBY NIGHT,\nOwl,Hoot\nBY DAY,\nJay,Caw\n", ["Jay", "Owl"]),
        ("Name,Song\nEgg,\nOwl,Hoot\nNest,\nJay,Caw\n", ["Egg", "Jay", "Nest", "Owl"]),
    ],
)
def test_the_heading_of_a_group_is_no_card_and_its_row_is_named(game_of, content, names):
    game = game_of(content)
    assert ([card.name for card in game.cards], bool(game.warnings)) == (names, len(names) == 2)


def test_a_number_of_something_is_no_note(game_of):
    game = game_of("Name,# of Eggs,# why\nOwl,3,too few\n")
    assert details(game.cards[0].front) == [("# of Eggs", "3")]


def test_a_cards_own_records_keep_their_values_together(game_of):
    calls = '[{"name": "Hoot", "text": "Wake"}, {"name": "Hiss", "text": "Scare"}]'
    game = game_of(f'[{{"name": "Owl", "calls": {calls}}}]', "a.json")
    assert details(game.cards[0].front) == [("Calls", "Hoot: Wake\nHiss: Scare")]


def test_a_cards_named_values_are_its_columns(game_of):
    stats = '[{"name": "Wings", "value": 2}, {"name": "Call", "value": "Hoot"}]'
    game = game_of(f'[{{"name": "Owl", "stats": {stats}}}]', "a.json")
    assert details(game.cards[0].front) == [("Wings", "2"), ("Call", "Hoot")]


def test_lists_of_cards_may_stand_together_under_one_key(game_of):
    game = game_of("cards:\n  birds: [{name: Owl}, {name: Jay}]\n  fish: [{name: Cod}]", "a.yaml")
    assert {deck.name: deck.count for deck in game.decks} == {"birds": 2, "fish": 1}


@pytest.mark.parametrize("heading", ["Remarques", "Comments (private)", "Playtest feedback"])
def test_notes_are_known_in_other_words(game_of, heading):
    [card] = game_of(f"Nom;Effet;Quantité;{heading}\nHibou;Hulule;2;Too strong").cards
    assert (card.count, "Too strong" in str(card.front)) == (2, False)


def test_a_header_in_snake_case_is_no_card(game_of):
    game = game_of("bird_name,song_effect,nest_type\nOwl,Hoot.,Hole\n")
    assert ([card.name for card in game.cards], codes(game)) == (["Owl"], [])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.json",
            '[{"name": "Owl", "qty": 2, "stats": {"x": 1.10}, "prey": ["no", "rat"], "x": null}]',
        ),
        (
            "a.json",
            '{"v": 1, "cards": {"Owl": {"qty": 2, "stats": {"x": 1.10}, "prey": ["no", "rat"]}}}',
        ),
        (
            "a.yml",
            "cards:\n  - name: Owl\n    qty: 2\n    stats: {x: 1.10}\n    prey: [no, rat]\n",
        ),
    ],
)
def test_cards_in_json_or_yaml_keep_their_values_as_typed(game_of, name, content):
    [card] = game_of(content, name).cards
    assert (card.name, card.count) == ("Owl", 2)
    assert details(card.front) == [("Stats x", "1.10"), ("Prey", "no, rat")]


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.json", '[{"name": "Owl"},\n{]', "records-invalid"),
        ("a.json", "[" * 100_000, "records-invalid"),
        ("a.yaml", "7", "records-invalid"),
        ("a.yaml", "- &a {name: *a}", "records-invalid"),
        (
            "a.yaml",
            "- a: &a [x,x,x,x,x,x,x,x,x,x]\n"
            + "".join(
                f"  {b}: &{b} [{f'*{a},' * 20}]\n" for a, b in zip("abcde", "bcdef", strict=True)
            ),
            "limit-exceeded",
        ),
        ("a.csv", "title,back\nOwl,owl.pgn", "file-missing"),
        ("a.csv", "title,back\nOwl,images/owl", "file-missing"),
    ],
    ids=range(7),
)
def test_a_broken_file_or_a_mistyped_back_is_refused(game_of, name, content, code):
    with pytest.raises(playpress.GameError, match=code):
        game_of(content, name)


def test_a_picture_is_found_in_a_subfolder_unless_two_have_its_name(game_of, tmp_path):
    save(tmp_path, {"art/birds/Tern.png": picture((600, 600))})
    [card] = game_of("title,image\nTern,tern.png").cards
    assert card.front.image.name == "art/birds/Tern.png"
    with pytest.raises(playpress.GameError, match="Say which is meant"):
        playpress.load("a.csv")  # the copy that `game_of` made has it too


@pytest.mark.parametrize("number", [1, 2])
def test_a_folder_of_an_earlier_format_keeps_its_notes_unprinted(tmp_path, number):
    sheets = {"cards": [["name", "cost"], ["Owl", "1"]], "Later": [["name"], ["Jay"]]}
    files = {"game.toml": f'format = {number}\nkind = "deck"', "b.xlsx": xlsx(sheets)}
    game = load(save(tmp_path / "a", files))
    assert [(card.name, card.front.details) for card in game.cards] == [("Owl", ())]
    assert sorted(codes(game)) == ["column-unused", "sheet-unused"]


def test_a_card_may_be_a_list_of_single_keys(game_of):
    game = game_of("Owl:\n- cost: 1\n- nest: hole\nJay:\n- cost: 2\n- nest: twigs\n", "a.yml")
    assert details(game.cards[1].front) == [("Cost", "1"), ("Nest", "hole")]


def test_cards_under_their_names_in_groups_are_decks(game_of):
    game = game_of("birds:\n  Owl: {cost: 1}\n  Jay: {cost: 2}\nfish:\n  Cod: {cost: 3}\n", "a.yml")
    assert [(deck.name, deck.count) for deck in game.decks] == [("birds", 2), ("fish", 1)]


def test_a_column_of_its_authors_own_codes_is_printed_as_words(game_of):
    game = game_of("name,colour,icon\nOwl,WU,claw_2\nJay,BR,beak_1\n")
    assert details(game.cards[0].front) == [("Colour", "BR"), ("Icon", "beak_1")]
    with pytest.raises(playpress.GameError, match='mean "red"'):
        game_of("name,colour\nOwl,blue\nJay,redd\n")
