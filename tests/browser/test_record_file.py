"""A record file is chosen or dropped, and stepped through."""

import json

import pytest
from playwright.sync_api import expect

from ginrummy.games.registry import GAMES
from tests.cli.running import ginrummy
from tests.cli.test_studying import arena, records_in

NAME = "<img src=x>A♠</script>"
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "match.json"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_chosen_record_is_stepped_through_to_its_end(visit, game, tmp_path):
    arena("--records", tmp_path, game=game, matches=2)
    page = visit(viewport={"width": 360, "height": 640}, paced=False).page
    page.goto("/record")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(tmp_path / "match-0002.json")
    expect(page.locator("#checks")).to_contain_text("The computer made each move from its own view alone.")
    expect(page.locator("#autoplay")).to_have_text("Play")
    before = page.locator("#table").inner_html()
    page.get_by_role("button", name="Next move").click()
    expect(page.locator("#step")).to_have_value("1")
    assert page.locator("#table").inner_html() != before
    hands = records_in(tmp_path)[1]["hands"]
    page.select_option("#hand-choice", str(len(hands)))
    page.locator("#step").press("End")
    expect(page.locator("#step")).to_have_value(str(len(hands[-1]["moves"])))
    assert page.context.cookies() == []


@pytest.mark.slow
def test_a_dropped_file_that_is_bad_says_why_and_names_in_a_good_one_stay_text(visit, tmp_path):
    arena("--records", tmp_path, players=("easy", "random"), matches=1)
    (record,) = records_in(tmp_path)
    page = visit(expected_error="422").page
    page.goto("/record")
    page.evaluate(DROP, " " * (2**20 + 1))
    expect(page.locator("#fault")).to_contain_text("up to 1 MB")
    page.evaluate(DROP, "")
    expect(page.locator("#cause")).to_have_text(ginrummy("verify", "-").err.removeprefix("ginrummy: "))
    page.wait_for_load_state()
    page.evaluate(DROP, json.dumps(record | {"arena": record["arena"] | {"you": NAME, "opponent": "<b>Bo"}}))
    expect(page.locator("#checks")).to_contain_text(f"seat of {NAME}, against <b>Bo.")
    expect(page.locator("#standing")).to_contain_text("<b>Bo")
