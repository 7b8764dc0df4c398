import pytest
from playwright.sync_api import expect


def set_hidden(player, hidden):
    player.page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""",
        hidden,
    )


def test_the_score_its_sum_and_the_best(timed):
    timed.open("ranked/15").page.clock.run_for(61_900)
    wrong = timed.find(0)
    timed.click(*wrong)
    timed.click(*wrong)
    timed.win()
    expect(timed.stat("time")).to_have_text("1:01")
    expect(timed.stat("score")).to_have_text(str(225 + 8000 - 61 - 300))
    expect(timed.page.locator(".result")).to_contain_text("8000 − 61 s − 300 × 1 mistake = 7864")
    timed.switch(timed.button("New Puzzle"))
    expect(timed.stat("best")).to_have_text("7864")
    timed.switch(timed.button("5×5 Easy"))
    expect(timed.stat("best")).to_have_text("–")


def test_a_15x15_by_touch(phone):
    phone.open("ranked/15").win(phone.swipe)
    expect(phone.stat("mistakes")).to_have_text("0")


def test_one_slip_costs_one_mistake_and_shows_only_on_release(player):
    player.open("ranked/15")
    grid = player.solution()
    row = next(row for row, cells in enumerate(grid) if cells.count(0) > 1)
    first_wrong = grid[row].index(0)
    player.drag((row, 0), (row, 14), release=False)
    expect(player.page.locator("[data-preview]")).to_have_count(15)
    expect(player.page.locator("[data-mistake]")).to_have_count(0)
    expect(player.stat("mistakes")).to_have_text("0")
    player.page.mouse.up()
    assert player.rows()[row] == ("#" * (first_wrong + 1)).ljust(15, ".")
    expect(player.cell(row, first_wrong)).to_have_attribute("data-mistake", "")
    for button in ("Undo", "Redo", "Restart"):
        player.button(button).click()
        expect(player.stat("mistakes")).to_have_text("1")
    assert set("".join(player.rows())) == {"."}


def test_a_line_with_a_mistake_stays_undimmed(player):
    player.open("ranked/15")
    while not (rows := [r for r, clue in enumerate(player.puzzle().rows) if is_movable(clue)]):
        player.switch(player.button("New Puzzle"))
    row, cells = rows[0], player.solution()[rows[0]]
    start = 0 if cells[0] == 0 else 1
    for col in range(start, start + sum(cells)):
        player.click(row, col)
    assert "#" * sum(cells) in player.rows()[row]
    expect(player.clue(f"row-{row}")).not_to_have_attribute("data-done", "")


def is_movable(clue):
    return len(clue) == 1 and clue[0].length < 15


@pytest.mark.parametrize("way", ["pause", "hide", "dialog"])
def test_the_clock_stops_and_the_clues_are_covered(timed, way):
    timed.open("ranked/10").page.clock.run_for(4000)
    stop, start = {
        "pause": (timed.button("Pause").click, timed.button("Resume").click),
        "hide": (lambda: set_hidden(timed, True), lambda: set_hidden(timed, False)),
        "dialog": (timed.button("Settings").click, timed.button("Close").click),
    }[way]
    stop()
    expect(timed.clue("row-0")).to_be_hidden()
    timed.page.clock.run_for(30_000)
    start()
    expect(timed.clue("row-0")).to_be_visible()
    timed.page.clock.run_for(2200)
    expect(timed.stat("time")).to_have_text("0:06")


def test_changing_the_devices_clock_does_not_change_the_time(timed):
    timed.open("ranked/5").page.clock.run_for(3000)
    timed.page.clock.set_system_time("2020-01-01T00:00:00Z")
    timed.page.clock.run_for(1200)
    expect(timed.stat("time")).to_have_text("0:04")


def test_new_puzzle_offers_the_old_game_back_even_after_a_second_press(player):
    player.open("ranked/10").click(*player.find(1))
    before = player.puzzle(), player.rows()
    player.switch(player.button("New Puzzle"))
    player.switch(player.button("New Puzzle"))
    assert player.puzzle() != before[0]
    player.click(0, 0, "right")
    player.switch(player.button("Take it back"))
    assert (player.puzzle(), player.rows()) == before


def test_one_key_deals_the_next_puzzle_at_once(new_player):
    player = new_player().open("ranked/10")
    player.win()
    player.page.keyboard.press("n")
    expect(player.page.locator("[data-state=empty]")).to_have_count(100)


def test_back_returns_to_a_win_and_choosing_the_size_deals_anew(player):
    player.open("ranked/5").win()
    player.switch(player.page.locator(".trophy"))
    player.page.go_back()
    expect(player.grid).to_have_attribute("data-solved", "true")
    player.switch(player.button("5×5 Easy"))
    assert player.rows() == ["....."] * 5
