from dataclasses import replace
from random import Random

import pytest

from playpress.content.lists.pupils import Pupil
from playpress.content.model.options import THE_GAMES_OWN, Maths
from playpress.kinds.routes.maths import with_maths
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails
from playpress.lessons.worksheets import Syllabus, set_worksheets
from tests.generator.lessons import solver
from tests.generator.lessons.games import UNUSUAL, with_cards
from tests.sweeps import sample
from tests.with_kind import lesson_source

LEVELS = (1, 2, 3)


@pytest.fixture(params=["lets_go", "just_go"])
def game(request):
    return request.getfixturevalue(request.param)


def sheets(game, pupils, seed=0, versions=None, topics=(), maths=THE_GAMES_OWN):
    source = lesson_source(game, maths=maths)
    return set_worksheets(source, pupils, versions, seed, Syllabus(topics)).pages


def kinds(game, level, count=1):
    pages = sheets(game, [Pupil(level)] * count)
    return {" ".join(dict.fromkeys(page.topics)) for page in pages}


def hold_against_the_solver(game, pages):
    thumbnails = Thumbnails(game, Theme(game, "grey"))
    for page in pages:
        assert page.questions
        for question in page.questions:
            assert solver.marked(question, thumbnails) == solver.solve(question, game, game.mode())


@pytest.mark.parametrize("level", sample(LEVELS, 2))
def test_thirty_pupils_get_thirty_different_sheets_whose_answers_are_right(game, level):
    pages = sheets(game, [Pupil(level)] * 30)
    assert len({page.questions for page in pages}) == len({page.code for page in pages}) == 30
    hold_against_the_solver(game, pages)


@pytest.mark.parametrize("name", sample(UNUSUAL, 3))
@pytest.mark.parametrize("each", [4, pytest.param(30, marks=pytest.mark.full)])
def test_the_answers_are_right_for_unusual_games(lets_go, just_go, name, each):
    game = UNUSUAL[name](lets_go, just_go)
    pupils = [Pupil(level, f"Pupil {n}") for level in LEVELS for n in range(each)]
    hold_against_the_solver(game, sheets(game, pupils))


def test_the_solver_catches_a_key_that_leaves_out_a_way(lets_go):
    page = sheets(lets_go, [Pupil(3)])[0]
    question = page.questions[1]
    short = replace(question, hand=replace(question.hand, ways=question.hand.ways[1:]))
    with pytest.raises(AssertionError):
        hold_against_the_solver(lets_go, [replace(page, questions=(short,))])


def test_every_sheet_of_a_level_asks_the_same_kinds_of_question(lets_go, just_go):
    assert [kinds(game, level, 30) for game in (lets_go, just_go) for level in LEVELS] == [
        {"sums ring missing routes"},
        {"ring missing ways grid routes"},
        {"missing ways chance cheapest"},
        {"counting difference dice"},
        {"counting turns outcomes dice"},
        {"turns outcomes dice"},
    ]


@pytest.mark.parametrize(("level", "place", "ways"), [(2, 2, 3), (3, 1, 5)])
def test_everyone_at_a_level_has_as_many_ways_to_find(lets_go, level, place, ways):
    hands = [page.questions[place].hand for page in sheets(lets_go, [Pupil(level)] * 30)]
    assert {len(hand.ways) for hand in hands} == {ways}
    assert {sum(card.number is None for card in hand.cards) for hand in hands} == {level - 2}


@pytest.mark.parametrize("level", LEVELS)
def test_a_strip_shows_a_legal_position_and_all_that_happens_in_it(just_go, level):
    for page in sheets(just_go, [Pupil(level)] * 30):
        for turn in (turn for asked in page.questions for turn in getattr(asked, "turns", ())):
            colours = [just_go.squares[square - 1].colour for square in turn.before if square]
            assert len(set(colours)) == len(colours)
            assert {*turn.before, *turn.after} <= set(turn.squares)


def test_a_game_without_wilds_is_asked_about_none(lets_go):
    game = with_cards(lets_go, range(1, 6), wilds=False)
    hands = [page.questions[1].hand for page in sheets(game, [Pupil(3)] * 5)]
    assert all(card.number for hand in hands for card in hand.cards)


