"""Playing without sight or without a mouse, and WCAG 2.2 AA on every screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from nonogram import Puzzle
from nonogram.solver.sweeps import deduce
from tests.support.player import DESKTOP, PHONE

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def heard(devtools):
    """The focused element's name and description, from the browser's accessibility tree."""
    focused = devtools.send("Runtime.evaluate", {"expression": "document.activeElement"})["result"]
    query = {"objectId": focused["objectId"], "fetchRelatives": False}
    node = devtools.send("Accessibility.getPartialAXTree", query)["nodes"][0]
    return node["name"]["value"], node["description"]["value"]


def test_a_player_who_cannot_see_wins_with_keys_and_what_is_spoken(player):
    press = player.open("pictures/letter-a").page.keyboard.press
    devtools = player.page.context.new_cdp_session(player.page)
    spoken = player.page.locator("#spoken")
    press("ArrowDown")
    rows, columns = [], []
    for step in range(1, 6):
        name, clues = heard(devtools)
        assert name == f"Row {step}, column {step}, empty"
        row, column = clues.removeprefix("Row clue ").rstrip(".").split(". Column clue ")
        rows.append(map(int, row.split(", ")))
        columns.append(map(int, column.split(", ")))
        press("ArrowDown")
        press("ArrowRight")

    press("x")
    press("c")
    expect(spoken).to_contain_text("It has 4 empty, 1 marked.")
    press("PageUp")
    for cells in deduce(Puzzle(rows, columns)).grid():
        press("Home")
        for filled in cells:
            if filled:
                press("Space")
            press("ArrowRight")
        press("ArrowDown")
    expect(spoken).to_contain_text("You won! The picture is: Letter A.")


def test_shift_and_arrows_make_one_stroke(player):
    press = player.open().page.keyboard.press
    for key in ["ArrowDown", "ArrowDown", *["Shift+ArrowRight"] * 3, "f"]:
        press(key)
    assert player.rows()[1] == "####..."
    expect(player.page.locator("#spoken")).to_contain_text("4 cells filled")
    press("u")
    assert player.rows()[1] == "......."
    press("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_contain_text("Shift + arrows")
    press("Escape")
    expect(player.cell(1, 3)).to_be_focused()


def test_a_click_without_a_pointer_uses_the_tool(player):
    player.open().cell(2, 2).dispatch_event("click")
    assert player.rows()[2] == "..#...."


def test_a_mistake_is_not_told_by_colour_alone(player):
    player.open("ranked/5")
    cell = player.cell(*player.find(0))
    cell.click()
    assert "mistake" in cell.get_attribute("aria-label")
    assert cell.evaluate("(cell) => getComputedStyle(cell, '::after').content") == '"!"'


def visit_every_screen(player):
    """Yields the name of each state that it leaves on the page."""

    def go(address):
        player.page.evaluate("(hash) => { location.hash = hash; }", f"#/{address}")

    player.open().drag((1, 0), (1, 6))
    for _ in range(2):
        player.button("Hint").click()
        expect(player.page.locator(".hint")).to_be_visible()
    yield "a hint"
    player.win()
    yield "a win"
    player.button("Settings").click()
    expect(player.button("Export")).to_be_visible()
    yield "settings"
    player.open("ranked/15").click(*player.find(0))
    yield "ranked"
    player.button("Pause").click()
    yield "paused"
    player.open("daily").page.get_by_role("button", name="calendar").click()
    yield "the calendar"
    player.open("free/30x30")
    yield "free play"
    for address in [
        "learn",
        "learn/overlaps",
        "help",
        "more",
        "statistics",
        "gallery",
        "gallery/ocean",
        "leaderboard/10",
    ]:
        old = player.page.query_selector("main > *")
        go(address)
        player.page.wait_for_function("(old) => !old.isConnected", arg=old)
        yield address


@pytest.mark.parametrize(
    ("device", "theme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone-light", "desktop-dark"]
)
def test_axe_finds_nothing(new_player, device, theme):
    player = new_player(device, color_scheme=theme, reduced_motion="reduce")
    for name in visit_every_screen(player):
        results = Axe().run(player.page, options={"runOnly": TAGS, "resultTypes": ["violations"]})
        assert results.violations_count == 0, f"{name}: {results.generate_report()}"
