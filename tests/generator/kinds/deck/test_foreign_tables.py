"""Tables that were made for other programs: their columns, sheets, flash cards and markup."""

import re
import shlex

import pypdfium2
import pytest
from click.testing import CliRunner

import playpress
from playpress.cli import main
from playpress.content.model.text import plain
from playpress.pipeline.loading import canonical_files, load
from tests.content.saving import picture, save, xlsx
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
        flag, value = shlex.split(re.search(r'add (--\w+ (?:"[^"]*"|\w+))', result.output, re.I)[1])
        options[flag] = value
    pytest.fail(result.output)


def test_further_columns_are_printed_only_when_asked_for(game_of):
    table = (
        "name,hit_points,rule,flavor,art,badge,notes\nOwl,3,Fly twice.,Who?,owl.png,bat.png,no\n"
    )
    assert (game_of(table).cards[0].front.details, codes(game_of(table))) == ((), ["column-unused"])
    game = game_of(table, columns="all")
    [face] = [card.front for card in game.cards]
    assert details(face) == [
        ("Hit points", "3"),
        ("Rule", "Fly twice."),
        ("", "Who?"),
        ("", "bat.png"),
    ]
    assert (face.image.name, codes(game)) == ("owl.png", [])
    assert playpress.check(game).findings == ()


def test_a_role_takes_the_place_of_the_column_that_had_it(game_of):
    game = game_of(
        "Dupes,name,description,Rule,x\n4,Owl,Old.,New.,1\n", columns="dupes=count,Rule=text,x"
    )
    [card] = game.cards
    assert (card.count, plain(card.front.text), details(card.front)) == (4, "New.", [("X", "1")])
    assert '"description"' in game.warnings[0].message


def test_the_keys_of_game_toml_do_what_the_options_do(tmp_path):
    book = xlsx({"Birds": [["name", "Menge"], ["<b>Owl</b>", "2"]], "Sums": [["a"], ["1"]]})
    keys = 'format = 2\nkind = "deck"\ncolumns = "Menge=count"\nsheets = ["Birds"]\nmarkup = "html"'
    game = load(save(tmp_path / "a", {"game.toml": keys, "b.xlsx": book}))
    assert [(card.name, card.count) for card in game.cards] == [("Owl", 2)]
    assert codes(game) == ["sheet-unused"]


def test_a_table_with_no_known_heading_is_printed_whole(game_of):
    [card] = game_of("No.,Card Title,Power,Power\n7,Owl,1,2\n").cards
    assert (card.name, details(card.front)) == (
        "Owl",
        [("No.", "7"), ("Power", "1"), ("Power 2", "2")],
    )


def test_a_wrong_heading_role_or_sheet_is_refused_with_the_nearest(game_of):
    with pytest.raises(playpress.GameError, match=r'mean "cost".*column-unknown'):
        game_of("name,cost\nOwl,1\n", columns="cots")
    with pytest.raises(ValueError, match='mean "count"'):
        game_of("name,cost\nOwl,1\n", columns="cost=cont")
    with pytest.raises(playpress.GameError, match=r'mean "Birds".*sheet-unknown'):
        game_of(xlsx({"Birds": [["name"], ["Owl"]]}), "a.xlsx", sheets="Bird")


def test_sheets_become_decks_only_when_asked_for(game_of):
    book = xlsx({name: [["name"], [f"{name} 1"]] for name in ("Birds", "Night Bats", "_Sums")})
    for sheets, decks, warned in [
        ((), ["cards"], ["sheet-unused"]),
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


def test_what_stands_after_the_answer_is_on_the_back_unless_it_is_a_choice(game_of):
    [card] = game_of("Unit,Question,Answer,Option A,Why\n3,Up?,Down,Left,It just is.\n").cards
    assert details(card.front) == [("Unit", "3"), ("Option A", "Left")]
    assert details(card.back) == [("Why", "It just is.")]


def test_questions_are_found_under_any_heading_beside_their_answers(game_of):
    game = game_of(",Item,Choices,Correct\n0,Up?,a or b,a\n1,In?,a or b,b\n")
    assert (sides(game), details(game.cards[0].front)) == (
        {"Up?": "a", "In?": "b"},
        [("Choices", "a or b")],
    )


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
        ("name,cost,How many\nOwl,7,2\n", "Cost 7 Owl Cost 7"),
        ("name,color,icon,qty\nOwl,Blue/Red,claw_2,1-2\n", "Color Blue/Red Icon claw_2 Qty 1-2"),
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
    key = re.search(r"put (card_size = .*) under \[theme\]", refusal.value.findings[0].fix)[1]
    save(tmp_path, {"game.toml": f"[theme]\n{key}"})
    assert playpress.build("a.csv", only="cards").findings == ()