def test_adding_a_pupil_anywhere_changes_nobody_elses_sheet(game):
    before = [Pupil(1, "Ada"), Pupil(2, "Ben"), Pupil(3, "Cy")]
    after = sheets(game, [Pupil(2, "New"), before[0], Pupil(1, "Ben"), *before[1:]])
    assert [after[1], *after[3:]] == sheets(game, before)
    assert sheets(game, [Pupil(2)] * 4)[:3] == sheets(game, [Pupil(2)] * 3)


def test_namesakes_and_other_seeds_get_other_sheets(game):
    twins = [Pupil(2, "Sam")] * 2
    assert len({page.questions for seed in (0, 1) for page in sheets(game, twins, seed)}) == 4


def test_named_pupils_share_out_the_versions_and_the_key_gives_each_once(game):
    pupils = [Pupil(2, f"Pupil {n}") for n in range(30)]
    pile = set_worksheets(lesson_source(game), pupils, 3, 0, Syllabus())
    assert [page.name for page in pile.pages] == [pupil.name for pupil in pupils]
    assert [sheet.code[:2] for sheet in pile.key] == ["1-", "2-", "3-"]
    assert {(p.code, p.questions) for p in pile.pages} == {(s.code, s.questions) for s in pile.key}


def test_other_tables_give_other_codes(lets_go):
    changed = with_cards(lets_go, (2, 4, 6, 8), wilds=True, times=2)
    assert sheets(lets_go, [Pupil(1)])[0].code != sheets(changed, [Pupil(1)])[0].code


EVERY_MATHS = [*map(Maths, (10, 20, 100)), *(Maths(times=(n,)) for n in range(2, 13))]


@pytest.mark.parametrize("maths", sample([Maths(times=(2, 5, 10)), *EVERY_MATHS], 5), ids=str)
@pytest.mark.parametrize("each", [1, pytest.param(10, marks=pytest.mark.full)])
def test_every_topic_is_answered_rightly_in_each_range_and_table(lets_go, maths, each):
    game = with_maths(lets_go, maths, Random(0))
    pupils = [Pupil(level, f"Pupil {n}") for level in LEVELS for n in range(each)]
    topics = list(lesson_source(game).topics)
    for some in (topics[:4], topics[4:7], topics[7:]):
        pages = sheets(game, pupils, topics=tuple(some), maths=maths)
        assert {topic for page in pages for topic in page.topics} == set(some)
        hold_against_the_solver(game, pages)
    for hand in parts(game, "sums", maths) + parts(game, "missing", maths):
        assert hand.spot.number <= (maths.numbers or 1200)
        assert not maths.times or {card.number for card in hand.cards} & set(maths.times)


def test_only_a_mode_that_subtracts_is_asked_to(lets_go):
    advanced = lets_go.narrowed("advanced")
    for level in LEVELS:
        assert all("subtract" in asked for asked in kinds(advanced, level, 3))
        hold_against_the_solver(advanced, sheets(advanced, [Pupil(level)] * 3))
    assert "subtract" not in lesson_source(lets_go).topics


def test_the_top_level_works_with_hundreds_unless_a_range_was_chosen(lets_go):
    hands = sheets(lets_go, [Pupil(3)])[0].questions[0].hands
    assert min(card.number for hand in hands for card in hand.cards) > 100


def asked(game, topic, maths=THE_GAMES_OWN, count=4):
    setter, rng = lesson_source(game, maths=maths).topics[topic], Random(1)
    return [setter(level, rng) for level in LEVELS for _ in range(count)]


def parts(game, topic, maths=THE_GAMES_OWN, count=4):
    return [hand for question in asked(game, topic, maths, count) for hand in question.hands]


def suited(cards, spot):
    return [card for card in cards if card.colour == spot.colour]


def by_number(cards):
    return sorted(cards, key=lambda card: card.number)


def rings(pick):
    """Whether ringing these of the cards of the Spot's colour is right."""
    return lambda hand: any(
        by_number(pick(suited(hand.cards, hand.spot))) == by_number(card for card, _ in way)
        for way in hand.ways
    )


def shown(hand):
    return [card.number for place, card in enumerate(hand.cards) if place != hand.hidden]


def hidden(hand):
    return hand.cards[hand.hidden].number


