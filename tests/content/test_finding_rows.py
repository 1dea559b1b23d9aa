"""A finding that stands for several rows has them all, however few its message lists."""

import playpress
from playpress.content.model.findings import NOWHERE, Source, error, merged_by_column, summarised


def at(row, message="Wrong.", file="cards.csv"):
    return error("a", Source(file, row, "count"), message)


def test_a_lone_finding_has_its_own_row_or_none():
    assert (at(4).as_json()["rows"], error("a", NOWHERE, "No.").as_json()["rows"]) == ([4], [])


def test_findings_merged_by_column_keep_more_rows_than_the_message_lists():
    rows = list(range(2, 100, 2))
    [merged] = merged_by_column(map(at, reversed(rows)))
    assert (merged.row, merged.as_json()["rows"]) == (2, rows)
    assert "98" not in merged.message


def test_a_summary_has_the_rows_of_repeats_and_of_the_untold_but_none_of_another_table():
    assert [each.rows for each in summarised([at(2), at(3, "Odd."), at(5)])] == [(2, 5), (3,)]
    untold = [at(2), at(9), *(at(row, f"Row {row}.") for row in (3, 4, 5)), at(7, "B.", "b.csv")]
    assert [each.rows for each in summarised(untold)] == [(2, 3, 4, 5, 9)]


def test_a_warning_that_counts_its_rows_has_them(tmp_path):
    cards = "title,text\nA,[sound:a.mp3] one\nB,two\nC,[sound:c.mp3] three\n"
    (file := tmp_path / "cards.csv").write_text(cards, "utf-8")
    assert {f.code: f.rows for f in playpress.load(file).warnings} == {"markup-media": (2, 4)}
