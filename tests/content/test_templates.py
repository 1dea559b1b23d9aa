import html

import pytest

from playpress.content.model.art import Emoji
from playpress.content.model.findings import NOWHERE, GameError, Source, error
from playpress.content.templates.safe_template import SafeTemplate

BIG = "{% set s = 'x' * 100000 %}"
AGAIN = (
    "{% set n = namespace(v='xx') %}"
    "{% for _ in range(200) %}{% set n.v = STEP %}{% endfor %}{{ n.v }}"
)
TOO_COSTLY = [
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% set r = range(99999) %}{% for a in r %}{% for b in r if false %}{% endfor %}{% endfor %}",
    "{% for a in range(99999) %}" + "x" * 9999 + "{% endfor %}",
    "{% for a in [1, 2] recursive %}{{ loop([1, 2]) if loop.depth < 50 }}{% endfor %}",
    "{% macro m(n) %}{{ m(n) }}{% endmacro %}{{ m(1) }}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(50) }}",
    "{{ range(10 ** 9) | list }}",
    "{{ 9 ** (9 ** 9) }}",
    "{{ 'x' * 2000000000 }}",
    "{{ 2000000000 * [0] }}",
    "{{ 'x' | center(2000000000) }}",
    "{{ ['x'] | map('center', 2000000000) | join }}",
    "{{ 'x'.zfill(2000000000) }}",
    "{{ [1] | batch(2000000000, 0) | list }}",
    "{{ 1.5 | round(2000000000, 'ceil') }}",
    "{{ '%2000000000d' % 1 }}",
    "{{ '%*d' | format(2000000000, 1) }}",
    "{{ '%(a)2000000000d' % {'a': 1} }}",
    "{{ ('%' ~ '0' * 30 ~ '2000000000d') % 1 }}",
    "{{ '{:>2000000000}'.format(1) }}",
    "{{ '{:{}}'.format(1, 2000000000) }}",
    "{{ '{a:.2000000000f}'.format_map({'a': 1.0}) }}",
    BIG + "{{ s | replace('x', s) }}",
    BIG + "{{ s.replace('', s) }}",
    BIG + "{{ s | join(s) }}",
    BIG + "{{ s.join(s) }}",
    BIG + "{{ ('\n' * 100000) | indent(s, blank=true) }}",
    BIG + "{{ ('{0}' * 100000).format(s) }}",
    BIG + "{{ range(99999) | map(attribute='none', default=s) | join }}",
    BIG + "{{ s" + " ~ s" * 5000 + " }}",
    "{{ ([[0]] * 90000) | sum(start=[]) }}",
    *(
        AGAIN.replace("STEP", step)
        for step in ("n.v ~ n.v", "n.v + n.v", "[n.v, n.v]", "{(n.v, n.v): 1} | first")
    ),
    AGAIN.replace("STEP", "n.v * n.v").replace("'xx'", "9"),
    "{{ 1 }}" * 70000,
    "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
    "{% for a in [1] %}" * 40 + "{% endfor %}" * 40,
]


def refusal(text, **values):
    with pytest.raises(GameError) as raised:
        SafeTemplate(text, Source("rulebook.md")).render(values)
    (finding,) = raised.value.findings
    return finding


@pytest.mark.parametrize("text", TOO_COSTLY, ids=lambda text: text[-60:])
def test_a_template_cannot_do_unbounded_work(text):
    assert refusal(text).code == "template-too-costly"


@pytest.mark.parametrize(
    "text",
    [
        "{{ ''.__class__ }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ icon.file.read_text() }}",
        "{{ names.append(1) }}",
        "{{ 'x'.expandtabs(9) }}",
    ],
)
def test_a_template_reaches_neither_python_nor_files_and_changes_nothing(text):
    assert refusal(text, icon=Emoji("🦁"), names=[]).code == "template-unsafe"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{% if %}", "template-invalid"),
        ("{% include 'other.md' %}", "template-invalid"),
        ("{{ [1, 2] | random }}", "template-invalid"),
        ("{{ titel }}", "template-undefined"),
        ("{{ title.size }}", "template-undefined"),
        ("{{ 1 / 0 }}", "template-failed"),
        ("{{ title.upper }}", "template-failed"),
    ],
)
def test_a_fault_is_a_finding_at_its_line(text, code):
    finding = refusal(f"One\n{{{{ title }}}}\n{text}\nFour", title="Town")
    assert (finding.code, finding.file, finding.row) == (code, "rulebook.md", 3)


@pytest.mark.parametrize("text", ["{{ cost > 0 }}", "{{ cost + 1 }}", "{{ cost / 2.5 }}"])
def test_a_blank_taken_for_a_number_is_told_of_int(text):
    assert "|int" in refusal(text, cost="").fix


def test_a_misspelt_name_gets_the_nearest_right_one():
    assert '"title"' in refusal("{{ titel }}", title="Town").fix


def test_a_refusal_by_a_lent_function_gets_the_line_that_called_it():
    def figure():
        raise GameError(error("figure-unknown", NOWHERE, "No such figure."))

    assert refusal("\n{{ figure() }}", figure=figure).source == Source("rulebook.md", 2)


def test_lines_count_from_where_the_text_stands_in_its_file():
    with pytest.raises(GameError, match="line 11"):
        SafeTemplate("\n{{ gone }}", Source("game.toml", 10)).render({})


def test_each_value_is_escaped_once_and_never_run():
    text = "{% macro b(x) %}<b>{{ x }}</b>{% endmacro %}{% set i %}<i>{{ v }}{% endset %}"
    rendered = SafeTemplate(text + "{{ b(v) }}{{ i }}").render({"v": "&{{ 7*7 }}"}, html.escape)
    assert rendered == "<b>&amp;{{ 7*7 }}</b><i>&amp;{{ 7*7 }}"


def test_ordinary_work_is_far_within_the_budget_of_each_rendering(lets_go):
    template = SafeTemplate(
        "{% for s in game.spots | sort(attribute='number') if s.number is defined %}"
        "{{ '%02d' % loop.index }}{{ '{:>3}'.format(2 ** 3) }}{{ 'ab'.upper() | center(4) }}"
        "{{ game.colours | map(attribute='name') | join(', ') | length > 0 }}{% endfor %}"
    )
    for _ in range(20):
        assert template.render({"game": lets_go}).startswith("01  8 AB True02")
    assert template.names == {"game"}


@pytest.mark.parametrize(
    "text",
    [
        "{{ a if b else range(2) }}",
        "{% if a %}{{ b }}{% endif %}",
        "{% if a %}{% for c in b %}{{ c }}{% endfor %}{% endif %}",
        "{% set c = a %}{{ c ~ b }}",
    ],
)
def test_a_template_asks_for_the_names_that_it_does_not_define(text):
    assert SafeTemplate(text).names == {"a", "b"}
