import json

import pytest
from playwright.sync_api import expect

from tests.support.player import Player


def test_a_reload_keeps_the_clock_the_mistakes_and_the_history(timed):
    timed.open("ranked/10").click(*timed.find(1))
    one_move = timed.rows()
    timed.click(*timed.find(0))
    timed.page.clock.run_for(7300)
    before = timed.puzzle(), timed.rows()
    timed.reload()
    assert (timed.puzzle(), timed.rows()) == before
    expect(timed.stat("time")).to_have_text("0:07")
    expect(timed.stat("mistakes")).to_have_text("1")
    timed.button("Undo").click()
    assert timed.rows() == one_move


def test_every_move_is_saved_at_once(player):
    player.open().click(2, 2)
    save = json.loads(player.stored()["save:picture:heart"])
    assert (save["version"], [move["cells"] for move in save["moves"]]) == (1, [[16]])


def test_each_game_has_its_own_save(player):
    addresses = ["pictures/heart", "pictures/star", "ranked/5", "ranked/10", "daily", "free/8x6"]
    boards = []
    for address in addresses:
        player.open(address).click(len(boards) % 5, 1, "right")
        boards.append((player.puzzle(), player.rows()))
    for address, board in zip(addresses, boards, strict=True):
        player.open(address)
        assert (player.puzzle(), player.rows()) == board


BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("no", "SecurityError"); } })"""
FULL = (
    """Storage.prototype.setItem = () => { throw new DOMException("no", "QuotaExceededError"); }"""
)


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_play_goes_on_without_storage(player, script):
    player.page.add_init_script(script)
    player.open().click(1, 1)
    player.switch(player.button("Plus"))
    player.switch(player.button("Heart"))
    assert player.rows()[1] == ".#....."
    player.win()
    expect(player.stat("best")).not_to_have_text("–")
    expect(player.page.locator(".notice")).to_have_count(1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: "null",
        lambda text: text.replace('"cells":[8]', '"cells":[800]'),
        lambda text: text.replace('"version":1', '"version":2', 1),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_rest_survive(player, damage):
    player.open("pictures/plus").win()
    player.open("pictures/heart").click(1, 1)
    player.open("help", board=False)
    damaged = damage(player.stored()["save:picture:heart"])
    player.page.evaluate(
        "(text) => localStorage.setItem('nonogram:save:picture:heart', text)", damaged
    )
    player.open("pictures/heart").click(2, 2)
    expect(player.page.locator(".notice")).to_contain_text("set aside")
    assert list(player.stored("damaged:").values()) == [damaged]
    expect(player.open("pictures/plus").stat("best")).not_to_have_text("–")


def test_two_tabs_keep_each_others_records(player):
    other = Player(player.page.context.new_page(), player.url)
    player.open("pictures/plus")
    other.open("pictures/diamond")
    player.win()
    other.win()
    for name in ("plus", "diamond"):
        expect(player.open(f"pictures/{name}").stat("best")).not_to_have_text("–")


def test_two_tabs_on_one_game_share_its_moves(player):
    other = Player(player.page.context.new_page(), player.url)
    player.open()
    other.open()
    player.click(1, 0)
    expect(other.cell(1, 0)).to_have_attribute("data-state", "filled")
    other.click(1, 1)
    expect(player.cell(1, 1)).to_have_attribute("data-state", "filled")
    player.page.close(run_before_unload=True)
    other.reload()
    assert other.rows()[1] == "##....."


def test_a_tab_left_on_a_win_does_not_erase_the_next_game(player):
    other = Player(player.page.context.new_page(), player.url)
    player.open("pictures/plus").win()
    other.open("pictures/plus").switch(other.button("Plus"))
    other.click(2, 2)
    player.button("Settings").click()
    player.button("Close").click()
    player.switch(player.button("Heart"))
    other.reload()
    assert other.rows()[2] == "..#.."
