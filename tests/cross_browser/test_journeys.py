"""What every player does, in the engines of Safari and Firefox."""

import pytest

from ginrummy.web.visitors import COOKIE
from harness.strategy import simple_move
from tests.clients import Player

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call

LEAST_CONTRAST = 4.5  # WCAG's, for ordinary text
AT_REST = "#table:not([data-turn=busy])"
BUTTONS = {"deal": "#next", "discard": "#throw"}
KEYS = {"deal": "n", "draw": "d", "take": "t", "pass": "p"}


def check_colours(window, name, *must_read):
    """In both themes. `must_read` are the ids of parts that have to be among those measured."""
    chosen = window.run("return document.documentElement.dataset.theme ?? 'auto'")
    brightness = {}
    for theme in ("light", "dark"):
        measured = window.contrasts(theme)
        brightness[theme] = measured["brightness"]
        window.photograph(f"{name}-{theme}")
        assert [text for text, contrast in measured["texts"] if contrast < LEAST_CONTRAST] == [], f"{name}, {theme}"
        assert {text.split()[0] for text, _ in measured["texts"]} >= set(must_read)
    assert brightness["light"] > brightness["dark"], f"The theme made no difference to {name}"
    window.run("document.documentElement.dataset.theme = arguments[0]", chosen)


def player_at(window):
    player = Player.of(window.site)
    player.http.cookies.set(COOKIE, window.driver.get_cookie(COOKIE)["value"])
    return player


def choose(window, card):
    if not window.shows(chosen := f".card[data-key='{card}'][aria-pressed=true]"):
        window.press(f".card[data-key='{card}']", until=chosen)


def play(window, match, move, keys=False):
    action, _, card = move.partition(" ")
    if card:
        choose(window, card)
    under_way = f"#table[data-turn=busy], #table:not([data-seq='{match['seq']}'])"
    window.press(BUTTONS.get(action, f"#{action}"), f"{under_way}, #confirm", key=keys and KEYS.get(action))
    if window.shows("#confirm"):
        window.press("#confirm-yes", under_way)
    window.wait_for(f"{AT_REST}:not([data-seq='{match['seq']}'])")


def play_until(window, player, match, is_done, keys=False):
    while not is_done(match := player.reload(match)):
        play(window, match, simple_move(match["view"]), keys)
    return match


def test_a_match_from_the_home_page_to_its_review_and_a_share(window):
    window.open("/")
    check_colours(window, "home", "#rules-name")
    window.press("[data-opens=settings]", until="#settings")
    window.press("[name=speed][value=fast]", until="[name=speed][value=fast]:checked")
    check_colours(window, "settings", "#settings-title")
    window.press("#settings [aria-label=Close]", until=lambda: not window.shows("#settings"))
    window.press("[data-opens=rules]", until="#rules")
    window.press("[name=preset][value=single]", until="[name=preset][value=single]:checked")
    window.press("#rules .primary", until=lambda: not window.shows("#rules"))
    window.press("[data-level=easy]", until="#table")
    window.wait_for(AT_REST)
    check_colours(window, "table", "#prompt", "#score-you", "#score-opponent", "#draw")

    player, match = player_at(window), {"id": window.driver.current_url.rpartition("/")[2]}
    match = play_until(window, player, match, lambda match: match["view"]["deadwood_after"])
    choose(window, simple_move(match["view"]).split()[1])
    check_colours(window, "chosen", "#prompt", "#throw")
    match = play_until(window, player, match, lambda match: match["result"])
    check_colours(window, "showdown", "#next", "#seal-text")
    assert window.read("#seal-text") == "Deal checked"
    window.press("#next", until="#sheet")
    check_colours(window, "sheet", "#sheet-title", "#sheet-totals", "#sheet-actions")
    totals = [int(window.read(f"#sheet .total td:nth-of-type({place})")) for place in (1, 2)]
    assert totals == [match["result"]["totals"][side] for side in ("you", "opponent")]

    window.press("#sheet a[href^='/review/']", until="#review")
    window.wait_for("#overview")
    check_colours(window, "review", "#headline", "#luck")
    step = int(window.read("#step", "value"))
    forth, back, direction = ("#step-on", "#step-back", 1) if step < 2 else ("#step-back", "#step-on", -1)
    for button, steps in ((forth, 1), (forth, 2), (back, 1)):
        expected = str(step + steps * direction)
        window.press(button, until=lambda expected=expected: window.read("#step", "value") == expected)
    check_colours(window, "step", "#hand-choice")

    window.press("#share-replay", until="#share")
    check_colours(window, "share", "#share-status", "#share-text")
    window.press("#share-copy")
    text = window.pasted()
    assert text == window.read("#share-text", "value")
    link = text.split()[-1]
    assert link.startswith(f"{window.site.address}/replay/")
    window.driver.delete_all_cookies()
    window.driver.get(link)
    window.wait_for("#walk .card")
    assert f"{match['view']['scores']['you']}–{match['view']['scores']['opponent']}" in window.read("h1")