NEVER, CHANCE = 0, 0.5
LAZY_WAYS = {
    "ring by colour": ("ring", rings(lambda cards: cards), NEVER),
    "ring the Spot's own number": (
        "ring",
        lambda hand: any(len(way) == 1 for way in hand.ways),
        NEVER,
    ),
    "ring the first two": ("ring", rings(lambda cards: cards[:2]), CHANCE),
    "ring the last two": ("ring", rings(lambda cards: cards[-2:]), CHANCE),
    "ring the two smallest": ("ring", rings(lambda cards: by_number(cards)[:2]), CHANCE),
    "ring the two largest": ("ring", rings(lambda cards: by_number(cards)[-2:]), CHANCE),
    "copy a card as the total": ("sums", lambda hand: hand.spot.number in shown(hand), NEVER),
    "copy the Spot into the gap": ("missing", lambda hand: hidden(hand) == hand.spot.number, NEVER),
    "copy a card into the gap": ("missing", lambda hand: hidden(hand) in shown(hand), NEVER),
    "write 1 in the gap": ("missing", lambda hand: hidden(hand) == 1, CHANCE),
    "list one way, of all the colour": ("ways", lambda q: len(q.hand.ways) == 1, NEVER),
    "ring the pile by colour": (
        "chance",
        lambda q: list(q.helpful) == suited(q.pile, q.hand.spot),
        NEVER,
    ),
    "write a fifth": ("chance", lambda q: 5 * len(q.helpful) == len(q.pile), CHANCE),
    "write a half": ("chance", lambda q: 2 * len(q.helpful) == len(q.pile), CHANCE),
    "write the first square": ("grid", lambda q: q.asked[0][1] == q.columns[0] + q.rows[0], CHANCE),
    "write 3 roads": ("routes", lambda q: len(q.shortest[0]) == 4, 0.6),
    "price the shortest way": ("cheapest", lambda q: set(q.shortest) <= set(q.cheapest), 0.1),
    "tick every card": ("score", lambda q: all(on for _, on in q.cards), NEVER),
    "tick the first two": ("score", lambda q: [on for _, on in q.cards] == [1, 1, 0], CHANCE),
    "add all": ("subtract", lambda hand: sum(shown(hand)) == hand.spot.number, NEVER),
    "write the strip's end": (
        "counting",
        lambda q: q.turns[-1].after[0] == q.turns[-1].squares[-1],
        CHANCE,
    ),
    "ring the one": ("difference", lambda q: q.outlooks[0].throws == (1,), NEVER),
    "leave the rival where it is": (
        "turns",
        lambda q: all(t.before[1:] == t.after[1:] for t in q.turns),
        NEVER,
    ),
    "ring only the bump": (
        "outcomes",
        lambda q: all(o.throws == (o.tokens[1] - o.tokens[0],) for o in q.outlooks),
        NEVER,
    ),
}


@pytest.mark.parametrize("lazy", sample(LAZY_WAYS, 8))
@pytest.mark.parametrize(
    "maths",
    [
        THE_GAMES_OWN,
        *(
            pytest.param(each, marks=pytest.mark.full)
            for each in (Maths(20), Maths(100), Maths(times=(2, 5, 10)))
        ),
    ],
    ids=str,
)
def test_no_lazy_way_of_answering_does_better_than_guessing(lets_go, just_go, lazy, maths):
    topic, is_right, most = LAZY_WAYS[lazy]
    town = with_maths(lets_go, maths, Random(0)) if maths.option else lets_go
    game = {"subtract": lets_go.narrowed("advanced")}.get(topic, town)
    game = game if topic in lesson_source(game).topics else just_go
    questions = asked(game, topic, count=10)
    items = [item for each in questions for item in getattr(each, "hands", [each])]
    if lazy in ("write a fifth", "write a half"):
        items = [item for item in asked(game, topic, count=30) if item.chance]
    assert sum(map(bool, map(is_right, items))) <= most * len(items)


def test_every_topic_with_one_answer_is_tried_lazily(lets_go, just_go):
    topics = {*lesson_source(lets_go, "advanced").topics, *lesson_source(just_go).topics}
    assert topics - {topic for topic, _, _ in LAZY_WAYS.values()} == {"dice"}


def test_a_grid_has_whole_squares_and_one_place_in_each(lets_go):
    for question in asked(lets_go, "grid"):
        squares = [square for _, square in question.shown]
        assert len(set(squares)) == len(squares)
        assert set(squares) <= {c + r for c in question.columns for r in question.rows}
