import random
from dataclasses import replace

import pytest
from PIL import Image

import playpress
from playpress.content.model.findings import Source, warning
from playpress.report.page import report
from playpress.results import CheckResult
from tests.with_kind import check_play, drawings_of

MARKUP = "<b>R&D</b>"


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a report, and sees to it that the page asks for nothing and logs no fault."""
    page, faults = browser.new_page(viewport={"width": 1200, "height": 800}), []
    page.on("request", lambda sent: sent.url.endswith("report.html") or faults.append(sent.url))
    page.on("console", lambda message: faults.append(message.text))

    def open_page(html):
        (tmp_path / "report.html").write_bytes(html)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield open_page
    page.close()
    assert faults == []


@pytest.fixture(scope="module")
def played(lets_go):
    game = replace(lets_go, modes=(lets_go.mode("basic"), lets_go.mode("variation-c")))
    simulations = check_play(game, games=20, workers=1)[1]
    verdict = CheckResult(game="lets-go", findings=(), pages_read=9, simulations=tuple(simulations))
    return simulations, report(drawings_of(game), "ABCDEF", verdict)


def test_the_report_shows_the_verdict_every_card_and_the_figures_of_play(opened, played, lets_go):
    simulations, html = played
    page = opened(html)
    assert page.locator("script").count() == 0
    assert "Bots played 120 games in 2 modes" in page.inner_text(".verdict")
    shown = page.eval_on_selector_all("figure", "all => all.map(each => each.dataset.id)")
    assert {"board", *lets_go.journey_ids, *lets_go.destination_ids} <= set(shown)
    drawn = page.eval_on_selector_all(
        "use[href^='#art-']", "all => all.map(u => u.getBBox().width)"
    )
    assert min(drawn) > 5

    basic = [run for run in simulations if run.mode == "basic"]
    assert page.locator(".wins:visible").first.locator("b").all_inner_texts() == [
        f"{share:.0%}" for share in basic[0].win_share
    ]
    assert f"{basic[0].mean_turns:.1f} turns" in page.locator(".lengths:visible").first.inner_text()
    assert page.locator(".uses g:visible").count() == len(lets_go.spots)
    spot = max(basic[0].uses, key=basic[0].uses.get)
    disc = page.locator(f".uses g[data-id='{spot}']:visible text").text_content()
    assert int(disc) == pytest.approx(100 * sum(run.uses[spot] for run in basic) / 3, abs=0.51)
    assert page.locator(".completed:visible p").count() == len(lets_go.destination_cards)

    page.click("text=Variation C >> nth=0")
    other = next(run for run in simulations if run.mode == "variation-c")
    assert f"{other.mean_turns:.1f} turns" in page.locator(".lengths:visible").first.inner_text()
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_users_text_stays_text(opened, tmp_path):
    table = tmp_path / "cards.csv"
    table.write_text(f'title\n"{MARKUP} ""x"""\n', encoding="utf-8")
    game = replace(playpress.load(table, markup="none"), title=f"</title>{MARKUP}")
    found = warning("some-code", Source(f"{tmp_path}/R&D.csv", 7), MARKUP, fix="Mend <it>.")
    page = opened(report(drawings_of(game), "ABCDEF", CheckResult(game="x", findings=(found,))))
    assert page.inner_text("h1") == f"</title>{MARKUP}"
    assert page.locator("figcaption").first.inner_text().strip() == f'{MARKUP} "x"'
    assert "1 warning" in page.inner_text(".verdict")
    for said in ("some-code", "R&D.csv, row 7", MARKUP, "Mend <it>."):
        assert said in page.inner_text(".findings")
    assert str(tmp_path) not in page.content()


def test_every_whole_build_writes_the_same_report_and_an_unchecked_one_says_so(tmp_path):
    table = tmp_path / "cards.csv"
    table.write_text("title\nCat\nDog\n", encoding="utf-8")

    def written(out, **options):
        return (
            playpress.build(table, tmp_path / out, **options).folder / "report.html"
        ).read_bytes()

    assert written("one") == written("two")
    assert b"no fault was found" in written("one")
    assert b"Nothing was checked" in written("one", check=False)
    assert b"no fault" not in written("one", check=False)
    assert "report.html" not in playpress.build(table, tmp_path / "part", only="cards").files


def unchecked(table):
    nothing = CheckResult(game="cards", findings=())
    return report(drawings_of(playpress.load(table)), "ABCDEF", replace(nothing, checked=False))


def test_a_thousand_cards_leave_the_report_light(tmp_path):
    rows = "".join(f"Card {n},Take {n} coins from the bank.\n" for n in range(1000))
    (table := tmp_path / "cards.csv").write_text(f"title,text\n{rows}", encoding="utf-8")
    html = unchecked(table)
    assert len(html) < 2_000_000
    assert b"880 more designs" in html


def test_a_photograph_is_made_small(tmp_path):
    noise = random.Random(0).randbytes(3 * 1200 * 900)
    Image.frombytes("RGB", (1200, 900), noise).save(tmp_path / "cat.jpg", quality=95)
    (table := tmp_path / "cards.csv").write_text("title,image\nCat,cat.jpg\n", encoding="utf-8")
    html = unchecked(table)
    assert b"data:image/jpeg" in html
    assert len(html) < (tmp_path / "cat.jpg").stat().st_size / 4