def test_a_second_hand_by_the_letter_keys_and_giving_up(window):
    player = Player.of(window.site)
    match = player.finish_hand(player.start(target=500))
    window.open("/how-to-play")
    window.driver.add_cookie({"name": COOKIE, "value": player.http.cookies[COOKIE]})
    window.open(f"/play/{match['id']}")
    window.wait_for(AT_REST)
    later = play_until(window, player, match, lambda now: now["seq"] > match["seq"] + 5, keys=True)
    assert later["view"]["hand_number"] > 1

    window.press("[data-opens=menu]", until="#menu")
    window.press("#resign", until="#confirm")
    check_colours(window, "confirm", "#confirm-yes", "#confirm-no")
    window.press("#confirm-yes", until="#sheet")
    assert window.read("#sheet-title") == "You gave up"
    assert player.reload(match)["result"]["resigned"]


def test_remis_guided_hand_with_a_drag_on_the_rack_an_opening_and_a_take(window):
    window.open("/remi")
    window.press("[data-starts^='/api/lesson']", until="#table")
    window.wait_for(AT_REST)
    player, match = player_at(window), {"id": window.driver.current_url.rpartition("/")[2]}
    window.wait_for(".worth")
    choose(window, "8K")  # which waits until it is at rest
    window.drag(".card[data-key='8K']", ".card[data-key='12B']")
    next(True for _ in window.polls("the set to be broken up") if not window.shows(".worth"))

    while (move := (match := player.reload(match))["advice"]).startswith(("draw", "discard", "lay", "take")):
        word, *rest = move.split()
        if word in ("lay", "take"):
            window.press("#lay" if word == "lay" else f"[data-id='row {rest[0]}']", until=".card.staged")
            move = "lay"
        play(window, match, move)
    check_colours(window, "remi", "#prompt", "#lay")
    assert {"lay", "take"} <= {event["move"] for event in match["view"]["events"] if event["by"] == "you"}


def test_script_errors_and_unreadable_text_are_noticed(window):
    window.open("/")
    window.run("document.querySelector('h1').style.color = 'var(--felt)'")
    with pytest.raises(AssertionError, match="h1: Gin Rummy"):
        check_colours(window, "spoilt")
    window.run("document.getElementById('settings').showModal()")
    window.run("document.getElementById('settings').style.background = 'none'")
    with pytest.raises(AssertionError, match="#settings-title"):
        check_colours(window, "see-through")

    # Run again on an empty page, the page's own script throws.
    window.run("""
      const src = `${document.querySelector("script[type=module]").src}?again`;
      document.body.replaceChildren();
      document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
    """)
    with pytest.raises(AssertionError, match="The page has no #"):
        window.wait_for("#never")
    window.site.errors.clear()
